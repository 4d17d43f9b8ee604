import type * as z from "zod/mini";
import {
  assets,
  flag,
  identity,
  label,
  link,
  list,
  oneOf,
  optional,
  plain,
  prose,
  provenance,
  record,
  whole,
} from "../../schema/result-fields";
import { once } from "../../util";
import { STYLES } from "./styles";

export const ROOM_ROLES = [
  "entrance",
  "landing",
  "stairs",
  "key",
  "rest",
  "treasure",
  "secret",
  "goal",
  "plain",
] as const;
export type RoomRole = (typeof ROOM_ROLES)[number];
export const EXIT_KINDS = ["open", "door", "locked", "secret", "shortcut"] as const;
export type ExitKind = (typeof EXIT_KINDS)[number];
export const DIRECTIONS = ["east", "west", "south", "north"] as const;
export const PROPS = [
  "altar",
  "bed",
  "bones",
  "brazier",
  "cart",
  "coffin",
  "console",
  "crate",
  "barrel",
  "fungus",
  "machine",
  "rack",
  "seat",
  "shelf",
  "statue",
  "table",
  "well",
] as const;

const tile = () => ({ x: whole("From the left, from 0."), y: whole("From the top, from 0.") });
const spot = (description: string) => record("DungeonSpot", description, { floor: whole("From 0."), ...tile() });

const room = () =>
  record("DungeonRoom", "A room. x, y, width and height are the box round it.", {
    number: whole("Its key on the map, from 1, through all floors in the order of play."),
    name: label("What it is called."),
    purpose: plain("What it was built for."),
    role: oneOf("RoomRole", ROOM_ROLES, "Its part in the mission."),
    zone: whole("How many locks must be open to reach it."),
    ...tile(),
    width: whole("In tiles."),
    height: whole("In tiles."),
    exits: list(
      record("RoomExit", "A way to another room.", {
        direction: oneOf("Direction", DIRECTIONS, "Which wall it is in."),
        room: whole("The number of the room that it leads to."),
        by: oneOf("ExitKind", EXIT_KINDS, "What is in the way."),
      }),
      "Its ways out, but for stairs.",
    ),
    description: prose("What players see on entering. It gives no secret away."),
  });

const floor = () =>
  record("DungeonFloor", "One floor.", {
    width: whole("In tiles."),
    height: whole("In tiles."),
    tiles: list(
      plain("One row: # is solid, + a door, > and < are stairs, ~ water, a comma rubble and = rails."),
      "The rows, from the top.",
    ),
    rooms: list(room(), "Its rooms."),
    doors: list(
      record("DungeonDoor", "A + among the tiles.", {
        ...tile(),
        key_id: optional(link("item", "It opens for whoever has picked this up.")),
        opens_from: optional(record("DungeonTile", "It stays shut until someone has stood here.", tile())),
        secret: optional(flag("It looks like wall.")),
      }),
      "Its doors.",
    ),
    spawns: list(
      record("DungeonSpawn", "A creature, an item or a chest.", {
        ...tile(),
        room: optional(whole("The number of its room.")),
        creature_id: optional(link("creature", "What stands here.")),
        item_id: optional(link("item", "What lies here.")),
        loot_table_id: optional(link("loot_table", "What a chest here holds.")),
      }),
      "What is in it.",
    ),
    props: list(
      record("DungeonProp", "Furniture. It does not block the way.", {
        ...tile(),
        type: oneOf("Prop", PROPS, "What it is."),
      }),
      "Its furniture.",
    ),
    traps: list(
      record("DungeonTrap", "A hidden trap.", {
        ...tile(),
        room: optional(whole("The number of its room.")),
        name: label("What it is."),
        damage: whole("The harm that it does."),
        description: prose("What gives it away, and what it does."),
      }),
      "Its traps.",
    ),
  });

export const dungeonSchema = once(() =>
  record("Dungeon", "A level, with its locks, contents and past.", {
    ...identity("dungeon"),
    name: label("What it is called."),
    style: oneOf("DungeonStyle", STYLES, "How it is built."),
    level: whole("The level of player that it suits."),
    place_id: optional(link("place", "Where it is in the world.")),
    event_id: optional(link("event", "What brought it to this state.")),
    description: prose("Who built it, what happened, and who is there now."),
    entrance: spot("Where a player begins."),
    goal: spot("Where the boss waits."),
    boss_id: optional(link("creature", "Who waits at the goal.")),
    creature_ids: list(
      link("creature", "One of them."),
      "Who lives here. Reroll this to restock the dungeon and keep its walls.",
    ),
    floors: list(floor(), "Its floors, from the top."),
    ...assets(),
    ...provenance(),
  }),
);

export type Dungeon = z.infer<ReturnType<typeof dungeonSchema>>;
export type Floor = Dungeon["floors"][number];
export type Room = Floor["rooms"][number];
export type Spawn = Floor["spawns"][number];
export type Spot = Dungeon["entrance"];

/** The items that open its locks, in the order of the doors. */
export const keysOf = ({ floors }: Pick<Dungeon, "floors">): string[] => [
  ...new Set(floors.flatMap(({ doors }) => doors.flatMap(({ key_id }) => key_id ?? []))),
];
