items:
  subtypes:
    - id: welding_helmet
      type: armor
      like: helmet
      stocks: [plate]
      body: shell
      nouns: [helmet, visored helmet, pot helmet]
      owners: [wall sentry, tunnel salvager, gun-truck loader]
      features:
        - slitted like a welder's mask against blowing grit
        - padded with foam from a sofa
        - fitted with a bracket for a candle or a lamp
    - id: scrap_vest
      type: armor
      like: chest
      stocks: [plate]
      nouns:
        - { word: plate vest }
        - { word: chest plate, short: chest plate }
      owners: [gate guard, toll collector, convoy gunner]
      features:
        - backed with a city telephone directory
        - thick in front and open behind, for people who hold walls
        - hung on seat belts, and off in one click
    - id: road_armor
      type: armor
      like: plate_armor
      stocks: [plate]
      trim: harness
      pounds: 36
      nouns:
        - { unit: suit, word: truck armor, short: armor }
        - { unit: suit, word: breaching armor, short: armor }
      owners: [door breaker, pit fighter, tanker guard]
      features:
        - jointed with strips of tire
        - meant for riding on a truck, and misery to walk in
        - whitewashed to keep the wearer from cooking
    - id: duster
      type: armor
      like: leather_armor
      pounds: 6
      nouns: [duster, road coat, riding jacket]
      owners: [mail rider, drover, peddler, scout]
      features:
        - cut to button over the mouth in a dust storm
        - quilted in the left sleeve, which is the one that is offered to dogs
        - lined with pockets, each the size of a can
    - id: rain_poncho
      type: armor
      like: cloak
      nouns: [poncho, rain cape, ash cape]
      owners: [goatherd, forager, line walker]
      features:
        - hemmed into a gutter that drains to a bottle
        - gray on one side for ruins and brown on the other for fields
        - cut wide enough to cover a pack and a small child
    - id: hot_suit
      type: armor
      like: robe
      body: seams
      trim: clasp
      pounds: 7
      stats: [resistance]
      gameplay_roles: [exploration, support]
      nouns:
        - { word: hot-zone suit }
        - { word: dust suit }
      owners: [hot-zone salvager, fever nurse, crater guide]
      features:
        - waxed all over, and taped at the wrists and ankles
        - made without pockets, so that nothing comes home in it
        - marked on the sleeve with the hours that it has spent inside the fence
    - id: gas_mask
      type: armor
      like: helmet
      form: gear
      stocks: [rubber]
      other_stocks: [leather, cloth]
      body: facepiece
      trim: straps
      pounds: 1.5
      stats: [resistance]
      gameplay_roles: [exploration]
      nouns: [gas mask, dust mask, respirator]
      owners: [cellar salvager, charcoal burner, sewer guide]
      features:
        - fitted with a soup can of charcoal for a filter
        - glazed with two lenses that do not match
        - useless over a beard
    - id: tread_boots
      type: armor
      like: boots
      nouns:
        - { unit: pair, word: boots }
        - { unit: pair, word: work boots }
        - { unit: pair, word: walking boots }
      owners: [line walker, peddler, rubble picker]
      features:
        - soled with truck tire
        - shod inside with tin, against nails
        - made a size large, to be stuffed in winter and inherited later
    - id: salvage_gloves
      type: armor
      like: gloves
      nouns:
        - { unit: pair, word: salvage gloves }
        - { unit: pair, word: wire gloves }
      owners: [glass picker, wire stripper, beekeeper]
      features:
        - faced with staples for handling razor wire
        - open at one fingertip, for feeling along a tripwire
        - long enough to reach through a broken window
    - id: door_shield
      type: armor
      like: shield
      stocks: [plate]
      nouns: [shield, barricade shield]
      owners: [ration-line guard, wall sentry, bailiff]
      features:
        - fitted with a peephole from an apartment door
        - made to hook onto its neighbors and become a wall
        - mounted with a bicycle mirror for seeing around corners
    - id: shin_guards
      type: armor
      like: greaves
      stocks: [plate]
      pounds: 3
      nouns:
        - { unit: pair, word: shin guards, short: shin guards }
        - { unit: pair, word: snake gaiters }
      owners: [rubble picker, motorcycle courier, swamp forager]
      features:
        - cut to the height that a rattlesnake can reach
        - padded at the knee for crawling through ducts
        - wrapped in sacking to stop them clanking
    - id: bite_sleeves
      type: armor
      like: bracers
      stocks: [leather]
      body: cuffs
      nouns:
        - { unit: pair, word: bite sleeves }
        - { unit: pair, word: arm guards, short: arm guards }
      owners: [dog handler, kennel keeper, night courier]
      features:
        - stuffed with rolled magazines
        - thick enough to let a dog hang on and tire itself
        - ribbed with bicycle chain
