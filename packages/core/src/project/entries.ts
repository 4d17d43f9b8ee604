import { infoOf } from "../schema/kind-table";
import { hashValue, valueAt } from "./fields";
import type { Tracked } from "./tracked";

// Each entry of a list is a field of its own. Entries are known by their hashes, so a person can add and delete too.

/** A list as it stands, against the list that was generated. */
export interface Split {
  /** For each entry, whether it is a person's. */
  isOwn: readonly boolean[];
  /** The hash of each generated entry that a person changed or deleted, by its place. */
  gone: ReadonlyMap<number, string>;
}

const entryHash = (entry: unknown): string => hashValue(entry) || "-";

/** A list of numbers, such as a range, is one value. */
export const hasEntries = (value: unknown): value is unknown[] =>
  Array.isArray(value) && value.length > 0 && typeof value[0] !== "number";

/** Nothing where the whole list is a person's: they gave it, emptied it or put it in another order. */
export function splitOf({ resource, entry }: Tracked, field: string): Split | undefined {
  const [list, generated] = [valueAt(resource, field), entry.entries?.[field]?.split(" ")];
  if (!generated || !hasEntries(list) || infoOf(resource.kind)?.indivisible?.includes(field)) return undefined;
  const gone = new Map(generated.entries());
  const isOwn: boolean[] = [];
  let last = -1;
  for (const hash of list.map(entryHash)) {
    const at = generated.findIndex((one, i) => one === hash && gone.has(i));
    if (at >= 0 && at < last) return undefined;
    last = Math.max(last, at);
    isOwn.push(!gone.delete(at));
  }
  return { isOwn, gone };
}

/** Of a list that was generated afresh, the entries whose places are still the generator's. */
export const withoutGone = ({ gone }: Split, generated: unknown): unknown[] =>
  Array.isArray(generated) ? generated.filter((_, i) => !gone.has(i)) : [];

/** Of the present list as the rules have changed it, the entries that are not a person's. */
export function withoutOwn(
  { isOwn, gone }: Split,
  present: readonly unknown[],
  changed: unknown,
  filled: (entry: unknown) => unknown,
): unknown[] {
  const list: unknown[] = Array.isArray(changed) ? changed : [];
  const own = present.filter((_, i) => isOwn[i]).map(entryHash);
  const deleted = [...gone.values()];
  if (list.length < present.length) return list.filter((one) => !own.includes(entryHash(filled(one))));
  return list.filter((one, i) => (i < present.length ? !isOwn[i] : !deleted.includes(entryHash(filled(one)))));
}

/** Puts `fresh` entries in the places of the generated ones, around a person's. */
export function mergeEntries(split: Split, present: readonly unknown[], fresh: readonly unknown[]) {
  const left = [...fresh];
  const merged = present.flatMap((entry, i) => {
    if (split.isOwn[i]) return [{ entry, isOwn: true }];
    return left.length > 0 ? [{ entry: left.shift(), isOwn: false }] : [];
  });
  merged.push(...left.map((entry) => ({ entry, isOwn: false })));
  return { list: merged.map(({ entry }) => entry), split: { ...split, isOwn: merged.map(({ isOwn }) => isOwn) } };
}

/** What `Provenance.entries` keeps of a list. */
export function entryHashes(list: readonly unknown[], split?: Split): string {
  const hashes = list.filter((_, i) => !split?.isOwn[i]).map(entryHash);
  for (const [at, hash] of split?.gone ?? []) hashes.splice(at, 0, hash);
  return hashes.join(" ");
}
