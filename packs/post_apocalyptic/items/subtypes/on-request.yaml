# The subtypes of other worlds are made only for someone who asks.

items:
  on_request:
    [
      sword,
      axe,
      mace,
      spear,
      bow,
      crossbow,
      staff,
      dagger,
      warhammer,
      greatsword,
      polearm,
      throwing_weapon,
      wand,
      scythe,
      whip,
      flail,
      halberd,
      rapier,
      katana,
      claymore,
      helmet,
      chest,
      legs,
      boots,
      gloves,
      shield,
      cloak,
      bracers,
      pauldrons,
      belt,
      amulet,
      ring,
      chainmail,
      plate_armor,
      leather_armor,
      robe,
      gauntlets,
      greaves,
      charm,
      talisman,
      bracelet,
      earring,
      sash,
      crown,
      circlet,
      brooch,
      pendant,
      locket,
      anklet,
      tiara,
      diadem,
      collar,
      torque,
      potion,
      scroll,
      food,
      drink,
      elixir,
      powder,
      crystal,
      rune,
      herb,
      bandage,
      antidote,
      bomb,
      poison,
      oil,
      salve,
      tincture,
      philter,
      draught,
      ore,
      ingot,
      wood,
      leather,
      cloth,
      stone,
      bone,
      scale,
      feather,
      essence,
      dust,
      fiber,
      resin,
      metal,
      gem,
      pearl,
      amber,
      key,
      map,
      artifact,
      document,
      relic,
      seal,
      emblem,
      token,
      shard,
      orb,
      tome,
      tablet,
      medallion,
      compass,
    ]
  subtypes:
    - id: bow
      stocks: [composite]
      other_stocks: [wood, bone, hard, fine, gem]
    - id: crossbow
      stocks: [composite]
      other_stocks: [wood, bone, hard, fine, gem]
    - id: staff
      stocks: [composite]
      other_stocks: [wood, bone, hard, fine, gem]
    - id: wand
      stocks: [composite]
      other_stocks: [wood, bone, hard, fine, gem]
    - id: shield
      stocks: [plate]
      other_stocks: [hard, wood, leather, composite]
    - id: chest
      nouns:
        - { word: chest plate, short: chest plate }
    - id: legs
      nouns:
        - { unit: pair, word: trousers }
    - id: boots
      nouns:
        - { unit: pair, word: boots }
    - id: gloves
      nouns:
        - { unit: pair, word: gloves }
    - id: bracers
      nouns:
        - { unit: pair, word: bracers }
    - id: pauldrons
      nouns:
        - { unit: pair, word: pauldrons }
    - id: gauntlets
      nouns:
        - { unit: pair, word: gauntlets }
    - id: greaves
      nouns:
        - { unit: pair, word: greaves }
    - id: plate_armor
      nouns:
        - { unit: suit, word: plate armor }
    - id: leather_armor
      nouns: [jacket]
    - id: chainmail
      nouns: [mail shirt]
    - id: throwing_weapon
      nouns: [throwing knife]
    - id: potion
      trim: bottle
      nouns: [tonic]
    - id: food
      nouns: [loaf]
    - id: drink
      trim: bottle
      nouns: [wine]
    - id: herb
      nouns:
        - { unit: bundle }
    - id: wood
      nouns:
        - { unit: plank }
    - id: leather
      nouns:
        - { unit: roll }
    - id: cloth
      nouns:
        - { unit: bolt }
    - id: stone
      nouns:
        - { unit: block }
    - id: bone
      nouns:
        - { unit: length }
    - id: metal
      nouns:
        - { unit: sheet }
    - id: essence
      nouns:
        - { unit: flask }
    - id: material_gem
      nouns:
        - { unit: piece }
  unknown_subtypes:
    quest_item:
      stocks: [shell]
      other_stocks: [fine, wood, hard, leather, cloth, stone, gem, bone]
    other:
      stocks: [shell]
      other_stocks: [fine, wood, hard, leather, cloth, stone, gem, bone]
