import { defineSection } from "../../content/section";
import { Grammar } from "../../engine/grammar";
import { Table } from "../../engine/table";
import type { FactionsData } from "./pack-schema";

export type FactionSort = FactionsData["sorts"][number];

export interface Factions {
  data: FactionsData;
  grammar: Grammar;
  sorts: Table<FactionSort>;
}

export const factionsSection = defineSection({
  name: "factions",
  compile: (data: FactionsData): Factions => ({
    data,
    grammar: new Grammar(data.lines),
    sorts: new Table(data.sorts.map((sort) => ({ ...sort, when: { ...sort.when, type: sort.type } }))),
  }),
  rules: async () => (await import("./pack-schema")).rules,
});

export const titleOf = ({ leader }: FactionSort, gender: string): string =>
  typeof leader === "string" ? leader : gender === "female" ? leader.female : leader.male;
