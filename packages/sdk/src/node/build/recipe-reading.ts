import { canonicalJson, hashOf, type Warning } from "@pcg-forge/core";
import { parseRecipe, RECIPE, type Recipe, type SetRecipe } from "./recipe";
import { LOCK, type Lock } from "./store/lock-file";

/** The kinds that a set links to. */
export const castKinds = ({ sets }: Recipe, { cast }: SetRecipe): string[] =>
  [...new Set(sets.filter(({ name }) => cast.includes(name)).map(({ kind }) => kind))].sort();

/** What a lock records of a set's request, as the recipe spells it. */
export const writtenHash = (recipe: Recipe, set: SetRecipe, writer: string): string => {
  // A new quantity changes nothing that is stored.
  const written = { ...set.written, config: { ...(set.written.config as object), quantity: 1 } };
  return hashOf(canonicalJson([written, writer, castKinds(recipe, set)]));
};

const setsBuiltFrom = (recipe: Recipe, lock: Lock): number =>
  recipe.sets.filter((set) => {
    const { written, writer = "builtin" } = lock.sets.get(set.name) ?? {};
    return written === writtenHash(recipe, set, set.writer ?? writer);
  }).length;

const meaningOf = ({ sets }: Recipe): string => canonicalJson(sets.map(({ parsed }) => parsed));

/**
 * The reading of a recipe that its content was made from. A lock from 0.1.0 took `seed: 007` for 7, and to read it as
 * text now would make everything again.
 */
export async function readingFor(dir: string, recipe: Recipe, lock: Lock): Promise<[Recipe, Warning?]> {
  const matched = setsBuiltFrom(recipe, lock);
  if (matched === recipe.sets.length) return [recipe];
  const asNumbers = await parseRecipe(dir, recipe.text, "all", recipe.settingText).catch(() => recipe);
  if (setsBuiltFrom(asNumbers, lock) <= matched) return [recipe];
  if (meaningOf(asNumbers) === meaningOf(recipe)) return [asNumbers];
  const cause = `${RECIPE} or its setting has text that looks like a number, such as 007, and ${LOCK} shows that the content was made with the number`;
  const fix = "Write it as the number to keep the content, or put it in quotes to make the content again";
  return [asNumbers, { code: "read_as_number", field: "", message: `${cause}. It is still read so. ${fix}.` }];
}
