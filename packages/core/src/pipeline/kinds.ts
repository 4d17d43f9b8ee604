import { PcgError, shown } from "../errors";
import type { ConfigInput, Fields } from "../fields/field";
import type { RenderedFormat } from "../formats/rendered";
import {
  type Kind,
  type KindInfo,
  type Kinds,
  type Resource,
  type ResourceOf,
  resourceKinds,
} from "../schema/kind-table";
import { suggestion } from "../text/nearest";
import { listed, tokenOf } from "../text/words";
import type { Rules } from "./kind";

/** What is known of a generated kind before its rules and content are loaded. */
export interface Generator<F extends Fields = Fields, Result = Record<string, unknown>> extends KindInfo<Result> {
  /** The most that one studio or HTTP request may ask for. */
  requestLimit: number;
  fields: F;
  /** The kinds that its plan may `bring`. */
  brings?: readonly string[];
  /** Its labels, and these fields, all follow from its name: a model words them when it renames it, and not otherwise. */
  followName?: readonly (keyof Result & string)[];
  /** The fields that the studio's reroll menu offers. */
  rerollable?: readonly (keyof Result & string)[];
  /** What teams call its columns in their own sheets: for each, words parted by spaces. */
  headings?: Readonly<Record<string, string>>;
  /** Formats that only it has, by name. Several kinds may share a name, as those with a picture share `svg`. */
  formats?: Readonly<Record<string, RenderedFormat<Result>>>;
  load(): Promise<Rules<F, Result>>;
}

/** A kind in the singular or the plural. */
export type KindName = Kind | `${Kind}s`;
export type KindOf<Name extends KindName> = Name extends Kind
  ? Name
  : Name extends `${infer K extends Kind}s`
    ? K
    : never;
export type FieldsOf<K extends Kind> = Kinds[K]["fields"];
export type ConfigOf<K extends Kind> = ConfigInput<FieldsOf<K>>;

export const generators = {} as { [K in Kind]: Generator<FieldsOf<K>, ResourceOf<K>> };
const generated: string[] = [];
/** The kinds that are generated. It grows as they are defined, so read it when it is needed. */
export const KINDS = generated as readonly Kind[];

/**
 * Adds a kind to the product. Commands, routes, builds, link checks, reports, formats and pages follow from it, and
 * from the `link()` notes in its schema. One with no `load` is only stored and exported.
 */
export function defineKind<Result, F extends Fields>(kind: Generator<F, Result> | KindInfo<Result>): void {
  if (Object.hasOwn(resourceKinds, kind.id)) throw new Error(`The kind ${kind.id} is already defined.`);
  Object.assign(resourceKinds, { [kind.id]: kind });
  if (!("load" in kind)) return;
  Object.assign(generators, { [kind.id]: kind });
  generated.push(kind.id);
}

type AnyGenerator = Omit<Generator, "load" | "schema"> & Pick<Generator<Fields, Resource>, "load" | "schema">;

/** A generator without its own types, for code that serves every kind. */
export const generatorOf = (kind: Kind): AnyGenerator => generators[kind] as unknown as AnyGenerator;

/** The kind that a singular, a plural or a module's name stands for. */
export function kindOf(word: unknown): Kind {
  const token = typeof word === "string" ? tokenOf(word) : "";
  const found = KINDS.find((kind) => [kind, generators[kind].plural, generators[kind].module].includes(token));
  if (found) return found;
  const plurals = KINDS.map((kind) => generators[kind].plural);
  throw new PcgError(
    "invalid_request",
    `${shown(word)} is not a kind.${suggestion(token, plurals)} Use ${listed(plurals, "or")}.`,
  );
}
