import type * as z from "zod/mini";
import type { FactValue } from "../engine/storylet";
import type { Fields } from "../fields/field";

/** What a section's content may hold and say. The pack check and the schema for editors read it. */
export interface SectionRules<Data = unknown> {
  /** The section as packs write it, once they are merged. Build it from the helpers in `schema.ts`. */
  schema: z.ZodMiniType<Data>;
  /** The parts under `lines` that the rules ask for. Any other is reached only through a `{slot}` of its name. */
  parts?: readonly string[];
  /** Each fact that a condition may name, with every value that the rules can give it. */
  facts?(data: Data): Readonly<Record<string, readonly FactValue[]>>;
  /** The slots that the rules fill, for every line. */
  slots?: readonly string[];
  /** More such slots, where the packs themselves define them. */
  slotsIn?(data: Data): readonly string[];
  /** The roles that every line may name. A storylet declares any others under `roles`. */
  roles?: readonly string[];
  /** What the rules note on roles, beyond the forms that all have. */
  roleNotes?: readonly string[];
  /** The claims that the rules themselves can make. */
  claims?: readonly string[];
  /** Claims that the packs offer, which may be needed although nothing asserts them yet. */
  claimsIn?(data: Data): readonly string[];
  /** The config fields that its `phrases` may set. */
  fields?: Fields;
  /** Whatever else can be wrong, such as an entry that names one which does not exist. Paths go by id through lists. */
  problems?(data: Data): { path: readonly (string | number)[]; message: string }[];
}

/** One top-level key of a pack, such as `quests`. It is loaded only when something needs it. */
export interface Section<Compiled = unknown, Data = never> {
  name: string;
  /**
   * Runs once for each stack of packs. Do here what does not depend on the request. `builtIn` is the section
   * without the user's packs and with no terms put in, for telling their entries from ours.
   */
  compile(data: Data, builtIn: Data): Compiled;
  /** Loaded only to check a pack. */
  rules(): Promise<SectionRules<unknown>>;
}

export function defineSection<Data, Compiled>(section: {
  name: string;
  compile(data: Data, builtIn: Data): Compiled;
  rules(): Promise<SectionRules<Data>>;
}): Section<Compiled> {
  return section as unknown as Section<Compiled>;
}
