import { defineSection } from "../content/section";
import { plural } from "../text/words";
import type { Concern } from "./concerns";
import type { NounsData } from "./pack-schema";

export type Noun = NounsData["groups"][number];

/** What a word means. `word` is the form that the table lists. */
export interface Meaning {
  noun: Noun;
  word: string;
}

export interface Nouns {
  groups: readonly Noun[];
  /** By each word and its plural. A later group's meaning wins, so that a user's pack can change one of ours. */
  meanings: ReadonlyMap<string, Meaning>;
  /** The genre of each word that implies one. */
  genres: ReadonlyMap<string, string>;
  /** The same for words that only lean toward one: a ghost is at home in fantasy too. */
  hints: ReadonlyMap<string, string>;
  concerns: ReadonlyMap<string, readonly Concern[]>;
  /** Verbs that are orders where they open a quest, though they could be nouns. */
  orders: ReadonlySet<string>;
  /** They speak of the game, and are no part of its story. */
  gameWords: ReadonlySet<string>;
  foreign: ReadonlySet<string>;
  /** Other words that are spelled right. */
  spelled: ReadonlySet<string>;
}

const byWord = (lists: Partial<Record<string, readonly string[]>>): [word: string, key: string][] =>
  Object.entries(lists).flatMap(([key, words = []]) => words.map((word): [string, string] => [word, key]));

function compile(data: NounsData): Nouns {
  const { groups } = data;
  const listed = groups.flatMap((noun) => noun.words.map((word) => ({ noun, word })));
  const meanings = new Map([
    ...listed.map((meaning) => [plural(meaning.word), meaning] as const),
    ...listed.map((meaning) => [meaning.word, meaning] as const),
  ]);
  const genres = new Map([
    ...[...meanings].flatMap(([word, { noun }]) => (noun.genre ? [[word, noun.genre] as const] : [])),
    ...byWord(data.genre_words),
  ]);
  const concerns = new Map<string, Concern[]>();
  for (const [word, concern] of byWord(data.concerns))
    concerns.set(word, [...(concerns.get(word) ?? []), concern as Concern]);
  return {
    groups,
    meanings,
    genres,
    hints: new Map(byWord(data.genre_hints)),
    concerns,
    orders: new Set(data.orders),
    gameWords: new Set(data.game_words),
    spelled: new Set(data.spelled_words),
    foreign: new Set(data.foreign_words),
  };
}

export const nounSection = defineSection<NounsData, Nouns>({
  name: "nouns",
  compile,
  rules: async () => ({ schema: (await import("./pack-schema")).nounsSchema }),
});
