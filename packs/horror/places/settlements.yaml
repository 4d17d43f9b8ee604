# Why a city, a town or a village stands where it does. The dread is in one wrong detail, so most lines here are plain.
places:
  sorts:
    - id: port
      when: { type: [city, town, village], site: harbour }
      words: [port, harbour, harbor, haven, quay, wharf, dock, bay, cove, seaside, coastal]
      name: ["{head}[haven|wick|port]", "{head} [Harbor|Quay|Cove|Sound]", "Port {family}", "{family} Harbor"]
      meanings: [sea, wave, wind, mist, storm]
      text:
        - "{Place} is built around a deep bay, and not one of its houses has a window on the seaward side."
        - "The packet steamer calls at {place} twice a week, and always casts off before dusk."
        - "{Place} goes down to its quay by a hundred stone steps, which carry on below the lowest tide."
        - "{Place} has a fine granite breakwater, and at night draws a chain across the gap, well below the depth of any keel."
        - "Fog lies on {place} most mornings, and its people know each other by their coughs."
        - "{Place} was a great port in the days of sail, and lives on in the ground floors of its captains' houses."
        - "The churchyard at {place} overlooks the anchorage, and two stones in three have nobody under them."
        - "{Place} has the safest anchorage on the coast, and no gulls."
        - "The quay lamps of {place} are lit by a man whose family has always done it, and who counts the boats in aloud."
        - "{Place} stands on a sheltered inlet, and its cellars fill and empty with the tide."
        - "A tramway runs from the customs shed at {place} to the end of the pier, where a bell hangs with its rope in the water."
      trouble:
        - "A schooner has come in and moored herself properly. The harbor master has been through her twice and found nobody."
        - "The tide has been going out a little further each day, and has begun to uncover a paved road."
        - "A man lost overboard nine years ago has walked up from the quay. His wife says it is not him, and his mother says it is."
        - "The dredger has brought up a church door, locked, with the paint still fresh."
        - "A steamer has lain in quarantine for a month. She has stopped asking for food, but still signals for lamp oil."
    - id: river_port
      when: { type: [city, town, village], site: estuary }
      words: [mouth, estuary, delta]
      name: ["{head}[mouth|fleet|hithe]", "{head}mouth", "{family}'s Landing"]
      meanings: [river, sea, reed, mist]
      text:
        - "{Place} stands where the river meets the tide, and whatever is lost upstream comes ashore here on the third day."
        - "At low water {place} looks out on four miles of mud, crossed by a line of posts that nobody maintains and none of which has ever fallen."
        - "Barges unload into ships at {place}, under warehouses that lean together over the lanes."
        - "{Place} is built on piles at the river's mouth, and every kitchen has a trapdoor with something heavy standing on it."
        - "The railway reaches {place} by a long iron trestle over the estuary, on which the guard draws the blinds."
        - "The river has silted up below {place}, and left the old quays facing a field of reeds."
      trouble:
        - "Five bodies have come down the river since spring, a month apart, and the coroner believes that they are all the same man."
        - "Footprints cross the mud every night from the channel to one back door. None go back."
        - "The pilots have all refused to take ships past the second buoy, and have offered to return their pay."
    - id: landing
      when: { type: [city, town, village], site: shore }
      words: [beach, cliff, strand]
      name: ["{head}[ness|cliff|sand]", "{head} [Head|Point|Sands]", "{head}ness-on-Sea"]
      meanings: [wind, wave, sand, stone]
      text:
        - "{Place} is going over the cliff at a yard a year, and the sea has now reached the churchyard."
        - "{Place} was laid out as a bathing resort, with a pier and a promenade. Nobody has bathed since the first season."
        - "{Place} has no harbor, and its boats are dragged every night much further up the beach than any tide requires."
      trouble:
        - "A cliff fall has laid open a row of coffins, and all the lids are on the underside."
        - "Something forty feet long was washed up on Sunday. By Monday the {noun} had buried it, in consecrated ground."
    - id: lake_town
      when: { type: [city, town, village], site: lakeside }
      words: [lake, mere, loch, lakeside]
      name: ["{head}[mere|water|pool]", "{family} Water"]
      meanings: [swan, reed, mist, moon, glass]
      text:
        - unless: { type: city }
          text: "{Place} is one street along a lake that has been sounded three times, with three very different results."
        - "The lake at {place} is clear and cold, and has never given back anyone who drowned in it."
        - "{Place} was rebuilt on this shore when the valley was flooded, and its people still give their old addresses."
        - "Summer visitors come to {place} for the boating, and are asked not to trail their hands."
        - "{Place} stands beside a lake full of fish, and draws all its water from a pump half a mile away."
      trouble:
        - "On still evenings the reflection of the {noun} has one more lighted window than the {noun} does."
        - "The lake steamer has landed one passenger more than she took on, three trips running."
        - "The lake has dropped six feet, and shown a line of mooring rings with the ropes pulled tight, downward."
    - id: crossing
      when: { type: [city, town, village], site: ford }
      words: [ford, bridge, ferry, crossing, river, riverside]
      name: ["{head}[ford|bridge|weir]", "{head}ford", "{family}'s [Ford|Crossing|Ferry]", "{head} Bridge"]
      meanings: [river, bridge, willow, stone]
      text:
        - "The bridge at {place} fell three times in the building. The fourth has stood, and one of its piers sounds hollow."
        - "{Place} lies on both banks of the river, but buries its dead only on the far one."
        - "The ferry at {place} makes one crossing empty every night, and the parish pays the fare."
        - "Road and railway cross the river together at {place}, and the {noun} lives in the shadow of the arches."
        - "{Place} grew up at a ford so shallow that a child could wade it, and someone drowns there every seventh year."
        - "The weir at {place} is so loud that people who move away cannot sleep."
        - "{Place} sits in a loop of the river, and its founders dug a ditch across the neck so as to have running water on every side."
        - "A covered bridge leads into {place}, and horses have to be blindfolded to go through it."
        - "The river runs under the main street of {place}, bricked over, and can be heard in every cellar."
        - "{Place} is where travelers change trains for the river line, and the connection is usually missed."
      trouble:
        - "Workmen repairing the bridge have found a small room in it, with a stool and a tin cup. The cup is wet."
        - "The river has gone a year past its usual drowning, and people have started being very kind to a lodger."
        - "Someone hails the ferry from the far bank every night, in the ferryman's own voice."
        - "A drag for a missing girl has brought up eleven pairs of shoes, each pair tied together by the laces."
        - "The toll keeper has counted more people crossing into the {noun} than live there, and none going out."
    - id: mining_town
      when: { type: [city, town, village], site: mine }
      words: [pit, colliery]
      name: ["{ore}[hope|dale|scar]", "{family} [Main|Deep|Pit]", "{head}[scar|hope]"]
      meanings: [iron, silver, stone, shadow]
      text:
        - unless: { type: city }
          text: "{Place} is six rows of company houses under a spoil heap that steams in the rain."
        - "The ground under {place} is so hollow that no door hangs true, and they swing open by themselves at the change of shift."
        - "{Place} lies at the bottom of a valley that loses the sun in October and gets it back in March."
        - "The winding wheel at {place} stands higher than the chapel, and turns for a few minutes on Sundays when nobody is below."
        - "A single railway track climbs to {place} and ends at the pithead."
      trouble:
        - "Forty men went down on the night shift and forty-one came up. Every one of them is vouched for by the others."
        - "Knocking has been heard from a gallery that was sealed thirty years ago, in a code adopted only last year."
        - "A hole has opened in the schoolyard, and the children have been dropping their lunches into it."
    - id: oasis
      when: { type: [city, town, village], site: oasis }
      words: [oasis, well, spring]
      name: ["{head}[well|spring]", "{head} Wells", "{family}'s [Well|Tank|Rest]"]
      meanings: [sand, sun, hope, life]
      text:
        - "{Place} exists because locomotives need water. The well was already there, lined with a stone that the engineers could not drill."
        - "{Place} has the only spring for sixty miles, and no wild animal will drink at it."
        - "The well at {place} has a lid, a padlock and a night watchman, who sits facing it."
      trouble:
        - "The well bucket has started coming up with small presents in it."
        - "A man has walked in from the desert in good health. His party was given up for dead eleven years ago."
    - id: market_town
      when: { type: [city, town, village], site: farmland }
      words: [market, field, crossroads]
      name: ["{head}[field|stead|bury|worth|stow|ham]", "{head} [Cross|Green|Parva]", "{head}[ley|field] St. {saint}"]
      meanings: [grain, apple, honey, earth]
      text:
        - "{Place} stands in the best land in the county, and one field in the middle of it is never plowed."
        - "Four roads meet at {place}, and all four bend to avoid the same patch of grass."
        - unless: { type: city }
          text: "{Place} is a pretty place of whitewash and hollyhocks, with a ring of nails driven into every doorstep."
        - unless: { type: city }
          text: "There are five surnames in {place}, and the schoolteacher is the only person with a sixth."
        - "{Place} has a corn exchange, a bandstand and a maypole that is set in iron and has a shackle at the foot."
        - "The fields come right up to the back doors of {place}, and the scarecrows all face the houses."
        - "The church at {place} would hold ten times the parish, and the back pews are kept dusted."
      trouble:
        - "This year's harvest queen has been chosen, and her parents are trying to sell the farm and leave before September."
        - "A new tenant has plowed up an old boundary bank, and his neighbors have begun dividing his furniture among themselves."
        - "There is a scarecrow in the long field that nobody put up, wearing the coat of a man who is said to have emigrated."
    - id: forest_town
      when: { type: [city, town, village], site: woods }
      words: [glade, clearing]
      name: ["{head}[hurst|holt|shaw|thwaite]", "{head} Hollow", "{family}'s Clearing"]
      meanings: [oak, pine, forest, owl]
      text:
        - "{Place} fills a clearing that was there before the first settlers, and is perfectly round."
        - "The trees stand so close around {place} that lamps are lit at three in the afternoon."
        - unless: { type: city }
          text: "{Place} is a halt on the forest line, where the train stops only if someone on the platform shows their face."
        - "A fence runs all the way around {place}, and is mended every morning."
        - "Children in {place} wear small bells until they are twelve, and are taught never to answer to their names among the trees."
        - "One road leads through the woods to {place}, and it is a mile longer going out than coming in."
      trouble:
        - "A boy lost in the woods for nine days has come home clean and well fed, and keeps asking when he can go back."
        - "The edge of the forest is eleven yards nearer than on last year's survey, and the trees there are full grown."
        - "Every dog in the {noun} walked into the trees on the same night, without barking."
    - id: moor_town
      when: { type: [city, town, village], site: [pasture, wild] }
      words: [fold, pasture]
      name: ["{head}[fold|garth|cote|moor]", "{family} [Halt|Siding]", "{head} End"]
      meanings: [wind, sky, wolf, stone]
      text:
        - "{Place} stands alone on open ground, and has cleared every bush for a mile around so that there is nothing to stand behind."
        - "{Place} can be seen for ten miles across open country, and seems to get no nearer for the first nine."
        - unless: { type: city }
          text: "{Place} is a handful of low streets with their backs to the wind, and a bell that is rung at dusk until everyone is in."
        - "The railway was meant to go on past {place}. The rails run another mile into the grass, and are still bright."
        - "{Place} was built from the stones of something older, and bits of carving turn up in its walls, mostly hands."
      trouble:
        - "A figure has been standing on the skyline for six days. Those who ride out to it find it on the next skyline."
        - "The outlying farms have stopped coming in for their mail, one after another, starting with the furthest."
    - id: fen_town
      when: { type: [city, town, village], site: marsh }
      words: [causeway]
      name: ["{head}[ey|carr|dyke|fen]", "{head} [Causeway|Drove]"]
      meanings: [reed, mist, willow, rain]
      text:
        - "{Place} is reached by a causeway that is under water for half of every day."
        - "The ground at {place} is too wet for graves, so the dead are kept in brick houses along the road, with numbers on the doors."
        - "A steam pump keeps {place} dry, and has not been allowed to stop in forty years."
      trouble:
        - "Draining the far fen has uncovered a ring of posts, and the engineer has taken to sleeping inside it."
        - "Lanterns have been seen coming along the old causeway, which has been under the marsh for a century."
    - id: hill_town
      when: { type: [city, town, village], site: heights }
      words: [hilltop]
      name: ["{head}[tor|ridge|crag|fell]", "High {head}[ton|stead]"]
      meanings: [mountain, high, stone, cloud]
      text:
        - "{Place} is the last stop below the pass, and the coach driver will not stay the night."
        - "{Place} clings to a ridge under a shuttered great house, to which it still sends up milk every morning."
      trouble:
        - "The road has been closed for three weeks. The telegraph still works, and sends only that everyone is well."
  trades:
    - id: fishing
      when: { site: [harbour, estuary, shore] }
      words: [fishing, fisherman, fisher, herring]
      makes: food
      weight: 2
      text:
        - "It lives on herring, and has had good catches in years when every other port starved."
        - "Its boats fish the outer bank, and throw back the first of every haul with a few polite words."
        - "Its fishermen do not learn to swim, and consider it bad manners to pull a man out."
        - "It salts cod for export, and a part of each catch is sorted out on the boats and never landed."
        - "The men fish, and the women mend the nets and do not ask what tore them."
      trouble:
        - "A wedding ring has been found in a cod. Its owner is alive, and is still wearing it."
        - "The nets are coming up mended."
        - "One boat has been going out at night with a full hold and coming back empty."
        - "The catch has failed, and the old men have asked to see the parish list of orphans."
    - id: whaling
      when: { site: [harbour, estuary, shore] }
      unless: { biome: [jungle, desert] }
      words: [whaling, whaler, whale]
      makes: fuel
      text:
        - "It lives on whale oil, and burns more of it at night than any place of its size."
        - "Its whalers are away three years at a time, and it is thought unkind to remark on how they have changed."
        - "The tryworks smoke all season, and a whale's jaw stands over the chapel gate."
        - "It sends out whalers, whose logbooks are read by the minister before the owners see them."
      trouble:
        - "A whale has been landed with a bite out of it eleven feet across, and healed."
        - "The oil from the last voyage burns well, but people who read by it find extra lines on the page."
        - "A ship is home with all hands. Her log records the burial at sea of six of them."
    - id: shipping
      when: { site: [harbour, estuary], type: [city, town] }
      words: [trading, merchant, shipping]
      makes: luxuries
      text:
        - "Its money comes from the island trade, and so do the carvings that its best families keep upstairs."
        - "It lives on its bonded warehouses, where some crates have been waiting for their owners for sixty years."
        - "Three families own its ships, and have married each other for so long that they share one face."
      trouble:
        - "Fifty boxes of earth have been landed for a gentleman who has not called. The dockers say that one is getting lighter."
        - "A customs officer opened a crate marked as statuary, and has since refused to shut his eyes."
    - id: shipbreaking
      when: { site: [harbour, estuary, shore] }
      words: [shipbreaking, wrecking, salvage]
      makes: timber
      text:
        - "It breaks up ships that no crew will sign on to, and builds its houses out of them."
        - "It lives on salvage, and has had a remarkable run of wrecks since the lighthouse was built."
      trouble:
        - "The breakers have found a cabin that is not on the ship's plans, with the bed still warm."
        - "Every house roofed from the same wreck has begun to drip salt water."
    - id: canning
      when: { site: [harbour, estuary, lakeside] }
      words: [cannery, canning]
      makes: food
      text:
        - "The cannery employs everyone over twelve, and nobody who works there will eat what it packs."
        - "Its cannery runs all year, though the season lasts four months."
      trouble:
        - "A whole batch of cans has been returned by the wholesaler, because of the noise."
        - "The cannery has taken on a night shift, and nobody in the {noun} knows anyone who is on it."
    - id: weaving
      when: { site: [ford, lakeside, estuary, farmland] }
      words: [weaving, mill, cotton, cloth, textile]
      makes: cloth
      text:
        - "Its mill weaves black crape for mourning, and the owner has a gift for knowing when to lay in stock."
        - "The cotton mill has deafened three generations, who read lips and so overhear everything."
        - "It makes lace, in a pattern handed down with one deliberate mistake that must never be corrected."
      trouble:
        - "One loom has started weaving names into the selvage, and the first two have since died."
        - "The mill girls have been fainting in rows, and all come round asking for the same person."
    - id: tanning
      when: { site: [ford, estuary] }
      words: [tanning, tannery, leather]
      makes: hides
      text:
        - "It tans fine leather for bookbinders, and one pit is kept for private orders."
        - "Its tanneries and glue works take dead horses from three counties, and the smell covers any other."
      trouble:
        - "A customer has sent back a pair of gloves, because of the tattoo."
        - "The oldest pit has been drained for the first time, and there are steps going down from the bottom."
    - id: railway
      when: { site: [ford, farmland, pasture, oasis, heights, woods] }
      words: [railway, railroad, junction]
      makes: services
      text:
        - "It lives on the railway, and the signalmen clear the line at ten past three each night for a train that is not in the timetable."
        - "Most of its men work in the engine sheds, where one locomotive is kept polished and never steamed."
        - "The railway sends all its lost luggage here, and the {noun} is noticeably well dressed."
      trouble:
        - "The night mail has come in on time with every compartment locked and empty."
        - "A signalman keeps getting the bell for a train from a branch that was taken up twenty years ago."
        - "The same trunk has been left on the platform four times, and is heavier each time."
    - id: asylum_keeping
      when: { site: [ford, lakeside, farmland, woods, pasture] }
      words: [asylum, madhouse]
      makes: medicine
      text:
        - unless: { type: city }
          text: "The county asylum is its only large employer, and people here lock doors behind them without noticing."
        - "It boards harmless patients from the asylum, one to a household, and after so many years it is hard to say which is which."
      trouble:
        - "Every patient in the asylum recovered on the same morning, and they are asking very reasonably to be let out."
        - "A man in the locked ward says that he is the superintendent, and he does know the combination of the safe."
    - id: spa
      when: { site: [lakeside, oasis, heights, shore, woods] }
      words: [spa, sanatorium, resort]
      makes: medicine
      text:
        - "Invalids come for the waters and do get better, for as long as they stay."
        - "Consumptives are sent here for the air, and the hotels have a back stair wide enough for a coffin."
      trouble:
        - "The guests are all putting on weight and color, and the chambermaids are wasting away."
        - "A woman has come to take her mother home, and the hotel has no record of the mother or of the room."
    - id: farming
      when: { biome: [grassland, steppe, forest], site: [farmland, ford, lakeside, estuary] }
      words: [farming, farmer, farm, grain, wheat]
      makes: food
      weight: 2
      text:
        - "It grows wheat, and has not had a bad harvest since the year the rector left."
        - "It grows barley, and the last sheaf is dressed in a child's clothes and given a seat in church."
        - "Its farms are rich, and take on one more hired man each spring than they pay off in the fall."
        - "It fattens pigs, and they are the largest in the county on the least feed."
      trouble:
        - "The crop has come up thick and dark in seven patches, each about six feet by two."
        - "A calf has been born that the farmer will neither kill nor show, and he has bought it a primer."
        - "The reapers have left an acre standing in the middle of a field, and say that it is occupied."
    - id: orchards
      when: { biome: [grassland, forest, hills], site: [farmland, lakeside, ford] }
      words: [orchard, cider, apple]
      makes: food
      text:
        - "It makes cider, and each tree in the old orchard is called by the name of someone in the parish register."
        - "It keeps orchards and bees, and the hives are told of every death, sometimes beforehand."
      trouble:
        - "The apples from one tree have milk teeth in place of pips."
        - "The bees have left their hives and are building in the family vault of the largest grower."
    - id: herding
      when: { site: [pasture, heights, wild, farmland] }
      unless: { biome: [desert, jungle] }
      words: [herding, sheep, shepherd, wool, cattle]
      makes: cloth
      text:
        - "It lives on wool, and leaves one ewe tethered outside the wall on the first of each month."
        - "Its shepherds count their flocks in an old rhyme that is not in any known language, and stop before twenty."
        - "It raises sheep, and the dogs are brought indoors at night for their own safety."
      trouble:
        - "The flocks have been found each morning standing in a ring, facing inward, and will not graze."
        - "A shepherd shot something that was at the lambs, and next day the doctor was called to the schoolmaster."
    - id: logging
      when: { biome: [forest, taiga, jungle] }
      words: [logging, lumber, timber, sawmill]
      makes: timber
      weight: 2
      text:
        - "It cuts timber, and the fellers knock on each trunk first and wait."
        - "Its sawmill supplies coffin boards to half the country, and children here play among the offcuts."
        - "The lumber camps take its men all winter, and no man is ever left in camp alone."
        - "It lives on timber, and the company's map has one block shaded gray that is never put out to tender."
      trouble:
        - "The saw has struck a pocket watch in the heart of a tree three hundred years old. It was going."
        - "The far camp has sent down its usual logs, but no order for food since November."
        - "A felling crew has come back a man short, and insists that there were only ever five of them."
    - id: trapping
      when: { biome: [taiga, tundra] }
      words: [trapping, trapper, fur, hunting]
      makes: hides
      text:
        - "It buys furs, and a trapper who comes in fat after a hard winter is not asked about his partner."
        - "It lives on the fur trade, and the company store has a few pelts in the back that it has never been able to grade."
        - "Its trappers go out in pairs, and agree on a password before they part for the day."
      trouble:
        - "The traps along one line have been moved, and reset at the doors of the trappers' huts."
        - "A trapper has come in from the snow with his feet burned, and cannot be got to stop eating."
    - id: ice_cutting
      when: { biome: [taiga, tundra], site: [lakeside, ford, harbour, estuary] }
      words: [ice cutting, icehouse]
      makes: water
      text:
        - "It cuts ice for the cities, and every block is looked through before it is shipped."
        - "It ships ice south in sawdust, and keeps its winter dead in the same sheds until the ground will take them."
      trouble:
        - "A block has been cut with a woman in it, in this year's fashion, from ice that is forty years old."
        - "The icehouse is warm at one end."
    - id: peat_cutting
      when: { biome: [marsh, tundra] }
      words: [peat]
      makes: fuel
      text:
        - "It cuts peat, and has a shed for the people who are found in it."
        - "It digs peat for sale, never more than four spades deep."
      trouble:
        - "A body two thousand years old was lifted from the peat in May, and has needed shaving twice."
        - "This year's peat gives everyone who sleeps beside it the same dream, of being led somewhere by a rope."
    - id: mining
      when: { site: mine }
      words: [mining, miner, mine, coal, ore]
      makes: fuel
      weight: 2
      text:
        - "It digs coal, and every miner leaves the crust of his dinner on a ledge and does not look back."
        - "The pit works four seams, numbered one, two, three and five."
        - "It lives on coal, and the pit ponies have to be replaced oftener than the work explains."
      trouble:
        - "The men have struck. They want no more money, only that the east heading be bricked up."
        - "A lump of coal has split to show the print of a hobnailed boot, with the company's mark."
    - id: silver_mining
      when: { site: mine }
      words: [silver, gold, tin]
      makes: metal
      text:
        - "It mines silver, and keeps back a tenth for its own locks and window bars."
        - "Its tin lode runs straight and level, like something laid, and the company is following it."
      trouble:
        - "The deepest level has broken into another mine, which was being dug upward."
        - "The assayer has sent back the last samples with a note asking what animal they came from."
    - id: quarrying
      when: { biome: hills }
      words: [quarry, quarrying, marble, slate]
      makes: stone
      text:
        - "It quarries stone for monuments, and its masons letter a few in advance in slack times."
        - "It splits slate, and breaks up any piece with a fossil in it before the children can see."
      trouble:
        - "A block has been split, and a hollow found inside in the shape of a curled man. The hollow is empty."
        - "An order has come for two hundred headstones, paid in advance, with the names of people in the {noun}."
    - id: planting
      when: { biome: jungle }
      words: [plantation, rubber, sugar]
      makes: luxuries
      weight: 2
      text:
        - "It taps rubber for a company whose manager has not been seen out of doors for years."
        - "It grows sugar, and the cane is cut at night by gangs who draw no rations."
        - "It ships orchids to collectors, and does not say what they are grown on."
        - "It grows coffee on cleared ground, among carved stones too big to move, which are kept covered with sacking."
      trouble:
        - "The upriver station is sending down record crops, and reports in a handwriting that gets larger every month."
        - "A woman has recognized one of the field hands as her brother, whom she buried."
        - "A vine has come up through the floor of the dispensary, and it has a pulse."
    - id: excavating
      when: { biome: [desert, steppe] }
      words: [excavation, dig, antiquities]
      makes: luxuries
      text:
        - "It hires out diggers to foreign excavations, and they fill in by night a little of what they clear by day."
        - "It sells antiquities, and its dealers are honest enough to recommend the fakes."
      trouble:
        - "An expedition has found a sealed door, and the diggers have sent their families away."
        - "Everything sold from one tomb has been coming back by mail, from the buyers' executors."
    - id: salt_panning
      when: { site: [shore, oasis, estuary, harbour] }
      unless: { biome: [taiga, tundra, jungle] }
      words: [salt]
      makes: salt
      text:
        - "It makes salt, and lays a line of it across the road every evening at the public expense."
        - "It works salt pans, and nothing buried here has ever decayed."
      trouble:
        - "The same long track is found across the salt pans every morning, as if a wet sack had been dragged."
    - id: doll_making
      words: [doll, toy, pottery]
      unless: { site: [harbour, shore, mine] }
      makes: luxuries
      text:
        - "It makes china dolls, and gives each the face of a local child."
        - "It makes glass eyes, and trays of them are set out on the windowsills to cool."
      trouble:
        - "The workshops have all turned out the same face this month, without conferring, and now a stranger has arrived wearing it."
        - "A customer keeps ordering the same piece, a little older each year."
    - id: clockmaking
      when: { type: [city, town] }
      unless: { site: mine }
      words: [clock, watchmaker, foundry]
      makes: tools
      text:
        - "It makes clocks, and by custom none in the {noun} is allowed to strike midnight."
        - "Its foundry casts church bells, and will not sell one to a parish without first asking what it is needed against."
      trouble:
        - "The best workman in the {noun} has shut himself up to finish a commission, and has sent out twice for a surgeon's catalog."
        - "Every bell and chime in the {noun} sounded once at four in the morning, and nine people did not wake."
    - id: schooling
      when: { type: [city, town] }
      unless: { site: mine }
      words: [school, boarding school]
      makes: services
      text:
        - "It lives on a boarding school for children whose parents are abroad, and are not expected back."
        - "Its medical school is never short of subjects, and its cemetery has a very high wall."
      trouble:
        - "The same pale student is in the back row of every school photograph for fifty years, and has enrolled again."
        - "The students have a new game, played in the attics, and the losers have all stopped speaking."
  wants:
    - id: food
      lacks: food
      unless: { site: farmland }
      weight: 2
      text:
        - when: { supplier: true }
          text:
            - "Its bread comes from {supplier}, whose carters unload at the boundary stone."
            - "It buys its food from {supplier}, and orders for more mouths than the census shows."
            - "Nothing grown here tastes right, so its vegetables come from {supplier}."
        - "Gardens do badly here, and the only rich soil is in the churchyard."
        - "Food runs short by the end of most winters, and one of those winters is never spoken of."
        - "It cannot feed itself, and its children have the faces of small clerks."
        - "Flour has to be shipped in, and the grocer keeps it behind a grille."
      trouble:
        - "A charitable lady has opened a soup kitchen, and weighs the children every Friday."
        - "No provisions have come for five weeks, and the butcher has reopened."
        - "One family has stopped buying food altogether, and looks better every day."
    - id: fuel
      lacks: fuel
      text:
        - when: { supplier: true }
          text:
            - "Its fuel comes from {supplier}, and it would sooner go without dinner than without a lamp."
            - "It depends on {supplier} for fuel, and when a delivery is late the neighbors all sit up in one house."
        - "Lamp oil is rationed, and everyone knows to the quarter hour how much of the night they can afford."
        - "The gasworks has failed, and only every fourth street lamp is lit."
        - "Coal is dear, and most families have shut up their upper floors and do not go up to see about noises."
        - "It is short of kerosene, and goes to bed at sunset with the doors wedged."
      trouble:
        - "The coal merchant has found a cheap new supply, which burns with a smell of hair."
        - "There is lamp oil for nine more nights, and the council has met to decide which street goes dark first."
        - "Someone is going around after midnight putting out the lamps, including those indoors."
    - id: medicine
      lacks: medicine
      weight: 2
      text:
        - "The infirmary has more beds than medicines, and the nurses know which bed people die in."
        - when: { supplier: true }
          unless: { type: city }
          text:
            - "The nearest doctor is in {supplier}, and signs the death certificates by mail."
            - "Its sick are sent to {supplier}, and the families seldom ask for them back."
        - unless: { type: city }
          text: "It has advertised for a doctor four times in six years. The house comes furnished, with the last one's things."
        - "The druggist has run out of everything but laudanum."
        - unless: { type: city }
          text: "It has no hospital, and its births and deaths are attended by the same old woman."
        - "Medicine is scarce, so the sick are passed through a split tree and then left alone for a night."
        - unless: { type: city }
          text: "Doctors do not stay, and it treats most complaints by drawing the curtains."
      trouble:
        - "The children are all running the same slight fever, and talk in their sleep in turn, like people holding a conversation."
        - "A peddler's tonic has cured everyone who took it, and they have begun to walk in step."
        - "Two people certified dead this year have been heard from, and the sexton wants the rest dug up."
    - id: water
      lacks: water
      unless: { site: [lakeside, oasis, marsh] }
      text:
        - "Its reservoir is low, and it has been decided not to drain the rest and look."
        - "Water is brought in by cart, since the sexton pointed out which way the ground slopes."
        - "It drinks rainwater, having capped its wells by a unanimous vote."
        - "The water from its pumps is left to stand overnight, until it has stopped moving."
        - "Good water is scarce, because the only spring rises just below the burial ground."
        - "Its water tastes of pennies, and visitors are advised to keep to beer."
      trouble:
        - "A dowser has found water under the square, and has left without his fee."
        - "Long gray hair has been coming out of the taps."
        - "The man sent down to clean the cistern says that he is quite all right, and will not come up."
    - id: metal
      lacks: metal
      unless: { site: mine }
      text:
        - "It has little metal, having melted down its church bells for a purpose that is not in the minutes."
        - when: { supplier: true }
          text: ["It buys its metal from {supplier}, mostly in the form of bolts and bars."]
        - "Iron rusts through here in a year, and the ironmonger cannot keep up with the demand for locks."
        - "It is always short of iron, because so much goes into cages for the graves."
        - "Nails are scarce, since every coffin takes sixty."
      trouble:
        - "The blacksmith has been paid in advance for a collar and chain, of a size that he took at first for a mistake."
        - "The cemetery railings have been sold for scrap, and the oldest residents are leaving."
        - "Every key in the {noun} has gone missing in one night, and the doors were all found unlocked."
    - id: timber
      lacks: timber
      unless: { biome: [forest, taiga, jungle] }
      text:
        - "Wood is dear, and the parish coffin is brought back from each funeral. It has lately been coming back by itself."
        - when: { supplier: true }
          text: ["Every plank comes from {supplier}, and the undertaker has first choice."]
        - unless: { type: city }
          text: "It has one tree, which nobody would dream of cutting, and is otherwise without wood."
        - "Timber is so scarce that the old gallows went into the school floor."
      trouble:
        - "A load of old ship's timber has gone into the new school, and the building creaks at the turn of the tide."
        - "A builder has been selling cheap boards, and some still have the brass handles on."
    - id: salt
      lacks: salt
      unless: { site: [harbour, estuary, shore, oasis] }
      text:
        - when: { supplier: true }
          text: ["It buys more salt from {supplier} than it could possibly eat."]
        - "It is always short of salt, most of which goes on the windowsills."
        - "Salt has a long way to come, and a dish of it must be found for every corpse."
      trouble:
        - "Someone has been going around at night with a brush, sweeping the salt off the doorsteps."
        - "The last shipment of salt was mostly chalk, and the houses that used it have had a caller."
    - id: services
      lacks: services
      when: { type: [town, village] }
      text:
        - when: { supplier: true }
          unless: { type: city }
          text:
            - "The nearest constable is in {supplier}, and the {noun} has never found a reason to send for him."
            - "Telegrams have to be taken to {supplier}, and the boy who takes them reads them to his grandmother first."
        - unless: { type: city }
          text: "It has had no clergyman for eleven years, but the church is in regular use."
        - unless: { type: city }
          text: "The mail comes once a week, and is delivered already opened."
        - unless: { type: city }
          text: "It has no constable, and settles things at a meeting to which people bring their own lanterns."
      trouble:
        - "The telegraph wire has been down for a month, and the operator is still taking messages."
        - "An inspector came to ask about a missing surveyor, and now a second has come to ask about the inspector."
    - id: cloth
      lacks: cloth
      text:
        - "Decent cloth is hard to get, and one wedding dress has served for forty brides and several funerals."
        - when: { supplier: true }
          text: ["Its cloth comes from {supplier}, and it has stopped ordering any color but black."]
        - "Cloth is dear, so the dead are buried without their clothes, and one is always seeing a familiar coat."
        - "It is short of linen, though it finds enough to keep every mirror covered."
      trouble:
        - "Sheets are being taken from the washing lines, and returned hemmed as shrouds, in various sizes."
        - "A bale of secondhand clothes has been shared out, and people have begun answering to the names on the labels."
