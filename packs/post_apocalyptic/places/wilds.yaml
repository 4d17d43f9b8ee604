# The names and prose of the wild country that every genre has. A name here may be plural, so no line makes it the subject of a verb.
places:
  sorts:
    - id: forest
      name: ["The {stem} [Thickets|Overgrowth|Woods]"]
      text:
        - "These woods were suburbs, and the trees grow in curving rows. Hunters probe ahead with poles for swimming pools."
        - "The trees here died in one night and are still standing, with a young forest coming up between them. The game is plentiful, and nobody eats the liver."
        - "Vines have covered everything here so evenly that a house and a truck make the same mound. The pigs are descended from farm stock, and have no fear of people."
      trouble:
        - "The big cats that came from the zoo have had a good year, and the young ones are looking for ground of their own."
        - "Children have been seen in the trees, a dozen or more, with no adults and no language that anyone knows."
        - "Hunters have found a lawn in the middle of it, freshly mown."
    - id: pinewood
      name: ["The {stem} [Pines|Timber]"]
      text:
        - "A fire went through these pines with nobody to fight it, and burned for two years. The new growth is too thick to walk through, except along the old power line."
        - "Hunting cabins are scattered through this forest, and each was somebody's plan. It is the custom to bury the owner before using the stove."
        - "Thousands fled into these pines in the first winter, and their cars still line the logging roads. Trappers use them as caches."
        - "The pines here turned red in a strip ten miles wide, and have never rotted. Trappers cross it at a run, with wet cloth over their faces."
      trouble:
        - "Trappers have found a railroad spur in the forest, with the rust worn off the rails."
        - "A bear has learned to open cars, and has moved on to doors."
        - "A family has walked out of the deep timber, asking whether it is over."
        - "The wolves have started following anyone who carries a gun, having learned what it leaves."
    - id: jungle
      name: ["The {stem} [Tangle|Green]"]
      text:
        - "A resort lies somewhere under this forest, and its parrots still ask people whether they are enjoying their stay."
        - "The vines here have pulled down the power lines and grown along them, making bridges. Gatherers travel for days without touching the ground."
        - "Army trucks stand nose to tail under these trees, with roots through the cabs. Bees nest in the ammunition boxes, and the honey is worth the risk."
        - "The forest took this province back in twenty years, and the highway survives as a line of slightly shorter trees. Gatherers find towns by the mango groves."
        - "Something bred for fuel got loose here, and grows a foot a day. Paths are cut in the morning and used before noon."
      trouble:
        - "Monkeys have been seen wearing identity tags, with consecutive numbers."
        - "The rains have washed a field of small plastic mines down onto the main path."
        - "A village that has always traded at the forest's edge has left out its goods as usual, and not come for the payment."
        - "The growth has jumped the burned strip that held it for thirty years."
        - "A fever is coming out with the gatherers, and it does not answer to the bark."
    - id: marsh
      name: ["The {stem} [Sump|Sinks|Swamp]"]
      text:
        - "This was farmland until the pumps stopped, and the tops of the silos mark the channels. The water has a rainbow on it in places, and those are avoided."
        - "An industrial park lies under this marsh, and bubbles. Frog hunters carry a caged bird low in the bow."
      trouble:
        - "The marsh has caught fire, and has been burning for a month."
        - "Drums are floating up, and people downstream have been collecting them to store grain."
    - id: plains
      name: ["The {stem} [Flats|Prairie|Range]"]
      text:
        - "Tumbleweed has buried the fences here, and piles up against dead towns as high as the roofs. One spark clears a county."
        - "Wheat has gone wild here from one horizon to the other, with irrigation rigs standing in it like skeletons. The cattle herds take a day to pass."
        - "The grass here hides a battlefield, and grows greener over each vehicle. Drovers keep to the cow paths, since the cows have found the mines."
      trouble:
        - "Locusts have hatched across the whole plain, and will be flying in three weeks."
        - "The riding clans have stopped fighting each other, and are all camped in one place."
        - "A grass fire has uncovered a concrete hatch the size of a barn floor."
    - id: desert
      name: ["The {stem} [Pan|Dustbowl|Waste]"]
      text:
        - "A canal crosses this desert, dry and smooth, and is the best road in the country. Travelers listen all the time for water."
        - "The sand here has been sorted by the wind, and one dune is all bottle caps. Salt gatherers cross by night, steering by a dead casino."
        - "A city that lived on piped water stands in this desert, perfectly preserved. It is four days in, and nobody can carry more than seven days' water."
        - "The army parked its spare tanks in this desert, thousands of them, in rows. None has an engine, and a new fool goes to check every year."
        - "This was irrigated once, and the dead orchards still stand in their rows. The road across is under the sand, and drivers follow the tops of the poles."
        - "Mirrors from a solar plant cover miles of this desert, and some still track the sun. Birds that cross at noon come down smoking."
      trouble:
        - "A convoy has found its own tracks ahead of it, and the guide has gone with the water."
        - "Someone has been moving the marker poles, a few degrees each, toward a canyon."
        - "A green patch has appeared far out on the pan, and it is square."
        - "A walker has come out of the waste with wet hair."
        - "A storm has uncovered a whole town with its windows unbroken, and the next will cover it again."
        - "The halfway cistern has been found empty, with a convoy already on its way."
    - id: tundra
      name: ["The {stem} [Barrens|Waste]"]
      text:
        - "A pipeline crosses this waste, and people travel inside it, out of the wind, on a handcart."
        - "An airliner came down whole on this plain, and the cold has kept it. Hunters take one thing each from the luggage, and leave the passengers their blankets."
        - "The herds on this tundra have grown past counting. Those who follow them have no word for the collapse, and call it the time the planes stopped."
        - "The long winter never quite ended here. A column of refugees is still on the road north, and sled drivers use them as mileposts."
        - "Nothing stands on this waste but radar domes, a week apart. Hunters shelter in them, and leave the one that hums alone."
      trouble:
        - "The herds have swung sixty miles wide of their usual crossing, and a Geiger counter taken there went off the scale."
        - "A man in a clean white snowsuit has been found frozen, with a map on which the settlements are numbered."
        - "Somebody has been emptying the fuel caches, and leaving printed receipts."
        - "The thaw has reached a burial pit from the sickness, and foxes have been at it."
        - "Tracks of a tread vehicle have been found, coming from the north."
    - id: moor
      name: ["The {stem} [Hills|Breaks]"]
      text:
        - "A fence runs over these hills, from when the healthy side tried to keep out the other. It is no longer known which was which."
        - "Rich people's houses stand along these ridges, all glass and no well. Goats look out of them."
        - "These hills are full of private bunkers, each dug by someone who trusted nobody. The owners are mostly dead, and the traps mostly are not."
        - "Dead wind turbines line these ridges, and now and then drop a blade. Shepherds live in the bases."
      trouble:
        - "Somebody in the hills has been shooting at anyone who wears blue, and only blue."
        - "A herder has found a bunker with its air fan running, and has been talking to someone through the pipe."
        - "A gang has got one of the ridge-top guns working, and is ranging it on the road."
        - "An old man has come down from the hills to trade, with new boots and gold coins, and has been followed home."
    - id: mountains
      name: ["The {stem} [Peaks|Range]", "{stem} Pass"]
      text:
        - "The tunnels through this range were blown in the first month, so the way over is the old wagon road, which has outlasted the new one."
        - "The highway over these mountains has lost its bridges, and loads go across the gaps on cables. Each cable belongs to a different family."
        - "The government is said to have gone under one of these mountains. People still leave petitions at a ventilation shaft."
      trouble:
        - "The family that keeps the pass has doubled its toll, and has started taking it in labor."
        - "A dam high in the range has not been tended since the collapse, and the stream below it has turned muddy."
        - "Nobody has come over from the far side this year."
    - id: cavern
      name: ["{stem} [Caverns|Hole]", "{family}'s Cave"]
      text:
        - "Four hundred people sat out the first years in this show cave. Their children's drawings of the sun are on the wall, done from description."
        - "The water in this cave fell as rain before the collapse, and is the cleanest known. Bat droppings are dug from the entrance for gunpowder."
        - "Someone hauled a museum's paintings into this cave, and hung them properly. Herders shelter here, and have their favorites."
      trouble:
        - "Some of those who sheltered here never came out, and their grandchildren have started taking goats."
        - "The cave's stream has begun to taste of diesel, which means that there is a tank somewhere above it."
        - "Escaped debtors are hiding in the lower chambers, and their owner is stacking tires at the entrance to burn."
    - id: sea_cave
      name: ["The {head} [Pens|Hole]"]
      text:
        - "A yacht was hidden in this cave for somebody's escape, and is still waiting, stocked, with its mast too tall for the risen water."
        - "Seals have taken over this cave, and lie among the crates of a smuggler who never came back."
        - "The navy widened this sea cave and put a dock in it. One berth is empty, with the mooring lines cut."
        - "The tide packs this cave with floating plastic, and pickers wade in at low water for bottles and sandals."
      trouble:
        - "A rowboat with fresh oars has been found hidden here, and a signal lamp pointing out to sea."
        - "A family banished last year is living in the cave, and has found something that it wants to trade for a pardon."
        - "Slavers have been using the cave to hold people between boats, and the spring tides are coming."
        - "Something long and black has drifted in and stuck, and it has fins and a serial number."
    - id: great_tree
      name: ["The {stem} Tree", "The [Witness|First Leaf] Tree"]
      text:
        - "This was the first tree in the district to leaf again, and people walked for days to see it. No one may carry a weapon in its shade."
      trouble:
        - "A man has been sitting under the tree for nine days, and the people who want him are sitting just outside the shadow."
    - id: falls
      name: ["{stem} Spillway"]
      text:
        - "Water still falls down the steps of this spillway, and is clean by the bottom. It is neutral ground on washing days."
        - "The river pours through a broken dam here. The turbine hall behind the water is dry, and can be reached by those who do not mind the ladder."
      trouble:
        - "Someone upstream has found the gate controls, and has sent down a list of demands in a bottle."
        - "The rest of the dam has started to go, a slab at a time."
    - id: reef
      name: ["The {head} Hulks"]
      text:
        - "An oil platform fell over here, and makes the best fishing on the coast. The slick flattens the waves for a mile."
        - "Sixty ships anchored here to wait out the quarantine, and have rusted into one reef. The yellow flags were plastic, and are still flying."
      trouble:
        - "A storm has broken open one of the wrecks, and sealed gray cases are coming ashore."
        - "Washing has been seen hung out on one of the furthest ships."
    - id: pinnacle
      name: ["{stem} Rock"]
      text:
        - "A family lived on top of this rock for eleven years, with the ladder pulled up. Their garden has gone wild and hangs over the edge."
        - "Someone painted ALIVE HERE on this rock in letters forty feet high, for aircraft. It is repainted every year, as a holiday."
      trouble:
        - "Someone has set up on the summit with a long rifle, and is charging for the use of every road in range."
        - "A crate has been found on the summit, under a parachute."
    - id: region
      name:
        - { when: { biome: [forest, jungle, taiga] }, text: ["The {stem} [Backwoods|Green]"] }
        - { when: { biome: [hills, mountains] }, text: ["The {stem} Uplands"] }
        - { when: { biome: [desert, steppe, tundra, ice] }, text: ["The {stem} [Barrens|Badlands]"] }
        - { when: { biome: [grassland, marsh] }, text: ["The {stem} [Bottoms|Counties]"] }
        - { when: { site: [harbour, estuary, shore] }, text: ["The {stem} Coast"] }
        - "[Zone|Sector] {number}"
      text:
        - when: { biome: [forest, jungle, taiga] }
          text:
            - "Trees have closed every road in this region but one, and each settlement owes ten days a year with an axe to keep that open."
            - "This region was thinly settled before, and so had less to bury. Its people think that the rest of the world makes a fuss."
            - "The forest here is all the same age. Old people find it oppressive, and remember being able to see the hills."
            - "Settlements in this wooded region keep in touch by beating on propane tanks, and news crosses it in an hour."
        - when: { biome: [hills, mountains] }
          text:
            - "The valleys of this region blew their own bridges in the first month. They lived, and the lowlands have not forgotten how."
            - "Each valley here came through with a different piece of knowledge, and they marry accordingly."
        - when: { biome: [grassland, marsh] }
          text:
            - "This is good land with no natural defenses, and it has had eleven governments since the collapse."
            - "The old field lines still show in this low country, and each settlement farms about a hundredth of what it can see."
            - "Everyone fleeing the cities came through this lowland, and the plows still turn up house keys."
        - when: { biome: [desert, steppe] }
          text:
            - "The dry air has kept this region much as it was left, down to the posters. Distances are given in gallons."
            - "Law in this dry region reaches about a rifle shot from each well. Between them, it is customary to pass on the left with both hands showing."
            - "The topsoil of this region left in the first ten years, and comes back through now and then."
        - when: { biome: [tundra, ice] }
          text:
            - "The cold kept the sickness out of this region, and nearly everything else. Its people had to learn their great-grandparents' skills from a museum."
            - "Raiders do not winter in this region, so it has eight months of peace a year."
            - "People in this frozen region travel in winter, when the rivers are roads and the dead cities do not smell."
            - "This region was supplied by air, and everyone in it descends from the few who knew how to do without."
      trouble:
        - "Someone is going from settlement to settlement taking a census, and says that it is for the government."
        - "The small gangs of the region have all disappeared this year, and nobody thinks that it is good news."
        - "The wind has been in the wrong quarter for a month, blowing from the dead cities."
        - "A voice on the radio is inviting everyone to a place with electricity and schools. Those who went have not written."
        - "Forged ration tokens have turned up all over the region, and are better made than the real ones."
