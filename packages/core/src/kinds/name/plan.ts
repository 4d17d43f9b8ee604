import type { Draws } from "../../engine/draws";
import type { Random } from "../../engine/random";
import { type Gender, genderOf } from "../../naming/lists";
import type { PlanInput } from "../../pipeline/kind";
import { type Bounds, thirdOf } from "./bounds";
import { type Culture, cultureOf } from "./cultures";
import type { Component } from "./options";
import { type Prepared, subjectOf } from "./prepare";
import type { Name } from "./result";
import type { Subject } from "./subject";

export interface Plan {
  prepared: Prepared;
  fixed: Readonly<Partial<Name>>;
  /** How its word was made, where a thing's name was drawn before. */
  earlierCore: string | undefined;
  subject: Subject;
  /** As the result gives it, and as it chooses endings and pronouns. */
  gender: string;
  form: Gender;
  culture: Culture;
  familyCulture: Culture;
  parts: readonly Component[];
  /** The length that the name aims for, within the bounds. */
  aim: Bounds | undefined;
}

const GENDERS = ["male", "female", "male", "female", "neutral"];
const GIVEN: readonly Component[] = ["givenName"];
const FULL: readonly Component[] = ["givenName", "familyName"];
const TITLED: readonly Component[] = ["givenName", "title"];
const BYNAMED: readonly Component[] = ["givenName", "epithet"];
const NOBLE: readonly Component[] = ["givenName", "familyName", "title"];
const EXTRAS: readonly Component[] = ["title", "epithet", "middleName"];
const FOR_THINGS: readonly Component[] = ["prefix", "suffix", "epithet"];
const KEEPS_TO_PREFERRED = 0.8;

function usualParts(format: string, { person }: Subject, { tongue }: Culture, draws: Draws): readonly Component[] {
  if (format === "title_name") return TITLED;
  if (format !== "full_name") return GIVEN;
  // Titles and epithets are English, so a name in another script has them only when asked.
  if (!tongue.takesEnglish) return FULL;
  if (person?.titled) return NOBLE;
  if (tongue.isReal) return FULL;
  return person?.byname_share && draws.stream("byname").chance(person.byname_share) ? BYNAMED : FULL;
}

function partsOf({ layout }: Prepared, subject: Subject, culture: Culture, draws: Draws): readonly Component[] {
  const { format, on, off, limit, template } = layout;
  if (template) return on;
  if (subject.thing) return on.length === 1 ? GIVEN : [...GIVEN, ...on.filter((part) => FOR_THINGS.includes(part))];
  const usual = usualParts(format, subject, culture, draws);
  if (on.length === 1 && off.length === 0 && limit === undefined) return usual;
  const random = draws.stream("parts");
  const extras = limit !== undefined && limit > 2 ? random.sample(EXTRAS, random.int(0, EXTRAS.length)) : [];
  return [...new Set([...on, ...usual, ...extras])].filter((part) => !off.includes(part)).slice(0, limit);
}

function aimOf({ bounds, shares, order, config }: Prepared, draws: Draws): Bounds | undefined {
  const prefers = order.isSet("phonetics.syllableCount.preferred");
  if (!shares && !prefers) return undefined;
  const random = draws.stream("length");
  const aim = shares
    ? thirdOf(
        bounds,
        random.weighted([0, 1, 2], (third) => shares[third] as number),
      )
    : bounds;
  const syllables = config["phonetics.syllableCount.preferred"];
  return prefers && random.chance(KEEPS_TO_PREFERRED)
    ? { ...aim, minSyllables: syllables, maxSyllables: syllables }
    : aim;
}

const blended = ({ secondary, config }: Prepared, primary: Culture, random: Random): Culture =>
  secondary && random.chance(config["culture.blendRatio"]) ? secondary : primary;

function fixedCulture({ primary, secondary, world }: Prepared, id: string): Culture {
  return [primary, secondary].find((culture) => culture?.id === id) ?? cultureOf(id, world);
}

export function plan(prepared: Prepared, { draws, fixed, ledger }: PlanInput<Name>): Plan {
  const { categories, config, locals, order, secondary } = prepared;
  const primary = locals.length > 1 ? draws.stream("local").deal(locals, "culture") : prepared.primary;
  const category =
    fixed.category ??
    (categories.length === 1 ? (categories[0] as string) : draws.stream("category").deal(categories, "category"));
  const subject = subjectOf(prepared, category);
  // Few real names are neutral, so that is no default for them.
  const isMixed = config.gender === "all" || (primary.tongue.isReal && !order.isSet("gender"));
  const gender = fixed.gender ?? (isMixed ? draws.stream("gender").deal(GENDERS, "gender") : config.gender);
  let [culture, familyCulture] = [primary, primary];
  if (secondary) {
    const random = draws.stream("culture");
    [culture, familyCulture] = [blended(prepared, primary, random), blended(prepared, primary, random)];
  }
  if (fixed.culture !== undefined) {
    culture = fixedCulture(prepared, fixed.culture);
    if (!secondary) familyCulture = culture;
  }
  const parts = partsOf(prepared, subject, culture, draws);
  if (!parts.includes("givenName") || familyCulture.tongue.script !== culture.tongue.script) familyCulture = culture;
  return {
    prepared,
    fixed,
    earlierCore: ledger.earlier?.details?.core as string | undefined,
    subject,
    gender,
    form: genderOf(gender),
    culture,
    familyCulture,
    parts,
    aim: aimOf(prepared, draws),
  };
}
