/** The four sides first, then the four corners. */
export const STEP_X = [1, -1, 0, 0, 1, 1, -1, -1] as const;
export const STEP_Y = [0, 0, 1, -1, 1, -1, 1, -1] as const;

/** Cells in rows from the top. A cell is `y * width + x`. */
export class Grid {
  readonly size: number;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.size = width * height;
  }

  x(cell: number): number {
    return cell % this.width;
  }

  y(cell: number): number {
    return (cell / this.width) | 0;
  }

  /** The cell that holds a point, or the nearest where the point is off the map. */
  at({ x, y }: { x: number; y: number }): number {
    const within = (value: number, size: number): number => Math.min(size - 1, Math.max(0, Math.round(value)));
    return within(y, this.height) * this.width + within(x, this.width);
  }

  /** -1 past the edge. */
  beside(cell: number, step: number): number {
    const x = this.x(cell) + (STEP_X[step] as number);
    const y = this.y(cell) + (STEP_Y[step] as number);
    return x < 0 || y < 0 || x >= this.width || y >= this.height ? -1 : y * this.width + x;
  }

  /** How many cells lie between it and the nearest edge. */
  margin(cell: number): number {
    const [x, y] = [this.x(cell), this.y(cell)];
    return Math.min(x, y, this.width - 1 - x, this.height - 1 - y);
  }

  distance(a: number, b: number): number {
    const x = this.x(a) - this.x(b);
    const y = this.y(a) - this.y(b);
    return Math.sqrt(x * x + y * y);
  }

  /** The cells that pass, in groups that touch along a side. The largest comes first. */
  patches(passes: (cell: number) => boolean): number[][] {
    const seen = new Uint8Array(this.size);
    const patches: number[][] = [];
    for (let first = 0; first < this.size; first++) {
      if (seen[first] || !passes(first)) continue;
      seen[first] = 1;
      const patch = [first];
      for (const cell of patch)
        for (let step = 0; step < 4; step++) {
          const next = this.beside(cell, step);
          if (next < 0 || seen[next] || !passes(next)) continue;
          seen[next] = 1;
          patch.push(next);
        }
      patches.push(patch);
    }
    return patches.sort((a, b) => b.length - a.length);
  }
}

/** Gives the value below which a share of the values lie. */
export function quantiles(values: Float64Array): (share: number) => number {
  const sorted = values.toSorted();
  return (share) => sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? 0;
}
