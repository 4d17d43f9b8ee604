quests:
  terrains:
    - id: underwater
      within: near
      sites:
        - id: flooded_research_dome
          name: flooded research dome
          gate: moon pool
          inner: dry lab
          sorts: [ruin]
        - id: sunken_lander
          name: sunken lander
          gate: hull breach
          inner: pressurized hold
          sorts: [wreck, ruin]
        - id: kelp_farm
          name: kelp farm
          gate: harvest lock
          inner: crew module
          sorts: [works, hideout]
        - id: seabed_hotel
          name: seabed hotel
          gate: guest dock
          inner: end suite
          sorts: [lodging, refuge]
        - id: thermal_tap
          name: thermal tap
          gate: intake grate
          inner: control cabin
          sorts: [works, water]
        - id: submarine_pen
          name: submarine pen
          gate: sea door
          inner: dry storeroom
          sorts: [port, store, hideout]
        - id: seabed_laboratory
          name: seabed laboratory
          gate: diver lock
          inner: wet lab
          sorts: [lab]
        - id: sunken_server_pod
          name: sunken server pod
          gate: service collar
          inner: core room
          sorts: [data]
        - id: vent_cavern
          name: vent cavern
          gate: chimney mouth
          inner: warm chamber
          sorts: [cave]
        - id: drowned_alien_spire
          name: drowned alien spire
          gate: lower opening
          inner: dry chamber
          sorts: [alien]
      foes: [pirate diver, combat diver, wreck looter, rogue dive robot, gilled mercenary]
      vermin: [razor eel, hunter torpedo, hull crab, shock jelly, cable lamprey]
      beasts: [rogue dredger, armored angler, vent crawler, feral mining sub]
      guides: [saturation diver, submarine pilot, pipeline inspector]
      gear:
        - id: pressure_suit
          name: pressure suit
          made_from: gasket ring
          text: "{Site} lies deeper than anyone can go without {a gear}."
        - id: rebreather
          name: rebreather
          made_from: scrubber cartridge
          text: The swim from {gate} to the first air is too long to try without {a gear}.
        - id: sonar_visor
          name: sonar visor
          made_from: transducer
          text: You will need {a gear} to see through the silt down there.
      hazards:
        - id: rip_currents
          name: rip currents
          text: A rip current runs through {site} on the ebb and carries off whatever is not tied down.
        - id: scalding_vents
          name: scalding vents
          text: Vents in the seabed around {site} boil without warning.
        - id: foul_air
          name: foul air
          text: Some of the air pockets in {site} have gone bad, and they look just like the others.
      locks:
        - id: ballast_lock
          name: ballast lock
          part: ballast tank
          verb: level
        - id: sonar_lock
          name: sonar lock
          part: emitter
          verb: tune
        - id: manifold_lock
          name: manifold lock
          part: valve
          verb: turn
