import { choice, integer, text } from "../../fields/builders";
import { closingFields, genreField, quantityField } from "../../fields/common";
import { inGroup } from "../../fields/field";

export const shopFields = {
  ...inGroup("Basic", {
    trade: choice(["general", "weapons", "armor", "medicine", "provisions", "valuables", "materials"], {
      label: "Trade",
      help: "What it deals in.",
      whenOmitted: "draw",
    }),
    level: integer({
      label: "Level",
      help: "The level of its customers. In a world, its town's.",
      min: 1,
      max: 100,
      whenOmitted: "auto",
    }),
    place: text({ label: "Place", help: "The name or the id of one of the cast's places." }),
    wares: integer({
      label: "Wares",
      help: "How many different things it sells. Larger towns have more.",
      min: 1,
      max: 40,
      whenOmitted: "auto",
    }),
    genre: genreField("fantasy", "The kind of world that it is in."),
    quantity: quantityField(1),
  }),
  ...closingFields,
};

export type ShopFields = typeof shopFields;
