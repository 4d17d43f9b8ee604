# Sealed places. `dwellers` is plural, `belief` follows "that", `failing` is a clause, and `hoard` is a mass noun.

quests:
  matters:
    shelter:
      - id: government_bunker
        shelter: government bunker
        dwellers: senators
        belief: they are still governing the country
        hoard: vintage wine
        failing: the air plant is down to one fan
        custom: a roll-call vote before every meal
        keepsake: gavel
        headman: speaker
      - id: missile_silo
        shelter: missile silo
        dwellers: launch officers
        belief: the war is still on and they are winning
        hoard: diesel
        failing: groundwater has reached the third ladder
        custom: a daily drill with two keys
        keepsake: code book
        headman: colonel
      - id: luxury_bunker
        shelter: luxury bunker
        dwellers: shareholders
        belief: their money has been earning interest all this time
        hoard: freeze-dried steak
        failing: the servants' floor has stopped answering the bell
        custom: dressing for dinner
        keepsake: platinum credit card
        headman: chairman
      - id: salt_mine_vault
        shelter: salt-mine vault
        dwellers: archivists
        belief: the surface is bare rock under a black sky
        hoard: microfilm
        failing: the roof is creeping down an inch a month
        custom: whispering at all times
        keepsake: date stamp
        headman: head librarian
      - id: subway_shelter
        shelter: subway shelter
        dwellers: commuters
        belief: a train is coming to take them somewhere better
        hoard: copper cable
        failing: the drainage pumps have seized
        custom: standing behind a yellow line at prayers
        keepsake: season ticket
        headman: stationmaster
      - id: church_ark
        shelter: church ark
        dwellers: elect
        belief: everyone outside was taken for their sins
        hoard: seed wheat
        failing: no child has been born in nine years
        custom: a weekly funeral for the world
        keepsake: hymnal
        headman: pastor
      - id: beached_submarine
        shelter: beached submarine
        dwellers: sailors
        belief: they are still at the bottom of the sea
        hoard: distilled water
        failing: the reactor shielding has begun to weep
        custom: tapping the hull for luck
        keepsake: periscope prism
        headman: captain
      - id: hospital_sub_basement
        shelter: hospital sub-basement
        dwellers: interns
        belief: outsiders are walking bags of plague
        hoard: surgical steel
        failing: the grow lamps are failing one by one
        custom: scrubbing to the elbow before speaking
        keepsake: stethoscope
        headman: chief of surgery
      - id: data_center_vault
        shelter: data-center vault
        dwellers: technicians
        belief: the machines hold everyone who died, and must be kept cool
        hoard: battery acid
        failing: the last chiller is icing up
        custom: reading the error log aloud
        keepsake: admin badge
        headman: administrator
      - id: furniture_store_basement
        shelter: furniture-store basement
        dwellers: sales associates
        belief: the store will one day reopen
        hoard: flat-packed timber
        failing: the meatball freezer is finally empty
        custom: following the arrows on the floor
        keepsake: hex key
        headman: duty manager
      - id: school_shelter
        shelter: school shelter
        dwellers: hall monitors
        belief: it is only a drill and must be done properly
        hoard: powdered milk
        failing: the toilets have backed up into the gym
        custom: lining up by height
        keepsake: hall pass
        headman: principal
      - id: buried_bus_compound
        shelter: buried bus compound
        dwellers: cousins
        belief: the neighbors have been besieging them for sixty years
        hoard: ammunition
        failing: the roofs are rusting through
        custom: an armed watch on a blank wall
        keepsake: family Bible
        headman: patriarch
      - id: casino_vault
        shelter: casino vault
        dwellers: croupiers
        belief: the house is still winning
        hoard: bottled gin
        failing: the fountain that they drink from has turned sour
        custom: cutting cards for every chore
        keepsake: gold dice cup
        headman: pit boss
      - id: cheese_cave
        shelter: cheese cave
        dwellers: dairy hands
        belief: the air outside would curdle them
        hoard: aged cheddar
        failing: a blue mold has got into people's lungs
        custom: turning every wheel at dawn
        keepsake: tasting iron
        headman: head grader
      - id: mock_mars_habitat
        shelter: mock Mars habitat
        dwellers: volunteers
        belief: they are on another planet
        hoard: dried algae
        failing: the airlock seals have perished
        custom: suiting up to take out the trash
        keepsake: mission patch
        headman: commander
      - id: television_studio
        shelter: television studio
        dwellers: contestants
        belief: the whole world is still watching them
        hoard: hair dye
        failing: the last camera light has gone out
        custom: a weekly vote on who is least liked
        keepsake: golden envelope
        headman: host
      - id: bank_depository
        shelter: bank depository
        dwellers: tellers
        belief: the economy depends on their staying put
        hoard: gold bullion
        failing: the time lock is running slower every day
        custom: balancing the books before bed
        keepsake: cash drawer
        headman: governor
      - id: road_tunnel
        shelter: road tunnel
        dwellers: motorists
        belief: the traffic will start moving soon
        hoard: antifreeze
        failing: a river has come in at the low end
        custom: sitting in the family car all Sunday
        keepsake: parking permit
        headman: traffic warden
      - id: monastery_crypt
        shelter: monastery crypt
        dwellers: novices
        belief: only a few days have passed
        hoard: beeswax
        failing: the well rope has finally parted
        custom: a silence broken only on birthdays
        keepsake: handbell
        headman: abbot
      - id: particle_laboratory
        shelter: particle laboratory
        dwellers: physicists
        belief: they caused it all and had better not show their faces
        hoard: liquid helium
        failing: the magnets have started to groan
        custom: peer review of every remark
        keepsake: chalk holder
        headman: director
      - id: zoos_winter_house
        shelter: zoo's winter house
        dwellers: keepers
        belief: they and their animals are the last living things
        hoard: fish meal
        failing: the heating has failed in the tortoise wing
        custom: feeding time, announced by gong
        keepsake: ring of cage keys
        headman: curator
