import { isWater, type Way } from "../../../geography/lists";
import { Groups, type Link, neighbours, type Stretch } from "../../../geography/roads";
import { Travel } from "../../../geography/travel";
import type { Ground } from "./land";
import type { Azgaar } from "./read";

const WAYS: Readonly<Record<string, Way>> = { roads: "road", searoutes: "sea" };

export interface Landing {
  /** Their cell, and ours. No two share one of ours. */
  theirs: number;
  cell: number;
}

/** Towns are joined where their routes run from one to the next. What those leave apart gets a trail or a crossing. */
export function routesOf(
  { pack }: Azgaar,
  { land, scale, cellAt }: Ground,
  stops: readonly Landing[],
): { links: Link[]; roads: Stretch[] } {
  const { grid, biomes } = land;
  const steps: Link[] = [];
  const roads = (pack.routes ?? []).map(({ group, points }): Stretch => {
    const by = WAYS[group] ?? "trail";
    for (let i = 1; i < points.length; i++) {
      const [[x = 0, y = 0, a = -1], [toX = 0, toY = 0, b = -1]] = [points[i - 1] as number[], points[i] as number[]];
      if (pack.cells[a] && pack.cells[b])
        steps.push({ a, b, by, length: Math.sqrt((x - toX) * (x - toX) + (y - toY) * (y - toY)) * scale });
    }
    return { by, cells: points.map(([x = 0, y = 0]) => cellAt(x, y)).filter((cell, i, all) => cell !== all[i - 1]) };
  });
  const { owner, distance } = new Travel(pack.cells.length, steps).from(stops.map(({ theirs }) => theirs));
  const shortest = new Map<number, Link>();
  for (const step of steps) {
    const [a = -1, b = -1] = [owner[step.a] as number, owner[step.b] as number].sort((p, q) => p - q);
    const length = (distance[step.a] as number) + step.length + (distance[step.b] as number);
    if (a >= 0 && a !== b && length < (shortest.get(a * stops.length + b)?.length ?? Number.POSITIVE_INFINITY))
      shortest.set(a * stops.length + b, { a, b, by: step.by, length });
  }
  const links = [...shortest.values()];

  const groups = new Groups(stops.length);
  for (const link of links) groups.join(link);
  const costs = Float64Array.from(biomes, (biome) => (isWater(biome) ? 4 : 1));
  const islands = new Int32Array(grid.size);
  for (const [i, patch] of grid.patches((cell) => !isWater(biomes[cell])).entries())
    for (const cell of patch) islands[cell] = i;
  for (const pair of neighbours(
    grid,
    costs,
    stops,
    stops.map((_, i) => i),
  )) {
    if (groups.isJoined(pair)) continue;
    groups.join(pair);
    const cells = [pair.a, pair.b].map((i) => (stops[i] as Landing).cell) as [number, number];
    const by = islands[cells[0]] === islands[cells[1]] ? "trail" : "sea";
    links.push({ a: pair.a, b: pair.b, by, length: grid.distance(...cells) });
    roads.push({ by, cells });
  }
  return { links, roads: roads.filter(({ cells }) => cells.length > 1) };
}
