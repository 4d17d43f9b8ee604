import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { pcg, scratch } from "../../../test/support/cli";
import { isModelText, modelServer } from "../../../test/support/model-server";
import { armory, built, project, projectIn } from "../../sdk/test/build/project";

test.each([
  ["project.godot", "{ format: godot, out: game/content }"],
  ["ProjectSettings/ProjectVersion.txt", "{ format: unity, out: Assets/PcgForge }"],
  ["Game.uproject", "{ format: unreal, out: Source/Game/Public/Forged }"],
])("init recognises %s, and its recipe builds and validates", async (marker, target) => {
  const cwd = scratch();
  mkdirSync(dirname(join(cwd, marker)), { recursive: true });
  writeFileSync(join(cwd, marker), "");
  expect((await pcg("init", { cwd })).status).toBe(0);
  expect(readFileSync(join(cwd, "pcg.yaml"), "utf8")).toContain(`\n  - ${target}`);
  expect(await pcg("build", { cwd })).toMatchObject({
    status: 0,
    stdout: "",
    stderr: expect.not.stringMatching(/Warn/),
  });
  expect(await projectIn(cwd).validate()).toEqual({ ok: true, checked: 30, problems: [] });
});

test("init overwrites nothing, and its schemas accept its files and refuse mistakes", async () => {
  const game = projectIn(join(scratch(), "My: Game"));
  expect((await pcg(["init", game.dir, "--engine", "godto"])).stderr).toMatch(/Did you mean "godot"/);
  await pcg(["init", game.dir, "--engine", "godot"]);
  const before = game.files();
  expect(await pcg(["init", game.dir])).toMatchObject({ status: 2, stderr: expect.stringContaining("already exists") });
  expect(game.files()).toEqual(before);

  const fits = new Ajv({ strict: false }).compile(JSON.parse(game.read(".pcg/recipe.schema.json")));
  game.recipe((recipe) => {
    expect(fits(recipe)).toBe(true);
    expect(fits({ ...recipe, sets: { loot: { kind: "items", config: { character_type: "npc" } } } })).toBe(false);
  });
  game.write(".pcg/recipe.schema.json", "{}");
  game.recipe((recipe) => Object.assign(recipe, { targets: [] }));
  expect((await game.build()).written).toContain(".pcg/recipe.schema.json");
});

test("the commands say what they did, and exit 0, 1 or 2", async () => {
  const game = await built(armory());
  const run = (line) => pcg(line, { cwd: game.path("content") });
  const [{ id }] = game.content("loot");
  expect(await run("build --check")).toMatchObject({ status: 0, stderr: expect.stringMatching(/Up to date.*4 kept/) });
  expect(await run(`reroll ${id} --field description,lore`)).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(new RegExp(`~ ${id} .*lore`)),
  });
  expect(await run("build --check")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Would write sheets/"),
  });
  expect((await run("build --dry-run")).status).toBe(0);
  expect(await run("lock item_nosuchthing0")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/No resource/),
  });

  game.editSheet("sheets/loot.csv", ([row]) => Object.assign(row, { lore: "Mine.", weight: 77 }));
  expect(await run("import ../sheets/loot.csv")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/weight [\d.]+ → 77.*1 conflict.*row 2, column lore.*--prefer/s),
  });
  game.edit("loot", ([first, second]) => Object.assign(second, { name: first.name }));
  const { status, stdout } = await run("validate --json");
  expect(status).toBe(1);
  expect(JSON.parse(stdout).problems).toContainEqual(expect.objectContaining({ code: "duplicate_name" }));
  expect(await pcg("build", { cwd: scratch() })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("pcg init"),
  });
});

test("an import says how it read a sheet's columns and names", async () => {
  const game = project({ sets: { loot: { kind: "items", quantity: 0 } } });
  game.write("ours.csv", "name,price\nIron Sword,3\n");
  const { stderr } = await pcg("import ours.csv --into loot", { cwd: game.dir });
  expect(stderr).toMatch(/Read price as market_value.*Iron Sword: weapon, sword/s);
});

test("the model writer is called only for what is out of date, and a rename follows in its text", async () => {
  const { env, requests } = await modelServer();
  const game = project({
    sets: {
      folk: { kind: "characters", quantity: 2 },
      errands: { kind: "quests", quantity: 2, cast: { characters: "folk" } },
    },
  });
  const withModel = { env: { ...env, PCG_WRITER: "model" } };
  await expect(game.build({ ...withModel, model: { maxCalls: 3 } })).rejects.toThrow(/limit of 3 model calls/);
  expect([requests.length <= 3, Object.keys(game.files())]).toEqual([true, ["pcg.yaml"]]);
  expect((await game.build(withModel)).modelCalls).toBe(4);
  expect(isModelText(game.content("errands")[0].description)).toBe(true);
  expect(game.content("folk")[1].relationships.map((one) => one.character_id)).toContain(game.content("folk")[0].id);
  const calls = requests.length;

  const { name, character_id } = game.content("errands")[0].npcs[0];
  game.edit("folk", (folk) =>
    Object.assign(
      folk.find(({ id }) => id === character_id),
      { name: "Odo Fenn" },
    ),
  );
  // A teammate whose environment names no writer keeps the model's text.
  await game.build();
  expect(JSON.stringify(game.all())).not.toContain(name);
  expect(isModelText(game.content("errands")[0].description)).toBe(true);

  game.edit("errands", ([quest]) => Object.assign(quest, { description: "Mine." }));
  game.recipe(({ sets }) => Object.assign(sets.errands, { seed: "other" }));
  expect((await pcg("build --check", { cwd: game.dir, ...withModel })).status).toBe(1);
  expect(requests).toHaveLength(calls);
  await game.build(withModel);
  // The story stays beneath the edit, so only the other quest needs a new one.
  expect(requests).toHaveLength(calls + 1);
  expect(game.content("errands").map(({ description }) => isModelText(description) || description)).toEqual([
    "Mine.",
    true,
  ]);
});
