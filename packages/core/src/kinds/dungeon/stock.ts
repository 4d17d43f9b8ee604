// What lives and lies in a dungeon. It works from the stored floors, so that a restock can leave the walls alone.
import { TIER_TABLE, type Tier } from "../../balance/fight";
import type { Random } from "../../engine/random";
import { conflict } from "../../errors";
import type { Member } from "../../pipeline/cast";
import type { PlanInput } from "../../pipeline/kind";
import { clamp } from "../../util";
import { RARITIES } from "../../vocabulary/rarities";
import type { Walls } from "./build";
import type { Trap } from "./content";
import type { Past, Prepared } from "./past";
import type { Dungeon, Floor, Room } from "./result";

export type Dweller = Member<"creature"> & { tier: string };

export interface Stock {
  floors: Floor[];
  boss: Dweller;
  dwellers: Dweller[];
}

/** What an encounter is worth, in normal creatures of the level, at the entrance and before the goal. */
export const BUDGET = [0.6, 2] as const;
/** A creature of the cast serves if it is this close to the level. */
const LEVEL_REACH = 2;
/** Treasures come round again after this many, so that a vast dungeon does not bring thousands of items. */
const MOST_TREASURES = 8;
/** Of a player's health. */
const TRAP_HARM = 0.15;
const PEACEFUL = ["entrance", "landing", "rest", "secret", "goal"];

export const worthOf = ({ tier }: { tier?: string }): number => TIER_TABLE[tier as Tier]?.worth ?? 1;

/** One family holds the place, under its boss, and something else has moved in beside them. */
function castDwellers(
  { config }: Prepared,
  { style, level }: Past,
  { cast, bring, fixed }: PlanInput<Dungeon>,
  random: Random,
) {
  const known = (fixed.creature_ids ?? [])
    .flatMap((id) => cast.get("creature", id) ?? [])
    .map((one) => ({ tier: "normal", ...one }));
  const take = (key: string, tier: Tier, family: string | undefined, not?: string): Dweller => {
    const suits = (one: Member<"creature">): boolean =>
      one.tier === tier &&
      Math.abs((one.level ?? 1) - level) <= LEVEL_REACH &&
      (family ? one.family === family : one.family !== not && (one.habitats?.includes(style) ?? false));
    const found = cast.near("creature", level, random, suits, LEVEL_REACH);
    return {
      tier,
      ...(found ??
        bring("creature", `${key} ${random.int(0, 2)}`, {
          config: { level, tier, habitat: style, ...(family && { family }) },
        })),
    };
  };
  const kept = fixed.boss_id === undefined ? undefined : cast.get("creature", fixed.boss_id);
  const first = known.find(({ tier }) => tier !== "boss") ?? take("normal", "normal", config.family ?? kept?.family);
  const boss = kept ? { tier: "boss", ...kept } : take("boss", "boss", first.family);
  const others =
    known.length > 0
      ? known.filter(({ id }) => id !== boss.id)
      : [
          first,
          take("minion", "minion", first.family),
          take("elite", "elite", first.family),
          take("stray", "normal", undefined, first.family),
        ];
  return { boss, roster: others.length > 0 ? others : [first] };
}

/** As much as the budget buys, from one family. */
function encounter(roster: readonly Dweller[], budget: number, random: Random): Dweller[] {
  const cheapest = Math.min(...roster.map(worthOf));
  const leader = random.weighted(roster, (one) => (worthOf(one) <= Math.max(budget, cheapest) ? worthOf(one) : 0));
  const group = [leader];
  for (let left = budget - worthOf(leader); ; ) {
    const fellows = roster.filter((one) => one.family === leader.family && worthOf(one) <= left + 1e-9);
    if (fellows.length === 0) return group;
    const next = random.pick(fellows);
    group.push(next);
    left -= worthOf(next);
  }
}

/** Hands out a floor's free tiles. */
class Ground {
  private readonly held: Set<number>;

  constructor(
    private readonly floor: Floor,
    taken: readonly { x: number; y: number }[],
    private readonly random: Random,
  ) {
    this.held = new Set([...taken, ...floor.props, ...floor.spawns].map(({ x, y }) => y * floor.width + x));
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

export function stock(prepared: Prepared, past: Past, walls: Walls, input: PlanInput<Dungeon>): Stock {
  const { config, world, dungeons } = prepared;
  const { cast, bring, draws } = input;
  const random = draws.stream("creature_ids");
  const { boss, roster } = castDwellers(prepared, past, input, random);
  const { level } = past;

  const treasures = new Map<string, string>();
  let found = 0;
  const treasure = (rank: number): string => {
    const key = `treasure ${rank} ${found++ % MOST_TREASURES}`;
    const { id: rarity } = world.vocabulary.rarityLike(RARITIES[rank] ?? "rare");
    const suits = (item: Member<"item">): boolean =>
      item.rarity === rarity &&
      item.type !== "quest_item" &&
      Math.abs((item.level_requirement ?? 1) - level) <= LEVEL_REACH &&
      ![...treasures.values()].includes(item.id);
    const wanted = {
      config: {
        rarity,
        level_requirement: level,
        item_type: random.pick(rank < 2 ? ["consumable", "armor", "weapon"] : ["weapon", "armor", "accessory"]),
      },
    };
    const id =
      treasures.get(key) ?? (cast.near("item", level, random, suits, LEVEL_REACH) ?? bring("item", key, wanted)).id;
    treasures.set(key, id);
    return id;
  };

  const keys = new Set(walls.floors.flatMap(({ doors }) => doors.map(({ key_id }) => key_id)));
  const floors = walls.floors.map(
    (floor): Floor => ({
      ...floor,
      spawns: floor.spawns.filter(({ item_id }) => item_id && keys.has(item_id)),
      traps: [],
    }),
  );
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
  for (const [i, place] of rooms.entries()) {
    const { room, floor, ground } = place;
    const put = (what: { creature_id: string } | { item_id: string }, spot = ground.in(room)): void => {
      if (spot) floor.spawns.push({ x: spot.x, y: spot.y, room: room.number, ...what });
    };
    if (room.role === "goal") put({ creature_id: boss.id }, walls.goal);
    const budget = BUDGET[0] + (BUDGET[1] - BUDGET[0]) * clamp(i / Math.max(1, rooms.length - 3), 0, 1);
    for (const one of guarded.has(place) ? encounter(roster, budget, random) : []) {
      put({ creature_id: one.id });
      met.add(one);
    }
    const rank = { goal: 2, secret: 1, treasure: 0 }[room.role];
    if (rank !== undefined) put({ item_id: treasure(rank) });
  }

  const unguarded = [...byNeed.filter((one) => !guarded.has(one)), ...guarded];
  const sites = unguarded.length > 0 ? unguarded : rooms.filter(({ room }) => room.role === "goal");
  const traps =
    config.traps ??
    Math.max(Math.round(rooms.length / 6), unguarded.filter((one) => !guarded.has(one) && isPrized(one)).length);
  const deck = dungeons.traps.deckFor(past.facts);
  for (let [placed, turn, misses] = [0, 0, 0]; placed < traps; turn++) {
    const { room, floor, ground } = sites[turn % sites.length] as (typeof rooms)[number];
    const spot = ground.in(room);
    misses = spot ? 0 : misses + 1;
    if (misses >= sites.length)
      throw conflict(
        ["traps", "width", "height"],
        `its rooms have floor for only ${placed} traps. Ask for fewer, or for more tiles.`,
      );
    if (!spot) continue;
    const { name } = (deck.deal(random, { turn: draws.position + placed++ }) ?? dungeons.data.traps[0]) as Trap;
    floor.traps.push({
      ...spot,
      room: room.number,
      name,
      damage: Math.max(1, Math.round(world.vocabulary.progression.player(level).health * TRAP_HARM)),
      description: "",
    });
  }
  return { floors, boss, dwellers: roster.filter((one) => met.has(one)) };
}
