import { loadChecks } from "@pcg-forge/core";
import { describe, expect, test } from "vitest";
import { forge, make } from "../../../../test/support/kind-suite";
import { ashfall } from "../../../../test/support/settings";
import { BACKSTORY_ELEMENTS, MOTIVATIONS } from "../../src/kinds/character/options";
import { STAT_COSTS } from "../../src/vocabulary/stats";

const characters = (config, request) => make("character", { quantity: 100, ...config }, request);
const heightOf = ({ appearance }) => Number.parseInt(appearance.height, 10);
const powerOf = ({ stats }) =>
  Object.entries(stats)
    .filter(([stat]) => !["health", "damage", "armor"].includes(stat))
    .reduce((sum, [stat, value]) => sum + value * STAT_COSTS[stat], 0);

describe("a character agrees with itself", () => {
  test("a dwarf has a dwarf's name, height, age and story", async () => {
    const [dwarves, elves] = await Promise.all([characters({ race: "dwarf" }), characters({ race: "elf" })]);
    const elfNames = new Set(elves.map(({ name }) => name.split(" ")[0]));
    for (const dwarf of dwarves) {
      expect(elfNames).not.toContain(dwarf.name.split(" ")[0]);
      expect(heightOf(dwarf)).toBeLessThanOrEqual(150);
      expect(dwarf.appearance.age).toBeGreaterThanOrEqual(45);
      expect(dwarf.appearance.age).toBeLessThanOrEqual(280);
      expect(dwarf.background_story).toContain(`dwarf ${dwarf.occupation}`);
    }
  });

  test("a non-binary character is they, with verbs to match", async () => {
    const all = await characters({ gender: "non_binary", has_secrets: true, quantity: 500 });
    for (const character of all) {
      expect(character.pronouns).toBe("they/them");
      expect(JSON.stringify(character)).not.toMatch(/\bthey (?:is|was|has|does|wants|means|keeps|knows|intends)\b/i);
    }
    expect(
      all.filter((one) => /\b(?:they|them|their)\b/i.test(JSON.stringify([one.background_story, one.personality])))
        .length,
    ).toBeGreaterThan(450);
  });

  test("a child has no romance, no career and no real weapon", async () => {
    const cast = await characters({ quantity: 30 }, { seed: "adults" });
    for (const child of await characters(
      { age_range: [1, 12], role: "warrior", story_importance: "major", quantity: 300 },
      { cast },
    )) {
      expect(["infant", "child"]).toContain(child.occupation);
      expect(child.relationships.map(({ type }) => type)).not.toContain("romantic");
      expect(child.background_story).not.toMatch(/\b(?:marry|courting|wedding|spent \w+ years)\b/);
      expect(child.equipment[0].item).toMatch(/Toy|Stuffed/);
    }
  });

  test("an age range that spans childhood gives a merchant an adult's age", async () => {
    for (const { appearance } of await characters({ age_range: [5, 20], character_type: "merchant" }))
      expect(appearance.age).toBeGreaterThanOrEqual(18);
  });

  test("a great age draws a race that lives so long", async () => {
    expect(new Set((await characters({ age_range: [600, 700] })).map(({ race }) => race))).toEqual(new Set(["elf"]));
  });

  test("the story introduces both people whom the sheet speaks of", async () => {
    for (const { background_story, relationships } of await characters({
      story_importance: "minor",
      has_tragic_backstory: true,
      quantity: 300,
    })) {
      expect(relationships).toHaveLength(2);
      for (const { name } of relationships) expect(background_story).toContain(name);
    }
  });

  test("a character speaks of their own want, friend and foe", async () => {
    for (const one of await characters({ dialogue_style: "formal", gender: "male", quantity: 300 })) {
      const [wish, step, ofFriend, ofFoe] = one.dialogue_sets.find(({ type }) => type === "personal").lines;
      const [friend, foe] = one.relationships.map(({ name }) => name.split(" ")[0]);
      const opening = (line) => line.split(" ")[0].toLowerCase();
      expect(wish).toContain(
        one.personality.motivation.replace(/.* (?:he|him|his|himself)\b(?: \w+)?|^\w+/, "").slice(0, -1),
      );
      expect(step.toLowerCase()).toContain(opening(one.personality.goals[0]));
      expect(`${wish} ${step}`).not.toMatch(/\b(?:he|his|himself|I (?:is|are|has|were))\b/);
      expect(ofFriend).toContain(friend);
      expect(ofFoe).toContain(foe);
    }
  });

  test("only a boss has a boss's scheme, and nobody of rank is stopped by a small debt", async () => {
    const toldOf = async (config) =>
      (await characters({ ...config, quantity: 600 })).map(({ background_story }) => background_story).join("\n");
    const [scheme, debt] = ["by a show of hands", "was born owing money"];
    const [npcs, bosses, nobles] = await Promise.all(
      [{}, { character_type: "boss" }, { social_class: "noble", background: "peasant" }].map(toldOf),
    );
    expect([npcs, bosses, nobles].map((text) => text.includes(scheme))).toEqual([false, true, false]);
    expect([npcs, bosses, nobles].map((text) => text.includes(debt))).toEqual([true, false, false]);
  });

  test("no two people on a sheet have names that start alike", async () => {
    for (const { name, relationships } of await characters({ race: "dwarf" })) {
      const starts = [name, ...relationships.map((tie) => tie.name)].map((one) => one.slice(0, 3));
      expect(new Set(starts).size).toBe(starts.length);
    }
  });

  test("no drawn trait belies the motive", async () => {
    for (const { personality } of await characters({ motivation_types: ["power"] }))
      expect(personality.traits).not.toContain("humble");
  });

  test.each(BACKSTORY_ELEMENTS)("%s has a story for every motive, at any age", async (element) => {
    for (const motive of MOTIVATIONS) {
      for (const one of await characters({
        backstory_elements: [element],
        motivation_types: [motive],
        age_range: [1, 90],
        quantity: 12,
      })) {
        expect([one.backstory_element, one.motivation_type]).toEqual([element, motive]);
      }
    }
  });

  test.each([
    ["npc", 1, 168],
    ["npc", 50, 513],
    ["commoner", 10, 167],
    ["boss", 100, 1439],
  ])(
    "apart from those of a fight, the stats of a %s at level %i cost %i points",
    async (character_type, level, budget) => {
      for (const one of await characters({ character_type, level }))
        expect(Math.abs(powerOf(one) - budget)).toBeLessThanOrEqual(2);
    },
  );

  test("a new level changes the numbers, and not the person", async () => {
    const [low, high] = await Promise.all([3, 60].map((level) => characters({ level })));
    const person = ({ name, race, role, occupation, appearance, relationships }) => [
      name,
      race,
      role,
      occupation,
      appearance,
      relationships[0],
    ];
    expect(high.map(person)).toEqual(low.map(person));
  });
});

test.each([
  [{ race: "human" }, { age_range: [300, 400] }],
  [{ character_type: "merchant" }, { age_range: [5, 10] }],
  [{ occupation: "baker" }, { age_range: [5, 10] }],
  [{ relationship_types: ["romantic"] }, { age_range: [13, 17] }],
  [{ magic_schools: ["illusion"] }, { ability_types: ["combat"] }],
  [{ has_special_abilities: true }, { ability_count_range: [0, 0] }],
  [{ weapon_preferences: ["bow"] }, { equipment_slots: ["boots"] }],
  [{ backstory_elements: ["tragic_loss"] }, { has_tragic_backstory: false }],
])("%j with %j is refused, naming both", async (one, other) => {
  const error = await characters({ ...one, ...other }).catch((thrown) => thrown);
  expect(error.code).toBe("conflict");
  expect(error.details.fields.sort()).toEqual(Object.keys({ ...one, ...other }).sort());
});

test("custom values reach the result as text", async () => {
  const [one] = await characters({
    race: "{foe}kin",
    role: "<a|b> singer",
    weapon_preferences: ["net*"],
    motivation_types: ["fame"],
    quantity: 1,
  });
  expect(one.background_story).toContain("{foe}kin <a|b> singer");
  expect(one.equipment[0].item).toBe("Net*");
  expect(one.motivation_type).toBe("fame");
  expect(one.personality.motivation).toContain("fame");
});

test("free text sets the fields that it names", async () => {
  const text = "a grumpy dwarven shopkeeper with a tragic past, level 12, aged 200, purple, no zeppelins";
  const { resources, meta } = await forge.generate("characters", { text, seed: 1 });
  expect(resources[0]).toMatchObject({
    dialogue_style: "gruff",
    race: "dwarf",
    type: "merchant",
    has_tragic_backstory: true,
    level: 12,
    appearance: { age: 200 },
  });
  expect(resources[0].background_story).toContain("is purple");
  expect(meta.interpreted.unknown).toEqual(["no zeppelins"]);
});

test("a setting's stats, rarities, races, roles and slots are used", async () => {
  const stats = ashfall.stats.replace.map(({ id }) => id);
  for (const one of await characters(
    { race: "cinderkin", role: "stoker", equipment_slots: ["weapon", "mask"] },
    { setting: ashfall },
  )) {
    expect(Object.keys(one.stats)).toEqual(stats);
    for (const { stat } of one.abilities) expect(stats).toContain(stat);
    expect(one.equipment[1]).toMatchObject({ item: "Steel Mask", slot: "mask", rarity: "scrap" });
    expect(heightOf(one)).toBeLessThanOrEqual(150);
    expect(one.background_story).toContain("cinderkin");
    expect(one.background_story).not.toMatch(/dwar[fv]/);
  }
});

test("the checks find what an edit has broken", async () => {
  const check = await loadChecks("character");
  const [one] = await characters({ relationship_types: ["romantic"], quantity: 1 });
  const faults = (edit) => check({ ...one, ...edit }).map(({ field, outlier }) => (outlier ? `${field}?` : field));
  expect(faults({})).toEqual([]);
  expect(check({ name: "Bera" })).toEqual([]);
  expect(faults({ appearance: { ...one.appearance, age: 9 }, stats: undefined })).toEqual(["relationships"]);
  expect(faults({ stats: { ...one.stats, strength: 500 } })).toEqual(["stats?"]);
  expect(faults({ has_secrets: true })).toEqual(["secrets"]);
  expect(faults({ relationships: [{ ...one.relationships[0], character_id: one.id }] })).toEqual(["relationships"]);
});
