// A floor's walls as lines, for pictures and for lines of sight. Points are the corners of tiles.
import type { Point } from "../../../drawing/svg";
import type { Floor } from "../result";

export type IsOpen = (x: number, y: number) => boolean;

/** A solid tile with open ground on all eight sides. */
export function isPillar({ tiles }: Pick<Floor, "tiles">, x: number, y: number): boolean {
  if (tiles[y]?.[x] !== "#") return false;
  for (let down = -1; down <= 1; down++)
    for (let across = -1; across <= 1; across++)
      if ((across || down) && (tiles[y + down]?.[x + across] ?? "#") === "#") return false;
  return true;
}

/** Whether a door's leaf runs from left to right. */
export const liesAcross = ({ tiles }: Pick<Floor, "tiles">, { x, y }: { x: number; y: number }): boolean =>
  tiles[y]?.[x - 1] === "#" && tiles[y]?.[x + 1] === "#";

/** The walls as they are drawn, in tiles. A pillar is not among them. */
export const wallsOf = (floor: Floor): Point[][] =>
  ringsOf(floor.width, floor.height, (x, y) => (floor.tiles[y]?.[x] ?? "#") !== "#" || isPillar(floor, x, y));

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

/** Turns single steps into the slanting wall that they stand for, but leaves the corners of `doors`. */
export function withSlants(ring: readonly Point[], doors: Floor["doors"] = []): Point[] {
  const isJamb = ([x, y]: Point): boolean =>
    doors.some((door) => Math.abs(x - door.x - 0.5) < 1 && Math.abs(y - door.y - 0.5) < 1);
  const at = (i: number): Point => ring[(i + ring.length * 2) % ring.length] as Point;
  const turn = (i: number): number =>
    Math.sign(
      (at(i)[0] - at(i - 1)[0]) * (at(i + 1)[1] - at(i)[1]) - (at(i)[1] - at(i - 1)[1]) * (at(i + 1)[0] - at(i)[0]),
    );
  const isStep = (i: number): boolean =>
    Math.abs(at(i + 1)[0] - at(i)[0]) + Math.abs(at(i + 1)[1] - at(i)[1]) === 1 && turn(i) !== turn(i + 1);
  // The corners that jut into the room go, which leaves every open tile whole.
  return ring.filter((point, i) => !(turn(i) < 0 && isStep(i - 1) && isStep(i)) || isJamb(point));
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
