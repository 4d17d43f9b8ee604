quests:
  terrains:
    - id: city
      within: in
      sites:
        - id: walled_motel
          name: walled motel
          gate: front office
          inner: end room
          sorts: [lodging, refuge, hideout]
        - id: boxcar_bunkhouse
          name: boxcar bunkhouse
          gate: sliding door
          inner: back bunks
          sorts: [lodging, refuge]
        - id: old_bank
          name: old bank
          gate: night door
          inner: vault
          sorts: [office, house, store]
        - id: ration_office
          name: ration office
          gate: queue gate
          inner: records room
          sorts: [office]
        - id: fortified_mansion
          name: fortified mansion
          gate: carport
          inner: panic room
          sorts: [house, estate]
        - id: rooftop_compound
          name: rooftop compound
          gate: fire escape
          inner: penthouse
          sorts: [house, hideout]
        - id: self_storage_yard
          name: self-storage yard
          gate: rolling gate
          inner: last unit
          sorts: [store, hideout, refuge]
        - id: grain_elevator
          name: grain elevator
          gate: truck scale
          inner: head house
          sorts: [store, fort, tower]
        - id: bus_depot
          name: bus depot
          gate: wash bay
          inner: parts cage
          sorts: [works, hideout, port]
        - id: still_house
          name: still house
          gate: loading dock
          inner: boiler room
          sorts: [works, den]
        - id: bowling_alley
          name: bowling alley
          gate: side door
          inner: pin room
          sorts: [den, hideout]
        - id: old_police_station
          name: old police station
          gate: sally port
          inner: holding cells
          sorts: [cell, fort]
        - id: stadium_camp
          name: stadium camp
          gate: turnstiles
          inner: locker room
          sorts: [fort, den, cell]
        - id: pump_house
          name: pump house
          gate: sluice gate
          inner: valve room
          sorts: [water, works]
        - id: storm_drain
          name: storm drain
          gate: outfall grate
          inner: junction chamber
          sorts: [under, water, refuge]
        - id: gutted_supermarket
          name: gutted supermarket
          gate: cart bay
          inner: meat locker
          sorts: [ruin, store, hideout]
        - id: burned_out_school
          name: burned-out school
          gate: gym door
          inner: library
          sorts: [ruin, refuge, building]
        - id: container_dock
          name: container dock
          gate: crane gate
          inner: tally shed
          sorts: [port, store]
        - id: fever_hospital
          name: fever hospital
          gate: ambulance bay
          inner: pharmacy
          sorts: [ward, ruin]
      foes: [hired gun, toll collector, fuel runner, ration thief, militia deserter]
      vermin: [sewer rat, stray dog, feral cat]
      beasts: [pit-bred mastiff, drain alligator, hairless bear]
      guides: [rubble picker, water carrier, roof gardener]
      gear:
        - id: rope_ladder
          name: rope ladder
          made_from: seat belt
          text: The stairs at {site} fell in years ago, so you will need {a gear}.
        - id: bolt_cutter
          name: bolt cutter
          made_from: leaf spring
          text: There is a chain on {gate}, so bring {a gear}.
      hazards:
        - id: falling_glass
          name: falling glass
          text: The towers around {site} shed their windows whenever the wind gets up.
        - id: rotten_floors
          name: rotten floors
          text: The floors of {site} have been rained on for sixty years.
        - id: tripwires
          name: tripwires
          text: The approaches to {site} are strung with wire and shotgun shells.
      locks:
        - { id: combination_padlock, name: combination padlock, part: wheel, verb: align }
        - { id: counterweight_gate, name: counterweight gate, part: weight, verb: hang }
        - { id: fuse_board, name: fuse board, part: fuse, verb: arrange }
