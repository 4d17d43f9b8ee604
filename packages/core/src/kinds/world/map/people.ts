// What people have put on the map: borders and roads.
import { type Attributes, lineThrough, type Point, tag, tenths } from "../../../drawing/svg";
import { labelOf } from "../../../text/words";
import { type Canvas, softened } from "./canvas";
import { INK, SPACE_SYMBOLS, SYMBOLS } from "./shapes";

export interface Palette {
  ink: string;
  /** Behind lettering. */
  halo: string;
  wilds: string;
  realms: readonly string[];
  symbols: Readonly<Record<string, string>>;
  /** What the key calls a type of place, where that is not its own name. */
  words?: Readonly<Record<string, string>>;
}

export const ON_PAPER: Palette = {
  ink: INK,
  halo: "#f1e8c9",
  wilds: "#3f5230",
  realms: [
    "#b2392b",
    "#2f5f9e",
    "#7b3f94",
    "#c2761a",
    "#1f7a66",
    "#b03a74",
    "#5c6b1f",
    "#7a4a2b",
    "#3d4a8f",
    "#8f7a14",
  ],
  symbols: SYMBOLS,
};

export const IN_SPACE: Palette = {
  ink: "#e4ecff",
  halo: "#090d1f",
  wilds: "#cdb4f0",
  realms: ["#ff7a66", "#58b4ff", "#7fe0a0", "#ffc15a", "#d58cff", "#5fe0dc", "#ff8cc0", "#c0d860"],
  symbols: SPACE_SYMBOLS,
  words: {
    city: "Core world",
    town: "Colony",
    village: "Outpost",
    stronghold: "Base",
    cave: "Asteroid",
    wilds: "Deep space",
  },
};

export const colorOf = ({ realms }: Palette, realm: number): string => realms[realm % realms.length] as string;

/** A ring of a shape, moved towards the shape's inside. */
const inset = (ring: readonly Point[], pixels: number): Point[] =>
  ring.map(([x, y], i) => {
    const [before, after] = [ring.at(i - 2) as Point, ring[(i + 2) % ring.length] as Point];
    const [alongX, alongY] = [after[0] - before[0], after[1] - before[1]];
    const share = pixels / (Math.sqrt(alongX * alongX + alongY * alongY) || 1);
    return [x + alongY * share, y - alongX * share];
  });

/** Path data for each realm's stretches of coast. */
function shoresOf(canvas: Canvas, owners: Int32Array): string[] {
  const shores: string[] = [];
  for (const ring of canvas.coast) {
    const held = ring.map(([x, y]) => owners[canvas.cellAt(x, y)] as number);
    for (let from = 0, to = 1; to <= ring.length; to++) {
      const realm = held[from] as number;
      if (held[to] === realm) continue;
      shores[realm] = (shores[realm] ?? "") + lineThrough([...ring.slice(from, to), ring[to % ring.length] as Point]);
      from = to;
    }
  }
  return shores;
}

/** Bands are moved inside each border. Clipping them to it would cost a renderer a whole picture for each realm. */
export function borders(canvas: Canvas, owners: Int32Array, palette: Palette): string {
  const { land, realms, world } = canvas.atlas;
  if (realms.length < 2) return "";
  const isSpace = world.landform === "sector";
  const shores = isSpace ? [] : shoresOf(canvas, owners);
  const shapes = realms.map(({ id }, i) => {
    const rings = canvas.rings(
      softened(land.grid, (cell) => owners[cell] === i),
      0.5,
    );
    const color = colorOf(palette, i);
    const along = (pixels: number): string => rings.map((ring) => lineThrough(inset(ring, pixels), true)).join("");
    const band = (d: string, width: number, opacity: number, more: Attributes = {}): string =>
      tag("path", { d, "stroke-width": width, "stroke-opacity": opacity, ...more });
    return tag("g", { "data-id": id, stroke: color, fill: "none" }, [
      band(along(6), 12, 0.16),
      band(along(2.5), 5, 0.34),
      // Along the coast too, or an island would not show whose it is.
      band(shores[i] ?? "", 11, 0.24, { "stroke-linecap": "butt" }),
      // Dotted, so that nobody takes it for a river.
      band(along(0), 1.1, 0.6, { stroke: palette.ink, "stroke-dasharray": "1 4", fill: color, "fill-opacity": 0.04 }),
    ]);
  });
  return tag("g", { class: "borders", "clip-path": isSpace ? undefined : "url(#land)" }, shapes);
}

const WAY_STYLES: Readonly<Record<string, (zoom: number) => Record<string, string | number>>> = {
  sea: (zoom) => ({ stroke: "#3f6670", "stroke-width": zoom, "stroke-dasharray": "7 6", "stroke-opacity": 0.8 }),
  trail: (zoom) => ({ stroke: "#6b4a2c", "stroke-width": 1.4 * zoom, "stroke-dasharray": `0.1 ${tenths(3.6 * zoom)}` }),
  road: (zoom) => ({
    stroke: "#7a4526",
    "stroke-width": 1.35 * zoom,
    "stroke-dasharray": `${tenths(6 * zoom)} ${tenths(3 * zoom)}`,
  }),
  lane: (zoom) => ({ stroke: "#8fb4e8", "stroke-width": zoom, "stroke-opacity": 0.55 }),
};

export function roads(canvas: Canvas): string {
  const { roads: stretches } = canvas.atlas.world.map;
  const trace = canvas.tracer();
  const lines = stretches.map(({ cells }) => trace(cells));
  const ways = Object.entries(WAY_STYLES).map(([way, style]) => {
    const d = lines.flatMap((line, i) => (stretches[i]?.by === way ? lineThrough(line) : [])).join("");
    return d && tag("path", { d, fill: "none", ...style(canvas.zoom) });
  });
  for (const line of lines) canvas.cross(line);
  return tag("g", { class: "roads" }, ways);
}

export const keyToWays = ({ atlas }: Canvas): [name: string, drawing: string][] =>
  Object.entries(WAY_STYLES)
    .filter(([way]) => atlas.world.map.roads.some(({ by }) => by === way))
    .map(([way, style]) => [way === "sea" ? "Sea lane" : labelOf(way), tag("path", { d: "M-10 0h20", ...style(1.2) })]);
