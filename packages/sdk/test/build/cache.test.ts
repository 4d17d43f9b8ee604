import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { scratch } from "../../../../test/support/cli";
import { project, projectIn, village } from "./project";

let town;
beforeAll(async () => {
  const recipe = village();
  recipe.sets.names = { kind: "names", quantity: 190 };
  recipe.targets.push(
    { format: "godot", out: "game", sets: ["townsfolk", "loot", "errands"] },
    { format: "json", out: "data", sets: "loot" },
  );
  recipe.targets.push({ format: "jsonl", out: "lines", sets: "errands" });
  town = project(recipe, mkdtempSync(join(tmpdir(), "pcg-")));
  await town.build();
  return () => rmSync(town.dir, { recursive: true });
});

function copy() {
  const game = projectIn(scratch());
  cpSync(town.dir, game.dir, { recursive: true });
  return game;
}

const isCache = (file) => file.startsWith(".pcg/cache");
const texts = (game) => Object.entries(game.files()).flatMap(([file, [text]]) => (isCache(file) ? [] : [[file, text]]));
const linked = (game, set, link) => {
  const id = game.read("content/errands.json").match(new RegExp(`"${link}": "(\\w+)"`))[1];
  return (changes) => game.edit(set, (all) => Object.assign(all[all.findIndex((one) => one.id === id)], changes));
};
const item = (game, changes) => linked(game, "loot", "item_id")(changes);
const person = (game, changes) => linked(game, "townsfolk", "character_id")(changes);

test.each([
  ["nothing", true, () => undefined],
  ["an item's lore", true, (game) => item(game, { lore: 'Mine, "all"\nof it.' })],
  ["a reward's price", true, (game) => item(game, { market_value: 999 })],
  ["a stat that no item had", true, (game) => item(game, { stats: { damage: 3, glow: 0.123456789 } })],
  ["a giver's name", true, (game) => person(game, { name: "Hilda Fenn" })],
  ["a giver's gender", true, (game) => person(game, { gender: "non_binary" })],
  [
    "line endings",
    true,
    (game) => game.write("content/loot.json", game.read("content/loot.json").replaceAll("\n", "\r\n")),
  ],
  [
    "a link",
    true,
    (game) => game.edit("errands", (all) => Object.assign(all.at(-1), { prerequisite_quest_ids: [all[0].id] })),
  ],
  ["an icon", false, (game) => item(game, { icon: "res://a.png" })],
  ["a deleted resource", false, (game) => game.edit("loot", (all) => all.pop())],
  ["a deleted file of a bundle", false, (game) => rmSync(game.path("game/index.tres"))],
  ["a quantity", false, (game) => game.recipe(({ sets }) => Object.assign(sets.loot, { quantity: 9 }))],
])("after a change to %s, a build gives the same with its cache as without", async (_, isQuick, change) => {
  const [cached, whole] = [copy(), copy()];
  for (const round of [
    change,
    (game) => game.edit("errands", ([quest]) => Object.assign(quest, { description: "Mine." })),
  ]) {
    for (const game of [cached, whole]) round(game);
    rmSync(whole.path(".pcg/cache"), { recursive: true });
    // Only a whole build clears the cache's folder.
    cached.write(".pcg/cache/witness", "");
    const [quick, slow] = [await cached.build(), await whole.build()];
    expect({ ...quick, written: quick.written.sort() }).toEqual({ ...slow, written: slow.written.sort() });
    expect(texts(cached)).toEqual(texts(whole));
    expect(".pcg/cache/witness" in cached.files()).toBe(isQuick || round !== change);
  }
});

test.each([
  ["loot", undefined],
  ["loot", ["rarity"]],
  ["townsfolk", undefined],
  ["errands", undefined],
])("a reroll in %s of %j, and the build after it, give the same with the cache as without", async (set, fields) => {
  const [cached, whole] = [copy(), copy()];
  cached.write(".pcg/cache/witness", "");
  rmSync(whole.path(".pcg/cache"), { recursive: true });
  for (const game of [cached, whole]) item(game, { lore: "Mine." });
  const { id } = cached.content(set)[1];
  for (const step of [(game) => game.reroll(id, { fields }), (game) => game.build()]) {
    const [quick, slow] = [await step(cached), await step(whole)];
    expect({ ...quick, written: quick.written.sort() }).toEqual({ ...slow, written: slow.written.sort() });
    expect(texts(cached)).toEqual(texts(whole));
  }
  expect(".pcg/cache/witness" in cached.files()).toBe(true);
});

test("the cache hides no mistake, no edit to a sheet, and no edit to a derived file", async () => {
  const game = copy();
  const sound = game.read("content/loot.json");
  game.write("content/loot.json", sound.replace(/"weight": [\d.]+/, '"weight": "heavy"'));
  await expect(game.build()).rejects.toThrow(/line \d+.*weight is "heavy"/);
  game.write("content/loot.json", sound.replace(/"lore": "/, '"lore": "Mine. '));

  const [file] = Object.entries(game.files()).find(
    ([path, [text]]) => path.startsWith("game/items/") && text.includes(game.content("loot")[0].id),
  );
  game.write(file, `${game.read(file)}; mine\n`);
  await expect(game.build()).rejects.toThrow(/would undo edits/);
  await game.build({ edits: "overwrite" });
  await game.build();
  game.editSheet("sheets/loot.csv", (rows) => Object.assign(rows[1], { lore: "In the sheet." }));
  await expect(game.build()).rejects.toMatchObject({ code: "sheet_has_edits" });
});
