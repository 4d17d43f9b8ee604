import { type Dungeon, keysOf } from "../result";

const LEGEND = "@ way in, B boss, c creature, k key, L lock, S secret, / shortcut, $ treasure, ^ trap, < > stairs";

/** Every floor in letters, for a terminal. Rock is left blank, so that the rooms stand out. */
export function inLetters(dungeon: Pick<Dungeon, "floors" | "entrance" | "boss_id">): string[] {
  const keys = keysOf(dungeon);
  const floors = dungeon.floors.flatMap(({ tiles, doors, spawns, traps }, number, { length }) => {
    const isWall = (x: number, y: number): boolean =>
      [y - 1, y, y + 1].some((near) => /[^#]/.test(tiles[near]?.slice(Math.max(0, x - 1), x + 2) ?? ""));
    const rows = tiles.map((row, y) => Array.from(row, (tile, x) => (isWall(x, y) ? tile : " ")));
    const mark = ({ x, y }: { x: number; y: number }, letter: string): unknown => rows[y]?.splice(x, 1, letter);
    for (const door of doors) mark(door, door.secret ? "S" : door.key_id ? "L" : door.opens_from ? "/" : "+");
    for (const trap of traps) mark(trap, "^");
    for (const { creature_id, item_id = "", ...at } of spawns)
      mark(at, creature_id ? (creature_id === dungeon.boss_id ? "B" : "c") : keys.includes(item_id) ? "k" : "$");
    if (dungeon.entrance.floor === number) mark(dungeon.entrance, "@");
    return [
      "",
      ...(length > 1 ? [`Floor ${number + 1}`] : []),
      ...rows.map((row) => row.join("").trimEnd()).filter(Boolean),
    ];
  });
  return [...floors, "", ...LEGEND.split(/(?<=lock), /)];
}
