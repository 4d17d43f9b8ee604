dungeons:
  purposes:
    - id: sewer_outfall
      name: Outfall
      when: { style: sewer, role: entrance }
      props: [barrel]
      text:
        - "The grating here has been bent aside. Barrels that came down with the last storm have lodged against the walls."
        - "The smell begins here. Flushers kept their lime in these barrels, and chalked the date of each visit above them."
    - id: sewer_flushers_hut
      name: Flushers' Hut
      when: { style: sewer, role: rest }
      centre: brazier
      props: [seat]
      text:
        - "The workmen built benches and a stove on a ledge here, above the highest flood mark. There is a peg for each pair of boots."
    - id: sewer_fences_store
      name: Fence's Store
      when: { style: sewer, role: secret }
      props: [crate, shelf]
      text:
        - "Stolen goods wait on these shelves until they are forgotten, and the crates have labels ready for other towns."
    - id: sewer_cellar_breach
      name: Cellar Breach
      when: { style: sewer, role: secret }
      props: [barrel]
      text:
        - "Someone has been tapping these barrels from behind for years, and topping them up from the drain."
    - id: sewer_great_sump
      name: Great Sump
      when: { style: sewer, role: goal }
      centre: well
      props: [bones]
      text:
        - "Every drain leads at last to the pit in this floor. What would not go down has been left round the walls, and is mostly bones."
    - id: sewer_catch_pit
      name: Catch Pit
      when: { style: sewer, role: treasure }
      props: [crate, barrel]
      text:
        - "Whatever is dropped in the streets above ends up here. Someone has been sieving it into boxes and barrels."
    - id: sewer_junction
      name: Junction
      when: { style: sewer }
      text:
        - "Pipes come in at every height, each with the name of its street on a tile."
        - "The brickwork here is as fine as a temple's, and is signed."
    - id: sewer_sluice_room
      name: Sluice Room
      when: { style: sewer }
      centre: machine
      text:
        - "A geared wheel works the sluice. It has been jammed half open with a crowbar."
        - "The sluice gear is rusted solid, except for one lever that is bright with use."
    - id: sewer_settling_tank
      name: Settling Tank
      when: { style: sewer }
      props: [fungus]
      text:
        - "Sludge was left here to settle. It has grown a crust, and the crust has grown fungus."
    - id: sewer_overflow
      name: Overflow
      when: { style: sewer }
      text:
        - "Rags and straw hang from the roof, left there by the last storm water."
    - id: sewer_mushroom_beds
      name: Mushroom Beds
      when: { style: sewer }
      props: [fungus, shelf]
      text:
        - "Someone is growing mushrooms here on shelves, in straight rows, for the market."
    - id: sewer_rats_nursery
      name: Rats' Nursery
      when: { style: sewer }
      props: [bones]
      text:
        - "Nests of chewed paper fill every gap in the walls, above drifts of small bones."
    - id: sewer_squatters_camp
      name: Squatters' Camp
      when: { style: sewer }
      centre: brazier
      props: [bed]
      text:
        - "People lived here, on pallets round a stove. They hung pictures."
        - "These beds are slung well off the floor. The stove is made from a drain cover."
    - id: sewer_tool_bay
      name: Tool Bay
      when: { style: sewer }
      props: [rack, cart]
      text:
        - "Long rakes and scoops hang in racks, above barrows that nobody has cared to clean."
    - id: sewer_drop_shaft
      name: Drop Shaft
      when: { style: sewer }
      centre: well
      text:
        - "A shaft drops away in the middle, with the stumps of iron rungs going down it."
    - id: sewer_buried_street
      name: Buried Street
      when: { style: sewer }
      props: [statue]
      text:
        - "The drain was built through an older town. A shop front and some statues are still here, up to their knees in the floor."
    - id: sewer_inspectors_post
      name: Inspector's Post
      when: { style: sewer }
      centre: table
      props: [shelf]
      text:
        - "Jars of water stand on the shelves, dated and getting darker. The report on the desk was never sent."
    - id: sewer_tanners_drain
      name: Tanners' Drain
      when: { style: sewer }
      props: [barrel]
      text:
        - "The walls are stained red and yellow below a pipe, and the barrels dumped here have eaten through their hoops."
    - id: sewer_beggars_chapel
      name: Beggars' Chapel
      when: { style: sewer }
      centre: altar
      props: [seat]
      text:
        - "An altar and some benches have been put together from things that floated down."
    - id: sewer_street_grating
      name: Street Grating
      when: { style: sewer }
      text:
        - "Thin bars of light come down from far overhead, with the sound of wind."
