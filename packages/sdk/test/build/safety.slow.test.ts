import { execFileSync } from "node:child_process";
import { cpSync, existsSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { pcg, scratch } from "../../../../test/support/cli";
import { describeWith, findTool } from "../../../../test/support/tools";
import { armory, brokenLinks, built, projectIn, village } from "./project";

// Every file of a project is replaced by a rename, so these are all the states that a kill can leave.
const KILL_AT_STEP = `
  const fs = require("node:fs/promises");
  let left = Number(process.env.STEP);
  for (const name of ["rename", "rm"]) {
    const real = fs[name];
    fs[name] = (...args) => (left-- === 0 ? process.kill(process.pid, "SIGKILL") : real(...args));
  }
  require("node:module").syncBuiltinESMExports();
`;

function copyOf(game) {
  const dir = scratch();
  cpSync(game.dir, dir, { recursive: true });
  return projectIn(dir);
}

test("a build killed at any step loses no edit, takes no generated text for one, and the next completes", async () => {
  const start = await built({ ...village(), sets: { ...village().sets, spare: { kind: "items", quantity: 1 } } });
  start.edit("loot", ([item]) => Object.assign(item, { lore: "Before the crash." }));
  start.recipe((recipe) => {
    delete recipe.sets.spare;
    recipe.sets.loot.quantity = 10;
    recipe.setting = { prices: { base: 900 }, places: ["Cinderholt", "Old Flue"] };
  });
  const preload = join(scratch(), "kill.cjs");
  writeFileSync(preload, KILL_AT_STEP);

  let step = 0;
  for (; ; step++) {
    const game = copyOf(start);
    const env = { NODE_OPTIONS: `--require "${preload.replaceAll("\\", "/")}"`, STEP: String(step) };
    const { status } = await pcg("build", { cwd: game.dir, env });
    if (status === 0) break;
    expect(status).toBe(null);
    // Spares the test the ten seconds after which a dead process's claim on the folder lapses.
    utimesSync(game.path(".pcg-busy"), 0, 0);
    game.edit("loot", (items) => Object.assign(items[1], { lore: "After the crash." }));
    await game.build();
    expect(game.content("loot").slice(0, 2)).toMatchObject([
      { lore: "Before the crash." },
      { lore: "After the crash." },
    ]);
    expect(game.all()).toHaveLength(19);
    expect(brokenLinks(game.all())).toEqual([]);
    expect(existsSync(game.path(".pcg-pending"))).toBe(false);
    game.recipe((recipe) => Object.assign(recipe, { seed: "next" }));
    const { changes } = await game.build({ dryRun: true });
    expect(changes).toHaveLength(19);
    expect(changes.flatMap(({ edits }) => edits)).toEqual(["lore", "lore"]);
  }
  expect(step).toBeGreaterThan(12);
});

test("builds and other commands at once take turns", async () => {
  const game = await built(armory());
  const ids = game.edit("loot", ([item]) => Object.assign(item, { lore: "Mine." })).map(({ id }) => id);
  game.recipe(({ sets }) => Object.assign(sets.loot, { quantity: 300 }));
  const lines = ["build", "build", `lock ${ids[1]}`, `lock ${ids[2]}`];
  const runs = await Promise.all(lines.map((line) => pcg(line, { cwd: game.dir })));
  expect(runs.map(({ status }) => status)).toEqual([0, 0, 0, 0]);
  expect(runs.filter(({ stderr }) => stderr.includes("296 added"))).toHaveLength(1);
  expect(game.content("loot")[0].lore).toBe("Mine.");
  expect(game.read("pcg.lock").match(/"locked": true/g)).toHaveLength(2);
  expect((await game.build()).upToDate).toBe(true);
});

test("a project from the first release opens, with its edits and its sheet's told from the rest", async () => {
  const game = projectIn(scratch());
  cpSync(new URL("fixtures/version-1", import.meta.url), game.dir, { recursive: true });
  expect((await game.import("sheets/loot.csv")).cells).toMatchObject([{ column: "market_value", to: 77 }]);
  expect(await game.build()).toMatchObject({ added: [], changed: [], removed: [] });
  game.edit("townsfolk", ([person]) => Object.assign(person, { name: "Odo Fenn" }));
  await game.build();
  expect(game.content("errands")[0].npcs[0].name).toBe("Odo Fenn");
  game.recipe((recipe) => Object.assign(recipe, { seed: "next" }));
  const { changes } = await game.build();
  expect(changes.flatMap(({ edits }) => edits).sort()).toEqual(["lore", "market_value", "name"]);
  expect(changes).toHaveLength(game.all().length - 1);
});

const git = { title: "git", path: findTool({ names: ["git"] }), howToGet: "Install it (apt install git)." };

describeWith(git, "branches", () => {
  test("that change neighbouring resources merge cleanly, and a build mends the sheet", async () => {
    // Materials have no stats, so both branches' sheets have the same columns.
    const recipe = armory(5);
    recipe.sets.loot.config = { item_type: "material", rarity: "common" };
    const game = await built(recipe);
    const identity = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
    const run = (line) =>
      execFileSync(git.path, [...identity, ...line.split(" ")], { cwd: game.dir, stdio: "pipe" }).toString();
    const commit = async () => [await game.build(), run("add -A"), run("commit -m work")];
    const ids = game.content("loot").map(({ id }) => id);
    run("init -b main");
    await commit();

    run("checkout -b other");
    await game.reroll(ids[0]);
    await game.lock(ids[2]);
    const theirs = game.edit("loot", (items) => items.pop());
    await commit();
    run("checkout main");
    game.editSheet("sheets/loot.csv", (rows) => Object.assign(rows[3], { lore: "Mine." }));
    await game.import("sheets/loot.csv");
    await game.reroll(ids[1]);
    const ours = game.content("loot");
    await commit();

    // A sheet has one line for each resource, so git cannot merge neighbours there.
    expect(() => run("merge other")).toThrow();
    expect(run("diff --name-only --diff-filter=U")).toBe("sheets/loot.csv\n");
    expect(await game.build()).toMatchObject({ added: [], changed: [], written: ["sheets/loot.csv"] });
    expect(game.content("loot")).toEqual([theirs[0], ours[1], ours[2], ours[3]]);
    game.recipe((recipe) => Object.assign(recipe, { seed: "next" }));
    expect((await game.build()).changes.map(({ id, edits }) => [id, edits])).toEqual([
      [ids[0], []],
      [ids[1], []],
      [ids[3], ["lore"]],
    ]);
  });
});
