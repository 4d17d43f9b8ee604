items:
  subtypes:
    - id: goggles
      type: accessory
      form: gear
      stocks: [shell]
      body: frames
      trim: strap
      pounds: 0.3
      stats: [perception]
      gameplay_roles: [exploration]
      nouns:
        - { unit: pair, word: goggles }
        - { unit: pair, word: dust goggles }
      owners: [truck driver, salt raker, welder]
      features:
        - smoked over a candle against the glare
        - sealed around the eyes with rabbit fur
        - ground for somebody slightly nearsighted
    - id: geiger_counter
      type: accessory
      form: gear
      stocks: [shell]
      body: case
      trim: strap
      pounds: 2
      stats: [perception, resistance]
      gameplay_roles: [exploration, support]
      nouns:
        - { word: Geiger counter }
        - { word: crank counter }
      also_called: [dosimeter]
      owners: [crater guide, scrap assayer, well tester]
      features:
        - marked on the dial with a smile, a frown and a coffin
        - wired to an earpiece, so as not to alarm the customers
        - wound by a crank from a fishing reel
    - id: hand_radio
      type: accessory
      form: gear
      stocks: [shell]
      body: case
      trim: strap
      pounds: 1.5
      stats: [charisma, intelligence]
      gameplay_roles: [social, support]
      nouns: [hand radio, crank radio]
      also_called: [radio, walkie-talkie]
      owners: [relay operator, convoy boss, shepherd]
      features:
        - fitted with a tape measure for an antenna
        - good for one minute's talk after five of cranking
        - scratched around the dial with the names of towns
    - id: binoculars
      type: accessory
      form: gear
      stocks: [shell]
      body: housing
      trim: strap
      pounds: 1.5
      stats: [perception]
      gameplay_roles: [exploration, stealth]
      nouns:
        - { unit: pair, word: binoculars }
        - { unit: pair, word: field glasses, short: field glasses }
      owners: [tower lookout, scout, storm watcher]
      features:
        - hooded with cardboard so that they will not flash
        - made for looking at birds
        - clear on the left and a little foggy on the right
    - id: windup_watch
      type: accessory
      form: gear
      stocks: [fine]
      body: case
      trim: strap
      pounds: 0.2
      stats: [speed, intelligence]
      gameplay_roles: [utility]
      nouns: [wristwatch, windup watch]
      also_called: [watch]
      owners: [pump keeper, nurse, relay operator]
      features:
        - set every day by the noon broadcast
        - missing its hour hand, and used for taking pulses
        - engraved for forty years' service to an insurance company
    - id: headlamp
      type: accessory
      form: gear
      stocks: [shell]
      body: housing
      trim: strap
      pounds: 0.6
      stats: [perception, dexterity]
      gameplay_roles: [exploration, crafting]
      nouns: [headlamp, crank lamp]
      also_called: [flashlight]
      owners: [tunnel salvager, night mechanic, midwife]
      features:
        - built around a bicycle dynamo
        - shuttered down to a slit
        - backed with a reflector cut from a music disc
    - id: filter_canteen
      type: accessory
      form: gear
      stocks: [shell]
      body: neck
      trim: strap
      pounds: 1.2
      stats: [stamina, constitution]
      gameplay_roles: [exploration, healing]
      nouns: [canteen, filter canteen]
      owners: [water scout, drover, pilgrim]
      features:
        - packed at the neck with sand and charcoal
        - scored inside with a line for each day
        - fitted with a small padlock
    - id: tool_roll
      type: accessory
      form: gear
      stocks: [leather]
      body: flap
      trim: buckle
      pounds: 3
      stats: [dexterity, intelligence]
      gameplay_roles: [crafting]
      nouns:
        - { word: tool roll, short: tool roll }
        - { word: tool belt }
      owners: [traveling mechanic, windmill rigger, locksmith]
      features:
        - stocked with wrenches in both of the old systems
        - inked with the outline of each tool, so that a loss shows at once
        - complete except for the ten-millimeter socket
    - id: medic_bag
      type: accessory
      form: gear
      stocks: [leather]
      body: flap
      trim: strap
      pounds: 3
      stats: [healing]
      gameplay_roles: [healing]
      nouns:
        - { word: medic's bag }
        - { word: aid satchel }
      owners: [traveling midwife, bonesetter, convoy medic]
      features:
        - marked with a red cross on the inside only
        - packed so that everything can be found by touch
        - stocked with needles, fishing line and a small, clean saw
    - id: id_tags
      type: accessory
      form: jewel
      stocks: [fine]
      body: face
      trim: cord
      pounds: 0.1
      stats: [luck, constitution]
      gameplay_roles: [tank, social]
      nouns: [name tag, blood tag]
      also_called: [dog tags, dog tag]
      owners: [militia private, convoy hand, foundling]
      features:
        - punched with a blood type and the name of a town to tell
        - made to snap in two, one half to stay and one to go home
        - stamped over an older name
    - id: keepsake
      type: accessory
      form: jewel
      stocks: [fine]
      body: rim
      trim: cord
      pounds: 0.1
      stats: [luck, wisdom]
      gameplay_roles: [social, support]
      nouns:
        - pendant
        - { word: luck piece, short: luck piece }
      owners: [storyteller, peddler, gambler]
      features:
        - cast from the key to a house that the family once owned
        - shaped like the badge on a car's hood
        - marked with the ring and stroke that once meant power on
    - id: solar_charger
      type: accessory
      form: gear
      stocks: [shell]
      body: frame
      trim: strap
      pounds: 2
      stats: [mana, spell_power]
      gameplay_roles: [support, utility]
      nouns: [solar charger, sun charger]
      owners: [battery peddler, relay operator, tinker]
      features:
        - pieced together from the cells of garden lights
        - made to be worn on the back while walking north
        - trailing leads with eleven different plugs
