// Where a character lives, and whom they belong to.
import { conflict, PcgError, shown } from "../../errors";
import { isBuilding, isSettlement } from "../../geography/lists";
import type { Cast, Member } from "../../pipeline/cast";
import type { PlanInput } from "../../pipeline/kind";
import { referenceKey } from "../../setting/parse";
import { nameIn } from "../../text/mentions";
import { suggestion } from "../../text/nearest";
import { perObject } from "../../util";
import type { Prepared } from "./prepare";
import type { Character } from "./result";

export interface Home {
  name: string;
  place?: Member<"place">;
  faction?: Member<"faction">;
  culture?: string;
}

/** How many of those who live at a faction's seat belong to it, and not just to the realm. */
const MEMBERS = 0.3;

const indexOf = perObject((cast: Cast) => {
  const named = [...cast.all("place"), ...cast.all("faction")];
  return {
    towns: cast
      .all("place")
      .filter(({ type, name }) => name && isSettlement(type))
      .sort((a, b) => (a.level ?? 1) - (b.level ?? 1)),
    byKey: new Map(
      named.flatMap((one) =>
        [one.id, `${one.kind} ${referenceKey(one.name ?? "")}`].map((key) => [key, one.id] as const),
      ),
    ),
  };
});

/** By level, so that the start comes first. */
export const townsIn = (cast: Cast): readonly Member<"place">[] => indexOf(cast).towns;

/** By its id or its name. */
export function lookUp<K extends "place" | "faction">(cast: Cast, kind: K, wanted: string): Member<K> | undefined {
  const { byKey } = indexOf(cast);
  return cast.get(kind, byKey.get(`${kind} ${referenceKey(wanted)}`) ?? wanted);
}

export function askedFor<K extends "place" | "faction">(
  cast: Cast,
  kind: K,
  field: string,
  wanted: string | undefined,
): Member<K> | undefined {
  const found = wanted === undefined ? undefined : lookUp(cast, kind, wanted);
  if (wanted === undefined || found) return found;
  // Without a world, a home is just its name.
  if (kind === "place" && !cast.has("place")) return undefined;
  if (!cast.has(kind))
    throw conflict(
      [field, "cast"],
      "a faction must be one of the cast. Give a world or some factions as the cast, or leave faction out.",
    );
  const names = cast.all(kind).map((one) => (one as { name?: string }).name ?? "");
  throw new PcgError(
    "invalid_value",
    `The cast has no ${kind} ${shown(wanted)}.${suggestion(wanted, names)} Give its name or its id.`,
    { fields: [field] },
  );
}

export function homeOf(
  { config, world, isLevelSet, home: told }: Prepared,
  { draws, fixed, cast }: PlanInput<Character>,
): Home {
  const random = draws.stream("home");
  const named = fixed.home ?? config.home ?? told;
  if (!cast.has("place") && fixed.home_id === undefined && !config.faction && !cast.has("faction"))
    return { name: named ?? random.pick(world.towns).name, culture: fixed.culture ?? config.culture };

  let faction =
    fixed.faction_id === undefined
      ? askedFor(cast, "faction", "faction", config.faction)
      : cast.get("faction", fixed.faction_id);
  const culture = fixed.culture ?? config.culture;
  const level = fixed.level ?? (isLevelSet ? config.level : undefined);
  const drawn = (): Member<"place"> | undefined => {
    const suits = (town: Member<"place">): boolean =>
      (!faction || town.faction_id === faction.id || town.id === faction.seat_id) &&
      (level === undefined || Math.abs((town.level ?? 1) - level) <= 4);
    const towns = townsIn(cast);
    const fitting = faction || level !== undefined ? towns.filter(suits) : towns;
    const theirs = culture === undefined ? [] : fitting.filter((town) => town.culture === culture);
    const open = [theirs, fitting].find(({ length }) => length > 0);
    return open
      ? random.deal(open, "towns")
      : (cast.get("place", faction?.seat_id ?? "") ?? (towns.length > 0 ? random.pick(towns) : undefined));
  };
  const place =
    fixed.home_id !== undefined
      ? cast.get("place", fixed.home_id)
      : named === undefined
        ? drawn()
        : named === config.home
          ? askedFor(cast, "place", "home", named)
          : lookUp(cast, "place", named);

  // Someone whose story is already told belongs only where it says.
  if (!faction && fixed.faction_id === undefined && fixed.background_story === undefined && place) {
    const belonging = draws.stream("faction_id");
    const town = (isBuilding(place.type) && cast.get("place", place.parent_id ?? "")) || place;
    const local = cast.linkedTo("faction", "seat_id", town.id).filter(({ type }) => type !== "government");
    faction =
      local.length > 0 && belonging.chance(MEMBERS)
        ? belonging.pick(local)
        : cast.get("faction", place.faction_id ?? town.faction_id ?? "");
  }
  const name = fixed.home ?? (place?.name ? nameIn(place.name, "inline") : (named ?? random.pick(world.towns).name));
  return { name, place, faction, culture: culture ?? place?.culture };
}
