// Our plain tile set, for Tiled and Godot. A tile's place in it is promised to teams that paint their own.
import { tag } from "../../../drawing/svg";
import { type Floor, PROPS } from "../result";
import { DANGER, PROP_SHAPES } from "./inks";
import { isPillar, liesAcross } from "./outline";

const [INK, STONE, WOOD, GOLD] = ["#26221e", "#e4dcc8", "#a9763f", "#e9c25c"];
const path = (d: string, fill = "none", more = {}): string => tag("path", { d, fill, ...more });
const ground = (fill: string): string => path("M-12-12h24v24h-24z", fill, { stroke: "none" });
const FLOOR = ground(STONE) + path("M-11.6 12v-23.6h23.6", "none", { stroke: "#c9bfa6" });
const WALL = ground("#6f675c") + path("M-12-6h24M-12 6h24M-6-6v12M6-12v6M6 6v6", "none", { stroke: "#4c463e" });
const RAILS = path("M-6-7v14M6-7v14", "none", { stroke: WOOD, "stroke-width": 3 }) + path("M-12-4h24M-12 4h24");
const STAIRS = FLOOR + path("M-10-8h20M-8-4h16M-6 0h12M-4 4h8M-2 8h4", "none", { "stroke-width": 2 });
const DOOR = path("M-11.5-4h23v8h-23zM-4-4v8M4-4v8", WOOD);
const turned = (markup: string, angle: number): string => tag("g", { transform: `rotate(${angle})` }, markup);

/** In order, eight to a row. Add new ones at the end. */
const DRAWINGS = {
  rock: ground("#2b2824"),
  wall: WALL,
  pillar: FLOOR + tag("circle", { r: 10.5, fill: "#6f675c" }),
  floor: FLOOR,
  water: ground("#8fbccb") + path("M-8-3q2.5-3 5 0t5 0M-2 6q2.5-3 5 0t5 0", "none", { stroke: "#e3f1f4" }),
  rubble: FLOOR + path("M-8-5l4-2 2 4-4 1zM2-2l5-2 2 5-5 1zM-5 5l3-1 2 3-4 1z", "#a79d88"),
  rails_across: FLOOR + RAILS,
  rails_down: FLOOR + turned(RAILS, 90),
  stairs_down: STAIRS,
  stairs_up: FLOOR + turned(STAIRS.slice(FLOOR.length), 180),
  door_across: DOOR,
  door_down: turned(DOOR, 90),
  locked_door: path("M-11-11h22v22h-22z", WOOD) + path("M-3-1v-3a3 3 0 016 0v3") + path("M-5-1h10v8h-10z", GOLD),
  secret_door: WALL,
  shortcut: path("M-11-11h22v22h-22z", WOOD) + path("M-11-2h22v4h-22z", "#8b939c"),
  entrance: path("M0-10l9 9h-5v10h-8v-10h-5z", "#3d8b52"),
  goal: path("M-5 10v-20l13 5-13 5", GOLD),
  creature: tag("circle", { r: 7, fill: DANGER }),
  boss: tag("circle", { r: 11, fill: DANGER }) + path("M-7 5v-9l4 4 3-6 3 6 4-4v9z", "#fff", { stroke: "none" }),
  key: path("M-2-1.5h12v6h-3v-3h-9z", GOLD) + tag("circle", { cx: -5, r: 4.5, fill: GOLD }),
  treasure: path("M-8-5h16v11h-16zM-8-1h16M0-2v3", GOLD),
  trap: path("M0-9l9 16h-18zM0-3v5M0 4v1", "#fff", { stroke: DANGER, "stroke-width": 1.7 }),
  ...(Object.fromEntries(PROPS.map((prop) => [prop, PROP_SHAPES[prop]])) as Record<(typeof PROPS)[number], string>),
};

export type TileName = keyof typeof DRAWINGS;
const names = Object.keys(DRAWINGS) as TileName[];

export const TILE_SET = {
  names,
  size: 32,
  columns: 8,
  rows: Math.ceil(names.length / 8),
  solid: ["rock", "wall", "pillar"] as TileName[],
  /** What can be walked on. Every tile after these is clear round its edges, and lies over one of them. */
  ground: names.slice(names.indexOf("floor"), names.indexOf("door_across")),
} as const;

export function drawTileSet(): string {
  const { size, columns, rows } = TILE_SET;
  const tiles = Object.values(DRAWINGS).map((markup, i) =>
    tag("g", { transform: `translate(${(i % columns) * 24 + 12} ${Math.floor(i / columns) * 24 + 12})` }, markup),
  );
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    width: columns * size,
    height: rows * size,
    viewBox: `0 0 ${columns * 24} ${rows * 24}`,
  };
  return `${tag("svg", root, tag("g", { fill: "#c7ab7e", stroke: INK, "stroke-width": 0.9 }, `\n${tiles.join("\n")}\n`))}\n`;
}

const BY_LETTER: Readonly<Record<string, TileName>> = {
  "~": "water",
  ",": "rubble",
  ">": "stairs_down",
  "<": "stairs_up",
};

function groundAt(floor: Floor, x: number, y: number): TileName {
  const { tiles } = floor;
  const letter = tiles[y]?.[x] ?? "#";
  if (letter === "=") return tiles[y]?.[x - 1] === "=" || tiles[y]?.[x + 1] === "=" ? "rails_across" : "rails_down";
  if (letter !== "#") return BY_LETTER[letter] ?? "floor";
  if (isPillar(floor, x, y)) return "pillar";
  for (let down = y - 1; down <= y + 1; down++)
    for (let across = x - 1; across <= x + 1; across++) if ((tiles[down]?.[across] ?? "#") !== "#") return "wall";
  return "rock";
}

/** A floor's layers, row by row. Each entry is a tile's place in the set, or -1 for none. */
export function layersOf(floor: Floor): Record<"Ground" | "Furniture" | "Doors", number[]> {
  const { width, height, tiles } = floor;
  const [Ground, Furniture, Doors] = [0, 0, 0].map(() => new Array<number>(width * height).fill(-1)) as [
    number[],
    number[],
    number[],
  ];
  const put = (layer: number[], { x, y }: { x: number; y: number }, name: string): void => {
    if (x >= 0 && x < width && y >= 0 && y < height) layer[y * width + x] = names.indexOf(name as TileName);
  };
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      put(Ground, { x, y }, groundAt(floor, x, y));
      if (tiles[y]?.[x] === "+") put(Doors, { x, y }, liesAcross(floor, { x, y }) ? "door_across" : "door_down");
    }
  for (const prop of floor.props) put(Furniture, prop, prop.type);
  for (const door of floor.doors) {
    const special = door.secret ? "secret_door" : door.key_id ? "locked_door" : door.opens_from && "shortcut";
    if (special) put(Doors, door, special);
  }
  return { Ground, Furniture, Doors };
}
