// A story that a model wrote, as the rules keep it and tell it.
import type * as z from "zod/mini";
import type { Draws } from "../engine/draws";
import { Grammar } from "../engine/grammar";
import { type Invented, Ledger, type Story } from "../engine/ledger";
import type { Mention } from "../engine/role";
import { type Slots, Speaker, type SpeakerOptions, type Stage } from "../engine/speaker";
import { PcgError } from "../errors";
import type { Config, Fields } from "../fields/field";
import type { World } from "../setting/world";
import { canonicalJson, own } from "../util";
import type { Cast } from "./cast";

export type Words = Readonly<Record<string, unknown>>;

/** What the rules have decided, before any story. */
export interface Drawn<F extends Fields, Result> {
  config: Config<F>;
  isSet(path: keyof F & string): boolean;
  world: World;
  /** The built-in draft, with any fixed fields. Its numbers stand. Its prose tells one of our plots, so never use that. */
  resource: Result;
  /** The draft's story details, such as `said_town`. */
  details: NonNullable<Story["details"]>;
}

export interface StoryBrief {
  /** The story's keys, built from the helpers of `content/schema.ts`. Their descriptions are the model's instructions. */
  shape: Readonly<Record<string, z.ZodMiniType>>;
  /** What the story must agree with. */
  facts: Readonly<Record<string, string | undefined>>;
  /** Each slot that its lines may use, with what it gives. */
  slots: Readonly<Record<string, string>>;
  /** The roles that it need not declare. */
  roles?: readonly string[];
}

export interface Telling<F extends Fields, Result> extends Drawn<F, Result> {
  draws: Draws;
  ledger: Ledger;
  cast: Cast;
  mention: Mention;
  fixed: Readonly<Partial<Result>>;
  name: string;
}

/**
 * Lets a model write a kind's story. Every story has a one-line `summary`, and may declare `roles`, each with an `id`.
 * Any key can be missing from a stored story: the model is asked only for those that a field still needs.
 */
export interface Inventor<F extends Fields = Fields, Result = Record<string, unknown>, Told = Words> {
  /** What one is, as the model is told: "a quest that a player can be given and can finish". */
  task: string;
  /** Config fields that say what it is. Where the user has said anything, the model settles these first. */
  subject?: readonly (keyof F & string)[];
  /** For each field that the story words, the keys that are its alone. A reroll of the field asks for those again. */
  tells: Readonly<Partial<Record<keyof Result & string, readonly string[]>>>;
  /** The facts that its words rest on, by result field. Once one changes, a field that is written again needs new words. */
  about(resource: Partial<Result>): Readonly<Record<string, unknown>>;
  /** The labels that the rules still word, as paths such as `rewards.item`. Another language has them translated. */
  untold: readonly string[];
  /** Ways to come at a story, dealt through a batch so that it varies. */
  angles: readonly string[];
  brief(drawn: Drawn<F, Result>): StoryBrief;
  /** What is wrong with a story whose shape and lines are right. */
  faults?(words: Partial<Told>, drawn: Drawn<F, Result>): string[];
  /** Result fields that the plan fits itself around. */
  given?(words: Partial<Told>): Partial<Result>;
  /** The names that it offers, best first. With none free, the rules draw one where `drawsNames`. */
  names(words: Partial<Told>): readonly string[];
  drawsNames?: true;
  /** Casts its roles, and gives the fields that it has words for. One given as `undefined` is taken out. */
  tell(words: Partial<Told>, telling: Telling<F, Result>): Partial<Result>;
}

/** The story's words, once it has any. */
export const wordsIn = (story: Story | undefined): Words | undefined =>
  story?.invented?.words?.summary === undefined ? undefined : story.invented.words;

/** Whether a fact that the story rests on has changed since it was written. */
export function isOutdated(inventor: Inventor, { about }: Invented, resource: object): boolean {
  return about !== undefined && canonicalJson(about) !== canonicalJson(inventor.about({ ...resource }));
}

/** The story without the words of these fields, which it remembers only so that the next differ. */
export function withoutWordsFor(invented: Invented, { tells }: Inventor, fields: readonly string[]): Invented {
  const keys = fields.flatMap((field) => own(tells, field) ?? []);
  const entries = Object.entries(invented.words ?? {});
  const replaced = Object.fromEntries(entries.filter(([key]) => keys.includes(key)));
  return { ...invented, words: Object.fromEntries(entries.filter(([key]) => !keys.includes(key))), replaced };
}

/** What stays of a story when a person asks to have these fields drawn again. */
export function rerolledStory(story: Story | undefined, inventor: Inventor | undefined, fields: readonly string[]) {
  if (!story?.invented || !inventor) return story;
  const { config, ...rest } = withoutWordsFor(story.invented, inventor, fields);
  // What the model settled would draw the same again. The fields that stay hold the rest of it.
  const isSettled = fields.some((field) => field in inventor.about({}));
  return { ...story, invented: isSettled || !config ? rest : { ...rest, config } };
}

/**
 * Puts a model's story in place of the one that the rules drew for `resource`, and gives what the origin should keep.
 * Of the drawn story, only the details stay.
 */
export function retell(
  inventor: Inventor,
  earlier: Story,
  resource: Record<string, unknown>,
  input: Omit<Telling<Fields, Record<string, unknown>>, "ledger" | "resource">,
): Story {
  const { config, words = {}, about } = earlier.invented ?? {};
  const ledger = new Ledger(earlier, input.fixed);
  let told: Record<string, unknown>;
  try {
    told = inventor.tell(words, { ...input, ledger, resource });
  } catch (error) {
    // A model's reply is checked before it is kept, so someone has changed this since.
    const message = `The story that was kept for ${input.name} is damaged. Restore it, or reroll the whole resource. ${(error as Error).message}`;
    throw new PcgError("invalid_resource", message);
  }
  for (const [field, value] of Object.entries({ ...told, writer: "model" })) {
    if (field in input.fixed) continue;
    if (value === undefined) delete resource[field];
    else resource[field] = value;
  }
  const { roles, details } = ledger.story;
  const invented = { ...(config && { config }), words, about: about ?? inventor.about(resource) };
  return { ...(roles && { roles }), details: { ...input.details, ...details }, invented };
}

/** Fills in a story's lines. They name its roles and these slots, and no line of a pack. */
export function voiceOf(
  { ledger, mention, draws }: Pick<Telling<Fields, unknown>, "ledger" | "mention" | "draws">,
  slots: Slots,
  roles?: Stage["roles"],
): (field: string, line: string, options?: SpeakerOptions) => string {
  const stage = { grammar: new Grammar({}), ledger, facts: {}, slots, roles, mention };
  return (field, line, options) => new Speaker(stage, field, options).fill(line, draws.stream(field));
}
