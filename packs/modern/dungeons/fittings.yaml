# A bunker has a station's rooms.
dungeons:
  purposes:
    - { id: station_entry_lock, when: { style: [station, fortress] } }
    - { id: station_emergency_shelter, when: { style: [station, fortress] } }
    - { id: station_unlisted_lab, when: { style: [station, fortress] } }
    - { id: station_crews_still, when: { style: [station, fortress] } }
    - { id: station_core, when: { style: [station, fortress] } }
    - { id: station_secure_store, when: { style: [station, fortress] } }
    - { id: station_crew_quarters, when: { style: [station, fortress] } }
    - { id: station_canteen, when: { style: [station, fortress] } }
    - { id: station_control_room, when: { style: [station, fortress] } }
    - { id: station_sick_bay, when: { style: [station, fortress] } }
    - { id: station_laboratory, when: { style: [station, fortress] } }
    - { id: station_air_plant, when: { style: [station, fortress] } }
    - { id: station_growing_room, when: { style: [station, fortress] } }
    - { id: station_cargo_bay, when: { style: [station, fortress] } }
    - { id: station_workshop, when: { style: [station, fortress] } }
    - { id: station_signals_room, when: { style: [station, fortress] } }
    - { id: station_exercise_room, when: { style: [station, fortress] } }
    - { id: station_briefing_room, when: { style: [station, fortress] } }
    - { id: station_cold_store, when: { style: [station, fortress] } }
    - { id: station_security_post, when: { style: [station, fortress] } }
  keys:
    noun: keycard
    materials: [red, blue, green, yellow, orange, white, violet, grey]
    emblems: [circle, triangle, square, chevron, diamond, star, cross, hexagon, arrow, crescent, ring, spiral]
  lines:
    key_look: ["A scuffed {noun} on a lanyard, printed with {a material} {emblem}."]
  traps:
    - id: shotgun
      name: Rigged Shotgun
      text: Fishing line crosses the floor, and runs through a screw eye to something under a coat.
    - id: fence
      name: Wired Mat
      text: A rubber mat has been swapped for a steel one, with a lead going to the wall.
