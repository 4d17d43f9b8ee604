import type { Random } from "../../engine/random";
import type { Role } from "../../engine/role";
import { isOffensive } from "../../naming/content";
import { drawPerson, type PersonName } from "../../naming/person";
import type { Cast } from "../../pipeline/cast";
import type { PlanInput } from "../../pipeline/kind";
import { drawAbilities } from "./abilities";
import { drawLooks, type Looks } from "./appearance";
import { drawEquipment, type Piece } from "./equipment";
import { castFigures, lookAlike } from "./figures";
import { type Home, homeOf } from "./home";
import { drawIdentity, type Identity } from "./identity";
import type { Prepared } from "./prepare";
import type { Fact } from "./request/facts";
import type { Character, Fixed } from "./result";
import { drawStats, levelOfSheet } from "./stats";
import { type Surroundings, surroundingsOf } from "./surroundings";

export interface Plan {
  prepared: Prepared;
  fixed: Fixed;
  cast: Cast;
  who: Identity;
  level: number;
  home: Home;
  importance: string;
  tier: string;
  hasSecrets: boolean;
  hasSignature: boolean;
  isRecurring: boolean;
  friend: Role;
  foe: Role;
  /** Whom each of the request's facts names. */
  figures: ReadonlyMap<Fact, Role>;
  surroundings: Surroundings;
  stats: Record<string, number>;
  equipment: Piece[];
  abilities: Character["abilities"];
  looks: Looks;
}

/** After this many taken names, a second family name makes room. */
const CROWDED = 12;

/** A whole sheet of fixed stats says what level they are. So does their home, in a world. */
function levelOf(
  { config, world, isLevelSet }: Prepared,
  { level, stats }: Fixed,
  who: Identity,
  { place }: Home,
): number {
  if (level !== undefined) return level;
  const isWholeSheet = stats && world.vocabulary.stats.every(({ id }) => typeof stats[id] === "number");
  return isWholeSheet && !isLevelSet
    ? levelOfSheet(stats, who, world.vocabulary)
    : (!isLevelSet && place?.level) || config.level;
}

export function plan(prepared: Prepared, input: PlanInput<Character>): Plan {
  const { draws, fixed, cast } = input;
  const { config, world } = prepared;
  const who = drawIdentity(prepared, input);
  const home = homeOf(prepared, input);
  const level = levelOf(prepared, fixed, who, home);
  const tier = fixed.equipment_tier ?? config.equipment_tier;
  const hasSignature =
    fixed.has_special_abilities ?? fixed.abilities?.some(({ signature }) => signature) ?? config.has_special_abilities;
  const { friend, foe, figures } = castFigures(world, who, home.culture, input);
  return {
    prepared,
    fixed,
    cast,
    who,
    level,
    home,
    importance: fixed.story_importance ?? config.story_importance,
    tier,
    hasSecrets: fixed.has_secrets ?? (fixed.secrets ? fixed.secrets.length > 0 : config.has_secrets),
    hasSignature,
    isRecurring: fixed.is_recurring_character ?? config.is_recurring_character,
    friend,
    foe,
    figures,
    surroundings: surroundingsOf(prepared, home, level, input),
    stats: drawStats(prepared, who, level, draws.stream("stats")),
    equipment: drawEquipment(prepared, who, level, tier, cast, draws.stream("equipment")),
    abilities: drawAbilities(prepared, who, level, hasSignature, draws.stream("abilities")),
    looks: drawLooks(prepared, who, input.ledger, draws.stream("appearance")),
  };
}

export function name(
  { prepared, fixed, who, friend, foe, home }: Plan,
  random: Random,
  retry: number,
): { name: string } | undefined {
  if (fixed.name !== undefined) return { name: fixed.name };
  if (prepared.brief?.name && retry === 0) return { name: prepared.brief.name };
  const draw = (): PersonName =>
    drawPerson(random, { world: prepared.world, gender: who.gender, race: who.raceLike, culture: home.culture });
  const { given, family, full } = draw();
  if (given === friend.short || given === foe.short) return undefined;
  const isConfusable = (other: Role): boolean => lookAlike(given, other.short) || other.name.endsWith(` ${family}`);
  if (retry < CROWDED) return isConfusable(friend) || isConfusable(foe) ? undefined : { name: full };
  const second = draw().family;
  return second === family || isOffensive(`${full} ${second}`, prepared.world)
    ? undefined
    : { name: `${full}-${second}` };
}
