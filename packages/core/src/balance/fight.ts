// The reference fight. Two fighters swing in turn until one falls, and a coin decides who starts.
import type { Random } from "../engine/random";
import type { BuiltinStat } from "../vocabulary/stats";
import type { Vocabulary } from "../vocabulary/vocabulary";
import type { Fighter, Progression } from "./progression";

const HIT_CHANCE = 0.75;
const CRITICAL_CHANCE = 0.1;
const CRITICAL = 2;
/** A hit does its damage, give or take this share. */
const SPREAD = 0.3;
/** A player's own armour stops one part in four of a hit of their level. */
const ARMOR_SCALE = 3;

const MEAN_HIT = 1 + CRITICAL_CHANCE * (CRITICAL - 1);
const MEAN_SWING = HIT_CHANCE * MEAN_HIT;
/** The variance of one swing's damage, over the square of its mean. */
const UNEVENNESS =
  (HIT_CHANCE * (1 + CRITICAL_CHANCE * (CRITICAL * CRITICAL - 1)) * (1 + (SPREAD * SPREAD) / 3)) /
    (MEAN_SWING * MEAN_SWING) -
  1;

/** The share of a hit that gets through armour. */
export function throughArmor(armor: number, attackerLevel: number, progression: Progression): number {
  const scale = progression.player(attackerLevel).armor * ARMOR_SCALE;
  return scale > 0 ? scale / (scale + Math.max(0, armor)) : 1;
}

/** What one landed hit does, on average. */
export const meanHit = (attacker: Fighter, defender: Fighter, progression: Progression): number =>
  attacker.damage * MEAN_HIT * throughArmor(defender.armor, attacker.level, progression);

export interface Outcome {
  isWon: boolean;
  rounds: number;
  /** What the player has left. */
  health: number;
}

export function fight(player: Fighter, foe: Fighter, progression: Progression, random: Random): Outcome {
  const swing = (attacker: Fighter, health: number, defender: Fighter): number => {
    if (!random.chance(HIT_CHANCE)) return 0;
    const rage = attacker.phases?.findLast(({ below }) => health <= attacker.health * below)?.damage_multiplier ?? 1;
    const force = random.between(1 - SPREAD, 1 + SPREAD) * (random.chance(CRITICAL_CHANCE) ? CRITICAL : 1) * rage;
    return attacker.damage * force * throughArmor(defender.armor, attacker.level, progression);
  };
  let [ours, theirs, swings] = [player.health, foe.health, 0];
  // Two who cannot hurt each other would never stop.
  for (let isOurs = random.chance(0.5); ours > 0 && theirs > 0 && swings < 2000; isOurs = !isOurs, swings++)
    if (isOurs) theirs -= swing(player, ours, foe);
    else ours -= swing(foe, theirs, player);
  return { isWon: theirs <= 0, rounds: Math.ceil(swings / 2), health: Math.max(0, ours) };
}

export const TIERS = ["minion", "normal", "elite", "boss"] as const;
export type Tier = (typeof TIERS)[number];

/**
 * `hits` is its health beside a normal creature's. `margin` is how many standard deviations the player is ahead by:
 * 1.6 wins 94 times in 100. `worth` is its experience, and what it counts for in an encounter.
 */
export const TIER_TABLE: Readonly<Record<Tier, { hits: number; margin: number; worth: number }>> = {
  minion: { hits: 0.4, margin: 4.6, worth: 0.3 },
  normal: { hits: 1, margin: 1.6, worth: 1 },
  elite: { hits: 1.2, margin: 0.85, worth: 2 },
  boss: { hits: 1.55, margin: 0, worth: 5 },
};

/** The swing that ends a fight does more than it need. This is how many swings that adds. */
const OVERSHOOT = (1 + UNEVENNESS) / 2;

/** How a creature spends its strength: `bulk` is its share of its tier's hits, and `armor` of a player's armour. */
export interface Build {
  bulk: number;
  armor: number;
  phases?: Fighter["phases"];
}

/** Numbers that give a player of the same level the tier's chance of winning. */
export function foeFor(
  level: number,
  tier: Tier,
  { bulk, armor: share, phases = [] }: Build,
  progression: Progression,
): Fighter {
  const player = progression.player(level);
  const { hits, margin } = TIER_TABLE[tier];
  const armor = Math.round(player.armor * share);
  const ourSwing = player.damage * MEAN_SWING * throughArmor(armor, level, progression);
  const rage = phases.reduce(
    (mean, { below, damage_multiplier }, i) =>
      mean + below * (damage_multiplier - (phases[i - 1]?.damage_multiplier ?? 1)),
    1,
  );
  const theirSwing = MEAN_SWING * rage * throughArmor(player.armor, level, progression);
  // Each side's count of swings has a variance of UNEVENNESS times its mean, so their gap gives a quadratic.
  const k = margin * margin * UNEVENNESS;
  const ahead = (swings: number, sign: 1 | -1): number =>
    swings + k / 2 + sign * Math.sqrt((k * k) / 4 + 2 * k * swings);
  const wanted = Math.max(0.8, progression.hitsToKill * hits * bulk) / HIT_CHANCE + OVERSHOOT;
  const exact = player.health / (ahead(wanted, 1) - OVERSHOOT) / theirSwing;
  // Damage is a small whole number, so health takes up its rounding.
  const damage = exact < 3 ? Math.max(0.1, Math.round(exact * 10) / 10) : Math.round(exact);
  const swings = ahead(player.health / (damage * theirSwing) + OVERSHOOT, -1);
  return { level, health: Math.max(1, Math.round((swings - OVERSHOOT) * ourSwing)), damage, armor };
}

/** The key that a fight's number has among a resource's stats: the setting's own, or else ours. */
export const keyFor = (like: BuiltinStat, vocabulary: Vocabulary): string => vocabulary.statsLike(like)[0]?.id ?? like;

export function fighterOf(
  {
    level = 1,
    stats = {},
    phases,
  }: { level?: number; stats?: Readonly<Record<string, unknown>>; phases?: Fighter["phases"] },
  vocabulary: Vocabulary,
): Fighter {
  const [health = 0, damage = 0, armor = 0] = (["health", "damage", "armor"] as const).map(
    (like) => Number(stats[keyFor(like, vocabulary)]) || 0,
  );
  return { level, health, damage, armor, phases };
}
