import type { Random } from "../engine/random";
import { clamp } from "../util";
import { biomesOf, rainOn, WEATHER } from "./climate";
import { Grid } from "./grid";
import { BIOME_TABLE, BIOMES, type Biome, type Climate, type Landform } from "./lists";
import { noiseOf } from "./noise";
import { raise, SHAPES } from "./relief";
import { drain, type River, riversOf } from "./water";

/** The ground, before anyone lives on it. */
export interface Land {
  grid: Grid;
  /** In a sector, how thick the gas is. */
  heights: Float64Array;
  biomes: readonly Biome[];
  rivers: readonly River[];
}

export interface LandRequest {
  cells: number;
  landform: Landform;
  climate: Climate;
  /** How many features cross the map. */
  zoom: number;
  isWesterly: boolean;
}

const ASPECT = 1.5625;

export function gridOf(cells: number): Grid {
  const height = Math.round(Math.sqrt(cells / ASPECT));
  return new Grid(Math.round(cells / height), height);
}

/** How much of the map places can stand on. */
export const landShare = (landform: Landform): number => (landform === "sector" ? 0.8 : SHAPES[landform].land);

export function riverCells(grid: Grid, rivers: readonly River[]): Uint8Array {
  const isRiver = new Uint8Array(grid.size);
  for (const { cells } of rivers) for (const cell of cells) isRiver[cell] = 1;
  return isRiver;
}

function sector(grid: Grid, zoom: number, random: Random): Land {
  const noise = noiseOf(random);
  const unit = (zoom * 2) / grid.width;
  const heights = new Float64Array(grid.size).map((_, cell) =>
    clamp(noise(grid.x(cell) * unit, grid.y(cell) * unit, 4) * 0.45 + 0.3, 0.001, 1),
  );
  return { grid, heights, biomes: Array.from(heights, (gas) => (gas > 0.5 ? "nebula" : "space")), rivers: [] };
}

export function makeLand({ cells, landform, climate, zoom, isWesterly }: LandRequest, random: Random): Land {
  const grid = gridOf(cells);
  if (landform === "sector") return sector(grid, zoom, random);
  const heights = raise(grid, SHAPES[landform], zoom, random.fork("relief"));
  const drainage = drain(grid, heights, landform !== "inland", random.fork("water"));
  const rain = rainOn(grid, heights, isWesterly);
  // A finer grid has narrower rivers, not more of them.
  const share = WEATHER[climate].rivers * Math.min(1.1, (zoom * 75) / grid.width);
  const rivers = riversOf(drainage, rain, share);
  const ground = { grid, heights, rain, waters: drainage.waters, isRiver: riverCells(grid, rivers) };
  return { grid, heights, biomes: biomesOf(ground, WEATHER[climate], zoom, random.fork("biomes")), rivers };
}

/** The land as it is stored: a letter for each cell, in rows. */
export interface StoredLand {
  width: number;
  height: number;
  heights: string[];
  biomes: string[];
  rivers: River[];
}

const DEPTHS = "9876543210";
const HEIGHTS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const BIOME_BY_LETTER = new Map<string, Biome>(BIOMES.map((biome) => [BIOME_TABLE[biome].letter, biome]));

/** Steps are finest near the sea's level, where they shape the coast. */
function letterOf(height: number): string {
  const letters = height > 0 ? HEIGHTS : DEPTHS;
  return letters.charAt(Math.min(letters.length - 1, Math.floor(Math.sqrt(Math.abs(height)) * letters.length)));
}

const HEIGHT_BY_LETTER = new Map(
  [DEPTHS, HEIGHTS].flatMap((letters) =>
    Array.from(letters, (letter, i) => {
      const root = (i + 0.5) / letters.length;
      return [letter, letters === DEPTHS ? -root * root : root * root] as const;
    }),
  ),
);

export function storeLand({ grid, heights, biomes, rivers }: Land): StoredLand {
  const { width, height } = grid;
  const rows = (letterAt: (cell: number) => string): string[] =>
    Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => letterAt(y * width + x)).join(""));
  return {
    width,
    height,
    heights: rows((cell) => letterOf(heights[cell] as number)),
    biomes: rows((cell) => BIOME_TABLE[biomes[cell] as Biome].letter),
    rivers: [...rivers],
  };
}

/** What is wrong with a map that a person may have edited. `readLand` needs one with no fault. */
export function landFault({ width, height, heights, biomes, rivers }: StoredLand): string | undefined {
  if (width < 2 || height < 2) return "A map must be at least 2 cells wide and high.";
  for (const [name, rows, known] of [
    ["heights", heights, HEIGHT_BY_LETTER],
    ["biomes", biomes, BIOME_BY_LETTER],
  ] as const) {
    if (rows.length !== height) return `${name} has ${rows.length} rows, and the map's height is ${height}.`;
    for (const [y, row] of rows.entries()) {
      if (row.length !== width)
        return `Row ${y} of ${name} has ${row.length} letters, and the map's width is ${width}.`;
      for (const letter of row)
        if (!known.has(letter)) return `Row ${y} of ${name} has "${letter}". Use one of ${[...known.keys()].join("")}.`;
    }
  }
  const isOff = (cell: number): boolean => cell < 0 || cell >= width * height;
  return rivers.some(({ cells }) => cells.some(isOff)) ? "A river runs off the map." : undefined;
}

export function readLand({ width, height, heights, biomes, rivers }: StoredLand): Land {
  return {
    grid: new Grid(width, height),
    heights: Float64Array.from(heights.join(""), (letter) => HEIGHT_BY_LETTER.get(letter) as number),
    biomes: Array.from(biomes.join(""), (letter) => BIOME_BY_LETTER.get(letter) as Biome),
    rivers,
  };
}
