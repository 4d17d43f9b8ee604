import { customInstructionsField, genreField, languageField, quantityField } from "../../fields/common";
import { inGroup } from "../../fields/field";

export const itemFields = {
  ...inGroup("Basics", {
    genre: genreField("fantasy", "The kind of world that it belongs to."),
    quantity: quantityField(1),
  }),
  ...inGroup("Instructions", { customInstructions: customInstructionsField, language: languageField }),
};

export type ItemFields = typeof itemFields;
