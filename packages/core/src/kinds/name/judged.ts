import type { Binding } from "../../pipeline/kind";
import type { World } from "../../setting/world";
import { CULTURES } from "../../vocabulary/lists";
import { analyse } from "./analyse";
import type { NameFields } from "./config";
import { cultureOf } from "./cultures";
import { PART_FIELDS, wordsIn } from "./parts";
import type { Name } from "./result";

type Stored = Partial<Name>;

const WORDS = ["given_name", "middle_name", "family_name"] as const;

/** The first part with too many or too few syllables. The guide has them as they were counted, where there is one. */
function partWith(name: Stored, world: World, isWrong: (syllables: number) => boolean) {
  const { tongue } = cultureOf(name.culture ?? "", world);
  const parts = WORDS.filter((field) => name[field]).sort(
    (a, b) => (name.name ?? "").indexOf(name[a] as string) - (name.name ?? "").indexOf(name[b] as string),
  );
  const guide = name.pronunciation_guide?.split(" ") ?? [];
  const countOf = (word: string, at: number): number =>
    guide.length === parts.length ? (guide[at] as string).split("-").length : analyse(word, tongue).syllables;
  return parts.find((field, at) => isWrong(countOf(name[field] as string, at))) && "name";
}

/** The capitalised words that belong to no part: a prefix or an honorific before the rest, and a suffix after. */
function extras(name: Stored): { before: number; after: number } {
  const parts = PART_FIELDS.flatMap((field) => (name[field] ? wordsIn(name[field]) : []));
  const words = wordsIn(name.name ?? "").filter((word) => parts.includes(word) || !/^\p{Ll}/u.test(word));
  const core = words.findIndex((word) => word === name.given_name || word === name.family_name);
  const count = (some: string[]): number => some.filter((word) => !parts.includes(word)).length;
  return core < 0 ? { before: 0, after: 0 } : { before: count(words.slice(0, core)), after: count(words.slice(core)) };
}

const part = (has: (name: Stored) => unknown) => (name: Stored, isWanted?: boolean) =>
  Boolean(has(name)) !== isWanted && "name";

export const binding: Binding<NameFields, Name> = {
  least: ["phonetics.syllableCount.min"],
  most: ["phonetics.syllableCount.max", "structure.maxComponents"],
  names: ["category", "gender", "race", "structure.format", "structure.template"],
  decides: ["phonetics.stressPattern", "advancedOptions.etymologicalDepth"],
  faults: {
    "culture.samples": ({ culture }) => CULTURES.some((ours) => ours === culture) && "culture",
    "phonetics.syllableCount.min": (name, least, world) => partWith(name, world, (count) => count < least),
    "phonetics.syllableCount.max": (name, most, world) => partWith(name, world, (count) => count > most),
    "phonetics.customSounds": ({ name = "", given_name = name }, sounds) =>
      !sounds.some((sound) => given_name.toLowerCase().includes(sound.toLowerCase())) && "name",
    "semantics.meaning": ({ culture = "", etymology, meaning }, meanings, world) => {
      const { dictionary } = cultureOf(culture, world).tongue;
      const glosses = wordsIn(`${meaning} ${etymology}`.toLowerCase().replace(/-|['’]/g, " "));
      return (
        !meanings.some((one) => dictionary.conceptsFor(one, true).some(({ word }) => glosses.includes(word))) && "name"
      );
    },
    "structure.components.givenName": part((name) => name.given_name),
    "structure.components.middleName": part((name) => name.middle_name),
    "structure.components.familyName": part((name) => name.family_name),
    "structure.components.title": part((name) => name.title),
    "structure.components.epithet": part((name) => name.epithet),
    "structure.components.prefix": part((name) => extras(name).before),
    "structure.components.honorific": part((name) => extras(name).before),
    "structure.components.suffix": part((name) => extras(name).after),
    "structure.maxComponents": (name, most) => {
      const { before, after } = extras(name);
      return PART_FIELDS.filter((field) => name[field]).length + Math.sign(before) + Math.sign(after) > most && "name";
    },
  },
};
