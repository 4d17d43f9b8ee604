import { Amendment } from "../../pipeline/amendment";
import type { FollowInput, Following } from "../../pipeline/kind";
import { canonicalJson } from "../../util";
import { encounterOf } from "../creature/range";
import type { Place, Route } from "./result";

const WORDS = ["description", "trouble"] as const;

const DECIDES: Readonly<Record<string, readonly (keyof Place)[]>> = {
  livelihood: ["makes", ...WORDS],
  ...Object.fromEntries(
    ["type", "subtype", "site", "biome", "lacks", "faction_id", "event_id", "parent_id"].map((fact) => [fact, WORDS]),
  ),
};

/** A route is one fact, seen from both ends. The end that a person edited leads. */
function followRoutes(place: Amendment<Place>): void {
  const { id, input } = place;
  const { routes = [] } = place.now;
  const backFrom = (other: Partial<Place> | undefined): Route | undefined =>
    other?.routes?.find(({ place_id }) => place_id === id);
  const next = routes.map((route) => {
    if (place.isEdited("routes") || !input.editsOf(route.place_id).includes("routes")) return route;
    const back = backFrom(input.cast.get("place", route.place_id));
    const mirrored = back && { ...back, place_id: route.place_id };
    return canonicalJson(mirrored ?? null) === canonicalJson(route) ? route : mirrored;
  });
  const added = input.cast.linkedTo("place", "place_id", id).flatMap((other) => {
    const back = backFrom(other);
    const isKnown = routes.some(({ place_id }) => place_id === other.id);
    const wasRemoved = place.isEdited("routes") && !input.editsOf(other.id).includes("routes");
    return back && !isKnown && !wasRemoved ? { ...back, place_id: other.id } : [];
  });
  place.setEntries("routes", next, added);
}

/** The table follows the creatures that live there. A line that a person wrote stands. */
function followEncounters(place: Amendment<Place>): void {
  const { encounters = [] } = place.now;
  const dwellers = place.input.cast.linkedTo("creature", "place_ids", place.id);
  const due = new Map(dwellers.map((one) => [one.id, encounterOf(place.now, one)]));
  const next = encounters.map((line, i) => {
    const wanted = place.isOwn("encounters", i) ? line : due.get(line.creature_id);
    due.delete(line.creature_id);
    return canonicalJson(wanted ?? null) === canonicalJson(line) ? line : wanted;
  });
  place.setEntries("encounters", next, [...due.values()]);
}

export function follow(resource: Partial<Place>, input: FollowInput): Following<Place> {
  const place = new Amendment(resource, input);
  place.rewriteAfter(DECIDES);
  followRoutes(place);
  followEncounters(place);
  return place.result;
}
