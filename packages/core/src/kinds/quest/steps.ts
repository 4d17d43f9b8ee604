import type { Random } from "../../engine/random";
import type { Range } from "../../fields/field";
import { clamp } from "../../util";
import { NONE } from "./options";
import type { StepData } from "./pack-shape";
import type { Goal } from "./plots";
import type { Premise } from "./premise";
import { allows, goalsAmong, type Prepared } from "./prepare";
import { OBSTACLES, type Obstacle } from "./structure";

export interface Step {
  /** How it is done: one of the packs' steps. */
  method: StepData;
  type: string;
  criteria: string;
  count: number;
  /** Its place among the obstacles. The goal and the report come after them all. */
  rank: number;
}

export interface Scale {
  rating: number;
  duration: number;
  party: number;
}

export const GOAL = OBSTACLES.length;
export const rankOf = (obstacle: Obstacle): number => OBSTACLES.indexOf(obstacle);

const OWN_LEAD_CHANCE = 0.5;
const UNLIKELY = 1e-3;
const UNSUITED = 1e-5;
const LAST_RESORT = 1e-9;
const LIGHT_COMBAT = 0.4;
const PLAIN_TYPES = ["combat", "stealth", "social"];
const EXTRA_STEP_CHANCE = 0.2;
const QUICK_TRIES = 24;
/** How much less likely a type is once it has been used: by default, and where the user listed the types. */
const AGAIN = 0.15;
const AGAIN_WHEN_LISTED = 1e-6;

const STEPS_BY_MINUTES: readonly (readonly [minutes: number, steps: Range])[] = [
  [15, [2, 3]],
  [60, [3, 4]],
  [150, [5, 7]],
];
const LONGEST: Range = [7, 9];

const usualCount = (duration: number): Range =>
  STEPS_BY_MINUTES.find(([minutes]) => duration <= minutes)?.[1] ?? LONGEST;

/** It was written for requests, and is true of this one. */
const isAsked = ({ asked, content }: Prepared, method: StepData): boolean =>
  method === asked?.errand || content.asked.steps.includes(method);

/** A request has room for its take unless a length was set, and is not padded with steps that have nothing to do with it. */
function askedCount(prepared: Prepared, usual: number, reports: number, turn?: StepData): number {
  const fitting = [...prepared.leadUps.filter((method) => isAsked(prepared, method)), ...(turn ? [turn] : [])];
  const most = new Set(fitting.map(({ stage }) => stage)).size + 1 + reports;
  const hasLength = prepared.isSet("quest_length") || prepared.isSet("duration_range");
  const told = 2 + Number(turn !== undefined) + Number(fitting.some(({ central }) => central)) + reports;
  const wanted = hasLength ? usual : told;
  return Math.min(wanted, Math.max(most, prepared.config.stealth_elements ? 2 + reports : 1));
}

function countOf({ config, mostSteps }: Prepared, duration: number, random: Random): number {
  const [low, high] = config.objective_count_range ?? usualCount(duration);
  const least = Math.max(low, config.stealth_elements ? 2 : 1);
  const drawn = random.int(Math.min(least, mostSteps), Math.min(high, mostSteps));
  return config.objective_count_range ? drawn : clamp(config.objective_types.length, drawn, mostSteps);
}

/** The story has words of its own for this way of finding something out. */
const isItsInquiry = ({ inquiry, person }: StepData, { turn }: Goal): boolean =>
  inquiry === true && (!turn || (person ? turn.inquiry.informant : turn.inquiry.clue) !== undefined);

/** The turn's own obstacle, unless the config asks for other steps, or for less of its sort. */
function obstacleOf({ config, combat }: Prepared, { turn, obstacle = turn?.obstacle }: Goal): StepData | undefined {
  const isAllowed =
    obstacle &&
    allows(config.objective_types, obstacle.type) &&
    allows(config.completion_criteria_preferences, obstacle.criteria) &&
    (obstacle.type !== "combat" || combat.weight >= LIGHT_COMBAT);
  return isAllowed ? obstacle : undefined;
}

/** It words its own steps, and the config asks for nothing more. */
const standsAlone = ({ config, wantsObstacles }: Prepared, { turn }: Goal): boolean =>
  turn?.isBare === false && !config.objective_count_range && !wantsObstacles;

/** Such a turn has all its steps, and one more for its guards, or for its creatures where it would be too short. */
function fittedCount(
  prepared: Prepared,
  goal: Goal,
  usual: number,
  reports: number,
  isAgain: boolean,
  random: Random,
): number {
  if (!standsAlone(prepared, goal)) return usual;
  const hasLead = prepared.leadUps.some((method) => isItsInquiry(method, goal));
  const hasObstacle = obstacleOf(prepared, goal) !== undefined;
  const isOpposed = goal.danger === "wild" ? !hasLead && !hasObstacle : goal.danger !== "calm" && !hasObstacle;
  // Guards belong to the story. The site's creatures do not, so they lengthen only a reroll, which must be able to differ.
  const mayMeet = goal.danger !== "calm" && (goal.danger !== "wild" || isAgain);
  const meetsThem = isOpposed || (mayMeet && random.chance(EXTRA_STEP_CHANCE));
  const count = 1 + Number(hasLead) + Number(hasObstacle) + Number(meetsThem) + reports;
  return clamp(count, 2, usualCount(prepared.duration[1])[1]);
}

/** Guards and creatures are in any story. Alarms, decoys and rubble are not, so only a config brings them to one. */
const isPlain = ({ stage, type, criteria, pests }: StepData): boolean =>
  pests === true ||
  (["entry", "passage", "watch"].includes(stage) && PLAIN_TYPES.includes(type) && criteria !== "interact_with_object");

/** How well a step suits the story and the site. One that does not is taken only when the config leaves no other. */
function fitOf(method: StepData, goal: Goal, terrain: string): number {
  const { danger, id: shape, isLoose } = goal;
  if (method.spare) return LAST_RESORT;
  if (method.inquiry && !isItsInquiry(method, goal)) return UNLIKELY;
  if (method.suits && !method.suits.includes(danger)) return UNSUITED;
  // Nobody needs a guide or an outfit to cross their own town. A puzzle is lock enough, and a loose goal has no door.
  if (terrain === "city" && (method.stage === "route" || method.stage === "gear")) return UNLIKELY;
  if (isLoose && (method.stage === "key" || method.stage === "watch")) return UNLIKELY;
  return (shape === "puzzle" || goal.turn?.step) && method.stage === "key" ? UNLIKELY : 1;
}

function pickLeadUps(
  prepared: Prepared,
  count: number,
  goal: StepData,
  target: Goal,
  fit: (method: StepData) => number,
  random: Random,
): StepData[] {
  const { config, combat, puzzle, leadUps } = prepared;
  const picked: StepData[] = [];
  const stealthy = leadUps.filter((method) => method.type === "stealth");
  if (config.stealth_elements && count > 0)
    picked.push(stealthy.find((method) => method === prepared.asked?.errand) ?? random.weighted(stealthy, fit));
  const isFree = config.objective_types.length === 0 && (picked.length === 0 || prepared.asked !== undefined);
  const central = leadUps.filter((method) => method.central && !picked.some(({ stage }) => stage === method.stage));
  if (isFree && picked.length < count && central.length > 0)
    picked.push(central.find((method) => method === prepared.asked?.errand) ?? random.pick(central));
  const fromStory = leadUps.filter(
    (method) => isItsInquiry(method, target) && !picked.some(({ stage }) => stage === "lead"),
  );
  const hasRoom = prepared.asked
    ? picked.length < count
    : count > 1 ||
      (count === 1 &&
        combat.weight <= 1 &&
        puzzle.weight <= 1 &&
        (standsAlone(prepared, target) || random.chance(OWN_LEAD_CHANCE)));
  if (isFree && hasRoom && fromStory.length > 0) picked.push(random.pick(fromStory));
  const obstacle = obstacleOf(prepared, target);
  if (obstacle && picked.length < count && !picked.some(({ stage }) => stage === obstacle.stage)) picked.push(obstacle);
  const again = config.objective_types.length > 0 ? AGAIN_WHEN_LISTED : AGAIN;
  const weightOf = (method: StepData): number => {
    let weight =
      fit(method) * (method.type === "combat" ? combat.weight : method.type === "puzzle" ? puzzle.weight : 1);
    // Supplies are for making gear, and are an odd errand without it.
    if (method.stage === "supplies" && !prepared.asked && !picked.some(({ stage }) => stage === "gear"))
      weight *= UNSUITED;
    if (method.type === goal.type) weight *= again;
    for (const other of picked) {
      if (other.stage === method.stage) return 0;
      if (other.type === method.type) weight *= again;
    }
    return weight;
  };
  // Drawing at random and keeping by weight gives the same odds as weighing every step, and is usually far quicker.
  const heaviest = Math.max(1, combat.weight, puzzle.weight);
  for (let tries = 0; picked.length < count && tries < QUICK_TRIES; tries++) {
    const method = random.pick(leadUps);
    if (random.chance(weightOf(method) / heaviest)) picked.push(method);
  }
  while (picked.length < count) picked.push(random.weighted(leadUps, weightOf));
  return picked.sort((a, b) => rankOf(a.stage as Obstacle) - rankOf(b.stage as Obstacle));
}

function sizeOf(method: StepData, { combat, puzzle }: Prepared, scale: Scale, random: Random): number {
  const luck = random.float();
  if (method.counts === "parts") return puzzle.size + Math.floor(luck * 2);
  if (method.counts === "things") return 3 + Math.floor(luck * 4);
  if (method.counts === "minutes") return clamp(Math.round((scale.duration / 12) * (0.6 + luck * 0.8)), 2, 10);
  if (method.counts !== "foes") return 1;
  return Math.max(2, Math.round(combat.size * (0.5 + scale.rating / 10) * Math.sqrt(scale.party) * (0.8 + luck * 0.4)));
}

/** One step for each of a few obstacles, of types that the config allows, then the goal and perhaps the report. */
export function planSteps(
  prepared: Prepared,
  { goal: target, method: own }: Premise,
  terrain: string,
  scale: Scale,
  { canReport, isAgain }: { canReport: boolean; isAgain: boolean },
  random: Random,
): Step[] {
  const { config, content, customTypes, customCriteria, reports } = prepared;
  const shape = target.id;
  if (config.objective_types.includes(NONE)) return [];
  const usual = countOf(prepared, scale.duration, random);
  const isCapped = prepared.asked && !config.objective_count_range && config.objective_types.length === 0;
  const mayReport = canReport && reports.length > 0 && shape !== "escort";
  const count = isCapped
    ? askedCount(prepared, usual, Number(mayReport), obstacleOf(prepared, target))
    : fittedCount(prepared, target, usual, Number(mayReport), isAgain, random);
  const goal =
    own ??
    random.pick(
      prepared.goalSteps[shape].length > 0
        ? prepared.goalSteps[shape]
        : goalsAmong(
            content.steps.filter((method) => method !== prepared.asked?.method && method.type !== "custom"),
            shape,
          ),
    );
  const hasRoom = count > Math.max(target.danger === "calm" ? 1 : 2, config.objective_types.length);
  const isReported = mayReport && hasRoom;
  const methods = pickLeadUps(
    prepared,
    count - (isReported ? 2 : 1),
    goal,
    target,
    (method) =>
      !prepared.asked
        ? fitOf(method, target, terrain) * (standsAlone(prepared, target) && !isPlain(method) ? UNLIKELY : 1)
        : isAsked(prepared, method)
          ? 1
          : fitOf(method, target, terrain) * UNSUITED,
    random,
  );
  methods.push(goal);
  if (isReported) methods.push(random.pick(reports));

  const brief = prepared.asked?.brief;
  return methods.map((method, i) => {
    const rank = method === goal ? GOAL : method.stage === "report" ? GOAL + 1 : rankOf(method.stage as Obstacle);
    const isCustom =
      customCriteria.length > 0 && rank < GOAL && !config.completion_criteria_preferences.includes(method.criteria);
    return {
      method,
      type: method.type === "custom" ? (customTypes[i % customTypes.length] as string) : method.type,
      criteria: isCustom ? random.pick(customCriteria) : method.criteria,
      count:
        (method === own ? brief?.sought : method.counts === "foes" ? brief?.enemy : undefined)?.count ||
        sizeOf(method, prepared, scale, random),
      rank,
    };
  });
}
