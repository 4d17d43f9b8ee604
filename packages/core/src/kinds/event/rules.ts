import { Amendment } from "../../pipeline/amendment";
import { unmet } from "../../pipeline/demands";
import type { Rules } from "../../pipeline/kind";
import { followNamesake } from "../place/namesake";
import type { EventFields } from "./config";
import { eventsSection } from "./content";
import { name, type Plan, type Prepared, plan, prepare } from "./plan";
import type { HistoricalEvent } from "./result";
import { write } from "./write";

const WORDS = ["description", "legacy"] as const;

export const rules: Rules<EventFields, HistoricalEvent, Prepared, Plan> = {
  sections: [eventsSection],
  lexicon: () => ({
    options: ["event_type", "tone"],
    numbers: { years_ago_range: ["year ago", "years ago"] },
    phrases: {},
  }),
  dependents: {
    type: ["subtype", "outcome", "name", ...WORDS],
    subtype: ["outcome", "name", ...WORDS],
    place_id: ["name", ...WORDS],
    years_ago: WORDS,
  },
  moreNames: "Ask for fewer events, or give the setting more places.",
  prepare,
  plan,
  name,
  write,
  facts: ({ names }) => ({ place: names.place }),
  follow(resource, input) {
    const event = new Amendment(resource, input);
    if (event.hasChanged("subtype", "years_ago", "place_id", "faction_ids", "cause_ids")) event.rewrite(WORDS);
    followNamesake(event as never, resource.place_id);
    // A cause comes first. Where a person has moved one, what followed from it moves too.
    const ages = (resource.cause_ids ?? []).flatMap((id) => input.cast.get("event", id)?.years_ago ?? []);
    if (ages.some((age) => age <= (resource.years_ago ?? 0))) {
      event.set("years_ago", Math.max(0, Math.min(...ages) - 1));
      event.rewrite(WORDS);
    }
    return event.result;
  },
  judged: ["event_type", "years_ago_range"],
  check: (event, { order }) => unmet(event, order, { event_type: "type", years_ago_range: "years_ago" }),
};
