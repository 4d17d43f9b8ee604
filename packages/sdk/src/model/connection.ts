import { PcgError, type Prompt, throwIfCancelled } from "@pcg-forge/core";
import OpenAI from "openai";
import { PATIENT } from "../patient-fetch";
import { failureOf, ModelFailure, refusal, type ServerError, timedOut, unreachable, withoutKey } from "./failures";
import type { ModelSettings } from "./options";

export interface Reply {
  /** Nothing where it was cut off. */
  text: string | undefined;
  usage: { prompt_tokens: number; completion_tokens: number };
}

/** Told before each request leaves. It throws to stop it. */
export type Meter = () => void;

const RETRIES = 3;
const FIRST_WAIT_MS = 400;
/** A call that timed out has cost its whole deadline, so it gets only one more. */
const RETRIES_AFTER_TIMEOUT = 1;

function sleep(ms: number, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resume) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resume();
    };
    const timer = setTimeout(wake, ms);
    signal?.addEventListener("abort", wake);
  });
}

/** Calls to one server, with one deadline and one retry policy of our own. */
export class Connection {
  private readonly client: OpenAI;
  // Servers disagree on these two. They start from a guess, and follow what the server refuses.
  private lengthParameter: "max_tokens" | "max_completion_tokens";
  private skipsReasoning: boolean;

  constructor(private readonly settings: ModelSettings) {
    const { baseUrl, apiKey, isOpenAi, model, timeoutSeconds } = settings;
    if (isOpenAi && !apiKey) {
      throw new PcgError(
        "model_key",
        "The model writer has no server. Set OPENAI_API_KEY for OpenAI, or OPENAI_BASE_URL for a server of your own.",
      );
    }
    this.client = new OpenAI({
      baseURL: baseUrl,
      apiKey: apiKey ?? "none",
      maxRetries: 0,
      timeout: Math.ceil(timeoutSeconds * 2000),
      fetchOptions: PATIENT,
      logLevel: "off",
      // A page may use a server that needs no key, but must never carry one.
      dangerouslyAllowBrowser: apiKey === undefined,
    });
    this.skipsReasoning = /^gpt-[5-9]/.test(model);
    this.lengthParameter = isOpenAi || this.skipsReasoning ? "max_completion_tokens" : "max_tokens";
  }

  async models(): Promise<string[]> {
    const { data } = await this.guarded(undefined, (signal) => this.client.models.list({ signal }));
    return data.map(({ id }) => id);
  }

  async complete(prompt: Prompt, maxTokens: number, meter: Meter, signal?: AbortSignal): Promise<Reply> {
    for (let retries = 0; ; retries++) {
      throwIfCancelled(signal);
      meter();
      try {
        return await this.guarded(signal, (deadline) => this.send(prompt, maxTokens, deadline));
      } catch (error) {
        if (!(error instanceof ModelFailure) || error.retryAfterMs === undefined) throw error;
        if (retries >= (error.code === "model_timeout" ? RETRIES_AFTER_TIMEOUT : RETRIES)) throw error;
        await sleep(error.retryAfterMs || FIRST_WAIT_MS * 2 ** retries, signal);
      }
    }
  }

  private async send({ messages, schema }: Prompt, maxTokens: number, signal: AbortSignal): Promise<Reply> {
    const body = {
      model: this.settings.model,
      messages,
      response_format: { type: "json_schema", json_schema: { name: "reply", strict: true, schema } } as const,
      [this.lengthParameter]: maxTokens,
      ...(this.skipsReasoning && { reasoning_effort: "none" as const }),
    };
    const completion: Partial<OpenAI.ChatCompletion> & { error?: ServerError | string } =
      (await this.client.chat.completions.create(body, { signal }).catch((error: unknown) => {
        throw this.adaptedTo(error, body) ?? error;
      })) ?? {};
    const choice = completion.choices?.[0];
    if (!choice) {
      const { error = "its reply had no choices" } = completion;
      throw failureOf(typeof error === "string" ? { message: error } : error, this.settings);
    }
    if (choice.message?.refusal || choice.finish_reason === "content_filter") throw refusal();
    const { prompt_tokens = 0, completion_tokens = 0 } = completion.usage ?? {};
    const text = withoutKey(String(choice.message?.content ?? ""), this.settings);
    return { text: choice.finish_reason === "length" ? undefined : text, usage: { prompt_tokens, completion_tokens } };
  }

  /** Where the server refused a parameter that we can do without, changes it and asks for a prompt retry. */
  private adaptedTo(error: unknown, sent: object): ModelFailure | undefined {
    if (!(error instanceof OpenAI.BadRequestError)) return undefined;
    const refused = (parameter: string): boolean =>
      parameter in sent &&
      error.message.includes(parameter) &&
      /support|unrecogni[sz]ed|unknown|not permitted/i.test(error.message);
    if (refused("reasoning_effort")) this.skipsReasoning = false;
    else if (refused("max_tokens")) this.lengthParameter = "max_completion_tokens";
    else if (refused("max_completion_tokens")) this.lengthParameter = "max_tokens";
    else return undefined;
    const { code, message } = failureOf(error, this.settings);
    return new ModelFailure(code, message, 1);
  }

  private async guarded<T>(signal: AbortSignal | undefined, call: (signal: AbortSignal) => Promise<T>): Promise<T> {
    // The client's own timeout ends with the headers, and a stalled body must time out too.
    const deadline = AbortSignal.timeout(Math.ceil(this.settings.timeoutSeconds * 1000));
    try {
      return await call(signal ? AbortSignal.any([signal, deadline]) : deadline);
    } catch (error) {
      throwIfCancelled(signal);
      if (error instanceof PcgError) throw error;
      if (deadline.aborted) throw timedOut(this.settings);
      if (error instanceof SyntaxError) throw failureOf({ message: "its reply was not JSON" }, this.settings);
      throw error instanceof OpenAI.APIError && error.status
        ? failureOf(error, this.settings)
        : unreachable(this.settings);
    }
  }
}
