import { Cast } from "@pcg-forge/core";
import { describe, expect, test } from "vitest";
import { faultsOf, forge, make } from "../../../../test/support/kind-suite";

const levels = (field) => ({ seed: "cast", vary: { [field]: { from: 1, to: 30 } } });
const people = await make("character", { quantity: 90, character_type: "npc" }, levels("level"));
const loot = await make("item", { quantity: 150 }, levels("level_requirement"));
const cast = [...people, ...loot];
const member = (id) => cast.find((one) => one.id === id);
const itemOf = ({ rewards }) => rewards.find(({ type }) => type === "item");
const changed = (before, after) =>
  Object.keys(before).filter((field) => JSON.stringify(before[field]) !== JSON.stringify(after[field]));

describe("with a cast", () => {
  test.each([{}, { player_level_range: [4, 6] }, { player_level_range: [25, 25] }])(
    "the giver and the reward are members, at a fitting level, for %j",
    async (config) => {
      for (const quest of await make("quest", { ...config, quantity: 100 }, { cast })) {
        const [low, high] = quest.player_level_range;
        const [giver, item] = [member(quest.npcs[0].character_id), member(itemOf(quest).item_id)];
        expect(quest.npcs[0]).toMatchObject({
          name: giver.name,
          occupation: giver.occupation,
          pronouns: giver.pronouns,
        });
        expect(quest.description).toContain(giver.name);
        expect(Math.abs(giver.level - (low + high) / 2)).toBeLessThan(4);
        expect(itemOf(quest)).toMatchObject({ item: item.name, rarity: item.rarity, value: item.market_value });
        expect(item.level_requirement).toBeLessThanOrEqual(high);
        expect(item.level_requirement).toBeGreaterThanOrEqual(low - 3);
        expect(item.type).not.toBe("quest_item");
        expect(faultsOf(quest)).toEqual([]);
      }
    },
  );

  test("a quest takes its level from the items, and their sort from the config", async () => {
    const sword = await make("item", { item_type: "weapon", level_requirement: 62 });
    const armor = await make("item", { item_type: "armor", level_requirement: 5, quantity: 9 });
    const config = { item_reward_preferences: ["weapon"], quantity: 10 };
    for (const quest of await make("quest", config, { cast: [...armor, ...sword] })) {
      expect(itemOf(quest).item_id).toBe(sword[0].id);
      expect(quest.player_level_range).toEqual([61, 64]);
    }
  });

  test("the one member that suits is found in a crowd", async () => {
    const armor = await make("item", { item_type: "armor", level_requirement: 5, quantity: 200 });
    const sword = await make("item", { item_type: "weapon", level_requirement: 5 });
    const config = { item_reward_preferences: ["weapon"], quantity: 20 };
    for (const quest of await make("quest", config, { cast: [...armor, ...sword] }))
      expect(itemOf(quest).item_id).toBe(sword[0].id);
  });

  test("an item that the player cannot use is not given, and a warning says so", async () => {
    const request = { cast: await make("item", { level_requirement: 50 }), config: { player_level_range: [1, 3] } };
    const { resources, meta } = await forge.generate("quests", request);
    expect(itemOf(resources[0]).item_id).toBeUndefined();
    expect(meta.warnings).toEqual([expect.objectContaining({ code: "cast_unused", field: "cast" })]);
  });

  test.each([{ character_type: "boss" }, { age_range: [6, 9] }])("%j gives no quest", async (config) => {
    const { resources, meta } = await forge.generate("quests", { cast: await make("character", config) });
    expect(resources[0].npcs[0].character_id).toBeUndefined();
    expect(meta.warnings).toEqual([expect.objectContaining({ code: "cast_unused" })]);
  });

  test("a member with only a name will do", async () => {
    const bare = [
      { id: "character_000000000001", kind: "character", name: "Odo" },
      { id: "item_000000000001", kind: "item", name: "Spoon" },
    ];
    for (const quest of await make("quest", { quantity: 150 }, { cast: bare })) {
      expect([quest.npcs[0].character_id, itemOf(quest).item]).toEqual([bare[0].id, "Spoon"]);
      expect(faultsOf(quest)).toEqual([]);
      expect(JSON.stringify(quest)).not.toMatch(/\b[Tt]hey (is|was|has|does)\b/);
    }
  });

  test("a rename reaches every mention, and no title holds a member's name", async () => {
    const request = { seed: 4, cast: [people[0], loot[0]], config: { quantity: 400 } };
    const { resources, origins } = await forge.generate("quests", request, { marks: true });
    const names = [people[0].name, loot[0].name];
    for (const [i, quest] of resources.entries()) {
      const unmarked = JSON.stringify({ ...quest, ...origins[i].marked });
      for (const name of names) expect(unmarked).not.toContain(name);
    }
  });
});

describe("chains", () => {
  async function chained(config) {
    const pool = new Cast();
    const run = await forge.open("quests", { seed: 8, config }, { cast: pool });
    const quests = [];
    for (let position = 0; position < 60; position++) {
      quests.push((await run.make({ position })).resource);
      pool.add(quests.at(-1));
    }
    return quests;
  }

  function expectNoCycle(quests) {
    const done = new Set();
    for (let pass = 0; pass < quests.length; pass++)
      for (const { id, prerequisite_quest_ids } of quests)
        if (prerequisite_quest_ids.every((earlier) => done.has(earlier))) done.add(id);
    expect(done.size).toBe(quests.length);
  }

  test("a quest follows one of no higher level, and names it", async () => {
    const quests = await chained({ chain_chance: 1 });
    const links = quests.flatMap((quest) => quest.prerequisite_quest_ids.map((id) => [quest, id]));
    expect(links.length).toBeGreaterThan(50);
    for (const [quest, id] of links) {
      const earlier = quests.find((one) => one.id === id);
      expect(earlier.player_level_range[0]).toBeLessThanOrEqual(quest.player_level_range[0]);
      expect(quest.prerequisites).toContain(`Complete "${earlier.title}"`);
    }
    expectNoCycle(quests);
  });

  test("no reroll closes a cycle, even with every quest in the cast", async () => {
    const config = { chain_chance: 1, player_level_range: [5, 5], quantity: 8 };
    const { resources, origins } = await forge.generate("quests", { seed: 2, config });
    for (let turn = 0; turn < 48; turn++) {
      const i = (turn * 3) % 8;
      const fields = turn % 5 === 0 ? [] : ["prerequisite_quest_ids"];
      const made = await forge.reroll(resources[i], { origin: origins[i], cast: resources, fields });
      [resources[i], origins[i]] = [made.resource, made.origin];
      expectNoCycle(resources);
    }
    expect(resources.flatMap((quest) => quest.prerequisite_quest_ids)).toHaveLength(7);
  });

  test("a new level never leaves a quest waiting on a harder one", async () => {
    const quests = await chained({ chain_chance: 1 });
    for (const before of quests.slice(0, 20)) {
      const { resource } = await forge.reroll(before, { cast: quests, fields: ["player_level_range"] });
      for (const id of resource.prerequisite_quest_ids)
        expect(quests.find((one) => one.id === id).player_level_range[0]).toBeLessThanOrEqual(
          resource.player_level_range[0],
        );
    }
  });
});

describe.each([
  ["alone", {}],
  ["with a cast", { cast: [...people.slice(0, 15), ...loot.slice(0, 15)] }],
])("a reroll %s", async (_, more) => {
  const request = { seed: 3, config: { quantity: 16 }, ...more };
  const { resources, origins } = await forge.generate("quests", request, { marks: true });
  const rerolled = async (i, field, origin = origins[i]) =>
    (await forge.reroll(resources[i], { origin, fields: [field], ...more })).resource;

  function expectWhole(quest) {
    expect(faultsOf(quest)).toEqual([]);
    expect(quest.description).toContain(quest.npcs[0].name);
    expect(quest.description.toLowerCase()).toContain(quest.location.toLowerCase());
    const goal = quest.objectives.findLast(({ provides }) => provides[0] !== "reported");
    expect(goal.location).toBe(quest.location);
    const words = goal.target.match(/\p{L}{3,}/gu).filter((word) => word !== "the");
    if (goal.completionCriteria !== "solve_puzzle") expect(quest.description).toMatch(new RegExp(words.join("|"), "i"));
  }

  test.each(["title", "description"])("of %s changes nothing else", async (field) => {
    for (const [i, before] of resources.entries()) expect(changed(before, await rerolled(i, field))).toEqual([field]);
  });

  test.each(["description", "objectives", "npcs", "rewards", "type", "story_theme", "location", "location_type"])(
    "of %s leaves a quest that agrees with itself",
    async (field) => {
      for (const [i, before] of resources.entries()) {
        const quest = await rerolled(i, field);
        expect(quest[field]).not.toEqual(before[field]);
        expectWhole(quest);
      }
    },
  );

  test("keeps the story beneath an edited description", async () => {
    for (const [i, before] of resources.entries()) {
      const edited = { ...before, description: "Somebody wants something." };
      const { resource } = await forge.reroll(edited, { origin: origins[i], fields: ["description"], ...more });
      // A reroll of the unedited quest passes over the wording that it already has.
      expect([before.description, (await rerolled(i, "description")).description]).toContain(resource.description);
      const villain = before.npcs.find(({ role }) => role === "enemy");
      if (villain) expect(resource.description).toContain(villain.name.split(" ")[0]);
    }
  });

  test("of the description, with no stored story, says only what the steps do", async () => {
    for (const [i, before] of resources.entries()) {
      const quest = await rerolled(i, "description", { ...origins[i], story: undefined });
      expectWhole(quest);
      expect(quest.description).toContain(
        before.objectives.findLast(({ provides }) => provides[0] !== "reported").description,
      );
      expect(quest.description).toContain("get the job done");
    }
  });
});

describe("an imported row", () => {
  const around = async (fixed, config = {}, position = 0) =>
    (await (await forge.open("quests", { seed: 5, config })).make({ position, fixed })).resource;

  test("has the rest fitted around it", async () => {
    const npcs = [{ name: "Bera Holt", role: "quest_giver", pronouns: "she/her", location: "Low Tarn" }];
    const quest = await around({
      title: "Rats",
      type: "kill",
      location: "The Old Mill",
      npcs,
      player_level_range: [40, 42],
    });
    for (const fact of ["Bera Holt of Low Tarn", "the Old Mill"]) expect(quest.description).toContain(fact);
    expect(quest.objectives.map(({ completionCriteria }) => completionCriteria)).toContain("defeat_enemies");
    expect(quest.prerequisites).toEqual(["Level 40"]);
  });

  test("with a description of its own is given no other story", async () => {
    for (let position = 0; position < 30; position++) {
      const quest = await around({ description: "The miller wants his cart back." }, {}, position);
      expect(quest.npcs.filter(({ role }) => role === "enemy" || role === "victim")).toEqual([]);
      expect(faultsOf(quest)).toEqual([]);
    }
  });

  test("with choices of its own is given no twist", async () => {
    const choices = ["Stay.", "Go."];
    const { description } = await around({ choices }, { moral_complexity: "complex" });
    expect(description).toBe((await around({})).description);
  });

  test("may fix any one field", async () => {
    const config = { time_pressure: true, moral_complexity: "complex", quest_type: "escort", location_type: "sky" };
    const hosts = [{}, config, { story_theme: "exploration", quest_type: "kill" }, { npc_roles: ["none"] }];
    for (const donor of [...(await make("quest", config)), ...(await make("quest", { quantity: 4 }))]) {
      for (const [field, value] of Object.entries(donor))
        for (const host of hosts) expect((await around({ [field]: value }, host))[field]).toEqual(value);
    }
  });
});
