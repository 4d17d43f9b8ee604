import { KINDS, type Kind, parseSetting } from "@pcg-forge/core";
import type { Context } from "../../context";
import { json, sql } from "../../database/sql";
import { apiError, notFound } from "../../http/errors";
import { newId } from "../../secrets";
import { DONE, type Feature } from "../feature";
import { requireRight } from "../library/changes";
import { listResources } from "../library/listing";
import { withParts } from "../library/parts";
import { may } from "./access";
import { deleteProject, refuseIfOwnsShared, rehome } from "./departure";
import { projectsOf, reachedProjectLimit, readProject, readSetting, touch } from "./queries";

const DELETED_SHOWN = 200;

/** Opening a run checks the packs, so that a bad one is refused here and not at each generation. */
async function checked({ forge }: Context, given: unknown) {
  const setting = given ? parseSetting(given) : null;
  if (setting?.packs) await forge.open(KINDS[0] as Kind, { setting, writer: "builtin" });
  return json(setting);
}

export const projects: Feature = {
  handlers: {
    async "GET /v1/projects"({ user }, context) {
      const data = await projectsOf(context, user.id);
      const owned = data.filter(({ role }) => role === "owner").length;
      return { data, meta: { owned, limit: context.settings.enforcePlans ? user.plan.active_projects_limit : null } };
    },

    async "POST /v1/projects"({ user, body }, context) {
      const id = newId("project");
      const setting = await checked(context, body.setting);
      await context.db.transaction(async (db) => {
        const limit = await reachedProjectLimit(db, context.settings, user);
        if (limit !== undefined) {
          const fix = user.plan.code === "hobbyist" ? "Upgrade to create more projects" : "Delete a project first";
          throw apiError("plan_limit", `You've reached your project limit (${limit}). ${fix}.`, { limit });
        }
        await db.run`
          insert into projects (id, owner_id, name, description, setting)
          values (${id}, ${user.id}, ${body.name}, ${body.description || null}, ${setting})`;
        await db.run`insert into project_members (project_id, user_id, role) values (${id}, ${user.id}, 'owner')`;
      });
      return { data: await readProject(context, user.id, id) };
    },

    "GET /v1/projects/:id": async ({ user, params }, context) => ({
      data: await readProject(context, user.id, params.id),
    }),

    async "PATCH /v1/projects/:id"({ user, params, body }, context) {
      const description = body.description === undefined ? sql`description` : body.description || null;
      await context.db.run`
        update projects set name = coalesce(${body.name}, name), description = ${description}, updated_at = now()
        where id = ${params.id}`;
      return { data: await readProject(context, user.id, params.id) };
    },

    "DELETE /v1/projects/:id": ({ user, params, query }, context) =>
      context.db.transaction(async (db) => ({
        data: { deleted_resources: await deleteProject(db, params.id, user.id, query.delete_resources) },
      })),

    "GET /v1/projects/:id/setting": async ({ params }, { db }) => ({ data: await readSetting(db, params.id) }),

    async "PUT /v1/projects/:id/setting"({ params, body }, context) {
      const setting = await checked(context, body.setting);
      return context.db.transaction(async (db) => {
        const changed = await db.run`
          update projects set setting = ${setting}, setting_version = setting_version + 1, updated_at = now()
          where id = ${params.id} and setting_version = coalesce(${body.version}::bigint, setting_version)`;
        const current = await readSetting(db, params.id);
        if (changed) return { data: current };
        const message = "The setting was changed after you read it. Load it again, then make your change.";
        throw apiError("stale_edit", message, { version: current.version });
      });
    },

    async "GET /v1/projects/:id/resources"({ user, params, query }, { db }) {
      const { data, meta } = await listResources(db, user.id, { ...query, projectId: params.id });
      const deleted = await db.rows<{ id: string; kind: string }>`
        select resource_id as id, kind from project_resources
        where project_id = ${params.id} and ${!query.cursor && !query.offset} and not exists (select from resources where id = resource_id)
        order by seq desc limit ${DELETED_SHOWN}`;
      return { data, meta: { ...meta, deleted } };
    },

    "POST /v1/projects/:id/resources": ({ user, params, body: { ids } }, context) =>
      context.db.transaction(async (db) => {
        // Or a viewer could take a resource into a project where they may edit it.
        await requireRight(db, user.id, ids, may(user.id, "manage"), "add it to a project");
        const all = await withParts(db, ids, may(user.id, "manage"));
        const count = await db.run`
          insert into project_resources (project_id, resource_id, kind, added_by)
          select ${params.id}, id, kind, ${user.id} from resources where id = any(${all}) order by seq
          on conflict do nothing`;
        if (count === 0) throw apiError("already_exists", "Resource is already in this project");
        await db.run`update resources set saved = true where id = any(${all}) and not saved`;
        await db.run`${touch(params.id)}`;
        return { data: { count } };
      }),

    "DELETE /v1/projects/:id/resources/:resource_id": ({ params }, context) =>
      context.db.transaction(async (db) => {
        const removed = await db.run`
          delete from project_resources where project_id = ${params.id} and resource_id = ${params.resource_id}`;
        if (!removed) throw notFound("Resource");
        const { owner_id } = await db.one<{ owner_id: string }>`${touch(params.id)} returning owner_id`;
        await rehome(db, [params.resource_id], owner_id);
        return DONE;
      }),
  },

  personalData: async (userId, { db }) => ({
    projects: await db.rows`
      select p.id, p.name, p.description, p.setting, p.created_at, m.role, m.joined_at
      from projects p join project_members m on m.project_id = p.id where m.user_id = ${userId} order by p.created_at`,
  }),

  beforeDelete: (userId, { db }) => refuseIfOwnsShared(db, userId),
};
