import { slotShare } from "../../balance/gear";
import { isRecord, own } from "../../util";
import type { Effect } from "../../vocabulary/effects";
import { type BuiltinRarity, RARITIES, type Rarity } from "../../vocabulary/rarities";
import type { Stat } from "../../vocabulary/stats";
import type { Vocabulary } from "../../vocabulary/vocabulary";
import type { Item } from "./result";
import type { Shape } from "./shape";
import { readChance, readDamage } from "./typed-stats";

/** The price curve is close to the square of `4 + level`, so twice the power costs about four times as much. */
const BASE_LEVELS = 4;
const POINTS_PER_LEVEL = 1.6;
const GOOD = 0.8;
/** Against a weapon's price, by form or else by type. Gear goes by its slot. */
const PRICE_SHARES: Readonly<Record<string, number>> = {
  food: 0.05,
  drink: 0.05,
  plant: 0.08,
  dressing: 0.12,
  consumable: 0.25,
  material: 0.2,
  quest_item: 0.5,
  other: 0.25,
};
const CONDITION_MULTIPLIERS: Readonly<Record<string, number>> = {
  pristine: 1,
  excellent: 0.9,
  good: 0.8,
  worn: 0.6,
  damaged: 0.4,
  broken: 0.2,
};

/** What an effect costs against the same amount held all the time. */
const TRIGGER_SHARES: Readonly<Record<string, number>> = {
  passive: 1,
  on_hit: 1,
  on_damaged: 0.8,
  on_combat_start: 0.5,
  on_critical: 0.4,
  on_kill: 0.4,
  on_low_health: 0.3,
  on_use: 0.3,
};

export const tenths = (value: number): number => Math.round(value * 10) / 10 + 0;

/** The points that a weapon of this level and rarity, in good condition, spends on stats and enchantments. */
export const budgetFor = (level: number, rarity: Pick<Rarity, "budgetMultiplier">): number =>
  tenths((BASE_LEVELS + level) * POINTS_PER_LEVEL * rarity.budgetMultiplier);

/** The rules of a rarity. One that the vocabulary lacks follows the nearest, and a custom one follows uncommon. */
export const rarityOf = (id: string, vocabulary: Vocabulary): Rarity =>
  vocabulary.rarity(id) ??
  vocabulary.rarityLike(RARITIES.includes(id as BuiltinRarity) ? (id as BuiltinRarity) : "uncommon");

/** A custom condition counts as good. */
export const conditionMultiplier = (condition: string): number => own(CONDITION_MULTIPLIERS, condition) ?? GOOD;

/** The root of what it does to the price, so that wear never makes a bargain. */
export const conditionStrength = (condition: string): number => Math.sqrt(conditionMultiplier(condition) / GOOD);

/** What a shape says of an item's worth. */
export type Sort = Pick<Shape, "type" | "form" | "slot">;

const priceShare = ({ type, form, slot }: Sort): number =>
  (type === "consumable" ? own(PRICE_SHARES, form) : undefined) ?? own(PRICE_SHARES, type) ?? slotShare(slot);

export function priceFor(sort: Sort, level: number, rarity: Rarity, condition: string, vocabulary: Vocabulary): number {
  const exact =
    vocabulary.basePrice(level) * priceShare(sort) * rarity.valueMultiplier * conditionMultiplier(condition);
  return exact > 0 ? Math.max(1, Math.round(exact)) : 0;
}

/** Health, mana and stamina are spent and restored, where other stats are raised for a time. */
export const isPool = ({ like }: Stat): boolean => like === "health" || like === "mana" || like === "stamina";

type Terms = Pick<Effect, "operation" | "trigger" | "duration" | "target"> & { chance?: number };

/** What one point of an effect's amount costs. It is negative against an enemy, whose loss is the gain. */
export function pointCost(stat: Stat, terms: Terms, level: number, vocabulary: Vocabulary): number {
  const { operation, trigger, duration, target, chance = 1 } = terms;
  const repeats = isPool(stat) && duration === 0 && trigger !== "passive" ? 4 : 1;
  const reach = target === "all_enemies" || target === "all_allies" ? 2 : 1;
  const side = target === "enemy" || target === "all_enemies" ? -1 : 1;
  const each = operation === "percent" ? 0.5 : vocabulary.costAt(stat, level) * repeats;
  return each * (own(TRIGGER_SHARES, trigger) ?? 1) * reach * chance * side;
}

/** What a map of stats costs. Typed damage counts as its average, and a stat outside the vocabulary as nothing. */
export function statsPower(stats: unknown, level: number, vocabulary: Vocabulary): number {
  if (!isRecord(stats)) return 0;
  let power = 0;
  for (const id in stats) {
    const stat = vocabulary.stat(id);
    const value = stats[id];
    if (!stat) continue;
    const cost = vocabulary.costAt(stat, level);
    if (typeof value === "number") power += value * cost;
    else if (typeof value === "string") {
      power += ((stat.like === "critical_chance" ? readChance(value) : readDamage(value)?.average) ?? 0) * cost;
    }
  }
  return power;
}

/** What an item's stats, hidden attributes and enchantments add up to, in the points of `budgetFor`. */
export function powerOf(
  item: Partial<Pick<Item, "stats" | "enchantments" | "hidden_attributes" | "level_requirement">>,
  vocabulary: Vocabulary,
): number {
  const level = item.level_requirement ?? 1;
  let power = statsPower(item.stats, level, vocabulary) + statsPower(item.hidden_attributes, level, vocabulary);
  for (const enchantment of item.enchantments ?? []) {
    const stat = vocabulary.stat(enchantment.stat);
    // One written by hand may have only a name and a power.
    const hasNumbers = stat !== undefined && typeof enchantment.amount === "number";
    power += hasNumbers
      ? enchantment.amount * pointCost(stat, enchantment, level, vocabulary)
      : (enchantment.power ?? 0);
  }
  return tenths(power);
}
