import { type Land, makeLand, storeLand } from "../../geography/land";
import type { Climate, Landform } from "../../geography/lists";
import type { Cast } from "../../pipeline/cast";
import type { PlanInput } from "../../pipeline/kind";
import { defined } from "../../util";
import { addBuildings, chooseStart, connect, drawRegions, findLacks } from "./connect";
import { grow, namesIn } from "./grow";
import { Chronicler } from "./history";
import { NOTHING_OWN } from "./own";
import { addPeople } from "./people";
import { applyOwn, foundOthers, foundRealms } from "./powers";
import type { Prepared } from "./prepare";
import type { GameWorld, WorldMap } from "./result";
import { Settler } from "./settle";
import { Survey } from "./survey";

export interface Plan {
  prepared: Prepared;
  /** Its own places and factions. */
  cast: Cast;
  world: Omit<GameWorld, "id" | "kind" | "name" | "description"> & { name?: string };
}

/** Names are drawn in this order, since a faction may be called after a town, and a leader lives in one. */
const ORDER = ["place", "faction", "event", "character"];
const LIGHT_YEARS_PER_MILE = 0.25;

/** What filling the land leaves for the world itself. */
type Filled = Pick<WorldMap, "cell_size" | "unit" | "roads"> & { start_id: string };

/** Land and people from another program, in place of ours. A slot gives it as `given`. */
export interface Foreign {
  land: Land;
  fill(survey: Survey): Filled;
}

/** Fills the land with its places, factions, events and people. */
function populate(survey: Survey, isSpace: boolean): Filled {
  const { prepared, land } = survey;
  const cell_size =
    Math.round(((prepared.scale.miles * (isSpace ? LIGHT_YEARS_PER_MILE : 1)) / land.grid.width) * 100) / 100;
  const settler = new Settler(survey);
  settler.settle();
  const { travel, roads } = connect(survey, settler.sites, cell_size, isSpace);
  const start = chooseStart(survey, travel);
  const realms = foundRealms(survey, travel);
  findLacks(survey, travel);
  addBuildings(survey, start);
  const others = foundOthers(survey);
  applyOwn(survey);
  new Chronicler(survey).tellAll(realms, others);
  drawRegions(survey, travel);
  applyOwn(survey);
  addPeople(survey, start);
  return { start_id: start.id, cell_size, unit: isSpace ? "light years" : "miles", roads };
}

function bringAll({ members, prepared: { config } }: Survey, { bringTogether }: PlanInput<GameWorld>): Cast {
  const shared = defined({ genre: config.genre, tone: config.tone });
  const inOrder = members.toSorted((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));
  return bringTogether(
    inOrder.map(({ kind, key, facts: { id: _id, ...fixed } }) => ({ kind, key, config: shared, fixed })),
  );
}

export function plan(prepared: Prepared, input: PlanInput<GameWorld>): Plan {
  const { draws, fixed } = input;
  const { config, scale, size, cells } = prepared;
  const landform = (fixed.landform ?? draws.stream("landform").pick(prepared.landforms)) as Landform;
  const isSpace = landform === "sector";
  const climate = (fixed.climate ?? config.climate ?? draws.stream("climate").pick(scale.climates)) as Climate;
  const known = {
    size,
    landform,
    climate: isSpace ? undefined : climate,
    level_range: [...prepared.levels],
    from_setting: namesIn(prepared.own),
    ...fixed,
  };
  // A map that stays keeps the places that are on it.
  if (fixed.map) {
    if (!fixed.from_setting) grow(prepared, input);
    return { prepared, cast: input.cast, world: { ...known, map: fixed.map } };
  }

  const random = draws.stream("map");
  const isWesterly = random.chance(0.7);
  const foreign = input.given as Foreign | undefined;
  const land = foreign?.land ?? makeLand({ cells, landform, climate, zoom: scale.zoom, isWesterly }, random);
  const survey = new Survey(
    foreign ? { ...prepared, own: NOTHING_OWN } : prepared,
    land,
    draws.stream("survey"),
    input.id,
    input.idFor,
  );
  const { start_id, cell_size, unit, roads } = foreign ? foreign.fill(survey) : populate(survey, isSpace);
  const { width, height, ...ground } = storeLand(land);
  const wind = isSpace || foreign ? undefined : isWesterly ? "west" : "east";
  const map: WorldMap = defined({ width, height, cell_size, unit, wind, ...ground, roads });
  return { prepared, cast: bringAll(survey, input), world: { ...known, start_id, map } };
}
