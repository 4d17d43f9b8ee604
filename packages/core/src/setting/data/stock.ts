import type { Terrain } from "../../vocabulary/lists";
import type { Currency, Faction, WorldEvent } from "../world";

export type FactionKind = Faction["kind"];
export type EventKind = NonNullable<WorldEvent["kind"]>;

/**
 * What one genre's worlds are named from. In a pattern, `{word}` is one of `words.word`, and `{place}` is where the
 * faction sits or the event happened. Word lists are split at spaces, with `_` for a space within a word.
 */
export interface Stock {
  words: Readonly<Record<string, string>>;
  places: Readonly<Record<Terrain, readonly string[]>>;
  factions: Readonly<Record<FactionKind, readonly string[]>>;
  /** Patterns that suit any place, and those that suit only a city. */
  events: Readonly<Record<EventKind, { anywhere: readonly string[]; city: readonly string[] }>>;
  roles: Readonly<Record<FactionKind, readonly string[]>>;
  /** The first that holds no banned word is used. */
  currencies: readonly Currency[];
}
