import { FONT_FAMILY } from "../../../drawing/lettering";
import { escapeXml, type Point, tag } from "../../../drawing/svg";
import type { Audience } from "../../../formats/options";
import { labelOf } from "../../../text/words";
import { own } from "../../../util";
import { type Dungeon, keysOf } from "../result";
import { colorOf, type FloorView, inkFloor, letterOf } from "./floor";
import { INKS, type Inks, rockPattern, TILE_SIZE } from "./inks";
import { floorFor, walledUp } from "./secrets";

export interface DrawOptions {
  /** Players see no secret room, creature, treasure or trap. */
  audience?: Audience;
  /** For the names of what is in it. */
  nameOf?(id: string): string | undefined;
}

const T = TILE_SIZE;
const MARGIN = 56;
const LINE = 23;
const COLUMN = 250;
/** A larger picture keeps its viewBox and is given fewer pixels, so that it can be made a PNG and opened. */
const [MOST_PIXELS, LONGEST_SIDE] = [30_000_000, 16_000];

function viewOf(dungeon: Dungeon, number: number, { audience, nameOf = () => undefined }: DrawOptions): FloorView {
  const keys = keysOf(dungeon);
  const floor = floorFor(audience, dungeon, number);
  return { dungeon, floor, number, keys, nameOf, inks: own<Inks>(INKS, dungeon.style) ?? INKS.crypt };
}

const scaleFor = (width: number, height: number): number =>
  Math.min(Math.sqrt(MOST_PIXELS / (width * height)), LONGEST_SIDE / Math.max(width, height));

/** How many pixels a tile can have in a picture of this floor, up to `wanted`. */
export const pixelsForATile = ({ width, height }: Dungeon["floors"][number], wanted: number): number =>
  Math.min(wanted, Math.floor(scaleFor(width, height)));

function sheet(name: string, [width, height]: Point, scale: number, inks: Inks, parts: readonly string[]): string {
  const lines = inks.hasBoards ? `M0 0h${T}M0 8h${T}M0 16h${T}M0 0v8M14 8v8M7 16v8` : `M0 ${T}V0h${T}`;
  const grid = tag(
    "pattern",
    { id: "grid", width: T, height: T, patternUnits: "userSpaceOnUse" },
    tag("path", { d: lines, fill: "none", stroke: inks.grid, "stroke-width": 1.2 }),
  );
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    width: Math.round(width * scale),
    height: Math.round(height * scale),
    viewBox: `0 0 ${width} ${height}`,
    "font-family": FONT_FAMILY,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  };
  const ground = [
    tag("title", {}, escapeXml(name)),
    tag("defs", {}, rockPattern(inks) + grid),
    tag("rect", { width, height, fill: inks.paper }),
  ];
  return `${tag("svg", root, [...ground, ...parts].join("\n"))}\n`;
}

/** One floor and nothing else, so that its tiles line up with the picture's edge. `pixels` is a tile's size. */
export function drawFloor(
  dungeon: Dungeon,
  number: number,
  options: DrawOptions & Pick<FloorView, "isBare"> & { pixels?: number } = {},
): string {
  const view = viewOf(dungeon, number, options);
  const { floor, inks } = view;
  const bare = options.isBare && { isBare: true, floor: walledUp(floor) };
  const scale = (options.pixels ?? pixelsForATile(floor, T)) / T;
  return sheet(dungeon.name, [floor.width * T, floor.height * T], scale, inks, [inkFloor({ ...view, ...bare })]);
}

/** Every floor, one below another, each over the list of its rooms and keys. */
export function drawDungeon(dungeon: Dungeon, options: DrawOptions = {}): string {
  const views = dungeon.floors.map((_, number) => viewOf(dungeon, number, options));
  const inks = own<Inks>(INKS, dungeon.style) ?? INKS.crypt;
  const width = Math.max(COLUMN * 3, ...views.map(({ floor }) => floor.width * T)) + MARGIN * 2;
  const words = (
    text: string,
    x: number,
    y: number,
    size: number,
    more: Record<string, string | number> = {},
  ): string => tag("text", { x, y, "font-size": size, fill: inks.ink, ...more }, escapeXml(text));
  const parts = [
    words(dungeon.name, MARGIN, 72, 42, { "font-weight": 700 }),
    words(`${labelOf(dungeon.style)}, level ${dungeon.level}`, MARGIN, 102, 20, { "font-style": "italic" }),
  ];
  let top = 136;
  for (const view of views) {
    const { floor, number, keys, nameOf } = view;
    if (views.length > 1) {
      parts.push(words(`Floor ${number + 1}`, MARGIN, top + 14, 26, { "font-weight": 700 }));
      top += 44;
    }
    parts.push(tag("g", { transform: `translate(${(width - floor.width * T) / 2} ${top})` }, inkFloor(view)));
    top += floor.height * T + 44;
    const locks =
      options.audience === "players" ? [] : floor.doors.flatMap(({ key_id }) => (key_id ? keys.indexOf(key_id) : []));
    const entries = [
      ...floor.rooms.map(({ number: key, name }) => [String(key), name, inks.ink] as const),
      ...locks.map((lock) => [letterOf(lock), nameOf(keys[lock] as string) ?? "Key", colorOf(lock)] as const),
    ];
    const rows = Math.ceil(entries.length / Math.floor((width - MARGIN * 2) / COLUMN));
    for (const [i, [key, name, fill]] of entries.entries()) {
      const [x, y] = [MARGIN + Math.floor(i / rows) * COLUMN, top + (i % rows) * LINE];
      parts.push(
        words(key, x + 28, y, 18, { "font-weight": 700, "text-anchor": "end", fill }),
        words(name, x + 38, y, 18),
      );
    }
    top += rows * LINE + 30;
  }
  return sheet(dungeon.name, [width, top], Math.min(1, scaleFor(width, top)), inks, parts);
}
