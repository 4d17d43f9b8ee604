import { generatorOf, KINDS, mapTextFields, textFieldsOf } from "@pcg-forge/core";
import { createForge } from "@pcg-forge/sdk";
import { describe, expect, test } from "vitest";
import { make } from "../../../test/support/kind-suite";
import {
  completion,
  goodWords,
  isModelText,
  MODEL,
  modelServer,
  strictFault,
} from "../../../test/support/model-server";
import { ashfall } from "../../../test/support/settings";

const forgeFor = (server, model = {}) => createForge({ writer: "model", env: server.env, model });
const withWords = (change) => (body, turn) => completion({ ...goodWords(body, turn), ...change(body, turn) });
const keysOf = (request) => Object.keys(request.response_format.json_schema.schema.properties);
const promptOf = (request) => request.messages.map(({ content }) => content).join("\n");
const withoutProse = (resource) =>
  mapTextFields({ ...resource, id: "", writer: "" }, ({ value, note }) => (note.text === "prose" ? "" : value));

function memoryCache() {
  const replies = new Map();
  return { replies, get: async (key) => replies.get(key), set: async (key, reply) => void replies.set(key, reply) };
}

const inventors = await Promise.all(KINDS.map(async (kind) => (await generatorOf(kind).load()).inventor));
const REWORDED = KINDS.filter((kind, i) => !inventors[i] && !generatorOf(kind).brings);

describe("wording", () => {
  test.each(REWORDED)("a model words each %s, and every fact stays the rules' own", async (kind) => {
    const server = await modelServer();
    const { resources, meta } = await forgeFor(server).generate(kind, { seed: 1, config: { quantity: 6 } });
    expect(resources.map(withoutProse)).toEqual((await make(kind, { quantity: 6 })).map(withoutProse));
    for (const resource of resources) {
      expect(resource.writer).toBe("model");
      expect(textFieldsOf(resource).filter(({ value }) => isModelText(value)).length).toBeGreaterThan(1);
    }
    expect(meta).toMatchObject({
      writer: "model",
      model: MODEL,
      usage: { calls: 6, repaired: 0, prompt_tokens: 600, completion_tokens: 240 },
    });
  });

  test.each(REWORDED)("a %s in another language has its labels asked for too", async (kind) => {
    const server = await modelServer();
    const forge = forgeFor(server);
    await forge.generate(kind, { seed: 1, config: { quantity: 1 } });
    const { meta } = await forge.generate(kind, { seed: 1, config: { quantity: 1, language: "German" } });
    expect(keysOf(server.requests[1]).length).toBeGreaterThan(keysOf(server.requests[0]).length);
    expect(promptOf(server.requests[1])).toContain("German");
    expect(meta.warnings).toEqual([]);
  });

  test("a world and all that it brings are the model's, and its people keep their names and posts", async () => {
    const server = await modelServer();
    const request = { seed: 1, config: { quantity: 1, size: "small" } };
    const [ours, theirs] = [
      await createForge().generate("worlds", request),
      await forgeFor(server).generate("worlds", request),
    ];
    const facts = ({ related }) => related.map(({ kind, name, occupation }) => [kind, name, occupation]);
    expect(facts(theirs)).toEqual(facts(ours));
    expect([...theirs.resources, ...theirs.related].filter(({ writer }) => writer !== "model")).toEqual([]);
    expect(theirs.meta.usage).toMatchObject({ calls: theirs.related.length + 1 });
  });

  test("the prompt carries the setting, the genre, custom values and the user's instructions", async () => {
    const server = await modelServer();
    const config = { genre: "noir", category: "tattoo parlour", customInstructions: "Mention the rain.", quantity: 1 };
    const { meta } = await forgeFor(server).generate("names", {
      config,
      setting: { ...ashfall, description: "Soot falls daily." },
    });
    for (const words of ["noir game", "parlour", "Mention the rain.", "Soot falls daily.", "shards", "gold, dragon"]) {
      expect(promptOf(server.requests[0])).toContain(words);
    }
    expect(meta.warnings).toEqual([]);
  });

  test("the model names a resource only where the user's words call for it", async () => {
    const server = await modelServer(withWords((body) => (keysOf(body).includes("name") ? { name: "Teaspoon" } : {})));
    const nameWith = async (config) =>
      (await forgeFor(server).generate("names", { seed: 1, config: { quantity: 1, ...config } })).resources[0].name;
    expect(await nameWith({})).toBe((await make("names"))[0].name);
    expect(await nameWith({ customInstructions: "Name it after cutlery." })).toBe("Teaspoon");
  });

  test("a resource that tells one of the packs' stories keeps it, and has the rerolled field reworded", async () => {
    const server = await modelServer();
    const { resources, origins } = await createForge().generate("items", { seed: 1 });
    const { resource } = await forgeFor(server).reroll(resources[0], {
      origin: origins[0],
      fields: ["description"],
      writer: "model",
    });
    expect(promptOf(server.requests[0])).toContain("Fields to write\n- description: ");
    expect([isModelText(resource.description), resource.lore]).toEqual([true, resources[0].lore]);
  });

  test("the model reads free text into unset fields, and only those", async () => {
    const settings = [
      { words: "wyrm-slayer", field: "rarity", value: "legendary" },
      { words: "battered", field: "level_requirement", value: "99" },
      { words: "never said", field: "condition", value: "broken" },
      { words: "wyrm-slayer", field: "item_type", value: "spaceship" },
    ];
    const server = await modelServer((body) =>
      keysOf(body).includes("settings") ? completion({ settings }) : undefined,
    );
    const request = {
      seed: 1,
      text: "a battered wyrm-slayer thingummy",
      config: { level_requirement: 7, condition: undefined },
    };
    const { resources, meta } = await forgeFor(server).generate("items", request);
    expect(resources[0]).toMatchObject({ rarity: "legendary", level_requirement: 7 });
    expect(meta.interpreted.understood.filter(({ words }) => /wyrm|never/.test(words))).toEqual([{ ...settings[0] }]);
  });

  test("a switch may be read as a JSON boolean, with no repair", async () => {
    const settings = [{ words: "thingummy", field: "magical_properties", value: true }];
    const server = await modelServer((body) =>
      keysOf(body).includes("settings") ? completion({ settings }) : undefined,
    );
    const { meta } = await forgeFor(server).generate("items", { seed: 1, text: "a wyrm-slayer thingummy" });
    expect(meta.interpreted.understood).toContainEqual(settings[0]);
    expect(server.requests.filter((body) => keysOf(body).includes("settings"))).toHaveLength(1);
  });

  test("rerolling one field asks the model for that field alone", async () => {
    const server = await modelServer();
    const forge = forgeFor(server);
    const {
      resources: [item],
      origins: [origin],
    } = await forge.generate("items", { seed: 1 });
    const { resource } = await forge.reroll(item, { origin, fields: ["lore"] });
    expect(server.requests.map(keysOf).slice(1)).toEqual([["lore"]]);
    expect(resource.lore).not.toBe(item.lore);
    expect({ ...resource, lore: item.lore }).toEqual(item);
  });

  test("thinking aloud and code fences are taken off a reply", async () => {
    const server = await modelServer((body) =>
      completion(`<think>{hm}</think>\n\`\`\`json\n${JSON.stringify(goodWords(body))}\n\`\`\``),
    );
    const { resources, meta } = await forgeFor(server).generate("items");
    expect(isModelText(resources[0].lore)).toBe(true);
    expect(meta.usage.calls).toBe(1);
  });
});

describe("repair", () => {
  test.each([
    ["a number of its own", { market_value: 1 }, "market_value"],
    ["a missing field", { lore: undefined }, "lore is missing"],
    ["an empty field", { lore: " " }, "lore: "],
    ["a role that it never declared", { lore: "Made by {smith.full}." }, 'no role "smith"'],
    ["a broken sentence", { lore: "It was the the first." }, "doubled word"],
    ["a banned word", { lore: "It was taken from a dragon." }, 'banned word "dragon"'],
    ["a stock opening", { description: "In the heart of the hills it lay." }, "stock opening"],
  ])("a reply with %s goes back with the reason", async (_, fault, reason) => {
    const server = await modelServer(withWords((_body, turn) => (turn === 0 ? fault : {})));
    const { resources, meta } = await forgeFor(server).generate("items", { seed: 1, setting: ashfall });
    expect(server.requests[1].messages.at(-1).content).toContain(reason);
    expect(isModelText(resources[0].lore) && isModelText(resources[0].description)).toBe(true);
    expect(meta.usage).toMatchObject({ calls: 2, repaired: 1 });
  });

  test("a translated tooltip cannot change its number", async () => {
    const server = await modelServer(
      withWords((_body, turn) => (turn === 1 ? { enchantments_1_effect: "+9999 Schaden" } : {})),
    );
    const { resources } = await forgeFor(server).generate("items", {
      seed: 1,
      config: { language: "de", enchantment_count: 1 },
    });
    expect(server.requests[2].messages.at(-1).content).toContain("changes a number");
    expect(JSON.stringify(resources)).not.toContain("9999");
  });

  test("a reply cut off in mid-JSON is asked for again, with more room", async () => {
    const server = await modelServer((_body, turn) =>
      turn === 0 ? completion('{"description": "A half', { finish_reason: "length" }) : undefined,
    );
    const { resources } = await forgeFor(server).generate("items");
    expect(JSON.stringify(resources)).not.toContain("A half");
    expect(server.requests[1].max_tokens).toBeGreaterThan(server.requests[0].max_tokens);
  });
});

describe("a batch", () => {
  test("keeps names unique when the model has a favourite", async () => {
    const server = await modelServer(withWords((body) => (body.messages.length === 2 ? { title: ["Elara"] } : {})));
    const { resources } = await forgeFor(server).generate("items", {
      config: { quantity: 5 },
    });
    expect(resources[0].name).toBe("Elara");
    expect(new Set(resources.map(({ name }) => name)).size).toBe(5);
  });

  test("steers off an opening that it has worn, but never fails for it", async () => {
    const server = await modelServer(withWords(() => ({ description: "This fine thing is heavy." })));
    const { resources, meta } = await forgeFor(server).generate("items", { config: { quantity: 4 } });
    expect(resources).toHaveLength(4);
    expect(meta.usage).toMatchObject({ calls: 6, repaired: 2 });
    expect(server.requests.at(-1).messages.at(-1).content).toContain("Others already begin like this");
  });

  test("makes no more calls at once than it may, reports progress, and keeps its order", async () => {
    const server = await modelServer(
      (_body, turn) => new Promise((resume) => setTimeout(resume, turn % 3 === 0 ? 150 : 50)),
    );
    const done = [];
    const onProgress = (progress) => done.push(progress.done);
    const { resources } = await forgeFor(server, { concurrency: 3 }).generate(
      "items",
      { seed: 1, config: { quantity: 9 } },
      { onProgress },
    );
    expect(server.mostAtOnce).toBeGreaterThan(1);
    expect(server.mostAtOnce).toBeLessThanOrEqual(3);
    expect(done).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
    expect(resources.map(({ stats }) => stats)).toEqual(
      (await make("items", { quantity: 9 })).map(({ stats }) => stats),
    );
  });

  test("can be cancelled in mid-call, and keeps what was finished", async () => {
    const controller = new AbortController();
    const server = await modelServer((_body, turn) => (turn < 2 ? undefined : new Promise(() => controller.abort())));
    const run = forgeFor(server, { concurrency: 1 }).generate(
      "items",
      { config: { quantity: 9 } },
      { signal: controller.signal },
    );
    await expect(run).rejects.toMatchObject({ code: "cancelled", details: { resources: { length: 2 } } });
    expect(server.requests).toHaveLength(3);
  });

  test("stops at its cap, resumes from the cache, and then needs no call", async () => {
    const [server, cache] = [await modelServer(), memoryCache()];
    const request = { seed: 1, config: { quantity: 7 } };
    const capped = await forgeFor(server, { cache, maxCalls: 3 })
      .generate("quests", request)
      .catch((error) => error);
    expect(capped).toMatchObject({ code: "max_calls", details: { resources: { length: 3 } } });
    expect(await forgeFor(server, { cache }).dryRun("quests", request)).toMatchObject({
      calls: 4,
      prompts: { length: 7 },
    });
    expect(server.requests).toHaveLength(3);

    const resumed = await forgeFor(server, { cache }).generate("quests", request);
    expect(resumed.meta.usage).toMatchObject({ calls: 4, cached: 3 });
    expect(resumed.resources.slice(0, 3)).toEqual(capped.details.resources);
    const again = await forgeFor(server, { cache }).generate("quests", request);
    expect(again.meta.usage).toMatchObject({ calls: 0, cached: 7 });
    expect(again.resources).toEqual(resumed.resources);
  });

  test("caches no reply that failed, and asks again for a damaged one", async () => {
    const cache = memoryCache();
    const server = await modelServer((_body, turn) => (turn === 0 ? completion("Sorry!") : undefined));
    await forgeFor(server, { cache }).generate("items", { seed: 1 });
    expect([...cache.replies.values()]).toEqual([JSON.stringify(goodWords(server.requests[1], 1))]);
    for (const key of cache.replies.keys()) cache.replies.set(key, "{");
    expect((await forgeFor(server, { cache }).generate("items", { seed: 1 })).meta.usage).toMatchObject({
      calls: 1,
      cached: 0,
    });
  });
});

test.each([
  [{ type: "object", properties: { a: { type: "string" } }, required: [], additionalProperties: false }, "required"],
  [{ type: "object", properties: { a: { type: "string" } }, required: ["a"] }, "additionalProperties"],
  [
    {
      type: "object",
      properties: { a: { type: "string", default: "" } },
      required: ["a"],
      additionalProperties: false,
    },
    "default",
  ],
  [{ type: "array", items: { type: "string" } }, "root"],
])("the stand-in refuses what strict mode would: %j", (schema, reason) => {
  expect(strictFault(schema)).toContain(reason);
});
