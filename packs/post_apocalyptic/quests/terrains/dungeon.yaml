quests:
  terrains:
    - id: dungeon
      within: near
      sites:
        - id: fallout_shelter
          name: fallout shelter
          gate: blast door
          inner: dormitory
          sorts: [ruin, refuge, hideout, lodging, lost]
        - id: missile_silo
          name: missile silo
          gate: access hatch
          inner: launch room
          sorts: [fort, ruin, hideout, lost]
        - id: command_bunker
          name: command bunker
          gate: guard lock
          inner: map room
          sorts: [office, fort, house]
        - id: subway_station
          name: subway station
          gate: turnstiles
          inner: signal room
          sorts: [under, den, hideout, refuge]
        - id: parking_garage
          name: parking garage
          gate: ticket barrier
          inner: lowest level
          sorts: [den, hideout, store]
        - id: salt_mine
          name: salt mine
          gate: lift cage
          inner: deep store
          sorts: [mine, store, cell]
        - id: hospital_basement
          name: hospital basement
          gate: ambulance ramp
          inner: pharmacy
          sorts: [ruin, ward]
        - id: buried_mall
          name: buried mall
          gate: skylight
          inner: food court
          sorts: [ruin, store]
        - id: waterworks_tunnel
          name: waterworks tunnel
          gate: inspection hatch
          inner: filter gallery
          sorts: [water, under, works]
        - id: data_center
          name: data center
          gate: loading bay
          inner: battery room
          sorts: [works, ruin]
        - id: prison_basement
          name: prison basement
          gate: barred gate
          inner: isolation wing
          sorts: [cell]
        - id: limestone_cavern
          name: limestone cavern
          gate: sinkhole
          inner: mushroom beds
          sorts: [cave, refuge]
      foes: [tunnel raider, shelter guard, claim jumper, cultist]
      vermin: [blind rat, cave cricket, pale dog]
      beasts: [white alligator, tunnel sow, denning bear]
      guides: [cable stripper, shelter runaway, mushroom grower]
      gear:
        - id: crank_lamp
          name: crank lamp
          made_from: bicycle dynamo
          text: No daylight gets past {gate}, so you will need {a gear}.
        - id: air_hose
          name: air hose
          made_from: garden hose
          text: The air is dead on the way to {inner}, so take {a gear}.
      hazards:
        - id: bad_air
          name: bad air
          text: A candle will not stay lit in the lower parts of {site}.
        - id: leaking_drums
          name: leaking drums
          text: Drums of something have rusted through all over {site}.
        - id: failing_roof
          name: failing roof
          text: The roof of {site} is held up mostly by its wiring.
      locks:
        - { id: blast_door_lock, name: blast-door lock, part: bolt wheel, verb: turn }
        - { id: breaker_panel, name: breaker panel, part: breaker, verb: set }
        - { id: door_keypad, name: door keypad, part: wire, verb: match }
