import { contours } from "d3-contour";
import { type Box, Room } from "../../../drawing/lettering";
import { curved, lineThrough, type Point, rounded } from "../../../drawing/svg";
import { hashText } from "../../../engine/hash";
import { Random } from "../../../engine/random";
import type { Grid } from "../../../geography/grid";
import { isWater } from "../../../geography/lists";
import { type Noise, noiseOf } from "../../../geography/noise";
import { clamp } from "../../../util";
import type { Atlas } from "./atlas";

const LEAST_WIDTH = 1600;
const MOST_WIDTH = 8000;
/** Square pixels of land for each place and its label. */
const AREA_FOR_A_PLACE = 6000;
/** Pixels across each square in which a line is noted. */
const CLEARING = 4;
const WARP = 0.3;
export const FRAME = 22;
/** Shapes run this many cells past the edge, where the frame hides their corners. */
const BLEED = 2;

/** Each ring of each shape where the values reach `level`, in cells. Outer rings come before their holes. */
export function shapesOf(grid: Grid, valueAt: (cell: number) => number, level: number): Point[][][] {
  const all = new Float32Array(grid.size);
  // Only the part of the grid that holds a shape is traced.
  let [left, top, right, bottom] = [grid.width, grid.height, -1, -1];
  for (let y = 0, cell = 0; y < grid.height; y++)
    for (let x = 0; x < grid.width; x++, cell++) {
      all[cell] = valueAt(cell);
      if ((all[cell] as number) < level) continue;
      left = Math.min(left, x - BLEED);
      top = Math.min(top, y - BLEED);
      right = Math.max(right, x + BLEED);
      bottom = y + BLEED;
    }
  if (right < 0) return [];
  const [width, height] = [right - left + 1, bottom - top + 1];
  const values = new Float32Array(width * height);
  for (let y = top, i = 0; y <= bottom; y++) {
    const row = clamp(y, 0, grid.height - 1) * grid.width;
    for (let x = left; x <= right; x++) values[i++] = all[row + clamp(x, 0, grid.width - 1)] as number;
  }
  const { coordinates } = contours()
    .size([width, height])
    .contour(values as unknown as number[], level);
  return coordinates.map((shape) =>
    shape.map((ring) =>
      ring.map((point): Point => [(point[0] as number) + left - 0.5, (point[1] as number) + top - 0.5]),
    ),
  );
}

/** How much of each cell and its neighbours passes, from 0 to 1. Its outline has no steps. */
export function softened({ width, size }: Grid, passes: (cell: number) => boolean): (cell: number) => number {
  const sums = new Uint8Array(size);
  for (let cell = 0; cell < size; cell++) {
    if (!passes(cell)) continue;
    const x = cell % width;
    for (let down = -1; down <= 1; down++) {
      const other = cell + down * width;
      const [middle, weight] = [other < 0 || other >= size ? cell : other, down === 0 ? 2 : 1];
      (sums[x > 0 ? middle - 1 : middle] as number) += weight;
      (sums[middle] as number) += weight * 2;
      (sums[x < width - 1 ? middle + 1 : middle] as number) += weight;
    }
  }
  return (cell) => (sums[cell] as number) / 16;
}

/** Above 0 on land. Heights near the shore decide where between two cells the coast runs. */
export const shoreAt =
  ({ land: { biomes, heights } }: Atlas) =>
  (cell: number): number => {
    const height = heights[cell] as number;
    return isWater(biomes[cell]) ? clamp(height > 0 ? -0.04 : height, -0.07, -0.02) : clamp(height, 0.03, 0.07);
  };

const FAR_FROM_SHORE = 40;

/** In two sweeps, each of which looks at the four neighbours that it has passed. */
function stepsFromShore({ land: { grid, biomes } }: Atlas): Uint8Array {
  const { width, size } = grid;
  const isWet = biomes.map((biome) => isWater(biome));
  const steps = new Uint8Array(size).fill(FAR_FROM_SHORE);
  const compare = (cell: number, other: number): void => {
    if (other < 0 || other >= size) return;
    if (isWet[other] === isWet[cell]) steps[cell] = Math.min(steps[cell] as number, (steps[other] as number) + 1);
    else steps[cell] = steps[other] = 1;
  };
  for (const way of [1, -1])
    for (let i = 0; i < size; i++) {
      const cell = way > 0 ? i : size - 1 - i;
      const passed = cell - way * width;
      compare(cell, passed);
      if (i % width < width - 1) compare(cell, passed + way);
      if (i % width === 0) continue;
      compare(cell, passed - way);
      compare(cell, cell - way);
    }
  return steps;
}

/** The sheet that a map is drawn on. Everything goes through one gentle warp, which hides the grid. */
export class Canvas {
  /** Pixels for a cell. */
  readonly scale: number;
  readonly width: number;
  readonly height: number;
  /** Symbols and lettering are larger where there are few of them. */
  readonly zoom: number;
  readonly inside: Box;
  /** What labels and symbols have taken. */
  readonly room: Room;
  readonly random: Random;
  /** For each cell, how many steps lead to the other side of a shore. */
  readonly fromShore: Uint8Array;
  /** The shore's rings, in pixels. */
  readonly coast: Point[][];
  private readonly noise: Noise;
  private readonly crossed: Uint8Array;

  constructor(readonly atlas: Atlas) {
    const { grid, biomes } = atlas.land;
    const cells = Math.max(1, biomes.filter((biome) => !isWater(biome)).length);
    const fitting = Math.sqrt((AREA_FOR_A_PLACE * atlas.places.length) / cells);
    this.scale = Math.ceil(clamp(fitting, LEAST_WIDTH / grid.width, MOST_WIDTH / grid.width));
    [this.width, this.height] = [grid.width * this.scale, grid.height * this.scale];
    this.zoom = Math.round(clamp(Math.sqrt(this.scale / Math.max(1, fitting)), 1, 1.5) * 20) / 20;
    this.inside = { left: FRAME + 6, top: FRAME + 6, right: this.width - FRAME - 6, bottom: this.height - FRAME - 6 };
    this.room = new Room(this.inside);
    this.random = new Random(hashText(atlas.world.map.heights.join("")));
    this.noise = noiseOf(this.random.fork("warp"));
    this.crossed = new Uint8Array(Math.ceil(this.width / CLEARING) * Math.ceil(this.height / CLEARING));
    this.coast = this.rings(shoreAt(atlas), 0);
    this.fromShore = stepsFromShore(atlas);
  }

  /** A point of the map, in pixels. */
  at(x: number, y: number, warp = WARP): Point {
    const { noise, scale } = this;
    return [
      (x + 0.5 + noise(x * 0.31, y * 0.31) * warp) * scale,
      (y + 0.5 + noise(x * 0.31 + 70, y * 0.31) * warp) * scale,
    ];
  }

  cellAt(x: number, y: number): number {
    const { grid } = this.atlas.land;
    return (
      clamp(Math.floor(y / this.scale), 0, grid.height - 1) * grid.width +
      clamp(Math.floor(x / this.scale), 0, grid.width - 1)
    );
  }

  /** Moves a point a little, as a hand would. */
  readonly fray = ([x, y]: Point): Point => [
    x + this.noise(x / 19, y / 19 + 30, 2) * 2.3,
    y + this.noise(x / 19 + 90, y / 19, 2) * 2.3,
  ];

  /** Path data for where the values reach a level. */
  outline(valueAt: (cell: number) => number, level: number): string {
    return this.rings(valueAt, level)
      .map((ring) => lineThrough(ring, true))
      .join("");
  }

  rings(valueAt: (cell: number) => number, level: number): Point[][] {
    return shapesOf(this.atlas.land.grid, valueAt, level)
      .flat()
      .map((ring) => rounded(ring.slice(1).map(([x, y]) => this.at(x, y))));
  }

  /** Gives lines of cells as curves. A line that ends on an earlier one meets it exactly. */
  tracer(): (cells: readonly number[]) => Point[] {
    const { grid } = this.atlas.land;
    const placed = new Map<number, Point>();
    for (const { position, type } of this.atlas.places)
      if (type !== "region") placed.set(grid.at(position), this.at(position.x, position.y));
    const pointOf = (cells: readonly number[], i: number): Point => {
      const cell = cells[i] as number;
      const [isAfloat, fromEnd] = [isWater(this.atlas.land.biomes[cell]), Math.min(i, cells.length - 1 - i)];
      const leeway = (this.fromShore[cell] as number) - 1;
      const reach = Math.min(fromEnd, isAfloat ? 2 + Math.min(4, leeway) : 1);
      let [x, y] = [grid.x(cell), grid.y(cell)];
      for (let other = i - reach; other <= i + reach; other++) {
        x += grid.x(cells[other] as number);
        y += grid.y(cells[other] as number);
      }
      [x, y] = [x / (reach * 2 + 2), y / (reach * 2 + 2)];
      // The cheapest way over even ground is straight. It is bent, as far as the shore and its own ends allow.
      const sway =
        this.atlas.world.landform === "sector" ? 0 : Math.min(fromEnd * 0.2, leeway * 0.4, isAfloat ? 1.6 : 0.55);
      const pace = isAfloat ? 0.055 : 0.13;
      return this.at(
        x + this.noise(x * pace + 200, y * pace) * sway,
        y + this.noise(x * pace, y * pace + 200) * sway,
        isAfloat ? 0 : WARP,
      );
    };
    return (cells) => {
      for (const [i, cell] of cells.entries()) if (!placed.has(cell)) placed.set(cell, pointOf(cells, i));
      return curved(
        cells.map((cell) => placed.get(cell) as Point),
        3,
      );
    };
  }

  /** Notes a road or a river, which names and trees then keep off. */
  cross(line: readonly Point[]): void {
    for (let i = 1; i < line.length; i++) {
      const [from, to] = [line[i - 1] as Point, line[i] as Point];
      const steps = Math.ceil((Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1])) / CLEARING);
      for (let step = 0; step < steps; step++)
        this.crossed[
          this.squareOf(from[0] + ((to[0] - from[0]) * step) / steps, from[1] + ((to[1] - from[1]) * step) / steps)
        ] = 1;
    }
  }

  /** How much of a box the lines run through. */
  crossings({ left, top, right, bottom }: Box): number {
    let count = 0;
    const [span, last] = [Math.floor(right / CLEARING) - Math.floor(left / CLEARING), this.squareOf(left, bottom)];
    for (let row = this.squareOf(left, top); row <= last; row += Math.ceil(this.width / CLEARING))
      for (let square = row; square <= row + span; square++) count += this.crossed[square] ?? 0;
    return count;
  }

  private squareOf(x: number, y: number): number {
    return Math.floor(y / CLEARING) * Math.ceil(this.width / CLEARING) + Math.floor(x / CLEARING);
  }
}
