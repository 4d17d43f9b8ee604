/** A setting that changes everything that a setting can. */
export const ashfall = {
  name: "Ashfall",
  currency: "shard",
  places: [
    { name: "Cinderholt", kind: "city" },
    { name: "the Glass Barrens", kind: "wilderness" },
    { name: "Old Flue", kind: "dungeon" },
  ],
  factions: [
    { name: "the Soot Wardens", kind: "military", seat: "Cinderholt", rival: "the Ember Court" },
    { name: "the Ember Court", kind: "government", seat: "Cinderholt" },
  ],
  people: [{ name: "Marta Quill", gender: "female", role: "assayer", place: "Cinderholt", faction: "the Ember Court" }],
  events: [{ name: "the Long Smother", kind: "disaster", place: "Cinderholt", years_ago: 11 }],
  banned_words: ["gold", "dragon", "winter", "river"],
  stats: {
    replace: [
      { id: "might", like: "strength" },
      { id: "grit", like: "health", cost: 0.5 },
      { id: "edge", like: "damage" },
      { id: "plating", like: "armor" },
      { id: "wits", like: "intelligence" },
    ],
  },
  rarities: {
    replace: [
      { id: "scrap", like: "common" },
      { id: "prime", like: "rare", value_multiplier: 5 },
      { id: "mythic", like: "legendary" },
    ],
  },
  prices: { base: 10, per_level: 10 },
  item_types: [{ id: "sidearm", like: "weapon" }],
  slots: [{ id: "mask", like: "helmet" }],
  races: [{ id: "cinderkin", like: "dwarf" }],
  roles: [{ id: "stoker", like: "warrior" }],
  elements: [{ id: "ash", like: "fire" }],
  cultures: [{ id: "flue", samples: ["Varrok", "Tessik", "Morrak", "Dessa", "Korrin", "Vessa", "Tarrik", "Brannok"] }],
};
