// Who lives in a dungeon, and in what groups they are met.
import { TIER_TABLE, type Tier } from "../../balance/fight";
import type { Random } from "../../engine/random";
import type { Member } from "../../pipeline/cast";
import type { PlanInput } from "../../pipeline/kind";
import type { Past, Prepared } from "./past";
import type { Dungeon } from "./result";
import { STYLES } from "./styles";

/** `worth` is in normal creatures of the dungeon's level. */
export type Dweller = Member<"creature"> & { tier: string; worth: number };

/** Something in the cast serves if it is this close to the level. */
export const LEVEL_REACH = 2;

/** One family holds the place, under its boss, and something else has moved in beside them. */
export function castDwellers(
  { config, world }: Prepared,
  { style, level, place }: Past,
  { cast, bring, fixed, before, draws }: PlanInput<Dungeon>,
  random: Random,
): { boss: Dweller; roster: Dweller[]; known(id: string | undefined): Dweller[] } {
  const { progression } = world.vocabulary;
  const dwellerOf = (one: Member<"creature">): Dweller => {
    const { tier = "normal", level: own = level } = one;
    const harder = own === level ? 1 : progression.experienceForAFight(own) / progression.experienceForAFight(level);
    return { ...one, tier, worth: (TIER_TABLE[tier as Tier]?.worth ?? 1) * harder };
  };
  const known = (id: string | undefined): Dweller[] =>
    id === undefined ? [] : [dwellerOf(cast.get("creature", id) ?? { id })];
  const restocks = draws.timesRerolled("creature_ids");
  const former = restocks > 0 && !fixed.creature_ids ? (before?.creature_ids ?? []) : [];
  const isAtHome = ({ habitats = [], place_ids = [] }: Member<"creature">): boolean =>
    habitats.includes(style) || place_ids.includes(place?.id ?? "");
  const livesIndoors = ({ habitats = [] }: Member<"creature">): boolean =>
    habitats.length === 0 || habitats.some((one) => (STYLES as readonly string[]).includes(one));

  const take = (key: string, tier: Tier, family: string | undefined, not?: string): Dweller => {
    const near = (more: (one: Member<"creature">) => boolean) =>
      cast.near(
        "creature",
        level,
        random,
        (one) =>
          (one.tier ?? "normal") === tier &&
          Math.abs((one.level ?? 1) - level) <= LEVEL_REACH &&
          !(not && one.family === not) &&
          // A boss holds one dungeon.
          (tier !== "boss" || one.id === before?.boss_id || cast.linkedTo("dungeon", "boss_id", one.id).length === 0) &&
          more(one),
        LEVEL_REACH,
      );
    const isNew = ({ id }: Member<"creature">): boolean => !former.includes(id);
    const found = family
      ? near((one) => one.family === family)
      : (near((one) => isAtHome(one) && isNew(one)) ?? near((one) => livesIndoors(one) && isNew(one)));
    const wanted = { config: { level, tier, habitat: style, ...(family && { family }) } };
    // What an earlier stock brought may still be in use, so the key gives this one an id of its own.
    return dwellerOf(found ?? bring("creature", `${key} ${level} ${restocks}`, wanted));
  };
  const given = (fixed.creature_ids ?? []).flatMap(known);
  const [kept] = known(fixed.boss_id);
  const first = given.find(({ tier }) => tier !== "boss") ?? take("normal", "normal", config.family ?? kept?.family);
  const boss = kept ?? take("boss", "boss", first.family);
  const others =
    given.length > 0
      ? given.filter(({ id }) => id !== boss.id)
      : [
          first,
          take("minion", "minion", first.family),
          take("elite", "elite", first.family),
          take("stray", "normal", undefined, first.family),
        ];
  return { boss, roster: others.length > 0 ? others : [first], known };
}

/** As much as the budget buys, from one family. */
export function encounter(roster: readonly Dweller[], budget: number, random: Random): Dweller[] {
  const cheapest = Math.min(...roster.map(({ worth }) => worth));
  const leader = random.weighted(roster, ({ worth }) => (worth <= Math.max(budget, cheapest) ? worth : 0));
  const group = [leader];
  for (let left = budget - leader.worth; ; ) {
    const fellows = roster.filter(({ family, worth }) => family === leader.family && worth <= left + 1e-9);
    if (fellows.length === 0) return group;
    const next = random.pick(fellows);
    group.push(next);
    left -= next.worth;
  }
}
