import type { Tier } from "../../balance/fight";
import { defineSection } from "../../content/section";
import { Grammar } from "../../engine/grammar";
import { Table } from "../../engine/table";
import { plural, tokenOf, wordsOf } from "../../text/words";
import type { CreaturesData } from "./pack-schema";
import type { Creature } from "./result";

export type Body = CreaturesData["bodies"][number];
export type Family = CreaturesData["families"][number];
export type Calling = NonNullable<CreaturesData["callings"]>[number];
export type Strain = CreaturesData["strains"][number];
export type Attack = Pick<Creature["attacks"][number], "name"> & Partial<Creature["attacks"][number]>;

/** A member of a family, with what it takes from the family filled in. */
export type Variant = NonNullable<Family["variants"]>[number] & {
  id: string;
  family: Family;
  tier: Tier;
  from_level: number;
  size: Creature["size"];
  when: Record<string, string | string[]>;
};

export interface Bestiary {
  data: CreaturesData;
  grammar: Grammar;
  variants: Table<Variant>;
  strains: Table<Strain>;
  bodies: ReadonlyMap<string, Body>;
  /** These three are by their words, in small letters, singular and plural. */
  familyCalled: ReadonlyMap<string, Family>;
  bodyCalled: ReadonlyMap<string, Body>;
  variantCalled: ReadonlyMap<string, Variant>;
}

const byWords = <T>(entries: readonly T[], called: (entry: T) => readonly string[]): Map<string, T> =>
  new Map(
    entries.flatMap((one) => called(one).flatMap((word) => [plural(word), word].map((form) => [form, one] as const))),
  );

function compile(data: CreaturesData): Bestiary {
  const variants = data.families.flatMap((family) =>
    (family.variants ?? []).map((variant): Variant => {
      const { tier = "normal", from_level = family.from_level ?? 1, size = family.size ?? "medium" } = variant;
      const when = { family: family.id, tier, habitat: variant.habitats ?? family.habitats };
      return { ...variant, id: `${family.id}_${tokenOf(variant.name)}`, family, tier, from_level, size, when };
    }),
  );
  return {
    data,
    grammar: new Grammar(data.lines),
    variants: new Table(variants),
    strains: new Table(data.strains),
    bodies: new Map(data.bodies.map((body) => [body.id, body])),
    familyCalled: new Map([
      ...byWords(data.families, ({ words = [] }) => words),
      ...byWords(data.families, ({ id }) => [wordsOf(id)]),
    ]),
    bodyCalled: byWords(data.bodies, ({ words = [] }) => words),
    variantCalled: byWords(variants, ({ name }) => [name.toLowerCase()]),
  };
}

export const creaturesSection = defineSection({
  name: "creatures",
  compile,
  rules: async () => (await import("./pack-schema")).rules,
});
