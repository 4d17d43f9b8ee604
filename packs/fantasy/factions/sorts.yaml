# A faction's name may be singular or plural, so no line makes it the subject of a verb that shows number.
factions:
  sorts:
    - id: kingdom
      type: government
      words: [kingdom, crown, throne]
      name: ["The Kingdom of {seat}", "The {colour} [Crown|Throne]", "The Realm of {seat}"]
      leader: { male: king, female: queen }
      text:
        - "This kingdom is ruled from {seat}, in theory. In practice the court travels all year, eating each lord's taxes on the spot."
        - "The crown at {seat} owns every bridge, mill and oven in the realm, and has mortgaged most of them."
        - "Each new monarch must walk the bounds of this kingdom before being crowned at {seat}, and any village that is missed owes nothing for that reign."
        - "The crown passes to whichever of the royal children is in {seat} when the old monarch dies. None of them has dared to leave town for years."
        - "The monarch at {seat} may raise no tax without the consent of the barons, and so sells hunting rights, wardships and pardons, from a printed list."
      aim:
        - "To marry off the heir before it becomes known how empty the treasury is."
        - "To pull down every private wall in the realm, starting with the lords who are least likely to fight."
    - id: duchy
      type: government
      words: [duchy, barony, county, house]
      name: ["The Duchy of {seat}", "The {colour} Duchy"]
      leader: { male: duke, female: duchess }
      text:
        - "One family has held {seat} for nine generations, on behalf of an empire that no longer exists. It still sets the tribute aside each year, and borrows from it."
        - "The ruling house of {seat} keeps its lords loyal by raising their eldest children, very kindly, in a building with one door."
        - "This duchy was won at dice, and the house at {seat} has been so anxious to seem respectable ever since that its courts are the fairest for miles."
      aim:
        - "To find the elder brother who went missing twenty years ago, before anyone else does."
        - "To be recognized as a kingdom, for which it needs one more town and a convincing ancestor."
    - id: free_city
      type: government
      words: [republic, council, senate, assembly, league, federation, commonwealth]
      name: ["The Free Towns of {seat}", "The {seat} League", "The Republic of {seat}"]
      leader: { male: first alderman, female: first alderwoman }
      text:
        - "The towns round {seat} bought their freedom from a lord who needed cash. Anyone with a hearth may vote, and the rich have been building a great many chimneys."
        - "A council at {seat} governs this league of towns, and is locked in without food until it reaches a decision. It hires its soldiers, and never from the same company twice."
        - "Offices in these towns are filled by lot, from a barrel kept at {seat}. The barrel's keeper is the only official who serves for life, and lives very well."
      aim:
        - "To pay off the last installment on its charter, which lapses if the money is a day late."
        - "To make every town use the same weights, coins and courts, over the objections of all of them."
    - id: clans
      type: government
      words: [clan, tribe, horde, khanate]
      name: ["The {beast} Clans", "The Clans of {seat}"]
      leader: high chief
      text:
        - "The clans meet at {seat} each midsummer to settle the year's killings in cattle and choose a chief. The rest of the time, each valley rules itself."
        - "These clans have no written law, only a speaker at {seat} who recites a third of it each year. Whatever is left out without protest stops being law."
        - "Any of these clans may leave the rest by putting out its fire at {seat}. It has been threatened every year, and done twice."
      aim:
        - "To end the feud between its two largest families before one of them calls in outside help."
        - "To recover the chief's drum, without which no gathering is lawful."
    - id: march
      type: government
      words: [march, protectorate, regency]
      name: ["The March of {seat}", "The Protectorate of {seat}"]
      leader: protector
      text:
        - "This realm is governed from {seat} in the name of a child, who has been about to come of age for some time. The roads are excellent and the prisons full."
        - "An army was sent to hold {seat} and never recalled. Its officers became landlords, and every farm still has a rank and a place in the line."
        - "This land was granted tax-free to anyone who would live so near the border. Its rulers at {seat} take some trouble to keep the border dangerous."
      aim:
        - "To keep the true heir out of sight for one more year."
        - "To finish a chain of watchtowers along the border, with labor that it has not paid for."
    - id: merchants
      type: guild
      words: [merchant, company, exchange, trading, bank]
      name: ["The {ware} [Company|Exchange]", "The Merchants of {seat}"]
      leader: guildmaster
      text:
        - "These merchants own no land to speak of, only the debts of those who do. A note signed at their table in {seat} is taken anywhere, which is more than can be said for the coinage."
        - "From {seat} these traders run the only reliable post in the country, and read it. They have never been surprised by a price."
      aim:
        - "To buy up the whole of next year's harvest before it is sown."
        - "To get the right to mint coins, in return for forgetting a very large loan."
    - id: craft_guild
      type: guild
      words: [guild, union, brotherhood]
      name: ["The Guild of {craft}", "The Worshipful {craft}"]
      leader: guildmaster
      text:
        - "Nobody may follow this trade without seven years' service and a mark from the hall at {seat}. The guild buries its members, keeps their widows, and breaks the tools of anyone else."
        - "This guild has stopped work only twice in its history, and each time the ruler changed within the month. Its masters meet at {seat}, and are treated with great politeness."
      aim:
        - "To find whoever is turning out perfect work under a forged mark, and either ruin or recruit them."
        - "To win a seat on the ruling council, by the loan of money or the stopping of work."
    - id: carriers
      type: guild
      when: { site: [harbour, estuary, ford, lakeside] }
      words: [pilot, ferrymen, boatmen]
      name: ["The [Pilots|Watermen|Lightermen] of {seat}"]
      leader: senior pilot
      text:
        - "The safe channels round {seat} are known only to these families, who teach them to their children as songs. They have seen to it that no chart exists."
        - "No boat may tie up at {seat} without one of these people aboard. They are paid by the depth of the hull, and measure it themselves."
      aim:
        - "To get hold of a chart that a stranger has been making, and of the stranger."
    - id: mercenaries
      type: military
      words: [mercenary, mercenaries, blades, lances, band]
      name: ["The {colour} [Company|Lances|Banners]", "The {beast} Company"]
      leader: captain
      text:
        - "This company winters at {seat} and fights for whoever has paid by spring. It has never broken a contract, and employs two lawyers to make sure that it never has to."
        - "These soldiers came to {seat} to collect their back pay, and have been waiting so long that most have married. They elect their officers, and hire out by the dozen."
      aim:
        - "To be granted land of its own before its veterans are too old to take any."
        - "To keep the present peace from becoming permanent."
    - id: wardens
      type: military
      words: [warden, watch, guard, ranger, knight, order, legion]
      name: ["The {colour} [Wardens|Watch]", "The Wardens of the [Road|Marches|Long Mile]"]
      leader: commander
      text:
        - "These wardens keep the roads, and answer to no ruler while they are standing on one. They take anyone who comes to the gate at {seat}, and ask no questions about the old name."
        - "This order was founded at {seat} to guard against something that has not been seen for three hundred years. It still drills for it daily, with very odd weapons."
      aim:
        - "To reopen the outposts that it abandoned, and learn why the last garrisons stopped writing."
        - "To fill its ranks, even if that means emptying the jails."
    - id: church
      type: faith
      words: [church, temple, faith]
      name: ["The Church of the {holy} {relic}", "The Keepers of the {relic}"]
      leader: { male: high priest, female: high priestess }
      text:
        - "This church records every birth, marriage and death in its books at {seat}, so nobody can inherit without its help. It feeds the poor generously, and keeps a list."
        - "The priests of this church hold that a promise is the only holy thing, and witness them for a fee. The broken ones are read aloud each year from the steps at {seat}."
      aim:
        - "To bring home its founder's bones, which are at present working miracles for someone else."
        - "To have its own courts, and its people tried in no others."
    - id: mendicants
      type: faith
      words: [sisters, brothers, monks, pilgrims]
      name: ["The [Barefoot|Gray|Little] [Sisters|Brethren|Friars]", "The Order of the {holy} {relic}"]
      leader: { male: abbot, female: abbess }
      text:
        - "Members of this order may own a bowl and a blanket, and go wherever there is sickness. So many grateful people have left them property that the house at {seat} is now embarrassingly rich."
        - "This order sits with the dying, anyone's, and carries their last words to whoever they were meant for. The undelivered ones are kept at {seat}."
      aim:
        - "To put a hospice within a day's walk of everyone, on land that its owners have not yet agreed to give."
        - "To deliver one message that has been waiting for forty years, and that will unseat somebody."
    - id: cult
      type: faith
      words: [cult, choir, circle, children]
      name: ["The Children of the {relic}", "The {holy} Choir"]
      leader: prophet
      text:
        - "This faith began in a cellar at {seat}, and has named the day on which the world will be remade. Converts give up their surnames and their savings, and look very well on it."
        - "The members of this faith believe that they have already died, and that {seat} is the afterlife. It makes them calm neighbors and terrible debtors."
        - "This faith meets at night in {seat} to dream together, and writes down what all of them saw. Lately the dreams have included street names."
      aim:
        - "To have a believer in every household that matters before the appointed day."
    - id: smugglers
      type: criminal
      when: { site: [harbour, estuary, shore, ford, lakeside, marsh] }
      words: [smuggler, pirate, runners]
      name: ["The [Low Tide|Moonless|Night] [Men|Company|Ferry]", "The {sly} Oars"]
      leader: captain
      weight: 2
      text:
        - "Half of what is drunk, worn or smoked in {seat} has come ashore with these people at night. They pay for the use of a barn by leaving a keg in it, and for talk by burning it."
        - "These smugglers run their boats out of {seat} to a timetable, and are more reliable than the lawful ones. They lobby hard against any lowering of the duties."
      aim:
        - "To get one of its own made chief of customs."
        - "To find out who sold its last three landings, before the big one at the dark of the moon."
    - id: thieves
      type: criminal
      words: [thieves, gang, syndicate, hand, knives]
      name: ["The {sly} [Hands|Knives|Keys]", "The [Five|Nine|Twelve] [Fingers|Cousins|Magpies]"]
      leader: boss
      text:
        - "For a yearly fee these thieves will chalk a mark on a door in {seat}, and nothing behind it will be touched. They deal with unlicensed burglars far more harshly than the law does."
        - "This gang takes in the stray children of {seat}, teaches them to read, and places them as servants in good houses. It rarely needs to steal anything but letters."
      aim:
        - "To get into the one strongroom that has never paid for its protection."
        - "To turn its takings into land and titles, and have everyone who remembers otherwise keep quiet."
    - id: outlaws
      type: criminal
      words: [outlaw, bandit, brigand, raider]
      name: ["The {colour} Hoods", "The {beast} Gang"]
      leader: chief
      text:
        - "These outlaws were tenants until their rents were doubled, and they rob the roads round {seat} with a good knowledge of who can afford it. Their families sell them bread and swear that they are dead."
        - "These robbers give each victim a token that is good for a year's safe passage. Merchants in {seat} have begun to ask if they can pay in advance."
      aim:
        - "To take a hostage important enough to trade for a general pardon."
    - id: college
      type: scholarly
      words: [college, academy, university, school, library]
      name: ["The College of {seat}", "The {colour} Library"]
      leader: rector
      text:
        - "By old right, this college may copy any book that passes through {seat}, and it tends to return the copy. Its graduates write the letters of every ruler in the land, and keep in touch."
        - "The scholars of {seat} publish the almanac by which everyone sows, sails and pays rent. They once moved a quarter day to settle a grudge."
      aim:
        - "To recover a book that it lent out by mistake, before the borrower gets to the last chapter."
        - "To dig under a place where it has been forbidden to dig."
    - id: surveyors
      type: scholarly
      words: [society, surveyor, cartographer]
      name: ["The Society of [Surveyors|Antiquaries|the Measured Mile]"]
      leader: president
      text:
        - "This society is measuring the whole country with a brass chain, starting from a nail in a doorstep at {seat}. Its maps have begun to show that several borders are in the wrong place."
        - "This society pays for any true account of a place that none of its members has seen. Its porter at {seat} has become the best judge of a liar in the country."
      aim:
        - "To fill in the last blank on its map, which has cost it three expeditions."
    - id: empire
      type: government
      words: [empire, dominion]
      name: ["The {colour} Empire", "The Dominion of {seat}"]
      leader: { male: emperor, female: empress }
      weight: 0.5
      text:
        - "This empire once took a month to ride across, and the court at {seat} still appoints governors to all of it. Most of them live in the same street."
        - "Every conquered town must send a cartload of its soil to {seat}, where the ruler walks on it daily. The gardeners know before anyone which provinces are out of favor."
        - "This empire lets its subjects keep their gods, laws and languages, and asks only for one child in twenty. They come back from {seat} as tax collectors."
      aim:
        - "To count its subjects, for the first time in a century, without their finding out what the count is for."
        - "To pay the army, which means finding it someone to plunder by autumn."
    - id: principality
      type: government
      words: [principality, emirate, sultanate]
      name: ["The Principality of {seat}"]
      leader: { male: prince, female: princess }
      text:
        - "This principality has survived by marrying into every neighbor that might invade it. The nursery at {seat} is run as a department of state."
        - "The court at {seat} gives shelter to any exile who can pay for it, and so has a rival claimant to most thrones living in its guest wing."
        - "The ruler at {seat} must hear any subject who arrives barefoot. A thriving trade in minding boots has grown up at the palace gate."
      aim:
        - "To get out of one of the two betrothals that it has promised for the same child."
        - "To buy back the crown jewels before the coronation at which they will be missed."
    - id: theocracy
      type: government
      words: [theocracy, thearchy, see, diocese, bishopric]
      name: ["The See of {seat}", "The Holy State of {seat}"]
      leader: hierarch
      weight: 0.6
      text:
        - "The lawful ruler here is a saint, who died four centuries ago and is carried in to every council at {seat}. The clergy interpret the silences."
        - "The temple at {seat} took over the granaries during a famine, and the courts during a riot, and has not found a good moment to give them back."
        - "Crimes and sins are tried in the same court at {seat}, and both may be paid off in road mending. The roads are the best anywhere."
      aim:
        - "To produce a miracle before the jubilee, since a great many pilgrims have paid in advance."
        - "To find the village priest whose sermons are being copied from hand to hand, and promote or silence him."
    - id: physicians
      type: scholarly
      words: [physician, apothecary, surgeon, healer]
      name: ["The [Physicians|Apothecaries|Bonesetters] of {seat}", "The {colour} Gowns"]
      leader: dean
      text:
        - "These physicians are paid while their patients are well, and nothing while they are sick. They have forced {seat} to dig drains, and are hated for it."
        - "This college may shut the gates of {seat} on the word of any three of its fellows. Merchants take care to dine with all but two."
      aim:
        - "To get a lawful supply of bodies, before its present supplier is caught and talks."
        - "To prove that a famous holy well is what is making its pilgrims ill."
    - id: mages
      type: scholarly
      words: [mage, wizard, sorcerer, witch, coven, conclave]
      name: ["The {colour} [Conclave|Circle|Lodge]", "The Adepts of {seat}"]
      leader: archmage
      weight: 1.5
      text:
        - "These wizards are allowed to live in {seat} so long as each leaves a lock of hair with the magistrate. They sell weather, in small amounts, and blame each other for the rest."
        - "This circle buys up every child who shows the gift, at a fair price, and teaches them mainly how not to use it. The school at {seat} has been rebuilt four times."
        - "Every spell cast within sight of {seat} must be entered in this body's register, with the reason. Its inspectors can smell an unentered one for about a week."
      aim:
        - "To find out which of its members has been dead since the spring, and is still voting."
        - "To renew a binding that its founders laid, for which it has lost the words."
    - id: drovers
      type: guild
      when: { site: [pasture, farmland, ford, oasis, heights] }
      words: [drover, carter, caravan, teamster]
      name: ["The [Drovers|Carters|Packmen] of {seat}", "The Long Road Fellowship"]
      leader: roadmaster
      text:
        - "These carriers hold a right of way forty feet wide from {seat} to every market, and will drive through anything that is built on it. People trust them with money, because they are too slow to run off with it."
        - "Nothing heavy leaves {seat} except with these people, who have a mark on every gatepost saying how they were treated there."
      aim:
        - "To break a new toll by arriving at it all on the same morning, with every beast that it has."
        - "To find a season's takings, which set out for home with its most trusted member."
    - id: hunters
      type: military
      words: [hunter, slayer]
      name: ["The {beast} Lodge", "The {colour} Spears"]
      leader: huntmaster
      text:
        - "This lodge kills monsters at a fixed price by weight, and keeps the scales at {seat}. It has been accused of letting the small ones grow."
        - "These hunters are all people who have lost someone to a beast, and nobody else may join. The hall at {seat} has a peg for each member, and above it a keepsake of the one who was lost."
      aim:
        - "To finish the one contract that it was paid for and never completed."
        - "To learn what is driving the beasts down out of the wild country."
    - id: knights
      type: military
      words: [paladin, templar, chivalry]
      name: ["The Knights of the {holy} {relic}", "The Order of the {colour} {beast}"]
      leader: grand master
      text:
        - "These knights are sworn to refuse no plea for help, and have built their house at {seat} with a very small door and a long form to fill in."
        - "This order began by guarding pilgrims' money, and now guards everybody's. Its knights at {seat} still sleep in armor, on top of the vault."
      aim:
        - "To be released from an oath that its founder swore to the wrong person."
        - "To bring back a knight who rode off with the order's sword, and has been doing a great deal of good with it."
    - id: old_faith
      type: faith
      words: [druid, grove, shaman]
      name: ["The {beast} [Mothers|Elders]", "The Keepers of the [Old Stones|Nine Wells|Green Year]"]
      leader: elder
      text:
        - "These elders say when a wood may be cut and a river fished, and have no way to enforce it but bad luck. People in {seat} who laugh at them still ask first."
        - "This faith was outlawed long ago, and goes on in {seat} as a set of harvest customs that everybody attends. The magistrate plays the goat."
      aim:
        - "To put back a boundary stone that was taken for a lintel, before whatever it bounded notices."
        - "To find one young person willing to learn the whole of the long rite."
    - id: forgers
      type: criminal
      words: [forger, coiner, spy, spies, assassin]
      name: ["The {sly} [Pens|Seals|Clerks]"]
      leader: chief clerk
      text:
        - "These forgers can supply anyone with a birth, a marriage or a pardon, and will put the matching entry in the register. Several of the best families in {seat} are their work."
      aim:
        - "To steal back an early piece of its work, with a spelling mistake in it, on which a title now rests."
        - "To get an hour alone with the great seal."
  lines:
    body:
      - { when: { type: government }, unless: { subtype: clans }, weight: 99, text: the realm }
      - { when: { subtype: clans }, weight: 99, text: the confederacy }
      - { when: { type: guild }, weight: 99, text: the guild }
      - { when: { subtype: [wardens, knights, mendicants] }, weight: 99, text: the order }
      - { when: { subtype: mercenaries }, weight: 99, text: the company }
      - { when: { subtype: hunters }, weight: 99, text: the lodge }
      - { when: { subtype: [college, physicians] }, weight: 99, text: the college }
      - { when: { subtype: [surveyors, mages] }, weight: 99, text: the society }
    colour: [Amber, Ashen, Black, Copper, Gray, Green, Iron, Red, Russet, Silver, White]
    beast: [Badger, Bear, Boar, Crow, Elk, Falcon, Hound, Otter, Ram, Stag, Wolf]
    ware: [Amber, Copper, Pepper, Salt, Tallow, Wool, Indigo, Tin]
    craft:
      [
        Chandlers,
        Coopers,
        Glaziers,
        Locksmiths,
        Masons,
        Ropemakers,
        Wheelwrights,
        Bellfounders,
        Dyers,
        Saddlers,
        Armorers,
        Fletchers,
        Thatchers,
        Brewers,
        Tanners,
        Pewterers,
        Weavers,
        Shipwrights,
        Potters,
        Millwrights,
      ]
    holy: [Kindled, Patient, Ninth, Open, Unbroken, Quiet, Returning, First, Mended]
    relic: [Lamp, Hand, Bell, Door, Spring, Hearth, Dawn, Bowl, Thread]
    sly: [Quiet, Velvet, Borrowed, Crooked, Muffled, Left]
