// The facts of a place that no world's survey has decided.
import type { Random } from "../../engine/random";
import { listOf } from "../../engine/storylet";
import { conflict } from "../../errors";
import { type Biome, isBuilding, isSettlement, PLACE_TYPES, SITES, type Site } from "../../geography/lists";
import type { Cast, Member } from "../../pipeline/cast";
import type { Places, Sort } from "./content";
import { allows, biomesAt, sitesFor } from "./ground";
import type { Place } from "./result";

export type Ground = Pick<Place, "type" | "site" | "biome">;
export type Asked = Partial<Pick<Place, "type" | "subtype" | "site" | "biome" | "livelihood">>;

/** A sort, with each ground that it could have. */
export interface Option {
  sort: Sort;
  grounds: Ground[];
}

export function optionsFor({ data }: Places, asked: Asked): Option[] {
  const trade = data.trades.find(({ id }) => id === asked.livelihood);
  const isKnown = data.sorts.some(({ id }) => id === asked.subtype);
  const options = data.sorts.flatMap((sort) => {
    if (isKnown && sort.id !== asked.subtype) return [];
    const fits = (fact: keyof Ground, value: string): boolean =>
      (asked[fact] ?? value) === value && allows(sort, fact, value) && (!trade || allows(trade, fact, value));
    const types = PLACE_TYPES.filter(
      (type) => fits("type", type) && (!asked.livelihood || asked.type || isSettlement(type)),
    );
    const grounds = types.flatMap((type) => {
      const sites = sort.when?.site || asked.site ? SITES : (Object.keys(sitesFor(type)) as Site[]);
      // A sort that names no ground in space is not for a sector.
      const biomes = (site: Site): Biome[] =>
        biomesAt(site).filter(
          (biome) =>
            fits("biome", biome) && (sort.when?.site || sort.when?.biome || !["space", "nebula"].includes(biome)),
        );
      return sites
        .filter((site) => fits("site", site))
        .flatMap((site) => biomes(site).map((biome) => ({ type, site, biome })));
    });
    return grounds.length > 0 ? { sort, grounds } : [];
  });
  // Settlements are what most people mean by a place.
  return options.flatMap((option) =>
    listOf(option.sort.when?.type).includes("town") ? [option, option, option] : option,
  );
}

export function refuseEmpty(options: readonly Option[], asked: Asked): void {
  if (options.length > 0) return;
  const fields = Object.entries(asked).flatMap(([field, value]) =>
    value ? (field === "type" ? "place_type" : field) : [],
  );
  throw conflict(
    fields.length > 1 ? fields : [...fields, "genre"],
    "no place of this genre is like that. Leave one of them out.",
  );
}

/** An existing place that a new one can be in or beside. */
export function anchorFor(
  cast: Cast,
  asked: Asked,
  type: string,
  level: number | undefined,
  random: Random,
): Member<"place"> | undefined {
  const suits = (other: Member<"place">): boolean =>
    other.position !== undefined &&
    (isBuilding(type) ? isSettlement(other.type) : other.type !== "region" && !isBuilding(other.type));
  const near = (passes: typeof suits) => cast.near("place", level ?? 1, random, passes, level === undefined ? 100 : 3);
  return near((other) => suits(other) && (asked.biome ?? other.biome) === other.biome) ?? near(suits);
}
