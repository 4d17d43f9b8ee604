# What a dungeon was built as, and the rooms that only such a place has.
dungeons:
  origins:
    - id: family_vault
      style: crypt
      name:
        - { when: { placed: true }, text: "The Vaults of {place}" }
        - { when: { placed: false }, text: "The {stem} [Vaults|Crypt|Catacombs]" }
      text: "One rich family dug these vaults for its dead, and each generation went a little deeper to get away from the last."
    - id: hollow
      style: cave
      places: [cavern, sea_cave]
      name:
        - { when: { placed: true }, text: "The Depths of {place}" }
        - { when: { placed: false }, text: "The {stem} [Caves|Hollows|Grotto]" }
      text: "Water made these caves, and people with something to hide later fitted them with doors."
    - id: workings
      style: mine
      name:
        - { when: { placed: true }, text: "The Lower Levels of {place}" }
        - { when: { placed: false }, text: "The {stem} [Mine|Workings|Seam]" }
      text: "A company followed one rich vein down here for forty years, and gated each level to stop its own miners from stealing."
    - id: keep
      style: fortress
      name:
        - { when: { placed: true }, text: "The Halls of {place}" }
        - { when: { placed: false }, text: "{stem} [Redoubt|Bastion|Fort]" }
      text: "It was built to hold out for a year, by a commander who trusted the garrison less than the enemy and put locks between them."
    - id: drains
      style: sewer
      name:
        - { when: { placed: true }, text: "The Drains of {place}" }
        - { when: { placed: false }, text: "The {stem} [Drains|Culverts|Sewers]" }
      text: "An engineer built these drains for a city ten times the size of the one above, and kept rooms of her own among them."
    - id: manor
      style: house
      name:
        - { when: { placed: true }, text: "The Great House of {place}" }
        - { when: { placed: false }, text: "{stem} [House|Manor|Hall]" }
      text: "A merchant added a room to this house for every good year, and a lock for every bad one."
    - id: outpost
      style: station
      on_request: true
      name:
        - { when: { placed: true }, text: "The Station at {place}" }
        - { when: { placed: false }, text: "{stem} Station" }
      text: "It was built as a row of sealed chambers, so that whatever went wrong in one would not reach the next."
  purposes:
    - id: family_vault_family_tree
      name: Family Tree
      when: { origin: family_vault }
      props: [statue]
      text:
        - "The family's descent is carved across the ceiling, above its statues. One branch has been chiseled off."
    - id: family_vault_servants_row
      name: Servants' Row
      when: { origin: family_vault }
      props: [coffin]
      text:
        - "The servants' coffins stand upright, so as to be ready."
    - id: family_vault_pets_corner
      name: Pets' Corner
      when: { origin: family_vault }
      props: [bones, statue]
      text:
        - "Stone dogs guard the bones of real ones. The epitaphs are warmer than any that the family wrote for each other."
    - id: hollow_lookouts_ledge
      name: Lookout's Ledge
      when: { origin: hollow }
      props: [seat]
      text:
        - "Seats have been cut in the rock, beside the end of a cord that once ran to a bell."
    - id: hollow_counting_place
      name: Counting Place
      when: { origin: hollow }
      centre: table
      props: [barrel]
      text:
        - "Shares were divided at this slab, among the kegs. It is scored into seven parts, and one has been scratched out."
    - id: workings_search_room
      name: Search Room
      when: { origin: workings }
      centre: table
      props: [rack]
      text:
        - "Miners hung their clothes on these racks after each shift, while a clerk at the table went through their hair."
    - id: workings_company_shop
      name: Company Shop
      when: { origin: workings }
      centre: table
      props: [shelf, barrel]
      text:
        - "The prices on these shelves and barrels are in the company's own tokens. The debt book is chained to the counter."
    - id: keep_tasters_room
      name: Taster's Room
      when: { origin: keep }
      centre: table
      props: [shelf]
      text:
        - "The commander's meals waited an hour on this table after being tasted. The shelves hold antidotes."
    - id: keep_court_martial
      name: Court Martial
      when: { origin: keep }
      centre: table
      props: [seat]
      text:
        - "Three chairs were drawn up to this table to hear cases. The verdicts were written out beforehand, and some are left."
    - id: drains_model_room
      name: Model Room
      when: { origin: drains }
      centre: table
      props: [shelf]
      text:
        - "A model of the city that was meant to be covers the table. The shelves hold the petitions to build it."
    - id: drains_opening_hall
      name: Opening Hall
      when: { origin: drains }
      props: [seat, statue]
      text:
        - "Seats and statues were put here for the opening ceremony. The ribbon is still up."
    - id: manor_sample_room
      name: Sample Room
      when: { origin: manor }
      centre: table
      props: [shelf, crate]
      text:
        - "The shelves and cases hold a little of everything that the owner ever sold. The table has a measure let into it, slightly short."
    - id: manor_unfinished_wing
      name: Unfinished Wing
      when: { origin: manor }
      props: [crate]
      text:
        - "The plaster stops halfway along the wall, and the furniture has never left its crates."
    - id: outpost_observation_room
      name: Observation Room
      when: { origin: outpost }
      props: [seat, console]
      text:
        - "Seats and consoles face a thick window, which has been painted over from this side."
    - id: outpost_wash_down
      name: Wash-down
      when: { origin: outpost }
      props: [barrel, rack]
      text:
        - "A yellow line crosses the floor, between racks of brushes and drums of bleach. The footprints ignore it."
