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
  /** The most calls that one run may make. */
  maxCalls?: number;
  /** How long one call may take. */
  timeoutSeconds?: number;
  /** `diskCache()`, from `@pcg-forge/sdk/node`, lets a second run make no calls. */
  cache?: ReplyCache;
}
