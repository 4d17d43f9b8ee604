import type { Rules } from "../../pipeline/kind";
import { nounSection } from "../../reading/nouns";
import { check } from "./check";
import type { QuestFields } from "./config";
import { questSection } from "./content";
import { facts } from "./facts";
import { DECIDES, follow } from "./follow";
import { PROSE as TOLD } from "./follow-people";
import { inventor } from "./invent";
import { binding } from "./judged";
import { lexicon } from "./lexicon";
import { name } from "./name";
import { type Plan, plan } from "./plan";
import { type Prepared, prepare } from "./prepare";
import { read } from "./read";
import type { Quest } from "./result";
import { write } from "./write";

const PEOPLE = ["npcs", "hidden.giver", "hidden.villain", "hidden.victim", "hidden.ward", "hidden.witness"] as const;
const PROSE = ["title", "description", "objectives", "choices", "hidden.dilemma", ...PEOPLE] as const;
/** A plot suits only some terrains, so neither is redrawn without the other. */
const EVERYTHING = ["location", "prerequisites", "hidden.story", ...PROSE] as const;

export const rules: Rules<QuestFields, Quest, Prepared, Plan> = {
  sections: [questSection, nounSection],
  lexicon,
  read,
  takesOrders: true,
  options(content) {
    const { themes, kits } = content.of(questSection);
    return { story_theme: themes, location_type: [...kits.keys()] };
  },
  genres: ["dark_fantasy"],
  dependents: {
    type: ["hidden.goal", "hidden.turn", ...PROSE],
    story_theme: ["location_type", ...EVERYTHING],
    location_type: ["story_theme", ...EVERYTHING],
    location: ["prerequisites", ...PROSE],
    npcs: PROSE,
    objectives: ["description"],
    choices: ["description", "hidden.dilemma"],
    rewards: ["description"],
    estimated_duration: ["time_limit", "description", "objectives"],
    player_level_range: ["rewards", "description", "prerequisites", "prerequisite_quest_ids"],
    prerequisite_quest_ids: ["prerequisites"],
  },
  decides: { ...DECIDES, location: ["prerequisites", ...TOLD], npcs: TOLD },
  moreNames: "Ban fewer words.",
  prepare,
  plan,
  name,
  write,
  inventor,
  facts,
  check,
  follow,
  separate: { rewards: "type" },
  binding,
  judged: [
    "quest_type",
    "story_theme",
    "location_type",
    "required_party_size",
    "difficulty_rating_range",
    "duration_range",
    "player_level_range",
    "objective_count_range",
    "npc_count_range",
    "objective_types",
    "npc_roles",
    "npc_relationship_types",
    "reward_types",
    "gold_reward_range",
    "stealth_elements",
    "time_pressure",
  ],
};
