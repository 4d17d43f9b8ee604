// The frame, the title with its scale and key, and the compass.
import { type Box, boxAround, lettered, measure } from "../../../drawing/lettering";
import { tag, tenths } from "../../../drawing/svg";
import { isWater } from "../../../geography/lists";
import { type Canvas, FRAME } from "./canvas";
import type { Palette } from "./people";
import { COMPASS } from "./shapes";

/** The spot along the edge that hides least. */
function emptiest(canvas: Canvas, width: number, height: number): Box {
  const { inside, room, atlas } = canvas;
  const [left, right] = [inside.left + 22 + width / 2, inside.right - 22 - width / 2];
  const [top, bottom] = [inside.top + 22 + height / 2, inside.bottom - 22 - height / 2];
  const spots = [0, 1, 0.5, 0.25, 0.75, 0.12, 0.88, 0.37, 0.63].flatMap((along) => [
    ...[top, bottom].map((y) => boxAround(left + (right - left) * along, y, width, height)),
    ...[left, right].map((x) => boxAround(x, top + (bottom - top) * along, width, height)),
  ]);
  const hidden = spots.map((box, order) => {
    let land = 0;
    for (let x = box.left; x <= box.right; x += width / 12)
      for (let y = box.top; y <= box.bottom; y += height / 4)
        if (!isWater(atlas.land.biomes[canvas.cellAt(x, y)])) land++;
    return land + canvas.crossings(box) * 0.2 + order * 0.2 + (room.isTaken(box) ? 1000 : 0);
  });
  return spots[hidden.indexOf(Math.min(...hidden))] as Box;
}

/** The largest of 1, 2 and 5 times a power of ten that is no more than this. */
function roundDown(value: number): number {
  let power = 0.01;
  while (power * 10 <= value) power *= 10;
  return Math.round(([5, 2].find((times) => times * power <= value) ?? 1) * power * 100) / 100;
}

const KEY_COLUMNS = 4;

/** `key` has the name and the drawing of each symbol on the map. */
export function title(
  canvas: Canvas,
  palette: Palette,
  key: readonly (readonly [name: string, drawing: string])[],
): string {
  const { ink, halo } = palette;
  const { name, map } = canvas.atlas.world;
  const unit = Math.sqrt(canvas.width / 1600);
  const size = Math.min(32 * unit, (canvas.width * 0.3) / measure(name, { size: 1, weight: 700 }));
  const style = { size, weight: 700, fill: ink };
  const box = emptiest(
    canvas,
    Math.max((key.length > 0 ? 356 : 220) * unit, measure(name, style) + 56 * unit),
    (104 + Math.ceil(key.length / KEY_COLUMNS) * 20) * unit,
  );
  // The key is given up sooner than hide a place.
  if (key.length > 0 && canvas.room.isTaken(box)) return title(canvas, palette, []);
  canvas.room.take(box);
  const [middle, width, height] = [(box.left + box.right) / 2, box.right - box.left, box.bottom - box.top];
  const perUnit = canvas.scale / (map.cell_size || 1);
  const distance = roundDown((190 * unit) / perUnit);
  const quarter = (distance * perUnit) / 4;
  const caption = { size: 13 * unit, isItalic: true, fill: ink };
  const words = `${distance} ${map.unit}`;
  const panel = (inset: number, line: number): string =>
    tag("rect", {
      x: box.left + inset,
      y: box.top + inset,
      width: width - inset * 2,
      height: height - inset * 2,
      fill: halo,
      stroke: ink,
      "stroke-width": line * unit,
    });
  return tag("g", { class: "title" }, [
    panel(0, 2),
    panel(5 * unit, 0.7),
    lettered(name, boxAround(middle, box.top + 37 * unit, measure(name, style), size), style),
    ...[0, 1, 2, 3].map((i) =>
      tag("rect", {
        x: middle + (i - 2) * quarter,
        y: box.top + 65 * unit,
        width: quarter,
        height: 5 * unit,
        fill: i % 2 ? halo : ink,
        stroke: ink,
        "stroke-width": 0.8,
      }),
    ),
    lettered(words, boxAround(middle, box.top + 83 * unit, measure(words, caption), caption.size), caption),
    ...key.flatMap(([label, drawing], i) => {
      const x = middle + ((i % KEY_COLUMNS) * 83 - 152) * unit;
      const y = box.top + (104 + Math.floor(i / KEY_COLUMNS) * 20) * unit;
      const small = { size: 11.5 * unit, fill: ink };
      const length = measure(label, small);
      return [
        tag("g", { transform: `translate(${tenths(x)} ${tenths(y)})scale(${tenths(unit * 0.85)})` }, drawing),
        lettered(label, boxAround(x + 13 * unit + length / 2, y, length, small.size), small),
      ];
    }),
  ]);
}

export function compassBox(canvas: Canvas): Box {
  const side = 100 * Math.sqrt(canvas.width / 1200);
  return canvas.room.take(emptiest(canvas, side, side));
}

export function compass({ left, top, right }: Box): string {
  const unit = (right - left) / 100;
  return tag(
    "g",
    {
      class: "title",
      transform: `translate(${Math.round(left + 50 * unit)} ${Math.round(top + 50 * unit)})scale(${Math.round(unit * 100) / 100})`,
    },
    COMPASS,
  );
}

export function frame({ width, height }: Canvas, { ink, halo }: Palette): string {
  const line = (inset: number, stroke: string, size: number, dashes?: string): string =>
    tag("rect", {
      x: inset,
      y: inset,
      width: width - inset * 2,
      height: height - inset * 2,
      stroke,
      "stroke-width": size,
      "stroke-dasharray": dashes,
    });
  return tag("g", { class: "frame", fill: "none", "stroke-linejoin": "miter", "stroke-linecap": "butt" }, [
    line(FRAME / 2, halo, FRAME),
    line(FRAME - 13, ink, 2),
    line(FRAME - 2.5, ink, 6),
    line(FRAME - 2.5, halo, 4, "48"),
  ]);
}
