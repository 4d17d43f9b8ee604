// Puts the towns and the outlying places on the land, the user's own first.
import { listOf, type Storylet } from "../../engine/storylet";
import { conflict } from "../../errors";
import {
  type Biome,
  isBuilding,
  isSettlement,
  isWater,
  type PlaceType,
  PORT_SITES,
  type Site,
} from "../../geography/lists";
import { Sites, type SiteWeights } from "../../geography/sites";
import { defined } from "../../util";
import type { Sort, Trade } from "../place/content";
import { allows, sitesFor } from "../place/ground";
import { cued, type OwnPlace } from "./own";
import type { Spot, Survey } from "./survey";

/** In turn, so that even a small world has somewhere to delve and somewhere to get lost. */
const OUTLYING: readonly PlaceType[] = [
  "ruin",
  "wilds",
  "cave",
  "landmark",
  "ruin",
  "wilds",
  "stronghold",
  "cave",
  "wilds",
  "ruin",
  "landmark",
];
const TOWNS_AMONG_SETTLEMENTS = 0.36;
/** How many settlements live on what the config names, where their ground allows. */
const ASKED_TRADE_SHARE = 0.7;
const PAINTED_RADIUS = 4;

const evenly = (sites: readonly unknown[]): SiteWeights => Object.fromEntries(sites.map((site) => [site, 1]));

/** As the user wrote it. */
export const asWritten = ({ name, description }: { name: string; description?: string }) =>
  defined({ name, description });

interface Wish {
  own?: { name: string; description?: string };
  sort?: Sort;
  livelihood?: string;
}

/** Adds a place that stands by itself, with a subtype and a living that suit its ground. */
export function addStop(
  survey: Survey,
  { type, cell, site }: { type: string; cell: number; site: Site },
  wish: Wish,
): Spot {
  const { grid, biomes } = survey.land;
  const { places } = survey.prepared;
  const ground = { type, site, biome: biomes[cell] as Biome };
  const sort = wish.sort ?? survey.deal(places.sorts, ground);
  const subtype = sort?.id ?? type;
  const asked = places.data.trades.find(({ id }) => id === wish.livelihood);
  const isPossible = !asked || wish.own || (allows(asked, "site", ground.site) && allows(asked, "biome", ground.biome));
  const livelihood = isPossible ? wish.livelihood : undefined;
  const trade: Trade | undefined = livelihood
    ? asked
    : isSettlement(type)
      ? survey.deal(places.trades, { ...ground, subtype })
      : undefined;
  const spot = survey.add("place", {
    ...(wish.own && asWritten(wish.own)),
    ...ground,
    subtype,
    position: { x: grid.x(cell), y: grid.y(cell) },
    routes: [],
    ...defined({ livelihood: livelihood ?? trade?.id, makes: trade?.makes ?? sort?.makes }),
  });
  survey.stops.push(spot);
  return spot;
}

export class Settler {
  readonly sites: Sites;

  constructor(private readonly survey: Survey) {
    this.sites = new Sites(survey.land, survey.random.fork("sites"));
  }

  settle(): void {
    const { survey, sites } = this;
    const { counts, own, config, trades } = survey.prepared;
    const standing = own.places.filter(({ type }) => type !== "region" && !isBuilding(type));
    sites.spaceFor(counts.towns);
    for (const place of standing.filter(({ type }) => isSettlement(type))) this.placeOwn(place);
    for (let i = own.towns; i < counts.towns; i++) {
      const type = i < Math.max(2, counts.towns * TOWNS_AMONG_SETTLEMENTS) ? "town" : "village";
      const ports = survey.stops.filter(({ site }) => PORT_SITES.includes(site as Site)).length;
      const isPortDue = ports < (config.ports ?? 0);
      const wanted = config.livelihoods.length > 0 && (i === own.towns || survey.random.chance(ASKED_TRADE_SHARE));
      const livelihood = wanted ? config.livelihoods[i % config.livelihoods.length] : undefined;
      const trade = trades.find(({ id }) => id === livelihood);
      // The first port opens the way to the other islands.
      const port = ports === 0 || isPortDue ? sites.take(evenly(PORT_SITES), () => true) : undefined;
      if (port === undefined && isPortDue) throw this.tooCrowded(`${ports} ports`);
      this.addStop(type, port ?? (trade && this.groundFor(type, trade)) ?? this.anyGround(type), { livelihood });
    }
    sites.spaceFor((counts.towns + counts.outlying) * 1.4);
    for (const place of standing.filter(({ type }) => !isSettlement(type))) this.placeOwn(place);
    for (let i = 0; i < counts.outlying - own.outlying; i++) {
      const type = OUTLYING[i % OUTLYING.length] as PlaceType;
      this.addStop(type, this.anyGround(type), {});
    }
  }

  private tooCrowded(what: string): Error {
    const { sizeFields } = this.survey.prepared;
    const fields = sizeFields.length > 1 ? sizeFields : [...sizeFields, "size"];
    return conflict(fields, `this land has room for only ${what}. Ask for fewer, or for a larger size or more cells.`);
  }

  private anyGround(type: string): number {
    const cell = this.sites.take(sitesFor(type)) ?? this.sites.take(evenly(["wild", "heights", "shore", "deep_space"]));
    if (cell === undefined) throw this.tooCrowded(`${this.survey.stops.length} places`);
    return cell;
  }

  private groundFor(type: string, { when, unless }: Storylet): number | undefined {
    const weights = when?.site ? evenly(listOf(when.site)) : sitesFor(type);
    const { biomes } = this.survey.land;
    return this.sites.take(weights, (cell) => allows({ when, unless }, "biome", biomes[cell] as Biome));
  }

  private placeOwn(place: OwnPlace): void {
    const { type, sort, site, name, description } = place;
    const trade = isSettlement(type) ? cued(this.survey.prepared.places.data.trades, description) : undefined;
    const wish: Storylet = site ? { when: { site } } : (sort ?? trade ?? {});
    let cell = this.groundFor(type, wish);
    if (cell === undefined && site)
      throw conflict(
        ["setting.places", "landform"],
        `${name} needs a ${site.replace("_", " ")}, and this land has none free. Try another landform, climate or seed.`,
      );
    if (cell === undefined) {
      cell = this.anyGround(type);
      const [biome] = listOf(sort?.when?.biome);
      if (biome) this.paint(cell, biome as Biome);
    }
    const isTrue =
      sort &&
      allows(sort, "biome", this.survey.land.biomes[cell] as Biome) &&
      (!isSettlement(type) || allows(sort, "site", this.sites.at(cell) as Site));
    const spot = this.addStop(type, cell, { own: place, sort: isTrue ? sort : undefined, livelihood: trade?.id });
    if (place.isTyped) this.survey.given.add(spot);
  }

  /** The user's forest is a forest, whatever the climate would have grown. */
  private paint(centre: number, biome: Biome): void {
    const { grid } = this.survey.land;
    const biomes = this.survey.land.biomes as Biome[];
    const isTaken = new Set(this.survey.stops.map(({ position }) => grid.at(position)));
    if (biomes[centre] === "space" || biomes[centre] === "nebula") return;
    for (let cell = 0; cell < grid.size; cell++)
      if (grid.distance(cell, centre) <= PAINTED_RADIUS && !isWater(biomes[cell]) && !isTaken.has(cell))
        biomes[cell] = biome;
  }

  private addStop(type: string, cell: number, wish: Wish): Spot {
    return addStop(this.survey, { type, cell, site: this.sites.at(cell) as Site }, wish);
  }
}
