import type { Binding } from "../../pipeline/kind";
import type { QuestFields } from "./config";
import type { Quest } from "./result";

export const binding: Binding<QuestFields, Quest> = {
  each: ["prerequisite_types"],
  decides: [
    "difficulty",
    "reward_tier",
    "quest_length",
    "dialogue_style",
    "moral_complexity",
    "item_reward_preferences",
    "experience_multiplier",
    "prerequisite_types",
    "combat_intensity",
    "puzzle_complexity",
  ],
};
