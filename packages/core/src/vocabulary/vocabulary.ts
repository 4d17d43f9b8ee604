import { FIGHT_STATS, type FightStat, Progression, type ProgressionSetting } from "../balance/progression";
import { wordsOf } from "../text/words";
import type { BaseGenre } from "./genres";
import { CULTURES, ELEMENTS, EQUIPMENT_SLOTS, ITEM_TYPES, RACES, ROLES } from "./lists";
import { BUILTIN_RARITIES, type BuiltinRarity, RARITIES, type Rarity } from "./rarities";
import { type BuiltinStat, GENRE_STAT_NAMES, STAT_COSTS, STATS, type Stat } from "./stats";

export const EXTENSIBLE_LISTS = {
  item_types: ITEM_TYPES,
  slots: EQUIPMENT_SLOTS,
  races: RACES,
  roles: ROLES,
  elements: ELEMENTS,
} as const;

export type ExtensibleList = keyof typeof EXTENSIBLE_LISTS;
export type OpenList = ExtensibleList | "rarities" | "cultures" | "stats";

/** A value that a setting adds, and the built-in one that it behaves like. */
export interface Addition {
  id: string;
  like: string;
}

/** A culture learnt from the user's own names. */
export interface SampledCulture {
  id: string;
  samples?: string[];
  male_samples?: string[];
  female_samples?: string[];
}

/** The price of a common, pristine item is `base + perLevel × level + perLevelSquared × level²`. */
export interface PriceCurve {
  base: number;
  perLevel: number;
  perLevelSquared: number;
}

export const BUILTIN_PRICE_CURVE: PriceCurve = { base: 15, perLevel: 9, perLevelSquared: 1 };

export interface VocabularyChanges {
  stats?: readonly Stat[];
  /** From the lowest to the highest. */
  rarities?: readonly Rarity[];
  priceCurve?: PriceCurve;
  progression?: ProgressionSetting;
  additions?: Partial<Record<ExtensibleList, readonly Addition[]>>;
  cultures?: readonly SampledCulture[];
}

export function builtinStats(genre: BaseGenre): Stat[] {
  return STATS.map((like) => {
    const id = GENRE_STAT_NAMES[genre][like] ?? like;
    return { id, words: wordsOf(id), like, cost: STAT_COSTS[like] };
  });
}

/** The curve that each stat grows with. */
const FOLLOWS: Readonly<Partial<Record<BuiltinStat, FightStat>>> = {
  health: "health",
  healing: "health",
  damage: "damage",
  spell_power: "damage",
  armor: "armor",
  resistance: "armor",
};
/** A curve of 0 must not make a point cost everything. */
const LEAST_SCALE = 0.01;

export const isFightStat = ({ like }: Stat): boolean => FIGHT_STATS.includes(like as FightStat);

const NO_STATS: readonly Stat[] = [];

/** The stats, rarities, prices and lists that the rules work with: ours, as the setting has changed them. */
export class Vocabulary {
  /** Never empty. A setting may leave as few as one. */
  readonly stats: readonly Stat[];
  /** Those that the setting named. */
  readonly ownStats: readonly Stat[];
  /** Those that are not health, damage or armour. */
  readonly otherStats: readonly Stat[];
  /** From the lowest to the highest. Never empty. */
  readonly rarities: readonly Rarity[];
  readonly cultures: readonly SampledCulture[];
  readonly progression: Progression;
  private readonly curve: PriceCurve;
  private readonly statsById: ReadonlyMap<string, Stat>;
  private readonly statsByPart = new Map<BuiltinStat, Stat[]>();

  constructor(
    genre: BaseGenre,
    private readonly changes: VocabularyChanges = {},
  ) {
    this.stats = changes.stats ?? builtinStats(genre);
    this.rarities = changes.rarities ?? BUILTIN_RARITIES;
    this.cultures = changes.cultures ?? [];
    this.ownStats = this.stats.filter(({ id, like }) => id !== (GENRE_STAT_NAMES[genre][like] ?? like));
    this.otherStats = this.stats.filter((stat) => !isFightStat(stat));
    this.curve = changes.priceCurve ?? BUILTIN_PRICE_CURVE;
    this.statsById = new Map(this.stats.map((stat) => [stat.id, stat]));
    for (const stat of this.stats) this.statsByPart.set(stat.like, [...this.statsLike(stat.like), stat]);
    const sizes = FIGHT_STATS.map((like) => [
      like,
      STAT_COSTS[like] / (this.statsLike(like)[0]?.cost ?? STAT_COSTS[like]),
    ]);
    this.progression = new Progression(changes.progression, Object.fromEntries(sizes));
  }

  /** What one point costs at a level: less, where the setting's curve for it runs above ours. */
  costAt({ like, cost }: Stat, level: number): number {
    const curve = FOLLOWS[like];
    return curve && this.changes.progression?.[curve]
      ? cost / Math.max(LEAST_SCALE, this.progression.scale(curve, level))
      : cost;
  }

  /** What `points` buy of a stat. Whole numbers, unless a low curve makes one too coarse. */
  amountFor(stat: Stat, points: number, level: number): number {
    const cost = this.costAt(stat, level);
    const parts = FOLLOWS[stat.like] && cost > STAT_COSTS[stat.like] * 1.5 && points < cost * 5 ? 10 : 1;
    return Math.max(1, Math.round((points / cost) * parts)) / parts;
  }

  stat(id: string): Stat | undefined {
    return this.statsById.get(id);
  }

  /** The stats that play a built-in one's part. None, where the setting has no such stat. */
  statsLike(builtin: BuiltinStat): readonly Stat[] {
    return this.statsByPart.get(builtin) ?? NO_STATS;
  }

  rarity(id: string): Rarity | undefined {
    return this.rarities.find((rarity) => rarity.id === id);
  }

  /** The setting's rarity that is closest to one of ours. */
  rarityLike(builtin: BuiltinRarity): Rarity {
    const gap = (rarity: Rarity): number => Math.abs(RARITIES.indexOf(rarity.like) - RARITIES.indexOf(builtin));
    return this.rarities.reduce((best, rarity) => (gap(rarity) < gap(best) ? rarity : best));
  }

  /** Before the rarity's and the condition's multipliers. */
  basePrice(level: number): number {
    return this.curve.base + this.curve.perLevel * level + this.curve.perLevelSquared * level * level;
  }

  /** Every known value of a list: ours and the setting's. */
  values(list: OpenList): string[] {
    if (list === "rarities" || list === "stats") return this[list].map(({ id }) => id);
    if (list === "cultures") return [...CULTURES, ...this.cultures.map(({ id }) => id)];
    return [...EXTENSIBLE_LISTS[list], ...(this.changes.additions?.[list] ?? []).map(({ id }) => id)];
  }

  /** The built-in value whose rules and content `id` uses. None for a custom value. */
  like(list: ExtensibleList, id: string): string | undefined {
    if ((EXTENSIBLE_LISTS[list] as readonly string[]).includes(id)) return id;
    return this.changes.additions?.[list]?.find((addition) => addition.id === id)?.like;
  }
}
