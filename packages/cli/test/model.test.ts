import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { pcg, scratch } from "../../../test/support/cli";
import { failure, KEY, MODEL, modelServer } from "../../../test/support/model-server";

async function setUp(answer) {
  const [server, cwd] = [await modelServer(answer), scratch()];
  const env = { ...server.env, PCG_CACHE_DIR: join(cwd, "cache") };
  return { server, cwd, run: (args, more) => pcg(args, { cwd, env: { ...env, ...more } }) };
}

const COMMAND = "generate items -n 5 --seed 1 --writer model --concurrency 1";

test("a second run makes no calls, and the key is in no output or cached file", async () => {
  const { server, cwd, run } = await setUp();
  const [first, second] = [await run(COMMAND), await run(COMMAND)];
  expect(first.stderr).toContain(`Model ${MODEL}: 5 calls`);
  expect(second).toMatchObject({
    status: 0,
    stdout: first.stdout,
    stderr: expect.stringContaining("0 calls, 5 from the cache"),
  });
  expect(server.requests).toHaveLength(5);
  const files = readdirSync(join(cwd, "cache"), { recursive: true }).filter((path) => path.endsWith(".txt"));
  expect(files).toHaveLength(5);
  expect(JSON.stringify([first, files.map((path) => readFileSync(join(cwd, "cache", path), "utf8"))])).not.toContain(
    KEY,
  );
});

test("a failure exits 1 and keeps what was finished, beside any earlier file", async () => {
  const { cwd, run } = await setUp((_body, turn) =>
    turn < 2 ? undefined : failure(429, "insufficient_quota", "Quota."),
  );
  const printed = await run(COMMAND);
  expect(printed).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/Kept the 2 finished[\s\S]*used up its quota/),
  });
  expect(JSON.parse(printed.stdout)).toHaveLength(2);

  writeFileSync(join(cwd, "loot.json"), "earlier");
  expect((await run(`${COMMAND} --out loot.json --force`)).status).toBe(1);
  expect(readFileSync(join(cwd, "loot.json"), "utf8")).toBe("earlier");
  expect(JSON.parse(readFileSync(join(cwd, "loot_partial.json"), "utf8"))).toHaveLength(2);
});

test.each(["SIGINT", "SIGKILL"])("a run ended by %s resumes where it stopped", async (signal) => {
  const { server, run } = await setUp((_body, turn) =>
    turn === 3 ? new Promise(() => running.child.kill(signal)) : undefined,
  );
  const running = run(COMMAND);
  expect((await running).status).toBe(signal === "SIGINT" ? 1 : null);
  expect(JSON.parse((await run(COMMAND)).stdout)).toHaveLength(5);
  expect(server.requests).toHaveLength(6);
});

test("--max-calls caps a run", async () => {
  const { server, run } = await setUp();
  expect(await run(`${COMMAND} --max-calls 2`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("limit of 2 model calls"),
  });
  expect(server.requests).toHaveLength(2);
});

test("--dry-run prints the prompts, the calls and the tokens, and sends nothing", async () => {
  const { server, run } = await setUp();
  const { status, stdout } = await run(`${COMMAND} --dry-run --customInstructions Rhyme.`);
  expect([status, server.requests]).toEqual([0, []]);
  expect(stdout).toMatch(
    /Prompt 10 of 10[\s\S]*Rhyme\.[\s\S]*10 calls to stand-in-model, about \d{4} tokens in and \d+ out/,
  );
});

test("doctor says what is configured, and whether the server answers", async () => {
  const { server, run } = await setUp();
  const good = await run("doctor", { PCG_WRITER: "model" });
  expect(good).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Writer: +model\nModel: +stand-in-model\n[\s\S]*Answers: +yes/),
  });
  expect(await run("doctor --model nope")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("does not list"),
  });
  const wrongKey = await run("doctor", { OPENAI_API_KEY: "sk-wrong-0123456789" });
  expect(wrongKey).toMatchObject({ status: 1, stdout: expect.stringContaining("rejected the API key") });
  expect(JSON.stringify([good, wrongKey])).not.toContain("sk-");
  await server.close();
  expect(await run("doctor")).toMatchObject({ status: 1, stdout: expect.stringContaining("Cannot reach") });
});

test("pack write says its cost first, and how to go on when it is stopped", async () => {
  const { server, cwd, run } = await setUp();
  const command = ["pack", "write", "a drowned coast", "--out", "coast"];
  const cost = /\d\d calls to stand-in-model, about \d+ tokens in and \d+ out/;
  expect(await run([...command, "--dry-run"])).toMatchObject({ status: 0, stdout: expect.stringMatching(cost) });
  expect([server.requests, readdirSync(cwd)]).toEqual([[], []]);
  const { status, stderr } = await run([...command, "--max-calls", "1"]);
  expect([status, stderr.split("\n")[0]]).toEqual([1, expect.stringMatching(cost)]);
  expect(stderr).toMatch(/Wrote coast.pack.yaml[\s\S]*Run the same command to go on/);
});
