import { PcgError } from "../../../errors";
import { type Land, landFault, readLand } from "../../../geography/land";
import { BIOME_TABLE, isWater } from "../../../geography/lists";
import { spread } from "../../../geography/paths";
import type { Resource } from "../../../schema/kind-table";
import type { Faction } from "../../faction/result";
import type { Place } from "../../place/result";
import type { GameWorld } from "../result";

/** A world with what stands on its map. */
export interface Atlas {
  world: GameWorld;
  land: Land;
  places: readonly Place[];
  /** Its governments. */
  realms: readonly Faction[];
}

/** Each world among the resources, with its own places and realms. */
export function atlasesOf(resources: readonly Resource[]): Atlas[] {
  const worlds = resources.filter((one): one is GameWorld => one.kind === "world");
  return worlds.map((world) => {
    const fault = landFault(world.map);
    if (fault)
      throw new PcgError("invalid_value", `The map of ${world.name} cannot be drawn. ${fault}`, { fields: ["map"] });
    const isOurs = ({ world_id }: Place | Faction): boolean => (world_id ?? worlds[0]?.id) === world.id;
    const { width, height } = world.map;
    const isOnMap = ({ position: at }: Place): boolean =>
      at !== undefined && at.x >= -1 && at.x <= width && at.y >= -1 && at.y <= height;
    return {
      world,
      land: readLand(world.map),
      places: resources.filter((one): one is Place => one.kind === "place" && isOurs(one) && isOnMap(one)),
      realms: resources.filter(
        (one): one is Faction => one.kind === "faction" && isOurs(one) && one.type === "government",
      ),
    };
  });
}

/** For each cell, the index of the realm whose places are nearest, or -1. So a border moves when a town changes hands. */
export function territories({ land: { grid, biomes }, places, realms }: Atlas): Int32Array {
  const index = new Map<string | undefined, number>(realms.map(({ id }, i) => [id, i]));
  const held = places.filter(({ type, faction_id }) => type !== "region" && index.has(faction_id));
  const costs = Float64Array.from(biomes, (biome) => (isWater(biome) ? 7 : Math.min(7, BIOME_TABLE[biome].cost)));
  const { owner } = spread(
    grid,
    costs,
    held.map(({ position }) => grid.at(position)),
  );
  return owner.map((nearest) => index.get(held[nearest]?.faction_id) ?? -1);
}
