import type { Content } from "../content/content";
import type { Section } from "../content/section";
import { Random } from "../engine/random";
import { culturesSection } from "../naming/content";
import { worldSection } from "./content";
import { drawHistory } from "./history";
import { referenceKey } from "./parse";
import { bannedWordsOf, vocabularyOf } from "./rules";
import type { Setting } from "./schema";
import { currencyOf } from "./terms";
import type { Faction, Person, Place, World, WorldEvent } from "./world";

const midSentence = (name: string): string => name.replace(/^The /, "the ");

function finder<T extends { name: string }>(entries: readonly T[]): (name: string | undefined) => T | undefined {
  const byKey = new Map(entries.map((entry) => [referenceKey(entry.name), entry]));
  return (name) => (name === undefined ? undefined : byKey.get(referenceKey(name)));
}

const orNone = <T>(list: T[]): T[] | undefined => (list.length > 0 ? list : undefined);

/** What every world is drawn from. */
export const WORLD_SECTIONS: readonly Section[] = [culturesSection, worldSection];

/** The setting, with whatever it leaves out drawn from the seed. */
export function buildWorld(setting: Setting | undefined, content: Content, seed: string): World {
  const { genre } = content;
  const random = Random.fromSeed(seed).fork("history");
  const base = {
    genre,
    content,
    vocabulary: vocabularyOf(setting, genre),
    banned: bannedWordsOf(setting),
    derived: new Map(),
  };
  if (!setting) return { ...base, ...drawHistory(random, base, {}) };

  const ownPlaces = (setting.places ?? []).map(
    ({ name, kind = "city", description }): Place => ({ name: midSentence(name), kind, description }),
  );
  const currency = currencyOf(setting);
  const { places, towns } = drawHistory(random, base, { places: orNone(ownPlaces), currency });
  const placeNamed = finder(places);
  const unsaid = random.fork("unsaid");

  const factions = (setting.factions ?? []).map(
    ({ name, kind = "guild", seat, description }): Faction => ({
      name: midSentence(name),
      kind,
      seat: placeNamed(seat) ?? unsaid.pick(towns),
      description,
    }),
  );
  const factionNamed = finder(factions);
  factions.forEach((faction, index) => {
    faction.rival = factionNamed(setting.factions?.[index]?.rival);
  });
  const people = (setting.people ?? []).map(
    ({ name, gender = "unknown", role = "notable", place, faction, description }): Person => {
      const group = factionNamed(faction);
      return {
        name,
        gender,
        role,
        place: placeNamed(place) ?? group?.seat ?? unsaid.pick(towns),
        faction: group,
        description,
      };
    },
  );
  const events = (setting.events ?? []).map(
    ({ name, kind, place, years_ago, description }): WorldEvent => ({
      name: midSentence(name),
      kind,
      place: placeNamed(place) ?? places.find((known) => name.includes(known.name)) ?? unsaid.pick(places),
      yearsAgo: years_ago === undefined ? unsaid.int(5, 30) : Math.round(years_ago),
      description,
    }),
  );
  const given = { places, factions: orNone(factions), people: orNone(people), events: orNone(events), currency };
  const { name, description, premise } = setting;
  return { ...base, name, description, premise, ...drawHistory(random, base, given) };
}
