# An old family, and what it inherits.
quests:
  matters:
    lineage:
      - id: drown
        pile: moated grange
        doom: drowns on dry land
        omen: wet footprints cross the ceiling
        crime: flooded a village to make an ornamental lake
        wronged: villagers
        heirloom: sluice key
        retainer: boatman
      - id: hound
        pile: moorland hall
        doom: is run down by something on the moor
        omen: hounds are heard where there are none
        crime: hunted a poacher's child for a wager
        wronged: poachers
        heirloom: hunting horn
        retainer: kennel keeper
      - id: wall
        pile: fortified manor
        doom: is found inside a wall
        omen: mortar dust appears in the bed
        crime: bricked up a bride who had changed her mind
        wronged: bride's people
        heirloom: silver trowel
        retainer: estate mason
      - id: hunger
        pile: corn factor's mansion
        doom: starves at a full table
        omen: the bread turns to chaff when broken
        crime: locked the granary in a famine
        wronged: tenants
        heirloom: granary padlock
        retainer: cook
      - id: fire
        pile: mill owner's castle
        doom: burns without marking the sheets
        omen: the pictures begin to sweat
        crime: chained the mill doors on the night of the fire
        wronged: mill hands
        heirloom: door chain
        retainer: gatekeeper
      - id: bird
        pile: island keep
        doom: is carried off a tower by the wind
        omen: one white bird comes to the window
        crime: put out the beacon to gain a wreck
        wronged: sailors' widows
        heirloom: beacon lamp
        retainer: falconer
      - id: sleep
        pile: dower house
        doom: falls asleep and is buried by mistake
        omen: a bell rings under the floor
        crime: hurried a rich aunt into her coffin
        wronged: aunt's servants
        heirloom: coffin bell
        retainer: family nurse
      - id: mirror
        pile: Palladian villa
        doom: is replaced by a reflection
        omen: the looking glasses show an empty room
        crime: passed off a servant's baby as the heir
        wronged: true heirs
        heirloom: christening mug
        retainer: lady's maid
      - id: tree
        pile: timbered court
        doom: takes root in the avenue
        omen: leaves are found in the hairbrush
        crime: hanged nine men from one oak
        wronged: commoners
        heirloom: hanging chain
        retainer: forester
      - id: pit
        pile: coal owner's palace
        doom: is crushed in an open field
        omen: the lamps tremble at the change of shift
        crime: saved money on pit props
        wronged: colliers
        heirloom: safety lamp
        retainer: butler
      - id: voice
        pile: abbey house
        doom: is struck dumb and then walks into the crypt
        omen: plainsong comes up through the floor
        crime: turned the nuns out into the snow
        wronged: sisters
        heirloom: abbess's ring
        retainer: chaplain
      - id: ice
        pile: shooting lodge
        doom: freezes to death in August
        omen: frost forms on one dinner plate
        crime: barred the door to travelers in a blizzard
        wronged: drovers
        heirloom: door bar
        retainer: stalker
  troubles:
    - id: the_heir_is_due
      unless: { terrain: [underwater, sky] }
      title:
        - Coming of Age
        - The Heir of the {pile.title}
      theme: rescue
      tags:
        - rescue
      tone:
        - grim
        - heroic
      matter: lineage
      roles:
        victim:
          job: heir
          at: site
          says:
            offer: It's all right. One's brought up to it.
            progress: I find that I mind rather more than I expected.
            completion: What does one do, at thirty-one? I never made plans.
      text: Every heir to the {pile} {doom} at thirty, and it is always known beforehand because {omen}. That began on Monday. {Who} has been fond of {victim.full} since childhood, and does not accept that it is traditional.
      plea: The family's ordered the cards already. They've asked me to help with the envelopes.
      waiting: "{Victim} has been giving away neckties and books."
      ending: The birthday's been and gone. We had cake, and nobody knew what to say.
      turns:
        - id: give_it_back
          request: "Get the {heirloom} out of that tomb."
          goal: fetch
          site: grave
          thing: "{heirloom}"
          text: It began with an ancestor who {crime}, and was buried at {there} with the {heirloom}. There are still people who speak for the {wronged}, and all that they ask is to have it put into their hands.
          informant:
            job: "{retainer}"
            topic: why nobody has tried this before
            answer: It would mean admitting it. Seven heirs have preferred to die.
            afterward: I've served four of them. I liked this one.
          outcome: "{Victim} carried it down to them on foot, and said the words."
        - id: off_the_land
          request: "Get {victim} off the estate by midnight."
          goal: escort
          site: estate
          plight: held
          foe: family servant
          roles:
            ward:
              is: victim
          text: The doom has only ever struck on family ground, and if it misses the heir it will take the head of the house. So the head of the house has locked {victim} in at {there}.
          informant:
            job: "{retainer}"
            topic: where the family's land ends
            answer: At the second milestone. They moved the first one, to catch out the last heir who ran.
            afterward: The old gentleman is sitting up with all the lamps lit.
          outcome: It came at midnight, and made do with the grandfather.
    - id: the_stand_in
      unless: { terrain: [underwater, sky] }
      title:
        - One of the Family
        - The Adopted Heir
      theme: revenge
      tags:
        - revenge
      tone:
        - grim
      matter: lineage
      roles:
        villain:
          job: landowner
          at: site
          says:
            offer: We gave that child every advantage.
            progress: It asks for an heir. It has never asked to see a birth certificate.
            completion: But I'm not the heir. I'm past the age. Tell it!
      text: Sooner or later every heir to the {pile} {doom}, because an ancestor {crime}. So {villain.introduced} adopts the heirs. {Who} gave up a child to that house, for its own good, and has just read the notice of the death.
      plea: They sent me the school reports. I thought that it was so kind.
      waiting: They've been to the orphanage again. They asked for a healthy one.
      ending: Word is that {omen}, and for once it's for one of their own.
      turns:
        - id: the_adoption_papers
          request: "Bring me that deed."
          goal: fetch
          site: office
          thing: deed of adoption
          foe: family servant
          text: A new child has been adopted already, and the deed is at {there}. Without it, the heir is once more {villain's} own pampered son, who is kept abroad under another name.
          informant:
            job: "{retainer}"
            topic: how many there have been
            answer: Five. I'm told not to get attached. I put the {heirloom} in the cot myself, so that it knows which.
            afterward: The little one's gone back, with a new coat.
          outcome: I burned the deed on their front steps.
        - id: last_of_the_line
          request: "Let it end with {villain}."
          goal: kill
          site: estate
          quarry: villain
          foe: family servant
          text: The doom ends with the blood, and {villain} is the last who has any. {Villain} is at {there}, with the {heirloom} and the papers for a sixth adoption.
          clue:
            target: Family vault
            step: Compare the five newest plates in the family vault with the orphanage's register.
          outcome: The roof of the {pile} fell in that same night, with nobody under it.
    - id: no_relation
      unless: { terrain: [underwater, sky] }
      title:
        - The Wrong House
        - A Family Resemblance
      theme: mystery
      tags:
        - mystery
      tone:
        - grim
        - wry
      matter: lineage
      text: At the {pile}, {omen} whenever the heir is about to die, and the heir then {doom}. {Who} is no relation, and lives over a shop. For a week now, the same sign has been appearing there.
      plea: We've always been in trade. I can't think what it wants with me.
      waiting: The young lord's been seen out dancing. He looks years younger.
      ending: It's left my rooms. I do feel a bit flat, being nobody again.
      turns:
        - id: the_changed_cradles
          request: "Find out whose child I am."
          goal: discovery
          site: office
          thing: midwife's confession
          foe: family servant
          text: "{Giver} and the present heir were born on the same night, with the same midwife. Her papers were bought by the family and lodged at {there}."
          informant:
            job: "{retainer}"
            topic: what happened on that night
            answer: I carried one bundle down the hill and another one up. It was meant to save ours. It's just slow, that's all. It gets there.
            afterward: You have your mother's ears.
          step: Find the midwife's confession in {inner}, and the form of disclaimer pinned to it.
          outcome: I've renounced the lot, before a commissioner for oaths. It's gone off to look for a cousin.
        - id: the_planted_heirloom
          request: "Come and take my floor up."
          goal: discovery
          site: lodging
          thing: hidden {heirloom}
          calm: true
          text: The doom follows the {heirloom}, which has not been seen at the {pile} lately. {Giver} sleeps at {there}, where a well-spoken stranger recently came about the gas.
          clue:
            target: Stranger's card
            step: Take the gas inspector's card to the gasworks, and learn that it is the family's solicitor's.
          step: Take up the floor of {inner}, and find the {heirloom}.
          outcome: I've posted it back, registered, so that he has to sign.
    - id: the_statue
      unless: { terrain: [underwater, sky] }
      title:
        - A Founder's Day
        - In Grateful Memory
      theme: political
      tags:
        - political
      tone:
        - wry
        - grim
      matter: lineage
      roles:
        villain:
          job: landowner
          says:
            offer: My ancestor was a man of his time.
            progress: A statue is the least that the town can do.
            completion: Very well. A small plaque, saying that he was sorry.
      text: The town is to put up a statue to the first owner of the {pile}, who {crime}. Since the vote, the dead {wronged} have been attending council meetings, in the public gallery. {Who} has to get the decision reversed before the unveiling, and {villain.introduced} is paying for the bronze.
      plea: They don't do anything. They just look at the agenda. But there are more each week.
      waiting: They've moved down to the front row.
      ending: The gallery was empty last night. One of them had left a cap, and we've put it in a case.
      turns:
        - id: the_true_account
          request: "Bring me the {heirloom}, and I'll table it."
          goal: fetch
          site: estate
          thing: "{heirloom}"
          foe: family servant
          text: "{Villain} says that there is no evidence. The {heirloom} is evidence, and it is kept at {there}, where the family shows it to friends after dinner."
          informant:
            job: "{retainer}"
            topic: where the {heirloom} is kept
            answer: In {inner}. You'll know you're close, because {omen}.
            afterward: I've dusted it for thirty years, and it's never once been dry.
          outcome: I laid it on the council table, and the whole gallery stood up.
    - id: shut_up_house
      unless: { terrain: [underwater, sky] }
      title:
        - The Last Servant
        - Closing the {pile.title}
      theme: exploration
      tags:
        - exploration
      tone:
        - grim
        - cosy
        - heroic
      matter: lineage
      text: The family at the {pile} has died out, since every heir {doom}. {Who} has been sent to make the inventory, and finds that still, each evening, {omen}. It seems that nobody has told the curse.
      plea: It's been at it for two hundred years. I don't think that it knows how to stop.
      waiting: It tried it on the auctioneer yesterday, but you could tell that its heart wasn't in it.
      ending: It's just an empty house now. I've put it down as Lot One.
      turns:
        - id: tell_it
          request: "Take {ward} along to break the news."
          goal: escort
          site: grave
          plight: visiting
          roles:
            ward:
              job: "{retainer}"
              says:
                offer: I announced every one of them. I may as well announce this.
                progress: Slower, please. One doesn't hurry on the family's ground.
                completion: The family is not at home. The family will not be at home again.
          text: It began at {there}, after an ancestor {crime}. It will take the news only from a member of the household, and the last is {ward.introduced}.
          clue:
            target: Wages book
            step: Find the one servant in the wages book of the {pile} who was never paid off.
          outcome: "{Ward} gave it the {heirloom} and a month's notice, and it went."
        - id: one_more_heir
          request: "Find out who's been eating off that tray."
          goal: discovery
          site: ruin
          thing: forgotten heir
          text: Unless, that is, one heir is left. The household books show a tray going out to {there} every day for sixty years, long after the last funeral.
          informant:
            job: "{retainer}"
            topic: who the tray is for
            answer: The eldest. They thought that if it was never christened or spoken to, it mightn't count.
            afterward: I did speak to it, sometimes. I said "Mind, it's hot."
          step: Unlock {inner}, and meet the heir.
          outcome: Sixty years old, and never seen a field. We've had the name changed by deed poll, and it's taken mine.
