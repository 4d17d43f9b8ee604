dungeons:
  purposes:
    - id: crypt_porch_of_the_dead
      name: Porch of the Dead
      when: { style: crypt, role: entrance }
      props: [statue]
      text:
        - "Hooded statues stand along the walls, each with a finger to its lips. The noses have been rubbed bright by mourners."
        - "The bearers set their loads down here, under the eyes of the statues, and have worn a trough in the floor doing it."
    - id: crypt_vigil_room
      name: Vigil Room
      when: { style: crypt, role: rest }
      centre: brazier
      props: [seat]
      text:
        - "Mourners sat out the first night on these benches. The brazier is laid ready, and the dead were never allowed in here."
        - "The sexton took meals here, on a bench by the brazier. It is the one room that does not smell of the others."
    - id: crypt_unlisted_tomb
      name: Unlisted Tomb
      when: { style: crypt, role: secret }
      centre: coffin
      text:
        - "One coffin lies here with no name, and better made than any of those outside."
        - "This coffin was walled in with great care, and fresh flowers were once pushed through the gap."
    - id: crypt_robbers_hole
      name: Robbers' Hole
      when: { style: crypt, role: secret }
      props: [crate]
      text:
        - "Grave robbers sorted their takings into these crates, and never came back for the last load."
    - id: crypt_founders_tomb
      name: Founder's Tomb
      when: { style: crypt, role: goal }
      centre: coffin
      props: [statue, brazier]
      text:
        - "A great coffin stands on three steps, with braziers and statues round it. Every statue has been turned to face the wall."
    - id: crypt_offering_room
      name: Offering Room
      when: { style: crypt, role: treasure }
      centre: altar
      props: [shelf]
      text:
        - "Gifts for the dead were left on this altar, and moved to the shelves when the family had gone."
        - "Each shelf is labeled with a family's name, and the altar has a slot in it for money."
    - id: crypt_burial_gallery
      name: Burial Gallery
      when: { style: crypt }
      props: [coffin]
      text:
        - "Coffins line the walls in order of rank, and get plainer toward the corners."
        - "The coffins here have a little window at the head, so that the family could visit."
        - "These coffins were stacked in haste, and the lowest have given way."
    - id: crypt_ossuary
      name: Ossuary
      when: { style: crypt }
      props: [bones, shelf]
      text:
        - "Bones have been sorted by kind, with the skulls on shelves and the rest in heaps. Nobody here is in one piece."
        - "The skulls on these shelves have names painted on the brow. The heaps below were never claimed."
    - id: crypt_mortuary_chapel
      name: Mortuary Chapel
      when: { style: crypt }
      centre: altar
      props: [seat]
      text:
        - "Benches face an altar whose step is worn into two hollows."
        - "There are benches for forty and an altar. Only the front bench shows any wear."
    - id: crypt_washing_room
      name: Washing Room
      when: { style: crypt }
      centre: table
      props: [barrel]
      text:
        - "The stone table has a rim and a drain. The barrels still smell of vinegar."
        - "The dead were washed on this table from the barrels by the wall. A comb has been left on it."
    - id: crypt_childrens_vault
      name: Children's Vault
      when: { style: crypt }
      props: [coffin]
      text:
        - "The coffins here are small, and someone has drawn animals on the wall above them."
    - id: crypt_hall_of_effigies
      name: Hall of Effigies
      when: { style: crypt }
      props: [statue]
      text:
        - "Statues of the dead stand round the walls, all shown at about thirty and in excellent health."
        - "These statues were carved in advance, and some still wait for their faces."
    - id: crypt_masons_shop
      name: Mason's Shop
      when: { style: crypt }
      centre: table
      props: [statue]
      text:
        - "Half-cut statues stand round a workbench. On it is an epitaph with the name misspelled, and a second try."
    - id: crypt_register_room
      name: Register Room
      when: { style: crypt }
      centre: table
      props: [shelf]
      text:
        - "The burial registers fill these shelves. The last lies open on the desk, and stops in the middle of a word."
        - "The shelves hold a plan of every grave. On the desk, someone has been ringing the ones that are empty."
    - id: crypt_candle_store
      name: Candle Store
      when: { style: crypt }
      props: [crate, shelf]
      text:
        - "Candles lie in the crates by the thousand. Those on the shelves have been gnawed to the wick."
    - id: crypt_paupers_pit
      name: Paupers' Pit
      when: { style: crypt }
      unless: { origin: family_vault }
      centre: well
      props: [bones]
      text:
        - "Those who could not pay went down the shaft in the middle. When it was full, their bones were raked to the walls."
    - id: crypt_funeral_hall
      name: Funeral Hall
      when: { style: crypt }
      centre: table
      props: [seat, brazier]
      text:
        - "Wakes were held at this table, between braziers. One of the seats has straps, for the guest of honor."
    - id: crypt_urn_room
      name: Urn Room
      when: { style: crypt }
      props: [shelf]
      text:
        - "Urns crowd the shelves, two deep. Many have a thumbprint in the wax, and a few have been opened and resealed."
    - id: crypt_lovers_niche
      name: Lovers' Niche
      when: { style: crypt }
      centre: coffin
      props: [statue]
      text:
        - "The coffin here is wide enough for two, and has one name on it. The statues all look politely elsewhere."
    - id: crypt_bier_store
      name: Bier Store
      when: { style: crypt }
      props: [cart, rack]
      text:
        - "Handcarts for coffins stand here, with felt on their wheels. Black cloaks in every size hang from the racks."
