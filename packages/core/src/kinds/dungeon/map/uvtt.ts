// Universal VTT: a picture of a floor, with its walls, doors and lights in tiles.
import type { Point } from "../../../drawing/svg";
import { base64Of } from "../../../util";
import type { Floor } from "../result";
import { isPillar, liesAcross, wallsOf, withSlants } from "./outline";

const QUARTER_TURN = 1.570796;
/** In tiles, and as alpha, red, green and blue. */
const LIGHTS: Readonly<Record<string, { range: number; color: string }>> = {
  brazier: { range: 4, color: "ffffad58" },
  console: { range: 2, color: "ff7fd0ff" },
  fungus: { range: 1.5, color: "ff9fe8b0" },
};

const pointOf = ([x, y]: Point) => ({ x, y });
const closed = (ring: readonly Point[]) => [...ring, ...ring.slice(0, 1)].map(pointOf);

function pillarsOf(floor: Floor): Point[][] {
  const [near, far] = [0.25, 0.75];
  return floor.tiles.flatMap((row, y) =>
    [...row].flatMap((_, x): Point[][] =>
      isPillar(floor, x, y)
        ? [
            [
              [x + near, y + near],
              [x + far, y + near],
              [x + far, y + far],
              [x + near, y + far],
            ],
          ]
        : [],
    ),
  );
}

/** `known` is the floor as players have it. A secret door lies flush with their side's wall, so that no alcove shows. */
export function universalVtt(floor: Floor, known: Floor, png: Uint8Array, pixels: number): string {
  const portals = floor.doors.map((door) => {
    const isAcross = liesAcross(floor, door);
    const [outX, outY] = isAcross ? [0, 1] : [1, 0];
    const isKnownBeyond = (known.tiles[door.y + outY]?.[door.x + outX] ?? "#") !== "#";
    const shift = door.secret ? (isKnownBeyond ? 0.5 : -0.5) : 0;
    const [x, y] = [door.x + 0.5 + outX * shift, door.y + 0.5 + outY * shift];
    return {
      position: { x, y },
      bounds: [-0.5, 0.5].map((half) => ({ x: x + outY * half, y: y + outX * half })),
      rotation: isAcross ? 0 : QUARTER_TURN,
      closed: true,
      freestanding: false,
    };
  });
  const map = {
    format: 0.3,
    resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: floor.width, y: floor.height }, pixels_per_grid: pixels },
    line_of_sight: wallsOf(floor).map((ring) => closed(withSlants(ring, floor.doors))),
    objects_line_of_sight: pillarsOf(floor).map(closed),
    portals,
    environment: { baked_lighting: false, ambient_light: "ffffffff" },
    lights: floor.props.flatMap(({ x, y, type }) =>
      Object.hasOwn(LIGHTS, type)
        ? { position: { x: x + 0.5, y: y + 0.5 }, ...LIGHTS[type], intensity: 1, shadows: true }
        : [],
    ),
    image: base64Of(png),
  };
  return `${JSON.stringify(map)}\n`;
}
