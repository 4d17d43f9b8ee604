import type { Random } from "../../engine/random";
import { Speaker } from "../../engine/speaker";
import type { Text } from "../../engine/storylet";
import { capitalise, wordsOf } from "../../text/words";
import type { StepData } from "./pack-shape";
import { jobsOf } from "./people";
import type { Plan } from "./plan";
import type { Objective } from "./result";
import { nameOfRole, type QuestStage } from "./stage";
import { GOAL, rankOf, type Step } from "./steps";
import { GOAL_CRITERIA, OBSTACLES, type STAGES } from "./structure";

/** What a step leaves the player with. The next step needs it, and so does the first step at or past `until`. */
interface Gain {
  token: string;
  until?: number;
  isSpent?: true;
}

const GAINS: Readonly<Record<(typeof STAGES)[number], Gain>> = {
  lead: { token: "directions", until: rankOf("route") },
  permit: { token: "pass", until: rankOf("route"), isSpent: true },
  supplies: { token: "supplies", until: rankOf("gear"), isSpent: true },
  gear: { token: "gear", until: GOAL },
  route: { token: "site_reached" },
  entry: { token: "way_in" },
  passage: { token: "way_through" },
  key: { token: "key", until: GOAL, isSpent: true },
  watch: { token: "watch_cleared" },
  fetch: { token: "prize", until: GOAL + 1, isSpent: true },
  puzzle: { token: "prize", until: GOAL + 1, isSpent: true },
  kill: { token: "quarry_defeated" },
  escort: { token: "ward_safe" },
  discovery: { token: "secret_known" },
  report: { token: "reported" },
};
const IDS = Array.from({ length: OBSTACLES.length + 2 }, (_, i) => `step_${i + 1}`);
const ROUTE = rankOf("route");

function link(steps: readonly Step[], at: number, objective: Objective): void {
  const { rank } = steps[at] as Step;
  const previousRank = steps[at - 1]?.rank ?? 0;
  for (let i = 0; i < at; i++) {
    const { token, until, isSpent } = GAINS[(steps[i] as Step).method.stage];
    const isDue = until !== undefined && rank >= until && previousRank < until;
    if (isDue || i === at - 1) objective.needs.push(token);
    if (isDue && isSpent) objective.consumes.push(token);
  }
}

/** What follows the goal: a tool's use, or a request that the config's own goal does not meet. */
function sequelOf({ premise, prepared: { asked } }: Plan, speaker: Speaker, random: Random): string | undefined {
  if (!asked) return premise.goal.seeksTool ? speaker.maybe("use_tool", random) : undefined;
  const isMet = premise.method !== undefined || GOAL_CRITERIA[premise.goal.id] === asked.method.criteria;
  return isMet ? undefined : speaker.tell(asked.method.text, random);
}

/** A turn words its own goal, unless a lock or the config has changed how that is reached. */
const goalWords = ({ premise: { goal } }: Plan, method: StepData): Text | undefined =>
  goal.id === "puzzle" || method.spare || method.type === "custom" ? undefined : goal.turn?.step;

export function objectivesOf(plan: Plan, stage: QuestStage, random: Random): Objective[] {
  const { steps, scene, people, prepared, premise, town } = plan;
  const { slots, mention } = stage;
  const { informant, clue } = premise.plot.inquiry;
  const speaker = new Speaker(stage, "objectives");
  const plain = prepared.content.plain.inquiry;
  const said = (text: Text, otherwise: Text) => () =>
    speaker.tell(text, random) ?? speaker.tell(otherwise, random) ?? "";
  slots.topic = said(informant.topic, plain.informant.topic);
  slots.clue = said(clue.target, plain.clue.target);
  slots.clue_step = said(clue.step, plain.clue.step);
  const [home, site] = [capitalise(town), capitalise(scene.full)];
  slots.thug = random.pick(prepared.content.words.thugs);

  return steps.map(({ method, type, criteria, count, rank }, i) => {
    const actor =
      method.person && people.listed.find(({ npcRole, part }) => npcRole === method.person && part === "local");
    const stop = rank < ROUTE ? scene.stops[actor ? 0 : i % scene.stops.length] : undefined;
    // Once the player is at the site, its rooms need no address.
    slots.of_site = (steps[i - 1]?.rank ?? 0) >= ROUTE ? "" : ` of ${scene.short}`;
    slots.count = count;
    slots.spot = stop ?? town;
    slots.method = wordsOf(type);
    if (actor) slots.person = nameOfRole(actor.person, mention, "introduced");
    else if (method.person) slots.person = `the ${random.pick(jobsOf(prepared, premise, scene, method.person, true))}`;

    const isAtSite = rank >= ROUTE && rank <= GOAL;
    const { acts_on: whom } = method;
    const quarry = premise.goal.huntsBeast ? undefined : people.villain;
    const someone = whom && (whom === "person" ? actor : whom === "quarry" ? quarry : people[whom]);
    const target = someone
      ? nameOfRole(someone.person, mention, "full")
      : capitalise(speaker.fill(method.target ?? `{${whom}}`, random).replace(/^the /, ""));
    const ownWords = rank === GOAL ? goalWords(plan, method) : undefined;
    const task = speaker.tell(ownWords ?? method.text, random) ?? target;
    const sequel = rank === GOAL && !ownWords && sequelOf(plan, speaker, random);
    const objective: Objective = {
      id: IDS[i] as string,
      type,
      description: sequel ? `${task} ${sequel}` : task,
      completionCriteria: criteria,
      target,
      count,
      location: isAtSite ? site : stop ? capitalise(stop) : home,
      needs: [],
      provides: [GAINS[method.stage].token],
      consumes: [],
    };
    link(steps, i, objective);
    if (isAtSite && scene.hazard) objective.hazard = capitalise(scene.hazard.name);
    return objective;
  });
}
