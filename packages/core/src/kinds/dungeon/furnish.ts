import type { Random } from "../../engine/random";
import type { Purpose } from "./content";
import type { Floor } from "./result";
import type { Style } from "./styles";
import { type Box, DOOR, FLOOR, SOLID, type Tiles, WATER } from "./tiles";

/** Rows down a hall, or a few anywhere in a cave. Each stands clear of everything, so none cuts a way. */
export function raisePillars(tiles: Tiles, { x, y, width, height }: Box, style: Style, random: Random): void {
  const raise = (across: number, down: number): void => {
    const tile = (y + down) * tiles.width + x + across;
    if (tiles.isInTheOpen(tile)) tiles.codes[tile] = SOLID;
  };
  if (style.wear) {
    for (let left = Math.floor((width * height) / 26); left > 0; left--)
      raise(random.int(0, width - 1), random.int(0, height - 1));
    return;
  }
  if (Math.min(width, height) < 6) return;
  const [long, short] = width >= height ? [width, height] : [height, width];
  const inset = short >= 8 ? 2 : 1;
  for (let along = inset; along * 2 < long - 2; along += 3)
    for (const at of [along, long - 1 - along])
      for (const side of [inset, short - 1 - inset]) width >= height ? raise(at, side) : raise(side, at);
}

/** Covers an oval of the room's floor. It is ragged where `isRough`. */
export function spill(
  tiles: Tiles,
  { x, y, width, height }: Box,
  code: number,
  size: number,
  isRough: boolean,
  random: Random,
): void {
  const [offX, offY] = isRough ? [random.between(-0.5, 0.5), random.between(-0.5, 0.5)] : [0, 0];
  for (let down = 0; down < height; down++)
    for (let across = 0; across < width; across++) {
      const u = (2 * across + 1) / width - 1 - offX;
      const v = (2 * down + 1) / height - 1 - offY;
      const tile = (y + down) * tiles.width + x + across;
      if (tiles.codes[tile] === FLOOR && u * u + v * v < size * (isRough ? 0.75 + random.float() * 0.5 : 1))
        tiles.codes[tile] = code;
    }
}

/** Carries a channel or rails on from a room's wall to its middle. */
export function runInwards(tiles: Tiles, from: number, step: number, box: Box, code: number): void {
  const reach = (Math.abs(step) === 1 ? box.width : box.height) >> 1;
  for (let i = 1; i <= reach + 1; i++) if (tiles.codes[from + step * i] === FLOOR) tiles.codes[from + step * i] = code;
}

/** A purpose's `centre` goes in the middle, and its `props` along the walls. Every one that it names is placed. */
export function placeProps(
  tiles: Tiles,
  box: Box,
  purpose: Purpose | undefined,
  props: Floor["props"],
  random: Random,
): void {
  if (!purpose) return;
  const { codes, width } = tiles;
  const put = (tile: number, type: string): number =>
    props.push({ x: tile % width, y: Math.floor(tile / width), type });
  const [walls, inner]: [number[], number[]] = [[], []];
  for (let y = box.y; y < box.y + box.height; y++)
    for (let tile = y * width + box.x, end = tile + box.width; tile < end; tile++) {
      if (codes[tile] !== FLOOR && codes[tile] !== WATER) continue;
      const left = codes[tile - 1];
      const right = codes[tile + 1];
      const above = codes[tile - width];
      const below = codes[tile + width];
      if (left === DOOR || right === DOOR || above === DOOR || below === DOOR) continue;
      const isByWall = left === SOLID || right === SOLID || above === SOLID || below === SOLID;
      (isByWall ? walls : inner).push(tile);
    }
  const middle = (box.y + (box.height >> 1)) * width + box.x + (box.width >> 1);
  const centre = inner.includes(middle) ? middle : (inner[inner.length >> 1] ?? walls.pop());
  if (purpose.centre && centre !== undefined) put(centre, purpose.centre);
  const types = purpose.props ?? [];
  const pool = walls.length >= types.length * 2 ? walls : [...walls, ...inner.filter((tile) => tile !== centre)];
  const count = types.length === 0 ? 0 : Math.max(types.length * 2, Math.min(8, pool.length >> 2));
  const chosen = random.sample(pool, Math.min(count, Math.max(types.length, pool.length - 3)));
  for (let i = 0; i < chosen.length; i++) put(chosen[i] as number, types[i % types.length] as string);
}
