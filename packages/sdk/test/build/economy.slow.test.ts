import { expect, test } from "vitest";
import { built } from "./project";

const recipe = () => ({
  seed: "saltmarrow",
  setting: { name: "Saltmarrow" },
  sets: {
    coast: { kind: "worlds", quantity: 1, config: { size: "small" } },
    gear: { kind: "items", quantity: 40, config: { coverage: true }, vary: { level_requirement: { from: 1, to: 10 } } },
    folk: { kind: "characters", quantity: 4, config: { level: 6 }, cast: ["gear"] },
    jobs: { kind: "quests", quantity: 3, cast: ["gear"] },
    monsters: { kind: "creatures", quantity: 3 },
    chests: { kind: "loot_tables", quantity: 2, config: { source: "chest" }, cast: ["gear"] },
    stores: { kind: "shops", quantity: 8, cast: ["coast", "gear"] },
  },
  targets: [{ format: "csv", out: "sheets" }],
});
const only = (...names) => ({
  ...recipe(),
  sets: Object.fromEntries(names.map((name) => [name, recipe().sets[name]])),
});
const problemsOf = async (game) => (await game.validate()).problems;

/** Wares that a shop of the same town would pay more for than they cost. */
function bargainsIn(game) {
  const all = game.all();
  const shops = all.filter(({ kind }) => kind === "shop");
  return shops.flatMap(({ stock, place_id }) =>
    stock.filter(({ item_id, price }) => {
      const { market_value } = all.find(({ id }) => id === item_id);
      return shops.some((other) => other.place_id === place_id && Math.floor(market_value * other.buy_rate) > price);
    }),
  );
}

test("a new progression remakes only numbers", async () => {
  const game = await built(recipe());
  expect(await problemsOf(game)).toEqual([]);
  const before = game.all();
  const progression = {
    health: { base: 900, per_level: 90 },
    damage: { base: 90, per_level: 30 },
    experience: [5000, 9000],
  };
  game.recipe(({ setting }) => Object.assign(setting, { progression }));
  await game.build();
  const wordsOf = (all) => JSON.stringify(all, null, 1).replace(/\d+(?:[,.]\d+)*/g, "0");
  expect(wordsOf(game.all())).toBe(wordsOf(before));
  const then = (now) => before.find(({ id }) => id === now.id);
  const [[sword], [person], [job], [monster]] = ["gear", "folk", "jobs", "monsters"].map(game.content);
  expect(Object.values(sword.stats)[0]).toBeGreaterThan(Object.values(then(sword).stats)[0] * 4);
  expect(person.stats.health).toBeGreaterThan(then(person).stats.health * 4);
  expect(job.rewards[1].quantity).toBeGreaterThan(then(job).rewards[1].quantity * 4);
  expect(monster.stats.health).toBeGreaterThan(then(monster).stats.health * 4);
  expect(await problemsOf(game)).toEqual([]);
  expect((await game.build()).upToDate).toBe(true);
});

test("coverage holds when it is turned on, and when the levels widen", async () => {
  const start = only("gear");
  start.sets.gear.config = {};
  const game = await built(start);
  const slotsIn = (low) =>
    new Set(
      game.content("gear").flatMap(({ slot, level_requirement: at }) => (at >= low && at < low + 5 && slot) || []),
    );
  game.recipe(({ sets }) => Object.assign(sets.gear, { config: { coverage: true } }));
  await game.build();
  expect([slotsIn(1).size, slotsIn(6).size]).toEqual([8, 8]);
  game.recipe(({ sets }) => Object.assign(sets.gear.vary.level_requirement, { to: 15 }));
  await game.build();
  await game.reroll(game.content("gear")[20].id);
  expect([slotsIn(1).size, slotsIn(6).size, slotsIn(11).size]).toEqual([8, 8, 8]);
});

test("gear, odds and expected values follow an edited item or weight", async () => {
  const game = await built(only("gear", "folk", "chests"));
  const { item_id } = game
    .content("folk")
    .flatMap(({ equipment }) => equipment)
    .find((piece) => piece.item_id);
  game.edit("gear", (all) =>
    Object.assign(
      all.find(({ id }) => id === item_id),
      { name: "Old Reliable", stats: { luck: 9 } },
    ),
  );
  const [table] = game.content("chests");
  game.edit("chests", ([first]) => Object.assign(first.entries[3], { weight: 9000 }));
  await game.build();
  expect(game.content("folk").flatMap(({ equipment }) => equipment)).toContainEqual(
    expect.objectContaining({ item: "Old Reliable", item_id, stats: { luck: 9 } }),
  );
  const [now] = game.content("chests");
  expect(now.odds[0]).toMatchObject({ item_id: table.entries[3].item_id, chance: expect.closeTo(1, 2) });
  // An item in a nested table counts too.
  const deep = now.odds.at(-1).item_id;
  for (const set of ["gear", "chests"])
    game.edit(set, (all) => Object.assign(all.find(({ id }) => id === deep) ?? {}, { market_value: 1e8 }));
  await game.build();
  expect(game.content("chests")[0].expected_value).toBeGreaterThan(now.expected_value + 100);
});

test("no round of buying and selling in a town makes money, after edits too", async () => {
  const game = await built(only("coast", "gear", "stores"));
  expect(bargainsIn(game)).toEqual([]);
  const shops = game.content("stores").filter(({ kind }) => kind === "shop");
  const twin = shops.find((shop, i) => shops.findIndex(({ place_id }) => place_id === shop.place_id) < i);
  game.edit("stores", (all) =>
    Object.assign(
      all.find(({ id }) => id === twin.id),
      { buy_rate: 1.5 },
    ),
  );
  game.edit("gear", (all) => all.map((item) => Object.assign(item, { market_value: item.market_value * 3 })));
  await game.build();
  expect(bargainsIn(game)).toEqual([]);

  // A price that a person typed stands, and is pointed out.
  game.edit("stores", ([first]) => Object.assign(first.stock[0], { price: 0 }));
  await game.build();
  expect(await problemsOf(game)).toContainEqual(expect.objectContaining({ id: shops[0].id, field: "stock" }));
});

test.each([
  [
    "contains itself",
    (table) => table.entries.push({ loot_table_id: table.id, weight: 1, min: 1, max: 1 }),
    /itself|cycle/,
  ],
  ["has a weight below zero", (table) => Object.assign(table.entries[0], { weight: -2 }), /weight -2/],
  [
    "has a drop that does not exist",
    (table) => Object.assign(table.entries[0], { item_id: "item_000000000000" }),
    /item_000000000000/,
  ],
])("a table that %s is an error with the file and the id", async (_, change, message) => {
  const game = await built(only("gear", "chests"));
  const [{ id }] = game.content("chests");
  game.edit("chests", ([table]) => change(table));
  const expected = { severity: "error", file: "content/chests.json", id, message: expect.stringMatching(message) };
  expect(await problemsOf(game)).toContainEqual(expect.objectContaining(expected));
  const { message: said } = await game.build().catch((error) => error);
  for (const part of ["content/chests.json", id]) expect(said).toContain(part);
});

test("a curve that falls is an error with the file and the curve", async () => {
  await expect(built({ ...only("gear"), setting: { progression: { health: [50, 60, 55] } } })).rejects.toThrow(
    /pcg\.yaml.*progression\.health falls from 60 to 55 at level 3/s,
  );
});
