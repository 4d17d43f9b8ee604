items:
  subtypes:
    - id: canned_food
      type: consumable
      like: food
      stocks: [canned]
      single_purpose: true
      stats: [health, stamina]
      body: contents
      nouns:
        - { unit: can, short: can }
      also_called: [canned food, tinned food]
      owners: [pantry digger, quartermaster, peddler]
      features:
        - flat at both ends, which is the first thing that a buyer checks
        - dipped in wax against rust
        - decades past the date on the lid
    - id: jerky
      type: consumable
      like: food
      stocks: [meat]
      single_purpose: true
      stats: [stamina]
      nouns:
        - { unit: bundle, word: jerky }
        - { unit: slab, word: pemmican }
      owners: [trapper, drover, camp cook]
      features:
        - smoked over old fence posts
        - sold with one foot attached, as proof of the animal
        - salty enough to cost a cup of water
    - id: hardtack
      type: consumable
      like: food
      stocks: [flavor]
      single_purpose: true
      stats: [stamina]
      nouns:
        - { word: road biscuit }
        - { word: ration cake }
      owners: [convoy cook, baker, ration clerk]
      features:
        - baked on an engine block
        - stamped with the day of the week on which it may be eaten
        - about one part in five sawdust
    - id: clean_water
      type: consumable
      like: drink
      stocks: [water]
      trim: bottle
      single_purpose: true
      stats: [stamina, health]
      pounds: 2
      nouns:
        - { unit: quart, word: water }
      also_called: [water]
      owners: [water carrier, well tester, pump keeper]
      features:
        - sealed with a well keeper's thumbprint in wax
        - clear enough to read through
        - passed by the counter, with the reading chalked on the cap
    - id: moonshine
      type: consumable
      like: drink
      stocks: [flavor]
      trim: jar
      single_purpose: true
      stats: [charisma, strength]
      nouns:
        - { unit: pint, word: moonshine }
        - { unit: pint, word: liquor }
      owners: [distiller, barkeeper, tanker driver]
      features:
        - run twice through a copper coil
        - guaranteed never to have touched a car radiator
        - strong enough to burn with a clear blue flame
    - id: antibiotics
      type: consumable
      like: potion
      stocks: [antibiotic]
      trim: vial
      single_purpose: true
      stats: [health]
      pounds: 0.1
      nouns:
        - { unit: course, short: medicine }
      also_called: [antibiotic]
      owners: [clinic runner, midwife, horse doctor]
      features:
        - measured out for seven days
        - kept cool down a well
        - labeled with suns and moons, for patients who cannot read
    - id: painkiller
      type: consumable
      like: potion
      stocks: [painkiller]
      trim: bottle
      single_purpose: true
      stats: [health, constitution]
      pounds: 0.2
      nouns:
        - { unit: dose, short: dose }
      also_called: [painkillers]
      owners: [tooth puller, convoy medic, bonesetter]
      features:
        - signed for by two people
        - bitter enough to be genuine
        - marked on the side, so that a sip would show
    - id: rad_purge
      type: consumable
      like: antidote
      stocks: [purge]
      trim: jar
      stats: [resistance]
      nouns:
        - { unit: dose, word: purge }
      also_called: [anti-radiation pills, rad pills]
      owners: [crater guide, hot-zone salvager, clinic runner]
      features:
        - gritty, and best taken fast
        - measured for an adult of ordinary thinness
        - issued at the fence, and charged for on the way out
    - id: waker
      type: consumable
      like: draught
      stocks: [waker]
      trim: flask
      single_purpose: true
      stats: [perception, speed, stamina]
      nouns:
        - { unit: shot, word: brew }
      owners: [night driver, tower lookout, relay operator]
      features:
        - boiled down until it coats a spoon
        - black, sour and much in demand
        - rationed to those who stand the last watch
    - id: field_dressing
      type: consumable
      like: bandage
      single_purpose: true
      nouns: [field dressing, compress]
      owners: [convoy medic, laundry hand, militia private]
      features:
        - rolled around a stick, for twisting it tight
        - baked in a bread oven and wrapped while hot
        - printed with three pictures showing what to do
    - id: burn_salve
      type: consumable
      like: salve
      trim: jar
      single_purpose: true
      nouns: [salve, liniment]
      owners: [herb grower, beekeeper, boiler tender]
      features:
        - made up with goose fat
        - the same for people as for mules
        - green, and smells it
    - id: pipe_bomb
      type: consumable
      like: bomb
      body: filling
      nouns:
        - { word: pipe bomb }
        - { word: can grenade }
        - { word: door charge }
      owners: [quarry hand, raider, road clearer]
      features:
        - fused with a shoelace soaked in saltpeter
        - studded with roofing nails
        - wired to a kitchen timer
    - id: bait_poison
      type: consumable
      like: poison
      trim: jar
      nouns:
        - { unit: dose, word: poison }
      owners: [rat catcher, granary watchman, goatherd]
      features:
        - labeled with a drawing of a dog on its back
        - thickened with lard
        - tied with barbed wire, so that nobody picks it up in the dark by mistake
    - id: battery_pack
      type: consumable
      like: crystal
      stocks: [keepsake]
      trim: sleeve
      single_purpose: true
      stats: [mana]
      nouns:
        - { word: battery pack, short: pack }
        - { word: dry cell }
      owners: [battery peddler, relay operator, tinker]
      features:
        - rebuilt with fresh zinc and paste
        - lively enough to sting the tongue
        - chalked with the date when it was last filled
