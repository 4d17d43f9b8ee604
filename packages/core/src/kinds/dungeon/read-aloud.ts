// What players see in a room. Each sentence follows from its tiles, its spawns or its exits.
import type { Random } from "../../engine/random";
import { Speaker, type Stage } from "../../engine/speaker";
import type { FactValue } from "../../engine/storylet";
import { listed, numberWord, plural, sentences, withArticle, wordsOf } from "../../text/words";
import type { Plan } from "./plan";
import type { Floor, Room, Spawn } from "./result";

const TRACE_CHANCE = 0.45;

export class Guide {
  private readonly facts: Record<string, FactValue | readonly FactValue[] | undefined>;
  private readonly slots: Record<string, string | (() => string)>;
  private readonly stage: Stage;
  private readonly turns = new Map<unknown, number>();
  private readonly rooms: ReadonlyMap<number, Room>;

  constructor(
    private readonly plan: Plan,
    floors: readonly Floor[],
    stage: Stage,
    private readonly random: Random,
  ) {
    this.facts = { ...stage.facts };
    this.slots = { ...stage.slots } as Guide["slots"];
    this.stage = { ...stage, facts: this.facts, slots: this.slots };
    this.rooms = new Map(floors.flatMap(({ rooms }) => rooms.map((room) => [room.number, room] as const)));
  }

  describe(floor: Floor): Floor {
    const spawns = new Map<number | undefined, Spawn[]>();
    for (const spawn of floor.spawns) if (!spawns.get(spawn.room)?.push(spawn)) spawns.set(spawn.room, [spawn]);
    const keys = new Set(floor.doors.map(({ key_id }) => key_id));
    const { traps } = this.plan.prepared.dungeons.data;
    return {
      ...floor,
      rooms: floor.rooms.map((room) => ({
        ...room,
        description: this.describeRoom(room, floor, spawns.get(room.number) ?? [], keys),
      })),
      traps: floor.traps.map((trap) => ({
        ...trap,
        description: this.tell(traps.find(({ name }) => name === trap.name)?.text) ?? "",
      })),
    };
  }

  /** Each text's lines are dealt in turn through the dungeon. */
  private tell(text: Parameters<Speaker["tell"]>[0] | undefined): string | undefined {
    const turn = this.turns.get(text) ?? this.random.position;
    this.turns.set(text, turn + 1);
    return text && new Speaker(this.stage, "floors").tell(text, this.random, turn);
  }

  private say(part: string, slots: Guide["slots"] = {}, facts: Guide["facts"] = {}): string | undefined {
    Object.assign(this.slots, slots);
    Object.assign(this.facts, facts);
    return this.tell(this.stage.grammar.part(part));
  }

  private describeRoom(room: Room, floor: Floor, spawns: readonly Spawn[], keys: ReadonlySet<unknown>): string {
    const { past, prepared } = this.plan;
    const { x, y, width, height, role } = room;
    this.facts.role = role;
    const ground = floor.tiles
      .slice(y, y + height)
      .map((row) => row.slice(x, x + width))
      .join("");
    const named = (id: string) => ({ item: () => this.stage.mention(id, "inline") });
    const state = ground.includes("~") ? this.say("water") : ground.includes(",") ? this.say("rubble") : undefined;
    return sentences(
      [
        this.tell(prepared.dungeons.data.purposes.find(({ id }) => id === room.purpose)?.text),
        state ??
          (role !== "rest" && role !== "secret" && this.random.chance(TRACE_CHANCE) && this.tell(past.fate?.traces)),
        this.occupants(spawns),
        ...spawns.flatMap(({ item_id }) =>
          item_id ? this.say(keys.has(item_id) ? "key" : "treasure", named(item_id)) : [],
        ),
        role === "entrance" && this.say("way_in"),
        ground.includes("<") && this.say("stairs_up"),
        ground.includes(">") && this.say("stairs_down"),
        this.exits(room),
      ],
      this.stage.banned,
    );
  }

  private occupants(spawns: readonly Spawn[]): string | undefined {
    const { stock } = this.plan;
    const present = spawns.flatMap(({ creature_id }) => creature_id ?? []);
    if (stock && present.includes(stock.boss.id)) return this.say("boss_here");
    const first = stock?.dwellers.find(({ id }) => id === present[0]);
    if (!first) return undefined;
    const noun = wordsOf(first.family ?? "creature");
    return this.say(
      "occupied",
      { creature: present.length > 1 ? `${numberWord(present.length)} ${plural(noun)}` : withArticle(noun) },
      { many: present.length > 1 },
    );
  }

  private exits(room: Room): string | undefined {
    const ways = room.exits.flatMap(({ by, direction, room: to }) => {
      const other = this.rooms.get(to) as Room;
      // A secret door shows only from behind, and a shortcut's bar is on its far side.
      if (by === "secret" && room.role !== "secret") return [];
      const lock = Math.max(room.zone, other.zone) - 1;
      const [material = "", emblem = ""] = String(this.stage.ledger.story.details?.[`key_${lock}`] ?? "").split("|");
      const kind =
        by === "shortcut" && room.zone < other.zone
          ? "barred"
          : by === "locked" && (room.zone > other.zone || !emblem)
            ? "door"
            : by;
      return this.say("exit", { direction, material, emblem }, { by: kind }) ?? [];
    });
    return ways.length === 0 ? undefined : this.say("exits", { ways: listed(ways) }, { many: ways.length > 1 });
  }
}
