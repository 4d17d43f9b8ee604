// Who holds what: the realms and their land, and the factions within them.
import { isSettlement } from "../../geography/lists";
import type { Travel } from "../../geography/travel";
import { culturesOf } from "../../naming/content";
import { defined } from "../../util";
import type { FactionSort } from "../faction/content";
import type { Stance } from "../faction/stances";
import { populationOf } from "../place/ground";
import { build, townsOf } from "./connect";
import type { OwnFaction } from "./own";
import { asWritten } from "./settle";
import type { Power, Spot, Survey } from "./survey";

type FactionType = FactionSort["type"];

const OTHERS: readonly FactionType[] = ["criminal", "faith", "guild", "military", "scholarly"];
/** The sort of outlying place that each likes to hold. */
const HOLDS: Readonly<Partial<Record<FactionType, string>>> = {
  criminal: "cave",
  faith: "landmark",
  military: "stronghold",
};

/** Sets it at both ends. A stance that the user gave stays. */
export function relate(one: Power, other: Power, stance: Stance, event_id?: string): void {
  for (const [from, to] of [
    [one, other],
    [other, one],
  ] as const) {
    const known = from.relations.find(({ faction_id }) => faction_id === to.id);
    if (!known) from.relations.push(defined({ faction_id: to.id, stance, event_id }));
    else if (event_id) known.event_id = event_id;
  }
}

export const stanceBetween = (one: Power, other: Power): string | undefined =>
  one.relations.find(({ faction_id }) => faction_id === other.id)?.stance;

function found(survey: Survey, type: FactionType, seat: Spot, own?: OwnFaction): Power {
  // We would not guess what the user's faction is like.
  const sort = own ? own.sort : survey.deal(survey.prepared.factions.sorts, { type, site: seat.site });
  return survey.add("faction", {
    ...(own && asWritten(own)),
    type,
    subtype: sort?.id ?? type,
    seat_id: seat.id,
    land_ids: [],
    relations: [],
  });
}

function culturesFor({ prepared, random }: Survey): (string | undefined)[] {
  const { cultures, scale, world } = prepared;
  if (cultures.length > 0) return [...cultures];
  // Elsewhere, towns with names in an old tongue would sit oddly with the genre.
  const count = world.genre === "fantasy" ? scale.cultures : 0;
  const locals = [...new Set(culturesOf(world).locals.map(({ id }) => id))];
  return [undefined, ...random.sample(locals, count).flatMap((id, i) => (i % 2 === 0 ? [id, undefined] : [id]))];
}

/** Gives each settlement and stronghold to the realm whose capital is nearest by road. */
export function foundRealms(survey: Survey, travel: Travel): Power[] {
  const { stops, prepared, random, given } = survey;
  const own = prepared.own.factions.filter(({ type }) => type === "government");
  const seated = own.toSorted((a, b) => Number(b.seat !== undefined) - Number(a.seat !== undefined));
  const stopOf = (name: string | undefined): number => stops.indexOf(survey.called("place", name) as Spot);
  const towns = townsOf(survey);
  const larger = towns.filter((i) => stops[i]?.type !== "village");
  const chosen = seated.map(({ seat }) => stopOf(seat)).filter((i) => i >= 0);
  const capitals = travel.farApart(
    larger.length >= prepared.counts.realms ? larger : towns,
    prepared.counts.realms,
    chosen,
  );
  const realms = Array.from({ length: prepared.counts.realms }, (_, i) => {
    const capital = stops[capitals[i % capitals.length] as number] as Spot;
    if (!given.has(capital) && isSettlement(capital.type)) capital.type = prepared.size === "small" ? "town" : "city";
    return found(survey, "government", survey.called<Spot>("place", seated[i]?.seat) ?? capital, seated[i]);
  });
  const { owner } = travel.from(capitals, 1.5);
  const cultures = culturesFor(survey);
  for (const [i, stop] of stops.entries()) {
    const realm = owner[i] as number;
    // With more cultures than realms, each realm has several.
    const culture =
      cultures[(cultures.length > realms.length && prepared.cultures.length > 0 ? i : realm) % cultures.length];
    Object.assign(stop, defined({ culture }), { population: populationOf(prepared.places, stop.type, random) });
    if (isSettlement(stop.type) || stop.type === "stronghold") stop.faction_id = realms[realm]?.id;
  }
  return realms;
}

/** Each has a hall in the town that is its seat, and may hold somewhere nearby. */
export function foundOthers(survey: Survey): Power[] {
  const { stops, prepared, random } = survey;
  const own = prepared.own.factions.filter(({ type }) => type !== "government");
  const towns = stops.filter(({ type }) => isSettlement(type));
  const seats = random.sample(
    towns.slice(0, Math.max(prepared.counts.factions, Math.ceil(towns.length / 2))),
    prepared.counts.factions,
  );
  const missing = OTHERS.filter((type) => !own.some((faction) => faction.type === type));
  const types = [...random.sample(missing, missing.length), ...OTHERS];
  return Array.from({ length: prepared.counts.factions }, (_, i) => {
    const type = own[i]?.type ?? (types[(i - own.length) % types.length] as FactionType);
    const seat = survey.called<Spot>("place", own[i]?.seat) ?? (seats[i % seats.length] as Spot);
    const faction = found(survey, type, seat, own[i]);
    if (isSettlement(seat.type)) build(survey, type === "faith" ? "temple" : "hall", seat, { holder: faction });
    else if (seat.type !== "region") seat.faction_id = faction.id;
    const near = stops.find(
      ({ id, type: sort, name }) =>
        sort === HOLDS[type] && name === undefined && seat.routes.some(({ place_id }) => place_id === id),
    );
    if (near && (near.faction_id === undefined || near.type === "stronghold")) near.faction_id = faction.id;
    return faction;
  });
}

/** The rivals and the holders that the setting names. */
export function applyOwn(survey: Survey): void {
  const { own } = survey.prepared;
  for (const { name, rival } of own.factions) {
    const [one, other] = [survey.called<Power>("faction", name), survey.called<Power>("faction", rival)];
    if (one && other && one !== other) relate(one, other, "hostile");
  }
  for (const { name, faction } of own.places) {
    const [place, holder] = [survey.called<Spot>("place", name), survey.called<Power>("faction", faction)];
    if (place && holder) place.faction_id = holder.id;
  }
}
