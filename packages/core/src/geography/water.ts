import FlatQueue from "flatqueue";
import type { Random } from "../engine/random";
import { type Grid, quantiles } from "./grid";
import { type Biome, MOUNTAINS_FROM } from "./lists";

export interface River {
  /** From the spring or a lake, to the cell of the sea, the lake or the river that it joins. */
  cells: number[];
  /** At its mouth, in brooks: 1 is the least that counts as a river. */
  flow: number;
}

export interface Drainage {
  /** The sea and the lakes. Land has no biome yet. */
  waters: (Biome | undefined)[];
  /** The cell that each runs into, or -1. */
  downstream: Int32Array;
  /** Every cell above the sea's level, the lowest first. */
  rising: number[];
}

const SMALLEST_LAKE = 5;
const DEEP_ENOUGH = 0.015;
const MOST_LAKE_SHARE = 0.015;
const SHORTEST_RIVER = 4;
/** Enough of a slope for water to cross a filled hollow, and uneven so that it wanders there. */
const SLOPE = 0.0004;

/** Finds where water lies and runs. Hollows are filled, in `heights` too, and the deepest hold lakes. */
export function drain(grid: Grid, heights: Float64Array, hasSea: boolean, random: Random): Drainage {
  const waters = new Array<Biome | undefined>(grid.size).fill(undefined);
  const queue = new FlatQueue<number>();
  const isReached = new Uint8Array(grid.size);
  for (const [i, patch] of grid.patches((cell) => (heights[cell] as number) <= 0).entries()) {
    const isSea = hasSea && (i === 0 || patch.some((cell) => grid.margin(cell) === 0));
    for (const cell of patch) {
      if (i > 0 && patch.length < SMALLEST_LAKE) heights[cell] = SLOPE;
      else {
        waters[cell] = isSea ? "sea" : "lake";
        isReached[cell] = 1;
        queue.push(cell, 0);
      }
    }
  }
  const downstream = new Int32Array(grid.size).fill(-1);
  const depths = new Float64Array(grid.size);
  const rising: number[] = [];
  for (let cell = queue.pop(); cell !== undefined; cell = queue.pop()) {
    if (!waters[cell]) rising.push(cell);
    const level = Math.max(0, heights[cell] as number);
    for (let step = 0; step < 8; step++) {
      const next = grid.beside(cell, step);
      if (next < 0 || isReached[next]) continue;
      isReached[next] = 1;
      downstream[next] = cell;
      const ground = heights[next] as number;
      const chance = random.float();
      if (ground <= level) heights[next] = Math.min(1, level + SLOPE * chance * chance * chance);
      depths[next] = (heights[next] as number) - ground;
      queue.push(next, heights[next] as number);
    }
  }
  const deep = Math.max(DEEP_ENOUGH, quantiles(depths)(1 - (MOST_LAKE_SHARE * rising.length) / grid.size));
  for (const patch of grid.patches(
    (cell) => (depths[cell] as number) > deep && (heights[cell] as number) < MOUNTAINS_FROM,
  ))
    if (patch.length >= SMALLEST_LAKE) for (const cell of patch) waters[cell] = "lake";
  return { waters, downstream, rising };
}

/** The rivers that the rain makes. `share` is how much of the land they cross. */
export function riversOf({ waters, downstream, rising }: Drainage, rain: Float64Array, share: number): River[] {
  const flow = rain.map((amount) => amount + 0.15);
  for (const cell of rising.toReversed()) {
    const next = downstream[cell] as number;
    flow[next] = (flow[next] as number) + (flow[cell] as number);
  }
  const least = quantiles(Float64Array.from(rising, (cell) => flow[cell] as number))(1 - share);
  const feeders = new Map<number, number[]>();
  const mouths: number[] = [];
  for (const cell of rising) {
    if ((flow[cell] as number) < least || waters[cell]) continue;
    const next = downstream[cell] as number;
    if (waters[next]) mouths.push(cell);
    else feeders.set(next, [...(feeders.get(next) ?? []), cell]);
  }
  const outflows = new Map(rising.filter((cell) => waters[cell]).map((cell) => [downstream[cell] as number, cell]));
  const rivers: River[] = [];
  // Each river is followed up its strongest branch, and the other branches become rivers that join it.
  for (const mouth of mouths) {
    const cells = [downstream[mouth] as number];
    const branches: number[] = [];
    for (let cell: number | undefined = mouth; cell !== undefined; ) {
      cells.push(cell);
      const [main, ...others]: number[] = (feeders.get(cell) ?? []).sort(
        (a, b) => (flow[b] as number) - (flow[a] as number),
      );
      branches.push(...others);
      cell = main;
    }
    const lake = outflows.get(cells.at(-1) as number);
    if (lake !== undefined) cells.push(lake);
    else if (cells.length <= SHORTEST_RIVER) continue;
    rivers.push({ cells: cells.reverse(), flow: Math.round((flow[mouth] as number) / least) });
    mouths.push(...branches);
  }
  return rivers;
}
