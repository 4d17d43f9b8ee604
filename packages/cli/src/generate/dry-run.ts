import { counted } from "@pcg-forge/core";
import type { DryRun } from "@pcg-forge/sdk";
import { print, printable } from "../terminal";

export const costText = ({ model, calls, prompt_tokens, completion_tokens }: DryRun): string =>
  `${counted(calls, "call")} to ${model}, about ${prompt_tokens} tokens in and ${completion_tokens} out. Repairs would add to that.`;

export async function printDryRun(plan: DryRun): Promise<void> {
  const { prompts } = plan;
  for (const [i, { messages, cached }] of prompts.entries()) {
    const text = messages.map(({ role, content }) => `[${role}]\n${content}`).join("\n\n");
    await print(printable(`=== Prompt ${i + 1} of ${prompts.length}${cached ? " (cached)" : ""} ===\n${text}\n\n`));
  }
  await print(printable(`${costText(plan)}\n`));
}
