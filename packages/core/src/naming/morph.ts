import { type Concept, concepts } from "./concepts";
import { pairsOf, type Sound, type SoundRules, soundsOf } from "./sounds";
import type { Word } from "./word";

/** A root or an ending. */
export interface Morph {
  text: string;
  /** Empty for an ending that means nothing. */
  gloss: string;
  concept: Concept | undefined;
  sounds: readonly Sound[];
  syllables: number;
  /** How many consonants it starts and ends with. */
  lead: number;
  trail: number;
  /** The culture that an ending was taken from, where that is not the root's. */
  borrowedFrom?: string;
  /** The words that it has made with one more part, or null where the two do not join. */
  joins: WeakMap<Morph, Word | null> | undefined;
}

export function morphOf(text: string, gloss: string, sounds: readonly Sound[]): Morph {
  let [syllables, lead, trail] = [0, 0, 0];
  for (const sound of sounds) {
    if (sound.isVowel) syllables++;
    else if (syllables === 0) lead++;
    trail = sound.isVowel ? 0 : trail + 1;
  }
  return { text, gloss, concept: concepts().get(gloss), sounds, syllables, lead, trail, joins: undefined };
}

export const morphsOf = (list: string, rules: SoundRules): Morph[] =>
  pairsOf(list).map(([text, gloss]) => morphOf(text, gloss.replaceAll("_", " "), soundsOf(text, rules)));

/** An English word, given with dots between its syllables. */
export function plainMorph(dotted: string): Morph {
  const sounds = dotted
    .split(".")
    .map((part): Sound => ({ isVowel: true, letters: part.length, open: part, closed: part, whole: true }));
  const text = dotted.replaceAll(".", "");
  return morphOf(text, text, sounds);
}

/** The morph without its last vowel. */
export function clipped({ text, gloss, sounds }: Morph): Morph {
  return morphOf(text.slice(0, -(sounds[sounds.length - 1] as Sound).letters), gloss, sounds.slice(0, -1));
}
