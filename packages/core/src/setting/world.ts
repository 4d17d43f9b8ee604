import type { Content } from "../content/content";
import type { BannedWords } from "../text/banned-words";
import type { NameMarker } from "../text/name-marker";
import type { BaseGenre } from "../vocabulary/genres";
import type { Terrain } from "../vocabulary/lists";
import type { Vocabulary } from "../vocabulary/vocabulary";

// Every name here reads as it would in mid-sentence: "Harrowmere", "the Tallow Guild", "the Siege of Harrowmere".

export const FACTION_KINDS = ["guild", "military", "faith", "criminal", "scholarly", "government"] as const;
export const EVENT_KINDS = ["war", "disaster", "plague", "uprising", "discovery", "treaty"] as const;

export interface Place {
  /** Where it is one of the cast. */
  id?: string;
  name: string;
  kind: Terrain;
  description?: string;
}

/** Its name may be singular or plural, so a line never makes it the subject of a verb that shows number. */
export interface Faction {
  /** Where it is one of the cast. */
  id?: string;
  name: string;
  kind: (typeof FACTION_KINDS)[number];
  seat: Place;
  rival?: Faction;
  description?: string;
}

/** Someone well known, and alive today. */
export interface Person {
  /** Where it is one of the cast. */
  id?: string;
  name: string;
  gender: string;
  /** A common noun: "harbourmaster". */
  role: string;
  place: Place;
  faction?: Faction;
  description?: string;
}

export interface WorldEvent {
  /** Where it is one of the cast. */
  id?: string;
  name: string;
  /** None where the setting does not say, and then a line can only date things by it. */
  kind?: (typeof EVENT_KINDS)[number];
  place: Place;
  yearsAgo: number;
  description?: string;
}

export interface Currency {
  singular: string;
  plural: string;
}

/** What resources share: the user's setting, with whatever it leaves out drawn from the seed. No list is empty. */
export interface World {
  genre: BaseGenre;
  /** The packs of its genre, with the setting's own. */
  content: Content;
  name?: string;
  description?: string;
  premise?: string;
  /** A setting may lack any one kind of place. */
  places: readonly Place[];
  /** The places where people live and work: the cities, or all places where there are none. */
  towns: readonly Place[];
  factions: readonly Faction[];
  people: readonly Person[];
  events: readonly WorldEvent[];
  currency: Currency;
  banned?: BannedWords;
  vocabulary: Vocabulary;
  /** Set where these are a cast's, whose names prose must follow. */
  marker?: NameMarker;
  /** What `perWorld` has made of it. */
  derived: Map<unknown, unknown>;
}

/** Runs `make` once for each world. A WeakMap would keep a server's short-lived worlds from being collected young. */
export function perWorld<T>(make: (world: World) => T): (world: World) => T {
  return (world) => {
    let made = world.derived.get(make) as T | undefined;
    if (made === undefined) {
      made = make(world);
      world.derived.set(make, made);
    }
    return made;
  };
}

/** "1 crown", "40 crowns". */
export const money = (amount: number, { singular, plural }: Currency): string =>
  `${amount} ${amount === 1 ? singular : plural}`;
