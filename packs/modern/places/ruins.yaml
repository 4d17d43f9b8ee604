# Ruins, strongholds, landmarks and buildings. An event says why a ruin was emptied, so no line here does.
places:
  sorts:
    - id: dead_mall
      when: { type: ruin }
      unless: { site: [heights, wild, mine] }
      words: [mall, shopping center]
      name: ["{stem} [Mall|Galleria|Plaza]"]
      meanings: [gold, sun, gift]
      livelihood: salvage
      makes: metal
      lacks: services
      text:
        - "Ferns grow in the fountain of this mall, under a broken skylight. The service corridors behind the stores run for two miles."
        - "The escalators of this shopping center have been stripped for copper. Driving schools use the parking lot by day, and other people by night."
      trouble:
        - "Someone has furnished an apartment behind a false wall in the department store, and the newspapers in it are this week's."
        - "A video made by trespassers shows, for two seconds, a girl who has been missing since March."
    - id: factory
      when: { type: ruin }
      unless: { site: [heights, wild] }
      words: [plant, works, mill, ruin, ruins, ruined]
      name: ["The {family} [Tire Plant|Glassworks|Cannery|Chemical Works]", "{stem} Assembly Plant"]
      meanings: [iron, fire, ash]
      livelihood: salvage
      makes: metal
      lacks: water
      text:
        - "This plant covers forty acres, and the time cards are still in the rack. One guard watches all of it from a parked car."
        - "Trees grow on the roof of this factory. Scrappers have taken everything that two men can lift, and are working on the rest."
      trouble:
        - "The plant has no tenants, and last month it used as much electricity as a hospital."
        - "A scrapper has cut into a tank that was listed as empty, and is in intensive care."
    - id: ghost_town
      when: { type: ruin }
      words: [abandoned, deserted, ghost town]
      name: ["Old {stem}", "{stem} [Estates|Townsite]"]
      meanings: [memory, old, ash]
      livelihood: salvage
      makes: timber
      lacks: services
      text:
        - "The streets here still have their curbs, hydrants and stop signs, and about one house in five. Former residents come back to mow the cemetery."
        - "Two hundred ranch houses stand with their garage doors open. The fire department of the next town burns one each spring for practice."
      trouble:
        - "Three hundred people are registered to vote at addresses here, and they all did."
        - "One basement has a new steel door, and a generator that somebody refuels."
    - id: resort
      when: { type: ruin }
      unless: { site: mine }
      words: [resort hotel, amusement park, theme park]
      name: ["The {stem} Grand Hotel", "{stem} [Resort|Lodge]"]
      meanings: [sun, summer, hope]
      livelihood: salvage
      makes: luxuries
      lacks: water
      text:
        - "This resort had six hundred rooms and its own airstrip. Moss has carpeted the indoor pool, and the deck chairs are still in rows."
        - "The ballroom of this resort is open to the sky, and is rented now and then for music videos. The safe behind the front desk has never been opened."
      trouble:
        - "A buyer has raised thirty million to restore the place, and has so far bought a sign."
        - "A location scout has found a suite with clean sheets, a padlock and a ring bolted to the floor."
    - id: hospital
      when: { type: ruin }
      words: [sanatorium, asylum]
      name: ["{stem} State [Hospital|School]", "{family} Memorial Hospital"]
      meanings: [peace, white, silent]
      livelihood: salvage
      makes: metal
      lacks: medicine
      text:
        - "Twelve brick wards stand around a lawn gone to hay, joined by steam tunnels. The patients' files were left in the basement."
        - "This institution is too full of asbestos to pull down. Its cemetery has numbers in place of names, and the list is lost."
      trouble:
        - "Someone has been through the old files, and three well-known families are getting letters."
        - "A radar survey of the grounds has found thirty more graves than the records allow."
    - id: missile_base
      when: { type: ruin, site: [heights, wild, pasture, farmland, woods, oasis, shore] }
      words: [bunker, silo, radar]
      name: ["{stem} [Air Station|Radar Station|Missile Site]"]
      meanings: [shield, star, secret]
      livelihood: salvage
      makes: metal
      lacks: water
      text:
        - "The military sold off this site long ago, and its later owners lived in the family housing on top. The rest goes down nine floors, and the last three are flooded."
      trouble:
        - "A man has sold forty shelter berths here to nervous millionaires, and does not own it."
        - "The old antenna has been turned to face a different way."
    - id: old_mine
      when: { type: [ruin, cave], site: [mine, heights] }
      words: [workings, mines]
      name: ["The {stem} Mine", "{family} Number [Two|Four|Nine]"]
      ending: hill
      meanings: [iron, silver, shadow]
      livelihood: prospecting
      makes: metal
      lacks: timber
      text:
        - "The entrance to this mine has a steel gate, with a gap for bats that a thin person can use. Orange water runs out of it all year."
        - "The dry upper level of this mine was once rented out for storing records. Nobody came for the last ten thousand boxes."
      trouble:
        - "Tanker trucks have been backing up to the air shaft at night."
        - "Two teenagers went in on Saturday with one phone, and the only map belongs to a company that denies owning the mine."
    - id: prison
      when: { type: stronghold }
      words: [prison, penitentiary, jail]
      name: ["{stem} [Correctional Facility|State Prison]"]
      ending: fort
      meanings: [stone, iron]
      livelihood: public_money
      makes: services
      lacks: medicine
      text:
        - "{Place} holds twice the number that it was built for, with bunks in the gym. Its lights can be seen for twenty miles."
        - "{Place} is so short of guards that the cooks work the towers. Visitors ride five hours on a bus, and are turned away for the wrong shoes."
      trouble:
        - "An inmate was released by clerical error on Tuesday, and the clerk has not been in since."
        - "A dying prisoner has confessed to a murder for which the man in the next cell is serving life."
    - id: military_base
      when: { type: stronghold }
      words: [base, fort, depot]
      name: ["[Fort|Camp] {family}", "{stem} Army Depot"]
      ending: fort
      meanings: [shield, eagle]
      livelihood: public_money
      makes: weapons
      lacks: luxuries
      text:
        - "{Place} has been on the list for closure five times, and saved five times by the same senator. The road to its gate is all pawnshops and barbers."
        - "{Place} stores ammunition in four hundred grassy mounds. Deer have learned that nobody may fire a gun inside the fence."
      trouble:
        - "A rifle used in a robbery has been traced here, where the books say that it is still on the rack."
        - "A private who filed a complaint has been listed as a deserter, and her car is still in the lot."
    - id: compound
      when: { type: stronghold, site: [heights, shore, pasture] }
      words: [compound]
      name: ["The {family} [Compound|Training Center]"]
      meanings: [high, secret]
      livelihood: contracts
      makes: weapons
      lacks: food
      text:
        - "{Place} has a double fence, a helipad and a mock village for practicing raids. On the county's tax roll it is a summer camp."
      trouble:
        - "A delivery driver says that someone at an upstairs window held up a sign, and he has since lost his job."
    - id: lighthouse
      when: { type: landmark, site: shore }
      words: [lighthouse, light, beacon]
      name: ["{stem} Light", "{family} Point Light"]
      meanings: [light, storm]
      livelihood: visitors
      makes: services
      lacks: water
      text:
        - "The light is automatic now, and the keeper's house is rented by the night. It is on the cover of every calendar in the region."
        - "Volunteers keep this lighthouse painted, and have had it moved back from the edge once already, on rails."
      trouble:
        - "The tower has been auctioned off, and the buyer has put in blackout curtains and a very large antenna."
        - "A guest has photographed a boat unloading below the light at three in the morning, and has posted it with the location."
        - "The antique lens has been replaced with a plastic copy, and nobody can say in which year."
    - id: roadside_attraction
      when: { type: landmark, site: [wild, pasture, lakeside] }
      words: [attraction, statue]
      name: ["{family}'s [Dinosaur Park|Concrete Garden]"]
      meanings: [gift, stone]
      livelihood: visitors
      makes: luxuries
      lacks: services
      text:
        - "A retired welder spent thirty years filling this field with giant animals. It is the only thing to look at for an hour, so everyone arranges to meet here."
        - "Signs count down the miles to this place from two counties away. It takes ten minutes to see, and the way out is through the gift shop."
      trouble:
        - "A storm has cracked open one of the concrete figures, and there is a suitcase inside."
        - "The founder has died, and a museum and a scrap dealer each have a signed will."
    - id: observatory
      when: { type: landmark, site: [heights, wild] }
      words: [observatory, tower, lookout]
      name: ["{family} Observatory", "{stem} Lookout"]
      ending: hill
      meanings: [star, high]
      livelihood: grants
      makes: services
      lacks: water
      text:
        - "One person is posted up here each season, with a radio and a view of sixty miles. Cameras on the roof record the whole horizon, and keep it for a month."
      trouble:
        - "The cameras caught headlights on a closed road on the night of a killing, and two different people have come asking for the only copy."
    - id: dam
      when: { type: landmark, site: lakeside }
      words: [dam]
      name: ["{family} Dam"]
      ending: water
      meanings: [river, stone]
      livelihood: power
      makes: fuel
      lacks: tools
      text:
        - "The dam has a road across the top and brass elevators inside. Its turbines are ninety years old, and one machinist knows how to make the parts."
      trouble:
        - "A gauge deep in the dam has been creeping for a year, and the reports have been rounding it down."
    - id: bar
      when: { type: inn }
      words: [bar, tavern, pub, inn, saloon]
      name: ["{family}'s [Tap|Lounge|Bar and Grill]", "The {sign_kind} {sign}"]
      livelihood: regulars
      makes: services
      lacks: luxuries
      text:
        - "It opens at six in the morning for the night shift, and cashes paychecks. Police drink at one end and their customers at the other."
        - "It has no windows and one pool table, which slopes. The bartender takes messages for people who do not like phones."
        - "The owner was a boxer, and the photographs stop one fight short of the end. The back booth is reserved, though there is no sign on it."
      trouble:
        - "A regular has left a gym bag behind the bar, and has since been on the news."
        - "The liquor license is up for renewal, and the inspector has named a figure."
        - "The bar's lottery pool has won, and the man who buys the tickets says that this one was his own."
    - id: diner
      when: { type: inn }
      words: [diner, cafe, restaurant]
      name: ["The {sign_kind} {sign} [Diner|Cafe]", "{family}'s [Diner|Truck Stop]"]
      livelihood: regulars
      makes: food
      lacks: luxuries
      text:
        - "It has not closed since it opened, and nobody knows where the key is. The round table at the back settles most public business before the council meets."
        - "The menu runs to fourteen pages, and regulars order from one. The senior waitress knows who has been eating with whom."
        - "The present owners kept the old name and the meat loaf, and added their own country's dishes on the back page. Those are why people come."
      trouble:
        - "The dishwasher saw something in the alley, and cannot go to the police without being deported."
        - "A man has taken the window booth every day for two weeks, facing the bank."
    - id: motel
      when: { type: inn }
      words: [motel, hotel]
      name: ["The {sign_kind} {sign} Motel", "The {head} [Motor Lodge|Motel]"]
      livelihood: travelers
      makes: services
      lacks: luxuries
      text:
        - "Half the rooms go by the night and half by the month, and a school bus stops at the office. The pool has been filled in and planted with tomatoes."
        - "It takes cash, and the parking is around the back. The night clerk is studying for the bar exam and notices everything."
      trouble:
        - "Room nine has been paid for through the end of the year, and the bed has never been slept in."
        - "A witness is being kept in the end room, and the pizza driver has worked it out."
    - id: church
      when: { type: temple }
      words: [church, temple, chapel, cathedral]
      name: ["{grace} [Chapel|Tabernacle|House]", "The {head} Street [Mission|Meeting House]"]
      livelihood: donations
      makes: services
      lacks: fuel
      text:
        - "It used to be a supermarket, and the doors still open by themselves. On weeknights it is lent to people who go by their first names."
        - "It was built for nine hundred and gets sixty. The basement feeds three hundred a day, and has cots for when it freezes."
        - "The roof fund has a painted thermometer outside, which has been repainted twice at the same level. Three congregations share the building, in three languages."
      trouble:
        - "A family has been living in the vestry for a year to avoid deportation, and the child now needs a hospital."
        - "Someone has been leaving ten thousand in cash in the collection each month, and has just asked for a favor."
        - "The building has been sold, and the trustee whose name is on the deed of sale has been dead for two years."
    - id: office
      when: { type: hall, holder: [guild, government, none] }
      words: [hall, office, headquarters]
      name: ["The {family} [Building|Center]", "{family} Hall"]
      livelihood: dues
      makes: services
      lacks: luxuries
      text:
        - "The ground floor is rented out for wedding receptions. Upstairs there is a waiting room, a portrait of the founder and a very good shredder."
        - "It was built with members' money at three times the estimate. Anything important is discussed in the parking garage."
      trouble:
        - "An electrician has found a microphone in the boardroom ceiling, and then a second, of a different make."
        - "The ballots for the leadership election spent a night in someone's trunk."
    - id: front
      when: { type: hall, holder: criminal }
      name: ["{family} [Towing|Auto Body|Vending|Dry Cleaning]", "The {head} Street Social Club"]
      livelihood: laundering
      makes: luxuries
      lacks: medicine
      text:
        - "On paper it is the most successful small business in the county. Phones are left in a microwave oven by the door."
        - "There are always four men outside on kitchen chairs, and never a customer. Nothing has been stolen on this block for twenty years."
      trouble:
        - "The bookkeeper has started going to church and losing weight, and people are wondering whom else he is talking to."
        - "A van has been parked across the street for a week, from a plumber who is not in the phone book."
    - id: station
      when: { type: hall, holder: military }
      words: [barracks, armory, precinct, station]
      name: ["The {head} Street [Station|Armory]"]
      livelihood: public_money
      makes: weapons
      lacks: medicine
      text:
        - "It has an armored truck that was free, and a roof that leaks on the computers. The camera in the back corridor has been out of order for years."
        - "The lobby has bulletproof glass and a gumball machine. Lockers are assigned by seniority, and one has been left as it was, with a photograph on it."
      trouble:
        - "The locked storeroom is short by two kilos and a pistol, and the audit is on Monday."
        - "A new recruit has reported a colleague, and now nobody answers when she calls for backup."
    - id: laboratory
      when: { type: hall, holder: scholarly }
      words: [library, laboratory, archive, museum]
      name: ["The {family} [Library|Research Center|Annex]"]
      livelihood: grants
      makes: services
      lacks: tools
      text:
        - "The atrium is named for a donor who is now in prison. The work gets done in the basement, by people on one-year contracts."
        - "It holds the only full run of the region's newspapers and land records. One archivist knows where things are, and she retires in June."
      trouble:
        - "A box of papers sealed for fifty years is due to be opened next week, and it is lighter than when it came in."
        - "Someone has been badging in at three in the morning as a researcher who is abroad."
