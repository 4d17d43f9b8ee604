import type { Rules } from "../../pipeline/kind";
import { nounSection } from "../../reading/nouns";
import { check } from "./check";
import type { CharacterFields } from "./config";
import { characterSection } from "./content";
import { speechSection } from "./dialogue/content";
import { facts } from "./facts";
import { DECIDES, follow, PROSE, SPEECH } from "./follow";
import { inventor } from "./invent";
import { binding } from "./judged";
import { lexicon } from "./lexicon";
import { name, type Plan, plan } from "./plan";
import { type Prepared, prepare } from "./prepare";
import { read } from "./request/brief";
import type { Character } from "./result";
import { write } from "./write";

/** All that tells of the backstory. */
const STORY = [
  "background_story",
  "motivation_type",
  "backstory_element",
  "has_tragic_backstory",
  "personality",
  "relationships",
  "secrets",
  "plot_hooks",
  ...SPEECH,
] as const;

export const rules: Rules<CharacterFields, Character, Prepared, Plan> = {
  sections: [characterSection, speechSection, nounSection],
  lexicon,
  read,
  options: (content) => ({
    race: [...content.of(characterSection).races.keys()],
    role: [...content.of(characterSection).rolesByName.keys()],
    dialogue_style: [...content.of(speechSection).styles.keys()],
  }),
  dependents: {
    race: ["name", "hidden.age", "hidden.friend", "hidden.foe", "stats", "abilities", ...PROSE],
    gender: ["name", "pronouns", ...PROSE],
    pronouns: ["name", "gender", ...PROSE],
    type: ["occupation", "social_class", "stats", ...STORY],
    role: [
      "occupation",
      "social_class",
      "combat_style",
      "stats",
      "equipment",
      "abilities",
      "background_story",
      ...SPEECH,
    ],
    level: ["stats", "equipment", "abilities"],
    background: ["hidden.story", "abilities", ...STORY],
    occupation: ["social_class", "background_story", ...SPEECH],
    social_class: ["occupation", "background_story", ...SPEECH],
    home_id: ["home", "faction_id", ...PROSE],
    culture: ["name", "hidden.friend", "hidden.foe", ...PROSE],
    home: [
      "home_id",
      "faction_id",
      "background_story",
      "equipment",
      "personality",
      "relationships",
      "secrets",
      "plot_hooks",
      "dialogue_sets",
    ],
    alignment: STORY,
    combat_style: ["stats", "abilities", "dialogue_sets"],
    story_importance: ["personality", "relationships", "secrets", "plot_hooks"],
    equipment_tier: ["equipment"],
    dialogue_style: SPEECH,
    personality: SPEECH,
    background_story: ["hidden.story", ...STORY],
    motivation_type: ["hidden.story", ...STORY],
    backstory_element: ["hidden.story", ...STORY],
  },
  decides: { ...DECIDES, home: ["home_id"], background_story: [] },
  moreNames: "Leave out the race or the gender, or ban fewer words.",
  prepare,
  plan,
  name,
  write,
  inventor,
  facts,
  check,
  follow,
  separate: { equipment: "slot", abilities: "" },
  binding,
  judged: [
    "character_type",
    "role",
    "race",
    "gender",
    "background",
    "alignment",
    "level",
    "home",
    "culture",
    "social_class",
    "combat_style",
    "dialogue_style",
    "age_range",
    "ability_count_range",
    "relationship_types",
    "equipment_slots",
    "story_importance",
    "equipment_tier",
    "has_secrets",
    "has_special_abilities",
    "is_recurring_character",
    "icon",
    "scene",
  ],
};
