import { listOf } from "../../engine/storylet";
import { isSettlement } from "../../geography/lists";
import { unmet } from "../../pipeline/demands";
import type { Rules } from "../../pipeline/kind";
import { wordsOf } from "../../text/words";
import type { PlaceFields } from "./config";
import { placesSection } from "./content";
import { follow } from "./follow";
import { name } from "./name";
import { type Plan, type Prepared, plan, prepare } from "./plan";
import type { Place } from "./result";
import { write } from "./write";

const WORDS = ["description", "trouble"] as const;
const LIVING = ["livelihood", "makes", "lacks", ...WORDS] as const;

export const rules: Rules<PlaceFields, Place, Prepared, Plan> = {
  sections: [placesSection],
  lexicon(content) {
    const { sorts, trades } = content.of(placesSection).data;
    const cued = (path: string, entries: readonly { id: string; words?: string[] }[]) =>
      entries.flatMap(({ id, words }) => listOf(words).map((word) => [word, { [path]: id }]));
    return {
      options: ["place_type", "biome", "subtype", "livelihood", "culture", "tone"],
      numbers: { level: ["level"] },
      phrases: Object.fromEntries([...cued("subtype", sorts), ...cued("livelihood", trades)]),
    };
  },
  options(content) {
    const { sorts, trades } = content.of(placesSection).data;
    return { subtype: sorts.map(({ id }) => id), livelihood: trades.map(({ id }) => id) };
  },
  dependents: {
    type: ["subtype", "name", "population", ...LIVING],
    subtype: ["name", ...LIVING],
    livelihood: LIVING,
    lacks: WORDS,
  },
  moreNames: "Ask for fewer places, or allow more types.",
  prepare,
  plan,
  name,
  write,
  facts: ({ place }) => ({
    "why it is there": wordsOf(place.site),
    "it lives on": wordsOf(place.livelihood),
    "it lacks": place.lacks,
  }),
  follow,
  judged: ["place_type", "subtype", "biome", "livelihood", "level", "culture"],
  check: (place, { order }) => [
    ...unmet(place, order, {
      place_type: "type",
      subtype: "subtype",
      livelihood: "livelihood",
      level: "level",
      culture: "culture",
    }),
    ...(isSettlement(place.type) && place.makes !== undefined && place.makes === place.lacks
      ? [{ field: "lacks", message: `It both makes and lacks ${place.makes}.` }]
      : []),
    ...(place.routes?.some(({ distance, place_id }) => distance <= 0 || place_id === place.id)
      ? [{ field: "routes", message: "A route must lead to another place, at a distance above 0." }]
      : []),
  ],
};
