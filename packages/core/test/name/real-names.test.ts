import { describe, expect, test } from "vitest";
import { forge } from "../../../../test/support/kind-suite";

const fenland = {
  id: "fenland",
  weight: 100,
  given_names: {
    male: [{ peter: "stone" }, "amos", "seth"],
    female: [{ margaret: "pearl" }, { agnes: "pure" }, "ada"],
  },
  surnames: [{ thatcher: "roofer" }, "McKay", "O'Dell", "gotobed"],
  pet_names: { margaret: "Peg" },
  plain_roots: ["eel", "sedge", "black"],
  endings: { town: [{ wick: "hamlet" }, { hithe: "landing" }] },
};
const packs = [{ format: 1, id: "fens", cultures: { tongues: [fenland] } }];
const PERSON = /^(Peter|Amos|Seth|Margaret|Agnes|Ada) (Thatcher|McKay|O'Dell|Gotobed)$/;
const names = (config, kind = "names") => forge.generate(kind, { config, packs, seed: "fens" });

describe("a tongue of real names", () => {
  test("is the default where it has a weight, and its names are used as written", async () => {
    const { resources } = await names({ category: "npc", quantity: 12 });
    for (const { name, culture, pronunciation_guide } of resources)
      expect([name, culture, pronunciation_guide]).toEqual([expect.stringMatching(PERSON), "fenland", undefined]);
    expect(resources.map(({ gender }) => gender)).toEqual(expect.arrayContaining(["male", "female"]));
  });

  test("gives the meaning and the pet name of one that is asked for by meaning", async () => {
    const customAttributes = [{ key: "concept", value: "pearl" }];
    const { resources } = await names({ category: "npc", gender: "female", quantity: 1, customAttributes });
    expect(resources[0]).toMatchObject({ given_name: "Margaret", variations: { casual: "Peg" } });
    expect(resources[0].etymology).toContain('Margaret means "pearl"');
  });

  test("joins two names once single ones have run out", async () => {
    const { resources } = await names({ category: "npc", gender: "male", quantity: 30 });
    expect(new Set(resources.map(({ name }) => name)).size).toBe(30);
    expect(resources.some(({ name }) => name.includes("-"))).toBe(true);
  });

  test("names places in English, or after someone", async () => {
    const { resources } = await names({ category: "village", quantity: 10 });
    for (const { given_name } of resources)
      expect(given_name).toMatch(/^(Eel|Sedge|Black|Thatcher$|McKay$|O'Dell$|Gotobed$)/);
  });

  test("names the people of other kinds", async () => {
    const { resources } = await names({ race: "human", quantity: 6 }, "characters");
    expect(resources.filter(({ name }) => PERSON.test(name)).length).toBeGreaterThan(3);
  });

  test("says that it has no pronunciation guide, when one is asked for", async () => {
    const { meta } = await names({ advancedOptions: { pronunciationGuide: true } });
    expect(meta.warnings).toEqual([expect.objectContaining({ code: "no_effect" })]);
  });
});
