// What people have put on the map: borders, roads, symbols and names.
import { type Box, boxAround, type Lettering, lettered, measure } from "../../../drawing/lettering";
import { escapeXml, lineThrough, type Point, tag, tenths } from "../../../drawing/svg";
import { isBuilding, isWater } from "../../../geography/lists";
import { own } from "../../../util";
import type { Place } from "../../place/result";
import { type Canvas, softened } from "./canvas";
import { INK, SPACE_SYMBOLS, SYMBOLS } from "./shapes";

export interface Palette {
  ink: string;
  /** Behind lettering. */
  halo: string;
  wilds: string;
  realms: readonly string[];
  symbols: Readonly<Record<string, string>>;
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
};

export const colorOf = ({ realms }: Palette, realm: number): string => realms[realm % realms.length] as string;

export function borders(canvas: Canvas, owners: Int32Array, palette: Palette): string {
  const { land, realms, world } = canvas.atlas;
  const shapes = realms.map(({ id }, i) => {
    const d = canvas.outline(
      softened(land.grid, (cell) => owners[cell] === i),
      0.5,
    );
    const color = colorOf(palette, i);
    const edge = (more: Record<string, string | number>): string =>
      tag("use", { href: `#realm${i}`, fill: "none", stroke: color, ...more });
    return tag("g", { "data-id": id }, [
      tag("defs", {}, tag("path", { id: `realm${i}`, d, "fill-rule": "evenodd", "clip-rule": "evenodd" })),
      tag("clipPath", { id: `within${i}` }, tag("use", { href: `#realm${i}` })),
      tag("g", { "clip-path": `url(#within${i})` }, [
        edge({ "stroke-width": 26, "stroke-opacity": 0.12, fill: color, "fill-opacity": 0.03 }),
        edge({ "stroke-width": 10, "stroke-opacity": 0.22 }),
        edge({ "stroke-width": 3, "stroke-opacity": 0.75 }),
      ]),
    ]);
  });
  return tag(
    "g",
    { class: "borders", "clip-path": world.landform === "sector" ? undefined : "url(#land)" },
    realms.length > 1 ? shapes : [],
  );
}

const WAY_STYLES: Readonly<Record<string, (zoom: number) => Record<string, string | number>>> = {
  sea: (zoom) => ({ stroke: "#3f6670", "stroke-width": zoom, "stroke-dasharray": "7 6", opacity: 0.8 }),
  trail: (zoom) => ({ stroke: "#6b4a2c", "stroke-width": 1.4 * zoom, "stroke-dasharray": `0.1 ${tenths(3.6 * zoom)}` }),
  road: (zoom) => ({
    stroke: "#7a4526",
    "stroke-width": 1.35 * zoom,
    "stroke-dasharray": `${tenths(6 * zoom)} ${tenths(3 * zoom)}`,
  }),
  lane: (zoom) => ({ stroke: "#8fb4e8", "stroke-width": zoom, opacity: 0.55 }),
};

export function roads(canvas: Canvas): { markup: string; lines: Point[][] } {
  const { roads: stretches } = canvas.atlas.world.map;
  const trace = canvas.tracer();
  const lines = stretches.map(({ cells }) => trace(cells));
  const ways = Object.entries(WAY_STYLES).map(([way, style]) => {
    const d = lines.flatMap((line, i) => (stretches[i]?.by === way ? lineThrough(line) : [])).join("");
    return d && tag("path", { d, fill: "none", ...style(canvas.zoom) });
  });
  return { lines, markup: tag("g", { class: "roads" }, ways) };
}

/** In the order in which they get the room. */
const STYLES: Readonly<Record<string, Lettering & { reach: number }>> = {
  city: { size: 17, weight: 700, reach: 11 },
  town: { size: 14, weight: 700, reach: 9 },
  village: { size: 12, reach: 5 },
  stronghold: { size: 11.5, reach: 6.5 },
  ruin: { size: 11, isItalic: true, reach: 6.5 },
  cave: { size: 11, isItalic: true, reach: 7 },
  landmark: { size: 11, isItalic: true, reach: 6.5 },
  wilds: { size: 12.5, isItalic: true, reach: 0 },
};
const RANKS = Object.keys(STYLES);
const BESIDE = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 0.8],
  [1, -0.8],
  [-1, 0.8],
  [-1, -0.8],
] as const;

export class Labeller {
  private readonly standing: { place: Place; type: string; point: Point }[];

  constructor(
    private readonly canvas: Canvas,
    private readonly palette: Palette,
  ) {
    const { zoom, room, atlas } = canvas;
    this.standing = atlas.places
      .filter(({ type }) => type !== "region" && !isBuilding(type))
      .map((place) => ({
        place,
        type: own(STYLES, place.type) ? place.type : "landmark",
        point: canvas.at(place.position.x, place.position.y),
      }))
      .sort((a, b) => RANKS.indexOf(a.type) - RANKS.indexOf(b.type));
    for (const { type, point } of this.standing) {
      const size = (STYLES[type]?.reach ?? 0) * 2 * zoom;
      if (size > 0) room.take(boxAround(point[0], point[1], size, size));
    }
  }

  symbolShapes(): string[] {
    return Object.entries(this.palette.symbols).map(([type, shape]) =>
      tag("g", { id: `symbol-${type}`, transform: `scale(${this.canvas.zoom})` }, shape),
    );
  }

  symbols(): string {
    const drawn = this.standing.filter(({ type }) => type in this.palette.symbols);
    return tag(
      "g",
      { class: "places" },
      drawn.map(({ place, type, point: [x, y] }) =>
        tag(
          "use",
          { href: `#symbol-${type}`, x: tenths(x), y: tenths(y), "data-id": place.id },
          tag("title", {}, escapeXml(place.name)),
        ),
      ),
    );
  }

  /** A name with no room is left out, rather than laid over another. */
  labels(owners: Int32Array): string {
    const isLarge = ({ type }: { type: string }): boolean => type === "city" || type === "town";
    const first = this.standing.filter(isLarge).map((one) => this.beside(one));
    // On a crowded map the realms must choose before the villages, or they would find no room.
    const isCrowded = this.canvas.zoom === 1;
    const early = isCrowded ? this.realms(owners) : [];
    const rest = this.standing.filter((one) => !isLarge(one)).map((one) => this.beside(one));
    const realms = isCrowded ? early : this.realms(owners);
    const { ink, halo } = this.palette;
    const lettering = { fill: ink, stroke: halo, "stroke-width": 3.2, "stroke-opacity": 0.8, "paint-order": "stroke" };
    return tag("g", { class: "labels", ...lettering }, [
      tag("g", { class: "realm-names" }, realms),
      tag("g", { class: "region-names" }, this.regions()),
      ...first,
      ...rest,
    ]);
  }

  private write(
    id: string,
    name: string,
    style: Lettering,
    boxes: (width: number, height: number) => Iterable<Box>,
  ): string {
    for (const shrink of [1, 0.85, 0.72]) {
      const sized = { ...style, size: tenths(style.size * this.canvas.zoom * shrink) };
      const box = this.canvas.room.takeFirst(boxes(measure(name, sized), sized.size));
      if (box) return tag("g", { "data-id": id }, lettered(name, box, sized));
    }
    return "";
  }

  private beside({ place, type, point: [x, y] }: Labeller["standing"][number]): string {
    const { reach, ...style } = STYLES[type] as Lettering & { reach: number };
    const gap = reach * this.canvas.zoom + 2;
    return this.write(
      place.id,
      place.name,
      type === "wilds" ? { ...style, fill: this.palette.wilds } : style,
      function* (width, height) {
        if (reach === 0) yield boxAround(x, y, width, height);
        for (const further of [0, 5])
          for (const [across, down] of BESIDE)
            yield boxAround(
              x + across * (gap + further + width / 2),
              y + down * (gap + further + height / 2),
              width,
              height,
            );
      },
    );
  }

  /** Boxes ever further from a point, whose middle and ends pass. */
  private near([x, y]: Point, passes: (cell: number) => boolean): (width: number, height: number) => Iterable<Box> {
    const { canvas } = this;
    return function* (width, height) {
      for (let ring = 0; ring < 14; ring++)
        for (let down = -ring; down <= ring; down++)
          for (let across = -ring; across <= ring; across += Math.abs(down) === ring ? 1 : ring * 2) {
            const [atX, atY] = [x + across * 16, y + down * 12];
            if ([-0.3, 0, 0.3].every((along) => passes(canvas.cellAt(atX + along * width, atY))))
              yield boxAround(atX, atY, width + 6, height + 4);
          }
    };
  }

  private realms(owners: Int32Array): string[] {
    const { realms, land } = this.canvas.atlas;
    const sums = realms.map(() => ({ x: 0, y: 0, cells: 0 }));
    for (let cell = 0; cell < owners.length; cell++) {
      const sum = sums[owners[cell] as number];
      if (!sum || isWater(land.biomes[cell])) continue;
      sum.x += land.grid.x(cell);
      sum.y += land.grid.y(cell);
      sum.cells++;
    }
    return realms.map(({ id, name }, i) => {
      const { x, y, cells } = sums[i] as (typeof sums)[number];
      if (cells === 0) return "";
      const style = {
        size: this.canvas.zoom === 1 ? 26 : 15,
        weight: 700,
        spacing: 0.18,
        fill: colorOf(this.palette, i),
      };
      return this.write(
        id,
        name.replace(/^The /, ""),
        style,
        this.near(this.canvas.at(x / cells, y / cells), (cell) => owners[cell] === i),
      );
    });
  }

  private regions(): string[] {
    const { places, land } = this.canvas.atlas;
    const regions = places.filter(({ type }) => type === "region");
    if (regions.length < 2) return [];
    return regions.map(({ id, name, position }) =>
      this.write(
        id,
        name,
        { size: 13, spacing: 0.25 },
        this.near(this.canvas.at(position.x, position.y), (cell) => !isWater(land.biomes[cell])),
      ),
    );
  }
}
