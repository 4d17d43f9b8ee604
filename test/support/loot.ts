import { expect } from "vitest";
import { forge, make } from "./kind-suite";

export const ROLLS = 100_000;

/** Three tables deep, with a guaranteed drop, counts, a table that is rolled twice, and an item at two depths. */
export async function nestedLoot() {
  const items = await make("item", { quantity: 4 });
  const [a, b, c, d] = items.map(({ id }) => id);
  const resources = [...items];
  const add = async (fixed) => {
    const run = await forge.open("loot_table", { seed: resources.length, cast: resources });
    const { resource } = await run.make({ position: 0, fixed: { name: `Table ${resources.length}`, ...fixed } });
    resources.push(resource);
    return resource;
  };
  const entry = (id, weight, min = 1, max = min) => ({
    [id.startsWith("item") ? "item_id" : "loot_table_id"]: id,
    weight,
    min,
    max,
  });
  const gems = await add({ rolls: 1, empty_weight: 1, coins: [0, 0], entries: [entry(d, 1), entry(b, 2.5, 0, 2)] });
  const purse = await add({ rolls: 2, empty_weight: 5, coins: [1, 4], entries: [entry(c, 4), entry(gems.id, 1)] });
  const entries = [{ ...entry(a, 0, 1, 3), guaranteed: true }, entry(b, 30), entry(purse.id, 20, 1, 2)];
  return { table: await add({ rolls: 3, empty_weight: 50, coins: [10, 20], entries }), resources };
}

/** `tally` has the `coins` of all the rolls, and for each item its `hits` (rolls that gave any) and `counts`. */
export function expectStatedChances({ table, resources }, { hits, counts, coins }) {
  expect(Object.keys(hits).sort()).toEqual(table.odds.map(({ item_id }) => item_id).sort());
  let value = coins;
  for (const { item_id, chance, mean_count } of table.odds) {
    // Four standard errors.
    expect(Math.abs(hits[item_id] / ROLLS - chance)).toBeLessThanOrEqual(
      4 * Math.sqrt((chance * (1 - chance)) / ROLLS),
    );
    expect(Math.abs(counts[item_id] / ROLLS - mean_count)).toBeLessThan(0.015);
    value += counts[item_id] * resources.find(({ id }) => id === item_id).market_value;
  }
  expect(Math.abs(value / ROLLS / table.expected_value - 1)).toBeLessThan(0.02);
}
