// Which troubles a config allows, and whose turn it is.
import { Deck } from "../../engine/deck";
import type { Random } from "../../engine/random";
import { PcgError, type Warn } from "../../errors";
import type { Order } from "../../pipeline/kind";
import { listed } from "../../text/words";
import type { Tone } from "../../vocabulary/tones";
import type { QuestFields } from "./config";
import type { QuestContent } from "./content";
import { THEMES } from "./options";
import { type Goal, type Plot, suitsTerrain } from "./plots";
import type { Shape } from "./structure";

export interface PlotDecks {
  /** Those of the user's packs. */
  added: Deck<Plot>;
  /** Ours that tell one story, and ours that tell one for each matter. */
  single: Deck<Plot>;
  varied: Deck<Plot>;
  /** Of our turns, the share that goes to `varied`. */
  variedShare: number;
  /** Whether a goal is one of those that suit the config best. */
  prefers: (goal: Goal) => boolean;
}

interface Limits {
  terrains: readonly string[];
  goalSteps: Readonly<Record<Shape, readonly unknown[]>>;
  wantsObstacles: boolean;
}

/** A trouble is dealt more often the more stories it can tell, up to this many times. */
const MOST_TELLINGS = 8;
/** But not so often that it comes back within this many quests, while others wait. */
const LEAST_GAP = 70;
const NONE = new Deck<Plot>([]);
export const NO_PLOTS: PlotDecks = { added: NONE, single: NONE, varied: NONE, variedShare: 0, prefers: () => true };

const tellingsOf = ({ matters }: Plot): number => Math.min(MOST_TELLINGS, matters?.cards.length ?? 1);

function decksOf(plots: readonly Plot[], prefers: PlotDecks["prefers"]): PlotDecks {
  const all = new Deck(plots.flatMap((plot) => Array<Plot>(Math.ceil(plot.weight ?? 1)).fill(plot)));
  const single = all.where((plot) => !plot.isAdded && tellingsOf(plot) === 1);
  const varied = all.where((plot) => !plot.isAdded && tellingsOf(plot) > 1);
  const tellings = varied.cards.reduce((sum, plot) => sum + tellingsOf(plot), 0);
  const shareOf = (count: number): number => count / Math.max(1, count + single.cards.length);
  const spaced = Math.max(shareOf(varied.cards.length), varied.cards.length / LEAST_GAP);
  const variedShare = Math.min(shareOf(tellings), spaced);
  return { added: all.where(({ isAdded }) => isAdded), single, varied, variedShare, prefers };
}

/** A theme that no pack knows is only a label, and takes any plot. */
export function allowedPlots(order: Order<QuestFields>, content: QuestContent, limits: Limits, warn: Warn): PlotDecks {
  const { story_theme, location_type, tone } = order.config;
  const theme = [...THEMES, ...content.themes].find((known) => known === story_theme);
  const isPossible = (goal: Goal): boolean => limits.goalSteps[goal.id].length > 0 && suitsTerrain(goal, location_type);
  let plots = content.everyPlot.cards.filter(
    (plot) =>
      (!theme || plot.theme === theme) && suitsTerrain(plot, location_type) && plot.goals.cards.some(isPossible),
  );
  if (plots.length === 0) {
    const limiting = ["story_theme", "quest_type", "location_type", "objective_types", "npc_roles"] as const;
    const fields = limiting.filter(order.isSet);
    const message = `No story in the packs suits this ${listed(fields.length > 0 ? fields : ["config"])}. Loosen that, or add such a story to a pack.`;
    throw new PcgError("conflict", message, { fields });
  }

  const preferred = new Set(plots.flatMap(({ goals }) => goals.cards.filter(isPossible)));
  /** Keeps only the goals that pass, unless none would be left. */
  const prefer = (passes: (goal: Goal, plot: Plot) => boolean): boolean => {
    const left = plots.filter((plot) => plot.goals.cards.some((goal) => preferred.has(goal) && passes(goal, plot)));
    if (left.length === 0) return false;
    plots = left;
    for (const plot of left) for (const goal of plot.goals.cards) if (!passes(goal, plot)) preferred.delete(goal);
    return true;
  };
  const hasTone = ({ tones }: { tones: readonly Tone[] }): boolean => tones.includes(tone as Tone);
  if (tone && !prefer(({ turn }) => !turn || (hasTone(turn) && turn.matters.some(hasTone))))
    warn("no_effect", "tone", `No ${tone} story suits the rest of the config, so those of other tones are told.`);
  if (limits.wantsObstacles) prefer(({ danger }, { isAdded }) => isAdded || danger !== "calm");
  if (!location_type)
    prefer(
      (goal, plot) => plot.isAdded || limits.terrains.some((one) => suitsTerrain(plot, one) && suitsTerrain(goal, one)),
    );
  return decksOf(plots, (goal) => preferred.has(goal));
}

/** The deck that this position takes from, and how many turns that deck has had before. */
function turnAt({ added, single, varied, variedShare }: PlotDecks, random: Random): [Deck<Plot>, number] {
  const [theirs, ours] = [added.cards.length, single.cards.length + varied.cards.length];
  const size = Math.max(1, theirs + ours);
  const round = Math.floor(random.position / size);
  const place = random.position - round * size;
  const pairs = Math.min(theirs, ours);
  const isPaired = place < 2 * pairs;
  const isAdded = isPaired ? ((place ^ random.shared()) & 1) === 0 : theirs > pairs;
  const turn = round * (isAdded ? theirs : ours) + (isPaired ? place >> 1 : place - pairs);
  if (isAdded) return [added, turn];
  const start = (random.shared() >>> 0) / 2 ** 32;
  const variedBy = (turns: number): number => Math.floor(turns * variedShare + start);
  return variedBy(turn + 1) > variedBy(turn) ? [varied, variedBy(turn)] : [single, turn - variedBy(turn)];
}

export interface Wishes {
  fits: (plot: Plot) => boolean;
  /** Nothing in the batch or the project tells it. */
  isUntold: (plot: Plot) => boolean;
  /** It has a matter with which nothing tells it. */
  hasFreshMatter: (plot: Plot) => boolean;
}

/**
 * Each deck gives all its plots before it gives one again, and `round` counts how often it has. No story is told twice
 * while another fits. Those of a user's pack take every second turn, while they last.
 */
export function dealPlot(decks: PlotDecks, wishes: Wishes, random: Random): { plot?: Plot; round: number } {
  const { fits, isUntold, hasFreshMatter } = wishes;
  const [due, turn] = turnAt(decks, random);
  const others = [decks.varied, decks.single, decks.added];
  const first = (deck: Deck<Plot>, isFresh: Wishes["isUntold"]): Plot | undefined =>
    deck.first(random, { turn, fits: (one) => isFresh(one) && fits(one) });
  let plot = first(due, isUntold);
  for (const deck of [due, ...others]) plot ??= first(deck, hasFreshMatter);
  plot ??= due.deal(random, { turn, fits });
  for (const other of others) plot ??= other.spread(random, { fits });
  return { plot, round: Math.floor(turn / Math.max(1, due.cards.length)) };
}
