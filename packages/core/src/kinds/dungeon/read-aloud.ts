// What players see in a room. Each sentence follows from its tiles, its spawns or its exits.
import type { Random } from "../../engine/random";
import { Speaker, type Stage } from "../../engine/speaker";
import type { FactValue } from "../../engine/storylet";
import { listed, numberWord, sentences } from "../../text/words";
import { groupBy } from "../../util";
import type { Plan } from "./plan";
import type { Floor, Room, Spawn } from "./result";

const TRACE_CHANCE = 0.35;
const DEN_CHANCE = 0.4;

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
    const spawns = groupBy(floor.spawns, ({ room }) => room);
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
    const { past, prepared, stock } = this.plan;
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
        ...this.occupants(spawns, ground.includes("~")),
        spawns.some(({ loot_table_id }) => loot_table_id) && this.say("chest"),
        ...spawns.flatMap(({ item_id }) =>
          item_id
            ? this.say(keys.has(item_id) ? "key" : "treasure", named(item_id), {
                find: stock?.finds.get(item_id) ?? "other",
              })
            : [],
        ),
        role === "entrance" && this.say("way_in"),
        ground.includes("<") && this.say("stairs_up"),
        ground.includes(">") && this.say("stairs_down"),
        this.exits(room),
      ],
      this.stage.banned,
    );
  }

  private occupants(spawns: readonly Spawn[], isWet: boolean): (string | false | undefined)[] {
    const { stock, prepared } = this.plan;
    const ids = spawns.map(({ creature_id }) => creature_id);
    if (stock && ids.includes(stock.boss.id)) return [this.say("boss_here")];
    const present = ids.flatMap((id) => stock?.dwellers.find((one) => one.id === id) ?? []);
    const [chief] = present.toSorted((a, b) => b.worth - a.worth);
    if (!chief) return [];
    if (chief.tactics?.role === "ambusher") return [this.say("lurking")];
    const [dweller = "other"] =
      Object.entries(prepared.dungeons.data.dwellers).find(([, bodies]) => bodies.includes(chief.body ?? "")) ?? [];
    // A name is a mark until the end, so it cannot be put in the plural.
    const slots = {
      creature: () => this.stage.mention(chief.id, "full"),
      others: present.length === 2 ? "another" : `${numberWord(present.length - 1)} more`,
    };
    return [
      !isWet && this.random.chance(DEN_CHANCE) && this.say("den", {}, { dweller }),
      this.say("occupied", slots, { dweller, many: present.length > 1 }),
    ];
  }

  private exits(room: Room): string | undefined {
    const seen = room.exits.flatMap(({ by, direction, room: to }) => {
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
      return { kind, direction, material, emblem, to };
    });
    const groups = [...groupBy(seen, ({ kind, to }) => (kind === "locked" ? to : kind)).values()];
    const ways = groups.flatMap((group) => {
      const [{ kind, material, emblem }] = group as [(typeof seen)[number]];
      const sides = [...groupBy(group, ({ direction }) => direction)];
      const direction = listed(sides.map(([side]) => side));
      return (
        this.say(
          "exit",
          { direction, material, emblem, count: numberWord(group.length) },
          { by: kind, many: group.length > 1, alike: sides.length === 1 },
        ) ?? []
      );
    });
    // "Doors to the east and south, and an opening": the comma keeps the two lists apart.
    const joined =
      ways.length > 1 && seen.length > ways.length
        ? `${ways.slice(0, -1).join(", ")}, and ${ways.at(-1)}`
        : listed(ways);
    return groups[0] && this.say("exits", { ways: joined }, { many: groups[0].length > 1 });
  }
}
