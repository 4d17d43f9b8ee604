items:
  on_request:
    [
      amulet,
      talisman,
      bracelet,
      earring,
      belt,
      sash,
      crown,
      circlet,
      pendant,
      anklet,
      tiara,
      diadem,
      collar,
      torque,
      chest,
      legs,
      shield,
      bracers,
      pauldrons,
      chainmail,
      plate_armor,
      leather_armor,
      robe,
      gauntlets,
      greaves,
      scroll,
      elixir,
      crystal,
      rune,
      oil,
      philter,
      draught,
      ore,
      leather,
      scale,
      feather,
      resin,
      metal,
      pearl,
      amber,
      gem,
      seal,
      emblem,
      token,
      shard,
      orb,
      tablet,
      medallion,
      compass,
      sword,
      mace,
      spear,
      bow,
      crossbow,
      staff,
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
    ]
  drawn:
    enchanted: [weapon, armor, accessory, quest_item]
    elements: [water, ice, shadow, earth]
    origins: [ancient]
    properties: [self_repairing, time_locked, memory_storing, emotion_sensing, sentient, soul_bound]
  unknown_subtypes:
    quest_item:
      stocks: [fine, wood]
      other_stocks: [hard, leather, cloth, stone, gem, bone, scale, feather, essence, wax]
    other:
      stocks: [hard, wood]
      other_stocks: [fine, leather, cloth, stone, gem, bone, scale, feather, essence, wax]
