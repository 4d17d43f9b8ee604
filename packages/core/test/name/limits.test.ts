import { describe, expect, test } from "vitest";
import { forge, make } from "../../../../test/support/kind-suite";

const failure = (config, request) => make("name", config, request).catch((error) => error);

describe("constraints that cannot hold", () => {
  test.each([
    [
      { minLength: 2, maxLength: 3, phonetics: { syllableCount: { min: 6, max: 6 } } },
      ["maxLength", "phonetics.syllableCount.min"],
    ],
    [{ minLength: 9, maxLength: 5 }, ["minLength", "maxLength"]],
    [{ minLength: 20, "phonetics.syllableCount.max": 2 }, ["minLength", "phonetics.syllableCount.max"]],
    [{ maxLength: 3, "phonetics.customSounds": ["zarth"] }, ["maxLength", "phonetics.customSounds"]],
    [{ "structure.format": "custom" }, ["structure.format", "structure.template"]],
    [
      { "structure.components.givenName": false, "structure.components.familyName": false },
      ["structure.components.givenName", "structure.components.familyName"],
    ],
  ])("%j are refused, naming both fields", async (config, fields) => {
    const { code, message } = await failure(config);
    expect(code).toBe("conflict");
    for (const field of fields) expect(message).toContain(field);
  });

  test.each([
    ["{givn} of {place}", /Did you mean.*given/],
    ["{given", /brace is unmatched/],
    ["The {title}", /needs \{given\} or \{family\}/],
  ])("the template %j is refused with its fault", async (template, message) => {
    expect((await failure({ "structure.template": template })).message).toMatch(message);
  });
});

describe("tight constraints", () => {
  const tight = { maxLength: 4, "structure.format": "given_name" };

  test("still give 50 different names", async () => {
    const names = (await make("name", { ...tight, quantity: 50 })).map(({ name }) => name);
    expect(new Set(names).size).toBe(50);
    for (const name of names) expect(name.length).toBeLessThanOrEqual(4);
  });

  test.each([tight, { maxLength: 3 }])(
    "%j say how many of 100,000 were possible, and that many are",
    async (config) => {
      const { code, message, details } = await failure({ ...config, quantity: 100_000 });
      expect(code).toBe("too_few_names");
      expect(message).toMatch(new RegExp(`^Only ${details.possible} different names.*Widen`));
      expect(await make("name", { ...config, quantity: details.possible })).toHaveLength(details.possible);
    },
  );

  test("that the user did not set give way in a large batch", async () => {
    const names = await make("name", { "structure.format": "given_name", quantity: 20_000 });
    expect(new Set(names.map(({ name }) => name)).size).toBe(20_000);
  });
});

test("a field for people warns when it is set for a thing", async () => {
  const { meta } = await forge.generate("names", { config: { category: "river", semantics: { role: "mentor" } } });
  expect(meta.warnings).toEqual([expect.objectContaining({ code: "no_effect", field: "semantics.role" })]);
});
