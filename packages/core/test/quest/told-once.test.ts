import { TakenNames } from "@pcg-forge/core";
import { describe, expect, test } from "vitest";
import { forge } from "../../../../test/support/kind-suite";

const storyOf = ({ story: { told } }) => told.story ?? told.plot;

/** The stories of these positions, in a project that remembers what `taken` does. */
async function tell(seed, positions, taken, config = {}) {
  const run = await forge.open("quests", { seed, config }, { taken });
  const made = [];
  for (const position of positions) made.push(await run.make({ position }));
  return made.map(({ resource, origin }) => ({ title: resource.title, story: storyOf(origin), ...origin.story.told }));
}
const upTo = (count) => Array.from({ length: count }, (_, i) => i);
const repeatsIn = (quests, key) => quests.length - new Set(quests.map((quest) => quest[key])).size;

describe("a story is told once while another fits", () => {
  test.each([{}, { tone: "cosy" }, { quest_type: "kill" }])("in one batch of %j", async (config) => {
    expect(repeatsIn(await tell(1, upTo(150), new TakenNames(), config), "story")).toBe(0);
  });

  test("across the sets of a project, which share no trouble either while there are enough", async () => {
    const taken = new TakenNames();
    const quests = [];
    for (const seed of ["act1", "act2", "act3"]) quests.push(...(await tell(seed, upTo(20), taken)));
    expect(repeatsIn(quests, "plot")).toBe(0);
    for (const seed of ["act4", "act5"]) quests.push(...(await tell(seed, upTo(100), taken)));
    expect(repeatsIn(quests, "story")).toBe(0);
  });

  test("and a quest that is made again keeps its story, although another set has grown", async () => {
    const taken = new TakenNames();
    await tell("act1", upTo(20), taken);
    const second = await tell("act2", upTo(20), taken);
    await tell("act1", upTo(40).slice(20), taken);
    for (const [position, before] of second.entries()) {
      taken.delete(before.title);
      expect((await tell("act2", [position], taken))[0].story).toBe(before.story);
    }
  });
});
