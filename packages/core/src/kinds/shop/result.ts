import type * as z from "zod/mini";
import {
  assets,
  decimal,
  identity,
  label,
  link,
  list,
  optional,
  plain,
  prose,
  provenance,
  record,
  usuallyWhole,
  whole,
} from "../../schema/result-fields";
import { once } from "../../util";

export const shopSchema = once(() =>
  record("Shop", "Somewhere to buy and sell.", {
    ...identity("shop"),
    name: label("What its sign says."),
    trade: plain("What it deals in, such as smith."),
    level: whole("The level of its customers."),
    keeper_id: optional(link("character", "Who keeps it.")),
    place_id: optional(link("place", "The settlement that it is in.")),
    markup: decimal("What it multiplies an item's market value by, before the town's own plenty and want."),
    buy_rate: decimal("The share of any item's market value that it pays, rounded down."),
    stock: list(
      record("ShopWare", "One thing on sale.", {
        item: label("What it is called."),
        item_id: link("item", "Which it is."),
        price: usuallyWhole("What one costs here."),
        count: whole("How many there are."),
      }),
      "What is on sale.",
    ),
    description: prose("What a customer finds, and what is cheap or dear."),
    ...assets(),
    ...provenance(),
  }),
);

export type Shop = z.infer<ReturnType<typeof shopSchema>>;
