import { isRecord } from "../util";
import { withoutFacts, withoutKey, withoutWords } from "./leave-out";
import type { Pack } from "./pack";

export const idOf = (entry: unknown): unknown => (isRecord(entry) ? entry.id : undefined);

/** Maps merge by key, lists grow, an entry adds to the one with its id, and anything else is replaced. */
export function merged(under: unknown, over: unknown): unknown {
  if (Array.isArray(under) && Array.isArray(over)) {
    const entries = [...under];
    const places = new Map(under.map((entry, place) => [idOf(entry), place]));
    for (const entry of over) {
      const place = idOf(entry) === undefined ? undefined : places.get(idOf(entry));
      if (place === undefined) entries.push(entry);
      else entries[place] = merged(entries[place], entry);
    }
    return entries;
  }
  if (!isRecord(under) || !isRecord(over)) return over ?? under;
  const keys = new Set([...Object.keys(under), ...Object.keys(over)]);
  const valueIn = (map: Record<string, unknown>, key: string): unknown =>
    Object.hasOwn(map, key) ? map[key] : undefined;
  return Object.fromEntries([...keys].map((key) => [key, merged(valueIn(under, key), valueIn(over, key))]));
}

/** The ids, tags and keys of `leave_out` that have matched an entry. */
export type Matched = Record<"ids" | "tags" | "keys", Set<unknown>>;

/** Drops all that `leave_out` names, at any depth. What holds none of it is not copied. */
function leftOut(whole: unknown, section: string, leave: NonNullable<Pack["leave_out"]>, matched?: Matched): unknown {
  // "items.spear" is the spear among the items, and "spear" is every one.
  const byName = (words: readonly string[] = []): Map<unknown, string[]> => {
    const names = new Map<unknown, string[]>();
    for (const word of words) {
      const name = word.startsWith(`${section}.`) ? word.slice(section.length + 1) : word;
      names.set(name, [...new Set(names.get(name)).add(word)]);
    }
    return names;
  };
  const wanted = { ids: byName(leave.ids), tags: byName(leave.tags) };
  const hasAny = (list: keyof typeof wanted, names: readonly unknown[]): boolean => {
    const words = names.flatMap((name) => wanted[list].get(name) ?? []);
    for (const word of words) matched?.[list].add(word);
    return words.length > 0;
  };
  const stays = (entry: unknown): boolean => {
    if (!isRecord(entry)) return true;
    const [byId, byTag] = [hasAny("ids", [entry.id]), Array.isArray(entry.tags) && hasAny("tags", entry.tags)];
    return !byId && !byTag;
  };
  const without = (value: unknown): unknown => {
    if (Array.isArray(value)) {
      // Inner entries go first, so that one is matched although what holds it is left out too.
      const kept = value.map(without).filter(stays);
      return kept.length === value.length && kept.every((entry, i) => entry === value[i]) ? value : kept;
    }
    if (!isRecord(value)) return value;
    const entries = Object.entries(value).map(([key, inner]) => [key, without(inner)] as const);
    return entries.every(([key, inner]) => inner === value[key]) ? value : Object.fromEntries(entries);
  };
  let left = without(whole);
  for (const key of leave.keys ?? []) {
    const [first, ...path] = key.split(".");
    const rest = first === section ? (withoutKey(left, path) ?? {}) : left;
    if (rest !== left) matched?.keys.add(key);
    left = rest;
  }
  if (leave.facts?.length) left = withoutFacts(left, leave.facts);
  return leave.words?.length ? withoutWords(left, leave.words) : left;
}

/** One section of a stack of packs, the lowest first. */
export function sectionOf(
  name: string,
  stack: readonly Pack[],
  beneath: unknown = {},
  matched?: Matched,
): Record<string, unknown> {
  let data = beneath;
  for (const pack of stack)
    data = merged(pack.leave_out ? leftOut(data, name, pack.leave_out, matched) : data, pack[name]);
  return data as Record<string, unknown>;
}
