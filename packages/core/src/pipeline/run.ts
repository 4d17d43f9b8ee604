import { PcgError, type Warning } from "../errors";
import type { Reading } from "../reading/reading";
import { type Kind, nameOf, type Resource } from "../schema/kind-table";
import { Batch, type Loaded, type Slot } from "./batch";
import { Cast } from "./cast";
import type { Interpretation } from "./interpret";
import { generatorOf } from "./kinds";
import { TakenNames } from "./names";
import { loadContents } from "./orders";
import { followRenames, type Made } from "./origin";
import { blamingPacks, type Pause } from "./packs";
import { readingOf, settleText } from "./read-text";
import { type ParsedRequest, quantityOf, type WriterName } from "./request";
import { withoutProse } from "./without-prose";
import type { Writer, WriterReport } from "./writer";

export interface Meta extends Partial<WriterReport> {
  seed: string;
  writer: WriterName;
  warnings: Warning[];
  /** What free text was understood to mean. */
  interpreted?: Interpretation;
}

export interface RunOptions {
  cast?: Cast;
  /** Names to avoid. New names are added to it. */
  taken?: TakenNames;
  /** Keep each origin's marked text, which `followRenames` needs. */
  marks?: boolean;
  /** The request comes from an origin, so its text has been read already. */
  settled?: boolean;
  signal?: AbortSignal;
  /** Needed where the request's writer is not the built-in one. */
  writer?: Writer;
  pause?: Pause;
}

export function throwIfCancelled(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw new PcgError("cancelled", "The run was cancelled.");
}

const madeOf = ({ resource, origin }: Made): Made => ({ resource, origin });

async function loadAll(request: ParsedRequest, pause?: Pause): Promise<Map<Kind, Loaded>> {
  const loaded = new Map<Kind, Loaded>();
  const kinds = new Set([request.kind]);
  for (const kind of kinds) {
    const { load, brings = [] } = generatorOf(kind);
    const rules = await load();
    loaded.set(kind, { rules, contents: await loadContents(request, rules, pause) });
    for (const other of brings) kinds.add(other as Kind);
  }
  return loaded;
}

/** One request, from its free text to its resources, with either writer. */
export class Run<R = Resource> {
  private constructor(
    readonly batch: Batch,
    private readonly known: Meta,
    private readonly options: RunOptions,
  ) {}

  static async start(parsed: ParsedRequest, options: RunOptions = {}): Promise<Run> {
    throwIfCancelled(options.signal);
    const { kind, seed, writer, setting, text } = parsed;
    if (writer !== "builtin" && !options.writer)
      throw new PcgError("invalid_request", `The ${writer} writer was asked for, but none was given.`);
    const generator = generatorOf(kind);
    const rules = await generator.load();
    const meta: Meta = { seed, writer, warnings: [] };
    const warn = (code: string, field: string, message: string): void => {
      if (!meta.warnings.some((warning) => warning.message === message)) meta.warnings.push({ code, field, message });
    };

    let [request, reading]: [ParsedRequest, Reading | undefined] = [parsed, undefined];
    if (text && !options.settled)
      ({ request, reading, interpreted: meta.interpreted } = await settleText(parsed, rules, options, warn));
    // Whether it makes sense was decided then, with the fields' words at hand.
    else if (parsed.is_read) reading = await readingOf(parsed, rules, options.pause, () => true);
    const { cast = new Cast(), taken = new TakenNames(), marks = false } = options;
    const loaded = await loadAll(request, options.pause);
    try {
      const batch = new Batch(request, { loaded, cast, taken, marks: marks || writer !== "builtin", warn }, reading);
      return new Run(batch, meta, options);
    } catch (error) {
      throw blamingPacks(error, setting);
    }
  }

  /** The request, with what its free text set. */
  get request(): ParsedRequest {
    return this.batch.request;
  }

  get quantity(): number {
    return quantityOf(this.request);
  }

  get meta(): Meta {
    return { ...this.known, ...this.options.writer?.report() };
  }

  async make(slot: Slot): Promise<Made<R>> {
    const made: Made<R>[] = [];
    for await (const one of this.makeAll([slot])) made.push(one);
    return made[0] as Made<R>;
  }

  /** Makes each slot, and gives the results in the slots' order. Slots are read only a little ahead. */
  makeAll(slots: Iterable<Slot>): AsyncIterable<Made<R>> | Iterable<Made<R>> {
    const { writer } = this.options;
    return (writer ? this.reworded(slots, writer) : this.drafted(slots)) as AsyncIterable<Made<R>> | Iterable<Made<R>>;
  }

  private *drafted(slots: Iterable<Slot>): Iterable<Made> {
    for (const slot of slots) {
      throwIfCancelled(this.options.signal);
      const draft = this.batch.draft(slot);
      const { resource, origin, related } = this.request.prose === false ? withoutProse(draft, slot.fixed) : draft;
      yield related ? { resource, origin, related: related.map(madeOf) } : { resource, origin };
    }
  }

  private async *reworded(slots: Iterable<Slot>, writer: Writer): AsyncIterable<Made> {
    const ended = new AbortController();
    const signal = this.options.signal ? AbortSignal.any([this.options.signal, ended.signal]) : ended.signal;
    const working: Promise<Made>[] = [];
    let turn: Promise<unknown> = Promise.resolve();
    const start = async (slot: Slot, earlier: Promise<unknown>): Promise<Made> => {
      throwIfCancelled(signal);
      const draft = this.batch.draft(slot);
      const written = await writer.write({ draft, batch: this.batch, turn: earlier, signal });
      const made = madeOf(written);
      if (!written.related) return made;
      const related: Made[] = [];
      for (const other of written.related)
        related.push(madeOf(await writer.write({ draft: other, batch: other.batch, turn: earlier, signal })));
      const renamed = (id: string): string | undefined => {
        const found = related.find(({ resource }) => resource.id === id);
        return found && nameOf(found.resource);
      };
      return { ...followRenames(made, renamed), related };
    };
    try {
      for (const slot of slots) {
        const job = start(slot, turn);
        working.push(job);
        turn = Promise.allSettled([turn, job]);
        if (working.length >= writer.concurrency) yield await (working.shift() as Promise<Made>);
      }
      for (const job of working) yield await job;
    } finally {
      ended.abort();
      await turn;
    }
  }
}
