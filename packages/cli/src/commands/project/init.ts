import { join } from "node:path";
import { type Engine, initProject } from "@pcg-forge/sdk/node";
import type { Command } from "commander";
import { addExamples } from "../../command";
import { say } from "../../terminal";

export function define(command: Command): void {
  command
    .argument("[dir]", "Where to start it, such as your game's folder", ".")
    .option("--engine <engine>", "godot, unity or unreal (default: the one whose project is in the folder)");
  addExamples(command, [
    ["pcg init", "In a game's folder"],
    ["pcg init ashfall --engine godot", "In a new folder"],
  ]);
  command.action(async (dir: string, flags: { engine?: Engine }) => {
    const { engine, written } = await initProject({ dir, engine: flags.engine });
    for (const file of written) say(`Wrote ${join(dir, file)}`);
    if (engine && !flags.engine) say(`Found a ${engine} project, and added a target for it.`);
    if (!engine) say("Found no game project, so the only target is a folder of sheets. Add your engine in pcg.yaml.");
    say(`Next, run \`pcg build\`${dir === "." ? "" : ` in ${dir}`}.`);
  });
}
