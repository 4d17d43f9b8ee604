import { linksOf } from "@pcg-forge/core";
import { expect, test } from "vitest";
import { built } from "./project";

const coast = () => ({
  seed: 1,
  sets: {
    coast: { kind: "worlds", quantity: 1, config: { size: "small" } },
    folk: { kind: "characters", quantity: 12, cast: ["coast"] },
    gear: { kind: "items", quantity: 30, cast: ["coast"] },
    jobs: { kind: "quests", quantity: 4, cast: ["coast", "folk"] },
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
  const word = game.content("coast")[0].description.match(/divided|held/)[0];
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

const change = (game, set, id, values) =>
  game.edit(set, (all) =>
    Object.assign(
      all.find((one) => one.id === id),
      values,
    ),
  );
const find = (game, id) => game.all().find((one) => one.id === id);

test("everyone lives in the world, knows people who exist, and every link resolves", async () => {
  const game = await built(coast());
  const ids = new Set(idsIn(game));
  for (const { home, home_id, faction_id, relationships } of game.content("folk")) {
    expect(find(game, home_id).name).toBe(home);
    expect(find(game, faction_id).kind).toBe("faction");
    expect(relationships.length).toBeGreaterThan(0);
    expect(relationships.filter(({ character_id }) => !ids.has(character_id))).toEqual([]);
  }
  expect(
    game
      .all()
      .flatMap(linksOf)
      .filter(({ value }) => !ids.has(value)),
  ).toEqual([]);
  const lore = game
    .content("gear")
    .map((item) => item.lore)
    .join(" ");
  const spokenOf = (kind) =>
    game.content("coast").filter((one) => one.kind === kind && lore.includes(one.name.replace(/^The /, "")));
  expect(spokenOf("place").length).toBeGreaterThan(2);
  expect(spokenOf("event").length).toBeGreaterThan(0);
  expect((await game.validate()).problems).toEqual([]);
});

test("a seat's new name reaches the factions and events that are called after it", async () => {
  const game = await built(coast());
  const others = game.content("coast").filter(({ kind }) => kind === "event" || kind === "faction");
  const towns = placesIn(game).filter(({ name }) => others.some((one) => one.name.includes(name)));
  expect(towns.length).toBeGreaterThan(1);
  for (const [i, { id }] of towns.entries()) change(game, "coast", id, { name: `Eelmouth ${"ABCDEFGH"[i]}` });
  await game.build();
  const prose = JSON.stringify([
    ...game.content("coast"),
    ...game.content("folk"),
    ...game.content("gear").map(({ lore }) => lore),
  ]);
  for (const { name } of towns) expect(prose).not.toContain(name);
});

test("what the setting gains is put on the map that stands, and nothing else moves", async () => {
  const game = await built(coast());
  const before = game.all();
  const setting = {
    places: [{ name: "Eelmouth", description: "A fishing port.", faction: "the Tide Choir" }],
    factions: [{ name: "the Tide Choir", kind: "faith", seat: "Eelmouth" }],
    people: [{ name: "Ansa Crake", gender: "female", role: "prophet", place: "Eelmouth" }],
  };
  game.recipe((recipe) => Object.assign(recipe, { setting }));
  await game.build();
  const [town, choir, prophet] = ["Eelmouth", "the Tide Choir", "Ansa Crake"].map((name) =>
    game.all().find((one) => one.name === name),
  );
  expect(choir).toMatchObject({ seat_id: town.id, land_ids: [town.id] });
  expect(prophet).toMatchObject({ home: "Eelmouth", home_id: town.id });
  const [{ place_id, distance }] = town.routes;
  expect(find(game, place_id).routes).toContainEqual(expect.objectContaining({ place_id: town.id, distance }));
  const changed = before
    .filter((one) => JSON.stringify(one) !== JSON.stringify(find(game, one.id)))
    .map(({ id }) => id);
  expect(changed.sort()).toEqual(
    [town.world_id, place_id, ...prophet.relationships.map(({ character_id }) => character_id)].sort(),
  );
  expect(find(game, town.world_id).map).toEqual(before.find(({ map }) => map).map);
  expect((await game.build()).changes).toEqual([]);
});

test("a stance, a holder and a home are each one fact, seen from both ends", async () => {
  const game = await built(coast());
  const [ours, theirs] = game.content("coast").filter(({ type }) => type === "government");
  const town = placesIn(game).find(
    ({ id, faction_id, type }) => faction_id === theirs.id && type !== "region" && id !== theirs.seat_id,
  );
  const [first, second] = game.content("folk").filter(({ home_id }) => home_id !== town.id);
  const relations = ours.relations.map((one) =>
    one.faction_id === theirs.id ? { faction_id: theirs.id, stance: "allied" } : one,
  );
  change(game, "coast", ours.id, { relations });
  change(game, "coast", town.id, { faction_id: ours.id });
  change(game, "folk", first.id, { home_id: town.id });
  change(game, "folk", second.id, { home: town.name });
  await game.build();
  expect(find(game, theirs.id).relations).toContainEqual({ faction_id: ours.id, stance: "allied" });
  expect([ours, theirs].map(({ id }) => find(game, id).land_ids.includes(town.id))).toEqual([true, false]);
  for (const { id } of [first, second]) {
    expect(find(game, id)).toMatchObject({ home: town.name, home_id: town.id });
    expect(find(game, id).background_story).toContain(town.name);
  }
  expect((await game.validate()).problems).toEqual([]);
  expect((await game.build()).changes).toEqual([]);
});
