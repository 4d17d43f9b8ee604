import { defineKind } from "../../pipeline/kinds";
import { labelOf, wordsOf } from "../../text/words";
import { type PlaceFields, placeFields } from "./config";
import { type Place, placeSchema } from "./result";

declare module "../../schema/kind-table" {
  interface Kinds {
    place: { result: Place; fields: PlaceFields };
  }
}

defineKind<Place, PlaceFields>({
  id: "place",
  plural: "places",
  module: "places",
  title: "Places",
  summary: "Generate towns, ruins, wilds and inns, each with a trouble",
  requestLimit: 10,
  partOf: "world",
  nameField: "name",
  levelField: "level",
  identity: ["type", "subtype"],
  searched: ["description", "trouble", "type", "subtype", "livelihood"],
  rerollable: ["name", "description", "trouble", "livelihood", "lacks"],
  card: ({ type, subtype, level, biome, livelihood, lacks, population, description, trouble }) => ({
    facts: [
      labelOf(subtype === type ? type : `${type}, ${subtype}`),
      `level ${level}`,
      biome,
      population > 0 && `${population} people`,
      `lives on ${wordsOf(livelihood)}`,
      `lacks ${lacks}`,
    ],
    paragraphs: [{ text: description }, { lead: "Trouble: ", text: trouble }],
  }),
  measures: async () => ({
    breakdowns: [
      { title: "Types", field: "type" },
      { title: "Biomes", field: "biome" },
      { title: "Livelihoods", field: "livelihood" },
    ],
  }),
  fields: placeFields,
  schema: placeSchema,
  load: async () => (await import("./rules")).rules,
});
