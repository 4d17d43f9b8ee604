import { conflict, shown } from "../../errors";
import type { Order } from "../../pipeline/kind";
import { listed, wordsOf } from "../../text/words";
import { own } from "../../util";
import type { Catalog } from "./catalog";
import type { ItemFields } from "./config";
import { type Material, ownMaterial } from "./content";
import { ARTISANS, MATERIAL_FAMILIES } from "./options";
import { customShape, type Shape } from "./shape";

/** A subtype that the config allows, with the materials that it allows for it, one list for each stock. */
export interface Candidate {
  shape: Shape;
  stocks: readonly (readonly Material[])[];
}

export interface TypeChoice {
  /** Ours, the setting's or the user's. */
  type: string;
  weight: number;
  candidates: readonly Candidate[];
}

type Path = keyof ItemFields;

const TYPE_WEIGHTS: Readonly<Record<string, number>> = {
  weapon: 26,
  armor: 22,
  accessory: 16,
  consumable: 16,
  quest_item: 10,
  material: 10,
};
const ADDED_TYPE_WEIGHT = 10;
const WORKED = ["forged", "carved", "woven"];

export function shapesFor(catalog: Catalog, type: string | undefined, subtype: string | undefined): readonly Shape[] {
  const { vocabulary } = catalog.world;
  const like = type === undefined ? undefined : (vocabulary.like("item_types", type) as Shape["type"] | undefined);
  const ofType = like ? catalog.shapes.filter((shape) => shape.type === like) : catalog.shapes;
  if (subtype === undefined)
    return type === undefined || (like && ofType.length > 0)
      ? ofType
      : [customShape(like ?? "other", type, catalog.data)];
  if (!catalog.shapes.some((shape) => shape.subtype === subtype))
    return [customShape(like ?? "other", subtype, catalog.data)];
  return ofType.filter((shape) => shape.subtype === subtype);
}

export const usualStocks = (catalog: Catalog, shape: Shape): (readonly Material[])[] => {
  const stocked = (ids: readonly string[]) => ids.map((id) => catalog.stock(id)).filter((list) => list.length > 0);
  const usual = stocked(shape.usual);
  return usual.length > 0 ? usual : stocked(shape.possible);
};

/** What a user's word for a material means: a family, one material, or something of their own. */
export function materialsFor(catalog: Catalog, word: string, stocks: readonly string[]): (readonly Material[])[] {
  if ((MATERIAL_FAMILIES as readonly string[]).includes(word)) {
    const first = stocks.find((id) => catalog.craftOf(id).family === word && catalog.stock(id).length > 0);
    return first ? [catalog.stock(first)] : [];
  }
  const named = catalog.content.materialsNamed(word);
  if (named.length === 0) return [[ownMaterial(word)]];
  const fitting = named.find(({ stock }) => stocks.includes(stock ?? ""));
  return fitting ? [[fitting]] : [];
}

/** Applies each set field in turn. One that leaves nothing conflicts with those that had narrowed the choice. */
class Narrowing {
  private readonly causes: Path[] = [];

  constructor(
    public left: readonly Candidate[],
    private readonly order: Order<ItemFields>,
  ) {
    for (const path of ["item_type", "subtype"] as const) if (order.config[path] !== undefined) this.causes.push(path);
  }

  require(path: Path, change: (candidate: Candidate) => Candidate["stocks"]): void {
    const left = this.left
      .map((one) => ({ shape: one.shape, stocks: change(one) }))
      .filter(({ stocks }) => stocks.length > 0);
    this.causes.push(path);
    if (left.length === 0) {
      const values = this.causes.map((cause) => shown(this.order.config[cause]));
      throw conflict(this.causes, `no item fits ${listed(values)}. Change or remove one.`);
    }
    this.left = left;
  }

  prefer(suits: (shape: Shape) => boolean): void {
    const left = this.left.filter(({ shape }) => suits(shape));
    if (left.length > 0) this.left = left;
  }
}

function narrowByMaking(narrowing: Narrowing, { config }: Order<ItemFields>, catalog: Catalog): void {
  const materials = config["material_preferences.primary_materials"];
  if (materials.length > 0) {
    narrowing.require("material_preferences.primary_materials", ({ shape }) =>
      materials.flatMap((word) => materialsFor(catalog, word, shape.possible)),
    );
    // A wooden thing is a bow before it is a sword.
    narrowing.prefer((shape) => materials.some((word) => materialsFor(catalog, word, shape.usual).length > 0));
  }
  let open = materials.length === 0;
  const byStock = (path: Path, suits: (stock: string) => boolean): void => {
    const fitting = (stocks: Candidate["stocks"]) => stocks.filter(([first]) => !first?.stock || suits(first.stock));
    const anyUsual = narrowing.left.some(({ stocks }) => fitting(stocks).length > 0);
    narrowing.require(path, ({ shape, stocks }) =>
      fitting(
        anyUsual || !open ? stocks : shape.possible.map((id) => catalog.stock(id)).filter((list) => list.length > 0),
      ),
    );
    open = false;
  };
  const artisans = config["crafting_preferences.artisan_specialization"];
  if (
    artisans.length > 0 &&
    artisans.every((one) => (ARTISANS as readonly string[]).includes(one) && one !== "enchanter" && one !== "artificer")
  ) {
    byStock("crafting_preferences.artisan_specialization", (id) =>
      artisans.some((one) => catalog.craftOf(id).artisans.includes(one)),
    );
  }
  const techniques = config["crafting_preferences.crafting_techniques"];
  if (techniques.length > 0 && techniques.every((one) => WORKED.includes(one))) {
    byStock("crafting_preferences.crafting_techniques", (id) => techniques.includes(catalog.craftOf(id).technique));
  }
  if (artisans.length + techniques.length > 0) narrowing.prefer((shape) => !shape.gathered);
}

/** Every type and subtype that the config allows. `isWide` takes in those that the genre gives only on request. */
export function typeChoices(
  order: Order<ItemFields>,
  catalog: Catalog,
  suitsConsumables: Path | true,
  isWide = false,
): TypeChoice[] {
  const { config, world } = order;
  const { item_type: type, subtype, weight } = config;
  const all = shapesFor(catalog, type, subtype);
  if (all.length === 0) {
    const types = shapesFor(catalog, undefined, subtype).map((shape) => shape.type);
    throw conflict(
      ["item_type", "subtype"],
      `${shown(subtype)} is a subtype of ${listed(types)}, not of ${shown(type)}. Change or remove one.`,
    );
  }
  const narrowing = new Narrowing(
    all
      .map((shape) => ({ shape, stocks: usualStocks(catalog, shape) }))
      .map((one) =>
        one.stocks.length > 0 ? one : { ...one, stocks: [[ownMaterial(catalog.data.defaults.material)]] },
      ),
    order,
  );
  if (world.banned)
    narrowing.prefer((shape) => !world.banned?.firstIn([shape.type, wordsOf(shape.subtype), shape.nouns[0]]));
  narrowByMaking(narrowing, order, catalog);
  if (suitsConsumables !== true)
    narrowing.require(suitsConsumables, ({ shape, stocks }) => (shape.type === "consumable" ? [] : stocks));
  if (!isWide) narrowing.prefer((shape) => !catalog.data.on_request?.includes(shape.subtype));
  if (config["stats.damage"] ?? config["stats.critical_chance"] ?? config["stats.attributes.attackBonus"] !== undefined)
    narrowing.prefer((shape) => shape.type === "weapon");
  if (config["stats.armor"] !== undefined) narrowing.prefer((shape) => shape.type === "armor");
  if (config["stats.durability"] !== undefined || config["advanced_options.set_item_potential"])
    narrowing.prefer((shape) => shape.equipment);
  if (weight) narrowing.prefer(({ pounds }) => pounds <= weight * 3 && pounds >= weight / 3);

  if (type !== undefined) return [{ type, weight: 1, candidates: narrowing.left }];
  const types = all[0]?.type === "other" ? ["misc"] : world.vocabulary.values("item_types");
  return types
    .map((id) => {
      const like = world.vocabulary.like("item_types", id) ?? "other";
      return {
        type: id,
        weight: own(TYPE_WEIGHTS, id) ?? ADDED_TYPE_WEIGHT,
        candidates: narrowing.left.filter(({ shape }) => shape.type === like),
      };
    })
    .filter(({ candidates }) => candidates.length > 0);
}
