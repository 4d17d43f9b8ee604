// The parts of an OpenAPI document that the reference shows.

export interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  anyOf?: Schema[];
  oneOf?: Schema[];
  enum?: unknown[];
  examples?: unknown[];
  const?: unknown;
  default?: unknown;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  maxItems?: number;
}

type Content = Record<string, { schema?: Schema }>;

export interface Operation {
  method: string;
  path: string;
  operationId: string;
  tags: string[];
  summary: string;
  description?: string;
  security: Record<string, unknown>[];
  parameters: { name: string; in: string; required: boolean; description?: string; schema: Schema }[];
  requestBody?: { content: Content };
  responses: Record<string, { content: Content }>;
}

export interface OpenApi {
  tags: { name: string }[];
  paths: Record<string, Record<string, Omit<Operation, "method" | "path">>>;
  components: { schemas: Record<string, Schema> };
}

export const operationsOf = ({ paths }: OpenApi): Operation[] =>
  Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ ...operation, path, method: method.toUpperCase() })),
  );

export const nameOf = ({ $ref }: Schema): string | undefined => $ref?.split("/").at(-1);

export function resolved(schema: Schema, document: OpenApi): Schema {
  const { $ref: _ref, ...own } = schema;
  const name = nameOf(schema);
  return name ? { ...document.components.schemas[name], ...own } : schema;
}

export const choicesOf = (schema: Schema): Schema[] | undefined => schema.anyOf ?? schema.oneOf;

export function typeText(schema: Schema): string {
  const choices = choicesOf(schema);
  if (choices) return [...new Set(choices.map(typeText))].join(" | ");
  if ("const" in schema) return JSON.stringify(schema.const);
  if (schema.items) return choicesOf(schema.items) ? `(${typeText(schema.items)})[]` : `${typeText(schema.items)}[]`;
  return nameOf(schema) ?? [schema.type ?? "any"].flat().join(" | ");
}

/** The values and bounds that a schema states, as sentences. */
export function limitsOf(schema: Schema): string[] {
  const { enum: values, examples, minimum, maximum, maxLength, maxItems, items } = schema;
  const own = [
    values && `One of ${values.join(", ")}.`,
    examples &&
      `Such as ${examples.map((value) => (typeof value === "string" ? value : JSON.stringify(value))).join(", ")}.`,
    minimum !== undefined && (maximum === undefined ? `At least ${minimum}.` : `From ${minimum} to ${maximum}.`),
    maxLength !== undefined && `Up to ${maxLength} characters.`,
    maxItems !== undefined && `Up to ${maxItems} entries.`,
    schema.default !== undefined && `Default: ${JSON.stringify(schema.default)}.`,
  ].filter((text) => typeof text === "string");
  return [...new Set([...own, ...(choicesOf(schema) ?? (items ? [items] : [])).flatMap(limitsOf)])];
}

/** The objects that a schema can be, or be a list of. */
export function objectsIn(schema: Schema, document: OpenApi): { name?: string; schema: Schema }[] {
  const whole = resolved(schema, document);
  if (whole.properties) return [{ name: nameOf(schema), schema: whole }];
  return (choicesOf(whole) ?? (whole.items ? [whole.items] : [])).flatMap((inner) => objectsIn(inner, document));
}

function placeholderOf(name: string, schema: Schema): unknown {
  if ("const" in schema) return schema.const;
  const choice = choicesOf(schema)?.[0];
  if (choice) return placeholderOf(name, choice);
  if (schema.items) return [placeholderOf(name, schema.items)];
  const byType: Record<string, unknown> = {
    integer: schema.minimum ?? 1,
    number: 1,
    boolean: true,
    object: bodyOf(schema),
  };
  return schema.examples?.[0] ?? schema.enum?.[0] ?? byType[String(schema.type)] ?? `<${name}>`;
}

/** The least that an object needs. */
const bodyOf = ({ properties = {}, required = [] }: Schema): object =>
  Object.fromEntries(required.map((name) => [name, placeholderOf(name, properties[name] ?? {})]));

export const bodySchemaOf = ({ requestBody }: Operation): Schema | undefined =>
  requestBody?.content["application/json"]?.schema;

export const takesKey = ({ security }: Operation): boolean => security.some((way) => "apiKey" in way);

export function curlOf(operation: Operation, document: OpenApi): string {
  const { method, path } = operation;
  const body = bodySchemaOf(operation);
  return [
    `curl ${method === "GET" ? "" : `-X ${method} `}"${location.origin}${path.replace(/\{(\w+)\}/g, "<$1>")}"`,
    '-H "Authorization: Bearer $PCG_API_KEY"',
    ...(body
      ? ['-H "Content-Type: application/json"', `-d '${JSON.stringify(bodyOf(resolved(body, document)))}'`]
      : []),
  ].join(" \\\n  ");
}
