import { Command, Help } from "commander";
import { version } from "../package.json";
import { addExamples, type CommandEntry } from "./command";
import { projectCommands } from "./commands/project";
import { studioCommands } from "./commands/studio";
import { printable } from "./terminal";

const WIDEST_FLAG = 34;

const commands: readonly CommandEntry[] = [
  { name: "generate", summary: "Make game content of any kind", load: () => import("./commands/generate") },
  { name: "export", summary: "Turn saved resources into another format", load: () => import("./commands/export") },
  { name: "fields", summary: "List what a generator can be told", load: () => import("./commands/fields") },
  {
    name: "report",
    summary: "Show what a batch or a project holds, and how it is balanced",
    load: () => import("./commands/report"),
  },
  { name: "voice", summary: "Design voices, and speak lines in them", load: () => import("./commands/voice") },
  {
    name: "pack",
    summary: "Start or check a pack of your own content, or have a model write one",
    load: () => import("./commands/pack"),
  },
  ...projectCommands,
  ...studioCommands,
  {
    name: "doctor",
    summary: "Show the configured writer, and whether its server answers",
    load: () => import("./commands/doctor"),
  },
];

/** Runs one command line, loading only the command that it names. */
export async function run(given: readonly string[]): Promise<void> {
  if (given.length === 0 && process.stdin.isTTY && process.stderr.isTTY) {
    return (await import("./wizard")).runWizard(run);
  }
  const program = new Command("pcg")
    .description("Generate game content for Godot, Unity and Unreal. With no command, a wizard asks what to make.")
    .version(version)
    .enablePositionalOptions()
    .exitOverride()
    .configureHelp({
      // A few long field paths would otherwise push every description off the screen.
      padWidth: (command, help) => Math.min(WIDEST_FLAG, Help.prototype.padWidth.call(help, command, help)),
    })
    .configureOutput({ outputError: (text, write) => write(printable(text.replace(/^error/, "Error"))) });
  addExamples(program, [
    ["pcg generate items --rarity epic -n 5", "Five epic items"],
    ['pcg generate characters "a gruff dwarf merchant" --out merchant.gd', "A character, as a Godot script"],
    ["pcg generate items --help", "Every flag of one generator"],
  ]);

  const isHelp = given[0] === "help";
  const [name, ...args] = isHelp ? [...given.slice(1), "--help"] : given;
  for (const entry of commands) {
    const command = program.command(entry.name).summary(entry.summary).description(`${entry.summary}.`);
    if (entry.name === name) (await entry.load()).define(command, args);
  }
  await program.parseAsync(name === undefined ? [] : [name, ...args], { from: "user" });
}
