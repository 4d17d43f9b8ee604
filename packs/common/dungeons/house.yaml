dungeons:
  purposes:
    - id: house_front_hall
      name: Front Hall
      when: { style: house, role: entrance }
      props: [rack, seat]
      text:
        - "Coats still hang on the stands. Callers waited on these chairs, which were chosen to be uncomfortable."
        - "There are chairs for callers, and stands for their hats. A tray of visiting cards has spilled across the floor."
    - id: house_housekeepers_room
      name: Housekeeper's Room
      when: { style: house, role: rest }
      centre: brazier
      props: [seat, shelf]
      text:
        - "This snug room has a stove, easy chairs and shelves of jam. It was the only one that anybody liked."
    - id: house_priest_hole
      name: Priest Hole
      when: { style: house, role: secret }
      props: [bed]
      text:
        - "Someone lived between the walls here, on these narrow cots, and listened to the family at dinner."
    - id: house_private_cabinet
      name: Private Cabinet
      when: { style: house, role: secret }
      centre: table
      props: [shelf]
      text:
        - "The real accounts are on these shelves. The desk has a hole for watching the next room."
    - id: house_masters_chamber
      name: Master's Chamber
      when: { style: house, role: goal }
      centre: bed
      props: [shelf, statue]
      text:
        - "A curtained bed stands in the middle, among busts and bookshelves. Every bell wire in the house leads here, and has been cut."
    - id: house_plate_room
      name: Plate Room
      when: { style: house, role: treasure }
      centre: table
      props: [shelf, crate]
      text:
        - "The shelves are lined with baize, and the chests with lead. An inventory on the table has been checked every day."
        - "Wedding presents fill the shelves and boxes, still wrapped. The list of who sent what is on the table."
    - id: house_dining_room
      name: Dining Room
      when: { style: house }
      centre: table
      props: [seat]
      text:
        - "The table is laid for twelve. One of the chairs has been turned to the wall."
        - "The chairs have been pushed back from the table all at once, and the napkins dropped."
    - id: house_library
      name: Library
      when: { style: house }
      centre: table
      props: [shelf]
      text:
        - "The books on the upper shelves are wooden dummies. The one on the table has been read to pieces."
        - "Damp has swollen the books until they cannot be got off the shelves. The catalogue lies on the table."
    - id: house_kitchen
      name: Kitchen
      when: { style: house }
      centre: brazier
      props: [shelf, barrel]
      text:
        - "Pans stand on the shelves in order of size, between the range and the flour barrels. The largest knife is missing."
    - id: house_pantry
      name: Pantry
      when: { style: house }
      props: [shelf, barrel]
      text:
        - "The jars on these shelves are labeled in one hand, which gets shakier from left to right. The barrels are empty."
    - id: house_nursery
      name: Nursery
      when: { style: house }
      props: [bed, crate]
      text:
        - "Small beds stand among toy chests. Heights are marked on the wall for three children, and go on for two."
    - id: house_guest_room
      name: Guest Room
      when: { style: house }
      centre: bed
      props: [seat]
      text:
        - "The bed has been turned down for someone, and the chairs are still in their covers."
        - "The last guest left in a hurry, with one boot under the bed and a coat over a chair."
    - id: house_servants_quarters
      name: Servants' Quarters
      when: { style: house }
      props: [bed]
      text:
        - "The beds here were shared, by shifts. A row of bells hangs above them, stuffed with stockings."
    - id: house_portrait_gallery
      name: Portrait Gallery
      when: { style: house }
      props: [statue, seat]
      text:
        - "The same chin goes all round the walls, in paint and in marble. The seats face a gap where one picture has been taken down."
    - id: house_music_room
      name: Music Room
      when: { style: house }
      centre: table
      props: [seat]
      text:
        - "Gilt chairs face a keyboard under a sheet. The dust on the sheet has been disturbed in the middle."
    - id: house_study
      name: Study
      when: { style: house }
      centre: table
      props: [shelf]
      text:
        - "The desk is covered in drafts of one letter, none longer than a line. The shelves hold law books."
    - id: house_laundry
      name: Laundry
      when: { style: house }
      centre: well
      props: [rack, barrel]
      text:
        - "Sheets hang stiff on the racks, round a cistern and some tubs. One has been washed until it wore through."
    - id: house_wine_cellar
      name: Wine Cellar
      when: { style: house }
      props: [rack, barrel]
      text:
        - "The racks have been drunk from the best end, and someone has made a start on the barrels."
    - id: house_drawing_room
      name: Drawing Room
      when: { style: house }
      props: [seat, statue]
      text:
        - "Chairs and statues stand under dust sheets, and it takes a moment to be sure which are which."
    - id: house_trophy_room
      name: Trophy Room
      when: { style: house }
      props: [bones, rack]
      text:
        - "Skulls and antlers crowd the walls above the weapon racks. One plaque has a date and no head."
    - id: house_box_room
      name: Box Room
      when: { style: house }
      props: [crate]
      text:
        - "Trunks are piled here, with labels from a journey that was booked and never made."
