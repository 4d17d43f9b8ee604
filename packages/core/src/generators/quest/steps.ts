import type { Random } from "../../random/random";
import { clamp } from "../../util";
import type { Angle, Way } from "./content";
import { RUNGS, type Rung } from "./data/types";
import { NONE } from "./options";
import { type Brief, goalsAmong } from "./prepare";

export interface Step {
  way: Way;
  type: string;
  criteria: string;
  count: number;
  /** Its place among the rungs. The goal and the report come after them all. */
  rank: number;
}

export interface Scale {
  rating: number;
  duration: number;
  party: number;
}

export const GOAL = RUNGS.length;
export const rankOf = (rung: Rung): number => RUNGS.indexOf(rung);

const REPORT_CHANCE = 0.6;
const QUICK_TRIES = 24;
/** How much less likely a type is once it has been used: by default, and where the user listed the types. */
const AGAIN = 0.15;
const AGAIN_WHEN_LISTED = 0.001;

function countOf({ config, mostSteps }: Brief, duration: number, random: Random): number {
  const byDuration = duration <= 20 ? 2 : duration <= 60 ? 3 : duration <= 150 ? 5 : 7;
  const [low, high] = config.objective_count_range ?? [byDuration, byDuration + (duration <= 60 ? 1 : 2)];
  const least = Math.max(low, config.stealth_elements ? 2 : 1);
  const drawn = random.int(Math.min(least, mostSteps), Math.min(high, mostSteps));
  return config.objective_count_range ? drawn : clamp(config.objective_types.length, drawn, mostSteps);
}

function pickLeadUps(brief: Brief, count: number, goal: Way, isUnguarded: boolean, random: Random): Way[] {
  const { config, combat, puzzle, leadUps } = brief;
  const picked: Way[] = [];
  if (config.stealth_elements && count > 0) picked.push(random.pick(leadUps.filter((way) => way.type === "stealth")));
  const again = config.objective_types.length > 0 ? AGAIN_WHEN_LISTED : AGAIN;
  const weightOf = (way: Way): number => {
    let weight = way.type === "combat" ? combat.weight : way.type === "puzzle" ? puzzle.weight : 1;
    // Nobody keeps a key to a beast or a castaway, or posts a watch on one.
    if (way.spare || (isUnguarded && (way.stage === "key" || way.stage === "watch"))) weight *= 1e-9;
    // Supplies are for making gear, and are an odd errand without it.
    if (way.stage === "supplies" && !picked.some(({ stage }) => stage === "gear")) weight *= 1e-6;
    if (way.type === goal.type) weight *= again;
    for (const other of picked) {
      if (other.stage === way.stage) return 0;
      if (other.type === way.type) weight *= again;
    }
    return weight;
  };
  // Drawing at random and keeping by weight gives the same odds as weighing every way, and is usually far quicker.
  const heaviest = Math.max(1, combat.weight, puzzle.weight);
  for (let tries = 0; picked.length < count && tries < QUICK_TRIES; tries++) {
    const way = random.pick(leadUps);
    if (random.chance(weightOf(way) / heaviest)) picked.push(way);
  }
  while (picked.length < count) picked.push(random.weighted(leadUps, weightOf));
  return picked.sort((a, b) => rankOf(a.stage as Rung) - rankOf(b.stage as Rung));
}

function sizeOf(way: Way, { combat, puzzle }: Brief, scale: Scale, random: Random): number {
  const luck = random.float();
  if (way.counts === "parts") return puzzle.size + Math.floor(luck * 2);
  if (way.counts === "things") return 3 + Math.floor(luck * 4);
  if (way.counts === "minutes") return clamp(Math.round((scale.duration / 12) * (0.6 + luck * 0.8)), 2, 10);
  if (way.counts !== "foes") return 1;
  return Math.max(2, Math.round(combat.size * (0.5 + scale.rating / 10) * Math.sqrt(scale.party) * (0.8 + luck * 0.4)));
}

/** Works back from the goal: each obstacle before it gets one step, of a type that the config allows. */
export function planSteps(
  brief: Brief,
  { shape, huntsBeast, plight }: Angle,
  scale: Scale,
  canReport: boolean,
  random: Random,
): Step[] {
  const { config, content, customTypes, customCriteria } = brief;
  if (config.objective_types.includes(NONE)) return [];
  const count = countOf(brief, scale.duration, random);
  const goal = random.pick(brief.goals[shape].length > 0 ? brief.goals[shape] : goalsAmong(content.ways, shape));
  const hasRoom = count > Math.max(2, config.objective_types.length);
  const reports = random.chance(REPORT_CHANCE) && canReport && brief.canReport && hasRoom && shape !== "escort";
  const ways = pickLeadUps(brief, count - (reports ? 2 : 1), goal, huntsBeast || plight === "stranded", random);
  ways.push(goal);
  if (reports) ways.push(content.report);

  return ways.map((way, i) => {
    const rank = way === goal ? GOAL : way.stage === "report" ? GOAL + 1 : rankOf(way.stage as Rung);
    const isCustom =
      customCriteria.length > 0 && rank < GOAL && !config.completion_criteria_preferences.includes(way.criteria);
    return {
      way,
      type: way.type === "custom" ? (customTypes[i % customTypes.length] as string) : way.type,
      criteria: isCustom ? random.pick(customCriteria) : way.criteria,
      count: sizeOf(way, brief, scale, random),
      rank,
    };
  });
}
