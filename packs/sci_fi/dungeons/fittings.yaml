# Whatever is built has a station's rooms, beside those of its origin.
dungeons:
  purposes:
    - { id: station_entry_lock, when: { style: [station, crypt, mine, fortress, sewer, house] } }
    - { id: station_emergency_shelter, when: { style: [station, crypt, mine, fortress, sewer, house] } }
    - { id: station_unlisted_lab, when: { style: [station, crypt, mine, fortress, sewer, house] } }
    - { id: station_crews_still, when: { style: [station, crypt, mine, fortress, sewer, house] } }
    - { id: station_core, when: { style: [station, crypt, mine, fortress, sewer, house] } }
    - { id: station_secure_store, when: { style: [station, crypt, mine, fortress, sewer, house] } }
    - { id: station_crew_quarters, when: { style: [station, crypt, mine, fortress, sewer, house] } }
    - { id: station_canteen, when: { style: [station, crypt, mine, fortress, sewer, house] } }
    - { id: station_control_room, when: { style: [station, crypt, mine, fortress, sewer, house] } }
    - { id: station_sick_bay, when: { style: [station, crypt, mine, fortress, sewer, house] } }
    - { id: station_laboratory, when: { style: [station, crypt, mine, fortress, sewer, house] } }
    - { id: station_air_plant, when: { style: [station, crypt, mine, fortress, sewer, house] } }
    - { id: station_growing_room, when: { style: [station, crypt, mine, fortress, sewer, house] } }
    - { id: station_cargo_bay, when: { style: [station, crypt, mine, fortress, sewer, house] } }
    - { id: station_workshop, when: { style: [station, crypt, mine, fortress, sewer, house] } }
    - { id: station_signals_room, when: { style: [station, crypt, mine, fortress, sewer, house] } }
    - { id: station_exercise_room, when: { style: [station, crypt, mine, fortress, sewer, house] } }
    - { id: station_briefing_room, when: { style: [station, crypt, mine, fortress, sewer, house] } }
    - { id: station_cold_store, when: { style: [station, crypt, mine, fortress, sewer, house] } }
    - { id: station_security_post, when: { style: [station, crypt, mine, fortress, sewer, house] } }
  keys:
    noun: keycard
    materials: [red, blue, green, yellow, orange, white, violet, grey]
    emblems: [circle, triangle, square, chevron, diamond, star, cross, hexagon, arrow, crescent, ring, spiral]
  lines:
    key_look: ["A scuffed {noun} on a lanyard, printed with {a material} {emblem}."]
    stem:
      [
        "[Anselm|Brandt|Castellan|Daru|Ekwueme|Halcyon|Ishikawa|Kestrel|Lindqvist|Meridian|Okoro|Perihelion|Quillon|Sarkis|Tycho|Vantage][| Reach| Promise| Nine| Venture| Four]",
      ]
  traps:
    - id: sentry
      name: Sentry Gun
      text: Spent cases lie in a neat cone below a ceiling hatch. It opens for anyone without a staff badge.
    - id: gravity
      name: Bad Gravity Plate
      text: The dust on one plate is pressed flat as paint. It is running at nine times its rating.
    - id: vent
      name: Hull Patch
      text: Scraps of paper are stuck to one patch of the floor, and it whistles. It will not bear a step.
    - id: beam
      name: Cutting Beam
      text: A row of small things lies across the floor, each in two halves.
