import { describe, expect, test } from "vitest";
import { fieldEffects, forge, make } from "../../../../test/support/kind-suite";

const reward = (type) => (quest) => quest.rewards.find((one) => one.type === type)?.quantity ?? 0;
const steps = (type) => (quest) => quest.objectives.filter((step) => step.type === type);
const total = (type) => (quest) => steps(type)(quest).reduce((sum, { count }) => sum + count, 0);
const says = (pattern) => (quest) => pattern.test(JSON.stringify(quest));
const earlier = await make("quest", { quantity: 5, player_level_range: [1, 2] }, { seed: "earlier" });

fieldEffects("quest", {
  quest_type: { to: "escort", raises: (quest) => quest.objectives.at(-1).completionCriteria === "escort_safely" },
  difficulty: { from: "easy", to: "hard", with: { combat_intensity: "intense" }, raises: total("combat") },
  location_type: { to: "underwater", raises: says(/\b(diver|eel|shark|sunken|drowned)s?\b/) },
  story_theme: { to: "rescue", raises: (quest) => quest.npcs.some(({ role }) => role === "victim") },
  reward_tier: { from: "common", to: "epic", raises: reward("gold") },
  quest_length: { from: "short", to: "long", raises: (quest) => quest.objectives.length },
  player_level_range: { from: [1, 3], to: [30, 33], raises: reward("experience") },
  required_party_size: { from: 1, to: 6, raises: total("combat") },
  genre: { to: "scifi", raises: says(/drone|keycard|robot/) },
  tone: { from: "cosy", to: "grim", raises: says(/\b(kill|hanged|dead)\b/) },
  objective_types: { to: ["crafting", "collection"], raises: (quest) => steps("crafting")(quest).length },
  objective_count_range: { from: [1, 2], to: [6, 8], raises: (quest) => quest.objectives.length },
  specific_locations: { to: ["the Old Mill"], raises: (quest) => quest.description.includes("the Old Mill") },
  completion_criteria_preferences: {
    to: ["craft_item"],
    raises: (quest) => quest.objectives[0].completionCriteria === "craft_item",
  },
  npc_roles: { to: ["quest_giver", "merchant"], raises: (quest) => quest.npcs.some(({ role }) => role === "merchant") },
  npc_count_range: { from: [1, 1], to: [5, 7], raises: (quest) => quest.npcs.length },
  dialogue_style: { from: "formal", to: "dramatic", raises: (quest) => quest.npcs[0].dialogue.offer.includes("!") },
  npc_relationship_types: { to: ["fearful"], raises: says(/Were you followed|keep your voice down/) },
  moral_complexity: { from: "simple", to: "morally_ambiguous", raises: (quest) => quest.choices.length },
  reward_types: { to: ["title"], raises: reward("title") },
  gold_reward_range: { from: [10, 20], to: [500, 900], raises: reward("gold") },
  item_reward_preferences: { to: ["gem"], raises: says(/Garnet|Black Pearl|Sapphire/) },
  experience_multiplier: { from: 1, to: 1.5, raises: reward("experience") },
  duration_range: { from: [5, 10], to: [100, 200], raises: (quest) => quest.estimated_duration },
  difficulty_rating_range: { from: [1, 2], to: [8, 10], raises: (quest) => quest.difficulty_rating },
  prerequisite_types: { to: ["faction_membership"], raises: says(/Membership of/) },
  chain_chance: {
    from: 0.1,
    to: 0.9,
    request: { cast: earlier },
    raises: (quest) => quest.prerequisite_quest_ids.length,
  },
  combat_intensity: { from: "light", to: "heavy", raises: total("combat") },
  puzzle_complexity: { from: "simple", to: "expert", raises: total("puzzle") },
  environmental_hazards: { to: true, raises: (quest) => quest.objectives.some(({ hazard }) => hazard) },
  time_pressure: { to: true, raises: (quest) => quest.description.includes(`${quest.time_limit} minutes`) },
  stealth_elements: { to: true, raises: (quest) => steps("stealth")(quest).length },
});

test("a default quest has a giver, two to four objectives and rewards", async () => {
  for (const { npcs, objectives, rewards, required_party_size } of await make("quest", { quantity: 200 })) {
    expect(npcs[0].role).toBe("quest_giver");
    expect([2, 3, 4]).toContain(objectives.length);
    expect(rewards.length).toBeGreaterThan(1);
    expect(required_party_size).toBe(1);
  }
});

test("none gives a quest without objectives, NPCs, rewards or prerequisites", async () => {
  const none = ["none"];
  const config = { objective_types: none, npc_roles: none, reward_types: none, prerequisite_types: none, quantity: 30 };
  for (const quest of await make("quest", config))
    expect(quest).toMatchObject({ objectives: [], npcs: [], rewards: [], prerequisites: [] });
});

test("a number beats a label", async () => {
  const config = {
    quest_length: "long",
    duration_range: [10, 10],
    difficulty: "trivial",
    difficulty_rating_range: [9, 9],
  };
  expect((await make("quest", config))[0]).toMatchObject({ estimated_duration: 10, difficulty_rating: 9 });
});

test("changing the money leaves the story alone", async () => {
  const story = async (config) =>
    (await make("quest", { ...config, quantity: 20 })).map(({ title, objectives, npcs }) => [title, objectives, npcs]);
  expect(await story({ gold_reward_range: [5, 9] })).toEqual(await story({}));
});

test.each([
  { quest_type: "escort", npc_roles: ["none"] },
  { quest_type: "puzzle", objective_types: ["combat"] },
  { reward_types: ["title"], gold_reward_range: [5, 10] },
  { objective_types: ["combat"], stealth_elements: true },
  { objective_count_range: [10, 10], objective_types: ["stealth"] },
])("%j is refused, naming both fields", async (config) => {
  const error = await make("quest", config).catch((thrown) => thrown);
  expect(error.code).toBe("conflict");
  for (const field of Object.keys(config)) expect(error.message).toContain(field);
});

test("a field that another leaves idle warns", async () => {
  const { meta } = await forge.generate("quests", { config: { reward_types: ["gold"], experience_multiplier: 2 } });
  expect(meta.warnings).toEqual([expect.objectContaining({ code: "no_effect", field: "experience_multiplier" })]);
});

describe("free text", () => {
  test("sets the fields that it names, and reports the rest", async () => {
    const text = "a hard timed heist in a crypt for level 12, with zeppelins";
    const { resources, meta } = await forge.generate("quests", { text, seed: 1 });
    expect(resources[0]).toMatchObject({ type: "fetch", location_type: "dungeon", player_level_range: [12, 12] });
    expect(resources[0].time_limit).toBeGreaterThan(0);
    expect(steps("stealth")(resources[0])).not.toEqual([]);
    expect(meta.interpreted.unknown).toEqual(["zeppelins"]);
  });
});

describe("the user's own places", () => {
  const at = (name) => make("quest", { specific_locations: [name], quantity: 30 });

  test("take the terrain that their name suggests", async () => {
    for (const quest of await at("Greyfang Mines"))
      expect(quest).toMatchObject({ location: "Greyfang Mines", location_type: "dungeon" });
  });

  test("are never put under the sea on a guess", async () => {
    const quests = await at("Harrow's Rest");
    expect(new Set(quests.map(({ location_type }) => location_type))).toEqual(new Set(["wilderness"]));
    expect(JSON.stringify(quests)).not.toMatch(/underwater|merfolk|glider/);
  });

  test("stay text", async () => {
    for (const { description } of await at("{giver} [a|b] <c|d>")) expect(description).toContain("{giver} [a|b] <c|d>");
  });
});
