import { TakenNames } from "@pcg-forge/core";
import { describe, expect, test } from "vitest";
import { forge } from "../../../../test/support/kind-suite";

/** The storylets that each of a set's resources tells, in a project that remembers what `taken` does. */
async function tell(kind, seed, quantity, taken, config = {}) {
  const run = await forge.open(kind, { seed, config }, { taken });
  const told = [];
  for (let position = 0; position < quantity; position++) told.push((await run.make({ position })).origin.story.told);
  return told;
}

async function tellSets(kind, quantity, config) {
  const [taken, told] = [new TakenNames(), []];
  for (const seed of ["town", "port", "keep"]) told.push(...(await tell(kind, seed, quantity, taken, config)));
  return told;
}

const repeatsIn = (told, part) => told.length - new Set(told.map((one) => one[part])).size;

describe("across the sets of a project", () => {
  test("no two characters share a wound while there are enough", async () => {
    expect(repeatsIn(await tellSets("characters", 80), "backstory")).toBe(0);
  });

  test("those who must share a wound make something else of it", async () => {
    const told = await tellSets("characters", 40, { backstory_elements: ["exile"] });
    expect(repeatsIn(told, "backstory")).toBeGreaterThan(40);
    expect(repeatsIn(told, "life")).toBe(0);
  });

  test("no two items share a story", async () => {
    expect(repeatsIn(await tellSets("items", 60), "history")).toBe(0);
  });
});

test.each([
  ["characters", "backstory"],
  ["items", "history"],
])("grim and cosy %s share few stories, where two seeds of one tone share many", async (kind, part) => {
  const storiesOf = async (tone, seed) =>
    new Set((await tell(kind, seed, 150, new TakenNames(), { tone })).map((one) => one[part]));
  const cosy = await storiesOf("cosy", 1);
  const shared = async (tone) => [...(await storiesOf(tone, 2))].filter((id) => cosy.has(id)).length;
  expect(await shared("grim")).toBeLessThan(12);
  expect(await shared("cosy")).toBeGreaterThan(40);
});
