import {
  type Hashes,
  isRecord,
  KINDS,
  type Kind,
  type ParsedRequest,
  PcgError,
  type Provenance,
  type Setting,
} from "@pcg-forge/core";
import { SET_NAME } from "../recipe";

export const LOCK = "pcg.lock";
/** Version 2 only adds to version 1. `migrate.ts` fills in the difference. */
export const VERSION = 2;

/** What one import took from a sheet's row, so that it is not taken for a new edit. */
export interface Imported {
  /** A hash of the row's stamp. */
  stamp: string;
  fields: Hashes;
}

/** How a related resource was asked for. */
export interface Brought extends Pick<ParsedRequest, "seed" | "config"> {
  /** The id of what brought it. */
  by: string;
  position: number;
  fixed?: Readonly<Record<string, unknown>>;
}

/** What a set is made from. */
export interface StoredRequest extends Pick<ParsedRequest, "seed" | "writer" | "text" | "vary" | "config"> {
  /** The kinds that it links to. */
  cast?: string[];
  /** A key of the lock's `worlds`. */
  setting?: string;
}

/** What is known of one resource. Without `generated`, no build makes it again. */
export interface Entry extends Provenance {
  /** Its place among the set's `quantity`. Resources that were added, imported, brought or pulled have none. */
  position?: number;
  brought?: Brought;
  deleted?: boolean;
  /** Something that it is linked with changed while it was locked. */
  behind?: boolean;
  /** The set's `from` when it was last made or found to satisfy it. */
  from?: string;
  /** A hash of the seed and writer that it was drawn with. */
  draw?: string;
  /** By sheet. */
  imported?: Record<string, Imported>;
  /** The server project that it came from, and each field as it last stood there. */
  project?: string;
  pulled?: Hashes;
}

export interface SetLock {
  kind: Kind;
  /** A hash of everything that decides the set's resources. */
  from?: string;
  /** A hash of the same as the recipe spells it. While that holds, so does `from`, whatever a release makes of it. */
  written?: string;
  request?: StoredRequest;
  /** The requests that some of its resources are still from, by their `from`. */
  earlier?: Record<string, StoredRequest>;
  /** A writer that the environment chose. It holds for a teammate whose environment names none. */
  writer?: string;
  /** The lock was lost, and nobody has yet said whether the set's gaps are deletions. */
  unsure?: boolean;
  /** The field that each heading of a team's own sheet stands for. */
  columns?: Record<string, string>;
  /** The team's own sheets that have been imported into it. */
  sheets?: string[];
  resources: Map<string, Entry>;
}

export interface Lock {
  /** As it was read. */
  version?: number;
  /** The settings that resources were made in, by hash. */
  worlds?: Record<string, Setting>;
  /** Each voice as it last stood in a server project, by project and character. */
  voices?: Record<string, Hashes>;
  /** Each part of the setting as it last stood in a server project, by project. */
  settings?: Record<string, Hashes>;
  /** What a set that has left the recipe still has in a server project, by id, until a push takes it out. */
  dropped?: Record<string, Pick<Entry, "project" | "pulled">>;
  sets: Map<string, SetLock>;
}

type Check = (value: unknown) => boolean;
const isText: Check = (value) => typeof value === "string";
const isFlag: Check = (value) => typeof value === "boolean";
const isCount: Check = (value) => Number.isSafeInteger(value) && (value as number) >= 0;
const isTextList: Check = (value) => Array.isArray(value) && value.every(isText);
const each =
  (check: Check): Check =>
  (value) =>
    isRecord(value) && Object.values(value).every(check);

// The order of each table is the order in the file.
const ENTRY: Readonly<Record<keyof Entry, Check>> = {
  position: isCount,
  brought: (value) =>
    isRecord(value) && [value.by, value.seed].every(isText) && isCount(value.position) && isRecord(value.config),
  locked: isFlag,
  deleted: isFlag,
  behind: isFlag,
  from: isText,
  draw: isText,
  attempts: each(isCount),
  generated: each(isText),
  entries: each(isText),
  followed: each(isText),
  marks: isTextList,
  mentioned: each(isText),
  story: each(isRecord),
  imported: each((value) => isRecord(value) && isText(value.stamp) && each(isText)(value.fields)),
  project: isText,
  pulled: each(isText),
};

const fits =
  (shape: Readonly<Record<string, Check>>): Check =>
  (value) =>
    isRecord(value) && Object.keys(shape).every((key) => value[key] === undefined || shape[key]?.(value[key]));

const isRequest: Check = (value) => isRecord(value) && isRecord(value.config) && fits({ cast: isTextList })(value);

const SHARED = {
  worlds: each(isRecord),
  settings: each(each(isText)),
  voices: each(each(isText)),
  dropped: each(fits(ENTRY)),
};

const SET: Readonly<Record<Exclude<keyof SetLock, "resources">, Check>> = {
  kind: (value) => KINDS.includes(value as Kind),
  from: isText,
  written: isText,
  request: isRequest,
  earlier: each(isRequest),
  writer: (value) => value === "builtin" || value === "model",
  unsure: isFlag,
  columns: each(isText),
  sheets: isTextList,
};

const isSet: Check = (set) => isRecord(set) && "kind" in set && fits(SET)(set) && each(fits(ENTRY))(set.resources);

/** Nothing, for a lock that is damaged. */
export function parseLock(text: string): Lock | undefined {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return undefined;
  }
  if (!isRecord(value)) return undefined;
  if (typeof value.version === "number" && value.version > VERSION) {
    const message = `${LOCK} has format version ${value.version}, from a newer PCG Forge. Update PCG Forge to open it.`;
    throw new PcgError("invalid_file", message, { file: LOCK });
  }
  if ((value.version !== 1 && value.version !== VERSION) || !each(isSet)(value.sets) || !fits(SHARED)(value))
    return undefined;
  const sets = Object.entries(value.sets as Record<string, SetLock & { resources: Record<string, Entry> }>);
  if (!sets.every(([name]) => SET_NAME.test(name))) return undefined;
  return {
    ...value,
    sets: new Map(sets.map(([name, set]) => [name, { ...set, resources: new Map(Object.entries(set.resources)) }])),
  };
}

function block(lines: readonly string[], depth: number): string {
  const indent = "  ".repeat(depth);
  return lines.length > 0 ? `{\n${indent}  ${lines.join(`,\n${indent}  `)}\n${indent}}` : "{}";
}

const linesOf = (value: object, keys: readonly string[]): string[] =>
  keys.flatMap((key) => {
    const inner = (value as Record<string, unknown>)[key];
    return inner === undefined || inner === false ? [] : [`"${key}": ${JSON.stringify(inner)}`];
  });

const sorted = <T>(map: ReadonlyMap<string, T>, write: (value: T) => string): string[] =>
  [...map.keys()].sort().flatMap((key) => {
    const text = write(map.get(key) as T);
    return text === "{}" ? [] : [`${JSON.stringify(key)}: ${text}`];
  });

export const entryText = (entry: Entry): string => block(linesOf(entry, Object.keys(ENTRY)), 4);

/**
 * JSON with one line for each fact, sorted by set and id. Nothing in it sums up several resources, and lines that
 * never change stand between any two, so branches that change different resources merge cleanly.
 */
export function lockText(lock: Lock): string {
  const setText = (set: SetLock): string => {
    const entries = sorted(set.resources, entryText);
    return block([...linesOf(set, Object.keys(SET)), `"resources": ${block(entries, 3)}`], 2);
  };
  const sets = `"sets": ${block(sorted(lock.sets, setText), 1)}`;
  return `${block([`"version": ${VERSION}`, ...linesOf(lock, Object.keys(SHARED)), sets], 0)}\n`;
}
