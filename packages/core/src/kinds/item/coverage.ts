// With `coverage`, a set's first items are the ones that a game cannot do without.
import { conflict, type Warn } from "../../errors";
import type { Order } from "../../pipeline/kind";
import { wordsOf } from "../../text/words";
import type { Vocabulary } from "../../vocabulary/vocabulary";
import type { TypeChoice } from "./candidates";
import type { ItemFields } from "./config";
import { LEVELS } from "./options";
import type { Item } from "./result";
import type { Shape } from "./shape";

export const BAND = 5;
export const HEALING = "healing";

export const bandOf = (level: number): number => Math.floor((level - 1) / BAND);

/** A slot to fill, or `HEALING`, at the lowest level that the set has in one band. */
export interface Need {
  what: string;
  level: number;
}

/** What every band needs. */
export const essentialsOf = (vocabulary: Vocabulary): string[] => [
  ...vocabulary.values("slots"),
  ...(vocabulary.statsLike("health").length > 0 ? [HEALING] : []),
];

export const wordsFor = (what: string): string => (what === HEALING ? "healing item" : wordsOf(what));

/** A crown sits on the head, but a player who lacks a helmet wants armour. */
const typeFor = (slot: string | undefined): string => (slot === "weapon" || slot === "accessory" ? slot : "armor");

function canMeet({ type, slot, stats }: Shape, what: string, vocabulary: Vocabulary): boolean {
  if (what === HEALING) return type === "consumable" && stats[0] === "health";
  const like = vocabulary.like("slots", what);
  return slot === like && type === typeFor(like);
}

export function meets({ type = "", slot, stats = {} }: Partial<Item>, what: string, vocabulary: Vocabulary): boolean {
  const like = vocabulary.like("item_types", type);
  return what === HEALING
    ? like === "consumable" && vocabulary.statsLike("health").some(({ id }) => Number(stats[id]) > 0)
    : slot === what && like === typeFor(vocabulary.like("slots", what));
}

function levelsOf({ config, isSet, valuesOf }: Order<ItemFields>): number[] {
  const range = isSet("level_requirement") ? undefined : LEVELS[config["gameplay_preferences.balance_target"]];
  return range
    ? Array.from({ length: range[1] - range[0] + 1 }, (_, i) => range[0] + i)
    : ((valuesOf("level_requirement") as number[] | undefined) ?? [config.level_requirement ?? 1]);
}

/** One for each of the set's first positions, the lowest band first. */
export function needsOf(order: Order<ItemFields>): Need[] {
  if (!order.config.coverage) return [];
  const levels = levelsOf(order).sort((a, b) => a - b);
  const essentials = essentialsOf(order.world.vocabulary);
  return levels
    .filter((level, i) => i === 0 || bandOf(level) !== bandOf(levels[i - 1] as number))
    .flatMap((level) => essentials.map((what) => ({ what, level })));
}

/** What can meet each need: of the first list of types that has anything. */
export function typesByNeed(
  lists: readonly (readonly TypeChoice[])[],
  vocabulary: Vocabulary,
): Map<string, TypeChoice[]> {
  const typesFor = (what: string): TypeChoice[] => {
    for (const types of lists) {
      const found = types
        .map((choice) => ({
          ...choice,
          candidates: choice.candidates.filter(({ shape }) => canMeet(shape, what, vocabulary)),
        }))
        .filter(({ candidates }) => candidates.length > 0);
      if (found.length > 0) return found;
    }
    return [];
  };
  return new Map(essentialsOf(vocabulary).map((what) => [what, typesFor(what)]));
}

export function checkedNeeds(
  order: Order<ItemFields>,
  types: ReadonlyMap<string, readonly TypeChoice[]>,
  warn: Warn,
): Need[] {
  const needs = needsOf(order);
  if (needs.length === 0) return needs;
  const { config, isSet, reading } = order;
  const narrowed = (["item_type", "subtype"] as const).find((path) => config[path] !== undefined);
  if (narrowed || reading)
    throw conflict(["coverage", narrowed ?? "text"], "a set that covers a game holds every type of item. Remove one.");
  const unmet = needs.find(({ what }) => !types.get(what)?.length);
  if (unmet)
    throw conflict(["coverage", "config"], `the other fields allow no ${wordsFor(unmet.what)}. Loosen or remove them.`);
  if (config.quantity >= needs.length) return needs;
  const cause = `each slot and a healing item in every band of ${BAND} levels take ${needs.length} items. Ask for at least that many.`;
  if (isSet("quantity")) throw conflict(["coverage", "quantity"], cause);
  warn("too_few", "coverage", `With coverage, ${cause}`);
  return needs;
}
