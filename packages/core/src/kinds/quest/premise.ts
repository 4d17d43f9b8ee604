import { Deck } from "../../engine/deck";
import { narrowed } from "../../engine/narrowed";
import type { PlanInput } from "../../pipeline/kind";
import { particularFirst } from "../../reading/concerns";
import type { Tone } from "../../vocabulary/tones";
import type { Asked } from "./asked";
import { dealPlot } from "./deal";
import { chooseMatter, giverJobOf, isOfTone, storyId, type Words, worded } from "./matter";
import type { StepData } from "./pack-shape";
import type { Matter } from "./parts";
import { type Goal, type Plot, suitsTerrain } from "./plots";
import { allows, type Prepared } from "./prepare";
import type { Quest } from "./result";
import { GOAL_CRITERIA, isShape, SHAPES, type Shape } from "./structure";

/** The motive, and what to do about it. */
export interface Premise {
  plot: Plot;
  goal: Goal;
  type: string;
  theme: string;
  /** How many times the batch has been through its plots, so that each telling takes the next wording. */
  round: number;
  /** The step that does what a request says, unless the config rules it out. */
  method?: StepData;
  tone?: Tone;
  /** The words of its matter. */
  words?: Words;
}

/** What is decided before the plot is chosen. */
interface Decided {
  /** The occupations of those in the cast who could be the giver at this level, where one of the cast is. */
  castJobs?: Pick<ReadonlySet<string>, "has">;
  /** The giver's, where the giver is among the fixed NPCs. */
  job?: string;
  terrain?: string;
}

const MAIN_SHARE = 0.12;
const SIDE_SHARE = 0.14;
/** How often a turn's thing may be behind a lock, which its text does not mention. */
const LOCKED_SHARE = 0.2;

/** The last of these steps that completes a goal, and that goal's shape. */
export function goalStepOf(objectives: Quest["objectives"] = []): { shape: Shape; description?: string } | undefined {
  for (const { completionCriteria, description } of [...objectives].reverse()) {
    const shape = SHAPES.find((one) => GOAL_CRITERIA[one] === completionCriteria);
    if (shape) return { shape, description };
  }
  return undefined;
}

const hasProse = ({ description, objectives, npcs }: Partial<Quest>): boolean =>
  Boolean(description || objectives?.length || npcs?.some(({ dialogue }) => dialogue));

/** The request is the story. Only the take is dealt, and a type that is set adds its own goal to the request's. */
function askedPremise({ config, goalSteps }: Prepared, asked: Asked, input: PlanInput<Quest>): Premise {
  const { draws, fixed, ledger } = input;
  const { deed } = asked.brief;
  const random = draws.stream("story_theme");
  const [deck, turn] = particularFirst(asked.plots, random, ({ id }) => asked.particular.has(id));
  const plot = ledger.tell("plot", ledger.kept("plot", asked.plots.cards) ?? (deck.deal(random, { turn }) as Plot));
  const wanted = fixed.type ?? config.quest_type;
  const isTypical = GOAL_CRITERIA[deed.goal] === deed.criteria;
  const isOwn =
    allows(config.objective_types, asked.method.type) && (!isShape(wanted) || (isTypical && wanted === deed.goal));
  const possible = [deed.goal, ...SHAPES].find((shape) => goalSteps[shape].length > 0);
  const shape = isOwn ? deed.goal : isShape(wanted) ? wanted : possible;
  const goal = ledger.tell("goal", plot.goals.cards.find(({ id }) => id === shape) as Goal);
  return {
    plot,
    goal,
    type: wanted ?? (isTypical || !isOwn ? goal.id : "side"),
    theme: fixed.story_theme ?? config.story_theme ?? plot.theme,
    round: Math.floor(draws.position / asked.plots.cards.length),
    method: isOwn ? asked.method : undefined,
    tone: config.tone as Tone | undefined,
  };
}

export function planPremise(prepared: Prepared, input: PlanInput<Quest>, { castJobs, job, terrain }: Decided): Premise {
  const { config, goalSteps, content, asked, plots } = prepared;
  if (asked) return askedPremise(prepared, asked, input);
  const { draws, fixed, ledger } = input;
  const suits = ({ id }: Goal): boolean => (isShape(fixed.type) ? id === fixed.type : goalSteps[id].length > 0);
  const isOpen = (goal: Goal): boolean => suits(goal) && suitsTerrain(goal, terrain);
  const isBest = (goal: Goal): boolean => isOpen(goal) && plots.prefers(goal);
  const named = fixed.story_theme ?? config.story_theme;
  const theme = content.themes.find((known) => known === named);
  const canBeTold = (plot: Plot): boolean => (!theme || plot.theme === theme) && plot.goals.cards.some(suits);
  // A user's plot is told even where no cast member has its giver's job.
  const suitsGiver = ({ isAdded }: Plot, needed: string | undefined): boolean =>
    !needed || (job === undefined ? !castJobs || isAdded || castJobs.has(needed) : needed === job);
  const isFree = job === undefined && !castJobs;
  const mattersFor = (plot: Plot, { turn }: Goal): readonly Matter[] =>
    isFree ? (turn?.matters ?? []) : (turn?.matters ?? []).filter((one) => suitsGiver(plot, giverJobOf(plot, one)));
  const fitsWith = (isGood: (goal: Goal) => boolean) => (plot: Plot) =>
    (!theme || plot.theme === theme) &&
    suitsTerrain(plot, terrain) &&
    plot.goals.cards.some((goal) => isGood(goal) && mattersFor(plot, goal).length > 0);

  const forStory = draws.stream("story_theme");
  const isUntold = ({ id }: Plot): boolean => !input.wasTold("plot", id);
  const freshFor = (plot: Plot, goal: Goal): readonly Matter[] =>
    mattersFor(plot, goal).filter((one) => !input.wasTold("story", storyId(plot, one)) && isOfTone(one, prepared));
  const hasFreshMatter = (plot: Plot): boolean =>
    plot.matters ? plot.goals.cards.some((goal) => isBest(goal) && freshFor(plot, goal).length > 0) : isUntold(plot);
  const due = dealPlot(plots, { fits: fitsWith(isBest), isUntold, hasFreshMatter }, forStory);
  const kept = ledger.kept("plot", content.everyPlot.cards);
  const drawn = (): Plot | undefined => due.plot ?? content.everyPlot.spread(forStory, { fits: fitsWith(isOpen) });
  // Prose with no story behind it is a person's.
  const chosen = kept && canBeTold(kept) ? kept : hasProse(fixed) ? undefined : drawn();
  const plot = ledger.tell("plot", chosen ?? content.plainPlot);

  const { round } = due;
  const forType = draws.stream("type");
  const possible = plot.goals.cards.filter(suits);
  const { told } = ledger.earlier ?? {};
  const reached = goalStepOf(fixed.objectives)?.shape;
  const mayBeLocked = forType.fork("lock").chance(LOCKED_SHARE);
  const goals = narrowed(possible, [
    (one) => plot === kept && one.turn?.matters.some(({ id }) => id === told?.matter) === true,
    (one) => one.id === told?.goal,
    (one) => one.id === told?.goal && one.turn?.id === told.turn,
    (one) => one.id === reached,
    (one) => mattersFor(plot, one).length > 0,
    isOpen,
    isBest,
    (one) => !plot.matters || freshFor(plot, one).length > 0,
    (one) => one.id !== "puzzle" || (mayBeLocked && !one.turn?.step) || one.turn?.isBare === true,
  ]);
  const goal = ledger.tell("goal", new Deck(goals).deal(forType.fork(plot.key).at(round)) as Goal);
  const matter = chooseMatter(prepared, input, { plot, goal, round }, mattersFor(plot, goal));
  const share = forType.float();
  const hasStakes = plot.trouble.stakes !== content.plain.trouble.stakes;
  const type = share < MAIN_SHARE && hasStakes ? "main" : share < MAIN_SHARE + SIDE_SHARE ? "side" : goal.id;
  return {
    ...worded(prepared, input, { plot, goal, round }, matter),
    type: fixed.type ?? config.quest_type ?? type,
    theme: named ?? plot.theme,
    round,
  };
}
