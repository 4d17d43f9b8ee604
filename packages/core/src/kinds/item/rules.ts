import type { Rules } from "../../pipeline/kind";
import { without } from "../../pipeline/reroll";
import { nounSection } from "../../reading/nouns";
import { read } from "./asked";
import { check, ONE_OF } from "./check";
import type { ItemFields } from "./config";
import { itemSection } from "./content";
import { facts } from "./facts";
import { DECIDES, follow } from "./follow";
import { inventor } from "./invent";
import { binding } from "./judged";
import { lexiconOf } from "./lexicon";
import { type Named, name } from "./name";
import { type Plan, plan } from "./plan";
import { type Prepared, prepare } from "./prepare";
import type { Item } from "./result";
import { restate } from "./typed-stats";
import { write } from "./write";

type Fields = readonly (keyof Item | `hidden.${string}`)[];

const WORDS: Fields = ["name", "description", "lore", "hook", "hidden.history", "hidden.owner"];
const NUMBERS: Fields = ["stats", "use_effects", "hidden_attributes", "analysis"];
const MAGIC: Fields = ["enchantments", "special_properties", ...NUMBERS, ...WORDS];
const WORTH: Fields = ["market_value", "sell_value", "durability", "degradation"];
const MAKING: Fields = ["material", "crafting", "appearance", "weight", "durability", "degradation", ...WORDS];
const KIND: Fields = [
  "subtype",
  "gameplay_role",
  "slot",
  "upgrade_slots",
  "restrictions",
  "hidden.story",
  ...WORTH,
  ...MAKING,
  ...MAGIC,
];

export const rules: Rules<ItemFields, Item, Prepared, Plan, Named> = {
  sections: [itemSection, nounSection],
  read,
  lexicon: (content) => lexiconOf(content.of(itemSection)),
  options: (content) => ({ subtype: content.of(itemSection).shapes.map(({ subtype }) => subtype) }),
  genres: ["dark_fantasy", "science_fantasy"],
  dependents: {
    lore: ["hidden.history"],
    type: KIND,
    subtype: KIND,
    rarity: ["upgrade_slots", ...WORTH, ...MAKING, ...MAGIC],
    condition: ["description", "lore", ...NUMBERS, ...WORTH],
    level_requirement: ["enchantments", ...NUMBERS, ...WORTH],
    market_value: ["sell_value", "degradation"],
    stats: NUMBERS,
    hidden_attributes: NUMBERS,
    gameplay_role: NUMBERS,
    enchantments: MAGIC,
    special_properties: MAGIC,
    material: MAKING,
    crafting: ["description", "lore", "durability", "degradation"],
    appearance: ["description"],
  },
  // A name may say what it is made of, or that it is cursed, so those need all of their dependents.
  decides: { ...without(DECIDES, ["material", "special_properties"]), lore: [] },
  moreNames: "Allow more types or subtypes, or ban fewer words.",
  prepare,
  plan,
  name,
  write,
  inventor,
  facts,
  check,
  restate,
  follow,
  separate: { enchantments: "" },
  binding,
  judged: [
    "item_type",
    "coverage",
    "subtype",
    "rarity",
    "condition",
    "weight",
    "level_requirement",
    "magical_properties",
    "enchantment_count",
    "market_value_range",
    "custom_stats",
    "icon",
    "scene",
    "advanced_options.special_properties",
    ...ONE_OF.map(([path]) => path),
  ],
};
