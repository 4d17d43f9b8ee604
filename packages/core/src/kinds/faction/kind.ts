import { defineKind } from "../../pipeline/kinds";
import { counted, labelOf, wordsOf } from "../../text/words";
import { type FactionFields, factionFields } from "./config";
import { type Faction, factionSchema } from "./result";

declare module "../../schema/kind-table" {
  interface Kinds {
    faction: { result: Faction; fields: FactionFields };
  }
}

defineKind<Faction, FactionFields>({
  id: "faction",
  plural: "factions",
  module: "factions",
  title: "Factions",
  summary: "Generate realms, guilds, faiths and gangs, each with an aim",
  requestLimit: 10,
  partOf: "world",
  nameField: "name",
  identity: ["type", "subtype"],
  searched: ["description", "aim", "type", "subtype"],
  rerollable: ["name", "description", "aim"],
  card: ({ type, subtype, land_ids, description, aim }) => ({
    facts: [labelOf(type), wordsOf(subtype), land_ids.length > 0 && `holds ${counted(land_ids.length, "place")}`],
    paragraphs: [{ text: description }, { lead: "Aim: ", text: aim }],
  }),
  measures: async () => ({ breakdowns: [{ title: "Types", field: "type" }] }),
  fields: factionFields,
  schema: factionSchema,
  load: async () => (await import("./rules")).rules,
});
