import { hashText } from "../../engine/hash";
import { clamp } from "../../util";
import { effectText } from "../../vocabulary/effects";
import type { Stat } from "../../vocabulary/stats";
import { conditionMultiplier, priceFor, tenths } from "./balance";
import type { Base, Planning } from "./plan-base";
import type { Magic } from "./plan-magic";
import { gradeOf, type Made } from "./plan-making";
import { type Numbers, roleRules } from "./plan-stats";

const SET_BONUS_POINTS = 8;
const WONDERS = [
  "self_repairing",
  "soul_bound",
  "sentient",
  "evolving",
  "memory_storing",
  "emotion_sensing",
  "time_locked",
];
const WONDER_CHANCE = 0.3;

export function planPrice(
  { prepared: { config, world }, fixed }: Planning,
  { shape, level, rarity, condition }: Base,
): number {
  const price = priceFor(shape, level, rarity, condition, world.vocabulary);
  const range = config.market_value_range;
  return fixed.market_value ?? (range ? clamp(price, range[0], range[1]) : price);
}

export function planRestrictions({ prepared, draws }: Planning, { shape }: Base, { role, main }: Numbers): string[] {
  const { config, catalog } = prepared;
  if (config.restrictions.length > 0) return [...config.restrictions];
  const random = draws.stream("restrictions");
  if (!shape.equipment || !random.chance((1 - config["gameplay_preferences.accessibility"]) * 0.6)) return [];
  const fitting = main.like === "spell_power" ? catalog.data.caster_classes : roleRules(prepared, role).classes;
  const classes = catalog.allowed(fitting ?? []);
  return classes.length > 0 ? [random.pick(classes)] : [];
}

export function planProperties(
  { prepared, draws, fixed }: Planning,
  { shape, tier, condition }: Base,
  magic: Magic,
): string[] {
  if (fixed.special_properties) return fixed.special_properties;
  const asked = prepared.config["advanced_options.special_properties"];
  const tags = asked.slice();
  if (magic.cursed && !tags.includes("cursed")) tags.push("cursed");
  if (magic.blessed && !tags.includes("blessed")) tags.push("blessed");
  if (
    prepared.config["crafting_preferences.crafting_techniques"].includes("soul_binding") &&
    !tags.includes("soul_bound")
  )
    tags.push("soul_bound");
  const wonders = prepared.catalog.data.drawn?.properties ?? WONDERS;
  const isGreat = tier > 3 && shape.equipment && magic.charms.length > 0;
  if (isGreat && wonders.length > 0 && tags.length === 0 && !fixed.description) {
    const random = draws.stream("special_properties").fork("wonder");
    const wonder = random.pick(wonders);
    const unmarked = wonder === "self_repairing" || wonder === "time_locked";
    if (random.chance(WONDER_CHANCE) && (!unmarked || condition === "pristine")) tags.push(wonder);
  }
  return tags;
}

/** Its durability when pristine. */
export function fullDurability(
  { prepared, fixed }: Planning,
  { tier, condition }: Base,
  material: Made["material"],
  crafting: Made["crafting"] | undefined,
): number {
  const given = fixed.durability ?? prepared.config["stats.durability"];
  if (given !== undefined) return Math.round(given / conditionMultiplier(condition));
  const make =
    (0.7 + gradeOf(material.quality) * 0.15) *
    (0.65 + (material.purity ?? 0.7) * 0.5) *
    (0.6 + (crafting?.quality ?? 0.6) * 0.7);
  return Math.round((80 + tier * 25) * make * (crafting?.flaw ? 0.8 : 1));
}

export function degradationOf({ shape, condition, tier }: Base, full: number, price: number): Made["degradation"] {
  const worn = 1 - conditionMultiplier(condition);
  return {
    max_durability: full,
    loss: tenths((shape.type === "consumable" ? 2 : shape.type === "weapon" ? 1 : 0.5) * (1 - tier * 0.12)),
    per: shape.equipment ? "use" : "day",
    repair_cost: Math.round((price / (1 - worn)) * worn * 0.5),
  };
}

/** A set belongs to a town, and everything about it follows from its name, so that its pieces agree. */
export function planSet({ prepared: { world, catalog }, draws }: Planning): Made["item_set"] {
  const town = draws.stream("item_set").pick(world.towns).name.replace(/^the /, "");
  const key = hashText(town) >>> 0;
  const { stats } = world.vocabulary;
  const stat = stats[key % stats.length] as Stat;
  const names = catalog.data.workshop.set_names;
  const pieces = 2 + (key % 3);
  const amount = Math.max(1, Math.round((SET_BONUS_POINTS * pieces) / 2 / stat.cost));
  const effect = { stat: stat.id, operation: "add", amount, trigger: "passive", duration: 0, target: "self" };
  return {
    name: `${town} ${names[(key >>> 8) % names.length]}`,
    pieces,
    effect: effectText(effect, world.vocabulary),
    ...effect,
  };
}

/** In whole coins, unless the user's own price has a fraction. */
export function sellValueOf({ prepared: { config } }: Planning, price: number): number {
  const parts = Number.isInteger(price) ? 1 : 100;
  return Math.floor(price * parts * (0.75 - config["advanced_options.economic_balance"] * 0.5)) / parts;
}
