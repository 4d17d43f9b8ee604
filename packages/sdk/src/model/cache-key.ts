import type { Prompt } from "@pcg-forge/core";
import type { ModelSettings } from "./options";

/** A hash of the first request for a resource. The key is no part of it. */
export async function cacheKeyOf({ messages, schema }: Prompt, { baseUrl, model }: ModelSettings): Promise<string> {
  const request = new TextEncoder().encode(JSON.stringify([baseUrl, model, messages, schema]));
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", request));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
