import { slotShare } from "../../balance/gear";
import type { Draws } from "../../engine/draws";
import type { Ledger } from "../../engine/ledger";
import type { Random } from "../../engine/random";
import { tokenOf } from "../../text/words";
import { clamp, own } from "../../util";
import { RARITIES, RARITY_ALIASES, type Rarity } from "../../vocabulary/rarities";
import type { Asked } from "./asked";
import { budgetFor, conditionStrength, priceFor, rarityOf, tenths } from "./balance";
import { type Candidate, materialsFor, shapesFor, type TypeChoice, usualStocks } from "./candidates";
import { type Material, ownMaterial } from "./content";
import type { Need } from "./coverage";
import { CONDITIONS, LEVELS, MATERIAL_FAMILIES, SUBTYPES } from "./options";
import type { Prepared } from "./prepare";
import type { NameHints } from "./read-name";
import type { Item } from "./result";
import { customShape, type Noun, plainShape, type Shape } from "./shape";

/** What each step of a plan works from. */
export interface Planning {
  prepared: Prepared;
  draws: Draws;
  fixed: Readonly<Partial<Item>>;
  ledger: Ledger;
  hints: NameHints;
  asked?: Asked;
  /** What `coverage` wants of this position. */
  need?: Need;
  wasTold(part: string, id: string): boolean;
}

/** What the item is, and how good. */
export interface Base {
  type: string;
  shape: Shape;
  noun: Noun;
  material: Material;
  rarity: Rarity;
  /** From 0 for common to 5 for an artifact. */
  tier: number;
  condition: string;
  level: number;
  budget: number;
  /** How many subtypes are dealt before this one comes round again. */
  peers: number;
  /** Its name is of something that no pack knows. */
  isUnknown: boolean;
  /** A plain thing whose name gives no material. Its `material` is only a word for lines to use. */
  lacksMaterial: boolean;
}

const MAX_LEVEL = 100;
const CONDITION_WEIGHTS: Readonly<Record<string, number>> = {
  pristine: 16,
  excellent: 22,
  good: 32,
  worn: 20,
  damaged: 7,
  broken: 3,
};
/** By how many tiers a material is from the one that the rarity calls for. */
const TIER_WEIGHTS = [4000, 1200, 40, 4, 1, 1, 1, 1];

const weightOf = ({ weight }: { weight: number }): number => weight;
const wordOf = ({ word, unit }: Noun): string => word || unit;
const conditionWeight = (condition: string): number => CONDITION_WEIGHTS[condition] as number;
const gap = (a: number, b: number): number => Math.max(a + 1, b + 1) / Math.min(a + 1, b + 1);
const closest = <T>(list: readonly T[], miss: (entry: T) => number): T =>
  list.reduce((best, entry) => (miss(entry) < miss(best) ? entry : best));

/** The choices that are left once an imported row or a reroll has had its say. What it gives beats the config. */
function choicesAround({ prepared, fixed, hints }: Planning): readonly TypeChoice[] {
  const { catalog, types, world } = prepared;
  const likeOf = (type: string): string | undefined => world.vocabulary.like("item_types", tokenOf(type));
  const like = fixed.type === undefined ? undefined : likeOf(fixed.type);
  const allowed = (shape: Shape): boolean =>
    types.some(({ candidates }) => candidates.some((one) => one.shape === shape));
  const kinds = hints.kinds.filter(({ shape }) => !shape.plain && (!like || shape.type === like));
  const [likeliest] = kinds;
  const named = kinds.find(({ shape }) => shape.subtype === likeliest?.shape.subtype && allowed(shape)) ?? likeliest;
  const subtype = fixed.subtype ?? named?.shape.subtype;
  const fitting = types
    .filter(({ type }) => fixed.type === undefined || tokenOf(type) === tokenOf(fixed.type))
    .map((choice) => ({
      ...choice,
      candidates: choice.candidates.filter(({ shape }) =>
        fixed.subtype === undefined
          ? !named || shape === named.shape
          : tokenOf(shape.subtype) === tokenOf(fixed.subtype),
      ),
    }))
    .filter(({ candidates }) => candidates.length > 0);
  // "Iron Sword" is a weapon, whatever other types the setting has that are like one.
  if (fitting.length > 0) return subtype === undefined ? fitting : fitting.slice(0, 1);

  const found =
    fixed.subtype === undefined && named
      ? [named.shape]
      : shapesFor(catalog, fixed.type && tokenOf(fixed.type), subtype && tokenOf(subtype));
  const all = found.length > 0 ? found : [customShape(like as Shape["type"], subtype as string, catalog.data)];
  const first = all[0] as Shape;
  const candidates = all
    .filter(({ type }) => type === first.type)
    .map((shape) => ({ shape, stocks: usualStocks(catalog, shape) }));
  return [{ type: fixed.type ?? (first.type === "other" ? "misc" : first.type), weight: 1, candidates }];
}

/** Where a name is of an everyday thing, or of nothing that the packs know, that thing: it never becomes another. */
function plainThing({
  prepared,
  fixed,
  hints,
}: Planning): Pick<Base, "type" | "shape" | "noun" | "isUnknown"> | undefined {
  const { config, catalog, world } = prepared;
  // What has a maker on record was never plain.
  if (!hints.noun || (fixed.crafting && !prepared.wantsMaker)) return undefined;
  const likeOf = (type: string | undefined) =>
    type === undefined ? undefined : (world.vocabulary.like("item_types", tokenOf(type)) as Shape["type"] | undefined);
  const like = likeOf(fixed.type);
  const subtype = fixed.subtype === undefined ? undefined : tokenOf(fixed.subtype);
  const typeOf = ({ type }: Shape): string => fixed.type ?? (type === "other" ? "misc" : type);
  const known = hints.kinds.find(
    ({ shape }) => (!like || shape.type === like) && (subtype ?? shape.subtype) === shape.subtype,
  );
  if (known)
    return known.shape.plain
      ? { shape: known.shape, noun: hints.noun, type: typeOf(known.shape), isUnknown: false }
      : undefined;
  const said = subtype ?? config.subtype;
  const isOurs = catalog.shapes.some((shape) => shape.subtype === said);
  if (isOurs || (said !== undefined && said !== tokenOf(hints.noun.short))) return undefined;
  const type = fixed.type ?? config.item_type;
  const shape = plainShape({ type: likeOf(type) ?? "other" }, tokenOf(hints.noun.short), catalog.data);
  return { shape, noun: hints.noun, type: type ?? typeOf(shape), isUnknown: true };
}

/** The thing that a request names. A config's type or subtype gives it other numbers, and never another noun. */
function askedThing({ prepared, fixed, hints, asked }: Planning): ReturnType<typeof plainThing> {
  if (!asked?.thing) return undefined;
  const { config, catalog, world, types } = prepared;
  const { noun, head } = asked.thing;
  const [type, subtype] = [fixed.type ?? config.item_type, fixed.subtype ?? config.subtype];
  const like = (type && world.vocabulary.like("item_types", tokenOf(type))) as Shape["type"] | undefined;
  const suits = (shape: Shape): boolean =>
    (type === undefined || shape.type === (like ?? "other")) && (subtype ?? shape.subtype) === shape.subtype;
  const known = [...hints.kinds.map(({ shape }) => shape), ...(subtype ? catalog.shapes : [])].find(suits);
  const own = (SUBTYPES as readonly string[]).includes(tokenOf(head)) ? `custom_${tokenOf(head)}` : tokenOf(head);
  const broad = type === undefined ? asked.thing.type : like;
  const shape = known ?? plainShape({ type: broad ?? "other" }, subtype ?? own, catalog.data);
  const usual = types.find(({ candidates }) => candidates.some((one) => one.shape === shape))?.type;
  return { shape, noun, type: type ?? usual ?? (shape.type === "other" ? "misc" : shape.type), isUnknown: !known };
}

function conditionOf({ prepared, draws, fixed, hints }: Planning, isFirstPlain: boolean): string {
  return (
    fixed.condition ??
    hints.condition ??
    prepared.config.condition ??
    (isFirstPlain ? "good" : draws.stream("condition").weighted(CONDITIONS, conditionWeight))
  );
}

function rarityFor(
  { prepared, draws, fixed }: Planning,
  shape: Shape,
  condition: string,
  isFirstPlain: boolean,
): Rarity {
  const { vocabulary } = prepared.world;
  if (fixed.rarity !== undefined) {
    const id = tokenOf(fixed.rarity);
    return rarityOf(vocabulary.rarity(id) ? id : (own(RARITY_ALIASES, id) ?? id), vocabulary);
  }
  const rarities = prepared.rarities.length > 0 ? prepared.rarities : vocabulary.rarities;
  const price = fixed.market_value;
  const level =
    fixed.level_requirement ?? (prepared.set.level_requirement ? prepared.config.level_requirement : undefined);
  const miss = (rarity: Rarity): number => gap(priceFor(shape, level ?? 1, rarity, condition, vocabulary), price ?? 0);
  if (price !== undefined && level !== undefined) return closest(rarities, miss);
  if (isFirstPlain) return rarities[0] as Rarity;
  // With the level still open, a given price only rules out the rarities that cost more even at level 1.
  const open =
    price === undefined
      ? rarities
      : rarities.filter((rarity, i) => i === 0 || priceFor(shape, 1, rarity, condition, vocabulary) <= price);
  const random = draws.stream("rarity");
  return prepared.config["advanced_options.rarity_distribution"] ? random.weighted(open, weightOf) : random.pick(open);
}

function levelFor({ prepared, draws, fixed, need }: Planning, shape: Shape, rarity: Rarity, condition: string): number {
  const { config, set, world } = prepared;
  if (fixed.level_requirement !== undefined) return clamp(fixed.level_requirement, 1, MAX_LEVEL);
  if (need) return need.level;
  if (set.level_requirement) return config.level_requirement;
  const price = fixed.market_value;
  if (price !== undefined) {
    const levels = Array.from({ length: MAX_LEVEL }, (_, i) => i + 1);
    return closest(levels, (level) => gap(priceFor(shape, level, rarity, condition, world.vocabulary), price));
  }
  const range = LEVELS[config["gameplay_preferences.balance_target"]];
  return range ? draws.stream("level_requirement").int(range[0], range[1]) : config.level_requirement;
}

/** Every curve meets the straight line at levels 1 and 100. */
function budgetOf({ prepared: { config }, draws }: Planning, level: number, rarity: Rarity, share: number): number {
  const scaling = config["gameplay_preferences.power_scaling"];
  const progress = (level - 1) / (MAX_LEVEL - 1);
  let effective = level;
  if (scaling === "exponential") effective = 1 + (MAX_LEVEL - 1) * progress * progress;
  else if (scaling === "logarithmic") effective = 1 + (MAX_LEVEL - 1) * Math.sqrt(progress);
  else if (scaling === "stepped") effective = Math.max(1, level - (level % 10));
  const scatter = scaling === "random" ? draws.stream("analysis").between(0.7, 1.3) : 1;
  return tenths(
    budgetFor(effective, rarity) * share * scatter * (0.5 + config["gameplay_preferences.progression_tier"] * 0.05),
  );
}

export function nearTier(materials: readonly Material[], tier: number, random: Random): Material {
  return random.weighted(materials, (material) => TIER_WEIGHTS[Math.abs(material.tier - tier)] as number);
}

/** Where the material is the noun, a name gives it: a "Raven Feather" is not from a goose. */
function stuffNamed({ noun, kinds }: NameHints, shape: Shape): string | undefined {
  if (!noun?.word.includes(" ") || kinds[0]?.shape.subtype !== shape.subtype) return undefined;
  const words = (noun.plural ? noun.word.slice(0, -1) : noun.word).split(" ");
  return words.filter((word) => !shape.nouns.some(({ unit }) => unit === word)).join(" ") || undefined;
}

function materialOf(
  { prepared, draws, fixed, hints, asked }: Planning,
  { shape, stocks }: Candidate,
  tier: number,
): Material | undefined {
  const { catalog, config } = prepared;
  if (fixed.material?.name) {
    const named = catalog.content.materialsNamed(fixed.material.name);
    return (
      named.find(({ stock }) => stock && shape.possible.includes(stock)) ??
      named[0] ??
      ownMaterial(fixed.material.name, fixed.material.family)
    );
  }
  if (shape.plain || asked?.thing) {
    const [word] = shape.goods ? [] : hints.materials.filter((one) => one !== hints.noun?.short);
    const [named] = word ? catalog.content.materialsNamed(word) : [];
    const [wanted] = config["material_preferences.primary_materials"];
    const isFamily = (MATERIAL_FAMILIES as readonly string[]).includes(word ?? "");
    return named ?? (word ? ownMaterial(word, isFamily ? word : undefined) : wanted ? ownMaterial(wanted) : undefined);
  }
  const stuff = shape.nouns[0]?.word === "" ? stuffNamed(hints, shape) : undefined;
  if (stuff && !hints.materials.some((word) => catalog.content.materialsNamed(word).length > 0))
    return ownMaterial(stuff, catalog.craftOf(shape.usual[0]).family);
  const random = draws.stream("material");
  let lists = stocks;
  if (hints.materials.length > 0) {
    const fitting = hints.materials
      .map((word) => materialsFor(catalog, word, shape.possible))
      .find((found) => found.length > 0);
    // An "Iron Bow" is iron, even though we would not have made one.
    const unusual = shape.goods ? [] : catalog.content.materialsNamed(hints.materials[0] as string);
    lists = fitting ?? (unusual.length > 0 ? [unusual] : stocks);
  }
  // A frost axe is not made of cinder steel.
  const elements = config["enchantment_preferences.elemental_affinity"];
  if (elements.length > 0)
    lists = lists
      .map((list) => (list.length > 1 ? list.filter(({ element }) => !element || elements.includes(element)) : list))
      .filter((list) => list.length > 0);
  const shift = Math.round((config["material_preferences.material_rarity"] - 0.5) * 5);
  return lists.length > 0
    ? nearTier(random.pick(lists), clamp(tier + shift, 0, 5), random)
    : ownMaterial(catalog.data.defaults.material);
}

function drawnKind(planning: Planning): Candidate & Pick<Base, "type" | "noun" | "peers"> {
  const { prepared, draws, fixed, hints, ledger, need } = planning;
  const constrained = fixed.type !== undefined || fixed.subtype !== undefined || hints.kinds.length > 0;
  const { type, candidates } = draws
    .stream("type")
    .weighted(
      constrained ? choicesAround(planning) : (need && prepared.typesByNeed.get(need.what)) || prepared.types,
      weightOf,
    );
  const random = draws.stream("subtype");
  const { shape, stocks } = random.deal(candidates, "subtypes");
  const named = hints.kinds.find((kind) => kind.shape === shape)?.noun;
  const noun = ledger.settle("noun", named ?? random.pick(shape.nouns), named ? [] : shape.nouns, wordOf);
  return { type, shape, stocks, noun, peers: candidates.length };
}

export function planBase(planning: Planning): Base {
  const { prepared, fixed, ledger } = planning;
  const plain = askedThing(planning) ?? plainThing(planning);
  const kind = plain
    ? { ...plain, noun: ledger.settle("noun", plain.noun, [], wordOf), stocks: [], peers: 1 }
    : drawnKind(planning);
  const { type, shape, noun, peers } = kind;
  // A plain or needed thing is common and in good condition, until someone rerolls that, which fixes its id.
  const isFirstPlain = (shape.plain || planning.need !== undefined) && fixed.id === undefined;
  const condition = conditionOf(planning, isFirstPlain || (planning.asked !== undefined && fixed.id === undefined));
  const rarity = rarityFor(planning, shape, condition, isFirstPlain);
  const tier = RARITIES.indexOf(rarity.like);
  const level = levelFor(planning, shape, rarity, condition);
  const material = materialOf(planning, kind, tier);
  return {
    type,
    shape,
    noun,
    material: material ?? ownMaterial(prepared.catalog.data.defaults.unnamed_material),
    rarity,
    tier,
    condition,
    level,
    budget: budgetOf(planning, level, rarity, slotShare(shape.slot) * conditionStrength(condition)),
    peers,
    isUnknown: plain?.isUnknown ?? false,
    lacksMaterial: !material,
  };
}
