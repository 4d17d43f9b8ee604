import { cpSync } from "node:fs";
import { createForge } from "@pcg-forge/sdk";
import { describe, expect, test } from "vitest";
import { scratch } from "../../../../test/support/cli";
import { modelServer } from "../../../../test/support/model-server";
import { built, project, projectIn } from "./project";

const setting = { places: ["Harrow", "Ashby", "Low Tarn", "Oxcombe"].map((name) => ({ name, kind: "city" })) };
const one = (kind, quantity, config = {}) => built({ seed: "ashfall", sets: { all: { kind, quantity, config } } });
const town = () =>
  built({
    seed: "ashfall",
    setting,
    sets: {
      folk: { kind: "characters", quantity: 8, config: { has_secrets: true } },
      loot: { kind: "items", quantity: 6 },
      errands: { kind: "quests", quantity: 10, cast: ["folk", "loot"], config: { chain_chance: 0.8 } },
    },
  });

const textOf = (value) => JSON.stringify(value);
const changed = (before, after) =>
  Object.keys({ ...before, ...after }).filter((field) => textOf(before[field]) !== textOf(after[field]));
const contradictions = async (game) =>
  (await game.validate()).problems.filter(({ code }) => code === "contradiction").map(({ id, field }) => [id, field]);

/** Edits a set and builds. Gives each resource as it was saved, and as the build left it. */
async function afterEdit(game, set, change) {
  const saved = game.edit(set, change);
  await game.build();
  return game.content(set).map((now, i) => [saved[i], now]);
}

async function expectSettled(game) {
  expect(await contradictions(game)).toEqual([]);
  const files = game.files();
  await game.build();
  expect(game.files()).toEqual(files);
}

describe("an item", () => {
  const antidote = () => one("items", 1, { subtype: "antidote", custom_stats: { health: 52 } });
  const healing = ({ use_effects }) => use_effects.find(({ stat }) => stat === "health");

  test("heals what its edited stat says, and validate finds it until it does", async () => {
    const game = await antidote();
    const [{ id }] = game.edit("all", ([item]) => {
      item.stats.health = 20;
    });
    expect(await contradictions(game)).toContainEqual([id, "use_effects"]);
    const [[saved, item]] = await afterEdit(game, "all", () => {});
    expect(healing(item)).toMatchObject({ stat: "health", amount: 20, effect: "On use: restores 20 health." });
    expect(changed(saved, item)).toEqual(["use_effects", "analysis"]);
    await expectSettled(game);

    await afterEdit(game, "all", ([item]) => {
      healing(item).amount = 35;
    });
    expect(await contradictions(game)).toEqual([[id, "use_effects"]]);
  });

  test("has the stat that its edited effect gives, and an effect for each stat", async () => {
    const game = await antidote();
    const [[, item]] = await afterEdit(game, "all", ([item]) => {
      Object.assign(healing(item), { amount: 35, effect: "Heals 35." });
      item.stats.mana = 9;
    });
    expect(item.stats.health).toBe(35);
    expect(item.use_effects.at(-1).effect).toBe("On use: restores 9 mana.");
    await expectSettled(game);
  });

  test("gives an edited roll its range, and a set bonus its line", async () => {
    const config = { item_type: "weapon", stats: { damage: "1d6" }, advanced_options: { set_item_potential: true } };
    const game = await one("items", 1, config);
    const [[, item]] = await afterEdit(game, "all", ([item]) => {
      item.stats.damage = "2d6+3";
      item.item_set.amount = 77;
    });
    expect(item.stats).toMatchObject({ damage_min: 5, damage_max: 15, damage_average: 10 });
    expect(item.item_set.effect).toContain("77");
    await expectSettled(game);
  });

  test("is priced and powered for an edited rarity, and stays the same thing", async () => {
    const game = await one("items", 20, { rarity: "common", level_requirement: 10 });
    const edit = (items) => items.map((item) => Object.assign(item, { rarity: "epic" }));
    for (const [saved, item] of await afterEdit(game, "all", edit)) {
      expect(item.market_value).toBeGreaterThan(saved.market_value);
      expect(item.analysis.power).toBeGreaterThan(saved.analysis.power);
      expect(Object.keys(item.stats)[0]).toBe(Object.keys(saved.stats)[0]);
      for (const field of ["name", "subtype", "description", "lore"]) expect(item[field]).toBe(saved[field]);
    }
    await expectSettled(game);
  });

  test("keeps its enchantments at an edited level, with numbers for that level", async () => {
    const game = await one("items", 8, { item_type: "weapon", enchantment_count: 2, level_requirement: 80 });
    const edit = (items) => items.map((item) => Object.assign(item, { level_requirement: 5 }));
    for (const [saved, item] of await afterEdit(game, "all", edit)) {
      expect(item.enchantments.map(({ name }) => name)).toEqual(saved.enchantments.map(({ name }) => name));
      expect(item.enchantments[0].power).toBeLessThan(saved.enchantments[0].power);
    }
    expect((await game.validate()).problems).toEqual([]);
  });

  test("tells the same story of an edited maker", async () => {
    const game = await one("items", 8, { item_type: "weapon", lore_preference: "detailed" });
    const before = game.content("all");
    const edit = (items) => items.map(({ crafting }) => Object.assign(crafting, { maker: "Brother Obed Finch" }));
    for (const [i, [, item]] of (await afterEdit(game, "all", edit)).entries()) {
      const { maker } = before[i].crafting;
      expect(item.lore).toBe(
        before[i].lore.replaceAll(maker, "Brother Obed Finch").replaceAll(maker.split(" ")[0], "Obed"),
      );
      expect(item.lore).toContain("Obed");
    }
  });
});

describe("a character", () => {
  const questsOf = (game, id) => game.content("errands").filter(({ npcs }) => npcs[0].character_id === id);
  /** Edits whoever gives the most quests. */
  async function editGiver(game, change) {
    const [before] = game.content("folk").toSorted((a, b) => questsOf(game, b.id).length - questsOf(game, a.id).length);
    const quests = questsOf(game, before.id);
    const find = (folk) => folk.find(({ id }) => id === before.id);
    game.edit("folk", (folk) => Object.assign(find(folk), typeof change === "function" ? change(before) : change));
    const found = await contradictions(game);
    await game.build();
    const after = questsOf(game, before.id);
    expect(after.length).toBeGreaterThan(0);
    return { before, found, now: find(game.content("folk")), quests: after.map((quest, i) => [quests[i], quest]) };
  }

  test("who moves town and job has both in their story and their quests", async () => {
    const game = await town();
    const { before, found, now, quests } = await editGiver(game, { home: "Eastmere", occupation: "eel catcher" });
    expect(found).toContainEqual([before.id, "background_story"]);
    expect(found).toContainEqual([quests[0][0].id, "npcs"]);
    expect(now.background_story).toMatch(/eel catcher.*Eastmere|Eastmere.*eel catcher/);
    expect(now.background_story).not.toContain(before.occupation);
    expect(now.personality.goals[0]).toBe(before.personality.goals[0].replaceAll(before.home, "Eastmere"));
    for (const [was, quest] of quests) {
      expect(quest.npcs[0]).toMatchObject({ location: "Eastmere", occupation: "eel catcher" });
      expect(quest.description).not.toContain(before.occupation);
      const moved = textOf(was.objectives).replace(new RegExp(`(?<!of )${before.home}(?! [A-Z])`, "g"), "Eastmere");
      expect(textOf(quest.objectives)).toBe(moved);
    }
    await expectSettled(game);

    const renamed = await editGiver(game, { name: "Hilda Marsh" });
    expect(textOf([renamed.now, renamed.quests.map(([, quest]) => quest)])).not.toContain(before.name.split(" ")[0]);
  });

  test("whose own story still has the old town is reported, until it is put right", async () => {
    const game = await town();
    const { now } = await editGiver(game, ({ home }) => ({ home: "Eastmere", background_story: `Lives in ${home}.` }));
    expect(await contradictions(game)).toEqual([[now.id, "background_story"]]);
    await editGiver(game, { background_story: "Lives by the water." });
    await expectSettled(game);
  });

  test("has the pronouns of an edited gender, in their own prose and in their quests", async () => {
    const folk = { kind: "characters", quantity: 6, config: { gender: "female" } };
    const game = await built({
      seed: "ashfall",
      sets: { folk, errands: { kind: "quests", quantity: 12, cast: ["folk"] } },
    });
    const before = game.all();
    await afterEdit(game, "folk", (all) => all.map((sheet) => Object.assign(sheet, { gender: "male" })));
    const count = (value, words) => textOf(value).match(words)?.length ?? 0;
    // A name takes a pronoun's place where that could now mean someone else.
    const given = game.content("folk").map(({ name }) => name.split(" ")[0]);
    const person = new RegExp(`\\b(s?he|hers?|him|his|(her|him)self|(${given.join("|")})('s)?)\\b`, "gi");
    const neutral = (value) => textOf(value).replace(person, "X");
    const after = game.all();
    expect(count(after, /\bhis\b/gi)).toBeGreaterThan(count(before, /\bhis\b/gi) + 6);
    for (const [i, now] of after.entries()) {
      const { gender, dialogue_sets, voice_description_prompt } = before[i];
      const same = now.kind === "quest" ? now : { ...now, gender, dialogue_sets, voice_description_prompt };
      expect(neutral(same)).toBe(neutral(before[i]));
      expect((now.npcs?.[0] ?? now).pronouns).toBe("he/him");
      if (now.kind === "character") expect(now.voice_description_prompt).not.toMatch(/woman/);
    }
    await expectSettled(game);

    const [[{ id }]] = await afterEdit(game, "folk", ([first]) => Object.assign(first, { pronouns: "she/her" }));
    expect(await contradictions(game)).toEqual([[id, "pronouns"]]);
  });

  test.each([
    [{ name: "Brother Obed Finch" }, "Obed"],
    [{ name: "Her Majesty Ysolde Vane" }, "Ysolde"],
    [{ name: "Dr. J. Okafor" }, "Okafor"],
    [{ name: "Cooper Hale" }, "Cooper"],
    [{ name: "The Gray Man" }, "The Gray Man"],
    [{ name: "Brother Obed Finch", short_name: "Finch" }, "Finch"],
  ])("named %o is called %s", async (names, short) => {
    const game = await built({
      seed: "ashfall",
      sets: { folk: { kind: "characters", quantity: 1 }, errands: { kind: "quests", quantity: 3, cast: ["folk"] } },
      targets: [{ format: "csv", out: "sheets" }],
    });
    const { before, quests } = await editGiver(game, names);
    const called = (text) => text.replaceAll(before.name, names.name).replaceAll(before.name.split(" ")[0], short);
    for (const [was, quest] of quests) expect(textOf(quest)).toBe(called(textOf(was)));
    expect(textOf(quests).replaceAll(before.name, "")).toContain(before.name.split(" ")[0]);
    expect(game.sheet("sheets/folk.csv")[0].short_name ?? "").toBe(names.short_name ?? "");
  });

  test("has a renamed friend in the whole story", async () => {
    const game = await one("characters", 1);
    const [before] = game.content("all");
    const [[, now]] = await afterEdit(game, "all", ([{ relationships }]) =>
      Object.assign(relationships[0], { name: "Odo Pell", description: "An old friend." }),
    );
    expect(now.background_story).toContain("Odo");
    expect(textOf(now)).not.toContain(before.relationships[0].name.split(" ")[0]);
    await expectSettled(game);
  });
});

test("content from 0.1.0 has its values follow an edit, and keeps its prose", async () => {
  const game = projectIn(scratch());
  cpSync(new URL("fixtures/version-1-edited", import.meta.url), game.dir, { recursive: true });
  await game.build();
  const before = game.content("errands").at(-1);
  const { character_id: id } = before.npcs[0];
  const giver = (folk) => folk.find((sheet) => sheet.id === id);
  const { background_story } = giver(game.content("townsfolk"));
  game.edit("townsfolk", (folk) => Object.assign(giver(folk), { home: "Eastmere", gender: "non_binary" }));
  const { warnings } = await game.build();
  expect(giver(game.content("townsfolk"))).toMatchObject({ pronouns: "they/them", background_story });
  const quest = game.content("errands").at(-1);
  expect(quest.npcs[0]).toMatchObject({ location: "Eastmere", pronouns: "they/them" });
  expect(quest.description).toBe(before.description);
  expect(warnings.map(({ code }) => code)).toContain("not_followed");
});

test("a town, a price and a far end are put into a model's words with no call", async () => {
  const server = await modelServer();
  const sets = {
    folk: { kind: "characters", quantity: 2 },
    loot: { kind: "items", quantity: 1 },
    errands: { kind: "quests", quantity: 2, cast: ["folk", "loot"] },
  };
  const game = project({ seed: "ashfall", writer: "model", sets });
  await game.build({ env: server.env });
  const calls = server.requests.length;
  expect(game.content("folk")[0].relationships.at(-1).mirrored).toBe(true);
  game.edit("folk", (folk) => folk.map((sheet) => Object.assign(sheet, { home: "Eastmere" })));
  game.edit("loot", ([item]) => Object.assign(item, { market_value: 77 }));
  await game.build({ env: server.env });
  expect([calls, server.requests.length]).toEqual([5, 5]);
  expect(game.content("folk")[0].background_story).toMatch(/ly put: .*Eastmere/);
  expect(game.content("errands")[0].npcs[0].location).toBe("Eastmere");
  expect(game.content("errands")[0].rewards.find(({ item_id }) => item_id).value).toBe(77);
});

test("the lock keeps a model's story, so edits that need a writer, rerolls and rebuilds call no model", async () => {
  const server = await modelServer();
  const sets = { folk: { kind: "characters", quantity: 1 }, errands: { kind: "quests", quantity: 1, cast: ["folk"] } };
  const game = project({ seed: "ashfall", writer: "model", sets });
  await game.build({ env: server.env });
  const [[sheet], [quest]] = [game.content("folk"), game.content("errands")];
  game.edit("folk", ([one]) => Object.assign(one, { name: "Ada Finch", level: 40, gender: "non_binary" }));
  game.edit("errands", ([one]) => Object.assign(one, { difficulty_rating: 10, location: "The Old Mill" }));
  await game.build({ env: server.env });
  await game.reroll(quest.id, { env: server.env, fields: ["rewards"] });
  await game.build({ env: server.env });
  expect(server.requests).toHaveLength(2);
  const [[now], [told]] = [game.content("folk"), game.content("errands")];
  expect(now.background_story).toBe(sheet.background_story.replaceAll(sheet.name, "Ada Finch"));
  expect(now.stats.health).toBeGreaterThan(sheet.stats.health);
  expect(told.rewards[0].quantity).not.toBe(quest.rewards[0].quantity);
  expect(told.description).toMatch(new RegExp(`ly put: trouble .* Ada Finch, ${told.rewards[0].quantity} `));
});

describe("a relationship", () => {
  const OPPOSITE = { mentor: "pupil", pupil: "mentor", subordinate: "superior", superior: "subordinate" };
  const linked = ({ relationships }) => relationships.filter(({ character_id }) => character_id);
  const stated = (sheet) => ({ ...sheet, relationships: sheet.relationships.filter(({ mirrored }) => !mirrored) });

  function expectMutual(folk) {
    for (const sheet of folk) {
      expect(sheet.relationships.filter(({ type }) => type === "romantic").length).toBeLessThan(2);
      for (const { type, character_id } of linked(sheet)) {
        const back = linked(folk.find(({ id }) => id === character_id)).filter((tie) => tie.character_id === sheet.id);
        expect(back).toMatchObject([{ type: OPPOSITE[type] ?? type, name: sheet.name }]);
      }
    }
  }

  test("is known at both ends as a set grows, is rerolled and shrinks", async () => {
    const game = await one("characters", 12);
    const few = game.content("all");
    const resize = (quantity) => {
      game.recipe(({ sets }) => Object.assign(sets.all, { quantity }));
      return game.build();
    };
    await resize(40);
    const folk = game.content("all");
    expectMutual(folk);
    expect(new Set(folk.flatMap(linked).map(({ type }) => type)).size).toBe(10);
    expect(folk.slice(0, 12).map(stated)).toEqual(few.map(stated));
    expect(folk).toEqual((await one("characters", 40)).content("all"));
    await resize(12);
    expect(game.content("all")).toEqual(few);
    for (const [i, fields] of [[0], [3, ["relationships"]], [7], [11, ["relationships"]]]) {
      await game.reroll(few[i].id, { fields });
      expectMutual(game.content("all"));
    }
    await expectSettled(game);
  });

  test("engages nobody twice, even from two sets", async () => {
    const suitors = { kind: "characters", quantity: 8, cast: ["folk"], config: { relationship_types: ["romantic"] } };
    const game = await built({
      seed: "ashfall",
      sets: { folk: { kind: "characters", quantity: 4 }, east: suitors, west: suitors },
    });
    expectMutual(game.all());
    for (const sheet of game.content("west")) expect(sheet.relationships.map(({ type }) => type)).toEqual(["romantic"]);
    await expectSettled(game);
  });

  test.each([true, undefined])("follows an edit at either end (mirrored: %s)", async (mirrored) => {
    const game = await one("characters", 4);
    const isChosen = (tie) => tie.character_id && tie.mirrored === mirrored && tie.type !== "mentor";
    const description = "They argue about bees.";
    await afterEdit(game, "all", (folk) =>
      Object.assign(folk.flatMap(linked).find(isChosen), { type: "mentor", description }),
    );
    const folk = game.content("all");
    expectMutual(folk);
    expect(folk.flatMap(linked).filter((tie) => tie.description.endsWith(description))).toHaveLength(2);
    await expectSettled(game);
  });

  test("that is deleted leaves both sheets, and a deleted far end is reported", async () => {
    const game = await one("characters", 4);
    await afterEdit(game, "all", (folk) => folk.at(-1).relationships.pop());
    expectMutual(game.content("all"));
    const [[saved, now]] = await afterEdit(game, "all", ([first]) => first.relationships.pop());
    expect(now).toEqual(saved);
    expect(await contradictions(game)).toEqual([[now.id, "relationships"]]);
  });
});

describe("a quest", () => {
  test("names the quest that now comes before it", async () => {
    const game = await town();
    const quests = game.content("errands");
    const at = quests.findLastIndex(({ prerequisite_quest_ids: ids }) => ids.length > 0 && ids[0] !== quests[0].id);
    game.edit("errands", (all) => Object.assign(all[at], { prerequisite_quest_ids: [quests[0].id] }));
    expect(await contradictions(game)).toEqual([[quests[at].id, "prerequisites"]]);
    const after = await afterEdit(game, "errands", ([first]) => Object.assign(first, { title: "Eels" }));
    expect(after[at][1].prerequisites).toEqual(quests[at].prerequisites.with(0, 'Complete "Eels"'));
    await expectSettled(game);
    const last = await afterEdit(game, "errands", (all) => Object.assign(all[at], { prerequisite_quest_ids: [] }));
    expect(last[at][1].prerequisites).toEqual(quests[at].prerequisites.slice(1));
  });

  test("rewards an item at the rarity and the price that it has now", async () => {
    const game = await town();
    const rewards = () => game.content("errands").flatMap(({ rewards }) => rewards.filter(({ item_id }) => item_id));
    const [{ item_id: id }] = rewards();
    const item = (loot = game.content("loot")) => loot.find((one) => one.id === id);
    await game.reroll(id, { fields: ["rarity"] });
    expect(rewards()[0]).toMatchObject({ item: item().name, rarity: item().rarity, value: item().market_value });
    await afterEdit(game, "loot", (loot) => Object.assign(item(loot), { market_value: 0.5 }));
    expect(rewards()[0].value).toBe(0.5);
    await expectSettled(game);
  });

  test("follows an edited NPC, fee, site and level", async () => {
    const game = await one("quests", 8, { player_level_range: [4, 6] });
    const before = game.content("all");
    const lines = { offer: "Help.", progress: "Well?", completion: "Thanks." };
    const edited = await afterEdit(game, "all", (quests) => {
      for (const quest of quests) {
        Object.assign(quest.npcs[0], { name: "Sister Agnes Pell", dialogue: lines });
        Object.assign(quest.rewards[0], { quantity: 777, value: 777 });
        Object.assign(quest, { location: "The Eel Market", player_level_range: [9, 11] });
      }
    });
    for (const [i, [, quest]] of edited.entries()) {
      expect(textOf({ ...quest, title: "" })).not.toContain(before[i].npcs[0].name.split(" ")[0]);
      expect(quest.description).toContain("Agnes");
      expect(quest.description).not.toContain(` ${before[i].rewards[0].quantity} `);
      expect(quest.objectives.map(({ location }) => location)).toContain("The Eel Market");
      expect(quest.prerequisites.at(-1)).toBe("Level 9");
      expect(quest.npcs.slice(1).map(({ name }) => name)).toEqual(before[i].npcs.slice(1).map(({ name }) => name));
    }
    expect(textOf(edited.map(([, quest]) => quest.description))).toContain("777");
    await expectSettled(game);
  });
});

describe("a name", () => {
  const config = { category: "player_character", culture: { primary: "nordic" } };

  test("that is renamed has the new name's parts and pronunciation", async () => {
    const game = await one("names", 2, config);
    const [before, other] = game.content("all");
    game.edit("all", ([first]) => Object.assign(first, { name: "Brother Obed Finch the Bold" }));
    expect(await contradictions(game)).toContainEqual([before.id, "given_name"]);
    const [[, now], [, titled]] = await afterEdit(game, "all", ([, second]) => {
      second.name = `Lady ${second.name}`;
    });
    expect(now).toMatchObject({ title: "Brother", given_name: "Obed", family_name: "Finch", epithet: "the Bold" });
    expect(now.pronunciation_guide).toMatch(/^O\w*-bed FIN/);
    expect(textOf(now)).not.toContain(before.given_name);
    expect(changed(other, titled).filter((field) => !textOf(titled[field]).includes("Lady"))).toEqual([]);
    await expectSettled(game);
  });

  test("is spelled with an edited part", async () => {
    const game = await one("names", 1, config);
    const [[saved, now]] = await afterEdit(game, "all", ([first]) => Object.assign(first, { family_name: "Finch" }));
    expect(now.name).toBe(`${saved.given_name} Finch`);
    expect(now.pronunciation_guide).toMatch(/ FIN/);
    await expectSettled(game);
  });
});

test.each([
  ["items", { rarity: "epic" }, ["name", "subtype", "description", "lore", "material"]],
  ["items", { level_requirement: 40, market_value_range: [5, 9] }, ["name", "subtype", "description", "lore"]],
  ["items", { condition: "worn", aesthetic_preferences: { color_palette: ["warm"] } }, ["name", "subtype", "lore"]],
  [
    "characters",
    { background: "sailor", has_secrets: true, age_range: [50, 60] },
    ["name", "occupation", "plot_hooks"],
  ],
  ["quests", { npc_count_range: [6, 6], required_party_size: 3 }, ["title", "type", "location", "rewards"]],
  ["names", { advancedOptions: { pronunciationGuide: false } }, ["name", "meaning", "narrative_hook"]],
])("%s that must now be %j keep %j", async (kind, config, kept) => {
  const game = await one(kind, 8);
  const before = game.content("all");
  game.recipe(({ sets }) => Object.assign(sets.all, { config }));
  await game.build();
  const fields = game.content("all").flatMap((now, i) => changed(before[i], now));
  expect(fields.length).toBeGreaterThanOrEqual(8);
  expect(fields.filter((field) => kept.includes(field))).toEqual([]);
  await expectSettled(game);
});

test.each([0, -1])("a new name for relationship %i reaches its own description, each time", async (at) => {
  const game = await built({ seed: 3, sets: { folk: { kind: "characters", quantity: 1 } } });
  const tieOf = ([person]) => person.relationships.at(at);
  let [old] = tieOf(game.content("folk")).name.split(" ");
  expect(tieOf(game.content("folk")).description).toContain(old);
  for (const given of ["Hilda", "Greta"]) {
    game.edit("folk", (folk) => Object.assign(tieOf(folk), { name: `${given} Fenn` }));
    await game.build();
    expect(tieOf(game.content("folk"))).toMatchObject({
      name: `${given} Fenn`,
      description: expect.stringContaining(given),
    });
    expect(game.read("content/folk.json")).not.toContain(old);
    expect((await game.validate()).problems).toEqual([]);
    old = given;
  }
});

test("validate sends to a build what a build will mend", async () => {
  const game = await built({
    seed: 3,
    sets: { folk: { kind: "characters", quantity: 1, config: { gender: "female" } } },
  });
  game.edit("folk", ([person]) => Object.assign(person, { gender: "male" }));
  expect((await game.validate()).problems).toMatchObject([
    { field: "pronouns", message: expect.stringMatching(/edited gender. `pcg build` mends that.$/) },
  ]);
  await game.build();
  expect((await game.validate()).problems).toEqual([]);
});

test("outside a project, a cast gains the far end of each new relationship, and nothing else", async () => {
  const forge = createForge({ env: {} });
  const { resources: cast } = await forge.generate("characters", { seed: 1, config: { quantity: 4 } });
  const { resources } = await forge.generate("characters", { seed: 2, config: { quantity: 3 }, cast });
  const after = await forge.updateCast(cast, resources);
  const pairs = (some) =>
    some.flatMap(({ id, relationships }) =>
      relationships.flatMap((one) => (one.character_id ? [[id, one.character_id].sort().join()] : [])),
    );
  expect(pairs(resources)).not.toEqual([]);
  expect(pairs(after).sort()).toEqual(pairs(resources).sort());
  expect(
    after.map((one) => ({ ...one, relationships: one.relationships.filter(({ mirrored }) => !mirrored) })),
  ).toEqual(cast);
  expect(await forge.updateCast(after, resources)).toEqual(after);
});
