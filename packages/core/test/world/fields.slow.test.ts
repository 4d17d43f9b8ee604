import { expect, test } from "vitest";
import { batchProperties, fieldEffects, forge } from "../../../../test/support/kind-suite";

const is = (field, value) => ({ to: value, raises: (resource) => resource[field] === value });
const says = (pattern) => (resource) => pattern.test(Object.values(resource).join(" "));
const scifi = { to: "scifi", raises: says(/\b(ship|orbit|station|colony|crew)/i) };
const holdsAsAsked = (fields) => (resource, config) => {
  for (const [field, asked] of Object.entries(fields))
    if (config[asked] !== undefined) expect(resource[field]).toBe(config[asked]);
};

fieldEffects("place", {
  place_type: is("type", "ruin"),
  subtype: is("subtype", "barrow"),
  biome: is("biome", "desert"),
  livelihood: is("livelihood", "logging"),
  culture: is("culture", "dwarven"),
  level: is("level", 40),
  genre: scifi,
  tone: { from: "grim", to: "cosy", with: { place_type: "village" }, raises: says(/feast|goat has/) },
});
batchProperties("place", { holds: holdsAsAsked({ type: "place_type", biome: "biome", level: "level" }) });

fieldEffects("faction", {
  faction_type: is("type", "criminal"),
  subtype: is("subtype", "duchy"),
  genre: scifi,
  tone: { from: "grim", to: "cosy", raises: says(/supper|something hot/) },
});
batchProperties("faction", { holds: holdsAsAsked({ type: "faction_type" }) });

test("a dozen worlds in one batch do not run out of names for their factions", async () => {
  const { related } = await forge.generate("worlds", { seed: 7, config: { quantity: 12 } });
  const names = related.filter(({ kind }) => kind === "faction").map(({ name }) => name);
  expect(names.length).toBeGreaterThan(80);
  expect(new Set(names).size).toBe(names.length);
});

fieldEffects("event", {
  event_type: { ...is("type", "treaty"), quantity: 40 },
  years_ago_range: { to: [500, 600], quantity: 40, raises: ({ years_ago }) => years_ago },
  genre: { ...scifi, quantity: 100 },
  tone: { from: "cosy", to: "grim", quantity: 100, raises: says(/killed|hanged|died|dead/) },
});
batchProperties("event", { holds: holdsAsAsked({ type: "event_type" }) });
