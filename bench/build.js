// Builds a project with a Godot bundle and sheets at two sizes, then builds it again with nothing changed.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "../dist/node.js";

const [WARM_UP, SMALL, LARGE] = [500, 2500, 10_000];
/** The most that a resource may cost in the large project, against the small one. Quadratic growth would give 4. */
const LINEAR = 1.5;

const recipeOf = (size) => `
seed: bench
sets:
  townsfolk: { kind: characters, quantity: ${size * 0.2}, vary: { level: { from: 1, to: 40 } } }
  loot: { kind: items, quantity: ${size * 0.5}, vary: { level_requirement: { from: 1, to: 40 } } }
  errands: { kind: quests, quantity: ${size * 0.2}, cast: { characters: townsfolk, items: loot } }
  names: { kind: names, quantity: ${size * 0.1} }
targets:
  - { format: godot, out: game }
  - { format: csv, out: sheets }
`;

async function cpuSeconds(dir, isExpected) {
  const before = process.cpuUsage();
  const result = await build({ dir, env: {} });
  const { user, system } = process.cpuUsage(before);
  if (!isExpected(result))
    throw new Error(`The build added ${result.added.length} and wrote ${result.written.length}.`);
  return (user + system) / 1e6;
}

async function measure(size) {
  const dir = mkdtempSync(join(tmpdir(), "pcg-bench-"));
  try {
    writeFileSync(join(dir, "pcg.yaml"), recipeOf(size));
    const first = await cpuSeconds(dir, ({ added }) => added.length === size);
    return [first, await cpuSeconds(dir, ({ upToDate }) => upToDate)];
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}

export default async function benchBuild() {
  await measure(WARM_UP);
  const [small, large] = [await measure(SMALL), await measure(LARGE)];
  return ["Build 10,000 resources, with a Godot bundle and sheets", "Build them again with nothing changed"].map(
    (measure, i) => {
      const growth = large[i] / LARGE / (small[i] / SMALL);
      return {
        measure,
        value: `${large[i].toFixed(1)} s of CPU; each resource costs ${growth.toFixed(2)}× what it does in 2,500`,
        target: `linear: at most ${LINEAR}×`,
        met: growth <= LINEAR,
      };
    },
  );
}
