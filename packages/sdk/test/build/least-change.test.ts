import { cpSync } from "node:fs";
import { createForge } from "@pcg-forge/sdk";
import { describe, expect, test } from "vitest";
import { scratch } from "../../../../test/support/cli";
import { armory, brokenLinks, built, projectIn, village } from "./project";

const idsOf = (resources) => resources.map(({ id }) => id);
const saying = (resources, words) => resources.filter((one) => words.test(JSON.stringify(one)));
const SAMPLES = ["Aldren", "Belwyn", "Corvane", "Dathen", "Elowen", "Farrow", "Galdric"];

function world() {
  const recipe = village();
  recipe.sets.folk = { kind: "names", quantity: 3, config: { culture: { primary: "marsh" } } };
  recipe.setting = {
    places: ["Cinderholt", "Marrowby", "Saltgate", { name: "Greywood", kind: "wilderness" }],
    cultures: [{ id: "marsh", samples: SAMPLES }],
    currency: "shard",
  };
  return recipe;
}

describe("a changed setting", () => {
  test.each([
    ["a description", (setting) => Object.assign(setting, { description: "A cold coast." })],
    ["another town", (setting) => setting.places.unshift("Newhaven")],
    ["one more name sample", (setting) => setting.cultures[0].samples.push("Hestrel")],
    ["a banned word that nothing uses", (setting) => Object.assign(setting, { banned_words: ["zeppelin"] })],
  ])("with %s, changes no content", async (_, change) => {
    const game = await built(world());
    game.recipe(({ setting }) => change(setting));
    expect(await game.build()).toMatchObject({ changes: [], written: ["pcg.lock"] });
  });

  test.each([
    ["a town", (setting) => setting.places.splice(0, 1), /Cinderholt/],
    ["its currency", (setting) => Object.assign(setting, { currency: "florin" }), /\bshards?\b/i],
  ])("without %s, changes only what spoke of it, and says so", async (_, change, words) => {
    const game = await built(world());
    const before = game.all();
    game.recipe(({ setting }) => change(setting));
    const { changed, changes } = await game.build();
    expect(saying(game.all(), words)).toEqual([]);
    const direct = changes.filter(({ why }) => why.some((one) => /left the setting|currency/.test(one)));
    expect(idsOf(direct).sort()).toEqual(idsOf(saying(before, words)).sort());
    expect(changed.length).toBeLessThan(before.length);
    expect(game.content("townsfolk").map(({ name }) => name)).toEqual(
      before.filter(({ id }) => idsOf(game.content("townsfolk")).includes(id)).map(({ name }) => name),
    );
  });

  test("with a banned subtype, changes only the items of that subtype", async () => {
    const game = await built(armory(40));
    const { subtype } = game.content("loot")[0];
    const words = new RegExp(`\\b${subtype}s?\\b`, "i");
    const guilty = saying(game.content("loot"), words);
    game.recipe((recipe) => Object.assign(recipe, { setting: { banned_words: [subtype] } }));
    const { changed, changes } = await game.build();
    expect(changed).toEqual(idsOf(guilty));
    expect(changes[0].why[0]).toMatch(new RegExp(`subtype[a-z_, ]*: It says "${subtype}", which is banned`));
    expect(changes.flatMap(({ fields }) => fields)).not.toContain("market_value");
    expect((await game.validate()).ok).toBe(true);
  });

  test("with a word banned in one entry of a list, keeps the other entries", async () => {
    const config = { role: "warrior", equipment_slots: ["weapon", "armor", "accessory"] };
    const game = await built({ seed: 1, sets: { folk: { kind: "characters", quantity: 1, config } } });
    const [before] = game.content("folk");
    const [weapon, ...rest] = before.equipment;
    const word = weapon.item.split(" ").at(-1);
    game.recipe((recipe) => Object.assign(recipe, { setting: { banned_words: [word] } }));
    await game.build();
    const [after] = game.content("folk");
    expect(after.equipment).toEqual([expect.objectContaining({ slot: "weapon" }), ...rest]);
    expect(after.equipment[0].item).not.toContain(word);
    expect((await game.validate()).ok).toBe(true);
    expect((await game.build()).changes).toEqual([]);
  });

  test("with a pack that leaves out a subtype and a story, changes only the items that had them", async () => {
    const game = await built(armory(12));
    const before = game.content("loot");
    const stories = () => {
      const { resources } = JSON.parse(game.read("pcg.lock")).sets.loot;
      return before.map(({ id }) => Object.values(resources[id].story.told));
    };
    const { subtype } = before[0];
    const teller = before.findIndex((item) => item.subtype !== subtype);
    const [story] = stories()[teller];
    const guilty = before.filter((item, i) => item.subtype === subtype || stories()[i].includes(story));
    const packs = [{ format: 1, id: "mine", leave_out: { ids: [`items.${subtype}`, `items.${story}`] } }];
    game.recipe((recipe) => Object.assign(recipe, { setting: { packs } }));
    expect((await game.build()).changed).toEqual(idsOf(guilty));
    expect(game.content("loot").map((item) => item.subtype)).not.toContain(subtype);
    expect(stories().flat()).not.toContain(story);
    expect(game.content("loot")[teller].subtype).toBe(before[teller].subtype);
  });

  test("with other prices or a renamed stat, changes the numbers and nothing that a player reads", async () => {
    const game = await built(armory());
    game.recipe((recipe) => Object.assign(recipe, { setting: { prices: { base: 5000 } } }));
    const fields = (await game.build()).changes.flatMap((change) => change.fields);
    expect(fields.filter((field) => !field.startsWith("degradation."))).toEqual(
      Array(4).fill(["market_value", "sell_value"]).flat(),
    );
    const subtypes = game.content("loot").map(({ subtype }) => subtype);
    game.recipe(({ setting }) => Object.assign(setting, { stats: { rename: { damage: "harm" } } }));
    await game.build();
    expect(game.content("loot").map(({ stats, subtype }) => ["harm" in stats, "damage" in stats, subtype])).toEqual(
      subtypes.map((subtype) => [true, false, subtype]),
    );
  });
});

describe("a changed config", () => {
  test("changes those that fall outside a narrower spread, and none for a wider one", async () => {
    const vary = { level_requirement: { from: 1, to: 12 } };
    const game = await built({ seed: 1, sets: { loot: { kind: "items", quantity: 12, vary } } });
    const spread = (to) => game.recipe(({ sets }) => Object.assign(sets.loot.vary.level_requirement, { to }));
    spread(30);
    expect((await game.build()).changed).toEqual([]);
    const high = game.content("loot").filter((item) => item.level_requirement > 8);
    spread(8);
    expect((await game.build()).changed).toEqual(idsOf(high));
    expect(Math.max(...game.content("loot").map((item) => item.level_requirement))).toBeLessThanOrEqual(8);
  });

  const SIZE = "aesthetic_preferences.size_preference";
  const configured = async (kind, config) => {
    const game = await built({ seed: 1, sets: { all: { kind, quantity: 6, config } } });
    const change = (next) => game.recipe(({ sets }) => Object.assign(sets.all, { config: next })) ?? game.build();
    return { all: () => game.content("all"), change };
  };

  test.each([
    ["characters", { level: 3, has_secrets: true, occupation: "baker" }, {}],
    ["characters", { weapon_preferences: ["bow"] }, { weapon_preferences: ["bow", "axe"] }],
    ["characters", { personality_traits: ["brave", "greedy"] }, { personality_traits: ["brave"] }],
    ["items", { [SIZE]: "huge", lore_preference: "none" }, { [SIZE]: "any" }],
    ["quests", { specific_locations: ["Greywood"], difficulty: "easy" }, { specific_locations: ["Greywood", "Fen"] }],
    ["names", { "phonetics.syllableCount.max": 2, gender: "male" }, { "phonetics.syllableCount.max": 4 }],
  ])("that loosens %s from %j, changes nothing", async (kind, config, looser) => {
    const { change } = await configured(kind, config);
    expect((await change(looser)).changes).toEqual([]);
  });

  test.each([
    ["characters", "level", 3, 10, { level: 10 }],
    ["items", SIZE, "huge", "standard", { appearance: { size: "standard" } }],
  ])("that spells out a default, holds %s to the %s", async (kind, path, first, usual, wanted) => {
    const { all, change } = await configured(kind, { [path]: first });
    await change({});
    await change({ [path]: usual });
    expect(all()).toMatchObject(Array(6).fill(wanted));
  });

  test("that narrows a list, leaves those that hold one of its values", async () => {
    const { all, change } = await configured("characters", { motivation_types: ["revenge", "wealth", "power"] });
    const before = all();
    const { changes } = await change({ motivation_types: ["wealth", "revenge"] });
    // The other end of a changed relationship follows it.
    const direct = changes.filter(({ fields }) => fields.join() !== "relationships");
    expect(idsOf(direct)).toEqual(idsOf(before.filter((one) => one.motivation_type === "power")));
    expect(all().map((one) => one.motivation_type)).not.toContain("power");
  });

  test.each([
    ["items", { enchantment_count: 2, "material_preferences.material_rarity": 0.95 }],
    ["quests", { difficulty: "easy", moral_complexity: "complex" }],
    ["names", { genre: "high_fantasy", "phonetics.stressPattern": "iamb", "semantics.alignment": "evil" }],
  ])("that rules out no name, changes %s and renames none", async (kind, config) => {
    const { all, change } = await configured(kind, {});
    const what = () => all().map(({ name, title, type, subtype }) => [name ?? title, type, subtype]);
    const before = what();
    expect((await change(config)).changed).not.toEqual([]);
    expect(what()).toEqual(before);
  });

  test("that is only a tendency, says that it changed nothing and how to apply it", async () => {
    const { change } = await configured("names", {});
    const { changed, warnings } = await change({ "phonetics.soundPreference.harshness": 0.95 });
    expect(changed).toEqual([]);
    expect(warnings).toMatchObject([{ code: "no_effect", message: expect.stringContaining("--refresh") }]);
  });

  test("that rules out a name's gender, renames it", async () => {
    const { all, change } = await configured("names", { gender: "male" });
    const before = all().map(({ name }) => name);
    await change({ gender: "female" });
    expect(all().map(({ name }) => name)).not.toEqual(before);
  });

  test("that changes the types of objectives, is met", async () => {
    const game = await built({ seed: 1, sets: { s: { kind: "quests", quantity: 4 } } });
    game.recipe(({ sets }) => Object.assign(sets.s, { config: { objective_types: ["combat"] } }));
    await game.build();
    const types = game.all().flatMap(({ objectives }) => objectives.map(({ type }) => type));
    expect(new Set(types)).toEqual(new Set(["combat"]));
  });

  test("that asks for a material, changes only what is not made of it", async () => {
    const game = await built({ seed: 1, sets: { loot: { kind: "items", quantity: 24 } } });
    const before = game.all();
    const config = { "material_preferences.primary_materials": ["metal"] };
    game.recipe(({ sets }) => Object.assign(sets.loot, { config }));
    const { changed } = await game.build();
    expect(changed).toEqual(idsOf(before.filter(({ material }) => material?.family !== "metal")));
    expect(game.all()).toMatchObject(Array(24).fill({ material: { family: "metal" } }));
  });

  test("is never ignored, even where no check can see it", async () => {
    const game = await built(armory());
    const before = game.content("loot");
    game.recipe(({ sets }) => Object.assign(sets.loot.config, { aesthetic_preferences: { size_preference: "huge" } }));
    const { changes } = await game.build();
    expect(changes[0].why).toEqual(["aesthetic_preferences.size_preference changed"]);
    expect(game.content("loot")).toMatchObject(
      before.map(({ name, subtype, lore }) => ({ name, subtype, lore, appearance: { size: "huge" } })),
    );
    expect(game.content("loot")[0].weight).toBeGreaterThan(before[0].weight);
  });

  test("that adds a cast, as a list, links the quests that are there", async () => {
    const recipe = village();
    delete recipe.sets.errands.cast;
    const game = await built(recipe);
    game.recipe(({ sets }) => Object.assign(sets.errands, { cast: ["townsfolk", "loot"] }));
    await game.build();
    for (const { npcs, rewards } of game.content("errands"))
      expect([...npcs, ...rewards].some((one) => one.character_id ?? one.item_id)).toBe(true);
    game.recipe(({ sets }) => Object.assign(sets.loot, { cast: ["townsfolk"] }));
    await expect(game.build()).rejects.toThrow(/items cannot link to characters/);
  });
});

test("refresh draws only the named sets afresh, as a first build would", async () => {
  const game = await built(world());
  game.recipe(({ setting }) => setting.places.unshift("Newhaven"));
  await game.build();
  await expect(game.build({ refresh: ["loott"] })).rejects.toThrow(/Did you mean "loot"/);
  const { changes } = await game.build({ refresh: ["loot"] });
  expect(new Set(changes.filter(({ why }) => why.includes("--refresh")).map(({ set }) => set))).toEqual(
    new Set(["loot"]),
  );
  expect(game.content("loot")).toEqual((await built(game.read("pcg.yaml"))).content("loot"));
});

describe("an edited resource", () => {
  const what = ({ name, type, subtype }) => ({ name, type, subtype });

  test.each([
    ["a new seed", (game) => game.recipe((recipe) => Object.assign(recipe, { seed: "other" })) ?? game.build()],
    ["a refresh", (game) => game.build({ refresh: true })],
    ["a reroll", (game) => Promise.all(idsOf(game.content("loot")).map((id) => game.reroll(id)))],
  ])("keeps what it is through %s", async (_, act) => {
    const game = await built({ seed: 1, sets: { loot: { kind: "items", quantity: 2 } } });
    const before = game.edit("loot", ([spear, sword]) => {
      spear.icon = "res://spear.png";
      sword.description = "Mine.";
    });
    await act(game);
    expect(game.content("loot").map(what)).toEqual(before.map(what));
  });

  test("stops a build that rules it out, and is named with its edit", async () => {
    const game = await built(armory());
    const [item] = game.edit("loot", ([first]) => Object.assign(first, { icon: "res://mine.png" }));
    game.recipe((recipe) => Object.assign(recipe, { setting: { banned_words: [item.subtype] } }));
    const before = game.files();
    await expect(game.build()).rejects.toMatchObject({
      message: expect.stringMatching(/beneath your icon.*banned.*--force/),
      details: { ids: [item.id] },
    });
    expect((await game.build({ check: true })).upToDate).toBe(false);
    expect(game.files()).toEqual(before);
    await game.build({ force: true });
    expect(game.content("loot")[0]).toMatchObject({ icon: "res://mine.png" });
    expect(game.content("loot")[0].subtype).not.toBe(item.subtype);
  });
});

describe("each entry of a list", () => {
  test("follows a rename beside an entry that was edited", async () => {
    const game = await built(village());
    const { character_id: id, name } = game.content("errands")[0].npcs[0];
    const [quest] = game.edit("errands", ([first]) => {
      first.objectives[0].description = "Mine.";
      first.npcs.at(-1).dialogue.offer = "Mine too.";
    });
    await game.build();
    game.edit("townsfolk", (folk) => Object.assign(folk[idsOf(folk).indexOf(id)], { name: "Hilda Fenn" }));
    const { changes } = await game.build();
    expect(saying(game.all(), new RegExp(name.split(" ")[0]))).toEqual([]);
    expect(game.content("errands")[0].objectives[0].description).toBe("Mine.");
    expect(changes.find((change) => change.id === quest.id)).toMatchObject({
      edits: ["objectives.1", `npcs.${quest.npcs.length}`],
      why: expect.arrayContaining([`"${name}" is now "Hilda Fenn"`]),
    });
  });

  test("is rerolled beside one that was edited, and one that was deleted stays deleted", async () => {
    const config = { ability_count_range: [4, 4], level: 20 };
    const game = await built({ seed: 1, sets: { folk: { kind: "characters", quantity: 1, config } } });
    const [{ id, abilities }] = game.edit("folk", ([person]) => {
      person.abilities[1].name = "Mine";
      person.abilities.pop();
    });
    await game.reroll(id, { fields: ["abilities"] });
    const after = game.content("folk")[0].abilities;
    expect(after).toEqual([expect.anything(), abilities[1], expect.anything()]);
    expect(after).not.toEqual(abilities);
  });

  test("moves its link from a deleted resource beside an entry that was edited", async () => {
    const game = await built(village());
    const quest = game.content("errands").find(({ rewards }) => rewards.some((one) => one.item_id));
    game.edit("errands", (quests) =>
      Object.assign(quests[idsOf(quests).indexOf(quest.id)].rewards[0], { quantity: 7 }),
    );
    const { item_id } = quest.rewards.find((one) => one.item_id);
    game.edit("loot", (items) => items.splice(idsOf(items).indexOf(item_id), 1));
    await game.build();
    expect(brokenLinks(game.all())).toEqual([]);
    expect(game.content("errands").find(({ id }) => id === quest.id).rewards[0].quantity).toBe(7);
  });
});

test("a reroll leaves an edited description, whatever it depends on", async () => {
  const game = await built({ seed: 1, sets: { loot: { kind: "items", quantity: 1 } } });
  const [{ id }] = game.edit("loot", ([item]) => Object.assign(item, { description: "Mine." }));
  for (const field of ["enchantments", "rarity", "condition"]) await game.reroll(id, { fields: [field] });
  expect(game.content("loot")[0].description).toBe("Mine.");
});

describe("a project from 0.1.0, with edits", () => {
  function released() {
    const game = projectIn(scratch());
    cpSync(new URL("fixtures/version-1-edited", import.meta.url), game.dir, { recursive: true });
    return game;
  }

  test("is up to date, and builds with no change to its content", async () => {
    const game = released();
    const content = game.all();
    expect(await game.build({ check: true })).toMatchObject({ upToDate: true, written: [] });
    expect(await game.build()).toMatchObject({ upToDate: true, changes: [], written: ["pcg.lock"] });
    game.recipe(({ setting }) => Object.assign(setting, { description: "A cold coast." }));
    await game.build();
    expect(game.all()).toEqual(content);
  });

  test.each([
    ["errands", "rewards", "description"],
    ["loot", "condition", "lore"],
    ["townsfolk", "alignment", "background_story"],
    ["names", "name", "cultural_significance"],
  ])("keeps the prose of its %s when their %s is rerolled", async (set, field, prose) => {
    const game = released();
    const before = game.content(set).at(-1);
    const { warnings } = await game.reroll(before.id, { fields: [field] });
    const after = game.content(set).at(-1);
    expect(after[field]).not.toEqual(before[field]);
    if (field !== "name") expect(after[prose]).toBe(before[prose]);
    expect(warnings).toContainEqual(expect.objectContaining({ code: "kept", field: prose }));
  });
});

test("a lock of version 2, as it was first written, tells edits from the rest", async () => {
  const game = projectIn(scratch());
  cpSync(new URL("fixtures/version-2", import.meta.url), game.dir, { recursive: true });
  expect((await game.build()).changes).toEqual([]);
  game.recipe(({ sets }) => Object.assign(sets.loot, { quantity: 0 }));
  await expect(game.build()).rejects.toMatchObject({ details: { ids: [game.content("loot")[0].id] } });
  game.recipe(({ sets }) => Object.assign(sets.loot, { quantity: 3 }));
  game.edit("townsfolk", (folk) => folk.map((one, i) => Object.assign(one, { name: `Renamed${i} Person` })));
  const { changes } = await game.build();
  expect(changes.flatMap(({ edits }) => edits).sort()).toEqual(["name", "name", "objectives.1"]);
});

describe("a tighter config", () => {
  const tightened = async (kind, quantity, from, to, edit = () => undefined) => {
    const game = await built({ seed: 1, sets: { all: { kind, quantity, config: from } } });
    const before = game.edit("all", edit);
    game.recipe(({ sets }) => Object.assign(sets.all, { config: to }));
    return { game, before };
  };
  const syllablesIn = ({ pronunciation_guide: guide }) => guide.split(" ").map((word) => word.split("-").length);

  test.each([
    ["names", {}, { "phonetics.syllableCount.max": 2 }, (one) => Math.max(...syllablesIn(one)) <= 2],
    ["names", {}, { "phonetics.customSounds": ["r"] }, (one) => /r/i.test(one.given_name)],
    [
      "characters",
      { weapon_preferences: ["bow", "axe"] },
      { weapon_preferences: ["bow"] },
      (one) => /bow/i.test(one.equipment.find(({ slot }) => slot === "weapon").item),
    ],
  ])("for %s, from %j to %j, changes only those that fall outside it", async (kind, from, to, fits) => {
    const { game, before } = await tightened(kind, 10, from, to);
    const outside = before.filter((one) => !fits(one));
    expect([0, 10]).not.toContain(outside.length);
    expect((await game.build()).changed).toEqual(idsOf(outside));
    expect(game.all().every(fits)).toBe(true);
  });

  test("that rules out an edited name's sounds, stops the build", async () => {
    const mine = (all) => all.map((one) => Object.assign(one, { narrative_hook: "Mine." }));
    const { game } = await tightened("names", 2, {}, { "phonetics.customSounds": ["zar"] }, mine);
    await expect(game.build()).rejects.toThrow(/beneath your narrative_hook.*customSounds/);
  });

  test("that narrows the objectives, keeps the type of each quest that can have them", async () => {
    const config = { objective_types: ["combat", "exploration"] };
    const { game, before } = await tightened("quests", 10, {}, config);
    await game.build();
    for (const [i, { type }] of game.content("all").entries()) {
      if (type === before[i].type) continue;
      const request = { config: { ...config, quest_type: before[i].type } };
      await expect(createForge({ env: {} }).generate("quests", request)).rejects.toThrow(/objective_types/);
    }
  });

  test("that asks for one more reward, adds it beside the others", async () => {
    const { game, before } = await tightened(
      "quests",
      3,
      { reward_types: ["gold"] },
      { reward_types: ["gold", "item"] },
    );
    await game.build();
    expect(game.all().map(({ rewards }) => rewards)).toEqual(
      before.map(({ rewards }) => [...rewards, expect.objectContaining({ type: "item" })]),
    );
  });

  test("that allows fewer enchantments, keeps some that it had", async () => {
    const config = (enchantment_count) => ({ item_type: "weapon", enchantment_count });
    const { game, before } = await tightened("items", 4, config(3), config(2));
    await game.build();
    for (const [i, { enchantments }] of game.all().entries())
      expect(before[i].enchantments.map(({ name }) => name)).toEqual(
        expect.arrayContaining(enchantments.map(({ name }) => name)),
      );
  });
});

describe("a word that is banned in one text", () => {
  const textsOf = (value) =>
    typeof value === "object" && value !== null ? Object.values(value).flatMap(textsOf) : [value];
  const onlyIn = (text, all) =>
    text
      .match(/\b[a-z]{5,}\b/g)
      ?.find((word) => JSON.stringify(all).toLowerCase().split(word.slice(0, -1)).length === 2);

  test.each([
    ["quests", "npcs", (npc) => npc.dialogue.progress, false],
    ["quests", "objectives", (step) => step.description, false],
    ["quests", "objectives", (step) => step.description, true],
    ["characters", "relationships", (tie) => tie.description, false],
    ["characters", "dialogue_sets", (set) => set.lines[0], true],
  ])("of %s' %s, changes that text alone where it has another wording", async (kind, field, textOf, isEdited) => {
    // A story's own line has no other wording, so this looks for one that has.
    let isAlone = false;
    for (let seed = 1; seed <= 12 && !isAlone; seed++) {
      const game = await built({ seed, sets: { all: { kind, quantity: 1 } } });
      const [stored] = game.all();
      const at = stored[field].findLastIndex((entry) => onlyIn(textOf(entry), stored));
      if (at < 0) continue;
      const text = textOf(stored[field][at]);
      const [before] = game.edit("all", ([one]) => {
        const other = one[field].at(at - 1);
        if (isEdited) Object.assign(other, other.lines ? { lines: ["Mine."] } : { description: "Mine." });
      });
      // Other draws stand for a release that would word the list otherwise.
      const lock = JSON.parse(game.read("pcg.lock"));
      if (isEdited) lock.sets.all.resources[stored.id].attempts = { [field]: 1 };
      game.write("pcg.lock", JSON.stringify(lock));
      game.recipe((recipe) => Object.assign(recipe, { setting: { banned_words: [onlyIn(text, stored)] } }));
      const { warnings } = await game.build({ force: true });
      // A person's step may not fit the story that is forced on it, and then the build says so.
      if (!(await game.validate()).ok)
        expect([isEdited, warnings.map(({ code }) => code)]).toEqual([true, ["not_fitted"]]);
      const now = textsOf(game.all()[0]);
      isAlone = textsOf(before).every((one, i) => (one === text) !== (one === now[i]));
    }
    expect(isAlone).toBe(true);
  });
});

describe("packs that change", () => {
  const line = { id: "jam", weight: 100, text: "Somebody has spilt [plum|quince] jam on {it}." };
  const jam = { format: 1, id: "jam", items: { lines: { condition: [line] } } };

  test("leave what is stored as it is, whether they gain or lose", async () => {
    const game = await built({ ...armory(12), setting: { packs: [jam] } });
    const before = game.all();
    expect(saying(before, / jam /)).not.toEqual([]);
    for (const packs of [[], [jam]]) {
      game.recipe(({ setting }) => Object.assign(setting, { packs }));
      await game.build();
      expect(game.all()).toEqual(before);
    }
  });

  test("by leaving out one line, reword only what says it", async () => {
    const game = await built({ ...armory(12), setting: { packs: [jam] } });
    const guilty = saying(game.all(), / jam /);
    game.recipe(({ setting }) => setting.packs.push({ format: 1, id: "tidy", leave_out: { ids: ["items.jam"] } }));
    const { changed, changes } = await game.build();
    expect(changed).toEqual(idsOf(guilty));
    expect(new Set(changes.flatMap(({ fields }) => fields))).toEqual(new Set(["description"]));
    expect(saying(game.all(), / jam /)).toEqual([]);
  });

  test("so that a stored story is no longer among them, leave its resource as it is", async () => {
    const game = await built(village());
    const before = game.all();
    const lock = JSON.parse(game.read("pcg.lock"));
    for (const { story } of Object.values(lock.sets).flatMap(({ resources }) => Object.values(resources)))
      for (const part in story.told) story.told[part] = "retired";
    game.write("pcg.lock", JSON.stringify(lock));
    game.recipe((recipe) => Object.assign(recipe, { setting: { description: "A cold coast." } }));
    await game.build();
    expect(game.all()).toEqual(before);

    const [quest] = game.content("errands");
    const [giver] = quest.npcs;
    const gender = giver.pronouns === "he/him" ? "female" : "male";
    game.edit("townsfolk", (folk) => Object.assign(folk[idsOf(folk).indexOf(giver.character_id)], { gender }));
    game.recipe(({ sets }) => Object.assign(sets.errands, { config: { required_party_size: 5 } }));
    const { warnings } = await game.build();
    const { title, description, objectives } = quest;
    expect(game.content("errands")[0]).toMatchObject({ title, description, objectives, required_party_size: 5 });
    expect(warnings.map(({ message }) => message).join()).toContain("no longer in the packs");
  });
});

test("a town that has left the setting stays in an edit, with a warning", async () => {
  const game = await built({ ...armory(1), setting: { places: ["Cinderholt"] } });
  game.edit("loot", ([item]) => Object.assign(item, { lore: "From Cinderholt." }));
  game.recipe(({ setting }) => Object.assign(setting, { places: ["Eelmouth"] }));
  expect((await game.build()).warnings).toMatchObject([{ code: "old_name", field: "lore" }]);
});
