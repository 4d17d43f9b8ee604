import { defineKind } from "../../pipeline/kinds";
import { money } from "../../setting/world";
import { labelOf } from "../../text/words";
import { type ShopFields, shopFields } from "./config";
import { type Shop, shopSchema } from "./result";

declare module "../../schema/kind-table" {
  interface Kinds {
    shop: { result: Shop; fields: ShopFields };
  }
}

defineKind<Shop, ShopFields>({
  id: "shop",
  plural: "shops",
  module: "shops",
  title: "Shops",
  summary: "Generate shops, with a keeper and stock that suits the town",
  requestLimit: 10,
  nameField: "name",
  levelField: "level",
  identity: ["trade"],
  peersBy: "place_id",
  searched: ["description", "trade"],
  brings: ["item", "character"],
  rerollable: ["name", "description", "stock"],
  card: ({ trade, level, buy_rate, stock, description }, currency) => ({
    facts: [labelOf(trade), `level ${level}`, `buys at ${Math.round(buy_rate * 100)}%`],
    paragraphs: [
      { text: description },
      ...stock.map(({ item, price, count }) => ({
        lead: "* ",
        text: `${item} × ${count}, ${currency ? money(price, currency) : price} each`,
      })),
    ],
  }),
  measures: async () => ({ breakdowns: [{ title: "Trades", field: "trade" }] }),
  fields: shopFields,
  schema: shopSchema,
  load: async () => (await import("./rules")).rules,
});
