import * as z from "zod/mini";
import { described, entry, maybe, words } from "../content/schema";
import { GENRES } from "../vocabulary/genres";
import { ITEM_TYPES, TERRAINS } from "../vocabulary/lists";
import { CONCERNS } from "./concerns";

const SORTS = ["person", "kin", "job", "race", "creature", "group", "place", "event", "thing", "part", "any"] as const;

export const nounsSchema = z.strictObject({
  groups: described(
    z.array(
      entry({
        is: described(
          z.enum(SORTS),
          'What its words name. `part` is for parts of a body or a thing. `any` is for words that say nothing, such as "something".',
        ),
        words: described(words(), "In small letters and the singular. Plurals are understood."),
        gender: maybe(z.enum(["female", "male"]), "For words that only one has."),
        hostile: maybe(z.boolean(), "They are foes, unless the request says otherwise."),
        terrain: maybe(z.enum(TERRAINS), "For a place."),
        type: maybe(z.enum([...ITEM_TYPES, "other"]), "For a thing: its broad type."),
        genre: maybe(z.enum(GENRES), "The genre that its words imply."),
      }),
    ),
    "The nouns that a request or an imported name can use.",
  ),
  genre_words: described(z.partialRecord(z.enum(GENRES), words()), "Other words that imply a genre."),
  genre_hints: described(z.partialRecord(z.enum(GENRES), words()), "Words that decide only where no other does."),
  concerns: described(z.partialRecord(z.enum(CONCERNS), words()), "The words that show what a request is about."),
  orders: described(words(), 'Verbs that could be taken for nouns at the start of a quest: "salvage parts".'),
  game_words: described(words(), 'Words about the game and not in it, such as "loot". No story repeats them.'),
  spelled_words: described(
    words(),
    'Words that are right as they are, though one slip from another: "dessert", "stunt".',
  ),
  foreign_words: described(words(), "Common words of other languages, by which a request is known not to be English."),
});

export type NounsData = z.infer<typeof nounsSchema>;
