import { boxAround } from "../../../drawing/lettering";
import { lineThrough, type Point, rounded, tag } from "../../../drawing/svg";
import { type Biome, isWater, MOUNTAINS_FROM } from "../../../geography/lists";
import { type Canvas, softened } from "./canvas";
import { INK, TERRAIN } from "./shapes";

const RIVER = "#5f8f9c";

const WASHES: readonly (readonly [biomes: readonly Biome[], fill: string])[] = [
  [["steppe", "desert"], "#e6d8a6"],
  [["desert"], "#f0d9a2"],
  [["tundra", "ice"], "#dadcc8"],
  [["ice"], "#f3f6f3"],
  [["forest", "taiga", "jungle"], "#b3c08c"],
  [["marsh"], "#b7c8a8"],
  [["hills", "mountains"], "#dccfa4"],
  [["mountains"], "#d3c39c"],
];

/** Pixels between a biome's drawings, at a zoom of 1, and how many of the spots have one. */
const SCATTER: Readonly<Partial<Record<Biome, readonly [spacing: number, share: number]>>> = {
  mountains: [17, 0.9],
  hills: [17, 0.62],
  forest: [8.5, 0.9],
  taiga: [8.5, 0.8],
  jungle: [8.5, 0.92],
  marsh: [17, 0.75],
  desert: [17, 0.3],
  grassland: [17, 0.17],
  steppe: [17, 0.24],
  tundra: [17, 0.26],
  ice: [17, 0.2],
};

/** `coast` has small bays and points of its own. `offing` lacks them, since a wide stroke round each is slow to draw. */
export function coastOf(canvas: Canvas): string {
  const rings = canvas.coast;
  const path = (id: string, shape: (ring: Point[]) => Point[]): string =>
    tag("path", {
      id,
      d: rings.map((ring) => lineThrough(shape(ring), true)).join(""),
      "fill-rule": "evenodd",
      "clip-rule": "evenodd",
    });
  return path("coast", (ring) => rounded(ring).map(canvas.fray)) + path("offing", (ring) => ring);
}

export const terrainShapes = ({ zoom }: Canvas): string[] =>
  Object.entries(TERRAIN).flatMap(([biome, shapes]) =>
    shapes.map((shape, i) => tag("g", { id: `${biome}${i}`, transform: `scale(${0.6 + zoom * 0.4})` }, shape)),
  );

export function ground(canvas: Canvas): string {
  const { grid, biomes } = canvas.atlas.land;
  // Water counts as the land beside it, so that a wash runs right to the shore.
  const ashore = biomes.map((biome, cell) => {
    for (let step = 0; step < 8 && isWater(biome); step++) {
      const next = biomes[grid.beside(cell, step)];
      if (next && !isWater(next)) return next;
    }
    return biome;
  });
  const present = new Set(biomes);
  const washes = WASHES.filter(([some]) => some.some((biome) => present.has(biome))).map(([some, fill]) => {
    const d = canvas.outline(
      softened(grid, (cell) => some.includes(ashore[cell] as Biome)),
      0.47,
    );
    return tag("path", {
      d,
      fill,
      stroke: fill,
      "stroke-width": canvas.scale * 0.9,
      "stroke-opacity": 0.4,
      "fill-rule": "evenodd",
    });
  });
  return (
    tag("use", { href: "#coast", fill: "#dcdcaa" }) + tag("g", { class: "biomes", "clip-path": "url(#land)" }, washes)
  );
}

export const shoreline = (): string => tag("use", { href: "#coast", fill: "none", stroke: INK, "stroke-width": 1.3 });

/** A line that widens from its source to its mouth. */
function tapered(line: readonly Point[], from: number, to: number): string {
  const [left, right]: [Point[], Point[]] = [[], []];
  for (const [i, [x, y]] of line.entries()) {
    const [before, after] = [line[i - 1] ?? [x, y], line[i + 1] ?? [x, y]];
    const [alongX, alongY] = [after[0] - before[0], after[1] - before[1]];
    const half = (from + ((to - from) * i) / line.length) / 2 / (Math.sqrt(alongX * alongX + alongY * alongY) || 1);
    left.push([x - alongY * half, y + alongX * half]);
    right.push([x + alongY * half, y - alongX * half]);
  }
  return lineThrough([...left, ...right.reverse()], true);
}

export function rivers(canvas: Canvas): string {
  const { land } = canvas.atlas;
  const trace = canvas.tracer();
  const lines = land.rivers.map(({ cells }) => trace(cells).map(canvas.fray));
  const shapes = land.rivers.map(({ cells, flow }, i) => {
    const mouth = Math.min(5, 1.3 + Math.sqrt(flow) * 0.75) * canvas.zoom;
    return tapered(lines[i] as Point[], isWater(land.biomes[cells[0] ?? -1]) ? mouth * 0.7 : 0.5, mouth);
  });
  for (const line of lines) canvas.cross(line);
  return tag("g", { class: "rivers", "clip-path": "url(#land)" }, tag("path", { d: shapes.join(""), fill: RIVER }));
}

/** Mountains, trees and the rest, from the back to the front. They keep off the water, the roads and the labels. */
export function relief(canvas: Canvas): string {
  const { width, height, zoom, room } = canvas;
  const { biomes, heights } = canvas.atlas.land;
  const random = canvas.random.fork("relief");
  const size = 0.6 + zoom * 0.4;
  const isAfloat = (x: number, y: number): boolean => isWater(biomes[canvas.cellAt(x, y)]);
  /** What stands on each row of pixels. */
  const rows: string[] = new Array(height + 1).fill("");

  function plant(cell: number, x: number, y: number, spacing: number): void {
    const biome = biomes[cell] as Biome;
    const isPeak = biome === "mountains";
    const grown = isPeak ? 0.72 + ((heights[cell] as number) - MOUNTAINS_FROM) * 1.7 + random.float() * 0.2 : 1;
    const reach = (isPeak ? 13 * grown : spacing / 2) * size;
    const tall = (isPeak ? 16 * grown : 8) * size;
    const isByWater = ((canvas.fromShore[cell] as number) - 2) * canvas.scale < reach;
    if (
      isByWater &&
      (isAfloat(x, y + 2) || isAfloat(x - reach, y) || isAfloat(x + reach, y) || isAfloat(x, y - tall * 0.6))
    )
      return;
    const box = boxAround(x, y - tall / 2, reach * 1.6, tall * 0.8);
    // A road may pass behind a peak, but not under its foot.
    if (canvas.crossings(isPeak ? boxAround(x, y - 3, reach, 4) : box) > 0 || room.isTaken(box)) return;
    const place = isPeak
      ? `transform="translate(${x} ${y})scale(${Math.round(grown * 100) / 100})"`
      : `x="${x}" y="${y}"`;
    rows[Math.min(height, y)] += `<use href="#${biome}${random.int(0, (TERRAIN[biome]?.length ?? 1) - 1)}" ${place}/>`;
  }

  function scatter(spacing: number): void {
    const step = spacing * size;
    const shares = Float32Array.from(biomes.map((biome) => (SCATTER[biome]?.[0] === spacing ? SCATTER[biome][1] : 0)));
    for (let row = 0; row * step * 0.8 < height; row++)
      for (let column = (row % 2) * 0.5; column * step < width; column++) {
        const cell = canvas.cellAt((column + 0.25) * step, (row + 0.27) * step * 0.8);
        if (shares[cell] === 0 || !random.chance(shares[cell] as number)) continue;
        plant(
          cell,
          Math.round((column + random.float() * 0.5) * step),
          Math.round((row + random.float() * 0.55) * step * 0.8),
          spacing,
        );
      }
  }

  scatter(17);
  scatter(8.5);
  return tag("g", { class: "relief" }, rows);
}

/** The background of a sector: gas in layers, and far stars. */
export function stars(canvas: Canvas): string {
  const { width, height } = canvas;
  const { heights } = canvas.atlas.land;
  const random = canvas.random.fork("stars");
  const gas = [0.3, 0.38, 0.46, 0.53, 0.6, 0.67, 0.74].map((level, i) =>
    tag("path", {
      d: canvas.outline((cell) => heights[cell] as number, level),
      fill: i < 3 ? "#33418f" : i < 5 ? "#7a4aa8" : "#d06aa0",
      "fill-opacity": 0.17,
      "fill-rule": "evenodd",
    }),
  );
  const field = [0.9, 1.4, 2.2].map((size, i) => {
    const dots = Array.from(
      { length: (width * height) / (1500 * (1 + i * i * 3)) },
      () => `M${random.int(0, width)} ${random.int(0, height)}h.1`,
    );
    return tag("path", {
      d: dots.join(""),
      stroke: "#dfe8ff",
      "stroke-width": size,
      "stroke-opacity": 0.35 + i * 0.15,
    });
  });
  const blur = tag("filter", { id: "haze" }, tag("feGaussianBlur", { stdDeviation: canvas.scale * 0.6 }));
  return (
    tag("rect", { width, height, fill: "#090d1f" }) +
    blur +
    tag("g", { class: "biomes", filter: "url(#haze)" }, gas) +
    tag("g", { class: "relief" }, field)
  );
}
