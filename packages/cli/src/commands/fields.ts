import { describeFields, type FieldInfo, generatorOf, kindOf, omittedText } from "@pcg-forge/core";
import type { Command } from "commander";
import { addExamples } from "../command";
import { styled, wrapped } from "../layout";
import { print } from "../terminal";

function entryOf(field: FieldInfo): string[] {
  const omitted = omittedText(field);
  const details = [
    field.help,
    field.options
      ? `Options: ${field.options.join(", ")}${field.closed ? "" : ", or your own"}.`
      : `Takes ${field.expects}.`,
    omitted && `Left out: ${omitted}.`,
    field.needsModel && "Needs the model writer.",
  ];
  return [`  ${styled("cyan", `--${field.path}`)}`, wrapped(details.filter(Boolean).join(" "), 6)];
}

async function listFields(kind: string, { json }: { json?: true }): Promise<void> {
  const fields = describeFields(generatorOf(kindOf(kind)).fields);
  if (json) return print(`${JSON.stringify(fields, null, 2)}\n`);
  const groups = [...new Set(fields.map(({ group }) => group))].map((group) =>
    [styled("bold", group ?? "Fields"), ...fields.filter((field) => field.group === group).flatMap(entryOf)].join("\n"),
  );
  await print(`${groups.join("\n\n")}\n`);
}

export function define(command: Command): void {
  command.argument("<kind>", "names, items, quests or characters").option("--json", "As data, for a program");
  addExamples(command, [["pcg fields quests", "Every quest field, with its options and default"]]);
  command.action(listFields);
}
