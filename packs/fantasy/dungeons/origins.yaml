# What a dungeon was built as, and the rooms that only such a place has.
dungeons:
  origins:
    - id: kings_barrow
      style: crypt
      weight: 2
      places: [barrow]
      name:
        - { when: { placed: true }, text: "The Chambers of {place}" }
        - { when: { placed: false }, text: "{stem} [Barrow|Howe]" }
      text: "A king was buried here with everything that he would need to go on ruling, including the staff."
    - id: undercroft
      style: crypt
      weight: 2
      places: [abbey]
      name:
        - { when: { placed: true }, text: "The Undercroft of {place}" }
        - { when: { placed: false }, text: "The {stem} [Undercroft|Reliquary]" }
      text: "Monks dug this undercroft round the body of a saint, and added a gate each time another abbey tried to steal it."
    - id: drowned_temple
      style: crypt
      places: [drowned_town, dead_town]
      name:
        - { when: { placed: true }, text: "The Temple under {place}" }
        - { when: { placed: false }, text: "The {stem} [Temple|Sanctum]" }
      text: "This was the temple of a god who was paid to stay asleep. The priests buried their dead round him, as a quiet sort of neighbor."
    - id: wyrm_hole
      style: cave
      places: [cavern]
      name:
        - { when: { placed: true }, text: "The Deeps of {place}" }
        - { when: { placed: false }, text: "The {stem} [Deeps|Warren]" }
      text: "A dragon wore these caves smooth, and the villagers who fed it put up doors so that they could leave its meals and get away."
    - id: wreckers_caves
      style: cave
      weight: 1.5
      places: [sea_cave]
      name:
        - { when: { placed: true }, text: "The Galleries of {place}" }
        - { when: { placed: false }, text: "The {stem} [Hole|Caves]" }
      text: "Wreckers stored their takings in these caves, and each family locked its share away from the others."
    - id: dwarf_delving
      style: mine
      weight: 2
      places: [old_mine]
      name:
        - { when: { placed: true }, text: "The Delvings of {place}" }
        - { when: { placed: false }, text: "The {stem} [Delving|Deep]" }
      text: "A clan of miners lived where it worked, and turned each gallery into a hall as the silver ran out of it."
    - id: convict_mine
      style: mine
      places: [old_mine]
      name:
        - { when: { placed: true }, text: "The Pits of {place}" }
        - { when: { placed: false }, text: "The {stem} [Pits|Salt Mine]" }
      text: "The crown sent its prisoners down here to cut salt, and found it cheaper to lock the levels than to guard them."
    - id: border_castle
      style: fortress
      weight: 2
      places: [ruined_keep]
      name:
        - { when: { placed: true }, text: "The Halls of {place}" }
        - { when: { placed: false }, text: "{stem} [Keep|Castle]" }
      text: "This castle changed hands nine times, and each owner walled up the way by which they had got in."
    - id: wizards_college
      style: fortress
      weight: 1.5
      places: [tower]
      name:
        - { when: { placed: true }, text: "The Cellars of {place}" }
        - { when: { placed: false }, text: "The {stem} [Athenaeum|Sanctum]" }
      text: "A wizard fortified this place against her former pupils, and knew exactly what each of them could do."
    - id: thieves_road
      style: sewer
      weight: 2
      places: [dead_town, drowned_town]
      name:
        - { when: { placed: true }, text: "The Underways of {place}" }
        - { when: { placed: false }, text: "The {stem} [Underways|Runs]" }
      text: "The town's thieves paid for these drains as a gift to the public, and had them laid under every house worth robbing."
    - id: alchemists_house
      style: house
      weight: 1.5
      places: [tower, dead_town]
      name:
        - { when: { placed: true }, text: "The Alchemist's House at {place}" }
        - { when: { placed: false }, text: "{stem} [Grange|Lodge]" }
      text: "A duke lodged an alchemist here until she should make gold, and added a lock for each year that she did not."
    - id: dowager_house
      style: house
      weight: 1.5
      places: [dead_town, drowned_town]
      name:
        - { when: { placed: true }, text: "The Dower House of {place}" }
        - { when: { placed: false }, text: "{stem} [Court|Place]" }
      text: "A deposed queen was given this house, and ran it as a kingdom, with a border at every door."
  purposes:
    - id: kings_barrow_kings_chamber
      name: King's Chamber
      when: { origin: kings_barrow, role: goal }
      centre: seat
      props: [bones, rack]
      text:
        - "The king's chair faces the way in, so that he could receive. His guards lie round the walls, below their spears."
    - id: kings_barrow_horse_burial
      name: Horse Burial
      when: { origin: kings_barrow }
      props: [bones, cart]
      text:
        - "The bones of horses lie in harness before their chariots, all pointing the same way."
    - id: kings_barrow_feast_chamber
      name: Feast Chamber
      when: { origin: kings_barrow }
      centre: table
      props: [barrel]
      text:
        - "A meal was laid on this table to last for ever, with ale in the barrels. Someone has had some."
    - id: kings_barrow_builders_grave
      name: Builders' Grave
      when: { origin: kings_barrow }
      props: [bones]
      text:
        - "These bones have chisels among them. They belong to the people who knew the way in."
    - id: kings_barrow_tribute_room
      name: Tribute Room
      when: { origin: kings_barrow }
      props: [crate, statue]
      text:
        - "Stone envoys kneel beside chests, one for each people that the king had beaten, or meant to."
    - id: undercroft_saints_shrine
      name: Saint's Shrine
      when: { origin: undercroft, role: goal }
      centre: coffin
      props: [brazier, statue]
      text:
        - "The saint's coffin has holes in its sides for pilgrims to reach through. Stone angels and braziers stand round it."
    - id: undercroft_crutch_room
      name: Crutch Room
      when: { origin: undercroft }
      props: [rack]
      text:
        - "The racks are full of crutches left by the cured. They are all the same size, and unworn."
    - id: undercroft_relic_workshop
      name: Relic Workshop
      when: { origin: undercroft }
      centre: table
      props: [bones, shelf]
      text:
        - "Small bones were taken from these heaps, labeled at the table, and put on the shelves as the saint's fingers."
    - id: undercroft_chapter_of_the_dead
      name: Chapter of the Dead
      when: { origin: undercroft }
      props: [seat, bones]
      text:
        - "Dead abbots were seated in these stalls to go on attending meetings. Most have slid to the floor."
    - id: undercroft_penitents_cell
      name: Penitents' Cell
      when: { origin: undercroft }
      centre: altar
      props: [bed]
      text:
        - "Monks under penance slept on these planks, facing the altar. One has kept a count of the days, and another of the grudges."
    - id: drowned_temple_sleepers_hall
      name: Sleeper's Hall
      when: { origin: drowned_temple, role: goal }
      centre: altar
      props: [statue, brazier]
      text:
        - "The altar is carved as a pillow, and is wider than a cart. The statues between the braziers have their hands over their mouths."
    - id: drowned_temple_slipper_room
      name: Slipper Room
      when: { origin: drowned_temple }
      props: [rack]
      text:
        - "Felt slippers hang in racks, for worshipers to put on over their boots."
    - id: drowned_temple_lullaby_choir
      name: Lullaby Choir
      when: { origin: drowned_temple }
      props: [seat]
      text:
        - "The choir sang from these stalls in shifts, without a break. The one tune is carved on the wall."
    - id: drowned_temple_bell_store
      name: Bell Store
      when: { origin: drowned_temple }
      props: [crate]
      text:
        - "Every bell for ten miles was confiscated and packed in these crates, in wool."
    - id: wyrm_hole_hoard_bed
      name: Hoard Bed
      when: { origin: wyrm_hole, role: goal }
      props: [bones]
      text:
        - "A hollow the size of a barn has been worn in the floor, and the print of coins is pressed into the rock. Bones lie round the rim."
    - id: wyrm_hole_feeding_place
      name: Feeding Place
      when: { origin: wyrm_hole }
      centre: altar
      props: [bones]
      text:
        - "Sheep were tied to this stone, one a week. Not all of the bones are from sheep."
    - id: wyrm_hole_shedding_gallery
      name: Shedding Gallery
      when: { origin: wyrm_hole }
      text:
        - "Scales like roof slates are wedged in the cracks, where something rubbed itself along the wall."
    - id: wyrm_hole_champions_end
      name: Champions' End
      when: { origin: wyrm_hole }
      props: [bones, rack]
      text:
        - "The villagers hung the gear of each champion on these racks, over the bones, to sell to the next."
    - id: wreckers_caves_captains_cabin
      name: Captain's Cabin
      when: { origin: wreckers_caves, role: goal }
      centre: table
      props: [crate, barrel]
      text:
        - "A whole ship's cabin has been rebuilt here, with its table, among the best of the chests and casks."
    - id: wreckers_caves_lantern_store
      name: Lantern Store
      when: { origin: wreckers_caves }
      props: [rack]
      text:
        - "The racks hold lanterns, and harness for tying them to a donkey."
    - id: wreckers_caves_figurehead_gallery
      name: Figurehead Gallery
      when: { origin: wreckers_caves }
      props: [statue]
      text:
        - "Figureheads lean along the walls, one from each ship, with the date chalked on the breast."
    - id: wreckers_caves_survivors_hole
      name: Survivors' Hole
      when: { origin: wreckers_caves }
      props: [bones]
      text:
        - "By law it is no wreck if anyone comes ashore alive. These are the bones of those who did."
    - id: dwarf_delving_hall_of_the_first_pick
      name: Hall of the First Pick
      when: { origin: dwarf_delving, role: goal }
      centre: altar
      props: [statue, brazier]
      text:
        - "The spot where silver was first struck has been left standing as an altar. The clan's mothers stand round it in stone, between braziers."
    - id: dwarf_delving_smelting_hall
      name: Smelting Hall
      when: { origin: dwarf_delving }
      centre: brazier
      props: [cart, barrel]
      text:
        - "The furnace is carved as an open mouth. Carts and quenching tubs stand where it could be fed."
    - id: dwarf_delving_grudge_wall
      name: Grudge Wall
      when: { origin: dwarf_delving }
      props: [seat]
      text:
        - "Every debt owed to the clan is cut in these walls, with benches for those who came to read them."
    - id: dwarf_delving_brewhouse
      name: Brewhouse
      when: { origin: dwarf_delving }
      centre: machine
      props: [barrel]
      text:
        - "The copper is the best-kept thing down here. Each barrel is marked with the funeral that it is meant for."
    - id: dwarf_delving_mint
      name: Mint
      when: { origin: dwarf_delving }
      centre: machine
      props: [crate]
      text:
        - "A coin press stands among crates of blanks. Its die shows a king who never heard of this place."
    - id: convict_mine_prisoners_court
      name: Prisoners' Court
      when: { origin: convict_mine, role: goal }
      centre: seat
      props: [statue, bones]
      text:
        - "The prisoners chose a king of their own, and cut this throne from the salt. His rivals are round the walls, some as statues and some as bones."
    - id: convict_mine_chain_room
      name: Chain Room
      when: { origin: convict_mine }
      centre: brazier
      props: [rack]
      text:
        - "Irons were riveted on at this forge, from the racks. There is no tool here for taking them off."
    - id: convict_mine_salt_chapel
      name: Salt Chapel
      when: { origin: convict_mine }
      centre: altar
      props: [statue]
      text:
        - "The altar and the saints are carved from salt, and have been licked smooth."
    - id: convict_mine_sleeping_shelf
      name: Sleeping Shelf
      when: { origin: convict_mine }
      props: [bed]
      text:
        - "Sleeping places are cut in the walls, each with its count of days."
    - id: border_castle_great_hall
      name: Great Hall
      when: { origin: border_castle, role: goal }
      centre: seat
      props: [statue, brazier]
      text:
        - "The lord's chair stands between braziers, under nine coats of arms painted one on another. The statues have had their heads changed to match."
    - id: border_castle_hostages_room
      name: Hostage's Room
      when: { origin: border_castle }
      centre: bed
      props: [shelf]
      text:
        - "This room has a good bed, shelves of books, and no handle on the inside."
    - id: border_castle_falconry
      name: Falconry
      when: { origin: border_castle }
      props: [rack, bones]
      text:
        - "Hoods and jesses hang from the perches, above little heaps of bones."
    - id: border_castle_engine_loft
      name: Engine Loft
      when: { origin: border_castle }
      centre: machine
      props: [barrel]
      text:
        - "A catapult was built in here, and proved too big to get out. Its barrels of pitch have set hard."
    - id: border_castle_oubliette
      name: Oubliette
      when: { origin: border_castle }
      centre: well
      text:
        - "There is a round hole in the floor, with a grating. A list of names is nailed beside it, and ends with a question mark."
    - id: wizards_college_circle_room
      name: Circle Room
      when: { origin: wizards_college, role: goal }
      centre: brazier
      props: [shelf, statue]
      text:
        - "A silver circle is let into the floor round a brazier, and one inch of it has been prised up. The statues among the bookshelves look surprised."
    - id: wizards_college_schoolroom
      name: Schoolroom
      when: { origin: wizards_college }
      centre: table
      props: [seat]
      text:
        - "The benches here are scorched in a pattern that shows where the gifted ones sat. The teacher's desk is plated with iron."
    - id: wizards_college_still_room
      name: Still Room
      when: { origin: wizards_college }
      centre: machine
      props: [shelf]
      text:
        - "A glass apparatus is still dripping, into a flask that never fills. The jars on the shelves turn to watch."
    - id: wizards_college_chained_library
      name: Chained Library
      when: { origin: wizards_college }
      centre: table
      props: [shelf]
      text:
        - "The books are chained to the shelves, and the chains are taut. The reading desk has gauntlets on it."
    - id: wizards_college_familiars_room
      name: Familiars' Room
      when: { origin: wizards_college }
      props: [bed, bones]
      text:
        - "Baskets line the walls, in sizes from toad to calf, with old bones in them."
    - id: thieves_road_thieves_hall
      name: Thieves' Hall
      when: { origin: thieves_road, role: goal }
      centre: seat
      props: [crate, statue]
      text:
        - "The guildmaster's chair was stolen from a bishop. So were the statues, and most of what is in the chests."
    - id: thieves_road_school_for_fingers
      name: School for Fingers
      when: { origin: thieves_road }
      props: [statue, rack]
      text:
        - "Dummies stand about in coats sewn with bells, beside racks of practice locks."
    - id: thieves_road_beggars_wardrobe
      name: Beggars' Wardrobe
      when: { origin: thieves_road }
      props: [rack, shelf]
      text:
        - "The racks hold rags and crutches, and the shelves have sores in pots."
    - id: thieves_road_tithe_table
      name: Tithe Table
      when: { origin: thieves_road }
      centre: table
      props: [crate]
      text:
        - "A tenth of every theft was counted here into the chests. The table has a great many knife marks, in groups of four."
    - id: alchemists_house_furnace_room
      name: Furnace Room
      when: { origin: alchemists_house, role: goal }
      centre: brazier
      props: [shelf, barrel]
      text:
        - "The great furnace has not been let out in years, among the shelves and carboys. What is caked round its mouth is not gold."
    - id: alchemists_house_room_of_failures
      name: Room of Failures
      when: { origin: alchemists_house }
      props: [shelf]
      text:
        - "Lumps of yellowish metal fill the shelves, each with a date and an excuse."
    - id: alchemists_house_dukes_parlour
      name: Duke's Parlor
      when: { origin: alchemists_house }
      centre: table
      props: [seat]
      text:
        - "The duke was shown progress at this table, from these chairs. Its top is scorched in rings, and gilded in one place."
    - id: alchemists_house_glass_store
      name: Glass Store
      when: { origin: alchemists_house }
      props: [crate]
      text:
        - "Flasks are packed in these crates by the hundred. Letters begging for rescue have been pushed into some of the empties."
    - id: dowager_house_throne_room
      name: Throne Room
      when: { origin: dowager_house, role: goal }
      centre: seat
      props: [statue, brazier]
      text:
        - "A dining chair has been gilded and put on a box, between braziers and garden statues. The carpet before it is worn through by knees."
    - id: dowager_house_chancery
      name: Chancery
      when: { origin: dowager_house }
      centre: table
      props: [shelf]
      text:
        - "The shelves hold thirty years of decrees, all sealed at this desk and none delivered."
    - id: dowager_house_embassy
      name: Embassy
      when: { origin: dowager_house }
      centre: table
      props: [seat]
      text:
        - "The grocer was received at this table as a foreign power. His chair is lower than the others."
    - id: dowager_house_war_room
      name: War Room
      when: { origin: dowager_house }
      centre: table
      props: [rack]
      text:
        - "A march on the capital is planned on this table in chessmen. The racks hold six pikes."
