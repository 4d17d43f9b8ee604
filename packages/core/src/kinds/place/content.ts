import { defineSection } from "../../content/section";
import { Grammar } from "../../engine/grammar";
import { Table } from "../../engine/table";
import type { PlacesData } from "./pack-schema";

export type Sort = PlacesData["sorts"][number];
export type Trade = PlacesData["trades"][number];
export type Want = PlacesData["wants"][number];

export interface Places {
  data: PlacesData;
  grammar: Grammar;
  sorts: Table<Sort>;
  trades: Table<Trade>;
  wants: Table<Want>;
}

export const placesSection = defineSection({
  name: "places",
  compile: (data: PlacesData): Places => ({
    data,
    grammar: new Grammar(data.lines),
    sorts: new Table(data.sorts),
    trades: new Table(data.trades),
    wants: new Table(data.wants),
  }),
  rules: async () => (await import("./pack-schema")).rules,
});
