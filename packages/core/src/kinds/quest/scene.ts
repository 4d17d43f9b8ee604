import type { Draws } from "../../engine/draws";
import type { Random } from "../../engine/random";
import { listOf } from "../../engine/storylet";
import type { PlanInput } from "../../pipeline/kind";
import { capitalise, wordsOf } from "../../text/words";
import { own } from "../../util";
import { TERRAINS } from "../../vocabulary/lists";
import type { Kit } from "./content";
import type { SiteData } from "./pack-shape";
import { type Goal, suitsTerrain } from "./plots";
import type { Premise } from "./premise";
import type { Prepared } from "./prepare";
import type { Quest } from "./result";

/** Where a quest leads, and what is there. */
export interface Scene {
  terrain: string;
  kit: Kit;
  /** The way in, and the room where the goal is. */
  site: Pick<SiteData, "gate" | "inner">;
  /** The site in mid-sentence: "the ossuary", and with its place, "the ossuary near the Sunless Vaults". */
  short: string;
  full: string;
  /** The place of the world that holds it, or the site again. */
  region: string;
  /** It is named after the giver's town, and moves with them. */
  isInTown: boolean;
  /** The user's other locations, for the early steps. */
  stops: readonly string[];
  foe: string;
  vermin: string;
  beast: string;
  gear: Kit["gear"][number];
  hazard?: Kit["hazards"][number];
  lock: Kit["locks"][number];
}

const NO_STOPS: readonly string[] = [];
/** The location type of a named site about which nothing can be told. */
const UNKNOWN_GROUND = "wilderness";
/** Underground sites that a town would have dug for itself. */
const UNDER_TOWNS = ["under", "store", "cell", "den", "works"];
const idOf = (entry: string | { id: string }): string => (typeof entry === "string" ? entry : entry.id);

/** What is decided about the place before the plot is. */
export interface Destination {
  /** A site that the user named. */
  name?: string;
  terrain?: string;
}

/** A named site is of the kind that the setting gives it, or that a word in its name suggests. */
function terrainOf(name: string, { world, content }: Prepared): string | undefined {
  const lower = name.toLowerCase();
  const known = world.places.find((place) => lower.includes(place.name.toLowerCase()));
  const words = lower.split(/\P{L}+/u).reverse();
  const suggested = (word: string) => own(content.phrases, word.replace(/s$/, ""))?.location_type as string | undefined;
  return known?.kind ?? words.map(suggested).find(Boolean);
}

export function destinationOf(prepared: Prepared, draws: Draws, fixed: Partial<Quest>): Destination {
  const site = prepared.asked?.site;
  const name = fixed.location || (prepared.locations.deal(draws.stream("location")) ?? site?.name);
  const isAsked = site && name && capitalise(name) === capitalise(site.name);
  const terrain = fixed.location_type ?? prepared.config.location_type ?? (isAsked ? site.terrain : undefined);
  if (terrain !== undefined || name === undefined) return { name, terrain };
  return { name, terrain: terrainOf(name, prepared) ?? UNKNOWN_GROUND };
}

/** Left to itself, a plot goes to each site of its own sort equally. A pack's new terrain counts as one such at least. */
function drawTerrain({ terrains, content }: Prepared, { plot, goal }: Premise, random: Random): string {
  if (goal.turn?.site) return goal.turn.site.terrain;
  const open = terrains.filter((terrain) => suitsTerrain(plot, terrain) && suitsTerrain(goal, terrain));
  const sitesIn = (terrain: string): number => {
    const kit = content.kits.get(terrain);
    const isAdded = !(TERRAINS as readonly string[]).includes(terrain);
    return kit?.sitesBySort.get(goal.site)?.cards.length ?? Number(isAdded);
  };
  if (open.length > 0) return random.weighted(open, sitesIn);
  const suited = goal.when?.terrain ?? plot.when?.terrain;
  return random.pick(suited ? listOf(suited).map(String) : terrains);
}

const sitesFor = ({ site, danger }: Goal, { sites, sitesBySort }: Kit): Kit["sites"] =>
  sitesBySort.get(site) ?? sitesBySort.get(danger === "wild" ? "ruin" : "hideout") ?? sites;

export function planScene(
  prepared: Prepared,
  { draws, ledger }: PlanInput<Quest>,
  destination: Destination,
  { premise, town }: { premise: Premise; town: string },
): Scene {
  const { config, content, world } = prepared;
  const { plot, goal, round } = premise;
  const random = draws.stream("location");
  // A request that names no place, for a deed that needs none, is met in the giver's town.
  const isAtHome =
    prepared.asked?.facts.placed === "town" && !destination.name && (destination.terrain ?? "city") === "city";
  const { name, terrain: settled } = isAtHome ? { name: town, terrain: "city" } : destination;
  const terrain = settled ?? drawTerrain(prepared, premise, draws.stream("location_type"));
  const usual = content.kits.get(terrain);
  const itsOwn = goal.turn?.site?.terrain === terrain ? { ...goal.turn.site, id: "-", sorts: [] } : undefined;
  const isNamed = (site: SiteData): boolean => `${name} `.startsWith(`The ${site.name} `);
  const ours = name ? [...listOf(itsOwn), ...(usual?.sites.cards ?? [])].find(isNamed) : undefined;
  const isGuess = name && !ours && !config.location_type && terrain === UNKNOWN_GROUND && !terrainOf(name, prepared);
  const kit = usual && !isGuess && !(prepared.asked?.site && !ours) ? usual : content.unknownKit;

  // Each telling of a plot takes the next of its sites.
  const site = name ? ours : (itsOwn ?? sitesFor(goal, kit).deal(random.fork(plot.key).at(round)));
  const siteName = site?.name ?? wordsOf(terrain);
  // Nobody writes "the drowned abbey near the Sunken Abbey".
  const words = siteName.split(" ").map(capitalise);
  const places = world.places.filter(
    (place) => place.kind === terrain && !words.some((word) => place.name.includes(word)),
  );
  const luck = random.float();
  const isUnderTown = terrain === "dungeon" && site?.sorts.some((sort) => UNDER_TOWNS.includes(sort));
  const within = isUnderTown ? "beneath" : kit.within;
  const place = terrain === "city" || isUnderTown ? town : places[Math.floor(luck * places.length)]?.name;
  const given = name?.replace(/^The /, "the ");
  const short = given && !ours ? given : `the ${siteName}`;
  const full = given ?? (place ? `${short} ${within} ${place}` : short);

  const settle = <T extends string | { id: string }>(detail: string, list: readonly T[]): T =>
    ledger.settle(detail, random.pick(list), list, idOf);
  const stops = config.specific_locations;
  return {
    terrain,
    kit,
    site: site ?? kit,
    short,
    full,
    region: full.slice(short.length + within.length + 2) || short,
    isInTown: isAtHome || (!given && place === town),
    stops: stops.length > 1 ? stops.filter((stop) => capitalise(stop) !== capitalise(full)) : NO_STOPS,
    foe: plot.foe ?? settle("foe", kit.foes),
    vermin: settle("vermin", kit.vermin),
    beast: goal.turn?.beast ?? settle("beast", kit.beasts),
    gear: settle("gear", kit.gear),
    lock: settle("lock", goal.danger === "guarded" ? content.strongroom_locks : kit.locks),
    hazard: config.environmental_hazards ? settle("hazard", kit.hazards) : undefined,
  };
}
