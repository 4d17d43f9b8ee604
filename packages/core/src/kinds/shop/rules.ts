import { listOf } from "../../engine/storylet";
import { unmet } from "../../pipeline/demands";
import type { Rules } from "../../pipeline/kind";
import type { ShopFields } from "./config";
import { shopsSection } from "./content";
import { follow } from "./follow";
import { type Plan, type Prepared, plan } from "./plan";
import type { Shop } from "./result";
import { name, write } from "./write";

export const rules: Rules<ShopFields, Shop, Prepared, Plan> = {
  sections: [shopsSection],
  lexicon: (content) => ({
    options: ["trade"],
    numbers: { level: ["level"], wares: ["ware", "item"] },
    phrases: Object.fromEntries([
      ["store", {}],
      ...content
        .of(shopsSection)
        .data.trades.flatMap(({ id, keeper, words }) =>
          [keeper, ...listOf(words)].map((word) => [word, { trade: id }]),
        ),
    ]),
  }),
  options: (content) => ({ trade: content.of(shopsSection).data.trades.map(({ id }) => id) }),
  dependents: {
    trade: ["name", "keeper_id", "stock", "description"],
    level: ["stock", "description"],
    stock: ["description"],
    markup: ["stock"],
    keeper_id: ["name", "description"],
    place_id: ["keeper_id", "level", "stock", "description"],
  },
  moreNames: "Ask for fewer shops.",
  prepare: ({ config, world }) => ({ config, world, shops: world.content.of(shopsSection) }),
  plan,
  name,
  write,
  facts: () => ({}),
  follow,
  separate: { stock: "" },
  judged: ["trade", "level", "wares"],
  binding: { decides: ["place"] },
  check: (shop, { order }) => [
    ...unmet(shop, order, { trade: "trade", level: "level" }),
    ...unmet({ stock: shop.stock?.length }, order, { wares: "stock" }),
    ...(shop.stock ?? []).flatMap(({ price, count }, i) =>
      price < 0 || count < 0 ? { field: "stock", message: `Ware ${i + 1} has a price or a count below 0.` } : [],
    ),
    ...((shop.buy_rate ?? 0) < 0 || (shop.markup ?? 1) < 0
      ? [{ field: "buy_rate", message: "markup and buy_rate must be 0 or more." }]
      : []),
  ],
};
