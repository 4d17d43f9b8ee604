import type { Ledger } from "../../engine/ledger";
import { Speaker } from "../../engine/speaker";
import { PcgError, shown } from "../../errors";
import type { Cast } from "../../pipeline/cast";
import type { Order, PlanInput } from "../../pipeline/kind";
import { nameIn } from "../../text/mentions";
import { capitalise } from "../../text/words";
import { defined } from "../../util";
import { build, type Walls } from "./build";
import type { DungeonFields } from "./config";
import { dungeonsSection, type Purpose } from "./content";
import { Handiwork, keepRecord, type Spared } from "./handiwork";
import { keyCutter } from "./keys";
import { planMission } from "./mission";
import { type Past, type Prepared, pastOf } from "./past";
import { type Dungeon, keysOf } from "./result";
import { mapProblems } from "./solve";
import { type Stock, stock } from "./stock";
import { STYLE_TABLE, type StyleId } from "./styles";

export interface Plan {
  prepared: Prepared;
  cast: Cast;
  past: Past;
  walls: Walls;
  /** None where the floors stay as they are. */
  stock: Stock | undefined;
  /** What a person did on each floor, where it is restocked. */
  spared: readonly Spared[];
  fixed: Readonly<Partial<Dungeon>>;
}

export function prepare({ config, world }: Order<DungeonFields>): Prepared {
  // What cannot fit is refused before anything is made.
  if (config.style) planMission(config, STYLE_TABLE[config.style as StyleId]);
  return { config, world, dungeons: world.content.of(dungeonsSection) };
}

function newWalls(prepared: Prepared, past: Past, input: PlanInput<Dungeon>): Walls {
  const { config, dungeons } = prepared;
  const style = STYLE_TABLE[past.style];
  const random = input.draws.stream("hidden.walls");
  const uses = new Map<Purpose, number>();
  const choices = new Map<string, readonly Purpose[]>();
  const choicesFor = (role: string, hall: boolean, isCramped: boolean): readonly Purpose[] => {
    const { cards } = dungeons.purposes.deckFor({ role, hall, ...past.facts });
    // One that was written for the role comes before one that suits any room.
    const apt = cards.filter(({ when }) => when?.role !== undefined);
    const small = isCramped ? cards.filter(({ centre }) => !centre) : [];
    const open = [apt, small].find(({ length }) => length > 0) ?? cards;
    choices.set(role + hall + isCramped, open);
    return open;
  };
  const purposeFor = (role: string, hall: boolean, isCramped: boolean): Purpose | undefined => {
    const open = choices.get(role + hall + isCramped) ?? choicesFor(role, hall, isCramped);
    const fewest = Math.min(...open.map((one) => uses.get(one) ?? 0));
    const fresh = open.filter((one) => (uses.get(one) ?? 0) === fewest);
    // The rooms that show who built it are not left to chance.
    const own = fresh.filter(({ when }) => when?.origin !== undefined);
    const isOwn = own.length > 0 && (open[0]?.when?.role !== undefined || random.chance(0.5));
    const purpose = open.length > 0 ? random.pick(isOwn ? own : fresh) : undefined;
    if (purpose) uses.set(purpose, fewest + 1);
    return purpose;
  };
  return build(
    {
      mission: planMission(config, style),
      style,
      fate: past.fate,
      purposeFor,
      keyFor: keyCutter(prepared, past, input),
    },
    random,
  );
}

/** The walls stand wherever the entrance or the goal does: only a reroll of `floors` draws those again. */
function keptWalls({ before, fixed }: PlanInput<Dungeon>): Walls | undefined {
  const { floors, entrance, goal } = { ...((fixed.entrance ?? fixed.goal) && before), ...fixed };
  return floors && entrance && goal && { floors, entrance, goal };
}

/** What a restock must leave of these floors. It refuses a map that cannot be played. */
function sparedIn(walls: Walls, { ledger, before }: PlanInput<Dungeon>): Spared[] {
  const [handiwork, keys] = [new Handiwork(ledger.earlier), keysOf(walls)];
  const spared = walls.floors.map(({ spawns, traps, rooms }, number) => ({
    spawns: spawns.filter((spawn) => handiwork.hasSpawn(number, spawn)),
    traps: traps.filter((trap) => handiwork.hasTrap(number, trap)),
    rooms: rooms.filter((room) => handiwork.hasText(room)),
  }));
  const floors = walls.floors.map((floor, number) => ({
    ...floor,
    spawns: floor.spawns.filter((spawn) => keys.includes(spawn.item_id ?? "") || handiwork.hasSpawn(number, spawn)),
  }));
  const fault = mapProblems({ ...walls, floors }).find(({ outlier }) => !outlier);
  if (!fault) return spared;
  const message = `${shown(before?.name)} cannot be restocked as it stands. ${fault.message}`;
  throw new PcgError("invalid_resource", message, { fields: ["floors"] });
}

function keepKeys(ledger: Ledger): void {
  for (const [name, look] of Object.entries(ledger.earlier?.details ?? {}))
    if (name.startsWith("key_")) ledger.settle(name, look);
}

/** In a world, what happened to it is one of the world's events. */
function withEvent(
  { dungeons, world }: Prepared,
  past: Past,
  { draws, ledger, bring, isTaken, fixed }: PlanInput<Dungeon>,
): Past {
  const { place, fate, facts } = past;
  if (past.event || !place?.name || !fate || fixed.floors) return past;
  const random = draws.stream("event_id");
  const slots = { place: nameIn(place.name, "inline") };
  const speaker = new Speaker(
    { grammar: dungeons.grammar, ledger, facts, slots, mention: () => "", banned: world.banned },
    "event_id",
  );
  const name = capitalise(speaker.say("event_name", random));
  const told = {
    description: speaker.tell(fate.text, random),
    legacy: speaker.say("event_legacy", random),
    ...(!isTaken(name) && { name }),
  };
  const known = {
    type: fate.type,
    subtype: fate.id,
    outcome: "ruin",
    years_ago: random.int(30, 200),
    place_id: place.id,
    world_id: place.world_id,
    faction_ids: [],
  };
  return { ...past, event: bring("event", "fate", { fixed: { ...known, ...told } }) };
}

/** Floors that stay as they are keep what they stand on. */
function aroundFloors(input: PlanInput<Dungeon>): PlanInput<Dungeon> {
  if (!input.fixed.floors || !input.before) return input;
  const { entrance, goal, boss_id, creature_ids, place_id, event_id } = input.before;
  return {
    ...input,
    fixed: { ...defined({ entrance, goal, boss_id, creature_ids, place_id, event_id }), ...input.fixed },
  };
}

export function plan(prepared: Prepared, asked: PlanInput<Dungeon>): Plan {
  const input = aroundFloors(asked);
  const { fixed, cast, ledger } = input;
  const past = withEvent(prepared, pastOf(prepared, input), input);
  const kept = keptWalls(input);
  if (kept) keepKeys(ledger);
  const walls = kept ?? newWalls(prepared, past, input);
  if (fixed.floors) keepRecord(ledger);
  const spared = kept && !fixed.floors ? sparedIn(kept, input) : [];
  const contents = fixed.floors ? undefined : stock(prepared, past, walls, spared, input);
  return { prepared, cast, past, walls, spared, fixed, stock: contents };
}
