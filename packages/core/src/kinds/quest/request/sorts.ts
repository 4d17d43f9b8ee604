// What sort of thing a request's noun or clause is.
import type { Clause, Phrase } from "../../../reading/reading";

export const PLAYERS = /^(?:player|party|hero|adventurer|pc)$/;
export const ANYONE = /^(?:someone|somebody)$/;
export const TIMES = /^(?:minute|hour|day|night|week|morning|noon|evening|tomorrow)$/;
const NO_NOUN =
  /^(?:rid|way|off|out|away|back|why|who|what|how|where|ago|everyone|everybody|nobody|whoever|everything|nothing)$/;
const PEOPLE = ["person", "kin", "job", "race"];

/** A name that the noun table does not explain is taken for a person's. */
export const isPerson = (phrase: Phrase | undefined): boolean =>
  phrase !== undefined &&
  (phrase.is ? PEOPLE.includes(phrase.is) : phrase.name !== undefined && phrase.determiner === undefined);

export const isBeing = (phrase: Phrase): boolean =>
  isPerson(phrase) || phrase.is === "creature" || phrase.is === "group";
/** One being, who could ask for help: a ghost can, as well as a baker. */
export const isOne = (phrase: Phrase | undefined): boolean =>
  !phrase?.plural && (isPerson(phrase) || phrase?.is === "creature");
export const isReal = (phrase: Phrase | undefined): phrase is Phrase =>
  phrase !== undefined && phrase.is !== "any" && !PLAYERS.test(phrase.head) && !NO_NOUN.test(phrase.head);
export const partOf = (clause: Clause | undefined, prepositions: RegExp): Phrase | undefined =>
  clause?.parts.find(({ preposition, phrase }) => prepositions.test(preposition) && isReal(phrase))?.phrase;
/** The reader supplies the verb of "at a ball" and "with one eye". */
export const isImplied = ({ verb, hasTense }: Clause): boolean => (verb === "be" || verb === "have") && !hasTense;
