import type { Random } from "../../engine/random";
import { isOffensive } from "../../naming/content";
import { filled } from "../../naming/fill";
import type { Morph } from "../../naming/morph";
import { isReal, join, notesOf, type Word } from "../../naming/word";
import { capitalise } from "../../text/words";
import { own } from "../../util";
import { isSign } from "./forms";
import type { Named } from "./named";
import { personalNames } from "./personal-names";
import type { Plan } from "./plan";
import type { Prepared } from "./prepare";
import type { Name } from "./result";
import { shifted } from "./spelling";
import { honorificOf } from "./titles";

const HAVE_PET_NAMES = ["character", "item", "creature", "vehicle"];

const clean = ({ world }: Prepared, text: string, instead: string): string =>
  isOffensive(text, world) ? instead : text;

/** The root with the first pet ending that suits it, or else the root alone, or else the whole word. */
function petName(word: Word, prepared: Prepared): string {
  const { tongue, parts, text } = word;
  const root = parts[0] as Morph;
  if (isReal(word)) return own(tongue?.data.pet_names ?? {}, root.text) ?? text;
  if (!root.gloss) return text;
  if (!tongue) return clean(prepared, capitalise(root.text), text);
  for (const ending of root.syllables < 3 ? tongue.list("pets") : []) {
    const pet = join(tongue, [root, ending]);
    if (pet && pet.letters <= word.letters && !isOffensive(pet.text, prepared.world)) return pet.text;
  }
  // A bare root such as "chandr" cannot be said.
  return root.text.length > 2 && root.trail < 2 && tongue.takesEnglish && !prepared.dictionary.isHomonym(root.text)
    ? clean(prepared, capitalise(root.text), text)
    : text;
}

function respelledAsOld({ text, tongue, parts, pieces }: Word, prepared: Prepared): string {
  const lower = text.toLowerCase();
  const older = tongue
    ? shifted(lower, tongue.data.older)
    : pieces.map((part) => own(prepared.names.older_english, part.text) ?? part.text).join("");
  // With no older spelling, the parts stand apart, as they did before they wore together.
  const last = parts.length > 1 ? (parts[parts.length - 1] as Morph).text : "";
  const parted = last && lower.endsWith(last) ? `${lower.slice(0, -last.length).replace(/['-]$/, "")}-${last}` : lower;
  return clean(prepared, capitalise(older === lower ? parted : older), text);
}

function olderForm(word: Word, prepared: Prepared): string {
  if (isReal(word)) return capitalise(own(prepared.names.older_english, word.text.toLowerCase()) ?? word.text);
  const notes = notesOf(word);
  notes.older ??= respelledAsOld(word, prepared);
  return notes.older;
}

function formalThing({ subject, prepared }: Plan, { name, lead, core }: Named, random: Random): string {
  const { grammar, always_styled, any_thing } = prepared.names;
  const { style, formal = any_thing.formal } = subject.thing ?? {};
  const slots = { word: lead.text, noun: subject.label, town: () => random.pick(prepared.world.towns).name };
  const isItsOwn = !isSign(core) && !subject.namesakeOf(core) && (name === lead.text || name === `The ${lead.text}`);
  if (!style || (isItsOwn && !always_styled)) return filled(grammar, formal, slots, random);
  return `${name}, ${filled(grammar, style, slots, random)}`;
}

function casualThing(plan: Plan, { name, lead, core }: Named): string {
  const { family, thing } = plan.subject;
  const { text, parts, tongue } = lead;
  if (name.startsWith(`${text}'s `)) return `${text}'s`;
  // "The Flooded Galleries of Solvik" and "The Solvik Locksmiths" go by their nouns.
  const noun = /^The (?:.* )?(\S+) of (?!the )/.exec(name)?.[1] ?? /^The .* (\S+s)$/.exec(name)?.[1];
  if (noun && (noun !== text || !tongue)) return `The ${noun}`;
  if (isSign(core)) return `The ${text}`;
  if (name !== text && name !== `The ${text}`) return text;
  // A sword or a horse can have a pet name, but not a forest.
  if (tongue) return HAVE_PET_NAMES.includes(family) ? petName(lead, plan.prepared) : text;
  const last = capitalise((parts[parts.length - 1] as Morph).text);
  if (family === "organization" || family === "magical") return text;
  if (family === "creature") return `Old ${last}`;
  return thing?.is_town || plan.culture.tongue.isReal ? text : `The ${last}`;
}

export function variationsOf(plan: Plan, named: Named, home: string, random: Random): NonNullable<Name["variations"]> {
  const { subject, prepared, culture } = plan;
  // Styles and forms of address are English.
  const isStyled = culture.tongue.takesEnglish;
  const { name, lead, given, family, title } = named;
  const ancient = olderForm(lead, prepared);
  if (subject.thing) {
    const older = name.replace(`${lead.text}es`, `${lead.text}s`).replace(lead.text, () => ancient);
    return {
      formal: isStyled ? formalThing(plan, named, random) : name,
      casual: casualThing(plan, named),
      ancient: clean(prepared, older, name),
    };
  }
  const address = title ?? named.honorific ?? honorificOf(plan, random);
  const names = personalNames(plan, named) || name;
  const isRepeated = ancient === named.middle?.text || ancient === family?.word.text;
  return {
    formal: isStyled ? `${address} ${names}${culture.tongue.isReal ? "" : ` of ${home}`}` : name,
    casual: petName(lead, plan.prepared),
    ancient:
      given && family
        ? clean(
            prepared,
            personalNames(plan, { ...named, given: { ...given, text: isRepeated ? given.text : ancient } }),
            names,
          )
        : ancient,
  };
}
