// What a player must do, before there is any map: how many rooms lie between each lock and the next.
import { conflict } from "../../errors";
import type { Config } from "../../fields/field";
import { clamp } from "../../util";
import type { DungeonFields } from "./config";
import { type Style, smallestPlot } from "./styles";

/** How many are wanted, and whether the user asked for exactly that many. */
export interface Wish {
  count: number;
  isExact: boolean;
}

export interface FloorMission {
  /** The rooms of each zone. A lock stands before each but the first, and its key lies in the zone before. */
  zones: number[];
  secrets: number;
  loops: Wish;
  shortcuts: Wish;
  isLast: boolean;
}

export interface Mission {
  width: number;
  height: number;
  columns: number;
  rows: number;
  floors: FloorMission[];
  /** The fields to name where the layout fails. */
  fields: string[];
}

const USUAL = { columns: 5, rows: 4, housePlots: [6, 5] };
const MOST_TILES = 1_500_000;
const MOST_LOCKS_ON_A_FLOOR = 6;

/** Shares a count among floors. The last ones get what is left over. */
const shareOf = (total: number, floors: number, floor: number): number =>
  Math.floor(total / floors) + (floor >= floors - (total % floors) ? 1 : 0);

/** A way in and a way on, a room with each key and one behind each door, and the secret rooms. */
const roomsFor = (locks: number, secrets: number): number => Math.max(3, locks * 2 + 2) + secrets;

export function planMission(config: Config<DungeonFields>, style: Style): Mission {
  const { floors, locks, loops, shortcuts, secrets } = config;
  const named = (...fields: (keyof DungeonFields & string)[]): string[] =>
    fields.filter((field) => config[field] !== undefined);
  const last = (total: number | undefined, otherwise: number): number =>
    total === undefined ? otherwise : shareOf(total, floors, floors - 1);
  const least = roomsFor(last(locks, 1), last(secrets, 0));
  // Loops need rooms that lie side by side between two locks.
  const roomy = least + last(loops, 0) * 3 + last(shortcuts, 0) * 3 + (locks === undefined ? 0 : last(locks, 0));
  const wanted = last(config.rooms, roomy);

  const [plotX, plotY] = style.plot;
  const side = Math.ceil(Math.sqrt(wanted / style.filled));
  const [usualX = 0, usualY = 0] = style.sharesWalls ? USUAL.housePlots : [USUAL.columns, USUAL.rows];
  const width = config.width ?? clamp(Math.max(usualX, side) * plotX + 1, 20, 500);
  const height = config.height ?? clamp(Math.max(usualY, side) * plotY + 1, 20, 500);
  if (width * height * floors > MOST_TILES)
    throw conflict(
      ["floors", "width", "height"],
      `that is ${width * height * floors} tiles, and the most is ${MOST_TILES}. Lower one of them.`,
    );

  const fit = (length: number, plot: number): number =>
    Math.max(2, Math.floor((length - 1) / Math.max(plot, smallestPlot(style))));
  const most = fit(width, 0) * fit(height, 0);
  const needed = Math.max(least, last(config.rooms, 0));
  const sized = ["width", "height"];
  if (needed > most)
    throw conflict(
      [...named("rooms", "locks", "secrets"), ...sized],
      `a floor of ${width} by ${height} holds ${most} rooms, and these need ${needed} on one. Ask for fewer, or for more tiles or floors.`,
    );
  let [columns, rows] = [fit(width, plotX), fit(height, plotY)];
  for (let less = 1; columns * rows * 0.9 < wanted && columns * rows < most; less++)
    [columns, rows] = [fit(width, plotX - less), fit(height, plotY - less)];
  const usual = Math.min(
    columns * rows,
    Math.max(roomy, Math.round(columns * rows * style.filled * (1 - style.halls * 0.6))),
  );

  const missions = Array.from({ length: floors }, (_, floor): FloorMission => {
    const isLast = floor === floors - 1;
    const given = (total: number | undefined): number | undefined =>
      total === undefined ? undefined : shareOf(total, floors, floor);
    const rooms = given(config.rooms) ?? usual;
    const spare = rooms - (given(secrets) ?? 0) - (given(loops) ?? 0) * 2;
    // The goal's one room has walls for few shortcuts, so more than one need another lock to go round.
    const ways = given(shortcuts) ?? 0;
    const forWays = Math.ceil(ways / 3) + Number(isLast && ways > 1 && rooms >= roomsFor(2, given(secrets) ?? 0));
    const fewestLocks = Math.max(Number(isLast), forWays);
    const lockCount =
      given(locks) ??
      clamp(Math.round(spare / 6) - Number(!isLast), fewestLocks, Math.max(fewestLocks, MOST_LOCKS_ON_A_FLOOR));
    const secretCount = given(secrets) ?? clamp(Math.round(rooms / 11), 0, Math.max(0, rooms - roomsFor(lockCount, 0)));
    if (rooms < roomsFor(lockCount, secretCount))
      throw conflict(
        ["rooms", ...named("locks", "secrets"), "floors"],
        `floor ${floor + 1} would have ${rooms} rooms, and needs ${roomsFor(lockCount, secretCount)}. Ask for more rooms or fewer locks, or leave rooms out.`,
      );
    // The goal is one room behind the last lock.
    const hasVault = isLast && lockCount > 0;
    const open = lockCount + 1 - Number(hasVault);
    const zones = Array.from({ length: open }, (_, zone) =>
      shareOf(rooms - secretCount - Number(hasVault), open, open - 1 - zone),
    );
    const wish = (total: number | undefined, otherwise: number): Wish => ({
      count: given(total) ?? otherwise,
      isExact: total !== undefined,
    });
    return {
      zones: hasVault ? [...zones, 1] : zones,
      secrets: secretCount,
      loops: wish(loops, Math.max(1, Math.round(rooms / 7))),
      shortcuts: wish(shortcuts, Math.ceil(lockCount / 2)),
      isLast,
    };
  });
  return {
    width,
    height,
    columns,
    rows,
    floors: missions,
    fields: [...named("loops", "shortcuts", "locks", "rooms"), ...sized],
  };
}
