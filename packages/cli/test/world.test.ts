import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { pcg, scratch } from "../../../test/support/cli";
import { forge } from "../../../test/support/kind-suite";

// These run on Node 24 too, while the SDK here stays on the tests' own Node.
test("a world's map is the SDK's bytes, from generate and from export", async () => {
  const cwd = scratch();
  const { resources, related } = await forge.generate("worlds", { seed: 7 });
  const all = [...resources, ...related];
  const { content } = await forge.export(all, "svg");
  await pcg(["generate", "worlds", "--seed", "7", "--out", "map.svg"], { cwd });
  expect(readFileSync(join(cwd, "map.svg"), "utf8")).toBe(content);
  expect((await pcg(["export", "-", "--format", "svg"], { input: JSON.stringify(all) })).stdout).toBe(content);
});

test("a format that cannot be given is refused with the fix", async () => {
  const [items, two] = await Promise.all([
    pcg(["generate", "items", "--out", "loot.geojson"], { cwd: scratch() }),
    pcg(["generate", "worlds", "--size", "small", "-n", "2", "--format", "svg"]),
  ]);
  expect(items.stderr).toContain("geojson is a format for worlds");
  expect(two.stderr).toContain("svg makes 2 files here. Pass --out with a folder");
  expect(items.stdout + two.stdout).toBe("");
});

test("a recipe's map follows the world's new name, and leaves no old file", async () => {
  const cwd = scratch();
  const sets = { coast: { kind: "worlds", quantity: 1, config: { size: "small" } } };
  writeFileSync(
    join(cwd, "pcg.yaml"),
    JSON.stringify({ version: 1, seed: 7, sets, targets: [{ format: "svg", out: "maps" }] }),
  );
  await pcg(["build"], { cwd });
  expect(readdirSync(join(cwd, "maps"))).toHaveLength(1);
  const file = join(cwd, "content", readdirSync(join(cwd, "content"))[0]);
  writeFileSync(file, readFileSync(file, "utf8").replace(/(\bname"?: ).*?(,?)$/m, '$1"Saltmarrow"$2'));
  await pcg(["build"], { cwd });
  expect(readdirSync(join(cwd, "maps"))).toEqual(["saltmarrow.svg"]);
  expect(readFileSync(join(cwd, "maps/saltmarrow.svg"), "utf8")).toContain(">Saltmarrow</text>");
});
