import { Amendment } from "../../pipeline/amendment";
import type { FollowInput, Following } from "../../pipeline/kind";
import { effectText } from "../../vocabulary/effects";
import { RARITIES } from "../../vocabulary/rarities";
import { powerOf, rarityOf } from "./balance";
import { catalogOf } from "./catalog";
import { statesAmount } from "./check";
import { priced } from "./plan-magic";
import { useEffectsOf } from "./plan-stats";
import type { Item } from "./result";
import { restate } from "./typed-stats";

type UseEffect = NonNullable<Item["use_effects"]>[number];

const WORTH = ["market_value", "sell_value", "degradation"] as const;
const WEAR = ["durability", "degradation"] as const;
const NUMBERS = ["stats", "use_effects", "hidden_attributes", "analysis"] as const;
const PROSE = ["description", "lore", "hook"] as const;
const SHAPE = ["slot", "weight", "upgrade_slots", ...WORTH, ...NUMBERS, ...PROSE] as const;

/** What the rules work out from each fact. Its name, enchantments and story are never among them. */
export const DECIDES: Readonly<Record<string, readonly (keyof Item)[]>> = {
  type: ["subtype", ...SHAPE],
  subtype: ["type", ...SHAPE],
  rarity: ["upgrade_slots", ...WORTH, ...WEAR, ...NUMBERS],
  level_requirement: [...WORTH, ...NUMBERS],
  condition: ["description", ...WORTH, ...WEAR, ...NUMBERS],
  market_value: WORTH,
  durability: WEAR,
  gameplay_role: NUMBERS,
  special_properties: ["description"],
  appearance: ["description"],
  "appearance.size": ["weight"],
  material: ["description"],
  "material.name": ["weight", ...PROSE],
  "material.secondary": PROSE,
  "material.source_event": ["lore"],
  "material.quality": WEAR,
  "material.purity": WEAR,
  "crafting.artisan": PROSE,
  "crafting.technique": ["lore"],
  "crafting.culture": ["lore"],
  "crafting.hours": ["lore"],
  "crafting.mark": PROSE,
  "crafting.production": ["description"],
  "crafting.flaw": ["description", ...WEAR],
  "crafting.quality": WEAR,
};

/** A config can give the durability as a stat too. */
function followDurability(item: Amendment<Item>): void {
  const { stats, durability } = item.now;
  if (typeof stats?.durability !== "number" || durability === undefined) return;
  if (item.isEdited("durability")) item.set("stats", { ...stats, durability });
  else item.set("durability", Math.round(stats.durability));
}

/** A consumable's stats and its effects say the same. Whichever a person changed leads. */
function followUseEffects(item: Amendment<Item>): void {
  const { stats, use_effects: effects, subtype, rarity = "common" } = item.now;
  if (!stats || !effects) return;
  const { world } = item.input;
  const { vocabulary } = world;
  const catalog = catalogOf(world);
  const form = catalog.shapes.find((shape) => shape.subtype === subtype)?.form;
  const tier = RARITIES.indexOf(rarityOf(rarity, vocabulary).like);
  const due = Object.entries(stats).flatMap(([id, value]) =>
    useEffectsOf(catalog, form, tier, { [id]: value }).map((effect) => ({ id, effect })),
  );
  const isLike = (one: UseEffect, other: UseEffect): boolean =>
    one.stat === other.stat &&
    one.operation === other.operation &&
    (one.target === "self") === (other.target === "self");
  const next = effects.map((effect, i) => {
    const at = due.findIndex((one) => isLike(one.effect, effect));
    const [stated] = at < 0 ? [] : due.splice(at, 1);
    const isOwn = item.isOwn("use_effects", i);
    if (!stated) return isOwn ? effect : undefined;
    const { id, effect: fresh } = stated;
    if (fresh.amount === effect.amount) return effect;
    if (isOwn && !item.isEdited(`stats.${id}`)) {
      const sign = fresh.amount === stats[id] ? 1 : -1;
      item.set("stats", { ...item.now.stats, [id]: effect.amount * sign });
      return effect;
    }
    const changed = { ...effect, amount: fresh.amount };
    return isOwn ? { ...changed, effect: effectText(changed, vocabulary) } : fresh;
  });
  const added = due.filter(({ id }) => !item.isEdited("use_effects") || item.hasChanged(`stats.${id}`));
  item.setEntries(
    "use_effects",
    next,
    added.map(({ effect }) => effect),
  );
}

/** Enchantments keep their share of a budget that a new level or rarity has changed, and the stats take the rest. */
function followBudget(item: Amendment<Item>): void {
  const { analysis, enchantments = [] } = item.now;
  const was = analysis && Number(item.restate("budget", String(analysis.budget)));
  if (!analysis || !was || enchantments.length === 0) return;
  const { world } = item.input;
  const next = enchantments.map((one, i) => {
    const stat = world.vocabulary.stat(one.stat);
    const isOurs = stat && one.power && !item.isOwn("enchantments", i);
    return isOurs
      ? priced({ ...one }, stat, (one.power * analysis.budget) / was, item.now.level_requirement ?? 1, { world })
      : one;
  });
  item.setEntries("enchantments", next);
  item.rewrite(NUMBERS);
}

/** The enchantments that a description shows signs of. Their numbers play no part in it. */
export const enchantmentsSaid = (enchantments: Item["enchantments"]): string =>
  enchantments.map(({ name, element = "" }) => `${name} ${element}`.trim()).join();

export function follow(resource: Partial<Item>, input: FollowInput): Following<Item> {
  const item = new Amendment(resource, input);
  followBudget(item);
  // An item links to nothing, so only its own edits can put the rest out of step.
  if (input.changed.length === 0) return item.result;
  const { vocabulary } = input.world;
  const { item_set: set, analysis, crafting, enchantments } = resource;
  item.rewriteAfter(DECIDES);
  if (item.hasChanged("stats")) item.set("stats", restate(resource, input.world, input.changed).stats);
  followDurability(item);
  followUseEffects(item);
  if (set?.stat && item.hasChanged("item_set")) {
    const isReworded = item.isEdited("item_set.effect") && statesAmount(set);
    if (!isReworded) item.set("item_set", { ...set, effect: effectText(set, vocabulary) });
  }
  if (analysis && item.hasChanged("stats", "use_effects", "enchantments", "hidden_attributes"))
    item.set("analysis", { ...analysis, power: powerOf(item.now, vocabulary) });
  if (enchantments && item.restate("enchantments", enchantmentsSaid(enchantments)) !== undefined)
    item.rewrite(["description"]);
  if (crafting?.maker) item.rename("maker", crafting.maker, PROSE);
  return item.result;
}
