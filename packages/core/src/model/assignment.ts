import type { Field } from "../fields/field";
import { ANY, optionsOf } from "../fields/parse";
import type { Batch, Draft } from "../pipeline/batch";
import { generatorOf } from "../pipeline/kinds";
import { pathText, type TextField, textFieldsOf } from "../schema/walk";
import { hasMarks } from "../text/mentions";
import { SERVED_GENRES } from "../vocabulary/genres";

/** One text that the model is to write. `value` is the built-in wording, which serves as its notes. */
export interface Asked extends TextField {
  /** Its property in the reply. Replies are flat, which models follow far better than nesting. */
  key: string;
}

/** What a model is asked to do for one resource. */
export interface Assignment {
  asked: readonly Asked[];
  /** The user's own words, each under its label. */
  wishes: readonly (readonly [label: string, words: string])[];
  genre: string;
  /** Only where it is not English. */
  language: string | undefined;
  /** Whether the notes come from another genre, or lack a custom value, and so must be adapted. */
  adapts: boolean;
}

export const keyOf = ({ path }: TextField): string => pathText(path).replaceAll(".", "_");

const fieldsOf = ({ request }: Batch): [string, Field][] => Object.entries<Field>(generatorOf(request.kind).fields);

function customValues({ order, slot }: Draft, batch: Batch): [string, string][] {
  return fieldsOf(batch).flatMap(([path, field]) => {
    if (!field.options || path === "genre" || !order.isSet(path) || slot.story?.invented?.config?.[path]) return [];
    const known = optionsOf(field, order.world.vocabulary);
    const custom = ([order.config[path]].flat() as string[]).filter((word) => word !== ANY && !known.includes(word));
    return custom.length > 0 ? [[field.label, custom.join(", ")]] : [];
  });
}

/** Only where it is not English. */
export function languageOf({ order }: Draft): string | undefined {
  const spoken = order.config.language as string | undefined;
  return spoken && !/^(?:en(?:[-_]\w+)?|english)$/i.test(spoken) ? spoken : undefined;
}

/** The user's own words, each under its label. */
export function wishesOf(draft: Draft, batch: Batch): Assignment["wishes"] {
  const { config, isSet } = draft.order;
  const instructions = fieldsOf(batch)
    .filter(([path, field]) => field.needsModel && path !== "language" && isSet(path))
    .map(([path, field]): [string, string] => [field.label, [config[path]].flat().join("; ")]);
  const { text } = batch.request;
  return [...(text ? [["Request", text] as const] : []), ...instructions, ...customValues(draft, batch)];
}

/**
 * The model always writes the prose. It is offered the name only where the user's words may call for another, because
 * models repeat their favourite names, and the other labels only for a language or genre that the rules lack.
 */
export function assignmentOf(
  draft: Draft,
  batch: Batch,
  isInvented = draft.origin.story?.invented !== undefined,
): Assignment {
  const { request, rules } = batch;
  const { resource, origin, order } = draft;
  const { nameField, followName } = generatorOf(request.kind);
  const genre = String(order.config.genre);
  const [language, wishes, custom] = [languageOf(draft), wishesOf(draft, batch), customValues(draft, batch)];
  const adapts = ![...SERVED_GENRES, ...(rules.genres ?? [])].includes(genre) || custom.length > 0;
  const mayRename = (adapts || wishes.length > 0 || language !== undefined) && !(nameField in (origin.fixed ?? {}));

  // A label that holds a mark is another resource's name, which is not the model's to change.
  const marked = textFieldsOf({ ...resource, ...origin.marked }).filter(({ value }) => hasMarks(value));
  const linked = new Set(marked.map(keyOf));
  const isAsked = (field: TextField): boolean => {
    const top = field.path[0] as string;
    if (field.value === "" || top in (origin.fixed ?? {})) return false;
    if (field.note.text === "prose") return true;
    if (top === nameField) return mayRename;
    if (followName) return mayRename && (field.note.text === "label" || followName.includes(top));
    if (field.note.text !== "label" || linked.has(keyOf(field))) return false;
    return language !== undefined || (adapts && !/\d/.test(field.value));
  };
  const asked = textFieldsOf(resource)
    .filter(isAsked)
    .map((field) => ({ ...field, key: keyOf(field) }));
  // A model's own story lacks only the rules' labels in its language.
  const isLeft = ({ path }: Asked): boolean =>
    language !== undefined &&
    rules.inventor?.untold.includes(path.filter((step) => typeof step === "string").join(".")) === true;
  return { asked: isInvented ? asked.filter(isLeft) : asked, wishes, genre, language, adapts };
}
