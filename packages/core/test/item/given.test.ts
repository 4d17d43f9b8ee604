import { describe, expect, test } from "vitest";
import { faultsOf, forge, make } from "../../../../test/support/kind-suite";

async function around(fixed, config = {}) {
  const run = await forge.open("items", { seed: 5, config });
  const made = [];
  for (let position = 0; position < 30; position++) made.push((await run.make({ position, fixed })).resource);
  expect(made.flatMap((resource) => faultsOf(resource))).toEqual([]);
  return made;
}

describe("an imported row", () => {
  test.each([
    ["Rusty Iron Sword", { type: "weapon", subtype: "sword", condition: "worn", material: { name: "iron" } }],
    [
      "Potion of Healing",
      {
        type: "consumable",
        subtype: "potion",
        use_effects: expect.arrayContaining([expect.objectContaining({ stat: "health" })]),
      },
    ],
    ["Wooden Buckler", { subtype: "shield", material: { family: "wood" } }],
    [
      "Flaming Scimitar",
      {
        subtype: "sword",
        description: expect.stringContaining("scimitar"),
        enchantments: expect.arrayContaining([expect.objectContaining({ element: "fire" })]),
      },
    ],
    ["Cursed Ring", { type: "accessory", special_properties: ["cursed"] }],
  ])("named %s is what its name says", async (name, wanted) => {
    for (const item of await around({ name })) expect(item).toMatchObject({ name, ...wanted });
  });

  test.each([
    ["Handaxe", "weapon", "axe", "handaxe"],
    ["Frostblade +1", "weapon", "sword", "frostblade"],
    ["Throwing Knives", "weapon", "throwing_weapon", "knife"],
    ["Salted Herring", "consumable", "food", "herring"],
    ["Apples", "consumable", "food", "apples"],
    ["Bottle of Rum (Small)", "consumable", "drink", "rum"],
    ["Raven Feathers", "material", "feather", "raven feather"],
    ["Bolt of Silk", "material", "cloth", "silk"],
    ["Wool Hat", "armor", "helmet", "hat"],
    ["Bar of Soap", "misc", "soap", "soap"],
    ["Iron Shovel", "misc", "shovel", "shovel"],
  ])("named %s is a %s of the subtype %s, with no warning", async (name, type, subtype, noun) => {
    const run = await forge.open("items", { seed: 5 });
    for (let position = 0; position < 10; position++) {
      const { resource } = await run.make({ position, fixed: { name } });
      expect(resource).toMatchObject({ type, subtype, description: expect.stringContaining(noun) });
      expect(faultsOf(resource)).toEqual([]);
    }
    expect(run.meta.warnings).toEqual([]);
  });

  test("of an everyday thing gets no material, maker or magic that its name does not give", async () => {
    for (const item of await around({ name: "Salted Herring" })) {
      expect(item).toMatchObject({ rarity: "common", enchantments: [], use_effects: [{ trigger: "on_use" }] });
      expect([item.material, item.crafting]).toEqual([undefined, undefined]);
    }
  });

  test.each([
    [{ name: "Brass Zibbet" }, { type: "misc", subtype: "zibbet", material: { name: "brass" } }],
    [{ name: "Sword Polish" }, { type: "misc", subtype: "polish" }],
    [{ name: "Password" }, { type: "misc", subtype: "password" }],
    [
      { name: "Zibbet", type: "weapon" },
      { subtype: "zibbet", stats: { damage: expect.any(Number) } },
    ],
  ])("of the unknown thing %j stays that thing, with a warning", async (fixed, wanted) => {
    const run = await forge.open("items", { seed: 5 });
    const { resource, origin } = await run.make({ position: 0, fixed });
    expect(resource).toMatchObject(wanted);
    expect(run.meta.warnings).toEqual([expect.objectContaining({ code: "unknown_thing", field: "name" })]);
    const after = (await forge.reroll(resource, { origin, fields: ["condition"] })).resource;
    expect(after.condition).not.toBe(resource.condition);
    expect(after.description).toContain(wanted.subtype);
  });

  test("with its own lore gets no name and no trace from a story of ours", async () => {
    const run = await forge.open("items", { seed: 5, config: { subtype: "sword", rarity: "legendary" } });
    for (let position = 0; position < 5; position++) {
      const { resource, origin } = await run.make({ position, fixed: { lore: "It was my aunt's." } });
      expect(origin.story.told).toBeUndefined();
      expect(resource.name).toMatch(/sword|falchion/i);
    }
  });

  test("with a price gets the level and rarity that would cost about that", async () => {
    for (const { type, subtype, level_requirement, rarity, condition } of await around({
      type: "weapon",
      market_value: 5000,
    })) {
      const [usual] = await make("item", { item_type: type, subtype, level_requirement, rarity, condition });
      expect(usual.market_value / 5000).toBeCloseTo(1, 0);
    }
  });

  test("beats the config", async () => {
    for (const item of await around({ subtype: "bow" }, { item_type: "armor" })) expect(item.type).toBe("weapon");
  });

  test("may have a type and a subtype that we do not know", async () => {
    for (const { description } of await around({ type: "Tool", subtype: "lantern" }))
      expect(description).toContain("lantern");
  });
});

describe("a reroll", () => {
  const config = { item_type: "weapon", rarity: "epic", level_requirement: 20, magical_properties: true, quantity: 20 };
  async function rerolled(field) {
    const { resources, origins } = await forge.generate("items", { seed: 3, config });
    const pairs = [];
    for (const [i, before] of resources.entries())
      pairs.push([before, (await forge.reroll(before, { origin: origins[i], fields: [field] })).resource]);
    return pairs;
  }

  test("of the lore keeps everything else", async () => {
    for (const [before, after] of await rerolled("lore")) {
      expect(after.lore).not.toBe(before.lore);
      expect({ ...after, lore: "" }).toEqual({ ...before, lore: "" });
    }
  });

  test("of the enchantments keeps the thing itself, and its balance", async () => {
    for (const [before, after] of await rerolled("enchantments")) {
      expect(after.enchantments).not.toEqual(before.enchantments);
      expect(after).toMatchObject({ subtype: before.subtype, material: before.material });
      expect(after.analysis.power / before.analysis.power).toBeCloseTo(1, 1);
    }
  });

  test("of the condition tells the same story of the same people", async () => {
    const { resources, origins } = await forge.generate("items", { seed: 3, config });
    for (const [i, before] of resources.entries()) {
      const { story } = (await forge.reroll(before, { origin: origins[i], fields: ["condition"] })).origin;
      expect(story.told.history).toBe(origins[i].story.told.history);
      expect(story.roles.owner).toEqual(origins[i].story.roles.owner);
    }
  });

  test("of the lore keeps the owner whom the name speaks of", async () => {
    const owned = (await rerolled("lore")).filter(([{ name, lore }]) => lore.includes(` ${name.split("'s ")[0]} `));
    expect(owned.length).toBeGreaterThan(0);
    for (const [{ name }, { lore }] of owned) expect(lore).toContain(name.split("'s ")[0]);
  });

  test("of the material rewrites the description", async () => {
    for (const [, { description, material }] of await rerolled("material"))
      expect(description).toContain(material.name);
  });

  test("of the name never gives it to a stranger", async () => {
    for (const [, { name, lore }] of await rerolled("name")) {
      const [, owner] = /^(\p{L}+)'s .*(?:[Ss]word|[Aa]xe|Mace|Spear|[Bb]ow)$/u.exec(name) ?? [];
      expect(lore.toLowerCase()).toContain(owner?.toLowerCase() ?? " ");
    }
  });
});
