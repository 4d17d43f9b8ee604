import { recordSaid } from "../../pipeline/amendment";
import type { WriteInput } from "../../pipeline/kind";
import { conditionMultiplier } from "./balance";
import { enchantmentsSaid } from "./follow";
import type { Named } from "./name";
import { stageOf } from "./paragraph";
import type { Plan } from "./plan";
import { NAMED_FOR_OWNER } from "./plan-history";
import { planWeight } from "./plan-making";
import { useEffectsOf } from "./plan-stats";
import { degradationOf, fullDurability, planPrice, planRestrictions, planSet, sellValueOf } from "./plan-trade";
import type { Item } from "./result";
import { Description } from "./write-description";
import { hookOf, loreOf } from "./write-lore";

const UPGRADE_SLOTS_BY_TIER = [0, 1, 1, 2, 3, 4];

export function write(plan: Plan, named: Named, { id, name, draws, ledger, mention }: WriteInput): Item {
  const { planning, base, magic, numbers, material, crafting, appearance, properties } = plan;
  const { prepared, fixed } = planning;
  const { config } = prepared;
  const { shape, condition } = base;
  const { owner } = named;
  if (owner) {
    ledger.castAs("owner", () => owner);
    ledger.enter("name", { asserts: [NAMED_FOR_OWNER] });
  }
  recordSaid(ledger, { enchantments: enchantmentsSaid(magic.enchantments) }, fixed.description !== undefined);
  recordSaid(ledger, { budget: String(base.budget) }, fixed.enchantments !== undefined);
  const stage = stageOf(plan, mention);
  const price = planPrice(planning, base);
  const item: Item = {
    id,
    kind: "item",
    name,
    type: base.type,
    subtype: shape.subtype,
    rarity: base.rarity.id,
    condition,
    level_requirement: base.level,
    weight: planWeight(planning, base, appearance.size),
    market_value: price,
    description: new Description(plan, stage).write(),
    lore: loreOf(plan, stage),
    stats: numbers.stats,
    enchantments: magic.enchantments,
    restrictions: planRestrictions(planning, base, numbers),
    custom_attributes: { ...config.user_defined_attributes },
    sell_value: sellValueOf(planning, price),
    gameplay_role: numbers.role,
  };
  const slots = prepared.slots.get(shape.slot ?? "");
  const needed = planning.need?.what ?? "";
  if (slots?.includes(needed)) item.slot = needed;
  else if (slots) item.slot = slots.length > 1 ? draws.stream("slot").pick(slots) : slots[0];
  const degrades = config["advanced_options.degradation_mechanics"];
  const durability = fixed.durability ?? config["stats.durability"];
  const full =
    shape.equipment || degrades || durability !== undefined
      ? fullDurability(planning, base, material, crafting)
      : undefined;
  if (full !== undefined) item.durability = durability ?? Math.round(full * conditionMultiplier(condition));
  if (shape.equipment && config["advanced_options.upgrade_potential"])
    item.upgrade_slots = UPGRADE_SLOTS_BY_TIER[base.tier];
  if (shape.type === "consumable")
    item.use_effects = useEffectsOf(prepared.catalog, shape.form, base.tier, numbers.stats);
  if (!base.lacksMaterial) item.material = material;
  if (crafting) item.crafting = crafting;
  item.appearance = appearance;
  if (properties.length > 0) item.special_properties = properties;
  if (numbers.hidden) item.hidden_attributes = numbers.hidden;
  if (config["advanced_options.set_item_potential"]) item.item_set = planSet(planning);
  if (degrades && full !== undefined) item.degradation = degradationOf(base, full, price);
  const hook = hookOf(plan, stage);
  if (hook) item.hook = hook;
  item.analysis = { budget: base.budget, power: numbers.power };
  if (config.icon !== undefined) item.icon = config.icon;
  if (config.scene !== undefined) item.scene = config.scene;
  return item;
}
