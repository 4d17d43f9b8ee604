import * as z from "zod/mini";
import { listed } from "../text/words";
import { once } from "../util";
import type { Bounds, ChoiceMeta, Field, FieldMeta, Range, Scalar } from "./field";
import { toBoolean, toEntries, toList, toNumber, toOption, toRange, toScalar, toText } from "./normalise";

export const FIELD_LIMITS = { word: 200, text: 4000, entries: 100 } as const;

/** A field with a default always has a value. */
type Maybe<Meta, Value> = Meta extends { default: unknown } ? Value : Value | undefined;
/** Known options for completion, and any custom one. */
type Option<Options extends readonly string[]> = Options[number] | "any" | (string & {});

const word = (): z.ZodMiniString<string> => z.string().check(z.minLength(1), z.maxLength(FIELD_LIMITS.word));
const words = (): z.ZodMiniType => z.array(word()).check(z.maxLength(FIELD_LIMITS.entries));

function bounded({ min, max, integer }: Bounds): z.ZodMiniType<number> {
  const checks = [...(min === undefined ? [] : [z.gte(min)]), ...(max === undefined ? [] : [z.lte(max)])];
  return integer ? z.int().check(...checks) : z.number().check(...checks);
}

const span = ({ min, max }: Bounds): string => `from ${min} to ${max}`;

export function choice<const Options extends readonly string[], Meta extends FieldMeta<string> & ChoiceMeta>(
  options: Options,
  meta: Meta,
): Field<Option<Options>, Maybe<Meta, string>> {
  return {
    ...meta,
    type: "choice",
    options,
    expects: meta.closed ? `one of ${listed(options, "or")}` : `one word or phrase, such as ${options[0]}`,
    normalise: (raw, known = options) => toOption(raw, known, meta.aliases),
    schema: once(() => (meta.closed ? z.enum(options) : word())),
  };
}

/** Several options. The rules see an empty list when the user chose none, which means any. */
export function choices<const Options extends readonly string[]>(
  options: Options,
  meta: FieldMeta<readonly string[]> & ChoiceMeta,
): Field<readonly Option<Options>[], readonly string[]> {
  return {
    default: [],
    ...meta,
    type: "choices",
    options,
    expects: `a list of up to ${FIELD_LIMITS.entries} words, such as ${options.slice(0, 2).join(",")}`,
    normalise(raw, known = options) {
      const list = toList(raw, (entry) => toOption(entry, known, meta.aliases));
      return Array.isArray(list) && list.includes("any") ? undefined : list;
    },
    schema: once(words),
  };
}

export function number<Meta extends FieldMeta<number> & Bounds & { min: number; max: number }>(
  meta: Meta,
): Field<number, Maybe<Meta, number>> {
  return {
    ...meta,
    type: "number",
    expects: `a ${meta.integer ? "whole " : ""}number ${span(meta)}`,
    normalise: toNumber,
    schema: once(() => bounded(meta)),
  };
}

export function integer<Meta extends FieldMeta<number> & Bounds & { min: number; max: number }>(
  meta: Meta,
): Field<number, Maybe<Meta, number>> {
  return number({ step: 1, ...meta, integer: true }) as Field<number, Maybe<Meta, number>>;
}

/** From 0 to 1. */
export function slider<Meta extends FieldMeta<number>>(meta: Meta): Field<number, Maybe<Meta, number>> {
  return number({ ...meta, min: 0, max: 1, step: 0.1 }) as Field<number, Maybe<Meta, number>>;
}

export function toggle<Meta extends FieldMeta<boolean>>(meta: Meta): Field<boolean, Maybe<Meta, boolean>> {
  return { ...meta, type: "boolean", expects: "true or false", normalise: toBoolean, schema: once(() => z.boolean()) };
}

/** `form` holds the text to a pattern, and says in words what that is. */
export function text<Meta extends FieldMeta<string> & { form?: { pattern: RegExp; expects: string } }>(
  meta: Meta,
): Field<string, Maybe<Meta, string>> {
  const { form, ...rest } = meta;
  return {
    ...rest,
    type: "text",
    expects: form?.expects ?? `text of up to ${FIELD_LIMITS.text} characters`,
    normalise: toText,
    schema: once(() => z.string().check(z.maxLength(FIELD_LIMITS.text), ...(form ? [z.regex(form.pattern)] : []))),
  };
}

/** A list of the user's own words. */
export function texts(meta: FieldMeta<readonly string[]>): Field<readonly string[], readonly string[]> {
  return {
    default: [],
    ...meta,
    type: "texts",
    expects: `a list of up to ${FIELD_LIMITS.entries} texts, each of up to ${FIELD_LIMITS.word} characters`,
    normalise: (raw) => toList(raw, toText),
    schema: once(words),
  };
}

/** `[min, max]` in whole numbers. `[0, 0]` means left out, unless `zeroIsAValue`. */
export function range<Meta extends FieldMeta<Range> & Bounds & { min: number; max: number; zeroIsAValue?: true }>(
  meta: Meta,
): Field<Range, Maybe<Meta, Range>> {
  const { zeroIsAValue, ...rest } = meta;
  const bounds = { step: 1, integer: true, ...rest };
  return {
    ...bounds,
    type: "range",
    expects: `two whole numbers ${span(meta)} with the smaller first, such as ${meta.min + 1}..${meta.min + 4}`,
    normalise(raw) {
      const ends = toRange(raw);
      const isZero = Array.isArray(ends) && ends.length === 2 && ends.every((end) => end === 0);
      return isZero && !zeroIsAValue ? undefined : ends;
    },
    schema: once(() => z.tuple([bounded(bounds), bounded(bounds)]).check(z.refine(([min, max]) => min <= max))),
  };
}

function cleanEntries(raw: unknown, read: (value: unknown) => unknown): [string, unknown][] | undefined {
  return toEntries(raw)?.map(([key, value]) => [key.trim(), read(value)]);
}

/** The user's own keys, each with a number or text, and with `booleans` also true or false. */
export function map(
  meta: FieldMeta<never> & { booleans?: true },
): Field<Readonly<Record<string, Scalar>>, Readonly<Record<string, Scalar>>> {
  const { booleans, ...rest } = meta;
  return {
    default: {},
    ...rest,
    type: "map",
    expects: `up to ${FIELD_LIMITS.entries} keys, each with a number or text that is not blank, such as luck=3`,
    normalise(raw) {
      const entries = cleanEntries(raw, (value) => toScalar(value, booleans === true));
      if (!entries) return raw;
      return entries.length > 0 ? Object.fromEntries(entries) : undefined;
    },
    schema: once(() =>
      z
        .record(
          word(),
          z.union([z.number(), z.boolean(), z.string().check(z.minLength(1), z.maxLength(FIELD_LIMITS.text))]),
        )
        .check(z.refine((entries) => Object.keys(entries).length <= FIELD_LIMITS.entries)),
    ),
  };
}

export type Pair = { key: string; value: string };

/** A list of `{ key, value }`. */
export function pairs(meta: FieldMeta<never>): Field<readonly Pair[], readonly Pair[]> {
  return {
    default: [],
    ...meta,
    type: "pairs",
    expects: `up to ${FIELD_LIMITS.entries} keys, each with a value that is not blank, such as element=frost`,
    normalise(raw) {
      const entries = cleanEntries(raw, (value) => toText(typeof value === "boolean" ? String(value) : value));
      if (!entries) return raw;
      return entries.length > 0 ? entries.map(([key, value]) => ({ key, value })) : undefined;
    },
    schema: once(() =>
      z.array(z.strictObject({ key: word(), value: word() })).check(z.maxLength(FIELD_LIMITS.entries)),
    ),
  };
}
