// Which ground suits which place, for a world's map and for a place made alone.
import type { Random } from "../../engine/random";
import { listOf, type Storylet } from "../../engine/storylet";
import { type Biome, isSettlement, type PlaceType, type Site, SPACE_SITES } from "../../geography/lists";
import type { SiteWeights } from "../../geography/sites";
import type { Places } from "./content";

const SETTLED: SiteWeights = {
  harbour: 4,
  estuary: 2.5,
  ford: 3.5,
  lakeside: 1.2,
  mine: 2,
  farmland: 2.2,
  woods: 1.4,
  pasture: 1.2,
  oasis: 1.5,
  marsh: 0.6,
  shore: 0.3,
  planet: 4,
  belt: 2,
  gas_giant: 1.5,
  junction: 2,
};

const OUTLYING: Readonly<Partial<Record<PlaceType, SiteWeights>>> = {
  stronghold: { heights: 3, ford: 2, shore: 1.5, pasture: 0.5, junction: 2, gas_giant: 1 },
  ruin: { ...SETTLED, harbour: 1, estuary: 0.3, ford: 1, heights: 2, wild: 2, deep_space: 3 },
  cave: { heights: 4, mine: 2, shore: 1.5, woods: 1, belt: 3 },
  wilds: { wild: 6, marsh: 1, woods: 0.3, heights: 0.3, deep_space: 3, belt: 1 },
  landmark: { heights: 2, shore: 2.5, wild: 2, lakeside: 1, pasture: 1, deep_space: 2, gas_giant: 1 },
};

export const sitesFor = (type: string): SiteWeights => OUTLYING[type as PlaceType] ?? SETTLED;

const LOWLANDS: readonly Biome[] = ["grassland", "forest", "steppe", "taiga"];
const BIOMES_AT: Readonly<Partial<Record<Site, readonly Biome[]>>> = {
  mine: ["hills"],
  oasis: ["desert"],
  farmland: ["grassland"],
  woods: ["forest", "taiga", "jungle"],
  pasture: ["steppe", "tundra"],
  marsh: ["marsh"],
  heights: ["hills", "mountains"],
  wild: [...LOWLANDS, "jungle", "desert", "tundra", "ice", "hills", "mountains", "marsh"],
  deep_space: ["space", "nebula"],
};
const BY_WATER: readonly Biome[] = [...LOWLANDS, "jungle", "desert", "tundra", "marsh", "hills"];

export const biomesAt = (site: Site): readonly Biome[] =>
  BIOMES_AT[site] ?? (SPACE_SITES.includes(site) ? ["space"] : BY_WATER);

/** Whether a storylet's conditions leave room for this value. */
export const allows = ({ when, unless }: Storylet, fact: string, value: string): boolean =>
  (when?.[fact] === undefined || listOf(when[fact]).includes(value)) && !listOf(unless?.[fact]).includes(value);

export function populationOf({ data }: Places, type: string, random: Random): number {
  const { from = 0, to = 0 } = data.populations[type as PlaceType] ?? {};
  const step = isSettlement(type) && from >= 10 ? (from >= 900 ? 100 : 10) : 1;
  return Math.round(random.between(from, to) / step) * step;
}
