import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createForge } from "@pcg-forge/sdk";
import { writeBundle } from "@pcg-forge/sdk/node";
import { describe, expect, test } from "vitest";
import { pcg, scratch } from "../../../test/support/cli";
import { explore } from "../../../test/support/dungeon-solver";
import {
  compileHeaders,
  countLinks,
  dotnet,
  expectSameValues,
  godot,
  godotProject,
  gpp,
  run,
  tiled,
  unityProject,
  writeFiles,
} from "../../../test/support/engines";
import { describeWith, findTool } from "../../../test/support/tools";

const forge = createForge({ env: {} });
const request = {
  seed: "engines",
  config: { style: "crypt", fate: "flooded", floors: 2, width: 45, height: 31, secrets: 2 },
};
const { resources, related } = await forge.generate("dungeons", request);
const all = [...resources, ...related];
const [dungeon] = resources;
const { floors } = dungeon;
const [top] = floors;
const ffmpeg = { title: "ffmpeg", path: findTool({ names: ["ffmpeg"] }), howToGet: "Install it (apt install ffmpeg)." };

const known = explore(dungeon, { findsSecrets: false });
const sizeOf = (png) => [16, 20].map((at) => Buffer.from(png).readUInt32BE(at));

describe("a dungeon's picture", () => {
  test("for players is the picture of a dungeon that never had its secrets or its contents", async () => {
    const plain = floors.map((floor, number) => {
      const isKnown = ({ x, y }) => known.has(`${number} ${x} ${y}`);
      const tiles = floor.tiles.map((row, y) => [...row].map((tile, x) => (isKnown({ x, y }) ? tile : "#")).join(""));
      return {
        ...floor,
        tiles,
        doors: floor.doors.filter(isKnown),
        props: floor.props.filter(isKnown),
        rooms: [],
        spawns: [],
        traps: [],
      };
    });
    const { content } = await forge.export(all, "svg", { audience: "players" });
    expect(content).toBe((await forge.export([{ ...dungeon, floors: plain }], "svg", { audience: "players" })).content);
    expect((await forge.export(all, "svg")).content.match(/>S<\/text>/g)).toHaveLength(2);
    expect(content).not.toContain(">S</text>");
    const flags = Object.entries(request.config).flatMap(([path, value]) => [`--${path}`, `${value}`]);
    expect(
      (
        await pcg([
          "generate",
          "dungeons",
          "--seed",
          "engines",
          ...flags,
          "--no-prose",
          "-f",
          "svg",
          "--audience",
          "players",
        ])
      ).stdout,
    ).toBe(content);
  });

  test("is refused where it would show players everything, or where the rows are uneven", async () => {
    expect(() => forge.export(all, "json", { audience: "players" })).toThrow("json holds everything, secrets too.");
    await expect(forge.export(all, "svg", { audience: "player" })).rejects.toThrow("players");
    await expect(forge.export([{ ...dungeon, floors: [{ ...top, width: 1e9 }] }], "tiled")).rejects.toThrow(
      "cannot be drawn. Row 0",
    );
  });
});

test("a tabletop's walls and doors close every room, and its picture fits the grid", async () => {
  const { files } = await forge.export(all, "uvtt");
  const { resolution, line_of_sight, portals, image } = JSON.parse(files[0].content);
  expect(files).toHaveLength(2);
  expect(sizeOf(Buffer.from(image, "base64"))).toEqual([
    45 * resolution.pixels_per_grid,
    31 * resolution.pixels_per_grid,
  ]);
  const walls = line_of_sight.flatMap((line) => line.slice(1).map((point, i) => [line[i], point]));
  const side = (a, b, c) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
  const reach = (lines) => {
    const seen = new Map([["", { x: dungeon.entrance.x + 0.51, y: dungeon.entrance.y + 0.52 }]]);
    for (const from of seen.values())
      for (const [across, down] of [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ]) {
        const to = { x: from.x + across, y: from.y + down };
        const isCut = lines.some(
          ([a, b]) => side(a, b, from) !== side(a, b, to) && side(from, to, a) !== side(from, to, b),
        );
        const name = `${Math.floor(to.x)} ${Math.floor(to.y)}`;
        if (!isCut && !seen.has(name) && seen.size < 2000) seen.set(name, to);
      }
    return seen;
  };
  const [open, shut] = [reach(walls), reach([...walls, ...portals.map(({ bounds }) => bounds)])];
  expect(open.size).toBeLessThan(45 * 31);
  for (const { x, y } of top.spawns) expect(open.has(`${x} ${y}`)).toBe(true);
  const behind = top.spawns.filter(({ room }) =>
    top.rooms.some((one) => one.number === room && (one.zone > 0 || one.role === "secret")),
  );
  expect(behind.map(({ x, y }) => shut.has(`${x} ${y}`))).toEqual([false, ...behind.slice(1).fill(false)]);
  expect(portals).toHaveLength(top.doors.length);
});

describeWith([tiled, ffmpeg], "a dungeon in Tiled", () => {
  test("is drawn dark where it is solid, and light where it is floor", async () => {
    const folder = scratch();
    const { files } = await forge.export(all, "tiled");
    writeFiles(
      folder,
      files.map(({ filename, content }) => ({ path: filename, content })),
    );
    const options = { cwd: folder, env: { ...process.env, QT_QPA_PLATFORM: "offscreen", XDG_RUNTIME_DIR: folder } };
    await run(tiled.path, ["--show-layer", "Ground", files[0].filename, "ground.png"], options);
    await run(
      ffmpeg.path,
      ["-i", "ground.png", "-vf", "scale=45:31:flags=area", "-f", "rawvideo", "-pix_fmt", "gray", "ground.raw"],
      options,
    );
    const drawn = [...readFileSync(join(folder, "ground.raw"))].map((grey) => (grey < 145 ? "#" : "."));
    expect(drawn.join("")).toBe(top.tiles.join("").replace(/[^#]/g, "."));
    const spawns = JSON.parse(files[0].content).layers.find(({ name }) => name === "Spawns").objects;
    expect(spawns.map(({ name }) => name)).toEqual(
      top.spawns.map((spawn) => all.find(({ id }) => id === (spawn.item_id ?? spawn.creature_id)).name),
    );
  });
});

const WALK = `extends SceneTree
func _init() -> void:
	walk.call_deferred()

func walk() -> void:
	var content: PcgForgeIndex = load("res://levels/content/index.tres")
	var dungeon: PcgForgeDungeon = content.dungeons[0]
	var at := Vector2.ZERO
	for number in dungeon.floors.size():
		var map: PcgForgeDungeonMap = PcgForgeDungeonMap.scene_of(dungeon, number).instantiate()
		root.add_child(map)
		var ground: TileMapLayer = map.get_node("Ground")
		var body := CharacterBody2D.new()
		var shape := CollisionShape2D.new()
		var agent := NavigationAgent2D.new()
		shape.shape = CircleShape2D.new()
		body.motion_mode = CharacterBody2D.MOTION_MODE_FLOATING
		agent.path_postprocessing = NavigationPathQueryParameters2D.PATH_POSTPROCESSING_EDGECENTERED
		agent.path_desired_distance = 8
		agent.target_desired_distance = 8
		body.add_child(shape)
		body.add_child(agent)
		body.position = map.markers("entrance")[0].position if number == 0 else at
		map.add_child(body)
		var target := (map.markers("stairs_down") + map.markers("goal"))[0].position
		while NavigationServer2D.map_get_path(agent.get_navigation_map(), body.position, target, true).size() < 3:
			await physics_frame
		for _frame in 30:
			await physics_frame
		agent.target_position = target
		for _frame in 3000:
			await physics_frame
			if agent.is_navigation_finished():
				break
			body.velocity = body.position.direction_to(agent.get_next_path_position()) * 300
			body.move_and_slide()
		at = body.position
		var reached := ground.local_to_map(at)
		body.position = ground.map_to_local(reached)
		var wall := body.move_and_collide(Vector2(-5000, 0))
		print("floor ", number, " reached ", reached, " stopped at ", ground.local_to_map(body.position), " by ", wall.get_collider().name)
		print(map.markers("door").size(), " doors, first foe ", content.find_creature(map.markers("creature")[0].get_meta("creature_id")).name)
		map.free()
	quit()
`;

describeWith(godot, "a dungeon in Godot", () => {
  test("lets a body walk from the entrance to the goal, where a wall stops it, and takes a team's smaller tiles", async () => {
    const project = godotProject();
    const folder = join(project.folder, "levels/content");
    await writeBundle(folder, all, "godot");
    await project.import();
    const printed = await project.script(WALK, "--fixed-fps", "60");
    for (const [number, { tiles, doors, spawns }] of floors.entries()) {
      const y = number === 0 ? tiles.findIndex((row) => row.includes(">")) : dungeon.goal.y;
      const x = number === 0 ? tiles[y].indexOf(">") : dungeon.goal.x;
      const foe = all.find(({ id }) => id === spawns.find(({ creature_id }) => creature_id).creature_id);
      const stop = tiles[y].lastIndexOf("#", x) + 1;
      expect(printed).toContain(
        `floor ${number} reached (${x}, ${y}) stopped at (${stop}, ${y}) by Ground\n${doors.length} doors, first foe ${foe.name}\n`,
      );
    }

    const tileSet = join(folder, "tiles/dungeon_tiles.tres");
    writeFileSync(tileSet, readFileSync(tileSet, "utf8").replaceAll("Vector2i(32, 32)", "Vector2i(16, 16)"));
    await writeBundle(folder, all, "godot", { edits: "overwrite" });
    const moved = await project.script(`extends SceneTree
func _initialize() -> void:
	var map := PcgForgeDungeonMap.scene_of(load("res://levels/content/index.tres").dungeons[0], 0).instantiate()
	root.add_child(map)
	await process_frame
	print(Vector2i(map.markers("entrance")[0].position))
	quit()
`);
    expect(moved).toContain(`(${dungeon.entrance.x * 16 + 8}, ${dungeon.entrance.y * 16 + 8})`);
  });
});

describeWith(dotnet, "a dungeon in a stand-in for Unity", () => {
  test("imports with the JSON's values, and fills a Tilemap", async () => {
    const project = unityProject();
    await writeBundle(join(project.assets, "Content"), all, "unity");
    writeFileSync(
      join(project.assets, "Content/Editor/Filler.cs"),
      `using UnityEngine.Tilemaps;
      public static class Filler { public static void Fill() {
        var content = UnityEditor.AssetDatabase.LoadAssetAtPath<PcgForgeIndex>("Assets/Content/PcgForgeIndex.asset");
        var map = new PcgForgeDungeonTilemap { dungeon = content.dungeons[0], floorNumber = 1, tilemap = new Tilemap(),
          wall = new TileBase { name = "#" }, ground = new TileBase { name = "." }, door = new TileBase { name = "+" } };
        map.Fill();
        for (var y = 0; y < 31; y++)
          for (var x = 0; x < 45; x++) System.Console.Write(map.tilemap.GetTile(new UnityEngine.Vector3Int(x, -y, 0)).name);
      } }`,
    );
    await project.compile();
    await project.open();
    expect(expectSameValues((await project.load("Assets/Content/PcgForgeIndex.asset"))[0], all)).toBe(countLinks(all));
    expect(await project.call("Filler", "Fill")).toBe(floors[1].tiles.join("").replace(/[^#+]/g, "."));
  });
});

describeWith(gpp, "a dungeon in a stand-in for Unreal", () => {
  test("has headers that compile, and rows with its grid", async () => {
    const files = await forge.bundle(all, "unreal");
    const main =
      "int main() { FPcgForgeDungeonFloor Floor; static_assert(sizeof(Floor.Tiles) && sizeof(Floor.Spawns)); }";
    await compileHeaders(
      files.filter(({ path }) => path.endsWith(".h")),
      () => main,
      ["-o", "main"],
    );
    const [row] = JSON.parse(files.find(({ path }) => /dungeons?\.json$/i.test(path)).content);
    expect(row.Floors.map(({ Tiles }) => Tiles)).toEqual(floors.map(({ tiles }) => tiles));
  });
});
