import type { Field, Fields } from "../fields/field";
import { type ConfigValues, optionsOf, parseValue } from "../fields/parse";
import { numberWord, plural } from "../text/words";
import { once } from "../util";
import type { Vocabulary } from "../vocabulary/vocabulary";
import type { Lexicon } from "./kind";

export interface Interpretation {
  /** Each field that the text set, with the words that set it. */
  understood: { words: string; field: string; value: unknown }[];
  /** Words that named a field which was already set. */
  overridden: { words: string; field: string }[];
  unknown: string[];
  /** The parts of the text that the result builds on, beyond those that set a field. */
  used?: string[];
  /** The noun that says what it is, where the text was read and the kind knows that noun. */
  noun?: string;
}

export interface InterpretInput {
  fields: Fields;
  lexicon: Lexicon;
  vocabulary: Vocabulary;
  /** The kind's own name, which says nothing: "a rare item". */
  kind: string;
  isTaken(path: string): boolean;
  /** Fields whose words are known, but set nothing. */
  leaves?: readonly string[];
}

/** A lexicon's phrases, from the list that packs write. A later pack's meaning wins. */
export const phrasesFrom = (list: readonly { words: readonly string[]; sets: Sets }[] = []): Record<string, Sets> =>
  Object.fromEntries(list.flatMap(({ words, sets }) => words.map((word) => [word, sets])));

type Sets = Readonly<Record<string, unknown>>;

const FILLER = new Set(
  "a an the some any of for to in on at by from with and or that who which is are be has have about me my our i we want need give make generate create please very really it its their his her as set style themed".split(
    " ",
  ),
);
const JOINING =
  /^(?:but|then|yet|so|while|where|whose|he|she|they|this|can|could|you|us|would|like|get|write|design|\p{L}+['’]\p{L}+)$/u;
const NEGATIONS = new Set(["no", "not", "non", "without", "never"]);
const numberWords = once(() => new Map(Array.from({ length: 20 }, (_, i) => [numberWord(i + 1), i + 1])));

const tokensOf = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(/['’]s\b/g, "")
    .match(/\d+(?:\.\d+)?(?:(?:\.\.|-|–| to )\d+)?(?![\p{L}\d])|[\p{L}\p{N}]+(?:['’]\p{L}+)?/gu) ?? [];

/** The unknown words that are in none of these texts. */
export function withoutWords(unknown: readonly string[], texts: readonly string[]): string[] {
  const said = new Set(texts.flatMap(tokensOf));
  // A reading spells contractions out, and drops the words that only ask or join.
  const isSaid = (token: string): boolean => said.has(token) || FILLER.has(token) || JOINING.test(token);
  return unknown.filter((words) => !tokensOf(words).every(isSaid));
}

function phrasesOf({ fields, lexicon, vocabulary }: InterpretInput): Map<string, Sets> {
  const phrases = new Map<string, Sets>();
  const add = (phrase: string, sets: Sets): void => {
    const key = tokensOf(phrase).join(" ");
    if (!phrases.has(key)) phrases.set(key, sets);
  };
  const options = [...lexicon.options, "genre", ...("tone" in fields ? ["tone"] : [])].map((path): [string, Field] => [
    path,
    fields[path] as Field,
  ]);
  // The setting's own words come first: its "frost" may be an element.
  for (const [path, field] of options) {
    for (const option of optionsOf(field, vocabulary))
      if (!field.options?.includes(option)) add(option, { [path]: option });
  }
  for (const [phrase, sets] of Object.entries(lexicon.phrases)) add(phrase, sets);
  for (const [path, field] of options) {
    for (const option of optionsOf(field, vocabulary)) add(option, { [path]: option });
    for (const [alias, option] of Object.entries(field.aliases ?? {})) add(alias, { [path]: option });
  }
  add("sci fi", { genre: "scifi" });
  for (const [phrase, sets] of [...phrases]) add(plural(phrase), sets);
  return phrases;
}

function cuesOf({ lexicon }: InterpretInput): Map<string, string> {
  const cues = new Map<string, string>();
  for (const [path, words = []] of Object.entries(lexicon.numbers)) {
    for (const cue of words.flatMap((word) => [word, plural(word)])) cues.set(tokensOf(cue).join(" "), path);
  }
  return cues;
}

const LONGEST_PHRASE = 6;

function longestAt<T>(
  table: ReadonlyMap<string, T>,
  tokens: readonly string[],
  start: number,
): [T, number] | undefined {
  for (let length = Math.min(LONGEST_PHRASE, tokens.length - start); length > 0; length--) {
    const found = table.get(tokens.slice(start, start + length).join(" "));
    if (found !== undefined) return [found, length];
  }
  return undefined;
}

const amountOf = (token = ""): string | number | undefined =>
  /^\d[\d.–to -]*$/.test(token) ? token : numberWords().get(token);

/** Reads free text as values for fields that the user left unset. */
export function interpret(
  text: string,
  input: InterpretInput,
): { values: ConfigValues; interpretation: Interpretation } {
  const { fields, vocabulary, kind, isTaken } = input;
  const [phrases, cues, tokens] = [phrasesOf(input), cuesOf(input), tokensOf(text)];
  const values: Record<string, unknown> = {};
  const interpretation: Interpretation = { understood: [], overridden: [], unknown: [] };

  const matchAt = (at: number): [Sets, number] | undefined => {
    const before = longestAt(cues, tokens, at);
    const amountAfter = before && amountOf(tokens[at + before[1]]);
    if (before && amountAfter !== undefined) return [{ [before[0]]: amountAfter }, before[1] + 1];
    const amount = amountOf(tokens[at]);
    const phrase = longestAt(phrases, tokens, at);
    if (amount === undefined || phrase) return phrase;
    const after = longestAt(cues, tokens, at + 1);
    // In "5 level 12 swords", the cue belongs to the number after it.
    if (after && amountOf(tokens[at + 1 + after[1]]) === undefined) return [{ [after[0]]: amount }, after[1] + 1];
    return tokens.slice(0, at).every((token) => FILLER.has(token)) ? [{ quantity: amount }, 1] : undefined;
  };

  const apply = (words: string, sets: Sets): void => {
    for (const [field, raw] of Object.entries(sets)) {
      if (input.leaves?.includes(field)) continue;
      const value = parseValue(field, fields[field] as Field, raw, vocabulary);
      const earlier = values[field];
      const adds = fields[field]?.type === "choices" && Array.isArray(earlier) && Array.isArray(value);
      if (value === undefined || JSON.stringify(earlier) === JSON.stringify(value)) continue;
      if (isTaken(field) || (earlier !== undefined && !adds)) {
        interpretation.overridden.push({ words, field });
        continue;
      }
      values[field] = adds ? [...new Set([...earlier, ...value])] : value;
      interpretation.understood.push({ words, field, value });
    }
  };

  for (let at = 0; at < tokens.length; ) {
    const token = tokens[at] as string;
    const match = matchAt(at);
    // "not cursed" must never set what "cursed" would.
    const denied = !match && NEGATIONS.has(token) ? deniedLength(tokens, at, matchAt) : 0;
    const length = match?.[1] ?? 1 + denied;
    const words = tokens.slice(at, at + length).join(" ");
    if (match) apply(words, match[0]);
    else if (!FILLER.has(token) && token !== kind && token !== plural(kind)) interpretation.unknown.push(words);
    at += length;
  }
  return { values, interpretation };
}

function deniedLength(
  tokens: readonly string[],
  at: number,
  matchAt: (at: number) => [Sets, number] | undefined,
): number {
  let next = at + 1;
  while (FILLER.has(tokens[next] ?? "")) next++;
  return next - at - 1 + (matchAt(next)?.[1] ?? 1);
}
