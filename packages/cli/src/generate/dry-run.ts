import type { DryRun } from "@pcg-forge/sdk";
import { print, printable } from "../terminal";

export async function printDryRun({ model, prompts, calls, prompt_tokens, completion_tokens }: DryRun): Promise<void> {
  for (const [i, { messages, cached }] of prompts.entries()) {
    const text = messages.map(({ role, content }) => `[${role}]\n${content}`).join("\n\n");
    await print(printable(`=== Prompt ${i + 1} of ${prompts.length}${cached ? " (cached)" : ""} ===\n${text}\n\n`));
  }
  const tokens = `about ${prompt_tokens} tokens in and ${completion_tokens} out`;
  await print(
    printable(`${calls} ${calls === 1 ? "call" : "calls"} to ${model}, ${tokens}. Repairs would add to that.\n`),
  );
}
