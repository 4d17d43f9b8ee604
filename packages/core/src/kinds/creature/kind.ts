import { defineKind } from "../../pipeline/kinds";
import { labelOf, listed, wordsOf } from "../../text/words";
import { type CreatureFields, creatureFields } from "./config";
import { type Creature, creatureSchema } from "./result";

declare module "../../schema/kind-table" {
  interface Kinds {
    creature: { result: Creature; fields: CreatureFields };
  }
}

defineKind<Creature, CreatureFields>({
  id: "creature",
  plural: "creatures",
  module: "bestiary",
  title: "Bestiary",
  summary: "Generate monsters, beasts and bosses that make a fair fight",
  requestLimit: 10,
  nameField: "name",
  levelField: "level",
  identity: ["family", "body"],
  searched: ["description", "lore", "family", "tier"],
  brings: ["loot_table", "item"],
  rerollable: ["name", "description", "stats"],
  headings: {
    name: "monster creature enemy mob monster_name enemy_name display_name",
    family: "species race",
    level: "lvl",
    tier: "rank",
    habitats: "habitat biome environment",
    experience: "xp exp xp_reward",
    weaknesses: "weakness weak_to vulnerabilities",
    resistances: "resistance resists",
    description: "desc appearance",
    lore: "flavor flavour flavor_text flavour_text",
  },
  card: ({ family, tier, level, tactics, experience, stats, attacks, phases, weaknesses, description, lore }) => ({
    facts: [
      labelOf(`${tier} ${family}`),
      `level ${level}`,
      wordsOf(tactics.role),
      `${experience} experience`,
      weaknesses.length > 0 && `weak to ${listed(weaknesses)}`,
    ],
    numbers: stats,
    paragraphs: [
      ...attacks.map(({ name, damage, reach }) => ({ lead: "* ", text: `${name}: ${damage} damage, ${reach}` })),
      { text: description },
      { text: lore },
      ...phases.map(({ below, description: text }) => ({ lead: `Below ${Math.round(below * 100)}%: `, text })),
    ],
  }),
  measures: async () => ({
    breakdowns: [
      { title: "Tiers", field: "tier" },
      { title: "Families", field: "family" },
    ],
  }),
  fields: creatureFields,
  schema: creatureSchema,
  load: async () => (await import("./rules")).rules,
});
