import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { createForge } from "@pcg-forge/sdk";
import { checkPacks, createPack, readPack, readSetting } from "@pcg-forge/sdk/node";
import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { scratch } from "../../../test/support/cli";
import { armory, built } from "./build/project";

const forge = createForge({ env: {} });
const HEADER = "format: 1\nid: mine\n";
const packOf = (more, id = "mine") => ({ format: 1, id, ...more });
const withWeapon = (id, more = {}) => packOf({ items: { subtypes: [{ id, type: "weapon", like: "spear" }] }, ...more });
const itemsWith = (packs, request = {}) => forge.generate("items", { seed: 1, packs, ...request });
const many = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const refusal = (words) => ({ code: "invalid_pack", message: expect.stringContaining(words) });

function folderOf(files, dir = scratch()) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), content);
  }
  return dir;
}

async function problemsIn(files) {
  const dir = folderOf({ "pack.yaml": HEADER, ...files });
  const { problems } = await checkPacks([dir]);
  return problems.map(({ file, line, ...rest }) => ({ at: `${file.slice(dir.length + 1)}:${line}`, ...rest }));
}

describe("the check", () => {
  test("names each mistake in a line, a condition or a claim, with its file and line", async () => {
    const problems = await problemsIn({
      "pack.yaml": `${HEADER}leave_out:\n  ids: [items.bow, no_such]\n  tags: [revenj]\nitmes: {}\n`,
      "a/first.yaml": "items:\n  lines:\n    hook:\n      - A sound line.\n",
      "b.yaml": `items:
  stories:
    - id: hen
      when: { rnak: low }
      needs: [egg]
      asserts: [hen]
      lore: "{Maker.full} made it."
    - id: egg
      when: { rank: hihg }
      needs: [hen]
      asserts: [egg]
      lore: "It is {this_thng}."
    - id: ghost
      needs: [nobody says so]
      lore: "It is {picky}."
  lines:
    hook:
      - Another sound line.
      - "An [open choice."
    picky:
      - { when: { rank: low }, text: cheap }
    orphan: [Never told.]
  subtypes:
    - { id: oar, type: weapon, nouns: ["{material} oar"] }
    - { id: oar, type: weapon }
  phrases:
    - { words: [oar], sets: { level_requirement: high } }
`,
    });
    expect(problems.map(({ at, code }) => `${at} ${code}`)).toEqual([
      "b.yaml:4 unknown_fact",
      "b.yaml:5 unreachable",
      "b.yaml:7 unknown_role",
      "b.yaml:9 unreachable",
      "b.yaml:10 unreachable",
      "b.yaml:12 unknown_slot",
      "b.yaml:14 unmet_need",
      "b.yaml:19 invalid",
      "b.yaml:20 invalid",
      "b.yaml:22 unreachable",
      "b.yaml:24 unknown_slot",
      "b.yaml:25 invalid",
      "b.yaml:27 invalid",
      "pack.yaml:4 unmatched",
      "pack.yaml:5 unmatched",
      "pack.yaml:6 invalid",
    ]);
  });

  test("words each wrong key and value plainly, and once", async () => {
    const problems = await problemsIn({
      "jobs.yaml": `characters:
  jobs:
    - id: diver
      titel: diver
      bent: shadey
      weight: 500
    - title: cook
  lines:
    manner:
      - Note: a line with a colon
  races:
    - { id: human, lifespan: 5000000 }
`,
    });
    expect(problems.map(({ at, message }) => `${at} ${message}`)).toEqual([
      'jobs.yaml:4 There is no key "titel" here. Did you mean "title"?',
      'jobs.yaml:5 bent cannot be "shadey". Did you mean "shady"?',
      "jobs.yaml:6 weight is 500, but it must be at most 100.",
      "jobs.yaml:7 id is missing. It must be text.",
      'jobs.yaml:10 There is no key "Note" here. Put a line in quotes if it starts with a bracket or holds a colon.',
      "jobs.yaml:12 lifespan is 5000000, but a number in a pack is at most 1000000.",
    ]);
  });

  test("names every file that is not YAML", async () => {
    const problems = await problemsIn({ "a.yaml": "items:\n\tx: 1\n", "b.yaml": "x:\n  lore: {Owner} took it\n" });
    expect(problems).toMatchObject([
      { at: "a.yaml:2", message: expect.stringContaining("tab") },
      { at: "b.yaml:2", message: expect.stringContaining("needs quotes") },
    ]);
  });

  test("says which genre a problem is in, and lets the pack serve in the other", async () => {
    const text = "leave_out: { ids: [recall_notice] }\nitems:\n  stories:\n    - { id: prototype, weight: 3 }\n";
    expect(await problemsIn({ "a.yaml": text })).toMatchObject([
      {
        at: "a.yaml:4",
        genres: ["fantasy", "horror", "modern", "post_apocalyptic"],
        message: "lore is missing. It must be text.",
      },
    ]);
    const packs = [packOf(parse(text))];
    expect((await itemsWith(packs, { config: { genre: "scifi" } })).resources).toHaveLength(1);
    await expect(itemsWith(packs)).rejects.toMatchObject(refusal('The pack "mine", at items.stories[0]: lore'));
  });

  test("passes the examples on each section's page", async () => {
    const folder = new URL("../../../docs/packs/", import.meta.url);
    const examples = readdirSync(folder).flatMap((page) =>
      [...readFileSync(new URL(page, folder), "utf8").matchAll(/^```yaml\n(.*?)^```/gms)].map(([, text], i) => [
        `${page}-${i}.yaml`,
        text,
      ]),
    );
    expect(examples.length).toBeGreaterThan(5);
    expect(await problemsIn(Object.fromEntries(examples))).toEqual([]);
  });

  test("lays an id that one of our stories has at the user's line", async () => {
    const problems = await problemsIn({ "a.yaml": "items:\n  stories:\n    - { id: drone_fishing, lore: Mine. }\n" });
    expect(problems).toMatchObject([{ at: "a.yaml:3", message: expect.stringContaining("Another story") }]);
  });

  test("finds by trial that a pack has left out lines that the rules need", async () => {
    const problems = await problemsIn({ "a.yaml": "leave_out: { ids: [person_saying_any] }\n" });
    expect(problems).toMatchObject([{ message: expect.stringContaining('No line of "person_saying"') }]);
  });
});

describe("reading", () => {
  const story = "items:\n  stories:\n    - id: café_ring\n";
  const typed = `${HEADER}items:
  subtypes:
    - id: 88
      type: weapon
      nouns: [Café 007]
      pounds: 1.50
      single_purpose: yes
      also_called:
      features: [1.10, 1984]
      stories:
        - { id: one, roles: { owner: }, lore: "{Owner.full} kept it." }
`;

  test("keeps text as typed, and reads numbers and switches as they are meant", async () => {
    const pack = await readPack(folderOf({ "pack.yaml": typed }));
    const config = { subtype: "88", rarity: "rare", quantity: 60 };
    const text = JSON.stringify((await itemsWith([pack], { config })).resources);
    for (const words of ["Café 007", "1.10", "1984"]) expect(text).toContain(words);
  });

  test("gives one pack however its files are saved or named, and skips what editors leave", async () => {
    const clean = await readPack(folderOf({ "pack.yaml": typed }));
    const dir = folderOf({
      "Pack.YML": Buffer.from(`\uFEFF${HEADER}`, "utf16le"),
      "deep/er/items.yaml": `\uFEFF---\n${typed.slice(HEADER.length).normalize("NFD").replaceAll("\n", "\r\n")}`,
      "empty.yaml": "# Nothing yet\n",
      "._items.yaml": Buffer.from([0, 5, 22, 7]),
      ".git/config.yaml": story,
      "notes.txt": "{",
    });
    symlinkSync(dir, join(dir, "deep/again"), "junction");
    expect(await readPack(dir)).toEqual(clean);
    expect(await readPack(join(dir, "Pack.YML"))).toEqual(clean);
    expect(await readPack(join(folderOf({ "one.yaml": typed, "other.yaml": story }), "one.yaml"))).toEqual(clean);
  });

  test("one wording joins the lines of ours", async () => {
    const pack = packOf({ items: { lines: { handling: "It is mine." } } });
    const { resources } = await itemsWith([pack], { config: { quantity: 30 } });
    expect(resources.filter(({ description }) => description.includes("It is mine.")).length).toBeLessThan(5);
  });

  test("a setting names packs from its own folder, and a mistake in one names its file", async () => {
    const dir = folderOf({
      "world/setting.yaml": "packs:\n  - ..\\content\\mine\n",
      "content/mine/pack.yaml": `${HEADER}extends: sci_fi\nitems:\n  lines:\n    hook: ["{nothing}"]\n`,
    });
    const setting = await readSetting(join(dir, "world/setting.yaml"));
    expect(setting.genre).toBe("scifi");
    await expect(forge.generate("names", { setting })).rejects.toMatchObject(
      refusal("mine/pack.yaml, line 6: {nothing}"),
    );
  });

  test("a new pack passes the check and its schema, which also takes an addition to an entry of ours", async () => {
    const dir = join(scratch(), "Salt Marsh");
    const files = await createPack(dir);
    expect(await checkPacks([dir])).toEqual({
      ok: true,
      packs: ["salt_marsh"],
      genres: ["fantasy", "scifi", "horror", "modern", "post_apocalyptic"],
      problems: [],
    });
    await expect(createPack(dir)).rejects.toMatchObject({ code: "cannot_write" });
    const fits = new Ajv({ strict: false }).compile(JSON.parse(readFileSync(files.pop(), "utf8")));
    for (const file of files) expect(fits(parse(readFileSync(file, "utf8")))).toBe(true);
    expect(fits({ items: { subtypes: [{ id: "spear", nouns: ["pike"] }] } })).toBe(true);
    expect(fits({ items: { subtypes: [{ id: "spear", nuons: ["pike"] }] } })).toBe(false);
    expect(fits({ items: { subtypes: [{ nouns: ["pike"] }] } })).toBe(false);
  });
});

describe("packs together", () => {
  test("a pack's genre is the request's, and gives way to another only with a warning", async () => {
    const packs = [withWeapon("harpoon_gun", { extends: "sci_fi" })];
    const config = { item_type: "weapon", quantity: 80 };
    const subtypesOf = ({ resources }) => resources.map(({ subtype }) => subtype);
    const [own, stated] = [
      await itemsWith(packs, { config }),
      await itemsWith(packs, { config, setting: { genre: "scifi" } }),
    ];
    expect(subtypesOf(own)).toContain("harpoon_gun");
    expect(own.resources).toEqual(stated.resources);
    const other = await itemsWith(packs, { config: { ...config, genre: "fantasy" } });
    expect(subtypesOf(other)).not.toContain("harpoon_gun");
    expect(other.meta.warnings).toMatchObject([{ code: "pack_not_used" }]);
    await expect(itemsWith(packs, { setting: { genre: "medieval" } })).rejects.toMatchObject(refusal("medieval"));
  });

  test("a forge's packs serve each request and reroll, and later changes to the data reach no one else", async () => {
    const pack = withWeapon("oar");
    const own = createForge({ env: {}, packs: [pack] });
    pack.items.subtypes[0].id = "paddle";
    const { resources, origins, meta } = await own.generate("items", { seed: 1, text: "an oar" });
    expect([resources[0].subtype, meta.warnings]).toEqual(["oar", []]);
    const origin = JSON.parse(JSON.stringify(origins[0]));
    expect(await forge.reroll(resources[0], { origin })).toMatchObject({
      resource: { subtype: "oar" },
      meta: { warnings: [] },
    });
    expect((await itemsWith([pack], { text: "a paddle" })).resources[0].subtype).toBe("paddle");
    expect((await itemsWith([], { config: { subtype: "oar" } })).meta.warnings).not.toEqual([]);
  });

  const lines = (more) => [packOf({ items: { lines: more } })];
  const doubling = Object.fromEntries(many(40, (i) => [`p${i}`, [i < 39 ? `{p${i + 1}}{p${i + 1}}` : ""]]));
  const circle = packOf({});
  circle.items = circle;
  const aliased = many(9, () => 0).reduce((inner) => many(20, () => inner), "ha");
  const likes = many(12, (i) => ({ id: `a${i}`, type: "weapon", like: i > 0 ? `a${i - 1}` : "spear" }));

  test.each([
    ["a newer format", [{ format: 2, id: 7, future: () => 0 }], "Update PCG Forge"],
    ["no format", [{ id: "mine" }], "format is missing"],
    ["a path", ["/etc"], "is a path"],
    ["code", [packOf({ items: { lines: { hook: [() => "x"] } } })], "holds only text"],
    ["__proto__", [JSON.parse('{"format":1,"id":"mine","items":{"__proto__":{"polluted":1}}}')], "cannot be a key"],
    ["a built-in name as a slot", lines({ hook: ["{constructor}"] }), "{constructor} is not a slot"],
    ["one id twice", [packOf({}), packOf({})], "Two packs"],
    ["a missing base", [packOf({ extends: "fantasi" })], 'Did you mean "fantasy"?'],
    ["extends in a circle", [packOf({ extends: "b" }, "a"), packOf({ extends: "a" }, "b")], "a → b → a"],
    ["two genres", [packOf({ extends: "fantasy" }, "a"), packOf({ extends: "sci_fi" }, "b")], "Use one of them"],
    ["parts in a circle", lines({ hook: ["{tick}"], tick: ["{tock}"], tock: ["{tick}"] }), "{tick} → {tock} → {tick}"],
    ["parts that double", lines({ hook: ["{p0}"], ...doubling }), "more than 100 lines"],
    ["data that holds itself", [circle], "holds itself"],
    ["data that repeats itself", [packOf({ items: aliased })], "more than 4 MB"],
    ["a long text", lines({ hook: ["x".repeat(2001)] }), "2000 characters"],
    ["a long list", lines({ hook: many(2001, String) }), "2000 entries"],
    ["heavy weights", lines({ hook: [{ weight: 100, text: many(50, String) }] }), "lower the weights"],
    ["a long term", [packOf({ items: { terms: { x: "x".repeat(101) } } })], "100 characters"],
    ["a long chain of like", [packOf({ items: { subtypes: likes } })], "more than 8 subtypes"],
    ["too many packs", many(17, (i) => packOf({}, `p${i}`)), "the most is 16"],
    ["a mistake in a section that the request does not use", [packOf({ quests: { storys: [] } })], "storys"],
    ["leaving out what ours needs", [packOf({ leave_out: { ids: ["speech.casual"] } })], "It breaks our speech.styles"],
  ])("refuses %s", async (_, packs, words) => {
    await expect(itemsWith(packs)).rejects.toMatchObject(refusal(words));
    expect({}.polluted).toBeUndefined();
  });

  test.each([
    [
      "YAML aliases that multiply",
      {
        "pack.yaml": `${HEADER}a0: &a0 [x]\n${many(12, (i) => `a${i + 1}: &a${i + 1} [${many(9, () => `*a${i}`)}]\n`).join("")}`,
      },
      "aliases",
    ],
    ["too many bytes", { "pack.yaml": HEADER, "big.yaml": "#".repeat(4 * 2 ** 20) }, "4 MB"],
    ["a folder with no pack", { "a.yaml": "", "b.yaml": "" }, "no pack.yaml"],
    ["a folder of packs", { "a/pack.yaml": HEADER, "b/pack.yaml": HEADER }, "a second pack"],
  ])("refuses %s", async (_, files, words) => {
    await expect(readPack(folderOf(files))).rejects.toMatchObject(refusal(words));
  });

  test("a banned word at the bottom of many parts ends the run", async () => {
    const chain = Object.fromEntries(many(20, (i) => [`p${i}`, [i < 19 ? `{p${i + 1}}` : "zork"]]));
    const stories = [{ id: "deep", lore: "It is {p0}." }];
    const pack = packOf({ items: { lines: chain, subtypes: [{ id: "oar", type: "weapon", stories }] } });
    const request = { setting: { banned_words: ["zork"] }, config: { subtype: "oar", quantity: 10 } };
    const { resources } = await itemsWith([pack], request);
    expect([resources.length, JSON.stringify(resources).includes("zork")]).toEqual([10, false]);
  });
});

test("a build keeps a pack that it was given, and sees a change to what the pack holds but not to its comments", async () => {
  const game = await built(armory());
  const text = `${HEADER}items:\n  subtypes:\n    - { id: oar, type: weapon }\n`;
  const dir = folderOf({ "pack.yaml": text }, game.path("packs/mine"));
  game.recipe(({ sets }) => Object.assign(sets, { oars: { kind: "items", quantity: 1, text: "an oar" } }));
  expect((await game.build({ addPacks: [dir] })).warnings).toEqual([]);
  expect(game.content("oars")).toMatchObject([{ subtype: "oar" }]);
  expect(parse(game.read("setting.yaml"))).toEqual({ packs: ["packs/mine"] });
  game.write("packs/mine/pack.yaml", `# Ours\n${text}`);
  expect((await game.build({ check: true, addPacks: [dir] })).upToDate).toBe(true);
  game.write("packs/mine/pack.yaml", text.replace("weapon", "weapon, nouns: [sweep]"));
  expect((await game.build({ check: true })).upToDate).toBe(false);
  game.write("packs/mine/pack.yaml", text.replace("weapon", "wepon"));
  const before = game.files();
  await expect(game.build()).rejects.toMatchObject(refusal("mine/pack.yaml, line 5"));
  expect(game.files()).toEqual(before);
});

test("a pack of format 1 opens, and gives all that it holds", async () => {
  const fixture = (name) =>
    fileURLToPath(new URL(`../../../test/release/fixtures/pack-format-1/${name}`, import.meta.url));
  const paths = [fixture("coast"), fixture("base")];
  expect(await checkPacks(paths)).toMatchObject({ ok: true, genres: ["fantasy"], problems: [] });
  const own = createForge({ env: {}, packs: await Promise.all(paths.map(readPack)) });
  const textOf = async (kind, request) => {
    const { resources, meta } = await own.generate(kind, { seed: 1, ...request });
    expect(meta.warnings).toEqual([]);
    return JSON.stringify(resources);
  };
  const weapons = await textOf("items", { config: { item_type: "weapon", quantity: 300 } });
  for (const words of ["five barbed tines", "as the fare at"]) expect(weapons).toContain(words);
  expect(weapons).not.toMatch(/"subtype":"(?:bow|oyster_knife)"/);
  for (const text of ["a gig", "a leister"]) expect(await textOf("items", { text })).toContain('"eel_spear"');
  expect(await textOf("characters", { text: "a salt raker" })).toContain("salt raker");
  expect(await textOf("quests", { config: { story_theme: "wrecking" } })).toContain("two boats in the fairway");
  const config = { category: "lighthouse", culture: { primary: "marsh" } };
  expect(await textOf("names", { config })).toMatch(/(?:Zor|Kez|Vash|Mur|Dral|Pirr)\w* Light/);
});
