import { hashText, mix } from "../engine/hash";
import { canonicalJson } from "../util";
import { generatorOf } from "./kinds";
import type { ParsedRequest } from "./request";

const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz";

// A table of pairs, because toString(36) would be the slowest step of making a name.
let pairs: string[] | undefined;

function sixDigits(hash: number): string {
  pairs ??= Array.from({ length: 1296 }, (_, i) => `${DIGITS[Math.floor(i / 36)]}${DIGITS[i % 36]}`);
  const value = hash >>> 0;
  return `${pairs[Math.floor(value / 1679616) % 1296]}${pairs[Math.floor(value / 1296) % 1296]}${pairs[value % 1296]}`;
}

/** Ids such as `item_9f3k2a7q1cxe`, by position. Another `source` gives other ids. */
export function idsFrom(kind: string, source: string): (position: number) => string {
  const high = hashText(source, 1);
  const low = hashText(source, 2);
  return (position) => `${kind}_${sixDigits(mix(high, position))}${sixDigits(mix(mix(low, position), high))}`;
}

/** What decides a request's resources: all of it but the quantity, the export options and whether they have prose. */
export function identityOf({ prose: _, ...request }: ParsedRequest): string {
  const { fields } = generatorOf(request.kind);
  const config = Object.entries(request.config).filter(([path]) => path !== "quantity" && !fields[path]?.forExport);
  return canonicalJson({ ...request, config: Object.fromEntries(config) });
}
