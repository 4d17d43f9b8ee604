// The symbols of places, and every name.
import { type Box, boxAround, type Lettering, lettered, measure } from "../../../drawing/lettering";
import { escapeXml, type Point, tag, tenths } from "../../../drawing/svg";
import { isBuilding, isWater } from "../../../geography/lists";
import { spread } from "../../../geography/paths";
import { labelOf } from "../../../text/words";
import { own } from "../../../util";
import type { Place } from "../../place/result";
import type { Canvas } from "./canvas";
import { colorOf, type Palette } from "./people";

/** How many free spots a name compares, for the one that the fewest roads and rivers run through. */
const SPOTS_COMPARED = 12;

/** In two lines of about one length, where it has a space. */
function halved(name: string): string[] {
  const spaces = [...name.matchAll(/ /g)].map(({ index }) => index);
  const [middle] = spaces.sort((a, b) => Math.abs(a * 2 - name.length) - Math.abs(b * 2 - name.length));
  return middle ? [name.slice(0, middle), name.slice(middle + 1)] : [name];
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
  wilds: { size: 12.5, isItalic: true, reach: 5 },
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
      const size = this.reachOf(type) * 2 * zoom;
      if (size > 0) room.take(boxAround(point[0], point[1], size, size));
    }
  }

  /** How far its symbol reaches. A name with no symbol stands on the spot itself. */
  private reachOf(type: string): number {
    return type in this.palette.symbols ? (STYLES[type]?.reach ?? 0) : 0;
  }

  symbolShapes(): string[] {
    return Object.entries(this.palette.symbols).map(([type, shape]) =>
      tag("g", { id: `symbol-${type}`, transform: `scale(${this.canvas.zoom})` }, shape),
    );
  }

  /** The name and the drawing of each symbol that is used. */
  key(): [name: string, drawing: string][] {
    const used = new Set(this.standing.map(({ type }) => type));
    return Object.entries(this.palette.symbols).flatMap(([type, shape]) =>
      used.has(type) ? [[this.palette.words?.[type] ?? labelOf(type), shape]] : [],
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
    const lettering = { fill: ink, stroke: halo, "stroke-width": 3.4, "stroke-opacity": 0.9, "paint-order": "stroke" };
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
      // A wide name that spreads over its land takes two lines before it shrinks.
      for (const lines of style.spacing ? [[name], halved(name)] : [[name]]) {
        const widths = lines.map((line) => measure(line, sized));
        const pitch = sized.size * 1.14;
        const box = this.clearest(boxes(Math.max(...widths) + 3, pitch * lines.length));
        if (!box) continue;
        const [x, y] = [(box.left + box.right) / 2, (box.top + box.bottom - pitch * (lines.length - 1)) / 2];
        const texts = lines.map((line, i) =>
          lettered(line, boxAround(x, y + i * pitch, widths[i] as number, sized.size), sized),
        );
        return tag("g", { "data-id": id }, texts);
      }
    }
    return "";
  }

  /** Mountains give way to a name, so a long one could wipe out a range. */
  private peaksUnder({ left, top, right, bottom }: Box): number {
    const { canvas } = this;
    let count = 0;
    for (let x = left; x < right; x += 10)
      if (canvas.atlas.land.biomes[canvas.cellAt(x, (top + bottom) / 2)] === "mountains") count++;
    return count;
  }

  /** Takes one of the first few that are free. An earlier one wins unless a later one is much clearer. */
  private clearest(boxes: Iterable<Box>): Box | undefined {
    let [best, least, compared]: [Box | undefined, number, number] = [undefined, Number.POSITIVE_INFINITY, 0];
    for (const box of boxes) {
      if (!this.canvas.room.isFree(box)) continue;
      const cost = this.canvas.crossings(box) + this.peaksUnder(box) + compared * 0.7;
      if (cost < least) [best, least] = [box, cost];
      if (++compared === SPOTS_COMPARED || least <= compared * 0.7) break;
    }
    return best && this.canvas.room.take(best);
  }

  private beside({ place, type, point: [x, y] }: Labeller["standing"][number]): string {
    const [style, reach] = [STYLES[type] as Lettering, this.reachOf(type)];
    const gap = reach * this.canvas.zoom + 1;
    return this.write(
      place.id,
      place.name,
      type === "wilds" ? { ...style, fill: this.palette.wilds } : style,
      function* (width, height) {
        if (reach === 0) yield boxAround(x, y, width, height);
        for (const further of [0, 5, 11])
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
            if ([0, -0.45, 0.45, -0.22, 0.22].every((along) => passes(canvas.cellAt(atX + along * width, atY))))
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
      const [title, middle] = [name.replace(/^The /, ""), this.canvas.at(x / cells, y / cells)];
      return (
        this.write(
          id,
          title,
          style,
          this.near(middle, (cell) => owners[cell] === i),
        ) ||
        // A realm too small for its name has it alongside.
        this.write(
          id,
          title,
          style,
          this.near(middle, () => true),
        )
      );
    });
  }

  private regions(): string[] {
    const { places, land } = this.canvas.atlas;
    const regions = places.filter(({ type }) => type === "region");
    if (regions.length < 2) return [];
    const within = this.standing.map(({ place }) => place);
    const { owner } = spread(
      land.grid,
      Float64Array.from(land.biomes, (biome) => (isWater(biome) ? 3 : 1)),
      within.map(({ position }) => land.grid.at(position)),
    );
    return regions.map(({ id, name, position }) =>
      this.write(
        id,
        name,
        { size: 13, spacing: 0.25 },
        this.near(this.canvas.at(position.x, position.y), (cell) => within[owner[cell] as number]?.parent_id === id),
      ),
    );
  }
}
