import { bodyAt } from "../../balance/gear";
import type { FightStat } from "../../balance/progression";
import type { Random } from "../../engine/random";
import { own, perObject } from "../../util";
import type { BuiltinStat, Stat } from "../../vocabulary/stats";
import { isFightStat, type Vocabulary } from "../../vocabulary/vocabulary";
import { statsPower } from "../item/balance";
import type { Identity } from "./identity";
import type { LifeStage } from "./options";
import type { Prepared } from "./prepare";

const BASE_BUDGET = 180;
const BUDGET_PER_LEVEL = 10;
const TYPE_MULTIPLIERS: Readonly<Record<string, number>> = {
  commoner: 0.7,
  merchant: 0.8,
  noble: 0.85,
  trainer: 1.1,
  companion: 1.1,
  boss: 1.8,
};
const STAGE_MULTIPLIERS: Readonly<Record<LifeStage, number>> = { infant: 0.15, child: 0.45, teen: 0.75, adult: 1 };

/** Each stat's share of the budget at the start, and what ten levels add to it. */
const SHARES: Readonly<Record<BuiltinStat, readonly [share: number, growth: number]>> = {
  strength: [20, 0],
  dexterity: [20, 0],
  constitution: [20, 0],
  intelligence: [20, 0],
  wisdom: [20, 0],
  charisma: [20, 0],
  health: [12, 5],
  mana: [5, 1.5],
  stamina: [6, 1],
  damage: [6, 2],
  attack_bonus: [4, 0.5],
  critical_chance: [4, 0],
  spell_power: [3, 1],
  healing: [2, 0.5],
  armor: [4, 1.5],
  resistance: [3, 1],
  speed: [10, 0],
  stealth: [4, 0],
  perception: [5, 0],
  luck: [4, 0],
};

const multiplierOf = (type: string, stage: LifeStage): number =>
  (own(TYPE_MULTIPLIERS, type) ?? 1) * STAGE_MULTIPLIERS[stage];

const shareOf = ({ like }: Stat, level: number): number => SHARES[like][0] + (SHARES[like][1] * level) / 10;

const sharesOf = (stats: readonly Stat[], level: number): number =>
  stats.reduce((sum, stat) => sum + shareOf(stat, level), 0);

/** The points that their stats add up to, apart from health, damage and armour, which follow the progression. */
export const statBudget = (level: number, type: string, stage: LifeStage, vocabulary: Vocabulary): number =>
  ((BASE_BUDGET + BUDGET_PER_LEVEL * level) * multiplierOf(type, stage) * sharesOf(vocabulary.otherStats, level)) /
  sharesOf(vocabulary.stats, level);

/** What a sheet has spent of `statBudget`. */
export const spentIn = (stats: Readonly<Record<string, unknown>>, level: number, vocabulary: Vocabulary): number =>
  statsPower(Object.fromEntries(vocabulary.otherStats.map(({ id }) => [id, stats[id]])), level, vocabulary);

/** Health, damage or armour with nothing on, before their calling leans it. */
const bareAt = ({ like }: Stat, level: number, { type, stage }: Identity, vocabulary: Vocabulary): number =>
  bodyAt(level, vocabulary)[like as FightStat] *
  (like === "health" ? multiplierOf(type, stage) : Math.sqrt(multiplierOf(type, "adult")) * STAGE_MULTIPLIERS[stage]);

/** The level at which a whole sheet is what the rules would give. */
export function levelOfSheet(stats: Readonly<Record<string, unknown>>, who: Identity, vocabulary: Vocabulary): number {
  const excess = (level: number): number =>
    vocabulary.otherStats.length > 0
      ? spentIn(stats, level, vocabulary) - statBudget(level, who.type, who.stage, vocabulary)
      : vocabulary.stats.reduce((sum, stat) => sum + Number(stats[stat.id]) - bareAt(stat, level, who, vocabulary), 0);
  let best = 1;
  for (let level = 2; level <= 100; level++) if (Math.abs(excess(level)) < Math.abs(excess(best))) best = level;
  return best;
}

/** The stat that plays a built-in one's part, or the nearest that the setting has. */
export const statFor = (like: string, vocabulary: Vocabulary): Stat =>
  (vocabulary.statsLike(like as BuiltinStat)[0] ?? vocabulary.statsLike("strength")[0] ?? vocabulary.stats[0]) as Stat;

const blanks = perObject(({ stats }: Vocabulary) => Object.fromEntries(stats.map(({ id }) => [id, 0])));

/** Copying a finished object is several times faster than adding twenty keys one by one. */
const blankStats = (vocabulary: Vocabulary): Record<string, number> => ({ ...blanks(vocabulary) });

export function drawStats(
  { world: { vocabulary }, content }: Prepared,
  who: Identity,
  level: number,
  random: Random,
): Record<string, number> {
  const favored = who.calling.stats;
  const styled = own<readonly string[]>(content.data.stats_by_combat_style, who.combatStyle);
  let total = 0;
  const leans = vocabulary.stats.map((stat) => {
    const { like } = stat;
    let weight = random.between(0.85, 1.15);
    const rank = favored.indexOf(like);
    if (rank >= 0) weight *= rank === 0 ? 1.7 : 1.3;
    if (styled?.includes(like)) weight *= 1.25;
    if (like === who.people.gift) weight *= 1.15;
    if (!isFightStat(stat)) total += weight * shareOf(stat, level);
    return weight;
  });
  // What rounding gains or loses on one stat is shared among the rest, so the whole stays on budget.
  let points = statBudget(level, who.type, who.stage, vocabulary);
  const stats = blankStats(vocabulary);
  for (let i = 0; i < leans.length; i++) {
    const stat = vocabulary.stats[i] as Stat;
    const lean = leans[i] as number;
    const cost = vocabulary.costAt(stat, level);
    if (isFightStat(stat)) {
      const amount = (bareAt(stat, level, who, vocabulary) * Math.sqrt(lean)) / vocabulary.statsLike(stat.like).length;
      stats[stat.id] = vocabulary.amountFor(stat, amount * cost, level);
      continue;
    }
    const weight = lean * shareOf(stat, level);
    const value = vocabulary.amountFor(stat, (points * weight) / total, level);
    stats[stat.id] = value;
    points -= value * cost;
    total -= weight;
  }
  return stats;
}
