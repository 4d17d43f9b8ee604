import { reportOn } from "@pcg-forge/core";
import { describe, expect, test } from "vitest";
import { forge, make, mean } from "../../../../test/support/kind-suite";
import { ashfall } from "../../../../test/support/settings";

const SLOTS = ["weapon", "armor", "helmet", "boots", "gloves", "accessory", "shield", "cloak"];
const levels = (from, to) => ({ vary: { level_requirement: { from, to } } });
const gear = (config = {}, request = {}) =>
  make("item", { quantity: 120, coverage: true, ...config }, { ...levels(1, 12), ...request });

describe("coverage", () => {
  test.each(["fantasy", "scifi", "horror", "modern", "post_apocalyptic"])(
    "gives each slot and a healing item in every band, in %s",
    async (genre) => {
      const items = await gear({ genre, quantity: 27 });
      for (const low of [1, 6, 11]) {
        const band = items.filter(({ level_requirement: level }) => level >= low && level < low + 5);
        expect(band.flatMap(({ slot }) => slot ?? []).sort()).toEqual(SLOTS.toSorted());
        expect(band.some(({ use_effects }) => use_effects?.[0].stat === "health" && use_effects[0].amount > 0)).toBe(
          true,
        );
      }
      expect((await gear({ genre, quantity: 30 })).slice(0, 27)).toEqual(items);
    },
  );

  test("covers a setting's own slots, and uses every one of its stats", async () => {
    const add = ["honor", "fury", "piety", "guile", "renown", "cooking"].map((id) => ({ id, like: "healing" }));
    const setting = { ...ashfall, stats: { ...ashfall.stats, add } };
    const items = await gear({}, { setting });
    expect(items.slice(0, 30).filter(({ slot }) => slot === "mask")).toHaveLength(3);
    expect(new Set(items.flatMap(({ stats }) => Object.keys(stats))).size).toBe(11);
  });

  test.each([
    [{ quantity: 20 }, /coverage.*quantity.*27 items/],
    [{ item_type: "weapon" }, /coverage.*item_type/],
  ])("cannot hold with %j", async (config, message) => {
    await expect(gear(config)).rejects.toThrow(message);
  });
});

describe("items", () => {
  test("wear takes from the stats, and a damaged level-4 legendary outdoes nothing dearer of level 15", async () => {
    const swords = (config) => make("item", { subtype: "sword", quantity: 40, ...config });
    const damage = async (condition) =>
      mean(await swords({ condition, level_requirement: 30 }), ({ stats }) => stats.damage);
    expect((await damage("damaged")) / (await damage("pristine"))).toBeCloseTo(0.63, 1);
    const [relic] = await swords({ rarity: "legendary", condition: "damaged", level_requirement: 4 });
    const dearer = (await swords({ level_requirement: 15 })).filter((one) => one.market_value > relic.market_value);
    expect(dearer.length).toBeGreaterThan(10);
    expect(Math.min(...dearer.map(({ analysis }) => analysis.power))).toBeGreaterThan(relic.analysis.power);
  });

  test("keys have no stats, unless some are given", async () => {
    for (const key of await make("item", { subtype: "key", quantity: 40 }))
      expect([key.stats, key.enchantments]).toEqual([{}, []]);
    expect((await make("item", { subtype: "key", custom_stats: { luck: 2 } }))[0].stats.luck).toBe(2);
  });
});

describe("characters", () => {
  test("have the progression's health", async () => {
    const setting = { progression: { health: { base: 1000, per_level: 100 } } };
    const people = await make(
      "character",
      { level: 10, character_type: "npc", age_range: [25, 50], quantity: 30 },
      { setting },
    );
    expect(mean(people, ({ stats }) => stats.health) / (2000 * 0.93)).toBeCloseTo(1, 1);
  });

  test("wear the cast's items, in their slots and none above their level", async () => {
    const cast = await gear();
    const people = await make("character", { level: 7, age_range: [25, 50], quantity: 20 }, { cast });
    const pieces = people.flatMap(({ equipment }) => equipment);
    expect(pieces.length).toBeGreaterThan(30);
    for (const { item, item_id, slot, rarity, stats } of pieces) {
      const worn = cast.find(({ id }) => id === item_id);
      expect(worn).toMatchObject({ name: item, slot, rarity, stats });
      expect(worn.level_requirement).toBeLessThanOrEqual(7);
    }
  });
});

describe("quests", () => {
  const paid = (quests, type) => quests.flatMap(({ rewards }) => rewards.filter((reward) => reward.type === type));

  test("pay experience against the curve", async () => {
    const pay = async (base) => {
      const setting = { progression: { experience: { base } } };
      return mean(paid(await make("quest", { quantity: 10 }, { setting }), "experience"), ({ quantity }) => quantity);
    };
    expect((await pay(10_000)) / (await pay(1000))).toBeCloseTo(10, 0);
    expect(await pay(1000)).toBeLessThan(1000);
  });

  test("keep reward_tier with a cast, and say so where the cast has none of it", async () => {
    const cast = await gear();
    const config = { reward_tier: "epic", quantity: 10 };
    expect(paid(await make("quest", config, { cast }), "item")).toEqual(
      Array(10).fill(expect.objectContaining({ rarity: "epic", item_id: expect.any(String) })),
    );
    const { resources, meta } = await forge.generate("quest", { config, cast: cast.slice(0, 27) });
    expect(new Set(paid(resources, "item").map(({ rarity }) => rarity))).toEqual(new Set(["epic"]));
    expect(meta.warnings).toMatchObject([{ code: "cast_unused" }]);
  });
});

describe("the report", () => {
  test("charts fights, income and experience, and names what levels lack", async () => {
    const items = await gear({ quantity: 27 });
    const quests = await make("quest", { player_level_range: [1, 2] });
    const creatures = await make("creature", { level: 1, tier: "normal", quantity: 4 });
    const helmet = items.find(({ slot, level_requirement }) => slot === "helmet" && level_requirement === 6);
    const { comparisons, gaps } = await reportOn([...items.filter((one) => one !== helmet), ...quests, ...creatures]);
    const [hits, income, experience] = comparisons.map(({ rows }) => rows);
    expect(hits[0].values[0]).toBeCloseTo(4, -0.4);
    expect(hits[0].values[1]).toBeGreaterThan(hits[0].values[0]);
    expect(hits[5].values).toEqual([null, null]);
    expect(income[0].values[0]).toBeGreaterThan(0);
    expect(income[0].values[1]).toBe(items[9].market_value);
    expect(experience[0].values[1]).toBe(200);
    expect(gaps).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ code: "no_item", from: 6, to: 10, message: expect.stringContaining("no helmet") }),
        expect.objectContaining({ code: "no_creature", from: 4, to: 11 }),
        expect.objectContaining({ code: "no_quest", from: 3, to: 11 }),
        expect.objectContaining({ code: "too_poor" }),
      ]),
    );
  });

  test("calls no item weak for holding a stat that its genre names otherwise", async () => {
    const [item] = await make("item", { subtype: "shard", rarity: "common", level_requirement: 20 });
    const outliers = async (stats) =>
      (await reportOn([{ ...item, enchantments: [], stats }], { genre: "noir" })).outliers;
    expect(await outliers({ spell_power: 28, perception: 2 })).toEqual([]);
    expect(await outliers({ perception: 2 })).toHaveLength(1);
  });

  test("names an item that makes another pointless", async () => {
    const [plain, other] = await make("item", { subtype: "sword", magical_properties: false, quantity: 2 });
    const sword = (base, damage, market_value) => ({ ...base, restrictions: [], stats: { damage }, market_value });
    const found = async (...items) => (await reportOn(items)).outclassing;
    expect(await found(sword(plain, 5, 50), sword(other, 9, 40))).toMatchObject([
      { id: other.id, pointless_ids: [plain.id] },
    ]);
    expect(await found(sword(plain, 5, 50), sword(other, 9, 90))).toEqual([]);
  });
});
