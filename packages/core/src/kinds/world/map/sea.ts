import { type Box, boxAround } from "../../../drawing/lettering";
import { type Point, tag } from "../../../drawing/svg";
import type { Canvas } from "./canvas";
import { SEA_INK, SERPENT, SHIP } from "./shapes";

const SEA = "#9dbcbd";
const RIPPLES = [
  [46, "#a6c3c1"],
  [29, "#b0cbc6"],
  [16, "#b9d2cb"],
  [7, "#c3d8d0"],
] as const;
const WAVES = ["q3-3 6 0t6 0 6 0", "q3-3 6 0t6 0m-9 6q3-3 6 0t6 0", "q4-3.5 8 0t8 0"];
/** The sixteen winds, as eight lines through the compass. */
const RHUMBS: readonly Point[] = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
  [1, 0.414],
  [1, -0.414],
  [0.414, 1],
  [-0.414, 1],
];

function rhumbLines({ width }: Canvas, { left, top, right, bottom }: Box): string {
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const d = RHUMBS.map(([across, down]) => {
    const [farX, farY] = [Math.round(across * width), Math.round(down * width)];
    return `M${Math.round(x) - farX} ${Math.round(y) - farY}l${farX * 2} ${farY * 2}`;
  });
  return tag("path", { d: d.join(""), stroke: SEA_INK, "stroke-width": width / 2200, "stroke-opacity": 0.4 });
}

/** Pixels from a point to the shore, or 0 where it is not on the sea. */
function offshore(canvas: Canvas, x: number, y: number): number {
  const cell = canvas.cellAt(x, y);
  return canvas.atlas.land.biomes[cell] === "sea" ? (canvas.fromShore[cell] as number) * canvas.scale : 0;
}

/** Waves in the open water, and a drawing in each of its emptiest stretches. */
function openWater(canvas: Canvas): string[] {
  const { width, height, room } = canvas;
  const random = canvas.random.fork("sea");
  const spots: Point[] = [];
  for (let y = 0, row = 0; y < height; y += 46, row++)
    for (let x = (row % 2) * 40; x < width; x += 80) {
      const spot: Point = [x + random.int(0, 44), y + random.int(0, 24)];
      if (offshore(canvas, ...spot) > 55) spots.push(spot);
    }
  const size = Math.round(Math.sqrt(width / 1000) * 10) / 10;
  const roomAt = ([x, y]: Point): number => Math.min(offshore(canvas, x, y), x, y, width - x, height - y);
  const emptiest = spots.filter((spot) => roomAt(spot) > 70 * size).sort((a, b) => roomAt(b) - roomAt(a));
  const taken: Point[] = [];
  const drawings = [SHIP, SERPENT, SHIP].flatMap((shape) => {
    const boxOf = ([x, y]: Point): Box => boxAround(x, y - 14 * size, 110 * size, 64 * size);
    const spot = emptiest.find(
      (one) =>
        taken.every(([x, y]) => Math.abs(x - one[0]) + Math.abs(y - one[1]) > width / 3) &&
        room.isFree(boxOf(one)) &&
        canvas.crossings(boxOf(one)) === 0,
    );
    if (!spot) return [];
    taken.push(spot);
    room.take(boxOf(spot));
    return tag(
      "g",
      { transform: `translate(${spot.join(" ")})scale(${spot[0] > width / 2 ? -size : size} ${size})` },
      shape,
    );
  });
  const waves = spots
    .filter(([x, y]) => {
      const box = boxAround(x + 9, y, 30, 14);
      return random.chance(0.45) && room.isFree(box) && canvas.crossings(box) === 0;
    })
    .map(([x, y]) => `M${x} ${y}${WAVES[random.int(0, WAVES.length - 1)]}`);
  return [
    tag("path", { d: waves.join(""), fill: "none", stroke: SEA_INK, "stroke-width": 0.9, "stroke-opacity": 0.7 }),
    ...drawings,
  ];
}

/** Water, paler towards the shore, with the ripples that an engraver would put round a coast. */
export function sea(canvas: Canvas, compass: Box): string {
  const { width, height } = canvas;
  const stroke = (color: string, size: number, opacity?: number): string =>
    tag("use", {
      href: size > 10 ? "#offing" : "#coast",
      fill: "none",
      stroke: color,
      "stroke-width": size,
      "stroke-opacity": opacity,
    });
  const hasSea = canvas.atlas.land.biomes.includes("sea");
  return tag("g", { class: "sea" }, [
    tag("rect", { width, height, fill: SEA }),
    stroke("#a1bfbf", 84),
    hasSea ? rhumbLines(canvas, compass) : "",
    ...RIPPLES.flatMap(([size, color], i) => [stroke("#5d8588", size + 1.3, 0.2 + i * 0.13), stroke(color, size)]),
    ...openWater(canvas),
  ]);
}
