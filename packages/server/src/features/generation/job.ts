import {
  Cast,
  generatorOf,
  type ParsedRequest,
  type Resource,
  type Taken,
  TakenNames,
  type WriterName,
} from "@pcg-forge/core";
import { API_LIMITS } from "@pcg-forge/sdk/api";
import { badField } from "../../http/errors";
import type { JobType } from "../jobs/job-type";
import { asDownload, exportFile } from "../library/export-file";
import { selectForExport } from "../library/export-routes";
import { carryNew } from "../library/replace";
import { requireRole } from "../projects/access";
import { requireFormat } from "../usage/plans";
import { requireUnits } from "../usage/units";
import { isVoiceBox } from "../voices/module";
import { exportWanted, makeRange, prepare } from "./generate";
import { type Destination, storePaid } from "./store";
import { chooseWriter } from "./writers";

interface Input {
  request: ParsedRequest;
  destination: Destination;
  exported: ReturnType<typeof exportWanted>;
  /** What the project held at the start, so that every part sees the same. */
  cast?: Resource[];
  names: Taken[];
}

/** Small enough that a studio, which works on jobs between requests, still answers promptly. */
const REQUESTS_IN_A_PART: Readonly<Record<WriterName, number>> = { builtin: 10, model: 1 };

/** Notes the names and stories that a part takes. They are all that the parts after it need to know of it. */
class NotedNames extends TakenNames {
  readonly noted = new Map<string, Taken>();

  override add(taken: Taken): void {
    super.add(taken);
    if (typeof taken !== "string") this.noted.set(taken.name, taken);
    else if (!this.noted.has(taken)) this.noted.set(taken, taken);
  }

  override delete(name: string): void {
    super.delete(name);
    this.noted.delete(name);
  }
}

const generationJob = (writer: WriterName, atOnce: number): JobType<Input, Taken[]> => ({
  name: writer,
  atOnce,
  inOrder: true,
  accepts: (body, { settings }) => !isVoiceBox(body) && chooseWriter(settings, body.writer) === writer,
  canRun: ({ settings }) => settings.writers.includes(writer),

  async plan(context, caller, body) {
    const { kind, request, destination, cast, names } = await prepare(context, caller, body);
    // Reading free text may call the model.
    if (writer !== "builtin") await requireUnits(context, caller.user);
    const run = await context.forge.open(kind, request, { cast: cast && new Cast(cast), taken: new TakenNames(names) });
    const [{ quantity }, { plural, requestLimit }] = [run, generatorOf(kind)];
    if (quantity > API_LIMITS.resourcesInJob) {
      throw badField(
        "quantity",
        `quantity is ${quantity}, but a job makes at most ${API_LIMITS.resourcesInJob} ${plural}. ` +
          "Ask for fewer, or generate locally.",
      );
    }
    const exported = exportWanted(body, run.request.config);
    if (exported.format) requireFormat(context.settings, caller.user, exported.format);
    // A config that cannot work is refused now, and not as a failed job.
    run.batch.draft({ position: 0 });
    const size = requestLimit * REQUESTS_IN_A_PART[writer];
    const parts = Array.from({ length: Math.ceil(quantity / size) }, (_, i) => {
      const count = Math.min(size, quantity - i * size);
      return { count, units: Math.ceil(count / requestLimit) };
    });
    return { kind, parts, meta: run.meta, input: { request: run.request, destination, exported, cast, names } };
  },

  async run({ forge }, { id, input }, { first, count, earlier }, signal) {
    const { request, destination } = input;
    const taken = new NotedNames([...input.names, ...earlier.flat()]);
    const cast = destination.givenCast ?? new Cast(input.cast);
    const run = await forge.resume(request, { signal, cast, taken, marks: true });
    const made = await makeRange(run, first, count);
    return async (db) => {
      const { userId, projectId } = destination;
      if (projectId !== undefined) await requireRole(db, { id: userId }, projectId, "editor");
      await storePaid(db, { ...destination, request, made, generationId: id });
      if (projectId !== undefined) await carryNew({ db, forge }, userId, projectId, made);
      return { kept: [...taken.noted.values()], meta: run.meta };
    };
  },

  async download({ db, settings, forge }, user, { id, input: { exported } }, format = exported.format ?? "json") {
    requireFormat(settings, user, format);
    const { resources, options } = await selectForExport(db, user, { job_id: id });
    return asDownload(format, await exportFile(forge, resources, format, { ...exported.options, ...options }));
  },
});

export const generationJobs = [generationJob("builtin", 1), generationJob("model", 2)];
