import { PcgError, shown } from "@pcg-forge/core";
import Papa from "papaparse";
import { isComment } from "./comments";

export interface Row {
  /** As a spreadsheet counts it. */
  number: number;
  cells: readonly string[];
}

export interface Table {
  file: string;
  headings: readonly string[];
  rows: readonly Row[];
  /** The numbers of the rows that are comments, and were left out. */
  comments: readonly number[];
  delimiter: string;
  /** It holds both sides of a merge. */
  isMerging: boolean;
  /** The decimal marks that its numbers show beyond doubt. */
  marks: { comma: boolean; point: boolean };
}

const DELIMITERS = [",", ";", "\t", "|"];
const ROWS_ABOVE_HEADINGS = 50;
const MERGE_MARKER = /^(?:[<>|]{7}(?: .*)?|={7})\n/gm;

export const refuseSheet = (
  file: string,
  row: number | undefined,
  column: string | undefined,
  problem: string,
): PcgError =>
  new PcgError(
    "invalid_file",
    `${file}${row ? `, row ${row}` : ""}${column ? `, column ${column}` : ""}: ${problem} Nothing was applied.`,
    { file, row, column },
  );

const isBlank = (cell: string | undefined): boolean => !cell || cell.trim() === "";

const letterOf = (index: number): string =>
  (index >= 26 ? letterOf(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));

const tidyHeading = (cell: string): string =>
  cell
    .replace(/[\uFEFF\u200B]/g, "")
    .trim()
    .replace(/^"(.*)"$/, "$1")
    .normalize();

/** The delimiter and the row that give the most headings that we know, so that a title above them does no harm. */
function findHeadings(text: string, isKnown: (heading: string) => boolean): { delimiter: string; index: number } {
  let best = { delimiter: ",", index: 0, known: -1, width: 0 };
  for (const delimiter of DELIMITERS) {
    const { data } = Papa.parse<string[]>(text, { delimiter, newline: "\n", preview: ROWS_ABOVE_HEADINGS });
    for (const [index, cells] of data.entries()) {
      const filled = cells.filter((cell) => !isBlank(cell) && cell.length < 200);
      const known = filled.filter((cell) => isKnown(tidyHeading(cell))).length;
      if (known > best.known || (known === best.known && filled.length > best.width))
        best = { delimiter, index, known, width: filled.length };
    }
  }
  return best;
}

/** People type a space after each comma, and the parser would then take a cell's quotes for part of its text. */
function tightened(text: string, delimiter: string): string {
  if (!text.includes(`${delimiter} "`)) return text;
  const quotedCell = new RegExp(`(^|[${delimiter}]) *("[^"]*(?:""[^"]*)*") *(?=[${delimiter}]|$)`, "gm");
  return text.replace(quotedCell, "$1$2");
}

/** Reads a sheet as spreadsheets save it: any delimiter, a title above the headings, and empty rows and columns. */
export function readTable(given: string, file: string, isKnown: (heading: string) => boolean): Table {
  // Each side's rows say for themselves whether they were edited, so a sheet in mid-merge can be read.
  const lines = given.replace(/\r+\n?/g, "\n").replace(/(?![\n\t])\p{Cc}\s*$/u, "");
  const isMerging = /^<{7} /m.test(lines);
  const text = isMerging ? `${lines}\n`.replace(MERGE_MARKER, "") : lines;
  const { delimiter, index } = findHeadings(text, isKnown);
  const { data, errors } = Papa.parse<string[]>(tightened(text, delimiter), { delimiter, newline: "\n" });
  const broken = errors.find(({ row = 0 }) => row >= index);
  if (broken) {
    const problem = "a quotation mark is never closed, or stands inside a quoted cell. Write one inside a cell as two.";
    throw refuseSheet(file, (broken.row ?? 0) + 1, undefined, problem);
  }
  const headings = (data[index] ?? []).map(tidyHeading);
  const twice = headings.find((heading, i) => heading !== "" && headings.indexOf(heading) !== i);
  if (twice) throw refuseSheet(file, index + 1, shown(twice), "two columns have this heading. Rename or remove one.");

  const rows: Row[] = [];
  const comments: number[] = [];
  const marks = { comma: false, point: false };
  for (let i = index + 1; i < data.length; i++) {
    const cells = data[i] as string[];
    if (cells.every(isBlank) || cells.every((cell, at) => tidyHeading(cell) === (headings[at] ?? ""))) continue;
    if (isComment(headings, cells, rows.length === 0 ? data.slice(i + 1, i + ROWS_ABOVE_HEADINGS) : undefined)) {
      comments.push(i + 1);
      continue;
    }
    for (const [at, cell] of cells.entries()) {
      if (!headings[at] && !isBlank(cell)) {
        const fix = `Give the column one, or put quotes around a cell that holds ${shown(delimiter)}.`;
        throw refuseSheet(file, i + 1, letterOf(at), `${shown(cell)} has no heading. ${fix}`);
      }
      const mark = cell.length < 20 && /^\s*-?(?:\d+([.,])(?:\d\d?|\d{4,})|0([.,])\d+)\s*$/.exec(cell);
      if (mark) marks[(mark[1] ?? mark[2]) === "," ? "comma" : "point"] = true;
    }
    rows.push({ number: i + 1, cells });
  }
  return { file, headings, rows, comments, delimiter, isMerging, marks };
}
