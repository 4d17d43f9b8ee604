dungeons:
  purposes:
    - id: fortress_gate_passage
      name: Gate Passage
      when: { style: fortress, role: entrance }
      props: [rack]
      text:
        - "There are slots in the walls to shoot through and holes in the roof. Visitors left their weapons in the racks."
        - "The floor slopes up, so that an attacker would arrive out of breath. Racks of weapons stand ready at the top."
    - id: fortress_off_watch_room
      name: Off-watch Room
      when: { style: fortress, role: rest }
      centre: brazier
      props: [bed]
      text:
        - "The relief slept on these cots, round a stove. The walls are thick enough to keep out the sound of an alarm, which was the attraction."
    - id: fortress_bolt_hole
      name: Bolt Hole
      when: { style: fortress, role: secret }
      props: [bed, crate]
      text:
        - "Cots and crated rations were put here for the senior officers. There is not enough for anyone else."
    - id: fortress_listening_post
      name: Listening Post
      when: { style: fortress, role: secret }
      props: [seat]
      text:
        - "Stools stand by the walls, each below a pipe that leads to a different room."
    - id: fortress_command_room
      name: Command Room
      when: { style: fortress, role: goal }
      centre: table
      props: [rack, seat]
      text:
        - "The last defense is still laid out on the map table, among arms racks and overturned chairs. All the markers face inwards."
    - id: fortress_paymasters_office
      name: Paymaster's Office
      when: { style: fortress, role: treasure }
      centre: table
      props: [crate]
      text:
        - "Pay chests line the walls. The desk is bolted down, and placed so that only one soldier could reach it at a time."
        - "The crates here hold what was taken from prisoners, each thing ticketed at the desk."
    - id: fortress_barracks
      name: Barracks
      when: { style: fortress }
      props: [bed, shelf]
      text:
        - "Each of the beds has a shelf above it, and a name. Some of the names have been changed three times."
        - "The beds are made tight and square, with the kit laid out on the shelves for an inspection."
    - id: fortress_armoury
      name: Armory
      when: { style: fortress }
      props: [rack, crate]
      text:
        - "The racks are numbered, and nearly empty. What is left in the crates is what nobody wanted in a fight."
        - "The weapons in these racks are chained through the guards. The crates hold parts for a different pattern."
    - id: fortress_mess_hall
      name: Mess Hall
      when: { style: fortress }
      centre: table
      props: [seat]
      text:
        - "Benches stand back from one long table, which is carved all over with initials and opinions of the cook."
    - id: fortress_kitchen
      name: Kitchen
      when: { style: fortress }
      centre: brazier
      props: [barrel, shelf]
      text:
        - "The stove could feed two hundred. A ration scale on one of the shelves has been revised downwards five times, and the barrels are scraped clean."
    - id: fortress_guardroom
      name: Guardroom
      when: { style: fortress }
      centre: table
      props: [rack, seat]
      text:
        - "A hand of cards lies on the table, among stools and arms racks. Someone was about to win."
        - "The duty roster on the table has the same name down for every night. The stools are placed to keep the racks in reach."
    - id: fortress_cells
      name: Cells
      when: { style: fortress }
      props: [bed, bones]
      text:
        - "Plank beds are fixed to the walls, with a ring beside each. Some of the rings still have bones in them."
    - id: fortress_well_room
      name: Well Room
      when: { style: fortress }
      centre: well
      props: [barrel]
      text:
        - "The garrison's well has a lid with two padlocks, and barrels queued up beside it."
    - id: fortress_garrison_chapel
      name: Garrison Chapel
      when: { style: fortress }
      centre: altar
      props: [seat]
      text:
        - "Benches face an altar made from a shield. The list of the fallen goes round three walls."
    - id: fortress_drill_hall
      name: Drill Hall
      when: { style: fortress }
      props: [rack]
      text:
        - "Blunt weapons fill the racks, and footprints are painted on the floor to show recruits where to stand."
    - id: fortress_infirmary
      name: Infirmary
      when: { style: fortress }
      centre: table
      props: [bed]
      text:
        - "The beds nearest the surgeon's table have had the least use."
        - "Cots have been crammed in round the table until there is hardly room to walk."
    - id: fortress_siege_store
      name: Siege Store
      when: { style: fortress }
      props: [crate, barrel]
      text:
        - "Crates and barrels are stacked to the roof. Behind the first row, they are full of sand."
    - id: fortress_officers_room
      name: Officers' Room
      when: { style: fortress }
      centre: table
      props: [seat, shelf]
      text:
        - "The chairs here have cushions, and the shelves have bottles. The table is set for a toast."
    - id: fortress_workshop
      name: Workshop
      when: { style: fortress }
      centre: machine
      props: [rack, crate]
      text:
        - "A grindstone stands among racks of dented gear and crates of rivets."
    - id: fortress_hall_of_colours
      name: Hall of Colors
      when: { style: fortress }
      props: [statue]
      text:
        - "Statues of past commanders stand under rotting flags. Each is a little taller than the one before."
