import { capitalise } from "../text/words";
import { clipped, type Morph } from "./morph";
import { spelledInGreek } from "./scripts";
import { isVowel } from "./sounds";
import type { Tongue } from "./tongue";

/** One word of a name. */
export interface Word {
  /** With its capital. */
  text: string;
  letters: number;
  syllables: number;
  /** Its roots and ending, as the lexicon has them. */
  parts: readonly Morph[];
  /** What is spoken: the parts after sounds were dropped or added at the seams. */
  pieces: readonly Morph[];
  /** None for plain English. */
  tongue: Tongue | undefined;
  /** How its spelling was changed, as a clause. */
  change?: string;
  /** Explanations are kept here, since the same words come up often. A changed copy must start without them. */
  notes: WordNotes | undefined;
}

/** A family name that names a parent. */
export interface Lineage {
  /** A word of its own in front, such as "ibn". Often empty. */
  particle: string;
  word: Word;
}

export interface WordNotes {
  gloss?: string;
  derivation?: string;
  older?: string;
  stress?: string;
  spoken?: string;
  male?: Lineage;
  female?: Lineage;
  neutral?: Lineage;
}

export function notesOf(word: Word): WordNotes {
  // One shape for all notes keeps reading them fast.
  word.notes ??= {
    gloss: undefined,
    derivation: undefined,
    older: undefined,
    stress: undefined,
    spoken: undefined,
    male: undefined,
    female: undefined,
    neutral: undefined,
  };
  return word.notes;
}

export function wordOf(parts: readonly Morph[], pieces: readonly Morph[], tongue: Tongue | undefined): Word {
  let [text, syllables] = ["", 0];
  for (const piece of pieces) {
    text += piece.text;
    syllables += piece.syllables;
  }
  if (tongue?.script === "greek") text = spelledInGreek(text, (pieces[pieces.length - 1] as Morph).text);
  return {
    text: capitalise(text),
    letters: text.length,
    syllables: syllables || 1,
    parts,
    pieces,
    tongue,
    notes: undefined,
  };
}

/** A real name, or two with a hyphen. */
export const realWord = (tongue: Tongue, names: readonly Morph[]): Word => ({
  ...wordOf(names, names, tongue),
  text: names.map(({ written }) => written).join("-"),
  letters: names.reduce((sum, { text }) => sum + text.replace(/['-]/g, "").length, 0),
});

export const isReal = ({ parts }: Word): boolean => parts[0]?.written !== undefined;

const lastOf = (text: string): string => text.charAt(text.length - 1);

/** "Linlin" and "Aranan" stutter, and "wolf wolf" means nothing. */
const echoes = (before: Morph, next: Morph): boolean =>
  (next.gloss !== "" && `${next.gloss} `.startsWith(`${before.gloss} `)) ||
  (next.text.length > 3 && before.text.length > 3 && next.text.includes(before.text.slice(-3))) ||
  (next.text.length > 2 && before.text.startsWith(next.text.slice(0, 3))) ||
  (next.text.length > 1 &&
    (before.text.includes(next.text) ||
      before.text.endsWith(next.text.slice(0, 2)) ||
      before.text.endsWith(next.text.slice(-2))));

/** Joins parts by the tongue's sound rules. Nothing where they would be hard to say. */
export function join(tongue: Tongue, parts: readonly Morph[]): Word | undefined {
  if (parts.length !== 2) return joinAnew(tongue, parts);
  const [first, last] = [parts[0] as Morph, parts[1] as Morph];
  first.joins ??= new WeakMap();
  let word = first.joins.get(last) as Word | null | undefined;
  if (word === undefined) {
    word = joinAnew(tongue, [first, last]) ?? null;
    first.joins.set(last, word);
  }
  return word ?? undefined;
}

const USUAL_CLUSTER = 2;
/** "Rekoko" and "Dushusha". */
const STUTTER = /(..)\1|(.[cs]h|[cs]h.)\2/;

function joinAnew(tongue: Tongue, parts: readonly Morph[]): Word | undefined {
  const { cluster = USUAL_CLUSTER, hiatus } = tongue.data;
  const pieces: Morph[] = [parts[0] as Morph];
  for (let i = 1; i < parts.length; i++) {
    const [before, next] = [parts[i - 1] as Morph, parts[i] as Morph];
    if (echoes(before, next) || tongue.dictionary.keepsApart(before, next)) return undefined;
    const same = lastOf(before.text) === next.text.charAt(0);
    if (before.trail === 0 && next.lead === 0) {
      if (same || !hiatus) {
        if (before.syllables < 2) return undefined;
        const short = clipped(before);
        if (short.trail === 0 && lastOf(short.text) === next.text.charAt(0)) return undefined;
        pieces[pieces.length - 1] = short;
      }
    } else if (
      cluster < Number.POSITIVE_INFINITY &&
      before.trail > 0 &&
      next.lead > 0 &&
      (same || before.trail + next.lead > cluster || clash(before, next))
    ) {
      if (!tongue.link) return undefined;
      pieces.push(tongue.link);
    }
    pieces.push(next);
  }
  const word = wordOf(parts, pieces, tongue);
  const lower = word.text.toLowerCase();
  if (STUTTER.test(lower) && !parts.some(({ text }) => STUTTER.test(text))) return undefined;
  if (!tongue.canSpell(lower)) return undefined;
  // A sampled culture has too few parts to be choosy.
  return !tongue.isSampled && (tongue.dictionary.isHomonym(lower) || (!hiatus && stumbles(lower, pieces)))
    ? undefined
    : word;
}

/** One consonant on both sides of the first seam's vowel, as in "Dodard" and "Clodadoc". */
function stumbles(lower: string, pieces: readonly Morph[]): boolean {
  const seam = (pieces[0] as Morph).text.length;
  const consonant = lower.charAt(seam - 1);
  return !isVowel(consonant) && isVowel(lower.charAt(seam)) && lower.charAt(seam + 1) === consonant;
}

const STOPS = "bcdgkpqt";
const LIGHT = ["l", "m", "n", "r", "s"];

/** Two stops ("gk"), or letters that would be misread as one sound ("t-h"). */
function clash(before: Morph, next: Morph): boolean {
  const [last, first] = [lastOf(before.text), next.text.charAt(0)];
  if (before.text.endsWith("ng")) return false;
  // After two consonants, a third can be said only where the first is as light as the r of "Arnvid".
  if (before.trail > 1 && (next.lead > 1 || !LIGHT.includes(before.sounds[before.sounds.length - 2]?.open ?? "")))
    return true;
  if ((last === "v" || last === "f") && "bdgkmpvf".includes(first)) return true;
  // "Gyldlind" trips on its two l's.
  if (first === "l" && before.text.charAt(before.text.length - 2) === "l") return true;
  if (last === "m" && first === "r") return true;
  if (before.trail > 1 && "mnv".includes(last) && "lmr".includes(first)) return true;
  return (STOPS.includes(last) && STOPS.includes(first)) || (first === "h" && "cgkpstz".includes(last)) || last === "j";
}

/** Joins English words. Nothing where a letter would double at the seam, as in "Ashhelm". */
export function joinPlain(parts: readonly Morph[]): Word | undefined {
  for (let i = 1; i < parts.length; i++) {
    const [before, next] = [(parts[i - 1] as Morph).text, (parts[i] as Morph).text];
    if (before === next || lastOf(before) === next.charAt(0)) return undefined;
  }
  return wordOf(parts, parts, undefined);
}
