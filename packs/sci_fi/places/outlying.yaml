# Every other place. A name here may be plural, so no line makes it the subject of a verb.

places:
  sorts:
    - id: battle_station
      when: { type: stronghold, site: [planet, belt, gas_giant, junction, deep_space] }
      words: [fortress, picket]
      name: ["{stem} [Bastion|Picket|Battery]", "Fort {surname}"]
      livelihood: garrison
      makes: weapons
      lacks: food
      text:
        - It is a gun two miles long, with a barracks attached. It has been fired once, and the shot is still traveling.
        - The garrison sleeps frozen beside its weapons, and is thawed for drills and elections.
        - Forty feet of comet ice serve as its armor, and the crew drink the side that faces away from the enemy.
      trouble:
        - Its targeting mind has begun asking who the enemy is, and is not satisfied with the answers.
        - The relief crew arrived to find that the log already records their arrival.
    - id: ground_battery
      when: { type: stronghold }
      unless: { site: [planet, belt, gas_giant, junction, deep_space] }
      words: [fort, base, bunker]
      name: ["{stem} [Battery|Silo|Redoubt]", "Fort {surname}"]
      livelihood: garrison
      makes: weapons
      lacks: food
      text:
        - A ring of steel lids in the ground is all that shows. What is under them can reach anything in low orbit.
        - It is a warship that was landed too hard to leave, and still keeps ship's time and calls the outdoors "overboard".
        - Its laser was built to shoot down meteors, and has been found to work on tax collectors.
      trouble:
        - One of the silos is empty, and the paperwork says that it never was.
        - The automatic sentries have stopped accepting this year's password.
    - id: derelict
      when: { type: ruin, site: [planet, belt, gas_giant, junction, deep_space] }
      words: [derelict, wreck, hulk]
      name: ["The {stem} [Hulk|Derelict|Wreck]", "Dead {hope}", "Old {surname} Station"]
      livelihood: salvage
      makes: metal
      lacks: water
      text:
        - The wheel still turns and the lights still dim for evening. Salvagers work in the mornings, and try not to be there at dinner time.
        - It lost its air in eleven seconds, and everything is just where it was, a few inches above the tables.
        - Its gardens outlived the people, and have filled every corridor up to the windows.
        - The repair robots have gone on working without plans, and it is now three times its original size.
      trouble:
        - It has just filed a flight plan.
        - A salvage crew went in last month, and has since been ordering supplies for twice its number.
        - Its reactor is waking up, and the only people who knew the shutdown code are still aboard, frozen.
    - id: failed_colony
      when: { type: ruin }
      unless: { site: [planet, belt, gas_giant, junction, deep_space] }
      words: [ruin, ruins, abandoned]
      name: ["Old {stem}", "The {stem} [Domes|Site]", "Lost {hope}"]
      livelihood: salvage
      makes: metal
      lacks: food
      text:
        - The dome has fallen in, and native growth stands in the streets in the exact shapes of the things that it ate.
        - Rows of printed houses stand with their doors open. The printer is still at the end of the last street, halfway through a wall.
        - Dust has buried everything but the landing beacon, which goes on clearing ships to come down.
        - The farm machines still sow and reap here, and sixty harvests are rotting in a heap beside the full silo.
      trouble:
        - Somebody there has started answering the radio, under the name of the last mayor.
        - Salvagers have opened the clinic's freezer, and two of them have since developed a cough.
        - The shelter under it is still drawing power, and a little more every year.
    - id: alien_ruin
      when: { type: ruin }
      words: [alien, precursor]
      name: ["The {stem} [Vaults|Lattice|Anomaly]", "{surname}'s Enigma"]
      livelihood: research
      makes: luxuries
      lacks: water
      text:
        - People settled here to study a structure older than their species. Their huts have fallen to bits, and it has not a scratch.
        - The builders had no use for stairs or right angles, and the human town that clung to their work has left only bolt holes.
      trouble:
        - A door that was drawn on every survey as a wall is standing open.
        - It has begun repeating the last expedition's radio chatter, with improvements.
    - id: hollow_rock
      when: { type: cave, site: [planet, belt, gas_giant, junction, deep_space] }
      words: [cave, hollow]
      name:
        - The {stem} [Hollows|Bore|Workings]
      livelihood: prospecting
      makes: metal
      lacks: water
      text:
        - Automatic diggers were left running in this rock for a century, and no map of the result has ever been finished.
        - The asteroid is a geode. One helmet lamp lights up a mile of crystal, and smugglers park in the dark end.
      trouble:
        - Tapping has been picked up through the rock, in an obsolete miners' code.
        - One of the old diggers has been making more diggers.
    - id: lava_tube
      when: { type: cave }
      unless: { site: [planet, belt, gas_giant, junction, deep_space] }
      words: [cave, cavern, tube]
      name:
        - The {stem} [Tubes|Caverns|Skylight]
      livelihood: prospecting
      makes: stone
      lacks: food
      text:
        - Low gravity let this lava tube grow wide enough to have weather. The first settlers wintered in it, and left their handprints.
        - The planet's original air still lies in the lower galleries, and so does what used to breathe it.
        - Something bored these passages, all exactly nine feet across. Geologists say that it was water, and carry guns.
      trouble:
        - A mapping drone has come back with a neat repair that nobody here made.
        - The old air is rising, a gallery a week.
    - id: debris_field
      when: { type: wilds, site: [planet, belt, gas_giant, junction, deep_space] }
      words: [debris, graveyard]
      name:
        - The {stem} [Shoals|Scatter|Graveyard]
      livelihood: salvage
      makes: metal
      lacks: water
      text:
        - Two fleets met here at a hundredth of the speed of light. Scavengers sieve what is left, and seldom find anything larger than a spoon.
        - A moon came apart here, and has not finished. Pilots cross at a crawl, with someone at every window.
      trouble:
        - A minefield from a forgotten war has drifted into the only charted channel.
        - Some of the wreckage has been seen to change course.
    - id: nebula
      when: { type: wilds, site: [deep_space] }
      words: [nebula, void]
      name: ["The {stem} [Veil|Nebula|Dark]"]
      livelihood: prospecting
      makes: fuel
      lacks: food
      text:
        - The dust here blinds every sensor past a mile, and ships feel their way through on each other's echoes. People with creditors speak well of it.
        - A star is being born in the middle of this cloud, and every radio for a light-year hisses with it. Tankers skim the edges for alcohol.
      trouble:
        - Ships have been coming out a few days before they went in.
        - A distress call has been heard from inside, in the voice of the captain who heard it.
    - id: native_forest
      when: { type: wilds, biome: [forest, taiga, jungle] }
      words: [forest, jungle, woods]
      name:
        - The {stem} [Canopy|Thickets|Stands]
      livelihood: sampling
      makes: medicine
      lacks: tools
      text:
        - The trees are black, to make the most of a red sun, and fold up like umbrellas a minute before each flare. Collectors have learned to run when they do.
        - All of this forest is one animal. It puts up with sample takers, provided that they keep to the paths that it makes for them.
        - Pines were sown here from orbit, in rows, and the native growth has come up between them in rows of its own.
      trouble:
        - It has started to flower, for the first time since the landing, and nobody knows what comes to pollinate it.
        - A lost surveyor's beacon is moving about in the canopy, forty feet up.
    - id: native_plain
      when: { type: wilds, biome: [grassland, steppe, hills, marsh] }
      words: [plains, marsh, moor]
      name:
        - The {stem} [Mats|Range|Reserve]
      livelihood: sampling
      makes: hides
      lacks: tools
      text:
        - What looks like grass is a single mat, a yard thick, that flinches ahead of a rover's wheels. Herders graze their stock on the numb parts.
        - This is where Earth life and native life meet, along a front that stinks and moves a few feet a year. Ecologists come to place bets.
        - Gas-filled grazers drift over this country on tethers of their own gut, and it is an offense to light a match.
      trouble:
        - The whole surface has begun to creep north, taking a pipeline with it.
        - Somebody has released rabbits.
    - id: raw_ground
      when: { type: wilds, biome: [desert, tundra, ice, mountains] }
      words: [desert, waste, glacier, mountains]
      name:
        - The {stem} [Barrens|Wastes|Blank]
      livelihood: prospecting
      makes: stone
      lacks: water
      text:
        - The terraforming never reached this far, and it is the planet as it was found. The first survey's footprints are still sharp.
        - The frost here is frozen air, and goes off like a kettle under a warm boot. Prospectors walk on stilts.
        - The dust carries such a charge that every ridge glows at night. Machines last about a week, so the ore is brought out on foot.
      trouble:
        - A line of footprints has been found, older than the landing.
        - A reactor that fell from orbit has been located, and three parties are racing for it.
    - id: beacon
      when: { type: landmark, site: [planet, belt, gas_giant, junction, deep_space] }
      words: [beacon, monument]
      name: ["The {stem} [Beacon|Light|Marker]", "{surname}'s Star"]
      livelihood: navigation
      makes: services
      lacks: food
      text:
        - Every ship in the sector sets its clock by this pulsar, and a keeper lives beside it to apologize when it skips.
        - The first probe ever sent this way is still coasting here, inside a glass case that has been built around it at the same speed.
        - A ring nine miles wide hangs here, made by nobody known. Nothing happens to ships that fly through it, and they all do.
      trouble:
        - Its signal has gained an extra beat, and ships are arriving in the wrong places.
        - A collector has bought it from someone, and has come with tugs.
    - id: first_footprint
      when: { type: landmark }
      unless: { site: [planet, belt, gas_giant, junction, deep_space] }
      words: [monument, elevator]
      name: ["The {stem} [Needle|Monument|Tether]", "{surname}'s Step"]
      livelihood: tourism
      makes: services
      lacks: food
      text:
        - The first bootprint on the planet is kept here under a dish. The second, where its owner fell over, is not signposted.
        - A fallen space elevator lies across the country here, as tall as a house and running to both horizons.
        - One of the original air machines still stands here, a mile high and breathing out. People bring babies to be held in the draft.
      trouble:
        - It has started to hum, on a note that the oldest settlers refuse to discuss.
        - A survey shows something underneath it that was there first.
    - id: spacers_bar
      when: { type: inn }
      words: [bar, hotel, hostel, cantina]
      name: ["The {bar_kind} {bar_thing}"]
      livelihood: travellers
      makes: services
      lacks: luxuries
      text:
        - The bar is a heat shield laid on two drums, and anyone who came down behind it drinks free.
        - Beds are let by the hour and by the gravity, and the light ones near the hub cost double.
        - Crews leave a drink paid for when they ship out near light speed. Some of the glasses have been waiting eighty years.
        - The bartender is a retired warship's mind, and there has never been a second punch thrown.
        - It serves four kinds of air, and the booths have their own doors.
      trouble:
        - A guest has paid a century in advance and gone into cold sleep in the best room, and now people are asking for him.
        - Two copies of the same customer are each running up a tab in the other's name.
        - The still has been plumbed into the coolant line, and the engineers are closing in.
    - id: chapel
      when: { type: temple }
      words: [chapel, shrine, temple, mission]
      name: ["The Chapel of the {creed}", "{stem} Mission", "The House of the {creed}"]
      livelihood: offerings
      makes: medicine
      lacks: luxuries
      text:
        - The floor turns slowly, so that the congregation always faces Earth.
        - Nine faiths share it by timetable, and the altar is on a turntable.
        - It holds funerals for people who have been restored from backup, who usually attend.
        - A lamp burns for every ship that is overdue, and the oxygen is paid for by their owners.
      trouble:
        - A maintenance robot has asked to be ordained, and has passed the examination.
        - The founder, who was frozen to await the end of the world, has thawed.
    - id: exchange
      when: { type: hall, holder: [guild, government, none, faith] }
      words: [exchange, office, hall]
      name:
        - The {stem} [Exchange|Registry|Hiring Hall]
      livelihood: dues
      makes: services
      lacks: luxuries
      text:
        - Cargoes are bought and sold here that will not arrive for forty years, and some have ruined three owners on the way.
        - One wall shows how much air is left, to the hour, and all business is done facing it.
        - Crews wait here to be hired, sorted on the benches by how many gravities they can stand.
      trouble:
        - Somebody is trading on news that cannot have arrived yet.
        - The records show eleven thousand more residents than anyone has met, and they have started voting.
    - id: chop_shop
      when: { type: hall, holder: [criminal] }
      words: [den, hideout]
      name:
        - The {stem} [Laundry|Arcade|Noodle House]
      livelihood: smuggling
      makes: luxuries
      lacks: medicine
      text:
        - Behind the shop is a room that is on no deck plan, where ships and people are given new names.
        - It is lined with copper mesh, and customers come as much to be off the network for an hour as to buy anything.
      trouble:
        - A stolen memory has been sold to the person whom it was stolen from.
    - id: muster_hall
      when: { type: hall, holder: [military] }
      words: [barracks, armory]
      name: ["The {stem} [Armory|Barracks]"]
      livelihood: garrison
      makes: weapons
      lacks: luxuries
      text:
        - Powered suits stand in rows along the walls, and turn their heads to follow visitors whether or not anyone is inside.
        - Recruits leave a backup at the desk, and are shown the shelf where it will be kept.
      trouble:
        - One of the suits has been going out at night by itself.
    - id: institute
      when: { type: hall, holder: [scholarly] }
      words: [lab, institute, archive]
      name:
        - The {stem} [Institute|Archive|Laboratory]
      livelihood: research
      makes: services
      lacks: luxuries
      text:
        - It holds a copy of everything that Earth knew on the day that the ships left, and a staff who are trying to find the index.
        - The specimens are kept behind three doors, and the students behind one.
      trouble:
        - A specimen has been signing itself out.
    - id: region
      when: { type: region }
      name:
        - when: { site: [planet, belt, gas_giant, junction, deep_space] }
          text:
            - The {stem} [Cluster|Reach|Drift|Arm]
        - unless: { site: [planet, belt, gas_giant, junction, deep_space] }
          text:
            - The {stem} [Tract|Quadrant|Concession|Territory]
      text:
        - when: { site: [planet, belt, gas_giant, junction, deep_space] }
          text:
            - These stars are near enough to share news and too far apart to share a government that anyone obeys.
            - One survey ship named all these systems in a single tour, and grew noticeably less inventive toward the end.
            - The suns here are small and red, and people from elsewhere spend their first year waiting for it to get light.
        - unless: { site: [planet, belt, gas_giant, junction, deep_space] }
          text:
            - Its borders were ruled from orbit before anybody had landed, and take no notice of the ground.
            - This was the second tract to be terraformed, after the mistakes had been made on the first.
            - Everyone here descends from the same lander, and still sits at weddings by row number.
      trouble:
        - The navigation beacons are going dark one after another, in order.
        - Two firms have been sold the same rights here, and both have sent security.
        - A probe of no known make has been seen at three settlements, counting things.
