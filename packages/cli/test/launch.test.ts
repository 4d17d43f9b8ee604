import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createForge } from "@pcg-forge/sdk";
import { expect, test } from "vitest";
import { pcg, scratch } from "../../../test/support/cli";

async function expectNames(cache) {
  const { status, stdout } = await pcg("generate names -n 3 --seed 7", { env: { PCG_CACHE_DIR: cache } });
  const { resources } = await createForge().generate("names", { seed: "7", config: { quantity: 3 } });
  expect([status, JSON.parse(stdout)]).toEqual([0, resources]);
}

async function warmed() {
  const cache = scratch();
  await expectNames(cache);
  const [name, ...others] = readdirSync(join(cache, "compiled"));
  expect(others).toEqual([]);
  return { cache, file: join(cache, "compiled", name) };
}

test("a command's compiled code is kept, and the next run uses it as it is", async () => {
  const { cache, file } = await warmed();
  const { ino } = statSync(file);
  await expectNames(cache);
  expect(statSync(file).ino).toBe(ino);
});

test.each([
  ["empty", () => ""],
  ["cut short", (bytes) => bytes.subarray(0, bytes.length >> 1)],
  ["changed inside", (bytes) => bytes.map((byte, at) => (at > 5000 && at % 97 === 0 ? ~byte : byte))],
])("compiled code that is %s is replaced", async (_, damage) => {
  const { cache, file } = await warmed();
  const damaged = Buffer.from(damage(readFileSync(file)));
  writeFileSync(file, damaged);
  await expectNames(cache);
  expect(readFileSync(file).equals(damaged)).toBe(false);
});

test("a command works where the cache cannot be written", async () => {
  const file = join(scratch(), "file");
  writeFileSync(file, "");
  await expectNames(join(file, "cache"));
});
