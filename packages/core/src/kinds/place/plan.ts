import { type Facts, listOf } from "../../engine/storylet";
import type { Config } from "../../fields/field";
import { isBuilding, isSettlement } from "../../geography/lists";
import type { Cast } from "../../pipeline/cast";
import type { Order, PlanInput } from "../../pipeline/kind";
import type { World } from "../../setting/world";
import { TONES } from "../../vocabulary/tones";
import { type Asked, anchorFor, type Option, optionsFor, refuseEmpty } from "./alone";
import { besideOnMap } from "./beside";
import type { PlaceFields } from "./config";
import { type Places, placesSection, type Sort, type Trade, type Want } from "./content";
import { populationOf } from "./ground";
import type { Place } from "./result";

export interface Prepared {
  config: Config<PlaceFields>;
  world: World;
  places: Places;
  asked: Asked;
  options(): readonly Option[];
}

export interface Plan {
  prepared: Prepared;
  cast: Cast;
  place: Omit<Place, "id" | "kind" | "name" | "description" | "trouble"> & { name?: string };
  facts: Facts;
  /** None for a subtype or a livelihood of the user's own. */
  sort?: Sort;
  trade?: Trade;
  want?: Want;
}

export function prepare({ config, world }: Order<PlaceFields>): Prepared {
  const places = world.content.of(placesSection);
  const { place_type: type, subtype, biome, livelihood } = config;
  const asked = { type, subtype, biome, livelihood };
  // A world's own places come with their facts, and need none of this.
  let options = type || subtype || biome || livelihood ? optionsFor(places, asked) : undefined;
  if (options) refuseEmpty(options, asked);
  return { config, world, places, asked, options: () => (options ??= optionsFor(places, asked)) };
}

/** Its type and ground, and where it is on the cast's map. */
function groundOf(
  prepared: Prepared,
  { draws, fixed, cast }: PlanInput<Place>,
): Partial<Place> & Pick<Place, "type" | "subtype" | "site" | "biome"> {
  const { type, subtype, site, biome } = fixed;
  if (type && subtype && site && biome) return { type, subtype, site, biome };
  const { places, config } = prepared;
  const asked = {
    ...prepared.asked,
    ...Object.fromEntries(Object.entries({ type, subtype, site, biome }).filter(([, value]) => value)),
  };
  const given = type || subtype || site || biome ? optionsFor(places, asked) : [];
  const random = draws.stream("subtype");
  const { sort, grounds } = random.deal(given.length > 0 ? given : prepared.options(), "sorts");
  const drawn = { ...random.pick(grounds), ...(type && { type }), ...(site && { site }), ...(biome && { biome }) };
  const anchor = fixed.position
    ? undefined
    : anchorFor(cast, asked, drawn.type, fixed.level ?? config.level, draws.stream("position"));
  const there = anchor && besideOnMap(anchor, drawn.type, grounds, cast, draws.stream("position"));
  return { ...drawn, ...there, subtype: asked.subtype ?? sort.id };
}

export function plan(prepared: Prepared, input: PlanInput<Place>): Plan {
  const { places, config } = prepared;
  const { draws, fixed, cast } = input;
  // A spread that more keys follow is several times slower, and a world has hundreds of places.
  const ground = Object.assign({}, groundOf(prepared, input), fixed);
  const { type, subtype, site, biome, routes = [] } = ground;
  const sort = places.data.sorts.find(
    ({ id, when }) => id === subtype && (!when?.type || listOf(when.type).includes(type)),
  );
  const holder = (ground.faction_id && cast.get("faction", ground.faction_id)?.type) || "none";
  const known = { type, subtype, site, biome, holder, tone: config.tone ?? TONES };

  const isTrading = isSettlement(type) || (type === "region" && !sort?.livelihood);
  const wanted = fixed.livelihood ?? config.livelihood;
  const trades = places.trades.deckFor({ ...known, type: type === "region" ? "town" : type });
  const trade = wanted
    ? places.data.trades.find(({ id }) => id === wanted)
    : isTrading
      ? trades.deal(draws.stream("livelihood"))
      : undefined;
  const livelihood = wanted ?? trade?.id ?? sort?.livelihood ?? "trade";
  const makes = fixed.makes ?? trade?.makes ?? sort?.makes ?? "services";
  const facts = { livelihood, ...known };
  const fits = ({ lacks }: Want): boolean => (fixed.lacks ? lacks === fixed.lacks : lacks !== makes);
  const want = isTrading ? places.wants.deckFor(facts).deal(draws.stream("lacks"), { fits }) : undefined;
  const lacks = fixed.lacks ?? want?.lacks ?? sort?.lacks ?? (makes === "food" ? "tools" : "food");
  const place = Object.assign({}, ground, {
    position: ground.position ?? { x: 0, y: 0 },
    level: fixed.level ?? config.level ?? ground.level ?? 1,
    culture: fixed.culture ?? config.culture ?? ground.culture,
    population: fixed.population ?? populationOf(places, type, draws.stream("population")),
    livelihood,
    makes,
    lacks,
    routes: isBuilding(type) ? [] : routes,
  });
  return { prepared, cast, place, facts: { lacks, ...facts }, sort, trade: isTrading ? trade : undefined, want };
}
