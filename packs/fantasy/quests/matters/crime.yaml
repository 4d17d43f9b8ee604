# `deed` is a clause, `trace` one thing, and `loot` one thing.

quests:
  matters:
    crime:
      - id: coronation_ring
        loot: coronation ring
        owner: cathedral treasury
        deed: someone came down the bell rope during evensong and left by the font
        trace: wet rope slipper
        crook: steeplejack
      - id: golden_fleece
        loot: golden fleece
        owner: shepherds' cooperative
        deed: the case was found locked, with a sheepdog of the same weight asleep inside
        trace: curl of dyed wool
        crook: kennel keeper
      - id: widows_pension_chest
        loot: widows' pension chest
        owner: sailors' mission
        deed: the floor was sawn out from below on a spring tide
        trace: barnacled saw
        crook: dredger captain
      - id: map_of_the_silver_lode
        loot: map of the silver lode
        owner: miners' lodge
        deed: a lady fainted in the reading room, and it was gone when she came round
        trace: bottle of smelling salts
        crook: strolling player
      - id: unicorn_horn
        loot: unicorn horn
        owner: paupers' hospital
        deed: it was swapped for a narwhal's tusk, and three patients died before anyone knew
        trace: whaler's receipt
        crook: ship's surgeon
      - id: town_charter
        loot: town charter
        owner: guildhall
        deed: every guard was sent the same forged love letter and went to the same bridge
        trace: scented envelope
        crook: letter writer
      - id: flying_carpet
        loot: flying carpet
        owner: fire brigade
        deed: it was sent out for beating and the beaters have never been heard of
        trace: cane beater
        crook: rug merchant
      - id: spellbook
        loot: spellbook
        owner: village school
        deed: a trained magpie took it out through the fanlight a page at a time
        trace: black and white feather
        crook: bird trainer
      - id: silver_trumpet
        loot: silver trumpet
        owner: veterans' hall
        deed: a funeral procession went in with an empty coffin and came out walking slower
        trace: black crape glove
        crook: undertaker
      - id: seed_pearl_necklace
        loot: seed pearl necklace
        owner: foundling home
        deed: a chimney was swept that did not need it
        trace: clean sweep's brush
        crook: sweep's master
      - id: ever_full_purse
        loot: ever-full purse
        owner: almshouse
        deed: a new inmate of ninety was seen leaving over the wall at a run
        trace: false gray beard
        crook: quick-change artist
      - id: saints_finger
        loot: saint's finger
        owner: pilgrim hostel
        deed: a devout visitor kissed the reliquary and left with his mouth full
        trace: set of wooden teeth
        crook: relic peddler
      - id: weather_vane
        loot: weather vane
        owner: fishermen's chapel
        deed: a kite was flown over the roof on a moonless night
        trace: length of waxed string
        crook: kite maker
      - id: sword_of_the_founder
        loot: sword of the founder
        owner: militia armory
        deed: the whole stone that it stood in was carted off for repairs
        trace: forged work order
        crook: monumental mason
      - id: christening_cup
        loot: christening cup
        owner: midwives' guild
        deed: the strongroom door was painted on, and the real one had been taken with it
        trace: tube of gray paint
        crook: scene painter
      - id: harvest_wages
        loot: harvest pay chest
        owner: reapers' gang
        deed: the pay wagon drove into a covered bridge and a hay wagon drove out
        trace: wisp of glued hay
        crook: wagon builder
