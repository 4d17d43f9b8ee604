import { layersOf } from "../content/layers";
import { packsFor, stackOf } from "../content/stack";
import { withTerms } from "../content/terms";
import { type Piece, parseTemplate } from "../engine/template";
import type { Run } from "../pipeline/run";
import { isRecord } from "../util";

/** Fewer of a line's own letters than these could be any line's. */
const TELLING_LETTERS = 12;

const textsIn = (value: unknown, key = ""): string[] => {
  if (typeof value === "string") return key === "text" ? [value] : [];
  if (Array.isArray(value)) return value.flatMap((entry) => textsIn(entry, key));
  return isRecord(value) ? Object.entries(value).flatMap(([name, inner]) => textsIn(inner, name)) : [];
};

/** A slot may hold anything within a sentence. */
const patternOf = (pieces: readonly Piece[]): string =>
  pieces
    .map((piece) => {
      if (typeof piece === "string") return piece.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
      return piece.type === "alternatives" ? `(?:${piece.options.map(patternOf).join("|")})` : "[^.!?]{0,80}?";
    })
    .join("");

const lettersOf = (pieces: readonly Piece[]): number =>
  pieces.reduce((sum: number, piece) => {
    if (typeof piece === "string") return sum + piece.trim().length;
    return sum + (piece.type === "alternatives" ? Math.min(...piece.options.map(lettersOf)) : 0);
  }, 0);

/**
 * Whether a text says a line that the setting's packs leave out. A story records its storylets and not each line, so a
 * line is known by its words.
 */
export async function leftOutLines({ request, batch }: Run): Promise<(text: string) => boolean> {
  const { genre } = batch.worldAt({ position: 0 }).content;
  const packs = packsFor(stackOf(request.setting?.packs ?? []), genre);
  const whole = packs.map(({ leave_out: _, ...pack }) => pack);
  const patterns: RegExp[] = [];
  for (const section of batch.rules.sections) {
    const [now, all] = await Promise.all([packs, whole].map((some) => layersOf(section, genre, some)));
    const staying = new Set(textsIn(withTerms(now?.whole ?? {})));
    const lines = textsIn(withTerms(all?.whole ?? {})).filter((line) => !staying.has(line));
    for (const pieces of lines.map((line) => parseTemplate(line))) {
      const [from, to] = [pieces.findIndex(isWords), pieces.findLastIndex(isWords)];
      if (lettersOf(pieces) >= TELLING_LETTERS) patterns.push(new RegExp(patternOf(pieces.slice(from, to + 1)), "iu"));
    }
  }
  return (text) => patterns.some((pattern) => pattern.test(text));
}

const isWords = (piece: Piece): boolean => typeof piece === "string" || piece.type === "alternatives";
