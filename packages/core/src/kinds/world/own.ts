// What the user's setting says of its places, factions, people and events, in the terms of a map.
import { listOf } from "../../engine/storylet";
import { isBuilding, isSettlement, type PlaceType, type Site } from "../../geography/lists";
import type { Setting } from "../../setting/schema";
import { plural } from "../../text/words";
import type { Terrain } from "../../vocabulary/lists";
import type { FactionSort, Factions } from "../faction/content";
import type { Places, Sort } from "../place/content";
import { allows } from "../place/ground";

type Entry<Key extends "places" | "factions" | "people" | "events"> = NonNullable<Setting[Key]>[number];

export interface OwnPlace extends Omit<Entry<"places">, "type"> {
  type: PlaceType;
  /** What its name or description says that it is. */
  sort?: Sort;
  /** The user chose its type, where otherwise a town might become a capital city. */
  isTyped: boolean;
}

export interface OwnFaction extends Entry<"factions"> {
  type: FactionSort["type"];
  sort?: FactionSort;
}

export interface Own {
  places: readonly OwnPlace[];
  factions: readonly OwnFaction[];
  people: readonly Entry<"people">[];
  events: readonly Entry<"events">[];
  towns: number;
  outlying: number;
  buildings: number;
}

export const NOTHING_OWN: Own = {
  places: [],
  factions: [],
  people: [],
  events: [],
  towns: 0,
  outlying: 0,
  buildings: 0,
};

const TYPES: Readonly<Record<Terrain, readonly PlaceType[]>> = {
  city: ["town", "stronghold", "inn", "temple"],
  wilderness: ["wilds", "landmark"],
  dungeon: ["ruin", "cave"],
  underwater: ["landmark"],
  sky: ["landmark"],
};
const OFF_LAND: Readonly<Partial<Record<Terrain, string>>> = { underwater: "underwater", sky: "floating" };

/** The entry whose cue comes last in the text, since "Mill Wood" is a wood. In a name, a cue may end a word: "Saltford". */
export function cued<Entry extends { words?: string[] }>(
  entries: readonly Entry[],
  text = "",
  isName = false,
): Entry | undefined {
  const spaced = ` ${text.toLowerCase().replace(/[^\p{L}]+/gu, " ")} `;
  const endOf = (word: string): number => {
    const at = spaced.lastIndexOf(`${isName && word.length > 3 ? "" : " "}${word} `);
    return at < 0 ? -1 : spaced.indexOf(word, at) + word.length * 1.01;
  };
  let best: { entry?: Entry; end: number } = { end: -1 };
  for (const entry of entries)
    for (const word of listOf(entry.words)) {
      const end = Math.max(endOf(word), endOf(plural(word)));
      if (end > best.end) best = { entry, end };
    }
  return best.entry;
}

function placeOf(entry: Entry<"places">, { data }: Places): OwnPlace {
  const { name, description, kind, site } = entry;
  const types = entry.type ? [entry.type] : kind ? TYPES[kind] : [...new Set(Object.values(TYPES).flat())];
  const sorts = data.sorts.filter(
    (sort) => types.some((type) => allows(sort, "type", type)) && (!site || allows(sort, "site", site)),
  );
  // A town's description may well speak of a wood or a tower, so only its name or its kind makes it something else.
  const usual =
    entry.type || kind === "wilderness" || kind === "dungeon"
      ? sorts
      : sorts.filter((sort) => allows(sort, "type", "town"));
  const sort =
    kind && OFF_LAND[kind]
      ? cued(sorts, OFF_LAND[kind])
      : (cued(sorts, name) ?? cued(usual, description) ?? cued(usual, name, true));
  const type = types.find((one) => !sort || allows(sort, "type", one)) as PlaceType;
  return { ...entry, site: site as Site | undefined, type, sort, isTyped: entry.type !== undefined };
}

function factionOf(entry: Entry<"factions">, { data }: Factions): OwnFaction {
  const sorts = data.sorts.filter(({ type }) => type === (entry.kind ?? type));
  const sort = cued(sorts, entry.name) ?? cued(sorts, entry.description);
  return { ...entry, type: entry.kind ?? sort?.type ?? "guild", sort };
}

export function ownOf(setting: Setting | undefined, places: Places, factions: Factions): Own {
  const own = (setting?.places ?? []).map((entry) => placeOf(entry, places));
  const those = (passes: (type: string) => boolean): number => own.filter(({ type }) => passes(type)).length;
  return {
    places: own,
    factions: (setting?.factions ?? []).map((entry) => factionOf(entry, factions)),
    people: setting?.people ?? [],
    events: setting?.events ?? [],
    towns: those(isSettlement),
    buildings: those(isBuilding),
    outlying: those((type) => type !== "region" && !isSettlement(type) && !isBuilding(type)),
  };
}
