import type * as z from "zod/mini";
import {
  assets,
  decimal,
  flag,
  identity,
  label,
  link,
  list,
  oneOf,
  optional,
  provenance,
  record,
  usuallyWhole,
  whole,
} from "../../schema/result-fields";
import { once } from "../../util";

export const SOURCES = ["chest", "hoard", "pouch", "armory", "supplies", "rare_finds", "creature"] as const;
export type Source = (typeof SOURCES)[number];

export const lootTableSchema = once(() =>
  record("LootTable", "What a chest or a creature may drop.", {
    ...identity("loot_table"),
    name: label("What it is called."),
    source: oneOf("LootSource", SOURCES, "What it is for."),
    level: whole("The level of player that it suits."),
    rolls: whole("How many times an entry is drawn."),
    empty_weight: usuallyWhole("The weight of drawing nothing."),
    coins: list(whole("An amount."), "The least and the most money that comes with it."),
    entries: list(
      record("LootEntry", "An item, or another table.", {
        item_id: optional(link("item", "What drops.")),
        loot_table_id: optional(link("loot_table", "What is rolled in turn.")),
        weight: usuallyWhole("How likely it is to be drawn, against the others."),
        min: whole("The fewest that drop, or the fewest times that the table is rolled."),
        max: whole("The most."),
        guaranteed: optional(flag("It always drops, and takes no part in the draws.")),
      }),
      "What it can give.",
    ),
    odds: list(
      record("LootOdds", "One item's chances, through every nested table.", {
        item: label("What it is called."),
        item_id: link("item", "Which it is."),
        chance: decimal("Of at least one, from 0 to 1."),
        mean_count: decimal("How many drop, on average."),
      }),
      "Worked out from the entries, the likeliest first.",
    ),
    expected_value: decimal("What one roll is worth on average: its money, and its items at their market value."),
    ...assets(),
    ...provenance(),
  }),
);

export type LootTable = z.infer<ReturnType<typeof lootTableSchema>>;
export type LootEntry = LootTable["entries"][number];
