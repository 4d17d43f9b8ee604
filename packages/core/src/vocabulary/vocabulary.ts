import { Progression, type ProgressionSetting } from "../balance/progression";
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

const NO_STATS: readonly Stat[] = [];

/** The stats, rarities, prices and lists that the rules work with: ours, as the setting has changed them. */
export class Vocabulary {
  /** Never empty. A setting may leave as few as one. */
  readonly stats: readonly Stat[];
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
    this.progression = new Progression(changes.progression);
    this.curve = changes.priceCurve ?? BUILTIN_PRICE_CURVE;
    this.statsById = new Map(this.stats.map((stat) => [stat.id, stat]));
    for (const stat of this.stats) this.statsByPart.set(stat.like, [...this.statsLike(stat.like), stat]);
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
