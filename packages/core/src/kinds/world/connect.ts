// Routes, levels, regions and buildings: what follows from where the places stand.
import { isBuilding, isSettlement, isWater, type PlaceType } from "../../geography/lists";
import { type Link, layRoads, type Stretch } from "../../geography/roads";
import type { Sites } from "../../geography/sites";
import { Travel } from "../../geography/travel";
import { defined } from "../../util";
import type { OwnPlace } from "./own";
import { asWritten } from "./settle";
import type { Spot, Survey } from "./survey";

export const townsOf = ({ stops }: Survey): number[] => stops.flatMap(({ type }, i) => (isSettlement(type) ? i : []));

export function commonest<T>(values: readonly T[]): T | undefined {
  const counts = new Map<T, number>();
  for (const value of values) if (value !== undefined) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

export function connect(
  survey: Survey,
  sites: Sites,
  cellSize: number,
  isSpace: boolean,
): { travel: Travel; roads: Stretch[] } {
  const { stops, land } = survey;
  const ends = stops.map(({ type, position }) => {
    const cell = land.grid.at(position);
    return { cell, isSettled: isSettlement(type) || type === "stronghold", isOnCoast: sites.isOnCoast(cell) };
  });
  const { links, stretches } = layRoads(land, ends, isSpace);
  return { travel: routesFrom(survey, links, cellSize), roads: stretches };
}

/** Gives each place its routes. */
export function routesFrom({ stops }: Survey, links: readonly Link[], cellSize: number): Travel {
  // Levels follow the distances that a game will see.
  for (const link of links) link.length = Math.max(1, Math.round(link.length * cellSize));
  const travel = new Travel(stops.length, links);
  for (const [i, stop] of stops.entries())
    stop.routes = (travel.ways[i] ?? [])
      .map(({ to, link }) => ({ place_id: (stops[to] as Spot).id, distance: link.length, by: link.by }))
      .sort((a, b) => a.distance - b.distance);
  return travel;
}

/** What a neighbour has to spare is the likeliest lack, since that is what the road is for. */
export function findLacks(survey: Survey, travel: Travel): void {
  const { stops, prepared, random } = survey;
  for (const i of townsOf(survey)) {
    const { type, subtype, site, biome, livelihood, makes } = stops[i] as Spot;
    const nearby = (travel.ways[i] ?? [])
      .map(({ to }) => stops[to] as Spot)
      .filter((other) => isSettlement(other.type));
    const deal = (fits: (lacks: string) => boolean) =>
      survey.deal(
        prepared.places.wants,
        { type, subtype, site, biome, livelihood },
        ({ lacks }) => lacks !== makes && fits(lacks),
      );
    const want =
      (random.chance(0.5) && deal((lacks) => nearby.some((other) => other.makes === lacks))) || deal(() => true);
    if (want) (stops[i] as Spot).lacks = want.lacks;
  }
}

/** A player begins in the user's first town, or else in one towards the edge, so that the world opens out. */
export function chooseStart(survey: Survey, travel: Travel): Spot {
  const { stops, prepared, random } = survey;
  const towns = townsOf(survey);
  const outer = travel.farApart(towns, 4).slice(1);
  const start = prepared.own.towns > 0 || outer.length === 0 ? (towns[0] as number) : random.pick(outer);
  const { distance } = travel.from([start]);
  const furthest = Math.max(1, ...distance);
  const [low, high] = prepared.levels;
  for (const [i, stop] of stops.entries())
    stop.level = low + Math.round(((high - low) * (distance[i] as number)) / furthest);
  return stops[start] as Spot;
}

export function drawRegions(survey: Survey, travel: Travel): void {
  const { stops, prepared, land } = survey;
  const own = prepared.own.places.filter(({ type }) => type === "region");
  const inside = (region: OwnPlace): number[] =>
    prepared.own.places
      .flatMap(({ name, parent }) =>
        parent === region.name ? stops.indexOf(survey.called("place", name) as Spot) : [],
      )
      .filter((i) => i >= 0);
  const anchored = own.toSorted((a, b) => inside(b).length - inside(a).length);
  const all = stops.map((_, i) => i);
  const seeds = travel.farApart(
    all,
    Math.max(prepared.counts.regions, own.length),
    anchored.flatMap((region) => inside(region).slice(0, 1)),
  );
  const { owner } = travel.from(seeds, 2);
  for (const [i, region] of anchored.entries()) for (const stop of inside(region)) owner[stop] = i;
  for (const [i, seed] of seeds.entries()) {
    const members = stops.filter((_, stop) => owner[stop] === i);
    const mean = (axis: "x" | "y"): number =>
      Math.round(members.reduce((sum, { position }) => sum + position[axis], 0) / members.length);
    const middle = { x: mean("x"), y: mean("y") };
    const lead = members.find(({ type }) => isSettlement(type)) ?? (stops[seed] as Spot);
    const ground = {
      type: "region",
      site: commonest(members.map(({ site }) => site)) ?? lead.site,
      biome: commonest(members.map(({ biome }) => biome)) ?? lead.biome,
    };
    const given = anchored[i];
    const region = survey.add("place", {
      ...(given && asWritten(given)),
      ...ground,
      subtype: survey.deal(prepared.places.sorts, ground)?.id ?? "region",
      position: isWater(land.biomes[land.grid.at(middle)]) ? lead.position : middle,
      level: Math.min(...members.map(({ level = 1 }) => level)),
      population: members.reduce((sum, { population = 0 }) => sum + population, 0),
      routes: [],
      ...defined({
        culture: commonest(members.map(({ culture }) => culture ?? "")) || undefined,
        faction_id: commonest(members.map(({ type, faction_id }) => (isSettlement(type) ? faction_id : undefined))),
        livelihood: isSettlement(lead.type) ? lead.livelihood : undefined,
      }),
    });
    for (const member of members) member.parent_id = region.id;
  }
}

export function build(
  survey: Survey,
  type: PlaceType,
  town: Spot,
  wish: { own?: OwnPlace; holder?: { id: string; type: string } } = {},
): Spot {
  const { site, biome, position, level, culture } = town;
  const { own, holder } = wish;
  const sort =
    own?.sort ?? survey.deal(survey.prepared.places.sorts, { type, site, biome, holder: holder?.type ?? "none" });
  return survey.add("place", {
    ...(own && asWritten(own)),
    type,
    subtype: sort?.id ?? type,
    parent_id: town.id,
    site,
    biome,
    position,
    routes: [],
    ...defined({ level, culture, faction_id: holder?.id }),
  });
}

export function addBuildings(survey: Survey, start: Spot): void {
  const { own, counts } = survey.prepared;
  for (const place of own.places.filter(({ type }) => isBuilding(type))) {
    const town = survey.called<Spot>("place", place.parent);
    build(survey, place.type, town?.routes.length ? town : start, { own: place });
  }
  const others = survey.stops.filter((stop) => stop !== start && isSettlement(stop.type));
  for (const town of [start, ...others].slice(0, counts.inns)) build(survey, "inn", town);
}
