// What `leave_out` drops by key, by fact and by word. Ids and tags are in merge.ts.
import { BannedWords } from "../text/banned-words";
import { isRecord } from "../util";

const mapped = (map: Record<string, unknown>, change: (key: string, inner: unknown) => unknown): unknown => {
  const entries = Object.entries(map).map(([key, inner]) => [key, change(key, inner)] as const);
  const isSame = entries.every(([key, inner]) => inner === map[key]);
  return isSame ? map : Object.fromEntries(entries.filter(([, inner]) => inner !== undefined));
};

const listed = (list: readonly unknown[], change: (entry: unknown) => unknown): unknown => {
  const kept = list.map(change).filter((entry) => entry !== undefined);
  return kept.length === list.length && kept.every((entry, i) => entry === list[i]) ? list : kept;
};

/** Through a list, a step is an entry's id. `*` is any one step. What has no such key is not copied. */
export function withoutKey(value: unknown, [step, ...rest]: readonly string[]): unknown {
  if (step === undefined) return undefined;
  const inside = (name: unknown, inner: unknown): unknown =>
    step === "*" || step === name ? withoutKey(inner, rest) : inner;
  if (Array.isArray(value)) return listed(value, (entry) => inside(isRecord(entry) ? entry.id : undefined, entry));
  return isRecord(value) ? mapped(value, inside) : value;
}

/** Drops each entry of a list that is unwanted, or that is left with an empty list. */
function withoutEntries(whole: unknown, isUnwanted: (entry: unknown) => boolean): unknown {
  const isEmptied = (before: unknown, after: unknown): boolean =>
    Array.isArray(after) && after !== before && after.length === 0;
  const entryLeft = (entry: unknown): unknown => {
    if (isUnwanted(entry)) return undefined;
    const left = without(entry);
    const isHollow = isRecord(entry) && isRecord(left) && Object.keys(left).some((k) => isEmptied(entry[k], left[k]));
    return isHollow ? undefined : left;
  };
  const without = (value: unknown): unknown => {
    if (Array.isArray(value)) return listed(value, entryLeft);
    return isRecord(value) ? mapped(value, (_, inner) => without(inner)) : value;
  };
  return without(whole);
}

/** Drops what is told only where one of these holds. Each is a fact and its value: "role.mage". */
export const withoutFacts = (whole: unknown, facts: readonly string[]): unknown =>
  withoutEntries(
    whole,
    (entry) =>
      isRecord(entry) &&
      isRecord(entry.when) &&
      Object.entries(entry.when).some(([fact, values]) =>
        [values].flat().every((value) => facts.includes(`${fact}.${value}`)),
      ),
  );

/** A name, or a word of a request, is shorter. */
const PROSE = /\S \S+ \S/;
const SLOT = /\{[^{}]*\}/g;

/** Drops what has one of the words in its own prose. */
export function withoutWords(whole: unknown, words: readonly string[]): unknown {
  const unwanted = new BannedWords(words);
  const says = (value: unknown): boolean =>
    typeof value === "string"
      ? PROSE.test(value) && !!unwanted.firstIn(value) && !!unwanted.firstIn(value.replace(SLOT, ""))
      : isRecord(value) && Object.values(value).some(says);
  return withoutEntries(whole, says);
}
