import { choice, range } from "../../fields/builders";
import { closingFields, genreField, quantityField, toneField } from "../../fields/common";
import { inGroup } from "../../fields/field";
import { EVENT_TYPES } from "./result";

export const eventFields = {
  ...inGroup("Basic", {
    event_type: choice(EVENT_TYPES.slice(0, -1), {
      label: "Type",
      help: "What sort of event it was.",
      whenOmitted: "draw",
      closed: true,
    }),
    years_ago_range: range({
      label: "Years Ago",
      help: "How long ago it happened.",
      min: 1,
      max: 100_000,
      whenOmitted: "auto",
    }),
    genre: genreField("fantasy", "The kind of world that it happened in."),
    tone: toneField,
    quantity: quantityField(1),
  }),
  ...closingFields,
};

export type EventFields = typeof eventFields;
