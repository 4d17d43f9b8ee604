import type { Random } from "../engine/random";
import { type Land, riverCells } from "./land";
import { type Biome, COAST_SITES, isWater, type Site, SPACE_SITES } from "./lists";

/** How likely each site is to be chosen. */
export type SiteWeights = Readonly<Partial<Record<Site, number>>>;

const SMALLEST_ISLAND = 6;
/** Places keep this far from the map's edge, which leaves room for a label. */
const MARGIN = 3;
/** No two places share a side or a corner. */
const CLOSEST = 1.5;

const OPEN_GROUND: Readonly<Partial<Record<Biome, Site>>> = {
  grassland: "farmland",
  forest: "woods",
  taiga: "woods",
  jungle: "woods",
  steppe: "pasture",
  tundra: "pasture",
  marsh: "marsh",
  hills: "heights",
  mountains: "heights",
};

/** Finds ground for places: each where there is a reason, with room between them, and on land that can be reached. */
export class Sites {
  private readonly siteAt: (Site | undefined)[];
  /** The best first. */
  private readonly offers = new Map<Site, { cells: number[]; next: number }>();
  private readonly island: Int32Array;
  /** Islands that a ship can call at. The first is the largest, and needs no port until another is settled. */
  private readonly hasPort = new Set<number>();
  private readonly nearest: Float64Array;
  private readonly isOcean: Uint8Array;
  private readonly isRiver: Uint8Array;
  private spacing = 0;
  /** How many cells could hold a place. */
  readonly room: number;

  constructor(
    private readonly land: Land,
    private readonly random: Random,
  ) {
    const { grid, biomes } = land;
    this.nearest = new Float64Array(grid.size).fill(Number.POSITIVE_INFINITY);
    this.isRiver = riverCells(grid, land.rivers);
    this.isOcean = new Uint8Array(grid.size);
    for (const cell of grid.patches((one) => biomes[one] === "sea")[0] ?? []) this.isOcean[cell] = 1;
    this.island = new Int32Array(grid.size).fill(-1);
    this.siteAt = new Array(grid.size).fill(undefined);
    const scores = new Float64Array(grid.size);
    let room = 0;
    for (const [i, patch] of grid.patches((cell) => !isWater(biomes[cell])).entries())
      for (const cell of patch) {
        this.island[cell] = i;
        const site = this.judge(cell);
        this.siteAt[cell] = site;
        if (patch.length < SMALLEST_ISLAND || grid.margin(cell) < MARGIN) continue;
        scores[cell] = random.float();
        if (!this.offers.has(site)) this.offers.set(site, { cells: [], next: 0 });
        this.offers.get(site)?.cells.push(cell);
        room++;
      }
    this.room = room;
    for (const { cells } of this.offers.values()) cells.sort((a, b) => (scores[b] as number) - (scores[a] as number));
  }

  /** None on water. */
  at(cell: number): Site | undefined {
    return this.siteAt[cell];
  }

  isOnCoast(cell: number): boolean {
    return COAST_SITES.includes(this.siteAt[cell] as Site);
  }

  /** Whether a place there can be joined to those that are settled. */
  canReach(cell: number): boolean {
    const island = this.island[cell] as number;
    return island === 0 || this.hasPort.has(island) || (this.hasPort.has(0) && this.isOnCoast(cell));
  }

  /** Spaces the next places so that this many would cover the land. */
  spaceFor(count: number): void {
    this.space(0.72 * Math.sqrt(this.room / count));
  }

  /** A free cell of one of these sites. Where none is left, places stand closer. None where even that fails. */
  take(weights: SiteWeights, suits?: (cell: number) => boolean): number | undefined {
    const usual = this.spacing;
    if (suits) this.space(usual);
    let cell = this.find(weights, suits);
    while (cell === undefined && this.spacing > CLOSEST) {
      this.space(this.spacing * 0.85);
      cell = this.find(weights, suits);
    }
    // A narrow search says nothing of how crowded the rest of the land is.
    if (suits || cell === undefined) this.space(usual);
    return cell === undefined ? undefined : this.settle(cell);
  }

  settle(cell: number): number {
    const { grid } = this.land;
    if (this.isOnCoast(cell)) this.hasPort.add(this.island[cell] as number);
    const reach = Math.ceil(this.spacing);
    for (let y = Math.max(0, grid.y(cell) - reach); y <= Math.min(grid.height - 1, grid.y(cell) + reach); y++)
      for (let x = Math.max(0, grid.x(cell) - reach); x <= Math.min(grid.width - 1, grid.x(cell) + reach); x++) {
        const other = y * grid.width + x;
        this.nearest[other] = Math.min(this.nearest[other] as number, grid.distance(cell, other));
      }
    return cell;
  }

  private space(spacing: number): void {
    this.spacing = Math.max(CLOSEST, spacing);
    for (const offer of this.offers.values()) offer.next = 0;
  }

  private find(weights: SiteWeights, suits?: (cell: number) => boolean): number | undefined {
    let sites = (Object.keys(weights) as Site[]).filter((site) => this.offers.has(site));
    while (sites.length > 0) {
      const site = this.random.weighted(sites, (one) => weights[one] as number);
      const offer = this.offers.get(site) as { cells: number[]; next: number };
      while (offer.next < offer.cells.length) {
        const cell = offer.cells[offer.next++] as number;
        if ((this.nearest[cell] as number) >= this.spacing && this.canReach(cell) && (suits?.(cell) ?? true))
          return cell;
      }
      sites = sites.filter((one) => one !== site);
    }
    return undefined;
  }

  private judge(cell: number): Site {
    const { grid, biomes } = this.land;
    const biome = biomes[cell] as Biome;
    if (biome === "nebula") return "deep_space";
    if (biome === "space") return this.random.pick(SPACE_SITES);
    let [ocean, lake, peaks, alike] = [-1, false, false, 0];
    for (let step = 0; step < 8; step++) {
      const next = grid.beside(cell, step);
      if (step < 4 && this.isOcean[next]) ocean = next;
      lake ||= step < 4 && biomes[next] === "lake";
      peaks ||= biomes[next] === "mountains";
      if (biomes[next] === biome) alike++;
    }
    const isHarsh = biome === "mountains" || biome === "ice";
    if (ocean >= 0)
      return isHarsh ? "shore" : this.isRiver[cell] ? "estuary" : this.isSheltered(ocean) ? "harbour" : "shore";
    if (!isHarsh && (lake || this.isRiver[cell])) return lake ? "lakeside" : "ford";
    if (biome === "hills" && peaks) return "mine";
    if (alike >= 7 && this.random.chance(0.5)) return "wild";
    return biome === "desert" && this.random.chance(0.2) ? "oasis" : (OPEN_GROUND[biome] ?? "wild");
  }

  /** It is a bay: land lies half way round it. */
  private isSheltered(water: number): boolean {
    let shores = 0;
    for (let step = 0; step < 8; step++) if (!this.isOcean[this.land.grid.beside(water, step)]) shores++;
    return shores >= 4;
  }
}
