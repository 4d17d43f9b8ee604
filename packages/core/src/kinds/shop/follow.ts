import { Amendment } from "../../pipeline/amendment";
import type { FollowInput, Following } from "../../pipeline/kind";
import { paidFor, priceOf } from "./prices";
import type { Shop } from "./result";

/** Prices follow the items and the town. One that a person set stands, unless a shop in the town would pay more. */
export function follow(resource: Partial<Shop>, input: FollowInput): Following<Shop> {
  const shop = new Amendment(resource, input);
  const { cast } = input;
  const { stock = [], markup = 1, buy_rate = 0, place_id } = resource;
  const place = cast.get("place", place_id ?? "");
  const bestRate = Math.max(
    buy_rate,
    ...(place ? cast.linkedTo("shop", "place_id", place.id).map((other) => other.buy_rate ?? 0) : []),
  );
  const priced = stock.map((ware, i) => {
    const item = cast.get("item", ware.item_id);
    const price =
      item && Math.max(shop.isOwn("stock", i) ? ware.price : priceOf(item, markup, place), paidFor(item, bestRate));
    return price === undefined || price === ware.price
      ? ware
      : { ...ware, item: shop.isOwn("stock", i) ? ware.item : input.mention(ware.item_id), price };
  });
  shop.setEntries("stock", priced);
  shop.rewriteAfter({
    trade: ["stock", "description"],
    level: ["stock"],
    keeper_id: ["description"],
    place_id: ["description"],
  });
  return shop.result;
}
