import { articleFor } from "./words";

const FAULTS: readonly (readonly [string, RegExp])[] = [
  ["a stray brace", /[{}[\]⟦⟧|]/],
  ["a doubled word", /(?<![\p{L}'-])(?!had had|that that)(\p{L}+) \1(?![\p{L}'-])/iu],
  ["a missing value", /\b(?:undefined|NaN|null)\b/],
  ["two articles in a row", /\b(?:[Aa]n?|[Tt]he) (?:an?|the) /],
  ["stray spacing", /^ | $| {2}| [,.;:!?](?:\s|$)/],
  ["doubled punctuation", /[,;:][,.;:]|(?<!\.)\.[,.](?!\.)/],
  ["a sentence without a capital", /(?<!\.)[.!?] \p{Ll}/u],
];

/** What is mechanically wrong with a piece of English, each with the words at fault. */
export function proseFaults(text: string): string[] {
  const faults: string[] = [];
  for (const [fault, pattern] of FAULTS) {
    const match = pattern.exec(text);
    if (match) faults.push(`${fault} ("${text.slice(Math.max(0, match.index - 15), match.index + 25)}")`);
  }
  for (const [, article = "", word = ""] of text.matchAll(
    /(?<![\p{L}'-])(an?|(?<=^|[.!?"] ?)An?) (?=([\p{L}\p{N}-]+))/gu,
  )) {
    if (article.toLowerCase() !== articleFor(word)) faults.push(`a wrong article ("${article} ${word}")`);
  }
  return faults;
}
