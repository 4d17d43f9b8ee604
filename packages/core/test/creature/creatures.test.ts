import { describe, expect, test } from "vitest";
import { faultsOf, forge, make } from "../../../../test/support/kind-suite";

const GENRES = ["fantasy", "scifi", "horror", "modern", "post_apocalyptic"];
const STYLES = ["crypt", "cave", "mine", "fortress", "sewer", "house", "station"];

async function hunt(request) {
  const { resources, related, meta } = await forge.generate("creatures", { seed: 1, ...request });
  const byId = new Map([...related, ...(request.cast ?? [])].map((one) => [one.id, one]));
  const tableOf = (creature) => byId.get(creature.loot_table_id);
  const dropsOf = (creature) => tableOf(creature).entries.map(({ item_id }) => byId.get(item_id));
  return { creatures: resources, related, warnings: meta.warnings, tableOf, dropsOf };
}

describe("what a creature drops", () => {
  test("a hundred wolves share one pelt, and drop no armor and no money", async () => {
    const { creatures, related, tableOf, dropsOf } = await hunt({
      config: { family: "wolf", level: 4, tier: "normal", quantity: 100 },
    });
    const items = related.filter(({ kind }) => kind === "item");
    expect(items).toEqual([
      expect.objectContaining({ name: "Wolf Pelt", subtype: "pelt", description: expect.stringContaining("pelt") }),
    ]);
    for (const wolf of creatures) {
      expect(dropsOf(wolf)).toEqual(items);
      expect(tableOf(wolf)).toMatchObject({ source: "creature", coins: [0, 0], odds: [{ item: "Wolf Pelt" }] });
    }
  });

  test("a bandit drops money and what it carries, from the cast where that has one", async () => {
    const cast = await make("items", { subtype: "dagger", rarity: "common", level_requirement: 3 });
    const { creatures, tableOf, dropsOf } = await hunt({
      cast,
      config: { family: "bandit", level: 3, tier: "normal" },
    });
    expect(tableOf(creatures[0]).coins[1]).toBeGreaterThan(0);
    expect(dropsOf(creatures[0])).toEqual([cast[0], expect.objectContaining({ subtype: "boots" })]);
  });

  test("a new look keeps its numbers and its drops", async () => {
    const { resources, origins, related } = await forge.generate("creatures", {
      seed: 1,
      config: { family: "wolf", level: 4 },
    });
    const next = await forge.reroll(resources[0], { origin: origins[0], fields: ["description"] });
    expect(next.resource.description).not.toBe(resources[0].description);
    expect(next.resource.stats).toEqual(resources[0].stats);
    expect([...related, ...next.related].map(({ id }) => id)).toContain(next.resource.loot_table_id);
  });
});

describe.each(GENRES)("%s", (genre) => {
  test("has bosses with names and phases of their own, each with a sure drop", async () => {
    const { creatures, tableOf, warnings } = await hunt({ config: { genre, tier: "boss", quantity: 22 } });
    expect(warnings).toEqual([]);
    expect(new Set(creatures.map(({ family }) => family)).size).toBe(22);
    expect(new Set(creatures.flatMap(({ phases }) => phases.map(({ description }) => description))).size).toBe(44);
    for (const boss of creatures) expect(tableOf(boss).odds[0].chance).toBe(1);
    expect(creatures.flatMap((boss) => faultsOf(boss))).toEqual([]);
  });

  test("has three families or more for each style of dungeon at level 1, and members of them in each tier", async () => {
    for (const habitat of STYLES) {
      for (const tier of ["minion", "normal", "elite", "boss"]) {
        const run = await forge.open("creature", { seed: 1, config: { genre, habitat, tier, level: 1 } });
        const families = new Set();
        for (let position = 0; position < 3; position++) {
          const { resource } = await run.make({ position, fixed: { loot_table_id: "loot_table_000000000000" } });
          families.add(resource.family);
        }
        expect([habitat, tier, families.size]).toEqual([habitat, tier, 3]);
      }
    }
  });
});

test("the present day has no monsters unless one is asked for", async () => {
  const bodies = (await make("creatures", { genre: "modern", quantity: 60 })).map(({ body }) => body);
  const real = ["person", "machine", "beast", "hoofed", "gnawer", "serpent", "scaled", "finned"];
  expect(bodies.filter((body) => !real.includes(body))).toEqual([]);
  const [asked] = await make("creatures", { genre: "modern" }, { text: "a zombie" });
  expect(asked).toMatchObject({ family: "zombie", body: "corpse" });
});

describe("a request's own words", () => {
  test.each([
    ["a giant crab", { name: "Giant Crab", family: "crab", body: "shelled", size: "huge" }],
    ["mimic", { family: "mimic" }],
    ["sporeling", { family: "sporeling" }],
    [
      "a cave troll",
      { name: "Cave Troll", senses: ["hearing", "scent"], habitats: expect.not.arrayContaining(["marsh"]) },
    ],
    ["a giant", { family: "giant" }],
    ["a wolf spider", { name: "Wolf Spider", family: "spider" }],
    ["a goblin archer", { name: "Goblin Archer", family: "goblin", tactics: { role: "archer" } }],
    ["a level 12 boss wolf", { family: "wolf", level: 12, tier: "boss" }],
    [
      "a dragon named Skarn that breathes ice",
      { name: "Skarn", attacks: [{}, { name: "Ice Breath", element: "ice" }] },
    ],
    [
      "a giant axolotl that spits acid",
      {
        name: "Giant Axolotl",
        family: "axolotl",
        body: "amphibian",
        attacks: [{}, { name: "Acid Spit", reach: "ranged" }],
        description: expect.stringContaining("It spits acid."),
      },
    ],
  ])("%s", async (text, wanted) => {
    const { creatures, warnings } = await hunt({ text });
    expect(creatures[0]).toMatchObject(wanted);
    expect(warnings).toEqual([]);
  });

  test("a character whose race is an animal points to creatures", async () => {
    const codesFor = async (race) =>
      (await forge.generate("characters", { config: { race } })).meta.warnings.map(({ code }) => code);
    expect(await codesFor("giant crab")).toContain("is_a_creature");
    expect(await codesFor("dwarf")).toEqual([]);
  });
});

test("a pack's family needs only a body and a habitat", async () => {
  const creatures = { families: [{ id: "marsh_eel", body: "finned", habitats: ["marsh"] }] };
  const {
    creatures: [eel],
    dropsOf,
    warnings,
  } = await hunt({ text: "a marsh eel", packs: [{ format: 1, id: "fen", creatures }] });
  expect(eel).toMatchObject({ name: "Marsh Eel", family: "marsh_eel", habitats: ["marsh"] });
  expect(dropsOf(eel)[0].name).toMatch(/Marsh Eel Fin$/);
  expect(warnings).toEqual([]);
});

test.each(GENRES)("a %s creature keeps its attacks when its stats are rerolled", async (genre) => {
  const { resources, origins, related } = await forge.generate("creatures", {
    seed: 1,
    config: { genre, quantity: 120 },
  });
  const named = ({ attacks }) => attacks.map(({ name }) => name);
  for (const one of new Map(resources.map((creature) => [creature.family, creature])).values()) {
    const origin = origins[resources.indexOf(one)];
    const { resource } = await forge.reroll(one, { origin, fields: ["stats"], cast: related });
    expect(named(resource), one.name).toEqual(named(one));
  }
});

test("a fantasy creature lives in a station only when it is asked to", async () => {
  const habitatsOf = async (config) => (await make("creature", config)).flatMap(({ habitats }) => habitats);
  expect(await habitatsOf({ quantity: 100 })).not.toContain("station");
  expect(await habitatsOf({ habitat: "station" })).toContain("station");
});
