import type { Trend } from "@pcg-forge/core";
import { scaleLinear, scaleLog } from "d3-scale";
import { html, type Markup } from "./markup";
import { figure } from "./wording";

const [WIDTH, HEIGHT, LEFT, EDGE, BOTTOM] = [560, 300, 64, 14, 40];
const MAX_DOTS = 2000;
/** Dots of one level stand a little apart, so that they can be told from each other. */
const SPREAD = 0.5;

/** A trend as dots against level. A large batch is thinned evenly, but every outlier is drawn, and ringed. */
export function scatter(
  { title, scale, points, bands }: Trend,
  colourOf: (rarity?: string) => string,
  outliers: ReadonlySet<string>,
): Markup {
  const floor = scale === "log" ? 1 : Number.NEGATIVE_INFINITY;
  const [low, high] = [Math.min(...bands.map(({ min }) => min)), Math.max(...bands.map(({ max }) => max))];
  const x = scaleLinear([(bands[0]?.from ?? 1) - SPREAD, (bands.at(-1)?.to ?? 1) + SPREAD], [LEFT, WIDTH - EDGE]);
  const range = [HEIGHT - BOTTOM, EDGE];
  const y = (
    scale === "log"
      ? scaleLog([Math.max(low, 1), Math.max(high, 10)], range)
      : scaleLinear([Math.min(low, 0), high || 1], range)
  ).nice();
  const yTicks = y.ticks(5).filter((tick) => scale === "linear" || Number.isInteger(Math.log10(tick)));
  const every = Math.ceil(points.length / MAX_DOTS);

  const dots = points.flatMap(({ id, name, level, value, rarity }, i) => {
    if (i % every !== 0 && !outliers.has(id)) return [];
    const [cx, cy] = [x(level + (((i * 0.618) % 1) - 0.5) * SPREAD), y(Math.max(value, floor))].map((at) =>
      at.toFixed(1),
    );
    return html`<circle cx="${cx ?? 0}" cy="${cy ?? 0}" r="3.5" fill="${colourOf(rarity)}" class="${outliers.has(id) ? "outlier" : ""}"><title>${name}: ${figure(value)} at level ${level}</title></circle>`;
  });
  return html`<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${title}">
${yTicks.map((tick) => html`<line x1="${LEFT}" x2="${WIDTH - EDGE}" y1="${y(tick)}" y2="${y(tick)}"/><text x="${LEFT - 8}" y="${y(tick) + 4}" text-anchor="end">${figure(tick)}</text>`)}
${x
  .ticks(10)
  .filter(Number.isInteger)
  .map((tick) => html`<text x="${x(tick)}" y="${HEIGHT - BOTTOM + 18}" text-anchor="middle">${tick}</text>`)}
<text x="${(LEFT + WIDTH) / 2}" y="${HEIGHT - 2}" text-anchor="middle">Level</text>${dots}</svg>`;
}
