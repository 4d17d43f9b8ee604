import type { Random } from "../engine/random";
import { type Grid, quantiles } from "./grid";
import { type Biome, type Climate, HILLS_FROM, MOUNTAINS_FROM } from "./lists";
import { noiseOf } from "./noise";

interface Weather {
  /** At the top of the map and at the bottom: 0 is ice, and 1 the tropics. */
  warmth: readonly [number, number];
  /** Of the driest land and the wettest. */
  wetness: readonly [number, number];
  /** How much of the land has a river. */
  rivers: number;
}

export const WEATHER: Readonly<Record<Climate, Weather>> = {
  temperate: { warmth: [0.42, 0.62], wetness: [0.26, 0.86], rivers: 0.065 },
  cold: { warmth: [0.06, 0.36], wetness: [0.25, 0.9], rivers: 0.055 },
  tropical: { warmth: [0.84, 1], wetness: [0.3, 1.1], rivers: 0.075 },
  arid: { warmth: [0.7, 0.95], wetness: [-0.12, 0.42], rivers: 0.03 },
  varied: { warmth: [0.02, 1.02], wetness: [0.08, 0.92], rivers: 0.06 },
};

/** The wind takes up water over the sea, and drops it where the land rises. So it is dry behind a range. */
export function rainOn(grid: Grid, heights: Float64Array, isWesterly: boolean): Float64Array {
  const { width, height } = grid;
  const rain = new Float64Array(grid.size);
  const pace = 100 / width;
  let air = new Float64Array(height).fill(0.9);
  for (let turn = 0; turn < width; turn++) {
    const x = isWesterly ? turn : width - 1 - turn;
    const before = air;
    air = before.map((own, y) => {
      const carried = ((before[y - 1] ?? own) + own * 2 + (before[y + 1] ?? own)) / 4;
      const ground = heights[y * width + x] as number;
      const high = Math.max(0, ground - HILLS_FROM);
      rain[y * width + x] = carried * (1 + high);
      if (ground <= 0) return Math.min(1, carried + 0.07 * pace);
      return carried * (1 - Math.min(0.9, (0.005 + high * 0.22) * pace));
    });
  }
  return rain;
}

function lowland(warmth: number, wetness: number, isFlat: boolean): Biome {
  if (warmth < 0.06) return "ice";
  if (warmth < 0.32) return wetness > 0.56 && warmth > 0.13 ? "taiga" : "tundra";
  if (wetness > 0.8 && isFlat) return "marsh";
  if (wetness > 0.62) return warmth > 0.74 ? "jungle" : "forest";
  if (wetness > 0.32) return "grassland";
  return wetness < 0.19 && warmth > 0.5 ? "desert" : "steppe";
}

export interface Ground {
  grid: Grid;
  heights: Float64Array;
  rain: Float64Array;
  waters: readonly (Biome | undefined)[];
  isRiver: Uint8Array;
}

export function biomesOf(ground: Ground, weather: Weather, zoom: number, random: Random): Biome[] {
  const { grid, heights, rain, waters, isRiver } = ground;
  const noise = noiseOf(random);
  const unit = (zoom * 5) / grid.width;
  const damp = rain.map((amount, cell) => {
    if (waters[cell]) return 0;
    let banks = 0;
    for (let step = 0; step < 8; step++) banks ||= isRiver[grid.beside(cell, step)] ?? 0;
    return amount + banks * 0.06 + noise(grid.x(cell) * unit, grid.y(cell) * unit, 2) * 0.27;
  });
  const at = quantiles(damp.filter((_, cell) => !waters[cell]));
  const [driest, middle, wettest] = [at(0.04), at(0.5), at(0.96)];
  const between = ([from, to]: readonly [number, number], share: number): number => from + (to - from) * share;
  return waters.map((water, cell): Biome => {
    const height = heights[cell] as number;
    if (water || height >= HILLS_FROM) return water ?? (height >= MOUNTAINS_FROM ? "mountains" : "hills");
    const wet = (damp[cell] as number) - middle;
    const wetness = between(weather.wetness, 0.5 + wet / (wet < 0 ? middle - driest : wettest - middle) / 2);
    const drift = noise(grid.x(cell) * unit * 0.6 + 50, grid.y(cell) * unit * 0.6, 2) * 0.05;
    return lowland(between(weather.warmth, grid.y(cell) / grid.height) - height * 0.15 + drift, wetness, height < 0.05);
  });
}
