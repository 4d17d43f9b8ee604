// Where in a world a creature lives, and what is met in each wild place.
import type { Tier } from "../../balance/fight";
import type { Cast, Member } from "../../pipeline/cast";
import { perObject } from "../../util";

/** How far from its own level a creature is still met. */
export const LEVEL_REACH = 3;

const WILD_TYPES: readonly unknown[] = ["wilds", "ruin", "cave"];

export const wildPlaces = perObject((cast: Cast) => cast.all("place").filter(({ type }) => WILD_TYPES.includes(type)));

export function habitatsAt({ type, biome = "" }: Member<"place">): string[] {
  if (type === "cave") return ["cave", "mine"];
  const isAloft = biome === "space" || biome === "nebula";
  return type === "ruin" ? [biome, ...(isAloft ? ["station"] : ["crypt", "fortress"])] : [biome];
}

export const suits = (
  place: Member<"place">,
  level: number | undefined,
  habitats: readonly string[] | undefined,
): boolean =>
  (level === undefined || Math.abs((place.level ?? 1) - level) <= LEVEL_REACH) &&
  (!habitats || habitatsAt(place).some((one) => habitats.includes(one)));

const TIER_WEIGHTS: Readonly<Record<Tier, number>> = { minion: 30, normal: 40, elite: 12, boss: 2 };

export interface Encounter {
  creature_id: string;
  weight: number;
  min: number;
  max: number;
}

/** A creature's line in a place's table. One above the place's level is rarer there, and comes in smaller groups. */
export function encounterOf(
  place: { level?: number },
  { id, tier = "normal", level = 1, tactics }: Member<"creature">,
): Encounter {
  const above = Math.max(0, level - (place.level ?? level));
  const [fewest = 1, most = fewest] = tactics?.group ?? [];
  const max = Math.max(1, most - Math.floor(above / 2));
  const weight = Math.max(1, Math.round((TIER_WEIGHTS[tier as Tier] ?? TIER_WEIGHTS.normal) / (1 + above / 3)));
  return { creature_id: id, weight, min: Math.min(fewest, max), max };
}
