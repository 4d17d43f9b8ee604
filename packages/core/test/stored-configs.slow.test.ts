import {
  Cast,
  generators,
  KINDS,
  mendingOf,
  nameOf,
  nestConfig,
  parseRequest,
  Remake,
  Requirements,
  Run,
  track,
} from "@pcg-forge/core";
import { describe, expect, test } from "vitest";
import "../../../test/support/own-kind";

const COUNT = 4;
const TYPED = {
  "stats.damage": "2d6+3",
  "stats.critical_chance": "15%",
  cells: 4000,
  occupation: "baker",
  "structure.template": "{given} of {place}",
  "phonetics.customSounds": ["th"],
  "semantics.meaning": ["nature"],
  specific_locations: ["Greywood"],
  customAttributes: { element: "frost" },
  "phonetics.syllableCount.max": 2,
};
/** These name a member of the cast, and there is none here. */
const OF_A_CAST = ["faction", "place"];
const SAMPLES = ["Aldren", "Belwyn", "Corvane", "Dathen", "Elowen", "Farrow", "Galdric"];

/** Values to try for a field, of which the first that the rules take is used. */
function valuesFor(path, field) {
  const { type, options = [], min = 1, max = 9, integer } = field;
  if (path in TYPED) return [TYPED[path]];
  const others = options.filter((one) => one !== field.default && one !== "none").reverse();
  const near = (share) => min + (Math.min(max, min + 40) - min) * share;
  const byType = {
    boolean: [!field.default, field.default ?? false],
    choice: others,
    choices: others.map((one) => [one]),
    number: [0.9, 0.3, 0.1, 0].map((share) => (integer ? Math.round(near(share)) : near(share))),
    range: [0.5, 0.2].map((share) => [Math.round(near(share)), Math.round(near(share)) + 1]),
    map: [{ glow: 3 }],
    texts: [SAMPLES],
    text: ["res://mine.png"],
  };
  return byType[type] ?? [];
}

const requestOf = (kind, config) =>
  parseRequest(kind, { seed: "stored", config: nestConfig(config) }, { writer: "builtin" });

async function stored(request, from = 0) {
  const all = [];
  for (let position = from; position < from + COUNT; position++) {
    const { resource, origin } = (await Run.start(request, { marks: true })).batch.draft({ position });
    all.push(track(resource, origin));
  }
  return all;
}

async function firstTaken(kind, path, field) {
  for (const value of valuesFor(path, field)) {
    try {
      const request = requestOf(kind, { [path]: value });
      return { request, elsewhere: await stored(request, 100) };
    } catch (error) {
      if (error.name !== "PcgError" || error.code === "check_failed") throw error;
    }
  }
  throw new Error(`Give ${path} a value in TYPED.`);
}

/** Holds resources to a request, and mends them as a build would. Returns the reasons for each. */
async function mended(all, needs) {
  const reasons = [];
  for (const [position, tracked] of all.entries()) {
    const place = { position, cast: new Cast() };
    const moved = needs.movedIn(tracked, { ...place, id: tracked.resource.id, attempts: tracked.entry.attempts });
    const { task, why } = mendingOf(needs, tracked, place, { moved, isAfresh: false, identity: "keep" });
    reasons.push(why);
    if (!task) continue;
    const remake = new Remake(needs.run, tracked, task, place);
    remake.take(new Map(), await needs.run.make(remake.slot()));
  }
  return reasons;
}

describe.each([...KINDS])("a stored %s, when the config gains", (kind) => {
  const fields = Object.entries(generators[kind].fields).filter(
    ([path, field]) => !["quantity", ...OF_A_CAST].includes(path) && !field.forExport && !field.needsModel,
  );

  test.each(fields)("%s, changes only if that rules it out", async (path, field) => {
    const { request, elsewhere } = await firstTaken(kind, path, field);
    const before = requestOf(kind, {});
    const needs = await Requirements.of(request, before);
    const { decides = [], names = [] } = needs.run.batch.rules.binding ?? {};
    const isDrafted =
      [...decides, ...names, "genre", "coverage"].includes(path) || ["map", "pairs"].includes(field.type);

    // Other draws stand for what another release or other packs made.
    const fitting = isDrafted ? await stored(request) : elsewhere;
    expect(fitting.flatMap(({ resource }, position) => needs.faultsIn(resource, { position }))).toEqual([]);
    expect((await mended(fitting, needs)).flat()).toEqual([]);

    const all = await stored(before);
    const was = all.map(({ resource }) => resource);
    const reasons = await mended(all, needs);
    for (const [position, { resource }] of all.entries()) {
      if (reasons[position].length === 0) expect(resource).toEqual(was[position]);
      else expect(needs.faultsIn(resource, { position })).toEqual([]);
    }
    if (/^How often/.test(field.help)) expect(reasons.flat()).toEqual([]);
    if (field.type === "number" && field.max === 1)
      expect(all.map(({ resource }) => nameOf(resource))).toEqual(was.map(nameOf));
  });
});
