import { customInstructionsField, genreField, languageField, quantityField } from "../../fields/common";
import { inGroup } from "../../fields/field";

export const nameFields = {
  ...inGroup("Basics", {
    genre: genreField("medieval", "The kind of world that it belongs to."),
    quantity: quantityField(5),
  }),
  ...inGroup("Instructions", { customInstructions: customInstructionsField, language: languageField }),
};

export type NameFields = typeof nameFields;
