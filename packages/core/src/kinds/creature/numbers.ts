import { foeFor, keyFor, TIER_TABLE, type Tier } from "../../balance/fight";
import type { Progression } from "../../balance/progression";
import type { Random } from "../../engine/random";
import { defined } from "../../util";
import type { Vocabulary } from "../../vocabulary/vocabulary";
import { readDamage } from "../item/typed-stats";
import type { Attack, Body } from "./content";
import type { FightingRole } from "./options";
import type { Creature } from "./result";

/** A bulky creature lasts longer and hits less hard, for the same chance of winning. */
const ROLES: Readonly<
  Record<FightingRole, { bulk: number; speed: number; targets: string; distance: number; flees: number; group: number }>
> = {
  brute: { bulk: 1.1, speed: 8, targets: "last_attacker", distance: 1, flees: 0, group: 1 },
  skirmisher: { bulk: 0.9, speed: 14, targets: "weakest", distance: 1, flees: 0.25, group: 3 },
  ambusher: { bulk: 0.8, speed: 12, targets: "furthest", distance: 1, flees: 0.35, group: 1 },
  guard: { bulk: 1.25, speed: 7, targets: "nearest", distance: 1, flees: 0, group: 2 },
  archer: { bulk: 0.8, speed: 11, targets: "weakest", distance: 6, flees: 0.3, group: 2 },
  caster: { bulk: 0.75, speed: 9, targets: "strongest", distance: 5, flees: 0.2, group: 1 },
  swarm: { bulk: 1, speed: 12, targets: "nearest", distance: 1, flees: 0.15, group: 3 },
};

export const BOSS_PHASES = [
  { below: 0.6, damage_multiplier: 1.2 },
  { below: 0.25, damage_multiplier: 1.5 },
] as const;

export const MAX_LEVEL = 100;
const HEAVY = 1.5;
/** Each heavy attack comes once in this many rounds. */
const CYCLE = 4;

export const experienceOf = (level: number, tier: Tier, progression: Progression): number =>
  Math.max(1, Math.round(progression.experienceForAFight(level) * TIER_TABLE[tier].worth));

export function statsOf(
  level: number,
  tier: Tier,
  role: FightingRole,
  body: Body | undefined,
  vocabulary: Vocabulary,
  random?: Random,
): Creature["stats"] {
  const has = (like: "armor" | "speed"): boolean => vocabulary.statsLike(like).length > 0;
  const build = {
    bulk: ROLES[role].bulk * (random?.between(0.93, 1.07) ?? 1),
    armor: has("armor") ? (body?.armor ?? 0.5) : 0,
    phases: tier === "boss" ? BOSS_PHASES : [],
  };
  const { health, damage, armor } = foeFor(level, tier, build, vocabulary.progression);
  return {
    [keyFor("health", vocabulary)]: health,
    [keyFor("damage", vocabulary)]: damage,
    ...(has("armor") && { [keyFor("armor", vocabulary)]: armor }),
    ...(has("speed") && { [keyFor("speed", vocabulary)]: ROLES[role].speed + (random?.int(-1, 1) ?? 0) }),
  };
}

/** A stat as a number. Dice and ranges, as a sheet may have them, count as their middle. */
function amountOf(stats: Creature["stats"], like: "health" | "damage", vocabulary: Vocabulary): number | undefined {
  const value = stats[keyFor(like, vocabulary)];
  return typeof value === "number" ? value : readDamage(String(value))?.average;
}

/** The level at which a creature's given health and damage make its tier's fight. */
export function levelFor(stats: Creature["stats"], tier: Tier, vocabulary: Vocabulary): number | undefined {
  const [health, damage] = [amountOf(stats, "health", vocabulary), amountOf(stats, "damage", vocabulary)];
  if (health === undefined && damage === undefined) return undefined;
  for (let level = 1; level < MAX_LEVEL; level++) {
    const fair = foeFor(level, tier, { bulk: 1, armor: 0.5 }, vocabulary.progression);
    if (fair.health * fair.damage >= (health ?? fair.health) * (damage ?? fair.damage)) return level;
  }
  return MAX_LEVEL;
}

/** Given stats, with whichever of health and damage they lack. Nothing, where they have both. */
export function completed({ stats, level, tier = "normal" }: Partial<Creature>, vocabulary: Vocabulary) {
  if (!stats || (["health", "damage"] as const).every((like) => keyFor(like, vocabulary) in stats)) return undefined;
  const at = level ?? levelFor(stats, tier as Tier, vocabulary) ?? 1;
  return { ...statsOf(at, tier as Tier, "brute", undefined, vocabulary), ...stats };
}

/** Over a cycle of rounds they average its damage, so that the reference fight holds whichever a game uses. */
export function attacksOf(
  stats: Creature["stats"],
  attacks: readonly Attack[],
  vocabulary: Vocabulary,
): Creature["attacks"] {
  const damage = amountOf(stats, "damage", vocabulary) ?? 0;
  const specials = attacks.length - 1;
  const tidy = (amount: number): number => (damage < 3 ? Math.round(amount * 10) / 10 : Math.round(amount));
  const heavy = tidy(damage * HEAVY);
  const light = tidy((damage * CYCLE - heavy * specials) / (CYCLE - specials));
  return attacks.map(({ name, reach = "melee", element }, i) =>
    defined({ name, damage: i === 0 ? light : heavy, reach, cooldown: i === 0 ? 0 : CYCLE - 1, element }),
  );
}

export function tacticsOf(role: FightingRole, tier: Tier, isFearless: boolean): Creature["tactics"] {
  const { targets, distance, flees, group } = ROLES[role];
  const most = tier === "minion" ? group + 3 : tier === "normal" ? group : 1;
  return {
    role,
    targets,
    keeps_distance: distance,
    flees_below: isFearless || tier === "boss" ? 0 : flees,
    group: [Math.ceil(most / 2), most],
  };
}
