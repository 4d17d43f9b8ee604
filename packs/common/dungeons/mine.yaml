dungeons:
  purposes:
    - id: mine_tally_room
      name: Tally Room
      when: { style: mine, role: entrance }
      props: [rack]
      text:
        - "Each miner took a numbered token from these racks going in, and hung it up coming out. Eleven hooks are empty."
        - "Lamps were handed out from these racks. A notice lists the fines for whistling."
    - id: mine_bait_hole
      name: Bait Hole
      when: { style: mine, role: rest }
      centre: brazier
      props: [seat]
      text:
        - "The miners ate here, on plank benches round a stove. They chose the spot for its sound roof."
        - "This refuge has double props, benches and a stove. The word SAFE is cut in the rock, with a date."
    - id: mine_private_digging
      name: Private Digging
      when: { style: mine, role: secret }
      props: [crate]
      text:
        - "Someone was working a vein here on the quiet, and taking it home in these boxes, a pocketful at a time."
    - id: mine_last_face
      name: Last Face
      when: { style: mine, role: goal }
      props: [cart, bones]
      text:
        - "The digging stops here, at a wall that is smoother than any tool could make it. The carts are still loaded, and bones lie among them."
    - id: mine_assay_room
      name: Assay Room
      when: { style: mine, role: treasure }
      centre: table
      props: [shelf, crate]
      text:
        - "Samples fill the shelves and boxes, each with its ticket. The scales on the bench have a weight stuck under one pan."
        - "The best ore was brought to this bench, then boxed and shelved under seal."
    - id: mine_ore_siding
      name: Ore Siding
      when: { style: mine }
      props: [cart]
      text:
        - "Loaded carts wait along the walls, each chalked with its crew's mark."
        - "These carts have been tipped on their sides, in a row, like a barricade."
    - id: mine_worked_out_stope
      name: Worked-out Stope
      when: { style: mine }
      text:
        - "The vein has been taken out to a great height, leaving a slot with timbers jammed across it."
        - "Everything worth having has been cut out of here, including most of what held the roof up."
    - id: mine_tool_store
      name: Tool Store
      when: { style: mine }
      props: [rack, barrel]
      text:
        - "Picks hang in racks, in order of how much is left of them. The barrels hold wedges and spare handles."
    - id: mine_pump_room
      name: Pump Room
      when: { style: mine }
      centre: machine
      props: [barrel]
      text:
        - "A great pump stands stopped in mid-stroke, with barrels of grease beside it."
        - "The pump here has been mended so often that little of the first one is left. The barrels caught its leaks."
    - id: mine_winding_room
      name: Winding Room
      when: { style: mine }
      centre: machine
      props: [crate]
      text:
        - "A winding drum fills the middle, with crates of chain round it. Its cable has been cut, from this end."
    - id: mine_timber_store
      name: Timber Store
      when: { style: mine }
      props: [rack, fungus]
      text:
        - "Pit props are stacked in racks. White fungus has got into them, and a thumb goes in to the joint."
    - id: mine_pony_stalls
      name: Pony Stalls
      when: { style: mine }
      props: [rack, barrel]
      text:
        - "The hay racks and oat barrels each have a pony's name over them. The roof is rubbed smooth at the height of the ears."
    - id: mine_foremans_office
      name: Foreman's Office
      when: { style: mine }
      centre: table
      props: [shelf]
      text:
        - "A plan of the workings is pinned to the desk, with one corner torn off. The shelves hold forty years of fines."
    - id: mine_miners_shrine
      name: Miners' Shrine
      when: { style: mine }
      centre: altar
      text:
        - "A ledge has been made into an altar, and is thick with candle ends and crusts."
    - id: mine_air_shaft
      name: Air Shaft
      when: { style: mine }
      centre: well
      text:
        - "Cold air pours up from a shaft in the floor, with a rag tied over it to show that it still does."
    - id: mine_sorting_floor
      name: Sorting Floor
      when: { style: mine }
      centre: table
      props: [cart, crate]
      text:
        - "Ore was tipped from the carts on to this table, and picked over into boxes. The table is the right height for a child."
    - id: mine_blasting_store
      name: Blasting Store
      when: { style: mine }
      props: [barrel]
      text:
        - "The barrels here stand well apart, on felt. A notice asks visitors to take off their boots."
    - id: mine_trial_heading
      name: Trial Heading
      when: { style: mine }
      props: [cart]
      text:
        - "The walls are pocked with test holes, each with a chalk nought beside it. The carts are empty."
    - id: mine_dressing_station
      name: Dressing Station
      when: { style: mine }
      centre: table
      props: [bed]
      text:
        - "The injured were brought to these cots. The table has a saw hanging from it, and a strap with tooth marks."
