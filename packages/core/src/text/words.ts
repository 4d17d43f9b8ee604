import { own } from "../util";

export function capitalise(text: string): string {
  const first = text.charCodeAt(0);
  if (first >= 97 && first <= 122) return String.fromCharCode(first - 32) + text.slice(1);
  // A mark for mid-sentence becomes one for the start of a sentence.
  if (text.startsWith("⟦")) return text.replace(/^(⟦\w+):inline⟧/, "$1⟧");
  return first < 128 ? text : text.charAt(0).toUpperCase() + text.slice(1);
}

/** `lawful_good` as prose: "lawful good". */
export const wordsOf = (id: string): string => (id.includes("_") ? id.replaceAll("_", " ") : id);

/** What a reader compares: any case, and spaces or hyphens for underscores. */
export const tokenOf = (text: string): string =>
  text
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, "_");

const MINOR_WORDS = new Set(["a", "an", "and", "at", "by", "for", "from", "in", "of", "on", "or", "the", "to", "with"]);

export function titleCase(text: string): string {
  if (!text.includes(" ")) return capitalise(text);
  return text
    .split(" ")
    .map((word, i) => (i > 0 && MINOR_WORDS.has(word) ? word : capitalise(word)))
    .join(" ");
}

export const labelOf = (id: string): string => titleCase(wordsOf(id));

const SOUNDS_LIKE_CONSONANT = /^(?:eu|ewe|once\b|one\b|uni(?![mnd])|unanim|u[bkrstv][aeiou])/i;
const SOUNDS_LIKE_VOWEL = /^(?:heir|honest|hono|hour|x-|8|1[18](?:\d{3})*(?!\d))/i;
const SPELLED_WITH_VOWEL = /^[AEFHILMNORSX][A-Z]{0,2}(?![A-Za-z])/;

/** "a" or "an", by sound. */
export function articleFor(word: string): "a" | "an" {
  const first = word.charAt(0).toLowerCase();
  if (first === "a" || first === "i") return "an";
  if (first === "e" || first === "o" || first === "u") return SOUNDS_LIKE_CONSONANT.test(word) ? "a" : "an";
  if (first > "z") return /^[àáâäåæèéêëìíîïòóôöøùúûü]/.test(first) ? "an" : "a";
  return SOUNDS_LIKE_VOWEL.test(word) || SPELLED_WITH_VOWEL.test(word) ? "an" : "a";
}

export const withArticle = (phrase: string): string => `${articleFor(phrase)} ${phrase}`;

const IRREGULAR_PLURALS: Readonly<Record<string, string>> = {
  cargo: "cargoes",
  child: "children",
  deer: "deer",
  die: "dice",
  echo: "echoes",
  foot: "feet",
  fungus: "fungi",
  goose: "geese",
  hero: "heroes",
  hoof: "hooves",
  human: "humans",
  larva: "larvae",
  louse: "lice",
  mouse: "mice",
  ox: "oxen",
  person: "people",
  shaman: "shamans",
  sheep: "sheep",
  staff: "staves",
  talisman: "talismans",
  tooth: "teeth",
  torpedo: "torpedoes",
};

const addS = (word: string): string => {
  if (/(?:s|x|z|sh|(?<!ar)ch|\barch|search|march)$/.test(word)) return `${word}es`;
  return /[^aeiou]y$/.test(word) ? `${word.slice(0, -1)}ies` : `${word}s`;
};

/** The plural of a noun phrase: "coil of rope" gives "coils of rope". */
export function plural(phrase: string): string {
  const of = phrase.indexOf(" of ");
  if (of > 0) return plural(phrase.slice(0, of)) + phrase.slice(of);
  const start = Math.max(phrase.lastIndexOf(" "), phrase.lastIndexOf("-")) + 1;
  const irregular = own(IRREGULAR_PLURALS, phrase.slice(start));
  if (irregular) return phrase.slice(0, start) + irregular;
  if (/(?:fish|folk|craft)$/.test(phrase)) return phrase;
  if (phrase.endsWith("man")) return `${phrase.slice(0, -2)}en`;
  if (/(?:[^u]lf|dwarf|scarf|wharf|eaf|oaf|thief)$/.test(phrase)) return `${phrase.slice(0, -1)}ves`;
  if (/(?:knife|wife|\blife)$/.test(phrase)) return `${phrase.slice(0, -2)}ves`;
  return addS(phrase);
}

const SINGULAR_VERBS: Readonly<Record<string, string>> = { be: "is", were: "was", have: "has", do: "does", go: "goes" };

/** A verb in its plain form ("keep", "be", or "were" for the past), agreeing with a subject pronoun. */
export function agree(verb: string, subject: string): string {
  if (subject === "I") return verb === "be" ? "am" : verb === "were" ? "was" : verb;
  if (subject === "they") return verb === "be" ? "are" : verb;
  return own(SINGULAR_VERBS, verb) ?? addS(verb);
}

const SMALL_NUMBERS =
  "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = ["", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];

/** Words below 100, and digits from there on. */
export function numberWord(count: number): string {
  if (!Number.isInteger(count) || count < 0 || count > 99) return String(count);
  if (count < 20) return SMALL_NUMBERS[count] as string;
  const tens = TENS[Math.floor(count / 10)] as string;
  return count % 10 === 0 ? tens : `${tens}-${SMALL_NUMBERS[count % 10]}`;
}

/** "1 wolf", "1,200 wolves". */
export const counted = (count: number, one: string, many = plural(one)): string =>
  `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${count === 1 ? one : many}`;

/** "salt, tar and rope". */
export function listed(words: readonly string[], conjunction = "and"): string {
  return words.length < 2
    ? (words[0] ?? "")
    : `${words.slice(0, -1).join(", ")} ${conjunction} ${words[words.length - 1]}`;
}

/** "Bera's", "Silas's", but "the Wardens'". */
export const possessive = (phrase: string): string => (/^the .*[^su]s$/i.test(phrase) ? `${phrase}'` : `${phrase}'s`);

/** Joins those that were said. One with a banned word is left out, where another can stand without it. */
export function sentences(
  said: readonly (string | false | undefined)[],
  banned?: { firstIn(text: string): unknown },
): string {
  const all = said.filter((one): one is string => Boolean(one));
  const allowed = banned ? all.filter((one) => !banned.firstIn(one)) : all;
  return (allowed.length > 0 ? allowed : all).join(" ");
}

/** "a year", "twelve years", "140 years". */
export const yearsInWords = (years: number): string => (years === 1 ? "a year" : `${numberWord(years)} years`);
