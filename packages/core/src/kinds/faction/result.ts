import type * as z from "zod/mini";
import {
  assets,
  identity,
  label,
  link,
  list,
  oneOf,
  optional,
  plain,
  prose,
  provenance,
  record,
} from "../../schema/result-fields";
import { FACTION_KINDS } from "../../setting/world";
import { once } from "../../util";
import { STANCES } from "./stances";

export const factionSchema = once(() =>
  record("Faction", "A group with power: a realm, a guild, a faith or a gang.", {
    ...identity("faction"),
    name: label("What it is called."),
    type: oneOf("FactionType", FACTION_KINDS, "What sort of group it is. Only a government has borders on the map."),
    subtype: plain("What it is more exactly, such as duchy or smugglers."),
    world_id: optional(link("world", "The world that it is in.")),
    seat_id: optional(link("place", "Where it is based.")),
    leader_id: optional(link("character", "Who leads it.")),
    land_ids: list(link("place", "A place whose faction_id is this faction."), "The places that it holds."),
    relations: list(
      record("FactionRelation", "How two factions stand. The other has the same stance.", {
        faction_id: link("faction", "The other faction."),
        stance: oneOf("Stance", STANCES, "How they treat each other."),
        event_id: optional(link("event", "What made it so.")),
      }),
      "The factions that it has dealings with. It is neutral to any other.",
    ),
    description: prose("What it is, how it keeps its power, and what it remembers."),
    aim: prose("What it is working towards now."),
    ...assets(),
    ...provenance(),
  }),
);

export type Faction = z.infer<ReturnType<typeof factionSchema>>;
export type Relation = Faction["relations"][number];
