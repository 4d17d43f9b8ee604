// Whether a bundle's time and memory grow in step with its size. Each measure is a process of its own.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const FORMATS = ["godot", "unity", "unreal", "json", "csv"];
const SIZES = [1000, 10_000];
/** Ten times the resources may cost this many times as much. Quadratic growth would give 100. */
const MOST_GROWTH = 13;
const THIS_FILE = fileURLToPath(import.meta.url);

const inOwnProcess = (...args) =>
  JSON.parse(execFileSync(process.execPath, [THIS_FILE, ...args], { encoding: "utf8" }));

async function generate(size, file) {
  const forge = (await import("../dist/index.js")).createForge({ env: {} });
  const make = async (kind, cast) =>
    (await forge.generate(kind, { config: { quantity: Number(size) / 4 }, seed: 7, cast })).resources;
  const [names, items, characters] = [await make("names"), await make("items"), await make("characters")];
  writeFileSync(
    file,
    JSON.stringify([...names, ...items, ...characters, ...(await make("quests", { characters, items }))]),
  );
  return {};
}

async function write(file, format, folder) {
  const { writeBundle } = await import("../dist/node.js");
  const [cpuBefore, memoryBefore] = [process.cpuUsage(), process.resourceUsage().maxRSS];
  const report = await writeBundle(folder, JSON.parse(readFileSync(file, "utf8")), format, { localise: true });
  const { user, system } = process.cpuUsage(cpuBefore);
  return {
    seconds: (user + system) / 1e6,
    megabytes: (process.resourceUsage().maxRSS - memoryBefore) / 1024,
    written: report.added.length + report.changed.length,
  };
}

function growthRow(measure, [small, large], unit, digits) {
  return {
    measure: `${measure}, 1,000 and 10,000 resources`,
    value: `${small.toFixed(digits)} and ${large.toFixed(digits)} ${unit} (×${(large / small).toFixed(1)})`,
    target: `at most ×${MOST_GROWTH}`,
    met: large / small <= MOST_GROWTH,
  };
}

export default async function bundles() {
  const folder = mkdtempSync(join(tmpdir(), "pcg-bench-"));
  const run = (size, format) =>
    inOwnProcess("write", join(folder, `${size}.json`), format, join(folder, format + size));
  try {
    for (const size of SIZES) inOwnProcess("generate", String(size), join(folder, `${size}.json`));
    const rows = FORMATS.flatMap((format) => {
      const runs = SIZES.map((size) => run(size, format));
      const [seconds, megabytes] = ["seconds", "megabytes"].map((name) => runs.map((one) => one[name]));
      return [
        growthRow(`${format} bundle, CPU time`, seconds, "s", 2),
        growthRow(`${format} bundle, peak memory added`, megabytes, "MB", 0),
      ];
    });
    const { seconds, written } = run(SIZES[1], "godot");
    const value = `${written} files written, ${seconds.toFixed(2)} s`;
    return [
      ...rows,
      { measure: "godot bundle of 10,000, exported again", value, target: "0 files", met: written === 0 },
    ];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

if (process.argv[1] === THIS_FILE) {
  const [task, ...args] = process.argv.slice(2);
  console.log(JSON.stringify(await { generate, write }[task](...args)));
}
