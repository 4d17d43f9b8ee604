export const LANDFORMS = ["coast", "island", "archipelago", "continent", "inland", "sector"] as const;
export type Landform = (typeof LANDFORMS)[number];

export const CLIMATES = ["temperate", "cold", "tropical", "arid", "varied"] as const;
export type Climate = (typeof CLIMATES)[number];

/** Each biome's letter in a map's rows, and what crossing one cell of it costs. */
export const BIOME_TABLE = {
  sea: { letter: "~", cost: Number.POSITIVE_INFINITY },
  lake: { letter: "o", cost: Number.POSITIVE_INFINITY },
  grassland: { letter: "g", cost: 1 },
  steppe: { letter: "s", cost: 1.2 },
  forest: { letter: "f", cost: 2 },
  taiga: { letter: "t", cost: 2.2 },
  jungle: { letter: "j", cost: 3 },
  marsh: { letter: "w", cost: 4 },
  desert: { letter: "d", cost: 2 },
  tundra: { letter: "u", cost: 1.6 },
  ice: { letter: "i", cost: 6 },
  hills: { letter: "h", cost: 3 },
  mountains: { letter: "m", cost: 16 },
  space: { letter: ".", cost: 1 },
  nebula: { letter: "n", cost: 2 },
} as const;
export type Biome = keyof typeof BIOME_TABLE;
export const BIOMES = Object.keys(BIOME_TABLE) as readonly Biome[];

export const isWater = (biome: Biome | undefined): boolean => biome === "sea" || biome === "lake";

/** What a spot has to offer, and so why a place stands there. The last five are in a sector. */
export const SITES = [
  "harbour",
  "estuary",
  "shore",
  "lakeside",
  "ford",
  "mine",
  "oasis",
  "farmland",
  "woods",
  "pasture",
  "marsh",
  "heights",
  "wild",
  "planet",
  "belt",
  "gas_giant",
  "junction",
  "deep_space",
] as const;
export type Site = (typeof SITES)[number];

export const PORT_SITES: readonly Site[] = ["harbour", "estuary"];
export const COAST_SITES: readonly Site[] = [...PORT_SITES, "shore"];
export const SPACE_SITES: readonly Site[] = SITES.slice(SITES.indexOf("planet"));

export const WAYS = ["road", "trail", "sea", "lane"] as const;
export type Way = (typeof WAYS)[number];

/** Heights run from -1 to 1, and the sea's surface is at 0. */
export const HILLS_FROM = 0.35;
export const MOUNTAINS_FROM = 0.6;

export const SETTLEMENTS = ["city", "town", "village"] as const;
/** These stand in a settlement, and have no routes of their own. */
export const BUILDINGS = ["inn", "temple", "hall"] as const;
export const PLACE_TYPES = [
  "region",
  ...SETTLEMENTS,
  "stronghold",
  "ruin",
  "cave",
  "wilds",
  "landmark",
  ...BUILDINGS,
] as const;
export type PlaceType = (typeof PLACE_TYPES)[number];

export const isSettlement = (type: string | undefined): boolean => (SETTLEMENTS as readonly unknown[]).includes(type);
export const isBuilding = (type: string | undefined): boolean => (BUILDINGS as readonly unknown[]).includes(type);

/** What a place can make or lack. */
export const GOODS = [
  "food",
  "water",
  "timber",
  "fuel",
  "metal",
  "stone",
  "salt",
  "cloth",
  "hides",
  "tools",
  "weapons",
  "medicine",
  "luxuries",
  "services",
] as const;
