import {
  type Ask,
  assignmentOf,
  Inventing,
  isInvented,
  type Message,
  type Prompt,
  readingPrompt,
  readReading,
  tokensIn,
  type Writer,
  wordingPrompt,
} from "@pcg-forge/core";
import { cacheKeyOf } from "./cache-key";
import type { ModelSettings } from "./options";

/** What a run would ask of the model if no reply needed repair. Tokens are estimated at four characters each. */
export interface DryRun {
  model: string;
  prompts: { messages: Message[]; schema: Record<string, unknown>; cached: boolean }[];
  calls: number;
  prompt_tokens: number;
  completion_tokens: number;
}

/** Adds up the prompts that it is given. `note` gives the cached reply, where there is one. */
export function estimate(settings: ModelSettings) {
  const { model, cache } = settings;
  const plan: DryRun = { model, prompts: [], calls: 0, prompt_tokens: 0, completion_tokens: 0 };
  const note = async (prompt: Prompt): Promise<string | undefined> => {
    const { messages, schema, replyTokens } = prompt;
    const cached = await cache?.get(await cacheKeyOf(prompt, settings));
    plan.prompts.push({ messages, schema, cached: cached !== undefined });
    if (cached !== undefined) return cached;
    plan.calls++;
    plan.prompt_tokens += tokensIn(messages.map(({ content }) => content).join("") + JSON.stringify(schema));
    plan.completion_tokens += replyTokens;
    return undefined;
  };
  return { plan, note };
}

/** A writer that notes each prompt and sends none. What it returns is for no one to keep. */
export function rehearsal(settings: ModelSettings): { writer: Writer; plan: DryRun } {
  const { model } = settings;
  const { plan, note } = estimate(settings);
  const fromCache: Ask = async (prompt, judge) => {
    const cached = await note(prompt);
    const verdict = cached === undefined ? undefined : await judge(cached);
    return verdict && "value" in verdict ? verdict.value : undefined;
  };
  const inventing = new Inventing(settings.concurrency);
  const writer: Writer = {
    concurrency: 1,
    async interpret(text, input) {
      const prompt = readingPrompt(text, input);
      const verdict = readReading((prompt && (await note(prompt))) ?? "", text, input);
      return "value" in verdict ? verdict.value : [];
    },
    async write(job) {
      const { batch } = job;
      const invents = isInvented(job.draft, batch);
      const draft = invents ? await inventing.invent(job, fromCache) : job.draft;
      const assignment = assignmentOf(draft, batch, invents);
      if (assignment.asked.length > 0) await note(wordingPrompt(draft, batch, assignment));
      return draft;
    },
    report: () => ({ model, usage: { calls: 0, cached: 0, repaired: 0, prompt_tokens: 0, completion_tokens: 0 } }),
  };
  return { writer, plan };
}
