import { createReadStream } from "node:fs";
import { PcgError } from "@pcg-forge/core";
import { fileError } from "./files";

const MEGABYTE = 1024 * 1024;

/** In megabytes. */
export const FILE_LIMITS = { config: 4, resources: 400 } as const;

// Node 20 decodes this label as Latin-1, which has control codes where Windows has these.
const WINDOWS_1252 = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

/** Text as editors and spreadsheets save it: UTF-8 or UTF-16, with or without a BOM, or else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0))
    return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0))
    return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return Buffer.from(bytes)
      .toString("latin1")
      .replace(/[\u0080-\u009f]/g, (code) => WINDOWS_1252.charAt(code.charCodeAt(0) - 0x80));
  }
}

export const sourceName = (path: string): string => (path === "-" ? "standard input" : path);

/** A file's text, or standard input's for `-`. It stops reading at the limit. */
export async function readText(path: string, megabytes: number = FILE_LIMITS.config): Promise<string> {
  const name = sourceName(path);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path, { highWaterMark: MEGABYTE })) {
      size += chunk.length;
      if (size > megabytes * MEGABYTE)
        throw new PcgError(
          "invalid_file",
          `${name} is over the limit of ${megabytes} MB. Check that it is the right file, or split it.`,
          { file: name },
        );
      chunks.push(chunk);
    }
  } catch (error) {
    throw fileError("read", name, error);
  }
  const text = decodeText(Buffer.concat(chunks));
  if (text.includes("\0"))
    throw new PcgError("invalid_file", `${name} is not a text file. Save it as text, in UTF-8.`, { file: name });
  return text;
}
