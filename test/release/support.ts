import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const inRepository = (...path) => join(fileURLToPath(new URL("../..", import.meta.url)), ...path);

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));
