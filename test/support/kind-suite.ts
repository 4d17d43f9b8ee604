// What every generator must show. A kind's test files call these with their own tables.
import { generators, nestConfig, proseFaults, textFieldsOf } from "@pcg-forge/core";
import { createForge } from "@pcg-forge/sdk";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { proseOf, variety } from "../../bench/variety.js";
import { randomConfigs } from "./random-configs";
import { ashfall } from "./settings";
import { isSlowRun } from "./tools";

export const forge = createForge({ env: {} });

/** Resources for a config, which may be nested or use dotted paths. */
export async function make(kind, config = {}, request = {}) {
  return (await forge.generate(kind, { seed: 1, ...request, config })).resources;
}

export const mean = (resources, measure) =>
  resources.reduce((sum, resource) => sum + Number(measure(resource)), 0) / resources.length;

/** How far chance alone moves the mean from one seed to the next. */
function errorOfMean(resources, measure) {
  const middle = mean(resources, measure);
  return Math.sqrt(mean(resources, (resource) => (Number(measure(resource)) - middle) ** 2) / resources.length);
}

/**
 * Shows each field's effect. `effects` has an entry for every field but `quantity` and the export and model fields:
 *
 *   "stats.armor": { from: 2, to: 9, with: { item_type: "armor" }, raises: (item) => item.stats.armor }
 *
 * `raises` measures one resource (true counts as 1), and its mean must be higher with `to` than with `from`, by
 * more than chance would give.
 * Without `from`, the field is left out on that side. `request` adds a cast or a setting to both sides.
 */
export function fieldEffects(kind, effects) {
  const fields = Object.entries(generators[kind].fields);
  const needsModel = fields.filter(([, field]) => field.needsModel).map(([path]) => path);

  describe(`every ${kind} field does something`, () => {
    test("the table covers every field", () => {
      const ruled = fields.filter(([path, field]) => path !== "quantity" && !field.needsModel && !field.forExport);
      expect(Object.keys(effects).sort()).toEqual(ruled.map(([path]) => path).sort());
    });

    test.each(Object.entries(effects))(
      "%s",
      async (path, { from, to, raises, with: others = {}, quantity = 200, request }) => {
        const [before, after] = await Promise.all(
          [from, to].map((value) => make(kind, { ...others, quantity, [path]: value }, request)),
        );
        const noise = Math.hypot(errorOfMean(before, raises), errorOfMean(after, raises));
        expect(mean(after, raises) - mean(before, raises)).toBeGreaterThan(2 * noise);
      },
    );

    test("at most one field in ten needs the model writer, or only the two that every kind has", () => {
      expect(needsModel.length).toBeLessThanOrEqual(Math.max(2, fields.length / 10));
    });

    test.each(needsModel)("%s warns without the model writer", async (path) => {
      const { meta } = await forge.generate(kind, { config: nestConfig({ [path]: "rhyme" }) });
      expect(meta.warnings).toEqual([expect.objectContaining({ code: "needs_model", field: path })]);
    });
  });
}

/** Texts in `checked` are passed over, since most short lines come round many times. */
export function faultsOf(resource, checked = new Set()) {
  return textFieldsOf(resource)
    .filter(({ note, value }) => note.text && !checked.has(value) && checked.add(value))
    .flatMap(({ value, path }) => proseFaults(value).map((fault) => `${path.join(".")}: ${fault}`));
}

/**
 * Seeded properties over random configs. `holds(resource, config)` asserts the kind's own constraints, and `samples`
 * gives values for text fields with a form of their own. PCG_RUNS and PCG_SEED widen the search.
 */
export function batchProperties(kind, { holds, samples, runs = 300 }) {
  const { nameField, schema } = generators[kind];
  const settings = { seed: Number(process.env.PCG_SEED ?? 2026), numRuns: Number(process.env.PCG_RUNS ?? runs) };

  test(`random ${kind} configs keep every constraint, repeat no name, and give the same bytes in a larger batch`, async () => {
    let [made, refused] = [0, 0];
    const property = fc.asyncProperty(randomConfigs(kind, samples), fc.nat(), async (config, seed) => {
      const request = { seed, ...(seed % 4 === 3 && { setting: ashfall }) };
      const resources = await make(kind, { ...config, quantity: 7 }, request).catch((error) => {
        if (!["conflict", "too_few_names", "banned_words"].includes(error.code)) throw error;
      });
      if (!resources) return void refused++;
      made++;
      expect(JSON.stringify(await make(kind, { ...config, quantity: 4 }, request))).toBe(
        JSON.stringify(resources.slice(0, 4)),
      );
      expect(new Set(resources.map((resource) => resource[nameField].toLowerCase())).size).toBe(7);
      for (const resource of resources) {
        expect(schema().safeParse(resource).error?.issues).toBeUndefined();
        expect(faultsOf(resource)).toEqual([]);
        if (!request.setting) holds(resource, config);
      }
    });
    await fc.assert(property, settings);
    expect(made).toBeGreaterThan(refused * 2);
  });
}

/**
 * Reads every option in both genres. `reach` adds requests (`{ config, cast, setting }`) for lines that need a rarer
 * mix, and `given` adds fixed fields, as from an imported row.
 */
function sweep(kind, { reach = [], given = [] }) {
  const { fields } = generators[kind];
  test(`100,000 ${kind}s are free of faults`, { timeout: 1_500_000 }, async () => {
    const [faults, checked] = [new Set(), new Set()];
    const read = async (request) => {
      for await (const resource of forge.stream(kind, request))
        for (const fault of faultsOf(resource, checked)) faults.add(fault);
    };
    const unlessImpossible = (error) => {
      if (error.code !== "conflict") throw error;
    };
    const options = Object.entries(fields)
      .filter(([path, field]) => !field.forExport && !field.needsModel && path !== "genre")
      .flatMap(([path, field]) =>
        (field.options ?? (field.type === "boolean" ? [true, false] : [])).map((value) => ({ [path]: value })),
      );
    for (const genre of ["fantasy", "scifi"]) {
      for (let seed = 0; seed < 10; seed++) await read({ seed: `${genre}${seed}`, config: { genre, quantity: 5000 } });
      for (const [seed, config] of options.entries())
        await read({ seed, config: { ...config, genre, quantity: 40 } }).catch(unlessImpossible);
    }
    for (const request of reach)
      await read({ seed: "reach", ...request, config: { quantity: 1000, ...request.config } });
    for (const fixed of given) {
      const run = await forge.open(kind, { seed: "given" });
      for (let position = 0; position < 30; position++)
        for (const fault of faultsOf((await run.make({ position, fixed })).resource)) faults.add(fault);
    }

    expect([...faults].slice(0, 30)).toEqual([]);
  });
}

/** The built-in writer's depth, or in the full run its sweep. `narrow` is a few tight configs. */
export function writerSuite(kind, { narrow, ...rare }) {
  if (isSlowRun) return sweep(kind, rare);
  const measure = async (config, seed) =>
    variety((await make(kind, { ...config, quantity: 1000 }, { seed })).map(proseOf));
  const withSeeds = (configs) => configs.flatMap((config) => [1, "ashfall", 90210].map((seed) => [config, seed]));

  describe(`the built-in writer's ${kind}s`, () => {
    test.each(withSeeds(kind === "name" ? [] : [{}, { genre: "scifi" }]))(
      "vary enough for %j, seed %s",
      async (config, seed) => {
        const { phrases, repeats, opening, bytes } = await measure(config, seed);
        expect(phrases).toBeGreaterThanOrEqual(0.7);
        expect(repeats).toBeLessThanOrEqual(0.05);
        expect(opening).toBeLessThanOrEqual(0.06);
        expect(bytes).toBeGreaterThanOrEqual(["item", "creature"].includes(kind) ? 300 : 450);
      },
    );

    test.each(withSeeds(narrow))("vary enough for the narrow %j, seed %s", async (config, seed) => {
      const { phrases, repeats, opening } = await measure(config, seed);
      expect(phrases).toBeGreaterThanOrEqual(0.5);
      expect(repeats).toBeLessThanOrEqual(0.1);
      expect(opening).toBeLessThanOrEqual(0.1);
    });

    test("follow the user's setting, and never use a banned word", async () => {
      const resources = await make(kind, { quantity: 1000 }, { setting: ashfall });
      // The reward type `gold` is an id for a game's code, whatever the money is called.
      const isShown = ({ path }) => !(path[0] === "rewards" && path.at(-1) === "type");
      const fields = resources.flatMap((resource) => textFieldsOf(resource).filter(isShown));
      const text = fields.map(({ value }) => value).join("\n");
      for (const name of ["Cinderholt", "Soot Wardens", "Marta Quill", "Long Smother"]) expect(text).toContain(name);
      expect(text.match(/\b(gold|dragon|winter|river)s?\b/gi)).toBeNull();
    });
  });
}
