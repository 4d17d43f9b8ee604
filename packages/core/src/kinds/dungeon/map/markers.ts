// What stands on a floor, as Tiled's objects and Godot's markers have it.
import { defined } from "../../../util";
import { type Dungeon, type Floor, keysOf } from "../result";
import type { TileName } from "./tile-set";

export interface Marker {
  type: "entrance" | "goal" | "stairs_up" | "stairs_down" | "door" | "creature" | "item" | "chest" | "trap" | "room";
  x: number;
  y: number;
  /** What shows it, where no layer does. */
  tile?: TileName;
  /** Of what it stands for. */
  id?: string;
  values: Readonly<Record<string, string | number | boolean>>;
}

export function markersOf(
  dungeon: Dungeon,
  number: number,
  floor: Floor,
): Record<"Ways" | "Doors" | "Spawns" | "Traps" | "Rooms", Marker[]> {
  const keys = keysOf(dungeon);
  const marker = (type: Marker["type"], { x, y }: { x: number; y: number }, values = {}, more = {}): Marker => ({
    type,
    x,
    y,
    values: defined(values),
    ...more,
  });
  const ends = (["entrance", "goal"] as const).flatMap((end) => {
    const { floor: on, x, y } = dungeon[end];
    // A floor without its secrets may lack an end that someone has hidden.
    return on === number && (floor.tiles[y]?.[x] ?? "#") !== "#" ? marker(end, { x, y }, {}, { tile: end }) : [];
  });
  const stairs = floor.tiles.flatMap((row, y) =>
    [...row.matchAll(/[<>]/g)].map(({ 0: letter, index: x }) =>
      letter === "<"
        ? marker("stairs_up", { x, y }, { to_floor: number - 1 })
        : marker("stairs_down", { x, y }, { to_floor: number + 1 }),
    ),
  );
  return {
    Ways: [...ends, ...stairs],
    Doors: floor.doors.map(({ x, y, key_id, secret, opens_from }) =>
      marker("door", { x, y }, { key_id, secret, opens_from_x: opens_from?.x, opens_from_y: opens_from?.y }),
    ),
    Spawns: floor.spawns.map(({ x, y, ...values }) => {
      const { creature_id, item_id, loot_table_id } = values;
      const [type, tile] = creature_id
        ? (["creature", creature_id === dungeon.boss_id ? "boss" : "creature"] as const)
        : ([item_id ? "item" : "chest", keys.includes(item_id ?? "") ? "key" : "treasure"] as const);
      return marker(type, { x, y }, values, { tile, id: creature_id ?? item_id ?? loot_table_id });
    }),
    Traps: floor.traps.map(({ x, y, ...values }) => marker("trap", { x, y }, values, { tile: "trap" })),
    Rooms: floor.rooms.map(({ x, y, exits: _, ...values }) => marker("room", { x, y }, values)),
  };
}
