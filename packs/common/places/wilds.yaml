# Places that nobody built. A name here may be plural, so no line makes it the subject of a verb.
places:
  sorts:
    - id: forest
      when: { type: wilds, biome: forest }
      words: [forest, wood, woods, weald, grove]
      name: ["{stem} Forest", "The {head}wood", "{stem} Chase"]
      ending: wood
      meanings: [oak, forest, leaf, deer, shadow]
      livelihood: hunting
      makes: timber
      lacks: salt
      text:
        - "The oaks here have never been cut, and it is dusk under them at noon. Hunters keep to the edges, where they can still hear a dog bark."
        - "This was all fields once, and the old walls run on under the trees. People from round about take deer and fallen wood, and are out by sunset."
      trouble:
        - "The deer have all come out into the fields, and will not go back."
        - "A ring of trees has died standing, and the ring is wider every week."
    - id: pinewood
      when: { type: wilds, biome: taiga }
      words: [pines, taiga]
      name: ["The {stem} Pines", "{stem} Forest", "The {head}wood"]
      ending: wood
      meanings: [pine, wolf, bear, snow]
      livelihood: trapping
      makes: hides
      lacks: food
      text:
        - "Black spruce stands so close here that the snow hardly reaches the ground. Trappers keep a line of huts through it, each left stocked for the next comer."
        - "It is pine and bog for days together, and quiet enough to hear one's own pulse. Only trappers go in, and they mark their way twice."
      trouble:
        - "The wolf packs have stopped fighting each other and begun to move as one."
        - "Someone has been emptying the shelter huts and leaving nothing, which here is murder."
    - id: jungle
      when: { type: wilds, biome: jungle }
      words: [jungle, rainforest]
      name:
        - "The {stem} [Tangle|Jungle|Canopy]"
      ending: wood
      meanings: [jaguar, serpent, rain, green]
      livelihood: gathering
      makes: medicine
      lacks: salt
      text:
        - "A path cut here closes in a fortnight, so the only lasting ways are the streams. Gatherers come for resins and barks, and sleep off the ground."
        - "Rain takes ten minutes to get down through these trees, and goes on falling long after it has stopped. Half the plants are medicines, and the guides know which half."
      trouble:
        - "A column of ants as wide as a road has turned toward the nearest settlement."
    - id: marsh
      when: { type: wilds, biome: marsh }
      words: [marsh, fen, fens, swamp, bog, mire]
      name:
        - "The {stem} [Fens|Marshes|Levels]"
        - "{stem} Mire"
      ending: water
      meanings: [reed, mist, crane, serpent]
      livelihood: fowling
      makes: food
      lacks: timber
      text:
        - "The reeds grow higher than a rider's head, and the channels move with every flood. Fowlers cross it on stilts, by marks that they do not explain."
        - "What looks like meadow here is a mat of moss over deep water, and it quakes for yards around each step. Duck hunters know three safe ways, and sell one."
      trouble:
        - "The stakes that mark the safe way have been moved, by someone who wants what travelers carry."
        - "A drainage ditch has lowered the water, and things that were sunk on purpose are coming to the surface."
    - id: plains
      when: { type: wilds, biome: [grassland, steppe] }
      words: [plain, plains, steppe, prairie, heath, downs]
      name:
        - "The {stem} [Downs|Plain|Reach]"
        - "{stem} Heath"
      ending: realm
      meanings: [wind, horse, sky, hawk]
      livelihood: grazing
      makes: hides
      lacks: timber
      text:
        - "There is nothing here taller than the grass, and a rider can be seen half a day off. Herders cross it in spring, steering by the stars like sailors."
        - "The ground looks flat, but is cut by gullies deep enough to hide a hundred people. Wild cattle graze it, and belong to whoever can catch them."
        - "Gorse and thin turf cover chalk that swallows every drop of rain. Shepherds dig ponds on the tops, and guard the secret of lining them."
      trouble:
        - "The grass is as dry as paper, and someone has been setting small fires to see how they run."
    - id: desert
      when: { type: wilds, biome: desert }
      words: [desert, sands, dunes]
      name:
        - "The {stem} [Sands|Waste|Pan]"
      ending: realm
      meanings: [sand, sun, bone, fire]
      livelihood: salt_cutting
      makes: salt
      lacks: water
      text:
        - "This was a lake, and is now a white crust that rings underfoot. Salt cutters work it by night, and the way across is marked by what is left of their animals."
        - "The dunes here move a house's width each year, and hum when they slide. Parties cross to the salt beds in winter, carrying every drop."
      trouble:
        - "A storm has uncovered the top of a wall, and everyone who has heard of it is setting out with too little water."
    - id: tundra
      when: { type: wilds, biome: [tundra, ice] }
      words: [tundra, barrens, glacier, ice]
      name:
        - "The {stem} [Barrens|Waste]"
        - "The White {stem}"
      ending: realm
      meanings: [snow, frost, white, winter]
      livelihood: hunting
      makes: hides
      lacks: fuel
      text:
        - "The ground here has never thawed deeper than a spade, and nothing on it would make a fire. Hunters wait behind rows of cairns for the herds to pass."
        - "Wind has scoured this country down to stones and old snow, and a footprint lasts for years. Fox hunters come in the dark months, when the fur is best."
      trouble:
        - "The cairns that mark the way have been rebuilt in a line that leads nowhere."
    - id: moor
      when: { type: wilds, biome: hills }
      words: [moor, moors, hills, fells, highlands]
      name:
        - "{stem} Moor"
        - "The {stem} [Fells|Hills|Tors]"
      ending: hill
      meanings: [mist, stone, raven, wind]
      livelihood: grazing
      makes: cloth
      lacks: timber
      text:
        - "Cloud sits on these hills two days in three, and every valley looks like the last. The flocks up here are left to themselves, and gathered once a year."
        - "Bare ridges run side by side, with a bog at the bottom of each dip. Shepherds have built a stone hut every few miles, and have needed them all."
      trouble:
        - "Stolen herds are being driven up here, and vanishing in a valley that has no other way out."
        - "A shepherd has been signalling with a mirror from the top for two days, and the first party sent up has not come down."
    - id: mountains
      when: { type: wilds, biome: mountains }
      words: [mountains, mountain, peaks, pass]
      name:
        - "The {stem} [Peaks|Teeth|Horns]"
        - "{stem} Pass"
      ending: hill
      meanings: [mountain, eagle, snow, thunder]
      livelihood: guiding
      makes: stone
      lacks: food
      text:
        - "One pass crosses these peaks, and it is open for ten weeks of the year. Guides take people over before dawn, while the loose rock is still frozen in place."
        - "The way through is a ledge above a gorge, with a chain to hold where it narrows. The guides' families have each maintained one stretch for generations."
      trouble:
        - "A slide has dammed the gorge, and a lake is building up behind it, above everyone."
    - id: cavern
      when: { type: cave }
      unless: { site: [shore, belt] }
      words: [cave, cavern, caves, grotto, hole]
      name:
        - "{stem} [Caverns|Hole|Deeps]"
        - "The {grim} [Cave|Deeps|Throat]"
      ending: hill
      meanings: [shadow, night, stone, secret]
      livelihood: foraging
      makes: medicine
      lacks: fuel
      weight: 2
      text:
        - "A stream goes in here, and chaff thrown into it comes out nine miles away. People collect a pale fungus from the first chamber, and have put a gate across the second."
        - "The cave breathes out in the morning and in at night, hard enough to snuff a lamp. Gatherers scrape a healing mold from the walls, as far in as their string reaches."
      trouble:
        - "The bats have all left, in daylight."
    - id: sea_cave
      when: { type: cave, site: shore }
      words: [sea cave]
      name:
        - "The {head} [Hole|Gullet|Kettle]"
        - "{stem} Caves"
      ending: water
      meanings: [wave, secret, shadow, sea]
      livelihood: smuggling
      makes: luxuries
      lacks: water
      text:
        - "The mouth of this cave shows for an hour at low tide, and behind it is a beach that never sees the sun. There are iron rings in the wall, kept free of rust."
        - "The sea has bored so far into the cliff that it can be heard under the fields. Cargo that has paid no duty goes in by boat and comes out through a well."
      trouble:
        - "A boat went in at the last low tide with five aboard, and came out by itself."
        - "A fall has shut the back way, with a season's cargo inside and the highest tide of the year coming."
    - id: great_tree
      when: { type: landmark, biome: [forest, jungle, taiga, grassland] }
      unless: { site: shore }
      words: [tree, oak]
      name:
        - "The {stem} [Oak|Yew|Elder]"
        - "The [Moot|Hanging|Wishing] Tree"
      ending: wood
      meanings: [oak, old, eternal, leaf]
      livelihood: visitors
      makes: services
      lacks: food
      text:
        - "It takes fourteen people to join hands round this tree, and it is hollow enough to hold a meeting in. Visitors hammer a coin into the bark for each wish."
      trouble:
        - "The tree has not come into leaf this year, and a timber merchant has been seen pacing round it."
    - id: falls
      when: { type: landmark, site: [heights, lakeside] }
      words: [falls, waterfall]
      name:
        - "{stem} [Falls|Force]"
        - "The [Bride's Veil|Gray Mare|Long Drop]"
      ending: water
      meanings: [river, thunder, mist, white]
      livelihood: visitors
      makes: water
      lacks: food
      text:
        - "A stream drops so far here that it arrives as mist. There is a ledge behind the water, where people go to say things that must not be overheard."
      trouble:
        - "The falls stopped for a whole day last week, and there was a door behind them."
    - id: reef
      when: { type: landmark, site: shore }
      words: [underwater, reef, wreck, shoal]
      name:
        - "The {head} [Reef|Shoals|Teeth]"
      ending: water
      meanings: [sea, fang, wave, bone]
      livelihood: salvage
      makes: timber
      lacks: water
      text:
        - "These rocks lie just off the shore and just under the surface, and on a calm day the wrecks can be counted from a boat. Divers know each by its cargo."
      trouble:
        - "A new wreck has appeared among the old ones, and no ship has been reported lost."
    - id: pinnacle
      when: { type: landmark, site: [heights, wild] }
      words: [floating, pinnacle, eyrie]
      name:
        - "The {head} [Needle|Stack|Anvil]"
        - "{stem} Rock"
      ending: hill
      meanings: [sky, cloud, eagle, high]
      livelihood: visitors
      makes: stone
      lacks: water
      text:
        - "This rock is so high that its top is usually in cloud, and travelers steer by it for three days. Young people climb it for a dare, and leave a shoe."
      trouble:
        - "Smoke has been seen rising from the top, and the only rope has been pulled up."
    - id: region
      when: { type: region }
      name:
        - when: { biome: [forest, jungle, taiga] }
          text:
            - "The {stem} [Weald|Woodlands]"
            - "The {head}wood Marches"
        - when: { biome: [hills, mountains] }
          text:
            - "The {stem} [Uplands|Highlands|Dales]"
        - when: { biome: marsh }
          text:
            - "The {stem} [Levels|Lowlands]"
        - when: { biome: [desert, steppe, tundra, ice] }
          text:
            - "The {stem} [Reach|Expanse|Marches]"
        - when: { biome: grassland }
          text: ["The Vale of {stem}", "{head}[shire|dale|mark]", "The {stem} Downs"]
        - when: { site: [harbour, estuary, shore] }
          weight: 2
          text: ["The {stem} [Coast|Shore]"]
        - "The {stem} Country"
      ending: realm
      text:
        - when: { biome: [forest, jungle, taiga] }
          text:
            - "Trees cover most of this country, and its people live in the gaps. They measure distance in hours, and know their neighbors mainly by their smoke."
            - "This is wooded country, where each settlement keeps its own stretch of road clear and blames the next for the rest. What money it sees comes from {trade}."
            - "The woods here take back a field in ten years, so people think of land as borrowed. They rely on {trade}."
        - when: { biome: [hills, mountains] }
          text:
            - "Each valley of this high country has its own accent, its own measures and a low opinion of the next. Only {trade} brings them to the same table."
            - "In these hills two villages can be in sight of each other and a day apart. People shout their news across, and most of it is about {trade}."
            - "The farms here climb as high as anything will grow, and the ruins of hopeful ones go higher. What pays is {trade}."
        - when: { biome: [grassland, marsh] }
          text:
            - "This is low, green country, easy to live in and hard to defend. Its chief town depends on {trade}, and the rest depend on the town."
            - "Every field here has a name, and has been to law at least once. The country's fortunes rise and fall with {trade}."
            - "This is flat country, where a visitor can be watched arriving for most of a morning. The talk is of weather and {trade}."
            - "Hedges and ditches cut this country into pieces too small to get lost in or rich from. Those with ambition go into {trade}."
            - "People here are slow to speak and hard to move, and have outlasted several governments that way. The year is arranged round {trade}."
        - when: { biome: [desert, steppe] }
          text:
            - "This is dry country, where the maps show wells and leave out the rest. What wealth there is comes from {trade}."
            - "Grazing here is reckoned in days' walk to the animal. Families meet twice a year, to marry and to settle up for {trade}."
        - when: { biome: [tundra, ice] }
          text:
            - "This country has a year's work to do in four months of light. Most of that work is {trade}. No door is locked, because anyone outside it may be dying."
      trouble:
        - "Two bad years have emptied the outlying farms, and one buyer is quietly picking up all of them."
        - "A survey is being made of every holding, and nobody will say for whom."
        - "Two settlements have each been sold the same stretch of common, and both have begun to fence it."
        - "The young people are all leaving for the same employer, and none of them has written home."
