import type { Random } from "../engine/random";
import { clamp } from "../util";
import { type Grid, quantiles } from "./grid";
import { HILLS_FROM, type Landform, MOUNTAINS_FROM } from "./lists";
import { noiseOf } from "./noise";

interface Shape {
  /** How much of the map is land. */
  land: number;
  /** How many bays and islands cross it. */
  grain: number;
  /** The height before noise. `x` and `y` run from -1 to 1, and `along` towards a side chosen by the seed. */
  base(x: number, y: number, along: number): number;
  /** The sea goes all the way round. */
  isRinged?: true;
  /** Channels part the land into about this many islands for each unit of zoom. */
  islands?: number;
}

export const SHAPES: Readonly<Record<Exclude<Landform, "sector">, Shape>> = {
  coast: { land: 0.62, grain: 0.9, base: (_x, _y, along) => along * 1.4 },
  island: { land: 0.4, grain: 1, base: (x, y) => -(x * x + y * y) * 1.9, isRinged: true },
  archipelago: { land: 0.3, grain: 1.7, base: () => 0, isRinged: true, islands: 9 },
  continent: { land: 0.45, grain: 0.72, base: (x, y) => -(x * x + y * y) * 1.05, isRinged: true },
  inland: { land: 0.965, grain: 0.8, base: (x, y, along) => Math.sqrt(x * x + y * y) * 2.8 + along * 1.2 },
};

const LOWLAND = 0.74;
const BELOW_MOUNTAINS = 0.89;
/** The share of the map's half-width over which the land sinks towards a ringed edge. */
const RIM = 0.26;

/** Stretches heights so that every world has its share of lowland, hills and mountains. */
function toShares(heights: Float64Array): void {
  const at = quantiles(heights.filter((height) => height > 0));
  const [hills, mountains, top] = [at(LOWLAND), at(BELOW_MOUNTAINS), at(1)];
  for (let cell = 0; cell < heights.length; cell++) {
    const height = heights[cell] as number;
    if (height <= 0) continue;
    if (height < hills) heights[cell] = (height / hills) * HILLS_FROM;
    else if (height < mountains)
      heights[cell] = HILLS_FROM + ((height - hills) / (mountains - hills)) * (MOUNTAINS_FROM - HILLS_FROM);
    else heights[cell] = MOUNTAINS_FROM + ((height - mountains) / (top - mountains)) * (1 - MOUNTAINS_FROM);
  }
}

/** How far a point is from the channels that run between these centres. */
function fromChannel(centres: readonly (readonly [number, number])[], x: number, y: number): number {
  let [nearest, next] = [9, 9];
  for (const [centreX, centreY] of centres) {
    const squared = (x - centreX) * (x - centreX) * 2 + (y - centreY) * (y - centreY);
    if (squared < nearest) [nearest, next] = [squared, nearest];
    else if (squared < next) next = squared;
  }
  return Math.sqrt(next) - Math.sqrt(nearest);
}

/** A height for each cell. `zoom` is how many features cross the map: a continent has more than a region. */
export function raise(grid: Grid, shape: Shape, zoom: number, random: Random): Float64Array {
  const [coasts, ranges] = [noiseOf(random.fork("coasts")), noiseOf(random.fork("ranges"))];
  const [towardsX, towardsY] = random.pick([
    [0.9, 0.3],
    [-0.9, 0.3],
    [0.9, -0.3],
    [-0.9, -0.3],
    [0.4, 0.8],
    [-0.4, -0.8],
  ] as const);
  const unit = (zoom * 2) / grid.width;
  const centres = Array.from(
    { length: Math.round((shape.islands ?? 0) * zoom) },
    () => [random.between(-0.85, 0.85), random.between(-0.8, 0.8)] as const,
  );
  const heights = new Float64Array(grid.size);
  for (let cell = 0; cell < grid.size; cell++) {
    const x = (grid.x(cell) / (grid.width - 1)) * 2 - 1;
    const y = (grid.y(cell) / (grid.height - 1)) * 2 - 1;
    const rim = shape.isRinged ? Math.max(0, Math.max(Math.abs(x), Math.abs(y)) - 1 + RIM) / RIM : 0;
    const rough = coasts(grid.x(cell) * unit * shape.grain, grid.y(cell) * unit * shape.grain, 6);
    const bend = shape.islands ? ranges(x * 2 + 9, y * 2) * 0.09 : 0;
    const inland = shape.islands
      ? Math.min(0.3, fromChannel(centres, x + bend, y - bend)) * zoom * 7 * (1 - rim) * (1 - rim)
      : 0;
    heights[cell] = shape.base(x, y, x * towardsX + y * towardsY) + inland + rough * 0.62 - rim * rim * 1.7;
  }
  const at = quantiles(heights);
  const level = at(1 - shape.land);
  const span = at(1) - level;
  for (let cell = 0; cell < grid.size; cell++) {
    const above = ((heights[cell] as number) - level) / span;
    if (above <= 0 || (shape.isRinged && grid.margin(cell) < 2)) {
      heights[cell] = clamp(above, -1, 0);
      continue;
    }
    // A range follows a line where the noise is zero, which gives chains and not lumps.
    const x = grid.x(cell) * unit;
    const y = grid.y(cell) * unit;
    const ridge = Math.max(0, 1 - Math.abs(ranges(x * 0.62, y * 0.62, 2)) * 1.5);
    const strength = clamp(ranges(x * 0.7 + 40, y * 0.7) + 0.7, 0.1, 1);
    const bumps = (ranges(x * 4, y * 4 + 80, 2) + 1.5) * 0.035;
    heights[cell] = above * 0.4 + (ridge * ridge * strength * 0.8 + bumps) * Math.min(1, above * 5);
  }
  toShares(heights);
  return heights;
}
