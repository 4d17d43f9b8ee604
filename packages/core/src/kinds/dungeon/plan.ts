import type { Ledger } from "../../engine/ledger";
import { Speaker } from "../../engine/speaker";
import type { Cast } from "../../pipeline/cast";
import type { Order, PlanInput } from "../../pipeline/kind";
import { nameIn } from "../../text/mentions";
import { capitalise } from "../../text/words";
import { build, type Walls } from "./build";
import type { DungeonFields } from "./config";
import { dungeonsSection, type Purpose } from "./content";
import { keyCutter } from "./keys";
import { planMission } from "./mission";
import { type Past, type Prepared, pastOf } from "./past";
import type { Dungeon } from "./result";
import { type Stock, stock } from "./stock";
import { STYLE_TABLE, type StyleId } from "./styles";

export interface Plan {
  prepared: Prepared;
  cast: Cast;
  past: Past;
  walls: Walls;
  /** None where the floors stay as they are. */
  stock: Stock | undefined;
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
  const random = input.draws.stream("walls");
  const uses = new Map<Purpose, number>();
  const purposeFor = (role: string, hall: boolean): Purpose | undefined => {
    const { cards } = dungeons.purposes.deckFor({ ...past.facts, role, hall });
    // One that was written for the role comes before one that suits any room.
    const apt = cards.filter(({ when }) => when?.role !== undefined);
    const open = apt.length > 0 ? apt : cards;
    const fewest = Math.min(...open.map((one) => uses.get(one) ?? 0));
    const purpose = open.length > 0 ? random.pick(open.filter((one) => (uses.get(one) ?? 0) === fewest)) : undefined;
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

/** The story keeps a note that the walls stand, which a reroll of `floors` drops and a restock does not. */
function keptWalls({ before, fixed, ledger }: PlanInput<Dungeon>): Walls | undefined {
  const isRestock = ledger.earlier?.details?.walls !== undefined && before?.floors;
  const { floors, entrance, goal } = fixed.floors ? fixed : isRestock ? before : {};
  return floors && entrance && goal && { floors, entrance, goal };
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

export function plan(prepared: Prepared, input: PlanInput<Dungeon>): Plan {
  const { fixed, cast, ledger } = input;
  const past = withEvent(prepared, pastOf(prepared, input), input);
  const kept = keptWalls(input);
  if (kept) keepKeys(ledger);
  const walls = kept ?? newWalls(prepared, past, input);
  ledger.settle("walls", true);
  return { prepared, cast, past, walls, fixed, stock: fixed.floors ? undefined : stock(prepared, past, walls, input) };
}
