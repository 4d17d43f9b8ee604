import { defineKind } from "../../pipeline/kinds";
import { counted, labelOf } from "../../text/words";
import { type EventFields, eventFields } from "./config";
import { eventSchema, type HistoricalEvent } from "./result";

declare module "../../schema/kind-table" {
  interface Kinds {
    event: { result: HistoricalEvent; fields: EventFields };
  }
}

defineKind<HistoricalEvent, EventFields>({
  id: "event",
  plural: "events",
  module: "events",
  title: "Events",
  summary: "Generate wars, plagues and treaties, and what they left behind",
  requestLimit: 10,
  partOf: "world",
  nameField: "name",
  identity: ["type", "subtype"],
  orderedBy: "cause_ids",
  searched: ["description", "legacy", "type", "subtype"],
  rerollable: ["name", "description", "legacy"],
  card: ({ type, years_ago, description, legacy }) => ({
    facts: [labelOf(type), `${counted(years_ago, "year")} ago`],
    paragraphs: [{ text: description }, { lead: "Today: ", text: legacy }],
  }),
  measures: async () => ({ breakdowns: [{ title: "Types", field: "type" }] }),
  fields: eventFields,
  schema: eventSchema,
  load: async () => (await import("./rules")).rules,
});
