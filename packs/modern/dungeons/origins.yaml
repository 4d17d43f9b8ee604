# What a dungeon was built as, and the rooms that only such a place has.
dungeons:
  origins:
    - id: city_catacombs
      style: crypt
      places: [ghost_town]
      name:
        - { when: { placed: true }, text: "The Catacombs at {place}" }
        - { when: { placed: false }, text: "The {stem} Catacombs" }
      text: "The city moved its graveyards down here to make room for offices, ran tours for a while, and then lost the funding."
    - id: show_cave
      style: cave
      places: [cavern, sea_cave]
      name:
        - { when: { placed: true }, text: "The Lower Caves at {place}" }
        - { when: { placed: false }, text: "{stem} Caverns" }
      text: "A family ran these caves as an attraction, and rented the parts past the handrail to people who paid in cash."
    - id: archive_mine
      style: mine
      weight: 2
      places: [old_mine]
      name:
        - { when: { placed: true }, text: "The Deep Store at {place}" }
        - { when: { placed: false }, text: "{stem} Deep Storage" }
      text: "When the mine closed, a firm leased it to store the papers that its clients were not allowed to destroy and did not want found."
    - id: bunker
      style: fortress
      weight: 3
      places: [missile_base]
      name:
        - { when: { placed: true }, text: "The Bunker at {place}" }
        - { when: { placed: false }, text: "{stem} [Bunker|Barracks]" }
      text: "The government built this bunker to run the region after a war, and sold it unseen at auction."
    - id: storm_drains
      style: sewer
      weight: 2
      places: [dead_mall, factory, ghost_town]
      name:
        - { when: { placed: true }, text: "The Tunnels under {place}" }
        - { when: { placed: false }, text: "The {stem} [Tunnels|Storm Drains]" }
      text: "The contractor who built these storm drains billed for twice as many as are on the plans, and turns out to have built them."
    - id: grand_hotel
      style: house
      weight: 3
      places: [resort]
      name:
        - { when: { placed: true }, text: "The Old Hotel at {place}" }
        - { when: { placed: false }, text: "The {stem} [Hotel|Residence]" }
      text: "This was a private hotel for guests who did not want to be found, and no key opens more than its own corridor."
    - id: private_lab
      style: station
      weight: 3
      places: [hospital, factory]
      name:
        - { when: { placed: true }, text: "The Facility at {place}" }
        - { when: { placed: false }, text: "{stem} [Laboratories|Research Park]" }
      text: "A drug company built this site for the trials that it did not publish, and gave each team a pass for its own rooms only."
  purposes:
    - id: city_catacombs_end_of_the_tour
      name: End of the Tour
      when: { origin: city_catacombs, role: goal }
      centre: coffin
      props: [seat, statue]
      text:
        - "Folding chairs face the best coffin, among the statues. Someone has been holding meetings here, and has left an agenda."
    - id: city_catacombs_gift_shop
      name: Gift Shop
      when: { origin: city_catacombs }
      centre: table
      props: [shelf]
      text:
        - "Plastic skulls fill the shelves behind the counter. Two are not plastic."
    - id: city_catacombs_party_room
      name: Party Room
      when: { origin: city_catacombs }
      props: [barrel, seat]
      text:
        - "Students have dragged in kegs and sofas, and painted the way out on the wall, wrongly."
    - id: show_cave_the_cathedral
      name: The Cathedral
      when: { origin: show_cave, role: goal }
      props: [crate, machine]
      text:
        - "Colored floodlights play over the finest chamber, run from generators. The crates stacked here have no markings."
    - id: show_cave_wedding_grotto
      name: Wedding Grotto
      when: { origin: show_cave }
      centre: altar
      props: [seat]
      text:
        - "Plastic chairs face a stalagmite with a cloth on it. The confetti has turned to stone."
    - id: show_cave_cheese_store
      name: Cheese Store
      when: { origin: show_cave }
      props: [shelf]
      text:
        - "Cheeses are ageing on these shelves. The ones at the back are wrapped in tape, and are not cheese."
    - id: archive_mine_client_vault
      name: Client Vault
      when: { origin: archive_mine, role: goal }
      centre: table
      props: [shelf, crate]
      text:
        - "One client has this whole chamber. The boxes are off the shelves and half through the shredder on the table."
    - id: archive_mine_records_bay
      name: Records Bay
      when: { origin: archive_mine }
      props: [shelf]
      text:
        - "Numbered boxes fill the shelves. One gap has been dusted."
    - id: archive_mine_reading_booth
      name: Reading Booth
      when: { origin: archive_mine }
      centre: table
      props: [seat]
      text:
        - "Visitors read at this table, with a guard in the other chair. Someone has copied a number on to the underside."
    - id: bunker_situation_room
      name: Situation Room
      when: { origin: bunker, role: goal }
      centre: table
      props: [console, seat]
      text:
        - "The map table has been updated by the new owners, with banks in place of cities. Some of the consoles and chairs are new too."
    - id: bunker_broadcast_studio
      name: Broadcast Studio
      when: { origin: bunker }
      props: [console, seat]
      text:
        - "Chairs face the mixing desks. The tape that is cued up tells people to stay indoors."
    - id: bunker_telephone_exchange
      name: Telephone Exchange
      when: { origin: bunker }
      props: [console]
      text:
        - "The switchboards have a line for every town hall in the region. One is lit."
    - id: bunker_ministers_suite
      name: Minister's Suite
      when: { origin: bunker }
      centre: bed
      props: [shelf]
      text:
        - "This is the only bed with a headboard. The shelves were stocked with thrillers."
    - id: storm_drains_under_the_bank
      name: Under the Bank
      when: { origin: storm_drains, role: goal }
      centre: machine
      props: [crate, cart]
      text:
        - "A drilling rig points at the ceiling, among barrows and crates. It is about a day from getting through."
    - id: storm_drains_cable_vault
      name: Cable Vault
      when: { origin: storm_drains }
      props: [console]
      text:
        - "Half the city's calls pass through these cabinets. A small box has been clipped to one of them."
    - id: storm_drains_graffiti_hall
      name: Graffiti Hall
      when: { origin: storm_drains }
      props: [barrel]
      text:
        - "The walls are painted to the roof, by people standing on these drums. One wall is a list of names, with dates."
    - id: grand_hotel_penthouse
      name: Penthouse
      when: { origin: grand_hotel, role: goal }
      centre: bed
      props: [seat, shelf]
      text:
        - "One guest has had this suite for nineteen years. The bed is unslept in, the chairs face the door, and the shelves are full of passports."
    - id: grand_hotel_lost_property
      name: Lost Property
      when: { origin: grand_hotel }
      props: [shelf, crate]
      text:
        - "The shelves and boxes hold what guests left behind. A good deal of it is still packed."
    - id: grand_hotel_card_room
      name: Card Room
      when: { origin: grand_hotel }
      centre: table
      props: [seat]
      text:
        - "The chairs round the baize are evenly spaced, except the one with its back to the mirror."
    - id: grand_hotel_switchboard
      name: Switchboard
      when: { origin: grand_hotel }
      props: [console]
      text:
        - "The operator could listen to any room from these boards, and kept notes."
    - id: private_lab_server_room
      name: Server Room
      when: { origin: private_lab, role: goal }
      centre: machine
      props: [console]
      text:
        - "The only copy of the results is in the cabinet in the middle. The consoles show a wipe that was paused at nine per cent."
    - id: private_lab_volunteers_lounge
      name: Volunteers' Lounge
      when: { origin: private_lab }
      centre: table
      props: [seat]
      text:
        - "There are beanbags, and a jigsaw on the table. The window is a mirror."
    - id: private_lab_animal_house
      name: Animal House
      when: { origin: private_lab }
      props: [rack]
      text:
        - "The cages in these racks are clean and open. Each has a number, and a name added in pen."
