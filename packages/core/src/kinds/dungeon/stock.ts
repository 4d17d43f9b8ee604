// What lives and lies in a dungeon. It works from the stored floors, so that a restock can leave the walls alone.
import type { Random } from "../../engine/random";
import { conflict } from "../../errors";
import type { Member } from "../../pipeline/cast";
import type { PlanInput } from "../../pipeline/kind";
import { clamp } from "../../util";
import { RARITIES } from "../../vocabulary/rarities";
import type { Walls } from "./build";
import type { Trap } from "./content";
import { castDwellers, type Dweller, encounter, LEVEL_REACH } from "./dwellers";
import type { Spared } from "./handiwork";
import type { Past, Prepared } from "./past";
import { type Dungeon, type Floor, keysOf, type Room, type Spawn } from "./result";

export interface Stock {
  floors: Floor[];
  boss: Dweller;
  dwellers: Dweller[];
  /** The type of each treasure, by its id. */
  finds: ReadonlyMap<string, string | undefined>;
}

/** What an encounter is worth, in normal creatures of the level, at the entrance and before the goal. */
export const BUDGET = [0.6, 2] as const;
/** Treasures come round again after this many, so that a vast dungeon does not bring thousands of items. */
const MOST_TREASURES = 8;
/** Of a player's health. */
const TRAP_HARM = 0.15;
/** The loot tables that suit a side room, a secret room and the goal. */
const CHESTS: readonly (readonly string[])[] = [
  ["chest", "supplies", "armory"],
  ["chest", "rare_finds"],
  ["hoard", "rare_finds", "chest"],
];
const PEACEFUL = ["entrance", "landing", "rest", "secret", "goal"];

/** Hands out a floor's free tiles. */
class Ground {
  private readonly held: Set<number>;

  constructor(
    private readonly floor: Floor,
    taken: readonly { x: number; y: number }[],
    private readonly random: Random,
  ) {
    this.held = new Set(
      [...taken, ...floor.props, ...floor.spawns, ...floor.traps].map(({ x, y }) => y * floor.width + x),
    );
  }

  in({ x, y, width, height }: Room): { x: number; y: number } | undefined {
    const { floor, held } = this;
    const area = width * height;
    for (let i = 0, at = this.random.int(0, area - 1); i < area; i++, at = (at + 1) % area) {
      const spot = { x: x + (at % width), y: y + Math.floor(at / width) };
      const tile = spot.y * floor.width + spot.x;
      if ("#+<>".includes(floor.tiles[spot.y]?.[spot.x] ?? "#") || held.has(tile)) continue;
      held.add(tile);
      return spot;
    }
    return undefined;
  }
}

export function stock(
  prepared: Prepared,
  past: Past,
  walls: Walls,
  spared: readonly Spared[],
  input: PlanInput<Dungeon>,
): Stock {
  const { config, world, dungeons } = prepared;
  const { cast, bring, draws } = input;
  const random = draws.stream("creature_ids");
  const { boss, roster, known } = castDwellers(prepared, past, input, random);
  const { level } = past;

  const treasures = new Map<string, string>();
  const finds = new Map<string, string | undefined>();
  let found = 0;
  const treasure = (rank: number): string => {
    const key = `treasure ${rank} ${level} ${draws.timesRerolled("creature_ids")} ${found++ % MOST_TREASURES}`;
    const { id: rarity } = world.vocabulary.rarityLike(RARITIES[rank] ?? "rare");
    const suits = (item: Member<"item">): boolean =>
      item.rarity === rarity &&
      item.type !== "quest_item" &&
      item.condition !== "broken" &&
      item.condition !== "damaged" &&
      Math.abs((item.level_requirement ?? 1) - level) <= LEVEL_REACH &&
      ![...treasures.values()].includes(item.id);
    const wanted = {
      config: {
        rarity,
        level_requirement: level,
        condition: rank < 1 ? "good" : "excellent",
        item_type: random.pick(rank < 2 ? ["consumable", "armor", "weapon"] : ["weapon", "armor", "accessory"]),
      },
    };
    const earlier = treasures.get(key);
    if (earlier) return earlier;
    const { id, type } = cast.near("item", level, random, suits, LEVEL_REACH) ?? bring("item", key, wanted);
    finds.set(id, type);
    treasures.set(key, id);
    return id;
  };

  const chest = (rank: number): string | undefined => {
    const sources = CHESTS[rank] ?? [];
    const suits = ({ source = "chest", level: own = level }: Member<"loot_table">): boolean =>
      sources.includes(source) && Math.abs(own - level) <= LEVEL_REACH;
    return cast.near("loot_table", level, random, suits, LEVEL_REACH)?.id;
  };

  const keys = keysOf(walls);
  const floors = walls.floors.map((floor, number): Floor => {
    const { spawns = [], traps = [] } = spared[number] ?? {};
    const isKey = (spawn: Spawn): boolean => keys.includes(spawn.item_id ?? "") && !spawns.includes(spawn);
    return { ...floor, spawns: [...spawns, ...floor.spawns.filter(isKey)], traps: [...traps] };
  });
  const rooms = floors.flatMap((floor, number) => {
    const ground = new Ground(
      floor,
      [walls.entrance, walls.goal].filter((spot) => spot.floor === number),
      random,
    );
    return floor.rooms.map((room) => ({ room, floor, ground }));
  });
  const open = rooms.filter(({ room }) => !PEACEFUL.includes(room.role));
  // Whatever is worth having is guarded first.
  const isPrized = ({ room }: (typeof rooms)[number]): boolean => room.role === "key" || room.role === "treasure";
  const byNeed = random.sample(open, open.length).sort((a, b) => Number(isPrized(b)) - Number(isPrized(a)));
  const guarded = new Set(byNeed.slice(0, Math.round(open.length * Math.min(1, config.crowding * 1.25))));
  const met = new Set<Dweller>();
  const placed = floors.flatMap(({ spawns }) => spawns.flatMap(({ creature_id }) => known(creature_id)));
  const isBossPlaced = placed.some(({ id }) => id === boss.id);
  for (const [i, place] of rooms.entries()) {
    const { room, floor, ground } = place;
    const put = (what: Omit<Spawn, "x" | "y">, spot = ground.in(room)): void => {
      if (spot) floor.spawns.push({ x: spot.x, y: spot.y, room: room.number, ...what });
    };
    if (room.role === "goal" && !isBossPlaced) {
      const { x, y } = walls.goal;
      const isHere =
        floor === floors[walls.goal.floor] &&
        x >= room.x &&
        y >= room.y &&
        x < room.x + room.width &&
        y < room.y + room.height;
      put({ creature_id: boss.id }, isHere ? walls.goal : undefined);
    }
    const budget = BUDGET[0] + (BUDGET[1] - BUDGET[0]) * clamp(i / Math.max(1, rooms.length - 3), 0, 1);
    for (const one of guarded.has(place) ? encounter(roster, budget, random) : []) {
      put({ creature_id: one.id });
      met.add(one);
    }
    const odds = room.role === "treasure" ? config.treasure * 2 : guarded.has(place) ? config.treasure * 2 - 1 : 0;
    const rank = room.role === "goal" ? 2 : room.role === "secret" ? 1 : random.chance(odds) ? 0 : undefined;
    if (rank === undefined) continue;
    const loot_table_id = chest(rank);
    if (loot_table_id) put({ loot_table_id });
    // The goal always has a prize with a name.
    if (!loot_table_id || room.role === "goal") put({ item_id: treasure(rank) });
  }

  const unguarded = [...byNeed.filter((one) => !guarded.has(one)), ...guarded];
  const sites = unguarded.length > 0 ? unguarded : rooms.filter(({ room }) => room.role === "goal");
  const traps =
    config.traps ??
    Math.max(Math.round(rooms.length / 6), unguarded.filter((one) => !guarded.has(one) && isPrized(one)).length);
  const deck = dungeons.traps.deckFor(past.facts);
  const theirs = floors.reduce((sum, floor) => sum + floor.traps.length, 0);
  for (let [laid, turn, misses] = [theirs, 0, 0]; laid < traps; turn++) {
    const site = sites[turn % sites.length];
    const spot = site?.ground.in(site.room);
    misses = spot ? 0 : misses + 1;
    const isFull = !spot && misses >= sites.length;
    if (isFull && config.traps === undefined) break;
    if (isFull)
      throw conflict(
        ["traps", "width", "height"],
        `its rooms have floor for only ${laid} traps. Ask for fewer, or for more tiles.`,
      );
    if (!site || !spot) continue;
    const { room, floor } = site;
    const { name } = (deck.deal(random, { turn: draws.position + laid++ }) ?? dungeons.data.traps[0]) as Trap;
    floor.traps.push({
      x: spot.x,
      y: spot.y,
      room: room.number,
      name,
      damage: Math.max(1, Math.round(world.vocabulary.progression.player(level).health * TRAP_HARM)),
      description: "",
    });
  }
  return {
    floors,
    boss,
    finds,
    dwellers: [...roster.filter((one) => met.has(one)), ...placed.filter(({ id }) => id !== boss.id)],
  };
}
