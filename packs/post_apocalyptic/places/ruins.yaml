# Ruins, strongholds, landmarks and buildings. A ruin is an old-world place that survivors held until an event emptied it.
places:
  sorts:
    - id: dead_city
      when: { type: ruin }
      unless: { site: [heights, mine] }
      words: [ruin, ruins, ruined, abandoned, downtown]
      name: ["Old {old_name}", "Downtown {stem}"]
      meanings: [ash, glass, memory]
      livelihood: salvage
      makes: metal
      lacks: water
      text:
        - "The towers here drop glass whenever the wind blows, and salvagers go about under car doors. Nothing above the twentieth floor has been touched."
        - "The streets of this town are a forest with parking meters in it. The houses were picked clean long ago, but few have thought to try the attics."
        - "Every door here has a sprayed cross, with a date and a number. The numbers get larger toward the school."
      trouble:
        - "A light has been showing on a top floor, in a building whose stairs fell years ago."
        - "A parking garage has come down, with a salvage crew alive somewhere under it."
        - "The traffic signals came on last week, for about a minute."
    - id: mall
      when: { type: ruin }
      unless: { site: [heights, wild, mine] }
      words: [mall, supermarket, warehouse]
      name: ["{stem} [Mall|Outlets]", "The {stem} Warehouse"]
      meanings: [gift, gold]
      livelihood: salvage
      makes: cloth
      lacks: water
      text:
        - "Survivors lived in this place a family to an aisle, and their curtains are still up. The loading docks were walled off early, and never opened."
        - "The shelves here go up forty feet, and everything is in plain brown boxes filed by a dead computer. A crew can open a thousand and find only phone cases."
      trouble:
        - "Someone has found a printed stock list, and is auctioning it a page at a time."
        - "The mannequins have been moved to the windows, and one of them has a real rifle."
    - id: hospital
      when: { type: ruin }
      words: [hospital]
      name: ["{stem} General", "{family} Memorial"]
      meanings: [white, sorrow]
      livelihood: salvage
      makes: medicine
      lacks: food
      text:
        - "The triage tents outside this hospital have rotted to their frames. The pharmacy was emptied long ago, but the steel instruments are as good as ever."
        - "The lower floors of this hospital have been stripped. The fourth is sealed with plastic and tape, and each crew that comes adds a layer."
      trouble:
        - "A salvager has broken open the machine in the cancer ward, and is selling the glowing powder as a charm."
        - "A freezer in the basement is still running off the roof panels, and its label has been scratched out."
    - id: shelter
      when: { type: ruin }
      unless: { site: marsh }
      words: [bunker, shelter, vault, silo]
      name: ["Shelter {number}", "The {stem} [Bunker|Silo]"]
      ending: hill
      meanings: [secret, shield, night]
      livelihood: salvage
      makes: tools
      lacks: fuel
      text:
        - "The blast door of this shelter stands open by the width of a person. The days are tallied along the main corridor, and go around twice."
        - "This shelter was built for two hundred officials, and has a squash court. The bunks that were added later fill it five high."
      trouble:
        - "The door, which has been open as long as anyone remembers, is shut."
        - "A recorded voice on the lowest level has started counting down, in days."
    - id: power_plant
      when: { type: ruin }
      unless: { site: [heights, wild] }
      words: [reactor, plant, factory, refinery]
      name: ["{stem} [Power Station|Refinery]", "The {stem} Stacks"]
      meanings: [fire, ash, iron]
      livelihood: salvage
      makes: metal
      lacks: medicine
      text:
        - "There is more copper in this plant than in the rest of the district. Crews send in their oldest members, for an hour each."
        - "The crew of this plant stayed to shut it down safely, and their families settled inside the fence. The checklist is painted on the wall, with one box unticked."
      trouble:
        - "Steam has been seen over the plant for the first time in living memory."
        - "A holding pond here is about to overtop, and it drains toward everyone."
    - id: airport
      when: { type: ruin, site: [farmland, pasture, wild, shore, oasis, woods, ford] }
      unless: { biome: mountains }
      words: [airport, airbase]
      name: ["{stem} [Airfield|International]"]
      meanings: [sky, wind]
      livelihood: salvage
      makes: metal
      lacks: water
      text:
        - "Thirty airliners are still lined up here for takeoff. The people who camped in the terminal never got into the baggage halls."
      trouble:
        - "Someone has been clearing the runway, a few yards each night."
    - id: drowned_town
      when: { type: ruin, site: [harbour, estuary, shore, lakeside, marsh] }
      words: [drowned, sunken, flooded]
      name: ["Drowned {stem}", "The {stem} Rooftops"]
      meanings: [wave, sea, sorrow]
      livelihood: salvage
      makes: luxuries
      lacks: fuel
      text:
        - "The water stands at the second floor here, and boats steer by the street signs. Anything sealed in glass is still good, and divers know where the liquor stores were."
        - "Rope bridges still join the roofs of this flooded town, from when people lived on them. The water below is clear enough to read license plates."
      trouble:
        - "A dry season has uncovered the door of the police armory, and three crews are watching it and each other."
        - "Divers' lines are being cut, by someone who lives in the bell tower."
    - id: tunnel
      when: { type: cave }
      unless: { site: shore }
      words: [tunnel, subway, metro]
      name: ["The {stem} Tunnel", "The {head} Bore"]
      ending: hill
      meanings: [shadow, night]
      livelihood: salvage
      makes: metal
      lacks: fuel
      text:
        - "This road tunnel is full of cars from end to end, all facing one way. It saves four days, for those who can stand to crawl over the roofs."
        - "A freight train is parked in this tunnel, where its driver thought that it would be safe. The first nineteen cars have been emptied, and then the air goes bad."
      trouble:
        - "Someone is charging a toll in the middle, in the dark, and takes one item of their own choosing."
        - "A draft has started blowing through, which means that the far end has been dug out."
    - id: old_mine
      when: { type: cave, site: [mine, heights] }
      words: [workings, mines]
      name: ["The {stem} Mine", "The {head} Repository"]
      ending: hill
      meanings: [iron, shadow]
      livelihood: salvage
      makes: salt
      lacks: timber
      text:
        - "The old government stored things in this salt mine, and the first mile is tax records. Nobody has had enough lamp oil to see the second."
        - "The entrance to this mine is ringed with concrete spikes and pictures of screaming faces. Most people take that to mean something valuable."
      trouble:
        - "A crew has brought out a dozen yellow drums, and is selling them as rain barrels."
        - "Boot prints lead out of the mine, all with the same new tread."
    - id: army_depot
      when: { type: stronghold }
      words: [fort, base, depot]
      name: ["Fort {family}", "Checkpoint {number}", "{stem} Depot"]
      ending: fort
      meanings: [shield, iron]
      livelihood: tribute
      makes: weapons
      lacks: food
      text:
        - "{Place} is held by the grandchildren of its last garrison, who inherit their ranks and name tapes. Its tank has not moved in forty years, but the turret turns."
        - "{Place} sits inside a minefield, of which the commander has the only map. Food is left at the edge by the farms that it protects."
      trouble:
        - "The radio has received orders, with the correct code, for the first time since the collapse."
        - "Heavy rain has moved the mines, and nobody can get in or out."
    - id: prison
      when: { type: stronghold }
      words: [prison, fortress]
      name: ["{stem} [Pen|Supermax]", "{stem} Lockup"]
      ending: fort
      meanings: [stone, strong]
      livelihood: tribute
      makes: services
      lacks: water
      text:
        - "{Place} was built to keep people in, and works as well the other way. In raiding season families pay to be locked in its cells."
        - "{Place} is a prison with its towers still manned. Traders store goods in the solitary wing, and nothing has ever gone missing."
      trouble:
        - "The families who sheltered here last season have not been let out."
        - "The one master key has been copied, and the locksmith has been found at the foot of a tower."
    - id: lighthouse
      when: { type: landmark, site: shore }
      words: [lighthouse, light, beacon]
      name: ["{stem} Light"]
      meanings: [light, fire]
      livelihood: gifts
      makes: services
      lacks: fuel
      text:
        - "The lamp of this tower is a fire of tires, and its lens was traded for a cow. The keepers also sell the right to loot whatever hits the rocks."
        - "One family has lit this light every night since the collapse, in case there are still ships. The log records two."
      trouble:
        - "The keepers have been letting the light go out on nights when a rich boat is due."
        - "Something far out has begun flashing back, and nobody alive knows the code."
    - id: radio_mast
      when: { type: landmark, site: [heights, wild, pasture] }
      words: [mast, radio, tower]
      name: ["The {stem} [Mast|Dish]", "Radio {family}"]
      ending: hill
      meanings: [sky, high, star]
      livelihood: gifts
      makes: services
      lacks: food
      text:
        - "A hermit broadcasts from this mast each dusk, with the weather, the state of the roads and one of eleven records. All sides leave food at the fence."
        - "This antenna can be seen for three days' walk. People tie messages to the fence, sorted by the name of who is being looked for."
      trouble:
        - "The evening signal from here has gone out as usual all week, in a different voice."
        - "Wire thieves have taken two of the six stays."
    - id: crater
      when: { type: landmark, site: [wild, pasture, lakeside] }
      words: [crater]
      name: ["{stem} Crater", "The {stem} Glass"]
      meanings: [fire, glass, sorrow]
      livelihood: pilgrims
      makes: luxuries
      lacks: water
      text:
        - "The ground here is green glass for half a mile, around a perfectly round pond. Old maps show nothing that was worth aiming at."
        - "People walk to the rim of this crater once in their lives, and read out a page of the phone book. They are up to the letter M."
      trouble:
        - "Beads made from the glass here have become a fashion, and the wearers have sores."
        - "A preacher has led forty people down to live at the bottom."
    - id: roadhouse
      when: { type: inn }
      words: [inn, bar, tavern, roadhouse, motel]
      name:
        [
          "{family}'s [Roadhouse|Bunks|Canteen]",
          "The {sign_kind} {sign}",
          "The [Vacancy|Drive-Thru|Happy Hour|Free Refill|Ice Machine]",
        ]
      livelihood: travelers
      makes: services
      lacks: luxuries
      text:
        - "Guests sleep in the luggage bays of three buses, which lock from inside. The stew has been on since before the cook was born."
        - "The old menu still hangs over the counter, and it is the custom to order from it. Whatever is asked for, it is goat."
        - "Guns go in the walk-in freezer, against a ticket. A road map covers one wall, and anyone who can correct it drinks free."
        - "This was a bank, and the best room is the vault. The house takes batteries, seeds and cartridges, at rates chalked up each morning."
        - "It has a jukebox, and a bicycle to run it, and whoever pedals chooses. Beds are by the shift."
        - "It is a car wash with bunks down one side, and the only hot shower for a week in any direction. The water goes on to the still."
        - "Every night the owner tells one old movie, with the voices. She had them from her mother, and some of the endings have drifted."
        - "The drinks are served in trophies from the high school. Drivers leave their wills behind the bar, and collect them on the way back."
      trouble:
        - "A guest has paid with a can of peaches that has no rust on it, and a date from last year."
        - "A driver has died in his bunk, and his truck is outside with a wired door and something alive in the back."
        - "A regular has recognized the new cook from a raid twenty years ago, and has so far only asked for seconds."
        - "Someone has altered the road map on the wall, and two convoys have gone that way."
        - "A young driver has been left as security for a bar bill, and the convoy is a month overdue."
        - "The still has blown up, and the owner owes forty gallons to people who are arriving on Friday."
        - "A bounty hunter and the man she is after are both stuck here by the weather, and only the owner knows both faces."
    - id: chapel
      when: { type: temple }
      words: [temple, church, chapel, shrine]
      name: ["The [House|Chapel] of the {holy}"]
      livelihood: offerings
      makes: medicine
      lacks: cloth
      text:
        - "The walls are covered with photographs from wallets found on the road. Each member adopts one, and keeps its birthday."
        - "It was a movie theater, and the congregation sits facing the screen in silence for an hour. The sick are nursed in the lobby."
        - "Its windows are made of bottle ends and taillights. Dead phones are laid on the altar, for the sake of who is in them."
      trouble:
        - "One of the old devices left as an offering has lit up."
        - "A raider has come in and asked to be forgiven, with a list, and people on it live in this street."
        - "The keeper has been giving out the offerings to exiles over the wall, which carries the same penalty as theft."
    - id: depot
      when: { type: hall, holder: [guild, government, none] }
      words: [hall, exchange, garage]
      name: ["The {head} [Garage|Scales|Exchange]"]
      livelihood: dues
      makes: services
      lacks: fuel
      text:
        - "Deals are made on the plate of a truck scale, and are binding once both parties step off. Debts are painted on the wall where anyone can read them."
        - "Members meet in the service bays of an old dealership. The last car in the showroom has never been driven, and oaths are sworn on its hood."
      trouble:
        - "The standard weights have been drilled and plugged, and nobody knows how many years ago."
        - "The record of debts has been painted over in the night."
    - id: den
      when: { type: hall, holder: criminal }
      name: ["{family}'s [Lockup|Wrecking Yard]", "The [Lost and Found|Impound|Returns Desk]"]
      livelihood: stolen_goods
      makes: luxuries
      lacks: medicine
      text:
        - "Whatever is taken on the road turns up for sale in these storage units, and the former owner gets first refusal. The end row has air holes."
        - "The way in is through the trunk of a car in a wall of cars. The town knows, and finds it cheaper than being raided."
      trouble:
        - "A captive held for ransom here has turned out to be worth nothing, and has made herself very popular."
        - "The last haul included a crate with a blinking light, and the blinking has got faster."
    - id: guardhouse
      when: { type: hall, holder: military }
      words: [barracks, armory, firehouse]
      name: ["The {head} [Firehouse|Armory]", "Station {number}"]
      livelihood: tribute
      makes: weapons
      lacks: medicine
      text:
        - "Cartridges are counted out to each patrol here, and counted back in, full or empty. Recruits train for a year before they fire one."
        - "The body armor hangs on numbered hooks, each vest with the names of its wearers inside. The holes are patched in red."
      trouble:
        - "A patrol has come back with all its ammunition and none of its prisoners."
        - "The quartermaster has been selling the powder and refilling the cartridges with sand."
    - id: library
      when: { type: hall, holder: scholarly }
      words: [library, school, archive]
      name: ["The {head} [Stacks|Copy Shop|Schoolhouse]"]
      livelihood: fees
      makes: services
      lacks: fuel
      text:
        - "Copyists here are racing the damp, manuals first. The price of reading a book is to bring one, or to copy ten pages."
        - "It has one working computer, which is switched on for an hour a month. Questions are submitted in advance and ranked."
      trouble:
        - "A copying error has been found in the table of doses, and thirty copies have gone out."
        - "Someone has razored out every map that shows one particular valley."
