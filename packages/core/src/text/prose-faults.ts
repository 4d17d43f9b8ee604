import { articleFor } from "./words";

type Faults = readonly (readonly [string, RegExp])[];

const IN_ANY_LANGUAGE: Faults = [["a stray brace", /[{}[\]⟦⟧|]/]];
const IN_ENGLISH: Faults = [
  ...IN_ANY_LANGUAGE,
  ["a doubled word", /(?<![\p{L}'-])(?!had had|that that)(\p{L}+) \1(?![\p{L}'-])/iu],
  ["a missing value", /\b(?:undefined|NaN|null)\b/],
  ["two articles in a row", /\b(?:[Aa]n?|[Tt]he) (?:an?|the) /],
  ["stray spacing", /^ | $| {2}| [,.;:!?](?:\s|$)/],
  ["doubled punctuation", /[,;:][,.;:]|(?<!\.)\.[,.](?!\.)/],
  ["a sentence without a capital", /(?<!\.)[.!?] \p{Ll}/u],
];

/** What is mechanically wrong with a piece of prose, each with the words at fault. */
export function proseFaults(text: string, { english = true } = {}): string[] {
  const faults: string[] = [];
  for (const [fault, pattern] of english ? IN_ENGLISH : IN_ANY_LANGUAGE) {
    const match = pattern.exec(text);
    if (match) faults.push(`${fault} ("${text.slice(Math.max(0, match.index - 15), match.index + 25)}")`);
  }
  if (!english) return faults;
  for (const [, article = "", word = ""] of text.matchAll(
    /(?<![\p{L}'-])(an?|(?<=^|[.!?"] ?)An?) (?=([\p{L}\p{N}-]+))/gu,
  )) {
    if (article.toLowerCase() !== articleFor(word)) faults.push(`a wrong article ("${article} ${word}")`);
  }
  return faults;
}
