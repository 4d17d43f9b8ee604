// How each style is inked, and our drawings of what stands in a room. A tile is 24 units, and a drawing is centred on 0, 0.
import { tag } from "../../../drawing/svg";
import { Random } from "../../../engine/random";
import type { StyleId } from "../styles";

export const TILE_SIZE = 24;

export interface Inks {
  paper: string;
  floor: string;
  ink: string;
  grid: string;
  water: string;
  /** The pattern outside the walls, and how many tiles deep it is. */
  rock: "hatch" | "stipple" | "blocks" | "bricks" | "solid" | "plates";
  depth: number;
  isNatural?: true;
  hasBoards?: true;
}

const PLAIN = { paper: "#f5efe0", floor: "#fffdf6", ink: "#26221e", grid: "#cfc8b6", water: "#bcd7dd" };

export const INKS: Readonly<Record<StyleId, Inks>> = {
  crypt: { ...PLAIN, rock: "hatch", depth: 0.95 },
  cave: { ...PLAIN, rock: "hatch", depth: 1, isNatural: true, grid: "#e2dccb" },
  mine: { ...PLAIN, paper: "#efe5d0", rock: "stipple", depth: 1, isNatural: true, grid: "#e2dccb" },
  fortress: { ...PLAIN, rock: "blocks", depth: 1.55 },
  sewer: { ...PLAIN, paper: "#ecefe0", water: "#b4cba0", rock: "bricks", depth: 0.65 },
  house: { ...PLAIN, floor: "#fbf1dc", grid: "#dcc9a6", rock: "solid", depth: 0.55, hasBoards: true },
  station: {
    paper: "#12294a",
    floor: "#1e4275",
    ink: "#dcecff",
    grid: "#35609a",
    water: "#2f7fa8",
    rock: "plates",
    depth: 0.45,
  },
};

/** Bundles of three strokes, each at its own angle. Those at the edge are drawn on both sides, so that it tiles. */
function hatching(size: number): string {
  const random = new Random(1);
  const strokes: string[] = [];
  for (let y = 0; y < size; y += 12)
    for (let x = 0; x < size; x += 12) {
      const [angle, atX, atY] = [random.int(0, 179), x + random.int(-2, 2), y + random.int(-2, 2)];
      for (const across of x === 0 ? [0, size] : [0])
        for (const down of y === 0 ? [0, size] : [0])
          strokes.push(
            tag("path", {
              d: "M-5-3.6h10M-6 0h12M-5 3.6h10",
              transform: `translate(${atX + across} ${atY + down})rotate(${angle})`,
            }),
          );
    }
  return strokes.join("");
}

function stipple(size: number): string {
  const random = new Random(2);
  const dots = Array.from({ length: 260 }, () => `M${random.int(1, size - 1)} ${random.int(1, size - 1)}h.1`);
  return tag("path", { d: dots.join(""), "stroke-width": 1.5 });
}

export function rockPattern({ rock, ink, paper }: Inks): string {
  const ground = (fill: string, size: number): string =>
    tag("rect", { width: size, height: size, fill, stroke: "none" });
  const [size, marks] = {
    hatch: () => [72, ground(paper, 72) + hatching(72)] as const,
    stipple: () => [72, ground("#dccdb0", 72) + stipple(72)] as const,
    blocks: () =>
      [24, ground("#b8b2a4", 24) + tag("path", { d: "M0 6h24M0 18h24M6 6v12M18 0v6M18 18v6", opacity: 0.45 })] as const,
    bricks: () =>
      [12, ground("#c9b39c", 12) + tag("path", { d: "M0 3h12M0 9h12M3 3v6M9 0v3M9 9v3", opacity: 0.5 })] as const,
    solid: () => [8, ground("#5b4636", 8)] as const,
    plates: () =>
      [8, ground("#27508a", 8) + tag("path", { d: "M-2 10l12-12M-2 2l4-4M6 10l4-4", opacity: 0.55 })] as const,
  }[rock]();
  return tag(
    "pattern",
    { id: "rock", width: size, height: size, patternUnits: "userSpaceOnUse" },
    tag("g", { fill: "none", stroke: ink, "stroke-width": 0.9 }, marks),
  );
}

const shape = (d: string): string => `<path d="${d}"/>`;
const ring = (radius: number): string => `<circle r="${radius}"/>`;

export const PROP_SHAPES: Readonly<Record<string, string>> = {
  altar: shape("M-10-6h20v12h-20z") + shape("M-7-3h14v6h-14zM0-2v4M-2 0h4"),
  bed: shape("M-6-10h12v20h-12z") + shape("M-4-8h8v4h-8zM-6-2h12"),
  bones: `${shape("M-7 5l10-8M-6-4l11 9")}<circle cx="5" cy="-6" r="3"/>`,
  brazier: ring(7) + shape("M0-4c3 3 3 7 0 8-3-1-3-5 0-8z"),
  cart: shape("M-9-6h18v12h-18z") + shape("M-6-8h4M2-8h4M-6 8h4M2 8h4M-6-3h12v6h-12z"),
  coffin: shape("M-3-10h6l3 5-3 15h-6l-3-15z") + shape("M0-6v7M-2-4h4"),
  console: shape("M-10-5h20v7l-3 4h-14l-3-4z") + shape("M-7-2h8M4-2h3M-5 2h10"),
  crate: shape("M-7-7h14v14h-14z") + shape("M-7-7l14 14M7-7l-14 14"),
  barrel: ring(7) + ring(4.5),
  fungus: `<circle cx="-3" cy="2" r="4.5"/><circle cx="4" cy="-3" r="3.5"/><circle cx="5" cy="5" r="2"/>`,
  machine: shape("M-9-9h18v18h-18z") + ring(5) + shape("M-5 0h10M0-5v10"),
  rack: shape("M-10-3h20v6h-20z") + shape("M-6-7v14M-2-7v14M2-7v14M6-7v14"),
  seat: shape("M-9-4h18v8h-18z") + shape("M-9-2h18"),
  shelf: shape("M-10-5h20v10h-20z") + shape("M-6-5v10M-3-5v10M1-5v10M5-5v10"),
  statue: ring(8) + shape("M0-6l1.8 4.2 4.2.3-3.2 2.9 1 4.2L0 3.3l-3.8 2.3 1-4.2L-6-1.5l4.2-.3z"),
  table: `${shape("M-10-7h20v14h-20z")}<circle cx="-4" r="2"/><circle cx="4" r="2"/>`,
  well: ring(10) + ring(6.5) + shape("M-3 0q1.5-2 3 0t3 0"),
};

/** A lock and its key share one of these. */
export const KEY_COLORS = ["#c9961a", "#3f86c9", "#4a9d5b", "#9a5fc0", "#d9772b", "#2fa6a0", "#6b7480"];
export const DANGER = "#b5352a";
