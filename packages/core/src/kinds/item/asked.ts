// What a request's own words say of an item.
import type { Content } from "../../content/content";
import { type Claims, type Facts, listOf } from "../../engine/storylet";
import type { ReadingUse } from "../../pipeline/kind";
import { type Concern, hasOwnTone, particularAmong } from "../../reading/concerns";
import { type Clause, type Phrase, type Reading, say, wordsOf } from "../../reading/reading";
import { agree, withArticle } from "../../text/words";
import { ITEM_TYPES } from "../../vocabulary/lists";
import { RARITIES } from "../../vocabulary/rarities";
import type { Catalog } from "./catalog";
import { itemSection } from "./content";
import { lexiconOf } from "./lexicon";
import { HAS_A_PAST } from "./options";
import type { ItemsData, Quirk } from "./pack-schema";
import { type NameHints, NO_HINTS, readName } from "./read-name";
import type { Noun } from "./shape";

export interface Asked {
  /** What it is. None where the request leaves that open: "something that glows". */
  thing?: { noun: Noun; head: string; type?: Phrase["type"]; name?: string; introduced: string };
  /** Whose it is or was. */
  owner?: Phrase;
  hints: NameHints;
  /** How it is: "has one eye". */
  looks: readonly Clause[];
  /** What it does: "moves to a different room every night". */
  deeds: readonly Clause[];
  /** The sort of its first deed, from the packs' `deeds`, or else "remarked" or "none". */
  deed: string;
  /** What happened to it, whom it is for and where it is from. */
  past: readonly Clause[];
  /** What it is for: "to open the moon gate". */
  purposes: readonly Clause[];
  /** Whole sentences about someone else: "anyone who wears it forgets their name". */
  remarks: readonly string[];
  /** Words that fit no sentence, to be quoted: "slow to reload but silent". */
  notes: readonly string[];
  /** Its looks and deeds, in the order in which they were typed. */
  present: readonly Clause[];
  /** What it is about, where the packs have stories for that. */
  concern?: { id: Concern; stories: number; cycle: number };
  /** Every noun in it. A town of the setting among them is where its story happens. */
  named: readonly Phrase[];
  /** Those that give an effect in numbers. */
  quirks: readonly Quirk[];
}

const MATERIALS = "material_preferences.primary_materials";
/** The noun says what the thing is and what it is made of. A "dragon egg" has no dragon motif. */
const SAID_BY_THE_NOUN = [
  "item_type",
  "subtype",
  MATERIALS,
  "restrictions",
  "aesthetic_preferences.symbolic_motifs",
  "aesthetic_preferences.aesthetic_styles",
  "crafting_preferences.crafting_techniques",
  "enchantment_preferences.enchantment_schools",
  "enchantment_preferences.enchantment_types",
];
/** They are told by the item's fields, and would read oddly in its name. */
const GRADES = new RegExp(`\\b(?:very )?(?:${[...RARITIES, "mythic", "magical", "mundane"].join("|")}),? `, "g");
const STATES = ["be", "have", "look", "smell", "taste", "feel", "weigh", "fire", "shoot"];
const WIELDED =
  /\b(?:wielded|(?:as a|melee|improvised|makeshift|decent|good) weapon|(?:deals?|does|bonus|extra) (?:\w+ )*damage)\b/;
/** A batch comes back to the stories that are about the same as its request after so many others. */
const OTHER_STORIES = 10;
const MADE_OF = /^(?:made|carved|woven|forged|built|sewn|knitted|cut|cast|crafted) (?:of|from|out of) /;

const isOpen = ({ is, head }: Phrase, { phrases }: ItemsData): boolean =>
  is === "any" ||
  (ITEM_TYPES as readonly string[]).includes(head) ||
  phrases.some(({ words, sets }) => words.includes(head) && Object.keys(sets).every((path) => path === "item_type"));

/** "not broken" rules a value out, and is nothing to tell. */
const isDenial = ({ words }: Clause): boolean => /^not \S+$/.test(words);
const isPurpose = ({ subject, link }: Clause): boolean => !subject && link === "to";
const isOrigin = ({ verb, rest, passive }: Clause): boolean => verb === "be" && !passive && /^from /.test(rest);

function remarksOf({ subject: thing, clauses, facts, remarks }: Reading): string[] {
  const others = clauses.filter((clause) => clause.subject && !facts.includes(clause));
  return [
    ...others.map(
      (clause) =>
        `${clause.subject === thing?.of ? `the ${clause.subject?.noun}` : clause.subject?.words} ${wordsOf(clause)}`,
    ),
    ...remarks,
  ];
}

export function read(reading: Reading, content: Content): ReadingUse | undefined {
  const { subject, facts, clauses, asides, denied } = reading;
  if (!subject) return undefined;
  const told = [...facts.filter((fact) => !isDenial(fact)), ...clauses.filter(isPurpose)]
    .map(wordsOf)
    .concat(remarksOf(reading), reading.notes);
  const fieldWords = [
    subject.words,
    ...asides,
    ...[...denied, ...facts.filter(isDenial)].map(({ words }) => words),
  ].join(", ");
  const items = content.of(itemSection);
  if (!isOpen(subject, items.data)) {
    const isOurs =
      subject.is === "thing" ||
      subject.head in lexiconOf(items).phrases ||
      items.shapes.some(({ subtype }) => subtype === subject.head);
    return {
      used: [subject.words, ...told],
      fieldWords,
      leaves: [...SAID_BY_THE_NOUN, ...(subject.count ? [] : ["quantity"])],
      noun: isOurs ? subject.noun : undefined,
    };
  }
  const owner = subject.owner ? [subject.owner.words] : [];
  return told.length + owner.length > 0 ? { used: [subject.noun, ...owner, ...told], fieldWords } : undefined;
}

function thingOf(subject: Phrase): NonNullable<Asked["thing"]> {
  const { text, noun, head, count, of, type, name } = subject;
  // In "3 swords that hum", each item is one sword.
  const isOneOfMany = count !== undefined && subject.plural && !head.endsWith("s");
  const plural = subject.plural && !isOneOfMany;
  const short = isOneOfMany ? head : noun;
  const isNameAlone = name?.endsWith(text);
  const word = (isNameAlone && subject.is ? head : text.replace(noun, () => short)).replace(GRADES, "");
  return {
    noun: { word, short: isNameAlone && subject.is ? head : short, unit: plural ? "pair" : "", plural },
    head: (of?.is === "thing" && of.type === "consumable" ? of : subject).head,
    type,
    name: isNameAlone || subject.words.endsWith(` ${name}`) || subject.words.startsWith(`${name},`) ? name : undefined,
    introduced: subject.determiner === "the" ? `the ${word}` : plural ? word : withArticle(word),
  };
}

/** Whether a text holds a word or a phrase, with any ending on its first word. */
function holds(text: string, phrase: string): boolean {
  const [first = "", ...rest] = phrase.split(" ");
  const stem = first.replace(/e$/, "");
  const forms = [first, agree(first, "it"), `${stem}ed`, `${stem}ing`];
  const last = rest.length > 0 ? [rest.join(" "), agree(rest.join(" "), "it")].map((words) => ` ${words}`) : [""];
  return forms.some((form) => last.some((end) => ` ${text} `.includes(` ${form}${end} `)));
}

function quirksIn(texts: readonly string[], { quirks }: ItemsData): Quirk[] {
  const said = texts.map((text) => text.toLowerCase().replace(/ (?:when|whenever|if|unless|while) .*|,/g, ""));
  const isDenied = (text: string, word: string): boolean => /\b(?:never|not|cannot)\b/.test(text) && !/^n/.test(word);
  return quirks.filter(({ words }) =>
    words.some((word) => said.some((text) => holds(text, word) && !isDenied(text, word))),
  );
}

function materialsOf({ modifiers }: Phrase, facts: readonly Clause[], named: NameHints, data: ItemsData): string[] {
  const madeOf = facts.find(({ words }) => MADE_OF.test(words.replace(/^(?:is|are|was|were) /, "")));
  const stuff = madeOf?.parts[0]?.phrase.text;
  const listed = modifiers.filter((word) => data.reading.stuffs.includes(word));
  return [...(stuff ? [stuff] : []), ...listed, ...named.materials];
}

/** The first items of a batch have lines on what the request is about, and the rest on what the thing does. */
export function factsFor({ concern, deed, thing }: Asked, type: string, position: number): Facts {
  const isParticular = concern !== undefined && position % concern.cycle < concern.stories;
  return {
    deed: isParticular ? "particular" : deed,
    concerns: isParticular ? concern.id : undefined,
    sort: thing ? type : "other",
  };
}

/** What a request has said already, which no line may say otherwise. */
export const claimsOf = ({ looks, past, owner }: Asked): Claims => ({
  about: looks.length > 0 ? "looks" : undefined,
  asserts: [past.length > 0 || owner ? HAS_A_PAST : `not ${HAS_A_PAST}`],
});

export function askedOf(reading: Reading, catalog: Catalog): Asked {
  const { data } = catalog;
  const { facts, clauses } = reading;
  const subject = reading.subject as Phrase;
  // Neither a rubber chicken nor a dragon egg, which the table knows whole, is a meal.
  const isLikeness = subject.modifiers.some((word) => data.reading.likenesses.includes(word));
  const mayBe = (type?: string): boolean =>
    !(isLikeness && type === "consumable") && (!subject.head.includes(" ") || type === (subject.type ?? type));
  const isWielded =
    (subject.type ?? "other") === "other" &&
    [...facts, ...[...reading.notes, ...reading.asides].map((words) => ({ words, parts: [] as Clause["parts"] }))].some(
      ({ words, parts }) =>
        WIELDED.test(words) ||
        parts.some(({ preposition, phrase }) => preposition === "into" && phrase.type === "weapon"),
    );
  const thing = isOpen(subject, data)
    ? undefined
    : thingOf({ ...subject, type: isWielded ? "weapon" : mayBe(subject.type) ? subject.type : undefined });
  const past = facts.filter((fact) => fact.tense === "past" || isOrigin(fact));
  const present = facts.filter((fact) => !past.includes(fact) && !isDenial(fact));
  const looks = present.filter(
    ({ verb, passive, wording }) => passive || wording.agrees === "be" || STATES.includes(verb),
  );
  const deeds = present.filter((fact) => !looks.includes(fact));
  const [purposes, remarks] = [clauses.filter(isPurpose), remarksOf(reading)];
  const doings = [...deeds, ...purposes, ...looks].map((clause) => say(clause, "they"));
  const quirks = quirksIn([...doings, ...remarks, ...reading.notes, subject.of?.text ?? ""], data);
  const named = thing ? readName(subject.text, catalog) : NO_HINTS;
  const [first] = deeds;
  const sort = Object.entries(data.deeds).find(([, { verbs }]) => !first?.negated && verbs.includes(first?.verb ?? ""));
  const isSaid = (pattern: RegExp): boolean => facts.some(({ words, negated }) => !negated && pattern.test(words));
  const hints = {
    ...named,
    noun: thing?.noun,
    kinds: named.kinds.filter(({ shape }) => mayBe(shape.type) && (!isWielded || shape.type === "weapon")),
    materials: materialsOf(subject, facts, named, data),
    element: quirks.find(({ element }) => element)?.element ?? (subject.type === "other" ? undefined : named.element),
    stat: quirks.find(({ stat, drawback }) => stat && !drawback)?.stat ?? named.stat,
    cursed: named.cursed || isSaid(/\bcursed\b/),
    blessed: named.blessed || isSaid(/\bblessed\b/),
  };
  const deed = first ? (sort?.[0] ?? "other") : remarks.length > 0 ? "remarked" : "none";
  // A gun that jams in the rain has nothing to do with the weather.
  const untoned = data.asked_stories.filter((story) => !hasOwnTone(story));
  const stories = deed === "fails" ? [] : particularAmong(untoned, reading.concerns);
  const id = reading.concerns.find((one) => stories.some(({ when }) => listOf(when?.concerns).includes(one)));
  const concern = id && { id, stories: stories.length, cycle: stories.length + OTHER_STORIES };
  const { notes, phrases: mentioned } = reading;
  const said = { looks, deeds, present, past, purposes, remarks, notes };
  return { ...said, thing, owner: subject.owner, hints, deed, quirks, concern, named: mentioned };
}
