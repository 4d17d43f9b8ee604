import type { Random } from "../../engine/random";
import { type Land, landFault, readLand, type StoredLand } from "../../geography/land";
import { isBuilding, isWater } from "../../geography/lists";
import { Sites } from "../../geography/sites";
import type { Cast, Member } from "../../pipeline/cast";
import type { Ground } from "./alone";
import type { Place } from "./result";

const REACH = 9;

const surveyed = new WeakMap<StoredLand, { land: Land; sites: Sites }>();

/** The land cells round one, the nearest first, each with its steps from there. */
function around({ grid, biomes }: Land, start: number): Map<number, number> {
  const steps = new Map([[start, 0]]);
  for (const [cell, count] of steps)
    for (let step = 0; step < 4 && count < REACH; step++) {
      const next = grid.beside(cell, step);
      if (next >= 0 && !steps.has(next) && !isWater(biomes[next])) steps.set(next, count + 1);
    }
  return steps;
}

/** Puts a new place in an existing one, or on free ground near it with a trail between them. */
export function besideOnMap(
  anchor: Member<"place">,
  type: string,
  grounds: readonly Ground[],
  cast: Cast,
  random: Random,
): Partial<Place> {
  const { id, world_id, parent_id, position = { x: 0, y: 0 }, level, culture, faction_id, site, biome } = anchor;
  const shared = { world_id, level, culture, position };
  if (isBuilding(type)) return { ...shared, parent_id: id, ...(site && biome && { site, biome }) };
  if (type === "region") return shared;
  const map = world_id === undefined ? undefined : cast.get("world", world_id)?.map;
  const beside = (distance: number, by: string) => ({
    ...shared,
    parent_id,
    faction_id,
    routes: [{ place_id: id, distance, by }],
  });
  if (!map || landFault(map)) return beside(random.int(2, 9), "trail");
  if (!surveyed.has(map)) {
    const land = readLand(map);
    surveyed.set(map, { land, sites: new Sites(land, random.at(0)) });
  }
  const { land, sites } = surveyed.get(map) as { land: Land; sites: Sites };
  const { grid, biomes } = land;
  const held = cast
    .all("place")
    .flatMap((other) => (other.position && other.world_id === world_id ? grid.at(other.position) : []));
  const near = [...around(land, grid.at(position))];
  const free = near.filter(([cell]) => held.every((other) => grid.distance(cell, other) >= 2));
  const suited = free.filter(([cell]) =>
    grounds.some((one) => one.site === sites.at(cell) && one.biome === biomes[cell]),
  );
  const [cell, steps] = random.pick([suited, free, near].find(({ length }) => length > 0) ?? near);
  return {
    ...beside(
      Math.max(1, Math.round(steps * map.cell_size)),
      biome === "space" || biome === "nebula" ? "lane" : "trail",
    ),
    position: { x: grid.x(cell), y: grid.y(cell) },
    ...(suited.length > 0 && { site: sites.at(cell), biome: biomes[cell] }),
  };
}
