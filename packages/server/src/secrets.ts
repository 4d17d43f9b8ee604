import { createHash, randomBytes, randomInt } from "node:crypto";

export function randomBase36(length: number): string {
  let text = "";
  while (text.length < length) text += randomInt(36).toString(36);
  return text;
}

/** Such as `item_9f3k2a7q1cxe`. */
export const newId = (kind: string): string => `${kind}_${randomBase36(12)}`;

export const newToken = (): string => randomBytes(32).toString("base64url");

/** How sessions, keys and links are stored. They are long and random, so a fast hash is enough. */
export const hashOf = (secret: string): string => createHash("sha256").update(secret).digest("hex");
