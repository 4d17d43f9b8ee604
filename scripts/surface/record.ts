// Records the public surface at a release. It refuses while anything that was released is broken.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { snapshotOf, surface } from ".";
import { brokenFacts } from "./facts";

for (const [part, factsOf] of Object.entries(surface)) {
  const [path, facts] = [snapshotOf(part), [...new Set(await factsOf())].sort()];
  const broken = existsSync(path) ? brokenFacts(readFileSync(path, "utf8").trimEnd().split("\n"), facts) : [];
  if (broken.length > 0) {
    console.error(`These no longer hold. Restore them first:\n${broken.join("\n")}`);
    process.exit(1);
  }
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `${facts.join("\n")}\n`);
  console.error(`Wrote ${path}`);
}
