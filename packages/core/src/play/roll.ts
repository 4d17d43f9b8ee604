import { PcgError } from "../errors";
import type { Drops } from "../kinds/loot-table/odds";

export interface Loot {
  /** How many of each item, by its id. */
  items: Record<string, number>;
  coins: number;
}

/** The other tables: a list that holds them, or a way to find one by its id. */
export type Tables = Iterable<{ id: string }> | ((id: string) => Drops | undefined);

/**
 * One roll of a loot table. `random` gives numbers from 0 up to 1, as `Math.random` does. The engines' bundles draw in
 * the same order.
 *
 *     const { items, coins } = roll(chest, Math.random, related);
 */
export function roll(table: Drops, random: () => number, tables: Tables = []): Loot {
  const loot: Loot = { items: {}, coins: 0 };
  const between = (min: number, max: number): number =>
    max > min ? min + Math.floor(random() * (max - min + 1)) : min;
  const find = (id: string): Drops | undefined => {
    if (typeof tables === "function") return tables(id);
    for (const other of tables) if (other.id === id) return other;
    return undefined;
  };
  const open = (
    { id, rolls = 1, empty_weight = 0, coins: [least = 0, most = least] = [], entries = [] }: Drops,
    within: readonly unknown[],
  ): void => {
    const refuse = (problem: string): never => {
      throw new PcgError("invalid_resource", `The loot table ${id} ${problem}.`, { id });
    };
    if (within.includes(id)) refuse("contains itself. Take it out of its own entries");
    const give = ({ item_id, loot_table_id = "", min, max }: (typeof entries)[number]): void => {
      const count = between(min, max);
      if (item_id && count > 0) loot.items[item_id] = (loot.items[item_id] ?? 0) + count;
      for (let i = 0; !item_id && i < count; i++)
        open(
          find(loot_table_id) ??
            refuse(`leads to ${loot_table_id}, which was not given. Pass the other tables as the third argument`),
          [...within, id],
        );
    };
    loot.coins += between(least, most);
    let total = empty_weight;
    for (const entry of entries)
      if (entry.guaranteed) give(entry);
      else total += entry.weight < 0 ? refuse("has a weight below 0") : entry.weight;
    for (let i = 0; i < rolls; i++) {
      let left = random() * total;
      const drawn = entries.find(({ guaranteed, weight }) => {
        left -= guaranteed ? 0 : weight;
        return left < 0;
      });
      if (drawn) give(drawn);
    }
  };
  open(table, []);
  return loot;
}
