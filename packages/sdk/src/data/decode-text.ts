import { PcgError } from "@pcg-forge/core";

// Node 20 decodes this label as Latin-1, which has control codes where Windows has these.
const WINDOWS_1252 = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

/** Text as editors and spreadsheets save it: UTF-8 or UTF-16, with or without a BOM, or else Windows-1252. */
function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0))
    return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0))
    return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("latin1")
      .decode(bytes)
      .replace(/[\u0080-\u009f]/g, (code) => WINDOWS_1252.charAt(code.charCodeAt(0) - 0x80));
  }
}

/** The text of a file that messages call `name`. */
export function textOf(bytes: Uint8Array, name: string): string {
  const text = decodeText(bytes);
  if (text.includes("\0"))
    throw new PcgError("invalid_file", `${name} is not a text file. Save it as text, in UTF-8.`, { file: name });
  return text;
}
