import * as z from "zod/mini";
import { described, maybe, section, storylet, text, words } from "../../content/schema";
import type { SectionRules } from "../../content/section";
import { BIOMES, SITES } from "../../geography/lists";
import { FACTION_KINDS } from "../../setting/world";
import { TONES } from "../../vocabulary/tones";
import { span } from "../place/span";
import { EVENT_TYPES, OUTCOMES } from "./result";

const schema = section({
  stories: described(
    z.array(
      storylet({
        type: described(z.enum(EVENT_TYPES), "What sort of event it is."),
        outcome: described(z.enum(OUTCOMES), "What it does to the world."),
        explains: maybe(words(), "The subtypes of ruins that no other story can account for."),
        name: described(text(), "Patterns for its name."),
        text: described(text(), "What happened."),
        legacy: described(text(), "What is left of it today."),
      }),
    ),
    "The subtypes of events.",
  ),
  years_ago: described(
    z.strictObject({
      ruin: span("The fall of a ruin that no war emptied."),
      war: span("What led to a war."),
      alliance: span("The hardship that led to an alliance."),
      grudge: span("A grudge, or the hardship that led to it."),
    }),
    "How long ago each thread of a world's history began.",
  ),
});

export type EventsData = z.infer<typeof schema>;

export const rules: SectionRules<EventsData> = {
  schema,
  parts: ["because", "plain", "plain_legacy"],
  facts: () => ({
    type: EVENT_TYPES,
    outcome: OUTCOMES,
    site: SITES,
    biome: BIOMES,
    cause: [...OUTCOMES, "none"],
    cause_type: EVENT_TYPES,
    first: [...FACTION_KINDS, "none"],
    second: [...FACTION_KINDS, "none"],
    tone: TONES,
  }),
  slots: ["event", "place", "first", "second", "cause", "cause_place", "years"],
  problems: ({ stories }) =>
    OUTCOMES.filter(
      (outcome) => !stories.some((story) => story.outcome === outcome && !story.when && !story.unless),
    ).map((outcome) => ({
      path: ["stories"],
      message: `The outcome ${outcome} needs a story that has no condition.`,
    })),
};
