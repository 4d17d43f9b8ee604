import { listOf } from "../../engine/storylet";
import { conflict, type Warn } from "../../errors";
import type { Config, Range } from "../../fields/field";
import { landShare } from "../../geography/land";
import { type Climate, COAST_SITES, type Landform, type Site } from "../../geography/lists";
import { culturesOf } from "../../naming/content";
import type { Order } from "../../pipeline/kind";
import type { World } from "../../setting/world";
import { type Events, eventsSection } from "../event/content";
import { type Factions, factionsSection } from "../faction/content";
import { type Places, placesSection, type Trade } from "../place/content";
import { SIZES, type Size, type WorldFields } from "./config";
import { type Own, ownOf } from "./own";

interface Scale {
  places: number;
  cells: number;
  /** How many features cross the map. */
  zoom: number;
  miles: number;
  topLevel: number;
  realms: number;
  factions: number;
  /** Beside plain English. */
  cultures: number;
  landforms: readonly Landform[];
  climates: readonly Climate[];
}

const LOCAL: readonly Climate[] = ["temperate", "temperate", "temperate", "cold", "arid", "tropical"];

const SCALES: Readonly<Record<Size, Scale>> = {
  small: {
    places: 16,
    cells: 6400,
    zoom: 1.15,
    miles: 80,
    topLevel: 10,
    realms: 2,
    factions: 2,
    cultures: 0,
    landforms: ["coast", "coast", "island", "inland"],
    climates: LOCAL,
  },
  medium: {
    places: 70,
    cells: 10_000,
    zoom: 1.5,
    miles: 320,
    topLevel: 25,
    realms: 3,
    factions: 5,
    cultures: 1,
    landforms: ["coast", "island", "archipelago"],
    climates: LOCAL,
  },
  large: {
    places: 600,
    cells: 25_600,
    zoom: 2.3,
    miles: 1600,
    topLevel: 50,
    realms: 9,
    factions: 12,
    cultures: 4,
    landforms: ["continent"],
    climates: ["varied"],
  },
};

const TOWN_SHARE = 0.42;
/** The least land that a place needs, in cells, and what it has on a map whose size is left open. */
const TIGHTEST = 6;
const ROOMY = 40;
const MOST_CELLS = 250_000;
const ONE_REGION_UP_TO = 30;

export interface Counts {
  regions: number;
  towns: number;
  inns: number;
  /** Ruins, wilds and the like. */
  outlying: number;
  realms: number;
  factions: number;
}

export interface Prepared {
  config: Config<WorldFields>;
  world: World;
  places: Places;
  factions: Factions;
  events: Events;
  own: Own;
  size: Size;
  scale: Scale;
  cells: number;
  counts: Counts;
  levels: Range;
  landforms: readonly Landform[];
  /** The fields to name where the land is too small. */
  sizeFields: string[];
  trades: readonly Trade[];
  /** None leaves them to the seed. */
  cultures: readonly string[];
}

function countsOf(config: Config<WorldFields>, scale: Scale, own: Own, total: number): Counts {
  const ownRealms = own.factions.filter(({ type }) => type === "government").length;
  const towns = Math.max(
    own.towns,
    config.towns ?? Math.max(config.ports ?? 0, config.realms ?? 0, Math.round(total * TOWN_SHARE)),
  );
  for (const field of ["ports", "realms"] as const)
    if ((config[field] ?? 0) > towns)
      throw conflict(
        [field, "towns"],
        `${config[field]} ${field} need as many towns. Ask for fewer, or for more towns.`,
      );
  const realms = Math.max(ownRealms, config.realms ?? (ownRealms || Math.min(scale.realms, Math.ceil(towns / 3))));
  const regions = total <= ONE_REGION_UP_TO ? 1 : Math.round(Math.sqrt(total) * 0.55);
  const spare = total - regions - towns - own.outlying - own.buildings;
  const ownOthers = own.factions.length - ownRealms;
  const factions = Math.max(ownOthers, config.factions ?? Math.min(scale.factions, Math.max(0, spare >> 2)));
  // Each of those has a hall or a temple.
  if (spare < factions && config.places !== undefined)
    throw conflict(
      [
        "places",
        config.towns === undefined ? (config.factions === undefined ? "setting.places" : "factions") : "towns",
      ],
      `${total} places leave no room for ${towns} towns, the regions and a seat for each faction. Ask for at least ${total - spare + factions}.`,
    );
  const inns = Math.min(towns, Math.max(0, Math.round((spare - factions) * 0.17)));
  return { regions, towns, inns, outlying: Math.max(0, spare - factions - inns) + own.outlying, realms, factions };
}

function landformsOf(
  { config, world }: Order<WorldFields>,
  scale: Scale,
  own: Own,
  trades: readonly Trade[],
): readonly Landform[] {
  const isOnSea = (site: unknown): boolean => COAST_SITES.includes(site as Site);
  const needsSea = [
    ...((config.ports ?? 0) > 0 ? ["ports"] : []),
    ...(trades.some(({ when }) => when?.site && listOf(when.site).every(isOnSea)) ? ["livelihoods"] : []),
    ...(own.places.some(({ site }) => isOnSea(site)) ? ["setting.places"] : []),
  ];
  const landform = config.landform as Landform | undefined;
  if (landform === "sector" && world.genre !== "scifi")
    throw conflict(
      ["landform", "genre"],
      "only science fiction has a sector of stars. Set genre to scifi, or choose another landform.",
    );
  if (landform === "sector" && config.climate)
    throw conflict(["landform", "climate"], "a sector has no weather. Leave climate out.");
  if ((landform === "inland" || landform === "sector") && needsSea.length > 0)
    throw conflict(
      ["landform", ...needsSea],
      `${landform === "inland" ? "an inland world" : "a sector"} has no sea for a port. Choose another landform.`,
    );
  if (landform) return [landform];
  if (world.genre === "scifi" && needsSea.length === 0 && !config.climate) return ["sector"];
  return scale.landforms.filter((one) => one !== "inland" || needsSea.length === 0);
}

export function prepare(order: Order<WorldFields>, warn: Warn): Prepared {
  const { config, world, setting } = order;
  const [places, factions, events] = [
    world.content.of(placesSection),
    world.content.of(factionsSection),
    world.content.of(eventsSection),
  ];
  const own = ownOf(setting, places, factions);
  const asked =
    config.places ?? (config.towns === undefined ? undefined : Math.ceil(Math.max(6, config.towns / TOWN_SHARE)));
  const needed = Math.max(
    asked ?? 0,
    Math.round(own.places.length * 1.25),
    Math.round((config.ports ?? 0) / TOWN_SHARE),
  );
  const fitting =
    asked === undefined && needed <= SCALES.medium.places
      ? "medium"
      : SIZES.find((one) => needed <= SCALES[one].places * 2);
  const size = (config.size as Size | undefined) ?? fitting ?? "large";
  const scale = SCALES[size];
  const counts = countsOf(config, scale, own, config.places ?? Math.max(needed, asked ?? scale.places));

  const trades = places.data.trades.filter(({ id }) => config.livelihoods.includes(id));
  for (const id of config.livelihoods.filter((one) => !trades.some((trade) => trade.id === one)))
    warn("plain_livelihood", "livelihoods", `The packs say nothing of ${id}, so it is told in plain words.`);
  const landforms = landformsOf(order, scale, own, trades);
  const standing = counts.towns + counts.outlying;
  const isOpen = config.size === undefined || asked === undefined;
  const cells = config.cells ?? (isOpen ? Math.min(MOST_CELLS, Math.max(scale.cells, standing * ROOMY)) : scale.cells);
  const sizeFields = (["towns", "places", "ports", "cells", "size", "landform"] as const).filter(
    (field) => config[field] !== undefined,
  );
  const room = Math.floor((cells * Math.min(...landforms.map(landShare))) / TIGHTEST);
  if (standing > room)
    throw conflict(
      sizeFields,
      `the land has room for about ${room} places, and these make ${standing}. Ask for fewer, or for a larger size or more cells.`,
    );

  const known = (id: string): boolean => culturesOf(world).named(id, world.vocabulary) !== undefined;
  const cultures =
    config.cultures.length > 0 ? config.cultures.filter(known) : world.vocabulary.cultures.map(({ id }) => id);
  const levels = config.level_range ?? ([1, scale.topLevel] as const);
  return {
    config,
    world,
    places,
    factions,
    events,
    own,
    size,
    scale,
    cells,
    counts,
    levels,
    landforms,
    sizeFields,
    trades,
    cultures,
  };
}
