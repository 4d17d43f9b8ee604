import { generatorOf, KINDS } from "../pipeline/kinds";
import { loadChecks } from "../pipeline/validate";
import { type Kind, levelOf, nameOf, type Resource } from "../schema/kind-table";
import { vocabularyOf } from "../setting/rules";
import type { Setting } from "../setting/schema";
import { baseOf } from "../vocabulary/genres";
import type { Vocabulary } from "../vocabulary/vocabulary";
import { type Comparison, comparisonsOf } from "./comparisons";
import { type Gap, gapsIn } from "./gaps";
import { type Outclassing, outclassingIn } from "./outclassing";
import { type Repeats, repeatsIn } from "./repeats";
import { Game } from "./stages";

/** How many resources have each value of one field. */
export interface Breakdown {
  title: string;
  rows: { value: string; count: number }[];
}

export interface TrendPoint {
  id: string;
  name: string;
  level: number;
  value: number;
  rarity?: string;
}

/** One number against level: every resource, and a summary for each band of levels. */
export interface Trend {
  title: string;
  /** `log` where the values span orders of magnitude by design. */
  scale: "linear" | "log";
  points: TrendPoint[];
  bands: { from: number; to: number; count: number; min: number; median: number; max: number }[];
}

export interface Report {
  counts: { kind: Kind; plural: string; count: number }[];
  breakdowns: Breakdown[];
  trends: Trend[];
  comparisons: Comparison[];
  gaps: Gap[];
  outclassing: Outclassing[];
  /** The setting's rarities, lowest first. */
  rarities: readonly string[];
  /** Resources whose numbers are far from what the rules would give. */
  outliers: { id: string; name: string; field: string; message: string }[];
  repeats: Repeats;
}

const MAX_BANDS = 10;

function breakdown(title: string, values: readonly (string | number)[], order: readonly string[] = []): Breakdown {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(String(value || "none"), (counts.get(String(value || "none")) ?? 0) + 1);
  const rank = (value: string): number => (order.includes(value) ? order.indexOf(value) : order.length);
  const rows = [...counts].map(([value, count]) => ({ value, count }));
  return { title, rows: rows.sort((a, b) => rank(a.value) - rank(b.value) || b.count - a.count) };
}

function trend(title: string, scale: Trend["scale"], points: TrendPoint[]): Trend {
  const levels = [...new Set(points.map(({ level }) => level))].sort((a, b) => a - b);
  const width = Math.ceil(levels.length / MAX_BANDS);
  const bands: Trend["bands"] = [];
  for (let i = 0; i < levels.length; i += width) {
    const [from = 0, to = 0] = [levels[i], levels[Math.min(i + width, levels.length) - 1]];
    const values = points
      .flatMap(({ level, value }) => (level >= from && level <= to ? value : []))
      .sort((a, b) => a - b);
    const [min = 0, median = 0, max = 0] = [values[0], values[values.length >> 1], values.at(-1)];
    bands.push({ from, to, count: values.length, min, median, max });
  }
  return { title, scale, points, bands };
}

async function outliersIn(resources: readonly Resource[], kind: Kind, setting?: Setting): Promise<Report["outliers"]> {
  const check = await loadChecks(kind, setting);
  return resources.flatMap((resource) =>
    check(resource)
      .filter(({ outlier }) => outlier)
      .map(({ field, message }) => ({ id: resource.id, name: nameOf(resource), field, message })),
  );
}

async function measured(kind: Kind, all: readonly Resource[], vocabulary: Vocabulary) {
  const { breakdowns = [], trends = [] } = (await generatorOf(kind).measures?.()) ?? {};
  const records: readonly Record<string, unknown>[] = all;
  const pointOf = (resource: Resource, value: number): TrendPoint => ({
    id: resource.id,
    name: nameOf(resource),
    level: levelOf(resource) ?? 1,
    value,
    ...("rarity" in resource && { rarity: resource.rarity }),
  });
  return {
    breakdowns: breakdowns.map(({ title, field, order }) =>
      breakdown(
        title,
        records.map((record) => record[field] as string),
        order?.(vocabulary),
      ),
    ),
    trends: trends.map(({ title, scale, value }) =>
      trend(
        title,
        scale,
        all.map((resource) => pointOf(resource, value(resource, vocabulary))),
      ),
    ),
  };
}

/** What a batch or a project holds, and how it is balanced. */
export async function reportOn(resources: readonly Resource[], setting?: Setting): Promise<Report> {
  const vocabulary = vocabularyOf(setting, baseOf(setting?.genre ?? "fantasy"));
  const present = KINDS.map((kind) => ({ kind, all: resources.filter((resource) => resource.kind === kind) })).filter(
    ({ all }) => all.length > 0,
  );
  const parts = await Promise.all(present.map(({ kind, all }) => measured(kind, all, vocabulary)));
  const game = new Game(resources, vocabulary);
  const stages = game.levels.map((level) => game.stageAt(level));
  return {
    counts: present.map(({ kind, all }) => ({ kind, plural: generatorOf(kind).plural, count: all.length })),
    breakdowns: parts.flatMap(({ breakdowns }) => breakdowns),
    trends: parts.flatMap(({ trends }) => trends),
    comparisons: comparisonsOf(game, stages),
    gaps: gapsIn(game, stages),
    outclassing: outclassingIn(game.items),
    rarities: vocabulary.values("rarities"),
    outliers: (await Promise.all(present.map(({ kind, all }) => outliersIn(all, kind, setting)))).flat(),
    repeats: repeatsIn(resources),
  };
}
