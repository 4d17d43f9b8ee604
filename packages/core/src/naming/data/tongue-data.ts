export const LAND_KINDS = ["town", "fort", "realm", "wood", "hill", "water"] as const;
export type LandKind = (typeof LAND_KINDS)[number];

/**
 * One naming style. Lists are separated by spaces. An entry is `form:meaning`, or a bare form for an ending that means
 * nothing. An underscore is a space. The forms are loosely modelled on a language, and are no dictionary of it.
 */
export interface TongueData {
  /** First parts. Each means one of the concepts. */
  roots: string;
  /** Last parts of given names. */
  male: string;
  female: string;
  neutral: string;
  /** Whether any root can also end a given name. */
  rootsEnd?: true;
  /** Endings for pet names. */
  pets: string;
  /** Last parts of family names. */
  houses: string;
  /** Whole family names, where they are not compounds. */
  surnames?: string;
  /** Last parts of place names, in the order of `LAND_KINDS`, with a bar between kinds. */
  lands: string;
  /** How a son, a daughter and any child are named after a parent, whose name is `*`. */
  childOf: readonly [string, string, string];
  /** How often a family name is the parent's, and how often it is plain English. */
  parentShare: number;
  plainShare?: number;
  /** The parts of family names in plain English, where the people have their own. Dots part the syllables. */
  plainRoots?: string;
  plainHouses?: string;
  familyFirst?: true;
  /** Male, female and neutral forms, for low, medium, high and royal status. */
  titles?: string;
  /** The vowel that parts two consonants, once more than `cluster` would meet. Without one, such parts never join. */
  link?: string;
  cluster: number;
  /** Whether two vowels may meet at a seam. Elsewhere the first is dropped. */
  hiatus?: true;
  /** What a root that ends in a consonant takes at the end of a word. */
  close?: string;
  /** Spellings with a sound of their own, as `spelling:sound`. */
  sounds: string;
  /** Respellings, as `from:to`, where `$` is the end of the word: older, simpler and accented. */
  older: string;
  simpler: string;
  accented: string;
}
