import { CHILD_WORDS } from "../../naming/lineage";
import type { Morph } from "../../naming/morph";
import { stressFromEnd } from "../../naming/scripts";
import { type Sound, syllablesOf } from "../../naming/sounds";
import { isReal, notesOf, type Word } from "../../naming/word";
import { capitalise, labelOf, listed } from "../../text/words";
import { perObject } from "../../util";
import type { Named } from "./named";
import { isFamilyFirst } from "./personal-names";
import type { Plan } from "./plan";

/** Empty for a word with no known root. */
export function glossOf(word: Word): string {
  const notes = notesOf(word);
  if (notes.gloss !== undefined) return notes.gloss;
  let gloss = "";
  for (const part of word.parts) if (part.gloss) gloss = gloss ? `${gloss} ${part.gloss}` : part.gloss;
  const first = word.parts[0] as Morph;
  const themes = first.concept?.themes ?? [];
  notes.gloss = gloss === first.gloss && themes.includes("adj") && !themes.includes("color") ? `${gloss} one` : gloss;
  return notes.gloss;
}

export function meaningOf({ form, subject, culture }: Plan, { lead, given, middle, family, core }: Named): string {
  const gloss = glossOf(lead);
  const namesake = core && subject.namesakeOf(core);
  if (namesake)
    return `Named ${namesake === "founder" ? "for" : "after the place"} ${lead.text}${gloss && `, "${gloss}"`}`;
  let meaning = capitalise(gloss) || "No recorded meaning";
  if (middle && glossOf(middle)) meaning += `; the middle name means "${glossOf(middle)}"`;
  if (!family || !given) return meaning;
  if (family.parent)
    return `${meaning}; ${CHILD_WORDS[culture.tongue.agreement(form, given.parts)]} of ${family.parent.text}`;
  // A family name in plain English explains itself.
  const house = family.word.tongue ? glossOf(family.word) : "";
  return house ? `${meaning}; the family name means "${house}"` : meaning;
}

const partText = ({ text, gloss, borrowedFrom }: Morph): string => {
  const source = borrowedFrom ? `${labelOf(borrowedFrom)}-style ` : "";
  return gloss ? `${source && `the ${source}`}${text} (${gloss})` : `the ${source}ending -${text}`;
};

const described = perObject(partText);

function derivation(word: Word): string {
  const notes = notesOf(word);
  notes.derivation ??= derive(word);
  return notes.derivation;
}

function derive(word: Word): string {
  const { text, parts, tongue, change } = word;
  const [first, second] = parts as [Morph, Morph?];
  if (isReal(word)) {
    const means = ({ written, text, gloss }: Morph): string =>
      `${written} ${gloss === text ? "is the everyday word" : gloss ? `means "${gloss}"` : "is an established name"}`;
    return `${listed(parts.map(means))}${change ? `, and is written ${text} here` : ""}.`;
  }
  if (!first.gloss) return `${text} is not built from known roots.`;
  if (!tongue)
    return second
      ? `${text} joins the plain words ${listed(parts.map((part) => `"${part.text}"`))}.`
      : `Named in everyday speech, after the ${first.text}.`;
  const made = !second
    ? `comes from the root ${described(first)}`
    : `joins ${parts.length === 2 ? `${described(first)} and ${described(second)}` : listed(parts.map(described))}`;
  return change ? `${text} ${made}, ${change}.` : `${text} ${made}.`;
}

const styleOf = perObject((culture: Plan["culture"]): string => labelOf(culture.id));

export function etymologyOf(
  { prepared, culture, familyCulture }: Plan,
  { lead, given, middle, family }: Named,
): string {
  const second = given && family;
  if (!prepared.config["advancedOptions.etymologicalDepth"]) {
    const words = [lead, middle, second?.word].filter((word) => word !== undefined);
    return words.map(({ parts }) => parts.map(({ text }) => text).join(" + ")).join("; ");
  }
  const blends = second?.word.tongue && familyCulture !== culture;
  let text = derivation(lead);
  if (isReal(lead)) text = `From ${styleOf(culture)} usage. ${text}`;
  else if (lead.tongue && lead.parts[0]?.gloss)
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

/** A part that starts with a consonant starts a syllable: "TRAN-stayn", not "TRANS-tayn". */
function syllablesIn({ text, tongue, pieces: joined }: Word): string[] {
  const pieces = tongue?.script === "greek" ? [tongue.morph(text.toLowerCase().replace(/['-]/, ""))] : joined;
  const syllables: string[] = [];
  let sounds: Sound[] = [];
  let vowels = 0;
  for (const piece of pieces) {
    if (vowels > 0 && piece.lead > 0 && piece.syllables > 0) {
      syllables.push(...syllablesOf(sounds));
      sounds = [];
    }
    sounds.push(...piece.sounds);
    vowels += piece.syllables;
  }
  syllables.push(...syllablesOf(sounds));
  return syllables;
}

function spoken(word: Word, pattern: string): string {
  const notes = notesOf(word);
  if (notes.stress === pattern) return notes.spoken as string;
  const syllables = syllablesIn(word);
  // Greek spelling says where the stress falls.
  const written = word.tongue?.script === "greek" ? stressFromEnd(word.text) : 0;
  const stress = written > 0 ? syllables.length - written : stressOf(pattern, syllables.length);
  let text = "";
  for (let i = 0; i < syllables.length; i++) {
    const syllable = syllables[i] as string;
    text += (i > 0 ? "-" : "") + (i === stress || pattern === "spondee" ? syllable.toUpperCase() : syllable);
  }
  notes.stress = pattern;
  notes.spoken = text;
  return text;
}

/** None in a tongue of real names, whose spelling does not say how they sound. */
export function pronunciationOf(plan: Plan, named: Named): string | undefined {
  const pattern = plan.prepared.config["phonetics.stressPattern"];
  const { lead, given, middle, family } = named;
  if (plan.culture.tongue.isReal || plan.familyCulture.tongue.isReal) return undefined;
  const own = middle ? `${spoken(lead, pattern)} ${spoken(middle, pattern)}` : spoken(lead, pattern);
  if (!family || !given) return own;
  const last = family.particle ? `${family.particle} ${spoken(family.word, pattern)}` : spoken(family.word, pattern);
  return isFamilyFirst(plan, named) ? `${last} ${own}` : `${own} ${last}`;
}
