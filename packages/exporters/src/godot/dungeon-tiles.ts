// The tile set that a Godot bundle starts with.
import { drawTileSet, TILE_SET } from "@pcg-forge/core/maps";
import type { BundleFile } from "../types";

export const TILE_SET_PATH = "tiles/dungeon_tiles.tres";
const PICTURE = "dungeon_tiles.svg";

/** Whether a file is only a start: once a team has changed it, it is theirs, and no export touches it. */
export const isStarter = (path: string): boolean => path === TILE_SET_PATH || path === `tiles/${PICTURE}`;

export function tileSetFiles(): BundleFile[] {
  const { names, size, columns, solid, ground } = TILE_SET;
  const half = size / 2;
  const square = `PackedVector2Array(${-half}, ${-half}, ${half}, ${-half}, ${half}, ${half}, ${-half}, ${half})`;
  const tiles = names.flatMap((name, i) => {
    const key = `${i % columns}:${Math.floor(i / columns)}/0`;
    return [
      `${key} = 0`,
      ...(solid.includes(name) ? [`${key}/physics_layer_0/polygon_0/points = ${square}`] : []),
      ...(ground.includes(name) ? [`${key}/navigation_layer_0/polygon = SubResource("Ground")`] : []),
      `${key}/custom_data_0 = "${name}"`,
    ];
  });
  const content = `[gd_resource type="TileSet" format=3]

[ext_resource type="Texture2D" path="${PICTURE}" id="1"]

[sub_resource type="NavigationPolygon" id="Ground"]
vertices = ${square}
polygons = Array[PackedInt32Array]([PackedInt32Array(0, 1, 2, 3)])
outlines = Array[PackedVector2Array]([${square}])
agent_radius = 0.0

[sub_resource type="TileSetAtlasSource" id="Atlas"]
texture = ExtResource("1")
texture_region_size = Vector2i(${size}, ${size})
${tiles.join("\n")}

[resource]
tile_size = Vector2i(${size}, ${size})
physics_layer_0/collision_layer = 1
navigation_layer_0/layers = 1
custom_data_layer_0/name = "name"
custom_data_layer_0/type = 4
sources/0 = SubResource("Atlas")
`;
  return [
    { path: `tiles/${PICTURE}`, content: drawTileSet() },
    { path: TILE_SET_PATH, content },
  ];
}
