import { type ContentOptions, formatsOf, type Resource, type Setting, shown } from "@pcg-forge/core";
import { zipBundle } from "@pcg-forge/sdk";
import { API_LIMITS, type BodyOf, type BrokenLink, storedKindOf, type User } from "@pcg-forge/sdk/api";
import type { Database } from "../../database/database";
import { allOf, NOTHING, sql } from "../../database/sql";
import { apiError, badField, notFound } from "../../http/errors";
import type { Feature } from "../feature";
import { may, requireRole } from "../projects/access";
import { readSetting } from "../projects/queries";
import { requireFormat } from "../usage/plans";
import { withClips } from "../voices/bundles";
import { asReply, exportFile } from "./export-file";
import { linksOutOf } from "./links";
import { withParts } from "./parts";
import { IS_RELATED } from "./rows";

type Selection = Pick<BodyOf<"POST /v1/export">, "ids" | "project_id" | "job_id" | "kind">;

/** The setting that all of them were made in, if there is one. */
async function sharedSetting(db: Database, generationIds: readonly string[]): Promise<Setting | null> {
  const settings = await db.rows<{ setting: string | null }>`
    select distinct request ->> 'setting' as setting from generations where id = any(${generationIds}) limit 2`;
  return settings.length === 1 ? JSON.parse(settings[0]?.setting ?? "null") : null;
}

export async function selectForExport(
  db: Database,
  user: User,
  { ids, project_id: projectId, job_id: jobId, kind }: Selection,
): Promise<{ resources: Resource[]; options: ContentOptions }> {
  if (projectId !== undefined) await requireRole(db, user, projectId, "viewer");
  const conditions = allOf([
    may(user.id, "read"),
    ids && sql`r.id = any(${await withParts(db, ids, may(user.id, "read"))})`,
    projectId && sql`r.id in (select resource_id from project_resources where project_id = ${projectId})`,
    jobId && sql`r.generation_id = ${jobId} and r.user_id = ${user.id}`,
    !ids && !projectId && !jobId && sql`r.user_id = ${user.id} and r.saved`,
    !ids && kind && sql`r.kind = ${storedKindOf(kind)}`,
  ]);
  const most = API_LIMITS.resourcesInExport;
  const rows = await db.rows<{ content: Resource; generation_id: string }>`
    select content, generation_id from resources r where ${conditions} order by ${jobId ? sql`${IS_RELATED},` : NOTHING} seq limit ${most + 1}`;
  if (rows.length > most) {
    throw apiError(
      "too_large",
      `One export holds at most ${most} resources. Export a kind at a time, or use pcg pull.`,
    );
  }
  const found = new Set(rows.map(({ content }) => content.id));
  const missing = ids?.find((id) => !found.has(id));
  if (missing) throw notFound(`Resource ${shown(missing)}`);
  const resources = rows.map(({ content }) => content).filter((one) => !kind || one.kind === storedKindOf(kind));
  if (resources.length === 0) throw badField("ids", "There is nothing to export. Save or add some resources first.");
  const setting = projectId
    ? (await readSetting(db, projectId)).setting
    : await sharedSetting(db, [...new Set(rows.map(({ generation_id }) => generation_id))]);
  return { resources, options: { setting: setting ?? undefined } };
}

const brokenLinksOf = async (db: Database, user: User, resources: readonly Resource[]): Promise<BrokenLink[]> =>
  Object.values(await linksOutOf(db, user.id, resources)).flat();

export const exporting: Feature = {
  handlers: {
    async "POST /v1/export"({ user, body }, { db, settings, forge }) {
      requireFormat(settings, user, body.format);
      const { resources, options } = await selectForExport(db, user, body);
      const data = asReply(await exportFile(forge, resources, body.format, { ...options, ...body.options }));
      return { data, meta: { broken_links: await brokenLinksOf(db, user, resources) } };
    },

    async "POST /v1/export/check"({ user, body }, { db }) {
      const { resources } = await selectForExport(db, user, body);
      const held = formatsOf(resources.map(({ kind }) => kind));
      const formats = Object.keys(held);
      const for_players = formats.filter((name) => held[name]?.hasAudience);
      return {
        data: { count: resources.length, formats, for_players, broken_links: await brokenLinksOf(db, user, resources) },
      };
    },

    async "POST /v1/bundle"({ user, body }, { db, settings, forge }) {
      requireFormat(settings, user, body.format);
      const { resources, options } = await selectForExport(db, user, body);
      const { resources: voiced, clipAt } = await withClips(db, resources);
      const files = await forge.bundle(voiced, body.format, { ...options, ...body.options, clipAt });
      const { gone, leftOut } = await linksOutOf(db, user.id, resources);
      // Part of a library or a project is expected to point beyond itself.
      const broken = body.project_id && !body.ids && !body.kind ? [...gone, ...leftOut] : gone;
      const content = broken.map(({ id, message }) => `${id}: ${message}\n`).join("");
      const zip = await zipBundle(content ? [...files, { path: "BROKEN-LINKS.txt", content }] : files);
      return { filename: `pcg-forge-${body.format}_${Date.now()}.zip`, content: zip };
    },
  },
};
