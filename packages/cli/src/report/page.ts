import { type Breakdown, labelOf, type Report } from "@pcg-forge/core";
import { html, Markup } from "./markup";
import { scatter, twoLines } from "./scatter";
import { BAND_HEADINGS, bandCells, comparisonCells, countsText, figure, NO_OUTLIERS, repeatsText } from "./wording";

const ACCENT = "#f59e42";
const RARITY_COLOURS = ["#a8a29e", "#4ade80", "#60a5fa", "#c084fc", "#fbbf24", "#f87171", "#2dd4bf", "#f472b6"];
const MAX_ROWS = 200;

const STYLE = `
body{margin:0 auto;max-width:1240px;padding:32px 20px;background:#14110f;color:#ece7e1;font:15px/1.5 system-ui,sans-serif}
h1{margin:0;font-size:28px}h2{margin:0 0 12px;font-size:16px}p,th,text,small{color:#b5aca3;fill:#b5aca3}
main{display:grid;gap:16px;grid-template-columns:repeat(auto-fit,minmax(min(100%,480px),1fr));margin-top:24px}
section{padding:20px;border:1px solid #332c27;border-radius:10px;background:#1d1916;overflow-wrap:anywhere}
table{width:100%;border-collapse:collapse}th,td{padding:3px 8px;text-align:right;font-weight:400;font-variant-numeric:tabular-nums}
.bars th{text-align:left;white-space:nowrap;color:inherit}.bars td{white-space:nowrap}.bars td:first-of-type{width:100%}
.bars div{height:14px;min-width:2px;border-radius:3px}svg{width:100%;font-size:12px}line{stroke:#332c27}
circle{fill-opacity:.75}.outlier{stroke:#fff;stroke-width:2}i{display:inline-block;width:10px;height:10px;margin:0 5px 0 12px;border-radius:5px}
ul{margin:0;padding-left:20px}li{margin:6px 0}summary{cursor:pointer;color:#b5aca3}`;

const asTable = ([headings = [], ...rows]: readonly string[][]): Markup =>
  html`<details><summary>As a table</summary><table><tr>${headings.map((heading) => html`<th>${heading}</th>`)}</tr>${rows.map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</table></details>`;

const named = ({ id, name, message }: { id: string; name: string; message: string }): Markup =>
  html`<li><b>${name}</b> <small>${id}</small><br>${message}</li>`;

const listing = (title: string, entries: readonly Markup[]): Markup | string =>
  entries.length === 0
    ? ""
    : html`<section><h2>${title} (${figure(entries.length)})</h2><ul>${entries.slice(0, MAX_ROWS)}</ul></section>`;

/** The report as one page that needs no script and loads nothing. */
export function reportPage(report: Report): string {
  const { breakdowns, trends, comparisons, gaps, outclassing, rarities, outliers, repeats } = report;
  const colourOf = (rarity = ""): string => RARITY_COLOURS[rarities.indexOf(rarity) % RARITY_COLOURS.length] ?? ACCENT;
  const outlierIds = new Set(outliers.map(({ id }) => id));
  const legend = html`<small>${rarities.map((rarity) => html`<i style="background:${colourOf(rarity)}"></i>${labelOf(rarity)}`)}</small>`;

  const bars = ({ title, rows }: Breakdown): Markup => {
    const shown = rows.slice(0, MAX_ROWS);
    const most = Math.max(...shown.map(({ count }) => count));
    return html`<section><h2>${title}</h2><table class="bars">${shown.map(
      ({ value, count }) =>
        html`<tr><th scope="row">${labelOf(value)}</th><td><div style="width:${(100 * count) / most}%;background:${colourOf(value)}"></div></td><td>${figure(count)}</td></tr>`,
    )}</table></section>`;
  };
  const charts = trends.map(
    (
      trend,
    ) => html`<section><h2>${trend.title}</h2>${scatter(trend, colourOf, outlierIds)}${trend.points[0]?.rarity ? legend : ""}
${asTable([BAND_HEADINGS, ...trend.bands.map(bandCells)])}</section>`,
  );
  const compared = comparisons.map(
    (one) =>
      html`<section><h2>${one.title}</h2>${twoLines(one)}<p>${one.note}</p>${asTable(comparisonCells(one))}</section>`,
  );

  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Content report</title><style>${new Markup(STYLE)}</style></head>
<body><header><h1>Content report</h1><p>${countsText(report)}</p></header><main>
${compared}${listing(
  "Gaps",
  gaps.map(({ message }) => html`<li>${message}</li>`),
)}
${listing("Items that make others pointless", outclassing.map(named))}
${charts}${breakdowns.map(bars)}
<section><h2>Outliers (${figure(outliers.length)})</h2>${outliers.length > 0 ? html`<ul>${outliers.slice(0, MAX_ROWS).map(named)}</ul>` : html`<p>${NO_OUTLIERS}</p>`}</section>
<section><h2>Repeated sentences</h2><p>${repeatsText(report)}</p><ul>${repeats.commonest.map(({ sentence, count }) => html`<li><b>${count}×</b> ${sentence}</li>`)}</ul></section>
</main></body></html>
`.text;
}
