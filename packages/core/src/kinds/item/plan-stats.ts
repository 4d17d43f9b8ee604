import type { Random } from "../../engine/random";
import type { Scalar } from "../../fields/field";
import { own } from "../../util";
import { type Effect, effectText } from "../../vocabulary/effects";
import { type BuiltinStat, STATS, type Stat } from "../../vocabulary/stats";
import { isFightStat, type Vocabulary } from "../../vocabulary/vocabulary";
import { isPool, statsPower, tenths } from "./balance";
import type { Catalog } from "./catalog";
import { HEALING } from "./coverage";
import type { Base, Planning } from "./plan-base";
import type { Magic } from "./plan-magic";
import type { Prepared } from "./prepare";
import type { Item } from "./result";

export interface Numbers {
  role: string;
  main: Stat;
  stats: Record<string, Scalar>;
  hidden: Record<string, Scalar> | undefined;
  power: number;
}

const MAX_CRITICAL_CHANCE = 40;
const MAX_SPREAD = 0.75;
const OWN_CHANCE = 0.4;
const HIDDEN_SHARE = 0.15;
const PENALTY_SHARE = 0.15;
const PENALTIES: Readonly<Record<string, readonly BuiltinStat[]>> = {
  weapon: ["speed", "stamina", "stealth"],
  armor: ["speed", "stealth", "dexterity"],
  accessory: ["stealth", "stamina", "health"],
};
const BLESSINGS: readonly BuiltinStat[] = ["luck", "resistance", "health"];

export const roleRules = ({ catalog: { data } }: Prepared, role: string) =>
  own(data.gameplay_roles, role) ?? data.gameplay_roles.utility;

function statLike({ world }: Prepared, like: BuiltinStat, random: Random): Stat | undefined {
  const stats = world.vocabulary.statsLike(like);
  return stats.length > 1 ? random.pick(stats) : stats[0];
}

/** The first of these that the world has and the item does not, starting anywhere in the list. */
function freeStat(
  prepared: Prepared,
  likes: readonly BuiltinStat[],
  start: number,
  taken: readonly string[],
  random: Random,
): Stat | undefined {
  for (let i = 0; i < likes.length; i++) {
    const stat = statLike(prepared, likes[(start + i) % likes.length] as BuiltinStat, random);
    if (stat && !taken.includes(stat.id)) return stat;
  }
  return undefined;
}

/** Any that it lacks. Health, damage and armour come last, since the progression counts on what gear gives of those. */
function spareStat({ world: { vocabulary } }: Prepared, taken: readonly string[], random: Random): Stat | undefined {
  const isFree = ({ id }: Stat): boolean => !taken.includes(id);
  const others = vocabulary.otherStats.filter(isFree);
  if (others.length > 0) return random.pick(others);
  return vocabulary.otherStats.length > 0 ? undefined : vocabulary.statsLike("health").find(isFree);
}

/** A setting's own stats are dealt in turn, so that each is used however few roles it serves. */
function ownStat({ prepared, draws }: Planning, taken: readonly string[]): Stat | undefined {
  const own = prepared.world.vocabulary.ownStats.filter((stat) => !isFightStat(stat));
  const stat = own.length > 0 ? draws.stream("stats").fork("own").deal(own, "own stats") : undefined;
  return stat && !taken.includes(stat.id) ? stat : undefined;
}

function mainStat(
  { prepared, fixed, hints, need }: Planning,
  { shape }: Base,
  role: string | undefined,
  taken: readonly string[],
  random: Random,
): Stat {
  const { vocabulary } = prepared.world;
  for (const id in fixed.stats) {
    const stat = vocabulary.stat(id);
    if (stat && !(Number(fixed.stats[id]) < 0)) return stat;
  }
  const healed = need?.what === HEALING && shape.type === "consumable" && statLike(prepared, "health", random);
  if (healed) return healed;
  const named =
    hints.stat && shape.stats[0] !== "damage" && (shape.type === "consumable" || shape.type === "accessory")
      ? statLike(prepared, hints.stat, random)
      : undefined;
  const forRole = roleRules(prepared, role ?? "utility").stats;
  const likes =
    shape.stats.length === 0 || (shape.form === "dose" && role !== undefined && !shape.singlePurpose)
      ? forRole
      : shape.stats;
  const standIn = shape.type === "weapon" ? "damage" : shape.type === "armor" ? "armor" : "health";
  return (
    named ??
    freeStat(prepared, likes, random.int(0, likes.length - 1), taken, random) ??
    freeStat(prepared, shape.type === "accessory" ? forRole : [standIn], 0, taken, random) ??
    spareStat(prepared, taken, random) ??
    freeStat(prepared, STATS, 0, taken, random) ??
    (vocabulary.stats[0] as Stat)
  );
}

const amountFor = (stat: Stat, points: number, level: number, vocabulary: Vocabulary): number =>
  Math.min(
    stat.like === "critical_chance" ? MAX_CRITICAL_CHANCE : Number.POSITIVE_INFINITY,
    vocabulary.amountFor(stat, points, level),
  );

/** How many extra stats it can have. A bomb or a bandage does one thing. */
function breadthOf({ shape: { equipment, type, form, plain }, tier }: Base): number {
  if (plain) return 0;
  if (equipment) return 2 + tier * 0.7;
  if (type !== "consumable") return 0.4 + tier * 0.3;
  return form === "bomb" || form === "coating" || form === "dressing" ? 0 : tier * 0.3;
}

/** Plate and greatswords keep their budget in the main stat, where gloves and daggers spread it. */
function lightnessOf({ group, pounds }: Base["shape"]): number {
  if (group !== "weapon" && group !== "armor") return 1;
  return pounds >= 6 ? 0.4 : pounds > 2 ? 1 : 1.5;
}

/** Spends what the enchantments and the user's own stats have left of the budget. The main stat takes the remainder. */
export function planStats(planning: Planning, base: Base, magic: Magic): Numbers {
  const { prepared, draws, fixed } = planning;
  const { config, world, catalog, givenStats } = prepared;
  const { shape, budget, tier, level } = base;
  const { vocabulary } = world;
  const costOf = (stat: Stat): number => vocabulary.costAt(stat, level);
  const powerIn = (some: unknown): number => statsPower(some, level, vocabulary);
  const roles =
    config["gameplay_preferences.gameplay_roles"].length > 0
      ? config["gameplay_preferences.gameplay_roles"]
      : shape.roles;
  const chosenRole = fixed.gameplay_role ?? (roles.length > 0 ? draws.stream("gameplay_role").pick(roles) : undefined);
  const random = draws.stream("stats");
  const cursedStat = magic.curse && catalog.stat(magic.curse.stat);
  const taken = cursedStat ? [cursedStat.id] : [];
  const main = mainStat(
    planning,
    base,
    shape.type === "consumable" && roles.length === 0 ? undefined : chosenRole,
    taken,
    random,
  );
  const role = chosenRole ?? catalog.data.stats[main.like].gameplay_role;
  // A key, a rope or a teapot makes nobody stronger.
  const isInert =
    (shape.inert || (shape.plain && shape.type === "other")) && !givenStats && !magic.cursed && !magic.blessed;
  const settled = fixed.stats ?? (isInert ? {} : undefined);
  if (settled) {
    const hidden = fixed.hidden_attributes;
    return {
      role,
      main,
      stats: settled,
      hidden,
      power: tenths(powerIn(settled) + powerIn(hidden) + magic.power),
    };
  }

  const stats: Record<string, Scalar> = givenStats ? { [main.id]: 0, ...givenStats } : { [main.id]: 0 };
  taken.push(main.id);
  if (givenStats) taken.push(...Object.keys(givenStats));
  let left = budget - magic.power - powerIn(givenStats) - powerIn(fixed.hidden_attributes);
  const buy = (into: Record<string, Scalar>, stat: Stat, points: number): void => {
    const amount = (points < 0 ? -1 : 1) * amountFor(stat, Math.abs(points), level, vocabulary);
    into[stat.id] = amount;
    left -= amount * costOf(stat);
    taken.push(stat.id);
  };

  const mainIsGiven = givenStats !== undefined && Object.hasOwn(givenStats, main.id);
  const { stats: serving } = roleRules(prepared, role);
  const spread = config["gameplay_preferences.mechanical_complexity"] * breadthOf(base);
  const extras = Math.max(Math.floor(spread + random.float() * 0.9), mainIsGiven ? 1 : 0);
  const spreads = (0.05 + config["gameplay_preferences.versatility"] * 0.4) * (extras > 1 ? 1.2 : 0.8);
  const share = mainIsGiven ? 1 : Math.min(MAX_SPREAD, spreads * lightnessOf(shape));
  let hidden = fixed.hidden_attributes;
  const secret =
    !hidden &&
    config["advanced_options.hidden_attributes"] &&
    freeStat(prepared, STATS, draws.stream("hidden_attributes").int(0, STATS.length - 1), taken, random);
  if (secret) {
    hidden = {};
    buy(hidden, secret, budget * HIDDEN_SHARE);
  }
  const blessing = magic.blessed && freeStat(prepared, BLESSINGS, 0, taken, random);
  if (blessing) buy(stats, blessing, left * 0.15);
  const takesOwn =
    config["gameplay_preferences.gameplay_roles"].length === 0 && draws.stream("stats").fork("mix").chance(OWN_CHANCE);
  const each = (left * share) / extras;
  for (let i = 0; i < extras && left > 0; i++) {
    const start = random.chance(config["gameplay_preferences.meta_relevance"]) ? 0 : random.int(1, serving.length - 1);
    const stat =
      (i === 0 && takesOwn ? ownStat(planning, taken) : undefined) ??
      freeStat(prepared, serving, start, taken, random) ??
      (i === 0 ? spareStat(prepared, taken, random) : undefined);
    if (stat && amountFor(stat, 0, level, vocabulary) * costOf(stat) <= left * (mainIsGiven ? 1 : 0.5))
      buy(stats, stat, each);
  }

  const risks = PENALTIES[shape.type];
  if (cursedStat && magic.curseInStats && !Object.hasOwn(stats, cursedStat.id))
    buy(stats, cursedStat, -budget * PENALTY_SHARE);
  else if (
    risks &&
    tier > 0 &&
    !magic.cursed &&
    random.chance(config["gameplay_preferences.risk_reward_ratio"] * 0.25)
  ) {
    const stat = freeStat(prepared, risks, random.int(0, risks.length - 1), taken, random);
    if (stat && !magic.charms.some((charm) => charm.stat === stat)) buy(stats, stat, -budget * PENALTY_SHARE);
  }
  if (!mainIsGiven) buy(stats, main, left);
  // A main stat with a ceiling cannot take all of a large budget.
  const overflow =
    stats[main.id] === MAX_CRITICAL_CHANCE && freeStat(prepared, [...shape.stats, ...serving], 0, taken, random);
  if (overflow && !mainIsGiven && costOf(overflow) <= left) buy(stats, overflow, left);
  return { role, main, stats, hidden, power: tenths(budget - left) };
}

const BUFF_SECONDS = 60;

/** How a consumable's stats apply: pools are restored at once, damage is dealt, and the rest last a while. */
export function useEffectsOf(
  catalog: Catalog,
  form: string | undefined,
  tier: number,
  stats: Numbers["stats"],
): NonNullable<Item["use_effects"]> {
  const { world } = catalog;
  const effects: NonNullable<Item["use_effects"]> = [];
  for (const id in stats) {
    const stat = world.vocabulary.stat(id);
    const amount = stats[id];
    if (!stat || typeof amount !== "number") continue;
    const harmed =
      stat.like === "damage" && (form === "bomb" || form === "coating") ? catalog.stat("health") : undefined;
    const effect: Effect & { effect: string } = {
      effect: "",
      stat: (harmed ?? stat).id,
      operation: "add",
      amount: harmed ? -amount : amount,
      trigger: harmed && form === "coating" ? "on_hit" : "on_use",
      duration: harmed || (isPool(stat) && amount > 0) ? 0 : BUFF_SECONDS * (1 + tier),
      target: !harmed ? "self" : form === "bomb" ? "all_enemies" : "enemy",
    };
    effect.effect = effectText(effect, world.vocabulary);
    effects.push(effect);
  }
  return effects;
}
