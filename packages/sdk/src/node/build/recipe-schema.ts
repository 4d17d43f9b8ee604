import {
  AUDIENCES,
  AUDIO_FORMATS,
  configJsonSchema,
  formatNames,
  generatorOf,
  KINDS,
  MAX_QUANTITY,
  settingJsonSchema,
  WRITERS,
} from "@pcg-forge/core";

const described = (description: string, schema: object): object => ({ description, ...schema });
const group = (properties: object, required: readonly string[] = []): object => ({
  type: "object",
  properties,
  required,
  additionalProperties: false,
});

/** `pcg.yaml` as a JSON Schema, for an editor's completion. */
export function recipeJsonSchema(): Record<string, unknown> {
  const seed = { type: ["string", "number"] };
  const writer = described("Who words the results.", { enum: WRITERS });
  const setNames = { type: ["string", "array"], items: { type: "string" } };
  const spread = { type: ["array", "object"] };
  const wordsFor = (kind: (typeof KINDS)[number]): string[] => [generatorOf(kind).plural, kind];
  const { $schema: _dialect, ...setting } = settingJsonSchema();

  const byKind = KINDS.map((kind) => {
    const { fields } = generatorOf(kind);
    const varied = Object.entries(fields).filter(([path, { forExport }]) => path !== "quantity" && !forExport);
    const vary = { properties: Object.fromEntries(varied.map(([path, { help }]) => [path, described(help, spread)])) };
    return {
      if: { properties: { kind: { enum: wordsFor(kind) } }, required: ["kind"] },
      // biome-ignore lint/suspicious/noThenProperty: JSON Schema's keyword
      then: { properties: { config: configJsonSchema(fields), vary } },
    };
  });
  const set = group(
    {
      kind: described("What the set holds.", { enum: KINDS.flatMap(wordsFor) }),
      quantity: described("How many to generate.", { type: "integer", minimum: 0, maximum: MAX_QUANTITY }),
      config: described("What every resource shares. `pcg fields` lists the fields.", { type: "object" }),
      vary: described("A list, { from, to } or weights for each field to spread.", { type: "object" }),
      text: described("Free text, which sets fields that the config leaves out.", { type: "string" }),
      cast: described("The sets to link to: a list, or by kind.", {
        anyOf: [setNames, group(Object.fromEntries(KINDS.map((kind) => [generatorOf(kind).plural, setNames])))],
      }),
      seed: described("In place of the recipe's seed.", seed),
      writer,
      voice: described("Speaks each character's lines, for the bundles.", {
        anyOf: [
          { type: "boolean" },
          group({ engine: { enum: ["kokoro", "espeak"] }, format: { enum: AUDIO_FORMATS } }),
        ],
      }),
    },
    ["kind"],
  );
  const target = group(
    {
      format: described("An engine, or a file format.", { enum: formatNames() }),
      out: described("The folder to write into.", { type: "string" }),
      sets: described("Only these sets.", setNames),
      prefix: described("Starts the name of every generated class.", { type: "string" }),
      audience: described("players leaves the secrets off a dungeon's map.", { enum: AUDIENCES }),
      localise: described("Adds string tables.", { type: "boolean" }),
    },
    ["format", "out"],
  );
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "PCG Forge recipe",
    ...group(
      {
        $schema: { type: "string" },
        version: described("The recipe's format.", { const: 1 }),
        seed: described("Decides every draw. Changing it makes everything again.", seed),
        setting: described("Your world: a file's path, or the setting itself.", {
          anyOf: [{ type: "string" }, setting],
        }),
        writer,
        sets: described("Each set is kept in content/<name>.json.", {
          type: "object",
          additionalProperties: { ...set, allOf: byKind },
        }),
        targets: described("What to derive from the content.", { type: "array", items: target }),
      },
      ["sets"],
    ),
  };
}
