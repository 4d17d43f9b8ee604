// What a request's words, or a name that a person gave, say that a creature is.
import { TIERS } from "../../balance/fight";
import type { Content } from "../../content/content";
import type { ReadingUse } from "../../pipeline/kind";
import { type Clause, type Reading, say, withOneVerb, wordsOf } from "../../reading/reading";
import { listed, titleCase } from "../../text/words";
import { own } from "../../util";
import type { Vocabulary } from "../../vocabulary/vocabulary";
import {
  type Attack,
  type Bestiary,
  type Body,
  type Calling,
  creaturesSection,
  type Family,
  type Variant,
} from "./content";
import { CREATURE_SIZES, HABITATS } from "./options";
import type { Creature } from "./result";

export interface Asked {
  /** What it is, as the user put it: "giant axolotl". */
  subject: string;
  /** "axolotl". */
  noun: string;
  family?: Family;
  body?: Body;
  variant?: Variant;
  calling?: Calling;
  size?: Creature["size"];
  /** It says more than its family and size, so no variant's look is sure to agree with it. */
  isOwn: boolean;
  /** Its proper name. */
  name?: string;
  facts: readonly Clause[];
}

const LONGEST_NOUN = 3;
const RANKS: readonly string[] = [...TIERS, "level", "lvl"];
/** They ask for a creature, and do not say which. */
const ANY = ["creature", "monster", "enemy", "foe", "mob"];

const isRank = (word: string): boolean =>
  RANKS.includes(word.replace(/(?<=boss)es$|(?<!s)s$/, "")) || /^\d+$/.test(word);

/** The last word that a pack knows decides: a wolf spider is a spider, and a goblin archer a goblin. */
export function askedBy(text: string, { data, familyCalled, bodyCalled, variantCalled }: Bestiary): Asked | undefined {
  const words = text
    .toLowerCase()
    .split(/[\s_]+/)
    .filter((word) => word && !isRank(word) && !ANY.includes(word));
  const subject = words.join(" ");
  const variant = variantCalled.get(subject);
  if (variant) return { subject, noun: subject, family: variant.family, variant, isOwn: false, facts: [] };
  const sizeOf = (word: string) => own(data.size_words ?? {}, word) ?? CREATURE_SIZES.find((size) => size === word);
  const size = words.slice(0, -1).map(sizeOf).find(Boolean);
  // In "big cat", the size is part of the family's name.
  const isWhole = familyCalled.has(subject);
  const telling = words.filter((word, i) => isWhole || i === words.length - 1 || !sizeOf(word));
  const runs = telling.flatMap((_, end) =>
    Array.from({ length: Math.min(LONGEST_NOUN, end + 1) }, (_, back) => telling.slice(end - back, end + 1).join(" ")),
  );
  const isKind = (run: string): boolean =>
    familyCalled.has(run) || (bodyCalled.get(run)?.nature ?? "person") !== "person";
  const known = runs.findLast(isKind) ?? runs.findLast((run) => bodyCalled.has(run));
  const noun = known ?? telling.at(-1);
  if (noun === undefined) return undefined;
  const family = familyCalled.get(noun);
  return {
    subject,
    noun,
    family,
    body: bodyCalled.get(noun),
    calling: data.callings?.find((one) => one.words.some((word) => words.includes(word))),
    size: isWhole ? undefined : size,
    isOwn: !family || telling.join(" ") !== noun,
    facts: [],
  };
}

/** "In a marsh" and "of level 12" set fields. */
const setsField = ({ hasTense, words }: Clause): boolean =>
  !hasTense && words.split(" ").some((word) => isRank(word) || HABITATS.some((one) => word.startsWith(one)));

export function askedOf({ subject, facts, text: whole }: Reading, bestiary: Bestiary): Asked | undefined {
  // "Mimic" and "guard dog" read as orders, so a text that is just a creature's name is taken whole.
  const bare = askedBy(whole.replace(/^(?:an?|the) |\.$/gi, ""), bestiary);
  if (bare?.variant || (bare?.family && (!bare.isOwn || !subject))) return bare;
  if (!subject) return undefined;
  const text = subject.plural ? subject.text.replace(subject.noun, subject.head) : subject.text;
  const told = facts.filter((clause) => !setsField(clause));
  const asked = askedBy(text.replace(subject.name ?? "", ""), bestiary) ?? {
    subject: "creature",
    noun: "creature",
    isOwn: true,
  };
  if (asked.noun === "creature" && told.length === 0 && !subject.name) return undefined;
  return { ...asked, name: subject.name, facts: told, ...(told.length > 0 && { isOwn: true, variant: undefined }) };
}

export function read(reading: Reading, content: Content): ReadingUse | undefined {
  const asked = askedOf(reading, content.of(creaturesSection));
  const { subject, facts, asides, place } = reading;
  if (!asked) return undefined;
  const words = asked.facts.length === 0 && facts.length === 0 ? reading.text : (subject?.words ?? reading.text);
  const ranks = words.split(" ").filter((word) => isRank(word.toLowerCase()));
  const where = facts.filter((clause) => !asked.facts.includes(clause)).map(wordsOf);
  return {
    used: [words, ...asked.facts.map(wordsOf)],
    fieldWords: [ranks.join(" "), ...where, place?.words ?? "", ...asides].join(", "),
    noun: asked.noun,
    leaves: ["family", "size"],
  };
}

/** The user's own words, as one sentence's predicate: "spits acid and has three eyes". */
export const toldOf = ({ facts }: Asked): string => listed(withOneVerb(facts.map((clause) => say(clause, "it"))));

/** "Spits acid" is the attack Acid Spit. */
export function attackIn({ facts }: Asked, { data }: Bestiary, vocabulary: Vocabulary): Attack | undefined {
  for (const { verb, object, negated } of facts) {
    const deed = own(data.attack_verbs ?? {}, verb);
    if (!deed || !object || negated) continue;
    const element = vocabulary.like("elements", object.head) ? object.head : undefined;
    return { name: `${titleCase(object.head)} ${deed}`, reach: "ranged", element };
  }
  return undefined;
}
