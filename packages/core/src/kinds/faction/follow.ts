import { Amendment } from "../../pipeline/amendment";
import type { FollowInput, Following } from "../../pipeline/kind";
import { followNamesake } from "../place/namesake";
import type { Faction } from "./result";

const WORDS = ["description", "aim"] as const;

/** A stance is one fact, seen from both ends. The end that a person edited leads. */
function followStances(faction: Amendment<Faction>): void {
  const { id, input } = faction;
  const { relations = [] } = faction.now;
  const isTheirs = (other: string): boolean => input.editsOf(other).includes("relations");
  const backFrom = (other: Partial<Faction> | undefined) =>
    other?.relations?.find(({ faction_id }) => faction_id === id);
  const next = relations.map((relation) => {
    if (!isTheirs(relation.faction_id)) return relation;
    const back = backFrom(input.cast.get("faction", relation.faction_id));
    return back?.stance === relation.stance ? relation : back && { ...back, faction_id: relation.faction_id };
  });
  const added = input.cast.linkedTo("faction", "faction_id", id).flatMap((other) => {
    const back = backFrom(other);
    const isKnown = relations.some(({ faction_id }) => faction_id === other.id);
    return back && !isKnown && (isTheirs(other.id) || !faction.isEdited("relations"))
      ? { ...back, faction_id: other.id }
      : [];
  });
  faction.setEntries("relations", next, added);
  if (faction.now.relations !== relations && faction.now.relations !== undefined) faction.rewrite(WORDS);
}

/** A place says who holds it. */
function followLand(faction: Amendment<Faction>): void {
  const held = new Set(faction.input.cast.linkedTo("place", "faction_id", faction.id).map(({ id }) => id));
  const { land_ids = [] } = faction.now;
  const kept = land_ids.map((id) => (held.delete(id) || !faction.input.cast.get("place", id) ? id : undefined));
  faction.setEntries("land_ids", kept, [...held]);
}

export function follow(resource: Partial<Faction>, input: FollowInput): Following<Faction> {
  const faction = new Amendment(resource, input);
  if (faction.hasChanged("type", "subtype", "seat_id", "leader_id", "relations")) faction.rewrite(WORDS);
  followStances(faction);
  followLand(faction);
  if (!faction.hasChanged("seat_id")) followNamesake(faction as never, resource.seat_id);
  return faction.result;
}
