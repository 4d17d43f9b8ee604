import FlatQueue from "flatqueue";
import { type Grid, STEP_X, STEP_Y } from "./grid";

/** What it costs to enter each cell. `BARRED` is no way through. */
export type Costs = Float64Array;
export const BARRED = Number.POSITIVE_INFINITY;

/** Away from the edge a step needs no division, which is most of what a search costs. */
const offsetOf = ({ width }: Grid, step: number): number => (STEP_Y[step] as number) * width + (STEP_X[step] as number);

/** A corner step needs both cells beside it open, so that no road slips between two bays. */
function stepCost(costs: Costs, cell: number, next: number, step: number): number {
  const cost = costs[next] as number;
  if (step < 4) return cost;
  const across = STEP_X[step] as number;
  return costs[cell + across] === BARRED || costs[next - across] === BARRED ? BARRED : cost * Math.SQRT2;
}

export interface Spread {
  cost: Float64Array;
  /** The index of the nearest source, or -1. */
  owner: Int32Array;
}

/** Gives each cell to the source that reaches it most cheaply. */
export function spread(grid: Grid, costs: Costs, sources: readonly number[], limit = BARRED): Spread {
  const cost = new Float64Array(grid.size).fill(limit);
  const owner = new Int32Array(grid.size).fill(-1);
  const isDone = new Uint8Array(grid.size);
  const queue = new FlatQueue<number>();
  for (const [i, cell] of sources.entries()) {
    [cost[cell], owner[cell]] = [0, i];
    queue.push(cell, 0);
  }
  for (let cell = queue.pop(); cell !== undefined; cell = queue.pop()) {
    if (isDone[cell]) continue;
    isDone[cell] = 1;
    const isInner = grid.margin(cell) > 0;
    for (let step = 0; step < 8; step++) {
      const next = isInner ? cell + offsetOf(grid, step) : grid.beside(cell, step);
      if (next < 0 || isDone[next]) continue;
      const total = (cost[cell] as number) + stepCost(costs, cell, next, step);
      if (total >= (cost[next] as number)) continue;
      cost[next] = total;
      owner[next] = owner[cell] as number;
      queue.push(next, total);
    }
  }
  return { cost, owner };
}

/** Finds many short paths on one grid, without clearing the whole of it for each. */
export class PathFinder {
  private readonly cost: Float64Array;
  private readonly from: Int32Array;
  /** The last search that reached each cell, and the last that finished with it. */
  private readonly reached: Int32Array;
  private readonly done: Int32Array;
  private readonly queue = new FlatQueue<number>();
  private search = 0;

  constructor(private readonly grid: Grid) {
    this.cost = new Float64Array(grid.size);
    [this.from, this.reached, this.done] = [1, 2, 3].map(() => new Int32Array(grid.size)) as [
      Int32Array,
      Int32Array,
      Int32Array,
    ];
  }

  /** From `start` to `goal`, both included. There must be a way. `haste` is about what the cheapest cell costs. */
  path(costs: Costs, start: number, goal: number, haste: number): number[] {
    const { grid, cost, from, reached, done, queue } = this;
    const search = ++this.search;
    queue.clear();
    [cost[start], reached[start]] = [0, search];
    for (let cell: number | undefined = start; cell !== goal; cell = queue.pop()) {
      if (cell === undefined) throw new Error("There is no way between two places that were to be joined.");
      if (done[cell] === search) continue;
      done[cell] = search;
      const isInner = grid.margin(cell) > 0;
      for (let step = 0; step < 8; step++) {
        const next = isInner ? cell + offsetOf(grid, step) : grid.beside(cell, step);
        if (next < 0 || done[next] === search) continue;
        const total = (cost[cell] as number) + stepCost(costs, cell, next, step);
        if (total >= (reached[next] === search ? (cost[next] as number) : BARRED)) continue;
        cost[next] = total;
        from[next] = cell;
        reached[next] = search;
        queue.push(next, total + grid.distance(next, goal) * haste);
      }
    }
    const path = [goal];
    for (let cell = goal; cell !== start; path.push(cell)) cell = from[cell] as number;
    return path.reverse();
  }
}
