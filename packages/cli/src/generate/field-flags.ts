import { type Field, type Fields, findPath, omittedText, PcgError, shown, unknownField } from "@pcg-forge/core";
import { type Command, Option } from "commander";

/** Raw values by path, as the command line gave them. */
export type FlagValues = Record<string, unknown>;

const PLACEHOLDERS: Readonly<Record<Field["type"], string>> = {
  choice: "<choice>",
  choices: "<a,b>",
  number: "<number>",
  boolean: "[true|false]",
  text: "<text>",
  texts: "<a,b>",
  range: "<min..max>",
  map: "<key=value>",
  pairs: "<key=value>",
};
const OPTIONS_IN_HELP = 12;
const REPEATABLE: readonly Field["type"][] = ["choices", "texts", "map", "pairs"];

function helpOf(field: Field): string {
  const { options = [] } = field;
  const more = options.length > OPTIONS_IN_HELP ? ", …" : "";
  const values = options.length > 0 ? ` [${options.slice(0, OPTIONS_IN_HELP).join(", ")}${more}]` : "";
  const omitted = omittedText(field);
  return `${field.help}${values}${omitted && ` (default: ${omitted})`}`;
}

/** A list or a map may be written as JSON. Other text comes back as it is. */
export function jsonOrText(text: string): unknown {
  if (!/^\s*[[{]/.test(text)) return text;
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function setValue(values: FlagValues, path: string, field: Field, text: string | true): void {
  const value = text === true || field.type === "text" || field.type === "choice" ? text : jsonOrText(text);
  const earlier = values[path];
  const adds = REPEATABLE.includes(field.type) && typeof earlier === "string" && typeof value === "string";
  values[path] = adds ? `${earlier},${value}` : value;
}

export function splitAssignment(flag: string, text: string, example: string): [key: string, value: string] {
  const at = text.indexOf("=");
  if (at > 0) return [text.slice(0, at).trim(), text.slice(at + 1)];
  throw new PcgError("invalid_request", `${flag} ${shown(text)} has no value. Write it as ${flag} ${example}.`);
}

/** `--set path=value`, where the path may also reach into a map: `custom_stats.luck=3`. */
function assign(values: FlagValues, fields: Fields, assignment: string): void {
  const [key, text] = splitAssignment("--set", assignment, "rarity=epic");
  const dot = key.lastIndexOf(".");
  const path = findPath(fields, key);
  const map = findPath(fields, key.slice(0, Math.max(0, dot))) ?? "";
  if (path) setValue(values, path, fields[path] as Field, text);
  else if (fields[map]?.type === "map" || fields[map]?.type === "pairs") {
    setValue(values, map, fields[map], `${key.slice(dot + 1)}=${text}`);
  } else throw unknownField(fields, key);
}

/** Gives each field a flag, and adds `--set`. The values fill in as the command line is parsed. */
export function addFieldFlags(command: Command, fields: Fields, args: readonly string[]): FlagValues {
  const values: FlagValues = {};
  const add = (spelling: string, path: string): Option => {
    const field = fields[path] as Field;
    const option = new Option(`${spelling === "quantity" ? "-n, " : ""}--${spelling} ${PLACEHOLDERS[field.type]}`);
    option.description = helpOf(field);
    command.addOption(option.helpGroup(`${field.group ?? "Fields"}:`));
    command.on(`option:${option.name()}`, (text: string | null) => setValue(values, path, field, text ?? true));
    return option;
  };
  for (const path of Object.keys(fields)) add(path, path);
  command.option("--set <path=value>", "Set any field by its path. May be repeated");
  command.on("option:set", (assignment: string) => assign(values, fields, assignment));

  // Other spellings, such as --level-requirement, get a flag only when they are used.
  for (const arg of args.slice(0, args.includes("--") ? args.indexOf("--") : undefined)) {
    const spelling = /^--([a-z][\w.-]*[a-z\d])(?:=|$)/i.exec(arg)?.[1];
    const path = spelling && findPath(fields, spelling);
    const isNew = path && !command.options.some((option) => option.long === `--${spelling}`);
    if (spelling && path && isNew) add(spelling, path).hideHelp();
  }
  return values;
}
