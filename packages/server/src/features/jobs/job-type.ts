import type { FormatName, Meta } from "@pcg-forge/core";
import type { BodyOf, Job, User } from "@pcg-forge/sdk/api";
import type { Context } from "../../context";
import type { Database } from "../../database/database";
import type { Download } from "../../http/download";
import type { Caller } from "../accounts/caller";

export type JobBody = BodyOf<"POST /v1/jobs">;

export interface JobRow<Input = unknown> extends Job {
  user_id: string;
  type: string;
  input: Input;
  by_key: boolean;
  /** The month that its units were taken from. */
  month: string;
}

export interface Part<Kept = unknown> {
  /** The position of its first result in the whole job. */
  first: number;
  count: number;
  /** What the parts before it kept, in a job that runs in order. */
  earlier: Kept[];
}

export interface JobPlan<Input> {
  /** Plain JSON, which any worker can go on from. */
  input: Input;
  kind: string;
  parts: { count: number; units: number }[];
  meta?: Meta;
}

/** Stores a part's results, in the transaction that marks it done, so that it happens exactly once. */
// biome-ignore lint/suspicious/noConfusingVoidType: most parts have nothing to pass on.
export type StorePart<Kept> = (db: Database) => Promise<{ kept?: Kept; meta?: Meta } | void>;

/** One kind of background work. Progress, cancelling, retries, fairness and refunds are the same for all. */
export interface JobType<Input = unknown, Kept = unknown> {
  /** Also its queue's, so that slow work of one type never holds up another. */
  name: string;
  /** How many parts one worker runs at once. */
  atOnce: number;
  /** Each part waits for the one before. Otherwise several workers can share one job. */
  inOrder: boolean;
  accepts(body: JobBody, context: Context): boolean;
  /** Whether this process has what the work needs. */
  canRun?(context: Context): boolean;
  /** Refuses whatever can be refused before the job is paid for. */
  plan(context: Context, caller: Caller, body: JobBody): Promise<JobPlan<Input>>;
  /** The slow work. It may run more than once. A `PcgError` fails the job, and any other failure is tried again. */
  run(context: Context, job: JobRow<Input>, part: Part<Kept>, signal: AbortSignal): Promise<StorePart<Kept>>;
  download(context: Context, user: User, job: JobRow<Input>, format?: FormatName): Promise<Download>;
}
