import { expect, test } from "vitest";
import { STALL_SETTING } from "../../../../test/support/own-kind";
import { built } from "./project";

const market = () => ({
  seed: "fair",
  setting: STALL_SETTING,
  sets: { stalls: { kind: "market_stalls", quantity: 2 } },
  targets: ["csv", "jsonl", "json"].map((format) => ({ format, out: format })),
});
const wareOf = (game, stall) => game.content("stalls").find(({ id }) => id === stall.stock[0].item_id);

test("related resources follow the others in their set, and reach every target", async () => {
  const game = await built(market());
  game.recipe(({ sets }) => Object.assign(sets.stalls, { quantity: 3 }));
  expect(await game.build()).toMatchObject({ added: { length: 2 }, changed: [] });
  const all = game.content("stalls");
  expect(all.map(({ kind }) => kind)).toEqual([...Array(3).fill("market_stall"), ...Array(3).fill("item")]);
  for (const file of ["csv/stalls.csv", "jsonl/stalls.jsonl", "json/items.json"])
    expect(game.read(file)).toContain(all.at(-1).id);
  expect((await game.validate()).problems).toEqual([]);
  expect((await game.build()).upToDate).toBe(true);
});

test("they can be edited, rerolled and held to the setting like any other", async () => {
  const game = await built(market());
  const [first, second, , ware] = game.content("stalls");
  game.editSheet("csv/stalls.csv", (rows) => Object.assign(rows[2], { name: "Ladle" }));
  await game.import("csv/stalls.csv");
  expect(game.content("stalls")[0].description).toContain("Ladle");
  await game.reroll(ware.id);
  expect(wareOf(game, second).name).not.toBe(ware.name);
  const { subtype } = wareOf(game, second);
  game.recipe(({ setting }) => Object.assign(setting, { banned_words: [subtype] }));
  await game.build();
  expect(wareOf(game, second).subtype).not.toBe(subtype);

  const kept = wareOf(game, first);
  game.recipe((recipe) => Object.assign(recipe, { seed: "other" }));
  expect(await game.build()).toMatchObject({
    changed: expect.arrayContaining([ware.id]),
    warnings: [{ code: "kept", message: expect.stringContaining("Ladle") }],
  });
  expect(wareOf(game, first)).toEqual(kept);
});

test("they go with what brought them, but never with an edit", async () => {
  const game = await built(market());
  const [first, second] = game.content("stalls");
  game.edit("stalls", (all) => all.splice(1, 1));
  expect((await game.build()).removed).toEqual([second.stock[0].item_id]);
  game.edit("stalls", (all) => Object.assign(all[1], { lore: "Mine." }));
  game.recipe(({ sets }) => Object.assign(sets.stalls, { quantity: 0 }));
  await expect(game.build()).rejects.toMatchObject({ details: { ids: [first.stock[0].item_id] } });
});

test("one that is deleted stays deleted, and its broken link fails validation", async () => {
  const game = await built(market());
  const [, second] = game.edit("stalls", (all) => all.pop());
  await game.build();
  await game.build({ refresh: true });
  expect(game.content("stalls")).toHaveLength(3);
  expect(await game.validate()).toMatchObject({
    ok: false,
    problems: [{ code: "broken_link", id: second.id, field: "stock" }],
  });
});

test("one that is renamed in content/ reaches what names it, and is validated and kept", async () => {
  const game = await built(market());
  const [, , ware] = game.edit("stalls", (all) => Object.assign(all[2], { name: "Ladle", market_value: -1 }));
  await game.build();
  expect(game.content("stalls")[0].description).toContain("Ladle");
  expect((await game.validate()).problems).toContainEqual(expect.objectContaining({ id: ware.id, code: "invalid" }));
  game.recipe(({ sets }) => Object.assign(sets.stalls, { config: { level: 7 } }));
  const { changes } = await game.build();
  expect(changes.map(({ fields }) => fields)).toEqual([["level"], ["level"]]);
});
