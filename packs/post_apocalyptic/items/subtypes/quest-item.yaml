items:
  subtypes:
    - id: road_atlas
      type: quest_item
      like: map
      nouns:
        - road map
        - { word: road atlas }
        - county map
      owners: [convoy navigator, mail rider, water scout]
      features:
        - corrected in pencil, mostly by crossing out bridges
        - marked with wells in blue and graves in black
        - shaded red for thirty miles downwind of every city
    - id: keycard
      type: quest_item
      like: key
      form: found
      stocks: [keepsake]
      body: face
      trim: lanyard
      nouns:
        - keycard
        - { word: door pass }
      owners: [bunker clerk, salvager, relic dealer]
      features:
        - printed with the photograph of someone very well fed
        - good for Level 4, according to the stripe
        - marked with an address to mail it to if found
    - id: repair_manual
      type: quest_item
      like: tome
      pounds: 2
      nouns:
        - repair manual
        - pump manual
        - { word: nursing textbook }
      owners: [schoolteacher, traveling mechanic, book copier]
      features:
        - black with thumbprints at the chapter that matters
        - annotated with what to use in place of each thing that it calls for
        - complete except for the pages that went to light fires in the first winter
    - id: dead_phone
      type: quest_item
      form: found
      stocks: [keepsake]
      body: screen
      trim: pouch
      pounds: 0.4
      stats: [intelligence, wisdom]
      gameplay_roles: [utility]
      nouns: [phone]
      also_called: [smartphone]
      owners: [relic dealer, storyteller, tinker]
      features:
        - black and smooth, and said to be full of pictures
        - able to show an empty battery for one second, after a day in the sun
        - worn pale in one spot by its first owner's thumb
    - id: cassette
      type: quest_item
      form: found
      stocks: [keepsake]
      body: label
      trim: sleeve
      pounds: 0.2
      stats: [charisma, wisdom]
      gameplay_roles: [social]
      nouns:
        - cassette
        - { word: tape reel, short: tape }
      owners: [radio host, relic dealer, schoolteacher]
      features:
        - labeled PLAY THIS FIRST
        - spliced in four places with nail polish
        - wound by hand, with a pencil, to spare the machine
    - id: ration_book
      type: quest_item
      like: document
      trim: sleeve
      nouns:
        - { word: ration book }
        - { word: well ledger }
      owners: [ration clerk, pump keeper, widower]
      features:
        - stamped for every week of nine years
        - ruled by hand on the backs of old tax forms
        - made out in two inks, one of them added later
    - id: pump_valve
      type: quest_item
      form: object
      stocks: [shell]
      body: collar
      trim: wrapping
      pounds: 4
      stats: [stamina, intelligence]
      gameplay_roles: [crafting]
      nouns:
        - pump valve
        - { word: pump impeller }
      owners: [pump keeper, well digger, parts dealer]
      features:
        - machined finer than any lathe now running could manage
        - of a size that fits three waterworks in the whole country
        - tagged DO NOT REMOVE
    - id: radio_tube
      type: quest_item
      form: found
      stocks: [keepsake]
      body: base
      trim: wrapping
      pounds: 0.3
      stats: [spell_power, perception]
      gameplay_roles: [support]
      nouns:
        - { word: transmitter tube }
        - radio tube
      owners: [relay operator, radio host, parts dealer]
      features:
        - still bright at the top, which means that the air has not got in
        - carried inside a sock, inside a loaf
        - older than the collapse by a lifetime, which is why it survived
    - id: launch_key
      type: quest_item
      like: key
      stocks: [keepsake]
      trim: cord
      nouns:
        - { word: silo key }
        - { word: vault key }
        - { word: floodgate key }
      owners: [bunker officer, dam keeper, relic dealer]
      features:
        - one of two that have to be turned together
        - tagged with a number and no place
        - cut on the inside of a tube, so that no smith can copy it
    - id: snow_globe
      type: quest_item
      form: found
      stocks: [keepsake]
      body: base
      trim: wrapping
      pounds: 0.8
      stats: [luck, charisma]
      gameplay_roles: [social]
      nouns:
        - { word: snow globe, short: globe }
        - { word: souvenir globe }
      owners: [relic dealer, storyteller, peddler]
      features:
        - home to a tiny city with all its towers standing
        - generally taken for a model of the ashfall
        - two-thirds full of water from before
    - id: photograph
      type: quest_item
      form: found
      stocks: [keepsake]
      body: border
      trim: sleeve
      pounds: 0.1
      stats: [wisdom, perception]
      gameplay_roles: [social]
      nouns: [photograph, postcard, snapshot]
      owners: [storyteller, mail rider, grave tender]
      features:
        - of a family on a lawn, pouring drinking water on the grass
        - of a street at night with every window lit
        - of a lake, with directions written on the back
    - id: marshal_badge
      type: quest_item
      like: emblem
      trim: pin
      nouns:
        - { word: marshal's badge }
        - { word: convoy badge }
      owners: [water marshal, convoy boss, circuit judge]
      features:
        - copied from one that said MALL SECURITY
        - notched once for each person who has worn it
        - recognized in five towns, and shot at in a sixth
