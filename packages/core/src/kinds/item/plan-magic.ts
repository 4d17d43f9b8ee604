import type { Random } from "../../engine/random";
import { effectText } from "../../vocabulary/effects";
import type { BuiltinStat, Stat } from "../../vocabulary/stats";
import type { Asked } from "./asked";
import { isPool, pointCost, powerOf, statsPower, tenths } from "./balance";
import type { Charm } from "./catalog";
import type { Curse, Quirk } from "./pack-schema";
import type { Base, Planning } from "./plan-base";
import type { Prepared } from "./prepare";
import { charmsOfElement } from "./prepare-magic";
import type { Enchantment } from "./result";

export interface Magic {
  enchantments: Enchantment[];
  /** The enchantments that we know, in the same order. The first gives the item its name and its look. */
  charms: readonly Charm[];
  cursed: boolean;
  blessed: boolean;
  curse: Curse | undefined;
  /** The curse is not among the enchantments, so the stats must show it. */
  curseInStats: boolean;
  power: number;
}

const MOST_BY_TIER = [1, 1, 2, 2, 3, 4];
const LEAST_BY_TIER = [1, 1, 1, 1, 2, 3];
const ELEMENTAL_SHARE = 0.45;
const CURSE_SHARE = 0.15;
const QUIRK_SHARE = 0.3;
const FAULT_CHANCE = 0.2;
const FAULT_SECONDS = 6;
const MAX_PERCENT = 50;
const USUAL_CURSE_CHANCE = 0.1;
const USUAL_BLESSING_CHANCE = 0.2;
const NONE: readonly Charm[] = [];

const TRIGGERS = {
  weapon: {
    usual: ["on_hit", "on_combat_start"],
    unusual: ["on_kill", "on_critical", "on_low_health"],
    against: "on_hit",
    rarelyAgainst: "on_critical",
  },
  other: {
    usual: ["on_damaged", "on_combat_start"],
    unusual: ["on_kill", "on_low_health"],
    against: "on_damaged",
    rarelyAgainst: "on_low_health",
  },
};

function countOf({ prepared, hints, asked }: Planning, { rarity, tier, shape }: Base, random: Random): number {
  const { count, wanted } = prepared.magic;
  if (count !== undefined) return count;
  // A request has said what it does.
  if (asked) return Number(hints.element !== undefined || (wanted && quirksOf(asked, shape).length === 0));
  if ((shape.plain || shape.inert) && !wanted) return 0;
  const isOpen = prepared.catalog.data.drawn?.enchanted?.some((type) => type === shape.type) ?? true;
  if (!(random.chance(rarity.enchantmentChance) && isOpen) && !wanted && !hints.element) return 0;
  const drawn = random.int(LEAST_BY_TIER[tier] as number, MOST_BY_TIER[tier] as number);
  return shape.equipment ? drawn : Math.min(drawn, 2);
}

/** Weapons lean to attack and armor to defense. A charm that only sharpens a blow is for weapons. */
function fitOf({ purpose, action, stat }: Charm, { type, form }: Base["shape"]): number {
  if (form === "bomb" || form === "coating") return action === "boost" ? 0.001 : 1;
  if (type === "weapon") {
    if (stat.like === "spell_power" && action === "boost" && form !== "rod") return 0.02;
    return purpose === "offensive" ? 1 : purpose === "utility" ? 0.1 : 0.04;
  }
  if (purpose === "offensive")
    return type === "accessory"
      ? 0.3
      : type === "armor" && (action !== "boost" || stat.like === "strength")
        ? 0.1
        : 0.001;
  return type === "armor" && purpose === "utility" ? 0.5 : 1;
}

function pickCharms(planning: Planning, { shape, material }: Base, count: number, random: Random): Charm[] {
  const { prepared, hints } = planning;
  const { plain, elemental, needsElement } = prepared.magic;
  const charms: Charm[] = [];
  const fit = (charm: Charm): number => fitOf(charm, shape);
  const lent = prepared.config["material_preferences.material_synergy"] ? material.element : undefined;
  let first = hints.element
    ? charmsOfElement(prepared.catalog, hints.element)
    : lent
      ? elemental.filter(({ element }) => element === lent)
      : NONE;
  if (first.length === 0 && (needsElement || plain.length === 0 || random.chance(ELEMENTAL_SHARE))) first = elemental;
  // The element is what the item is known for, so it leans harder: a frost spear deals frost.
  if (first.length > 0) charms.push(random.weighted(first, (charm) => fit(charm) ** 3));

  const together = prepared.config["enchantment_preferences.enchantment_synergy"];
  while (charms.length < count) {
    const school = together ? charms[0]?.school : undefined;
    const weigh = (charm: Charm): number => {
      for (const taken of charms) if (taken.group === charm.group) return 0;
      return fit(charm) * (charm.school === school ? 40 : 1);
    };
    const charm = plain.length > 0 ? random.weighted(plain, weigh) : undefined;
    if (!charm || weigh(charm) === 0) break;
    charms.push(charm);
  }
  return charms;
}

function triggerOf({ config, magic }: Prepared, { shape }: Base, { action }: Charm, random: Random): string {
  if (shape.form === "coating" && action !== "boost" && magic.activations.includes("triggered")) return "on_hit";
  if (shape.type === "consumable") return "on_use";
  // What is only carried has nothing to set it off.
  if ((shape.type === "material" || shape.type === "quest_item") && magic.activations.includes("passive"))
    return "passive";
  const complexity = config["enchantment_preferences.enchantment_complexity"];
  const agency = config["gameplay_preferences.player_agency"];
  const waits = action === "boost" ? (shape.equipment ? complexity : complexity * 0.2) : Math.min(1, complexity * 1.9);
  const activation = random.weighted(magic.activations, (one) =>
    one === "passive" ? 1 - waits : waits * (one === "active" ? agency * 0.4 : 1 - agency * 0.4),
  );
  if (activation !== "triggered") return activation === "active" ? "on_use" : "passive";
  const triggers = shape.type === "weapon" ? TRIGGERS.weapon : TRIGGERS.other;
  const unusual = random.chance(config["advanced_options.mechanical_innovation"] * 0.6);
  if (action !== "boost") return unusual ? triggers.rarelyAgainst : triggers.against;
  return random.pick(unusual ? triggers.unusual : triggers.usual);
}

/** Sets the amount that `points` buy, and the words for it. */
export function priced(
  enchantment: Enchantment,
  stat: Stat,
  points: number,
  level: number,
  { world }: Pick<Prepared, "world">,
): Enchantment {
  const cost = pointCost(stat, enchantment, level, world.vocabulary);
  const most =
    enchantment.operation === "percent" || stat.like === "critical_chance" ? MAX_PERCENT : Number.POSITIVE_INFINITY;
  enchantment.amount = Math.min(most, Math.max(1, Math.round(Math.abs(points / cost)))) * Math.sign(points / cost);
  enchantment.power = tenths(enchantment.amount * cost);
  const { chance, charges, trigger } = enchantment;
  enchantment.effect = effectText(enchantment, world.vocabulary);
  if (chance) enchantment.effect += ` Works ${Math.round(chance * 100)}% of the time.`;
  if (charges) enchantment.effect += ` Lasts ${charges} ${trigger === "passive" ? "fights" : "uses"}.`;
  return enchantment;
}

function enchantmentOf(prepared: Prepared, base: Base, charm: Charm, points: number, random: Random): Enchantment {
  const { config, catalog } = prepared;
  const trigger = triggerOf(prepared, base, charm, random);
  const passive = trigger === "passive";
  const harm = charm.action === "strike" && !passive ? catalog.stat("health") : undefined;
  const stat = harm ?? charm.stat;
  const hostile = harm !== undefined || charm.action === "hex";
  const consumed = base.shape.type === "consumable";
  const enchantment: Enchantment = {
    name: charm.name,
    effect: "",
    power: 0,
    stat: stat.id,
    operation: stat.like === "speed" ? "percent" : "add",
    amount: 0,
    trigger,
    duration:
      passive || isPool(stat) ? 0 : consumed && !hostile ? 60 : trigger === "on_use" ? 15 : random.int(2, 5) * 2,
    target: !hostile
      ? "self"
      : passive || base.shape.form === "bomb" || trigger === "on_low_health"
        ? "all_enemies"
        : "enemy",
  };
  if (charm.element) enchantment.element = charm.element;
  const stability = config["enchantment_preferences.enchantment_stability"];
  if (!passive && trigger !== "on_use" && !random.chance(stability))
    enchantment.chance = tenths(0.2 + stability * 0.4 + random.int(0, 2) * 0.1);
  const permanent = config["enchantment_preferences.permanent_effects"];
  if (!consumed && (!permanent || (config["enchantment_preferences.temporary_effects"] && random.chance(0.6))))
    enchantment.charges = random.int(1, 6) * 5;
  enchantment.school = charm.school;
  enchantment.purpose = charm.purpose;
  enchantment.group = charm.group;
  return priced(enchantment, stat, points, base.level, prepared);
}

function curseOf(prepared: Prepared, { shape, budget, level }: Base, curse: Curse): Enchantment {
  const stat = prepared.catalog.stat(curse.stat) as Stat;
  const consumed = shape.type === "consumable";
  const enchantment: Enchantment = {
    name: curse.name,
    effect: "",
    power: 0,
    stat: stat.id,
    operation: "add",
    amount: 0,
    trigger: consumed ? "on_use" : "passive",
    duration: consumed ? 120 : 0,
    target: "self",
    purpose: "curse",
    group: curse.stat,
  };
  return priced(enchantment, stat, -budget * CURSE_SHARE * (consumed ? 0.3 : 1), level, prepared);
}

/** A consumable's boon is its main stat instead, and a thing with no stats has nothing to fail at. */
const quirksOf = (asked: Asked | undefined, { type }: Base["shape"]): Quirk[] =>
  asked?.quirks.filter(({ stat, drawback }) => stat && (drawback ? type !== "other" : type !== "consumable")) ?? [];

/** What a request says that it does, in numbers. */
function quirkEffects({ prepared, asked }: Planning, { shape, budget, level }: Base, most: number): Enchantment[] {
  const quirks = quirksOf(asked, shape).filter(
    (quirk, i, all) => all.findIndex(({ stat }) => stat === quirk.stat) === i,
  );
  const share = (shape.type === "other" ? 1 : QUIRK_SHARE) / quirks.length;
  return quirks.slice(0, most).flatMap(({ id, name, stat: like, drawback }) => {
    const stat = prepared.catalog.stat(like as BuiltinStat);
    if (!stat) return [];
    const isPassing = drawback === "sometimes" || shape.type === "consumable";
    const enchantment: Enchantment = {
      name,
      effect: "",
      power: 0,
      stat: stat.id,
      operation: stat.like === "speed" ? "percent" : "add",
      amount: 0,
      trigger: isPassing ? "on_use" : "passive",
      duration: isPassing && !isPool(stat) ? FAULT_SECONDS : 0,
      target: "self",
      ...(drawback === "sometimes" && { chance: FAULT_CHANCE }),
      group: id,
    };
    return priced(enchantment, stat, budget * (drawback ? -CURSE_SHARE : share), level, prepared);
  });
}

/** Whether the item is cursed and blessed. Chance gives it at most one of the two. */
function fateOf(
  { prepared: { config }, draws, fixed, hints, asked: request }: Planning,
  enchanted: boolean,
  harmful: boolean,
): [cursed: boolean, blessed: boolean] {
  const tags = fixed.special_properties;
  const listed = fixed.enchantments?.some(({ purpose }) => purpose === "curse") ?? false;
  if (tags) return [listed || tags.includes("cursed"), tags.includes("blessed")];
  const asked = config["advanced_options.special_properties"];
  const techniques = config["crafting_preferences.crafting_techniques"];
  const cursed = listed || hints.cursed === true || asked.includes("cursed") || techniques.includes("cursed");
  const blessed = hints.blessed === true || asked.includes("blessed") || techniques.includes("blessed");
  if (cursed || blessed || fixed.enchantments) return [cursed, blessed];
  const random = draws.stream("special_properties");
  const curse = config["enchantment_preferences.curse_chance"];
  const blessing = config["enchantment_preferences.blessing_chance"];
  if (request && curse <= USUAL_CURSE_CHANCE && blessing <= USUAL_BLESSING_CHANCE) return [false, false];
  const drawnCurse = random.chance(curse) && (enchanted || curse > USUAL_CURSE_CHANCE) && (blessing < 1 || curse === 1);
  const drawnBlessing = random.chance(blessing) && ((enchanted && !harmful) || blessing > USUAL_BLESSING_CHANCE);
  return [drawnCurse, drawnBlessing && (!drawnCurse || blessing === 1)];
}

function knownCharms({ catalog }: Prepared, enchantments: readonly Enchantment[]): Charm[] {
  return enchantments.flatMap(({ name, element, purpose }) => {
    const charms = element ? charmsOfElement(catalog, element) : catalog.charms;
    return (
      charms.find((charm) => charm.name === name) ??
      (element ? charms.find((charm) => charm.purpose === purpose) : undefined) ??
      []
    );
  });
}

export function planMagic(planning: Planning, base: Base): Magic {
  const { prepared, draws, fixed, hints } = planning;
  const { config, catalog, world } = prepared;
  const random = draws.stream("enchantments");
  const exact = prepared.magic.count;
  const quirks = fixed.enchantments ? [] : quirkEffects(planning, base, exact ?? Number.POSITIVE_INFINITY);
  let count = fixed.enchantments ? 0 : countOf(planning, base, random) - (exact === undefined ? 0 : quirks.length);
  let points =
    base.budget * Math.min(0.85, (0.05 + config["enchantment_preferences.power_level"] * 0.4) * (0.85 + count * 0.15));
  if (fixed.stats) {
    points = Math.min(points, base.budget - statsPower(fixed.stats, base.level, world.vocabulary));
    if (points < count && !prepared.magic.wanted && !hints.element) count = 0;
  }
  const charms = fixed.enchantments
    ? knownCharms(prepared, fixed.enchantments)
    : count > 0
      ? pickCharms(planning, base, count, random)
      : NONE;
  const enchantments =
    fixed.enchantments ??
    charms
      .map((charm) => enchantmentOf(prepared, base, charm, Math.max(1, points / charms.length), random))
      .concat(quirks);
  const [cursed, blessed] = fateOf(
    planning,
    enchantments.length > 0,
    base.shape.form === "bomb" || base.shape.form === "coating",
  );

  let curse: Curse | undefined;
  let curseInStats = false;
  if (cursed) {
    const listed = enchantments.find(({ purpose }) => purpose === "curse");
    const open = catalog.curses.filter(
      ({ stat }) => !base.shape.stats.includes(stat) && !charms.some(({ group }) => group === stat),
    );
    curse = listed
      ? catalog.curses.find((one) => one.name === listed.name)
      : open.length > 0
        ? draws.stream("curse").pick(open)
        : undefined;
    if (curse && !listed && prepared.magic.listsCurse && !fixed.enchantments)
      enchantments.push(curseOf(prepared, base, curse));
    else curseInStats = !listed;
  }
  const power =
    enchantments.length > 0 ? powerOf({ enchantments, level_requirement: base.level }, world.vocabulary) : 0;
  return { enchantments, charms, cursed, blessed, curse, curseInStats, power };
}
