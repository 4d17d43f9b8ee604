items:
  stories:
    - id: salamander
      tone: [heroic, wry, cosy]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], element: fire, ward: true }
      leads: 0.75
      roles: { owner: {} }
      title: Salamander
      lore: "{Owner.full} tended the kilns at {town}, and had {this_thing} warded against fire after losing {owner.their} eyebrows twice. {owner.They} later walked into a burning stable and led out every horse."
    - id: dry_crossing
      tone: [heroic, wry]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], element: water, ward: true }
      leads: 0.75
      roles: { owner: {} }
      title: Dry Crossing
      lore: A seer told {owner.full} that {owner.they} would drown, so {owner.they} had {this_thing} warded against water. When the dam above {town} burst, the flood went by on both sides of {owner.them}.
    - id: pit_prop
      tone: [heroic, wry]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], element: earth, ward: true }
      leads: 0.75
      roles: { owner: {} }
      title: Pit Prop
      lore: The miners of {town} had {this_thing} warded against falling rock, for whoever went first into a new shaft. {Owner.full} was dug out {few} times without a bruise.
    - id: still_day
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], element: air, ward: true }
      leads: 0.75
      roles: { owner: {} }
      title: Still Day
      lore: "{Owner.full} mended the spires of {town}, and had seen a gust take {owner.their} master off one. {owner.They} had {this_thing} warded against wind before {owner.they} would climb again."
    - id: third_strike
      tone: [wry, cosy]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], element: lightning, ward: true }
      leads: 0.75
      roles: { owner: {} }
      title: Third Strike
      lore: After being struck by lightning twice, {owner.full} had {this_thing} warded against it. The third bolt swerved, and hit the tax office in {town}.
    - id: snowline
      tone: [heroic, wry]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], element: ice, ward: true }
      leads: 0.75
      roles: { owner: {} }
      title: Snowline
      lore: The monks on the pass above {town} warded {this_thing} against cold, for whoever went out after lost travelers. {Owner.full} brought in {many}, and kept all {owner.their} toes.
    - id: briar_path
      tone: [heroic, wry]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], element: nature, ward: true }
      leads: 0.75
      roles: { owner: {} }
      title: Briar Path
      lore: A hedge of poisoned thorns grew up overnight around a farm near {town}. {Owner.full} had {this_thing} warded against it, and carried the family out one by one.
    - id: noonshade
      tone: [heroic, wry]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], element: light, ward: true }
      leads: 0.75
      roles: { owner: {} }
      title: Noonshade
      lore: "{Owner.full} guided caravans over the salt flats beyond {town}, where the glare blinds most guides by thirty. The ward on {this_thing} kept {owner.their} sight sharp to the end."
    - id: night_light
      tone: [grim, heroic, wry]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], element: shadow, ward: true }
      leads: 0.75
      roles: { owner: {} }
      title: Night Light
      lore: Something in the dark under {town} had been taking the lamplighters. {Owner.full} had {this_thing} warded against it, and finished the round.
    - id: wizards_neighbor
      tone: [wry, cosy]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], element: arcane, ward: true }
      leads: 0.75
      roles: { owner: {} }
      title: Wizard's Neighbor
      lore: "{Owner.full} lived next door to a careless wizard in {town}, and spent one whole summer as a heron. The ward on {this_thing} was part of the apology."
    - id: heretics_comfort
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], element: divine, ward: true }
      leads: 0.75
      roles: { owner: {} }
      title: Heretic's Comfort
      lore: "{Owner.full} insulted a god in {town}, and prudently had {this_thing} warded against holy wrath. The scorch marks around {owner.their} favorite bench can still be seen."
    - id: anchor
      tone: [grim, heroic, wry]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], element: void, ward: true }
      leads: 0.75
      roles: { owner: {} }
      title: The Anchor
      lore: A hole into nothing opened in a cellar in {town}, and somebody had to brick it up. {Owner.full} did the job with {this_thing} for protection, and lost only a trowel.
    - id: ordinary_day
      tone: [wry, cosy]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], element: chaos, ward: true }
      leads: 0.75
      roles: { owner: {} }
      title: Ordinary Day
      lore: When wild magic swept through {town}, it turned the wells to ink and the dogs to brass. {Owner.full}, who had {this_thing} along, noticed nothing until supper.
    - id: loophole
      tone: [heroic, wry]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], element: order, ward: true }
      leads: 0.75
      roles: { owner: {} }
      title: Loophole
      lore: The judges of {town} bound debtors with spells that no one could disobey. {Owner.full} had {this_thing} warded against them, and walked out in the middle of the sentence.
    - id: nobody_there
      tone: [heroic, wry]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: stealth }
      leads: 0.75
      roles: { owner: { introduced: true } }
      title: Nobody There
      lore: "{Who} had a muffling {charm} put on {this_thing} to get through the siege lines at {town}. {owner.They} went in and out {many} times, and the sentries reported a quiet month."
    - id: sun_in_the_eyes
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: enemy_perception }
      leads: 0.75
      roles: { owner: {} }
      title: Sun in the Eyes
      lore: "{Owner.full} won {few} duels in {town} by always choosing the side with the light behind it. When the rules were changed, {owner.they} had the glare put into {this_thing}."
