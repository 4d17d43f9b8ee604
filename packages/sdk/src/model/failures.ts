import { PcgError, shown } from "@pcg-forge/core";
import type { ModelSettings } from "./options";

/** A failed call. `retryAfterMs` is there only where trying again can succeed: 0 leaves the wait to us. */
export class ModelFailure extends PcgError {
  constructor(
    code: string,
    message: string,
    readonly retryAfterMs?: number,
  ) {
    super(code, message);
  }
}

/** What the `openai` client throws, or an error that came in the body of a 200. */
export interface ServerError {
  status?: number | undefined;
  code?: unknown;
  message?: unknown;
  headers?: Headers | undefined;
}

const LONGEST_WAIT_MS = 60_000;
const QUOTED_LENGTH = 200;

/** Servers quote the key back, whole or with its middle starred. A very short one is a local server's placeholder. */
export const withoutKey = (text: string, { apiKey }: ModelSettings): string =>
  apiKey && apiKey.length >= 8 ? text.replaceAll(apiKey, "(the key)") : text;

function waitAsked(headers: Headers | undefined): number {
  const after = headers?.get("retry-after") ?? "";
  const wait = Number(headers?.get("retry-after-ms")) || Number(after) * 1000 || Date.parse(after) - Date.now();
  return Math.max(wait || 0, 0);
}

export const timedOut = ({ baseUrl, timeoutSeconds }: ModelSettings): ModelFailure =>
  new ModelFailure(
    "model_timeout",
    `The model server at ${baseUrl} timed out after ${timeoutSeconds} seconds. Raise --timeout, lower --concurrency, or use a smaller model.`,
    0,
  );

export const unreachable = ({ baseUrl }: ModelSettings): ModelFailure =>
  new ModelFailure(
    "model_unreachable",
    `Cannot reach the model server at ${baseUrl}. Check that it is running, and that OPENAI_BASE_URL is right.`,
    0,
  );

export const refusal = (): ModelFailure =>
  new ModelFailure(
    "model_refused",
    "The model refused to write this. Reword your text or instructions, or use another model.",
  );

/** The message and the fix for each way that a server says no. */
export function failureOf(
  { status = 200, code, message, headers }: ServerError,
  settings: ModelSettings,
): ModelFailure {
  const { baseUrl, model, apiKey } = settings;
  const said = withoutKey(String(message ?? ""), settings)
    .replace(/\s+/g, " ")
    .slice(0, QUOTED_LENGTH);
  if (
    code === "model_not_found" ||
    (status < 500 && /\bmodel\b.*\b(?:not found|not exist|unknown)|(?:unknown|invalid) model/i.test(said))
  ) {
    return new ModelFailure(
      "model_unknown",
      `The server at ${baseUrl} has no model ${shown(model)}. Set PCG_MODEL to one that it has: pcg doctor lists them.`,
    );
  }
  if (status === 401 || status === 403) {
    const cause = apiKey ? "rejected the API key" : "needs an API key";
    return new ModelFailure("model_key", `The model server at ${baseUrl} ${cause}. Set OPENAI_API_KEY to a valid one.`);
  }
  if (status === 404) {
    return new ModelFailure(
      "model_address",
      `There is no OpenAI-compatible API at ${baseUrl} (404). Check OPENAI_BASE_URL, which usually ends in /v1.`,
    );
  }
  if (code === "insufficient_quota" || status === 402) {
    return new ModelFailure(
      "model_quota",
      "The account behind this key has used up its quota. Add credit, or use another key.",
    );
  }
  const wait = waitAsked(headers);
  const retry = wait <= LONGEST_WAIT_MS ? wait : undefined;
  if (status === 429) {
    const when = wait > 0 ? `${Math.ceil(wait / 1000)} seconds` : "a while";
    return new ModelFailure(
      "model_rate_limited",
      `The model server's rate limit was reached (429). Wait ${when}, or lower --concurrency.`,
      retry,
    );
  }
  if (status >= 500 || status === 408 || status === 200) {
    return new ModelFailure(
      "model_server_error",
      `The model server failed: ${said}. Look at its log, or try again later.`,
      retry,
    );
  }
  return new ModelFailure(
    "model_rejected",
    `The model server rejected the request: ${said}. Use a model that has structured output and a context of 8,192 tokens or more.`,
  );
}
