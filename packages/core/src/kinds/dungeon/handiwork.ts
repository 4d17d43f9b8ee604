// Tells what the rules put on a floor from what a person did, so that a restock can spare the second.
import { hashText, mix } from "../../engine/hash";
import type { Ledger, Story } from "../../engine/ledger";
import type { Floor, Room, Spawn } from "./result";

type Trap = Floor["traps"][number];

const DETAIL = "stocked";
const DIGITS = 4;
const print = (hash: number): string => (36 ** DIGITS + ((hash >>> 0) % 36 ** DIGITS)).toString(36).slice(1);
const placeOf = (floor: number, { x, y }: { x: number; y: number }): number => mix(mix(floor + 1, x), y);

// No id goes into a print, since a store may give resources new ones.
const spawnPrint = (floor: number, spawn: Spawn): string =>
  print(mix(placeOf(floor, spawn), spawn.creature_id ? 1 : 2));
const trapPrint = (floor: number, trap: Trap): string =>
  print(hashText(trap.name + trap.description, mix(placeOf(floor, trap), trap.damage)));
const roomPrint = ({ description }: Room): string => print(hashText(description, 0));

/** What a person has added, moved or reworded. With no record, that is every room's text and nothing else. */
export class Handiwork {
  private readonly prints: ReadonlySet<string> | undefined;

  constructor(story: Story | undefined) {
    const recorded = story?.details?.[DETAIL];
    this.prints = recorded === undefined ? undefined : new Set(String(recorded).split(" "));
  }

  hasSpawn(floor: number, spawn: Spawn): boolean {
    return this.prints?.has(spawnPrint(floor, spawn)) === false;
  }

  hasTrap(floor: number, trap: Trap): boolean {
    return this.prints?.has(trapPrint(floor, trap)) === false;
  }

  hasText(room: Room): boolean {
    return room.description !== "" && !this.prints?.has(roomPrint(room));
  }
}

/** Of one floor, what is a person's. */
export type Spared = Pick<Floor, "spawns" | "traps" | "rooms">;

/** Puts a person's words back over the written ones, and records the rest as the rules' own. */
export function withHandiwork(floors: readonly Floor[], spared: readonly Spared[], ledger: Ledger): Floor[] {
  const prints: string[] = [];
  const merged = floors.map((floor, number) => {
    const theirs = spared[number];
    // The stock puts a person's spawns and traps first.
    for (const spawn of floor.spawns.slice(theirs?.spawns.length)) prints.push(spawnPrint(number, spawn));
    const traps = floor.traps.slice(theirs?.traps.length);
    for (const trap of traps) prints.push(trapPrint(number, trap));
    const rooms = floor.rooms.map((room) => {
      const own = theirs?.rooms.find((one) => one.number === room.number);
      if (!own && room.description) prints.push(roomPrint(room));
      return own ?? room;
    });
    return theirs ? { ...floor, rooms, traps: [...theirs.traps, ...traps] } : floor;
  });
  ledger.settle(DETAIL, prints.join(" "), []);
  return merged;
}

/** For floors that stay just as they are. */
export function keepRecord(ledger: Ledger): void {
  const recorded = ledger.earlier?.details?.[DETAIL];
  if (recorded !== undefined) ledger.settle(DETAIL, recorded);
}
