import { expect, test } from "vitest";
import { make, writerSuite } from "../../../../test/support/kind-suite";
import { ashfall } from "../../../../test/support/settings";

const inBothGenres = (configs) =>
  ["fantasy", "scifi"].flatMap((genre) => configs.map((config) => ({ config: { quantity: 300, ...config, genre } })));
const TYPES = "exploration combat puzzle social stealth collection escort investigation crafting survival haggling";

writerSuite("quest", {
  narrow: [
    { quest_type: "side", location_type: "dungeon", story_theme: "mystery" },
    { quest_type: "kill", location_type: "dungeon" },
    { story_theme: "rescue", location_type: "underwater" },
    { quest_type: "escort", story_theme: "political" },
    { quest_type: "kill", story_theme: "revenge", location_type: "city" },
  ],
  reach: [
    { cast: [{ id: "character_000000000001", kind: "character", name: "Odo" }], config: { quantity: 5 } },
    ...inBothGenres([
      ...TYPES.split(" ").map((type) => ({ objective_types: [type], quest_length: "long" })),
      ...["formal", "casual", "dramatic", "humorous", "mysterious"].map((style) => ({ dialogue_style: style })),
      { quest_type: "main", quantity: 400 },
      ...["escort", "puzzle"].map((type) => ({ quest_type: type, quest_length: "long" })),
      { npc_roles: ["quest_giver", "informant"], npc_count_range: [3, 3] },
      { location_type: "desert", time_pressure: true, objective_count_range: [1, 2] },
      { time_pressure: true, npc_roles: ["quest_giver", "enemy", "victim", "ally", "neutral", "guard", "merchant"] },
      { prerequisite_types: ["party_composition"], required_party_size: 4 },
      { reward_types: ["item"], item_reward_preferences: ["artifact"] },
    ]),
  ],
  given: ["fetch", "escort"].map((type) => ({ type, description: "The miller needs a hand." })),
});

test("science fiction has nothing of fantasy in it", async () => {
  const text = JSON.stringify(await make("quest", { genre: "scifi", quantity: 2000, quest_length: "long" }));
  expect(text.match(/\b(wizard|curse|goblin|sword|tavern|wagon|rune|troll|horse|pony|coin)s?\b/g)).toBeNull();
});

test("nothing burns or flies under the sea", async () => {
  const quests = await make("quest", { location_type: "underwater", quantity: 500, quest_length: "long" });
  const steps = quests.flatMap(({ objectives }) => objectives.map(({ description }) => description)).join(" ");
  expect(steps.match(/\b(campfire|torch|wolves|crows|glider)\b/g)).toBeNull();
});

test("a setting gives the money and the rarities, and without a sea or a sky has no quests there", async () => {
  for (const { rewards, location_type } of await make("quest", { quantity: 100 }, { setting: ashfall })) {
    expect(rewards[0].item).toBe("Shards");
    expect(rewards.find(({ type }) => type === "item")?.rarity ?? "prime").toBe("prime");
    expect(["city", "dungeon", "wilderness"]).toContain(location_type);
  }
});

test("a story goes only where it can happen", async () => {
  const told = async (location_type) =>
    (await make("quest", { location_type, quantity: 300 })).map(({ description }) => description).join(" ");
  const [sky, sea] = [await told("sky"), await told("underwater")];
  expect(sea).toContain("marker buoy");
  expect(sky).not.toMatch(/marker buoy|pearl merchant|blue ore/);
  expect(sea).not.toMatch(/cargo balloon|blue ore/);
});

test("formal speech has no contractions", async () => {
  const quests = await make("quest", { dialogue_style: "formal", quantity: 500 });
  expect(JSON.stringify(quests.map(({ npcs }) => npcs)).match(/\w+(n't|'ll|'ve|'re|'m|'d)\b/g)).toBeNull();
});
