import type { Sound } from "./sounds";

/** Something that a root can mean, in any tongue. */
export interface Concept {
  word: string;
  /** From 0, humble, to 2, mighty. */
  power: number;
  themes: readonly string[];
  synonyms: readonly string[];
}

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
  /** For a real name: as it is written, with its capitals. */
  written?: string;
  /** The culture that an ending was taken from, where that is not the root's. */
  borrowedFrom?: string;
  /** The words that it has made with one more part, or null where the two do not join. */
  joins: WeakMap<Morph, object | null> | undefined;
}

export function morphOf(text: string, gloss: string, sounds: readonly Sound[], concept: Concept | undefined): Morph {
  let [syllables, lead, trail] = [0, 0, 0];
  for (const sound of sounds) {
    if (sound.isVowel) syllables++;
    else if (syllables === 0) lead++;
    trail = sound.isVowel ? 0 : trail + 1;
  }
  return { text, gloss, concept, sounds, syllables, lead, trail, joins: undefined };
}

/** The morph without its last vowel. */
export function clipped({ text, gloss, sounds, concept }: Morph): Morph {
  return morphOf(text.slice(0, -(sounds[sounds.length - 1] as Sound).letters), gloss, sounds.slice(0, -1), concept);
}
