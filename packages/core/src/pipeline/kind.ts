import type { Content } from "../content/content";
import type { Section } from "../content/section";
import type { Draws } from "../engine/draws";
import type { Ledger, Story } from "../engine/ledger";
import type { Random } from "../engine/random";
import type { Mention } from "../engine/role";
import type { Warn } from "../errors";
import type { Config, Fields } from "../fields/field";
import type { Reading } from "../reading/reading";
import type { Kind, ResourceOf } from "../schema/kind-table";
import type { Setting } from "../setting/schema";
import type { World } from "../setting/world";
import type { Cast } from "./cast";
import type { Inventor } from "./invention";

/** The words that free text can use to set fields. */
export interface Lexicon<Path extends string = string> {
  /** Choice fields whose options are recognised by their own words. Where two share a word, the earlier wins. */
  options: readonly Path[];
  /** Words that stand before or after a number or a range: "level 12", "3 enchantments". */
  numbers: Readonly<Partial<Record<Path, readonly string[]>>>;
  /** Other words and phrases, in lower case and the singular, with what each sets. They win over `options`. */
  phrases: Readonly<Record<string, Readonly<Partial<Record<Path, unknown>>>>>;
}

/** One config, ready for the rules. */
export interface Order<F extends Fields> {
  /** Equal for orders that differ only in their seed. None where there is a setting or a reading. */
  key?: string;
  config: Config<F>;
  /** Whether the user chose this value. What they set beats a default. */
  isSet(path: keyof F & string): boolean;
  /** Whether the user asked for `any`, so that the batch is dealt each of the field's options in turn. */
  isDealt(path: keyof F & string): boolean;
  /** Every value that the batch's `vary` gives this field. None where it is not varied. */
  valuesOf(path: keyof F & string): unknown[] | undefined;
  world: World;
  /** As the user gave it. `world` has it with the gaps filled. */
  setting?: Setting;
  /** What the request's text says, where the fields' own words do not cover it and `Rules.read` found a use for it. */
  reading?: Reading;
}

/** What a kind makes of a reading. */
export interface ReadingUse {
  /** The `words` of each phrase and clause that the result will tell. Other words are reported as not understood. */
  used: readonly string[];
  /** The part of the text that may set fields, where not all may: "afraid of swords" is no subtype. */
  fieldWords?: string;
  /** The noun that says what it is, where that is one of this kind's own. */
  noun?: string;
  /** Fields that the text must not set, because the rules take them from the reading. */
  leaves?: readonly string[];
}

/** What a related resource must be: config fields by path, and result fields that are already decided. */
export interface Wanted {
  config?: Readonly<Record<string, unknown>>;
  fixed?: Readonly<Record<string, unknown>>;
  /** Later resources may link to it too. They find it by name, with `PlanInput.shared`. */
  isShared?: boolean;
}

export interface PlanInput<Result> {
  id: string;
  draws: Draws;
  /** Result fields that are already decided, by a reroll or an imported row. The plan fits the rest around them. */
  fixed: Readonly<Partial<Result>>;
  /** What an import has read, in a form of the kind's own. */
  given?: unknown;
  /** The whole resource as it stood, with marks in its generated text, where some of its fields are drawn again. */
  before?: Readonly<Partial<Result>>;
  /** Empty at first. Where some fields are drawn again, it knows the story that the others tell. */
  ledger: Ledger;
  /** Whether another resource of the batch or the project has this storylet in this part. See `Deck.first`. */
  wasTold(part: string, id: string | undefined): boolean;
  /** Existing resources to link to. Often empty. */
  cast: Cast;
  /**
   * Makes a related resource, for a link that the cast cannot fill. `key` tells apart those of one resource, and keeps
   * each one's id through a reroll. The kind must be among the definition's `brings`.
   */
  bring<K extends Kind>(kind: K, key: string, wanted?: Wanted): ResourceOf<K>;
  /** One that this plan has brought, or that came with such a one. */
  brought<K extends Kind>(kind: K, id: string): ResourceOf<K> | undefined;
  /** What an earlier resource brought under this name for others to share, as one pelt serves every wolf. */
  shared<K extends Kind>(kind: K, name: string): ResourceOf<K> | undefined;
  /** Whether a name is in use, for a plan that names a related resource itself. */
  isTaken(name: string): boolean;
  /** The id that a related resource with this key will have. */
  idFor(kind: Kind, key: string): string;
  /**
   * Makes related resources that link to each other, and gives them as a cast. Each is named in turn, and sees the
   * others' fixed fields and the earlier names. Then all are written. Those of one kind are one batch, with one config.
   */
  bringTogether(members: readonly (Wanted & { kind: Kind; key: string })[]): Cast;
  /** For what only the cast can show. Missing where the plan is made only for its name. */
  warn?: Warn;
}

export interface WriteInput {
  draws: Draws;
  /** As the plan left it. */
  ledger: Ledger;
  id: string;
  /** For the name field itself. Prose uses `mention(SELF)`, so that it follows a rename. */
  name: string;
  /** How prose names this resource (`SELF`) or one of the cast. Never change or inspect what it returns. */
  mention: Mention;
  /** Its prose will be emptied, so a kind may save itself the writing. */
  skipsProse?: boolean;
}

export interface Problem {
  /** The result field at fault. */
  field: string;
  message: string;
  /** An outlier is suspect, not wrong: `pcg validate` only warns of it. */
  outlier?: true;
  /** What `pcg validate` calls it, where that is not `invalid` or `outlier`. A contradiction is a warning. */
  code?: "banned_word" | "contradiction";
}

export interface FollowInput {
  world: World;
  /** The whole project as it stands. */
  cast: Pick<Cast, "get" | "all" | "nameOf" | "linkedTo">;
  /** None where the prose is a person's. */
  story?: Story;
  /** Its own facts that a person has just changed, such as `gender` or `stats.health`. Empty where only others changed. */
  changed: readonly string[];
  /** The fields that are a person's, in this resource or another. A list counts if any entry does. */
  editsOf(id: string): readonly string[];
  /** Whether this entry of a list is a person's. */
  isOwn(id: string, field: string, index: number): boolean;
  /** A resource with marks in its generated text, so that text which is changed or copied still follows renames. */
  markedOf(id: string): Readonly<Record<string, unknown>> | undefined;
  storyOf(id: string): Story | undefined;
  /** How new text names a resource. */
  mention: Mention;
}

export interface Following<Result> {
  /**
   * Top-level fields as they should now stand. Keep a list's entries in their places: change them, or add at the end,
   * or only remove. Edited fields and entries are not changed, and `pcg validate` reports where they differ.
   */
  values?: Partial<Result>;
  /** Fields for the writer to make again around all the others, with the same draws and story. */
  rewrite?: readonly (keyof Result & string)[];
  story?: Story;
}

export interface CheckInput<F extends Fields> {
  world: World;
  /** The config that it was made from, where that is known. */
  order?: Order<F>;
  /** Its place in the batch, beside `order`. */
  position?: number;
}

/**
 * How the config fields that are not `judged` bind a stored resource. One that is not named here binds it where
 * results repeat its value, or where it switches something on or off in every draw. Any other only leans new draws.
 */
export interface Binding<F extends Fields = Fields, Result = Record<string, unknown>> {
  /** Lists of which it needs every entry. Any other list is one to choose from, so a longer one is looser. */
  each?: readonly (keyof F & string)[];
  /** Lower and upper limits. A switch that only allows something is an upper one. */
  least?: readonly (keyof F & string)[];
  most?: readonly (keyof F & string)[];
  /** Those that settle numbers or words outright. What drafts have otherwise with the new value is made again. */
  decides?: readonly (keyof F & string)[];
  /** As `decides`, for those that can rule out a name. */
  names?: readonly (keyof F & string)[];
  /** For a field that only the kind can see in a stored resource: the result field that its value rules out, if any. */
  faults?: {
    [Path in keyof F]?: (
      resource: Partial<Result>,
      value: NonNullable<Config<F>[Path]>,
      world: World,
    ) => (keyof Result & string) | false | undefined;
  };
}

/** One kind's rules and content. */
export interface Rules<
  F extends Fields,
  Result,
  Brief = unknown,
  Plan = unknown,
  Named extends { name: string } = { name: string },
> {
  /** The sections of the packs that it reads, beside the world's. `world.content.of` gives each. */
  sections: readonly Section[];
  lexicon(content: Content): Lexicon<keyof F & string>;
  /** Only a kind that has this is given `Order.reading`. Nothing, where it can make no use of this one. */
  read?(reading: Reading, content: Content): ReadingUse | undefined;
  /** Its text may tell the player what to do. Any other kind's text describes one thing. */
  takesOrders?: boolean;
  /** The options that packs give its choice fields, beside the fields' own. */
  options?(content: Content): Readonly<Partial<Record<keyof F & string, readonly string[]>>>;
  /** The genres that it has material for, beside `SERVED_GENRES`. */
  genres?: readonly string[];
  /**
   * Result fields that cannot stand when another is rerolled, and so are made again with it. `hidden.foe` also moves the
   * stream of that name, and drops the part, role or detail `foe` from the story. `hidden.story` drops the whole story.
   */
  dependents: Readonly<Partial<Record<keyof Result, readonly ((keyof Result & string) | `hidden.${string}`)[]>>>;
  /**
   * Where a build must change one of these fields, it first tries these in place of its `dependents`, so that the
   * resource keeps its name and story.
   */
  decides?: Readonly<Record<string, readonly (keyof Result & string)[]>>;
  /**
   * Of a field's `dependents`, those that the plan makes from `PlanInput.before`, sparing what a person did there. So
   * they follow a reroll of the field even where they have been edited.
   */
  refits?: Readonly<Record<string, readonly (keyof Result & string)[]>>;
  /** What to loosen when names run out. */
  moreNames: string;
  /** Once for each config: refuses impossible combinations, warns, and works out what every resource shares. */
  prepare(order: Order<F>, warn: Warn): Brief;
  /** Decides every fact and number, but not the name. */
  plan(brief: Brief, input: PlanInput<Result>): Plan;
  /**
   * One try at a name, or nothing where the try failed. `retry` counts earlier tries, so that a crowded batch can
   * reach for longer names. A fixed name is in the plan's input, and is returned as it is.
   */
  name(plan: Plan, random: Random, retry: number): Named | undefined;
  /** The built-in writer. Returns the whole resource, with its fields in the schema's order. */
  write(plan: Plan, named: Named, input: WriteInput): Result;
  /** Lets a model write the story itself. Without it, a model rewords the built-in writer's prose. */
  inventor?: Inventor<F, Result>;
  /** The plan's story facts that the result's own fields do not show, as short plain statements for a rewording. */
  facts(plan: Plan, named: Named): Readonly<Record<string, string>>;
  /** Holds a resource against itself and its config. It may have been edited, so any field may be missing. */
  check(resource: Partial<Result>, input: CheckInput<F>): Problem[];
  /** The config fields that `check` holds a resource to in full, so that one which passes stays as it is. */
  judged?: readonly (keyof F & string)[];
  binding?: Binding<F, Result>;
  /**
   * A build replaces only the entries of a list that are at fault. This has the key that a replacement shares with the
   * entry that it replaces, or `""` for none, where that is not the entry's first label or link.
   */
  separate?: Readonly<Record<string, string>>;
  /**
   * Top-level fields with the values that only restate what a person gave, as a range restates "1d6". It serves given
   * fields, and edits where there is no `follow`. `changed` are the facts that were just edited.
   */
  restate?(given: Partial<Result>, world: World, changed: readonly string[]): Partial<Result> | undefined;
  /**
   * Brings a resource up to date with its edited facts, and with the resources that it links to or that link to it.
   * It asks for nothing where all agrees. Without it, the `dependents` of an edited fact are written again.
   */
  follow?(resource: Partial<Result>, input: FollowInput): Following<Result>;
}
