import type { Pronouns } from "../text/pronouns";
import { agree } from "../text/words";
import type { Concern } from "./concerns";
import type { Noun } from "./nouns";

/** A noun with the words around it. Every text here is the user's: put it in a slot, never in a template. */
export interface Phrase extends Partial<Omit<Noun, "words" | "tags">> {
  /** As typed: "her lost cat". */
  words: string;
  /** Without its determiner, count or owner: "lost cat", "bottle of rum". */
  text: string;
  /** The head noun as typed: "assassins", "space station". */
  noun: string;
  /** The same in small letters and the singular. */
  head: string;
  plural: boolean;
  /** In small letters: "a", "the", "her", "no". */
  determiner?: string;
  count?: number;
  /** The words before the head noun, which may be nouns: "retired", "orc". */
  modifiers: readonly string[];
  /** Those right before the head noun that are nouns: "tax" in "a nervous tax inspector". */
  compound: readonly string[];
  /** "grandma", for "grandma's teapot". */
  owner?: Phrase;
  /** "rum", for "a bottle of rum". */
  of?: Phrase;
  /** Its proper name: "Mother Ansa Crake", "the Tide Choir", or what follows "named". */
  name?: string;
}

/** Something that is done, or is so. "With one eye" is read as "has one eye", and "stolen from…" as "was stolen from…". */
export interface Clause {
  /** As typed, from its verb or preposition on. */
  words: string;
  /** The word that joins it to what came before: "that", "and", "while", "where", "to". */
  link?: string;
  /** Who does it. None where the reader is told to: "escort a princess". */
  subject?: Phrase;
  /** The pronoun that stood for its subject, in small letters. */
  pronoun?: string;
  /** The main verb in its plain form. */
  verb: string;
  tense: "present" | "past";
  /** The subject has it done to them: "trapped in a mine". */
  passive: boolean;
  negated: boolean;
  /** What follows the main verb, as typed: "afraid of bees". */
  rest: string;
  object?: Phrase;
  /** Each preposition with its noun: "across a frozen pass". */
  parts: readonly { preposition: string; phrase: Phrase }[];
  /** What `say` puts together. `agrees` is a verb in the form that `agree` takes, and `typed` its form after "it". */
  wording: { before: string; agrees?: string; typed?: string; after: string };
  /** What follows it in its sentence and is kept whole: ", but only the bad parts". */
  tail?: string;
  /** What was typed between the clause before and this one, its subject included: "and the light". */
  lead: string;
  /** The order that it amounts to: "get her ship back", for "wants her ship back". */
  wish?: Clause;
  /** Which sentence it is in. */
  sentence: number;
  /** How many clauses come before it. */
  index: number;
  /** It has a verb with a tense, where "with one eye" and "stolen from a king" have none. */
  hasTense: boolean;
}

/** What a request's free text says. It follows from the text and the packs' nouns alone. */
export interface Reading {
  /** As it was read: respelled, and without the words that only ask. */
  text: string;
  /** The slips of the keys that were put right. */
  respelled: readonly (readonly [typed: string, meant: string])[];
  /** What the text opens with, unless it opens with a verb. */
  subject?: Phrase;
  /** The clauses about the subject. */
  facts: readonly Clause[];
  /** Every clause in order, the facts among them. */
  clauses: readonly Clause[];
  /** Every noun phrase in order. */
  phrases: readonly Phrase[];
  /** The first place that it names. */
  place?: Phrase;
  /** What it rules out: "no combat". */
  denied: readonly Phrase[];
  /** What belongs to no clause, as typed: "level 12". */
  asides: readonly string[];
  /** Sentences that it could not take apart, as typed: "anyone who wears it forgets their name". */
  remarks: readonly string[];
  /** Loose words that belong to the story and fit no sentence. They are only ever quoted: "guards everywhere". */
  notes: readonly string[];
  /** What it is most about. */
  concerns: readonly Concern[];
  /** The genre that its nouns imply, with the word that first did. */
  genre?: { value: string; words: string };
}

/** As typed, with whatever leans on it. */
export const wordsOf = ({ words, tail = "" }: Clause): string => words + tail;

/** "But pretends that she cannot" says nothing without the clause before it. */
export const answers = (last: Clause | undefined, clause: Clause): boolean =>
  /^(?:but|yet)$/.test(clause.link ?? "") && last?.index === clause.index - 1 && last.subject === clause.subject;

/** "Is huge" and "is shy" need one "is". */
export const withOneVerb = (predicates: readonly string[]): string[] =>
  predicates.map((said, i) => {
    const [verb] = /^(?:is|are|am|has|have) (?!been |not |never |\w+ing )/.exec(said) ?? [];
    return verb &&
      predicates[i - 1]?.startsWith(verb) &&
      !/^\w+ (?:been|not|never|\w+ing) /.test(predicates[i - 1] ?? "")
      ? said.slice(verb.length)
      : said;
  });

/**
 * A clause without its subject, to follow "he", "she", "it", "they" or "I": "runs a flower shop", "run a flower shop".
 * With `own`, its "his", "her", "its" and "himself" become those pronouns. Without a subject, it is an order.
 */
export function say(
  { wording, tail = "" }: Clause,
  subject?: string,
  own?: Pick<Pronouns, "their" | "themself">,
): string {
  const { before, agrees, typed, after } = wording;
  const verb = agrees && (subject ? (/^(?:s?he|it)$/.test(subject) && typed) || agree(agrees, subject) : agrees);
  const isBe = agrees === "be" || agrees === "were";
  const rest = own
    ? after
        .replace(/\b(?:him|her|it)self\b/g, own.themself)
        .replace(/\b(?:his|its|her(?= (?!(?:an?|the|to|in|on|at|for|from|with|and|but|when|if)\b)))\b/g, own.their)
    : after;
  return (isBe ? [verb, before, rest] : [before, verb, rest]).filter(Boolean).join(" ") + tail;
}
