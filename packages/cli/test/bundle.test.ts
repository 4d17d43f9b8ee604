import { appendFileSync, cpSync, existsSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { pcg, scratch } from "../../../test/support/cli";
import { expectSameValues, filesUnder, godot, linkedResources, loadGodotBundle } from "../../../test/support/engines";
import { describeWith } from "../../../test/support/tools";

const manifestIn = (cwd) => JSON.parse(readFileSync(join(cwd, "loot/pcg-manifest.json"), "utf8"));

test("generate --bundle adds, --replace removes, and an edit needs --overwrite", async () => {
  const cwd = scratch();
  const generate = (flags) => pcg(`generate items -n 2 --bundle loot ${flags}`, { cwd });
  const first = await generate("--seed 1 --format godot --prefix Ashfall --localise");
  expect(first).toMatchObject({
    status: 0,
    stdout: "",
    stderr: expect.stringContaining("godot bundle of 2 resources"),
  });
  expect((await generate("--seed 2")).stderr).toContain("godot bundle of 4 resources");
  expect(manifestIn(cwd)).toMatchObject({ prefix: "Ashfall", localise: true });

  appendFileSync(join(cwd, "loot/index.tres"), "\n; mine\n");
  expect(await generate("--seed 3 --replace")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--overwrite"),
  });
  expect((await generate("--seed 3 --replace --overwrite --no-localise")).stderr).toContain(
    "godot bundle of 2 resources",
  );
  expect(existsSync(join(cwd, "loot/locale"))).toBe(false);
});

test("--out FILE.zip writes the bundle as one file", async () => {
  const cwd = scratch();
  expect((await pcg("generate items --seed 1 --format unity --out loot.zip", { cwd })).status).toBe(0);
  expect(readFileSync(join(cwd, "loot.zip"), "latin1")).toMatch(/^PK.*Editor\/PcgForgeImporter\.cs/s);
});

test.each([
  ["--localise", "Add --bundle DIR"],
  ["--bundle a --out b.json", "Pass one of them"],
  ["--bundle a --overwrite --keep-edits", "Pass one of them"],
  ["--bundle a --format jsonl", "not a bundle format"],
  ["--bundle a --prefix 9lives", "cannot start a class name"],
  ["--bundle file/a", "part of its path is a file"],
])("%s is bad input, and leaves nothing behind", async (flags, message) => {
  const cwd = scratch();
  writeFileSync(join(cwd, "file"), "");
  expect(await pcg(`generate items ${flags}`, { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
  expect(existsSync(join(cwd, "a"))).toBe(false);
});

describeWith(godot, "an export that is killed", () => {
  test("leaves a bundle that loads in Godot, and the next export completes it", async () => {
    const cwd = scratch();
    const [earlier, later] = [await linkedResources(8, 1), await linkedResources(8, 2)];
    later.push(...earlier.filter(({ kind }) => kind === "item").map((item) => ({ ...item, stats: { grit: 1 } })));
    for (const [name, resources] of Object.entries({ earlier, later }))
      writeFileSync(join(cwd, `${name}.json`), JSON.stringify(resources));
    await pcg("export earlier.json --format godot --bundle start", { cwd });
    const exportLater = (folder, env = {}) => pcg(`export later.json --bundle ${folder} --replace`, { cwd, env });
    const textsIn = (folder) =>
      filesUnder(join(cwd, folder)).map((path) => [relative(join(cwd, folder), path), readFileSync(path, "utf8")]);
    cpSync(join(cwd, "start"), join(cwd, "whole"), { recursive: true });
    const [added, changed] = /(\d+) added, (\d+) changed/
      .exec((await exportLater("whole")).stderr)
      .slice(1)
      .map(Number);

    for (const at of [1, 3, 8, added + changed]) {
      const folder = `killed${at}`;
      cpSync(join(cwd, "start"), join(cwd, folder), { recursive: true });
      const hook = new URL("../../../test/support/kill-at-rename.js", import.meta.url);
      expect((await exportLater(folder, { NODE_OPTIONS: `--import ${hook}`, KILL_AT_RENAME: at })).status).toBeNull();
      const loaded = await loadGodotBundle(join(cwd, folder));
      if (at === 1) expectSameValues(loaded, earlier);
      const ids = (resources) => resources.map(({ id }) => id).sort();
      expect(ids(loaded)).toEqual(ids(at === added + changed ? later : earlier));

      // Rather than wait for the dead process's lock to expire.
      utimesSync(join(cwd, folder, ".pcg-bundle.lock"), 0, 0);
      expect((await exportLater(folder)).status).toBe(0);
      expect(textsIn(folder)).toEqual(textsIn("whole"));
    }
  });
});
