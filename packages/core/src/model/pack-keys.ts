// Some keys of a section's schema, in a form that a strict server takes, and a reply in the section's own form again.
import { isRecord } from "../util";
import type { JsonSchema } from "./strict-schema";

type Options = Readonly<Record<string, readonly string[]>>;

/** Of a union, the member that has the wanted keys, or the list, or else the simplest. */
function memberOf(schema: JsonSchema, hasKeys: boolean, isList: boolean): JsonSchema {
  if (!schema.anyOf) return schema;
  const found = schema.anyOf.find((one) => (hasKeys ? one.properties : isList && one.items)) ?? schema.anyOf[0];
  return { ...memberOf(found ?? {}, hasKeys, isList), description: schema.description };
}

/** The schema with only the keys at these paths. A strict schema requires every key, so an empty value leaves one out. */
export function picked(
  whole: JsonSchema,
  paths: readonly string[],
  options: Options = {},
  at = "",
  isList = false,
): JsonSchema {
  const schema = memberOf(whole, paths.length > 0, isList);
  const { description, properties, additionalProperties: others, required = [] } = schema;
  if (schema.items) return { type: "array", description, items: picked(schema.items, paths, options, at) };
  if (schema.type !== "object") return options[at] ? { ...schema, enum: [...options[at]] } : schema;
  const heads =
    paths.length > 0
      ? paths.map((path) => path.split(".")[0] as string)
      : Object.keys(properties ?? {}).filter((key) => key !== "tags");
  const keys = [...new Set(heads)].map((head): [string, JsonSchema] => {
    const key = head.replace("[]", "");
    const inner = properties?.[key] ?? others;
    if (!isRecord(inner)) throw new Error(`A pack has no key ${at}.${key}.`);
    const deeper = paths.flatMap((path) => (path.startsWith(`${head}.`) ? path.slice(head.length + 1) : []));
    const one = picked(inner, deeper, options, at ? `${at}.${key}` : key, key !== head);
    return [key, one.enum && !required.includes(key) ? { ...one, enum: [...one.enum, ""] } : one];
  });
  return { type: "object", description, properties: Object.fromEntries(keys) };
}

/** What a reply says, without what it left empty. */
export function pruned(value: unknown): unknown {
  if (typeof value === "string") return value.replace(/\s+/g, " ").trim() || undefined;
  if (Array.isArray(value)) {
    const entries = value.map(pruned).filter((entry) => entry !== undefined);
    return entries.length > 0 ? entries : undefined;
  }
  if (!isRecord(value)) return value ?? undefined;
  const entries = Object.entries(value).flatMap(([key, inner]) => {
    const kept = pruned(inner);
    return kept === undefined ? [] : [[key, kept] as const];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
