import { defineKind } from "../../pipeline/kinds";
import { counted, labelOf } from "../../text/words";
import { type DungeonFields, dungeonFields } from "./config";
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
  rerollable: ["name", "description", "creature_ids", "floors"],
  card: ({ style, level, floors, description }) => ({
    facts: [
      labelOf(style),
      `level ${level}`,
      counted(floors.length, "floor"),
      counted(floors.flatMap(({ rooms }) => rooms).length, "room"),
      counted(floors.flatMap(({ doors }) => doors.filter(({ key_id }) => key_id)).length, "lock"),
    ],
    paragraphs: [{ text: description }],
  }),
  measures: async () => ({ breakdowns: [{ title: "Styles", field: "style" }] }),
  fields: dungeonFields,
  schema: dungeonSchema,
  load: async () => (await import("./rules")).rules,
});
