import { defineKind } from "../../pipeline/kinds";
import { labelOf, wordsOf } from "../../text/words";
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
  rerollable: ["name", "description", "lore", "attacks"],
  card: ({ family, tier, level, tactics, experience, stats, attacks, description, lore }) => ({
    facts: [labelOf(`${tier} ${family}`), `level ${level}`, wordsOf(tactics.role), `${experience} experience`],
    numbers: stats,
    paragraphs: [
      ...attacks.map(({ name, damage, reach }) => ({ lead: "* ", text: `${name}: ${damage} damage, ${reach}` })),
      { text: description },
      { text: lore },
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
