#!/usr/bin/env node
// Measures how often two games would tell the same story: the share of one batch's texts that have
// a twin in another batch. New names and new wording do not hide a twin, because meanings are compared.
//
//   node bench/retold.js one-seed.jsonl another-seed.jsonl
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { proseOf } from "./variety.js";

const LIBRARY = "@huggingface/transformers";
const VERSION = "4.3.2";
const MODEL = "Xenova/all-MiniLM-L6-v2";
const TWIN = 0.7;

let embedder;

/** The library is large and only this measure needs it, so it is installed apart from the project, on first use. */
function loadEmbedder() {
  const folder = resolve(process.env.PCG_TWINS_DIR ?? fileURLToPath(new URL("../.setup/twins", import.meta.url)));
  if (!existsSync(join(folder, "node_modules", LIBRARY))) {
    mkdirSync(folder, { recursive: true });
    const args = ["install", "--prefix", ".", "--ignore-scripts", `${LIBRARY}@${VERSION}`];
    execFileSync("npm", args, { cwd: folder, stdio: ["ignore", 2, 2], shell: process.platform === "win32" });
  }
  return createRequire(join(folder, "index.js"))(LIBRARY).pipeline("feature-extraction", MODEL, { dtype: "q8" });
}

/** The texts with "someone" for each name: a capitalised word that never appears in lower case. */
function withoutNames(texts) {
  const ordinary = new Set(texts.join(" ").match(/\b\p{Ll}[\p{L}-]*/gu));
  const masked = (word) => (word === "I" || ordinary.has(word.toLowerCase()) ? word : "someone");
  return texts.map((text) => text.replace(/\p{Lu}[\p{L}-]*/gu, masked).replace(/someone( someone)+/g, "someone"));
}

/** The share of `ours` whose closest text in `theirs` has a cosine of TWIN or more. */
export async function retold(ours, theirs) {
  embedder ??= loadEmbedder();
  const embed = await embedder;
  const vectors = [];
  for (const text of withoutNames([...ours, ...theirs]))
    vectors.push((await embed(text, { pooling: "mean", normalize: true })).data);
  const cosine = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
  const others = vectors.slice(ours.length);
  return vectors.slice(0, ours.length).filter((a) => others.some((b) => cosine(a, b) >= TWIN)).length / ours.length;
}

if (process.argv[1] && import.meta.url === pathToFileURL(process.argv[1]).href) {
  const [ours, theirs] = process.argv.slice(2).map((path) =>
    readFileSync(path, "utf8")
      .split("\n")
      .filter(Boolean)
      .map((line) => proseOf(JSON.parse(line))),
  );
  console.log(await retold(ours, theirs));
}
