import type { Story } from "../engine/ledger";
import { nameOf } from "../schema/kind-table";
import { isProse } from "../schema/notes";
import { type FieldPath, textFieldsOf } from "../schema/walk";
import { wordsPattern } from "../text/mentions";
import { canonicalJson, isRecord } from "../util";
import { type Content, isSame, typeAt } from "./fields";

// What can stay of the fields that a build makes again.

const STEM = /(?<!\p{L})\p{L}{4}/gu;
const stemsIn = (text: string): string[] => text.toLowerCase().match(STEM) ?? [];

/** Whether the name has a word that these fields had and have lost, as "Iron Spear" has once it is of bronze. */
export function nameSpeaksOf(stored: Content, made: Content, fields: readonly string[]): boolean {
  const [had = [], has = []] = [stored, made].map((resource) =>
    textFieldsOf(resource).flatMap(({ path, value }) => (fields.includes(String(path[0])) ? stemsIn(value) : [])),
  );
  return stemsIn(nameOf(stored)).some((stem) => had.includes(stem) && !has.includes(stem));
}

/**
 * A fresh list, with each stored entry put back that makes nothing wrong. An entry takes the place of one with the same
 * `key`, or with no key, of any. Returns for each place the index of the stored entry, or nothing for the fresh one.
 */
export function placesKept(
  stored: readonly unknown[],
  fresh: readonly unknown[],
  key: string,
  faultsOf: (list: unknown[]) => readonly unknown[],
): (number | undefined)[] {
  const keyOf = (entry: unknown): unknown => (key && isRecord(entry) ? entry[key] : undefined);
  const listOf = (places: readonly (number | undefined)[]) =>
    places.map((i, at) => (i === undefined ? fresh[at] : stored[i]));
  const most = faultsOf([...fresh]).length;
  let kept: (number | undefined)[] = fresh.map(() => undefined);
  const putBack = (i: number, at: number): boolean => {
    if (kept.includes(i) || at >= kept.length || kept[at] !== undefined) return false;
    if (keyOf(fresh[at]) !== keyOf(stored[i])) return false;
    const list = listOf(kept.with(at, i));
    if (list.some((entry, other) => other !== at && isSame(entry, stored[i])) || faultsOf(list).length > most)
      return false;
    kept = kept.with(at, i);
    return true;
  };
  for (const i of stored.keys()) putBack(i, i);
  for (const i of stored.keys()) fresh.some((_, at) => putBack(i, at));
  return kept;
}

/** The key of a list's entries that says who or what each is about. */
export function keyOfEntries(kind: string, field: string): string {
  const type = typeAt(kind, field);
  const fields = type?.is === "list" && type.of.is === "record" ? type.of.fields : [];
  return fields.find(({ type: one }) => one.is === "text" && (one.note.link || one.note.text === "label"))?.name ?? "";
}

/** Whether a value names someone whom a draft's story has replaced. */
export function namesTheReplaced(before: Story | undefined, after: Story | undefined): (value: unknown) => boolean {
  const names = Object.entries(before?.roles ?? {}).flatMap(([part, { name, short }]) =>
    (after?.roles?.[part]?.name ?? name) === name ? [] : [name, short].filter(Boolean),
  );
  const pattern = names.length > 0 ? new RegExp(wordsPattern(names), "u") : undefined;
  return (value) => pattern?.test(JSON.stringify(value) ?? "") ?? false;
}

/** One text of a draft, to put in place of a stored one. */
export interface Graft {
  from: FieldPath;
  to: FieldPath;
}

export const valueOn = (value: unknown, path: FieldPath): unknown =>
  path.reduce((inner, step) => (inner as Record<string, unknown> | undefined)?.[step], value);

/**
 * For each text at fault, a sound one of the draft's that is about the same: in the same place, and in an entry with
 * the same facts. Nothing, where one has none.
 */
export function graftsFor(
  stored: Content,
  draft: Content,
  isAtFault: (text: string, path: FieldPath) => boolean,
): Graft[] | undefined {
  const proseOf = (resource: Content) => {
    const texts = textFieldsOf(resource).filter(({ note }) => isProse(note));
    const isFact = (path: FieldPath, key: string, value: unknown): boolean =>
      key !== "id" && typeof value !== "object" && !texts.some((one) => isSame(one.path, [...path, key]));
    const about = (path: FieldPath): unknown[] =>
      path.map((step, at) => {
        const entry = path.slice(0, at + 1);
        const found = typeof step === "number" && valueOn(resource, entry);
        if (!isRecord(found)) return typeof step === "string" && step;
        return Object.fromEntries(Object.entries(found).filter(([key, value]) => isFact(entry, key, value)));
      });
    return texts.map(({ path, value }) => ({ path, value, about: canonicalJson(about(path)) }));
  };
  const [old, fresh] = [proseOf(stored), proseOf(draft)];
  const used = new Set(old.map(({ value }) => value));
  const grafts: Graft[] = [];
  for (const { path, about } of old.filter((one) => isAtFault(one.value, one.path))) {
    const fitting = fresh.filter((one) => one.about === about && !used.has(one.value) && !isAtFault(one.value, path));
    const found = fitting.find((one) => isSame(one.path, path)) ?? fitting[0];
    if (!found) return undefined;
    used.add(found.value);
    grafts.push({ from: found.path, to: path });
  }
  return grafts;
}
