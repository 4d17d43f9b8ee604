import type { Random } from "../../engine/random";
import type { Facts } from "../../engine/storylet";
import { conflict } from "../../errors";
import type { Config } from "../../fields/field";
import { isSettlement } from "../../geography/lists";
import type { Cast } from "../../pipeline/cast";
import type { Order, PlanInput } from "../../pipeline/kind";
import type { World } from "../../setting/world";
import { nameIn } from "../../text/mentions";
import { labelOf } from "../../text/words";
import { TONES } from "../../vocabulary/tones";
import { allows } from "../place/ground";
import { patternName } from "../place/name";
import { cued } from "../world/own";
import type { FactionFields } from "./config";
import { type FactionSort, type Factions, factionsSection } from "./content";
import type { Faction } from "./result";

export interface Prepared {
  config: Config<FactionFields>;
  world: World;
  factions: Factions;
  sorts: readonly FactionSort[];
}

export interface Plan {
  prepared: Prepared;
  cast: Cast;
  faction: Omit<Faction, "id" | "kind" | "name" | "description" | "aim"> & { name?: string };
  /** What its seat is called. Without a cast, that is one of the setting's towns. */
  seat: string;
  facts: Facts;
  sort?: FactionSort;
}

export function prepare({ config, world }: Order<FactionFields>): Prepared {
  const factions = world.content.of(factionsSection);
  const all = factions.data.sorts;
  const named = all.filter(({ id }) => id === config.subtype);
  const sorts = (named.length > 0 ? named : all).filter(({ type }) => type === (config.faction_type ?? type));
  if (sorts.length === 0)
    throw conflict(
      ["faction_type", "subtype"],
      `${config.subtype} is of the type ${named[0]?.type}. Leave one of them out.`,
    );
  return { config, world, factions, sorts };
}

export function plan(prepared: Prepared, { draws, fixed, cast }: PlanInput<Faction>): Plan {
  const { config, world, factions } = prepared;
  const ofType = fixed.type ? factions.data.sorts.filter(({ type }) => type === fixed.type) : [];
  const drawn = draws.stream("subtype").deal(ofType.length > 0 ? ofType : prepared.sorts, "sorts");
  const subtype = fixed.subtype ?? config.subtype ?? drawn.id;
  const sort = factions.data.sorts.find(({ id }) => id === subtype);
  // A sort of the user's own is a guild, as in a setting, unless its words say otherwise.
  const type = fixed.type ?? sort?.type ?? config.faction_type ?? cued(factions.data.sorts, subtype)?.type ?? "guild";

  const seats = draws.stream("seat_id");
  const town = (isApt: boolean) =>
    cast.near(
      "place",
      1,
      seats,
      (place) => isSettlement(place.type) && (!isApt || allows(sort ?? {}, "site", place.site ?? "")),
      100,
    );
  const seat = fixed.seat_id ? cast.get("place", fixed.seat_id) : (town(true) ?? town(false));
  const locals =
    seat && !fixed.leader_id ? cast.linkedTo("character", "home_id", seat.id).filter((one) => !one.faction_id) : [];
  const faction = {
    world_id: seat?.world_id,
    seat_id: seat?.id,
    leader_id: locals.length > 0 ? draws.stream("leader_id").pick(locals).id : undefined,
    land_ids: [],
    relations: [],
    ...fixed,
    type,
    subtype,
  };
  const facts = { type, subtype, site: seat?.site, tone: config.tone ?? TONES };
  return { prepared, cast, faction, seat: nameIn(seat?.name ?? seats.pick(world.towns).name, "inline"), facts, sort };
}

/** A sort has only so many names of its own. */
const TRIES_FOR_A_PLAIN_NAME = 12;

export function name(
  { prepared, faction, facts, sort, seat }: Plan,
  random: Random,
  retry: number,
): { name: string } | undefined {
  const stage = { grammar: prepared.factions.grammar, facts, slots: { seat, sort: labelOf(faction.subtype) } };
  const drawn = faction.name ?? patternName(sort?.name ?? "The {sort} of {seat}", stage, prepared.world, random);
  if (!drawn) return undefined;
  if (retry < TRIES_FOR_A_PLAIN_NAME || faction.name) return { name: drawn };
  const isLocal = drawn.includes(seat) || / of /.test(drawn);
  const apart = patternName("{set_apart}", stage, prepared.world, random);
  return {
    name:
      !isLocal && retry < TRIES_FOR_A_PLAIN_NAME * 2
        ? `${drawn} of ${seat}`
        : drawn.replace(/^(The )?/, `The ${apart} `),
  };
}
