/** Facts that say what someone wants or is up against. Their story grows from the first of these that they have. */
export const DRIVES = [
  "revenge",
  "search",
  "want",
  "hunted",
  "debt",
  "curse",
  "love",
  "guilt",
  "loss",
  "dread",
] as const;
/** Without a drive, it grows from any of these. */
export const THREADS = [
  "secret",
  "hate",
  "guard",
  "fear",
  "work",
  "former",
  "companion",
  "habit",
  "past",
  "suffered",
] as const;
/** These say too little to rule a story about their trade out. */
export const SLIGHT = ["work", "habit", "past", "companion", "hate"] as const;
/** These only describe. */
const DETAILS = ["looks", "trade", "place", "unaware", "detail"] as const;

export const SENSES = [...DRIVES, ...THREADS, ...DETAILS] as const;
export type Sense = (typeof SENSES)[number];

export const isAmong = (sense: Sense, senses: readonly Sense[]): boolean => senses.includes(sense);
