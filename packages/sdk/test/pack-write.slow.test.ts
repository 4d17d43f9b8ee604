import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createForge } from "@pcg-forge/sdk";
import { checkPacks, readPack, writePack } from "@pcg-forge/sdk/node";
import { expect, test } from "vitest";
import { scratch } from "../../../test/support/cli";
import { MARK } from "../../../test/support/model-packs";
import { completion, goodWords, modelServer } from "../../../test/support/model-server";

const WORDS = "a drowned coast";
const keysOf = (request) => Object.keys(request.response_format.json_schema.schema.properties);

async function setUp(answer) {
  const [server, dir] = [await modelServer(answer), join(scratch(), "coast")];
  return { server, dir, write: (options, words = WORDS) => writePack(words, dir, { env: server.env, ...options }) };
}

test("a pack is repaired, stopped and resumed, then passes its check and leads in every kind", async () => {
  const { server, dir, write } = await setUp((body, turn) => {
    const words = goodWords(body, turn);
    if (!words.wounds || body.messages.length > 2) return undefined;
    words.wounds[0].event = "{Ago} {villain} wronged {self}.";
    return completion(words);
  });
  const { cost } = await write({ dryRun: true });
  expect([server.requests, existsSync(dir)]).toEqual([[], false]);

  await expect(write({ model: { maxCalls: 3 } })).rejects.toMatchObject({
    code: "max_calls",
    details: { files: { length: 4 } },
  });
  const edited = `${readFileSync(join(dir, "world.yaml"), "utf8")}# Mine.\n`;
  writeFileSync(join(dir, "world.yaml"), edited);
  const rest = await write();
  expect(rest).toMatchObject({ finished: true, cost: { calls: cost.calls - 3 }, usage: { repaired: 3 } });
  expect(server.requests).toHaveLength(cost.calls + 3);
  expect(server.requests.find(({ messages }) => messages.length > 2).messages.at(-1).content).toMatch(
    /event: .*\{villain\} is not a slot/,
  );
  expect(readFileSync(join(dir, "world.yaml"), "utf8")).toBe(edited);
  expect(await checkPacks([dir])).toMatchObject({ ok: true, genres: ["fantasy"] });
  expect(await write()).toMatchObject({ finished: true, files: [], usage: { calls: 0 } });

  const forge = createForge({ packs: [await readPack(dir)] });
  const shares = {};
  for (const kind of ["quests", "characters", "items", "names", "factions", "events", "places"]) {
    const { resources } = await forge.generate(kind, {
      seed: 1,
      config: { quantity: 20, ...(kind === "places" && { place_type: "town" }) },
    });
    shares[kind] = resources.filter((one) => JSON.stringify(one).includes(MARK)).length / 20;
  }
  expect(Object.entries(shares).filter(([, share]) => share <= 0.5)).toEqual([]);
});

test("a part that never passes is an error, and is not written", async () => {
  const { dir, write } = await setUp((body) =>
    keysOf(body).includes("currencies") ? completion({ places: 7 }) : undefined,
  );
  await expect(write()).rejects.toMatchObject({
    code: "model_bad_reply",
    message: expect.stringContaining("world.yaml"),
  });
  expect(readdirSync(dir).sort()).toEqual([".pcg-write.json", "pack.schema.json", "pack.yaml"]);

  await expect(write({}, "a desert")).rejects.toThrow(`holds the pack for "${WORDS}"`);
  writeFileSync(join(dir, "mine.yaml"), "quests: { storys: [] }");
  await expect(write()).rejects.toMatchObject({ code: "invalid_pack", message: expect.stringContaining("mine.yaml") });
});

test("a person's files are never replaced", async () => {
  const { server, dir, write } = await setUp((body) => {
    if (keysOf(body).includes("currencies")) writeFileSync(join(dir, "world.yaml"), "# Mine.");
  });
  await expect(write()).rejects.toThrow(/world.yaml/);
  expect(readFileSync(join(dir, "world.yaml"), "utf8")).toBe("# Mine.");

  const [calls, other] = [server.requests.length, join(dir, "..", "other")];
  mkdirSync(other);
  writeFileSync(join(other, "pack.yaml"), "id: mine");
  await expect(writePack(WORDS, other, { env: server.env })).rejects.toMatchObject({ code: "cannot_write" });
  expect([server.requests.length, readdirSync(other)]).toEqual([calls, ["pack.yaml"]]);
});

test.each(["", "  ", "1234", "word ".repeat(500), undefined])(
  "the description %# is refused before any call",
  async (words) => {
    const { server, dir } = await setUp();
    await expect(writePack(words, dir, { env: server.env })).rejects.toMatchObject({ code: "invalid_request" });
    expect([server.requests, existsSync(dir)]).toEqual([[], false]);
  },
);
