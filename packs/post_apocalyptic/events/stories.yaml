# {first} and {second} are the event's sides. Their names may be plural, so they take only verbs that do not show number.
# A ruin's description names its fall, so the fall takes the ruin's name only when its others are used up.
events:
  years_ago:
    ruin: { from: 20, to: 58 }
    war: { from: 12, to: 34 }
    alliance: { from: 6, to: 30 }
    grudge: { from: 3, to: 20 }
  stories:
    - id: tank_farm
      type: discovery
      outcome: prize
      name: ["The {place} Diesel Strike", "The Finding of the {place} Tanks"]
      text:
        - "A girl digging for worms at {place} hit the lid of a buried fuel tank, full and still good. The town kept the secret until someone was seen driving for pleasure."
      legacy:
        - "The tank is dry now, and is used as the jail."
    - id: relief_train
      type: discovery
      outcome: prize
      name: ["The {place} Boxcars", "The Late Delivery"]
      text:
        - "A landslide near {place} uncovered a relief train that had been sent in the first month. It held forty cars of blankets, tools and water filters."
      legacy:
        - "Half the district still sleeps under the same gray blanket."
    - id: deep_well
      type: discovery
      outcome: prize
      name: ["The {place} Gusher", "The Sweetwater Year"]
      text:
        - "Drillers at {place} went through the poisoned layer and struck water that did not move the needle. People came with jars from a month away."
      legacy:
        - "The well still runs, behind three fences."
    - id: cough
      type: plague
      outcome: hardship
      name: ["The {place} Cough", "The Second Wave"]
      text:
        - "The old sickness came back to {place}, out of a sealed house that someone had opened for the copper. It took mostly those born since."
      legacy:
        - "Sealed houses there are now burned unopened, whatever may be in them."
    - id: black_rain
      type: disaster
      outcome: hardship
      name: ["The Black Rain at {place}", "The Year of the East Wind"]
      text:
        - "Something caught fire in a dead city upwind, and the rain fell black on {place} for three days. The crop and the top foot of soil had to be carted away."
      legacy:
        - "The heap is still there, and nothing nests on it."
    - id: seed_failure
      type: disaster
      outcome: hardship
      name: ["The Hungry Year", "The {place} Seed Failure"]
      text:
        - "{Place} traded its own seed for a better kind in the original bags. It gave one magnificent crop, and the seed from that crop did not come up."
      legacy:
        - "Anyone selling seed there now has to stay until it sprouts."
    - id: magazine
      type: disaster
      outcome: hardship
      name: ["The {place} Blast", "The Night the Wall Went"]
      text:
        - "The powder store at {place} blew up during a wedding, and took the granary and sixty feet of wall with it."
      legacy:
        - "The hole has filled with water, and powder is now kept a mile out, by a bachelor."
    - id: long_winter
      type: disaster
      outcome: hardship
      unless: { biome: [jungle, desert] }
      name: ["The Year Without a Thaw", "The Long Winter at {place}"]
      text:
        - "The snow at {place} lay until July. People burned the furniture, then the houses, and finished the winter all in one room."
      legacy:
        - "Those who were in that room call each other cousin."
    - id: siege
      type: war
      outcome: conquest
      name: ["The Siege of {place}", "The Thirsty War"]
      text:
        - "Fighters from {first} parked around {place} and cut its water pipe. The relief column from {second} ran out of fuel nine miles short, within sight of the wall."
      legacy:
        - "The column is still there, and marks the border."
    - id: bulldozer
      type: war
      outcome: conquest
      name: ["The Fall of {place}", "The Bulldozer War"]
      text:
        - "Mechanics of {first} spent three years armoring a bulldozer, and drove it through the wall of {place} at walking pace. The guards posted by {second} walked beside it, shooting, and then gave up."
      legacy:
        - "It broke down in the square, where the new flag is flown from it."
    - id: false_convoy
      type: war
      outcome: conquest
      name: ["The Taking of {place}", "The Medicine Truck Trick"]
      text:
        - "A truck marked with a red cross was let into {place} during a fever, and held thirty fighters of {first}. The garrison of {second} was too sick to stand."
      legacy:
        - "No town in the district has opened its gate to a red cross since, and people have died of that."
    - id: bluff
      type: war
      outcome: stalemate
      name: ["The {place} Standoff", "The Nine Days at {place}"]
      text:
        - "When {first} came for {place}, the defenders wheeled out a missile and stood beside it with a hammer. After nine days the attackers left the place to {second}."
      legacy:
        - "The missile is a water heater with fins, which is still a secret outside the wall."
    - id: ammunition_war
      type: war
      outcome: stalemate
      name: ["The War for {place}", "The Last Cartridge War"]
      text:
        - "For two summers {first} and {second} fought over {place}, and fired off most of the ammunition left in the district. The last battle was fought with shovels, and decided nothing."
      legacy:
        - "The border did not move, and children still sieve the field for brass."
    - id: well_truce
      type: treaty
      outcome: peace
      name: ["The {place} Truce", "The Peace of the Wells"]
      text:
        - "At {place}, {first} and {second} counted their people and compared the figures with ten years before. They agreed to stop that afternoon."
      legacy:
        - "The count is repeated every year, and has only lately begun to rise."
    - id: split_machine
      type: treaty
      outcome: peace
      name: ["The {place} Bargain", "The Two Halves Treaty"]
      text:
        - "Meeting at {place}, {first} took the district's only drilling rig and {second} took its only bits. Neither can sink a well without the other."
      legacy:
        - "The peace has held, and each side is secretly trying to make the other half."
    - id: ration_riot
      type: uprising
      outcome: unrest
      name: ["The {place} Ration Riot", "The Empty Pot Rising"]
      text:
        - "The people of {place} seized the storehouse from {first}, and radioed {second} for help. They were told to stand by, and were still standing by when the trucks came."
      legacy:
        - "The leaders were put out of the gate without boots, and shoes are left there every year."
    - id: sabotage
      type: uprising
      outcome: unrest
      name: ["The {place} Slowdown", "The Sugar Rising"]
      text:
        - "For a year every engine that {first} kept in {place} seized up, with sugar supplied by {second}. It ended when one person in ten was taken away to pull the trucks."
      legacy:
        - "Some have since come home, and can be known by their shoulders."
    - id: convoy
      type: treaty
      outcome: alliance
      name: ["The {place} Convoy", "The Half Ration Pact"]
      text:
        - "Hearing {place} on the radio, {first} went on half rations and sent the other half. In return {second} swore to answer any call on that channel."
      legacy:
        - "The channel is kept clear, and has been used twice."
    - id: fostering
      type: treaty
      outcome: alliance
      name: ["The {place} Fostering", "The Children's Convoy"]
      text:
        - "{Place} could not feed its children, and {first} took all ninety for two years. To the surprise of {second}, every one was sent back."
      legacy:
        - "Those children now run things, and will not hear of a war."
    - id: sack
      type: war
      outcome: ruin
      when: { cause_type: war }
      weight: 2
      name:
        - { weight: 20, text: ["The [Hungry|Long|Winter] Retreat"] }
        - "The Sack of {place}"
      text:
        - "Fighters of {first}, going home hungry, stopped at {place}, where people under the protection of {second} were living. They took the food, the pump and the doors."
      legacy:
        - "The people had hidden their best things first, and none lived to dig them up."
    - id: fouled_well
      type: war
      outcome: ruin
      when: { cause_type: war }
      weight: 2
      name:
        - { weight: 20, text: ["The Yellow Drum [Order|Poisoning]"] }
        - "The Fouling of {place}"
      text:
        - "To keep {first} from using {place} as a base, {second} put something from a yellow drum down its well. It was meant to wear off in a season."
      legacy:
        - "The well is tested every year, by lowering a frog."
    - id: pestilence
      type: plague
      outcome: ruin
      name:
        - { weight: 20, text: ["The [Radio|Nine-Day|Spotted|Tick] Fever"] }
        - "The Fever at {place}"
      text:
        - "The people living at {place} radioed that they had a fever, and that nobody should come. They reported the numbers every night until there was one."
      legacy:
        - "Her notes on what did not work have saved several towns."
    - id: filter_failure
      type: disaster
      outcome: ruin
      name:
        - { weight: 20, text: ["The [Barren|Childless|Quiet] Years"] }
        - "The Slow Death of {place}"
      text:
        - "The settlers at {place} checked everything with a Geiger counter, and it always read safe. After eleven years with no births, a visitor showed them that it was broken."
      legacy:
        - "Their goods are all still there, and are very tempting."
    - id: vanishing
      type: disaster
      outcome: ruin
      when: { cause: none }
      name:
        - { weight: 20, text: ["The [Airlift|Rescue|Night of the Rotors]"] }
        - "The Leaving of {place}"
      text:
        - "A trader found {place} empty, and a message on the wall saying that they had been rescued. There were marks outside where something heavy had landed."
      legacy:
        - "People still camp there with their bags packed."
    - id: feud
      type: uprising
      outcome: ruin
      when: { cause: none }
      name:
        - { weight: 20, text: ["The [Storeroom|Key|Pantry] War"] }
        - "The Split at {place}"
      text:
        - "The people at {place} fell out over the key to the storeroom, and built a wall down the middle. The fighting lasted until there were too few to keep watch outside."
      legacy:
        - "The storeroom was never opened, and the key has been sold several times."
    - id: bad_air
      type: disaster
      outcome: ruin
      when: { cause: none }
      name:
        - { weight: 20, text: ["The Night of the [Lights|Generator]"] }
        - "The Bad Air at {place}"
      text:
        - "The settlers at {place} got a generator running, and brought it indoors so that it would not be stolen. They all sat up to see the lights."
      legacy:
        - "It is taught to every child in the district, as a rhyme."
    - id: dogs
      type: disaster
      outcome: ruin
      when: { cause: none }
      name:
        - { weight: 20, text: ["The [Dog Winter|Year of the Packs]"] }
        - "The Loss of {place}"
      text:
        - "The dog packs surrounded {place} in a hard season, and simply stayed. Those inside ran out of arrows, then of food, and left in one group at a run."
      legacy:
        - "Four reached the next town, and the pack still dens there."
    - id: inundation
      explains: [drowned_town]
      type: disaster
      outcome: ruin
      when: { cause: none, site: [harbour, estuary, shore, lakeside, marsh, ford] }
      name:
        - { weight: 20, text: ["The [Clear Day|Blue Sky] Flood"] }
        - "The Drowning of {place}"
      text:
        - "A dam that nobody at {place} had ever heard of gave way, eighty miles off. The water arrived on a clear day."
      legacy:
        - "The mud sealed the lower rooms, with everything in them."
    - id: long_walk
      type: founding
      outcome: refuge
      name: ["The Founding of {place}", "The Walk to {place}"]
      text:
        - "People who had traded with {cause_place} could not last without it, and set out with shopping carts. They stopped at {place} because a woman went into labor."
      legacy:
        - "The child has been asked to open every meeting since, and is sick of it."
    - id: turned_away
      type: founding
      outcome: refuge
      name: ["The Founding of {place}", "The Seven Gates"]
      text:
        - "Those who had been away from {cause_place} at the end were turned back from seven towns, in case they carried bad luck. They built their own at {place}."
      legacy:
        - "The seven are listed on its gate, and pay double."
    - id: closed_gate
      type: scandal
      outcome: grudge
      name: ["The Closed Gate at {place}", "The {place} Lockout"]
      text:
        - "People of {first} reached {place} just ahead of a dust storm, and the watch that night belonged to {second}. The gate stayed shut, and eleven were dug out in the morning."
      legacy:
        - "Their canteens hang on the gate, and nobody dares take them down."
    - id: bad_medicine
      type: scandal
      outcome: grudge
      name: ["The {place} Pill Fraud", "The {place} Swindle"]
      text:
        - "At {place}, {first} gave a year's earnings to {second} for a case of antibiotics. They were chalk, which was found out one patient at a time."
      legacy:
        - "The rest of the pills have been kept, to be fed to someone."
    - id: sold_route
      type: scandal
      outcome: grudge
      name: ["The {place} Ambush", "The Selling of the Road"]
      text:
        - "A party from {first} was wiped out an hour from {place}, on a route known only to {second}. Soon afterward, people from {second} had new boots."
      legacy:
        - "One of the party was never found, and may have been sold."
    - id: stolen_mechanic
      type: scandal
      outcome: grudge
      name: ["The {place} Kidnapping", "The Theft of the Mechanic"]
      text:
        - "The only mechanic that {first} had was taken from her bed in {place} by {second}. She was offered back a year later, and preferred to stay."
      legacy:
        - "Everything that she used to look after has since broken down."
    - id: hoard
      type: scandal
      outcome: grudge
      when: { cause: hardship }
      weight: 3
      name: ["The {place} Hoarding", "The False Wall Affair"]
      text:
        - "While {first} shared out everything it had in {place}, {second} pleaded the same want. A wall then fell down, and showed two years' food behind it."
      legacy:
        - "The cans are kept on show, one for each person who died."
    - id: blame
      type: uprising
      outcome: grudge
      when: { cause: hardship }
      weight: 3
      name: ["The {place} Banishments", "The Night of the Stones"]
      text:
        - "Somebody had to be at fault, and {second} named {first}. The meeting at {place} voted to put six of its people outside the wall, in January."
      legacy:
        - "The real cause was found that spring, and left out of the minutes."
  lines:
    because:
      - when: { cause: prize }
        text:
          - "News of {cause} traveled faster than anyone had hoped."
          - "After {cause}, the place had something worth the fuel."
      - when: { cause: hardship, outcome: [conquest, stalemate] }
        text:
          - "{Cause} had left too few to man the wall."
          - "After {cause}, the place looked like easy salvage."
      - when: { cause: hardship, outcome: [alliance, grudge] }
        text:
          - "{Cause} had emptied the stores."
          - "After {cause}, nobody expected the place to see another year."
      - when: { cause: [conquest, stalemate], outcome: peace }
        text:
          - "{Cause} had used up things that nobody could make again."
          - "The raids had not stopped since {cause}."
      - when: { cause: conquest, outcome: unrest }
        text:
          - "Since {cause}, half of everything had gone out in tribute."
      - when: { cause: [conquest, stalemate], outcome: ruin, type: war }
        text:
          - "The fighting spread after {cause}."
