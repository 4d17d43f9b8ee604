import { roll } from "@pcg-forge/sdk";
import { expect, test } from "vitest";
import { fieldEffects } from "../../../../test/support/kind-suite";
import { expectStatedChances, nestedLoot, ROLLS } from "../../../../test/support/loot";
import { Draws } from "../../src/engine/draws";

fieldEffects("loot_table", {
  source: { from: "pouch", to: "hoard", quantity: 6, raises: (table) => table.expected_value },
  level: { from: 2, to: 30, quantity: 6, with: { source: "chest" }, raises: (table) => table.expected_value },
  rolls: { from: 1, to: 6, quantity: 6, with: { source: "chest" }, raises: (table) => table.odds[0].chance },
  generosity: { from: 0.1, to: 0.9, quantity: 6, with: { source: "pouch" }, raises: (table) => table.odds[0].chance },
  genre: {
    to: "scifi",
    quantity: 20,
    with: { source: "armory" },
    raises: ({ odds }) => odds.some(({ item }) => /titanium|polymer|carbon|tungsten|alloy/i.test(item)),
  },
});

test("100,000 rolls of a nested table match its stated chances", async () => {
  const loot = await nestedLoot();
  const random = new Draws(7, 0).stream("rolls");
  const tally = { hits: {}, counts: {}, coins: 0 };
  for (let i = 0; i < ROLLS; i++) {
    const { items, coins } = roll(loot.table, () => random.float(), loot.resources);
    tally.coins += coins;
    for (const [id, count] of Object.entries(items)) {
      tally.hits[id] = (tally.hits[id] ?? 0) + 1;
      tally.counts[id] = (tally.counts[id] ?? 0) + count;
    }
  }
  expectStatedChances(loot, tally);
});

test.each([
  [{ loot_table_id: "a", guaranteed: true }, /table a contains itself/],
  [{ loot_table_id: "b", guaranteed: true }, /table a leads to b, which was not given/],
  [{ item_id: "c", weight: -1 }, /table a has a weight below 0/],
])("rolling the entry %j is an error", (entry, message) => {
  const table = { id: "a", entries: [{ weight: 1, min: 1, max: 1, ...entry }] };
  expect(() => roll(table, Math.random, [table])).toThrow(message);
});
