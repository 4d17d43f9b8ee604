import { escapeRegExp, isRecord } from "../util";

/** `short` is the first word of a name: what people call a character. `inline` has a small "the", for mid-sentence. */
export type MentionForm = "full" | "short" | "inline";

/** The id by which a resource mentions itself. */
export const SELF = "self";

const MARK = /⟦(self|[a-z_]+_[a-z0-9]{12})(?::(short|inline))?⟧/g;

export function nameIn(name: string, form: MentionForm): string {
  if (form === "inline") return name.startsWith("The ") ? `t${name.slice(1)}` : name;
  const space = form === "short" ? name.indexOf(" ") : -1;
  return space > 0 ? name.slice(0, space) : name;
}

/** Where names are kept by id, a short name that is not the first word is kept under this key. */
export const shortKey = (id: string): string => `${id}:short`;

/** The ids among such keys. */
export const idsIn = (names: object): string[] => Object.keys(names).filter((key) => !key.includes(":"));

export const markedIds = (text: string): string[] => Array.from(text.matchAll(MARK), ([, id]) => id as string);

export const markOf = (id: string, form: MentionForm): string => (form === "full" ? `⟦${id}⟧` : `⟦${id}:${form}⟧`);

export const hasMarks = (text: string): boolean => text.search(MARK) >= 0;

/** Applies `change` to every text in a value. Whatever is unchanged is shared, not copied. */
export function mapText<T>(value: T, change: (text: string) => string): T {
  if (typeof value === "string") return change(value) as T;
  if (Array.isArray(value)) {
    const mapped = value.map((inner) => mapText(inner, change));
    return mapped.some((inner, i) => inner !== value[i]) ? (mapped as T) : value;
  }
  if (!isRecord(value)) return value;
  let copy: Record<string, unknown> | undefined;
  for (const key of Object.keys(value)) {
    const mapped = mapText(value[key], change);
    if (mapped === value[key]) continue;
    copy ??= { ...value };
    copy[key] = mapped;
  }
  return (copy ?? value) as T;
}

/** Puts names in place of the marks. A mark whose id is unknown stays as it is. */
export function fillMentions<T>(marked: T, nameOf: (id: string) => string | undefined): T {
  return mapText(marked, (text) =>
    !text.includes("⟦")
      ? text
      : text.replace(MARK, (mark, id: string, form: MentionForm = "full") => {
          const name = nameOf(id);
          if (name === undefined) return mark;
          return (form === "short" && nameOf(shortKey(id))) || nameIn(name, form);
        }),
  );
}

/** Points marks at other ids, for a store that gives resources fresh ones. */
export function retargetMentions<T>(marked: T, newIdOf: (id: string) => string | undefined): T {
  return mapText(marked, (text) =>
    text.replace(MARK, (_, id: string, form: MentionForm = "full") => markOf(newIdOf(id) ?? id, form)),
  );
}

/** The source of a Unicode pattern for any of these as whole words, outside marks. The longest wins. */
export function wordsPattern(phrases: readonly string[]): string {
  const longestFirst = phrases.toSorted((a, b) => b.length - a.length).map(escapeRegExp);
  return `(?<![\\p{L}\\p{N}_⟦:])(?:${longestFirst.join("|")})(?![\\p{L}\\p{N}_])`;
}

/**
 * Marks the names in text that came without marks, from a model or a person. A first word counts as a mention
 * only for `people`, since "Iron" is no short form of "Iron Sword".
 */
export function markNames<T>(value: T, names: Readonly<Record<string, string>>, people: (id: string) => boolean): T {
  const marks = new Map<string, string>();
  const whole = idsIn(names).map((id) => [id, names[id] as string] as const);
  for (const [id, name] of whole)
    if (people(id)) marks.set(names[shortKey(id)] ?? nameIn(name, "short"), markOf(id, "short"));
  for (const [id, name] of whole) marks.set(nameIn(name, "inline"), markOf(id, "inline")).set(name, markOf(id, "full"));
  marks.delete("");
  if (marks.size === 0) return value;
  const pattern = new RegExp(wordsPattern([...marks.keys()]), "gu");
  return mapText(value, (text) => text.replace(pattern, (name) => marks.get(name) ?? name));
}
