export const STYLES = ["crypt", "cave", "mine", "fortress", "sewer", "house", "station"] as const;
export type StyleId = (typeof STYLES)[number];

export type Shape = "plain" | "niched" | "cross" | "octagon" | "round" | "bent" | "ragged";

/** How a style is built. What its rooms are for is in the packs. */
export interface Style {
  /** The tiles that a room has to itself, across and down, with its share of the walls. */
  plot: readonly [number, number];
  /** How many plots have a room. */
  filled: number;
  /** How much of its plot a room takes, at least and at most. */
  size: readonly [number, number];
  shapes: readonly Shape[];
  /** How often a room takes two plots. */
  halls: number;
  /** How often a new room leads on from the last one. The rest branch off, or with `isCompact` fill in. */
  onward: number;
  /** How many ways in have a door, beside those that must. */
  doors: number;
  pillars: number;
  pools: number;
  /** How many times the walls are worn back, and how far each time. */
  wear?: readonly [passes: number, share: number];
  isCompact?: true;
  /** Rooms stand in the middle of even plots, so that every passage is straight. */
  isRegular?: true;
  /** Neighbours share one wall, and there are no passages. */
  sharesWalls?: true;
  passage?: "rails" | "channel";
}

export const STYLE_TABLE: Readonly<Record<StyleId, Style>> = {
  crypt: {
    plot: [11, 10],
    filled: 0.66,
    size: [0.55, 1],
    shapes: ["niched", "niched", "cross", "octagon", "plain"],
    halls: 0.22,
    onward: 0.6,
    doors: 0.6,
    pillars: 0.6,
    pools: 0.04,
  },
  cave: {
    plot: [12, 11],
    filled: 0.68,
    size: [0.4, 0.85],
    shapes: ["ragged"],
    halls: 0.25,
    onward: 0.7,
    doors: 0,
    pillars: 0.4,
    pools: 0.3,
    wear: [3, 0.5],
  },
  mine: {
    plot: [11, 9],
    filled: 0.66,
    size: [0.3, 0.75],
    shapes: ["plain", "bent", "ragged"],
    halls: 0.15,
    onward: 0.55,
    doors: 0.12,
    pillars: 0.3,
    pools: 0.12,
    wear: [1, 0.36],
    passage: "rails",
  },
  fortress: {
    plot: [11, 10],
    filled: 0.8,
    size: [1, 1],
    shapes: ["plain", "plain", "plain", "round"],
    halls: 0.3,
    onward: 0.25,
    doors: 0.6,
    pillars: 0.45,
    pools: 0,
    isCompact: true,
    isRegular: true,
  },
  sewer: {
    plot: [12, 11],
    filled: 0.7,
    size: [0.55, 0.95],
    shapes: ["round", "round", "plain", "cross"],
    halls: 0.1,
    onward: 0.6,
    doors: 0.06,
    pillars: 0.2,
    pools: 0.6,
    isRegular: true,
    passage: "channel",
  },
  house: {
    plot: [8, 7],
    filled: 0.8,
    size: [1, 1],
    shapes: ["plain"],
    halls: 0.35,
    onward: 0.15,
    doors: 0.92,
    pillars: 0,
    pools: 0,
    isCompact: true,
    sharesWalls: true,
  },
  station: {
    plot: [12, 12],
    filled: 0.72,
    size: [0.55, 0.85],
    shapes: ["octagon", "octagon", "cross"],
    halls: 0.25,
    onward: 0.4,
    doors: 1,
    pillars: 0.3,
    pools: 0,
    isRegular: true,
  },
};

/** The least that a plot can be, across and down. */
export const smallestPlot = (style: Style): number => (style.sharesWalls ? 5 : 8);

export const TILE = {
  solid: "#",
  floor: ".",
  door: "+",
  up: "<",
  down: ">",
  water: "~",
  rubble: ",",
  rails: "=",
} as const;
