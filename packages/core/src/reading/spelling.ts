// Mends slips of the keys. The library lacks many real words, so only the commonest sorts of slip are trusted.
import type { Nouns } from "./nouns";
import { isInLexicon } from "./tokens";

/** The fewest letters at which each sort of slip is likelier than a real word. */
const [SHORT, LONG, VERY_LONG] = [5, 7, 9];
const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
const VOWELS = [..."aeiou"];

function mendingsOf(word: string): string[] {
  return [...word].flatMap((letter, i) => {
    const [before, after] = [word.slice(0, i), word.slice(i + 1)];
    const isInner = i > 0 && after !== "";
    const swapped = isInner && (word.length >= LONG || /^(?:ie|ei)/.test(letter + after));
    return [
      ...(isInner ? [`${before}${letter}${letter}${after}`] : []),
      ...(after.startsWith(letter) ? [before + after] : []),
      ...(letter === "k" ? [`${before}ck${after}`] : []),
      ...(swapped ? [`${before}${after[0]}${letter}${after.slice(1)}`] : []),
      ...(isInner && word.length > LONG && VOWELS.includes(letter) ? VOWELS.map((one) => before + one + after) : []),
      ...(i > 1 && word.length >= VERY_LONG ? LETTERS.map((one) => before + one + letter + after) : []),
    ];
  });
}

/** The text with each word that is one slip from a single known word put right. Names are left alone. */
export function respell(
  typed: string,
  { meanings, orders, genres, concerns, gameWords, spelled }: Nouns,
  isKnown: (word: string) => boolean,
): { text: string; respelled: [typed: string, meant: string][] } {
  const isOurs = (word: string): boolean => [meanings, orders, genres, concerns].some((table) => table.has(word));
  const respelled: [string, string][] = [];
  const text = typed.replace(/"[^"]*"|(?<![\p{L}'’-])[a-z]+(?![\p{L}-])/gu, (word) => {
    if (word.length < SHORT || word.startsWith('"')) return word;
    const stems = [word, ...[/s$/, /es$/, /d$/, /ed$/, /ing$/, /ly$/, /r$/, /er$/].map((end) => word.replace(end, ""))];
    const isReal = (stem: string): boolean =>
      isOurs(stem) || isInLexicon(stem) || gameWords.has(stem) || spelled.has(stem);
    if (isKnown(word) || stems.some(isReal)) return word;
    const isMeant = (one: string): boolean =>
      isOurs(one) || spelled.has(one) || (word.length > LONG && isInLexicon(one));
    const [meant, ...others] = new Set(mendingsOf(word).filter(isMeant));
    if (!meant || others.length > 0) return word;
    respelled.push([word, meant]);
    return meant;
  });
  return { text, respelled };
}
