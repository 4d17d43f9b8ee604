import { choice, choices, integer, range } from "../../fields/builders";
import { closingFields, genreField, quantityField, toneField } from "../../fields/common";
import { inGroup } from "../../fields/field";
import { CLIMATES, LANDFORMS } from "../../geography/lists";
import { CULTURES } from "../../vocabulary/lists";

export const SIZES = ["small", "medium", "large"] as const;
export type Size = (typeof SIZES)[number];

const count = (label: string, help: string, min: number, max: number) =>
  integer({ label, help, min, max, whenOmitted: "auto" });

export const worldFields = {
  ...inGroup("Basic", {
    size: choice(SIZES, {
      label: "Size",
      help: "Small is one region with about 15 places, medium a country with 70, and large a continent with 600.",
      whenOmitted: "auto",
      formStart: "medium",
      closed: true,
    }),
    landform: choice(LANDFORMS, {
      label: "Landform",
      help: "The shape of the land. A sector has stars and lanes, and is for science fiction.",
      whenOmitted: "draw",
      closed: true,
    }),
    climate: choice(CLIMATES, {
      label: "Climate",
      help: "Varied runs from ice in the north to the tropics.",
      whenOmitted: "draw",
      closed: true,
    }),
    genre: genreField("fantasy", "The kind of world that it is."),
    tone: toneField,
    level_range: range({
      label: "Level Range",
      help: "The level at the start, and at the furthest place.",
      min: 1,
      max: 100,
      whenOmitted: "auto",
    }),
    quantity: quantityField(1),
  }),
  ...inGroup("People", {
    cultures: choices(CULTURES, {
      label: "Cultures",
      help: "The styles of its names, one for each realm in turn.",
      vocabulary: "cultures",
    }),
    livelihoods: choices(["fishing", "whaling", "farming", "logging", "mining"], {
      label: "Livelihoods",
      help: "What most of its towns live on. Each genre has its own.",
    }),
    realms: count("Realms", "How many governments share the map.", 1, 40),
    factions: count("Other Factions", "How many guilds, faiths, gangs and the like.", 0, 60),
  }),
  ...inGroup("Exact Numbers", {
    places: count("Places", "How many in all, with its regions and buildings.", 6, 5000),
    towns: count("Towns", "How many of them are cities, towns or villages.", 1, 2500),
    ports: count("Ports", "The least number of those that are on the sea.", 0, 1000),
    cells: count("Cells", "How fine the map's grid is.", 1000, 250_000),
  }),
  ...closingFields,
};

export type WorldFields = typeof worldFields;
