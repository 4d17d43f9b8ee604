import { PcgError, shown, type Warn } from "../errors";
import { nearMiss, suggestion } from "../text/nearest";
import { isRecord } from "../util";
import type { Vocabulary } from "../vocabulary/vocabulary";
import type { Field, Fields } from "./field";

/** What the user set, by path. No default is filled in, so the rules can tell the two apart. */
export type ConfigValues = Readonly<Record<string, unknown>>;

export const ANY = "any";

const loosely = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");

/** The path that a key stands for, whatever its case and separators. */
export function findPath(fields: Fields, key: string): string | undefined {
  return Object.hasOwn(fields, key) ? key : Object.keys(fields).find((path) => loosely(path) === loosely(key));
}

export function unknownField(fields: Fields, key: string): PcgError {
  const hint = suggestion(key, Object.keys(fields)) || " `pcg fields` lists them.";
  return new PcgError("unknown_field", `There is no field ${shown(key)}.${hint}`, {
    fields: [key],
    path: key.split("."),
  });
}

/** A nested or dotted config as raw values by path. Files, flags and forms are merged in this form, then parsed once. */
export function flattenConfig(fields: Fields, config: unknown): Record<string, unknown> {
  const flat: Record<string, unknown> = {};
  const walk = (value: unknown, prefix: string): void => {
    if (value === undefined || value === null) return;
    if (!isRecord(value)) {
      const example = Object.keys(fields).find((path) => loosely(path).startsWith(loosely(prefix)));
      const subject = prefix ? prefix.slice(0, -1) : "A config";
      throw new PcgError(
        "invalid_value",
        `${subject} holds fields such as ${example}, and cannot be ${shown(value)}.`,
        {
          fields: prefix ? [subject] : [],
          path: prefix.split(".").slice(0, -1),
        },
      );
    }
    for (const [name, inner] of Object.entries(value)) {
      const key = prefix + name;
      const path = findPath(fields, key);
      if (path !== undefined && path in flat) {
        throw new PcgError("invalid_value", `${path} is given twice. Keep one.`, {
          fields: [path],
          path: key.split("."),
        });
      }
      if (path !== undefined) flat[path] = inner;
      else if (Object.keys(fields).some((known) => loosely(known).startsWith(`${loosely(key)}.`)))
        walk(inner, `${key}.`);
      else if (key !== "$schema") throw unknownField(fields, key);
    }
  };
  walk(config, "");
  return flat;
}

/** Raw or parsed values by path, as the nested config that a person would write. */
export function nestConfig(values: ConfigValues): Record<string, unknown> {
  const nested: Record<string, unknown> = {};
  for (const [path, value] of Object.entries(values)) {
    const keys = path.split(".");
    let group = nested;
    for (const key of keys.slice(0, -1)) {
      if (!Object.hasOwn(group, key))
        Object.defineProperty(group, key, { value: {}, enumerable: true, writable: true });
      group = group[key] as Record<string, unknown>;
    }
    group[keys.at(-1) as string] = value;
  }
  return nested;
}

/** A choice field's known values, with the setting's changes. */
export function optionsOf(field: Field, vocabulary?: Vocabulary): readonly string[] {
  if (!field.vocabulary || !vocabulary) return field.options ?? [];
  const known = vocabulary.values(field.vocabulary);
  const replaced = field.vocabulary === "rarities" || field.vocabulary === "stats";
  return replaced ? known : [...new Set([...(field.options ?? []), ...known])];
}

/** One field's value, or nothing where what was given means "left out". */
export function parseValue(path: string, field: Field, raw: unknown, vocabulary?: Vocabulary): unknown {
  if (raw === undefined || raw === null || (typeof raw === "string" && raw.trim() === "")) return undefined;
  const value = field.normalise(raw, field.options && optionsOf(field, vocabulary));
  if (value === undefined || (value === ANY && field.type === "choice" && field.default === undefined))
    return undefined;
  const parsed = field.schema().safeParse(value);
  if (parsed.success) return value;
  const near = field.closed && typeof raw === "string" ? suggestion(raw, field.options ?? []) : "";
  throw new PcgError("invalid_value", `${path} is ${shown(raw)}, but it must be ${field.expects}.${near}`, {
    fields: [path],
    path: path.split("."),
  });
}

export function parseConfig(fields: Fields, config: unknown, vocabulary?: Vocabulary): ConfigValues {
  const values: Record<string, unknown> = {};
  for (const [path, raw] of Object.entries(flattenConfig(fields, config))) {
    const value = parseValue(path, fields[path] as Field, raw, vocabulary);
    if (value !== undefined) values[path] = value;
  }
  return values;
}

/** Says which of a set value's words the built-in writer cannot follow, and which look like slips. */
export function warnOfValue(
  path: string,
  field: Field,
  value: unknown,
  context: { vocabulary: Vocabulary; builtin: boolean; warn: Warn },
): void {
  const { vocabulary, builtin, warn } = context;
  if (field.needsModel) {
    if (builtin)
      warn(
        "needs_model",
        path,
        `${path} has no effect with the built-in writer. Use the model writer to have it followed.`,
      );
    return;
  }
  if (!field.options) return;
  const known = optionsOf(field, vocabulary);
  for (const word of [value].flat() as string[]) {
    if (word === ANY || known.includes(word)) continue;
    const near = nearMiss(word, known);
    if (near) warn("near_miss", path, `${path} ${shown(word)} is taken as a custom value. Did you mean "${near}"?`);
    else if (builtin)
      warn(
        "custom_value",
        path,
        `${path} ${shown(word)} is a custom value, and the built-in writer knows nothing more about it.`,
      );
  }
}
