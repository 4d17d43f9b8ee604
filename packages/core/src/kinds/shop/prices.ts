import type { Member } from "../../pipeline/cast";
import { own } from "../../util";

const PLENTY = 0.8;
const WANT = 1.4;
/** No shop pays as much as the cheapest asks, so no round of buying and selling makes money. */
export const BUY_RATES = [0.35, 0.5] as const;
export const MARKUPS = [1, 1.2] as const;

const BY_FAMILY: Readonly<Record<string, string>> = {
  metal: "metal",
  wood: "timber",
  cloth: "cloth",
  fabric: "cloth",
  leather: "hides",
  stone: "stone",
  crystal: "luxuries",
  gem: "luxuries",
};
const BY_TYPE: Readonly<Record<string, string>> = { weapon: "weapons", accessory: "luxuries" };

/** The goods that an item counts as, for what a place makes and lacks. */
export function goodsOf({ type = "", subtype = "", material }: Member<"item">): (string | undefined)[] {
  if (type === "consumable") return [subtype === "food" || subtype === "drink" ? "food" : "medicine"];
  return [own(BY_TYPE, type), own(BY_FAMILY, material?.family ?? "")];
}

export function priceOf(item: Member<"item">, markup: number, place: Member<"place"> | undefined): number {
  const goods = goodsOf(item);
  const local = !place
    ? 1
    : place.lacks && goods.includes(place.lacks)
      ? WANT
      : place.makes && goods.includes(place.makes)
        ? PLENTY
        : 1;
  return Math.max(1, Math.ceil((item.market_value ?? 0) * markup * local));
}

export const paidFor = (item: Member<"item">, buyRate: number): number =>
  Math.floor((item.market_value ?? 0) * buyRate);
