import { PcgError, shellLine } from "@pcg-forge/core";
import type { DryRun } from "@pcg-forge/sdk";
import { writePack } from "@pcg-forge/sdk/node";
import type { Command } from "commander";
import { addModelOptions, forgeOptions, type ModelFlags } from "../forge";
import { costText, printDryRun } from "../generate/dry-run";
import { sayUsage } from "../generate/notes";
import { interruption, say } from "../terminal";

interface Flags extends ModelFlags {
  out: string;
  dryRun?: true;
  yes?: true;
}

/** A script has nobody to ask, and goes ahead. */
async function agrees(cost: DryRun, { yes }: Flags): Promise<boolean> {
  if (cost.calls === 0) return true;
  say(costText(cost));
  if (yes || !process.stdin.isTTY || !process.stderr.isTTY) return true;
  const { ask } = await import("../wizard");
  return Boolean(await ask({ type: "confirm", message: "Go ahead?", default: false }));
}

async function write(words: string[], flags: Flags): Promise<void> {
  const { out, dryRun } = flags;
  const written = await writePack(words.join(" "), out, {
    ...forgeOptions(flags),
    dryRun,
    signal: interruption(),
    onCost: (cost) => agrees(cost, flags),
    onFile: (file, { done, total }) => say(`Wrote ${file}${done > 0 ? ` (${done} of ${total})` : ""}`),
  }).catch((error: unknown) => {
    if (error instanceof PcgError && (error.details.files as string[] | undefined)?.length)
      say(`What was written is kept in ${out}. Run the same command to go on.`);
    throw error;
  });
  if (dryRun) return printDryRun(written.cost);
  if (!written.finished) return say("Nothing was sent or written.");
  sayUsage(written);
  say(`${out} passes its check. Read it, then try \`${shellLine(["pcg", "generate", "quests", "--pack", out])}\`.`);
}

export function defineWrite(command: Command): void {
  command
    .description("Have a model write a pack. It says the cost first, and the same command resumes it")
    .argument("<description...>", 'The genre or world, such as "cosmic horror in 1920s New England"')
    .requiredOption("--out <dir>", "A new folder, or one that this command has begun")
    .option("--dry-run", "Print the prompts and the cost, and send nothing")
    .option("-y, --yes", "Do not ask before the first call")
    .action(write);
  addModelOptions(command);
}
