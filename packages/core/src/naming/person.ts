import type { Random } from "../random/random";
import type { World } from "../setting/world";
import { capitalise } from "../text/words";

export interface PersonRequest {
  world: Pick<World, "genre" | "vocabulary" | "banned">;
  gender: string;
  /** A built-in race. Humans, and anyone without a race, take a culture's style. */
  race?: string;
  /** A built-in or sampled culture. Drawn when left out. */
  culture?: string;
}

export interface PersonName {
  /** One word. */
  given: string;
  family: string;
  /** Always starts with `given`. */
  full: string;
}

const syllable = (random: Random): string =>
  random.pick([..."bdghklmnrstv"]) + random.pick([..."aeiou"]) + random.pick([..."lnrs"]);

/** A name for anyone who appears in an item, a quest or a character's story. */
export function drawPerson(random: Random, _request: PersonRequest): PersonName {
  const given = capitalise(syllable(random) + syllable(random));
  const family = capitalise(syllable(random) + syllable(random));
  return { given, family, full: `${given} ${family}` };
}
