import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { createForge } from "@pcg-forge/sdk";
import { writeBundle } from "@pcg-forge/sdk/node";
import { expect, test } from "vitest";
import { scratch } from "../../../test/support/cli";
import { awkwardItems, filesUnder, writeFiles } from "../../../test/support/engines";

const [sword, axe, bow] = ["Sword", "Axe", "Bow"].map((name, n) => ({
  ...awkwardItems()[0],
  id: `item_00000000000${n}`,
  name,
}));

const stateOf = (folder, read = (path) => `${statSync(path).ino} ${readFileSync(path, "utf8")}`) =>
  Object.fromEntries(filesUnder(folder).map((path) => [relative(folder, path), read(path)]));
const textsOf = (folder) => stateOf(folder, (path) => readFileSync(path, "utf8"));

async function bundled(resources = [sword, axe], format = "godot", options = {}) {
  const folder = scratch();
  await writeBundle(folder, resources, format, options);
  const at = (path) => join(folder, path);
  const rewrite = (path, change) => writeFileSync(at(path), change(readFileSync(at(path), "utf8")));
  return { folder, at, rewrite, again: (more, others = {}) => writeBundle(folder, more, format, others) };
}

test("the folder holds the files that forge.bundle gives", async () => {
  const { folder } = await bundled();
  const files = await createForge().bundle([sword, axe], "godot");
  expect(textsOf(folder)).toEqual(Object.fromEntries(files.map(({ path, content }) => [path, content])));
});

test("exporting again writes nothing, even after a checkout with CRLF", async () => {
  const { folder, rewrite, again } = await bundled();
  for (const path of Object.keys(textsOf(folder))) rewrite(path, (text) => text.replaceAll("\n", "\r\n"));
  const before = stateOf(folder);
  expect(await again([sword, axe])).toMatchObject({ added: [], changed: [], removed: [], kept: [] });
  expect(stateOf(folder)).toEqual(before);
});

test("a rename rewrites only that resource, at the same path, and a namesake gets another path", async () => {
  const { again } = await bundled();
  const renamed = await again([{ ...sword, name: "Sabre" }]);
  expect(renamed).toMatchObject({
    added: [],
    changed: ["items/sword.tres", ".pcg-resources.jsonl", "pcg-manifest.json"],
  });
  expect((await again([{ ...bow, name: "Axe" }], { replace: true })).added).toEqual(["items/axe_000000000002.tres"]);
});

test("an export adds to what is there, keeping its prefix and string tables", async () => {
  const options = { prefix: "Ashfall", localise: true };
  const [added, whole] = [await bundled([sword], "unity", options), await bundled([sword, axe], "unity", options)];
  expect(await writeBundle(added.folder, [axe])).toMatchObject({ format: "unity", resources: 2 });
  expect(textsOf(added.folder)).toEqual(textsOf(whole.folder));
});

test("replace removes our files and no one else's", async () => {
  const { at, again } = await bundled();
  writeFileSync(at("items/mine.tres"), "mine");
  expect(await again([sword], { replace: true })).toMatchObject({ removed: ["items/axe.tres"], resources: 1 });
  expect([existsSync(at("items/axe.tres")), existsSync(at("items/mine.tres"))]).toEqual([false, true]);
});

test("an edit stays until an export would undo it, and then the export stops and names both ways on", async () => {
  const { folder, at, again } = await bundled();
  appendFileSync(at("items/sword.tres"), "weight = 9.0\n");
  expect((await again([bow])).kept).toEqual(["items/sword.tres"]);

  const [before, changes] = [stateOf(folder), [sword, axe].map((one) => ({ ...one, market_value: 5 }))];
  await expect(again(changes)).rejects.toThrow(/sword\.tres.*--keep-edits.*--overwrite/);
  await expect(again([axe], { replace: true })).rejects.toThrow("sword.tres");
  expect(stateOf(folder)).toEqual(before);

  expect(await again(changes, { edits: "keep" })).toMatchObject({ kept: ["items/sword.tres"] });
  expect(textsOf(folder)["items/sword.tres"]).toContain("weight = 9.0");
  expect(textsOf(folder)["items/axe.tres"]).toContain("market_value = 5");
  await expect(again(changes)).rejects.toThrow("sword.tres");
  await again(changes, { edits: "overwrite" });
  expect(textsOf(folder)["items/sword.tres"]).not.toContain("weight = 9.0");
});

test("what Unity adds to a .meta file is no edit", async () => {
  const { at, again } = await bundled([sword], "unity");
  appendFileSync(at("Runtime/PcgForgeItem.cs.meta"), "MonoImporter:\n  executionOrder: 0\n");
  expect(await again([sword])).toMatchObject({ changed: [], kept: [] });
});

test("someone else's file is never overwritten, whatever the options", async () => {
  const folder = scratch();
  writeFiles(
    folder,
    ["README.md", "items/axe.tres"].map((path) => ({ path, content: "mine" })),
  );
  await writeBundle(folder, [sword], "godot");
  await expect(writeBundle(folder, [axe], "godot", { edits: "overwrite", replace: true })).rejects.toThrow(
    "did not write",
  );
  await writeBundle(folder, [], "json", { edits: "overwrite", replace: true });
  expect(textsOf(folder)).toMatchObject({ "README.md": "mine", "items/axe.tres": "mine" });
});

test("a dry run reports and writes nothing", async () => {
  const folder = join(scratch(), "new");
  expect((await writeBundle(folder, [sword], "godot", { dryRun: true })).added).toContain("items/sword.tres");
  expect(existsSync(folder)).toBe(false);
});

test.each([
  ["is cut short", (text) => text.slice(0, 99), "is damaged"],
  ["lists a file outside its folder", (text) => text.replace('"index.tres"', '"../game.gd"'), "is damaged"],
  ["names a resource's file outside its folder", (text) => text.replace('"sword"', '"../../sword"'), "is damaged"],
  ["is from a newer version", (text) => text.replace('"version": 1', '"version": 2'), "newer PCG Forge"],
])("a manifest that %s stops the export", async (_, spoil, message) => {
  const { folder, rewrite, again } = await bundled();
  rewrite("pcg-manifest.json", spoil);
  const before = stateOf(folder);
  await expect(again([bow], { replace: true })).rejects.toThrow(message);
  expect(stateOf(folder)).toEqual(before);
});

test("an export mends a manifest that a merge left in conflict", async () => {
  const { folder, rewrite, again } = await bundled();
  const before = textsOf(folder);
  const conflict = '<<<<<<< HEAD\n    "index.tres": "0",\n=======\n$&>>>>>>> other\n';
  rewrite("pcg-manifest.json", (text) => text.replace(/^.*"index.tres".*\n/m, conflict));
  expect((await again([])).changed).toEqual(["pcg-manifest.json"]);
  expect(textsOf(folder)).toEqual(before);
});

test("an export that cannot go on says why, and changes nothing", async () => {
  const { folder, at, again } = await bundled();
  mkdirSync(at("items/bow.tres"));
  const before = stateOf(folder);
  await expect(again([bow])).rejects.toThrow("it is a folder");
  await expect(again([{ ...sword, name: "Sabre" }], { signal: AbortSignal.abort() })).rejects.toMatchObject({
    code: "cancelled",
  });
  await expect(again([sword, sword])).rejects.toThrow("both have the id");
  await expect(again([sword], { prefix: "Other" })).rejects.toThrow("changes every class name and GUID");
  await expect(writeBundle(folder, [sword], "unity")).rejects.toThrow("holds a godot bundle");
  await expect(writeBundle(folder, [sword], "jsonl")).rejects.toThrow("not a bundle format");
  expect(stateOf(folder)).toEqual(before);
  rmSync(at(".pcg-resources.jsonl"));
  await expect(again([sword])).rejects.toThrow(".pcg-resources.jsonl is missing");
});

test("two exports at once both arrive", async () => {
  const { again } = await bundled([sword]);
  await Promise.all([again([axe]), again([bow])]);
  expect((await again([])).resources).toBe(3);
});

test("a zip written over an earlier one keeps its paths", async () => {
  const path = join(scratch(), "loot.zip");
  await writeBundle(path, [sword], "godot");
  expect((await writeBundle(path, [{ ...sword, name: "Sabre" }], "godot")).changed).toContain("items/sword.tres");
});
