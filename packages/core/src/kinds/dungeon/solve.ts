// Plays a dungeon from its tiles, doors and spawns alone, so that it serves a map that a person has edited.
import type { Problem } from "../../pipeline/kind";
import { type Dungeon, type Floor, keysOf, type Spot } from "./result";
import { DOOR, DOWN, SOLID, UP } from "./tiles";

type Walls = Pick<Dungeon, "entrance" | "goal" | "floors">;
type Door = Floor["doors"][number];

const where = ({ floor, x, y }: Spot): string => `floor ${floor}, x ${x}, y ${y}`;

/** Why the tiles do not make a rectangle of each floor's size. */
export function gridFault({ floors }: Pick<Walls, "floors">): string | undefined {
  if (floors.length === 0) return "It has no floors.";
  for (const [floor, { width, height, tiles }] of floors.entries()) {
    if (tiles.length !== height)
      return `Floor ${floor} has ${tiles.length} rows of tiles, and its height is ${height}.`;
    const y = tiles.findIndex((row) => row.length !== width);
    if (y >= 0) return `Row ${y} of floor ${floor} has ${tiles[y]?.length} tiles, and its width is ${width}.`;
  }
  return undefined;
}

function shapeFault({ floors, entrance, goal }: Walls): string | undefined {
  const tileAt = ({ floor, x, y }: Spot): string | undefined => floors[floor]?.tiles[y]?.[x];
  for (const [floor, { tiles, doors, spawns }] of floors.entries()) {
    for (const [y, row] of tiles.entries()) {
      for (const [stairs, other, beyond] of [
        [">", "<", floor + 1],
        ["<", ">", floor - 1],
      ] as const)
        for (let x = row.indexOf(stairs); x >= 0; x = row.indexOf(stairs, x + 1))
          if (beyond >= 0 && tileAt({ floor: beyond, x, y }) !== other)
            return `The stairs at ${where({ floor, x, y })} need a ${other} at the same x and y on floor ${beyond}.`;
    }
    for (const { x, y } of doors)
      if (tiles[y]?.[x] !== "+")
        return `The door at ${where({ floor, x, y })} is not on a +. Put one there, or take the door out.`;
    for (const { x, y } of spawns)
      if ((tiles[y]?.[x] ?? "#") === "#") return `The spawn at ${where({ floor, x, y })} is in a wall. Move it.`;
  }
  for (const [name, spot] of [
    ["entrance", entrance],
    ["goal", goal],
  ] as const)
    if ((tileAt(spot) ?? "#") === "#") return `The ${name}, at ${where(spot)}, is in a wall. Move it.`;
  return undefined;
}

/** Everywhere that a player can get to. Keys are kept and doors stay open, so the order of play cannot matter. */
export class Exploration {
  /** The tile from which each was first reached, or -1. A tile is counted through all floors. */
  private readonly from: Int32Array;
  private readonly starts: number[] = [];
  /** The doors that were met and never opened. */
  readonly shut = new Map<number, Door & Spot>();
  /** Each key that was picked up, in order. */
  readonly keys = new Map<string, Spot>();

  constructor(private readonly walls: Walls) {
    const { floors, entrance } = walls;
    let size = 0;
    for (const { width, height } of floors) {
      this.starts.push(size);
      size += width * height;
    }
    this.from = new Int32Array(size).fill(-1);
    const doors = new Map<number, Door & Spot>();
    const items = new Map<number, string[]>();
    for (const [floor, one] of floors.entries()) {
      for (const door of one.doors)
        if (door.key_id || door.opens_from) doors.set(this.tileOf({ floor, ...door }), { floor, ...door });
      for (const { x, y, item_id } of one.spawns) {
        const tile = this.tileOf({ floor, x, y });
        if (item_id) items.set(tile, [...(items.get(tile) ?? []), item_id]);
      }
    }
    const waiting = new Map<number, number>();
    for (let open = [[this.tileOf(entrance), this.tileOf(entrance)]]; open.length > 0; ) {
      for (const [tile = 0, before = 0] of open) this.flood(tile, before, doors, waiting);
      for (const [tile, ids] of items)
        if (this.from[tile] !== -1) for (const id of ids) if (!this.keys.has(id)) this.keys.set(id, this.spotOf(tile));
      open = [...waiting].filter(([tile]) => this.opens(doors.get(tile) as Door & Spot));
      for (const [tile = 0] of open) for (const table of [waiting, doors]) table.delete(tile);
    }
    for (const tile of waiting.keys()) this.shut.set(tile, doors.get(tile) as Door & Spot);
  }

  reaches(spot: Spot): boolean {
    return (this.from[this.tileOf(spot)] ?? -1) !== -1;
  }

  /** A walk from the entrance, by way of each key that opens a door, to the goal. */
  route(): Spot[] {
    const { entrance, goal } = this.walls;
    const needed = new Set(keysOf(this.walls));
    const stops = [entrance, ...[...this.keys].flatMap(([id, spot]) => (needed.has(id) ? spot : [])), goal].filter(
      (spot) => this.reaches(spot),
    );
    const homeFrom = (spot: Spot): number[] => {
      const trail = [this.tileOf(spot)];
      for (let tile = trail[0] as number; this.from[tile] !== tile; trail.push(tile)) tile = this.from[tile] as number;
      return trail;
    };
    const tiles = [this.tileOf(entrance)];
    for (let i = 1; i < stops.length; i++) {
      const [back, on] = [homeFrom(stops[i - 1] as Spot), homeFrom(stops[i] as Spot)];
      while (back.length > 1 && on.length > 1 && back.at(-2) === on.at(-2)) for (const trail of [back, on]) trail.pop();
      for (const tile of [...back.slice(1), ...on.reverse().slice(1)]) tiles.push(tile);
    }
    return tiles.map((tile) => this.spotOf(tile));
  }

  private opens({ floor, key_id, opens_from }: Door & Spot): boolean {
    return (!key_id || this.keys.has(key_id)) && (!opens_from || this.reaches({ floor, ...opens_from }));
  }

  private tileOf({ floor, x, y }: Spot): number {
    return (this.starts[floor] ?? 0) + y * (this.walls.floors[floor]?.width ?? 0) + x;
  }

  private spotOf(tile: number): Spot {
    const floor = this.starts.findLastIndex((start) => start <= tile);
    const [within, { width }] = [tile - (this.starts[floor] as number), this.walls.floors[floor] as Floor];
    return { floor, x: within % width, y: Math.floor(within / width) };
  }

  private flood(
    first: number,
    before: number,
    doors: ReadonlyMap<number, unknown>,
    waiting: Map<number, number>,
  ): void {
    const { from } = this;
    if (from[first] !== -1) return;
    from[first] = before;
    const { floor } = this.spotOf(first);
    const { width, height, tiles } = this.walls.floors[floor] as Floor;
    const start = this.starts[floor] as number;
    const stairs: [Spot, number][] = [];
    const queue = [first];
    const step = (tile: number, x: number, y: number): void => {
      const next = start + y * width + x;
      if (x < 0 || y < 0 || x >= width || y >= height || from[next] !== -1) return;
      const code = (tiles[y] as string).charCodeAt(x);
      if (code === SOLID) return;
      if (code === DOOR && doors.has(next)) waiting.set(next, waiting.get(next) ?? tile);
      else {
        from[next] = tile;
        queue.push(next);
      }
    };
    for (const tile of queue) {
      const x = (tile - start) % width;
      const y = (tile - start - x) / width;
      const code = (tiles[y] as string).charCodeAt(x);
      if (code === DOWN || (code === UP && floor > 0))
        stairs.push([{ floor: floor + (code === DOWN ? 1 : -1), x, y }, tile]);
      step(tile, x + 1, y);
      step(tile, x - 1, y);
      step(tile, x, y + 1);
      step(tile, x, y - 1);
    }
    for (const [spot, tile] of stairs) this.flood(this.tileOf(spot), tile, doors, waiting);
  }
}

/** Why a dungeon cannot be finished, and what in it can never be met. */
export function mapProblems(walls: Walls): Problem[] {
  const fault = gridFault(walls) ?? shapeFault(walls);
  if (fault) return [{ field: "floors", message: fault }];
  const walk = new Exploration(walls);
  if (!walk.reaches(walls.goal)) {
    const door = [...walk.shut.values()].sort((a, b) => Number(Boolean(b.key_id)) - Number(Boolean(a.key_id)))[0];
    const cause = !door
      ? "Walls cut it off. Open a way."
      : door.key_id
        ? `The door at ${where(door)} needs ${door.key_id}, which lies nowhere before it. Put it among the spawns on this side, or take key_id off the door.`
        : `The door at ${where(door)} opens only from its far side, and nothing leads there.`;
    return [{ field: "floors", message: `The goal cannot be reached. ${cause}` }];
  }
  const lost = walls.floors
    .flatMap(({ spawns }, floor) => spawns.map(({ x, y }) => ({ floor, x, y })))
    .find((spot) => !walk.reaches(spot));
  return lost ? [{ field: "floors", message: `The spawn at ${where(lost)} cannot be reached.`, outlier: true }] : [];
}
