import { listOf } from "../../engine/storylet";
import { Amendment } from "../../pipeline/amendment";
import { unmet } from "../../pipeline/demands";
import type { Problem, Rules } from "../../pipeline/kind";
import { defined } from "../../util";
import { creaturesSection } from "../creature/content";
import { followNamesake } from "../place/namesake";
import type { DungeonFields } from "./config";
import { dungeonsSection } from "./content";
import { withHandiwork } from "./handiwork";
import type { Prepared } from "./past";
import { type Plan, plan, prepare } from "./plan";
import type { Dungeon } from "./result";
import { mapProblems } from "./solve";
import { name, write } from "./write";

const STOCK = ["creature_ids", "boss_id", "floors", "description"] as const;
const WALLS = ["entrance", "goal", "hidden.walls", ...STOCK] as const;

function sizeProblems({ floors = [] }: Partial<Dungeon>, config: Readonly<Record<string, unknown>>): Problem[] {
  const total = (count: (floor: (typeof floors)[number]) => number): number =>
    floors.reduce((sum, floor) => sum + count(floor), 0);
  const counts = {
    floors: floors.length,
    width: floors[0]?.width,
    height: floors[0]?.height,
    rooms: total(({ rooms }) => rooms.length),
    locks: total(({ doors }) => doors.filter(({ key_id }) => key_id).length),
    shortcuts: total(({ doors }) => doors.filter(({ opens_from }) => opens_from).length),
    secrets: total(({ doors }) => doors.filter(({ secret }) => secret).length),
    traps: total(({ traps }) => traps.length),
  };
  return Object.entries(counts).flatMap(([path, count]) =>
    config[path] === undefined || config[path] === count
      ? []
      : { field: "floors", message: `Its ${path} is ${count}, but the config asks for ${config[path]}.` },
  );
}

export const rules: Rules<DungeonFields, Dungeon, Prepared, Plan> = {
  sections: [dungeonsSection, creaturesSection],
  lexicon(content) {
    const { fates, phrases } = content.of(dungeonsSection).data;
    const cued = (path: string, entries: readonly { id: string; words?: string[] }[]) =>
      entries.flatMap(({ id, words }) => listOf(words).map((word) => [word, { [path]: id }]));
    return {
      options: ["style", "fate", "family", "tone"],
      numbers: {
        level: ["level"],
        floors: ["floor", "storey"],
        rooms: ["room"],
        locks: ["lock", "locked door", "key"],
        loops: ["loop"],
        secrets: ["secret", "secret room"],
        traps: ["trap"],
        shortcuts: ["shortcut"],
        width: ["wide", "width"],
        height: ["high", "height"],
      },
      phrases: Object.fromEntries([
        ...cued("family", content.of(creaturesSection).data.families),
        ...cued("fate", fates),
        ...phrases.flatMap(({ words, sets }) => words.map((word) => [word, sets])),
      ]),
    };
  },
  options: (content) => ({
    fate: content.of(dungeonsSection).data.fates.map(({ id }) => id),
    family: content.of(creaturesSection).data.families.map(({ id }) => id),
  }),
  dependents: {
    creature_ids: STOCK,
    boss_id: STOCK,
    level: STOCK,
    floors: WALLS,
    style: ["name", "hidden.story", ...WALLS],
  },
  refits: { creature_ids: ["floors"], boss_id: ["floors"], level: ["floors"] },
  moreNames: "Ask for fewer dungeons, or allow more styles.",
  prepare,
  plan,
  name,
  write(planned, named, input) {
    const { stock, spared, fixed } = planned;
    const { place_id, event_id, boss_id, creature_ids = [] } = fixed;
    if (!stock) return { ...write(planned, named, input), ...defined({ place_id, event_id, boss_id, creature_ids }) };
    const dungeon = write(input.skipsProse ? { ...planned, stock: { ...stock, floors: [] } } : planned, named, input);
    return {
      ...dungeon,
      floors: withHandiwork(input.skipsProse ? stock.floors : dungeon.floors, spared, input.ledger),
    };
  },
  facts: () => ({}),
  follow(resource, input) {
    const dungeon = new Amendment(resource, input);
    dungeon.rewriteAfter({ level: ["creature_ids", "boss_id", "floors"], boss_id: ["description"] });
    followNamesake(dungeon as never, resource.place_id);
    return dungeon.result;
  },
  judged: ["style", "level", "floors", "width", "height", "rooms", "locks", "shortcuts", "secrets", "traps"],
  check(dungeon, { order }) {
    const { floors, entrance, goal } = dungeon;
    return [
      ...unmet(dungeon, order, { style: "style", level: "level" }),
      ...(order && floors ? sizeProblems(dungeon, order.config) : []),
      ...(floors && entrance && goal ? mapProblems({ floors, entrance, goal }) : []),
    ];
  },
};
