// Writes docs/fields/ from the field metadata and the result schemas. A test fails when the pages are out of date.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import {
  describeFields,
  entryTypeOf,
  type FieldInfo,
  generatorOf,
  KINDS,
  type Kind,
  modelOf,
  omittedText,
  type RecordType,
  type ValueType,
} from "@pcg-forge/core";

/** Kinds that share a page of the manual. */
const PAGES: Record<string, string> = {
  places: "worlds",
  factions: "worlds",
  events: "worlds",
  loot_tables: "loot",
  shops: "loot",
};

const row = (...cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
const table = (headings: string[], rows: string[]): string =>
  [row(...headings), `|${"---|".repeat(headings.length)}`, ...rows].join("\n");

function configRow(field: FieldInfo): string {
  const { path, options, closed, type, expects, help, needsModel } = field;
  const values = options?.map((option) => `\`${option}\``).join(", ");
  const takes = values ? `${type === "choices" ? "Any of " : ""}${values}${closed ? "" : ", or your own"}` : expects;
  return row(`\`${path}\``, `${help}${needsModel ? " Needs the model writer." : ""}`, takes, omittedText(field));
}

const TYPE_NAMES = {
  text: "text",
  whole: "integer",
  decimal: "number",
  flag: "boolean",
  record: "object",
  values: "map",
};

const typeText = (type: ValueType): string =>
  type.is === "list" ? `list of ${typeText(type.of)}` : TYPE_NAMES[type.is];

const bracketsOf = (type: ValueType): string => (type.is === "list" ? `[]${bracketsOf(type.of)}` : "");

function resultRows({ fields }: RecordType, prefix = ""): string[] {
  return fields.flatMap(({ name, type, optional, description }) => {
    const inner = entryTypeOf(type);
    const path = `${prefix}${name}`;
    return [
      row(`\`${path}\``, `${typeText(type)}${optional ? ", optional" : ""}`, description),
      ...(inner.is === "record" ? resultRows(inner, `${path}${bracketsOf(type)}.`) : []),
    ];
  });
}

function pageOf(kind: Kind): string {
  const { title, plural, fields } = generatorOf(kind);
  const all = describeFields(fields);
  const groups = [...new Set(all.map(({ group }) => group))].map((group) => {
    const rows = all.filter((field) => field.group === group).map(configRow);
    return `### ${group}\n\n${table(["Field", "Does", "Takes", "Left out"], rows)}`;
  });
  return `${[
    "<!-- Written by `npm run docs` from the field metadata. -->",
    `# ${title} fields`,
    `Each config field is also a flag of \`pcg generate ${plural}\`. [How the rules work](../${PAGES[plural] ?? plural}.md).`,
    "## Config",
    ...groups,
    "## Result",
    table(["Field", "Type", "Holds"], resultRows(modelOf(kind))),
  ].join("\n\n")}\n`;
}

export const fieldPages = (): [path: string, text: string][] =>
  KINDS.map((kind) => [
    fileURLToPath(new URL(`../docs/fields/${generatorOf(kind).plural}.md`, import.meta.url)),
    pageOf(kind),
  ]);

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [path, text] of fieldPages()) writeFileSync(path, text);
}
