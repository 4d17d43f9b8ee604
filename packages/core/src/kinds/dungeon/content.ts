import { defineSection } from "../../content/section";
import { Grammar } from "../../engine/grammar";
import { Table } from "../../engine/table";
import type { DungeonsData } from "./pack-schema";

export type Origin = DungeonsData["origins"][number];
export type Fate = DungeonsData["fates"][number];
export type Purpose = DungeonsData["purposes"][number];
export type Trap = DungeonsData["traps"][number];

export interface Dungeons {
  data: DungeonsData;
  grammar: Grammar;
  origins: Table<Origin>;
  fates: Table<Fate>;
  purposes: Table<Purpose>;
  traps: Table<Trap>;
}

export const dungeonsSection = defineSection({
  name: "dungeons",
  compile: (data: DungeonsData): Dungeons => ({
    data,
    grammar: new Grammar(data.lines),
    origins: new Table(data.origins.map((origin) => ({ ...origin, when: { ...origin.when, style: origin.style } }))),
    fates: new Table(data.fates),
    purposes: new Table(data.purposes),
    traps: new Table(data.traps),
  }),
  rules: async () => (await import("./pack-schema")).rules,
});
