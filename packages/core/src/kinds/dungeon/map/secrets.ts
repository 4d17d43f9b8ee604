import type { Audience } from "../../../formats/options";
import type { Dungeon, Floor } from "../result";

/** The floor with wall in place of each secret door. */
export function walledUp(floor: Floor): Floor {
  const tiles = [...floor.tiles];
  for (const { x, y, secret } of floor.doors)
    if (secret && tiles[y]) tiles[y] = `${tiles[y].slice(0, x)}#${tiles[y].slice(x + 1)}`;
  return { ...floor, tiles, doors: floor.doors.filter(({ secret }) => !secret) };
}

/** Players get no creature, treasure or trap, nothing behind a secret door, and no rooms, whose numbers would skip. */
export function floorFor(audience: Audience | undefined, { floors, entrance }: Dungeon, number: number): Floor {
  if (audience !== "players") return floors[number] as Floor;
  const floor = walledUp(floors[number] as Floor);
  const { width, tiles } = floor;
  const all = tiles.join("");
  const seen = new Set(entrance.floor === number ? [entrance.y * width + entrance.x] : []);
  for (const { index } of all.matchAll(entrance.floor > number ? />/g : /</g)) seen.add(index);
  for (const tile of seen)
    for (const next of [tile - 1, tile + 1, tile - width, tile + width]) if ((all[next] ?? "#") !== "#") seen.add(next);
  const isSeen = ({ x, y }: { x: number; y: number }): boolean => seen.has(y * width + x);
  return {
    ...floor,
    tiles: tiles.map((row, y) => Array.from(row, (tile, x) => (isSeen({ x, y }) ? tile : "#")).join("")),
    rooms: [],
    doors: floor.doors.filter(isSeen),
    props: floor.props.filter(isSeen),
    spawns: [],
    traps: [],
  };
}
