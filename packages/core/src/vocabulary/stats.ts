import type { BaseGenre } from "./genres";

/** What one point of each stat costs from a budget. */
export const STAT_COSTS = {
  strength: 2,
  dexterity: 2,
  constitution: 2,
  intelligence: 2,
  wisdom: 2,
  charisma: 2,
  health: 0.25,
  mana: 0.25,
  stamina: 0.25,
  damage: 1,
  attack_bonus: 2,
  critical_chance: 1.5,
  spell_power: 1,
  healing: 1,
  armor: 1,
  resistance: 1,
  speed: 2,
  stealth: 1.5,
  perception: 1.5,
  luck: 2,
} as const;

export type BuiltinStat = keyof typeof STAT_COSTS;

export const STATS = Object.keys(STAT_COSTS) as readonly BuiltinStat[];

/** What a genre with no spells calls the stats of magic. */
export const GENRE_STAT_NAMES: Readonly<Record<BaseGenre, Partial<Record<BuiltinStat, string>>>> = {
  fantasy: {},
  scifi: { mana: "energy", spell_power: "tech_power" },
  horror: { mana: "sanity", spell_power: "occult_power" },
  modern: { mana: "focus", spell_power: "expertise" },
  post_apocalyptic: { mana: "grit", spell_power: "ingenuity" },
};

export interface Stat {
  /** The key in results. */
  id: string;
  /** As prose has it: "spell power". */
  words: string;
  /** The built-in stat whose part it plays in the rules. */
  like: BuiltinStat;
  cost: number;
}
