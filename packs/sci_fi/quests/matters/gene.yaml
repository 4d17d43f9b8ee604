# People who were designed. `line` is plural, `trait` follows "can", `cost` is a clause, and `dose` is a mass noun.

quests:
  matters:
    gene:
      - id: deep_divers
        line: deep divers
        one: deep diver
        trait: work an hour on one breath
        cost: their skin cracks in dry air
        dose: gill salve
        workplace: seabed mines
        dream: flying
      - id: vacuum_hands
        line: vacuum hands
        one: vacuum hand
        trait: survive ten minutes without a suit
        cost: they cannot weep or smell
        dose: sealing hormone
        workplace: outer hull
        dream: cooking
      - id: heavy_lifters
        line: heavy lifters
        one: heavy lifter
        trait: stand up in four gravities
        cost: their hearts wear out at forty
        dose: heart enzyme
        workplace: high-gravity pits
        dream: ballet
      - id: night_pickers
        line: night pickers
        one: night picker
        trait: see by starlight
        cost: an ordinary lamp blinds them
        dose: retinal pigment
        workplace: dark-side farms
        dream: painting
      - id: reactor_tenders
        line: reactor tenders
        one: reactor tender
        trait: shrug off a lethal dose of radiation
        cost: they set off every alarm and may not ride the tram
        dose: marrow booster
        workplace: hot cells
        dream: nursing
      - id: long_pilots
        line: long pilots
        one: long pilot
        trait: sleep for a year at will
        cost: they drop off for months when they are unhappy
        dose: waking serum
        workplace: slow freighters
        dream: keeping a shop
      - id: tasters
        line: tasters
        one: taster
        trait: detect one part of poison in a billion
        cost: nearly all food is agony to them
        dose: nerve balm
        workplace: water works
        dream: boxing
      - id: green_folk
        line: green folk
        one: green farmhand
        trait: live on sunlight and water
        cost: they faint on cloudy days
        dose: chlorophyll starter
        workplace: mirror fields
        dream: mining
      - id: counters
        line: counters
        one: counter
        trait: do a ship's navigation in their heads
        cost: they cannot stop counting
        dose: quieting drug
        workplace: plotting rooms
        dream: poetry
      - id: frost_walkers
        line: frost walkers
        one: frost walker
        trait: work bare-handed at eighty below
        cost: a warm room gives them fever
        dose: blood antifreeze
        workplace: ice quarries
        dream: baking
      - id: duct_runners
        line: duct runners
        one: duct runner
        trait: fold through a gap the size of a dinner plate
        cost: their joints slip out when they laugh
        dose: cartilage builder
        workplace: air shafts
        dream: opera
      - id: perfect_hosts
        line: perfect hosts
        one: perfect host
        trait: read any mood from across a room
        cost: they feel whatever the nearest person feels
        dose: empathy blocker
        workplace: grand hotels
        dream: lighthouse keeping
      - id: cloud_riggers
        line: cloud riggers
        one: cloud rigger
        trait: glide on the skin under their arms
        cost: their bones snap at a handshake
        dose: bone hardener
        workplace: balloon yards
        dream: wrestling
      - id: rememberers
        line: rememberers
        one: rememberer
        trait: recall every word that they have ever heard
        cost: no grief of theirs ever fades
        dose: sleep inducer
        workplace: law courts
        dream: improvised comedy
      - id: sniffers
        line: sniffers
        one: sniffer
        trait: smell a gas leak through a steel door
        cost: crowds make them sick
        dose: sinus rinse
        workplace: pipe galleries
        dream: pig farming
      - id: wakers
        line: wakers
        one: waker
        trait: work for a year without rest
        cost: they dream with their eyes open
        dose: brain flush
        workplace: control rooms
        dream: fishing
