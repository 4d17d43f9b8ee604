import { once } from "node:events";
import type { Command } from "commander";
import { addExamples } from "../../command";
import { interruption, say } from "../../terminal";

async function runWorker(): Promise<void> {
  const stop = interruption();
  const { startWorker } = await import("@pcg-forge/server");
  const worker = await startWorker();
  say(`Working on the jobs in the database of DATABASE_URL.${process.stderr.isTTY ? " Press Ctrl-C to stop." : ""}`);
  if (!stop.aborted) await once(stop, "abort");
  await worker.close();
}

export function define(command: Command): void {
  command.action(runWorker);
  addExamples(command, [
    ["DATABASE_URL=postgres://… pcg worker", "Give it the studio's database, model and voice settings"],
  ]);
}
