items:
  on_request:
    [
      ring,
      amulet,
      charm,
      talisman,
      bracelet,
      earring,
      belt,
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
      helmet,
      chest,
      legs,
      boots,
      gloves,
      shield,
      cloak,
      bracers,
      pauldrons,
      chainmail,
      plate_armor,
      leather_armor,
      robe,
      gauntlets,
      greaves,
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
    ]
  drawn:
    enchanted: [weapon, armor, accessory]
    elements: []
    origins: []
    properties: []
  naming:
    uses_of: false
    cursed: Suspect
    cursed_consumable: Dubious
    cursed_stuff: Hot
    enchanted_stuff: Treated
    self_evident_forms: [charge]
    usual_stats: [expertise]
    units_before: [pint]
    units_unsaid: []
  unknown_subtypes:
    quest_item:
      stocks: [fine, composite]
      other_stocks: [wood, hard, leather, cloth, stone, gem]
    other:
      stocks: [hard, composite]
      other_stocks: [wood, fine, leather, cloth, stone, gem]
  gameplay_roles:
    damage_dealer:
      classes: [bruiser, agent]
    tank:
      classes: [bruiser, protector]
    utility:
      classes: [operator, specialist]
    stealth:
      classes: [operator, tracker]
    healing:
      classes: [medic]
    exploration:
      classes: [tracker]
    social:
      classes: [talker]
  families:
    metal:
      decorations: [initials, stickers]
    composite:
      decorations: [stickers, initials]
    wood:
      decorations: [initials]
    leather:
      decorations: [initials]
    cloth:
      decorations: [initials]
  workshop:
    decorations: [initials]
    marks:
      [
        two initials in a circle,
        a union label,
        a small anchor,
        an outline of the state,
        a bulldog,
        a lightning bolt,
        a phone number,
        a four-leaf clover,
        a crossed wrench and file,
      ]
    flaws:
      - a stripped screw
      - a seam that does not quite meet
      - a run in the finish
      - a misspelled label
    set_names: [Issue, Collection, Surplus, Limited Run, Evidence Lot]
    artisans:
      blacksmith: machinist
      metalworker: metalworker
      runesmith: engraver
      artificer: technician
      alchemist: chemist
      enchanter: technician
      scribe: printer
      woodcarver: woodworker
      glassblower: optician
      weaver: textile worker
      gemcutter: gem cutter
      brewer: distiller
  people:
    owners: [bus driver, nurse, mechanic, schoolteacher, bartender, accountant]
