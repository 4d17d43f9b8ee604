import type { Member } from "../pipeline/cast";
import { counted, listed } from "../text/words";
import { levelOfItem } from "./stages";

type Item = Member<"item">;

/** An item that leaves no reason to want some others. */
export interface Outclassing {
  id: string;
  name: string;
  pointless_ids: string[];
  message: string;
}

/** Two that are within this of each other are a matter of taste. */
const MARGIN = 1.2;
/** Bounds the comparisons for each item, so that a large file stays linear. */
const MOST_RIVALS = 300;
const NAMED = 3;

const priceOf = ({ market_value = 0 }: Item): number => market_value;

function outclasses(one: Item, other: Item): boolean {
  const isFree = (one.restrictions ?? []).every((limit) => other.restrictions?.includes(limit));
  const isCursed = one.enchantments?.some(({ power }) => power < 0);
  if (levelOfItem(one) > levelOfItem(other) || !isFree || isCursed || other.enchantments?.length) return false;
  const pairs = Object.keys({ ...one.stats, ...other.stats }).map((id) =>
    [one, other].map(({ stats }) => Number(stats?.[id]) || 0),
  );
  return (
    pairs.some(([, theirs = 0]) => theirs > 0) &&
    pairs.every(([ours = 0, theirs = 0]) => ours >= theirs) &&
    (priceOf(other) > priceOf(one) * MARGIN ||
      pairs.some(([ours = 0, theirs = 0]) => theirs > 0 && ours > theirs * MARGIN))
  );
}

/** Within a slot: usable as early, no dearer, as good in every stat, and clearly better or cheaper. */
export function outclassingIn(items: readonly Item[]): Outclassing[] {
  const rivalsBySlot = new Map<string, Item[]>();
  const beaten = new Map<Item, Item[]>();
  const size = ({ stats = {} }: Item): number =>
    Object.values(stats).reduce<number>((all, one) => all + (Number(one) || 0), 0);
  for (const item of items.filter(({ slot }) => slot).sort((a, b) => priceOf(a) - priceOf(b) || size(b) - size(a))) {
    const rivals = rivalsBySlot.get(item.slot as string) ?? [];
    rivalsBySlot.set(item.slot as string, rivals);
    const better = rivals.find((rival) => outclasses(rival, item));
    if (better) beaten.get(better)?.push(item);
    else beaten.set(item, []);
    if (!better && rivals.push(item) > MOST_RIVALS) rivals.shift();
  }
  return [...beaten]
    .filter(([, others]) => others.length > 0)
    .sort((a, b) => b[1].length - a[1].length)
    .map(([item, others]) => {
      const names = others
        .slice(0, NAMED)
        .map((other) => `${other.name} (level ${levelOfItem(other)}, ${priceOf(other)})`);
      if (others.length > NAMED) names.push(counted(others.length - NAMED, "other"));
      return {
        id: item.id,
        name: item.name ?? item.id,
        pointless_ids: others.map(({ id }) => id),
        message: `At level ${levelOfItem(item)}, for ${priceOf(item)}, it leaves no reason to buy ${listed(names, "or")}.`,
      };
    });
}
