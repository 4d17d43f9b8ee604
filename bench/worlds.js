// A world with its history and its map, against the least that any map generator must do. All in CPU time.
import { Delaunay } from "d3-delaunay";
import { createNoise2D } from "simplex-noise";
import { cpuOf, mediansOf } from "./support/cpu.js";

const [CELLS, PLACES] = [10_000, 700];
const [MOST_FLOORS, MOST_GROWTH] = [10, 15];
const [WARM_UP, ROUNDS] = [3, 7];

/** A Voronoi diagram relaxed twice, and 8 octaves of noise on its points. */
function floor() {
  let points = Float64Array.from({ length: CELLS * 2 }, Math.random);
  for (let pass = 0; pass < 2; pass++) {
    const moved = points.slice();
    for (const corners of new Delaunay(points).voronoi([0, 0, 1, 1]).cellPolygons()) {
      let [x, y] = [0, 0];
      for (let i = 1; i < corners.length; i++) {
        x += corners[i][0];
        y += corners[i][1];
      }
      moved[corners.index * 2] = x / (corners.length - 1);
      moved[corners.index * 2 + 1] = y / (corners.length - 1);
    }
    points = moved;
  }
  const [diagram, noise, heights] = [
    new Delaunay(points).voronoi([0, 0, 1, 1]),
    createNoise2D(),
    new Float64Array(CELLS),
  ];
  for (let i = 0; i < CELLS; i++)
    for (let scale = 1; scale < 256; scale *= 2)
      heights[i] += noise(points[i * 2] * scale, points[i * 2 + 1] * scale) / scale;
  return [diagram, heights];
}

export default async function worlds() {
  const forge = (await import("../dist/index.js")).createForge({ env: {} });
  const world = (cells, name) => async (round) => {
    const config = { size: "large", landform: "continent", cells, places: PLACES };
    const { resources, related } = await forge.generate("worlds", { seed: `${name} ${round}`, config });
    await forge.export([...resources, ...related], "svg");
  };
  const first = await cpuOf(() => world(CELLS, "first")(0));
  await mediansOf([floor, world(CELLS, "warm")], WARM_UP);
  const [least, usual] = await mediansOf([floor, world(CELLS, "usual")], ROUNDS);
  const [fine] = await mediansOf([world(CELLS * 10, "fine")], 3);
  const against = (ms, base, most) => ({
    value: `${ms.toFixed(0)} ms (×${(ms / base).toFixed(1)})`,
    target: `at most ×${most}`,
    met: ms / base <= most,
  });
  return [
    { measure: "The floor: 10,000 points, relaxed twice, with noise", value: `${least.toFixed(0)} ms` },
    { measure: "A world of 10,000 cells and 700 places, with its SVG", ...against(usual, least, MOST_FLOORS) },
    { measure: "The same with 100,000 cells", ...against(fine, usual, MOST_GROWTH) },
    { measure: "A process's first world, which loads the rules and packs", value: `${first.toFixed(0)} ms` },
  ];
}
