import { type Breakdown, labelOf, mapText, type Report, type Trend } from "@pcg-forge/core";
import { styled, wrapped } from "../layout";
import { printable } from "../terminal";
import { BAND_HEADINGS, bandCells, comparisonCells, countsText, figure, NO_OUTLIERS, repeatsText } from "./wording";

const BAR_WIDTH = 30;
const ROWS = 15;

const andMore = (total: number): string[] => (total > ROWS ? [`  and ${figure(total - ROWS)} more`] : []);

function bars({ title, rows }: Breakdown): string[] {
  const shown = rows.slice(0, ROWS);
  const most = Math.max(...shown.map(({ count }) => count));
  const width = Math.max(...shown.map(({ value }) => value.length));
  const lines = shown.map(({ value, count }) => {
    const bar = "█".repeat(Math.ceil((BAR_WIDTH * count) / most));
    return `  ${labelOf(value).padEnd(width)}  ${styled("yellow", bar)} ${figure(count)}`;
  });
  return [title, ...lines, ...andMore(rows.length)];
}

const aligned = (rows: readonly string[][]): string[] =>
  rows.map((cells) => cells.map((cell) => cell.padStart(10)).join(""));

const table = ({ title, bands }: Trend): string[] => [title, ...aligned([BAND_HEADINGS, ...bands.map(bandCells)])];

const bullets = (texts: readonly string[]): string[] => [
  ...texts.slice(0, ROWS).map((text) => wrapped(text, 2, "- ")),
  ...andMore(texts.length),
];

const named = ({ id, name, message }: { id: string; name: string; message: string }): string =>
  `${name} (${id}): ${message}`;

export function reportText(given: Report): string {
  const report = mapText(given, printable);
  const { breakdowns, trends, comparisons, gaps, outclassing, outliers, repeats } = report;
  const sections = [
    [countsText(report)],
    ...breakdowns.map(bars),
    ...trends.map(table),
    ...comparisons.map((one) => [one.title, wrapped(one.note, 2, ""), ...aligned(comparisonCells(one))]),
    ...(gaps.length > 0 ? [["Gaps", ...bullets(gaps.map(({ message }) => message))]] : []),
    ...(outclassing.length > 0 ? [["Items that make others pointless", ...bullets(outclassing.map(named))]] : []),
    ["Outliers", ...(outliers.length > 0 ? bullets(outliers.map(named)) : [`  ${NO_OUTLIERS}`])],
    [
      "Repeated sentences",
      `  ${repeatsText(report)}`,
      ...repeats.commonest.map(({ sentence, count }) => wrapped(sentence, 2, `${count}× `)),
    ],
  ];
  return `${sections.map(([title = "", ...lines]) => [styled("bold", title), ...lines].join("\n")).join("\n\n")}\n`;
}
