// A scene for each floor of each dungeon. It follows from that dungeon alone, and names all else by id.
import { engines, type ResourceOf, shown } from "@pcg-forge/core";
import { base64Of, gridFault, layersOf, type Marker, markersOf, TILE_SET } from "@pcg-forge/core/maps";
import { codeBlock } from "../readme";
import type { BundleFile, Contents, Entry } from "../types";
import { uidOf } from "./classes";
import { TILE_SET_PATH, tileSetFiles } from "./dungeon-tiles";
import { stringOf } from "./tres";

type Dungeon = ResourceOf<"dungeon">;

const SCRIPT_PATH = "floors/dungeon_map.gd";
const dungeonsIn = ({ kinds }: Contents): readonly Entry[] =>
  kinds.find(({ kind }) => kind === "dungeon")?.entries ?? [];

const scriptOf = (
  prefix: string,
): string => `# Written by PCG Forge. To add to a floor, inherit its scene or instance it in one of your own.
@tool
class_name ${prefix}DungeonMap
extends Node2D
## One floor of a dungeon. Each marker has its cell, its type and its ids as metadata.

@export var dungeon_id := ""
## From 0.
@export var floor_number := 0


## The scene of one floor of a dungeon from the index, counted from 0.
static func scene_of(dungeon: Resource, number: int) -> PackedScene:
	var path := dungeon.resource_path
	return load("%s/floors/%s_floor_%d.tscn" % [path.get_base_dir().get_base_dir(), path.get_file().get_basename(), number + 1])


## Its markers of one type: entrance, goal, stairs_up, stairs_down, door, creature, item, chest, trap or room.
func markers(type: String) -> Array[Marker2D]:
	var found: Array[Marker2D] = []
	for marker: Marker2D in find_children("*", "Marker2D"):
		if marker.get_meta("type", "") == type:
			found.append(marker)
	return found


# A team's own tiles may be of another size.
func _enter_tree() -> void:
	var ground: TileMapLayer = $Ground
	for marker: Marker2D in $Markers.find_children("*", "Marker2D"):
		if marker.has_meta("cell"):
			marker.position = ground.map_to_local(marker.get_meta("cell"))
`;

/** A format number, and then for each cell six 16-bit numbers: x, y, source, the tile's column and row, and variant. */
function cellsOf(tiles: readonly number[], width: number): string {
  const data = new DataView(new ArrayBuffer(2 + tiles.length * 12));
  let length = 2;
  for (const [at, tile] of tiles.entries())
    for (const word of tile < 0
      ? []
      : [at % width, at / width, 0, tile % TILE_SET.columns, tile / TILE_SET.columns, 0]) {
      data.setUint16(length, Math.floor(word), true);
      length += 2;
    }
  return `PackedByteArray("${base64Of(new Uint8Array(data.buffer, 0, length))}")`;
}

function markerNodes(group: string, markers: readonly Marker[]): string[] {
  const counts = new Map<string, number>();
  const nodes = markers.map(({ type, x, y, values }) => {
    counts.set(type, (counts.get(type) ?? 0) + 1);
    const number = type === "entrance" || type === "goal" ? "" : counts.get(type);
    const [across, down] = [x, y].map((tile) => (tile + 0.5) * TILE_SET.size);
    return [
      `[node name="${engines.pascalCase(type)}${number}" type="Marker2D" parent="Markers/${group}"]`,
      `position = Vector2(${across}, ${down})`,
      `metadata/cell = Vector2i(${x}, ${y})`,
      ...Object.entries({ type, ...values }).map(
        ([name, value]) => `metadata/${name} = ${typeof value === "string" ? stringOf(value) : value}`,
      ),
    ].join("\n");
  });
  return [`[node name="${group}" type="Node2D" parent="Markers"]`, ...nodes];
}

function sceneOf(prefix: string, dungeon: Dungeon, number: number): string {
  const stated = dungeon.floors[number] as Dungeon["floors"][number];
  // An edited floor may not be the size that it says.
  const width = stated.tiles.reduce((most, { length }) => Math.max(most, length), 0);
  const floor = { ...stated, width, height: stated.tiles.length };
  const layers = Object.entries(layersOf(floor)).map(
    ([name, tiles]) =>
      `[node name="${name}" type="TileMapLayer" parent="."]\ntile_map_data = ${cellsOf(tiles, floor.width)}\ntile_set = ExtResource("tiles")`,
  );
  return `${[
    `[gd_scene format=4 uid="${uidOf(prefix, `${dungeon.id} ${number}`)}"]`,
    `[ext_resource type="Script" path="../${SCRIPT_PATH}" id="script"]\n[ext_resource type="TileSet" path="../${TILE_SET_PATH}" id="tiles"]`,
    `[node name="Floor${number + 1}" type="Node2D"]\nscript = ExtResource("script")\ndungeon_id = ${stringOf(dungeon.id)}\nfloor_number = ${number}`,
    ...layers,
    '[node name="Markers" type="Node2D" parent="."]',
    ...Object.entries(markersOf(dungeon, number, floor)).flatMap(([group, markers]) => markerNodes(group, markers)),
  ].join("\n\n")}\n`;
}

export function* dungeonScenes(contents: Contents): Iterable<BundleFile> {
  const { prefix, warn } = contents;
  const dungeons = dungeonsIn(contents);
  if (dungeons.length === 0) return;
  yield* tileSetFiles();
  yield { path: `${SCRIPT_PATH}.uid`, content: `${uidOf(prefix, SCRIPT_PATH)}\n` };
  yield { path: SCRIPT_PATH, content: scriptOf(prefix) };
  for (const { resource, stem } of dungeons) {
    const dungeon = resource as Dungeon;
    const fault = gridFault(dungeon);
    if (fault) warn("uneven_tiles", "floors", `The scenes of ${shown(dungeon.name)} may not be as you meant. ${fault}`);
    for (const number of dungeon.floors.keys())
      yield { path: `floors/${stem}_floor_${number + 1}.tscn`, content: sceneOf(prefix, dungeon, number) };
  }
}

export const aboutScenes = (contents: Contents): string | false =>
  dungeonsIn(contents).length > 0 &&
  [
    "`floors` holds a scene for each floor of each dungeon, for Godot 4.3 or later. Its `Ground` layer has collision and " +
      "navigation. Doors, spawns and traps are markers, at which you put your own scenes.",
    codeBlock("gdscript", [
      `var map: ${contents.prefix}DungeonMap = ${contents.prefix}DungeonMap.scene_of(content.dungeons[0], 0).instantiate()`,
      "add_child(map)",
      'for marker in map.markers("creature"):',
      '\tprint(content.find_creature(marker.get_meta("creature_id")).name, " at ", marker.global_position)',
    ]),
    "The two files in `tiles` are yours to change, and no export undoes that. Keep each tile in its place in the atlas. " +
      "Delete a file to get ours back.",
  ].join("\n\n");
