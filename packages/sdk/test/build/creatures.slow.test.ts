import { expect, test } from "vitest";
import { built, project } from "./project";

const ofKind = (game, kind) => game.all().filter((one) => one.kind === kind);
const errorsOf = async (game) => (await game.validate()).problems.filter(({ severity }) => severity === "error");

const wolves = (quantity) => ({
  seed: "den",
  sets: {
    monsters: {
      kind: "creatures",
      quantity,
      config: { family: "wolf", tier: "normal" },
      vary: { level: { from: 1, to: 4 } },
    },
  },
});

test("each wild place has an encounter table, which follows its creatures and reaches a bundle", async () => {
  const game = await built({
    seed: "wilds",
    sets: {
      coast: { kind: "worlds", quantity: 1, config: { size: "small" } },
      monsters: { kind: "creatures", quantity: 20, cast: ["coast"] },
    },
    targets: [{ format: "godot", out: "godot" }],
  });
  const wilds = () => ofKind(game, "place").filter(({ type }) => ["wilds", "ruin", "cave"].includes(type));
  const expectTables = () => {
    for (const place of wilds()) {
      const dwellers = ofKind(game, "creature").filter(({ place_ids }) => place_ids.includes(place.id));
      expect((place.encounters ?? []).map(({ creature_id }) => creature_id).sort()).toEqual(
        dwellers.map(({ id }) => id).sort(),
      );
      for (const { level, habitats } of dwellers) {
        expect(Math.abs(level - place.level)).toBeLessThanOrEqual(3);
        if (place.type === "wilds") expect(habitats).toContain(place.biome);
      }
    }
  };
  expectTables();
  expect(wilds().length).toBeGreaterThan(2);
  for (const { encounters } of wilds()) expect(encounters.length).toBeGreaterThan(0);
  const [{ id, encounters }] = wilds();
  const bundled = Object.entries(game.files()).filter(
    ([file, [text]]) => file.startsWith("godot") && text.includes(`id = "${id}"`),
  );
  expect(bundled.some(([, [text]]) => text.includes("encounters") && text.includes(encounters[0].creature_id))).toBe(
    true,
  );

  game.edit("monsters", ([first]) => Object.assign(first, { level: 40 }));
  game.recipe(({ sets }) => Object.assign(sets.monsters, { quantity: 12 }));
  await game.build();
  expect(game.content("monsters")[0].place_ids).toEqual([]);
  expectTables();
  expect(await errorsOf(game)).toEqual([]);
});

test("edits of level, tier and stats are followed, and a shared pelt outlives the wolf that brought it", async () => {
  const game = await built(wolves(3));
  game.recipe(({ sets }) => Object.assign(sets.monsters, { quantity: 6 }));
  await game.build();
  expect(ofKind(game, "item").map(({ name }) => name)).toEqual(["Wolf Pelt"]);

  const before = game.content("monsters");
  game.edit("monsters", ([first, second, third]) => {
    first.level = 25;
    second.tier = "boss";
    third.stats.damage = 40;
  });
  await game.build();
  const [first, second, third] = game.content("monsters");
  const tableOf = ({ loot_table_id }) => game.all().find(({ id }) => id === loot_table_id);
  expect(first).toMatchObject({ name: before[0].name, description: before[0].description });
  expect(first.stats.health).toBeGreaterThan(before[0].stats.health * 2);
  expect(first.experience).toBeGreaterThan(before[0].experience);
  expect(tableOf(first)).toMatchObject({ level: 25, odds: [{ item: "Choice Wolf Pelt" }] });
  expect(second.phases).toHaveLength(2);
  expect(tableOf(second).odds[0].chance).toBe(1);
  expect(third.attacks.map(({ damage }) => damage)).toEqual([33, 60]);
  expect(tableOf(third).odds[0].item).toBe("Wolf Pelt");
  expect(await errorsOf(game)).toEqual([]);
});

test("a sheet of monsters becomes creatures", async () => {
  const game = project({ seed: "sheet", sets: {} });
  game.write(
    "monsters.csv",
    "Monster,Lvl,HP,Damage,XP\nCave Troll,9,140,2d6+3,90\nGiant Rat,1,8,,4\nGloomfang,,300,30,\n",
  );
  await game.import("monsters.csv", { into: "monsters" });
  const [troll, rat, other] = ofKind(game, "creature");
  expect(troll).toMatchObject({
    name: "Cave Troll",
    family: "troll",
    level: 9,
    experience: 90,
    stats: { health: 140 },
  });
  expect(troll.attacks.map(({ damage }) => damage)).toEqual([8, 15]);
  expect(rat).toMatchObject({ family: "rat", stats: { health: 8, damage: expect.any(Number) } });
  expect(other.level).toBeGreaterThan(10);
  expect(await errorsOf(game)).toEqual([]);
});
