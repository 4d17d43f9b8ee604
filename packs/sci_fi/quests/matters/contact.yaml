# Aliens who can be talked to, just. `aliens` is plural, `speech` follows "speak", `blunder` is a clause, and `craving` is a mass noun or a plural.

quests:
  matters:
    contact:
      - id: glass_crabs
        aliens: glass crabs
        alien: glass crab
        speech: by tapping on each other's shells
        blunder: the governor applauded
        craving: piano music
        gift: molted claw
        needs: hot brine
      - id: cloud_grazers
        aliens: cloud grazers
        alien: cloud grazer
        speech: in slow changes of color
        blunder: the welcoming party wore orange
        craving: weather reports
        gift: bottled storm
        needs: high-pressure hydrogen
      - id: choir_worms
        aliens: choir worms
        alien: choir worm
        speech: only in groups of five or more
        blunder: our envoy came alone
        craving: barbershop harmony
        gift: braid of shed skin
        needs: warm mud
      - id: ice_weavers
        aliens: ice weavers
        alien: ice weaver
        speech: by growing frost patterns
        blunder: somebody breathed on their opening remarks
        craving: lace
        gift: unmelting snowflake
        needs: liquid methane
      - id: lantern_squid
        aliens: lantern squid
        alien: lantern squid
        speech: in flashes of light
        blunder: a photographer used a flash
        craving: old silent films
        gift: living lamp
        needs: deep seawater
      - id: walking_reefs
        aliens: walking reefs
        alien: walking reef
        speech: by exchanging small fish
        blunder: the reply was served at lunch
        craving: aquarium snails
        gift: coral egg
        needs: tidal water
      - id: hive_envoys
        aliens: hive envoys
        alien: hive envoy
        speech: in smells
        blunder: the ambassador wore cologne
        craving: fresh coffee
        gift: wax tablet
        needs: damp spores
      - id: stone_listeners
        aliens: stone listeners
        alien: stone listener
        speech: at one word a day
        blunder: our side interrupted
        craving: long novels
        gift: carved pebble
        needs: dry argon
      - id: mirror_folk
        aliens: mirror folk
        alien: mirror walker
        speech: by imitating whoever spoke last
        blunder: the first person they met was sarcastic
        craving: mime
        gift: mirrored mask
        needs: polarized light
      - id: magnet_eels
        aliens: magnet eels
        alien: magnet eel
        speech: in radio static
        blunder: the port switched on its radar
        craving: recordings of lightning
        gift: knotted iron ring
        needs: a strong magnetic field
      - id: seed_sailors
        aliens: seed sailors
        alien: seed sailor
        speech: by growing a flower for each sentence
        blunder: a child picked one
        craving: garden catalogs
        gift: thorned pod
        needs: unfiltered sunlight
      - id: burrow_twins
        aliens: burrow twins
        alien: burrow twin
        speech: in pairs, one lying and one not
        blunder: the minutes recorded only one of them
        craving: crossword puzzles
        gift: two-headed figurine
        needs: packed red clay
      - id: paper_cranes
        aliens: paper cranes
        alien: paper crane
        speech: by folding themselves
        blunder: a delegate shut a newspaper
        craving: road maps
        gift: pleated skin
        needs: bone-dry air
      - id: tide_mothers
        aliens: tide mothers
        alien: tide mother
        speech: by making waves in a shared pool
        blunder: an aide dived in
        craving: bath toys
        gift: sphere of still water
        needs: heavy water
      - id: ember_beetles
        aliens: ember beetles
        alien: ember beetle
        speech: in patterns of heat
        blunder: they were handed iced drinks
        craving: scented candles
        gift: warm cinder
        needs: sulfur vapor
      - id: long_shadows
        aliens: long shadows
        alien: long shadow
        speech: by standing between the listener and the sun
        blunder: our delegation put up parasols
        craving: shadow puppets
        gift: black disk
        needs: ultraviolet light
