# Why a city, a town or a village stands where it does, what it lives on, and what it lacks.
places:
  sorts:
    - id: port
      when: { type: [city, town, village], site: harbour }
      words: [port, harbour, harbor, haven, wharf, dock, bay, cove, seaside, coastal]
      name: ["{head} [Harbor|Dock|Moorings|Slip]", "{quayside}", "Port {family}"]
      meanings: [sea, wave, wind, storm]
      text:
        - "{Place} is a car ferry that ran aground in a good harbor, and the streets that have since been built out from its ramp."
        - "{Place} is made of shipping containers stacked five high around a dock, and families take their names from the lettering."
        - "The old waterfront is under the bay, so boats at {place} tie up to the third level of a parking garage."
        - "{Place} began as a marina full of people waiting for things to blow over. The yachts have not moved since, and have porches."
        - "A sunken tanker makes the breakwater at {place}, and a chain from its stern closes the harbor at night."
        - "{Place} keeps its lookout in the cab of a dockside crane, and its jail on the hook."
        - "The founders of {place} came ashore from a cruise ship, and its head of government is still called the purser."
        - "{Place} stands on a pier, with the landward forty feet taken up."
        - "{Place} has the one harbor on this coast that was never mined, or the one where they have all been found."
        - "{Place} grew up in a dry dock, out of the wind, and takes a close interest in the condition of the gate."
        - "The coast guard station at {place} never stood down, and the {noun} around it still runs on watches."
      trouble:
        - "A gray ship has anchored outside with its lights on. It is the first engine that size anyone has heard, and it is not answering."
        - "A storm has set an old mine adrift in the harbor, and it comes a little further in on each tide."
        - "A boat has brought thirty people from across the water, and one of them has a rash."
        - "The wreck that shelters the moorings has started to leak something that takes the paint off boats."
        - "Divers have opened a sunken container of sealed medicine, and three crews say that their buoy was on it first."
    - id: river_port
      when: { type: [city, town, village], site: estuary }
      words: [mouth, estuary, delta]
      name: ["{head} [Landing|Mouth|Boom]", "{family}'s Landing", "{quayside}"]
      meanings: [river, sea, reed]
      text:
        - "{Place} keeps a boom across the river's mouth, and has first pick of whatever the dead cities send down."
        - "{Place} is forty grain barges chained together where the river meets the tide, and it rises and falls twice a day."
        - "{Place} is built along the deck of a highway bridge over the estuary, and hauls its boats up after it."
        - "River traders and coast traders meet at {place}, in the round tanks of an old sewage works, which make very good walls."
        - "The river has moved since the maps were made, and {place} stands at its new mouth, on what they show as an airport."
      trouble:
        - "New-sawn planks have been coming down the river, from a stretch where nobody is supposed to be alive."
        - "The tide is reaching further up each year, and the intake has begun to taste of salt."
        - "A raft came down with a child on it and a note giving a date, which is next week."
    - id: landing
      when: { type: [city, town, village], site: shore }
      words: [beach, cliff]
      name: ["{head} [Point|Beach|Bluff]", "{roadsign}"]
      meanings: [wind, wave, sand]
      text:
        - "{Place} lives on the upper floors of a beach hotel, and the surf goes through the lobby."
        - "A current brings the old world's trash to the beach at {place}, sorted by weight, and each family has its hundred yards."
        - "{Place} is on a headland, behind a wall of school buses across the neck."
      trouble:
        - "Fresh orange peel has been washing up, and half the young people want to build a boat."
        - "The sea has undercut the landward wall, and the people camped beyond it have noticed."
    - id: lake_town
      when: { type: [city, town, village], site: lakeside }
      words: [lake, lakeside, reservoir]
      name: ["{head} [Lake|Intake|Ramp]", "{family}'s Shore", "{roadsign}"]
      meanings: [swan, reed, glass]
      text:
        - "{Place} is built on rafts, and when riders are sighted it poles itself out into the lake."
        - "{Place} was a children's summer camp, and nobody came to collect them. Its districts are still named for the cabins."
        - "{Place} holds the pump house on the lake, and its elders can recite the manual."
        - "The lake at {place} tests clean at the north end, and the {noun} has been edging that way for years."
        - "{Place} took over a street of lakefront mansions, and keeps goats in the home theaters."
      trouble:
        - "The spillway has jammed shut, and the lake is rising by a hand a day."
        - "The lake has dropped and uncovered a convoy of army trucks, and word has already got out."
        - "There are cooking fires on the far shore, more each night."
    - id: crossing
      when: { type: [city, town, village], site: ford }
      words: [ford, bridge, ferry, crossing, river, riverside]
      name: ["{head} [Crossing|Toll|Bank]", "{family}'s Crossing", "{roadsign}"]
      meanings: [river, bridge, stone]
      text:
        - "The army blew every bridge on this river but the one at {place}, where the sergeant had family. The charges are still in position."
        - "{Place} runs a cable ferry between the stumps of a highway bridge, using an elevator winch and two mules."
        - "A freight train went into the river at {place}, and people have been crossing on its roofs ever since."
        - "{Place} began as a checkpoint where people were told to wait, and its main street is the line."
        - "{Place} sits on an island between two locks, and swings the gates open at night so that nobody can walk in."
        - "{Place} hangs under a railroad bridge, in rooms slung from the girders, and the deck is kept for gardens."
        - "The river runs shallow over a drowned freeway at {place}, and the ford is marked by its lampposts."
        - "{Place} lies in a bend of the river, with a wall of crushed cars across the open side."
        - "A mill wheel was put in at {place} for the tourists. It turned out to work, and the {noun} formed around it."
        - "{Place} holds both ends of a tunnel under the river, and every traveler takes a turn at the pump as the toll."
      trouble:
        - "The crossing will not bear another flood, and the only person who understands why has been banished."
        - "Two hundred people are camped on the far bank asking to cross, and will not say what is behind them."
        - "The river has come down orange for three days, and the party sent upstream has not returned."
        - "Someone has opened a ford six miles down and is charging half, and the council is discussing dynamite."
        - "A stranger has been seen at night, measuring the depth of the river with a knotted rope."
    - id: mining_town
      when: { type: [city, town, village], site: mine }
      words: [pit]
      name: ["{ore} [Pit|Hole|Cut]", "Shaft {number}", "{family}'s Dig"]
      meanings: [iron, stone, ember]
      text:
        - "{Place} was a mining museum, and the exhibits were put back to work."
        - "{Place} is walled with its own slag, and its streets are the old conveyor belts."
        - "The night shift at {place} was underground when it happened, and stayed there for a year. Their grandchildren still sleep below."
        - "{Place} is built down the terraces of an open pit, out of the wind and out of sight."
        - "{Place} stands around a mining truck too big to move, which is its town hall."
        - "{Place} lives in the mouth of a mine, behind a door that takes six people to close."
      trouble:
        - "The fan that airs the lower levels has thrown its last bearing."
        - "Diggers have broken into a concrete tunnel, where the lights are on."
    - id: well_town
      when: { type: [city, town, village], site: oasis }
      words: [oasis, well, spring]
      name: ["{head} [Wells|Pump|Tanks]", "{family}'s Well", "{roadsign}"]
      meanings: [sand, sun, hope]
      text:
        - "{Place} is a wall around a wind pump, and the mechanic outranks the mayor."
        - "{Place} drinks from a well that was drilled for a golf course, and farms the fairways."
        - "A pipeline breaks the surface at {place} and drips. Nobody knows where it comes from, and it is forbidden to go and look."
      trouble:
        - "The pump rod has snapped three hundred feet down, and the tanks hold nine days."
        - "The well keeper has been adding stones to the tank so that the level looks the same."
    - id: farm_town
      when: { type: [city, town, village], site: farmland }
      words: [market, field, crossroads]
      name: ["{head} [Acres|Silos|Co-op|Junction]", "{roadsign}", "{family}'s [Acres|Stand]"]
      meanings: [grain, earth, apple]
      text:
        - "{Place} farms the loops of a highway interchange, and lives on the top ramp."
        - "{Place} is built inside a stadium, with the houses in the stands and the best soil in the district on the field."
        - "The rain missed {place} in the bad year, so its topsoil is the original, and visitors wash their boots at the gate."
        - "{Place} stands around six grain silos, which fed its founders for nine years and are now its keep."
        - "The people of {place} had never taken up electricity, and learned of the collapse from those who came asking for food."
        - "{Place} was a prison farm, with a good fence and its own dairy. It is no longer polite to ask whose grandparents had the keys."
      trouble:
        - "The plow has turned up a row of drums in the best field, and the family that found them has covered them over again."
        - "Riders have been seen counting the haystacks."
        - "The third generation wants the land shared out, and the last founder has the only rifle."
    - id: forest_town
      when: { type: [city, town, village], site: woods }
      words: [glade, clearing]
      name: ["{head} [Camp|Hollow|Stockade]", "{roadsign}", "{family}'s Camp"]
      meanings: [oak, pine, forest]
      text:
        - "{Place} is a suburb that the forest has taken back, and its people clear only the cul-de-sacs."
        - unless: { type: city }
          text: "{Place} cooks only after dark, so that no smoke shows above the trees, and has let its road grow over."
        - unless: { type: city }
          text: "{Place} is a ring of motor homes in a campground, with log walls built on and trees through the axles."
        - "{Place} stands around a fire tower, and has had a day's warning of everything that ever came for it."
        - "A man stocked {place} for the end of the world, and died the first week. It is run by the descendants of his delivery driver."
      trouble:
        - "The dog packs have joined up, and have learned what time the gate opens."
        - "Someone has been cutting blazes on the trees, in a line from the highway to the gate."
        - "Sixty years of deadwood lie all around, and it has not rained since May."
    - id: road_town
      when: { type: [city, town, village], site: [pasture, wild] }
      words: [pasture, truck stop]
      name: ["Exit {number}", "Mile {number}", "{roadsign}", "{head} Siding"]
      meanings: [wind, sky, free]
      text:
        - "{Place} is where an evacuation convoy ran out of fuel, and its houses are still in two lanes."
        - "{Place} lives in the airliners on a remote runway, and the best families are at the front."
        - "{Place} is a truck stop with an earth wall, and can see anyone coming for half a day."
        - "{Place} is dug in under a wind farm, of which one turbine still turns."
      trouble:
        - "There has been dust on the horizon for three days, going around the {noun} in a circle."
        - "A driver has come in with fresh tar on his tires."
    - id: stilt_town
      when: { type: [city, town, village], site: marsh }
      words: [causeway]
      name: ["{head} [Stilts|Levee|Sump]", "{roadsign}"]
      meanings: [reed, mist, rain]
      text:
        - "{Place} is built on the roofs of a flooded shopping center, joined by ladders."
        - "{Place} is platforms in a line of power pylons, over a marsh that has swallowed every vehicle sent against it."
        - "The way into {place} is a sunken road, knee deep, whose turns are taught as a song."
      trouble:
        - "A child has been heard teaching the way in to a peddler."
        - "The supports are rusting through at the waterline, and the north end has dropped a foot."
    - id: hill_town
      when: { type: [city, town, village], site: heights }
      words: [hilltop]
      name: ["{head} [Summit|Mast|Lookout]", "{roadsign}"]
      meanings: [mountain, high, cloud]
      text:
        - "{Place} was a ski resort, and the only way up is still the chairlift, now worked by oxen."
        - "{Place} fills a highway tunnel under the pass, with a gate at each end."
      trouble:
        - "A slide has taken the track down, with the winter's supplies still at the bottom."
  trades:
    - id: fishing
      when: { site: [harbour, estuary, shore, lakeside] }
      words: [fishing, fisherman, fisher]
      makes: food
      weight: 2
      text:
        - "The fish have come back thicker than anyone's grandparents saw them, and it takes them with nets from a driving range."
        - "It smokes fish in a row of old refrigerators, and passes each catch under a Geiger counter before it is sold."
        - "Its boats go out under sails cut from billboards, and are known by what they advertise."
        - "It sets fish traps in the drowned streets, and each family has its own block."
      trouble:
        - "The Geiger counter has started clicking over the catch, and the man who holds it says that it is the battery."
        - "A boat has come home towing another, of a kind that nobody here could build."
        - "Raiders have taken a crew, and are asking for the boat as the ransom."
    - id: shipbreaking
      when: { site: [harbour, estuary, shore] }
      words: [shipbreaking, wreck]
      makes: metal
      weight: 2
      text:
        - "It has been cutting up the same freighter for forty years, and has reached the engine room."
        - "It strips beached ships with chisels and fire, and sells the plate for gates."
        - "Its divers bring up copper from the drowned district, breathing through garden hose."
      trouble:
        - "The cutters have reached a hold that was welded shut from outside, with a warning in a language that nobody reads."
        - "Two salvage divers have drowned in a month, and both times the same man was on the air pump."
    - id: whaling
      when: { site: [harbour, shore] }
      unless: { biome: [jungle, desert] }
      words: [whaling, whaler, whale, sealing]
      makes: fuel
      text:
        - "It hunts whales from lifeboats, by methods worked out from a novel, and sells the oil for lamps and engines."
        - unless: { type: city }
          text: "It boils down seals for oil, and its two trucks can be smelled a mile off."
      trouble:
        - "The only harpoon gun has gone to the bottom, and the gunner was seen to cut it loose."
        - "The season's oil has been promised to two different convoys, and both are early."
    - id: salt_making
      when: { site: [harbour, estuary, shore, oasis] }
      words: [salt]
      makes: salt
      text:
        - "It dries salt on the parking lot of a dead superstore, one space to a family."
        - "It boils salt in upturned car hoods, and pays for everything by the cup."
      trouble:
        - "Someone has found a highway depot with a mountain of road salt in it, and the price has fallen by half."
        - "The salt carriers have been robbed three times at the same culvert."
    - id: tolls
      when: { site: [ford, heights, estuary, pasture] }
      words: [toll, convoy, trading]
      makes: services
      text:
        - "It takes one part in twenty from every load that passes, and for that it really does keep the road clear."
        - "Convoys lay over here, and it sells them a locked yard, a hot bath and news of the road ahead."
        - "It holds a market where guns are checked at the gate, and the check room is the best armory in the district."
      trouble:
        - "A convoy has refused the toll and parked across the road, and its guards outnumber the {noun}'s."
        - "Loads are being ambushed a day out, and only the ones that were declared honestly at the gate."
    - id: power
      when: { site: [ford, lakeside] }
      words: [turbine, battery, electricity]
      makes: fuel
      text:
        - "It charges batteries from a waterwheel and forty truck alternators, and people walk for days with a dead one on their backs."
        - "It keeps one turbine running, sells the current by the hour, and lights a single streetlamp all night out of pride."
      trouble:
        - "The generator needs rewinding, and the only wire that will do is holding up a neighbor's bridge."
        - "More current is going out than is being sold, and a buried cable has been found heading into the hills."
    - id: scrapping
      unless: { site: [marsh, mine] }
      words: [salvage, scrap, scavenger]
      makes: metal
      weight: 2
      text:
        - "It mines a landfill, and its diggers can date a layer to the year by the phones."
        - "It is working its way along a traffic jam eleven miles long, at about a car a day."
        - "Its crews strip the nearest dead city a street at a time, and chalk each door with the number of people they buried."
        - "It pulls up railroad track, and the end of the line is now six days out."
      trouble:
        - "A salvage crew has brought home a heavy steel capsule that is always warm, and the children have been playing with it."
        - "The easy salvage is gone, and the crews are drawing lots for the district with the yellow signs."
        - "A crew has come back rich and one short, and will not say where it has been."
    - id: machining
      when: { type: [city, town] }
      words: [mechanic, workshop, machinist]
      makes: tools
      text:
        - "It has a working lathe, driven by a belt and a mule, and broken parts are sent to it from a month away."
        - "Its mechanics can make one truck out of five, and take the other four as their fee."
        - "It forges plows and axes from leaf springs, and stamps each with the make of the car."
      trouble:
        - "The master machinist is going blind, and has hidden it by letting a twelve-year-old do the work."
        - "The only micrometer in the district has been stolen, and the gates are shut until it turns up."
    - id: reloading
      when: { type: [city, town] }
      words: [ammunition, gunsmith, powder]
      makes: weapons
      text:
        - "It reloads cartridges with powder made from its own latrines, and visitors are asked to contribute."
        - "It makes ammunition, sells to all sides, and sends children out after every battle to pick up the brass."
      trouble:
        - "One round in five from the last batch is a dud, and the buyer found out during a raid."
        - "The only person who can make primers wants to leave, and has been put under guard for her own good."
    - id: distilling
      when: { site: [farmland, ford, woods, lakeside, estuary] }
      words: [still, distilling, alcohol]
      makes: fuel
      text:
        - "It distills alcohol in three grades, for engines, for wounds and for weddings, all from the same tap."
        - "It presses seed oil for diesels, and every convoy that fills up here leaves smelling of fried food."
      trouble:
        - "The crop will feed the {noun} or fill its fuel contract, and the buyer has sent armed men to help it decide."
        - "A batch run through an old radiator has blinded four people, and ten barrels have already gone out."
    - id: farming
      when: { biome: [grassland, steppe, forest], site: [farmland, ford, lakeside, estuary] }
      words: [farming, farmer, farm, grain, corn]
      makes: food
      weight: 2
      text:
        - "It grows corn and beans behind a tractor pulled by oxen, with someone still sitting in the seat."
        - "All its crops descend from one rack of seed packets, so it has a great deal of radish and some very fine marigolds."
        - "It farms in strips, with sunflowers on the bad ground to draw the poison, and burns those downwind."
        - "It grows wheat, and keeps two years' seed in a bank vault, with the combination split among three families."
      trouble:
        - "The seed has been coming up weaker each year, and a trader says that he knows of a vault."
        - "The gang that takes a fifth of the harvest has been wiped out, and two others have each sent word that they are the successor."
        - "The bees have failed, and every hand is out in the fields with a paintbrush."
    - id: greenhouses
      when: { biome: [taiga, tundra, desert, steppe] }
      words: [greenhouse]
      makes: food
      text:
        - "It grows vegetables under ten thousand windshields, and throwing a stone is a hanging matter."
        - "It raises mushrooms and rabbits in an underground garage, each on what the other leaves."
      trouble:
        - "A white mold has got into one growing bay, and the family that works it has barricaded the door against the burning party."
        - "The pipe that waters the beds has been cut, from inside the wall."
    - id: herding
      when: { site: [pasture, heights, wild, farmland] }
      words: [herding, goat, cattle, mule]
      makes: hides
      text:
        - "It runs goats, which can eat what grows here, and wears them from head to foot."
        - "It rounds up wild cattle each fall, using a fenced stretch of freeway as the chute."
        - unless: { biome: [tundra, taiga] }
          text: "It herds the descendants of a safari park, and its leather comes in stripes."
      trouble:
        - "One birth in three was wrong this spring, all from the herds that grazed the east side."
        - "The herd has been run off in the night, by someone whom the dogs knew."
    - id: logging
      when: { biome: [forest, taiga, jungle] }
      words: [logging, lumber, timber, charcoal]
      makes: timber
      weight: 2
      text:
        - "It saws planks with a blade driven from the back wheel of a bus."
        - "It fells the trees that have come up through the old suburbs, and loses a saw a week to swing sets and fence wire."
        - "It cuts wood for the trucks that run on it, and stacks it along the highway with an honesty box and a sniper."
        - "It sells timber, cut only from trees too young to have stood through the bad year."
      trouble:
        - "The last big saw blade has cracked, and the nearest other is in a place that nobody comes back from."
        - "The cutters have come on a fence in the deep woods, with no rust on it."
        - "Ash from the new timber makes the Geiger counter tick, and it has been sold to every kitchen around."
    - id: trapping
      when: { biome: [taiga, tundra, forest] }
      words: [trapping, fur, hunting]
      makes: hides
      text:
        - "It traps for fur, mostly dog, and its trappers can still name the breeds."
        - "It hunts the deer that have overrun the old towns, with bows made from skis."
        - "Its hunters follow the herds along the pipeline, and winter in the pump stations."
      trouble:
        - "A deer has been shot that was wearing a radio collar, with a new battery."
        - "Someone is living off the trap lines, and leaves a foil ration pack in payment each time."
    - id: doctoring
      words: [clinic, doctor, medicine]
      makes: medicine
      text:
        - "It grows penicillin in bedpans, by a method handed down from a veterinarian, and it works two times in three."
        - "It has a surgeon, trained by someone who was trained by a real one, and patients pay with a season's labor."
        - "It grows poppies and willow for painkillers, and counts the pods every night."
      trouble:
        - "The medicine has stopped working, and the makers have gone on selling it while they try to find out why."
        - "A warlord's son has been brought in dying, and his escort has explained what happens if he does."
    - id: ragpicking
      words: [cloth, weaving, rag]
      unless: { site: [mine, heights] }
      makes: cloth
      text:
        - "It unpicks carpet from office blocks and weaves it into coats, so the whole district dresses in flecked gray."
        - "It sits on a warehouse of shirts printed for a team that lost, and has been selling them for three generations."
        - "It grows hemp for rope and canvas, and sews sails and tarps on treadle machines from a museum."
      trouble:
        - "A bale of good blankets has come in cheap, and someone has recognized the stencil of a fever camp."
        - unless: { type: city }
          text: "The {noun} is down to its last eleven needles, and one is missing."
    - id: mining
      when: { site: mine }
      words: [mining, miner, mine, coal]
      makes: fuel
      weight: 3
      text:
        - "It cuts coal from the pillars that the old miners left to hold up the roof."
        - "It digs coal by hand from a seam that the machines thought too thin."
        - "It mines coal with debtors, at a year for each sack of flour owed."
        - "It digs coal for the one working locomotive, which calls monthly and is met by the whole {noun}."
      trouble:
        - "A fire has started in the seam, and smoke is coming up through the floor of the school."
        - "The diggers have stayed down and kept the tools, and are sending up terms in the bucket."
        - "The water is gaining on the hand pumps, and the children have been put on the night shift."
    - id: brickmaking
      when: { biome: [hills, grassland, steppe, desert] }
      words: [brick, quarry, cement]
      makes: stone
      text:
        - "It has worked out how to make cement again, and guards the recipe more closely than the gate."
        - "It takes down old buildings and cleans the bricks, and children can do two hundred a day."
      trouble:
        - "A wall that the {noun} supplied has fallen on its buyers, and the survivors are on their way."
    - id: water_selling
      when: { site: [oasis, lakeside, heights, ford] }
      words: [water, filter]
      makes: water
      text:
        - "It filters water through charcoal and sand, and sends it out in milk tankers under a wax seal."
        - "It sells clean water, and the seller drinks the first cup of every barrel in front of the buyer."
      trouble:
        - "Someone is refilling the {noun}'s sealed barrels from a ditch, and a customer's child has died."
        - "The test kit ran out a year ago, and the tester has been going by taste."
    - id: cane_growing
      when: { biome: [jungle, marsh] }
      words: [sugar, rubber, rice]
      makes: luxuries
      weight: 2
      text:
        - "It grows sugar and tobacco, and has never been raided, since every gang is a customer."
        - "It has the only coffee bushes that anyone knows of, descended from a plant in a bank lobby."
        - "It keeps cane on the old runways, and cuts back the vines every morning before breakfast."
      trouble:
        - "A guest has left in the night with six seedlings in his hat."
        - "The field hands were promised their freedom after seven harvests, and this is the seventh."
  wants:
    - id: water
      lacks: water
      unless: { site: oasis }
      weight: 2
      text:
        - "It gets its water from fog and dew, on sheets of plastic that are older than anyone who mends them."
        - "Water is so short that washing is a prize at the midsummer games."
        - when: { supplier: true }
          text:
            - "Its drinking water comes by tanker from {supplier}, and it agrees with {supplier} about everything."
            - "It buys clean water from {supplier}, and uses each bucket four times, in a fixed order."
        - "Its own water makes the teeth fall out, so it drinks rain, after letting the first ten minutes run off."
        - "Clean water is issued by the cup, and the ladle is kept by someone with no relatives."
        - "All its water has to be boiled, and half its labor goes on that."
        - "The only safe well is a mile outside the wall, and is visited in force."
      trouble:
        - "The water ration has been cut again, and one family's beans are suspiciously green."
        - "A dead dog has been found in the cistern, with a brick tied to it."
        - "The filters are spent, and the council has been drinking from a different barrel."
    - id: food
      lacks: food
      unless: { site: farmland }
      weight: 2
      text:
        - when: { supplier: true }
          text:
            - "It eats what {supplier} sends, and has a councilor's child living there as security."
            - "Its food comes from {supplier}, and everyone knows how many days are in the store."
            - "It trades with {supplier} for food, at a rate that gets worse as the winter goes on."
        - "Nothing grown in its soil is safe, so it gardens in bathtubs and is always hungry."
        - "Food is short, and a birth has to be applied for."
        - "It is down to the cans without labels, which are opened on holidays."
        - unless: { type: city }
          text: "It eats from one pot, once a day, so that everyone can see what everyone gets."
      trouble:
        - "A boy has been caught stealing from the store, and the penalty was written with adults in mind."
        - "The store has been counted, and the back rows are cans of sand."
        - "There is food for four fifths of the {noun} until spring, and someone has been seen making a list."
    - id: medicine
      lacks: medicine
      weight: 2
      text:
        - "Its pills are all sixty years out of date, and the dose is a handful."
        - "For want of anything better it treats wounds with honey and maggots, and does about as well as its neighbors."
        - when: { supplier: true }
          text:
            - "The nearest medicine is in {supplier}, and one tank of fuel is kept back for the trip."
            - "Its sick are carried to {supplier}, if the council thinks that they will repay it."
        - unless: { type: city }
          text: "Its doctor is a first-aid book with the last chapter missing."
        - "It has no antibiotics, and people wear gloves for everything."
        - unless: { type: city }
          text: "Its whole pharmacy fits in a tackle box, and it takes a vote to open it."
        - "It has no medicine, so strangers spend ten days in a bus outside the gate."
      trouble:
        - "Two people need the last course of antibiotics, and one of them is the only mechanic."
        - "Measles has come in with a trader, and nobody under sixty has met it."
        - "The midwife has been taken by a gang that needed one, and three women are near their time."
    - id: fuel
      lacks: fuel
      text:
        - "Fuel is kept for the fire pump alone, and the mayor's car is drawn by a cow."
        - when: { supplier: true }
          text:
            - "It gets its fuel from {supplier}, and burns a third of each load fetching it."
            - "Fuel comes from {supplier}, and the generator is run for one hour on Sundays."
        - "It has nine trucks in perfect order and nothing to put in them."
        - unless: { type: city }
          text: "It has no fuel, and its winch, mill and radio are all worked by the same six bicycles."
        - when: { biome: [tundra, steppe, desert, grassland] }
          text:
            ["It has burned everything within a day's walk, and has started on the library, in order of usefulness."]
      trouble:
        - "There is fuel for one trip, and the council is split between fetching a doctor and fetching seed."
        - "The emergency fuel has been siphoned and topped up with water, and it was found out during the emergency."
        - "A stranger is offering to sell the location of a buried tanker, and has sold it to the neighbors too."
    - id: parts
      lacks: tools
      text:
        - "Tools are so scarce that a set of drill bits counts as a dowry."
        - when: { supplier: true }
          text:
            ["Anything that breaks goes to {supplier}, and comes back with some of its screws replaced by worse ones."]
        - "It is short of tools, and each wrench has a name and a keeper."
        - "It has no spare parts, and its pump is by now mostly wood and rawhide."
        - unless: { type: city }
          text: "Its last hacksaw blade is lent out by the stroke."
      trouble:
        - "The part that the pump needs has been found, in use, in a neighbor's pump."
        - "The gate winch has stripped a gear, with the gate open."
        - "The common toolbox has gone, and so has the mayor's daughter."
    - id: ammunition
      lacks: weapons
      text:
        - "It has more guns than bullets, in eleven calibers, and no two match."
        - "Its guards carry crossbows made from car springs, and one shotgun shell each, for show."
        - when: { supplier: true }
          text: ["Its ammunition comes from {supplier}, and a guard who misses pays for the round."]
        - "Most of the rifles on its wall are carved from wood, and the real one is moved around."
        - unless: { type: city }
          text: "It has thirty-one cartridges, and every child knows to tell strangers that it has thousands."
        - "It ran out of ammunition years ago, and relies on geese and a ditch."
      trouble:
        - "A man who knows how little is in the armory has been banished, and was last seen walking toward the raiders' camp."
        - "A dealer is offering twenty rifles, and wants to be paid in people."
    - id: salt
      lacks: salt
      unless: { site: [harbour, estuary, shore, oasis] }
      text:
        - "Salt is locked up with the ammunition, and issued to the sick."
        - "Having no salt, it dries its meat on the roofs, and the children keep off the crows."
        - when: { supplier: true }
          text:
            ["It cannot keep meat without salt from {supplier}, and slaughters nothing until the carrier is in sight."]
        - "Salt is so short that wages are paid in the little paper packets."
        - "It has no salt, so it feasts in the fall and starves in March."
      trouble:
        - "The salt carrier is three weeks late, and forty pigs have already been killed."
        - "The winter's meat was cured with something sold as salt, and those who have tried it are turning blue at the lips."
    - id: cloth
      lacks: cloth
      text:
        - "Cloth is so scarce that the flag was cut up for diapers, by a vote."
        - when: { supplier: true }
          text: ["Its cloth comes from {supplier}, and a new coat is announced at the town meeting."]
        - "The old clothes have finally worn out, and it dresses in seat covers and tarpaulin."
        - "It has fewer coats and boots than people, and they belong to the shift."
      trouble:
        - "Lice have got into the common store of blankets, and the first fever case was this morning."
        - "Someone has been opening graves for the boots."
