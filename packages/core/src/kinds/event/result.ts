import type * as z from "zod/mini";
import {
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
  whole,
} from "../../schema/result-fields";
import { EVENT_KINDS } from "../../setting/world";
import { once } from "../../util";

export const EVENT_TYPES = [...EVENT_KINDS, "founding", "scandal", "other"] as const;

/** What an event did to the world. Each says what its factions were to it, in the pack's manual. */
export const OUTCOMES = [
  "prize",
  "hardship",
  "conquest",
  "stalemate",
  "peace",
  "unrest",
  "alliance",
  "ruin",
  "refuge",
  "grudge",
] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const eventSchema = once(() =>
  record("HistoricalEvent", "Something that happened, and what it left behind.", {
    ...identity("event"),
    name: label("What it is remembered as."),
    type: oneOf("EventType", EVENT_TYPES, "What sort of event it was."),
    subtype: plain("What it was more exactly, such as siege or flood."),
    world_id: optional(link("world", "The world whose history it is.")),
    years_ago: whole("How long ago. Each of its causes is older."),
    place_id: optional(link("place", "Where it happened.")),
    faction_ids: list(
      link("faction", "One side."),
      "Who took part: first the side that won or was wronged, then the other.",
    ),
    cause_ids: list(link("event", "An earlier event."), "What led to it."),
    outcome: optional(oneOf("Outcome", OUTCOMES, "What it did to the world.")),
    description: prose("What led to it, and what happened."),
    legacy: prose("What is left of it today."),
    ...provenance(),
  }),
);

export type HistoricalEvent = z.infer<ReturnType<typeof eventSchema>>;
