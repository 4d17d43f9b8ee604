import { API_LIMITS, type Stored } from "@pcg-forge/sdk/api";
import type { Database } from "../../database/database";
import { sql } from "../../database/sql";
import { DONE, type Feature } from "../feature";
import { may } from "../projects/access";
import { countOwned, projectsOf } from "../projects/queries";
import { readUsage } from "../usage/units";
import { deleteResources, readDetail, readForChange, requireRight } from "./changes";
import { editResource } from "./edit";
import { linksInto } from "./links";
import { countsOf, everyResource, listResources, recentOf, totalOf } from "./listing";
import { heldBy, isWithin, withParts } from "./parts";
import { type StoredRow, storedColumns, storedOf } from "./rows";

function deleteOwn(outer: Database, userId: string, ids: readonly string[]): Promise<number> {
  return outer.transaction(async (db) => {
    await requireRight(db, userId, ids, may(userId, "manage"), "delete it");
    return deleteResources(db, sql`id = any(${await withParts(db, ids, may(userId, "manage"))})`);
  });
}

export const library: Feature = {
  handlers: {
    "GET /v1/dashboard": async ({ user }, context) => ({
      data: {
        usage: await readUsage(context, user),
        active_projects: await countOwned(context.db, user.id),
        counts: await countsOf(context.db, user.id, "history"),
        recent_generations: await recentOf(context.db, user.id, { scope: "history", ofEachKind: 5, shown: 6 }),
        recent_projects: await projectsOf(context, user.id, { limit: 4 }),
      },
    }),

    async "GET /v1/library"({ user }, { db }) {
      const counts = await countsOf(db, user.id, "library");
      const recent = await recentOf(db, user.id, { scope: "library", ofEachKind: 3, shown: 8 });
      return { data: { total: totalOf(counts), counts, recent } };
    },

    "GET /v1/resources": ({ user, query }, { db }) => listResources(db, user.id, query),

    async "POST /v1/resources/save"({ user, body: { ids, saved = true } }, { db }) {
      await requireRight(db, user.id, ids, sql`r.user_id = ${user.id}`, "save it");
      const all = await withParts(db, ids, sql`r.user_id = ${user.id} and ${may(user.id, "read")}`);
      const count = await db.run`update resources set saved = ${saved} where id = any(${all}) and saved <> ${saved}`;
      return { data: { count } };
    },

    "POST /v1/resources/delete": async ({ user, body }, { db }) => ({
      data: { count: await deleteOwn(db, user.id, body.ids) },
    }),

    "POST /v1/resources/links": async ({ user, body }, { db }) => ({
      data: await linksInto(
        db,
        user.id,
        body.project_id ? body.ids : [...(await withParts(db, body.ids, may(user.id, "manage")))],
        body.project_id,
      ),
    }),

    async "GET /v1/resources/:id"({ user, params }, { db }) {
      const detail = await readDetail(db, user.id, params.id);
      if (!detail.request) return { data: storedOf(detail), meta: { request: null } };
      const { seed, writer, config, text, vary } = detail.request;
      return { data: storedOf(detail), meta: { request: { seed, writer, config, text, vary } } };
    },

    async "GET /v1/resources/:id/parts"({ user, params }, { db }) {
      await readDetail(db, user.id, params.id);
      const held = await heldBy(db, [params.id], may(user.id, "read"));
      const rows = await db.rows<StoredRow>`
        select ${storedColumns(user.id)} from resources r
        where ${held.length > 0 ? sql`r.id = any(${held})` : isWithin([params.id])} and id <> ${params.id} and ${may(user.id, "read")}
        order by seq limit ${API_LIMITS.resourcesInExport}`;
      return { data: rows.map(storedOf) };
    },

    async "PATCH /v1/resources/:id"({ user, params, body }, context) {
      const before = await readForChange(context.db, user.id, params.id, body.version);
      const { stored, followed, warnings } = await editResource(context, user.id, before, body.changes);
      return { data: stored[0] as Stored, meta: { warnings, followed } };
    },

    async "DELETE /v1/resources/:id"({ user, params }, { db }) {
      await deleteOwn(db, user.id, [params.id]);
      return DONE;
    },
  },

  personalData: async (userId, { db }) => ({
    resources: everyResource(db, userId, { scope: "all", sort: "oldest", onlyOwn: true }),
  }),
};
