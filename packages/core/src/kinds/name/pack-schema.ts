import * as z from "zod/mini";
import { described, entry, id, maybe, phrases, template, text, word, words } from "../../content/schema";
import type { SectionRules } from "../../content/section";
import { listOf } from "../../engine/storylet";
import { STATUSES } from "../../naming/lists";
import { rank, shifts } from "../../naming/pack-schema";
import { CULTURES, RACES } from "../../vocabulary/lists";
import { nameFields } from "./config";
import { CORES, coresIn } from "./forms";
import { FAMILIES, NAME_ROLES } from "./options";

const share = () => z.number().check(z.gte(0), z.lte(1));
const some = <Schema extends z.ZodMiniType>(one: Schema) => z.array(one).check(z.minLength(1));

const SLOTS = [
  "name",
  "it",
  "noun",
  "namesake",
  "town",
  "home",
  "elsewhere",
  "faction",
  "notable",
  "event",
  "calamity",
];
const SYMBOL_SLOTS = ["symbol", "virtue", "wish", "omen", "emblem"];
const part = (description: string, more: string[] = []) =>
  described(text({ slots: [...SLOTS, ...more], roles: ["bearer"] }), description);

const lines = z.strictObject({
  person_origin: part("Why a person's name is given. It follows from the first root.", SYMBOL_SLOTS),
  thing_origin: part("Why a thing has its name.", SYMBOL_SLOTS),
  founder_origin: part("For a thing that is named after a person.", SYMBOL_SLOTS),
  place_origin: part("For a thing that is named after a place.", SYMBOL_SLOTS),
  unknown_origin: part("For a name whose root has no symbol."),
  real_name_origin: part("Why a person has their name, in a tongue of real names."),
  namesake_origin: part("For a thing that bears a real name, which is {namesake}."),
  plain_origin: part("For any other thing in such a tongue."),
  person_saying: part("Brings in the root's proverb.", ["saying"]),
  thing_saying: part("The same, for a thing.", ["saying"]),
  person_custom: part("Who bears the name, and how it is used."),
  lineage_custom: part("For a name that holds a parent's."),
  thing_custom: part("How a thing's name is used."),
  person_hook: part("A situation that could start a story."),
  thing_hook: part("The same, for a thing."),
});

const forms = () => text({ slots: [...CORES, "noun"] });
const formal = () => template({ slots: ["word", "noun"] });

const category = entry({
  family: maybe(z.enum(FAMILIES), "The broad category that mixes it in, and whose lines it shares."),
  noun: maybe(word(), "What prose calls it, where that is not its id."),
  person: maybe(
    z.strictObject({
      role: z.enum(NAME_ROLES),
      status: z.enum(STATUSES),
      titled: maybe(z.boolean(), "A full name has a title."),
      byname_share: maybe(share(), "How often a full name has an epithet in place of a family name."),
    }),
    "Makes it a sort of person, who is like this unless the config says otherwise.",
  ),
  forms: maybe(forms(), "Ways to word the name. Each holds one drawn word, and its slot says how that is made."),
  plain_endings: maybe(some(word()), "English words that end a {plain} compound."),
  likened_to: maybe(words(), "Meanings of the root that ends a {word}."),
  formal: maybe(formal(), "Its ceremonial name, where the name is a single word."),
  style: maybe(template({ slots: ["town"] }), "What follows its whole name in a document."),
  leans_to: maybe(words(), "Themes of the roots that suit it."),
  unlike_its_family: maybe(z.boolean(), "Its family's lines are not true of it, so it has only its own."),
  is_land: maybe(z.boolean(), "A place name is its own, and not that of somewhere it is named after."),
  is_town: maybe(z.boolean(), "Its name is never cut down to its last part."),
});

const bynames = z.strictObject({
  prefixes: some(word()),
  suffixes: some(word()),
  epithets: some(
    entry({
      text: word(),
      power: maybe(z.number().check(z.gte(0), z.lte(2)), "From 0, humble, to 2, mighty."),
      themes: maybe(words(), "The tones and alignments that it suits."),
    }),
  ),
});

const ranks = () => z.record(z.enum(STATUSES), some(rank()));

const schema = z.strictObject({
  categories: described(z.array(category), "What can be named."),
  any_thing: described(
    z.strictObject({ forms: forms(), plain_endings: some(word()), likened_to: words(), formal: formal() }),
    "What a category has where it does not say.",
  ),
  symbols: described(
    z.array(
      entry({
        symbol: maybe(word(), 'How prose names it, where that is not "the" and its id.'),
        virtue: described(word(), "What it stands for."),
        wish: described(word(), 'Follows "the child will".'),
        omen: described(word(), 'Follows "born".'),
        emblem: described(word(), "How it is pictured on a badge."),
        saying: maybe(word(), "A proverb, with no capital or full stop."),
        superstition: maybe(word(), "One sentence on what people do because of a thing's name."),
      }),
    ),
    "What each meaning of a root stands for. The id is the meaning.",
  ),
  lines,
  titles: described(ranks(), "By social status."),
  honorifics: described(ranks(), "Forms of address, by social status."),
  bynames: z.strictObject({ people: bynames, things: bynames }),
  parent_name_share: described(share(), "Multiplies how often a name holds a parent's."),
  native_title_share: described(share(), "How often a title is the culture's own."),
  always_styled: maybe(z.boolean(), "A thing's formal name always takes its category's style."),
  striking_words: described(some(word()), "The concepts that start an English compound for anything but a place."),
  older_english: described(z.record(z.string(), word()), "Antique spellings of plain words."),
  dialects: described(some(entry({ shifts: shifts() })), "For regional variations."),
  genre_leanings: described(z.record(id(), words()), "The themes that each value of the config's genre favors."),
  opposites: described(z.record(id(), word()), "The theme that is shunned where another is asked for."),
  stand_ins: z.strictObject({
    elsewhere: described(word(), "For a world with one town."),
    calamity: described(word(), "For a world where nothing bad has happened."),
    honorific: described(word(), "For one that would repeat the title."),
  }),
  own_cultures: maybe(z.array(id()), "Your own cultures, so that a line's condition can name them."),
  phrases: described(phrases(), "Words of a free-text request."),
});

export type NamesData = z.infer<typeof schema>;
export type CategoryData = z.infer<typeof category>;
export type Part = keyof NamesData["lines"];

function faultOf({ id, person, family, forms, unlike_its_family }: CategoryData, data: NamesData): string | undefined {
  const wordings = listOf(forms).flatMap((one) => listOf(typeof one === "string" ? one : one.text));
  if (wordings.some((one) => coresIn(typeof one === "string" ? one : one.text).length !== 1))
    return `Each form needs exactly one drawn word: {${CORES.join("}, {")}}.`;
  const hasOwn = (name: Part): boolean =>
    listOf(data.lines[name]).some(
      (one) => typeof one !== "string" && [one.when?.category, one.when?.family].flat().includes(id),
    );
  const sharesLines = person || (family && family !== "character" && !unlike_its_family);
  if (sharesLines || (hasOwn("thing_hook") && hasOwn("thing_custom"))) return undefined;
  return "It needs a family, or lines of its own under thing_hook and thing_custom.";
}

export const rules: SectionRules<NamesData> = {
  schema,
  fields: nameFields,
  parts: Object.keys(lines.shape),
  facts: ({ categories, own_cultures = [] }) => ({
    category: categories.map((one) => one.id),
    family: [...FAMILIES, "other", ...categories.filter((one) => one.unlike_its_family).map((one) => one.id)],
    role: NAME_ROLES,
    status: STATUSES,
    alignment: ["neutral", "good", "evil", "lawful", "chaotic"],
    culture: [...CULTURES, ...RACES, ...own_cultures],
  }),
  problems: (data) =>
    data.categories.flatMap((one) => {
      const message = faultOf(one, data);
      return message ? [{ path: ["categories", one.id], message }] : [];
    }),
};
