import * as z from "zod/mini";
import { labelOf } from "../text/words";
import { own } from "../util";
import type { Field, Fields } from "./field";

/** A field as plain data. */
export type FieldInfo = { path: string } & Omit<Field, "normalise" | "schema" | "types">;

export function describeFields(fields: Fields): FieldInfo[] {
  return Object.entries(fields).map(([path, { normalise: _normalise, schema: _schema, ...meta }]) => ({
    path,
    ...meta,
  }));
}

export const optionLabel = (field: Pick<Field, "labels">, option: string): string =>
  own(field.labels ?? {}, option) ?? labelOf(option);

/** What happens when the field is left out, in a few words. */
export function omittedText({ default: value, whenOmitted }: Pick<Field, "default" | "whenOmitted">): string {
  if (whenOmitted) return whenOmitted === "draw" ? "drawn for each" : "set by the rules";
  if (Array.isArray(value)) return value.join(typeof value[0] === "number" ? ".." : ",");
  return value === undefined || typeof value === "object" ? "" : String(value);
}

interface GroupSchema {
  type: "object";
  properties: Record<string, unknown>;
  additionalProperties: false;
}

/** The nested config as a JSON Schema, for editors and the OpenAPI document. */
export function configJsonSchema(fields: Fields): GroupSchema {
  const newGroup = (): GroupSchema => ({ type: "object", properties: {}, additionalProperties: false });
  const root = newGroup();
  for (const [path, field] of Object.entries(fields)) {
    const keys = path.split(".");
    let group = root;
    for (const key of keys.slice(0, -1)) {
      group.properties[key] ??= newGroup();
      group = group.properties[key] as GroupSchema;
    }
    const { $schema: _dialect, ...schema } = z.toJSONSchema(field.schema(), { io: "input" });
    // Known options complete in an editor, while any other text stays valid.
    const open = { anyOf: [{ enum: field.options }, { type: "string" }] };
    const options = !field.options || field.closed ? {} : field.type === "choice" ? open : { items: open };
    const fallback = field.default === undefined ? {} : { default: field.default };
    group.properties[keys.at(-1) as string] = {
      title: field.label,
      description: field.help,
      ...schema,
      ...options,
      ...fallback,
    };
  }
  return root;
}
