import { once } from "node:events";
import type { ServerOptions } from "@pcg-forge/server";
import type { Command } from "commander";
import { addExamples } from "../../command";
import { interruption, say } from "../../terminal";

async function runStudio(flags: Pick<ServerOptions, "port" | "host" | "dataDir">): Promise<void> {
  const stop = interruption();
  if (process.stderr.isTTY) say("Starting the studio…");
  const { startServer } = await import("@pcg-forge/server");
  const server = await startServer(flags);
  const { settings, url } = server.context;
  say(`PCG Forge is running at ${server.url}${url === server.url ? "" : `, for ${url}`}`);
  say(`Its data is in ${settings.databaseUrl ? "the database of DATABASE_URL" : settings.dataDir}`);
  if (!settings.signupOpen) say("Sign-up closes after the first account. Set PCG_SIGNUP=open to keep it open.");
  if (process.stderr.isTTY) say("Press Ctrl-C to stop.");
  if (!stop.aborted) await once(stop, "abort");
  await server.close();
}

export function define(command: Command): void {
  command
    .option("--port <number>", "The port to listen on (default: PORT, or 4747)")
    .option("--host <address>", "The address to listen on (default: PCG_HOST, or this machine only)")
    .option("--data-dir <folder>", "Where the embedded database is kept (default: PCG_DATA_DIR, or in your home)")
    .action(runStudio);
  addExamples(command, [
    ["pcg studio", "Your own studio, with nothing to configure"],
    ["pcg studio --host 0.0.0.0 --data-dir /srv/pcg", "For a team on your network"],
  ]);
}
