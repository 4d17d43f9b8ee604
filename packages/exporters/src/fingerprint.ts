import type { BundleFile } from "./types";

const hex = (word: number): string => (word >>> 0).toString(16).padStart(8, "0");
const CARRIAGE_RETURN = 13;

/** 64 bits, in hex. Manifests and GUIDs are made of it, so it must never change. It resists no attacker. */
export function digest(content: string | Uint8Array): string {
  let [a, b] = [0x243f6a88, 0x13198a2e];
  const isText = typeof content === "string";
  for (let i = 0; i < content.length; i++) {
    const unit = isText ? content.charCodeAt(i) : (content[i] as number);
    if (isText && unit === CARRIAGE_RETURN) continue;
    a = Math.imul(a ^ unit, 0x9e3779b1);
    b = Math.imul(b ^ unit, 0x85ebca77);
    a ^= a >>> 15;
    b ^= b >>> 13;
  }
  const high = Math.imul(a ^ (b >>> 16), 0x7feb352d);
  const low = Math.imul(b ^ (high >>> 15), 0x846ca68b);
  return hex(high ^ (high >>> 16)) + hex(low ^ (low >>> 16));
}

/** 128 bits that follow from the names alone. */
export const guidOf = (...names: string[]): string => digest(`1 ${names.join(" ")}`) + digest(`2 ${names.join(" ")}`);

/** Tells a person's edit from a checkout's line endings, or from Unity's own changes to a .meta file. */
export function fingerprintOf({ path, content }: BundleFile): string {
  if (typeof content !== "string") return digest(content);
  if (path.endsWith(".meta")) return digest(/^guid: *(\w+)/m.exec(content)?.[1] ?? content);
  return digest(content.replace(/^\uFEFF/, ""));
}
