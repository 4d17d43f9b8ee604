# Why a city, a town or a village stands where it does.
places:
  sorts:
    - id: port
      when: { type: [city, town, village], site: harbour }
      words: [port, harbour, harbor, haven, quay, wharf, dock, bay, cove, seaside, coastal]
      name: ["{head}[haven|wick|hithe|port|strand]", "{head} [Quay|Haven|Cove|Sound]", "Port {founder}"]
      meanings: [sea, wave, wind, pearl, swan, storm]
      text:
        - "{Place} curls round an anchorage that is safe in any wind."
        - "Two arms of rock keep the swell out of {place}, and the houses crowd down to the water between them."
        - "{Place} began as a place to wait out bad weather, and enough crews waited long enough to marry."
        - "The water off {place} is deep to within an oar's length of the shore, so ships tie up outside people's kitchens."
        - unless: { biome: marsh }
          text: "{Place} climbs from its quay in steps, so that each street looks down the chimneys of the one below."
        - "A shingle spit shelters {place} from the open sea, and the {noun} spends every spring putting it back."
        - "Ships find {place} by keeping its two white cairns in line, and those that don't are mostly still there at low tide."
      trouble:
        - "The harbor is silting up. The big ships already anchor outside, and the boatmen who unload them have twice sunk the dredger."
        - "A ship has lain at anchor for nine days with a sick flag flying. Last night someone rowed ashore from it."
        - "Someone has been moving the channel markers, and two cargoes have come ashore on the same farmer's beach."
        - "The sea wall has a crack that takes a man's arm to the shoulder, and the fund for mending it turns out to be empty."
    - id: river_port
      when: { type: [city, town, village], site: estuary }
      words: [mouth, estuary, delta]
      name: ["{head}[mouth|fleet|hithe|staithe]", "{head}mouth", "{founder}'s Landing"]
      meanings: [river, sea, wave, reed, crane, mist]
      text:
        - "{Place} stands where the river meets the tide, and everything bound upstream changes boats here."
        - "Barges can go no further down than {place}, nor ships any further up, so the {noun} takes a little from both."
        - "{Place} is built on piles at the river's mouth, and at spring tides the lower streets are traveled by punt."
        - "The river splits in three before it reaches the sea, and {place} holds the one channel deep enough to use."
        - "A sandbar lets ships into {place} for two hours of each tide, and the whole {noun} eats and sleeps by that clock."
      trouble:
        - "The last flood moved the channel, and the only pilot who has sounded the new one is asking a captain's wage."
        - "Barges are coming down the river fully laden, with nobody aboard."
        - "The river crews and the sea crews each claim the right to unload, and cargo is rotting on the quay between them."
    - id: landing
      when: { type: [city, town, village], site: shore }
      words: [beach, cliff, strand]
      name: ["{head}[ness|strand|cliff|sand]", "{head} [Head|Point|Sands]"]
      meanings: [wind, wave, sand, storm, stone]
      text:
        - "{Place} has no harbor, only a gap in the rocks, and its boats are winched up the beach every night."
        - "{Place} sits at the top of the one path down the cliffs for a day in either direction."
        - "A freshwater spring comes out of the dunes at {place}, and passing ships have always stopped for it."
      trouble:
        - "The cliff took two gardens last winter, and the crack has now reached the first row of houses."
        - "A wreck came ashore in the night. By morning the cargo had vanished, and so had the one survivor."
    - id: lake_town
      when: { type: [city, town, village], site: lakeside }
      words: [lake, mere, loch, lakeside]
      name: ["{head}[mere|water|pool|holm]", "{head}mere"]
      meanings: [swan, reed, mist, moon, willow, glass]
      text:
        - unless: { type: city }
          text: "{Place} runs along the one firm stretch of the lake shore, a single street with a jetty behind every house."
        - "It is two days round the lake and two hours across it, and the boats leave from {place}."
        - "Half of {place} stands over the lake on stilts, because the ground behind is too good to build on."
        - "{Place} grew up round the sluice at the foot of the lake, and decides how much water everyone below it gets."
      trouble:
        - "The lake has dropped by the height of a door since spring, and the roofs of an older {noun} are showing."
        - "Three boats have come back empty on calm evenings, with the oars neatly shipped."
        - "The far shore has put a net across the narrows, and says that the fish were always theirs."
    - id: crossing
      when: { type: [city, town, village], site: ford }
      words: [ford, bridge, ferry, crossing, river, riverside]
      name: ["{head}[ford|bridge|wade|weir]", "{head}ford", "{founder}'s [Ford|Crossing|Ferry]", "{head} Bridge"]
      meanings: [river, bridge, willow, reed, horse, stone]
      text:
        - "The river spreads out over gravel at {place}, shallow enough for a loaded cart."
        - "{Place} is two settlements that face each other across the river, and each calls the other the far end."
        - "{Place} exists because the river cannot be crossed after dark."
        - "The river narrows between two rocks at {place}, and there has been a bridge on them for as long as anyone has wanted to cross."
        - "An island splits the river at {place}, so that two short bridges do the work of one long one."
        - "Boats must unload to pass the rapids at {place}, and the {noun} has grown along the path that the porters wore."
        - "{Place} sits inside a loop of the river, with water on three sides and a gate on the fourth."
      trouble:
        - "The toll has been doubled, and people are trying the river further down. Four have drowned so far."
        - "The spring flood took out the crossing, and a month's worth of stranded carters are drinking the {noun} dry."
        - "The river has run red twice this month, and nobody who went upstream to ask why has come back."
        - "Somebody upstream has built a weir, and the mill here has not turned since."
    - id: mining_town
      when: { type: [city, town, village], site: mine }
      words: [delve, pit]
      name:
        - unless: { livelihood: quarrying }
          weight: 2
          text: ["{ore}[delve|lode|pit|scar|hope]", "{head}[delve|lode]", "{founder}'s [Luck|Strike|Delving]"]
        - "{head}[scar|crag|cliff]"
      meanings: [iron, silver, gold, stone, hammer, mountain, ember]
      text:
        - "{Place} is wedged into a gully under the peaks, as near to the diggings as a house can stand."
        - "Nobody would live at {place} but for what is under it: the sun clears the ridge for four hours a day."
        - "{Place} is built on its own spoil heaps, and stands a story higher than it did in its founders' time."
        - "A landslip laid the rock open at {place}, and the first huts were up before the dust had settled."
      trouble:
        - "The old workings run under the main street, and last week they swallowed the baker's oven."
        - "The track down has been cut by a rockfall, and there are drill marks on the rocks."
    - id: oasis
      when: { type: [city, town, village], site: oasis }
      words: [oasis, well, spring]
      name: ["{head}[well|spring]", "{head} Wells", "{founder}'s [Well|Rest]"]
      meanings: [sand, sun, hope, gift, life, dove]
      text:
        - "{Place} has the only sweet water within three days' walk, and a wall round it."
        - "A tunnel older than the {noun} brings water to {place} from under the hills, and each family clears its own length."
        - "{Place} lies in a hollow where the water comes close enough to the surface for palms to reach it."
      trouble:
        - "The well rope has had to be lengthened twice this year, and the keeper of the well is hiding the figure."
        - "A dune as high as a house is crossing the gardens at a pace a week."
    - id: market_town
      when: { type: [city, town, village], site: farmland }
      words: [market, field, crossroads]
      name:
        [
          "{head}[field|stead|ton|bury|worth|stow|by|ham]",
          "{head}[field|stead|ton|bury|worth|stow|by|ham]",
          "{head} [Market|Cross|Green]",
        ]
      meanings: [grain, apple, honey, bee, summer, earth, horse]
      text:
        - "{Place} is as far as a farmer can walk with a pig and still be home by dark, from every direction."
        - "The soil round {place} is black and an arm deep, and the houses are packed tight so as to waste none of it."
        - "{Place} stands on the only rise in a flat country, with its barns round it like a wall."
        - "Five cart tracks meet at the pond in {place}, and the market grew up where the horses stopped to drink."
        - "{Place} was one farm four generations ago, and everyone in it can still tell you which son they come from."
      trouble:
        - "The boundary stones have been moving at night, always in one family's favor."
        - "The market's weights were found to be light, and every farm for miles is working out what it is owed."
        - "The common has been fenced by someone with a deed that nobody had seen before."
    - id: forest_town
      when: { type: [city, town, village], site: woods }
      words: [glade, clearing]
      name: ["{head}[hurst|ley|holt|shaw|den|thwaite]", "{head}[hurst|ley|holt|shaw|den|thwaite]", "{head} Clearing"]
      meanings: [oak, pine, forest, leaf, deer, boar, owl]
      text:
        - "{Place} fills a clearing that a fire made, and has to cut the forest back from it every year."
        - "{Place} is strung along a track through the trees, and is smelt as woodsmoke long before it is seen."
        - "A spring that has never failed rises among the trees at {place}, and every path in the forest bends toward it."
        - "The people who founded {place} did not want to be found, and it still has no straight road in."
      trouble:
        - "The blazes that mark the way home have been recut, and they now lead somewhere else."
        - "Something has been taking the dogs, one a night, working along the street in order."
    - id: drovers_town
      when: { type: [city, town, village], site: [pasture, wild] }
      words: [fold, pasture]
      name: ["{head}[fold|garth|lea|cote|moor]", "{founder}'s [Halt|Rest|Fold]"]
      meanings: [horse, wind, sky, hawk, free, wolf]
      text:
        - "{Place} is a waterhole with a wall round it, where the herds rest on their way to better country."
        - "{Place} crouches behind a ridge that breaks the wind, with open grazing to the horizon on every other side."
        - "The herders used to winter at {place} and leave in spring, until one year the old people refused to go."
      trouble:
        - "Two families have turned up with their herds for the same grazing, and each has the other's grandfather's word for it."
        - "The outlying shelters have been burnt one by one, with the bad weather six weeks off."
    - id: fen_town
      when: { type: [city, town, village], site: marsh }
      words: [causeway]
      name: ["{head}[ey|holm|carr|dyke|fen]", "{head} [Causeway|Dyke]"]
      meanings: [reed, mist, crane, willow, serpent, rain]
      text:
        - "{Place} is the one patch of ground in the marsh that stays dry all year, and every yard of it is built on."
        - "A single causeway leads to {place}, and its people take up the planks when they do not like the look of a visitor."
        - "{Place} lies lower than the water round it, and everyone owes one day in seven to the dykes."
      trouble:
        - "The dyke has been cut twice from the inside."
        - "The fever has come a month early, and it is passing over the houses that drink from one particular cistern."
    - id: hill_town
      when: { type: [city, town, village], site: heights }
      words: [hilltop]
      name: ["{head}[tor|ridge|crag|fell|don]", "High {head}[ton|stead]"]
      meanings: [mountain, eagle, high, stone, cloud]
      text:
        - "{Place} was put on its crag by people with enemies, and their descendants are still carrying the water up."
        - "{Place} is the last roof below the pass, and nobody goes by without stopping."
      trouble:
        - "The snow has closed the top road early, with a wedding party somewhere on it."
  lines:
    trouble:
      - when: { rival: true }
        text:
          - "Someone here has been sending the count of the watch to {rival}, and the search for them is doing more harm than they did."
          - "Families who fled from {rival} are camped outside, and the {noun} has voted twice on whether to let them in."
          - "Recruiters for {faction} have taken one from every third house, and the lots seem to miss the better streets."
      - when: { holder: government }
        text:
          - "The collector for {faction} has come for this year's dues. The {noun} has a receipt from a man who came last month."
          - "The reeve has died, and two people have each shown a letter from {faction} naming them to the post."
      - when: { way: road }
        text:
          - "Nothing has come up the road from {neighbour} for eight days, and the rider sent to ask why has not come back."
          - "A bride from {neighbour} went missing on the road here, and each side is sure that the other knows where she is."
          - "Carts from {neighbour} are being robbed by people who always know which one carries the money."
      - when: { way: sea }
        text:
          - "The boat from {neighbour} is a week overdue, and someone here has already been seen in the captain's coat."
      - when: { tone: grim }
        text:
          - "A man was hanged here in spring for a killing, and there have been two more just like it."
          - "The graves of the last three to die have been found open, and their families have come into money."
      - when: { tone: cosy }
        text:
          - "The midsummer feast is nine days off, and the only person who knows the recipes has stopped speaking to the committee."
          - "A goat has learned to open doors, and is teaching the others."
      - when: { tone: heroic }
        text:
          - "Raiders have named the day on which they will come for the harvest. The {noun} has eleven spears, and has decided to say no."
      - when: { tone: wry }
        text:
          - "The founding charter has turned up, and it appears to be for somewhere else."
