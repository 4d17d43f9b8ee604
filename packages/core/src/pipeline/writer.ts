import type { Batch, Draft } from "./batch";
import type { Interpretation, InterpretInput } from "./interpret";
import type { Made } from "./origin";

export interface WritingJob {
  draft: Draft;
  batch: Batch;
  /** Settles once every earlier resource is done. Checks against the batch wait for it, so that they run in one order. */
  turn: Promise<unknown>;
  signal: AbortSignal;
}

/** A writer other than the built-in one. It gives the built-in writer's draft its own story or words, and serves one run. */
export interface Writer {
  /** How many resources it may work on at once. */
  readonly concurrency: number;
  /** Reads what the rules' own interpreter could not. */
  interpret(text: string, input: InterpretInput, signal?: AbortSignal): Promise<Interpretation["understood"]>;
  /** It passes on the drafts of the related resources, which are written next. */
  write(job: WritingJob): Promise<Made & Pick<Draft, "related">>;
  /** What it has used so far, for the run's `meta`. */
  report(): WriterReport;
}

export interface WriterReport {
  model: string;
  usage: {
    calls: number;
    /** Replies that came from the cache, with no call. */
    cached: number;
    /** Resources whose first reply was sent back. */
    repaired: number;
    prompt_tokens: number;
    completion_tokens: number;
  };
}
