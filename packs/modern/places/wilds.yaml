# The names and prose of the wild country that every genre has. A name here may be plural, so no line makes it the subject of a verb.
places:
  sorts:
    - id: forest
      name: ["{stem} State Forest", "{family} Woods"]
      text:
        - "This was farmland a century ago, and hikers keep finding cellar holes. Two rangers cover all of it, and one is on leave."
        - "Logging roads run all through these woods, and the map shows about half. Hunters have it in the fall, and nobody sensible goes in without orange."
        - "A timber baron left these woods to the public, on condition that no road be built. His heirs check every year."
      trouble:
        - "A mushroom picker has walked into four acres of marijuana, and dropped her wallet running out."
        - "Cabins along the edge have been losing batteries and paperbacks for eleven years, and this time the thief left a note asking for a doctor."
        - "A dog has come back to the trailhead with a human jawbone, which has had expensive dental work."
    - id: pinewood
      name: ["{stem} Wilderness", "The {stem} Pines"]
      text:
        - "These pines were planted in rows for a mill that closed before they were grown. Snowmobile clubs keep the trails, and know who has a cabin where."
        - "The border runs through this forest as a mown strip twenty feet wide. Most of what trips the sensors is moose."
        - "It is spruce and bog for eighty miles, and the way in is by floatplane. Trappers' cabins are left unlocked, with the stove laid."
        - "Beetles have killed a third of these pines, which stand gray and ready to burn. A power line crosses the middle, with the only track beneath it."
      trouble:
        - "A family has been found walking the power line in city shoes, and the man they paid has kept their youngest."
        - "A fire crew has come on a cabin that is on no permit, with a satellite dish and eleven passports."
        - "A small plane went down here in the winter, and the people searching for it are not from the government."
        - "An emergency beacon has gone off three times, from three places, and is registered to a man who died last year."
    - id: jungle
      name: ["{stem} [Rainforest|Forest Reserve]"]
      text:
        - "A zip line and a lodge take up one corner of this forest. The rest has been mapped only by laser, from a plane, and the scan shows streets."
        - "An airline has paid for this forest to be left standing, and so have two other companies. The people who live in it were not told."
        - "A highway was begun through this forest, and ends at a bridge with no far side. Settlers have followed it in with chainsaws."
        - "This reserve is solid green on the map, and from the air is full of airstrips. Its rangers have one boat, and buy their own fuel."
        - "Biologists have counted four hundred kinds of tree here, from a field station with a tin roof. The road to it is passable five months a year."
      trouble:
        - "A courier has been stopped with forty rare frogs in film cans, and a list of buyers that includes a judge."
        - "Two tourists have not come back from a day hike, and their phone has tried to call for help eleven times."
        - "A drug company has patented a local remedy, and the healer who showed it to them has hired a lawyer."
        - "Gold dredges have come up the river, and the ranger who photographed them has not reported in."
        - "A camera set for wild cats has recorded eleven people walking in and ten walking out."
    - id: marsh
      name: ["{stem} [Swamp|Marsh|Wildlife Refuge]"]
      text:
        - "This wetland was saved from an airport by one rare frog. Birdwatchers keep to the boardwalk, and the police drag the rest about twice a year."
        - "Survey canals cut this marsh into squares that all look alike. People who live out here on houseboats have no addresses, and prefer it."
      trouble:
        - "The bird that protects the marsh from development has not been seen for two years, and the warden has been faking the count."
        - "A duck hunter has snagged the roof of an armored van."
    - id: plains
      name: ["{stem} [Prairie|Grassland]", "The {stem} Flats"]
      text:
        - "Missile silos are scattered over this prairie, each behind a plain chain-link fence. Ranchers mow around them."
        - "This is the last unplowed grass in the region, because the army used it for target practice. Visitors are asked not to pick anything up."
        - "One gravel road crosses this grassland, and drivers who meet on it stop and talk. Cattle graze it under leases older than the fences."
      trouble:
        - "Someone has cut nine miles of fence and let out a billionaire's bison."
        - "A fossil worth millions has been found on the line between two leases, and half of it was dug out last night."
        - "Survey stakes have appeared in a line forty miles long, and no agency admits to them."
    - id: desert
      name: ["The {stem} [Desert|Basin|Dry Lake]"]
      text:
        - "The air force drops things on the north half of this desert, and the south half is a tortoise preserve. The tortoises do not know which is which."
        - "Hundreds of retired airliners are parked on this desert with their windows taped. One watchman drives around them."
        - "This dry lake is used for car commercials and speed records. Phones do not work on it, and the map apps show a road that is not there."
        - "Old campers are parked here and there across this desert, a mile apart, each with someone in it who has had enough. Water comes by truck on Fridays."
      trouble:
        - "Parts from scrapped aircraft stored here are turning up in service, with new paperwork."
        - "A festival has packed up and left, and one tent and one car have not."
        - "A rental car has been found with a full tank and the seat set for someone much taller than the renter."
        - "A flash flood has opened a trench full of hospital waste, with the labels still readable."
    - id: tundra
      name: ["The {stem} [Barrens|Range]"]
      text:
        - "The only buildings on this tundra are research huts, each with a logbook and a rifle for bears. Mining companies have staked all of it, just in case."
        - "Empty fuel drums from an old radar line lie across this plain by the thousand. Bush pilots navigate by them."
        - "This refuge is set aside for caribou, and gets about two hundred human visitors a year. There is oil under it, and a vote on that every few years."
        - "A pipeline crosses this tundra on stilts, with a pump station every sixty miles and nothing else. The road beside it exists only while it is frozen."
        - "The ground here is thawing for the first time in ten thousand years, and the survey markers lean every way. Hunters come by snowmobile for the herds."
      trouble:
        - "A satellite has come down somewhere out here, and two countries have sent birdwatchers."
        - "A geologist has died in camp, and her core samples left on the plane before her body did."
        - "A winter research crew of four has stopped answering the radio, except for one, who says that the others are asleep."
        - "A truck has been found idling on the winter road, with its load gone and the driver's coat on the seat."
        - "The thaw is bringing up a military dump that both governments say was removed."
    - id: moor
      name: ["The {stem} [Hills|Highlands]", "{stem} State Park"]
      text:
        - "These hills were strip-mined and then seeded with grass, and are oddly flat on top. People bring dirt bikes from three states."
        - "A water company owns these hills and keeps everyone out, so they are the best-preserved land in the region."
        - "These hills are an hour from anywhere, and have a radio mast on every top. The hollows between get no signal at all."
        - "A long-distance trail follows these ridges, with a shelter every ten miles. Walkers sign the logbooks with made-up names."
      trouble:
        - "A drone pilot has seen a row of buried school buses with air vents, and a man looking up with a shotgun."
        - "The spring that three towns drink from has been fenced off overnight."
        - "A fugitive who grew up here has been loose for forty days, and somebody is leaving out groceries."
        - "A landowner has put a gate across the only way in, and the deed that he cites has a page missing."
    - id: mountains
      name: ["The {stem} [Range|Peaks]", "{stem} Pass"]
      text:
        - "One highway crosses these mountains, with a ramp for runaway trucks every two miles and a small cross at most of the bends."
        - "Permits for these peaks are given out by lottery. The rescue team is all volunteers, and averages one call a week."
      trouble:
        - "A climber has fallen on an easy route, and her husband's photographs are in the wrong order."
        - "A rockslide has uncovered the mailbags from a plane lost sixty years ago, and one family wants them very badly."
    - id: cavern
      name: ["{stem} [Caverns|Cave]", "{family}'s Cave"]
      text:
        - "The first half mile of this cave has colored lights and a handrail. A caving club has mapped thirty miles more, and keeps the second entrance secret."
        - "This cave was stocked as a fallout shelter, and the crackers are still there. It has also been a dance hall and a distillery."
        - "The cave is gated to protect its bats, and the key is signed out from a ranger. Dye poured in here has come out in three towns' taps."
        - "Students have been holding parties in this cave for generations, and the graffiti is dated. Past the second chamber it floods without warning."
        - "A distiller ages its barrels in the front of this cave, behind a roll-up door. The back has never been surveyed."
      trouble:
        - "A caver is stuck nine hundred feet in, and rain is forecast for tonight."
        - "Surveyors have found that the cave runs directly under a site that has just been approved for a landfill."
        - "The ancient paintings found here last year turn out to contain acrylic."
        - "A cave diver has found a second diver, in gear twenty years old, whose widow said that he had left her."
    - id: sea_cave
      name: ["{stem} Sea Caves", "{family}'s Grotto"]
      text:
        - "Sea lions have this cave, and an elevator takes visitors down to smell them."
        - "An undersea cable comes ashore through this cave, and carries a tenth of the country's internet. It is protected by a padlock."
        - "Kayak tours go into this cave at low tide. Rum was landed here once, and the iron ladder to the clifftop has been replaced rather recently."
        - "This cave became famous from one photograph, and people line up on the rocks to take it again. The tide cuts off about a dozen of them a year."
      trouble:
        - "A waterproof case has been found chained inside the cave, and it was a different case last week."
        - "A boy is trapped on a ledge at the back, and his friends waited a day to tell anyone, because of what they were doing there."
        - "A kayaker has found forty life jackets at the back of the cave, some in children's sizes."
        - "The cave has been cutting back under the coast road, and the roof is now eleven feet thick."
    - id: great_tree
      name: ["The {family} Tree", "The {stem} Giant"]
      text:
        - "This is the oldest tree in the region, and the highway bends to miss it. It has a fence, a plaque and its own lawyer."
      trouble:
        - "Someone has drilled the roots and poured in weedkiller, and one house now has a much better view coming."
    - id: falls
      name: ["{stem} Falls"]
      text:
        - "These falls are a ten-minute walk from a parking lot, and most of the region's marriages were proposed at the railing."
        - "The power company turns these falls on at nine and off at dusk, and gives them extra on holidays."
      trouble:
        - "Foam has been piling up under the falls as high as a car, and the plant upstream says that it is natural."
        - "A man's shoes and note were found at the top of the falls, and his bank card was used two days later."
    - id: reef
      name: ["{stem} [Reef|Shoals]"]
      text:
        - "This reef is a marine reserve, marked by four buoys, and the fishing boats line up exactly along its edge."
        - "This reef has nine wrecks on it, two of them for the insurance. The newest had every electronic aid there is."
      trouble:
        - "A yacht has gone aground here with nobody aboard and the table set, and its owner was due in court."
        - "A salvage crew is working one of the wrecks at night, under a permit to study sponges."
    - id: pinnacle
      name: ["{stem} [Rock|Butte]"]
      text:
        - "Every graduating class paints its year on this rock, a little higher than the last."
        - "This rock is on the license plates. Climbers and the people to whom it is sacred have agreed to take alternate months."
      trouble:
        - "A phone company has leased the summit, from someone who may not own it."
        - "Someone has been loosening the bolts on the most popular route."
    - id: region
      name:
        - { when: { biome: [forest, jungle, taiga] }, text: ["The {stem} [Woods|Timberlands]"] }
        - { when: { biome: [hills, mountains] }, text: ["The {stem} [Highlands|Foothills]"] }
        - { when: { biome: [desert, steppe, tundra, ice] }, text: ["The {stem} [Basin|Plateau]"] }
        - { when: { biome: [grassland, marsh] }, text: ["The {stem} [Valley|Lowlands]"] }
        - { when: { site: [harbour, estuary, shore] }, text: ["The {stem} [Coast|Shore]"] }
        - "The {stem} [District|Corridor]"
      text:
        - when: { biome: [forest, jungle, taiga] }
          text:
            - "Most of this region is trees, and most of the trees belong to a pension fund. Everyone has hit an animal with a car."
            - "This is wooded country with two-lane roads, where people give distances in hours and wave with one finger."
            - "The young leave this wooded region at eighteen, and some come back at forty with a job that they can do on a laptop."
            - "Forest hides this region's towns from each other, and they meet mainly at high school games."
        - when: { biome: [hills, mountains] }
          text:
            - "Radio stations last about ten minutes in these valleys. The region has voted twice to secede, without saying to what."
            - "This high country is poor in the valleys and rich on the ridges, where the second homes are."
        - when: { biome: [grassland, marsh] }
          text:
            - "This is flat, fertile country with a road every mile. It decides most elections, and is visited accordingly."
            - "This low country is crossed by drainage ditches, and the board that runs them has more power than anyone has noticed."
            - "Outlet stores and sod farms take turns along the highways of this region, and everybody commutes to somewhere else in it."
            - "The towns of this lowland are growing into each other along the highway, and only the police cars show where one ends."
        - when: { biome: [desert, steppe] }
          text:
            - "This dry region has promised out more water than it has, and its best lawyers do nothing else."
            - "People in this dry country will drive two hours for dinner, and keep a gallon of water behind the seat."
            - "The government owns most of this dry region, and is disliked by the people to whom it rents it cheaply."
        - when: { biome: [tundra, ice] }
          text:
            - "Most of this region is reached by small plane, and parked cars are left running from November to March."
            - "The roads of this cold region are rebuilt every summer, which is also the only time that anyone can use them."
            - "This northern region sends out oil and fish, and gets back a yearly check for each resident and very little else."
            - "Wages in this cold region are double and so are prices. Most people came for two years, some time ago."
      trouble:
        - "The route of a new highway through the region is to be announced next month, and somebody has been buying exactly the right farms."
        - "A reporter has noticed that six deaths in five of the region's towns were all ruled accidents by the same part-time coroner."
        - "The region's crime lab has had one chemist for nine years, and she has just admitted that she never ran the tests."
        - "One company has quietly bought every nursing home in the region, and has cut the night staff to one."
        - "The same man has been hired as a police officer by five of the region's towns, each glad to give him a reference."
