import type { Point } from "../../../drawing/svg";
import { isWater } from "../../../geography/lists";
import { type Atlas, territories } from "./atlas";
import { shapesOf, shoreAt } from "./canvas";

const MILES_IN_A_DEGREE = 69.09;
/** Keeps a vast map clear of the poles. */
const MOST_DEGREES = 120;

const isAnticlockwise = (ring: readonly Point[]): boolean =>
  ring.reduce((area, [x, y], i) => {
    const [nextX, nextY] = ring[(i + 1) % ring.length] as Point;
    return area + x * nextY - nextX * y;
  }, 0) > 0;

/** The map as GeoJSON features, each with a `layer`. It lies round 0°, 0°, where a GIS measures its miles truly. */
export function featuresOf(atlas: Atlas): object[] {
  const { world, land, places, realms } = atlas;
  const { grid, biomes } = land;
  const degrees = Math.min(
    (world.map.cell_size || 1) / MILES_IN_A_DEGREE,
    MOST_DEGREES / Math.max(grid.width, grid.height),
  );
  const along = (cells: number, side: number): number =>
    Math.round((Math.max(0, Math.min(side, cells + 0.5)) - side / 2) * degrees * 1e6) / 1e6;
  const at = ([x, y]: Point): Point => [along(x, grid.width), 0 - along(y, grid.height)];
  const feature = (layer: string, type: string, coordinates: unknown, properties: object = {}): object => ({
    type: "Feature",
    id: "id" in properties ? properties.id : undefined,
    properties: { layer, ...properties },
    geometry: { type, coordinates },
  });
  const area = (layer: string, valueAt: (cell: number) => number, properties?: object): object[] => {
    const shapes = shapesOf(grid, valueAt, 0).map((shape) =>
      shape.map((cells, i) => {
        const ring = cells.map(at);
        return isAnticlockwise(ring) === (i === 0) ? ring : ring.reverse();
      }),
    );
    return shapes.length > 0 ? [feature(layer, "MultiPolygon", shapes, properties)] : [];
  };
  const where = (passes: (cell: number) => boolean) => (cell: number) => (passes(cell) ? 1 : -1);
  const line = (layer: string, { cells, ...properties }: { cells: readonly number[] }): object[] => {
    const points = cells.map((cell) => at([grid.x(cell), grid.y(cell)]));
    return points.length > 1 ? [feature(layer, "LineString", points, properties)] : [];
  };
  const owners = territories(atlas);
  const placed = new Map(places.map(({ id, position }) => [id, at([position.x, position.y])]));
  return [
    ...(world.landform === "sector" ? [] : area("land", shoreAt(atlas))),
    ...[...new Set(biomes)].sort().flatMap((biome) =>
      area(
        "biomes",
        where((cell) => biomes[cell] === biome),
        { biome },
      ),
    ),
    ...realms.flatMap(({ id, name }, i) =>
      area(
        "realms",
        where((cell) => owners[cell] === i && !isWater(biomes[cell])),
        { id, name },
      ),
    ),
    ...world.map.rivers.flatMap((river) => line("rivers", river)),
    ...world.map.roads.flatMap((road) => line("roads", road)),
    ...places.flatMap(({ id, routes }) =>
      routes
        .filter(({ place_id }) => id < place_id && placed.has(place_id))
        .map(({ place_id, distance, by }) =>
          feature("routes", "LineString", [placed.get(id), placed.get(place_id)], {
            from_id: id,
            to_id: place_id,
            distance,
            by,
          }),
        ),
    ),
    ...places.map(({ id, name, type, subtype, level, population, parent_id, faction_id, description }) => {
      const properties = { id, name, type, subtype, level, population, parent_id, faction_id, description };
      return feature("places", "Point", placed.get(id), properties);
    }),
  ];
}
