import type { Binding } from "../../pipeline/kind";
import type { World } from "../../setting/world";
import { wordsOf } from "../../text/words";
import { own } from "../../util";
import type { CharacterFields } from "./config";
import { contentOf, type Gear } from "./content";
import type { Character } from "./result";

/** The piece in this slot goes by a noun of one of the wanted sorts. */
const gearIn =
  (slot: string, isNeeded: boolean) =>
  ({ equipment = [] }: Partial<Character>, sorts: readonly string[], world: World) => {
    const item = equipment.find((piece) => piece.slot === slot)?.item.toLowerCase();
    if (item === undefined) return isNeeded && "equipment";
    const nouns = sorts.flatMap((sort) => {
      const gear = own<Gear>(contentOf(world).data.gear, sort);
      return gear ? [gear.nouns ?? [], gear.plural_nouns ?? [], gear.toy].flat() : wordsOf(sort);
    });
    const isCalled = (noun: string): boolean =>
      noun
        .split("{material}")
        .every((words) => ` ${item} `.includes(` ${words.trim().toLowerCase()} `) || !words.trim());
    return !nouns.some(isCalled) && "equipment";
  };

export const binding: Binding<CharacterFields, Character> = {
  each: ["personality_traits", "appearance_traits", "distinguishing_features"],
  decides: [
    "moral_complexity",
    "appearance_traits",
    "distinguishing_features",
    "personality_traits",
    "occupation",
    "faction",
  ],
  faults: { weapon_preferences: gearIn("weapon", true), armor_preferences: gearIn("armor", false) },
};
