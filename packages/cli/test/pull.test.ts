import { mkdirSync } from "node:fs";
import { contentOf, designVoices } from "@pcg-forge/sdk";
import { createVoiceBox, pull, push, readProject } from "@pcg-forge/sdk/node";
import { afterAll, expect, test } from "vitest";
import { pcg, scratch } from "../../../test/support/cli";
import { espeak } from "../../../test/support/speech";
import { startStudio } from "../../../test/support/studio";
import { describeWith } from "../../../test/support/tools";
import { armory, brokenLinks, built, projectIn, village } from "../../sdk/test/build/project";

const studio = await startStudio();
afterAll(() => studio.close());

/** A writer with a project on the server. */
async function writerWith(kinds, setting = { name: "Ashfall", currency: "shard" }) {
  const writer = await studio.signUp();
  const { data: project } = await writer.request("POST /v1/projects", { body: { name: "Ash Fall", setting } });
  for (const kind of kinds)
    await writer.generate(kind, { seed: 1, config: { quantity: 3 } }, { projectId: project.id });
  return Object.assign(writer, {
    project,
    pull: (game, options) => pull(writer, project.id, { dir: game.dir, ...options }),
    push: (game, options) => push(writer, project.id, { dir: game.dir, ...options }),
    async held() {
      const all = [];
      for await (const one of writer.resources({ projectId: project.id, sort: "oldest" })) all.push(contentOf(one));
      return all;
    },
    async edit(id, changes) {
      const { data } = await writer.request("GET /v1/resources/:id", { params: { id } });
      await writer.request("PATCH /v1/resources/:id", { params: { id }, body: { version: data.version, changes } });
    },
    setSetting: (changed) =>
      writer.request("PUT /v1/projects/:id/setting", { params: { id: project.id }, body: { setting: changed } }),
    takeOut: (resource_id) =>
      writer.request("DELETE /v1/projects/:id/resources/:resource_id", { params: { id: project.id, resource_id } }),
  });
}

test("pcg pull brings a project and its setting into an empty folder, and a second pull writes nothing", async () => {
  const writer = await writerWith(["characters", "items", "quests"]);
  const game = projectIn(scratch());
  const where = { cwd: game.dir, env: { PCG_URL: studio.url, PCG_API_KEY: await writer.newKey() } };
  expect(await pcg(["pull", "Ash Fal"], where)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"Ash Fall"'),
  });
  expect(await pcg(["pull", "ash fall"], where)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("9 added"),
  });

  const stored = await writer.held();
  const { resources, setting } = await readProject(game.dir);
  expect(resources).toEqual(stored);
  expect(setting).toEqual({ name: "Ashfall", currency: { singular: "shard" } });
  expect(brokenLinks(resources)).toEqual([]);
  expect((await game.build()).changes).toEqual([]);
  expect((await writer.pull(game)).written).toEqual([]);
});

test.each([
  ["server", "Theirs."],
  ["local", "Mine."],
])("edits on both sides merge, and a conflict waits until someone prefers the %s", async (prefer, lore) => {
  const [writer, game] = [await writerWith(["items"]), await built(armory())];
  await writer.pull(game);
  const [{ id }] = game.edit("ash_fall_items", ([item]) => Object.assign(item, { lore: "Mine.", weight: 9 }));
  await writer.edit(id, { lore: "Theirs.", market_value: 5 });
  for (let i = 0; i < 2; i++) {
    expect((await writer.pull(game)).conflicts).toMatchObject([{ id, field: "lore" }]);
    await game.build();
    expect(game.content("ash_fall_items")[0]).toMatchObject({ lore: "Mine.", weight: 9, market_value: 5 });
  }
  await writer.pull(game, { prefer });
  expect((await writer.pull(game)).conflicts).toEqual([]);
  expect(game.content("ash_fall_items")[0]).toMatchObject({ lore, weight: 9 });
});

test("a deletion on either side holds, but never takes a local edit with it", async () => {
  const [writer, game] = [await writerWith(["items"]), await built(armory())];
  await writer.pull(game);
  const [edited, plain] = game.edit("ash_fall_items", (items) => [
    items.pop(),
    Object.assign(items[0], { lore: "Mine." }),
  ]);
  await game.build();
  for (const { id } of [edited, plain]) await writer.takeOut(id);
  expect(await writer.pull(game)).toMatchObject({ added: [], removed: [plain.id], conflicts: [{ id: edited.id }] });
  await writer.pull(game, { prefer: "local" });
  expect((await writer.pull(game)).conflicts).toEqual([]);
  expect(game.content("ash_fall_items")).toEqual([edited]);
});

test("local quests can cast pulled characters, and follow a rename on the server", async () => {
  const [writer, game] = [await writerWith(["characters"]), await built(armory())];
  await writer.pull(game);
  game.recipe(({ sets }) =>
    Object.assign(sets, { errands: { kind: "quests", cast: { characters: "ash_fall_characters" } } }),
  );
  await game.build();
  await writer.edit(game.content("errands")[0].npcs[0].character_id, { name: "Odo Fenn" });
  await writer.pull(game);
  expect(game.content("errands")[0].npcs[0].name).toBe("Odo Fenn");
});

test("the setting merges key by key, and keeps its comments", async () => {
  const [writer, game] = [await writerWith([]), await built(armory())];
  game.write("world.yaml", "# Our world\nname: Emberfall\nbanned_words: [gold] # legal says so\n");
  game.recipe((recipe) => Object.assign(recipe, { setting: "world.yaml" }));
  expect(await writer.pull(game)).toMatchObject({ setting: ["currency"], conflicts: [{ field: "name" }] });
  await writer.pull(game, { prefer: "local" });
  await writer.setSetting({ name: "Ashfall", places: ["Cinderholt"] });
  expect((await writer.pull(game)).conflicts).toEqual([]);
  expect(game.read("world.yaml")).toMatch(/^# Our world\n.*# legal says so/s);
  expect((await readProject(game.dir)).setting).toEqual({
    name: "Emberfall",
    banned_words: ["gold"],
    places: [{ name: "Cinderholt" }],
  });
});

test("a pull brings the server's packs, and leaves the path of one that a folder here holds", async () => {
  const packOf = (id, title) => ({ format: 1, id, characters: { jobs: [{ id, title }] } });
  const [diver, raker] = [packOf("diver", "diver"), packOf("raker", "salt raker")];
  const [writer, game] = [await writerWith([], { packs: [diver] }), await built(armory())];
  game.write("diver.yaml", JSON.stringify(diver));
  await game.build({ addPacks: [game.path("diver.yaml")] });
  await writer.pull(game);
  await writer.setSetting({ packs: [diver, raker] });
  expect(await writer.pull(game)).toMatchObject({ setting: ["packs"], conflicts: [], warnings: [] });
  expect(game.read("setting.yaml")).toContain("- diver.yaml");
  expect((await readProject(game.dir)).setting.packs).toEqual([diver, raker]);
  await writer.setSetting({ packs: [raker] });
  expect((await writer.pull(game)).warnings).toMatchObject([{ code: "pack_replaced" }]);
});

test("pcg push sends a recipe's content and setting, whatever ids another team has", async () => {
  const recipe = { ...village(), setting: { currency: "florin" } };
  const [writer, other, game] = [await writerWith([], null), await writerWith([], null), await built(recipe)];
  await other.push(await built(recipe));
  expect(await writer.push(game, { dryRun: true })).toMatchObject({ added: { length: 17 }, setting: ["currency"] });
  expect(await writer.held()).toEqual([]);
  const where = { cwd: game.dir, env: { PCG_URL: studio.url, PCG_API_KEY: await writer.newKey() } };
  expect(await pcg(["push", "ash fall"], where)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("17 added"),
  });
  const held = await writer.held();
  expect(brokenLinks(held)).toEqual([]);
  expect(held.map(({ name, title }) => name ?? title).sort()).toEqual(
    game
      .all()
      .map(({ name, title }) => name ?? title)
      .sort(),
  );
  expect(await writer.push(game)).toMatchObject({ added: [], changed: [], setting: [] });
  expect((await writer.pull(game)).written).toEqual([]);

  const { name, character_id } = held.find(({ kind }) => kind === "quest").npcs[0];
  await writer.edit(character_id, { name: "Odo Fenn" });
  expect(JSON.stringify(await writer.held())).not.toContain(name);
  expect(await writer.pull(game)).toMatchObject({ added: [], conflicts: [] });
  expect(JSON.stringify(game.all())).not.toContain(name);
});

test.each([
  ["server", "Theirs."],
  ["local", "Mine."],
])("a push leaves the server's own edits, and a conflict waits until someone prefers the %s", async (prefer, lore) => {
  const [writer, game] = [await writerWith([]), await built(armory(1))];
  await writer.push(game);
  const [{ id }] = game.edit("loot", ([item]) => Object.assign(item, { lore: "Mine.", weight: 9 }));
  await writer.edit((await writer.held())[0].id, { lore: "Theirs.", description: "Only theirs." });
  for (let i = 0; i < 2; i++) expect((await writer.push(game)).conflicts).toMatchObject([{ id, field: "lore" }]);
  expect(await writer.held()).toMatchObject([{ lore: "Theirs.", weight: 9, description: "Only theirs." }]);
  await writer.push(game, { prefer });
  expect((await writer.pull(game)).conflicts).toEqual([]);
  for (const side of [await writer.held(), game.content("loot")])
    expect(side).toMatchObject([{ lore, weight: 9, description: "Only theirs." }]);
});

test("what was made in the studio still follows a rename there, after an edit to it is pushed", async () => {
  const [writer, game] = [await writerWith(["characters", "quests"]), projectIn(scratch())];
  await writer.pull(game);
  const [{ id, npcs }] = game.edit("ash_fall_quests", ([quest]) => Object.assign(quest, { title: "Mine" }));
  expect(await writer.push(game)).toMatchObject({ added: [], changed: [id] });
  await writer.edit(npcs[0].character_id, { name: "Odo Fenn" });
  expect((await writer.held()).find((one) => one.id === id)).toMatchObject({
    title: "Mine",
    npcs: { 0: { name: "Odo Fenn" } },
  });
});

test("a push takes out what was dropped here, but never an edit on the server, and can put it back", async () => {
  const [writer, game] = [await writerWith([]), await built(armory(3))];
  await writer.push(game);
  const [, edited, plain] = game.content("loot");
  await writer.edit((await writer.held()).find(({ name }) => name === edited.name).id, { lore: "Theirs." });
  const resize = (quantity) => game.recipe(({ sets }) => Object.assign(sets.loot, { quantity })) ?? game.build();
  await resize(1);
  expect(await writer.push(game)).toMatchObject({ removed: [plain.id], conflicts: [{ id: edited.id }] });
  await resize(3);
  expect((await writer.push(game)).added).toEqual([plain.id]);
  expect(await writer.held()).toHaveLength(3);
});

test("voices go both ways, under their character's present name", async () => {
  const recipe = { seed: 1, sets: { folk: { kind: "characters", quantity: 1 } } };
  const [writer, game, teammate] = [await writerWith([]), await built(recipe), projectIn(scratch())];
  const [voice] = designVoices({ source: game.content("folk")[0], engine: "espeak", seed: 1 }).voices;
  mkdirSync(game.path("voices"));
  game.write("voices/voices.json", JSON.stringify([voice]));
  expect((await writer.push(game)).voices).toEqual([voice.character_id]);
  const [person, sent] = await writer.held();
  await writer.edit(sent.id, { pitch: 7 });
  await writer.edit(person.id, { name: "Odo Fenn" });
  for (const [folder, id] of [
    [game, voice.character_id],
    [teammate, person.id],
  ]) {
    expect(await writer.pull(folder)).toMatchObject({ voices: [id], conflicts: [] });
    expect(JSON.parse(folder.read("voices/voices.json"))).toMatchObject([
      { character_id: id, character_name: "Odo Fenn", pitch: 7 },
    ]);
    expect((await writer.push(folder)).voices).toEqual([]);
  }
});

test("a push takes out a set that has left the recipe, and a pull does not bring it back", async () => {
  const recipe = armory(2);
  recipe.sets.folk = { kind: "names", quantity: 2 };
  const [writer, game] = [await writerWith([]), await built(recipe)];
  await writer.push(game);
  const ids = game.content("folk").map(({ id }) => id);
  game.recipe(({ sets }) => delete sets.folk);
  await game.build();
  expect((await writer.pull(game)).added).toEqual([]);
  expect((await writer.push(game)).removed.sort()).toEqual(ids.sort());
  expect((await writer.held()).map(({ kind }) => kind)).toEqual(["item", "item"]);
  expect(game.read("pcg.lock")).not.toContain(ids[0]);
});

describeWith([espeak], "a pull of a voice", () => {
  test("brings the clips that have its present sound, so that a build speaks only the rest", async () => {
    const game = await built({ seed: 1, sets: { folk: { kind: "characters", quantity: 1 } } });
    const writer = await writerWith([]);
    const [person] = game.edit("folk", ([one]) => {
      one.dialogue_sets = [{ type: "greeting", lines: ["Well met.", "Mind the step."] }];
    });
    mkdirSync(game.path("voices"));
    const [voice] = designVoices({ source: person, engine: "espeak", seed: 1 }).voices;
    game.write("voices/voices.json", JSON.stringify([voice]));
    await writer.push(game);
    const params = { id: (await writer.held())[1].id };
    await writer.request("POST /v1/voices/:id/clips", { params, body: { text: "Well met." } });
    await writer.edit(params.id, { pitch: 7 });
    await writer.request("POST /v1/voices/:id/clips", { params, body: { text: "Mind the step." } });
    game.recipe(({ sets }) => Object.assign(sets.folk, { voice: { engine: "espeak" } }));
    expect((await writer.pull(game)).clips).toBe(1);
    expect((await writer.pull(game)).written).toEqual([]);
    const voiceBox = createVoiceBox({ env: {}, cache: false });
    expect(await game.build({ voiceBox })).toMatchObject({ spokenLines: 1, deleted: [] });
  });
});
