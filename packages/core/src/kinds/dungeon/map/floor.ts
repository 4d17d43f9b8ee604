import { FONT_FAMILY } from "../../../drawing/lettering";
import { escapeXml, lineThrough, type Point, rounded, tag } from "../../../drawing/svg";
import { mix } from "../../../engine/hash";
import { own } from "../../../util";
import type { Dungeon, Floor } from "../result";
import { DANGER, type Inks, KEY_COLORS, PROP_SHAPES, TILE_SIZE } from "./inks";
import { isPillar, liesAcross, ringsOf, stepwise, wallsOf, withSlants } from "./outline";

const T = TILE_SIZE;
type Tile = { x: number; y: number };

export interface FloorView {
  dungeon: Dungeon;
  /** As it is shown, with or without its secrets. */
  floor: Floor;
  number: number;
  inks: Inks;
  /** The key of each lock, in order. */
  keys: readonly string[];
  nameOf(id: string): string | undefined;
  /** For a table where players look on: no numbers or contents, every door plain, and a secret one walled up. */
  isBare?: boolean;
}

export const letterOf = (lock: number): string =>
  String.fromCharCode(65 + (lock % 26)) + (lock < 26 ? "" : Math.floor(lock / 26) + 1);
export const colorOf = (lock: number): string => KEY_COLORS[lock % KEY_COLORS.length] as string;

/** From -0.5 to 0.5, and the same for a point wherever it is drawn. */
const jitter = (x: number, y: number, salt: number): number => (mix(mix(x * 4, y * 4), salt) >>> 0) / 2 ** 32 - 0.5;
const at = ({ x, y }: Tile, turn = 0): string =>
  `translate(${x * T + T / 2} ${y * T + T / 2})${turn ? `rotate(${turn})` : ""}`;

function shapeOf(rings: readonly Point[][], isNatural: boolean, roughness = 0.3): string {
  const rough = (ring: Point[]): Point[] =>
    rounded(stepwise(ring).map(([x, y]): Point => [x + jitter(x, y, 1) * roughness, y + jitter(x, y, 2) * roughness]));
  return rings
    .map((ring) =>
      lineThrough(
        (isNatural ? rough(ring) : withSlants(ring)).map(([x, y]): Point => [x * T, y * T]),
        true,
      ),
    )
    .join("");
}

function tilesOf({ tiles }: Floor, letter: string): Tile[] {
  const found: Tile[] = [];
  for (const [y, row] of tiles.entries())
    for (let x = row.indexOf(letter); x >= 0; x = row.indexOf(letter, x + 1)) found.push({ x, y });
  return found;
}

function ground({ floor, inks }: FloorView): string[] {
  const { tiles } = floor;
  const is =
    (letters: string) =>
    (x: number, y: number): boolean =>
      letters.includes(tiles[y]?.[x] ?? "#");
  // Water runs on under the walls, which hide its edge.
  const isWet = (x: number, y: number): boolean =>
    is("~")(x, y) ||
    (x >= 0 &&
      y >= 0 &&
      x < floor.width &&
      y < floor.height &&
      is("#")(x, y) &&
      [is("~")(x - 1, y), is("~")(x + 1, y), is("~")(x, y - 1), is("~")(x, y + 1)].includes(true));
  const ripples = tilesOf(floor, "~").flatMap(({ x, y }) =>
    jitter(x, y, 3) > 0.1 ? `M${x * T + 5} ${y * T + 12}q3.5-4 7 0t7 0` : [],
  );
  const stones = tilesOf(floor, ",").flatMap(({ x, y }) =>
    [4, 6, 8].map(
      (salt) =>
        `M${Math.round(x * T + 10 + jitter(x, y, salt) * 16)} ${Math.round(y * T + 11 + jitter(x, y, salt + 1) * 16)}l${salt / 2} -2 2 ${salt / 2} -${salt / 2} 1z`,
    ),
  );
  const rails = tilesOf(floor, "=").map(({ x, y }) => {
    const arms = [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ].flatMap(([across = 0, down = 0], i) => (is("=")(x + across, y + down) ? i : []));
    return arms
      .map((arm) => tag("path", { d: "M0-3.5h12M0 3.5h12M6-6v12", transform: at({ x, y }, arm * 90) }))
      .join("");
  });
  const pen = { fill: "none", stroke: inks.ink, "stroke-width": 0.8 };
  return [
    tag("path", {
      d: shapeOf(ringsOf(floor.width, floor.height, isWet), inks.rock !== "bricks", 0.2),
      fill: inks.water,
      "fill-rule": "evenodd",
      stroke: inks.ink,
      "stroke-width": 0.7,
      "stroke-opacity": 0.55,
    }),
    tag("rect", { width: floor.width * T, height: floor.height * T, fill: "url(#grid)" }),
    tag("path", { d: ripples.join(""), ...pen, opacity: 0.35 }),
    tag("path", { d: stones.join(""), ...pen }),
    tag("g", pen, rails),
  ];
}

function fittings({ floor, inks }: FloorView): string {
  const isWall = (x: number, y: number): boolean => floor.tiles[y]?.[x] === "#";
  const props = floor.props.map((prop) =>
    tag(
      "g",
      {
        transform: at(
          prop,
          !isWall(prop.x, prop.y - 1) &&
            !isWall(prop.x, prop.y + 1) &&
            (isWall(prop.x - 1, prop.y) || isWall(prop.x + 1, prop.y))
            ? 90
            : 0,
        ),
      },
      own(PROP_SHAPES, prop.type) ?? PROP_SHAPES.crate,
    ),
  );
  const pillars = tilesOf(floor, "#")
    .filter(({ x, y }) => isPillar(floor, x, y))
    .map((tile) =>
      tag("circle", {
        transform: at(tile),
        r: inks.isNatural ? 8 : 6.5,
        fill: inks.isNatural ? "url(#rock)" : inks.ink,
        "stroke-width": 2,
      }),
    );
  const stairs = (letter: string, turn: number): string[] =>
    tilesOf(floor, letter).map((tile) =>
      tag("path", {
        transform: at(tile, turn),
        d: "M-12-12h24v24h-24zM-10-8h20M-8-4h16M-6 0h12M-4 4h8M-2 8h4",
        "stroke-width": 1.5,
      }),
    );
  return tag("g", { class: "props", fill: inks.floor, stroke: inks.ink, "stroke-width": 1 }, [
    ...props,
    ...pillars,
    ...stairs(">", 0),
    ...stairs("<", 180),
  ]);
}

const badge = (text: string, size: number, fill: string): string =>
  tag(
    "text",
    { y: size * 0.33, "text-anchor": "middle", "font-size": size, "font-weight": 700, fill, stroke: "none" },
    text,
  );

function doors({ floor, inks, keys, isBare }: FloorView): string {
  const drawn = floor.doors.map((door) => {
    const { x, y, key_id, opens_from, secret } = door;
    const turn = liesAcross(floor, door) ? 90 : 0;
    const leaf = tag("path", {
      transform: at(door, turn),
      d: "M0-12v24M-4-9h8v18h-8z",
      fill: secret ? inks.ink : inks.floor,
    });
    if (isBare) return leaf;
    if (secret)
      return (
        leaf + tag("g", { transform: at(door) }, tag("circle", { r: 8, fill: inks.ink }) + badge("S", 14, inks.floor))
      );
    if (opens_from) {
      const heading = opens_from.x > x ? 180 : opens_from.x < x ? 0 : opens_from.y > y ? 270 : 90;
      return leaf + tag("path", { transform: at(door, heading), d: "M-6-7L8 0-6 7z", fill: inks.ink });
    }
    const lock = key_id === undefined ? -1 : keys.indexOf(key_id);
    return lock < 0
      ? leaf
      : leaf +
          tag(
            "g",
            { transform: at(door) },
            tag("rect", { x: -8, y: -8, width: 16, height: 16, rx: 2, fill: colorOf(lock) }) +
              badge(letterOf(lock), 13, "#fff"),
          );
  });
  return tag("g", { class: "doors", stroke: inks.ink, "stroke-width": 1.6 }, drawn);
}

function contents({ dungeon, floor, inks, keys, nameOf }: FloorView): string {
  const titled = (tile: Tile, name: string | undefined, markup: string): string =>
    tag("g", { transform: at(tile) }, (name ? tag("title", {}, escapeXml(name)) : "") + markup);
  const spawns = floor.spawns.map((spawn) => {
    const { creature_id, item_id = spawn.loot_table_id ?? "" } = spawn;
    const lock = keys.indexOf(item_id);
    const mark = creature_id
      ? creature_id === dungeon.boss_id
        ? tag("circle", { r: 12, fill: DANGER }) +
          tag("path", { d: "M-7 5v-9l4 4 3-6 3 6 4-4v9z", fill: "#fff", stroke: "none" })
        : tag("circle", { r: 6.5, fill: DANGER })
      : lock >= 0
        ? tag("circle", { r: 9.5, fill: colorOf(lock) }) + badge(letterOf(lock), 13, "#fff")
        : tag("path", { d: "M-8-5h16v11h-16zM-8-1h16M0-2v3", fill: "#e9c25c" });
    return titled(spawn, nameOf(creature_id ?? item_id), mark);
  });
  const traps = floor.traps.map((trap) =>
    titled(
      trap,
      trap.name,
      tag("path", { d: "M0-9l9 16h-18zM0-3v5M0 4.5v.1", fill: "#fff", stroke: DANGER, "stroke-width": 1.7 }),
    ),
  );
  return tag("g", { class: "contents", stroke: inks.ink, "stroke-width": 1.1 }, [...spawns, ...traps]);
}

/** Each number takes the free tile nearest its room's middle. */
function numbers({ dungeon, floor, inks, number }: FloorView): string {
  const entrance = dungeon.entrance.floor === number ? [dungeon.entrance] : [];
  const held = new Set(
    [...floor.props, ...floor.spawns, ...floor.traps, ...entrance].map(({ x, y }) => y * floor.width + x),
  );
  const drawn = floor.rooms.map((room) => {
    const middle = { x: room.x + (room.width >> 1), y: room.y + (room.height >> 1) };
    let [best, least] = [middle, Number.POSITIVE_INFINITY];
    for (let y = room.y; y < room.y + room.height; y++)
      for (let x = room.x; x < room.x + room.width; x++) {
        const far = (x - middle.x) * (x - middle.x) + (y - middle.y) * (y - middle.y);
        if (far < least && !"#<>".includes(floor.tiles[y]?.[x] ?? "#") && !held.has(y * floor.width + x))
          [best, least] = [{ x, y }, far];
      }
    return tag(
      "g",
      { transform: at(best), "data-room": room.number },
      tag("circle", { r: 11, fill: inks.floor, opacity: 0.85 }) +
        badge(String(room.number), room.number > 99 ? 13 : 19, inks.ink),
    );
  });
  const start = entrance.map((tile) =>
    tag("path", {
      transform: at(tile),
      d: "M0-11l9 10h-5v11h-8v-11h-5z",
      fill: "#3d8b52",
      stroke: inks.ink,
      "stroke-width": 1.1,
    }),
  );
  return tag("g", { class: "numbers", "font-family": FONT_FAMILY }, [...drawn, ...start]);
}

/** One floor, with the top left of its first tile at 0, 0. It needs the patterns `rock` and `grid`. */
export function inkFloor(view: FloorView): string {
  const { floor, inks, number } = view;
  const id = `floor${number}`;
  const walls = (attributes: Record<string, string | number>): string =>
    tag("use", { href: `#${id}`, fill: "none", ...attributes });
  const isSquare = !inks.isNatural && inks.rock !== "hatch";
  const join = { "stroke-linejoin": isSquare ? "miter" : "round" };
  const depth = inks.depth * T * 2;
  return tag("g", { "data-floor": number }, [
    tag(
      "defs",
      {},
      tag("path", {
        id,
        d: shapeOf(wallsOf(floor), inks.isNatural ?? false),
        "fill-rule": "evenodd",
        "clip-rule": "evenodd",
      }),
    ),
    tag("clipPath", { id: `in-${id}` }, tag("use", { href: `#${id}` })),
    isSquare ? walls({ stroke: inks.ink, "stroke-width": depth + 3, ...join }) : "",
    walls({ stroke: "url(#rock)", "stroke-width": depth, ...join }),
    walls({ fill: inks.floor }),
    tag("g", { "clip-path": `url(#in-${id})` }, [
      ...ground(view),
      walls({ stroke: inks.ink, "stroke-width": 8, opacity: 0.13, transform: "translate(2.5 2.5)" }),
    ]),
    walls({ stroke: inks.ink, "stroke-width": 3, ...join }),
    fittings(view),
    doors(view),
    ...(view.isBare ? [] : [contents(view), numbers(view)]),
  ]);
}
