import { listOf } from "../../engine/storylet";
import { landFault } from "../../geography/land";
import { unmet } from "../../pipeline/demands";
import type { Problem, Rules } from "../../pipeline/kind";
import { eventsSection } from "../event/content";
import { factionsSection } from "../faction/content";
import { placesSection } from "../place/content";
import type { WorldFields } from "./config";
import { namesIn } from "./grow";
import { type Plan, plan } from "./plan";
import { type Prepared, prepare } from "./prepare";
import type { GameWorld, WorldMap } from "./result";
import { name, write } from "./write";

const ALL = ["map", "start_id", "description", "hidden.survey"] as const;

function mapProblems(map: WorldMap): Problem[] {
  const isOff = (cell: number): boolean => cell < 0 || cell >= map.width * map.height;
  const message =
    landFault(map) ?? (map.roads.some(({ cells }) => cells.some(isOff)) ? "A road runs off the map." : undefined);
  return message ? [{ field: "map", message }] : [];
}

export const rules: Rules<WorldFields, GameWorld, Prepared, Plan> = {
  sections: [placesSection, factionsSection, eventsSection],
  lexicon(content) {
    const { trades, phrases } = content.of(placesSection).data;
    return {
      options: ["size", "landform", "climate", "cultures", "livelihoods", "tone"],
      numbers: {
        level_range: ["level"],
        places: ["place", "location"],
        towns: ["town", "settlement", "city"],
        ports: ["port"],
        realms: ["realm", "kingdom", "nation"],
        factions: ["faction"],
      },
      phrases: Object.fromEntries([
        ...trades.flatMap(({ id, words }) => listOf(words).map((word) => [word, { livelihoods: id }])),
        ...phrases.flatMap(({ words, sets }) => words.map((word) => [word, sets])),
      ]),
    };
  },
  options: (content) => ({ livelihoods: content.of(placesSection).data.trades.map(({ id }) => id) }),
  dependents: { map: ALL, landform: ["name", ...ALL], climate: ALL, level_range: ALL, size: ["level_range", ...ALL] },
  moreNames: "Ask for fewer worlds.",
  prepare,
  plan,
  name,
  write,
  facts: () => ({}),
  binding: { names: ["places", "towns", "ports", "realms", "factions", "cells", "cultures", "livelihoods"] },
  judged: ["size", "landform", "climate"],
  check: (world, { order }) => [
    ...unmet(world, order, { size: "size", landform: "landform", climate: "climate" }),
    ...namesIn(order?.setting)
      .filter((name) => world.from_setting?.includes(name) === false)
      .map((name) => ({ field: "from_setting", message: `The setting has ${name}, which is not on its map.` })),
    ...(world.map ? mapProblems(world.map) : []),
  ],
};
