import type { Config } from "../../fields/field";
import type { Member } from "../../pipeline/cast";
import type { PlanInput } from "../../pipeline/kind";
import type { World } from "../../setting/world";
import type { BuiltinRarity } from "../../vocabulary/rarities";
import { itemSupply } from "../item/supply";
import type { LootTableFields } from "./config";
import { type LootEntry, type LootTable, SOURCES, type Source } from "./result";

export interface Prepared {
  config: Config<LootTableFields>;
  world: World;
}

export interface Plan {
  table: Omit<LootTable, "id" | "kind" | "name" | "odds" | "expected_value"> & { name?: string };
  /** The items and the tables that its entries lead to. */
  find<K extends "item" | "loot_table">(kind: K, id: string): Member<K> | undefined;
}

/** A type of item, its rarity, its weight and the most that drop. A weight of 0 is a guaranteed drop. */
type Line = readonly [type: string, rarity: BuiltinRarity, weight: number, most?: number];

interface Recipe {
  rolls: number;
  empty: number;
  /** In prices of a common item of its level. */
  coins: number;
  lines: readonly Line[];
  /** The weight of a nested table of rare finds. */
  rare?: number;
}

const RECIPES: Readonly<Record<Source, Recipe>> = {
  chest: {
    rolls: 2,
    empty: 20,
    coins: 0.5,
    rare: 5,
    lines: [
      ["consumable", "common", 30, 2],
      ["material", "common", 25, 3],
      ["armor", "common", 10],
      ["weapon", "uncommon", 8],
    ],
  },
  hoard: {
    rolls: 3,
    empty: 0,
    coins: 3,
    rare: 20,
    lines: [
      ["accessory", "uncommon", 0],
      ["material", "uncommon", 35, 4],
      ["consumable", "uncommon", 25, 2],
      ["weapon", "uncommon", 10],
      ["armor", "uncommon", 10],
    ],
  },
  pouch: {
    rolls: 1,
    empty: 55,
    coins: 0.15,
    lines: [
      ["consumable", "common", 30],
      ["material", "common", 12, 2],
      ["accessory", "common", 3],
    ],
  },
  armory: {
    rolls: 2,
    empty: 15,
    coins: 0,
    rare: 3,
    lines: [
      ["weapon", "common", 25],
      ["weapon", "uncommon", 8],
      ["armor", "common", 25],
      ["armor", "common", 20],
      ["armor", "uncommon", 8],
    ],
  },
  supplies: {
    rolls: 2,
    empty: 15,
    coins: 0,
    lines: [
      ["consumable", "common", 0, 2],
      ["consumable", "common", 30, 3],
      ["consumable", "uncommon", 10],
      ["material", "common", 35, 4],
    ],
  },
  rare_finds: {
    rolls: 1,
    empty: 0,
    coins: 0,
    lines: [
      ["weapon", "rare", 35],
      ["armor", "rare", 35],
      ["accessory", "rare", 25],
      ["weapon", "epic", 5],
    ],
  },
  creature: { rolls: 1, empty: 60, coins: 0, lines: [["material", "common", 40, 2]] },
};

export function plan({ config, world: { vocabulary } }: Prepared, input: PlanInput<LootTable>): Plan {
  const { draws, fixed, cast, bring, brought } = input;
  const source = fixed.source ?? config.source ?? draws.stream("source").deal(SOURCES.slice(0, 5), "sources");
  const recipe = RECIPES[source as Source] ?? RECIPES.chest;
  const level = fixed.level ?? config.level;
  const random = draws.stream("entries");
  const supply = itemSupply(input, vocabulary, random);
  const drawEntries = (): LootEntry[] => {
    const lines = recipe.lines.map(([type, rarity, weight, max = 1], i): LootEntry => {
      const { id: item_id } = supply(`item ${i}`, { type, rarity, level });
      return weight === 0
        ? { item_id, weight, min: 1, max, guaranteed: true }
        : { item_id, weight: Math.round(weight * random.between(0.8, 1.2)), min: 1, max };
    });
    if (!recipe.rare) return lines;
    const suits = (table: Member<"loot_table">): boolean =>
      table.source === "rare_finds" && Math.abs((table.level ?? 1) - level) <= 2;
    const { id } =
      cast.near("loot_table", level, random, suits) ??
      bring("loot_table", "rare finds", { config: { source: "rare_finds", level } });
    return [...lines, { loot_table_id: id, weight: recipe.rare, min: 1, max: 1 }];
  };
  const purse = recipe.coins * vocabulary.basePrice(level) * (0.5 + config.generosity);
  const table = {
    source,
    level,
    rolls: config.rolls ?? recipe.rolls,
    empty_weight: Math.round(recipe.empty * 2 * (1 - config.generosity)),
    coins: [Math.floor(purse * 0.5), Math.ceil(purse * 1.5)],
    ...fixed,
    entries: fixed.entries ?? drawEntries(),
  };
  return { table, find: (kind, id) => brought(kind, id) ?? cast.get(kind, id) };
}
