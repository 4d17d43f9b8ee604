import { listOf } from "../../engine/storylet";
import { unmet } from "../../pipeline/demands";
import type { Rules } from "../../pipeline/kind";
import type { CreatureFields } from "./config";
import { creaturesSection } from "./content";
import { type Plan, type Prepared, plan, prepare } from "./plan";
import type { Creature } from "./result";
import { name, write } from "./write";

const NUMBERS = ["stats", "attacks", "experience"] as const;
const NATURE = [
  "name",
  "body",
  "size",
  "habitats",
  "senses",
  "weaknesses",
  "resistances",
  "tactics",
  "phases",
  "description",
  "lore",
  "hidden.story",
  ...NUMBERS,
] as const;

export const rules: Rules<CreatureFields, Creature, Prepared, Plan> = {
  sections: [creaturesSection],
  lexicon: (content) => ({
    options: ["family", "tier", "size", "habitat", "tone"],
    numbers: { level: ["level"] },
    phrases: Object.fromEntries(
      content
        .of(creaturesSection)
        .data.families.flatMap(({ id, noun, words }) =>
          [...listOf(noun), ...listOf(words)].map((word) => [word, { family: id }]),
        ),
    ),
  }),
  options: (content) => ({ family: content.of(creaturesSection).data.families.map(({ id }) => id) }),
  dependents: { family: NATURE, level: NUMBERS, tier: ["tactics", "phases", ...NUMBERS], stats: ["attacks"] },
  moreNames: "Allow more families or tiers.",
  prepare,
  plan,
  name,
  write,
  facts: () => ({}),
  judged: ["family", "level", "tier", "size"],
  check: (creature, { order }) =>
    unmet(creature, order, { family: "family", level: "level", tier: "tier", size: "size" }),
};
