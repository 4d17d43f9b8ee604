import type * as z from "zod/mini";
import { CLIMATES, LANDFORMS, WAYS } from "../../geography/lists";
import {
  assets,
  decimal,
  identity,
  label,
  link,
  list,
  oneOf,
  optional,
  plain,
  prose,
  provenance,
  record,
  whole,
} from "../../schema/result-fields";
import { once } from "../../util";
import { SIZES } from "./config";

const cells = (description: string) => list(whole("A cell: y × width + x."), description);

export const worldSchema = once(() =>
  record("GameWorld", "A map. Its places, factions and events are resources of their own.", {
    ...identity("world"),
    name: label("What it is called."),
    size: oneOf("WorldSize", SIZES, "How much it covers."),
    landform: oneOf("Landform", LANDFORMS, "The shape of its land."),
    climate: optional(oneOf("Climate", CLIMATES, "Its weather. A sector has none.")),
    level_range: list(whole("A level."), "The level at the start, and at the furthest place."),
    start_id: optional(link("place", "Where a player begins.")),
    from_setting: list(plain("A name."), "The places, factions, people and events of the setting that it holds."),
    description: prose("What the land is like, who holds it, and where a player begins."),
    map: record("WorldMap", "The ground, as a grid of cells in rows from the top.", {
      width: whole("In cells."),
      height: whole("In cells."),
      cell_size: decimal("How wide one cell is, in the unit."),
      unit: plain("What distances are in: miles or light years."),
      wind: optional(plain("Where the rain comes from: west or east.")),
      heights: list(
        plain("One row: 0 to 9 rise from the deepest water, and a to z and A to Z from the shore to the peaks."),
        "The rows.",
      ),
      biomes: list(plain("One row, with a letter for each cell's biome."), "The rows."),
      rivers: list(
        record("MapRiver", "A river.", {
          cells: cells("From its source to the sea, the lake or the river that it joins."),
          flow: whole("At its mouth. The smallest river has 1."),
        }),
        "Its rivers. Each comes after the one that it joins.",
      ),
      roads: list(
        record("MapRoad", "A stretch that any number of routes may share.", {
          by: oneOf("Way", WAYS, "How it is travelled."),
          cells: cells("From one end to the other."),
        }),
        "Its roads, trails and lanes, for drawing.",
      ),
    }),
    ...assets(),
    ...provenance(),
  }),
);

export type GameWorld = z.infer<ReturnType<typeof worldSchema>>;
export type WorldMap = GameWorld["map"];
