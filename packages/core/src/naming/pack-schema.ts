import * as z from "zod/mini";
import { described, entry, maybe, word, words } from "../content/schema";
import type { SectionRules } from "../content/section";
import { RACES } from "../vocabulary/lists";
import { FEWEST_SAMPLES, LAND_KINDS, type LandKind, SCRIPTS, STATUSES } from "./lists";

const share = () => z.number().check(z.gte(0), z.lte(1));
const letters = () => z.string().check(z.regex(/^[\p{Ll}\p{Lo}\p{Lm}\p{M}]+$/u, "be small letters only"));
const parts = () => z.array(z.union([letters(), z.record(letters(), word())])).check(z.minLength(1));
const realName = () => z.string().check(z.regex(/^\p{L}[\p{L}\p{M}'-]*$/u, "be one word"));
const realNames = () => z.array(z.union([realName(), z.record(realName(), word())])).check(z.minLength(1));
const samples = () => z.array(z.string().check(z.regex(/\p{L}/u, "hold a letter")));
const filtered = () => z.array(z.string().check(z.regex(/^[a-z]+$/, "be the letters a to z only")));
const byGender = <Schema extends z.ZodMiniType>(one: Schema) =>
  z.strictObject({ male: one, female: one, neutral: one });

export const shifts = () =>
  z.array(z.strictObject({ from: letters(), to: word(), at_end: maybe(z.boolean(), "Only at the end of a word.") }));
export const rank = () => z.union([word(), byGender(word())]);

const lands = () =>
  Object.fromEntries(LAND_KINDS.map((kind) => [kind, maybe(parts(), `Of the name of a ${kind}.`)])) as Record<
    LandKind,
    z.ZodMiniOptional<ReturnType<typeof parts>>
  >;

/** What a tongue takes from its script, unless it says otherwise. */
const habits = () => ({
  endings: maybe(
    z.strictObject({
      male: maybe(parts(), "Of men's given names, the most familiar first."),
      female: maybe(parts(), "Of women's given names."),
      neutral: maybe(parts(), "Of anyone else's. Both of the others, when left out."),
      pets: maybe(parts(), "Of pet names."),
      houses: maybe(parts(), "Of family names."),
      female_houses: maybe(parts(), "Of women's family names, where those differ."),
      ...lands(),
    }),
    "Last parts of words. Each is `form: meaning`, or a bare form that means nothing.",
  ),
  child_of: maybe(
    byGender(z.union([z.strictObject({ ending: letters() }), z.strictObject({ particle: word() })])),
    "How a child is named after a parent: with an ending, or with a word in front.",
  ),
  sounds: maybe(z.record(letters(), word()), "Spellings with a sound of their own, for the pronunciation guide."),
  older: maybe(shifts(), "Respellings for an early period. The first that applies is made."),
  simpler: maybe(shifts(), "Respellings for a late period."),
  accented: maybe(shifts(), "Respellings for the feature diacritics."),
});

const tongue = () =>
  entry({
    roots: maybe(z.record(letters(), word()), "First parts of words, each with its meaning."),
    samples: maybe(samples(), "Names to learn from, in place of roots."),
    male_samples: maybe(samples(), "Men's names to learn from."),
    female_samples: maybe(samples(), "Women's names to learn from."),
    given_names: maybe(
      z.strictObject({ male: realNames(), female: realNames(), neutral: z.optional(realNames()) }),
      "Real given names, used as they are. Each is `name: meaning`, or a bare name.",
    ),
    pet_names: maybe(z.record(realName(), word()), "What friends call the bearer of a real name."),
    ...habits(),
    weight: maybe(
      z.int().check(z.gte(0), z.lte(100)),
      "How common it is among people. 4 when left out; ours total 12.",
    ),
    races: maybe(z.array(z.enum(RACES)), "The races that speak it."),
    half_races: maybe(z.array(z.enum(RACES)), "The races that take one of their two names from it."),
    surnames: maybe(realNames(), "Whole family names, where they are not compounds."),
    roots_end_names: maybe(z.boolean(), "Any root can also end a neutral given name."),
    family_first: maybe(z.boolean(), "The family name is written first."),
    parent_share: maybe(share(), "How often a family name is the parent's."),
    plain_share: maybe(share(), "How often a family name is plain English."),
    local_plain_share: maybe(share(), "The same, for the world's own people in other kinds' stories."),
    plain_roots: maybe(words(), "First parts of its family names in plain English."),
    plain_houses: maybe(words(), "Last parts of those."),
    titles: maybe(z.partialRecord(z.enum(STATUSES), rank()), "Its own title for each social status."),
    cluster: maybe(z.int().check(z.gte(1)), "How many consonants may meet at a seam. 2 when left out."),
    link: maybe(letters(), "The vowel that parts more than that. Without one, such parts never join."),
    hiatus: maybe(z.boolean(), "Two vowels may meet at a seam. Elsewhere the first is dropped."),
    close: maybe(letters(), "What a root that ends in a consonant takes at the end of a word."),
  });

const schema = z.strictObject({
  tongues: described(z.array(tongue()), "Naming styles, each from roots and endings, sample names or real names."),
  concepts: described(
    z.array(
      entry({
        power: maybe(z.number().check(z.gte(0), z.lte(2)), "From 0, humble, to 2, mighty."),
        themes: maybe(
          words(),
          "Meanings, tones and alignments, the chief one first. Also adj, color, animal, sign (fit for an inn's sign) and idea (starts no English compound).",
        ),
        synonyms: maybe(words(), "Other words by which a request can ask for it."),
      }),
    ),
    "What roots can mean. The id is the English word.",
  ),
  scripts: described(
    z.array(
      z.strictObject({
        id: z.enum(SCRIPTS),
        ...habits(),
        female_letters: maybe(words(), "Last letters that mark a sample as a woman's name."),
        shared_letters: maybe(words(), "Last letters that suit either gender."),
        never: maybe(words(), "Runs of letters that its spelling does not allow."),
      }),
    ),
    "What a tongue takes from the script that it is written in.",
  ),
  plain_roots: described(words().check(z.minLength(1)), "First parts of family names in plain English."),
  plain_houses: described(words().check(z.minLength(1)), "Last parts of those."),
  syllables: described(z.record(z.string(), words()), "The syllables of each English word that has more than one."),
  homonyms: described(z.record(z.string(), words()), "Lists of words that roots and endings must not spell."),
  never_together: described(
    z.array(z.strictObject({ first: words(), second: words() })),
    "Meanings that must not follow each other in a word.",
  ),
  word_filter: z.strictObject({
    anywhere: described(filtered(), "Offensive wherever they stand, even across two words."),
    in_a_word: described(filtered(), "Offensive within a word, or running on from the start of one."),
    whole_word: described(filtered(), "Offensive only as the whole word."),
    innocent: described(filtered(), "Ordinary words that hold one of the others."),
  }),
  parent_names: maybe(z.boolean(), "People in stories may be named after a parent."),
  plain_surnames: maybe(z.boolean(), "People in stories may have family names in plain English."),
  mixed_share: maybe(share(), "How often such a person's two names come from two draws of a culture."),
});

export type CulturesData = z.infer<typeof schema>;
export type TongueData = CulturesData["tongues"][number];
export type ScriptData = CulturesData["scripts"][number];
export type Endings = NonNullable<TongueData["endings"]>;
export type Parts = NonNullable<Endings["male"]>;
export type Shift = NonNullable<TongueData["older"]>[number];
export type Rank = z.infer<ReturnType<typeof rank>>;

function faultOf({ roots = {}, endings = {}, ...given }: TongueData): string | undefined {
  const count = [given.samples, given.male_samples, given.female_samples].flatMap((list) => list ?? []).length;
  const hasRoots = Object.keys(roots).length > 0;
  if (given.given_names) {
    if (count > 0 || hasRoots) return "It has given_names, so it takes no roots or samples.";
    return given.surnames ? undefined : "It has given_names, so it needs surnames.";
  }
  if (count > 0 && hasRoots) return "It has both roots and samples. Keep one of them.";
  if (!hasRoots && count < FEWEST_SAMPLES)
    return `It needs roots, given_names, or ${FEWEST_SAMPLES} or more sample names.`;
  if (hasRoots && !endings.neutral && !(endings.male && endings.female))
    return "It needs endings: male and female, or neutral.";
  return undefined;
}

export const rules: SectionRules<CulturesData> = {
  schema,
  problems: ({ tongues }) => [
    ...tongues.flatMap((one) => {
      const message = faultOf(one);
      return message ? [{ path: ["tongues", one.id], message }] : [];
    }),
    ...(tongues.some(({ weight, races }) => weight !== 0 && !races)
      ? []
      : [{ path: ["tongues"], message: "No tongue is left for people. Give one a weight above 0." }]),
  ],
};
