# What somebody else left behind. `object` is one thing, `effect` and `price` are clauses, and `use` follows "to".

quests:
  matters:
    artifact:
      - id: black_sphere
        object: black sphere
        effect: time runs at half speed within ten feet of it
        price: those who work near it are falling behind their own families
        use: keep milk fresh and the dying alive until relatives come
        finder: ice miner
        bed: a glacier
      - id: hollow_ring
        object: hollow ring
        effect: whatever is passed through it comes out mirror-reversed
        price: people who have been through cannot digest ordinary food
        use: make rare drugs out of cheap ones
        finder: drainage digger
        bed: a dry seabed
      - id: gray_slab
        object: gray slab
        effect: it is always exactly as warm as a living body
        price: everyone who sleeps near it has the same dream of a staircase
        use: heat the nursery
        finder: road grader
        bed: a lava field
      - id: singing_rod
        object: singing rod
        effect: things near it weigh a tenth of what they should
        price: the weight turns up somewhere else without warning
        use: lighten freight at the docks
        finder: crane operator
        bed: a crater wall
      - id: glass_lattice
        object: glass lattice
        effect: it shows the room as it will be in nine seconds
        price: its watchers have stopped bothering to finish their sentences
        use: prevent accidents at the smelter
        finder: quarry blaster
        bed: a salt dome
      - id: folded_cube
        object: folded cube
        effect: it is a mile across on the inside
        price: things stored in it come back slightly improved
        use: warehouse the whole harvest
        finder: well driller
        bed: a coal seam
      - id: silver_seed
        object: silver seed
        effect: it mends any machine that is left beside it overnight
        price: the mended machines have extra parts that nobody understands
        use: keep the town's pumps running
        finder: scrap sorter
        bed: a meteorite
      - id: blind_lens
        object: blind lens
        effect: nobody in its light can say a thing that they believe to be false
        price: eleven marriages have ended since spring
        use: hear lawsuits
        finder: cave surveyor
        bed: a sealed cavern
      - id: cold_flame
        object: cold flame
        effect: it gives out power and takes in nothing
        price: one faint star goes out for every year that it is used
        use: light the entire town
        finder: cable layer
        bed: a buried vault
      - id: twin_stone
        object: twin stone
        effect: whatever is said to it is answered a day earlier
        price: people have begun getting replies to things that they had decided not to say
        use: forecast the storms
        finder: weather observer
        bed: a polar dune
      - id: bone_white_arch
        object: bone-white arch
        effect: anyone who walks under it loses their worst memory
        price: somebody else in town wakes up with it
        use: treat shell shock
        finder: trail guide
        bed: a canyon floor
      - id: patient_cone
        object: patient cone
        effect: it points at whoever is about to die
        price: it has lately begun pointing straight up
        use: sort the patients in the emergency ward
        finder: grave digger
        bed: a peat bog
      - id: weeping_pillar
        object: weeping pillar
        effect: pure water runs from it without end
        price: a sea is going down on a planet that we can just see
        use: water the whole valley
        finder: fence builder
        bed: a dust bowl
      - id: copper_egg
        object: copper egg
        effect: any animal near it becomes a little cleverer
        price: the pigs have started holding meetings
        use: train guide dogs
        finder: plow driver
        bed: a tar pit
      - id: quiet_bell
        object: quiet bell
        effect: no sound can be made within a street of it
        price: children raised nearby are not learning to talk
        use: let the night shift sleep
        finder: tunnel borer
        bed: a chalk cliff
      - id: shadow_box
        object: shadow box
        effect: it makes a copy of anything left inside, which lasts a day
        price: some of the copies have not been going away
        use: double the bread ration
        finder: salvage diver
        bed: a lake bottom
