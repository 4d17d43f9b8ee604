// Has a model invent one resource: what it is, and then its story. The rules cast it, number it and check it.
import * as z from "zod/mini";
import { described, word } from "../content/schema";
import type { Invented } from "../engine/ledger";
import { PcgError } from "../errors";
import type { Batch, Draft } from "../pipeline/batch";
import { type Inventor, isOutdated, type Words, withoutWordsFor, wordsIn } from "../pipeline/invention";
import type { WritingJob } from "../pipeline/writer";
import { mapText } from "../text/mentions";
import { once } from "../util";
import type { Prompt } from "./prompt";
import { parseReply, type Verdict } from "./reply";
import { type Commission, isDirected, storyPrompt, subjectPrompt } from "./story-prompt";
import { jsonSchemaOf } from "./strict-schema";
import { readSubject, subjectSchema } from "./subject";

/** Gives the first reply that `judge` accepts. A rehearsal gives nothing. */
export type Ask = (prompt: Prompt, judge: (reply: string) => Promise<Verdict<Draft>>) => Promise<Draft | undefined>;

const MAX_SUMMARY = 300;

const openFields = ({ origin: { fixed = {} } }: Draft, { tells }: Inventor): string[] =>
  Object.keys(tells).filter((field) => !(field in fixed));

/** A resource that already tells a pack's story keeps it, and is only reworded. */
export function isInvented(draft: Draft, { rules: { inventor } }: Batch): boolean {
  const { story } = draft.slot;
  if (!inventor) return false;
  return story ? story.invented !== undefined : openFields(draft, inventor).length > 0;
}

/** A draft with this story, which leaves its names free. What the rules refuse is a reason for the model. */
function tried({ draft: { slot }, batch }: Commission, invented: Invented): Verdict<Draft> {
  try {
    return { value: batch.rehearse({ ...slot, story: { ...slot.story, invented } }) };
  } catch (error) {
    if (!(error instanceof PcgError)) throw error;
    const problems = error.details.problems as { field: string; message: string }[] | undefined;
    return { reasons: problems?.map(({ field, message }) => `${field}: ${message}`) ?? [error.message] };
  }
}

async function withSubject(commission: Commission, ask: Ask): Promise<Draft> {
  const { draft, inventor } = commission;
  const { story, fixed = {} } = draft.slot;
  const isKnown = story !== undefined || Object.keys(inventor.about({})).some((field) => field in fixed);
  const schema = !isKnown && isDirected(commission) && subjectSchema(commission);
  if (!schema) return draft;
  const settled = await ask(subjectPrompt(commission, jsonSchemaOf(schema)), async (reply) => {
    const verdict = readSubject(reply, commission);
    return "reasons" in verdict ? verdict : tried(commission, { config: verdict.value });
  });
  return settled ?? draft;
}

async function withStory(commission: Commission, turn: Promise<unknown>, ask: Ask): Promise<Draft> {
  const { draft, inventor } = commission;
  const { resource, order, origin, slot } = draft;
  const open = openFields(draft, inventor);
  const stored = slot.story?.invented ?? {};
  const kept = isOutdated(inventor, stored, resource)
    ? { ...withoutWordsFor(stored, inventor, open), replaced: stored.replaced }
    : stored;
  const drawn = { ...order, resource, details: origin.story?.details ?? {} };
  const brief = inventor.brief(drawn);
  const summary = described(
    word().check(z.minLength(1), z.maxLength(MAX_SUMMARY)),
    "The whole story in one line of plain words, with no names or braces.",
  );
  const isNew = wordsIn(slot.story) === undefined;
  const isOwn = (key: string, field: string): boolean => inventor.tells[field]?.includes(key) === true;
  const isCommon = (key: string): boolean => !Object.keys(inventor.tells).some((field) => isOwn(key, field));
  const missing = Object.entries({ summary, ...brief.shape }).filter(
    ([key]) => kept.words?.[key] === undefined && (isCommon(key) ? isNew : open.some((field) => isOwn(key, field))),
  );
  if (missing.length === 0) return draft;

  const { storyFaults, toldFaults } = await import("./story-check");
  const schema = z.strictObject(Object.fromEntries(missing));
  const told = await ask(storyPrompt(commission, brief, jsonSchemaOf(schema), kept), async (reply) => {
    const parsed = parseReply(reply, z.record(z.string(), z.unknown()));
    if ("reasons" in parsed) return parsed;
    const fresh: Words = mapText(parsed.value, (text) => text.replace(/\s+/g, " ").trim());
    const words = { ...kept.words, ...fresh };
    const faults = storyFaults(schema, fresh, words, brief, draft);
    if (faults.length === 0) faults.push(...(inventor.faults?.(fresh, drawn) ?? []));
    if (faults.length > 0) return { reasons: faults };
    // Names are taken in the batch's order.
    await turn;
    const verdict = tried(commission, { ...(kept.config && { config: kept.config }), words });
    const reasons = "reasons" in verdict ? verdict.reasons : toldFaults(verdict.value);
    return reasons.length > 0 ? { reasons } : verdict;
  });
  return told ?? draft;
}

/** Invents a run's resources, and tells each call what the earlier ones have told. */
export class Inventing {
  private readonly summaries = new Map<Batch, (string | undefined)[]>();

  /** @param atOnce A call learns only of those that are sure to be finished, so that its prompt is always the same. */
  constructor(private readonly atOnce: number) {}

  /** It asks for nothing where the draft's story already has all that it needs. */
  async invent({ draft: first, batch, turn }: WritingJob, ask: Ask): Promise<Draft> {
    const summaries = this.summaries.get(batch) ?? [];
    this.summaries.set(batch, summaries);
    const told = summaries.slice(0, Math.max(0, summaries.length + 1 - this.atOnce)).filter((one) => one !== undefined);
    const place = summaries.push(undefined) - 1;
    const commission = { draft: first, batch, inventor: batch.rules.inventor as Inventor, told };
    const release = once(() => batch.release(first));
    const asking: Ask = (prompt, judge) => {
      release();
      return ask(prompt, judge);
    };
    const draft = await withStory({ ...commission, draft: await withSubject(commission, asking) }, turn, asking);
    for (const { named } of [draft, ...(draft.related ?? [])]) batch.taken.add(named.name);
    summaries[place] = wordsIn(draft.origin.story)?.summary as string | undefined;
    return draft;
  }
}
