// A floor's walls as lines, for pictures and for lines of sight. Points are the corners of tiles.
import type { Point } from "../../../drawing/svg";
import type { Dungeon, Floor } from "../result";

export type IsOpen = (x: number, y: number) => boolean;

/** A solid tile with open ground on all eight sides. */
export function isPillar({ tiles }: Pick<Floor, "tiles">, x: number, y: number): boolean {
  if (tiles[y]?.[x] !== "#") return false;
  for (let down = -1; down <= 1; down++)
    for (let across = -1; across <= 1; across++)
      if ((across || down) && (tiles[y + down]?.[x + across] ?? "#") === "#") return false;
  return true;
}

/** The floor as players may see it: secret doors are wall, and nothing lies behind them. */
export function withoutSecrets({ floors, entrance }: Pick<Dungeon, "floors" | "entrance">, number: number): Floor {
  const floor = floors[number] as Floor;
  const { width, tiles } = floor;
  const hidden = new Set(floor.doors.flatMap(({ x, y, secret }) => (secret ? y * width + x : [])));
  const all = tiles.join("");
  const seen = new Set(entrance.floor === number ? [entrance.y * width + entrance.x] : []);
  for (const { index } of all.matchAll(/[<>]/g)) seen.add(index);
  for (const tile of seen)
    for (const next of [tile - 1, tile + 1, tile - width, tile + width])
      if ((all[next] ?? "#") !== "#" && !hidden.has(next)) seen.add(next);
  const isSeen = ({ x, y }: { x: number; y: number }): boolean => seen.has(y * width + x);
  const rooms = floor.rooms.filter(({ role }) => role !== "secret");
  return {
    ...floor,
    tiles: tiles.map((row, y) => Array.from(row, (tile, x) => (isSeen({ x, y }) ? tile : "#")).join("")),
    rooms: rooms.map((room) => ({ ...room, exits: room.exits.filter(({ by }) => by !== "secret") })),
    doors: floor.doors.filter(isSeen),
    props: floor.props.filter(isSeen),
    spawns: [],
    traps: [],
  };
}

const AHEAD: readonly Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
/** For each heading, the tile on the right of the next step. The one on its left is the next heading's, turned back. */
const ON_THE_RIGHT: readonly Point[] = [
  [0, 0],
  [-1, 0],
  [-1, -1],
  [0, -1],
];

/** The closed lines round the open tiles, with a point at each turn. */
export function ringsOf(width: number, height: number, isOpen: IsOpen): Point[][] {
  const rings: Point[][] = [];
  const isWalked = new Uint8Array(width * height);
  const beside = (x: number, y: number, heading: number): boolean => {
    const [across, down] = ON_THE_RIGHT[heading & 3] as Point;
    return isOpen(x + across, y + down);
  };
  for (let top = 0; top < height; top++)
    for (let left = 0; left < width; left++) {
      if (isWalked[top * width + left] || !isOpen(left, top) || isOpen(left, top - 1)) continue;
      const ring: Point[] = [];
      let [x, y, heading] = [left, top, 0];
      do {
        if (heading === 0) isWalked[y * width + x] = 1;
        x += (AHEAD[heading] as Point)[0];
        y += (AHEAD[heading] as Point)[1];
        const next = !beside(x, y, heading)
          ? (heading + 1) & 3
          : beside(x, y, heading + 3)
            ? (heading + 3) & 3
            : heading;
        if (next !== heading) ring.push([x, y]);
        heading = next;
      } while (x !== left || y !== top || heading !== 0);
      rings.push(ring);
    }
  return rings;
}

/** Turns each run of single steps into the slanting wall that it stands for. */
export function withSlants(ring: readonly Point[]): Point[] {
  const at = (i: number): Point => ring[(i + ring.length * 2) % ring.length] as Point;
  const turn = (i: number): number =>
    Math.sign(
      (at(i)[0] - at(i - 1)[0]) * (at(i + 1)[1] - at(i)[1]) - (at(i)[1] - at(i - 1)[1]) * (at(i + 1)[0] - at(i)[0]),
    );
  const isStep = (i: number): boolean =>
    Math.abs(at(i + 1)[0] - at(i)[0]) + Math.abs(at(i + 1)[1] - at(i)[1]) === 1 && turn(i) !== turn(i + 1);
  // The corners that jut into the room go, which leaves every open tile whole.
  return ring.filter((_, i) => !(turn(i) < 0 && isStep(i - 1) && isStep(i) && (isStep(i - 2) || isStep(i + 1))));
}

/** The same ring with a point at every tile. */
export const stepwise = (ring: readonly Point[]): Point[] =>
  ring.flatMap(([x, y], i) => {
    const [toX, toY] = ring[(i + 1) % ring.length] as Point;
    const length = Math.abs(toX - x) + Math.abs(toY - y);
    return Array.from(
      { length },
      (_, step): Point => [x + ((toX - x) * step) / length, y + ((toY - y) * step) / length],
    );
  });
