// Other forms of a request's words.
import type { Phrase } from "../../reading/reading";
import { capitalise, possessive } from "../../text/words";
import type { Brief } from "./request/brief";

const SAYING = /^(?:say|insist|claim|swear|believe|think)$/;

/** "The lost cat", for "a lost cat" or "her lost cat". */
export function definite({ owner, text, name, words, count, determiner }: Phrase): string {
  if (name && (words.endsWith(` ${name}`) ? !words.includes(text) || !text.endsWith(name) : words === name))
    return name;
  if (determiner === "your" || determiner === "no") return words;
  if (owner) return `${possessive(definite(owner))} ${text}`;
  if (name === text && !determiner) return name;
  return count === undefined || determiner ? `the ${text}` : `the ${words}`;
}

export const singularOf = ({ plural, of, modifiers, head, text }: Phrase): string =>
  plural && !of ? [...modifiers, head].join(" ") : text;

/** What the witness is said to say, as a sentence of their own. */
export function claimOf({ situation, witness }: Brief): string | undefined {
  const said = situation.find(({ subject, verb, negated }) => subject === witness && SAYING.test(verb) && !negated);
  const words = said?.rest.replace(/^that /, "");
  return words && !/^(?:s?he|it|they|to|on)\b/.test(words) ? `${capitalise(words)}.` : undefined;
}
