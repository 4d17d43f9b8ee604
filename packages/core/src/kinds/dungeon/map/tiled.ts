// Tiled's JSON map format, as of Tiled 1.8. Later versions read it too.
import type { Dungeon, Floor } from "../result";
import { type Marker, markersOf } from "./markers";
import { layersOf, TILE_SET } from "./tile-set";

export const TILE_SET_FILE = "dungeon_tiles.png";

const { names, size, columns, rows, solid } = TILE_SET;
const TYPES: Readonly<Record<string, string>> = { string: "string", number: "int", boolean: "bool" };

const propertiesOf = (values: Marker["values"]) =>
  Object.entries(values).map(([name, value]) => ({ name, type: TYPES[typeof value], value }));

export function tiledMap(
  dungeon: Dungeon,
  number: number,
  floor: Floor,
  nameOf: (id: string) => string | undefined,
): string {
  const { width, height } = floor;
  let objects = 0;
  const objectOf = ({ type, x, y, tile, id, values }: Marker) => {
    const { name, width: across = 1, height: down = 1, ...rest } = values;
    return {
      id: ++objects,
      name: name ?? nameOf(id ?? "") ?? "",
      type,
      ...(tile && { gid: names.indexOf(tile) + 1 }),
      x: x * size,
      // An object with a tile stands on its lower edge.
      y: (tile ? y + 1 : y) * size,
      width: Number(across) * size,
      height: Number(down) * size,
      rotation: 0,
      visible: true,
      properties: propertiesOf(rest),
    };
  };
  const layers = [
    ...Object.entries(layersOf(floor)).map(([name, tiles]) => ({
      name,
      type: "tilelayer",
      width,
      height,
      data: tiles.map((tile) => tile + 1),
    })),
    ...Object.entries(markersOf(dungeon, number, floor)).map(([name, markers]) => ({
      name: name === "Doors" ? "DoorMarkers" : name,
      type: "objectgroup",
      draworder: "index",
      objects: markers.map(objectOf),
    })),
  ].map((layer, i) => ({ id: i + 1, x: 0, y: 0, opacity: 1, visible: true, ...layer }));
  const tileSet = {
    firstgid: 1,
    name: "dungeon_tiles",
    image: TILE_SET_FILE,
    imagewidth: columns * size,
    imageheight: rows * size,
    tilewidth: size,
    tileheight: size,
    columns,
    tilecount: columns * rows,
    margin: 0,
    spacing: 0,
    tiles: names.map((type, id) => ({
      id,
      type,
      ...(solid.includes(type) && { properties: propertiesOf({ collides: true }) }),
    })),
  };
  const map = {
    type: "map",
    version: "1.8",
    orientation: "orthogonal",
    renderorder: "right-down",
    infinite: false,
    width,
    height,
    tilewidth: size,
    tileheight: size,
    nextlayerid: layers.length + 1,
    nextobjectid: objects + 1,
    properties: propertiesOf({ dungeon_id: dungeon.id, name: dungeon.name, floor: number }),
    tilesets: [tileSet],
    layers,
  };
  return `${JSON.stringify(map)}\n`;
}
