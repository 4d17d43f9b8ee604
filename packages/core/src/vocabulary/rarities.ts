export const RARITIES = ["common", "uncommon", "rare", "epic", "legendary", "artifact"] as const;
export const RARITY_ALIASES: Readonly<Record<string, string>> = { mythic: "artifact" };

export type BuiltinRarity = (typeof RARITIES)[number];

export interface Rarity {
  id: string;
  /** The built-in rarity whose content this one uses. */
  like: BuiltinRarity;
  enchantmentChance: number;
  valueMultiplier: number;
  budgetMultiplier: number;
  /** How often it is drawn, against the others. */
  weight: number;
  color: string;
}

const rarity = (
  id: BuiltinRarity,
  enchantmentChance: number,
  valueMultiplier: number,
  budgetMultiplier: number,
  weight: number,
  color: string,
): Rarity => ({ id, like: id, enchantmentChance, valueMultiplier, budgetMultiplier, weight, color });

export const BUILTIN_RARITIES: readonly Rarity[] = [
  rarity("common", 0.1, 1, 1, 34, "#9D9D9D"),
  rarity("uncommon", 0.25, 2, 1.3, 28, "#1EFF00"),
  rarity("rare", 0.5, 4, 1.7, 20, "#0070DD"),
  rarity("epic", 0.75, 8, 2.2, 11, "#A335EE"),
  rarity("legendary", 1, 16, 2.9, 5, "#FF8000"),
  rarity("artifact", 1, 32, 3.8, 2, "#E6CC80"),
];
