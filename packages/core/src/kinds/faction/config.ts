import { choice } from "../../fields/builders";
import { closingFields, genreField, quantityField, toneField } from "../../fields/common";
import { inGroup } from "../../fields/field";
import { FACTION_KINDS } from "../../setting/world";

export const factionFields = {
  ...inGroup("Basic", {
    faction_type: choice(FACTION_KINDS, {
      label: "Type",
      help: "What sort of group it is.",
      whenOmitted: "draw",
      closed: true,
    }),
    subtype: choice(["duchy", "free_city", "smugglers", "mercenaries"], {
      label: "Subtype",
      help: "What it is more exactly. Each genre has its own.",
      whenOmitted: "draw",
    }),
    genre: genreField("fantasy", "The kind of world that it is in."),
    tone: toneField,
    quantity: quantityField(1),
  }),
  ...closingFields,
};

export type FactionFields = typeof factionFields;
