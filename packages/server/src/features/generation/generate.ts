import {
  Cast,
  type ConfigValues,
  type ExportOptions,
  exportOptionsOf,
  type FormatName,
  type GenerateRequest,
  generatorOf,
  isRendered,
  KINDS,
  type Kind,
  kindOf,
  type Made,
  parseConfig,
  type Resource,
  type Run,
  requireAudience,
  requireFormatOf,
  type Setting,
  type Taken,
  TakenNames,
} from "@pcg-forge/core";
import { API_LIMITS, type BodyOf, type ReplyOf } from "@pcg-forge/sdk/api";
import type { Context } from "../../context";
import type { Database } from "../../database/database";
import { apiError } from "../../http/errors";
import type { Caller } from "../accounts/caller";
import { asReply, exportFile } from "../library/export-file";
import { carryNew } from "../library/replace";
import { type Kept, keptAsRelated } from "../library/rows";
import { requireRole } from "../projects/access";
import { castOf, namesIn, readSetting } from "../projects/queries";
import { requireFormat } from "../usage/plans";
import { quotaExceeded, withUnits } from "../usage/units";
import type { Remember } from "./idempotency";
import { chargeAndStore, type Destination, freshSlot, storePaid } from "./store";
import { chooseWriter } from "./writers";

type Body = BodyOf<"POST /v1/generate">;
type Reply = ReplyOf<"POST /v1/generate">;

interface Surroundings {
  setting?: Setting;
  cast?: Resource[];
  names: Taken[];
}

/** What a project lends to what is generated in it. */
async function surroundingsOf(db: Database, projectId: string | undefined, kind: Kind): Promise<Surroundings> {
  if (projectId === undefined) return { names: [] };
  return {
    setting: (await readSetting(db, projectId)).setting ?? undefined,
    cast: await castOf(db, projectId, kind),
    names: await namesIn(db, projectId),
  };
}

/** The request's own `export_format` wins over the config's. It may hold any kind's export options. */
export function exportWanted(
  { export_format: given, module }: Body,
  config: ConfigValues,
): { format: FormatName | undefined; options: ExportOptions } {
  if (!given) return exportOptionsOf(config);
  const { audience: asked, ...export_format }: Record<string, unknown> =
    typeof given === "string" ? { format: given } : given;
  const audience = requireAudience(String(export_format.format ?? "json"), asked ?? undefined);
  if (typeof export_format.format === "string" && isRendered(export_format.format)) {
    const kind = kindOf(module);
    requireFormatOf([kind, ...(generatorOf(kind).brings ?? [])], export_format.format);
    const { options } = exportWanted({ module, export_format: { ...export_format, format: "json" } }, config);
    return { format: export_format.format, options: { ...options, audience } };
  }
  const fields = KINDS.flatMap((kind) => Object.entries(generatorOf(kind).fields)).filter(([, one]) => one.forExport);
  const nested = Object.fromEntries(fields.filter(([path]) => path.startsWith("export_format.")));
  const { format = "json", options } = exportOptionsOf(parseConfig(nested, { export_format }));
  return { format, options: { ...exportOptionsOf(config).options, ...options } };
}

/** Those at these positions, and then what they brought. */
export async function makeRange(run: Run, first: number, count: number): Promise<Kept[]> {
  const made: Made[] = [];
  for await (const one of run.makeAll(
    Array.from({ length: count }, (_, i) => freshSlot(run.request.kind, first + i)),
  )) {
    made.push(one);
  }
  return [...made, ...made.flatMap(({ related = [] }) => related.map(keptAsRelated))];
}

function refuseIfTooMany({ request, quantity }: Run): void {
  const { plural, requestLimit } = generatorOf(request.kind);
  if (quantity <= requestLimit) return;
  throw apiError(
    "invalid_request",
    `quantity is ${quantity}, but one request makes at most ${requestLimit} ${plural}. ` +
      `Ask for fewer, or send it to POST /v1/jobs, which makes up to ${API_LIMITS.resourcesInJob}.`,
    { fields: ["quantity"], use_job: true },
  );
}

/** What a body asks for, with what its project lends, and where the results go. */
export async function prepare({ db, settings }: Context, { user }: Caller, body: Body) {
  const { module, export_format: _format, isApiCall: _ignored, project_id, save, ...asked } = body;
  const kind = kindOf(module);
  const writer = chooseWriter(settings, body.writer ?? (body.prose === false ? "builtin" : undefined));
  const projectId = project_id ?? undefined;
  if (projectId !== undefined) await requireRole(db, user, projectId, "editor");
  const around = await surroundingsOf(db, projectId, kind);
  const request = {
    ...asked,
    writer,
    setting: asked.setting ?? around.setting,
    // Everything in a project shares one history, whatever each batch's seed.
    history_seed: asked.history_seed ?? projectId,
  } as GenerateRequest;
  const destination: Destination = {
    userId: user.id,
    saved: Boolean(save || projectId),
    projectId,
    settingFrom: asked.setting || asked.packs?.length ? undefined : projectId,
    givenCast: request.cast,
  };
  return { kind, request, destination, cast: request.cast ? undefined : around.cast, names: around.names };
}

export async function generate(
  context: Context,
  caller: Caller,
  body: Body,
  { signal, remember }: { signal?: AbortSignal; remember?: Remember },
): Promise<Reply> {
  const { db, forge, settings } = context;
  const { kind, request, destination, cast, names } = await prepare(context, caller, body);

  async function work(isPaid: boolean): Promise<Reply> {
    const run = await forge.open(kind, request, {
      signal,
      cast: cast && new Cast(cast),
      taken: new TakenNames(names),
      marks: true,
    });
    const { format, options } = exportWanted(body, run.request.config);
    if (format) requireFormat(settings, caller.user, format);
    refuseIfTooMany(run);
    const made = await makeRange(run, 0, run.quantity);
    const resources = made.map(({ resource }) => resource);
    const reply: Reply = {
      data: { [generatorOf(kind).plural]: resources.slice(0, run.quantity) },
      related: resources.length > run.quantity ? resources.slice(run.quantity) : undefined,
      export: format
        ? asReply(await exportFile(forge, resources, format, { ...options, setting: run.request.setting }))
        : undefined,
      meta: run.meta,
    };
    const batch = { ...destination, request: run.request, made };
    // A model takes long enough for a role to end.
    if (isPaid && batch.projectId) await requireRole(db, caller.user, batch.projectId, "editor");
    if (isPaid) await storePaid(db, batch, remember?.(reply));
    else if (!(await chargeAndStore(db, { settings, caller, batch }, remember?.(reply))))
      throw quotaExceeded(caller.user);
    if (batch.projectId) await carryNew(context, batch.userId, batch.projectId, made);
    return reply;
  }

  // The built-in writer is free and instant, so it is paid for as it is stored. A model costs the operator money.
  if (request.writer === "builtin") return work(false);
  return withUnits(context, caller, 1, () => work(true));
}
