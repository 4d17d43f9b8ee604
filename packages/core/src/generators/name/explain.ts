import type { Morph } from "../../naming/morph";
import { type Sound, syllablesOf } from "../../naming/sounds";
import { CHILD_WORDS, join, type Word } from "../../naming/word";
import type { Random } from "../../random/random";
import { isOffensive } from "../../text/word-filter";
import { capitalise, labelOf, listed } from "../../text/words";
import { isFamilyFirst, personalNames } from "./name";
import type { Named } from "./named";
import type { Plan } from "./plan";
import type { Name } from "./result";
import { shifted } from "./spelling";
import { isSign } from "./subject";
import { honorificOf } from "./titles";

/** Empty for a word with no known root. */
export function glossOf({ parts }: Word): string {
  let gloss = "";
  for (const part of parts) if (part.gloss) gloss = gloss ? `${gloss} ${part.gloss}` : part.gloss;
  const first = parts[0] as Morph;
  return gloss === first.gloss && first.concept?.tags.includes("adj") ? `${gloss} one` : gloss;
}

export function meaningOf({ form }: Plan, { lead, given, middle, family, core }: Named): string {
  const gloss = glossOf(lead);
  if (core === "founder") return `Named for ${lead.text}${gloss && `, "${gloss}"`}`;
  let meaning = capitalise(gloss) || "No recorded meaning";
  if (middle && glossOf(middle)) meaning += ` and ${glossOf(middle)}`;
  if (!family || !given) return meaning;
  if (family.parent) return `${meaning}, ${CHILD_WORDS[form]} of ${family.parent.text}`;
  // A family name in plain English explains itself.
  const house = family.word.tongue ? glossOf(family.word) : "";
  if (!house) return meaning;
  return family.word.parts.length === 1 ? `${meaning}, of the ${house} family` : `${meaning}, of the ${house}`;
}

const partText = ({ text, gloss, borrowedFrom }: Morph): string => {
  const source = borrowedFrom ? `${labelOf(borrowedFrom)}-style ` : "";
  return gloss ? `${source && `the ${source}`}${text} (${gloss})` : `the ${source}ending -${text}`;
};

const partTexts = new WeakMap<Morph, string>();

function described(part: Morph): string {
  let text = partTexts.get(part);
  if (text === undefined) {
    text = partText(part);
    partTexts.set(part, text);
  }
  return text;
}

function derivation(word: Word): string {
  const { text, parts, tongue, change } = word;
  const [first, second] = parts as [Morph, Morph?];
  if (!first.gloss) return `${text} is not built from known roots.`;
  if (!tongue)
    return second
      ? `${text} joins the plain words ${listed(parts.map((part) => `"${part.text}"`))}.`
      : `${text} is a plain word.`;
  const made = !second
    ? `is the root ${described(first)}`
    : `joins ${parts.length === 2 ? `${described(first)} and ${described(second)}` : listed(parts.map(described))}`;
  return change ? `${text} ${made}, ${change}.` : `${text} ${made}.`;
}

const styles = new WeakMap<object, string>();

function styleOf(culture: Plan["culture"]): string {
  let style = styles.get(culture);
  if (!style) {
    style = labelOf(culture.id);
    styles.set(culture, style);
  }
  return style;
}

export function etymologyOf({ brief, culture, familyCulture }: Plan, { lead, given, middle, family }: Named): string {
  const second = given && family;
  if (!brief.config["advancedOptions.etymologicalDepth"]) {
    const words = [lead, middle, second?.word].filter((word) => word !== undefined);
    return words.map(({ parts }) => parts.map(({ text }) => text).join(" + ")).join("; ");
  }
  const blends = second?.word.tongue && familyCulture !== culture;
  let text = derivation(lead);
  if (lead.tongue && lead.parts[0]?.gloss)
    text = `Invented in the ${styleOf(culture)} style${blends ? `, with a family name in the ${styleOf(familyCulture)} style` : ""}. ${text}`;
  if (middle) text += ` ${derivation(middle)}`;
  if (!second) return text;
  if (!second.parent) return `${text} ${derivation(second.word)}`;
  const gloss = glossOf(second.parent);
  const mark = second.particle
    ? `The word "${second.particle}"`
    : `The ending -${second.word.parts[second.word.parts.length - 1]?.text}`;
  return `${text} ${mark} marks descent from ${second.parent.text} (${gloss}).`;
}

function stressOf(pattern: string, count: number): number {
  if (pattern === "iamb") return Math.min(1, count - 1);
  if (pattern === "dactyl") return Math.max(0, count - 3);
  if (pattern === "anapest") return count - 1;
  return count > 3 ? count - 2 : 0;
}

function spoken({ pieces }: Word, pattern: string): string {
  const sounds: Sound[] = [];
  for (const piece of pieces) for (const sound of piece.sounds) sounds.push(sound);
  const syllables = syllablesOf(sounds);
  const stress = stressOf(pattern, syllables.length);
  let text = "";
  for (let i = 0; i < syllables.length; i++) {
    const syllable = syllables[i] as string;
    text += (i > 0 ? "-" : "") + (i === stress || pattern === "spondee" ? syllable.toUpperCase() : syllable);
  }
  return text;
}

export function pronunciationOf(plan: Plan, named: Named): string {
  const pattern = plan.brief.config["phonetics.stressPattern"];
  const { lead, given, middle, family } = named;
  const own = middle ? `${spoken(lead, pattern)} ${spoken(middle, pattern)}` : spoken(lead, pattern);
  if (!family || !given) return own;
  const last = family.particle ? `${family.particle} ${spoken(family.word, pattern)}` : spoken(family.word, pattern);
  return isFamilyFirst(plan, named) ? `${last} ${own}` : `${own} ${last}`;
}

const OLDER_ENGLISH = "d$:de k$:ke n$:ne r$:re t$:te m$:me w$:we p$:pe f$:fe l$:le h$:he g$:ge i:y ea:ae o:ou a:ae e:ae";
const GRAND_WORDS: Readonly<Record<string, string>> = { item: "Fabled", organization: "Most Honorable", magical: "Greater", creature: "Dread" };

const clean = (text: string, instead: string): string => (isOffensive(text) ? instead : text);

function petName({ subject }: Plan, word: Word, random: Random): string {
  const { tongue, parts, text } = word;
  const root = parts[0] as Morph;
  if (!tongue) return capitalise(root.text);
  if (!root.gloss) return text;
  const pet =
    root.syllables < 3 ? join(tongue, [root, random.pick(subject.paletteOf(tongue).list("pets"))]) : undefined;
  if (pet && pet.letters <= word.letters && pet.text !== text) return clean(pet.text, text);
  return root.text.length > 1 ? clean(capitalise(root.text), text) : text;
}

function olderForm({ text, tongue, parts }: Word): string {
  const lower = text.toLowerCase();
  const older = shifted(lower, tongue?.data.older ?? OLDER_ENGLISH);
  if (older !== lower) return clean(capitalise(older), text);
  // With no older spelling, the parts stand apart, as they did before they wore together.
  return clean(capitalise(parts.length > 1 ? parts.map((part) => part.text).join("-") : text), text);
}

function formalThing({ subject }: Plan, { name, lead, core }: Named): string {
  const owned = `${lead.text}'s `;
  if (name.startsWith(owned)) return `The ${name.slice(owned.length)} of ${lead.text}`;
  if (name !== lead.text && (isSign(core) || core === "founder" || name.includes(" of ")))
    return name.startsWith("The ") ? `The ${GRAND_WORDS[subject.family] ?? "Renowned"} ${name.slice(4)}` : name;
  return (subject.thing?.formal ?? "*").replace("*", () => lead.text).replace("{noun}", () => subject.label);
}

function casualThing(plan: Plan, { name, lead, core }: Named, random: Random): string {
  if (isSign(core)) return `The ${lead.text}`;
  if (name.startsWith(`${lead.text}'s `)) return `${lead.text}'s`;
  if (name !== lead.text && name !== `The ${lead.text}`) return lead.text;
  const last = lead.parts[lead.parts.length - 1] as Morph;
  if (lead.tongue || plan.subject.family === "creature") return petName(plan, lead, random);
  return plan.subject.family === "location" ? `The ${capitalise(lead.parts[0]?.text ?? "")}` : `The ${capitalise(last.text)}`;
}

export function variationsOf(plan: Plan, named: Named, random: Random): NonNullable<Name["variations"]> {
  const { subject, brief } = plan;
  const { name, lead, given, family, title } = named;
  const ancient = olderForm(lead);
  if (subject.thing) {
    // A plural, as in "The Three Foxes", keeps its spelling.
    const older = `${name} `.includes(`${lead.text} `) || name.includes(`${lead.text}'`) ? name.replace(lead.text, () => ancient) : name;
    return { formal: formalThing(plan, named), casual: casualThing(plan, named, random), ancient: older };
  }
  const address = title ?? named.honorific ?? honorificOf(plan, random);
  const names = personalNames(plan, named) || name;
  return {
    formal: `${address} ${names} of ${random.pick(brief.world.towns).name}`,
    casual: petName(plan, lead, random),
    ancient: given && family ? names.replace(lead.text, () => ancient) : ancient,
  };
}
