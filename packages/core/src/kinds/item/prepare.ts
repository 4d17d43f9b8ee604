import { conflict, shown, type Warn } from "../../errors";
import type { Config, Scalar } from "../../fields/field";
import type { Order } from "../../pipeline/kind";
import type { World } from "../../setting/world";
import type { Rarity } from "../../vocabulary/rarities";
import { type Asked, askedOf } from "./asked";
import { rarityOf } from "./balance";
import { materialsFor, type TypeChoice, typeChoices } from "./candidates";
import { type Catalog, catalogOf } from "./catalog";
import { type ItemFields, itemFields } from "./config";
import type { Material } from "./content";
import { checkedNeeds, type Need, typesByNeed } from "./coverage";
import { type PreparedMagic, prepareMagic } from "./prepare-magic";
import { numbersIn } from "./typed-stats";

export type ItemConfig = Config<ItemFields>;

/** What every item of one config shares. */
export interface Prepared {
  config: ItemConfig;
  /** Whether the user chose each value. */
  set: Readonly<Record<keyof ItemFields, boolean>>;
  world: World;
  catalog: Catalog;
  /** What the request's text says of it, beyond the config. */
  asked: Asked | undefined;
  types: readonly TypeChoice[];
  /** What `coverage` wants of the first positions. */
  needs: readonly Need[];
  typesByNeed: ReadonlyMap<string, readonly TypeChoice[]>;
  /** The batch is all of one or two subtypes, whose own few lines would soon come round again. */
  narrow: boolean;
  rarities: readonly Rarity[];
  magic: PreparedMagic;
  /** The stats that the user gave, if any. */
  givenStats: Readonly<Record<string, Scalar>> | undefined;
  trims: readonly (readonly Material[])[];
  /** The user asked about the making, so even a gathered thing has someone who prepared it. */
  wantsMaker: boolean;
  /** Our slots, each with the setting's that are like it. */
  slots: ReadonlyMap<string, readonly string[]>;
}

const PATHS = Object.keys(itemFields) as (keyof ItemFields)[];
const CRAFTING_PATHS = PATHS.filter((path) => path.startsWith("crafting_preferences."));

const TYPED_EXAMPLES = [
  ["damage", "2d6+3 or 10-14"],
  ["critical_chance", "15%"],
] as const;

function givenStatsOf(config: ItemConfig, catalog: Catalog, warn: Warn): Prepared["givenStats"] {
  const entries: [string, Scalar][] = [];
  for (const [like, example] of TYPED_EXAMPLES) {
    const path = `stats.${like}` as const;
    const text = config[path];
    if (text === undefined) continue;
    const id = catalog.stat(like)?.id ?? like;
    const read = numbersIn(like, id, text);
    entries.push([id, text], ...read);
    if (read.length === 0)
      warn(
        "unread_stat",
        path,
        `${path} ${shown(text)} is kept as text, but gives no number. Write it like ${example}.`,
      );
  }
  const numbers = [
    ["stats.attributes.attackBonus", catalog.stat("attack_bonus")?.id ?? "attack_bonus"],
    ["stats.armor", catalog.stat("armor")?.id ?? "armor"],
    ["stats.durability", "durability"],
  ] as const;
  for (const [path, id] of numbers) if (config[path] !== undefined) entries.push([id, config[path]]);
  const clash = entries.find(
    ([id, value]) => Object.hasOwn(config.custom_stats, id) && config.custom_stats[id] !== value,
  );
  if (clash) {
    const path =
      numbers.find(([, id]) => id === clash[0])?.[0] ??
      (clash[1] === config["stats.critical_chance"] ? "stats.critical_chance" : "stats.damage");
    throw conflict([path, "custom_stats"], `they give ${shown(clash[0])} different values. Remove one.`);
  }
  entries.push(...Object.entries(config.custom_stats));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function refuseContradictions({ config, isSet }: Order<ItemFields>): void {
  if (
    config["material_preferences.secondary_materials"].length > 0 &&
    !config["material_preferences.composite_materials"]
  ) {
    throw conflict(
      ["material_preferences.secondary_materials", "material_preferences.composite_materials"],
      "a secondary material makes it composite. Change or remove one.",
    );
  }
  if (
    config["crafting_preferences.mass_produced"] &&
    config["crafting_preferences.custom_crafted"] &&
    isSet("crafting_preferences.custom_crafted")
  ) {
    throw conflict(
      ["crafting_preferences.mass_produced", "crafting_preferences.custom_crafted"],
      "one of a large run is not made to order. Turn one off.",
    );
  }
}

/** The part that is the same for every seed. */
type Choices = Omit<Prepared, "config" | "world" | "catalog" | "asked" | "givenStats" | "needs">;

function choicesOf(order: Order<ItemFields>, catalog: Catalog): Choices {
  const { config, isSet } = order;
  const { vocabulary } = order.world;
  refuseContradictions(order);
  const magic = prepareMagic(order, catalog);
  const types = typeChoices(order, catalog, magic.suitsConsumables);
  const slots = new Map<string, string[]>();
  for (const slot of vocabulary.values("slots")) {
    const like = vocabulary.like("slots", slot) as string;
    slots.set(like, [...(slots.get(like) ?? []), slot]);
  }
  const everyStock = ["fine", ...Object.keys(catalog.data.stocks)];
  return {
    set: Object.fromEntries(PATHS.map((path) => [path, isSet(path)])) as Prepared["set"],
    types,
    typesByNeed: config.coverage
      ? typesByNeed([types, typeChoices(order, catalog, magic.suitsConsumables, true)], vocabulary)
      : new Map(),
    narrow: types.every(({ candidates }) => candidates.length <= 2),
    rarities:
      config.rarity === undefined
        ? catalog.allowed(vocabulary.rarities, ({ id }) => id)
        : [{ ...rarityOf(config.rarity, vocabulary), id: config.rarity }],
    magic,
    trims: config["material_preferences.secondary_materials"].flatMap((word) =>
      materialsFor(catalog, word, everyStock),
    ),
    wantsMaker: CRAFTING_PATHS.some((path) => isSet(path)),
    slots,
  };
}

/** A server, or a game that rolls its loot, sends the same few configs with a new seed each time. */
const recentChoices = new Map<string, Choices>();
const MOST_RECENT = 128;

export function prepare(order: Order<ItemFields>, warn: Warn): Prepared {
  const { config, world, key } = order;
  const catalog = catalogOf(world);
  let choices = key === undefined ? undefined : recentChoices.get(key);
  if (!choices) {
    choices = choicesOf(order, catalog);
    if (recentChoices.size >= MOST_RECENT) recentChoices.clear();
    if (key !== undefined) recentChoices.set(key, choices);
  }
  const asked = order.reading && askedOf(order.reading, catalog);
  const needs = checkedNeeds(order, choices.typesByNeed, warn);
  return { config, world, catalog, asked, needs, givenStats: givenStatsOf(config, catalog, warn), ...choices };
}
