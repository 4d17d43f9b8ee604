// The quest that a model writes: a pack's story, with the steps and voices that ours borrow from shared lines.
import * as z from "zod/mini";
import { described, template, word } from "../../content/schema";
import type { Range } from "../../fields/field";
import { roleKeys } from "../../pipeline/invented-roles";
import type { Drawn, Inventor, StoryBrief } from "../../pipeline/invention";
import { spokenGender } from "../../text/pronouns";
import { listed, wordsOf } from "../../text/words";
import { TERRAINS } from "../../vocabulary/lists";
import type { QuestFields } from "./config";
import { giverAmong } from "./giver";
import { COUNT_WORDS, type InventedQuest, tell } from "./invent-tell";
import { CRITERIA, NONE, NPC_ROLES, OBJECTIVE_TYPES, QUEST_TYPES, RELATIONSHIPS, THEMES } from "./options";
import type { Quest } from "./result";
import { feeIn } from "./rewards";
import { GOAL_CRITERIA } from "./structure";

type Input = Drawn<QuestFields, Quest>;

const USUAL_PEOPLE: Range = [1, 5];
const MORALS_WITH_A_CHOICE = ["complex", "morally_ambiguous"];
/** Only spoken of, and so no NPC. */
const ABSENT = "absent";

const among = (wanted: readonly (string | undefined)[], all: readonly string[]) => {
  const set = wanted.filter((one) => one !== undefined && one !== NONE) as string[];
  return z.enum(set.length > 0 ? set : all);
};
const line = (description: string) => described(template().check(z.minLength(1)), description);
const between = ([least, most]: Range): string => (least === most ? `Exactly ${least}` : `From ${least} to ${most}`);

function peopleWanted({ config }: Input): Range {
  return config.npc_roles.includes(NONE) ? [0, 0] : (config.npc_count_range ?? USUAL_PEOPLE);
}

function stepsOf({ config, resource }: Input): z.ZodMiniType {
  const drawn = resource.objectives.length;
  const range = config.objective_count_range ?? [Math.min(drawn, 3), Math.max(drawn + 1, 5)];
  const step = z.strictObject({
    type: among(config.objective_types, OBJECTIVE_TYPES),
    criteria: described(
      z.enum([...new Set([...config.completion_criteria_preferences, ...CRITERIA])]),
      "What completes it.",
    ),
    text: line(
      "The objective, as an order of one or two sentences. It does not ask what the trouble has already said.",
    ),
    target: line("The one thing, person or place that it acts on, in a few words. A person is {role.full}."),
    count: described(
      z.enum(COUNT_WORDS),
      "How many of the target. With several, the game decides and {count} says it. A number only where the designer gives it.",
    ),
    at: line("Where it happens, in a few words: {there}, {town}, or a place of your own."),
    gives: described(word(), "What the player has afterwards and the next step needs, in one to three words."),
  });
  const about = `${between(range)}, in order. Each makes the next possible, and one of them plays out the turn.`;
  return described(z.array(step).check(z.minLength(range[0]), z.maxLength(range[1])), about);
}

function rolesOf(input: Input): z.ZodMiniType {
  const { config } = input;
  const role = z.strictObject({
    ...roleKeys("The first is giver. Use villain, victim and ward (who is escorted) where they fit."),
    part: described(
      z.enum([...among(config.npc_roles, NPC_ROLES).options, ABSENT]),
      `Their part as an NPC, or ${ABSENT} for someone who is only spoken of.`,
    ),
    manner: described(among(config.npc_relationship_types, RELATIONSHIPS), "How they treat the player."),
    at: described(template(), "Where they are found, in a few words: {town}, {there}, or a place of your own."),
    says: described(
      z.strictObject({
        offer: described(template(), "When first met. The giver asks for help."),
        progress: described(template(), "While it is under way."),
        completion: described(template(), "When it is done. The giver's is the ending."),
      }),
      `One to three sentences each, in their own voice and without quotation marks. Empty for the ${ABSENT}.`,
    ),
  });
  return described(z.array(role).check(z.minLength(1)), `Its people. ${between(peopleWanted(input))} are NPCs.`);
}

function brief(input: Input): StoryBrief {
  const { config, resource, world, details } = input;
  const giver = giverAmong(resource.npcs);
  const fee = feeIn(resource.rewards, world.currency);
  const prize = resource.rewards.find(({ type, item_id }) => type === "item" && !item_id);
  const goals = Object.entries(GOAL_CRITERIA).map(([type, criteria]) => `${type} needs ${criteria}`);
  const places = config.specific_locations;
  return {
    shape: {
      title: described(z.array(word().check(z.minLength(1))).check(z.minLength(1)), "Three different titles."),
      type: described(among([config.quest_type], QUEST_TYPES), `Among the steps' criteria, ${listed(goals)}.`),
      theme: among([config.story_theme], THEMES),
      terrain: described(among([config.location_type], TERRAINS), "The nearest to the site."),
      site: described(
        places.length > 0 ? z.literal(resource.location) : word().check(z.minLength(1)),
        'The place that it leads to, in a few plain words: "the toll bridge".',
      ),
      roles: rolesOf(input),
      trouble: line(
        "The journal entry, in four to six sentences: who wants what, why, where it leads and what is in the way. It does not give away the turn.",
      ),
      turn: line("For your own use: what the player finds out or what goes wrong midway, which changes the job."),
      ...(resource.objectives.length > 0 && { steps: stepsOf(input) }),
      ...(MORALS_WITH_A_CHOICE.includes(config.moral_complexity) && {
        choices: described(z.array(line("")).check(z.minLength(2)), "Two ways to end it, neither plainly right."),
      }),
      ...(config.environmental_hazards && { hazard: described(word(), "A danger of the site, in a few words.") }),
      ...(prize && {
        reward: described(
          word(),
          `The name of a ${wordsOf(prize.rarity ?? "fine")} item that is given at the end${config.item_reward_preferences.length > 0 ? `: ${listed(config.item_reward_preferences.map(wordsOf), "or")}` : ""}.`,
        ),
      }),
    },
    facts: {
      "The giver": giver?.character_id
        ? `already exists, unless the designer names another: ${[giver.occupation, spokenGender(giver)].filter(Boolean).join(", ")}.`
        : undefined,
      Difficulty: `${resource.difficulty_rating} of 10, for ${resource.required_party_size === 1 ? "one player" : "a party"}.`,
      Pay: fee ? undefined : "no money.",
      Time: resource.time_limit === undefined ? undefined : "there is a deadline. Say why.",
      Stealth: config.stealth_elements ? "one step is of the type stealth." : undefined,
      Dialogue: config.dialogue_style === "standard" ? undefined : wordsOf(config.dialogue_style),
    },
    slots: {
      town: `the giver's town, such as ${details.said_town}. Do without it where the designer's words leave no town`,
      there: "the site, as you name it",
      count: "in a step, how many, in words",
      ...(fee && { fee: "the pay, with its currency" }),
      ...(resource.time_limit !== undefined && { limit: "the number of minutes allowed" }),
    },
  };
}

function faults({ roles }: Partial<InventedQuest>, input: Input): string[] {
  if (!roles) return [];
  const npcs = roles.filter(({ part }) => part !== ABSENT);
  const [least, most] = peopleWanted(input);
  return [
    ...(roles[0]?.id === "giver" ? [] : ["roles: The first must have the id giver."]),
    ...(npcs.length < least || npcs.length > most ? [`roles: ${between([least, most])} must be NPCs.`] : []),
  ];
}

export const inventor: Inventor<QuestFields, Quest, InventedQuest> = {
  task: "a quest, which a player can be given and can finish",
  tells: {
    type: ["type"],
    story_theme: ["theme"],
    location_type: ["terrain"],
    location: ["site"],
    description: ["trouble"],
    objectives: ["steps"],
    choices: ["choices"],
    npcs: [],
  },
  about: ({ type, story_theme, location_type }) => ({ type, story_theme, location_type }),
  untold: ["rewards.item", "prerequisites"],
  angles: [
    "the giver caused it, and has not said so",
    "someone else wants the same thing, for a better reason",
    "the obvious culprit is protecting someone",
    "it has happened before, and somebody remembers how it ended",
    "the way out is not the way in",
    "someone who should be helping has been paid not to",
    "what is sought does not want to be found",
    "a rule that everyone keeps makes it harder",
    "an enemy offers a fair trade",
    "the plan is good, but rests on one wrong fact",
    "success will cost a bystander something",
    "someone got there first, and is still there",
  ],
  brief,
  faults,
  given: ({ site, terrain }) => ({ ...(site && { location: site }), ...(terrain && { location_type: terrain }) }),
  names: ({ title = [] }) => title,
  tell: (words, telling) => tell(words, telling, ABSENT),
};
