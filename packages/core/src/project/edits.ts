import { fillOnly, marksIn, type Names, namesNow, restoreMarks } from "../pipeline/origin";
import type { FieldPath } from "../schema/walk";
import { markedIds, SELF } from "../text/mentions";
import { perObject } from "../util";
import { entryHashes, hasEntries, mergeEntries, type Split, splitOf } from "./entries";
import {
  type Content,
  differing,
  fieldsOf,
  groupOf,
  type Hashes,
  hashesOf,
  inOrder,
  isUnion,
  valueAt,
  withFields,
  withValue,
} from "./fields";
import type { Provenance, Roster, Tracked } from "./tracked";

const KEPT = "!";

/** Shared between callers, so never change it. */
export const hashesNow: (resource: Content) => Readonly<Hashes> = perObject(hashesOf);

/** The fields that a person changed, added or took out. With no record of what was generated, that is all of them. */
export const editedFields = ({ resource, entry }: Tracked): string[] =>
  differing(entry.generated ?? {}, hashesNow(resource));

/** As `editedFields`, for people: with `objectives.2` where only that entry is theirs. */
export const editedParts = (tracked: Tracked): string[] =>
  editedFields(tracked).flatMap((field) => {
    const own = splitOf(tracked, field)?.isOwn.flatMap((isOwn, i) => (isOwn ? `${field}.${i + 1}` : [])) ?? [];
    return own.length > 0 ? own : field;
  });

/** Whether the value at this path lies in a field, or an entry, that is a person's. */
export function isOwnAt(tracked: Tracked, path: FieldPath): boolean {
  const edits = editedFields(tracked);
  const depth = [1, 2].find((steps) => edits.includes(path.slice(0, steps).join(".")));
  if (depth === undefined) return false;
  return splitOf(tracked, path.slice(0, depth).join("."))?.isOwn[path[depth] as number] ?? true;
}

/** A field's hash from before anyone edited it: as it was generated, imported or pulled. */
export const firstHash = ({ generated, pulled }: Provenance & { pulled?: Hashes }, field: string): string =>
  ((generated ?? pulled)?.[field] ?? "").replace(KEPT, "");

/** Records a field as a person's for good, even where a later build would happen to generate the same value. */
export function claim(entry: Provenance, field: string, hash = firstHash(entry, field)): void {
  if (entry.generated) entry.generated[field] = KEPT + hash;
}

/** A resource with marks in place of the names that its generated text mentions. */
export const withMarks = ({ resource, entry: { marks = [], mentioned = {} } }: Tracked): Content =>
  restoreMarks(resource, marks, mentioned);

/** `Provenance.entries` for a resource. An edited list is left out, unless it has a split. */
export function entriesOf(resource: Content, edits: readonly string[], splits?: ReadonlyMap<string, Split>) {
  const lists = fieldsOf(resource).flatMap(([field, value]) =>
    hasEntries(value) && (splits?.has(field) || !edits.includes(field))
      ? [[field, entryHashes(value, splits?.get(field))] as const]
      : [],
  );
  return lists.length > 0 ? Object.fromEntries(lists) : undefined;
}

export interface Adoption {
  /** In place of the fields that people edited. */
  edits?: readonly string[];
  /** For a list that a person has edited in part: what replaces its generated entries. */
  lists?: Readonly<Record<string, readonly unknown[]>>;
  /** Fields that were generated around their edits. They take the new value, and stay a person's. */
  refitted?: readonly string[];
  /** Of mentioned resources that may not be in the project. */
  names?: Names;
}

/** Gives a resource newly generated fields, which may hold marks, under its edits, and records what was generated. */
export function adopt(roster: Roster, tracked: Tracked, generated: Content, adoption: Adoption = {}): void {
  const { edits = editedFields(tracked), lists = {}, refitted = [], names = {} } = adoption;
  const { resource: current, entry } = tracked;
  // An edit within a group that is no longer generated keeps the whole group, and a deleted group stays deleted.
  const groups = edits.filter((field) => field.includes(".")).map(groupOf);
  const lone = groups.filter(
    (group) => generated[group] === undefined || current[group] === undefined || isUnion(current.kind, group),
  );
  const held = edits.filter((field) => !refitted.includes(field));
  let marked = withFields(generated, current, [...lone, ...held]);
  const made = fieldsOf(marked).flatMap(([field, value]) => (held.includes(field) ? [] : [value]));
  const known = new Set([...(entry.marks ?? []), ...marksIn([made, lists])]);

  const splits = new Map<string, Split>();
  for (const field of edits.filter((one) => hasEntries(valueAt(current, one)))) {
    const present = valueAt(held.includes(field) ? withMarks(tracked) : generated, field) as unknown[];
    const split = splitOf(tracked, field);
    const merged = split && lists[field] ? mergeEntries(split, present, lists[field]) : { list: present, split };
    if (merged.split) splits.set(field, merged.split);
    marked = withValue(marked, field, merged.list);
  }

  const marks = marksIn(marked).filter((text) => known.has(text));
  const ids = new Set(marks.flatMap(markedIds).sort());
  const find = (id: string) => (id === SELF ? marked : roster.get(id)?.resource);
  const mentioned = namesNow(ids, { ...entry.mentioned, ...names }, find);
  const isWords = (field: string): boolean => typeof valueAt(current, field) === "string";
  const filled = fillOnly(marked, known, mentioned);
  const resource = inOrder(withFields(filled, current, edits.filter(isWords)));

  const hashes = { ...hashesNow(resource) };
  for (const field of edits) hashes[field] = KEPT + firstHash(entry, field);
  entry.generated = hashes;
  entry.entries = entriesOf(resource, edits, splits);
  entry.marks = marks.length > 0 ? marks : undefined;
  entry.mentioned = marks.length > 0 ? mentioned : undefined;
  if (JSON.stringify(resource) !== JSON.stringify(current)) tracked.resource = resource;
}
