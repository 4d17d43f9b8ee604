import { Grid } from "../../../geography/grid";
import type { Land } from "../../../geography/land";
import { type Biome, HILLS_FROM, isWater, MOUNTAINS_FROM } from "../../../geography/lists";
import { spread } from "../../../geography/paths";
import { clamp } from "../../../util";
import { type Azgaar, present } from "./read";

/** By their numbers there. */
const BIOMES: readonly Biome[] = [
  "grassland",
  "desert",
  "steppe",
  "steppe",
  "grassland",
  "jungle",
  "forest",
  "jungle",
  "forest",
  "taiga",
  "tundra",
  "ice",
  "marsh",
];
/** Its heights run to 100, and land begins at 20. */
const SHORE = 20;
const CELLS = { least: 10_000, most: 250_000, forOneOfTheirs: 6, forATown: 30 };

export interface Ground {
  land: Land;
  /** Cells for one of their pixels. */
  scale: number;
  cellAt(x: number, y: number): number;
}

/** Their cells are polygons, so each of ours takes after the nearest. */
export function groundOf({ info, pack }: Azgaar): Ground {
  const towns = present(pack.burgs);
  const size = clamp(
    Math.max(pack.cells.length * CELLS.forOneOfTheirs, towns.length * CELLS.forATown),
    CELLS.least,
    CELLS.most,
  );
  const scale = Math.sqrt(size / (info.width * info.height));
  const grid = new Grid(
    clamp(Math.round(info.width * scale), 2, size),
    clamp(Math.round(info.height * scale), 2, size),
  );
  const cellAt = (x: number, y: number): number => grid.at({ x: x * scale - 0.5, y: y * scale - 0.5 });
  const centres = pack.cells.map(({ p }) => cellAt(...p));
  const { owner } = spread(grid, new Float64Array(grid.size).fill(1), centres);
  for (const { x, y, cell } of towns) owner[cellAt(x, y)] = cell;

  const lakes = new Set(present(pack.features).flatMap(({ i, type }) => (type === "lake" ? i : [])));
  const theirs = pack.cells.map(({ h, f, biome }): [number, Biome] => {
    const height = clamp((h - SHORE + 0.5) / (h < SHORE ? SHORE : 100 - SHORE), -1, 1);
    if (h < SHORE) return [height, lakes.has(f) ? "lake" : "sea"];
    const low = BIOMES[biome] ?? "grassland";
    return [height, height >= MOUNTAINS_FROM ? "mountains" : height >= HILLS_FROM && low !== "ice" ? "hills" : low];
  });
  const heights = Float64Array.from(owner, (cell) => theirs[cell]?.[0] ?? -1);
  const biomes = Array.from(owner, (cell) => theirs[cell]?.[1] ?? "sea");
  for (const cell of towns.map(({ x, y }) => cellAt(x, y)).filter((one) => isWater(biomes[one])))
    [heights[cell], biomes[cell]] = [0.01, "grassland"];

  const courses = present(pack.rivers).toSorted((a, b) => (b.discharge ?? 0) - (a.discharge ?? 0));
  const least = Math.max(30, courses.at(-1)?.discharge ?? 0) * 2;
  const rivers = courses
    .map(({ cells, discharge = 0 }) => ({
      cells: cells.flatMap((cell) => centres[cell] ?? []),
      flow: Math.max(1, Math.round(discharge / least)),
    }))
    .filter(({ cells }) => cells.length > 1);
  return { land: { grid, heights, biomes, rivers }, scale, cellAt };
}
