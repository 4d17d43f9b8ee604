import { checkSection } from "../content/check";
import type { SectionRules } from "../content/section";
import { shown } from "../errors";
import { isOffensive } from "../naming/content";
import type { Draft } from "../pipeline/batch";
import type { StoryBrief, Words } from "../pipeline/invention";
import { pathText } from "../schema/explain";
import { textFieldsOf } from "../schema/walk";
import type { World } from "../setting/world";
import { mapText } from "../text/mentions";
import { wordsOf } from "../text/words";
import { escapeRegExp } from "../util";
import { languageOf } from "./assignment";
import { textFaults } from "./reply";

const MAX_ROLES = 40;
const ENGLISH_ONLY = /\{\w*(?:~\w+|\.(?:[Tt]he(?:y|m|irs?|mself)|introduced|subject|object|again)|'s)\}/;

const rolesIn = ({ roles = [] }: Words) => (Array.isArray(roles) ? roles : []) as { id?: string; name?: string }[];

/** A figure beside the currency or a stat would be the model's own number, in prose. */
function figureIn(text: string, { currency, vocabulary }: World): string | undefined {
  const stats = vocabulary.stats.map(({ id }) => wordsOf(id));
  const units = [currency.singular, currency.plural, "gold", "coins", "xp", "experience", ...stats].map(escapeRegExp);
  return new RegExp(`\\d[\\d,.]*%? (?:${units.join("|")})\\b`, "i").exec(text)?.[0];
}

/** The check that a pack's story passes: its shape, and each slot and role of each line. */
export function storyFaults(
  schema: SectionRules["schema"],
  fresh: Words,
  whole: Words,
  brief: StoryBrief,
  draft: Draft,
) {
  const { world } = draft.order;
  const [slots, ours] = [Object.keys(brief.slots), brief.roles ?? []];
  const declared = rolesIn(whole).flatMap((role) => (typeof role?.id === "string" ? role.id : []));
  if (declared.length > MAX_ROLES) return ["roles: There are too many."];
  const findings = checkSection({ schema, slots, roles: [...ours, ...declared] }, fresh, {});
  const faults = findings.map(({ path, message }) => `${pathText(path)}: ${message}`);
  if (faults.length > 0) return faults;
  for (const id of declared)
    if (slots.includes(id) || ours.includes(id) || !/^[a-z]/.test(id))
      faults.push(`roles: The id ${shown(id)} cannot be used.`);
  for (const { name } of rolesIn(fresh))
    if (name && isOffensive(name, world)) faults.push(`The name ${shown(name)} is offensive.`);
  for (const [key, value] of Object.entries(fresh))
    mapText(value, (text) => {
      const [word, figure] = [world.banned?.firstIn(text.replace(/\{[^{}]*\}/g, " ")), figureIn(text, world)];
      const english = languageOf(draft) && ENGLISH_ONLY.exec(text)?.[0];
      if (word) faults.push(`${key}: It uses the banned word ${shown(word)}.`);
      if (figure) faults.push(`${key}: It says ${shown(figure)}, but the rules decide every number. Leave it out.`);
      if (english) faults.push(`${key}: ${english} gives English words. Write them out.`);
      if (/[⟦⟧]/.test(text)) faults.push(`${key}: It has a character that is not text.`);
      return text;
    });
  return faults;
}

/** What is wrong with the prose and the labels, once the story has been told. */
export function toldFaults(draft: Draft): string[] {
  const { resource, origin, order, named } = draft;
  const { fixed = {} } = origin;
  const faults = textFieldsOf(resource)
    .filter(({ path, note, value }) => note.text && value !== "" && !((path[0] as string) in fixed))
    .flatMap(({ path, note, value }) =>
      textFaults(value, note.text === "prose", languageOf(draft)).map((fault) => `${pathText(path)}: ${fault}`),
    );
  const isGiven = Object.values(fixed).includes(named.name);
  return !isGiven && isOffensive(named.name, order.world)
    ? [...faults, `The name ${shown(named.name)} is offensive.`]
    : faults;
}
