import { pictureFormats } from "../../formats/rendered";
import { defineKind } from "../../pipeline/kinds";
import { counted, labelOf } from "../../text/words";
import { type DungeonFields, dungeonFields } from "./config";
import { inLetters } from "./map/letters";
import { type Dungeon, dungeonSchema } from "./result";

declare module "../../schema/kind-table" {
  interface Kinds {
    dungeon: { result: Dungeon; fields: DungeonFields };
  }
}

defineKind<Dungeon, DungeonFields>({
  id: "dungeon",
  plural: "dungeons",
  module: "dungeonarchitect",
  title: "DungeonArchitect",
  summary: "Generate levels with locks, keys, creatures and a past",
  requestLimit: 5,
  nameField: "name",
  levelField: "level",
  identity: ["style"],
  searched: ["description", "style"],
  brings: ["item", "creature", "place", "event"],
  holds: ["item", "creature", "loot_table"],
  indivisible: ["floors"],
  rerollable: ["name", "description", "creature_ids", "floors"],
  card: ({ style, level, floors, description, ...rest }) => ({
    facts: [
      labelOf(style),
      `level ${level}`,
      counted(floors.length, "floor"),
      counted(floors.flatMap(({ rooms }) => rooms).length, "room"),
      counted(floors.flatMap(({ doors }) => doors.filter(({ key_id }) => key_id)).length, "lock"),
    ],
    paragraphs: [{ text: description }],
    picture: () => inLetters({ floors, ...rest }),
  }),
  measures: async () => ({ breakdowns: [{ title: "Styles", field: "style" }] }),
  formats: {
    ...pictureFormats(async () => (await import("./map/formats")).svg, { hasAudience: true }),
    tiled: {
      label: "Tiled",
      about: "A map for each floor, with its objects and a tile set.",
      extension: "tmj",
      hasAudience: true,
      load: async () => (await import("./map/formats")).tiled,
    },
    uvtt: {
      label: "Universal VTT",
      about: "Each floor with its walls, doors and lights, for a virtual tabletop.",
      extension: "uvtt",
      hasAudience: true,
      load: async () => (await import("./map/formats")).uvtt,
    },
  },
  fields: dungeonFields,
  schema: dungeonSchema,
  load: async () => (await import("./rules")).rules,
});
