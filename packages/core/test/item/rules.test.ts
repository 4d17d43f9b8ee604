import { describe, expect, test } from "vitest";
import { forge, make, mean } from "../../../../test/support/kind-suite";
import { ashfall } from "../../../../test/support/settings";

const RARITIES = ["common", "uncommon", "rare", "epic", "legendary", "artifact"];
const items = (config, request) => make("item", { quantity: 200, ...config }, request);
const one = async (config, request) => (await make("item", config, request))[0];

test("a consumable called by another name for a bomb does harm, and keeps its name", async () => {
  for (const subtype of ["grenade", "gravity grenade"]) {
    const item = await one({ item_type: "consumable", subtype, magical_properties: false });
    expect(item.subtype.replace("_", " ")).toBe(subtype);
    expect(item.use_effects.map(({ target }) => target)).toEqual(["all_enemies"]);
  }
});

describe("price", () => {
  test("doubles with each rarity, and follows the condition table", async () => {
    const priceOf = async (rarity, condition) =>
      (await one({ subtype: "sword", rarity, condition, level_requirement: 20 })).market_value;
    const base = await priceOf("common", "pristine");
    for (const [tier, rarity] of RARITIES.entries())
      expect((await priceOf(rarity, "pristine")) / base).toBeCloseTo(2 ** tier, 1);
    const conditions = { excellent: 0.9, good: 0.8, worn: 0.6, damaged: 0.4, broken: 0.2 };
    for (const [condition, share] of Object.entries(conditions))
      expect((await priceOf("common", condition)) / base).toBeCloseTo(share, 2);
  });

  test("suits the type: a loaf is cheaper than a potion, a potion than boots, and boots than a sword", async () => {
    const prices = [];
    for (const subtype of ["food", "potion", "boots", "sword"])
      prices.push(
        (await one({ subtype, rarity: "common", condition: "pristine", level_requirement: 20 })).market_value,
      );
    expect(prices).toEqual([30, 149, 238, 595]);
  });

  test("a price range changes nothing but the prices", async () => {
    const rest = ({ id, market_value, sell_value, ...others }) => others;
    expect((await items({ market_value_range: [5, 9] })).map(rest)).toEqual((await items({})).map(rest));
  });
});

describe("the budget", () => {
  test.each([
    ["common", 1, 8],
    ["rare", 20, 65.3],
    ["artifact", 100, 632.3],
  ])("of %s weapons of level %i is %d points, and is spent", async (rarity, level_requirement, budget) => {
    for (const { analysis } of await items({ item_type: "weapon", condition: "good", rarity, level_requirement })) {
      expect(analysis.budget).toBe(budget);
      expect(Math.abs(analysis.power - budget)).toBeLessThanOrEqual(Math.max(3, budget * 0.1));
    }
  });

  test("pays for the stats that the user gave", async () => {
    const config = { subtype: "sword", rarity: "rare", level_requirement: 40, magical_properties: false };
    const damage = async (attackBonus) =>
      mean(await items({ ...config, "stats.attributes.attackBonus": attackBonus }), ({ stats }) => stats.damage);
    expect(await damage(20)).toBeLessThan(await damage(1));
  });

  test("goes mostly into armor for plate, and less so for gloves", async () => {
    const armor = async (subtype) =>
      mean(await items({ subtype, rarity: "rare", level_requirement: 30 }), ({ stats }) => stats.armor);
    expect(await armor("plate_armor")).toBeGreaterThan((await armor("gloves")) * 1.25);
  });
});

describe("enchantments", () => {
  test("come as often as the rarity says", async () => {
    for (const [tier, chance] of [0.1, 0.25, 0.5, 0.75, 1, 1].entries()) {
      const batch = await items({ rarity: RARITIES[tier], quantity: 1000 });
      expect(mean(batch, ({ enchantments }) => enchantments.length > 0)).toBeCloseTo(chance, 1);
    }
  });

  test("five are all different, with one element at most and no stat both raised and lowered", async () => {
    for (const { enchantments } of await items({ enchantment_count: 5, quantity: 500 })) {
      expect(new Set(enchantments.map(({ name }) => name)).size).toBe(5);
      expect(new Set(enchantments.flatMap(({ element }) => element ?? [])).size).toBeLessThanOrEqual(1);
      const own = enchantments.filter(({ target }) => target === "self").map(({ stat }) => stat);
      expect(new Set(own).size).toBe(own.length);
    }
  });

  test("carry the numbers that a game needs, and suit what they are on", async () => {
    for (const { type, enchantments, use_effects } of await items({ magical_properties: true, quantity: 500 })) {
      expect(use_effects?.length > 0).toBe(type === "consumable");
      for (const { stat, operation, amount, trigger, duration, target } of [...enchantments, ...(use_effects ?? [])]) {
        expect(stat).toMatch(/^[a-z_]+$/);
        expect(["add", "percent"]).toContain(operation);
        expect(Number.isInteger(amount) && amount !== 0).toBe(true);
        expect(duration).toBeGreaterThanOrEqual(0);
        expect(target).toMatch(/^(self|enemy|all_enemies)$/);
        if (type === "consumable") expect(trigger).toMatch(/^on_(use|hit)$/);
        if (type === "material" || type === "quest_item") expect(trigger).toBe("passive");
        if (type === "armor") expect(trigger).not.toBe("on_hit");
      }
    }
  });

  test("a curse always costs something", async () => {
    for (const count of [undefined, 2]) {
      for (const item of await items({ enchantment_count: count, "advanced_options.special_properties": ["cursed"] })) {
        const losses = item.enchantments.filter(({ target }) => target === "self").map(({ amount }) => amount);
        expect(Math.min(...losses, ...Object.values(item.stats))).toBeLessThan(0);
      }
    }
  });
});

describe("typed stats", () => {
  test.each([
    ["2d6+3", 5, 15],
    ["10-14", 10, 14],
    ["d8", 1, 8],
    ["1d8 slashing + 1d4 fire", 2, 12],
    ["12", 12, 12],
  ])("damage %s is kept, and runs from %i to %i", async (damage, min, max) => {
    expect((await one({ "stats.damage": damage })).stats).toMatchObject({ damage, damage_min: min, damage_max: max });
  });

  test.each(["15%", "0.15", "18-20", "3 in 20"])("critical chance %s is 15 percent", async (text) => {
    const { stats } = await one({ "stats.critical_chance": text });
    expect(stats).toMatchObject({ critical_chance: text, critical_chance_percent: 15 });
  });

  test("text with no number is kept, with a warning", async () => {
    const { resources, meta } = await forge.generate("items", { config: { stats: { damage: "a lot" } } });
    expect(resources[0].stats.damage).toBe("a lot");
    expect(meta.warnings).toEqual([expect.objectContaining({ code: "unread_stat", field: "stats.damage" })]);
  });
});

test.each([
  { item_type: "armor", subtype: "sword" },
  { magical_properties: false, enchantment_count: 2 },
  { subtype: "potion", "material_preferences.primary_materials": ["metal"] },
  { "stats.armor": 4, custom_stats: { armor: 5 } },
  { "crafting_preferences.mass_produced": true, "crafting_preferences.custom_crafted": true },
  {
    enchantment_count: 5,
    "enchantment_preferences.enchantment_schools": ["illusion"],
    "enchantment_preferences.enchantment_types": ["defensive"],
  },
])("%j is refused, naming each field", async (config) => {
  const error = await items(config).catch((thrown) => thrown);
  expect(error.code).toBe("conflict");
  for (const field of Object.keys(config)) expect(error.message).toContain(field);
});

test("pieces of one set agree on its bonus", async () => {
  const sets = (await items({ "advanced_options.set_item_potential": true })).map(({ item_set }) => item_set);
  const names = new Set(sets.map(({ name }) => name));
  expect(names.size).toBeGreaterThan(1);
  expect(new Set(sets.map((set) => JSON.stringify(set))).size).toBe(names.size);
});

describe("free text", () => {
  test("sets what it names", async () => {
    const { resources, meta } = await forge.generate("items", { text: "a cursed frost axe, level 12" });
    expect(resources[0]).toMatchObject({ subtype: "axe", level_requirement: 12, special_properties: ["cursed"] });
    expect(resources[0].enchantments[0].element).toBe("ice");
    expect(meta.interpreted.unknown).toEqual([]);
  });

  test.each([
    ["worn leather boots", { subtype: "boots", condition: "worn", material: { family: "leather" } }],
    ["mythic wooden shield", { subtype: "shield", rarity: "artifact", material: { family: "wood" } }],
    ["a health potion", { subtype: "potion", gameplay_role: "healing" }],
  ])("reads %s", async (text, wanted) => {
    expect(await one({}, { text })).toMatchObject(wanted);
  });
});

describe("a setting", () => {
  test("gives its own stats, rarities, types, slots, elements and prices", async () => {
    const batch = await items({ quantity: 1000, level_requirement: 5, condition: "pristine" }, { setting: ashfall });
    const all = (pick) => [...new Set(batch.flatMap(pick))].sort();
    const stats = ({ stats, enchantments }) => [...Object.keys(stats), ...enchantments.map(({ stat }) => stat)];
    expect(all(stats)).toEqual(["edge", "grit", "might", "plating", "wits"]);
    expect(all(({ slot, rarity, market_value }) => (slot === "weapon" ? `${rarity} ${market_value}` : []))).toEqual([
      "mythic 960",
      "prime 300",
      "scrap 60",
    ]);
    expect(all(({ type }) => type)).toContain("sidearm");
    expect(all(({ slot }) => slot ?? [])).toContain("mask");
    expect(all(({ enchantments }) => enchantments.map(({ element }) => element))).toContain("ash");
  });
});
