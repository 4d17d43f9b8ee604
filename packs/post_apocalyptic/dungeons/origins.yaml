# What a dungeon was built as, and the rooms that only such a place has.
dungeons:
  origins:
    - id: first_winter_graves
      style: crypt
      weight: 1.5
      places: [mall, airport, dead_city]
      name:
        - { when: { placed: true }, text: "The Graves under {place}" }
        - { when: { placed: false }, text: "The {stem} [Underpass|Ossuary]" }
      text: "The dead of the first winter were carried down into this car park, and their families walled it into vaults with whatever there was."
    - id: first_shelter
      style: cave
      weight: 1.5
      places: [cavern, sea_cave]
      name:
        - { when: { placed: true }, text: "The Shelter in {place}" }
        - { when: { placed: false }, text: "The {stem} [Caves|Hole]" }
      text: "Three hundred people sat out the worst years in these caves, and put up a door after every quarrel."
    - id: landfill_mine
      style: mine
      weight: 2.5
      places: [old_mine]
      name:
        - { when: { placed: true }, text: "The Diggings at {place}" }
        - { when: { placed: false }, text: "The {stem} [Tip|Diggings]" }
      text: "Scavengers tunneled into this landfill for the things that people used to throw away, and each crew gated its own decade."
    - id: continuity_bunker
      style: fortress
      weight: 2.5
      places: [shelter, airport]
      name:
        - { when: { placed: true }, text: "The Bunker under {place}" }
        - { when: { placed: false }, text: "{stem} [Bunker|Depot]" }
      text: "This bunker was stocked for two hundred officials for five years. Forty got here, and did not open the door to the rest."
    - id: metro
      style: sewer
      weight: 2.5
      places: [tunnel, drowned_town, dead_city, power_plant]
      name:
        - { when: { placed: true }, text: "The Tunnels of {place}" }
        - { when: { placed: false }, text: "The {stem} [Tunnels|Waterworks]" }
      text: "Whoever held these waterworks could name their price, so each gang that took them added a gate."
    - id: preppers_house
      style: house
      weight: 2
      places: [dead_city]
      name:
        - { when: { placed: true }, text: "The Big House at {place}" }
        - { when: { placed: false }, text: "The {stem} [Place|Estate]" }
      text: "A rich man fitted out this house for the end of the world, with locks that the staff could not open. He was abroad on the day."
    - id: seed_vault
      style: station
      weight: 2
      places: [hospital, power_plant, shelter]
      name:
        - { when: { placed: true }, text: "The Vault at {place}" }
        - { when: { placed: false }, text: "{stem} [Vault|Station]" }
      text: "This vault was built to look after itself until people were fit to be given what is in it. It has not yet been satisfied."
  purposes:
    - id: first_winter_graves_the_last_bay
      name: The Last Bay
      when: { origin: first_winter_graves, role: goal }
      centre: coffin
      props: [brazier, shelf]
      text:
        - "The woman who kept the list lies here in a chest freezer, between fire drums. The list takes up all the shelves."
    - id: first_winter_graves_wall_of_phones
      name: Wall of Phones
      when: { origin: first_winter_graves }
      props: [shelf]
      text:
        - "Each of the dead has a phone on these shelves, in place of a picture. People still come to wipe the screens."
    - id: first_winter_graves_family_saloon
      name: Family Saloon
      when: { origin: first_winter_graves }
      props: [coffin, cart]
      text:
        - "Whole families were laid in their own cars here, with the belts done up. Trolleys stand by for the next."
    - id: first_shelter_meeting_cave
      name: Meeting Cave
      when: { origin: first_shelter, role: goal }
      centre: seat
      props: [barrel, bones]
      text:
        - "A car seat on a ledge served as the chair. Votes were dropped in these drums, and the bones are of the last minority."
    - id: first_shelter_school_cave
      name: School Cave
      when: { origin: first_shelter }
      props: [seat]
      text:
        - "Children on these benches drew the sky on the roof, from descriptions."
    - id: first_shelter_pedal_room
      name: Pedal Room
      when: { origin: first_shelter }
      centre: machine
      props: [seat]
      text:
        - "Bicycles are bolted to a dynamo, with their saddles worn to the springs. The rota is on the wall."
    - id: landfill_mine_the_hospital_layer
      name: The Hospital Layer
      when: { origin: landfill_mine, role: goal }
      props: [barrel, cart]
      text:
        - "The diggers struck yellow drums here, and had loaded several carts before anyone could read the label."
    - id: landfill_mine_battery_seam
      name: Battery Seam
      when: { origin: landfill_mine }
      props: [crate]
      text:
        - "The walls weep blue and white. The crates hold batteries, graded by the tongue."
    - id: landfill_mine_paper_seam
      name: Paper Seam
      when: { origin: landfill_mine }
      centre: table
      props: [shelf]
      text:
        - "Newspapers come out of this wall still readable. They were dried on the table and shelved in order, to see how it ended."
    - id: continuity_bunker_cabinet_room
      name: Cabinet Room
      when: { origin: continuity_bunker, role: goal }
      centre: table
      props: [seat, console]
      text:
        - "The chairs round this table have cards for ministries. The consoles go on asking the country to report."
    - id: continuity_bunker_door_camera_room
      name: Door Camera Room
      when: { origin: continuity_bunker }
      props: [console, seat]
      text:
        - "These screens showed the crowd outside. The chairs have been turned away from them."
    - id: continuity_bunker_currency_store
      name: Currency Store
      when: { origin: continuity_bunker }
      props: [crate]
      text:
        - "The crates hold new banknotes for afterwards. Some have been used as bedding."
    - id: metro_main_valve
      name: Main Valve
      when: { origin: metro, role: goal }
      centre: machine
      props: [barrel, seat]
      text:
        - "One wheel turns the district's water on and off. It is polished like silver, with drums and a row of seats for petitioners."
    - id: metro_toll_counter
      name: Toll Counter
      when: { origin: metro }
      centre: table
      props: [barrel]
      text:
        - "Water was sold here from the drums. The price list on the counter runs from cartridges to children's shoes."
    - id: metro_filter_beds
      name: Filter Beds
      when: { origin: metro }
      props: [barrel, rack]
      text:
        - "Drums of sand and charcoal stand under racks of stretched shirts."
    - id: preppers_house_panic_room
      name: Panic Room
      when: { origin: preppers_house, role: goal }
      centre: bed
      props: [console, shelf]
      text:
        - "The bed is still in its plastic, among screens and full shelves. The walls outside are dented all over."
    - id: preppers_house_cinema
      name: Cinema
      when: { origin: preppers_house }
      props: [seat]
      text:
        - "The seats have been slit for their stuffing. Someone has drawn a film on the screen, in panels."
    - id: preppers_house_seed_room
      name: Seed Room
      when: { origin: preppers_house }
      props: [shelf]
      text:
        - "The packets on these shelves are all lawn grass."
    - id: seed_vault_release_chamber
      name: Release Chamber
      when: { origin: seed_vault, role: goal }
      centre: machine
      props: [console, crate]
      text:
        - "Sealed cases wait behind a machine with one slot. The consoles list everyone who has applied, and why they were refused."
    - id: seed_vault_interview_room
      name: Interview Room
      when: { origin: seed_vault }
      centre: table
      props: [seat]
      text:
        - "A voice used to put questions to whoever sat at this table. Earlier callers have scratched their wrong answers on the chairs."
    - id: seed_vault_caretakers_bay
      name: Caretakers' Bay
      when: { origin: seed_vault }
      props: [machine, rack]
      text:
        - "The maintenance machines have been taking parts from each other. The racks hold what is left of the losers."
