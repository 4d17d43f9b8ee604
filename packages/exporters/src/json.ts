import {
  engines,
  entryTypeOf,
  exportResources,
  modelOf,
  type RecordType,
  type ValuesType,
  type ValueType,
} from "@pcg-forge/core";
import { setsIn } from "./lists";
import { codeBlock, exampleKindOf, readme } from "./readme";
import { stringsOf } from "./strings";
import type { BundleFile, Contents } from "./types";

const JSON_TYPES: Readonly<Record<string, string>> = {
  text: "string",
  whole: "integer",
  decimal: "number",
  flag: "boolean",
};

const pretty = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** A named type, as JSON has it: with optional fields, and with keys of the user's own. */
interface Shape {
  name: string;
  description: string;
  /** It takes keys beyond those listed. */
  open: boolean;
  /** A union is one of these shapes, and has no fields of its own. */
  cases?: string[];
  fields: { name: string; description: string; optional: boolean; types: (ValueType | { literal: string })[] }[];
}

/** The field whose value a record's type fixes: a resource's kind, or a union's type. */
type Tag = Readonly<Record<string, string>>;

function shapesOf({ kinds, options }: Contents, model: engines.EngineModel): Shape[] {
  const shapes = new Map<string, Shape>();
  const omitted = engines.omittedBy(options);
  const addValues = ({ name }: ValuesType): void => {
    const struct = model.structs.find((one) => one.name === name) as engines.Struct;
    const fields = new Map<string, Shape["fields"][number]>();
    for (const { key, is } of struct.members) {
      // Every object inherits a constructor and a toString, which validators and TypeScript would hold to our type.
      if (key === undefined || key in Object.prototype) continue;
      const types = [...(fields.get(key)?.types ?? []), { is, note: {} } as ValueType];
      fields.set(key, { name: key, description: "", optional: true, types });
    }
    shapes.set(name, { name, description: "Values by key.", open: true, fields: [...fields.values()] });
  };
  const addRecord = ({ name, description, fields, cases }: RecordType, tag: Tag = {}): void => {
    if (cases) {
      shapes.set(name, {
        name,
        description,
        open: false,
        fields: [],
        cases: [...cases.values()].map((one) => one.name),
      });
      for (const [type, one] of cases) addRecord(one, { type });
      return;
    }
    const listed = fields.map((field) => ({
      ...field,
      optional: field.optional || (tag.kind !== undefined && omitted.includes(field.name)),
      types: [Object.hasOwn(tag, field.name) ? { literal: tag[field.name] as string } : field.type],
    }));
    shapes.set(name, { name, description, open: false, fields: listed });
    for (const { type } of fields) {
      const inner = entryTypeOf(type);
      if (inner.is === "record") addRecord(inner);
      if (inner.is === "values") addValues(inner);
    }
  };
  for (const { kind } of kinds) addRecord(modelOf(kind), { kind });
  return [...shapes.values()];
}

function schemaOf({ kinds }: Contents, shapes: readonly Shape[], { choices }: engines.EngineModel): unknown {
  const refer = (name: string): object => ({ $ref: `#/$defs/${name}` });
  const typeOf = (type: Shape["fields"][number]["types"][number]): object => {
    if ("literal" in type) return { const: type.literal };
    if (type.is === "list") return { type: "array", items: typeOf(type.of) };
    if (type.is === "record" || type.is === "values") return refer(type.name);
    return type.note.choice ? refer(type.note.choice.name) : { type: JSON_TYPES[type.is] };
  };
  const anyOf = (schemas: readonly object[]): object | undefined =>
    schemas.length > 1 ? { anyOf: schemas } : schemas[0];
  const objects = shapes.map(({ name, description, open, fields, cases }) => {
    if (cases) return [name, { description, oneOf: cases.map(refer) }];
    const properties = fields.map((field) => [
      field.name,
      { ...(field.description && { description: field.description }), ...anyOf(field.types.map(typeOf)) },
    ]);
    const schema = {
      description,
      type: "object",
      properties: Object.fromEntries(properties),
      required: fields.filter(({ optional }) => !optional).map((field) => field.name),
      additionalProperties: open && { anyOf: ["number", "string", "boolean"].map((type) => ({ type })) },
    };
    return [name, schema];
  });
  return {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    description: "Any one of the bundle's data files.",
    type: "array",
    items: anyOf(kinds.map(({ kind }) => refer(modelOf(kind).name))),
    $defs: Object.fromEntries([
      ...objects,
      ...choices.map(({ name, values }) => [name, { type: "string", examples: values }]),
    ]),
  };
}

function typeScriptOf({ kinds }: Contents, shapes: readonly Shape[], { choices }: engines.EngineModel): string {
  const typeOf = (type: Shape["fields"][number]["types"][number]): string => {
    if ("literal" in type) return JSON.stringify(type.literal);
    if (type.is === "list") return `${typeOf(type.of)}[]`;
    if (type.is === "record" || type.is === "values") return type.name;
    return type.note.choice?.name ?? (type.is === "whole" ? "number" : (JSON_TYPES[type.is] as string));
  };
  const interfaceOf = ({ name, open, fields }: Shape): string[] => [
    `export interface ${name} {`,
    ...fields.flatMap((field) => [
      ...(field.description ? [`  /** ${field.description} */`] : []),
      `  ${/^[a-z_]\w*$/i.test(field.name) ? field.name : JSON.stringify(field.name)}${field.optional ? "?" : ""}: ${field.types.map(typeOf).join(" | ")};`,
    ]),
    ...(open ? ["  [key: string]: number | string | boolean | undefined;"] : []),
    "}",
  ];
  const interfaces = shapes.map((shape) => [
    `/** ${shape.description} */`,
    ...(shape.cases ? [`export type ${shape.name} = ${shape.cases.join(" | ")};`] : interfaceOf(shape)),
  ]);
  const unions = choices.map(
    ({ name, values }) =>
      `export type ${name} = ${[...values.map((one) => JSON.stringify(one)), "(string & {})"].join(" | ")};`,
  );
  const any = `export type Resource = ${kinds.map(({ kind }) => modelOf(kind).name).join(" | ") || "never"};`;
  const about = "// A choice lists its known values, and takes any other text too.";
  return engines.textOf(engines.spaced([["// Written by PCG Forge."], [any], ...interfaces, [about, ...unions]]));
}

export function* jsonBundle(contents: Contents): Iterable<BundleFile> {
  const { kinds, options } = contents;
  const model = engines.engineModelOf(contents.resources, options);
  const shapes = shapesOf(contents, model);
  yield { path: "schema.json", content: pretty(schemaOf(contents, shapes, model)) };
  yield { path: "types.d.ts", content: typeScriptOf(contents, shapes, model) };
  for (const { plural, entries } of kinds) {
    const resources = entries.map(({ resource }) => resource);
    yield { path: `${plural}.json`, content: exportResources(resources, "json").content };
  }
  if (options.localise) {
    const strings = Object.fromEntries(stringsOf(contents).map(({ key, text }) => [key, text]));
    yield { path: "locale/en.json", content: pretty(strings) };
  }
  const example = exampleKindOf(contents);
  const type = example && modelOf(example.kind).name;
  const all = engines.camelCase(example?.plural ?? "");
  if (contents.options.sets)
    yield { path: "sets.json", content: `${JSON.stringify(Object.fromEntries(setsIn(contents)), null, 2)}\n` };
  yield readme("JSON", [
    "Put this folder where your game can read or fetch it. There is an array for each kind. `schema.json` describes " +
      "any of those files, and `types.d.ts` has the same types for TypeScript. Links between resources are ids.",
    example &&
      codeBlock("ts", [
        `import type { ${type} } from "./content/types";`,
        "",
        `const ${all}: ${type}[] = await (await fetch("content/${example.plural}.json")).json();`,
        `const byId = new Map(${all}.map((one) => [one.id, one]));`,
        `console.log(byId.get("${example.entries[0]?.id}"));`,
      ]),
    options.localise &&
      "`locale/en.json` holds each text that a player reads, by `<id>.<field>`. Copy it to translate.",
  ]);
}
