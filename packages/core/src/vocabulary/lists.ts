// Option lists that more than one generator, or a setting, refers to.

export const CULTURES = [
  "celtic",
  "nordic",
  "japanese",
  "arabic",
  "greek",
  "roman",
  "slavic",
  "egyptian",
  "persian",
  "indian",
  "chinese",
  "aztec",
] as const;
export const RACES = [
  "human",
  "elf",
  "dwarf",
  "orc",
  "halfling",
  "dragonborn",
  "tiefling",
  "gnome",
  "half_elf",
  "half_orc",
] as const;
export const ROLES = [
  "warrior",
  "mage",
  "rogue",
  "healer",
  "hybrid",
  "civilian",
  "paladin",
  "ranger",
  "bard",
  "monk",
] as const;
export const ITEM_TYPES = ["weapon", "armor", "consumable", "accessory", "quest_item", "material"] as const;
export const EQUIPMENT_SLOTS = [
  "weapon",
  "armor",
  "helmet",
  "boots",
  "gloves",
  "accessory",
  "shield",
  "cloak",
] as const;
export const ELEMENTS = [
  "fire",
  "water",
  "earth",
  "air",
  "lightning",
  "ice",
  "nature",
  "light",
  "shadow",
  "arcane",
  "divine",
  "void",
  "chaos",
  "order",
] as const;
export const MAGIC_SCHOOLS = [
  "abjuration",
  "conjuration",
  "divination",
  "enchantment",
  "evocation",
  "illusion",
  "necromancy",
  "transmutation",
] as const;
export const ALIGNMENTS = [
  "lawful_good",
  "neutral_good",
  "chaotic_good",
  "lawful_neutral",
  "true_neutral",
  "chaotic_neutral",
  "lawful_evil",
  "neutral_evil",
  "chaotic_evil",
] as const;
export const ALIGNMENT_ALIASES: Readonly<Record<string, string>> = {
  neutral: "true_neutral",
  neutral_neutral: "true_neutral",
};
export const TERRAINS = ["dungeon", "city", "wilderness", "underwater", "sky"] as const;

export type Terrain = (typeof TERRAINS)[number];
