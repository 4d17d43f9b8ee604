// Starts the bundled command. Compiling is much of a start, so each command's compiled code is kept for the next one.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Script } from "node:vm";
import { readCompiled, writeCompiled } from "./compiled-code";

// Only chunks whose names hold the hash of their source are kept, so nothing kept can be out of date.
const HASHED = /-[A-Z\d]{8}\.cjs$/;

/** Runs `entry`, a file of the bundle in `folder`. */
export function launch(folder: string, entry: string): void {
  const command = /^[a-z]{1,20}$/.exec(process.argv[2] ?? "")?.[0] ?? "pcg";
  const compiled = readCompiled(command);
  const requireOutside = createRequire(join(folder, entry));
  // Every chunk is in the same folder, and uses its URL only to find files beside it.
  const fileUrl = pathToFileURL(join(folder, entry)).href;
  const loaded = new Map<string, { script: Script; module: { exports: object } }>();
  let hasNewCode = false;

  function load(specifier: string): unknown {
    if (!specifier.startsWith("./") || !specifier.endsWith(".cjs")) return requireOutside(specifier);
    const name = specifier.slice(2);
    const known = loaded.get(name);
    if (known) return known.module.exports;
    const [filename, cachedData, module] = [join(folder, name), compiled.get(name), { exports: {} }];
    const source = readFileSync(filename, "utf8").replace(/^#!/, "//");
    const script = new Script(`(function(require,module,__fileUrl){"use strict";${source}\n})`, {
      filename,
      cachedData,
    });
    hasNewCode ||= HASHED.test(name) && (!cachedData || script.cachedDataRejected === true);
    loaded.set(name, { script, module });
    script.runInThisContext()(load, module, fileUrl);
    return module.exports;
  }

  // At the end, the code holds each function that the command called. At the start it would hold almost none.
  process.on("exit", (status) => {
    if (status !== 0 || !hasNewCode) return;
    for (const [name, { script }] of loaded) if (HASHED.test(name)) compiled.set(name, script.createCachedData());
    writeCompiled(command, new Map([...compiled].filter(([name]) => existsSync(join(folder, name)))));
  });
  load(`./${entry}`);
}
