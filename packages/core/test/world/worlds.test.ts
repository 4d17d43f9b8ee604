import { generators, linksOf } from "@pcg-forge/core";
import { describe, expect, test } from "vitest";
import { faultsOf, forge } from "../../../../test/support/kind-suite";

const HEIGHTS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const SETTLEMENTS = ["city", "town", "village"];
const RUNS = Number(process.env.PCG_RUNS ?? 2);

async function world(request) {
  const { resources, related, meta } = await forge.generate("worlds", { seed: 1, ...request });
  const all = [...resources, ...related];
  const of = (kind) => all.filter((one) => one.kind === kind);
  const { map } = resources[0];
  const [biomes, heights] = [map.biomes.join(""), map.heights.join("")];
  return {
    world: resources[0],
    all,
    meta,
    byId: new Map(all.map((one) => [one.id, one])),
    named: (name) => all.find((one) => one.name === name),
    places: of("place"),
    factions: of("faction"),
    events: of("event"),
    biomeAt: ({ x, y }) => biomes[y * map.width + x],
    isWater: (cell) => "~o".includes(biomes[cell]),
    heightOf: (cell) => HEIGHTS.indexOf(heights[cell]),
  };
}

const CASES = ["coast", "island", "archipelago", "continent", "inland", "sector"].flatMap((landform, i) =>
  ["small", "medium", ...(i % 3 === 0 || RUNS > 2 ? ["large"] : [])].flatMap((size) =>
    Array.from({ length: size === "large" ? RUNS >> 1 : RUNS }, (_, seed) => [size, landform, `${landform}${seed}`]),
  ),
);

const LATER_GENRES = ["horror", "modern", "post_apocalyptic"];

test.each([
  ...CASES.map(([size, landform, seed]) => [size, landform, landform === "sector" ? "scifi" : "fantasy", seed]),
  ...LATER_GENRES.map((genre) => ["small", "coast", genre, genre]),
])("a %s %s in %s holds together (seed %s)", async (size, landform, genre, seed) => {
  const made = await world({ seed, config: { size, landform, genre } });
  const { all, byId, places, factions, events, isWater, heightOf, biomeAt } = made;
  const { map, start_id, level_range } = made.world;
  const faults = [];
  const unless = (holds, ...what) => holds || faults.push(what.join(" "));

  const flowing = new Set();
  for (const { cells } of map.rivers) {
    unless(isWater(cells.at(-1)) || flowing.has(cells.at(-1)), "a river ends on dry land at", cells.at(-1));
    unless(
      cells.every((cell, i) => i === 0 || heightOf(cell) <= heightOf(cells[i - 1])),
      "a river climbs from",
      cells[0],
    );
    for (const cell of cells) flowing.add(cell);
  }
  for (const { by, cells } of map.roads)
    if (by !== "sea") unless(!cells.some(isWater), "a road is under water at", cells[0]);

  for (const place of places) {
    unless(!"~o".includes(biomeAt(place.position)), place.name, "is in water");
    for (const { place_id, distance, by } of place.routes)
      unless(
        byId
          .get(place_id)
          .routes.some((back) => back.place_id === place.id && back.distance === distance && back.by === by),
        place.name,
        "has a one-way route",
      );
    if (place.faction_id)
      unless(byId.get(place.faction_id).land_ids.includes(place.id), place.name, "is not its holder's");
  }
  const distances = new Map([[start_id, 0]]);
  for (const open = [start_id]; open.length > 0; ) {
    const id = open.shift();
    for (const { place_id, distance } of byId.get(id).routes)
      if (distances.get(id) + distance < (distances.get(place_id) ?? Number.POSITIVE_INFINITY)) {
        distances.set(place_id, distances.get(id) + distance);
        open.push(place_id);
      }
  }
  for (const { id, name, type, parent_id } of places)
    unless(
      distances.has(id) ||
        distances.has(parent_id) ||
        (type === "region" && places.some((one) => one.parent_id === id)),
      name,
      "cannot be reached",
    );
  const levels = [...distances].sort((a, b) => a[1] - b[1]).map(([id]) => byId.get(id).level);
  expect(levels).toEqual(levels.toSorted((a, b) => a - b));
  expect([levels[0], levels.at(-1)]).toEqual(level_range);

  for (const faction of factions) {
    unless(
      faction.land_ids.length > 0 && faction.leader_id && faction.seat_id,
      faction.name,
      "lacks land, a leader or a seat",
    );
    for (const { faction_id, stance } of faction.relations)
      unless(
        byId.get(faction_id).relations.find((back) => back.faction_id === faction.id)?.stance === stance,
        faction.name,
        "has a stance of its own",
      );
  }
  for (const { name, cause_ids, years_ago, outcome, place_id, faction_ids } of events) {
    unless(
      years_ago > 0 && cause_ids.every((id) => byId.get(id).years_ago > years_ago),
      name,
      "comes before its cause",
    );
    if (outcome === "conquest")
      unless(byId.get(place_id).faction_id === faction_ids[0], name, "did not move the border");
  }
  for (const one of all) {
    for (const { value } of linksOf(one)) unless(byId.has(value), one.name, "links to nothing");
    unless(generators[one.kind].schema().safeParse(one).success, one.name, "is misshapen");
    faults.push(...faultsOf(one));
  }
  expect(faults).toEqual([]);
  expect(new Set(all.map(({ name }) => name.toLowerCase())).size).toBe(all.length);
  expect(places.length).toBe({ small: 16, medium: 70, large: 600 }[size]);
  expect(events.some(({ cause_ids }) => cause_ids.length > 0)).toBe(true);
});

test("a cold archipelago of whaling towns is one", async () => {
  const { world: made, places, meta } = await world({ text: "a cold archipelago of whaling towns" });
  const towns = places.filter(({ type }) => SETTLEMENTS.includes(type));
  expect(meta.warnings).toEqual([]);
  expect(made).toMatchObject({ landform: "archipelago", climate: "cold" });
  expect(made.map.biomes.join("")).not.toMatch(/[jd]/);
  expect(towns.filter(({ livelihood }) => livelihood === "whaling").length).toBeGreaterThan(towns.length / 2);
  expect(towns.flatMap(({ routes }) => routes).filter(({ by }) => by === "sea").length).toBeGreaterThan(8);
});

test("it is drier behind the mountains than in front of them", async () => {
  const wet = { front: [], behind: [] };
  for (const seed of [1, 2, 3, 4]) {
    const { map } = (await world({ seed, config: { size: "small", landform: "island", climate: "temperate" } })).world;
    for (const row of map.biomes.map((one) => (map.wind === "west" ? one : [...one].reverse().join("")))) {
      const [, front = "", behind = ""] = /^(.*?)m{2}.*m(.*)$/.exec(row) ?? [];
      wet.front.push(...(front.match(/[fwgs]/g) ?? []));
      wet.behind.push(...(behind.match(/[fwgs]/g) ?? []));
    }
  }
  const share = (letters) => letters.filter((letter) => "fw".includes(letter)).length / letters.length;
  expect(share(wet.front)).toBeGreaterThan(share(wet.behind) * 2);
});

test("a larger batch keeps the earlier world, and the two share no name", async () => {
  const [one, two] = await Promise.all(
    [1, 2].map((quantity) => forge.generate("worlds", { seed: 3, config: { size: "small", quantity } })),
  );
  expect(two.resources[0]).toEqual(one.resources[0]);
  expect(two.related.slice(0, one.related.length)).toEqual(one.related);
  expect(new Set(two.related.map(({ name }) => name)).size).toBe(two.related.length);
});

test("the exact numbers, the levels and the cultures are what was asked for", async () => {
  const config = {
    places: 90,
    towns: 30,
    ports: 12,
    realms: 5,
    factions: 3,
    cells: 4000,
    level_range: [10, 20],
    cultures: ["nordic", "japanese"],
  };
  const { world: made, places, factions } = await world({ config });
  const towns = places.filter(({ type }) => SETTLEMENTS.includes(type));
  expect([places.length, towns.length, factions.length]).toEqual([90, 30, 8]);
  expect(towns.filter(({ site }) => site === "harbour" || site === "estuary").length).toBeGreaterThanOrEqual(12);
  expect(Math.abs(made.map.width * made.map.height - 4000)).toBeLessThan(60);
  expect(places.every(({ level }) => level >= 10 && level <= 20)).toBe(true);
  expect(new Set(towns.map(({ culture }) => culture))).toEqual(new Set(config.cultures));
});

describe("the user's world", () => {
  const setting = {
    name: "Ashfall",
    places: [
      { name: "Cinderholt", description: "A fishing port under the ash." },
      { name: "Mill Wood" },
      { name: "Gullet", site: "mine", faction: "the Soot Wardens" },
      { name: "the Drowned Chapel", kind: "dungeon" },
      { name: "The Last Lamp", type: "inn", parent: "Gullet" },
    ],
    factions: [
      { name: "the Soot Wardens", kind: "government", seat: "Gullet", rival: "the Tide Choir" },
      { name: "the Tide Choir", kind: "faith", seat: "the Drowned Chapel" },
    ],
    people: [
      { name: "Marta Quill", gender: "female", role: "high warden", faction: "the Soot Wardens" },
      { name: "Odo Finch", gender: "male", role: "clerk", place: "Cinderholt", faction: "the Tide Choir" },
    ],
    events: [{ name: "the Long Smother", kind: "disaster", place: "Cinderholt", years_ago: 12 }],
  };

  test.each(["temperate", "arid"])("is put on a %s map as written", async (climate) => {
    const { world: made, named, biomeAt } = await world({ setting, config: { size: "small", climate } });
    const [wardens, choir, gullet, start] = ["the Soot Wardens", "the Tide Choir", "Gullet", "Cinderholt"].map(named);
    expect(made).toMatchObject({ name: "Ashfall", start_id: start.id });
    expect(start).toMatchObject({
      site: "harbour",
      livelihood: "fishing",
      description: "A fishing port under the ash.",
    });
    expect(biomeAt(named("Mill Wood").position)).toBe("f");
    expect(gullet).toMatchObject({ site: "mine", faction_id: wardens.id });
    expect(named("The Last Lamp")).toMatchObject({ type: "inn", parent_id: gullet.id });
    expect(wardens).toMatchObject({ seat_id: gullet.id, leader_id: named("Marta Quill").id });
    expect(choir.seat_id).toBe(named("the Drowned Chapel").id);
    expect(choir.relations).toContainEqual({ faction_id: wardens.id, stance: "hostile" });
    expect(choir.leader_id).not.toBe(named("Odo Finch").id);
    expect(named("Odo Finch")).toMatchObject({ home_id: start.id, faction_id: choir.id, occupation: "clerk" });
    expect(named("the Long Smother")).toMatchObject({ type: "disaster", years_ago: 12, place_id: start.id });
  });
});

test.each([
  [{ config: { towns: 900, size: "small" } }, ["towns", "size"]],
  [{ config: { ports: 2, landform: "inland" } }, ["landform", "ports"]],
  [{ config: { ports: 9, towns: 4 } }, ["ports", "towns"]],
  [{ config: { places: 10, towns: 10 } }, ["places", "towns"]],
  [{ config: { landform: "sector" } }, ["landform", "genre"]],
  [
    { config: { landform: "inland" }, setting: { places: [{ name: "Saltby", site: "port" }] } },
    ["landform", "setting.places"],
  ],
])("a world that cannot exist is refused: %j", async (request, fields) => {
  await expect(world(request)).rejects.toMatchObject({ code: "conflict", details: { fields } });
});

test.each([
  ["horror", 110, [9000, 40_000]],
  ["modern", 60, [60_000, 250_000]],
  ["post_apocalyptic", 58, [1500, 5000]],
])("a %s world has its own sorts, dates and populations", async (genre, oldest, [fewest, most]) => {
  const { places, factions, events } = await world({ config: { genre } });
  const plain = [...places, ...factions, ...events].filter(
    ({ type, subtype, livelihood }) =>
      /\bplain_/.test(`${subtype} ${livelihood}`) || (subtype === type && type !== "region" && type !== "inn"),
  );
  expect(plain).toEqual([]);
  expect(Math.max(...events.map(({ years_ago }) => years_ago))).toBeLessThanOrEqual(oldest);
  const cities = places.filter(({ type }) => type === "city");
  expect(cities.map(({ population }) => population >= fewest && population <= most)).toEqual([true, true, true]);
});
