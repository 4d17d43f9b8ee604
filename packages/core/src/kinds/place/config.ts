import { choice, integer } from "../../fields/builders";
import { closingFields, genreField, quantityField, toneField } from "../../fields/common";
import { inGroup } from "../../fields/field";
import { BIOMES, PLACE_TYPES } from "../../geography/lists";
import { CULTURES } from "../../vocabulary/lists";

export const placeFields = {
  ...inGroup("Basic", {
    place_type: choice(PLACE_TYPES, {
      label: "Type",
      help: "What sort of place it is.",
      whenOmitted: "draw",
      closed: true,
    }),
    subtype: choice(["port", "crossing", "mining_town", "barrow", "lighthouse"], {
      label: "Subtype",
      help: "What it is more exactly. Each genre has its own.",
      whenOmitted: "draw",
    }),
    biome: choice(BIOMES.slice(2), {
      label: "Biome",
      help: "The country round it.",
      whenOmitted: "draw",
      closed: true,
    }),
    livelihood: choice(["fishing", "farming", "logging", "mining"], {
      label: "Livelihood",
      help: "What a settlement lives on. Each genre has its own.",
      whenOmitted: "draw",
    }),
    culture: choice(CULTURES, {
      label: "Culture",
      help: "The style of its name. Plain English, when left out.",
      whenOmitted: "auto",
      vocabulary: "cultures",
    }),
    level: integer({
      label: "Level",
      help: "The level of player that it suits.",
      min: 1,
      max: 100,
      whenOmitted: "auto",
    }),
    genre: genreField("fantasy", "The kind of world that it is in."),
    tone: toneField,
    quantity: quantityField(1),
  }),
  ...closingFields,
};

export type PlaceFields = typeof placeFields;
