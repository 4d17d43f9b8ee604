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
const WARP = 0.3;
export const FRAME = 22;
/** Shapes run this many cells past the edge, where the frame hides their corners. */
const BLEED = 2;

/** Each ring of each shape where the values reach `level`, in cells. Outer rings come before their holes. */
export function shapesOf(grid: Grid, valueAt: (cell: number) => number, level: number): Point[][][] {
  const [width, height] = [grid.width + BLEED * 2, grid.height + BLEED * 2];
  const values = new Float64Array(width * height);
  for (let y = 0, i = 0; y < height; y++) {
    const row = clamp(y - BLEED, 0, grid.height - 1) * grid.width;
    for (let x = 0; x < width; x++) values[i++] = valueAt(row + clamp(x - BLEED, 0, grid.width - 1));
  }
  const { coordinates } = contours()
    .size([width, height])
    .contour(values as unknown as number[], level);
  return coordinates.map((shape) =>
    shape.map((ring) => ring.map(([x = 0, y = 0]): Point => [x - BLEED - 0.5, y - BLEED - 0.5])),
  );
}

/** How much of each cell and its neighbours passes, from 0 to 1. Its outline has no steps. */
export function softened(grid: Grid, passes: (cell: number) => boolean): (cell: number) => number {
  const { width, size } = grid;
  const across = new Float32Array(size);
  const own = Uint8Array.from({ length: size }, (_, cell) => Number(passes(cell)));
  for (let cell = 0; cell < size; cell++) {
    const x = cell % width;
    across[cell] =
      (own[x > 0 ? cell - 1 : cell] as number) +
      (own[cell] as number) * 2 +
      (own[x < width - 1 ? cell + 1 : cell] as number);
  }
  return (cell) => {
    const middle = across[cell] as number;
    return ((across[cell - width] ?? middle) + middle * 2 + (across[cell + width] ?? middle)) / 16;
  };
}

/** Above 0 on land. Heights near the shore decide where between two cells the coast runs. */
export const shoreAt =
  ({ land: { biomes, heights } }: Atlas) =>
  (cell: number): number => {
    const height = heights[cell] as number;
    return isWater(biomes[cell]) ? clamp(height > 0 ? -0.04 : height, -0.07, -0.02) : clamp(height, 0.03, 0.07);
  };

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
  private readonly noise: Noise;

  constructor(readonly atlas: Atlas) {
    const { grid, biomes } = atlas.land;
    const cells = Math.max(1, biomes.filter((biome) => !isWater(biome)).length);
    const fitting = Math.sqrt((AREA_FOR_A_PLACE * atlas.places.length) / cells);
    this.scale = Math.ceil(clamp(fitting, LEAST_WIDTH / grid.width, MOST_WIDTH / grid.width));
    [this.width, this.height] = [grid.width * this.scale, grid.height * this.scale];
    this.zoom = Math.round(clamp(Math.sqrt(this.scale / Math.max(1, fitting)), 1, 1.4) * 20) / 20;
    this.inside = { left: FRAME + 6, top: FRAME + 6, right: this.width - FRAME - 6, bottom: this.height - FRAME - 6 };
    this.room = new Room(this.inside);
    this.random = new Random(hashText(atlas.world.map.heights.join("")));
    this.noise = noiseOf(this.random.fork("warp"));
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

  /** Path data for where the values reach a level. A `ragged` edge has small bays and points of its own. */
  outline(valueAt: (cell: number) => number, level: number, edge: "smooth" | "ragged" = "smooth"): string {
    const draw = (ring: Point[]): string => {
      const smooth = rounded(ring.slice(1).map(([x, y]) => this.at(x, y)));
      return lineThrough(edge === "ragged" ? rounded(smooth).map(this.fray) : smooth, true);
    };
    return shapesOf(this.atlas.land.grid, valueAt, level).flat().map(draw).join("");
  }

  /** Gives lines of cells as curves. A line that ends on an earlier one meets it exactly. */
  tracer(): (cells: readonly number[]) => Point[] {
    const { grid } = this.atlas.land;
    const placed = new Map<number, Point>();
    for (const { position, type } of this.atlas.places)
      if (type !== "region") placed.set(grid.at(position), this.at(position.x, position.y));
    return (cells) => {
      const points = cells.map((cell, i) => {
        const reach = Math.min(i, cells.length - 1 - i, isWater(this.atlas.land.biomes[cell]) ? 3 : 1);
        const around = [cell, ...cells.slice(i - reach, i + reach + 1)];
        const mean = (of: (one: number) => number): number =>
          around.reduce((sum, one) => sum + of(one), 0) / around.length;
        const point =
          placed.get(cell) ??
          this.at(
            mean((one) => grid.x(one)),
            mean((one) => grid.y(one)),
            isWater(this.atlas.land.biomes[cell]) ? 0 : WARP,
          );
        placed.set(cell, point);
        return point;
      });
      return curved(points, 3);
    };
  }
}
