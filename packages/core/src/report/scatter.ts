import { scaleLinear, scaleLog } from "d3-scale";
import type { Comparison } from "./comparisons";
import type { Trend, TrendPoint } from "./report";

const [HEIGHT, TOP, BOTTOM, LEFT, RIGHT] = [260, 10, 38, 56, 10];
const MOST_DOTS = 2000;
/** Dots of one level stand a little apart, so that they can be told from each other. */
const SPREAD = 0.5;

/** Where a chart's axes go, in pixels from the top left. */
export interface Axes {
  height: number;
  plot: { left: number; right: number; bottom: number };
  levels: { level: number; x: number }[];
  values: { value: number; y: number }[];
}

export interface Scatter extends Axes {
  /** An SVG polyline's points. */
  medians: string;
  dots: (TrendPoint & { x: number; y: number; isOutlier: boolean })[];
}

const rounded = (pixels: number): number => Math.round(pixels * 10) / 10;

function frameOf(levels: readonly number[], values: readonly number[], width: number, isLog: boolean) {
  const plot = { left: LEFT, right: width - RIGHT, bottom: HEIGHT - BOTTOM };
  const domain = isLog
    ? [Math.max(1, Math.min(...values)), Math.max(10, ...values)]
    : [Math.min(0, ...values), Math.max(1, ...values)];
  const up = (isLog ? scaleLog : scaleLinear)(domain, [plot.bottom, TOP]).nice().clamp(true);
  const across = scaleLinear([Math.min(...levels) - SPREAD, Math.max(...levels) + SPREAD], [plot.left, plot.right]);
  const x = (level: number): number => rounded(across(level));
  const y = (value: number): number => rounded(up(isLog ? Math.max(1, value) : value));
  const axes: Axes = {
    height: HEIGHT,
    plot,
    levels: across
      .ticks(width / 60)
      .filter(Number.isInteger)
      .map((level) => ({ level, x: x(level) })),
    values: up
      .ticks(isLog ? 10 : 5)
      .filter((value) => !isLog || Number.isInteger(Math.log10(value)))
      .map((value) => ({ value, y: y(value) })),
  };
  return { axes, x, y };
}

/** A comparison as two lines, each with an SVG path that breaks where a level has no value. */
export function linesOf({ labels, rows }: Comparison, width: number) {
  const { axes, x, y } = frameOf(
    rows.map(({ level }) => level),
    rows.flatMap(({ values }) => values.map(Number)),
    width,
    false,
  );
  const lines = labels.map((label, i) => {
    const dots = rows.flatMap(({ level, values }) => {
      const value = values[i];
      return typeof value === "number" ? { level, value, x: x(level), y: y(value) } : [];
    });
    const path = dots
      .map((dot, at) => `${dots[at - 1]?.level === dot.level - 1 ? "L" : "M"}${dot.x} ${dot.y}`)
      .join("");
    return { label, path, dots };
  });
  return { ...axes, lines };
}

/** A trend as dots against level. A large batch is thinned evenly, but every outlier stays. */
export function scatterOf({ scale, points, bands }: Trend, width: number, outliers: ReadonlySet<string>): Scatter {
  const values = bands.flatMap(({ min, max }) => [min, max]);
  const { axes, x, y } = frameOf(
    bands.flatMap(({ from, to }) => [from, to]),
    values,
    width,
    scale === "log",
  );
  const every = Math.ceil(points.length / MOST_DOTS);
  return {
    ...axes,
    medians: bands.map(({ from, to, median }) => `${x((from + to) / 2)},${y(median)}`).join(" "),
    dots: points.flatMap((point, i) => {
      const isOutlier = outliers.has(point.id);
      if (i % every !== 0 && !isOutlier) return [];
      return { ...point, x: x(point.level + (((i * 0.618) % 1) - 0.5) * SPREAD), y: y(point.value), isOutlier };
    }),
  };
}
