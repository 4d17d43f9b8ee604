import { PcgError, shown } from "@pcg-forge/core";

/** Accepted replies, by a hash of their request. */
export interface ReplyCache {
  get(key: string): Promise<string | undefined>;
  set(key: string, reply: string): Promise<void>;
}

/** How to reach an OpenAI-compatible server. What is left out comes from the environment. */
export interface ModelOptions {
  /** `OPENAI_BASE_URL`, or else OpenAI. */
  baseUrl?: string;
  /** `OPENAI_API_KEY`. A local server needs none. */
  apiKey?: string;
  /** `PCG_MODEL`. */
  model?: string;
  /** Calls at once. */
  concurrency?: number;
  /** The most calls that this forge may make, retries included. */
  maxCalls?: number;
  /** How long one call may take. `PCG_MODEL_TIMEOUT`. */
  timeoutSeconds?: number;
  /** `diskCache()`, from `@pcg-forge/sdk/node`, lets a second run make no calls. */
  cache?: ReplyCache;
}

export type Env = Readonly<Record<string, string | undefined>>;

export interface ModelSettings extends Required<Omit<ModelOptions, "cache" | "apiKey">> {
  apiKey: string | undefined;
  cache: ReplyCache | undefined;
  isOpenAi: boolean;
}

const OPENAI = "https://api.openai.com/v1";
const DEFAULTS = { model: "gpt-6-luna", concurrency: 4, timeoutSeconds: 180 };

function numberIn(name: string, given: unknown, min: number, max: number, whole = true): number {
  const value = typeof given === "string" && given.trim() !== "" ? Number(given) : given;
  if (typeof value === "number" && value >= min && value <= max && (!whole || Number.isInteger(value))) return value;
  const message = `${name} is ${shown(given)}, but it must be a ${whole ? "whole " : ""}number from ${min} to ${max}.`;
  throw new PcgError("invalid_value", message, { fields: [name] });
}

/** Messages show the address, so one that could hold a secret is refused without being shown. */
function addressOf(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password && !url.search) return url;
  throw new PcgError(
    "invalid_value",
    "OPENAI_BASE_URL must be an address such as http://localhost:11434/v1, with no password or query. A key goes in OPENAI_API_KEY.",
  );
}

export function modelSettings(options: ModelOptions, env: Env): ModelSettings {
  const url = addressOf(options.baseUrl || env.OPENAI_BASE_URL || OPENAI);
  const apiKey = (options.apiKey ?? env.OPENAI_API_KEY)?.trim() || undefined;
  if (apiKey && /[^ -~]/.test(apiKey)) {
    throw new PcgError("invalid_value", "OPENAI_API_KEY holds a character that no key has. Copy it again.");
  }
  const timeout = options.timeoutSeconds ?? (env.PCG_MODEL_TIMEOUT || DEFAULTS.timeoutSeconds);
  return {
    baseUrl: `${url.origin}${url.pathname}`.replace(/\/+$/, ""),
    isOpenAi: url.origin === new URL(OPENAI).origin,
    apiKey,
    model: options.model || env.PCG_MODEL || DEFAULTS.model,
    concurrency: numberIn("concurrency", options.concurrency ?? DEFAULTS.concurrency, 1, 64),
    maxCalls: options.maxCalls === undefined ? Infinity : numberIn("max-calls", options.maxCalls, 0, 10_000_000),
    timeoutSeconds: numberIn("timeout", timeout, 0.01, 3600, false),
    cache: options.cache,
  };
}
