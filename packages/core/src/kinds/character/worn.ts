// With items in the cast, characters wear them.
import type { Random } from "../../engine/random";
import type { Amendment } from "../../pipeline/amendment";
import type { Cast, Member } from "../../pipeline/cast";
import { RARITIES, type Rarity } from "../../vocabulary/rarities";
import type { Vocabulary } from "../../vocabulary/vocabulary";
import { rarityOf } from "../item/balance";
import type { Character } from "./result";

/** Item subtypes that serve for each sort of weapon or armor, beside the one of its own name. */
const SERVES: Readonly<Record<string, string>> = {
  sword: "greatsword rapier katana claymore saber cutlass",
  staff: "wand scepter crook",
  dagger: "sickle cleaver",
  mace: "warhammer flail cudgel war_pick",
  spear: "polearm halberd pike trident harpoon",
  light: "leather_armor gambeson apron",
  leather: "leather_armor brigandine",
  medium: "chainmail brigandine chest",
  heavy: "plate_armor chest chainmail",
  plate: "plate_armor chest",
  robes: "robe tabard",
  magical: "robe",
};

export const isOfSort = ({ subtype = "" }: Member<"item">, sort: string): boolean =>
  subtype === sort || (Object.hasOwn(SERVES, sort) && ` ${SERVES[sort]} `.includes(` ${subtype} `));

interface Wish {
  slot: string;
  level: number;
  rarity: Rarity;
  /** The sorts that suit them, the best first. */
  sorts: readonly string[];
  /** The user chose the sorts, so no other will do. */
  isStrict: boolean;
}

const LEVEL_SPREAD = 4;

/** One that they can use. Of their sort and within a step of their rarity where the cast has one, and near their level. */
export function castGear(
  cast: Cast,
  { slot, level, rarity, sorts, isStrict }: Wish,
  vocabulary: Vocabulary,
  random: Random,
): Member<"item"> | undefined {
  if (!cast.has("item")) return undefined;
  const steps = (item: Member<"item">): number =>
    Math.abs(RARITIES.indexOf(rarityOf(item.rarity ?? "common", vocabulary).like) - RARITIES.indexOf(rarity.like));
  const isUsable = (item: Member<"item">): boolean =>
    item.slot === slot && (item.level_requirement ?? 1) <= level && item.condition !== "broken";
  const isTheirs = (item: Member<"item">): boolean => sorts.length === 0 || sorts.some((sort) => isOfSort(item, sort));
  const isRecent = (item: Member<"item">): boolean => level - (item.level_requirement ?? 1) <= LEVEL_SPREAD;
  const choices: ((item: Member<"item">) => boolean)[] = [
    (item) => isRecent(item) && isTheirs(item) && steps(item) <= 1,
    (item) => isRecent(item) && steps(item) <= 1,
    (item) => isTheirs(item) && steps(item) <= 1,
    (item) => steps(item) <= 1,
    () => true,
  ];
  for (const isChoice of choices) {
    const suits = (item: Member<"item">): boolean => isUsable(item) && (!isStrict || isTheirs(item)) && isChoice(item);
    const found = cast.near("item", level, random, suits, LEVEL_SPREAD);
    if (found) return found;
  }
  return undefined;
}

/** What a piece of gear repeats of its item. */
export const repeatedOf = ({ rarity = "common", stats = {} }: Member<"item">) => ({ rarity, stats: { ...stats } });

export function followGear(sheet: Amendment<Character>): void {
  const { equipment = [] } = sheet.now;
  if (!equipment.some(({ item_id }) => item_id)) return;
  const next = equipment.map((piece) => {
    const item = sheet.input.cast.get("item", piece.item_id ?? "");
    return item ? { ...piece, ...repeatedOf(item) } : piece;
  });
  sheet.setEntries("equipment", next);
}
