// The config fields that say what one resource is, as a model settles them.
import * as z from "zod/mini";
import { described } from "../content/schema";
import { PcgError } from "../errors";
import type { Field } from "../fields/field";
import type { ConfigValues } from "../fields/parse";
import { optionsOf, parseValue } from "../fields/parse";
import { generatorOf } from "../pipeline/kinds";
import { parseReply, type Verdict } from "./reply";
import type { Commission } from "./story-prompt";

const MAX_VALUE = 120;
const keyOf = (path: string): string => path.slice(path.lastIndexOf(".") + 1);

function openFields({ draft, batch, inventor }: Commission): [string, Field][] {
  const { fields } = generatorOf(batch.request.kind);
  const { isSet, isDealt } = draft.order;
  return (inventor.subject ?? []).flatMap((path) =>
    isSet(path) || isDealt(path) ? [] : [[path, fields[path] as Field]],
  );
}

function takes(field: Field, { draft }: Commission): string {
  if (field.type === "boolean") return '"true" or "false"';
  if (!field.options) return field.type === "range" ? 'a range such as "30-40"' : "a common noun";
  const options = optionsOf(field, draft.order.world.vocabulary).join(", ");
  return `${field.type === "choices" ? "up to three, with commas" : "one"} of: ${options}`;
}

/** Nothing where the user has set them all. */
export function subjectSchema(commission: Commission): z.ZodMiniType<Record<string, string>> | undefined {
  const keys = openFields(commission).map(([path, field]) => [
    keyOf(path),
    described(z.string(), `${field.label}: ${takes(field, commission)}.`),
  ]);
  return keys.length > 0 ? z.strictObject(Object.fromEntries(keys) as Record<string, z.ZodMiniString>) : undefined;
}

export function readSubject(reply: string, commission: Commission): Verdict<ConfigValues> {
  const parsed = parseReply(reply, subjectSchema(commission) as z.ZodMiniType<Record<string, string>>);
  if ("reasons" in parsed) return parsed;
  const { vocabulary, banned } = commission.draft.order.world;
  const [values, reasons]: [Record<string, unknown>, string[]] = [{}, []];
  for (const [path, field] of openFields(commission)) {
    const raw = parsed.value[keyOf(path)] ?? "";
    const word = banned?.firstIn(raw);
    if (word) reasons.push(`${keyOf(path)}: It uses the banned word "${word}".`);
    if (raw.length > MAX_VALUE || /[{}[\]⟦⟧|\p{Cc}]/u.test(raw))
      reasons.push(`${keyOf(path)}: Give a few plain words.`);
    try {
      const value = parseValue(path, field, raw, vocabulary);
      if (value !== undefined && value !== "any") values[path] = value;
    } catch (error) {
      if (!(error instanceof PcgError)) throw error;
      reasons.push(error.message);
    }
  }
  return reasons.length > 0 ? { reasons } : { value: values };
}
