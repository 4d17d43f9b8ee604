// With a world in the cast, its places, factions, people and events take the place of those drawn from the seed.
import { isSettlement } from "../geography/lists";
import type { ResourceOf } from "../schema/kind-table";
import { nameIn } from "../text/mentions";
import { NameMarker } from "../text/name-marker";
import { own } from "../util";
import type { Terrain } from "../vocabulary/lists";
import {
  EVENT_KINDS,
  FACTION_KINDS,
  type Faction,
  type Person,
  type Place,
  type World,
  type WorldEvent,
} from "./world";

type Atlas = "place" | "faction" | "event" | "character";
type Members = { all<K extends Atlas>(kind: K): readonly (Partial<ResourceOf<K>> & { id: string })[] };

const TERRAINS: Readonly<Record<string, Terrain>> = {
  ruin: "dungeon",
  cave: "dungeon",
  wilds: "wilderness",
  landmark: "wilderness",
};

const orElse = <T>(theirs: Iterable<T>, ours: readonly T[]): readonly T[] => {
  const list = [...theirs];
  return list.length > 0 ? list : ours;
};

export function livedIn(world: World, cast: Members): World {
  const named = <K extends Atlas>(kind: K) =>
    cast.all(kind).flatMap((member) => {
      const { name } = member as { name?: string };
      return name ? { ...member, name: nameIn(name, "inline") } : [];
    });
  const places = new Map<string | undefined, Place>();
  for (const { id, name, type = "" } of named("place")) {
    const kind = isSettlement(type) ? "city" : own(TERRAINS, type);
    const given = world.places.find((place) => place.name === name);
    if (kind) places.set(id, { id, name, kind: given?.kind ?? kind });
  }
  if (places.size === 0) return world;
  const towns = orElse(
    [...places.values()].filter(({ kind }) => kind === "city"),
    [...places.values()],
  );
  const placeOf = (id: string | undefined): Place => places.get(id) ?? (towns[0] as Place);

  const groups = named("faction");
  const factions = new Map<string | undefined, Faction>(
    groups.map(({ id, name, type, seat_id }) => [
      id,
      { id, name, kind: FACTION_KINDS.find((kind) => kind === type) ?? "guild", seat: placeOf(seat_id) },
    ]),
  );
  for (const { id, relations = [] } of groups)
    (factions.get(id) as Faction).rival = factions.get(
      relations.find(({ stance }) => stance === "hostile")?.faction_id,
    );
  const leaders = new Set(groups.map(({ leader_id }) => leader_id));
  const people = named("character")
    .filter(({ id, name }) => leaders.has(id) || world.people.some((person) => person.name === name))
    .map(({ id, name, gender = "unknown", occupation = "notable", home_id, faction_id }): Person => {
      return { id, name, gender, role: occupation, place: placeOf(home_id), faction: factions.get(faction_id) };
    });
  const events = named("event").map(({ id, name, type, place_id, years_ago = 0 }): WorldEvent => {
    return { id, name, kind: EVENT_KINDS.find((kind) => kind === type), place: placeOf(place_id), yearsAgo: years_ago };
  });
  // What the cast lacks is still drawn, but belongs to its towns.
  const rehoused = <T extends { place: Place }>(list: readonly T[]): T[] =>
    list.map((one, i) => ({ ...one, place: towns[i % towns.length] as Place }));
  const members = [...places.values(), ...factions.values(), ...people, ...events];
  return {
    ...world,
    places: [...places.values()],
    towns,
    factions: orElse(factions.values(), world.factions),
    people: orElse(people, rehoused(world.people)),
    events: orElse(events, rehoused(world.events)),
    marker: new NameMarker(members.map(({ id, name }) => [id as string, name])),
    derived: new Map(),
  };
}
