import type { Comparison, Report, Trend } from "@pcg-forge/core";

export const figure = (value: number): string => value.toLocaleString("en-US", { maximumFractionDigits: 1 });

export const countsText = ({ counts }: Report): string =>
  counts
    .map(({ kind, plural, count }) => `${figure(count)} ${(count === 1 ? kind : plural).replaceAll("_", " ")}`)
    .join(", ") || "No resources";

export const BAND_HEADINGS = ["Level", "Count", "Lowest", "Median", "Highest"];

export const bandCells = ({ from, to, count, min, median, max }: Trend["bands"][number]): string[] => [
  from === to ? String(from) : `${from}–${to}`,
  ...[count, min, median, max].map(figure),
];

/** Its headings, and then a row for each level. */
export const comparisonCells = ({ labels, rows }: Comparison): string[][] => [
  ["Level", ...labels],
  ...rows.map(({ level, values }) => [String(level), ...values.map((value) => (value === null ? "–" : figure(value)))]),
];

export const NO_OUTLIERS = "None: every price and budget is near what the rules would give.";

export function repeatsText({ repeats: { sentences, repeated } }: Report): string {
  const share = sentences === 0 ? 0 : (100 * repeated) / sentences;
  return `${figure(repeated)} of ${figure(sentences)} sentences (${figure(share)}%) repeat an earlier one, names and numbers aside.`;
}
