import { type Breakdown, labelOf, mapText, type Report, type Trend } from "@pcg-forge/core";
import { styled, wrapped } from "../layout";
import { printable } from "../terminal";
import { BAND_HEADINGS, bandCells, countsText, figure, NO_OUTLIERS, repeatsText } from "./wording";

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

function table({ title, bands }: Trend): string[] {
  const rows = [BAND_HEADINGS, ...bands.map(bandCells)];
  return [title, ...rows.map((cells) => cells.map((cell) => cell.padStart(10)).join(""))];
}

export function reportText(given: Report): string {
  const report = mapText(given, printable);
  const { breakdowns, trends, outliers, repeats } = report;
  const outlierLines = outliers
    .slice(0, ROWS)
    .map(({ id, name, message }) => wrapped(`${name} (${id}): ${message}`, 2, "- "));
  const sections = [
    [countsText(report)],
    ...breakdowns.map(bars),
    ...trends.map(table),
    ["Outliers", ...(outliers.length > 0 ? outlierLines : [`  ${NO_OUTLIERS}`]), ...andMore(outliers.length)],
    [
      "Repeated sentences",
      `  ${repeatsText(report)}`,
      ...repeats.commonest.map(({ sentence, count }) => wrapped(sentence, 2, `${count}× `)),
    ],
  ];
  return `${sections.map(([title = "", ...lines]) => [styled("bold", title), ...lines].join("\n")).join("\n\n")}\n`;
}
