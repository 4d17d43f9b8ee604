import { expect } from "vitest";
import { batchProperties } from "../../../../test/support/kind-suite";

batchProperties("loot_table", {
  runs: 40,
  holds({ level, rolls, entries, odds, expected_value }, config) {
    expect({ level, rolls }).toEqual({ level: config.level ?? 5, rolls: config.rolls ?? rolls });
    expect(odds.map(({ item_id }) => item_id)).toEqual(
      expect.arrayContaining(entries.flatMap(({ item_id }) => item_id ?? [])),
    );
    for (const { chance, mean_count } of odds) expect(chance > 0 && chance <= Math.min(1, mean_count)).toBe(true);
    expect(expected_value).toBeGreaterThan(0);
  },
});

batchProperties("shop", {
  // A place needs a cast.
  samples: { place: [undefined] },
  runs: 40,
  holds({ stock, keeper_id }, config) {
    expect(new Set(stock.map(({ item_id }) => item_id)).size).toBe(config.wares ?? 7);
    expect(stock.every(({ price, count }) => price > 0 && count > 0)).toBe(true);
    expect(keeper_id).toMatch(/^character_/);
  },
});
