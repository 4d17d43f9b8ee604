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

const SIGHT_CHANCE = 0.55;
const PAY_CHANCE = 0.55;
/** A journal entry shorter than this has room for the pay, whatever the draw. */
const BRIEF_ENTRY = 400;
/** A fee up to the price of a common item of this level could be raised by selling the chairs. */
const MODEST_LEVEL = 9;

/** What the journal may say of the steps. Given objectives that are not the plan's own leave it nothing to say. */
function stagesOf({ steps, fixed }: Plan): string[] {
  const given = fixed.objectives;
  const isOwn = !given || (given.length === steps.length && steps.every(({ type }, i) => given[i]?.type === type));
  return isOwn ? steps.map(({ way }) => way.stage) : [];
}

/** One sentence about the place: its hazard, its looks, or what the steps will meet there. */
function placeNote({ scene, brief }: Plan, speaker: Speaker, stages: readonly string[], random: Random): string {
  if (brief.config.environmental_hazards) return speaker.fill(scene.hazard[1], random);
  const showsSight = random.chance(SIGHT_CHANCE);
  const sight = (): string | undefined => speaker.maybe(`sight.${scene.kitName}`, random);
  if (stages.includes("gear") && !showsSight) return speaker.fill(scene.gear[2], random);
  return (
    (showsSight ? sight() : undefined) ?? speaker.maybe("obstacle", random) ?? sight() ?? speaker.say("unknown", random)
  );
}

/** The trouble, where it leads, what is there or what is at stake, what is wanted, and the terms. */
function describe(plan: Plan, speaker: Speaker, stages: readonly string[], random: Random): string {
  const { premise, brief, dilemma, fixed } = plan;
  const { tale, angle, round } = premise;
  if (!tale.tables) return fixed.description ?? "";
  const trouble = speaker.say(tale.tables.trouble, random.fork(tale.index).at(round));
  const lead = speaker.say(angle.table, random);
  const isMain = premise.type === "main";
  let text = isMain ? `${trouble} ${lead} ${speaker.say(tale.tables.stakes, random)}` : `${trouble} ${lead}`;
  if (!isMain || brief.config.environmental_hazards) text += ` ${placeNote(plan, speaker, stages, random)}`;
  text += ` ${speaker.say("ask", random)}`;
  if (plan.timeLimit !== undefined) text += ` ${speaker.say("hurry", random)}`;
  if (dilemma) return `${text} ${speaker.fill(dilemma.twist, random)}`;
  if (brief.config.moral_complexity === "simple") return `${text} ${speaker.say("plainly_right", random)}`;
  const pay = random.chance(PAY_CHANCE) || text.length < BRIEF_ENTRY ? speaker.maybe("pay", random) : undefined;
  return pay ? `${text} ${pay}` : text;
}

export function write(plan: Plan, _named: { name: string }, input: WriteInput): Quest {
  const { brief, premise, scene, scale, people, cast, fixed } = plan;
  const { draws, mention } = input;
  const { content, world, config } = brief;
  const slots = slotsOf(plan, mention);
  const stages = stagesOf(plan);
  const fee = plan.rewards.find(({ type }) => type === "gold")?.quantity;
  const facts = {
    shape: premise.angle.shape,
    theme: premise.tale.theme,
    plight: premise.angle.plight,
    tool: premise.angle.seeksTool,
    dazed: premise.tale.dazed === true,
    place: premise.angle.seeksPlace,
    villain: people.villain !== undefined,
    lair: people.villain?.location === capitalise(scene.full),
    victim: people.victim !== undefined,
    kin: people.ward !== undefined && people.ward === people.victim,
    poor: premise.tale.poor === true,
    modest: fee !== undefined && fee <= world.vocabulary.basePrice(MODEST_LEVEL),
    terrain: scene.kitName,
    site: scene.site.name,
    beast: premise.angle.huntsBeast,
    captive: premise.tale.captive === true,
    stages,
    met: stages.length > 0 ? plan.steps.map(({ way }) => way.target) : stages,
    trade: people.giver.occupation !== "",
    paid: fee !== undefined,
    style: DIALOGUE_STYLES.find((style) => style === config.dialogue_style) ?? "standard",
    relationship: "",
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
