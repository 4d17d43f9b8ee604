import { childOf } from "../../naming/lineage";
import { type Gender, LAND_KINDS } from "../../naming/lists";
import type { Morph } from "../../naming/morph";
import { unstressed } from "../../naming/scripts";
import { housesFor, type ListName, type Tongue } from "../../naming/tongue";
import { join, realWord, type Word, wordOf } from "../../naming/word";
import type { FamilyName } from "./named";

const PEOPLES_ENDINGS = ["male", "female", "neutral", "pets", "houses", "female_houses"] as const;

function compound(text: string, tongue: Tongue, endings: readonly Morph[]): Word | undefined {
  const bare = (word: string): string => (tongue.takesEnglish ? word.toLowerCase() : unstressed(word));
  const lower = bare(text);
  for (const root of tongue.roots) {
    if (!lower.startsWith(root.text.slice(0, -1))) continue;
    for (const ending of endings) {
      if (!lower.includes(bare(ending.text))) continue;
      const parts = [root, ending];
      // A person may join parts that the sound rules would keep apart.
      const word = lower === root.text + ending.text ? wordOf(parts, parts, tongue) : join(tongue, parts);
      const spelled = word && bare(word.text);
      if (word && (spelled === lower || spelled + (tongue.close?.text ?? "") === lower))
        return { ...word, text, notes: undefined };
    }
  }
  return undefined;
}

function english(text: string, { dictionary }: Tongue): Word | undefined {
  const lower = text.toLowerCase();
  const alone = dictionary.concepts.has(lower);
  const root = alone
    ? dictionary.plain(lower)
    : dictionary.plainRoots.find((one) => lower.startsWith(one.text) && lower.length > one.text.length + 2);
  if (!root) return undefined;
  const parts = alone ? [root] : [root, dictionary.plain(lower.slice(root.text.length))];
  return { ...wordOf(parts, parts, undefined), text };
}

/** A word that is not built from the tongue's parts. It is still read by the tongue's sound rules. */
function foreign(text: string, tongue: Tongue): Word {
  const parts = [tongue.morph(text.toLowerCase().replace(/[^\p{L}]/gu, "") || "a")];
  return { ...wordOf(parts, parts, tongue), text };
}

/** In a tongue of real names, a word is one of them or plain English. */
function realOrPlain(text: string, tongue: Tongue, lists: readonly ListName[]): Word {
  const known = lists.flatMap((list) => tongue.list(list));
  const lower = text.toLowerCase();
  const names = [[lower], lower.split("-")]
    .map((words) => words.map((word) => known.find((name) => name.text === word)))
    .find((found): found is Morph[] => !found.includes(undefined));
  if (names) return { ...realWord(tongue, names), text };
  const root = tongue.roots.findLast((one) => lower.startsWith(one.text) && lower.length > one.text.length + 1);
  if (!root) return english(text, tongue) ?? foreign(text, tongue);
  const rest = lower.slice(root.text.length);
  const ending = LAND_KINDS.flatMap((list) => tongue.list(list)).find((one) => one.text === rest);
  const parts = [root, ending ?? tongue.dictionary.plain(rest)];
  return { ...wordOf(parts, parts, undefined), text };
}

/** Finds the parts of a word that a reroll kept or a person wrote. */
export function analyse(text: string, tongue: Tongue): Word {
  if (tongue.isReal) return realOrPlain(text, tongue, ["male", "female", "neutral", "surnames"]);
  const endings = [...PEOPLES_ENDINGS, ...LAND_KINDS].flatMap((list) => tongue.list(list));
  return compound(text, tongue, [...endings, ...tongue.roots]) ?? english(text, tongue) ?? foreign(text, tongue);
}

export function analyseFamily(text: string, tongue: Tongue, gender: Gender): FamilyName {
  if (tongue.isReal) return { particle: "", word: realOrPlain(text, tongue, ["surnames"]) };
  const surname = tongue.list("surnames").find((one) => one.text === text.toLowerCase());
  const house = surname ? wordOf([surname], [surname], tongue) : compound(text, tongue, tongue.list(housesFor(gender)));
  if (house) return { particle: "", word: house };
  const endings = [...tongue.list("male"), ...tongue.list("female")];
  for (let length = text.length; length > 2; length--) {
    for (const dropped of ["", "a", "e", "i", "o"]) {
      const parent = compound(text.slice(0, length) + dropped, tongue, endings);
      const lineage = parent && childOf(tongue, parent, gender);
      if (lineage?.word.text === text) return { ...lineage, parent };
    }
  }
  return { particle: "", word: english(text, tongue) ?? foreign(text, tongue) };
}
