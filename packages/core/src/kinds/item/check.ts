import { slotShare } from "../../balance/gear";
import { shown } from "../../errors";
import { Demands } from "../../pipeline/demands";
import type { CheckInput, Order, Problem } from "../../pipeline/kind";
import type { World } from "../../setting/world";
import { own } from "../../util";
import { STATS } from "../../vocabulary/stats";
import type { Vocabulary } from "../../vocabulary/vocabulary";
import { budgetFor, conditionStrength, powerOf, priceFor, rarityOf, type Sort, tenths } from "./balance";
import { catalogOf } from "./catalog";
import type { ItemFields } from "./config";
import { BAND, bandOf, meets, type Need, needsOf, wordsFor } from "./coverage";
import { SUBTYPES, SUBTYPES_BY_TYPE } from "./options";
import type { Item } from "./result";

const POWER_TOLERANCE = 1.6;
/** Whole amounts cannot spend a small budget exactly. */
const POWER_SLACK = 3;
const PRICE_TOLERANCE = 3;

type Fault = (field: keyof Item, message: string) => void;

/** Lists in the config, each with the one value that is taken from it. */
export const ONE_OF = [
  ["gameplay_preferences.gameplay_roles", "gameplay_role", (item) => item.gameplay_role],
  ["crafting_preferences.artisan_specialization", "crafting", (item) => item.crafting?.artisan],
  ["crafting_preferences.cultural_influence", "crafting", (item) => item.crafting?.culture],
  ["aesthetic_preferences.aesthetic_styles", "appearance", (item) => item.appearance?.style],
  ["aesthetic_preferences.color_palette", "appearance", (item) => item.appearance?.palette],
  ["aesthetic_preferences.symbolic_motifs", "appearance", (item) => item.appearance?.motif],
  ["aesthetic_preferences.cultural_aesthetics", "appearance", (item) => item.appearance?.culture],
  ["aesthetic_preferences.historical_period", "appearance", (item) => item.appearance?.period],
] as const satisfies [keyof ItemFields, keyof Item, (item: Partial<Item>) => string | undefined][];

/** A tooltip line with no number in it says nothing against the amount. */
export const statesAmount = ({ effect, amount }: { effect?: string; amount?: number }): boolean =>
  typeof amount !== "number" || (effect?.match(/\d+(?:\.\d+)?/g)?.includes(String(Math.abs(amount))) ?? true);

function checkItself(item: Partial<Item>, vocabulary: Vocabulary, fault: Fault): void {
  const { type, subtype, level_requirement: level, enchantments = [] } = item;
  if (item.name?.trim() === "") fault("name", "It is blank.");
  if (item.description === "") fault("description", "It is blank.");
  if (level !== undefined && !(level >= 1 && level <= 100))
    fault("level_requirement", `It is ${level}, but must be from 1 to 100.`);
  if ((item.weight ?? 0) < 0) fault("weight", "It is below zero.");
  if ((item.market_value ?? 0) < 0) fault("market_value", "It is below zero.");
  const subtypes: readonly string[] | undefined = type === undefined ? undefined : own(SUBTYPES_BY_TYPE, type);
  if (
    subtypes &&
    subtype !== undefined &&
    !subtypes.includes(subtype) &&
    (SUBTYPES as readonly string[]).includes(subtype)
  ) {
    fault("subtype", `${shown(subtype)} is not a subtype of ${type}.`);
  }
  for (let i = 0; i < enchantments.length; i++) {
    const { name, group, stat } = enchantments[i] as Item["enchantments"][number];
    if (stat !== undefined && !vocabulary.stat(stat))
      fault("enchantments", `${shown(name)} changes ${shown(stat)}, which is not one of the game's stats.`);
    for (let j = 0; j < i; j++) {
      const other = enchantments[j];
      if (other?.name === name) fault("enchantments", `It has ${shown(name)} twice.`);
      else if (group && other?.group === group)
        fault(
          "enchantments",
          `${shown(other.name)} and ${shown(name)} exclude each other: both are in the group ${shown(group)}.`,
        );
    }
  }
}

function checkNeed(item: Partial<Item>, { what, level }: Need, vocabulary: Vocabulary, fault: Fault): void {
  const first = bandOf(level) * BAND + 1;
  const message = `coverage needs it to be the ${wordsFor(what)} of levels ${first} to ${first + BAND - 1}.`;
  if (!meets(item, what, vocabulary)) fault("type", message);
  if (bandOf(item.level_requirement ?? 1) !== bandOf(level)) fault("level_requirement", message);
}

function checkOrder(item: Partial<Item>, order: Order<ItemFields>, position: number, fault: Fault): void {
  const { config, isSet } = order;
  const need = needsOf(order)[position];
  if (need) checkNeed(item, need, order.world.vocabulary, fault);
  const demands = new Demands(fault);
  const same = (field: keyof Item, wanted: unknown): void => demands.same(field, item[field], wanted);
  for (const [path, field, taken] of ONE_OF)
    if (config[path].length > 0) demands.among(field, taken(item), config[path]);
  same("icon", config.icon);
  same("scene", config.scene);
  for (const wanted of config["advanced_options.special_properties"])
    demands.present("special_properties", wanted, item.special_properties?.includes(wanted) === true, true);
  same("type", config.item_type);
  same("subtype", config.subtype);
  same("rarity", config.rarity);
  same("condition", config.condition);
  same("weight", config.weight);
  if (!need && item.level_requirement !== config.level_requirement && isSet("level_requirement"))
    same("level_requirement", config.level_requirement);
  const count = item.enchantments?.length ?? 0;
  const wanted = config.magical_properties === false ? 0 : config.enchantment_count;
  if (wanted === undefined ? config.magical_properties && count === 0 : count !== wanted) {
    fault("enchantments", `It has ${count}, but the config asks for ${wanted ?? "at least one"}.`);
  }
  const range = config.market_value_range;
  const price = item.market_value ?? 0;
  if (range && (price < range[0] || price > range[1]))
    fault("market_value", `It is ${price}, outside ${range[0]} to ${range[1]}.`);
  if (config.lore_preference && (config.lore_preference === "none") !== !item.lore)
    fault("lore", `The config asks for ${config.lore_preference === "none" ? "none" : "some"}.`);
  for (const id in config.custom_stats) {
    if (item.stats?.[id] !== config.custom_stats[id])
      fault("stats", `${shown(id)} must be ${shown(config.custom_stats[id])}.`);
  }
}

const WEAPON: Sort = { type: "weapon", form: "", slot: "weapon" };

function sortOf({ type = "", subtype, slot = "" }: Partial<Item>, world: World): Sort {
  const like = (world.vocabulary.like("item_types", type) ?? "other") as Sort["type"];
  const shape = catalogOf(world).shapes.find((one) => one.type === like && one.subtype === subtype);
  return { type: like, form: shape?.form ?? "", slot: world.vocabulary.like("slots", slot) ?? shape?.slot };
}

/** Games differ in what they make of a slot, a type or wear. So too much is against a sound weapon, and too little against its own sort. */
function outliersOf(item: Partial<Item>, world: World): Problem[] {
  const { vocabulary } = world;
  const { level_requirement: level, market_value: price, condition = "good" } = item;
  const found: Problem[] = [];
  const outlier: Fault = (field, message) => void found.push({ field, message, outlier: true });
  for (const { name, effect, amount } of (item.enchantments ?? []).filter((one) => !statesAmount(one)))
    outlier("enchantments", `${shown(name)} has the amount ${amount}, but its text says ${shown(effect)}.`);
  for (const { effect, amount } of (item.use_effects ?? []).filter((one) => !statesAmount(one)))
    outlier("use_effects", `One has the amount ${amount}, but its text says ${shown(effect)}.`);
  if (price !== undefined && (item.sell_value ?? 0) > price)
    outlier("sell_value", `Merchants pay ${item.sell_value} for it, and sell it for ${price}.`);
  if (level === undefined || item.rarity === undefined) return found;
  const rarity = rarityOf(item.rarity, vocabulary);
  const peer = `${item.rarity} items of level ${level}`;
  const sort = sortOf(item, world);
  const [power, full] = [powerOf(item, vocabulary), budgetFor(level, rarity)];
  const budget = tenths(full * slotShare(sort.slot) * conditionStrength(condition));
  // One of our stats that this game lacks or calls otherwise may hold the rest of its power.
  const isAllPriced = STATS.every((id) => item.stats?.[id] === undefined || vocabulary.stat(id));
  // With no stat that we can price, there is nothing to compare.
  if (
    power !== 0 &&
    (power > Math.max(full, budget) * POWER_TOLERANCE + POWER_SLACK ||
      (isAllPriced && power < Math.min(full, budget) / POWER_TOLERANCE - POWER_SLACK))
  ) {
    outlier("stats", `Its power is ${power}, where ${peer} have about ${budget}.`);
  }
  const [usual = 0, most = 0] = [sort, WEAPON].map((one) => priceFor(one, level, rarity, condition, vocabulary));
  if (price && (price > most * PRICE_TOLERANCE + 1 || price < usual / PRICE_TOLERANCE))
    outlier("market_value", `It costs ${price}, where ${peer} cost about ${usual}.`);
  return found;
}

export function check(item: Partial<Item>, { world, order, position = -1 }: CheckInput<ItemFields>): Problem[] {
  // A config may ask for any balance, so only an item without one can be an outlier.
  const problems = order ? [] : outliersOf(item, world);
  const fault: Fault = (field, message) => void problems.push({ field, message });
  checkItself(item, world.vocabulary, fault);
  if (order) checkOrder(item, order, position, fault);
  return problems;
}
