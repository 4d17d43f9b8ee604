import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { faultsOf, forge, make } from "../../../../test/support/kind-suite";

const withPack = (pack) => ({ setting: { packs: [{ format: 1, id: "mine", ...pack }] } });
const manual = readFileSync(new URL("../../../../docs/packs/characters.md", import.meta.url), "utf8");
const [job, life, story, speech] = [...manual.matchAll(/```yaml\n(.*?)```/gs)].map(([, yaml]) => parse(yaml));
const occupationsOf = async (config, request) =>
  (await make("character", { quantity: 400, ...config }, request)).map(({ occupation }) => occupation);

describe("a user's job", () => {
  test.each([1, 2, 3, 4, 5])("turns up in a batch of 25, seed %i", async (seed) => {
    const all = await make("character", { quantity: 25 }, { ...withPack(job), seed });
    const divers = all.filter(({ occupation }) => occupation === "pearl diver");
    expect(divers.length).toBeGreaterThan(0);
    expect(divers.length).toBeLessThan(10);
    expect(divers[0].background_story).toContain("breath");
  });

  test.each([{ text: "a dwarf pearl diver" }, { config: { occupation: "Pearl Diver", race: "dwarf" } }])(
    "is given by %j, with no warning",
    async (request) => {
      const { resources, meta } = await forge.generate("characters", { ...withPack(job), ...request, seed: 1 });
      expect(resources[0].background_story).toContain("dwarf pearl diver");
      expect(meta.warnings).toEqual([]);
    },
  );

  test("is no boss's or merchant's, unless it says so", async () => {
    for (const character_type of ["boss", "merchant"])
      expect(await occupationsOf({ character_type }, withPack(job))).not.toContain("pearl diver");
  });
});

test.each([
  ["an eel catcher", { occupation: "eel catcher", type: "commoner" }],
  ["a gate guard", { occupation: "gate guard", type: "guard" }],
  ["a keeper of the wayside shrines", { occupation: "keeper of the wayside shrines" }],
  ["an elven smuggler", { occupation: "smuggler", role: "rogue", race: "elf" }],
])("free text that names one of our jobs gives it: %s", async (text, expected) => {
  const { resources, meta } = await forge.generate("characters", { text, seed: 1 });
  expect(resources[0]).toMatchObject(expected);
  expect(meta.warnings).toEqual([]);
});

test("an occupation that no pack has is carried into the story, with a warning", async () => {
  const { resources, meta } = await forge.generate("characters", { config: { occupation: "eel cacher" } });
  expect(resources[0].background_story).toContain("eel cacher");
  expect(meta.warnings).toEqual([expect.objectContaining({ code: "near_miss", field: "occupation" })]);
});

test("a user's story is told, and the whole sheet follows it", async () => {
  const all = await make(
    "character",
    { backstory_elements: ["exile"], has_secrets: true, quantity: 60 },
    withPack(story),
  );
  const one = all.find(({ background_story }) => background_story.includes("ferry bell"));
  expect(one.personality.motivation).toMatch(/^To clear (his|her|their) name\.$/);
  expect(JSON.stringify(one.dialogue_sets)).toMatch(/clear my name/i);
  for (const { name } of one.relationships.slice(0, 2)) expect(one.background_story).toContain(name);
  expect(faultsOf(one)).toEqual([]);
});

describe("a user's wound", () => {
  const heavy = { characters: { ...life.characters, wounds: [{ ...life.characters.wounds[0], weight: 100 }] } };
  const told = async (config) =>
    (await make("character", { quantity: 300, ...config }, withPack(heavy))).filter(({ background_story }) =>
      background_story.includes("oyster fleet of"),
    );

  test("joins our wants and ties as well as its own, and they speak of its crux", async () => {
    const all = await told({ backstory_elements: ["humble_origins"] });
    expect(new Set(all.map(({ personality }) => personality.goals[0].slice(0, 12))).size).toBeGreaterThan(6);
    expect(all.some(({ background_story }) => background_story.includes("built a dredge"))).toBe(true);
    expect(all.some(({ background_story }) => /about the loss of the oyster fleet/.test(background_story))).toBe(true);
    for (const one of all) {
      for (const { name } of one.relationships.slice(0, 2)) expect(one.background_story).toContain(name);
      expect(faultsOf(one)).toEqual([]);
    }
  });

  test("is told only in its own tones", async () => {
    expect((await told({ tone: "grim" })).length).toBeGreaterThan(0);
    expect(await told({ tone: "cosy" })).toEqual([]);
  });

  test.each([
    [{ crux: undefined }, /name its \{crux\}/],
    [{ asserts: undefined }, /At least one want is needed here, unless it asserts robbed/],
  ])("is refused with %o", async (change, message) => {
    const wound = JSON.parse(JSON.stringify({ ...life.characters.wounds[0], ...change }));
    await expect(make("character", {}, withPack({ characters: { wounds: [wound] } }))).rejects.toThrow(message);
  });
});

test("a user's dialogue style is spoken, and the plain one fills its gaps", async () => {
  const request = { ...withPack(speech), config: { dialogue_style: "nautical" }, seed: 1 };
  const { resources, meta } = await forge.generate("characters", request);
  expect(resources[0].dialogue_sets[0].lines[0]).toMatch(/Ahoy|aboard/);
  expect(resources[0].dialogue_sets).toHaveLength(6);
  expect(meta.warnings).toEqual([]);
});

test("entries are left out by id and by tag", async () => {
  const tagged = { format: 1, id: "tagged", characters: { jobs: [{ id: "baker", tags: ["food"] }] } };
  const leaving = { format: 1, id: "leaving", leave_out: { ids: ["eel_catcher", "elf", "cheerful"], tags: ["food"] } };
  const seen = async (request) => {
    const all = await make(
      "character",
      { quantity: 300, role: "civilian" },
      { ...request, vary: { character_type: ["npc", "commoner"] } },
    );
    const values = all.flatMap(({ occupation, race, dialogue_style }) => [occupation, race, dialogue_style]);
    return ["eel catcher", "baker", "elf", "cheerful"].map((value) => values.includes(value));
  };
  expect(await seen({})).toEqual([true, true, true, true]);
  expect(await seen({ setting: { packs: [tagged, leaving] } })).toEqual([false, false, false, false]);
});

describe("a line that opens with the character again", () => {
  const { wants, ...base } = story.characters.stories[0];
  const told = async (event, gender = "female") => {
    const want = { ...wants[0], want: "{Self.again} wants it back.", obstacle: "{Self.again's} luck is out." };
    const pack = { characters: { stories: [{ ...base, event, wants: [want] }] } };
    const all = await make("character", { backstory_elements: ["exile"], gender, quantity: 60 }, withPack(pack));
    const one = all.find(({ background_story }) => background_story.includes("wants it back"));
    return /\S+ wants it back\. \S+ luck/.exec(one.background_story)[0].replaceAll(one.name.split(" ")[0], "Bera");
  };

  test.each([
    ["{Foe} and {friend} left. {Self} lost a boat.", "She wants it back. Her luck"],
    ["{Self} lost a boat. {Self.subject} wept.", "She wants it back. Bera's luck"],
    ["{Self} lost a boat. It was a good one.", "Bera wants it back. Her luck"],
    ["{Self's} cook lost a boat.", "Bera wants it back. Her luck"],
    [[{ text: "{Self} lent a boat to a girl.", bystander: true }], "Bera wants it back. Her luck"],
  ])("after %j reads %s", async (event, expected) => {
    expect(await told(event)).toBe(expected);
  });

  test("is a pronoun after a foe who takes another, and the name after one who takes the same", async () => {
    const event = "{Foe} took {self.their} boat, and {self} saw {foe.them} do it.";
    const want = { ...wants[0], want: "{Self.again} wants it back." };
    const pack = { characters: { stories: [{ ...base, event, wants: [want], weight: 100 }] } };
    const all = await make(
      "character",
      { backstory_elements: ["exile"], gender: "female", quantity: 300 },
      withPack(pack),
    );
    const said = all.flatMap(({ background_story }) => {
      const [, foe, self] = /saw (him|her) do it\. (\S+) wants/.exec(background_story) ?? [];
      return foe ? `${foe} ${self === "She" ? self : "name"}` : [];
    });
    expect(new Set(said)).toEqual(new Set(["him She", "her name"]));
  });

  test("keeps the name of someone who is they", async () => {
    expect(await told("{Self} lost a boat.", "non_binary")).toBe("Bera wants it back. Bera's luck");
  });
});

describe("a pack that makes a genre its own", () => {
  const many = (pack, config) => make("character", { quantity: 40, ...config }, withPack(pack));

  test("replaces a list of ours by leaving out its key", async () => {
    const leave_out = { keys: ["characters.gear.*.plural_nouns"] };
    const gear = {
      boots: { plural_nouns: ["Clogs"] },
      gloves: { plural_nouns: ["Mitts"] },
      robes: { nouns: ["Gown"] },
    };
    const all = await many({ leave_out, characters: { gear } }, { equipment_slots: ["boots"] });
    expect(all.filter(({ equipment }) => !equipment[0].item.endsWith("Clogs"))).toEqual([]);
  });

  test("does without every line that has a word", async () => {
    const said = async (pack) => JSON.stringify((await many(pack)).map(({ dialogue_sets }) => dialogue_sets));
    expect(await said({})).toMatch(/\bdays?\b/i);
    expect(await said({ leave_out: { words: ["day"] } })).not.toMatch(/\bdays?\b/i);
  });

  test("does without what is told only of one value of a fact", async () => {
    const jobsOf = async (pack) => (await many(pack, { role: "bard" })).map(({ occupation }) => occupation);
    const jobs = [{ id: "busker", title: "busker", when: { role: "bard" } }];
    expect(new Set(await jobsOf({ characters: { jobs } })).size).toBeGreaterThan(1);
    const left = await jobsOf({ leave_out: { facts: ["role.bard"] }, characters: { jobs } });
    expect(new Set(left)).toEqual(new Set(["busker"]));
  });

  test("calls a role by its own name, which can be asked for", async () => {
    const pack = { characters: { callings: { mage: { name: "hacker", weight: 50 } } } };
    const roles = (await many(pack)).map(({ role }) => role);
    expect(roles).toContain("hacker");
    expect(roles).not.toContain("mage");
    const config = { role: "hacker" };
    const { resources, meta } = await forge.generate("characters", { ...withPack(pack), config, seed: 1 });
    expect(meta.warnings).toEqual([]);
    expect(resources[0].stats.intelligence).toBeGreaterThan(resources[0].stats.strength);
  });
});
