import { expect, test } from "vitest";
import { built } from "./project";

const story = (number) => ({
  id: `theft_${number}`,
  title: [`Theft ${number}`, `Loss ${number}`],
  theme: "theft",
  trouble: { text: `{Who} has lost goat number ${number}.` },
  goals: { fetch: { thing: "goat" } },
});
const pack = { format: 1, id: "goats", quests: { stories: [1, 2, 3, 4, 5, 6, 7, 8].map(story) } };
const act = { kind: "quests", quantity: 3, config: { story_theme: "theft" } };

test("the sets of a project share no story, and one that grows leaves the other alone", async () => {
  const game = await built({ seed: "goats", setting: { packs: [pack] }, sets: { act1: act, act2: { ...act } } });
  const before = game.content("act2");
  game.recipe(({ sets }) => Object.assign(sets.act1, { quantity: 5 }));
  await game.build();
  expect(game.content("act2")).toEqual(before);
  const goats = game.all().map(({ description }) => /goat number (\d)/.exec(description)[1]);
  expect(goats.sort().join("")).toBe("12345678");
});
