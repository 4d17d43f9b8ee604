import { text } from "node:stream/consumers";
import { PcgError } from "@pcg-forge/core";

/** A password or a key, from standard input: a flag would leave it in the shell's history. */
export async function readSecret(prompt: string): Promise<string> {
  if (!process.stdin.isTTY) return (await text(process.stdin)).replace(/\r?\n$/, "");
  const { createPromptModule } = await import("inquirer");
  const ask = createPromptModule({ output: process.stderr });
  const { secret } = await ask([{ type: "password", name: "secret", message: prompt, mask: true }]).catch(() => {
    throw new PcgError("cancelled", "Cancelled.");
  });
  return secret;
}
