import { shown, type Warn } from "../../../errors";
import type { Order } from "../../../pipeline/kind";
import { knownAs } from "../../../reading/known";
import type { World } from "../../../setting/world";
import { tokenOf } from "../../../text/words";
import type { CharacterFields } from "../config";
import { contentOf, raceOf } from "../content";
import { ADULT_AGE } from "../options";
import type { Brief } from "./brief";
import { type Fact, hasWord } from "./facts";

const USUAL_RACE = "human";

/** Whether it could not be told of a child. */
export const isForAdults = ({ sense, clause }: Fact, world: World): boolean =>
  sense === "love" || hasWord(`${clause.subject?.text} ${clause.words}`, contentOf(world).data.requests.words.adult);

/** The fields that a request implies, where the user and the fields' own words have left them open. */
export function withBrief(order: Order<CharacterFields>, brief: Brief, warn: Warn): Order<CharacterFields> {
  const { config, world } = order;
  const [youngest = 0, oldest = ADULT_AGE] = config.age_range ?? [];
  const isChild = oldest < ADULT_AGE;
  for (const { clause } of brief.facts.filter((fact) => isChild && isForAdults(fact, world)))
    warn("overridden", "text", `${shown(clause.words)} was left out, since a child has no romance.`);
  const isUsual = contentOf(world).races.has(USUAL_RACE) && raceOf(USUAL_RACE, world).lifespan >= youngest;
  const implied = {
    race: config.race ?? (brief.race ? tokenOf(brief.race) : isUsual ? USUAL_RACE : undefined),
    gender: config.gender ?? brief.gender,
    occupation: config.occupation ?? (isChild ? undefined : (brief.job ?? (brief.isBeast ? brief.race : undefined))),
    role:
      config.role ?? (isChild ? undefined : (brief.walk?.role ?? ((brief.noun ?? brief.job) ? "civilian" : undefined))),
    background: config.background ?? brief.walk?.background,
    has_secrets: order.isSet("has_secrets") ? config.has_secrets : brief.facts.some(({ sense }) => sense === "secret"),
    personality_traits: [...new Set([...config.personality_traits, ...brief.traits])],
  };
  const isFighter = !["npc", "commoner", "merchant", "noble"].includes(config.character_type);
  if (isFighter && implied.role === "civilian") implied.role = config.role;
  return { ...order, config: { ...config, ...implied } };
}

/** Where the request says that they live. */
export function homeIn({ facts, subject }: Brief, world: World): string | undefined {
  const place = facts.find(({ sense }) => sense === "place")?.clause.parts[0]?.phrase ?? subject.of;
  const known = place && knownAs(place, world).place;
  if (known || !place || place === subject.of) return known?.name;
  return place.name ?? `the ${place.text}`;
}
