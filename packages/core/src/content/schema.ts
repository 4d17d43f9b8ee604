// What a section's schema is built from. A pack is read as it is written, so none of these has a default or changes a value.
import * as z from "zod/mini";
import type { Text } from "../engine/storylet";
import { TONES } from "../vocabulary/tones";

/** Slots and roles that one template may use beyond the section's own. */
export interface Scope {
  slots?: readonly string[];
  roles?: readonly string[];
}

/** What the pack check does with a value: reads it as a template, or as a storylet's conditions, claims and roles. */
export type Mark = ({ is: "template" | "text" } & Scope) | { is: "storylet" };

export const marks = new WeakMap<object, Mark>();

function marked<Schema extends object>(schema: Schema, mark: Mark): Schema {
  marks.set(schema, mark);
  return schema;
}

export const described = <Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema =>
  schema.check(z.describe(description));

export const maybe = <Schema extends z.ZodMiniType>(schema: Schema, description: string): z.ZodMiniOptional<Schema> =>
  z.optional(described(schema, description));

/** Plain words, which may hold a `{term.…}` and no other slot. */
export const word = (): z.ZodMiniString<string> => z.string();
export const words = (): z.ZodMiniArray<z.ZodMiniString<string>> => z.array(word());
export const id = (): z.ZodMiniString<string> =>
  z.string().check(z.regex(/^[a-z0-9][a-z0-9_]*$/, "be small letters, digits and underscores"));

/** One line of the template language. */
export const template = (scope: Scope = {}): z.ZodMiniString<string> =>
  marked(z.string(), { is: "template", ...scope });

const oneOrMore = <Schema extends z.ZodMiniType>(schema: Schema) => z.union([schema, z.array(schema)]);
const condition = () => z.record(z.string(), oneOrMore(z.union([z.string(), z.number(), z.boolean()])));

/** One of the four tones, or several. */
export const tones = (description: string) => maybe(oneOrMore(z.enum(TONES)), description);

const claimKeys = () => ({
  about: maybe(oneOrMore(word()), "What it tells of. One resource says only one thing about each."),
  needs: maybe(words(), "Claims that an earlier storylet must have made."),
  asserts: maybe(words(), 'Claims that it makes. "not …" denies one.'),
});

const storyletKeys = () => ({
  tags: maybe(words(), "Words by which a pack can leave it out."),
  when: maybe(condition(), "Facts that must hold. Each key must match one of its values."),
  unless: maybe(condition(), "Facts that rule it out. One match is enough."),
  weight: maybe(z.number().check(z.gt(0), z.lte(100)), "How much likelier it is than an ordinary one."),
  ...claimKeys(),
});

const lineKeys = () => ({
  bystander: maybe(z.boolean(), "It ends on someone who has no role, and who could claim the next pronoun."),
});

const lists = /* @__PURE__ */ z.lazy(() =>
  z.strictObject({
    id: maybe(id(), "A name by which a pack can add to it or leave it out."),
    ...storyletKeys(),
    ...lineKeys(),
    text: z.union([
      z.string(),
      z.array(z.union([z.string(), z.strictObject({ text: z.string(), ...claimKeys(), ...lineKeys() })])),
    ]),
  }),
);

/** One wording, or a choice of wordings with their conditions and claims. */
export const text = (scope: Scope = {}): z.ZodMiniType<Text> =>
  marked(z.union([z.string(), z.array(z.union([z.string(), lists]))]), { is: "text", ...scope });

/** A list entry that a pack can add to, or leave out, by its id or a tag. */
export const entry = <Shape extends z.core.$ZodLooseShape>(shape: Shape) =>
  z.strictObject({ id: id(), tags: maybe(words(), "Words by which a pack can leave it out."), ...shape });

/** An entry with conditions and claims. Where its shape has `roles`, its lines may name those. */
export const storylet = <Shape extends z.core.$ZodLooseShape>(shape: Shape) =>
  marked(z.strictObject({ id: id(), ...storyletKeys(), ...shape }), { is: "storylet" });

/** The keys that any section may have. */
export const sectionKeys = () => ({
  terms: maybe(z.record(id(), word()), "The words that {term.…} stands for."),
  lines: maybe(z.record(z.string(), text()), "Lines, by the part that they play."),
});

/** The schema of a section that has those keys and these. */
export const section = <Shape extends z.core.$ZodLooseShape>(shape: Shape) =>
  z.strictObject({ ...sectionKeys(), ...shape });

/** Words of a free-text request, and the config fields that they set. */
export const phrases = () =>
  z.array(
    z.strictObject({
      words: described(words(), "In small letters and the singular."),
      sets: described(z.record(z.string(), z.unknown()), "Config fields, by path."),
    }),
  );
