quests:
  terrains:
    - id: underwater
      within: in
      sites:
        - id: half_drowned_town_hall
          name: half-drowned town hall
          gate: clock window
          inner: records room
          sorts: [sunken, ruin, office, hideout]
        - id: grounded_barge
          name: grounded barge
          gate: deck hatch
          inner: hold
          sorts: [wreck, ruin, store, hideout]
        - id: half_flooded_road_tunnel
          name: half-flooded road tunnel
          gate: vent shaft
          inner: air pocket
          sorts: [under, ruin, refuge]
        - id: dam_intake
          name: dam intake
          gate: trash rack
          inner: gate chamber
          sorts: [water, works]
      foes: [river pirate, wreck diver]
      vermin: [snapping turtle, lamprey]
      beasts: [giant catfish, reservoir alligator]
      guides: [ferry pilot, eel fisher]
      gear:
        - id: diving_helmet
          name: diving helmet
          made_from: water heater
          text: You will need {a gear}, and a friend on the pump, to reach {gate}.
      hazards:
        - id: sunken_wire
          name: sunken wire
          text: The water around {site} is full of fence wire.
      locks:
        - { id: sluice_lock, name: sluice lock, part: valve, verb: turn }
