import type { Binding } from "../../pipeline/kind";
import type { ItemFields } from "./config";
import { ACTIVATIONS, LEVELS, PURPOSES } from "./options";
import type { Enchantment, Item } from "./result";

const activationOf = ({ trigger }: Enchantment): string =>
  trigger === "passive" ? trigger : trigger === "on_use" ? "active" : "triggered";

/** A switch that, when off, rules out such enchantments. */
const allowing =
  (isSuch: (one: Enchantment) => boolean) =>
  ({ enchantments = [], type }: Partial<Item>, isAllowed: boolean) =>
    !isAllowed &&
    type !== "consumable" &&
    enchantments.some((one) => one.purpose !== "curse" && isSuch(one)) &&
    "enchantments";

export const binding: Binding<ItemFields, Item> = {
  most: [
    "material_preferences.composite_materials",
    "enchantment_preferences.temporary_effects",
    "enchantment_preferences.permanent_effects",
    "enchantment_preferences.conditional_effects",
    "crafting_preferences.custom_crafted",
  ],
  decides: [
    "lore_preference",
    "aesthetic_preferences.weight_preference",
    "gameplay_preferences.power_scaling",
    "gameplay_preferences.progression_tier",
    "advanced_options.economic_balance",
  ],
  faults: {
    "enchantment_preferences.enchantment_types": ({ enchantments = [] }, types) => {
      const isAmong = (sorts: readonly string[], sort = ""): boolean =>
        types.includes(sort) || !types.some((one) => sorts.includes(one));
      const fits = (one: Enchantment): boolean =>
        one.purpose === "curse" || (isAmong(PURPOSES, one.purpose) && isAmong(ACTIVATIONS, activationOf(one)));
      return !(enchantments.length > 0 && enchantments.every(fits)) && "enchantments";
    },
    "enchantment_preferences.temporary_effects": allowing(({ charges }) => charges !== undefined),
    "enchantment_preferences.permanent_effects": allowing(({ charges }) => charges === undefined),
    "enchantment_preferences.conditional_effects": allowing((one) => activationOf(one) === "triggered"),
    "crafting_preferences.custom_crafted": ({ crafting }, isAllowed) =>
      !isAllowed && crafting?.production === "commissioned" && "crafting",
    "gameplay_preferences.balance_target": ({ level_requirement: level = 1 }, target) => {
      const [low, high] = LEVELS[target] ?? [level, level];
      return (level < low || level > high) && "level_requirement";
    },
  },
};
