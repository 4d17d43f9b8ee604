import { expect } from "vitest";
import { batchProperties } from "../../../../test/support/kind-suite";

const chosen = (value) => value !== undefined && value !== "any";
const same = (a, b) => a.toLowerCase().replaceAll(" ", "_") === b.toLowerCase().replaceAll(" ", "_");

batchProperties("item", {
  samples: {
    // It needs more items than these batches have.
    coverage: [false],
    "stats.damage": ["2d6+3", "10-14", "7", "a lot"],
    "stats.critical_chance": ["15%", "19-20", "often"],
  },
  holds(item, config) {
    const asked = {
      type: config.item_type,
      subtype: config.subtype,
      rarity: config.rarity,
      condition: config.condition,
    };
    for (const [field, value] of Object.entries(asked)) if (chosen(value)) expect(same(item[field], value)).toBe(true);
    if (config.level_requirement) expect(item.level_requirement).toBe(config.level_requirement);
    if (config.weight !== undefined) expect(item.weight).toBe(config.weight);
    if (config.market_value_range?.[1] > 0) {
      expect(item.market_value).toBeGreaterThanOrEqual(config.market_value_range[0]);
      expect(item.market_value).toBeLessThanOrEqual(config.market_value_range[1]);
    }
    expect(item.sell_value).toBeLessThanOrEqual(item.market_value);
    expect(item.lore === "").toBe(config.lore_preference === "none");
    expect(item.stats).toMatchObject(config.custom_stats ?? {});
    expect(item.custom_attributes).toEqual(config.user_defined_attributes ?? {});
    if (config.stats?.damage) expect(item.stats.damage).toBe(config.stats.damage);

    const { enchantments } = item;
    const { enchantment_schools: schools, conditional_effects: conditional } = config.enchantment_preferences ?? {};
    if (config.enchantment_count !== undefined) expect(enchantments).toHaveLength(config.enchantment_count);
    if (config.magical_properties !== undefined) expect(enchantments.length > 0).toBe(config.magical_properties);
    expect(new Set(enchantments.map(({ group }) => group)).size).toBe(enchantments.length);
    for (const { school, trigger, amount, effect } of enchantments) {
      if (schools) expect(schools.some((one) => same(one, school))).toBe(true);
      if (conditional === false) expect(["passive", "on_use"]).toContain(trigger);
      expect(effect).toContain(String(Math.abs(amount)));
    }
  },
});
