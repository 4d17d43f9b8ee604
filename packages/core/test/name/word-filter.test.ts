import { describe, expect, test } from "vitest";
import { forge, make } from "../../../../test/support/kind-suite";
import { isOffensive } from "../../src/text/word-filter";
import { CULTURES, RACES } from "../../src/vocabulary/lists";

describe("the word filter", () => {
  test.each(["Fukushi", "Marshita", "Ash Itaro", "Ana Lund", "Pen Isgard", "Shí-tan", "Sh'itan", "Hore", "Tit's Rest"])(
    "refuses %s",
    (name) => expect(isOffensive(name)).toBe(true),
  );

  test.each(["Cassandra", "Titus Grape", "The Peacock", "Bar Sentinel", "Shatterspike", "Japhet", "Ярослав", ""])(
    "allows %j",
    (name) => expect(isOffensive(name)).toBe(false),
  );

  // Written apart from the filter's own lists, and matched with the spaces taken out.
  const ACROSS = /fuc?k|[ck]unt|shit|nigg|nig[ae]r|negro|fagg|whore|slut|nazi|penis|porn|twat|wank/;
  const WITHIN = /anal|anus|cock|dick|rape|kike|coon|chink|paki|gook|homo|piss|semen|sex|turd|dago/;
  const ORDINARY = /[bc]anal|[jm]anus|uranus|[dg]rape|serape/g;

  test("keeps 100,000 names clean, in every culture and race, with their variations", async () => {
    const found = [];
    const requests = [
      { config: { quantity: 70_000 }, vary: { "culture.primary": [...CULTURES] } },
      { config: { quantity: 15_000 }, vary: { race: [...RACES] } },
      { config: { quantity: 15_000, "culture.regionalVariations": true }, vary: { "culture.primary": [...CULTURES] } },
    ];
    for (const { config, vary } of requests) {
      for await (const { name, variations } of forge.stream("names", {
        seed: 4,
        vary,
        config: { ...config, gender: "all" },
      })) {
        for (const form of [name, variations.casual, variations.ancient]) {
          const lower = form.toLowerCase().replaceAll("-", "");
          if (ACROSS.test(lower.replaceAll(" ", "")) || WITHIN.test(lower.replace(ORDINARY, ""))) found.push(form);
        }
      }
    }
    expect(found).toEqual([]);
  });

  test("holds for a sampled culture whose parts would spell an obscenity", async () => {
    const setting = { cultures: [{ id: "ours", samples: ["Shita", "Fuka", "Ashi", "Takit", "Mishu", "Ituk"] }] };
    for (const { name } of await make("name", { "culture.primary": "ours", quantity: 1000 }, { setting }))
      expect(name.toLowerCase().replaceAll(" ", "")).not.toMatch(ACROSS);
  });

  test("refuses a custom sound that no name could hold", async () => {
    await expect(make("name", { "phonetics.customSounds": ["shit"] })).rejects.toThrow(/customSounds.*word filter/);
  });
});
