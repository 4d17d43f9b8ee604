import type { Path } from "../schema/explain";

export const PACK_FORMAT = 1;

export const PACK_LIMITS = {
  packs: 16,
  files: 500,
  /** Of one pack's files, and of all the packs of a request as JSON. */
  megabytes: 4,
  depth: 20,
  /** In one list or group. In a list, an entry with a weight counts that many times. */
  entries: 2000,
  textLength: 2000,
  termLength: 100,
  number: 1_000_000,
  /** What one line may grow to, through the parts that it names. */
  filledSlots: 100,
  filledLength: 10_000,
} as const;

/** Content as plain data. Beside these keys it has one for each section that it adds to, such as `quests`. */
export interface Pack {
  format: number;
  id: string;
  description?: string;
  /** The id of the pack that it builds on. Without one, it adds to any genre. */
  extends?: string;
  /** Entries of the packs beneath it to do without. */
  leave_out?: Partial<Record<"ids" | "tags" | "keys" | "facts" | "words", readonly string[]>>;
  [section: string]: unknown;
}

export const HEADER_KEYS: readonly string[] = ["format", "id", "description", "extends", "leave_out"];

export const sectionNamesOf = (pack: Pack): string[] => Object.keys(pack).filter((key) => !HEADER_KEYS.includes(key));

export type ProblemCode =
  | "invalid"
  | "unknown_role"
  | "unknown_slot"
  | "unknown_fact"
  | "unmet_need"
  | "unreachable"
  | "unmatched"
  | "loop"
  | "too_large";

/** Something wrong in one section. Through a list, a step of its path is an entry's id or its position. */
export interface Finding {
  code: ProblemCode;
  path: Path;
  message: string;
}

/** Where a value was written. */
export interface Place {
  file?: string;
  line?: number;
}

export interface PackProblem extends Place {
  /** Later releases may add codes. */
  code: ProblemCode;
  /** The pack's id, where that could be read. */
  pack?: string;
  /** The keys and list positions that lead to it in the pack. */
  path: Path;
  message: string;
  /** The genres in which it is a problem, where that is not all that were checked. */
  genres?: string[];
}
