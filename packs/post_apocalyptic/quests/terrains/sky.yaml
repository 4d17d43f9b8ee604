quests:
  terrains:
    - id: sky
      within: in
      sites:
        - id: office_tower
          name: office tower
          gate: elevator shaft
          inner: boardroom
          sorts: [lofty, ruin, office, hideout, house]
        - id: radio_mast
          name: radio mast
          gate: ladder cage
          inner: transmitter hut
          sorts: [lofty, tower, works]
        - id: broken_viaduct
          name: broken viaduct
          gate: rope lift
          inner: stranded bus
          sorts: [ruin, hideout, refuge]
        - id: balloon_station
          name: balloon station
          gate: winch house
          inner: basket shed
          sorts: [mooring, port, hideout]
      foes: [roof raider, sniper]
      vermin: [carrion crow, hornet]
      beasts: [nesting eagle, tower cougar]
      guides: [steeplejack, pigeon keeper]
      gear:
        - id: climbing_harness
          name: climbing harness
          made_from: seat belt
          text: It is a long climb to {gate}, so you will need {a gear}.
      hazards:
        - id: rusted_rungs
          name: rusted rungs
          text: One rung in ten on the way up {site} is only rust.
      locks:
        - { id: counterweight_lift, name: counterweight lift, part: weight, verb: hang }
