import { styleText } from "node:util";

export type Style = Parameters<typeof styleText>[0];

const MAX_WIDTH = 100;

export const styled = (style: Style, text: string): string =>
  process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;

/** Text broken at spaces to fit the terminal. `lead` opens the first line, and later lines hang under it. */
export function wrapped(text: string, indent = 0, lead = ""): string {
  const margin = " ".repeat(indent + lead.length);
  const width = Math.max(20, Math.min(process.stdout.columns || MAX_WIDTH, MAX_WIDTH) - margin.length);
  const lines: string[] = [];
  for (const word of text.trim().split(/[ \t\n]+/)) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + 1 + word.length <= width) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return " ".repeat(indent) + lead + lines.join(`\n${margin}`);
}
