// The walls of a whole dungeon, with its doors, keys and furniture: all that a restock leaves alone.
import type { Random } from "../../engine/random";
import { Grid } from "../../geography/grid";
import type { Fate, Purpose } from "./content";
import { Digger, plotLines, type Way } from "./dig";
import { placeProps, raisePillars, runInwards, spill } from "./furnish";
import { type Layout, layOut, type Node } from "./layout";
import type { Mission } from "./mission";
import { DIRECTIONS, type Dungeon, type Floor, type Room, type RoomRole } from "./result";
import type { Style } from "./styles";
import { type Box, DOWN, FLOOR, RAILS, RUBBLE, UP, WATER } from "./tiles";

export interface Blueprint {
  mission: Mission;
  style: Style;
  fate: Fate | undefined;
  purposeFor(role: RoomRole, isHall: boolean, isCramped: boolean): Purpose | undefined;
  /** The item that opens each lock, counted through the whole dungeon. */
  keyFor(lock: number): string;
}

export type Walls = Pick<Dungeon, "entrance" | "goal" | "floors">;

/** In tiles. */
const ROOM_FOR_A_CENTRE = 20;

/** In the order of play: a zone at a time, each room after the one that leads to it, and the way on last. */
const inPlayOrder = ({ nodes, end }: Layout): Node[] =>
  nodes.toSorted((a, b) => Number(a === end) - Number(b === end) || a.zone - b.zone || a.index - b.index);

function dress(digger: Digger, { nodes }: Layout, { style, fate }: Blueprint, random: Random): void {
  const { tiles, boxes, ways } = digger;
  if (style.wear) digger.wear(...style.wear);
  if (style.passage)
    for (const { by, edge, tiles: path } of ways) {
      if (by !== "open") continue;
      const step = (edge.step < 2 ? 1 : tiles.width) * (edge.step % 2 === 0 ? 1 : -1);
      const code = style.passage === "rails" ? RAILS : WATER;
      runInwards(tiles, path[0] as number, -step, boxes[edge.from.index] as Box, code);
      runInwards(tiles, path.at(-1) as number, step, boxes[edge.to.index] as Box, code);
    }
  for (const { index, role } of nodes) {
    const box = boxes[index] as Box;
    if (role === "rest" || role === "secret") continue;
    if (random.chance(fate?.water ?? 0)) spill(tiles, box, WATER, random.between(0.5, 1.6), true, random);
    else if (random.chance(style.pools)) spill(tiles, box, WATER, 0.36, !style.isRegular, random);
    else if (random.chance(fate?.rubble ?? 0)) spill(tiles, box, RUBBLE, 0.3, true, random);
  }
}

function exitsOf(ways: readonly Way[], numbers: readonly number[]): Room["exits"][] {
  const exits: Room["exits"][] = numbers.map(() => []);
  for (const { edge, by } of ways) {
    const { from, to, step } = edge;
    exits[from.index]?.push({ direction: DIRECTIONS[step] as string, room: numbers[to.index] as number, by });
    exits[to.index]?.push({ direction: DIRECTIONS[step ^ 1] as string, room: numbers[from.index] as number, by });
  }
  return exits;
}

export function build(blueprint: Blueprint, random: Random): Walls {
  const { mission, style } = blueprint;
  const { width, height, columns, rows, fields } = mission;
  const grid = new Grid(columns, rows);
  const plots = { grid, xs: plotLines(width, columns, style, random), ys: plotLines(height, rows, style, random) };
  // The way in is on the south side, or the west.
  let start = random.chance(0.6)
    ? (rows - 1) * columns + random.int(columns >> 2, columns - 1 - (columns >> 2))
    : random.int(0, rows - 1) * columns;
  let [locksAbove, roomsAbove] = [0, 0];
  const ends: Partial<Walls> = {};
  const floors = mission.floors.map((floorMission, number): Floor => {
    const layout = layOut({ grid, mission: floorMission, style, start, isFirst: number === 0, fields }, random);
    const digger = new Digger(width, height, plots, layout, style, random);
    const { tiles, boxes, ways } = digger;
    dress(digger, layout, blueprint, random);
    const [arrival, onward] = [digger.middleOf(layout.nodes[0] as Node), digger.middleOf(layout.end)];
    tiles.codes[arrival] = number === 0 ? FLOOR : UP;
    if (!floorMission.isLast) tiles.codes[onward] = DOWN;
    const middleOf = ({ index }: Node): number => {
      const box = boxes[index] as Box;
      return (box.y + (box.height >> 1)) * width + box.x + (box.width >> 1);
    };

    const order = inPlayOrder(layout);
    const numbers = layout.nodes.map(() => 0);
    for (const [i, { index }] of order.entries()) numbers[index] = roomsAbove + i + 1;
    const exits = exitsOf(ways, numbers);
    const props: Floor["props"] = [];
    const rooms = order.map((node): Room => {
      const { index, role, zone } = node;
      const box = boxes[index] as Box;
      const purpose = blueprint.purposeFor(role, node.plots.length > 1, box.width * box.height < ROOM_FOR_A_CENTRE);
      if (random.chance(style.pillars)) {
        const held = [middleOf(node), arrival];
        const before = held.map((tile) => tiles.codes[tile] as number);
        raisePillars(tiles, box, style, random);
        for (const [i, tile] of held.entries()) tiles.codes[tile] = before[i] as number;
      }
      placeProps(tiles, box, purpose, props, random);
      return {
        number: numbers[index] as number,
        name: purpose?.name ?? "Chamber",
        purpose: purpose?.id ?? "chamber",
        role,
        zone: locksAbove + zone,
        ...box,
        exits: exits[index] ?? [],
        description: "",
      };
    });

    const keyOf = (zone: number): string => blueprint.keyFor(locksAbove + zone - 1);
    const doors: Floor["doors"] = [];
    for (const { edge, by, doors: ends, beyond } of ways)
      for (const tile of ends) {
        if (tile === undefined) continue;
        const door: Floor["doors"][number] = tiles.at(tile);
        if (by === "locked") door.key_id = keyOf(edge.to.zone);
        if (by === "shortcut") door.opens_from = tiles.at(beyond);
        if (by === "secret") door.secret = true;
        doors.push(door);
      }
    const spawns = layout.keys.map((node, i) => {
      const { x, y } = tiles.at(middleOf(node));
      return { x, y, room: numbers[node.index], item_id: keyOf(i + 1) };
    });
    if (number === 0) ends.entrance = { floor: 0, ...tiles.at(arrival) };
    ends.goal = { floor: number, ...tiles.at(middleOf(layout.end)) };
    start = layout.end.plots[0] as number;
    locksAbove += layout.keys.length;
    roomsAbove += rooms.length;
    return { width, height, tiles: tiles.rows(), rooms, doors, spawns, props, traps: [] };
  });
  return { ...(ends as Walls), floors };
}
