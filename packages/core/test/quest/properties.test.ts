import { loadChecks } from "@pcg-forge/core";
import { describe, expect, test } from "vitest";
import { batchProperties, make } from "../../../../test/support/kind-suite";

/** Plays a quest as a game would, from its data alone. */
function play({ objectives }) {
  const held = new Set();
  for (const [i, { needs, provides, consumes, target, count }] of objectives.entries()) {
    expect(needs.filter((need) => !held.has(need))).toEqual([]);
    expect(needs.length > 0).toBe(i > 0);
    expect(target).not.toBe("");
    expect(count).toBeGreaterThan(0);
    for (const spent of consumes) held.delete(spent);
    for (const gain of provides) held.add(gain);
  }
}

function within(value, range) {
  if (!range || (range[0] === 0 && range[1] === 0)) return;
  expect(value).toBeGreaterThanOrEqual(range[0]);
  expect(value).toBeLessThanOrEqual(range[1]);
}

batchProperties("quest", {
  samples: { genre: ["fantasy", "scifi", "horror"] },
  holds(quest, config) {
    play(quest);
    within(quest.estimated_duration, config.duration_range);
    within(quest.difficulty_rating, config.difficulty_rating_range);
    within(quest.objectives.length, config.objective_count_range);
    within(quest.npcs.length, config.npc_count_range);
    within(quest.rewards.find(({ type }) => type === "gold")?.quantity, config.gold_reward_range);
    for (const level of quest.player_level_range) within(level, config.player_level_range);
    if (config.time_pressure) expect(quest.time_limit).toBeGreaterThan(quest.estimated_duration);
    if (config.specific_locations)
      expect(config.specific_locations.map((name) => name.toLowerCase())).toContain(quest.location.toLowerCase());
  },
});

const NUMBERS = "two three four five six seven eight nine ten eleven twelve".split(" ");

describe.each(["fantasy", "scifi"])("in %s", async (genre) => {
  const quests = await make("quest", { genre, quantity: 600, objective_count_range: [2, 10] });

  test("a step's words agree with its count", () => {
    for (const { count, description } of quests.flatMap(({ objectives }) => objectives))
      if (count > 1 && count <= 10) expect(description).toContain(` ${NUMBERS[count - 2]} `);
  });

  test("the journal names the giver and the site, and no sum but the one that is really paid", () => {
    let priced = 0;
    for (const { description, npcs, location, rewards } of quests) {
      expect(description).toContain(npcs[0].name);
      expect(description.toLowerCase()).toContain(location.toLowerCase());
      const { quantity, item } = rewards[0];
      const sums = [...description.matchAll(new RegExp(`(\\d+) ${item}`, "gi"))].map(([, sum]) => Number(sum));
      expect([[], [quantity]]).toContainEqual(sums);
      priced += sums.length;
    }
    // Only whole stories state their fee, and science fiction has none.
    expect(priced > 20).toBe(genre === "fantasy");
  });

  test("whoever is escorted or reported to is one of the NPCs", () => {
    for (const { objectives, npcs } of quests) {
      const people = objectives.filter(({ provides }) => ["ward_safe", "reported"].includes(provides[0]));
      for (const { target } of people) expect(npcs.map(({ name }) => name)).toContain(target);
    }
  });

  test("a city quest stays in its giver's town", () => {
    for (const { location, npcs } of quests.filter(({ location_type }) => location_type === "city"))
      expect(location.toLowerCase()).toContain(npcs[0].location.toLowerCase());
  });
});

describe("the checks, on a quest that a person edited", async () => {
  const check = await loadChecks("quest");
  const [quest] = await make("quest", { quest_type: "fetch", objective_count_range: [10, 10] });
  const messages = (change) => check({ ...quest, ...change }).map(({ message }) => message);
  const step = (id, more) => ({ id, target: "Door", count: 1, description: "Open it.", ...more });

  test("pass it untouched", () => expect(messages({})).toEqual([]));

  test("find a step whose need nothing provides", () => {
    expect(messages({ objectives: quest.objectives.slice(1) })[0]).toMatch(/Step 1 needs .* no earlier step provides/);
  });

  test("find a thing that is used up before it is needed", () => {
    const objectives = [
      step("a", { provides: ["key"] }),
      step("b", { needs: ["key"], consumes: ["key"] }),
      step("c", { needs: ["key"] }),
    ];
    expect(messages({ objectives })).toEqual(['Step 3 needs "key", which step 2 used up.']);
  });

  test("find a quest that waits on itself, and a limit that cannot be met", () => {
    expect(messages({ prerequisite_quest_ids: [quest.id], time_limit: 1 })).toHaveLength(2);
  });

  test("only warn of a fortune", () => {
    const rewards = [{ type: "gold", item: "Gold", quantity: 9e6, value: 9e6 }];
    expect(check({ ...quest, rewards })).toEqual([expect.objectContaining({ field: "rewards", outlier: true })]);
  });
});
