import { Passage } from "../../engine/passage";
import type { Random } from "../../engine/random";
import { Speaker } from "../../engine/speaker";
import { recordSaid } from "../../pipeline/amendment";
import type { WriteInput } from "../../pipeline/kind";
import { pronounsOf } from "../../text/pronouns";
import { capitalise } from "../../text/words";
import { npcsOf } from "./npcs";
import { objectivesOf } from "./objectives";
import type { Plan } from "./plan";
import { goalStepOf } from "./premise";
import { earlierQuests, prerequisitesOf } from "./prerequisites";
import type { Quest } from "./result";
import { feeIn } from "./rewards";
import { stageOf } from "./stage";

/** What stands in the way: the site's hazard, or the gear that it calls for. A request adds whatever the steps will meet. */
function warning({ scene, facts, prepared }: Plan, speaker: Speaker, random: Random): string | undefined {
  if (scene.hazard) return speaker.fill(scene.hazard.text, random);
  if (prepared.asked) return speaker.maybe("obstacle", random);
  return facts.stages.includes("gear") ? speaker.fill(scene.gear.text, random) : undefined;
}

/** The trouble, where it leads, what is wanted, what is in the way, and what the fee is for. */
function describe(plan: Plan, speaker: Speaker, random: Random): string {
  const { premise, prepared, dilemma, fixed } = plan;
  const { plot, goal, round } = premise;
  const { plain, plainPlot } = prepared.content;
  if (fixed.description) return fixed.description;
  // Each telling of a plot takes its next wording.
  const telling = random.fork(plot.key).at(round);
  // Beside a person's steps, only their own words can say what is wanted.
  const hasOwnSteps = plot.id === plainPlot.id && Boolean(fixed.objectives?.length);
  const saysAll = goal.turn?.isBare === false;
  const sentences = [
    // An introduction may end in a comma, where the line goes on with a mark of its own.
    (speaker.tell(plot.trouble.text, telling) ?? speaker.tell(plain.trouble.text, telling))?.replace(
      /,(?=[,.:;] )/g,
      "",
    ),
    speaker.tell(goal.lead, telling) ?? speaker.tell(plain.lead, telling),
    plot.turn !== undefined
      ? speaker.tell(plot.turn, telling)
      : hasOwnSteps
        ? goalStepOf(fixed.objectives)?.description
        : !saysAll && speaker.maybe("ask", random, random.position),
    !hasOwnSteps && warning(plan, speaker, random),
    premise.type === "main" && speaker.maybe("at_stake", random),
    plan.timeLimit !== undefined && speaker.maybe("hurry", random),
    dilemma ? speaker.fill(dilemma.text, random) : !saysAll && speaker.maybe("pay", random, random.position),
    prepared.config.moral_complexity === "simple" && speaker.maybe("plainly_right", random),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** What `follow` needs in order to put new values in. */
function recordFacts(plan: Plan, earlier: readonly string[], { ledger }: WriteInput): void {
  const { fixed, scene, town, people, cast, prepared } = plan;
  const { person, location } = people.giver;
  const home = (person.id && cast.get("character", person.id)?.home) ?? "";
  const fee = feeIn(plan.rewards, prepared.world.currency);
  recordSaid(ledger, { fee, limit: String(plan.timeLimit ?? "") }, fixed.description !== undefined);
  recordSaid(ledger, { site: scene.full, town, home, giver_at: location }, fixed.objectives !== undefined);
  recordSaid(ledger, { earlier: earlier.join(" ") }, fixed.prerequisites !== undefined);
  ledger.settle("site_in_town", scene.isInTown, fixed.location ? undefined : []);
}

export function write(plan: Plan, _named: { name: string }, input: WriteInput): Quest {
  const { premise, scene, scale, cast, fixed, dilemma } = plan;
  const { draws, ledger, mention } = input;
  const stage = stageOf(plan, ledger, mention, draws.stream("description").fork("aim"));
  const earlier = earlierQuests(plan, input);
  recordFacts(plan, earlier, input);

  return {
    id: input.id,
    kind: "quest",
    title: input.name,
    type: premise.type,
    story_theme: premise.theme,
    location_type: scene.terrain,
    location: capitalise(scene.full),
    difficulty_rating: scale.rating,
    estimated_duration: scale.duration,
    ...(plan.timeLimit !== undefined && { time_limit: plan.timeLimit }),
    player_level_range: [plan.levels[0], plan.levels[1]],
    required_party_size: scale.party,
    description: describe(
      plan,
      new Speaker(stage, "description", {
        passage: new Passage([], (part) => pronounsOf(plan.people.roles[part]?.gender).they),
      }),
      draws.stream("description"),
    ),
    objectives: objectivesOf(plan, stage, draws.stream("objectives").fork("words")),
    choices:
      dilemma?.choices.map((choice) => new Speaker(stage, "choices").fill(choice, draws.stream("choices"))) ?? [],
    rewards:
      cast.size === 0 || fixed.rewards
        ? plan.rewards
        : plan.rewards.map((reward) => (reward.item_id ? { ...reward, item: mention(reward.item_id) } : reward)),
    npcs: npcsOf(plan, stage, draws.stream("npcs").fork("words")),
    prerequisites: prerequisitesOf(plan, earlier, input),
    prerequisite_quest_ids: earlier,
  };
}
