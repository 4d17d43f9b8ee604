import type * as z from "zod/mini";
import {
  identity,
  label,
  link,
  list,
  oneOf,
  optional,
  plain,
  prose,
  provenance,
  record,
  whole,
} from "../../schema/result-fields";
import { once } from "../../util";

export const questSchema = once(() =>
  record("Quest", "A quest whose steps can be completed in order.", {
    ...identity("quest"),
    title: label("What the quest is called."),
    type: oneOf(
      "QuestType",
      ["main", "side", "fetch", "kill", "escort", "discovery", "puzzle"],
      "What sort of quest it is.",
    ),
    difficulty_rating: whole("From 1 to 10."),
    estimated_duration: whole("In minutes."),
    player_level_range: list(whole("A level."), "The lowest and the highest level that it suits."),
    required_party_size: whole("How many players it needs."),
    description: prose("The journal entry: who wants what, and why."),
    objectives: list(
      record("Objective", "One step of a quest.", {
        id: plain("Unique within the quest."),
        type: plain("What sort of step it is."),
        description: prose("What the player must do."),
        completionCriteria: plain("What completes it."),
        target: label("The thing, person or place to act on."),
        count: whole("How many of the target."),
        location: label("Where it happens."),
      }),
      "The steps, in order.",
    ),
    rewards: list(
      record("Reward", "One reward.", {
        type: plain("What sort of reward it is."),
        item: label("What is given."),
        quantity: whole("How many."),
        value: whole("Its worth, in the setting's currency."),
        item_id: optional(link("item", "The item, where it is one of the cast.")),
      }),
      "What the player earns.",
    ),
    npcs: list(
      record("QuestNpc", "Someone in a quest.", {
        name: label("Their name."),
        role: plain("Their part in it."),
        location: label("Where they are found."),
        dialogue: record("QuestDialogue", "What they say.", {
          offer: prose("When the quest is offered."),
          progress: prose("While it is under way."),
          completion: prose("When it is done."),
        }),
        character_id: optional(link("character", "The character, where they are one of the cast.")),
      }),
      "The people in it.",
    ),
    prerequisites: list(label("One requirement."), "What the player needs first."),
    prerequisite_quest_ids: list(link("quest", "A quest to complete first."), "The quests that come before it."),
    ...provenance(),
  }),
);

export type Quest = z.infer<ReturnType<typeof questSchema>>;
