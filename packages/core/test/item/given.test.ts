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

  test("with a price gets the level and rarity that would cost about that", async () => {
    for (const { level_requirement, rarity, condition } of await around({ market_value: 5000 })) {
      const [usual] = await make("item", { level_requirement, rarity, condition });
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
