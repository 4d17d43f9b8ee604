import { defineSection } from "../../content/section";
import { Grammar } from "../../engine/grammar";
import { Table } from "../../engine/table";
import type { ShopsData } from "./pack-schema";

export type Trade = ShopsData["trades"][number];

export interface Shops {
  data: ShopsData;
  grammar: Grammar;
  trades: Table<Trade>;
}

export const shopsSection = defineSection({
  name: "shops",
  compile: (data: ShopsData): Shops => ({ data, grammar: new Grammar(data.lines), trades: new Table(data.trades) }),
  rules: async () => (await import("./pack-schema")).rules,
});
