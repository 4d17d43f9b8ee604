import { expect, test } from "vitest";
import { make, writerSuite } from "../../../../test/support/kind-suite";
import { itemFields } from "../../src/generators/item/config";
import { SUBTYPES_BY_TYPE } from "../../src/generators/item/options";

const inEachGenre = (requests) =>
  ["fantasy", "scifi"].flatMap((genre) =>
    requests.map(({ config, ...request }) => ({ ...request, config: { ...config, genre } })),
  );
const everySubtype = Object.entries(SUBTYPES_BY_TYPE).map(([item_type, subtypes]) => ({
  config: { item_type, quantity: subtypes.length * 30 },
  vary: { condition: ["worn", "damaged", "broken"] },
}));
const custom = Object.entries(itemFields)
  .filter(([, field]) => field.options && !field.closed && !field.forExport && !field.needsModel)
  .filter(([path]) => path !== "genre")
  .map(([path]) => ({ config: { [path]: "glimmer", quantity: 40 } }));

writerSuite("item", {
  narrow: [
    { rarity: "rare", subtype: "sword" },
    { subtype: "potion" },
    { rarity: "legendary", item_type: "armor" },
    { genre: "scifi", subtype: "helmet" },
    { subtype: "key" },
  ],
  reach: inEachGenre([
    ...everySubtype,
    ...custom,
    // No curse lowers this world's only stat.
    {
      setting: { stats: { replace: [{ id: "edge", like: "damage" }] } },
      config: { "enchantment_preferences.curse_chance": 1, quantity: 100 },
    },
    ...["sword", "boots", "ring", "potion", "ore", "key"].map((subtype) => ({ config: { subtype, quantity: 200 } })),
    { config: { rarity: "artifact", quantity: 2000 } },
    { config: { lore_preference: "detailed", "enchantment_preferences.curse_chance": 0.5 } },
    { config: { item_type: "consumable", "gameplay_preferences.gameplay_roles": ["damage_dealer"], quantity: 100 } },
    { config: { "material_preferences.material_purity": 0, quantity: 5 } },
    { config: { "material_preferences.material_purity": 1, quantity: 5 } },
  ]),
});

test.each([
  [{ item_type: "consumable" }, /\b(?:hilt|haft|scabbard|pommel)\b/],
  [{ genre: "scifi" }, /\b(?:wizard|witch|spells?|enchant\w+|troll|mithril|duke|tavern)\b/i],
  [{ genre: "fantasy" }, /\b(?:airlock|reactor|scanners?|software|polymer|shuttle)\b/i],
  [{ subtype: "boots" }, /(?:^|\. )It (?:is|has) (?!hard)/],
])("descriptions and lore for %j never match %s", async (config, pattern) => {
  const batch = await make("item", { ...config, quantity: 1500 });
  expect(batch.map(({ description, lore }) => `${description} ${lore}`).filter((text) => pattern.test(text))).toEqual(
    [],
  );
});

test("lore that names the maker names the one in the item's data", async () => {
  const batch = await make("item", { item_type: "weapon", lore_preference: "detailed", quantity: 200 });
  for (const { lore, crafting } of batch) expect(lore).toContain(crafting.maker);
});
