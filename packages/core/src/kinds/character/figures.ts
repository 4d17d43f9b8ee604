import type { Random } from "../../engine/random";
import type { Role } from "../../engine/role";
import { drawPerson } from "../../naming/person";
import type { PlanInput } from "../../pipeline/kind";
import type { World } from "../../setting/world";
import { calledBy, shortNameOf } from "../../text/short-name";
import type { Identity } from "./identity";
import { FOE_TIES, FRIEND_TIES } from "./options";
import type { Fact } from "./request/facts";
import { roleFor } from "./request/figures";
import type { Character, Fixed } from "./result";

const TRIES_FOR_A_FRESH_NAME = 20;

/** A reader would mix up Gundar and Gundnar, or Flimissa and Glimissa. */
export const lookAlike = (one: string, other: string): boolean =>
  one.startsWith(other.slice(0, 3)) || one.endsWith(other.slice(1)) || other.endsWith(one.slice(1));

/** Someone in a character's life who has no sheet. */
export function drawFigure(
  world: World,
  race: string | undefined,
  taken: readonly string[],
  random: Random,
  given?: string,
  culture?: string,
): Role {
  const drawn = random.chance(0.5) ? "male" : "female";
  const gender = given ?? drawn;
  let person = drawPerson(random, { world, gender, race, culture });
  const isTaken = (name: string): boolean => lookAlike(person.given, name) || name === person.family;
  for (let i = 0; i < TRIES_FOR_A_FRESH_NAME && taken.some(isTaken); i++)
    person = drawPerson(random, { world, gender, race, culture });
  return { name: person.full, short: person.given, gender };
}

/** Whoever had the part, or else one of the fixed relationships. The cast have sheets of their own, and play none. */
function figureFor(fixed: Fixed, ties: readonly string[], before: Role | undefined, draw: () => Role): Role {
  const { relationships = [] } = fixed;
  const isListed = relationships.some(({ name }) => name === before?.name || name === before?.short);
  if (before && (isListed || fixed.background_story !== undefined)) return before;
  const tie = relationships.find(({ name, type, character_id }) => name && !character_id && ties.includes(type));
  return tie ? { ...draw(), name: tie.name, short: shortNameOf(tie.name) } : (before ?? draw());
}

export function castFigures(
  world: World,
  { story, raceLike, asked }: Identity,
  culture: string | undefined,
  { draws, fixed, ledger, cast: members }: PlanInput<Character>,
): { friend: Role; foe: Role; figures: ReadonlyMap<Fact, Role> } {
  const taken = fixed.name === undefined ? [] : [calledBy(fixed)];
  const figures = new Map<Fact, Role>();
  const cast = (part: string, ties: readonly string[], fact?: Fact): Role => {
    const draw = (gender?: string): Role =>
      drawFigure(world, raceLike, taken, draws.stream(`hidden.${part}`), gender, culture);
    const figure = fact?.figure;
    const role = ledger.castAs(part, (before) =>
      figure ? (before ?? roleFor(figure, world, members, draw)) : figureFor(fixed, ties, before, draw),
    );
    if (fact) figures.set(fact, role);
    return role;
  };
  // A new story would have to call a relative brother or sister, and a name does not say which.
  const friendTies = story.friend.tie === "family" ? [] : [story.friend.tie];
  const friend = cast("friend", story.event === undefined ? FRIEND_TIES : friendTies, asked?.friend);
  // A shared family name would make the friend and the foe look like kin.
  taken.push(friend.short, friend.name.slice(friend.short.length + 1) || friend.short);
  const foe = cast("foe", FOE_TIES, asked?.foe);
  taken.push(foe.short);
  for (const [i, fact] of asked?.facts.entries() ?? [])
    if (fact.figure && !figures.has(fact)) taken.push(cast(`figure_${i}`, [], fact).short);
  return { friend, foe, figures };
}
