dungeons:
  purposes:
    - id: cave_cave_mouth
      name: Cave Mouth
      when: { style: cave, role: entrance }
      props: [bones]
      text:
        - "The daylight gives out here. Small bones lie along the walls, where something has sat to eat."
        - "A cold draft blows outwards, over a litter of old bones."
    - id: cave_old_camp
      name: Old Camp
      when: { style: cave, role: rest }
      centre: brazier
      props: [bed]
      text:
        - "Someone wintered here, and left bracken beds and a ring of stones. The smoke finds its own way out through a crack."
        - "A ledge keeps the draft off these bedrolls. Whoever used the hearth last has stacked fuel for the next comer."
    - id: cave_smugglers_pocket
      name: Smuggler's Pocket
      when: { style: cave, role: secret }
      props: [barrel, crate]
      text:
        - "Kegs and crates have been wedged in here, and the tracks brushed out behind them."
    - id: cave_crystal_pocket
      name: Crystal Pocket
      when: { style: cave, role: secret }
      text:
        - "Every surface is crusted with crystals, which throw the light back from a thousand places. No hand has broken one."
    - id: cave_great_cavern
      name: Great Cavern
      when: { style: cave, role: goal }
      props: [bones]
      text:
        - "The roof rises out of sight, and every sound comes back twice. The bones along the walls are the largest yet."
    - id: cave_hoarders_nook
      name: Hoarder's Nook
      when: { style: cave, role: treasure }
      props: [crate, bones]
      text:
        - "Crates have been dragged here from a long way off. So, to judge by the bones, were their owners."
    - id: cave_fungus_grotto
      name: Fungus Grotto
      when: { style: cave }
      props: [fungus]
      text:
        - "Shelves of pale fungus grow along the walls, and flinch from the light."
        - "The fungus here glows enough to read by. Some of it has been cut, neatly, and not long ago."
    - id: cave_dripping_gallery
      name: Dripping Gallery
      when: { style: cave }
      text:
        - "Stone hangs from the roof in hundreds of thin straws, each with a drop on the end."
        - "The drips here fall on hollow stone, and play the same five notes."
    - id: cave_bat_roost
      name: Bat Roost
      when: { style: cave }
      props: [fungus]
      text:
        - "The roof rustles. Fungus thrives on what falls from it, and the stink makes the eyes run."
    - id: cave_bone_midden
      name: Bone Midden
      when: { style: cave }
      props: [bones]
      text:
        - "Bones are heaped against the walls, all split for the marrow."
        - "These bones fell in through a crack far overhead, one animal at a time, over centuries."
    - id: cave_painted_chamber
      name: Painted Chamber
      when: { style: cave }
      text:
        - "Red deer run all round the walls. Among them is one animal that nobody would recognize, drawn larger."
        - "Hands have been stenciled on the rock, hundreds of them. Most lack the same finger."
    - id: cave_offering_stone
      name: Offering Stone
      when: { style: cave }
      centre: altar
      props: [bones]
      text:
        - "A flat boulder has been used as an altar. The bones along the walls are laid out in pairs."
    - id: cave_whispering_hollow
      name: Whispering Hollow
      when: { style: cave }
      text:
        - "The walls curve so that a whisper on one side is heard clearly on the other."
    - id: cave_sinkhole
      name: Sinkhole
      when: { style: cave }
      centre: well
      text:
        - "A round shaft drops through the floor. A stone thrown in is not heard to land."
        - "Warm air rises from a hole in the floor, stops, and rises again."
    - id: cave_stone_curtains
      name: Stone Curtains
      when: { style: cave }
      text:
        - "The rock has run down the walls in folds, thin enough for a light to shine through."
    - id: cave_explorers_dump
      name: Explorers' Dump
      when: { style: cave }
      props: [crate]
      text:
        - "An expedition left these crates of stores. The arrow chalked above them has been rubbed out and drawn the other way."
    - id: cave_root_chamber
      name: Root Chamber
      when: { style: cave }
      props: [fungus]
      text:
        - "Tree roots hang through the roof like bell ropes, with fungus growing beneath them."
    - id: cave_shell_bed
      name: Shell Bed
      when: { style: cave }
      text:
        - "The walls are packed with stone seashells, and one backbone that runs the length of the chamber."
    - id: cave_scratching_place
      name: Scratching Place
      when: { style: cave }
      props: [bones]
      text:
        - "The rock is polished at shoulder height and scored above it. Bones have been kicked to the sides."
    - id: cave_stone_congregation
      name: Stone Congregation
      when: { style: cave }
      props: [statue]
      text:
        - "Dripstone has grown into shapes very like people. Someone has finished the job with a chisel."
