import { linksOf } from "@pcg-forge/core";
import { importWorld } from "@pcg-forge/sdk/node";
import { expect, test } from "vitest";
import { built } from "./project";

/** An export in Azgaar's shape: two states on a square island, with one road along the first row of towns. */
function exportOf(towns, version = "1.147.0") {
  const side = Math.ceil(Math.sqrt(towns)) + 4;
  const cells = Array.from({ length: side * side }, (_, i) => {
    const [x, y] = [i % side, Math.floor(i / side)];
    const isLand = Math.min(x, y, side - 1 - x, side - 1 - y) >= 2;
    return {
      i,
      p: [x * 10 + 5, y * 10 + 5],
      h: isLand ? 30 : 5,
      f: isLand ? 2 : 1,
      biome: isLand ? 6 : 0,
      province: isLand ? 1 : 0,
    };
  });
  const burgs = cells
    .filter(({ h }) => h > 20)
    .slice(0, towns)
    .map(({ i: cell, p: [x, y] }, i) => ({
      i: i + 1,
      name: ["Oster", "Wyke", "Ælm <b>"][i % 3],
      x,
      y,
      cell,
      state: (i % 2) + 1,
      population: 1 + (i % 7),
      capital: Number(i < 2),
    }));
  const war = { name: "Salt War", start: 900, attacker: 1, defender: 2 };
  return {
    info: { version, mapName: "Ashfall", width: side * 10, height: side * 10 },
    settings: {
      distanceUnit: "km",
      distanceScale: "3",
      populationRate: 1000,
      urbanization: 1,
      options: { year: 1000 },
    },
    pack: {
      cells,
      features: [0, { i: 1, type: "ocean" }, { i: 2, type: "island" }],
      burgs: [{}, ...burgs, { i: towns + 1, removed: true }],
      states: [
        { i: 0, name: "Neutrals" },
        {
          i: 1,
          name: "Ost",
          fullName: "Kingdom of Ost",
          formName: "Kingdom",
          capital: 1,
          diplomacy: ["x", "x", "Enemy"],
          campaigns: [war],
        },
        {
          i: 2,
          name: "Wy",
          fullName: "Wy Theocracy",
          formName: "Theocracy",
          capital: 2,
          diplomacy: ["x", "Enemy", "x"],
          campaigns: [war],
        },
      ],
      provinces: [0, { i: 1, name: "Mere", fullName: "Mere County", state: 1 }],
      rivers: [],
      routes: [{ group: "roads", points: burgs.slice(0, 3).map(({ x, y, cell }) => [x, y, cell]) }],
      markers: [],
    },
  };
}

const gameWith = () => built({ seed: 1, sets: { loot: { kind: "items", quantity: 1 } } });
function bringIn(game, data, more) {
  game.write("map.json", typeof data === "string" ? data : JSON.stringify(data));
  return importWorld(game.path("map.json"), { dir: game.dir, env: {}, from: "azgaar", ...more });
}
const ofKind = (game, wanted) => game.content("ashfall").filter(({ kind }) => kind === wanted);

test("a map's towns, states and wars come in as they are, and a build leaves them", async () => {
  const game = await gameWith();
  await bringIn(game, exportOf(9));
  const [places, factions, [war, ...others]] = ["place", "faction", "event"].map((kind) => ofKind(game, kind));
  expect(places.slice(0, 4).map(({ name, population }) => [name, population])).toEqual([
    ["Oster", 1000],
    ["Wyke", 2000],
    ["Ælm <b>", 3000],
    ["Oster in Mere", 4000],
  ]);
  expect(places[0].routes.find(({ place_id }) => place_id === places[1].id)).toMatchObject({
    by: "road",
    distance: 30,
  });
  expect(
    factions.map(({ name, subtype, seat_id, relations }) => [name, subtype, seat_id, relations[0].stance]),
  ).toEqual([
    ["The Kingdom of Ost", "kingdom", places[0].id, "hostile"],
    ["The Wy Theocracy", "theocracy", places[1].id, "hostile"],
  ]);
  expect([war.name, war.years_ago, others]).toEqual(["The Salt War", 100, []]);

  const before = game.read("content/ashfall.json");
  game.recipe(({ sets }) => Object.assign(sets, { folk: { kind: "characters", quantity: 3, cast: ["ashfall"] } }));
  await game.build();
  expect(JSON.parse(before).slice(0, places.length + 1)).toEqual(game.content("ashfall").slice(0, places.length + 1));
  expect(places.map(({ id }) => id)).toContain(game.content("folk")[0].home_id);
  await game.build({ refresh: ["ashfall"] });
  expect(ofKind(game, "place").map(({ name }) => name)).toEqual(places.map(({ name }) => name));
  expect((await game.validate()).problems).toEqual([]);
});

test("5,000 towns with three names between them each get their own, and can all be reached", async () => {
  const game = await gameWith();
  await bringIn(game, exportOf(5000));
  const all = game.content("ashfall");
  const byId = new Map(all.map((one) => [one.id, one]));
  const towns = all.filter(({ kind, type }) => kind === "place" && type !== "region");
  expect(new Set(towns.map(({ name }) => name)).size).toBe(5000);
  const reached = new Set([all[0].start_id]);
  for (const id of reached) for (const { place_id } of byId.get(id).routes) reached.add(place_id);
  expect(reached.size).toBe(5000);
  expect(all.flatMap(linksOf).filter(({ value }) => !byId.has(value))).toEqual([]);
}, 180_000);

const damaged = (change) => {
  const data = exportOf(9);
  change(data);
  return data;
};

test.each([
  ["cut short", JSON.stringify(exportOf(9)).slice(0, 900), /not whole JSON/],
  ["of another program", { tiles: [] }, /not a JSON export of Azgaar/],
  ["newer", exportOf(9, "2.0.0"), /version 2\.0\.0.*Update PCG Forge/],
  ["the Minimal export", damaged(({ pack }) => Object.assign(pack, { cells: undefined })), /not the Full export/],
  ["missing a town's place", damaged(({ pack }) => Object.assign(pack.burgs[3], { x: null })), /damaged.*burgs/],
  ["naming a cell that it lacks", damaged(({ pack }) => Object.assign(pack.burgs[3], { cell: 999 })), /cell 999/],
])("a file that is %s is refused, and nothing changes", async (_, data, message) => {
  const game = await gameWith();
  const stored = () => ({ ...game.files(), "map.json": undefined });
  const before = stored();
  await expect(bringIn(game, data)).rejects.toThrow(message);
  expect(stored()).toEqual(before);
});

test("an import never replaces a set", async () => {
  await expect(bringIn(await gameWith(), exportOf(9), { into: "loot" })).rejects.toThrow(/already a set loot/);
});
