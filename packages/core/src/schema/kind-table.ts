import type * as z from "zod/mini";
import type { Currency } from "../setting/world";
import { own } from "../util";
import type { Vocabulary } from "../vocabulary/vocabulary";

/** The result and the config of each kind that is generated. A kind's `kind.ts` adds its own. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to from another file.
export interface Kinds {}

export type Kind = keyof Kinds;
export type ResourceOf<K extends Kind> = Kinds[K]["result"];
export type Resource = ResourceOf<Kind>;

/** A resource in a few lines, for the terminal and for any page that has no view of its own for the kind. */
export interface Card {
  facts: readonly (string | false | undefined)[];
  rarity?: string;
  numbers?: Readonly<Record<string, unknown>>;
  /** Each may have a lead, such as "1. " or "Secret: ". One with no text is left out. */
  paragraphs: readonly { lead?: string; text: string | undefined }[];
  /** Rows of letters that draw it, for a terminal. */
  picture?(): readonly string[];
}

/** What a report shows of a kind. */
export interface Measures<Result> {
  /** How many have each value of a field. The commonest comes first, unless the values have an order. */
  breakdowns?: readonly {
    title: string;
    field: keyof Result & string;
    order?(vocabulary: Vocabulary): readonly string[];
  }[];
  /** A number against the resource's level. `log` is for values that span orders of magnitude by design. */
  trends?: readonly {
    title: string;
    scale: "linear" | "log";
    value(resource: Result, vocabulary: Vocabulary): number;
  }[];
}

/** What is known of any kind that can be stored, read and exported. */
export interface KindInfo<Result = Record<string, unknown>> {
  /** In the singular. It begins each resource's id. */
  id: string;
  plural: string;
  /** Its name in the HTTP API, and its route in the studio. */
  module: string;
  /** The module's label. */
  title: string;
  summary: string;
  schema(): z.ZodMiniType<Result>;
  nameField: keyof Result & string;
  /** A number, or a range that starts with one. */
  levelField?: keyof Result & string;
  /** The kind that it belongs to when it links to one, as a place does to its world. They are saved and shown together. */
  partOf?: string;
  /** The kinds of what is in it. Those that were made for it go with it, when a server saves or exports it. */
  holds?: readonly string[];
  /** Lists whose entries lean on each other, so that an edit to one makes all of them a person's. */
  indivisible?: readonly string[];
  /** Its resources go by their first name too. */
  isPerson?: true;
  /** What people call it, where that may not be the first word of its name. Any field but the name may be missing. */
  shortName?(resource: Partial<Result>): string;
  /** Every other kind can live in one, and so takes it and what it links to as a cast. */
  isBackdrop?: true;
  /** What it is. With its name and story, these stay beneath an edit. */
  identity?: readonly (keyof Result & string)[];
  /** Links that must never lead back to the resource, as a quest's prerequisites must not. */
  orderedBy?: keyof Result & string;
  /** Those that share this link follow each other's changes, as a town's shops do. */
  peersBy?: keyof Result & string;
  /** A game runs it, so an edit that leaves an error in it stops the command. */
  isRun?: true;
  /** The fields that a library's search reads, beside the name. */
  searched: readonly (keyof Result & string)[];
  /** The library's own order for the kind: rising along a list of the vocabulary, or else from the highest number. */
  rank?: { sort: string; label: string; field: keyof Result & string; along?: "rarities" };
  /** Without one, the card shows the choices, the numbers and the prose that the schema has. */
  card?(resource: Result, currency: Currency | undefined): Card;
  measures?(): Promise<Measures<Result>>;
}

/** Every kind that has been defined, in the order in which lists show them. */
export const resourceKinds: Record<string, KindInfo> = {};

type Loose = { kind?: unknown };
const fieldOf = (resource: Loose, role: "nameField" | "levelField"): unknown =>
  (resource as Record<string, unknown>)[own(resourceKinds, String(resource.kind))?.[role] ?? ""];

/** What a resource is called. */
export function nameOf(resource: Loose): string {
  const name = fieldOf(resource, "nameField");
  return typeof name === "string" ? name : "";
}

export function levelOf(resource: Loose): number | undefined {
  const found = fieldOf(resource, "levelField");
  const level: unknown = Array.isArray(found) ? found[0] : found;
  return typeof level === "number" ? level : undefined;
}

export const kindOfId = (id: string): string => id.replace(/_[a-z0-9]{12}$/, "");

/** The definition that an id, or a kind, belongs to. */
export const infoOf = (idOrKind: string): KindInfo | undefined => own(resourceKinds, kindOfId(idOrKind));

/** Whether other kinds are parts of it. */
export const hasParts = (kind: string): boolean => Object.values(resourceKinds).some(({ partOf }) => partOf === kind);

export const isPerson = (idOrKind: string): boolean => infoOf(idOrKind)?.isPerson === true;
