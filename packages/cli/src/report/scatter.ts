import { type Axes, type Comparison, linesOf, scatterOf, type Trend } from "@pcg-forge/core";
import { html, type Markup } from "./markup";
import { figure } from "./wording";

const WIDTH = 560;
const LINE_COLOURS = ["#f59e42", "#60a5fa"];

function chart(title: string, { height, plot, levels, values }: Axes, marks: readonly Markup[]): Markup {
  return html`<svg viewBox="0 0 ${WIDTH} ${height}" role="img" aria-label="${title}">
${values.map(({ value, y }) => html`<line x1="${plot.left}" x2="${plot.right}" y1="${y}" y2="${y}"/><text x="${plot.left - 8}" y="${y + 4}" text-anchor="end">${figure(value)}</text>`)}
${levels.map(({ level, x }) => html`<text x="${x}" y="${plot.bottom + 18}" text-anchor="middle">${level}</text>`)}
<text x="${(plot.left + WIDTH) / 2}" y="${height - 2}" text-anchor="middle">Level</text>
${marks}</svg>`;
}

export function scatter(trend: Trend, colourOf: (rarity?: string) => string, outliers: ReadonlySet<string>): Markup {
  const { dots, ...axes } = scatterOf(trend, WIDTH, outliers);
  const marks = dots.map(
    (dot) =>
      html`<circle cx="${dot.x}" cy="${dot.y}" r="3.5" fill="${colourOf(dot.rarity)}" class="${dot.isOutlier ? "outlier" : ""}"><title>${dot.name}: ${figure(dot.value)} at level ${dot.level}</title></circle>`,
  );
  return chart(trend.title, axes, marks);
}

export function twoLines(comparison: Comparison): Markup {
  const { lines, ...axes } = linesOf(comparison, WIDTH);
  const marks = lines.map(
    ({ label, path, dots }, i) =>
      html`<g color="${LINE_COLOURS[i] ?? ""}" fill="currentColor"><path d="${path}" fill="none" stroke="currentColor" stroke-width="2"/>${dots.map((dot) => html`<rect x="${dot.x - 2.5}" y="${dot.y - 2.5}" width="5" height="5"><title>${label}: ${figure(dot.value)} at level ${dot.level}</title></rect>`)}</g>`,
  );
  const legend = lines.map(({ label }, i) => html`<i style="background:${LINE_COLOURS[i] ?? ""}"></i>${label}`);
  return html`${chart(comparison.title, axes, marks)}<small>${legend}</small>`;
}
