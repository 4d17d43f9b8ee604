quests:
  terrains:
    - id: city
      within: in
      sites:
        - id: penthouse
          name: penthouse
          gate: private elevator
          inner: study
          sorts: [house]
        - id: gated_sky_villa
          name: gated sky villa
          gate: landing pad
          inner: trophy room
          sorts: [house, estate]
        - id: executive_habitat
          name: executive habitat
          gate: residents' lock
          inner: private office
          sorts: [house, estate]
        - id: corporate_tower
          name: corporate tower
          gate: service lobby
          inner: records room
          sorts: [office]
        - id: arbitration_house
          name: arbitration house
          gate: staff door
          inner: document vault
          sorts: [office]
        - id: branch_headquarters
          name: branch headquarters
          gate: loading dock
          inner: executive suite
          sorts: [office]
        - id: bonded_warehouse
          name: bonded warehouse
          gate: cargo door
          inner: back cage
          sorts: [store, port, hideout]
        - id: impound_depot
          name: impound depot
          gate: vehicle gate
          inner: high-value cage
          sorts: [store]
        - id: shuttle_terminal
          name: shuttle terminal
          gate: crew gate
          inner: customs shed
          sorts: [port]
        - id: tug_dock
          name: tug dock
          gate: cargo lock
          inner: parts store
          sorts: [port]
        - id: recycling_plant
          name: recycling plant
          gate: intake gate
          inner: sorting hall
          sorts: [works, hideout]
        - id: fabricator_hall
          name: fabricator hall
          gate: freight door
          inner: pattern room
          sorts: [works]
        - id: zero_g_casino
          name: zero-g casino
          gate: kitchen door
          inner: counting room
          sorts: [den]
        - id: sensory_parlor
          name: sensory parlor
          gate: alley door
          inner: back booth
          sorts: [den, hideout]
        - id: capsule_hotel
          name: capsule hotel
          gate: laundry door
          inner: top tier
          sorts: [lodging, refuge]
        - id: spacers_hostel
          name: spacers' hostel
          gate: fire door
          inner: back dormitory
          sorts: [lodging, refuge]
        - id: condemned_housing_stack
          name: condemned housing stack
          gate: stairwell hatch
          inner: top-floor unit
          sorts: [refuge, ruin, building, hideout]
        - id: private_clinic
          name: private clinic
          gate: ambulance bay
          inner: east ward
          sorts: [clinic, ward]
        - id: body_shop
          name: body shop
          gate: delivery door
          inner: recovery room
          sorts: [clinic, ward]
        - id: gene_lab
          name: gene lab
          gate: decontamination lock
          inner: cold room
          sorts: [lab]
        - id: research_campus
          name: research campus
          gate: visitors' gate
          inner: clean room
          sorts: [lab]
        - id: server_farm
          name: server farm
          gate: cooling intake
          inner: core room
          sorts: [data]
        - id: data_exchange
          name: data exchange
          gate: cable entrance
          inner: cold aisle
          sorts: [data]
        - id: cold_sleep_depository
          name: cold-sleep depository
          gate: thermal lock
          inner: lower gallery
          sorts: [cold]
        - id: signal_tower
          name: signal tower
          gate: maintenance door
          inner: equipment room
          sorts: [relay]
        - id: marshals_barracks
          name: marshals' barracks
          gate: vehicle gate
          inner: strongroom
          sorts: [fort]
        - id: contract_prison
          name: contract prison
          gate: intake gate
          inner: holding block
          sorts: [cell]
        - id: old_pumping_station
          name: old pumping station
          gate: valve hatch
          inner: pump hall
          sorts: [water, under]
        - id: disused_tube_station
          name: disused tube station
          gate: ticket gate
          inner: lower concourse
          sorts: [under, ruin, building]
        - id: utility_tunnel
          name: utility tunnel
          gate: inspection hatch
          inner: junction room
          sorts: [under]
      foes:
        - corporate guard
        - gang lookout
        - crooked patrol officer
        - repo agent
        - housebreaker
        - augmented bouncer
      vermin: [stray patrol hound, vent rat, hijacked delivery drone, scrap crawler]
      beasts: [rogue riot robot, escaped gene-hound, feral combat android, sewer leviathan]
      guides: [vent technician, cab driver, rooftop courier]
      gear:
        - id: maintenance_uniform
          name: maintenance uniform
          made_from: fabric roll
          text: Strangers are noticed on that street, though anyone in {a gear} is as good as invisible.
        - id: line_launcher
          name: line launcher
          made_from: alloy strut
          text: The ground floor is boarded solid, so getting anywhere inside takes {a gear}.
        - id: door_spoofer
          name: door spoofer
          made_from: circuit board
          text: Every inner door there locks itself, which makes {a gear} worth the trouble.
      hazards:
        - id: failing_floor_panels
          name: failing floor panels
          text: The upper floors of {site} will bear a cat, and not much more.
        - id: fire
          name: fire
          text: A fire has been smoldering in the walls of {site} for days, and flares wherever a door is opened.
        - id: leaking_coolant
          name: leaking coolant
          text: Coolant vapor seeps up through {site} and drops people where they stand.
      locks:
        - id: time_lock
          name: time lock
          part: dial
          verb: set
        - id: tone_lock
          name: tone lock
          part: tone plate
          verb: sound
        - id: sliding_lock
          name: sliding lock
          part: panel
          verb: arrange
