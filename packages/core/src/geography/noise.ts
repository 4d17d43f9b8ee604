import { createNoise2D } from "simplex-noise";
import type { Random } from "../engine/random";

/** Smooth values from about -1 to 1. More octaves add finer detail. */
export type Noise = (x: number, y: number, octaves?: number) => number;

export function noiseOf(random: Random): Noise {
  const simplex = createNoise2D(() => random.float());
  return (x, y, octaves = 1) => {
    let sum = 0;
    for (let octave = 0, scale = 1, weight = 1; octave < octaves; octave++, scale *= 2, weight *= 0.55)
      sum += simplex(x * scale + octave * 17, y * scale) * weight;
    return sum;
  };
}
