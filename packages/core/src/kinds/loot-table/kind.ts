import { defineKind } from "../../pipeline/kinds";
import { money } from "../../setting/world";
import { counted, labelOf } from "../../text/words";
import { type LootTableFields, lootTableFields } from "./config";
import { type LootTable, lootTableSchema } from "./result";

declare module "../../schema/kind-table" {
  interface Kinds {
    loot_table: { result: LootTable; fields: LootTableFields };
  }
}

/** Never rounded up to a certainty, or down to nothing. */
export const percentOf = (chance: number): string =>
  chance >= 1 ? "100%" : chance > 0.999 ? ">99.9%" : chance < 0.001 ? "<0.1%" : `${Math.round(chance * 1000) / 10}%`;

defineKind<LootTable, LootTableFields>({
  id: "loot_table",
  plural: "loot_tables",
  module: "loottables",
  title: "Loot Tables",
  summary: "Generate weighted, nested drops, with their real chances",
  requestLimit: 10,
  nameField: "name",
  levelField: "level",
  identity: ["source"],
  orderedBy: "entries",
  isRun: true,
  searched: ["source"],
  brings: ["item", "loot_table"],
  rerollable: ["name", "entries"],
  card: ({ source, level, rolls, coins, odds, expected_value }, currency) => ({
    facts: [
      labelOf(source),
      `level ${level}`,
      counted(rolls, "roll"),
      Boolean(coins[1]) && `${coins.join(" to ")} in money`,
      `worth ${currency ? money(expected_value, currency) : expected_value} on average`,
    ],
    paragraphs: odds.map(({ item, chance, mean_count }) => ({
      lead: `${percentOf(chance).padStart(6)} `,
      text:
        mean_count > chance * 1.25 ? `${item} (about ${Math.round((mean_count / chance) * 10) / 10} at a time)` : item,
    })),
  }),
  measures: async () => ({
    breakdowns: [{ title: "Sources", field: "source" }],
    trends: [{ title: "Expected value", scale: "log", value: ({ expected_value }) => expected_value }],
  }),
  fields: lootTableFields,
  schema: lootTableSchema,
  load: async () => (await import("./rules")).rules,
});
