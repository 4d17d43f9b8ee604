// Finds items for another kind: from the cast where one fits, and otherwise new.
import type { Random } from "../../engine/random";
import type { Member } from "../../pipeline/cast";
import type { PlanInput } from "../../pipeline/kind";
import { defined } from "../../util";
import { type BuiltinRarity, RARITIES } from "../../vocabulary/rarities";
import type { Vocabulary } from "../../vocabulary/vocabulary";

export interface ItemWish {
  type: string;
  subtypes?: readonly string[];
  /** What a new one is. One of the cast may be a step either side. */
  rarity: BuiltinRarity;
  level: number;
}

/** An item of the cast serves if it is this close to the level. */
const LEVEL_REACH = 3;

/** Gives each item once. `key` tells apart the new ones of one resource. */
export function itemSupply(
  { cast, bring }: Pick<PlanInput<unknown>, "cast" | "bring">,
  vocabulary: Vocabulary,
  random: Random,
) {
  const given = new Set<string>();
  return (key: string, { type, subtypes, rarity, level }: ItemWish): Member<"item"> => {
    const gap = (item: Member<"item">): number =>
      Math.abs(RARITIES.indexOf(vocabulary.rarity(item.rarity ?? "")?.like ?? "common") - RARITIES.indexOf(rarity));
    const within =
      (steps: number) =>
      (item: Member<"item">): boolean =>
        !given.has(item.id) &&
        vocabulary.like("item_types", item.type ?? "") === type &&
        (subtypes?.includes(item.subtype ?? "") ?? true) &&
        item.condition !== "broken" &&
        gap(item) <= steps &&
        Math.abs((item.level_requirement ?? 1) - level) <= LEVEL_REACH;
    const subtype = subtypes && random.pick(subtypes);
    const config = defined({
      item_type: type,
      subtype,
      rarity: vocabulary.rarityLike(rarity).id,
      level_requirement: level,
      condition: random.pick(["pristine", "excellent", "good"]),
    });
    const item =
      cast.near("item", level, random, within(0), LEVEL_REACH) ??
      cast.near("item", level, random, within(1), LEVEL_REACH) ??
      bring("item", key, { config });
    given.add(item.id);
    return item;
  };
}
