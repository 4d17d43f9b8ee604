import { describe, expect, test } from "vitest";
import { doorsOf, roomsOf, spawnsOf } from "../../../../test/support/dungeons";
import { fieldEffects, forge, make } from "../../../../test/support/kind-suite";

const some = (effects) =>
  Object.fromEntries(Object.entries(effects).map(([path, one]) => [path, { quantity: 12, ...one }]));
const tilesOf = ({ floors }, letter) => floors[0].tiles.join("").split(letter).length;

fieldEffects(
  "dungeon",
  some({
    style: { from: "crypt", to: "mine", raises: (one) => tilesOf(one, "=") },
    level: { from: 2, to: 20, raises: ({ floors }) => floors[0].traps[0].damage },
    floors: { from: 1, to: 2, raises: (one) => tilesOf(one, ">") },
    width: { from: 30, to: 70, raises: (one) => roomsOf(one).length },
    height: { from: 30, to: 70, raises: (one) => roomsOf(one).length },
    fate: { from: "burnt", to: "flooded", with: { style: "crypt" }, raises: (one) => tilesOf(one, "~") },
    family: { from: "goblin", to: "spider", raises: (one) => /spider/i.test(JSON.stringify(one)) },
    genre: { from: "fantasy", to: "scifi", raises: (one) => /keycard/i.test(JSON.stringify(one)) },
    tone: {
      from: "cosy",
      to: "grim",
      quantity: 60,
      with: { rooms: 4 },
      raises: ({ description }) => /blamed each other/.test(description),
    },
    rooms: { from: 6, to: 14, raises: (one) => roomsOf(one).length },
    locks: { from: 0, to: 3, raises: (one) => doorsOf(one).filter(({ key_id }) => key_id).length },
    loops: {
      from: 0,
      to: 3,
      with: { rooms: 16, shortcuts: 0 },
      raises: (one) => roomsOf(one).flatMap(({ exits }) => exits).length,
    },
    shortcuts: { from: 0, to: 2, raises: (one) => doorsOf(one).filter(({ opens_from }) => opens_from).length },
    secrets: { from: 0, to: 2, raises: (one) => doorsOf(one).filter(({ secret }) => secret).length },
    traps: { from: 1, to: 6, raises: ({ floors }) => floors[0].traps.length },
    treasure: { from: 0.1, to: 0.9, raises: (one) => spawnsOf(one).filter(({ item_id }) => item_id).length },
    crowding: { from: 0.1, to: 0.9, raises: (one) => spawnsOf(one).filter(({ creature_id }) => creature_id).length },
  }),
);

test("free text sets the style, the fate, the floors and the level", async () => {
  const [crypt] = await make("dungeons", {}, { text: "a flooded crypt, three floors, level 8" });
  expect(crypt).toMatchObject({ style: "crypt", level: 8, floors: { length: 3 } });
  expect(tilesOf(crypt, "~")).toBeGreaterThan(10);
});

describe("what cannot fit", () => {
  test.each([
    [{ width: 20, height: 20, rooms: 40 }, ["rooms", "width", "height"]],
    [{ width: 30, height: 30, locks: 100 }, ["locks", "width", "height"]],
    [{ rooms: 5, locks: 4 }, ["rooms", "locks"]],
    [{ rooms: 9, floors: 3 }, ["rooms", "floors"]],
    [{ locks: 0, shortcuts: 1 }, ["shortcuts", "locks"]],
    [{ width: 500, height: 500, locks: 0, shortcuts: 1 }, ["shortcuts", "locks"]],
    [{ width: 500, height: 500, rooms: 900, loops: 1000 }, ["loops", "rooms"]],
    [{ width: 24, height: 24, traps: 2000 }, ["traps", "width", "height"]],
    [{ width: 500, height: 500, floors: 20 }, ["floors", "width", "height"]],
  ])("%j is refused, naming the fields", async (config, fields) => {
    const error = await make("dungeons", config).catch((thrown) => thrown);
    expect(error).toMatchObject({ code: "conflict", details: { fields: expect.arrayContaining(fields) } });
  });

  test.each([
    { width: 59, height: 44, shortcuts: 2 },
    { rooms: 10, shortcuts: 2 },
    { shortcuts: 2, locks: 1 },
    { locks: 4, loops: 3, shortcuts: 2, secrets: 2 },
    { width: 20, height: 20 },
  ])("%j fits in every style", async (config) => {
    const { resources } = await forge.generate("dungeons", {
      seed: 3,
      prose: false,
      config: { ...config, style: "any", quantity: 14 },
    });
    expect(new Set(resources.map(({ style }) => style)).size).toBeGreaterThan(5);
  });
});
