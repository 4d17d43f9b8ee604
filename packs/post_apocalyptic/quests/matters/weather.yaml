# What the sky and the ground now do. `omen` and `havoc` are clauses, and `defense` is a mass noun.

quests:
  matters:
    weather:
      - id: black_rain
        scourge: black rain
        omen: the clouds turn the color of a bruise and smell of pennies
        havoc: every open cistern is poisoned for a year
        defense: plastic sheeting
        exposed: rice planters
        forecaster: cloud reader
        aftermath: a tarry line on every wall
      - id: glass_storm
        scourge: glass storm
        omen: the dunes begin to chime
        havoc: blown splinters strip a mule to the bone
        defense: steel shuttering
        exposed: salt rakers
        forecaster: dune listener
        aftermath: drifts that glitter like sugar
      - id: locust_swarm
        scourge: locust swarm
        omen: the hens go mad with joy
        havoc: everything green is gone in an hour, and then the laundry
        defense: fishnet
        exposed: market gardeners
        forecaster: insect counter
        aftermath: a carpet of wings
      - id: firestorm
        scourge: firestorm
        omen: ash falls warm out of a clear sky
        havoc: the dead forest burns faster than a truck can drive
        defense: fireproof blanketing
        exposed: charcoal burners
        forecaster: fire lookout
        aftermath: puddles of melted bottle
      - id: dam_surge
        scourge: dam surge
        omen: the river drops to a trickle for no reason
        havoc: a wall of mud and cars comes down the valley
        defense: sandbagging
        exposed: gravel washers
        forecaster: gauge keeper
        aftermath: refrigerators in the treetops
      - id: spore_bloom
        scourge: spore bloom
        omen: the ruins turn orange overnight
        havoc: whoever breathes the wind grows mold in the lungs
        defense: filter cloth
        exposed: mushroom pickers
        forecaster: mold spotter
        aftermath: a rust-colored fur on the washing
      - id: killing_frost
        scourge: killing frost
        omen: the wires hum and the stars stop twinkling
        havoc: birds drop frozen in July
        defense: straw matting
        exposed: shepherds
        forecaster: thermometer keeper
        aftermath: blackened fields that smell of tea
      - id: gas_tide
        scourge: gas tide
        omen: frogs climb the trees around the lake
        havoc: an invisible flood smothers everything below the second floor
        defense: bottled air
        exposed: reed cutters
        forecaster: candle watcher
        aftermath: cattle lying in tidy rows
      - id: ash_fall
        scourge: ash fall
        omen: the sunset lasts until midnight
        havoc: roofs cave in under gray powder as heavy as cement
        defense: roof timber
        exposed: beekeepers
        forecaster: sky painter
        aftermath: footprints a foot deep
      - id: acid_fog
        scourge: acid fog
        omen: the church bell turns green
        havoc: a yellow mist eats through cloth, paint and eyelids
        defense: slaked lime
        exposed: ferry crews
        forecaster: litmus keeper
        aftermath: lace where the tarpaulins were
      - id: rat_migration
        scourge: rat migration
        omen: the cats leave town in a body
        havoc: a brown river of animals pours through every granary
        defense: tin flashing
        exposed: millers
        forecaster: rat catcher
        aftermath: a road polished smooth by feet
      - id: heat_dome
        scourge: heat dome
        omen: the tar runs uphill in the ruts
        havoc: people die in their sleep of nothing but the air
        defense: block ice
        exposed: brickmakers
        forecaster: shade warden
        aftermath: candles slumped in their holders
      - id: lightning_storm
        scourge: lightning storm
        omen: everybody's hair stands on end
        havoc: the old pylons throw bolts into the streets
        defense: copper strap
        exposed: wire strippers
        forecaster: spark counter
        aftermath: sand fused into roots
      - id: tumbleweed_drive
        scourge: tumbleweed drive
        omen: a dry rustling comes from the whole horizon
        havoc: radioactive brush buries houses to the chimney and then catches fire
        defense: chain-link fencing
        exposed: goatherds
        forecaster: fence rider
        aftermath: thorns that tick
      - id: mudslide
        scourge: mudslide
        omen: the fence posts on the hill lean a little more each day
        havoc: the old landfill comes down in one piece
        defense: steel piling
        exposed: rag pickers
        forecaster: slope watcher
        aftermath: sixty-year-old diapers in the orchard
      - id: hailstorm
        scourge: hailstorm
        omen: the sky goes bottle green
        havoc: stones like fists smash every solar panel and skull
        defense: mattress padding
        exposed: panel washers
        forecaster: weather glass keeper
        aftermath: dents in the anvil
      - id: king_tide
        scourge: king tide
        omen: crabs walk into the schoolroom
        havoc: the sea comes up through the drains and salts the wells
        defense: clay packing
        exposed: oyster gatherers
        forecaster: moon reckoner
        aftermath: jellyfish on the altar
      - id: sinkhole_swarm
        scourge: sinkhole swarm
        omen: doors stop fitting their frames
        havoc: whole streets drop into the old mine workings
        defense: pit propping
        exposed: cellar dwellers
        forecaster: crack measurer
        aftermath: chimneys sticking out of the ground
