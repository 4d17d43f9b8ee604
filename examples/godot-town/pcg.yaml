version: 1
seed: harrow ferry
setting:
  name: Harrow Ferry
  currency: crown
  places:
    - { name: Harrow Ferry, kind: city }
    - { name: the Reed Marches, kind: wilderness }
    - { name: the Drowned Mint, kind: dungeon }
  events:
    - { name: the Long Flood, kind: disaster, place: Harrow Ferry, years_ago: 12 }

sets:
  townsfolk: { kind: characters, quantity: 5, config: { character_type: npc, level: 3 } }
  loot:
    kind: items
    quantity: 12
    vary: { level_requirement: { from: 1, to: 5 }, rarity: [uncommon, rare] }
  errands:
    kind: quests
    quantity: 3
    config: { quest_length: short, reward_types: [item, gold], chain_chance: 0 }
    vary: { location_type: [city, wilderness, dungeon] }
    cast: { characters: townsfolk, items: loot }

targets:
  - { format: godot, out: game/content }
