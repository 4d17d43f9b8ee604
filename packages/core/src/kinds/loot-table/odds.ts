import type { LootEntry, LootTable } from "./result";

/** What the sums and the rolls need of a table. */
export type Drops = Partial<Pick<LootTable, "id" | "rolls" | "empty_weight" | "coins">> & {
  entries?: readonly LootEntry[];
};

interface Odds {
  /** For each item, the chance of none and the mean count. */
  items: Map<string, { none: number; mean: number }>;
  coins: number;
}

/** By multiplying, since `**` may differ between JavaScript engines. */
function power(base: number, times: number): number {
  let result = 1;
  for (let left = times, square = base; left > 0; left >>= 1, square *= square) if (left & 1) result *= square;
  return result;
}

/** The chance that every one of between `min` and `max` tries misses. */
function allMiss(miss: number, { min, max }: LootEntry): number {
  const counts = Math.max(1, max - min + 1);
  return miss === 1 ? 1 : (power(miss, min) * (1 - power(miss, counts))) / (1 - miss) / counts;
}

/** The exact chances of a table. A nested one that is missing, or that leads back to itself, gives nothing. */
export function oddsOf(table: Drops, find: (id: string) => Drops | undefined, known = new Map<unknown, Odds>()): Odds {
  const { rolls = 1, empty_weight = 0, coins: [least = 0, most = least] = [], entries = [] } = table;
  known.set(table.id, { items: new Map(), coins: 0 });
  const total = entries.reduce(
    (sum, { weight, guaranteed }) => sum + (guaranteed ? 0 : Math.max(0, weight)),
    Math.max(0, empty_weight),
  );
  const sums = new Map<string, { sure: number; hit: number; mean: number }>();
  let coins = (least + most) / 2;
  for (const entry of entries) {
    const { item_id, loot_table_id = "", guaranteed, min, max } = entry;
    const share = guaranteed || total === 0 ? 0 : Math.max(0, entry.weight) / total;
    const times = ((guaranteed ? 1 : share * rolls) * (min + max)) / 2;
    const nested = item_id ? undefined : find(loot_table_id);
    const inner = nested && (known.get(loot_table_id) ?? oddsOf(nested, find, known));
    coins += times * (inner?.coins ?? 0);
    for (const [id, { none, mean }] of item_id ? new Map([[item_id, { none: 0, mean: 1 }]]) : (inner?.items ?? [])) {
      const sum = sums.get(id) ?? { sure: 1, hit: 0, mean: 0 };
      const missed = allMiss(none, entry);
      sums.set(id, {
        sure: sum.sure * (guaranteed ? missed : 1),
        hit: sum.hit + share * (1 - missed),
        mean: sum.mean + times * mean,
      });
    }
  }
  const odds = {
    coins,
    items: new Map([...sums].map(([id, { sure, hit, mean }]) => [id, { none: sure * power(1 - hit, rolls), mean }])),
  };
  known.set(table.id, odds);
  return odds;
}

interface Finder {
  table(id: string): Drops | undefined;
  valueOf(id: string): number;
  mention(id: string): string;
}

/** The fields that follow from a table's entries. */
export function summaryOf(table: Drops, find: Finder): Pick<LootTable, "odds" | "expected_value"> {
  const { items, coins } = oddsOf(table, find.table);
  const tidy = (value: number): number => Math.round(value * 1e5) / 1e5;
  const possible = [...items].filter(([, { mean }]) => mean > 0).sort((a, b) => a[1].none - b[1].none);
  return {
    odds: possible.map(([item_id, { none, mean }]) => ({
      item: find.mention(item_id),
      item_id,
      chance: tidy(1 - none),
      mean_count: tidy(mean),
    })),
    expected_value:
      Math.round(possible.reduce((sum, [id, { mean }]) => sum + mean * find.valueOf(id), coins) * 10) / 10,
  };
}
