// Measures the built product against its targets. `npm run bench -- speed startup` runs only those parts.
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";

const NOT_PARTS = ["run", "variety", "retold", "relay"];
/** Parts that need something that only the caller can set up. */
const ON_REQUEST = ["model", "voice"];

const parts = readdirSync(new URL(".", import.meta.url))
  .flatMap((file) => /^(.+)\.js$/.exec(file)?.[1] ?? [])
  .filter((name) => !NOT_PARTS.includes(name));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !parts.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Use ${parts.join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : parts.filter((part) => !ON_REQUEST.includes(part))) {
  console.log(`\n## ${name}\n\n| Measure | Value | Target | Met |\n|---|---|---|---|`);
  for (const { measure, value, target, met } of await (await import(`./${name}.js`)).default()) {
    console.log(`| ${measure} | ${value} | ${target ?? ""} | ${met === undefined ? "" : met ? "yes" : "NO"} |`);
    if (met === false) process.exitCode = 1;
  }
}
