import type { Draws } from "../../random/draws";
import { capitalise, wordsOf } from "../../text/words";
import { own } from "../../util";
import { TERRAINS } from "../../vocabulary/lists";
import type { Kit, Site } from "./data/types";
import type { Brief } from "./prepare";
import type { Quest } from "./result";

/** Where a quest leads, and what is there. */
export interface Scene {
  terrain: string;
  /** The terrain whose material is used: "other" for a custom one. */
  kitName: string;
  kit: Kit;
  site: Site;
  /** The site in mid-sentence: "the ossuary", and with its place, "the ossuary of the Sunless Vaults". */
  short: string;
  full: string;
  /** The place of the world that holds it, or the site again. */
  region: string;
  /** The user's other locations, for the early steps. */
  stops: readonly string[];
  foe: string;
  vermin: string;
  beast: string;
  gear: Kit["gear"][number];
  hazard: Kit["hazards"][number];
  lock: Kit["locks"][number];
}

const NO_STOPS: readonly string[] = [];

export function planScene({ config, content, world }: Brief, draws: Draws, fixed: Partial<Quest>): Scene {
  const dealt = draws.stream("location_type").deal(TERRAINS, "terrains");
  const given = fixed.location ?? config.specific_locations[0];
  const random = draws.stream("location");
  const chosen = given === undefined || fixed.location ? given : random.deal(config.specific_locations, "own");
  const known = chosen && world.places.find(({ name }) => chosen.toLowerCase().includes(name.toLowerCase()));
  const terrain = fixed.location_type ?? config.location_type ?? (known ? known.kind : dealt);
  const kitName = own(content.kits, terrain) ? terrain : "other";
  const kit = content.kits[kitName] as Kit;

  // A terrain comes round once in every five quests, and counts its own turns so that its sites do not repeat.
  const turn = random.at(config.location_type ? draws.position : Math.floor(draws.position / TERRAINS.length));
  let site = turn.deal(kit.sites, kitName);
  const places = world.places.filter((place) => place.kind === terrain);
  const place = places.length > 0 ? random.pick(places).name : undefined;
  let short = `the ${kitName === "other" ? wordsOf(terrain) : site.name}`;
  let full = place ? `${short} ${kit.within} ${place}` : short;
  let region = place ?? short;
  if (chosen && chosen !== capitalise(full)) {
    site = content.kits.other?.sites[0] as Site;
    short = full = region = chosen.replace(/^The /, "the ");
  }
  const stops = config.specific_locations;
  return {
    terrain,
    kitName,
    kit,
    site,
    short,
    full,
    region,
    stops: stops.length > 1 ? stops.filter((stop) => stop !== chosen) : NO_STOPS,
    foe: random.pick(kit.foes),
    vermin: random.pick(kit.vermin),
    beast: random.pick(kit.beasts),
    gear: turn.deal(kit.gear, "gear"),
    hazard: turn.deal(kit.hazards, "hazards"),
    lock: random.pick(kit.locks),
  };
}
