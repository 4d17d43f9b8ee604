import { counted, listed, packJsonSchema, problemText, shellLine } from "@pcg-forge/core";
import { checkPacks, createPack } from "@pcg-forge/sdk/node";
import type { Command } from "commander";
import { addExamples, collect } from "../command";
import { print, printable, say } from "../terminal";
import { defineWrite } from "./pack-write";
import { printJson } from "./project/outcome";

async function create(dir: string): Promise<void> {
  for (const file of await createPack(dir)) say(`Wrote ${file}`);
  say(`Next, edit its files, run \`${shellLine(["pcg", "pack", "check", dir])}\`, and generate with --pack.`);
}

async function check(dirs: readonly string[], flags: { pack?: string[]; json?: true }): Promise<void> {
  const paths = [...(flags.pack ?? []), ...dirs];
  const result = await checkPacks(paths);
  if (!result.ok) process.exitCode = 1;
  if (flags.json) return printJson(result);
  for (const problem of result.problems) await print(printable(`${problemText(problem)}\n`));
  const genres = result.genres.length > 0 ? ` in ${listed(result.genres)}` : "";
  say(`Checked ${listed(paths)}${genres}: ${counted(result.problems.length, "problem")}.`);
}

export function define(command: Command): void {
  command
    .command("new")
    .description("Write a small working pack, with a JSON Schema for editors")
    .argument("<dir>", "A new folder")
    .action(create);
  command
    .command("check")
    .description("Name each problem in a pack, with its file and line. Problems exit 1")
    .argument("<dir...>", "The pack's folder. Several are checked together")
    .option("--pack <dir>", "A pack that it extends. May be repeated", collect)
    .option("--json", "As data, for a program")
    .action(check);
  defineWrite(command.command("write"));
  command
    .command("schema")
    .description("Print this release's JSON Schema for a pack's files")
    .action(async () => print(`${JSON.stringify(await packJsonSchema())}\n`));
  addExamples(command, [
    ["pcg pack new saltmarsh", "Start a pack"],
    ["pcg pack check saltmarsh", "Find its mistakes"],
    [
      'pcg pack write "cosmic horror in 1920s New England" --out arkham --dry-run',
      "See what a model's pack would cost",
    ],
    ["pcg generate items -n 20 --pack saltmarsh", "Use it"],
  ]);
}
