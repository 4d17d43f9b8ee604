import { expect, test } from "vitest";
import { built } from "./project";

const coast = () => ({
  seed: 1,
  sets: {
    coast: { kind: "worlds", quantity: 1, config: { size: "small" } },
    folk: { kind: "characters", quantity: 3, cast: ["coast"] },
  },
});
const placesIn = (game) => game.content("coast").filter(({ kind }) => kind === "place");
const idsIn = (game) => game.all().map(({ id }) => id);

test("a place that is renamed is renamed everywhere, and stays so", async () => {
  const game = await built(coast());
  const { id, name } = placesIn(game).find((place) => place.name === game.content("folk")[0].home);
  game.edit("coast", (all) => Object.assign(all[all.findIndex((one) => one.id === id)], { name: "Eelmouth" }));
  await game.build();
  expect(JSON.stringify(game.all())).not.toContain(name);
  expect((await game.validate()).problems).toEqual([]);
  game.recipe((recipe) => Object.assign(recipe, { setting: { description: "A cold coast." } }));
  expect((await game.build()).changes).toEqual([]);
});

test("a world that is mended in part, or drawn afresh beneath an edit, keeps what it brought", async () => {
  const game = await built(coast());
  const before = idsIn(game);
  const word = game.content("coast")[0].description.match(/\b[a-z]{6,}\b/)[0];
  game.recipe((recipe) => Object.assign(recipe, { setting: { banned_words: [word] } }));
  expect((await game.build()).removed).toEqual([]);
  game.edit("coast", ([world]) => Object.assign(world, { name: "Mine" }));
  await game.build({ refresh: ["coast"] });
  expect(idsIn(game)).toEqual(before);
  expect((await game.validate()).ok).toBe(true);
});

test("a world's new levels reach its places, which stay where they are", async () => {
  const game = await built(coast());
  const where = () => placesIn(game).map(({ name, position }) => [name, position]);
  const before = where();
  game.recipe(({ sets }) => Object.assign(sets.coast.config, { level_range: [20, 30] }));
  await game.build();
  expect(where()).toEqual(before);
  expect(Math.min(...placesIn(game).map(({ level }) => level))).toBeGreaterThanOrEqual(20);
});
