# Sealed places. `dwellers` is plural, `belief` follows "that", `failing` is a clause, and `hoard` is a mass noun.

quests:
  matters:
    shelter:
      - id: senators_bunker
        shelter: senators' bunker
        dwellers: legislators' grandchildren
        belief: they are still governing the country
        hoard: vintage wine
        failing: the air plant is down to one fan
        custom: a roll-call vote before every meal
        keepsake: gavel
        headman: speaker
      - id: missile_silo
        shelter: missile silo
        dwellers: launch crew's descendants
        belief: the war is still on and they are winning
        hoard: diesel
        failing: groundwater has reached the third ladder
        custom: a daily drill with two keys
        keepsake: code book
        headman: colonel
      - id: millionaires_condo_shaft
        shelter: millionaires' condo shaft
        dwellers: shareholders
        belief: their money has been earning interest all this time
        hoard: freeze-dried steak
        failing: the servants' floor has stopped answering the bell
        custom: dressing for dinner
        keepsake: platinum credit card
        headman: chairman
      - id: salt_mine_archive
        shelter: salt-mine archive
        dwellers: archivists
        belief: the surface is bare rock under a black sky
        hoard: microfilm
        failing: the roof is creeping down an inch a month
        custom: whispering at all times
        keepsake: date stamp
        headman: head librarian
      - id: subway_shelter
        shelter: subway shelter
        dwellers: commuters' heirs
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
        dwellers: sailors' families
        belief: they are still at the bottom of the sea
        hoard: distilled water
        failing: the reactor shielding has begun to weep
        custom: tapping the hull for luck
        keepsake: periscope prism
        headman: captain
      - id: hospital_sub_basement
        shelter: hospital sub-basement
        dwellers: doctors' children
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
        dwellers: night staff's descendants
        belief: the store will one day reopen
        hoard: flat-packed timber
        failing: the meatball freezer is finally empty
        custom: following the arrows on the floor
        keepsake: hex key
        headman: duty manager
      - id: school_shelter
        shelter: school shelter
        dwellers: pupils' grandchildren
        belief: it is only a drill and must be done properly
        hoard: powdered milk
        failing: the toilets have backed up into the gym
        custom: lining up by height
        keepsake: hall pass
        headman: principal
      - id: preppers_buried_buses
        shelter: prepper's buried buses
        dwellers: cousins
        belief: the neighbors have been besieging them for sixty years
        hoard: ammunition
        failing: the roofs are rusting through
        custom: an armed watch on a blank wall
        keepsake: family Bible
        headman: patriarch
