import { rm } from "node:fs/promises";
import { PcgError } from "@pcg-forge/core";
import { createClient } from "@pcg-forge/sdk";
import { writeWhole } from "@pcg-forge/sdk/node";
import type { Command } from "commander";
import { addExamples } from "../../command";
import { type Login, loginPath, withoutSlash } from "../../remote";
import { say } from "../../terminal";
import { readSecret } from "./secret";

const OWN_STUDIO = "http://127.0.0.1:4747";

interface LoginFlags {
  url?: string;
  key?: string;
  forget?: boolean;
}

async function logIn(given: string | undefined, flags: LoginFlags): Promise<void> {
  const path = loginPath();
  if (flags.forget) {
    await rm(path, { force: true });
    return say("Forgot the saved login. Its key works until you delete it in the studio.");
  }
  const url = withoutSlash(given ?? flags.url ?? (process.env.PCG_URL || OWN_STUDIO));
  const known = flags.key ?? process.env.PCG_API_KEY;
  if (!known && process.stdin.isTTY) say(`Create a key at ${url}/api-keys`);
  const key = (known || (await readSecret("API key:"))).trim();
  if (!key.startsWith("pf_")) {
    throw new PcgError(
      "invalid_value",
      `An API key starts with pf_. Create one at ${url}/api-keys, and paste it whole.`,
    );
  }
  const { data: user } = await createClient({ baseUrl: url, apiKey: key, retries: 0 }).request("GET /v1/me");
  const login: Login = { version: 1, url, key };
  await writeWhole(path, `${JSON.stringify(login, null, 2)}\n`, { mode: 0o600 });
  say(`Logged in to ${url} as ${user.email}. The key is saved in ${path}`);
}

export function define(command: Command): void {
  command
    .argument("[url]", `The studio's address (default: PCG_URL, or ${OWN_STUDIO})`)
    .option("--url <url>", "The same as the argument")
    .option("--key <key>", "The API key (default: PCG_API_KEY, or else it is asked for or read from standard input)")
    .option("--forget", "Remove the saved login")
    .action(logIn);
  addExamples(command, [
    ["pcg login https://forge.example.com", "Asks for a key, checks it and saves it"],
    ["pcg generate items --remote", "Then generate on that studio"],
  ]);
}
