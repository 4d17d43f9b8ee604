quests:
  terrains:
    - id: wilderness
      within: in
      sites:
        - id: truck_stop
          name: truck stop
          gate: forecourt
          inner: walk-in freezer
          sorts: [lodging, refuge, hideout, den, route]
        - id: toll_plaza
          name: toll plaza
          gate: barrier
          inner: counting room
          sorts: [fort, hideout, cell, route]
        - id: wrecking_yard
          name: wrecking yard
          gate: car-stack gate
          inner: crusher shed
          sorts: [den, works, hideout, store]
        - id: walled_ranch
          name: walled ranch
          gate: cattle grid
          inner: storm cellar
          sorts: [house, estate, farm]
        - id: trailer_camp
          name: trailer camp
          gate: tire wall
          inner: double-wide
          sorts: [hideout, refuge, lodging]
        - id: stalled_freight_train
          name: stalled freight train
          gate: caboose
          inner: mail car
          sorts: [ruin, store, refuge]
        - id: crashed_airliner
          name: crashed airliner
          gate: wing door
          inner: cargo hold
          sorts: [ruin, hideout, wreck]
        - id: wind_farm
          name: wind farm
          gate: substation gate
          inner: control hut
          sorts: [works, tower, ruin]
        - id: ranger_station
          name: ranger station
          gate: pole gate
          inner: radio room
          sorts: [office, refuge, hut]
        - id: prison_farm
          name: prison farm
          gate: wire gate
          inner: punishment block
          sorts: [cell, fort]
        - id: dry_dam
          name: dry dam
          gate: spillway
          inner: turbine hall
          sorts: [water, works, ruin]
        - id: gravel_quarry
          name: gravel quarry
          gate: haul road
          inner: powder store
          sorts: [mine, hideout]
        - id: show_cave
          name: show cave
          gate: gift shop
          inner: lower gallery
          sorts: [cave, refuge]
        - id: overgrown_suburb
          name: overgrown suburb
          gate: gatehouse
          inner: show home
          sorts: [ruin, house, land]
        - id: ferry_landing
          name: ferry landing
          gate: ramp
          inner: ticket office
          sorts: [port, water]
        - id: highway_culvert
          name: highway culvert
          gate: grating
          inner: dry chamber
          sorts: [under, refuge]
      foes: [raider, road agent, fuel thief, slaver, deserter]
      vermin: [wild dog, feral hog, rattlesnake, bald coyote]
      beasts: [two-tusked boar, zoo-bred lion, rogue longhorn, mangy grizzly]
      guides: [goatherd, mail rider, water scout, trapper]
      gear:
        - id: dust_mask
          name: dust mask
          made_from: charcoal pad
          text: The dust around {site} is not safe to breathe, so take {a gear}.
        - id: water_cart
          name: water cart
          made_from: bicycle wheel
          text: There is nothing to drink on the way to {site}, so you will need {a gear}.
        - id: mine_probe
          name: mine probe
          made_from: tent pole
          text: The verges near {site} were mined, so you will need {a gear}.
      hazards:
        - id: dust_storms
          name: dust storms
          text: Dust storms cross the road to {site} most afternoons.
        - id: hot_ground
          name: hot ground
          text: The low ground around {site} still makes a counter chatter.
        - id: old_mines
          name: old mines
          text: Somebody mined the way to {site}, and the frost has been moving the mines ever since.
      locks:
        - { id: signal_interlock, name: signal interlock, part: lever, verb: set }
        - { id: valve_manifold, name: valve manifold, part: valve, verb: turn }
        - { id: solar_latch, name: solar latch, part: panel, verb: angle }
