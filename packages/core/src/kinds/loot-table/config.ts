import { choice, integer, slider } from "../../fields/builders";
import { genreField, quantityField } from "../../fields/common";
import { inGroup } from "../../fields/field";
import { SOURCES } from "./result";

export const lootTableFields = inGroup("Basic", {
  source: choice(SOURCES.slice(0, -1), {
    label: "Source",
    help: "What it is for. A creature's table comes with the creature.",
    whenOmitted: "draw",
    closed: true,
  }),
  level: integer({ label: "Level", help: "The level of player that it suits.", min: 1, max: 100, default: 5 }),
  rolls: integer({ label: "Rolls", help: "How many times an entry is drawn.", min: 1, max: 20, whenOmitted: "auto" }),
  generosity: slider({ label: "Generosity", help: "More money, and fewer draws of nothing.", default: 0.5 }),
  genre: genreField("fantasy", "The kind of world that its items are from."),
  quantity: quantityField(1),
});

export type LootTableFields = typeof lootTableFields;
