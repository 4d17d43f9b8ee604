import { defineSection } from "../../content/section";
import { Grammar } from "../../engine/grammar";
import { Table } from "../../engine/table";
import type { CreaturesData } from "./pack-schema";

export type Body = CreaturesData["bodies"][number];
export type Family = CreaturesData["families"][number];
export type Strain = CreaturesData["strains"][number];

export interface Bestiary {
  data: CreaturesData;
  grammar: Grammar;
  families: Table<Family>;
  strains: Table<Strain>;
}

export const creaturesSection = defineSection({
  name: "creatures",
  compile: (data: CreaturesData): Bestiary => ({
    data,
    grammar: new Grammar(data.lines),
    families: new Table(
      data.families.map((family) => ({ ...family, when: { ...family.when, habitat: family.habitats } })),
    ),
    strains: new Table(data.strains),
  }),
  rules: async () => (await import("./pack-schema")).rules,
});
