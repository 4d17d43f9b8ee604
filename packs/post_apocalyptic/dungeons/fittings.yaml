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
  traps:
    - id: can_bomb
      name: Can on a String
      text: A food tin stands by itself with its label still on. It is full of nails, and tied to the floor.
    - id: hot_spot
      name: Hot Spot
      text: The mold stops in a clean circle round a small steel capsule. There is nothing to feel until later.
