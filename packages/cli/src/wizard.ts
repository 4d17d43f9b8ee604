import {
  argumentsOf,
  describeFields,
  type Field,
  type Fields,
  formatsOf,
  generatorOf,
  KINDS,
  type Kind,
  omittedText,
  optionLabel,
  PcgError,
  parseValue,
  shellLine,
} from "@pcg-forge/core";
import inquirer from "inquirer";
import { say } from "./terminal";

type Values = Record<string, unknown>;

const DONE = "";

// Questions go to standard error, like everything else that is not data.
const prompt = inquirer.createPromptModule({ output: process.stderr });

export async function ask<T = string>(question: Record<string, unknown>): Promise<T> {
  const { answer } = await prompt([{ name: "answer", pageSize: 14, ...question } as never]);
  return answer as T;
}

function askText(path: string, field: Field, message: string): Promise<string> {
  const validate = (text: string): string | true => {
    try {
      parseValue(path, field, text);
      return true;
    } catch (error) {
      return (error as Error).message;
    }
  };
  return ask({ type: "input", message, validate });
}

async function askField(path: string, field: Field, values: Values): Promise<unknown> {
  const omitted = omittedText(field);
  const narrowed = field.optionsBy?.options[String(values[field.optionsBy.field])];
  const choices = (narrowed ?? field.options ?? []).map((value) => ({ name: optionLabel(field, value), value }));
  if (field.type === "boolean") return ask({ type: "confirm", message: field.label, default: field.default === true });
  if (field.type === "choices") return ask({ type: "checkbox", message: field.label, choices });
  if (field.type !== "choice") {
    return askText(path, field, `${field.label} (${field.expects}${omitted && `; empty: ${omitted}`})`);
  }
  const custom = field.closed ? [] : [{ name: "Custom…", value: null }];
  const leave = { name: `Leave it${omitted && ` (${omitted})`}`, value: DONE };
  const picked = await ask<string | null>({
    type: "select",
    message: field.label,
    choices: [leave, ...choices, ...custom],
  });
  return picked ?? askText(path, field, field.label);
}

async function askConfig(fields: Fields): Promise<Values> {
  const values: Values = {};
  const set = async (path: string): Promise<void> => {
    const field = fields[path] as Field;
    values[path] = parseValue(path, field, await askField(path, field, values));
  };
  await set("quantity");
  const offered = describeFields(fields).filter(({ path, forExport }) => path !== "quantity" && !forExport);
  for (;;) {
    const choices = offered.flatMap(({ path, label, help, group }, i) => [
      ...(group === offered[i - 1]?.group ? [] : [new inquirer.Separator(`— ${group} —`)]),
      {
        name: values[path] === undefined ? label : `${label}: ${JSON.stringify(values[path])}`,
        value: path,
        description: help,
      },
    ]);
    const done = { name: "No, go on", value: DONE };
    const path = await ask({ type: "select", message: "Set a field?", choices: [done, ...choices], loop: false });
    if (path === DONE) return values;
    await set(path);
  }
}

async function askArguments(): Promise<string[]> {
  const kinds = KINDS.map((value) => {
    const { plural, summary } = generatorOf(value);
    return { name: plural, value, description: summary };
  });
  const kind = await ask<Kind>({ type: "select", message: "What shall we make?", choices: kinds });
  const { fields, plural } = generatorOf(kind);
  const text = await ask({ type: "input", message: "Describe them, or leave this empty" });
  const config = await askConfig(fields);
  const formats = [{ name: "Show them here", value: DONE }, ...Object.keys(formatsOf([kind]))];
  const format = await ask({ type: "select", message: "Format", choices: formats });
  const args = argumentsOf(kind, { config, text, seed: Math.floor(Math.random() * 1e9) });
  if (format === DONE) return args;
  const out = await ask({
    type: "input",
    message: "File",
    default: `${plural}.${formatsOf([kind])[format]?.extension}`,
  });
  return [...args, "--format", format, "--out", out];
}

/** Asks what to make, runs it, and ends with the command that does the same. */
export async function runWizard(run: (args: readonly string[]) => Promise<void>): Promise<void> {
  const args = await askArguments().catch((error: Error) => {
    throw error.name === "ExitPromptError" ? new PcgError("cancelled", "The wizard was cancelled.") : error;
  });
  try {
    await run(args);
  } finally {
    say(`The same, as one command:\n  ${shellLine(["pcg", ...args])}`);
  }
}
