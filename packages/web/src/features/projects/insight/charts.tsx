import { type Axes, type Breakdown, type Comparison, linesOf, scatterOf, type Trend } from "@pcg-forge/core";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { More, said } from "../../../cards/parts";
import { tintOf, type World } from "../../../cards/world";
import { figure } from "../../../ui/format";
import { Panel } from "../../../ui/page";
import { useOpenDetail } from "../../resource/open-detail";

const MOST_BARS = 12;
const DOT = "fill-[color-mix(in_srgb,var(--tint,var(--color-ember))_80%,white)]";

/** A chart is drawn at its real size, so that its text stays readable on a phone. */
function useWidth() {
  const ref = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    observer.observe(ref.current as Element);
    return () => observer.disconnect();
  }, []);
  return [ref, width] as const;
}

function LevelTable({
  headings,
  rows,
}: {
  headings: readonly string[];
  rows: [level: string, values: readonly (number | null)[]][];
}) {
  return (
    <More title="As a table">
      <table className="w-full text-right text-xs tabular-nums **:[td,th]:py-1">
        <thead className="text-dim">
          <tr>
            {["Level", ...headings].map((heading) => (
              <th key={heading} className="font-normal">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([level, values]) => (
            <tr key={level} className="border-t">
              <th>{level}</th>
              {values.map((value, i) => (
                <td key={headings[i]}>{value === null ? "–" : figure(value)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </More>
  );
}

function Frame({
  title,
  axes: { height, plot, levels, values },
  size: [ref, width],
  children,
}: {
  title: string;
  axes: Axes;
  size: ReturnType<typeof useWidth>;
  children: ReactNode;
}) {
  return (
    // Clipped, since the chart keeps its old width for a frame after the window narrows.
    <div ref={ref} className="relative overflow-hidden" style={{ height }}>
      {width > 0 && (
        <svg
          role="img"
          aria-label={`${title}. The same figures are in the table below.`}
          width={width}
          height={height}
          className="absolute fill-dim text-[0.6875rem]"
        >
          {values.map(({ value: tick, y }) => (
            <g key={tick} transform={`translate(0 ${y})`}>
              <line x1={plot.left} x2={plot.right} className="stroke-line" />
              <text x={plot.left - 8} dy={4} textAnchor="end">
                {tick.toLocaleString("en-US", { notation: "compact" })}
              </text>
            </g>
          ))}
          {levels.map(({ level: tick, x }) => (
            <text key={tick} x={x} y={plot.bottom + 17} textAnchor="middle">
              {tick}
            </text>
          ))}
          <text x={(plot.left + width) / 2} y={height - 3} textAnchor="middle">
            Level
          </text>
          {children}
        </svg>
      )}
    </div>
  );
}

const LINE_COLOURS = ["text-ember", "text-[#7db4f5]"];

export function ComparisonChart({ comparison }: { comparison: Comparison }) {
  const size = useWidth();
  const { title, note, labels, rows } = comparison;
  const { lines, ...axes } = linesOf(comparison, size[1]);
  return (
    <Panel title={title}>
      <Frame title={title} axes={axes} size={size}>
        {lines.map(({ label, path, dots }, i) => (
          <g key={label} className={`${LINE_COLOURS[i]} fill-current`}>
            <path d={path} className="fill-none stroke-current stroke-2" />
            {dots.map(({ level, value, x, y }) => (
              <rect key={level} x={x - 2.5} y={y - 2.5} width={5} height={5}>
                <title>{`${label}: ${figure(value)} at level ${level}`}</title>
              </rect>
            ))}
          </g>
        ))}
      </Frame>
      <p className="flex flex-wrap gap-x-4 gap-y-1 text-xs text-dim">
        {labels.map((label, i) => (
          <span key={label} className={LINE_COLOURS[i]}>
            ■ {label}
          </span>
        ))}
        <span className="basis-full">{note}</span>
      </p>
      <LevelTable headings={labels} rows={rows.map(({ level, values }) => [String(level), values])} />
    </Panel>
  );
}

export function TrendChart({ trend, outliers, world }: { trend: Trend; outliers: ReadonlySet<string>; world: World }) {
  const open = useOpenDetail();
  const size = useWidth();
  const { title, points, bands } = trend;
  const { medians, dots, ...axes } = scatterOf(trend, size[1], outliers);
  const rarities = world.vocabulary.rarities.filter(({ id }) => points.some(({ rarity }) => rarity === id));
  return (
    <Panel title={title}>
      <Frame title={title} axes={axes} size={size}>
        <polyline points={medians} strokeDasharray="4 4" className="fill-none stroke-dim" />
        {dots.map(({ id, name, level, value, rarity, x, y, isOutlier }) => (
          // biome-ignore lint/a11y/noStaticElementInteractions: a shortcut. The keyboard reaches each from the Resources tab.
          <circle
            key={id}
            cx={x}
            cy={y}
            r={points.length > 300 ? 2.5 : 4}
            style={tintOf(rarity, world)}
            className={`${DOT} cursor-pointer stroke-2 opacity-85 hover:stroke-white ${isOutlier ? "stroke-bad" : ""}`}
            onClick={() => open(id)}
          >
            <title>{`${name}: ${figure(value)} at level ${level}`}</title>
          </circle>
        ))}
      </Frame>
      <p className="flex flex-wrap gap-x-4 gap-y-1 text-xs text-dim">
        {rarities.map(({ id }) => (
          <span key={id} style={tintOf(id, world)} className="tinted">
            ● {said(id)}
          </span>
        ))}
        <span>- - Median</span>
      </p>
      <LevelTable
        headings={["Count", "Lowest", "Median", "Highest"]}
        rows={bands.map(({ from, to, count, min, median, max }) => [
          from === to ? String(from) : `${from}–${to}`,
          [count, min, median, max],
        ])}
      />
    </Panel>
  );
}

export function BreakdownChart({ breakdown: { title, rows }, world }: { breakdown: Breakdown; world: World }) {
  const most = Math.max(...rows.map(({ count }) => count));
  return (
    <Panel title={title}>
      <dl className="grid grid-cols-[fit-content(40%)_1fr] items-center gap-x-3 gap-y-2 text-xs">
        {rows.slice(0, MOST_BARS).map(({ value, count }) => (
          <div key={value} className="contents" style={world.vocabulary.rarity(value) && tintOf(value, world)}>
            <dt className="truncate text-soft">{said(value)}</dt>
            <dd className="flex items-center gap-2 tabular-nums">
              <span
                className="h-2.5 rounded-sm bg-(--tint,var(--color-ember)) opacity-80"
                style={{ width: `${(85 * count) / most}%` }}
              />
              <span className="shrink-0">{figure(count)}</span>
            </dd>
          </div>
        ))}
      </dl>
      {rows.length > MOST_BARS && <p className="text-xs text-dim">and {rows.length - MOST_BARS} more</p>}
    </Panel>
  );
}
