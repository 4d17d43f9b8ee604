import { readdirSync, rmSync } from "node:fs";
import { linksOf } from "@pcg-forge/core";
import { expect, test } from "vitest";
import { playFaults } from "../../../../test/support/dungeon-solver";
import { redesign, setTile, spawnsOf, wallsOf } from "../../../../test/support/dungeons";
import { built } from "./project";

const depths = (targets = []) => ({
  seed: "deep",
  sets: { depths: { kind: "dungeons", quantity: 2, config: { floors: 2, level: 5 } } },
  targets,
});
const errorsOf = async (game) => (await game.validate()).problems.map(({ message }) => message);
const texts = (game, folder) =>
  Object.entries(game.files()).flatMap(([file, [text]]) => (file.startsWith(folder) ? [[file, text]] : []));

test("a restock keeps the walls and a person's work, and so does the next build", async () => {
  const game = await built(depths());
  const [first, other] = game.content("depths");
  await game.reroll(first.id, { fields: ["creature_ids"] });
  const [second] = game.content("depths");
  expect(wallsOf(second)).toEqual(wallsOf(first));
  expect(second.creature_ids).not.toEqual(first.creature_ids);
  expect(await errorsOf(game)).toEqual([]);

  let edits;
  game.edit("depths", ([dungeon]) => {
    edits = redesign(dungeon);
  });
  await game.reroll(first.id, { fields: ["creature_ids"] });
  const [third, untouched] = game.content("depths");
  expect(edits.ownIn(third)).toEqual(edits.own);
  expect(third.floors[0].spawns).not.toEqual(second.floors[0].spawns);
  expect(new Set(spawnsOf(third).flatMap(({ creature_id }) => creature_id ?? []))).toEqual(new Set(third.creature_ids));
  expect(untouched).toEqual(other);
  const ids = game.all().map(({ id }) => id);
  expect(linksOf(third).filter(({ value }) => !ids.includes(value))).toEqual([]);
  expect(await errorsOf(game)).toEqual([]);

  game.recipe((recipe) => Object.assign(recipe, { seed: "deeper" }));
  await game.build();
  const [fourth] = game.content("depths");
  expect(fourth.floors[0].tiles).toEqual(third.floors[0].tiles);
  expect(await errorsOf(game)).toEqual([]);
});

test("a new level restocks it, and a new size digs it again", async () => {
  const game = await built(depths());
  const [first] = game.content("depths");
  game.edit("depths", ([dungeon]) => Object.assign(dungeon, { level: 20 }));
  await game.build();
  const [harder] = game.content("depths");
  expect(wallsOf(harder)).toEqual(wallsOf(first));
  expect(game.all().find(({ id }) => id === harder.boss_id).level).toBe(20);
  game.recipe(({ sets }) => Object.assign(sets.depths.config, { width: 70 }));
  await game.build();
  for (const dungeon of game.content("depths").slice(0, 2)) {
    expect(dungeon.floors[0].width).toBe(70);
    expect(playFaults(dungeon)).toEqual([]);
  }
  expect(await errorsOf(game)).toEqual([]);
});

test("validate plays an edited map", async () => {
  const game = await built(depths());
  const original = game.read("content/depths.json");
  const after = (change) => {
    game.write("content/depths.json", original);
    game.edit("depths", ([dungeon]) => change(dungeon, ...dungeon.floors));
    return errorsOf(game);
  };
  expect(await after((dungeon, floor) => setTile(floor, dungeon.entrance, "~"))).toEqual([]);
  const keyless = await after((_, __, last) => {
    const { key_id } = last.doors.find((door) => door.key_id);
    last.spawns = last.spawns.filter(({ item_id }) => item_id !== key_id);
  });
  expect(keyless).toEqual([
    expect.stringMatching(/The goal cannot be reached\. The door at floor 1, x \d+, y \d+ needs item_/),
  ]);
  expect(await after((_, floor) => floor.tiles.splice(3, 1, "#"))).toEqual([
    expect.stringContaining("Row 3 of floor 0 has 1 tiles"),
  ]);
});

test("a small build gives a whole one's bytes, and a team's tiles stay", async () => {
  const game = await built(
    depths([
      { format: "godot", out: "game" },
      { format: "svg", out: "handouts", audience: "players" },
    ]),
  );
  expect(texts(game, "handouts").map(([, svg]) => svg.includes("data-room"))).toEqual([false, false]);
  const [dungeon] = game.content("depths");
  const changes = [
    () =>
      game.edit("depths", ([one]) =>
        setTile(one.floors[1], one.goal, one.floors[1].tiles[one.goal.y][one.goal.x] === "~" ? "." : "~"),
      ),
    () =>
      game.edit("depths", (all) =>
        Object.assign(
          all.find(({ id }) => id === dungeon.boss_id),
          { name: "Mother Wax" },
        ),
      ),
    () => game.reroll(dungeon.id, { fields: ["creature_ids"] }),
  ];
  for (const change of changes) {
    const before = texts(game, "game/floors");
    await change();
    await game.build();
    const small = texts(game, "game/");
    expect(texts(game, "game/floors")).not.toEqual(before);
    for (const folder of ["game/floors", "game/dungeons", ".pcg"])
      rmSync(game.path(folder), { recursive: true, force: true });
    await game.build();
    expect(new Map(texts(game, "game/"))).toEqual(new Map(small));
  }

  const theirs = game.read("game/tiles/dungeon_tiles.tres").replace("dungeon_tiles.svg", "res://art/ours.png");
  game.write("game/tiles/dungeon_tiles.tres", theirs);
  game.recipe(({ sets }) => Object.assign(sets.depths, { quantity: 3 }));
  expect((await game.build()).warnings).toEqual([]);
  expect(readdirSync(game.path("game/floors")).filter((file) => file.endsWith(".tscn"))).toHaveLength(6);
  expect(game.read("game/tiles/dungeon_tiles.tres")).toBe(theirs);

  game.recipe(({ targets }) => Object.assign(targets[0], { audience: "players" }));
  await expect(game.build()).rejects.toThrow("godot holds everything, secrets too.");
});
