import { pictureFormats } from "../../formats/rendered";
import { defineKind } from "../../pipeline/kinds";
import { labelOf } from "../../text/words";
import { type WorldFields, worldFields } from "./config";
import { type GameWorld, worldSchema } from "./result";

declare module "../../schema/kind-table" {
  interface Kinds {
    world: { result: GameWorld; fields: WorldFields };
  }
}

defineKind<GameWorld, WorldFields>({
  id: "world",
  plural: "worlds",
  module: "worldbuilder",
  title: "WorldBuilder",
  summary: "Generate a map with its places, factions and history",
  requestLimit: 2,
  isBackdrop: true,
  nameField: "name",
  levelField: "level_range",
  identity: ["size", "landform", "climate", "map", "start_id"],
  searched: ["description", "landform", "climate"],
  brings: ["place", "faction", "event", "character"],
  rerollable: ["name", "description"],
  card: ({ size, landform, climate, level_range, description, map }) => ({
    facts: [
      labelOf(`${size} ${landform}`),
      climate,
      `levels ${level_range.join(" to ")}`,
      `${Math.round(map.width * map.cell_size)} ${map.unit} across`,
    ],
    paragraphs: [{ text: description }],
  }),
  formats: {
    ...pictureFormats(async () => (await import("./map/formats")).svg),
    geojson: {
      label: "GeoJSON",
      about: "The land, realms, rivers, roads and places, for a GIS or a web map.",
      extension: "geojson",
      load: async () => (await import("./map/formats")).geojson,
    },
  },
  fields: worldFields,
  schema: worldSchema,
  load: async () => (await import("./rules")).rules,
});
