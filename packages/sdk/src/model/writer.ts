import {
  assignmentOf,
  type Draft,
  type Interpretation,
  type InterpretInput,
  Inventing,
  isInvented,
  type Made,
  nameOf,
  Openings,
  PcgError,
  type Prompt,
  readingPrompt,
  readReading,
  readWording,
  repairPrompt,
  shown,
  type Verdict,
  type Writer,
  type WriterReport,
  type WritingJob,
  wordingPrompt,
} from "@pcg-forge/core";
import { cacheKeyOf } from "./cache-key";
import type { Connection, Meter, Reply } from "./connection";
import type { ModelSettings } from "./options";

/** How many calls a forge has made, over all its runs. */
export interface Budget {
  spent: number;
}

interface Task<T> {
  /** What messages call it: "item 3". */
  subject: string;
  prompt: Prompt;
  signal: AbortSignal | undefined;
  judge(reply: string): Promise<Verdict<T>>;
  /** A fault that is worth one more try, but never a failure. */
  quibble?(value: T): string | undefined;
}

interface Accepted<T> {
  value: T;
  reply: string;
  model: string;
}

/** Beside a cached reply, the model that gave it, where that is not the one that was asked for. */
const ANSWERED_BY = "-model";
const REPAIRS = 3;
const REASONS_SENT = 8;
const CUT_OFF = "It ran on past the length limit and was cut off. Keep each field short.";

/** Room for a wordy model or language, growing after each reply that was cut off. */
const roomFor = ({ replyTokens }: Prompt, cutOffs: number): number =>
  Math.min(16_000, (replyTokens * 3 + 400) * (1 + cutOffs));

/** Has a language model write one run's resources, and holds it to the rules. */
export class ModelWriter implements Writer {
  readonly concurrency: number;
  private readonly usage = { calls: 0, cached: 0, repaired: 0, prompt_tokens: 0, completion_tokens: 0 };
  private readonly openings = new Openings();
  private readonly inventing: Inventing;
  private readonly answered = new Set<string>();
  private connection: Promise<Connection> | undefined;
  private lookUps: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly settings: ModelSettings,
    private readonly budget: Budget,
  ) {
    this.concurrency = settings.concurrency;
    this.inventing = new Inventing(settings.concurrency);
  }

  report(): WriterReport {
    return { model: [...this.answered].sort().join(", ") || this.settings.model, usage: { ...this.usage } };
  }

  async interpret(text: string, input: InterpretInput, signal?: AbortSignal): Promise<Interpretation["understood"]> {
    const prompt = readingPrompt(text, input);
    if (!prompt) return [];
    return this.settle({
      subject: "the free text",
      prompt,
      signal,
      judge: async (reply) => readReading(reply, text, input),
    });
  }

  async write(job: WritingJob): Promise<Made & Pick<Draft, "related">> {
    const { draft: first, batch, signal } = job;
    const subject = `${first.resource.kind} ${first.origin.position + 1}`;
    const quibble = (made: Made) => (made.resource.writer === "model" ? this.openings.complaintAbout(made) : undefined);
    const draft = isInvented(first, batch)
      ? await this.inventing.invent(job, (prompt, judge) =>
          this.settle<Draft>({ subject, prompt, signal, judge, quibble }),
        )
      : first;
    const made = await this.reword({ ...job, draft }, subject);
    this.openings.add(made);
    return { ...made, related: draft.related };
  }

  private async reword({ draft, batch, turn, signal }: WritingJob, subject: string): Promise<Made> {
    const { resource, origin, named } = draft;
    const assignment = assignmentOf(draft, batch);
    if (assignment.asked.length === 0) return { resource, origin };
    const made = await this.settle<Made>({
      subject,
      prompt: wordingPrompt(draft, batch, assignment),
      signal,
      async judge(reply) {
        const verdict = readWording(reply, draft, batch, assignment);
        if ("reasons" in verdict) return verdict;
        await turn;
        const name = nameOf(verdict.value.resource);
        const isTaken = name.toLowerCase() !== named.name.toLowerCase() && batch.taken.has(name);
        return isTaken ? { reasons: [`The name ${shown(name)} is already taken. Choose a different one.`] } : verdict;
      },
      quibble: (value) => (origin.story?.invented ? undefined : this.openings.complaintAbout(value)),
    });
    batch.taken.add(nameOf(made.resource));
    return made;
  }

  /** The first reply that passes: from the cache, the model, or the model after being told what was wrong. */
  async settle<T>(task: Task<T>): Promise<T> {
    const { cache } = this.settings;
    // One look-up at a time, so that calls leave in the batch's order and a cap on them favours the earliest.
    const lookUp = this.lookUps.then(async () => {
      const key = cache && (await cacheKeyOf(task.prompt, this.settings));
      return { key, cached: key && (await cache.get(key)) };
    });
    this.lookUps = Promise.allSettled([lookUp]);
    const { key, cached } = await lookUp;
    const verdict = cached ? await task.judge(cached) : undefined;
    if (verdict && "value" in verdict) {
      this.usage.cached++;
      this.answered.add((await cache?.get(`${key}${ANSWERED_BY}`)) || this.settings.model);
      return verdict.value;
    }
    const { value, reply, model } = await this.converse(task);
    this.answered.add(model);
    if (key && model !== this.settings.model) await cache?.set(`${key}${ANSWERED_BY}`, model);
    if (key) await cache?.set(key, reply);
    return value;
  }

  private async converse<T>({ subject, prompt, signal, judge, quibble }: Task<T>): Promise<Accepted<T>> {
    let next = prompt;
    let cutOffs = 0;
    let passable: Accepted<T> | undefined;
    for (let repairs = 0; ; repairs++) {
      const { text: reply, model } = await this.call(next, roomFor(prompt, cutOffs), signal).catch((error: unknown) => {
        if (!passable) throw error;
        return { text: undefined, model: passable.model };
      });
      const verdict = reply === undefined ? { reasons: [CUT_OFF] } : await judge(reply);
      const accepted = "value" in verdict && reply !== undefined ? { value: verdict.value, reply, model } : undefined;
      if (passable) return accepted ?? passable;
      const complaint = accepted && repairs < REPAIRS ? quibble?.(accepted.value) : undefined;
      if (accepted && !complaint) return accepted;
      const reasons = "reasons" in verdict ? verdict.reasons.slice(0, REASONS_SENT) : [complaint as string];
      if (repairs === REPAIRS) throw givenUp(subject, reasons);
      if (repairs === 0) this.usage.repaired++;
      if (reply === undefined) cutOffs++;
      passable = accepted;
      next = repairPrompt(prompt, reply, reasons);
    }
  }

  private async call(prompt: Prompt, maxTokens: number, signal: AbortSignal | undefined): Promise<Reply> {
    // The client loads only when a call is really made.
    this.connection ??= import("./connection").then(({ Connection }) => new Connection(this.settings));
    const meter: Meter = {
      call: () => this.count(),
      tokens: (asked, answered) => {
        this.usage.prompt_tokens += asked;
        this.usage.completion_tokens += answered;
      },
    };
    return (await this.connection).complete(prompt, maxTokens, meter, signal);
  }

  private count(): void {
    const { maxCalls } = this.settings;
    if (this.budget.spent >= maxCalls) {
      throw new PcgError(
        "max_calls",
        `The run reached its limit of ${maxCalls} model calls. Raise --max-calls, or run it again to go on.`,
      );
    }
    this.budget.spent++;
    this.usage.calls++;
  }
}

function givenUp(subject: string, reasons: string[]): PcgError {
  const tries = `after ${REPAIRS + 1} tries`;
  return reasons[0] === CUT_OFF
    ? new PcgError(
        "model_cut_off",
        `The model's reply for ${subject} was still cut off ${tries}. Give the server a larger context, ask for shorter text, or use a stronger model.`,
      )
    : new PcgError(
        "model_bad_reply",
        `The model's reply for ${subject} still failed the checks ${tries}. ${reasons.slice(0, 3).join(" ")} Run it again, loosen your instructions, or use a stronger model.`,
        { reasons },
      );
}
