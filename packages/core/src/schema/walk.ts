import { isRecord } from "../util";
import { modelOf, type ValueType } from "./model";
import type { Note } from "./result-fields";

/** Field names, and list positions from 0. */
export type FieldPath = readonly (string | number)[];

/** One text in a resource. `note.text` marks prose and labels, `note.link` a link, and `note.asset` an asset's path. */
export interface TextField {
  path: FieldPath;
  value: string;
  note: Note;
}

/** A path as people read it, in sheets, messages and translation keys: `enchantments.1.name` is the first one's name. */
export const pathText = (path: FieldPath): string =>
  path.map((step) => (typeof step === "number" ? step + 1 : step)).join(".");

const holdsText = (type: ValueType): boolean =>
  type.is === "list" ? holdsText(type.of) : type.is === "text" || type.is === "record";

function mapValue(value: unknown, type: ValueType, path: FieldPath, change: (field: TextField) => string): unknown {
  if (type.is === "text") return typeof value === "string" ? change({ path, value, note: type.note }) : value;
  if (type.is === "list" && holdsText(type) && Array.isArray(value)) {
    const mapped = value.map((entry, i) => mapValue(entry, type.of, [...path, i], change));
    return mapped.some((entry, i) => entry !== value[i]) ? mapped : value;
  }
  if (type.is !== "record" || !isRecord(value)) return value;
  let result = value;
  for (const { name, type: inner } of type.fields) {
    if (value[name] === undefined || !holdsText(inner)) continue;
    const mapped = mapValue(value[name], inner, [...path, name], change);
    if (mapped !== value[name]) result = { ...result, [name]: mapped };
  }
  return result;
}

/**
 * A copy of a resource, whole or partial, with each text replaced. Whatever is unchanged is shared.
 *
 *     mapTextFields(quest, ({ value, note }) => (note.link ? newIdOf(value) : value));
 */
export function mapTextFields<R extends { kind?: string }>(resource: R, change: (field: TextField) => string): R {
  return mapValue(resource, modelOf(String(resource.kind)), [], change) as R;
}

/** Every text that a resource holds, in the schema's order. Stats and custom attributes are not among them. */
export function textFieldsOf(resource: { kind?: string }): TextField[] {
  const found: TextField[] = [];
  mapTextFields(resource, (field) => {
    found.push(field);
    return field.value;
  });
  return found;
}

/** The ids that a resource links to. `note.link` is the kind of each. */
export const linksOf = (resource: { kind?: string }): TextField[] =>
  textFieldsOf(resource).filter(({ note, value }) => note.link !== undefined && value !== "");
