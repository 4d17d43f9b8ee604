# `sides` are two plural parties, `bone` is what they want, and `incident` is a clause.

quests:
  matters:
    quarrel:
      - id: millers
        ours: millers
        theirs: eel fishers
        bone: the height of the weir
        incident: the mill wheel was found chained to a sunken boat
        proof: water-level stone
        umpire: river surveyor
      - id: shepherds
        ours: shepherds
        theirs: vine growers
        bone: the right of way over the south slope
        incident: two hundred ewes were let into the vines on the eve of the harvest
        proof: drovers' map
        umpire: boundary judge
      - id: dwarf_masons
        ours: dwarf masons
        theirs: human bricklayers
        bone: the contract for the new gate
        incident: a scaffold was sawn through with five men on it
        proof: guild concordat
        umpire: master of works
      - id: bell_ringers
        ours: bell ringers
        theirs: astronomers
        bone: the use of the tower at night
        incident: a telescope was filled with treacle
        proof: founder's will
        umpire: archdeacon
      - id: ferrymen
        ours: ferrymen
        theirs: bridge builders
        bone: the crossing tolls
        incident: the new piers were rammed by a burning hay barge
        proof: ferry charter
        umpire: royal assessor
      - id: sun_priests
        ours: sun priests
        theirs: moon priestesses
        bone: the use of the hill temple
        incident: a sacred white hare was served at the solstice dinner
        proof: dedication tablet
        umpire: hermit
      - id: old_families
        ours: old families
        theirs: flood refugees
        bone: the empty houses by the tannery
        incident: a row of roofs was stripped in the night with children asleep beneath
        proof: register of deeds
        umpire: circuit judge
      - id: butchers
        ours: butchers
        theirs: fishmongers
        bone: the shady side of the market
        incident: a dead porpoise was left in the guildhall pulpit
        proof: market plan
        umpire: clerk of the scales
      - id: elf_foresters
        ours: elf foresters
        theirs: shipwrights
        bone: a stand of thousand-year oaks
        incident: the eldest tree was ringed with an axe
        proof: treaty bough
        umpire: druid
      - id: midwives
        ours: midwives
        theirs: physicians
        bone: the right to attend births
        incident: a midwife was arrested in the middle of delivering twins
        proof: parish birth roll
        umpire: abbess
      - id: salt_boilers
        ours: salt boilers
        theirs: oyster growers
        bone: the tidal creek
        incident: hot brine was emptied over ten years' worth of oyster beds
        proof: tide-right deed
        umpire: harbor master
      - id: students
        ours: students
        theirs: townsfolk
        bone: the price of lodgings and beer
        incident: a proctor was put down a well in his gown
        proof: university statute
        umpire: chancellor
      - id: wizards
        ours: wizards
        theirs: chimney sweeps
        bone: the blame for the green soot
        incident: a sweep came down a flue as a hedgehog
        proof: fire-court ruling
        umpire: fire marshal
      - id: hill_clans
        ours: hill clans
        theirs: lowland drovers
        bone: the summer grazing
        incident: a chief's prize bull was sent home as a pair of boots
        proof: peace horn
        umpire: law speaker
      - id: night_watchmen
        ours: night watchmen
        theirs: lamplighters
        bone: the fines for being out after dark
        incident: every lamp on the watch's round was filled with gunpowder
        proof: old ordinance
        umpire: town recorder
      - id: beekeepers
        ours: beekeepers
        theirs: dyers
        bone: the water meadow's flowers
        incident: forty hives were smoked out with sulfur
        proof: meadow lease
        umpire: hayward
      - id: centaurs
        ours: centaurs
        theirs: coachmen
        bone: precedence on the high road
        incident: a centaur elder was shod in his sleep
        proof: highway statute
        umpire: road commissioner
      - id: gravediggers
        ours: gravediggers
        theirs: necromancers
        bone: who has first call on the dead
        incident: a whole funeral got up and left before the fee was paid
        proof: burial compact
        umpire: coroner
      - id: mermaids
        ours: mermaids
        theirs: net makers
        bone: the fishing in the sound
        incident: a mermaid's daughter was hauled up and weighed on the quay
        proof: coral treaty
        umpire: lighthouse keeper
      - id: bakers
        ours: bakers
        theirs: brewers
        bone: the town's only strain of yeast
        incident: the mother dough was kidnapped and a piece sent back
        proof: yeast covenant
        umpire: ale taster
      - id: minstrels
        ours: minstrels
        theirs: town criers
        bone: the best corner of the square
        incident: a lute was filled with wet plaster
        proof: street license
        umpire: master of the revels
      - id: tanners
        ours: tanners
        theirs: perfumers
        bone: the direction of the drains
        incident: a vat of dog dung was tipped into the rose beds
        proof: sewer plan
        umpire: inspector of nuisances
