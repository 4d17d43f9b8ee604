# In science fiction, the sky is orbit and the space beyond it.

quests:
  terrains:
    - id: sky
      within: near
      sites:
        - id: armed_freighter
          name: armed freighter
          gate: cargo lock
          inner: command deck
          sorts: [ship, hideout]
        - id: converted_cruiser
          name: converted cruiser
          gate: boat bay
          inner: wardroom
          sorts: [ship]
        - id: fast_cutter
          name: fast cutter
          gate: aft airlock
          inner: control room
          sorts: [ship]
        - id: drifting_hulk
          name: drifting hulk
          gate: torn airlock
          inner: aft compartment
          sorts: [derelict, wreck]
        - id: tumbling_wreck
          name: tumbling wreck
          gate: hull breach
          inner: forward hold
          sorts: [derelict, wreck]
        - id: dead_ship
          name: dead ship
          gate: emergency lock
          inner: engine room
          sorts: [derelict, wreck]
        - id: frozen_derelict
          name: frozen derelict
          gate: docking collar
          inner: crew deck
          sorts: [derelict, wreck]
        - id: abandoned_wheel_station
          name: abandoned wheel station
          gate: hub lock
          inner: rim gallery
          sorts: [ruin, hideout, refuge]
        - id: relay_station
          name: relay station
          gate: service lock
          inner: receiver room
          sorts: [relay]
        - id: orbital_dock
          name: orbital dock
          gate: freight lock
          inner: transit shed
          sorts: [port, store]
        - id: orbital_laboratory
          name: orbital laboratory
          gate: quarantine lock
          inner: isolation module
          sorts: [lab]
        - id: sleeper_barge
          name: sleeper barge
          gate: thermal lock
          inner: pod gallery
          sorts: [cold]
        - id: prison_hulk
          name: prison hulk
          gate: transfer lock
          inner: holding block
          sorts: [cell]
        - id: picket_station
          name: picket station
          gate: boat bay
          inner: magazine
          sorts: [fort]
        - id: private_orbital
          name: private orbital
          gate: yacht berth
          inner: observation lounge
          sorts: [house]
        - id: free_fall_foundry
          name: free-fall foundry
          gate: slag port
          inner: casting bay
          sorts: [works]
      foes: [hijacker, wreck stripper, mutineer, boarding robot, fuel pirate]
      vermin: [feral repair drone, hull borer, sentry drone, scrap crawler]
      beasts: [rogue gunship, berserk cargo loader, hunter-killer drone, runaway cutting rig]
      guides: [shuttle pilot, tether rigger, tug pilot]
      gear:
        - id: thruster_pack
          name: thruster pack
          made_from: gas bottle
          text: Nothing can dock with {site}, so the last hundred yards take {a gear}.
        - id: magnetic_tether
          name: magnetic tether
          made_from: cable spool
          text: You will need {a gear}, since anyone who lets go out there keeps going.
        - id: hard_suit
          name: hard suit
          made_from: seal ring
          text: Take {a gear}, because parts of {site} are open to vacuum.
      hazards:
        - id: debris
          name: orbiting debris
          text: Every ninety minutes {site} passes through a cloud of old bolts and paint.
        - id: decompression
          name: sudden decompression
          text: Some doors in {site} have air behind them and some do not, and the gauges are dead.
        - id: radiation_belt
          name: hard radiation
          text: The orbit of {site} dips through a radiation belt, where a minute is a month's dose.
      locks:
        - id: gyroscope_lock
          name: gyroscope lock
          part: gimbal
          verb: point
        - id: resonance_lock
          name: resonance lock
          part: resonator
          verb: tune
        - id: orbital_cipher_lock
          name: orbital cipher lock
          part: orbit ring
          verb: position
  lines:
    hurry:
      - when: { terrain: sky, timed: true }
        text:
          - Your orbit keeps {site} within reach for {limit} minutes, and will not do so again for a week.
          - A suit holds air for {limit} minutes, and there is nowhere at {site} to refill it.
