// From a schema of ours to what a model is given: a strict JSON Schema, and the same in words.
import * as z from "zod/mini";

export type JsonSchema = {
  type?: string;
  description?: string;
  enum?: unknown[];
  const?: unknown;
  anyOf?: JsonSchema[];
  items?: JsonSchema;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  additionalProperties?: JsonSchema | boolean;
};

export const jsonSchemaOf = (schema: z.ZodMiniType): JsonSchema =>
  z.toJSONSchema(schema, { io: "output", unrepresentable: "any" }) as JsonSchema;

export const strictObject = (properties: Record<string, JsonSchema>): JsonSchema => ({
  type: "object",
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});

/** Only what every server takes. The descriptions go in the prompt, since some servers never show a schema to the model. */
export function strictOf({ type, properties, items, enum: options, const: only }: JsonSchema): JsonSchema {
  if (properties)
    return strictObject(Object.fromEntries(Object.entries(properties).map(([key, one]) => [key, strictOf(one)])));
  if (items) return { type, items: strictOf(items) };
  return options || only !== undefined ? { type, enum: options ?? [only] } : { type };
}

function formOf({ type, items, enum: options, const: only }: JsonSchema): string {
  if (items) return items.properties ? "a list, each with" : `a list of ${formOf(items) || "texts"}`;
  if (options || only !== undefined) return (options ?? [only]).map((one) => JSON.stringify(one)).join(" | ");
  return type === "string" || type === "object" ? "" : String(type);
}

/** An object's keys as an indented list, each with its form and what it is for. */
export function outlineOf({ properties = {} }: JsonSchema, indent = ""): string[] {
  return Object.entries(properties).flatMap(([key, one]) => {
    const form = formOf(one);
    const head = `${indent}- ${key}${form && ` (${form})`}${one.description ? `: ${one.description}` : ""}`;
    return [head, ...outlineOf(one.items ?? one, `${indent}  `)];
  });
}
