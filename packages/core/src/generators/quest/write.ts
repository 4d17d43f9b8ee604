import type { Random } from "../../random/random";
import type { Speaker } from "../../text/grammar";
import { capitalise } from "../../text/words";
import type { WriteInput } from "../generator";
import { npcsOf } from "./npcs";
import { objectivesOf } from "./objectives";
import { DIALOGUE_STYLES } from "./options";
import type { Plan } from "./plan";
import { earlierQuests, prerequisitesOf } from "./prerequisites";
import type { Quest } from "./result";
import { slotsOf } from "./slots";

const SIGHT_CHANCE = 0.5;
const PAY_CHANCE = 0.55;
/** A journal entry shorter than this has room for the pay, whatever the draw. */
const BRIEF_ENTRY = 400;

/** What the journal may say of the steps. Given objectives that are not the plan's own leave it nothing to say. */
function stagesOf({ steps, fixed }: Plan): string[] {
  const given = fixed.objectives;
  const isOwn = !given || (given.length === steps.length && steps.every(({ type }, i) => given[i]?.type === type));
  return isOwn ? steps.map(({ way }) => way.stage) : [];
}

function describe(plan: Plan, speaker: Speaker, stages: readonly string[], random: Random): string {
  const { premise, scene, brief, dilemma } = plan;
  const { tale, angle, round } = premise;
  const { config } = brief;
  const trouble = speaker.say(tale.tables.trouble, random.fork(tale.index).at(round));
  let text = `${trouble} ${speaker.say(angle.table, random)} ${speaker.say("ask", random)}`;
  if (premise.type === "main") text += ` ${speaker.say("stakes", random)}`;

  const [showsSight, showsPay] = [random.chance(SIGHT_CHANCE), random.chance(PAY_CHANCE)];
  const sight = (): string | undefined => speaker.maybe(`sight.${scene.kitName}`, random);
  if (config.environmental_hazards) text += ` ${speaker.fill(scene.hazard[1], random)}`;
  else if (stages.includes("gear") && !showsSight) text += ` ${speaker.fill(scene.gear[2], random)}`;
  else
    text += ` ${(showsSight ? sight() : undefined) ?? speaker.maybe("obstacle", random) ?? sight() ?? speaker.say("unknown", random)}`;

  if (plan.timeLimit !== undefined) text += ` ${speaker.say("hurry", random)}`;
  if (dilemma) return `${text} ${speaker.fill(dilemma.twist, random)}`;
  if (config.moral_complexity === "simple") return `${text} ${speaker.say("plainly_right", random)}`;
  const pay = showsPay || text.length < BRIEF_ENTRY ? speaker.maybe("pay", random) : undefined;
  return pay ? `${text} ${pay}` : text;
}

export function write(plan: Plan, _named: { name: string }, input: WriteInput): Quest {
  const { brief, premise, scene, scale, people, cast, fixed } = plan;
  const { draws, mention } = input;
  const { content, world, config } = brief;
  const slots = slotsOf(plan, mention);
  const stages = stagesOf(plan);
  const facts = {
    shape: premise.angle.shape,
    theme: premise.tale.theme,
    terrain: scene.kitName,
    site: scene.site.name,
    beast: premise.angle.huntsBeast,
    captive: premise.tale.captive === true,
    stages,
    met: stages.length > 0 ? plan.steps.map(({ way }) => way.target) : stages,
    trade: people.giver.occupation !== "",
    paid: slots.fee !== undefined,
    style: DIALOGUE_STYLES.find((style) => style === config.dialogue_style) ?? "standard",
    relationship: "",
    hostile: false,
  };
  const speaker = (): Speaker => content.grammar.about(facts, slots, world.banned);
  const earlier = earlierQuests(plan, input);
  const { dilemma } = plan;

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
    description: describe(plan, speaker(), stages, draws.stream("description")),
    objectives: objectivesOf(plan, speaker(), slots, mention, draws.stream("objectives").fork("words")),
    choices: dilemma ? dilemma.choices.map((choice) => speaker().fill(choice, draws.stream("choices"))) : [],
    rewards:
      cast.size === 0 || fixed.rewards
        ? plan.rewards
        : plan.rewards.map((reward) => (reward.item_id ? { ...reward, item: mention(reward.item_id) } : reward)),
    npcs: npcsOf(plan, speaker(), facts, mention, draws.stream("npcs").fork("words")),
    prerequisites: prerequisitesOf(plan, earlier, input),
    prerequisite_quest_ids: earlier,
  };
}
