# Why a city, a town or a village stands where it does, what it lives on, and what it lacks.
places:
  sorts:
    - id: port
      when: { type: [city, town, village], site: harbour }
      words: [port, harbour, harbor, haven, wharf, dock, bay, cove, seaside, coastal]
      name: ["{head} [Harbor|Bay|Cove|Sound]", "Port {family}", "{family} [Harbor|Bay]", "{head}port"]
      meanings: [sea, wave, wind, pearl]
      text:
        - "{Place} wraps around a deep harbor, with the working boats on one side and the condos on the other."
        - unless: { type: city }
          text: "The highway ends at the ferry ramp in {place}, and traffic comes through the {noun} in one lump every two hours."
        - "The navy built {place} for its anchorage and then left, and the streets are still named after admirals."
        - "{Place} climbs a hill above its harbor, and the rent goes up about a hundred a month for each block."
        - "A freight line runs between {place} and its own waterfront, so anyone going to the harbor allows twenty minutes for the train."
        - "{Place} sits behind a breakwater that was built for a fifty-year storm, and has now had four."
        - "{Place} has the only all-weather harbor on this coast, and a foghorn that newcomers petition against."
        - "Half of {place} stands on fill dumped into the bay, and a marble will roll across any floor downtown."
        - "{Place} grew outward from one pier, and every street still runs downhill to it."
        - "A drawbridge cuts {place} in two at the harbor mouth, and is the accepted excuse for being late."
        - "{Place} faces a sheltered bay, and its old sail lofts are now a brewery, a gym and a law office."
      trouble:
        - "A freighter has been at anchor for five months, its owner bankrupt and its crew unpaid. Someone is ferrying things off it at night."
        - "Divers checking the pier have found a car that was reported stolen nineteen years ago, with the driver in it."
        - "The waterfront has been rezoned at a meeting held at seven in the morning, and three council members have new boats."
        - "The harbor cameras go down for maintenance every second Tuesday, and the maintenance company does not exist."
        - "The last boatyard has had an offer it refused, two inspections and a small fire."
    - id: river_port
      when: { type: [city, town, village], site: estuary }
      words: [mouth, estuary, delta]
      name: ["{family} [Landing|Inlet]", "{head} [Inlet|Landing|Point]"]
      meanings: [river, sea, reed]
      text:
        - "{Place} stands where the river barges meet the ships, under a highway bridge that has no exit for it."
        - "{Place} is built on the flats at the river's mouth, and its low streets flood on sunny days when the moon is full."
        - "A dredge works all year to keep {place} a port, and the spoil has become its golf course."
        - "{Place} lies behind a levee at the river's mouth, and ships go by above the rooftops."
        - "Everything that the towns upstream put in the river comes out at {place}, which employs a full-time lawyer about it."
        - "{Place} is spread over three islands in the delta, each with its own fire company and opinion of the others."
      trouble:
        - "The levee passed its inspection, and the inspector has since moved his family to high ground."
        - "A river pilot ran a tanker aground, and his blood sample has gone missing from the lab."
        - "Sealed drums are washing out of the bank below the old plant, with the labels ground off."
    - id: beach_town
      when: { type: [city, town, village], site: shore }
      words: [beach, cliff]
      name: ["{head} [Beach|Shores|Point]", "{family} Beach"]
      meanings: [wind, wave, sand]
      text:
        - unless: { type: city }
          text: "{Place} is four blocks wide and five miles long, and trucks its beach back in every spring."
        - "{Place} sits on a bluff over the sea, and what was Second Street now has the view."
        - unless: { type: city }
          text: "The coast road slows to twenty-five through {place}, and the tickets pay for the lifeguards."
      trouble:
        - "The last insurer has pulled out, and the beachfront houses have started catching fire."
        - "Taped bales washed up on Sunday. The police collected eleven, and a man is going door to door about the other nine."
    - id: lake_town
      when: { type: [city, town, village], site: lakeside }
      words: [lake, lakeside, reservoir]
      name: ["{head} Lake", "Lake {family}", "{head} Shores"]
      meanings: [swan, reed, mist]
      text:
        - "{Place} has six miles of lakefront, of which the public can reach one boat ramp."
        - "{Place} was moved uphill when the dam was built, and in a dry year people walk out to see their grandparents' front steps."
        - "The lake side of {place} is summer houses, and the highway side is the people who look after them."
        - "{Place} sits at the outlet of the lake and runs the gates, so it is blamed both for floods and for stranded docks."
        - "A railroad built {place} as somewhere to sell tickets to, and the lakefront bandshell has outlived the line."
      trouble:
        - "The lake is at its lowest in sixty years, and a barrel has turned up with a wristwatch and its owner inside."
        - "The lake has turned green and killed two dogs, and the test results are being held until after the holiday weekend."
        - "A speedboat hit a swimmer at night, and the judge's son has had his boat repainted."
    - id: crossing
      when: { type: [city, town, village], site: ford }
      words: [ford, bridge, ferry, crossing, river, riverside]
      name: ["{head} [Falls|Rapids|Bend|Ford]", "{family} [Falls|Ferry|Mills|Bridge]", "{head}ford"]
      meanings: [river, bridge, willow]
      text:
        - "{Place} has the only bridge for forty miles, and people there say which bank they are from before they say their job."
        - "{Place} was built for the water power, and its brick mills now hold storage units and a climbing gym."
        - "The river bends around {place} on three sides, and past floods are marked on the door of the hardware store."
        - "{Place} turned its back on the river for a century, and has just spent a grant on a footpath beside it."
        - "Two highways and a railroad squeeze through {place} to cross the river, and none of them slows down."
        - unless: { type: village }
          text: "{Place} was two towns until the bridge was built, and still has two high schools and two Main Streets."
        - "{Place} grew up at the river crossing, and has been creeping toward the bypass ever since that opened."
        - "A concrete floodwall runs through {place}, painted with scenes of the river that it hides."
        - unless: { type: city }
          text: "{Place} stands at the last lock on the river, where retired men gather to criticize the barge crews."
        - "The east bank of {place} is high and the west bank floods, and that is most of its politics."
      trouble:
        - "The bridge has been closed to trucks and school buses, and the repair money was spent two years ago."
        - "A car was found on the bridge with its door open. The driver was due to testify on Monday, and her passport is gone."
        - "Fish are dying below one outfall, and the pipe is on nobody's plans."
        - "The new flood map puts six hundred homes in the red zone, and bends neatly around one developer's land."
        - "The dam upstream has been sold for a dollar to a company with a mailbox for an address."
    - id: mining_town
      when: { type: [city, town, village], site: mine }
      words: [pit]
      name: ["{head} [Hill|Ridge|Gulch]", "{family} [Gulch|Camp|Gap]"]
      meanings: [iron, silver, stone]
      text:
        - "{Place} stands on the rim of an open pit, which has already eaten its first downtown."
        - unless: { type: city }
          text: "{Place} is one street wide and three miles long, because the valley is."
        - "A mining company built {place} from a single set of house plans, so everyone can find the bathroom in anyone's home."
        - "The flat-topped hill behind {place} is tailings, and children sled on it."
      trouble:
        - "The tailings dam is seeping, and the engineer who said so has been transferred."
        - "A sinkhole has taken the school parking lot, and the company says that its maps of the old tunnels were lost in a move."
    - id: desert_town
      when: { type: [city, town, village], site: oasis }
      words: [oasis, well, spring]
      name: ["{head} [Springs|Wells]", "{family} [Springs|Wells]"]
      meanings: [sand, sun, hope]
      text:
        - unless: { type: city }
          text: "{Place} has the last gas for ninety miles, and says so on eleven billboards."
        - "{Place} is a square of green in the desert, and ends exactly where the sprinklers do."
        - "A developer laid out {place} around a spring, with streets for ten times the people who came."
      trouble:
        - "A farm company has drilled deeper than anyone else can afford to, and the household wells are sucking air."
        - "Someone has been slashing the water jugs that volunteers leave along the desert trail."
    - id: farm_town
      when: { type: [city, town, village], site: farmland }
      words: [market, field, crossroads, suburb]
      name: ["{family}[ville|burg|ton]", "{head}[dale|view]", "{family} [Center|Corners|Junction]"]
      meanings: [grain, apple, earth]
      text:
        - "{Place} is a grid of streets in a grid of fields, and its water tower can be read from the next county."
        - "The railroad put a stop every ten miles across this farmland, and {place} is the one that got the courthouse."
        - "{Place} is spreading over good farmland, in subdivisions named for what was bulldozed."
        - "Two highways cross at {place}, with a gas station on each corner and the old downtown a mile away."
        - unless: { type: city }
          text: "{Place} is built around a square with a cannon in it, and the farms begin where the sidewalk stops."
        - "Grain elevators stand over {place} like a skyline, and in the fall the trucks line up past the cemetery."
      trouble:
        - "Someone is buying up farms through a dozen shell companies, and the parcels make the shape of a runway."
        - unless: { type: city }
          text: "The bookkeeper for the {noun} has taken her first vacation in twenty years, and her stand-in has found a second bank account."
        - unless: { type: city }
          text: "The high school is to be merged with its oldest rival, and the school board is getting threats."
    - id: forest_town
      when: { type: [city, town, village], site: woods }
      words: [glade, clearing]
      name: ["{head} [Grove|Hollow|Creek|Park]", "{head}wood", "{family} [Grove|Mills]"]
      meanings: [oak, pine, forest]
      text:
        - unless: { type: city }
          text: "{Place} is surrounded by public forest, and has one road in, which is also the evacuation plan."
        - unless: { type: city }
          text: "{Place} began as a logging camp, and its houses are scattered so far back in the trees that it looks like a row of mailboxes."
        - unless: { type: city }
          text: "Phone service gives out ten miles short of {place}, and some of its people moved there for that."
        - "{Place} lies where two forest highways meet, and loses power whenever the wind blows."
        - "The woods come right up to the back lots of {place}, and its trash cans have locks."
      trouble:
        - "There have been five brush fires this summer, and the same volunteer was first on the scene at all of them."
        - "A hiker's car has been at the trailhead for three weeks, and someone keeps renewing the parking pass."
        - "A group has bought the old scout camp, put up a gate and registered two hundred new voters."
    - id: range_town
      when: { type: [city, town, village], site: [pasture, wild] }
      words: [pasture, ranch]
      name: ["{head} [Flat|Butte|Gap]", "{family} [Junction|Station|Siding]"]
      meanings: [wind, sky, hawk]
      text:
        - "{Place} was put where a surveyor's wagon broke down, and is still the only place to get a tire fixed."
        - "{Place} is the seat of a district the size of a small country, and has its only traffic light."
        - unless: { type: city }
          text: "{Place} is the only stop in a hundred miles of open range, and its school bus route takes two hours."
        - "{Place} was a watering stop for steam trains, and has a main street wide enough to turn a truck in."
        - "The wind never stops at {place}, and the highway has gates so that it can be shut in bad weather."
        - "{Place} stands by itself in open country, and at night its lights can be seen for half an hour before one gets there."
      trouble:
        - "A small plane has been landing on the county road at night, and the deputy who reported it has been put on days."
        - unless: { type: city }
          text: "A pipeline crew of eight hundred is camped outside the {noun}, which has four police officers."
    - id: bayou_town
      when: { type: [city, town, village], site: marsh }
      words: [causeway, bayou]
      name: ["{head} [Slough|Island|Levee]", "{family} [Island|Levee]"]
      meanings: [reed, mist, rain]
      text:
        - unless: { type: city }
          text: "{Place} is strung along a causeway, with a car in front of each house and a boat behind."
        - "{Place} was sold by mail as dry land, and its pumps have been running ever since."
        - "The houses of {place} stand on stilts, and one can tell from the height which storm each was rebuilt after."
      trouble:
        - unless: { type: city }
          text: "The government has offered to buy out the whole {noun}, but only if everyone signs, and three will not."
        - "Two of the four pumps turn out to be empty housings, and the storm season opens next week."
    - id: hill_town
      when: { type: [city, town, village], site: heights }
      words: [hilltop]
      name: ["{head} [Ridge|Summit|Heights]", "Mount {family}"]
      meanings: [mountain, high, cloud]
      text:
        - "{Place} is where trucks stop to chain up for the pass, and it smells of hot brakes."
        - "{Place} is stacked up a mountainside on switchbacks, so that one family's driveway is level with the next one's chimney."
      trouble:
        - "A slide has closed the road both ways, and a prison transport is among the stranded."
  trades:
    - id: fishing
      when: { site: [harbour, estuary, shore] }
      words: [fishing, fisherman, fisher, crab, lobster]
      makes: food
      weight: 2
      text:
        - "It lives on crab, and a permit costs more than a house and is fought over harder in a divorce."
        - "Its fleet makes the year's money in a season of six weeks, and the bars make theirs in the seventh."
        - "The fish plant runs on workers flown in each summer, who sleep eight to a room in the old motel."
        - "Its boats still fish, though the quota now belongs to dentists in another city."
        - "It farms fish in pens offshore, and the families who used to catch them drive the feed barges."
      trouble:
        - "A boat sank in calm water a week after its insurance was doubled, and a deckhand was asleep below."
        - "A fisheries observer has gone overboard, and her notebook is not among her things."
        - "Someone is cutting trap lines, and the skippers have started taking rifles out with them."
        - "One boat has landed nothing all season, and has new engines."
    - id: shipping
      when: { site: [harbour, estuary], type: [city, town] }
      words: [container, shipping, trading]
      makes: services
      weight: 2
      text:
        - "Its container terminal opens one box in fifty, and a crane operator's job is handed down like a farm."
        - "It unloads new cars, which stand in white wrappers on more land than the {noun} itself covers."
        - "Cruise ships call three days a week, and on the other four the jewelry stores do not bother to open."
      trouble:
        - "A container has been sitting unclaimed for nine days, and two different customs officers have told the yard to leave it alone."
        - "The terminal is to be automated, and the first driverless crane has been found in the harbor."
    - id: shipbuilding
      when: { site: [harbour, estuary], type: [city, town] }
      words: [shipbuilding, shipyard]
      makes: weapons
      text:
        - "The shipyard builds one patrol boat a year, and the whole {noun} follows the defense budget like a sport."
        - "It refits submarines, and nobody at a barbecue can say what they did that week."
      trouble:
        - "An inspector has been signing off on welds from home, and the hull goes to sea on Friday."
        - "A yard draftsman has a new girlfriend who is very interested in his work."
    - id: refining
      when: { site: [harbour, estuary, shore, marsh] }
      words: [refinery, refining]
      makes: fuel
      text:
        - "The refinery pays for the schools and the stadium, and the schools hold a drill for when it leaks."
        - "It services the offshore rigs, and half its men are two weeks on and two weeks underfoot."
      trouble:
        - "The air monitors at the refinery fence were switched off for six hours on the night that forty people went to the emergency room."
        - "A school nurse has been marking cancer cases on a street map, and has been told to take it down."
    - id: tourism
      when: { site: [harbour, shore, lakeside, heights, oasis] }
      words: [tourism, tourist, resort, vacation]
      makes: luxuries
      weight: 2
      text:
        - "It lives on summer visitors, and every third house has a key box by the door and nobody in it."
        - "Tourists outnumber residents ten to one in season, and the waiters commute an hour to serve them."
        - "A television series was filmed here, and the {noun} has kept up the false storefronts ever since."
        - "It does four hundred weddings a year, and has more florists than plumbers."
      trouble:
        - "A seasonal worker has disappeared, and the chamber of commerce keeps taking down the posters."
        - "A cleaner has found a camera in a vacation rental, and the same owner has thirty more."
        - "Two hundred guests have arrived with bookings at a hotel that has never been built."
    - id: gambling
      when: { site: [ford, lakeside, oasis, shore, estuary] }
      unless: { biome: tundra }
      words: [casino, gambling]
      makes: luxuries
      text:
        - "Its casino has to float to be legal, and does so in a concrete basin eighteen inches deep."
        - "It lives on the casino, and the buses come in at ten each morning from the retirement homes."
      trouble:
        - "A retired bus driver has lost two million at the casino this year, and it was not his."
        - "The same dealer has paid out three jackpots, and has not come in to work since the third."
    - id: manufacturing
      when: { site: [ford, estuary, lakeside, farmland] }
      unless: { biome: tundra }
      words: [factory, manufacturing, industrial]
      makes: tools
      weight: 2
      text:
        - "It makes transmissions for one model of pickup, and it is unwise to park anything else at the plant."
        - unless: { type: village }
          text: "Its factory once employed four thousand, and now turns out more with three hundred."
        - unless: { type: village }
          text: "It makes most of the country's zippers, and has a sign at the limits to say so."
        - "Its machine shops make aircraft fasteners, and the best lathe hands are all past sixty."
      trouble:
        - "Men with tape measures have been in the plant on Sundays, and crates have been ordered."
        - "The plant has gone nine hundred days without a reported injury, and a vet has been stitching people up for cash."
        - "The pension fund was sold along with the plant, and the first checks have bounced."
    - id: steelmaking
      when: { site: [ford, estuary, mine], type: [city, town] }
      words: [steel, foundry, smelter]
      makes: metal
      text:
        - "One furnace of its steelworks is still lit, and the sky turns orange when they pour."
        - "It shreds and melts old cars, and the scrapyards pay cash and keep short records."
      trouble:
        - "A load of scrap has set off the radiation alarm, and the driver has run away on foot."
        - "The strike is in its fifth month, and someone on the committee is reporting to the company."
    - id: warehousing
      when: { site: [ford, farmland, pasture, oasis, marsh] }
      unless: { biome: tundra }
      words: [warehouse, logistics, trucking]
      makes: services
      text:
        - "It is within a day's drive of everywhere, and so is ringed with warehouses. People here know how many miles they walk in a shift."
        - "It lives on trucks, and its largest truck stop has a dentist and a chapel."
        - "It handles the returns for an online store, and its yard sales are famous."
      trouble:
        - "Whole trailers are being driven off by people with perfect paperwork."
        - "A picker died on the warehouse floor, and the scanner log shows him working for two hours afterward."
    - id: university
      when: { type: [city, town] }
      unless: { site: mine }
      words: [university, college, campus]
      makes: services
      text:
        - "The university owns a third of it and pays no tax, and in summer one can park anywhere."
        - "It lives on a college, whose football coach is the best-paid person for two hundred miles."
      trouble:
        - "A student has died at an initiation, and all thirty witnesses have the same lawyer."
        - "A graduate student has failed to reproduce the result on which the new science building was funded."
    - id: health_care
      when: { type: [city, town] }
      words: [hospital, medical, pharmaceutical]
      makes: medicine
      text:
        - "The regional hospital is its biggest employer, and half the people in any checkout line are in scrubs."
        - "It makes generic pills by the billion, in a plant with no name on it."
      trouble:
        - "A pharmacist has noticed that one clinic is prescribing enough painkillers for everyone in the {noun}, daily."
        - "The hospital's computers are being held for ransom, and it is running on index cards."
    - id: finance
      when: { type: [city, town] }
      unless: { site: [mine, marsh, pasture, wild] }
      words: [finance, banking, insurance, software]
      makes: services
      text:
        - "It processes insurance claims, and its people are known for saying no pleasantly."
        - "Thanks to a quirk of the tax law, nine thousand companies have their head office above one of its dry cleaners."
        - "It lives on call centers, having been found to have the country's most trusted accent."
      trouble:
        - "A junior clerk has been sent the wrong spreadsheet, and has been followed home twice since."
        - "Everyone in the {noun} has savings with one well-liked adviser, and he has stopped returning calls."
    - id: prison_work
      when: { site: [farmland, pasture, woods, oasis, mine, marsh] }
      words: [corrections]
      makes: services
      text:
        - unless: { type: city }
          text: "It bid for a prison when the plant closed, and now most families have someone inside, on one side of the bars or the other."
        - "It lives on a private detention center, which it has promised to keep ninety percent full."
      trouble:
        - "A guard who was carrying phones in for the inmates has tried to stop, and has been sent a picture of her son's school."
        - "The local judge gives twice the usual sentences, and his wife is a consultant to the prison."
    - id: farming
      when: { biome: [grassland, steppe, forest], site: [farmland, ford, lakeside, estuary] }
      words: [farming, farmer, farm, grain, corn, wheat]
      makes: food
      weight: 2
      text:
        - "It lives on corn and soybeans, and six families now farm what two hundred used to."
        - "Its dairies milk around the clock, with crews whom nobody asks for papers."
        - "It grows potatoes for one fast-food chain, to a length set by contract."
        - "The chicken plant hires anyone, and the elementary school teaches in eleven languages."
      trouble:
        - "The co-op's grain bins have been audited, and hold a thin layer of grain on a false floor."
        - "A farmer has been found dead in his own silo, two days before he was to sign over the land."
        - "A labor contractor is holding forty workers' passports, and one of the workers has got to a phone."
    - id: wine
      when: { biome: [grassland, steppe, hills], site: [farmland, ford, lakeside] }
      words: [wine, vineyard, orchard]
      makes: luxuries
      text:
        - unless: { type: city }
          text: "It pulled out its prune orchards for grapes, and the feed store is now a tasting room."
        - "It makes wine, mostly at a loss, for people who made their money elsewhere."
      trouble:
        - "The best-known winery has sold three times what its vines could yield, and tankers come at night."
        - "Someone opened the valves on a whole vintage, using the family's own door code."
    - id: ranching
      when: { site: [pasture, wild, farmland, heights] }
      unless: { biome: [jungle, tundra] }
      words: [ranching, cattle, sheep]
      makes: food
      text:
        - "It lives on cattle, and when the wind is from the feedlot people say that it smells like money."
        - "Its ranches are being bought by people who visit twice a year, and the old owners stay on as managers."
      trouble:
        - "Three banks have lent against the same herd, and all three are coming to count it on Thursday."
        - "A rancher has stopped paying his grazing fees, and armed strangers are arriving to support him, uninvited."
    - id: wind_power
      when: { biome: [steppe, grassland, tundra, hills, desert] }
      words: [wind farm, solar, turbine]
      makes: fuel
      text:
        - "It leases its land for wind turbines, and those who got one do not speak to those who only got the view."
        - unless: { type: city }
          text: "It sells power from a solar farm bigger than itself, which employs nine people and some sheep."
      trouble:
        - "Someone who knew just where to aim has shot out the substation."
        - "The leases turn out to have a clause on page sixty that hands over the water rights too."
    - id: drilling
      when: { biome: [steppe, desert, tundra, taiga] }
      words: [oil, gas, drilling]
      makes: fuel
      text:
        - "It is in its third oil boom, and a parking space with an outlet rents for the price of an apartment."
        - "It lives on natural gas, and the flares are bright enough to read by."
      trouble:
        - "The tap water on one road can be lit with a match, and every family there has signed something."
        - "Three women have gone missing near the workers' camp, and each police force says that it is the other's ground."
    - id: logging
      when: { biome: [forest, taiga, jungle] }
      words: [logging, lumber, timber, sawmill, paper]
      makes: timber
      weight: 2
      text:
        - "It lives on a paper mill, which now makes shipping boxes and is busier than ever. Residents cannot smell it."
        - "Log trucks come through from four in the morning, and a strip of trees is left along the highway for appearances."
        - unless: { type: city }
          text: "Its sawmill is down to one shift, and people still set their clocks by the whistle for the other two."
        - "It makes flat-pack furniture from its own forests, and every home has the same bookcase with a small flaw."
      trouble:
        - "A protester has been up a tree for ninety days, and last night somebody cut her supply line."
        - "Protected trees are being felled at night, and reach the mill with valid tags."
        - "The mill has burned down, a week after the owner moved his father's portrait out of the office."
    - id: outfitting
      when: { biome: [taiga, tundra, forest, hills] }
      unless: { site: [harbour, estuary, mine] }
      words: [hunting, ski, outfitter]
      makes: services
      text:
        - unless: { type: city }
          text: "It outfits hunters and anglers, and the taxidermist is on the council."
        - "It lives on people who come to hike and paddle, and its volunteers spend their weekends finding them."
      trouble:
        - "A company director has been shot on a hunting trip with his three partners, who all call it an accident."
        - "A guide has come back without his client, and with the client's watch."
    - id: data_centers
      when: { biome: [taiga, tundra, steppe, desert] }
      words: [data center, server]
      makes: services
      text:
        - "Cheap power brought it a data center, which uses more than the rest of the county and will not say whose it is."
        - "It lives on a listening station that is officially a weather office, with six hundred staff."
      trouble:
        - "A backhoe has cut the same fiber line three times, and someone has made a fortune in the minutes that it was down."
        - "A technician has walked out of the secure site with a drive in his lunch box, and the only road is being watched."
    - id: mining
      when: { site: mine }
      words: [mining, miner, mine, copper, lithium, ore]
      makes: metal
      weight: 3
      text:
        - "Its mine is worked by driverless trucks, steered from an office in another time zone."
        - "It digs copper, and the price is posted daily in the window of the diner."
        - "Its mine was shut for thirty years, until the waste turned out to be full of lithium."
        - "The mine blasts at two every afternoon, and nobody hangs a picture on just one nail."
      trouble:
        - "The mine has been sold to a company with no assets, just ahead of the bill for cleaning it up."
        - "The dust samples sent to the regulator are taken in the manager's office, and miners of thirty-five are on oxygen."
        - "Truckloads of ore are leaving the mine unweighed, and everybody is being searched but the security staff."
    - id: quarrying
      when: { biome: hills }
      words: [quarry, quarrying, gravel, cement]
      makes: stone
      text:
        - "It is turning its hill into cement, and every parked car is gray by noon."
        - "It quarries granite for kitchen counters, and its teenagers swim in the holes."
      trouble:
        - "The flooded quarry is to be drained, and several prominent people have come out against it."
    - id: fruit_growing
      when: { biome: [jungle, marsh] }
      words: [plantation, banana, sugar]
      makes: food
      weight: 2
      text:
        - "It packs bananas for a company that also owns the clinic, the radio station and the road."
        - "It grows sugar, and when the fields are burned the ash falls on the poor side of the {noun}, by permit."
        - "It grows cut flowers, which are on a plane by noon and in a supermarket by morning."
      trouble:
        - "The crop duster sprayed a field with the pickers still in it, and the clinic has recorded it as flu."
        - "Someone has been adding forty kilos to each outgoing shipment, and a packer has opened the wrong box."
    - id: retirement
      when: { biome: [desert, jungle, steppe] }
      unless: { site: mine }
      words: [retirement, golf]
      makes: services
      text:
        - "People come here to retire in the sun, and the golf course has its own ambulance."
        - "It lives on pensions earned somewhere colder, and votes down every school budget."
      trouble:
        - "One court-appointed guardian now controls the affairs of ninety residents, and is selling their houses."
        - "Four widows have discovered that they are engaged to the same man."
  wants:
    - id: groceries
      lacks: food
      weight: 2
      text:
        - "Fresh food is hard to find, and a converted bus sells vegetables on a different corner each day."
        - "Its farmers' market is for visitors, and its residents buy dinner at the drugstore."
        - when: { supplier: true }
          unless: { type: city }
          text:
            - "Its food is trucked in from {supplier}, and the shelves empty at the first word of a storm."
            - "For anything fresh, people drive to {supplier} with a cooler."
        - when: { type: [town, village] }
          text:
            - "The last supermarket has closed, and dinner comes from the gas station."
            - "It has three discount stores and nowhere to buy a tomato."
        - "Groceries cost a third more than they should, and the food bank's line has people in work uniforms."
        - unless: { biome: [jungle, desert] }
          text: "The schools stay open all summer, because lunch is the one meal that many of its children can count on."
        - unless: { type: village }
          text: "One chain owns every grocery store in it, and prices accordingly."
      trouble:
        - "The school cafeteria's meat has been traced to a plant that was shut down last year."
        - "The food bank has been billing for twice the meals that it serves, and its director has bought a lake house."
        - "Baby formula is being stolen by the pallet, and sold from a van at a price that parents are glad to pay."
    - id: doctors
      lacks: medicine
      weight: 2
      text:
        - when: { supplier: true }
          unless: { type: city }
          text:
            - "The nearest maternity ward is in {supplier}, and several local children were born on the way."
            - "Prescriptions have to be filled in {supplier}, and a retired teacher makes the run for everyone on Fridays."
        - when: { type: [town, village] }
          text:
            - "Its one doctor is seventy-eight, and has been trying to retire for a decade."
            - "The clinic is now a screen in the library, and anything serious means a helicopter and a second mortgage."
        - "It is so short of doctors that new patients are told to try again next year."
        - "Ambulances are few, and people drive themselves to the emergency room with the hazard lights on."
        - "Dental care is a charity weekend at the fairground, for which people line up overnight."
      trouble:
        - "There have been nine overdoses in a week, all from pills with the same stamp."
        - "The best-liked doctor in the {noun} turns out to have no license, and his patients want it kept quiet."
        - "The ambulance service has given thirty days' notice."
    - id: water
      lacks: water
      text:
        - when: { biome: [desert, steppe] }
          text:
            - "Water is rationed by house number, and neighbors report each other's green lawns."
            - "It sold its water rights in a bad year, and now buys the same water back."
        - "It has been told to boil its water for six years, and restaurants advertise that their ice is bought."
        - "Its pipes are lead, and the fire station hands out bottled water on Saturdays."
        - "A third of its water leaks out of the mains, and the upper streets get a trickle after six."
      trouble:
        - "The water plant's test results have been the same to three decimal places for two years."
        - "A bottling company has been given the only good well for ninety-nine years, and nobody can find the minutes of the vote."
    - id: public_services
      lacks: services
      weight: 2
      text:
        - "The library opens three days a week, and is also the job center, the cooling shelter and the day care."
        - "Emergency calls are answered by a recording at busy times, and people keep a neighbor's number on the fridge."
        - when: { supplier: true, type: [town, village] }
          text:
            - "After midnight its emergency calls go to {supplier}, where the dispatcher does not know the roads."
            - "Its bank, its high school and its newspaper have all moved to {supplier}."
        - when: { type: [town, village] }
          text:
            - "It has no broadband, and children do their homework in cars outside the library."
            - "It disbanded its police to save money, and a deputy drives through on weekdays."
        - unless: { type: village }
          text: "The buses stop at six, which is when the second shift needs them."
        - "Its newspaper has folded, and nobody from outside the council has been to a council meeting since."
        - "Child care is so scarce that people join the waiting list before they tell their parents."
        - "The public works budget is gone by March, and residents fill their own potholes."
      trouble:
        - "A house burned down while two fire departments argued over whose it was."
        - "A neighborhood patrol has started making arrests, and has somewhere that it keeps people."
        - unless: { type: village }
          text: "Four hundred untested evidence kits have been found in a rented storage unit."
    - id: power
      lacks: fuel
      text:
        - "Its electric rates are the highest in the region, and people know to the dollar what it costs to run the dryer."
        - when: { supplier: true }
          text: ["Its power comes down one line from {supplier}, and everyone who can afford a generator has one."]
        - when: { biome: [taiga, tundra] }
          text:
            [
              "Heating oil costs more than rent, and old people spend the winter in the library.",
              "Its fuel comes in once a year, and whatever the price was that day is the price until next summer.",
            ]
        - "The grid fails whenever it is most needed, and the electric bill has a surcharge for a plant that was never built."
        - "Gas costs more here than anywhere around, and the stations all belong to two brothers-in-law."
      trouble:
        - "The blackout is in its sixth day, and one street, where the utility's manager lives, has lights."
        - "The utility cut off a house where a man was on a breathing machine, and the work order has been altered."
        - "Someone has tapped the fuel pipeline, and half the {noun} has been filling up from it."
    - id: building_materials
      lacks: timber
      unless: { biome: [forest, taiga, jungle] }
      text:
        - "It costs so much to get lumber here that people buy old barns for the boards."
        - "Nothing has been built here in years for the price of materials, and a vacant apartment is rented before the funeral."
        - when: { supplier: true }
          text: ["Lumber has to be hauled from {supplier}, so little gets built, and teachers live in campers."]
        - "Building materials cost so much that roofs damaged two storms ago are still under blue tarps."
        - "Lumber is too expensive to build with, and most new homes arrive on the back of a truck."
      trouble:
        - "The new school was framed with condemned lumber, and the gym roof has started to tick."
        - "A contractor has taken deposits for sixty roofs, and his phone has been disconnected."
    - id: night_life
      lacks: luxuries
      when: { type: [town, village] }
      text:
        - when: { supplier: true }
          text: ["Anyone with something to celebrate drives to {supplier}, and the police wait on the road back."]
        - "There is nothing to spend money on after eight, and teenagers drive up and down the same six blocks."
        - "The movie theater is now a church, and the best restaurant is in the bowling alley."
        - "It voted itself dry a century ago, and there is a very large liquor store just past the limits."
      trouble:
        - "Teenagers have been racing on the bypass at night, and the one who was killed was not the one driving."
        - unless: { type: city }
          text: "A party house outside the limits has been filming its guests, who include most of the council."
    - id: equipment
      lacks: tools
      text:
        - "It shares a street sweeper and a ladder truck with two other places, by the week."
        - "Its schools and clinics run on donated computers, and one retired engineer keeps them all alive."
        - when: { supplier: true }
          text: ["Spare parts have to come from {supplier}, and every yard has a dead truck kept for the purpose."]
        - "It cannot afford new equipment, and its fire engine is older than its fire chief."
        - "Its public machinery is so worn out that the road crew buys parts from a museum."
      trouble:
        - "Backhoes and generators are vanishing from job sites, and turning up for rent at the only rental yard."
        - "The {noun} has paid for a new fire engine, and the dealer has never heard of the order."
