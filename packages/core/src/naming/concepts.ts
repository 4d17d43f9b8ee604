import { once } from "../util";
import { CONCEPT_ROWS } from "./data/concepts";

/** Something that a root can mean, in any tongue. */
export interface Concept {
  word: string;
  /** The word with dots between its syllables. */
  dotted: string;
  /** From 0, humble, to 2, mighty. */
  power: number;
  tags: readonly string[];
  synonyms: readonly string[];
}

export const concepts = once((): ReadonlyMap<string, Concept> => {
  const byWord = new Map<string, Concept>();
  for (const row of CONCEPT_ROWS.split("\n")) {
    const [dotted = "", power, tags = "", synonyms] = row.split(" ");
    const word = dotted.replaceAll(".", "");
    byWord.set(word, {
      word,
      dotted,
      power: Number(power),
      tags: tags.split(","),
      synonyms: synonyms?.split(",") ?? [],
    });
  }
  return byWord;
});

/** The concepts that a word calls to mind: by name or another word for them, and failing that by tag. */
export function conceptsFor(word: string, tagFirst = false): Concept[] {
  const all = [...concepts().values()];
  const named = all.filter((concept) => concept.word === word || concept.synonyms.includes(word));
  const tagged = all.filter((concept) => concept.tags.includes(word));
  return named.length === 0 || (tagFirst && tagged.length > 0) ? tagged : named;
}
