import type * as z from "zod/mini";
import {
  assets,
  decimal,
  effectFields,
  identity,
  label,
  list,
  oneOf,
  optional,
  plain,
  prose,
  provenance,
  record,
  values,
  whole,
} from "../../schema/result-fields";
import { once } from "../../util";
import { ITEM_TYPES } from "../../vocabulary/lists";
import { RARITIES, RARITY_ALIASES } from "../../vocabulary/rarities";

export const itemSchema = once(() =>
  record("Item", "A weapon, armor or other item.", {
    ...identity("item"),
    name: label("What the item is called."),
    type: oneOf("ItemType", ITEM_TYPES, "Its broad type.", { vocabulary: "item_types" }),
    subtype: oneOf("ItemSubtype", [], "What it is, exactly."),
    rarity: oneOf("Rarity", RARITIES, "How rare it is.", { aliases: RARITY_ALIASES, vocabulary: "rarities" }),
    condition: oneOf(
      "Condition",
      ["pristine", "excellent", "good", "worn", "damaged", "broken"],
      "The state that it is in.",
    ),
    level_requirement: whole("The level needed to use it."),
    weight: decimal("In pounds."),
    market_value: whole("Its price, in the setting's currency."),
    description: prose("What someone holding the item would notice."),
    lore: prose("Who made or owned it, and what happened."),
    stats: values("Its numbers, by stat."),
    enchantments: list(
      record("Enchantment", "One effect of an item.", {
        name: label("What it is called."),
        effect: label("Its numbers, as a tooltip line."),
        power: decimal("How much of the item's budget it takes."),
        ...effectFields(),
      }),
      "Its effects.",
    ),
    restrictions: list(plain("A class or an alignment."), "Who can use it."),
    custom_attributes: values("Your own attributes."),
    analysis: optional(
      record("ItemAnalysis", "How the item is balanced.", {
        budget: decimal("What its level and rarity allow."),
        power: decimal("What its stats and enchantments add up to."),
      }),
    ),
    ...assets(),
    ...provenance(),
  }),
);

export type Item = z.infer<ReturnType<typeof itemSchema>>;
