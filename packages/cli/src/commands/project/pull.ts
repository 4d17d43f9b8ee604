import { counted } from "@pcg-forge/core";
import { type PullOptions, pull } from "@pcg-forge/sdk/node";
import type { Command } from "commander";
import { addExamples } from "../../command";
import { remoteForge } from "../../remote";
import { interruption, say } from "../../terminal";
import { addSyncOptions, type ProjectFlags, printJson, sayChanges, sayEnd, totalsOf } from "./outcome";

export function define(command: Command): void {
  addSyncOptions(command);
  addExamples(command, [["pcg pull Ashfall && pcg build", "Bring a writer's work into the game"]]);
  command.action(async (project: string, flags: ProjectFlags & Pick<PullOptions, "prefer">) => {
    const { dir, dryRun, prefer } = flags;
    const result = await pull(remoteForge(), project, { dir, dryRun, prefer, signal: interruption() });
    if (result.conflicts.length > 0) process.exitCode = 1;
    if (flags.json) return printJson(result);
    say(`${dryRun ? "Would pull" : "Pulled"} ${result.project.name}: ${totalsOf(result)}.`);
    sayChanges(result.changes, { withEdits: false });
    if (result.setting.length > 0)
      say(`The setting has new ${result.setting.join(", ")}, which the next build holds the generated sets to.`);
    if (result.voices.length > 0) say(`With ${counted(result.voices.length, "voice")}.`);
    if (result.clips > 0) say(`With ${counted(result.clips, "clip")}.`);
    sayEnd(result, flags, "Pull again with --prefer server or --prefer local.");
  });
}
