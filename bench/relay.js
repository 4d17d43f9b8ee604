// Runs requests through the model writer with anyone as the model: each prompt is a file, and so is each answer.
//   node bench/relay.js REQUESTS DIR        REQUESTS has one "kind: text" to a line. docs/benchmarks.md has the method.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { createForge } from "../dist/index.js";

const LOOK_EVERY_MS = 500;
const [list, dir] = process.argv.slice(2);
if (!dir) throw new Error("Usage: node bench/relay.js REQUESTS DIR");
const lines = (await readFile(list, "utf8")).split(/\r?\n/).filter((line) => line.trim());
// An answer left from another run would be taken for this one's.
await mkdir(dir);

/** Waits until the file is there, and has stopped growing. */
async function answerIn(file) {
  for (let before = ""; ; await sleep(LOOK_EVERY_MS)) {
    const now = await readFile(file, "utf8").catch(() => "");
    if (now && now === before) return now;
    before = now;
  }
}

const calls = new Map();
const server = createServer(async (request, response) => {
  const { model, messages } = await json(request);
  calls.set(model, (calls.get(model) ?? 0) + 1);
  const name = join(dir, `${model}-${calls.get(model)}`);
  await writeFile(`${name}.prompt`, messages.map(({ role, content }) => `[${role}]\n${content}\n`).join("\n"));
  console.log(`Waiting for ${name}.answer`);
  const message = { role: "assistant", content: await answerIn(`${name}.answer`) };
  response.setHeader("content-type", "application/json");
  response.end(JSON.stringify({ choices: [{ index: 0, finish_reason: "stop", message }] }));
});
await new Promise((ready) => server.listen(0, "127.0.0.1", ready));
const baseUrl = `http://127.0.0.1:${server.address().port}/v1`;

async function run(line, i) {
  const [, kind, text] = /^(\w*):?\s*(.*)/.exec(line);
  // The model's name tells the relay whose call it is.
  const model = String(i + 1).padStart(2, "0");
  const forge = createForge({ writer: "model", env: {}, model: { baseUrl, model, timeoutSeconds: 3600 } });
  const result = await forge.generate(kind, { text, seed: `relay ${model}`, config: { quantity: 1 } }).then(
    ({ resources: [resource], meta: { usage } }) => ({ resource, calls: usage.calls, repaired: usage.repaired }),
    (error) => ({ error: error.message }),
  );
  await writeFile(join(dir, `${model}.result.json`), JSON.stringify({ request: line, ...result }, null, 2));
  return result;
}

const results = await Promise.all(lines.map(run));
const count = (isOne) => results.filter(isOne).length;
console.log(
  `Done: ${count(({ resource }) => resource)} of ${lines.length} made, ${count(({ repaired }) => repaired)} after a repair.`,
);
server.close().closeAllConnections();
