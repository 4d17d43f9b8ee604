import { unmet } from "../../pipeline/demands";
import type { Problem, Rules } from "../../pipeline/kind";
import { nounSection } from "../../reading/nouns";
import { read } from "./asked";
import type { CreatureFields } from "./config";
import { creaturesSection } from "./content";
import type { Prepared } from "./identity";
import { completed, MAX_LEVEL } from "./numbers";
import { type Plan, plan, prepare } from "./plan";
import type { Creature } from "./result";
import { name, write } from "./write";

const NUMBERS = ["stats", "attacks", "experience", "loot_table_id"] as const;
/** Its name, look and lore are of one piece. */
const LOOK = ["name", "description", "lore", "senses", "weaknesses", "resistances", "hidden.strain"] as const;
const VARIANT = [...LOOK, "size", "tactics", "phases", ...NUMBERS] as const;

function problemsOf({ level = 1, experience = 0, tactics, phases = [] }: Partial<Creature>): Problem[] {
  const [fewest = 1, most = fewest] = tactics?.group ?? [];
  const faults: [field: string, message: string | false][] = [
    ["level", (level < 1 || level > MAX_LEVEL) && `It is ${level}. Make it from 1 to ${MAX_LEVEL}.`],
    ["experience", experience < 0 && `It is ${experience}. Make it 0 or more.`],
    ["tactics", (fewest < 1 || most < fewest) && "For its group, give the fewest and then the most, each 1 or more."],
    [
      "phases",
      phases.some(({ below }, i) => below <= 0 || below >= (phases[i - 1]?.below ?? 1)) &&
        "Each phase must begin at a lower share of its health than the last, between 1 and 0.",
    ],
  ];
  return faults.flatMap(([field, message]) => (message ? { field, message } : []));
}

export const rules: Rules<CreatureFields, Creature, Prepared, Plan> = {
  sections: [creaturesSection, nounSection],
  read,
  // A family's word is left to the reading, which knows a wolf spider from a wolf, and a giant crab from a giant.
  lexicon: (content) => ({
    options: ["tier", "size", "habitat"],
    numbers: { level: ["level"] },
    phrases: {
      // A word of the packs' own, such as hiveling, would alone be taken for nonsense and not read.
      ...Object.fromEntries(
        [...content.of(creaturesSection).familyCalled]
          .filter(([word]) => !word.includes(" ") && !content.of(nounSection).meanings.has(word))
          .map(([word, { id }]) => [word, { family: id }]),
      ),
      creature: {},
      monster: {},
      enemy: {},
      swamp: { habitat: "marsh" },
      wood: { habitat: "forest" },
    },
  }),
  options: (content) => ({ family: content.of(creaturesSection).data.families.map(({ id }) => id) }),
  dependents: {
    name: LOOK,
    description: LOOK,
    lore: LOOK,
    family: ["body", "habitats", "place_ids", "hidden.story", ...VARIANT],
    tier: VARIANT,
    level: [...NUMBERS, "place_ids", "lore"],
    habitats: ["place_ids", "lore"],
    place_ids: ["lore"],
    stats: ["attacks"],
  },
  moreNames: "Allow more families or tiers.",
  prepare,
  plan,
  name,
  write,
  facts: ({ body }) => ({ "what sort of thing it is": body.nature }),
  restate(given, { vocabulary }) {
    const stats = completed(given, vocabulary);
    return stats && { stats };
  },
  judged: ["family", "level", "tier", "size", "habitat"],
  check(creature, { order }) {
    const habitat = order?.config.habitat;
    const isAway = habitat !== undefined && creature.habitats?.includes(habitat) === false;
    return [
      ...unmet(creature, order, { family: "family", level: "level", tier: "tier", size: "size" }),
      ...(isAway ? [{ field: "habitats", message: `They lack "${habitat}", which the config asks for.` }] : []),
      ...problemsOf(creature),
    ];
  },
};
