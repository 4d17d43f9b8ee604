import type { Meta } from "@pcg-forge/sdk";
import { say, sayWarnings } from "../terminal";

/** Tells the user what a run made of their request. Each call says only what is new. */
export function noteTaker(seedWasGiven: boolean): (meta: Meta) => void {
  let started = false;
  let warned = 0;
  return ({ seed, interpreted, warnings }) => {
    if (!started && !seedWasGiven) say(`Seed: ${seed}. Add --seed ${seed} to get this batch again.`);
    if (!started && interpreted?.understood.length) {
      const parts = interpreted.understood.map(({ words, field, value }) => `"${words}" as ${field} ${value}`);
      say(`Understood ${parts.join("; ")}.`);
    }
    started = true;
    sayWarnings(warnings.slice(warned));
    warned = warnings.length;
  };
}

export function sayUsage({ model, usage }: Pick<Meta, "model" | "usage">): void {
  if (!usage) return;
  const { calls, cached, repaired, prompt_tokens, completion_tokens } = usage;
  say(
    `Model ${model}: ${calls} ${calls === 1 ? "call" : "calls"}, ${cached} from the cache, ${repaired} repaired, ${prompt_tokens} tokens in, ${completion_tokens} out.`,
  );
}
