# A faction's name may be singular or plural, so no line makes it the subject of a verb that shows number.
leave_out:
  keys:
    - factions.lines.memory
    - factions.lines.aim
factions:
  titles: [rector, magistrate, superintendent, chairman, chairwoman, colonel, commissioner, matron, squire]
  sorts:
    - id: county
      type: government
      words: [county, council, republic, assembly]
      name: ["The County of {seat}", "The {seat} Assizes"]
      leader: chief magistrate
      text:
        - "The magistrates at {seat} keep good roads and low rates. Their coroners have a printed form for deaths by misadventure, and order it by the thousand."
        - "This county is governed from a courthouse at {seat}, under bylaws that forbid whistling after dark and digging below nine feet. Both are enforced."
      aim:
        - "To keep a certain run of inquests out of the national papers until the railway bonds are sold."
        - "To find the missing page of its charter, which says what is owed every hundredth year."
    - id: estate
      type: government
      words: [estate, family, house, duchy, barony, kingdom]
      name: ["The {family} Estate", "The House of {family}"]
      leader: squire
      text:
        - "One family owns every roof for a day's ride around {seat}. The rents are very low, and each lease has a clause about second children."
        - "The family at {seat} has held this land for six centuries. The heir is told something on turning twenty-one, and is not seen to smile again."
      aim:
        - "To marry the heir to someone healthy, from far away, who has no relations to ask after them."
        - "To break the entail before the eldest, who lives upstairs, can be proved to be still alive."
    - id: health_board
      type: government
      words: [board, commission, protectorate]
      name: ["The {seat} [Board of Health|Sanitary Commission]"]
      leader: commissioner
      text:
        - "This board was given emergency powers at {seat} for the length of an epidemic, and has never declared it over. It has not said what the symptoms are."
        - "The board at {seat} governs by permit, and everyone is weighed and measured each spring. Those whose figures have changed in a certain way are sent for."
      aim:
        - "To trace the eleven people who left the district on the night before the cordon closed."
        - "To have cremation made compulsory, and prompt."
    - id: chartered_company
      type: government
      words: [concession, territory, empire]
      name: ["The {family} Land Company", "The {seat} Concession"]
      leader: resident director
      text:
        - "This company bought the whole territory from people who seemed glad to sell, and runs its courts and schools from {seat}. No shareholder has ever visited."
        - "The company's agents at {seat} take their orders by cable from a head office abroad. A clerk who went there on leave found a vacant lot."
      aim:
        - "To bring in five hundred new settlers a year, which is about the number needed to keep the population level."
        - "To finish a railway to a point in the interior where there is nothing yet."
    - id: diocese
      type: government
      words: [diocese, see, bishopric]
      name: ["The Diocese of {seat}", "The Liberty of St. {saint}"]
      leader: dean
      text:
        - "By an old grant that was never repealed, the cathedral chapter at {seat} is the law here. It takes little interest in theft, and a great deal in who has been sleepwalking."
      aim:
        - "To reconsecrate every churchyard in its care, quietly, since the first time evidently did not take."
        - "To learn who has been ordaining the curates that keep arriving."
    - id: burial_club
      type: guild
      words: [club, friendly society, union, guild]
      name: ["The {seat} [Burial Club|Friendly Society]", "The {family} Provident Society"]
      leader: secretary
      text:
        - "For a penny a week this club promises the poor of {seat} a decent funeral. For twopence it promises that they will stay buried, and most pay twopence."
        - "Nearly every working family in {seat} pays into this society. Its collector has a way of calling with the benefit a day before it is needed."
      aim:
        - "To find out why nine members who were paid out on last year are still sending in their subscriptions."
        - "To buy a new burial ground, on rock."
    - id: shipping_line
      type: guild
      words: [merchant, company, trading, bank]
      name: ["{family} and Sons", "The {family} {ware} Company"]
      leader: senior partner
      text:
        - "This firm was nearly bankrupt until the founder came home to {seat} from a long voyage. It has not lost a cargo since, though it loses an apprentice most years."
        - "The firm has its counting house at {seat} and holds half the mortgages in the district. It will always forgive a debt in return for a signature on a different paper."
      aim:
        - "To renegotiate the founder's contract, which falls due this winter."
        - "To recover a crate that was delivered to the wrong address."
    - id: lamplighters
      type: guild
      words: [lamplighters, sextons, brotherhood]
      name: ["The [Brotherhood|Amalgamated Society] of [Lamplighters|Sextons|Night Porters|Well Sinkers]"]
      leader: general secretary
      text:
        - "These men work while {seat} sleeps, and their rule book has forty pages on what not to notice. They struck once, for one night, and got everything they asked."
      aim:
        - "To have one street struck off its rounds, without having to give the reason in writing."
    - id: constabulary
      type: military
      words: [police, constabulary, watch, guard]
      name: ["The {seat} [Night Constabulary|Special Constables]", "The {family} Detective Agency"]
      leader: superintendent
      text:
        - "This force takes the cases that the regular police at {seat} have closed. Its men are chosen for being heavy sleepers with no imagination."
        - "These officers work from a basement in {seat}, and carry revolvers with one chamber loaded differently. Few of their arrests come to trial."
      aim:
        - "To take alive a man whom it has already hanged."
        - "To find which of its own officers came back from the last raid as someone else."
    - id: regiment
      type: military
      words: [regiment, rifles, militia, veterans, legion]
      name: ["The {seat} [Rifles|Yeomanry|Volunteers]", "The [Ninth|Eleventh|Nineteenth] Foot"]
      leader: colonel
      text:
        - "This regiment came home to {seat} from a frontier campaign without a single casualty. The men keep to themselves, and are never seen to eat."
        - "The regiment at {seat} took something from a hill temple, and it stands on the mess table. The officers have been dying in order of seniority."
      aim:
        - "To return a piece of loot to a place that is no longer on any map."
        - "To see that the last survivor of a certain patrol does not publish his memoirs."
    - id: chapel
      type: faith
      words: [church, chapel, temple, faith, brethren]
      name: ["The Brethren of the {holy} {relic}", "The {seat} Tabernacle"]
      leader: elder
      text:
        - "These are sober, kindly people, who run the soup kitchen at {seat}. Their hymns are the usual ones, with every mention of heaven changed to below."
        - "This sect gave out that the world would end on a day eleven years ago. It meets at {seat} as before, and holds that it was right."
      aim:
        - "To bring its numbers up to exactly three hundred by midwinter."
        - "To find the child who was born on the appointed night, and give it a good home."
    - id: spiritualists
      type: faith
      words: [cult, circle, spiritualists, seance]
      name: ["The {family} Circle", "The Friends of the {holy} {relic}"]
      leader: medium
      text:
        - "This circle began in a parlor at {seat} as a fraud on the bereaved. The accomplice behind the curtain died two years ago, and the sittings have gone on as usual."
        - "The best people in {seat} sit with this circle on Thursdays. Their dead all say that they are happy, and lately that they are coming."
      aim:
        - "To find a sitter healthy enough to be borrowed for more than an hour."
        - "To close a sitting that was interrupted last March."
    - id: sisterhood
      type: faith
      words: [sisters, nuns, order]
      name: ["The Sisters of St. {saint}", "The Sisters of the {holy} {relic}"]
      leader: superior
      text:
        - "This order has kept up one unbroken prayer at {seat} for four hundred years, in shifts, beside a grating. It is down to seven members."
      aim:
        - "To find novices, by any means, before there are too few to cover the night."
    - id: resurrectionists
      type: criminal
      words: [body snatchers, resurrection men, gang]
      name: ["The {seat} Resurrection Men", "The {sly} Spades"]
      leader: boss
      text:
        - "This gang supplies the anatomists from the churchyards around {seat}. Lately it has been opening graves and finding that someone has got there first, from underneath."
        - "These people dig up the dead of {seat} to order. Their best customer pays double, and brings the bodies back afterward, tired."
      aim:
        - "To fill an order for one particular person, who is not yet dead."
        - "To get out of its arrangement with a customer whom none of its members has seen."
    - id: wreckers
      type: criminal
      when: { site: [harbour, estuary, shore] }
      words: [smuggler, wreckers, pirate]
      name: ["The {sly} Lanterns", "The {seat} Wreckers"]
      leader: captain
      text:
        - "These families show false lights on the rocks near {seat}. They keep the cargo, and by a long-standing agreement something else has the crews."
      aim:
        - "To bring a passenger ship ashore before the equinox, since it is behind with its side of the bargain."
    - id: housebreakers
      type: criminal
      words: [thieves, burglars, syndicate]
      name: ["The {family} Brothers", "The {sly} [Mourners|Lodgers|Callers]"]
      leader: boss
      text:
        - "These thieves rob houses in {seat} during funerals. They have found so much in locked attics that they now live mainly by blackmail."
        - "This gang places maids and footmen in the good houses of {seat}, to leave a window open. There is one house from which none has reported back, and it keeps advertising."
      aim:
        - "To put back something that it stole, exactly where it was, before another member dies."
        - "To get one of its people out of a house where she says that she is perfectly content."
    - id: psychical_society
      type: scholarly
      words: [society, antiquaries, psychical]
      name: ["The {seat} [Psychical|Antiquarian|Folklore] Society"]
      leader: president
      text:
        - "This society has looked into four hundred hauntings from its rooms at {seat}, and published three hundred and ninety-seven as frauds. It bought the other three houses."
        - "These amateurs collect the old songs of the country around {seat}. They have noticed that the verses, put in order, are instructions."
      aim:
        - "To open a mound that the last three presidents died intending to open."
        - "To buy up every copy of one number of its own journal."
    - id: medical_college
      type: scholarly
      words: [college, university, institute, school]
      name: ["The {family} Institute", "The {seat} College of Surgeons"]
      leader: director
      text:
        - "The doctors of this foundation treat the poor of {seat} for nothing, and follow up their cases with unusual devotion. Its founder is still listed as a patient."
        - "This school at {seat} sent an expedition south, and has published the first and third volumes of the report."
      aim:
        - "To repeat an experiment that succeeded once, for eleven minutes."
        - "To recover a subject who has walked out, and has been seen at his old address."
  lines:
    family:
      [
        Ashcombe,
        Carrow,
        Chalfont,
        Dacre,
        Fanshawe,
        Gault,
        Hatherley,
        Kemble,
        Lathom,
        Mordaunt,
        Orne,
        Peverell,
        Quarles,
        Scrope,
        Thrale,
        Verrill,
      ]
    saint: [Agnes, Audrey, Bride, Dymphna, Hilda, Lucy, Odile, Osyth, Ursula]
    ware: [Ice, Tallow, Guano, Ivory, Camphor, Gaslight, Packet]
    holy: [Patient, Veiled, Sleeping, Second, Unopened, Returning, Silent]
    relic: [Lamp, Door, Shepherd, Bride, Guest, Well, Vigil]
    sly: [Quiet, Muffled, Wooden, Late, Hooded]
    memory:
      - when: { past: grudge, side: first }
        text:
          - "{Body} has kept a room just as it was on the night of {event}, and means to show it to {other} one day."
          - "{Body} has been perfectly civil to {other} since {event}, which those who know it find alarming."
      - when: { past: conquest, side: first }
        text:
          [
            "It took {scene} from {other} {years} ago, and has since wondered why that was so easy.",
            "It has held {scene} for {years}, and no official of its own will sleep there.",
          ]
      - when: { past: conquest, side: second }
        text:
          [
            "It lost {scene} to {other} {years} ago, and did not pass on the instructions that go with the place.",
            "It gave up {scene} to {other} {years} ago, and still sends someone each year to check a certain lock.",
          ]
      - when: { past: stalemate, side: first }
        text:
          [
            "It tried to take {scene} from {other} {years} ago, and the report on why it failed is sealed.",
            "It still pays pensions to the men it sent against {scene} {years} ago, most of them care of an asylum.",
          ]
      - when: { past: stalemate, side: second }
        text:
          [
            "It kept {other} out of {scene} {years} ago, with help that has not yet been paid for.",
            "It held {scene} against {other} {years} ago, and does not mark the anniversary.",
          ]
      - when: { past: alliance, side: first }
        text: ["{Body} stood by {other} in {event}, and saw enough to be sure of a favor whenever it asks."]
      - when: { past: alliance, side: second }
        text: ["{Body} has been in debt to {other} since {event}, chiefly for keeping quiet."]
      - when: { past: grudge, side: first }
        text:
          [
            "It has not forgiven {other} for {event}, and sends a wreath every year as a reminder.",
            "Since {event} it has kept a list of everyone who belongs to {other}, and rules a line through each as they die.",
            "It blames {other} for {event}, and has been heard to say that the matter is in hand.",
          ]
      - when: { past: grudge, side: second }
        text:
          [
            "It denies any part in {event}, whatever is said by {other}.",
            "It got what it wanted from {other} in {event}, and those who took part have not slept well since.",
            "It calls {event} a regrettable necessity, and has never told {other} what made it necessary.",
          ]
    aim:
      - when: { past: grudge, side: first }
        text:
          - "To have what was done in {event} visited on {other}, by something that it has not yet learned to send away again."
          - "To get one of its own into the service of {other}, with a key to the cellars."
      - when: { past: conquest, side: second }
        text: ["To get back into {scene} for one night, and finish what it was doing when {other} arrived."]
      - when: { past: conquest, side: first }
        text: ["To learn what {other} bricked up in {scene} before leaving."]
      - when: { past: stalemate, side: first }
        text: ["To bring home the dead that it left outside {scene}, who have been writing to their families."]
      - when: { past: stalemate, side: second }
        text: ["To find out what it will cost to save {scene} a second time."]
      - when: { past: grudge, side: first }
        text:
          [
            "To get a statement from the one witness to {event}, living or not.",
            "To make {other} open the room that has been locked since {event}.",
          ]
      - when: { past: grudge, side: second }
        text:
          [
            "To find who has been sending it photographs of {event}, taken from where nobody was standing.",
            "To see that the inquest on {event} is never reopened.",
          ]
