items:
  subtypes:
    - id: key
      type: quest_item
      form: object
      pounds: 0.2
      stocks: [hard, fine]
      other_stocks: [bone, gem, wood, stone]
      stats: [luck, perception]
      inert: true
      gameplay_roles: [utility]
      body: shank
      also_called: [keycard, access key, override key]
      features:
        - cut with teeth on three sides
        - as long as a hand
        - text: stamped with the number [nine|twelve|forty]
          about: stamp
      wear:
        worn: The teeth are rounded, and it needs jiggling.
        damaged:
          text: The shank is twisted, as if someone forced it.
          about: body
        broken: It has snapped in two.
    - id: map
      type: quest_item
      form: paper
      pounds: 0.2
      stocks: [paper]
      other_stocks: [cloth, leather]
      stats: [perception]
      gameplay_roles: [exploration]
      body: sheet
      trim: sleeve
      also_called: [chart, survey map, nav chart]
      features:
        - drawn to no steady scale
        - corrected in three different hands
        - marked with one route and no names
      wear:
        worn: It has worn through where the folds cross.
        damaged: A stain hides one corner.
        broken: It is in four pieces, and the middle is missing.
    - id: artifact
      type: quest_item
      form: object
      pounds: 3
      stocks: [stone, fine]
      other_stocks: [hard, bone, gem, wood]
      stats: [intelligence, spell_power]
      gameplay_roles: [utility]
      trim: inset
      also_called: [idol, puzzle box, figurine, alien device, precursor engine]
      features:
        - made without any visible seam
        - shaped for a hand with too many fingers
        - text: heavier on some days than others
          about: weight
      wear:
        worn: Its markings have weathered almost flat.
        damaged: One corner has been chiseled off by someone curious.
        broken: It lies in pieces that nearly fit together.
    - id: document
      type: quest_item
      form: paper
      pounds: 0.1
      stocks: [paper]
      stats: [charisma, intelligence]
      gameplay_roles: [social]
      body: sheet
      also_called: [note, letter, deed, writ, manifest, report, dossier]
      features:
        - signed by [three|four|five] witnesses
        - penned in a cramped official hand
        - folded small, as if for hiding
      wear:
        worn: The creases have begun to split.
        damaged: Water has made one paragraph unreadable.
        broken: It has been torn up and pasted together, with gaps.
    - id: relic
      type: quest_item
      form: object
      pounds: 1.5
      stats: [wisdom, healing]
      gameplay_roles: [healing]
      body: lid
      trim: lining
      also_called: [reliquary, relic casket, relic case, founders' relic]
      features:
        - fitted with a small window, too clouded to see through
        - closed with a hidden catch
        - shaped like a little house
      wear:
        worn:
          text: One corner has been kissed smooth.
          about: scratches
        damaged:
          text: The lid has been forced and badly refitted.
          about: body
        broken: It is crushed, though what it holds seems whole.
    - id: gem
      type: quest_item
      form: found
      pounds: 0.1
      stocks: [gem]
      stats: [luck, charisma]
      gameplay_roles: [social]
      body: facets
      trim: pouch
      nouns: [gem, jewel]
      features:
        - the size of a quail's egg
        - cut with an odd number of faces
        - text: flawed at the center in the shape of a feather
          about: flaws
      wear:
        worn: Its edges are rubbed from being carried loose.
        damaged:
          text: A chip is missing where it was pried from a setting.
          about: flaws
        broken: It has been cleaved in two.
    - id: seal
      type: quest_item
      form: object
      pounds: 0.4
      stocks: [fine, stone]
      other_stocks: [hard, bone, gem, wood]
      stats: [charisma]
      gameplay_roles: [social]
      body: face
      trim: handle
      also_called: [cipher seal, customs seal]
      features:
        - cut in reverse with a tower and two keys
        - text: heavy enough to use as a weapon
          about: [amount, weight]
        - nicked on purpose, to defeat forgers
      wear:
        worn: Its impression has grown soft at the edges.
        damaged:
          text: A crack shows in every impression that it makes.
          about: flaws
        broken:
          text: The face has been canceled with a chisel.
          about: body
    - id: emblem
      type: quest_item
      form: object
      pounds: 0.5
      stocks: [fine]
      other_stocks: [hard, bone, wood, gem, stone, cloth]
      stats: [charisma]
      gameplay_roles: [social]
      body: face
      also_called: [badge, unit insignia]
      features:
        - shaped like a closed fist
        - text: enameled in two colors
          about: color
        - text: stamped with a number on the back
          about: stamp
      wear:
        worn:
          text: Most of the color has worn off the raised parts.
          about: color
        damaged:
          text: It is bent where it was ripped from a coat.
          about: straightness
        broken: It has been cut in half.
    - id: token
      type: quest_item
      form: object
      pounds: 0.1
      stats: [luck]
      gameplay_roles: [social]
      body: face
      also_called: [coin, tally, transit token]
      features:
        - notched along one edge to match another
        - square, with a hole in the middle
        - blank on one side
      wear:
        worn:
          text: It has been rubbed nearly smooth in a pocket.
          about: scratches
        damaged: Someone has bitten it, hard.
        broken: It has been snapped across.
    - id: shard
      type: quest_item
      form: found
      pounds: 0.3
      stocks: [gem, stone]
      other_stocks: [hard, fine, bone]
      stats: [spell_power]
      gameplay_roles: [utility]
      body: edge
      trim: wrapping
      also_called: [splinter, core fragment]
      features:
        - curved, as if from something very large
        - text: sharp on two sides and polished on the third
          about: [sharpness, shine]
        - marked with part of a word
      wear:
        worn: It is greasy from much handling.
        damaged:
          text: A fresh crack runs halfway across.
          about: flaws
        broken: It has broken again, into three.
    - id: quest_item_essence
      subtype: essence
      type: quest_item
      form: vapor
      pounds: 0.3
      stocks: [essence]
      stats: [spell_power, mana]
      gameplay_roles: [support]
      body: contents
      nouns:
        - { unit: sample }
      features:
        - text: never quite still
          about: stillness
        - drawn toward whoever holds it
        - text: brighter when it is watched
          about: light
      wear:
        worn:
          text: It has grown thin and sluggish.
          about: stillness
        damaged:
          text: It is seeping from a hairline crack.
          about: flaws
        broken:
          text: Most of it has escaped through a crack.
          about: flaws
    - id: orb
      type: quest_item
      form: object
      pounds: 3
      stocks: [gem]
      other_stocks: [stone, fine, hard]
      stats: [spell_power, perception]
      gameplay_roles: [support]
      body: surface
      also_called: [scrying orb, navigation sphere]
      features:
        - text: so smooth that it is hard to hold
          about: scratches
        - clouded at the center
        - the size of two fists
      wear:
        worn:
          text: Fine scratches have misted the surface.
          about: [scratches, body]
        damaged:
          text: A bruise-shaped fracture marks where it was dropped.
          about: flaws
        broken: It has split into two halves.
    - id: quest_item_crystal
      subtype: crystal
      type: quest_item
      form: found
      pounds: 0.8
      stocks: [gem]
      stats: [intelligence, mana]
      gameplay_roles: [utility]
      body: point
      also_called: [memory crystal, data crystal]
      features:
        - six-sided and as long as a finger
        - banded inside like tree rings
        - paler at one end than at the other
      wear:
        worn:
          text: Its point has been blunted.
          about: [sharpness, body]
        damaged:
          text: A fracture clouds the lower half.
          about: flaws
        broken: It has snapped across the middle.
    - id: tome
      type: quest_item
      form: paper
      pounds: 5
      stocks: [paper]
      stats: [intelligence, wisdom]
      gameplay_roles: [utility]
      body: pages
      trim: binding
      also_called: [book, grimoire, journal, spellbook, ledger, logbook, technical manual]
      features:
        - thick as a brick and closed with two clasps
        - text: indexed with dozens of colored threads
          about: [color, thread]
        - annotated by a reader who disagreed with it
      wear:
        worn: It falls open by itself at one page.
        damaged: A whole section has been cut out.
        broken:
          text: The spine has gone, and the pages are out of order.
          about: body
    - id: quest_item_scroll
      subtype: scroll
      type: quest_item
      form: paper
      pounds: 0.3
      stocks: [paper]
      other_stocks: [cloth, leather]
      stats: [wisdom, intelligence]
      gameplay_roles: [utility]
      body: sheet
      also_called: [archive scroll, printout]
      features:
        - longer than a room when unrolled
        - written in two languages side by side
        - wound on a pair of rods
      wear:
        worn: The outer turn is dark with handling.
        damaged: The first few feet have been burned away.
        broken:
          text: It has cracked into a stack of curled strips.
          about: flaws
    - id: tablet
      type: quest_item
      form: object
      pounds: 6
      stocks: [stone]
      other_stocks: [fine, hard, wood, bone, gem]
      stats: [wisdom, intelligence]
      gameplay_roles: [utility]
      body: face
      trim: frame
      also_called: [inscribed slab]
      features:
        - covered in rows of wedge-shaped marks
        - inscribed in three scripts
        - text: small enough to carry under one arm
          about: amount
      wear:
        worn: The top lines have weathered away.
        damaged: One name has been chiseled out wherever it appears.
        broken: It is in [three|four|five] pieces.
    - id: medallion
      type: quest_item
      form: object
      pounds: 0.4
      stocks: [fine]
      other_stocks: [hard, bone, wood, gem, stone]
      stats: [charisma, resistance]
      gameplay_roles: [social]
      body: face
      trim: ribbon
      also_called: [medal, service medal]
      features:
        - struck with a profile that faces left
        - as wide as a palm
        - lettered around the rim
      wear:
        worn:
          text: The face on it has worn to a blur.
          about: body
        damaged: It is dished where something hit it.
        broken: It has been sawn in half.
    - id: compass
      type: quest_item
      form: object
      pounds: 0.5
      stocks: [fine]
      other_stocks: [hard, wood, bone, gem]
      stats: [perception]
      gameplay_roles: [exploration]
      body: case
      also_called: [inertial compass, homing compass]
      features:
        - marked with [five|seven|nine] points instead of the usual four
        - slung in rings to stay level
        - fitted with a second, shorter needle
      wear:
        worn:
          text: The markings on the dial have faded.
          about: color
        damaged: The needle sticks unless it is tapped.
        broken:
          text: The lens is smashed and the needle lies loose.
          about: trim
