import { linksOf, mapTextFields, textFieldsOf } from "@pcg-forge/core";
import { describe, expect, test } from "vitest";
import { playFaults } from "../../../../test/support/dungeon-solver";
import { redesign, roomsOf, spawnsOf, wallsOf } from "../../../../test/support/dungeons";
import { forge, mean } from "../../../../test/support/kind-suite";

const withRelated = ({ resources, related }) => [...resources, ...related];
const finder = (all) => (id) => all.find((one) => one.id === id);

test("in a world, each dungeon is another of its places, and its past is an event there", async () => {
  const cast = withRelated(await forge.generate("worlds", { seed: 4, config: { size: "small" } }));
  const made = await forge.generate("dungeons", { seed: 4, cast, config: { quantity: 12 } });
  const find = finder([...cast, ...made.related]);
  expect(new Set(made.resources.map(({ place_id }) => place_id)).size).toBe(12);
  expect(finder(cast)(made.resources[0].place_id)).toBeDefined();
  for (const { place_id, event_id, level } of made.resources) {
    expect(find(place_id)).toMatchObject({ kind: "place", level });
    expect(find(event_id)).toMatchObject({ kind: "event", place_id });
  }
});

test("a cast's creatures and loot tables stock it, in encounters that rise within the budget", async () => {
  const some = async (kind, config) => withRelated(await forge.generate(kind, { seed: 2, config }));
  const tiers = await Promise.all(
    [
      ["minion", 8],
      ["normal", 8],
      ["elite", 7],
      ["boss", 9],
    ].map(([tier, level]) => some("creatures", { tier, level, family: "skeleton", quantity: 2 })),
  );
  const tables = [
    ...(await some("loot_tables", { source: "chest", level: 8 })),
    ...(await some("loot_tables", { source: "hoard", level: 40 })),
  ];
  const cast = [...tiers.flat(), ...tables];
  const made = await forge.generate("dungeons", {
    seed: 2,
    cast,
    config: { level: 8, style: "crypt", floors: 2, quantity: 8 },
  });
  const find = finder([...cast, ...made.related]);
  const fight = tiers[1][0].experience;
  const encounters = made.resources.flatMap((dungeon) =>
    roomsOf(dungeon).flatMap(({ number, role }, _, { length }) => {
      const here = spawnsOf(dungeon).filter(({ room, creature_id }) => room === number && creature_id);
      const worth = here.reduce((sum, { creature_id }) => sum + find(creature_id).experience, 0) / fight;
      return here.length === 0 || role === "goal" ? [] : { worth, depth: number / (length - 2) };
    }),
  );
  for (const { worth, depth } of encounters) expect(worth).toBeLessThanOrEqual(0.6 + 1.4 * Math.min(1, depth) + 0.05);
  const [early, late] = [true, false].map((half) =>
    mean(
      encounters.filter(({ depth }) => depth < 0.5 === half),
      ({ worth }) => worth,
    ),
  );
  expect(late).toBeGreaterThan(early * 1.5);
  for (const dungeon of made.resources) {
    expect(finder(cast)(dungeon.boss_id).tier).toBe("boss");
    expect(spawnsOf(dungeon)).toContainEqual(
      expect.objectContaining({ x: dungeon.goal.x, y: dungeon.goal.y, creature_id: dungeon.boss_id }),
    );
    const chests = spawnsOf(dungeon).flatMap(({ loot_table_id }) => loot_table_id ?? []);
    expect(new Set(chests.map((id) => finder(tables)(id).level))).toEqual(new Set([8]));
  }
  // The cast has only one family, so each brings a stray of its own, and nobody else.
  expect(made.related.filter(({ kind }) => kind === "creature")).toHaveLength(8);
});

const SEEN_AS = { weapon: /well-kept weapon/, armor: /worth wearing/, accessory: /glints/, consumable: /supplies/ };

test("a room's text names each way out that shows and each thing that lies there, and gives no secret away", async () => {
  const made = await forge.generate("dungeons", { seed: 6, config: { quantity: 14, floors: 2, style: "any" } });
  const find = finder(made.related);
  for (const dungeon of made.resources)
    for (const { number, role, exits, description } of roomsOf(dungeon)) {
      const shown = exits.filter(({ by }) => by !== "secret" || role === "secret").map(({ direction }) => direction);
      const said = description.toLowerCase().match(/\b(?:north|south|east|west)(?=(?:ern|wards?)?\b)/g) ?? [];
      if (role === "secret") expect(spawnsOf(dungeon).filter(({ room }) => room === number)).toHaveLength(1);
      expect(new Set(said), description).toEqual(new Set(shown));
      for (const { room, item_id } of spawnsOf(dungeon).filter((spawn) => spawn.item_id))
        if (find(item_id).subtype === "key") expect(description.includes(find(item_id).name)).toBe(room === number);
        else if (room === number) expect(description).toMatch(SEEN_AS[find(item_id).type]);
    }
});

test("a room's exits are where its tiles lead", async () => {
  const { resources } = await forge.generate("dungeons", {
    seed: 6,
    prose: false,
    config: { quantity: 10 },
    vary: { style: ["crypt", "fortress", "house", "station", "sewer"] },
  });
  for (const { tiles, rooms } of resources.map(({ floors }) => floors[0]))
    for (const { x, y, width, height, exits } of rooms) {
      const sides = {
        north: tiles[y - 1].slice(x, x + width),
        south: tiles[y + height].slice(x, x + width),
        west: tiles
          .slice(y, y + height)
          .map((row) => row[x - 1])
          .join(""),
        east: tiles
          .slice(y, y + height)
          .map((row) => row[x + width])
          .join(""),
      };
      const open = Object.keys(sides).filter((side) => /[^#]/.test(sides[side]));
      expect(new Set(exits.map(({ direction }) => direction))).toEqual(new Set(open));
    }
});

describe("a restock", () => {
  const made = () => forge.generate("dungeons", { seed: 9, config: { floors: 2 } });
  const restock = (dungeon, origin) => forge.reroll(dungeon, { origin, fields: ["creature_ids"] });

  test("leaves the walls and the keys, and brings others under ids of their own", async () => {
    const {
      resources: [first],
      origins,
      related,
    } = await made();
    const second = await restock(first, origins[0]);
    const third = await restock(second.resource, second.origin);
    const all = [...related, ...second.related, ...third.related];
    expect(new Set(all.map(({ id }) => id)).size).toBe(all.length);
    expect(wallsOf(third.resource)).toEqual(wallsOf(first));
    expect(second.resource.creature_ids.filter((id) => first.creature_ids.includes(id))).toEqual([]);
    expect(new Set(spawnsOf(third.resource).flatMap(({ creature_id }) => creature_id ?? []))).toEqual(
      new Set(third.resource.creature_ids),
    );
    expect(linksOf(third.resource).filter(({ value }) => !finder(all)(value))).toEqual([]);
    expect(roomsOf(third.resource).at(-1).description).toContain(finder(all)(third.resource.boss_id).name.slice(1));
    expect(playFaults(third.resource)).toEqual([]);
  });

  test("keeps a person's tiles, words and spawns, twice over", async () => {
    const {
      resources: [dungeon],
      origins,
    } = await made();
    const { own, ownIn } = redesign(dungeon);
    const second = await restock(dungeon, origins[0]);
    const third = await restock(second.resource, second.origin);
    expect(ownIn(third.resource)).toEqual(own);
    expect(third.resource.creature_ids).toContain(own.moved.creature_id);
    expect(spawnsOf(third.resource).map(({ creature_id }) => creature_id)).not.toContain(dungeon.boss_id);
  });

  test("needs no origin, and refuses a map that cannot be finished", async () => {
    const [dungeon] = (await made()).resources;
    const { resource } = await restock(dungeon);
    expect(wallsOf(resource)).toEqual(wallsOf(dungeon));
    expect(spawnsOf(resource)).not.toEqual(spawnsOf(dungeon));
    dungeon.floors[1].spawns = [];
    await expect(restock(dungeon)).rejects.toThrow(
      /cannot be restocked as it stands\. The goal cannot be reached\. The door at/,
    );
  });

  test("is not what a reroll of floors does", async () => {
    const {
      resources: [dungeon],
      origins,
    } = await made();
    const { resource, related } = await forge.reroll(dungeon, { origin: origins[0], fields: ["floors"] });
    expect(resource.floors[0].tiles).not.toEqual(dungeon.floors[0].tiles);
    expect(playFaults(resource)).toEqual([]);
    expect(related.filter(({ subtype }) => subtype === "key")).toEqual([]);
  });
});

describe("without prose", () => {
  test.each(["dungeons", "items", "quests", "characters", "creatures", "shops"])(
    "%s have the same facts, and no sentence",
    async (kind) => {
      const request = { seed: 5, config: { quantity: 3 } };
      const [whole, bare] = await Promise.all(
        [true, false].map(async (prose) => withRelated(await forge.generate(kind, { ...request, prose }))),
      );
      expect(whole.flatMap(textFieldsOf).some(({ note, value }) => note.text === "prose" && value)).toBe(true);
      expect(bare).toEqual(
        whole.map((one) => mapTextFields(one, ({ note, value }) => (note.text === "prose" ? "" : value))),
      );
    },
  );

  test("a model has nothing to write", async () => {
    await expect(forge.generate("items", { prose: false, writer: "model" })).rejects.toMatchObject({
      code: "conflict",
    });
    await expect(forge.generate("items", { prose: "no" })).rejects.toThrow(
      'prose is "no", but it must be true or false.',
    );
  });
});
