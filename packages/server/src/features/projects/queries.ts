import type { Resource, Setting, Taken } from "@pcg-forge/core";
import { backdropKinds, reachableFrom } from "@pcg-forge/core";
import type { Project, User } from "@pcg-forge/sdk/api";
import type { Context } from "../../context";
import type { Database } from "../../database/database";
import { allOf, type Sql, sql } from "../../database/sql";
import { notFound } from "../../http/errors";
import type { Settings } from "../../settings";
import { planInEffect, type SubscriptionRow } from "../usage/plans";

/** The newest of each kind that a generation may link to. */
const CAST_OF_EACH_KIND = 500;
/** A world is of use only whole. */
const CAST_OF_PLACES = 10_000;
const NAMES_TO_AVOID = 20_000;

/** The user's projects, the most recently changed first. */
export async function projectsOf(
  { db, settings }: Context,
  userId: string,
  { id, limit }: { id?: string; limit?: number } = {},
): Promise<Project[]> {
  const rows = await db.rows<Project & { subscription: SubscriptionRow | null }>`
    select p.id, p.name, p.description, p.owner_id, m.role, p.created_at, p.updated_at,
      (select count(*) from project_resources join resources r on r.id = resource_id where project_id = p.id)
        as resource_count,
      (select count(*) from project_members where project_id = p.id) as member_count,
      (select to_json(s) from subscriptions s where s.user_id = p.owner_id) as subscription
    from projects p join project_members m on m.project_id = p.id
    where ${allOf([sql`m.user_id = ${userId}`, id && sql`p.id = ${id}`])}
    order by p.updated_at desc, p.id limit ${limit}`;
  return rows.map(({ subscription, ...project }) => ({
    ...project,
    team_members_limit: settings.enforcePlans ? planInEffect(subscription).plan.team_members_limit : null,
  }));
}

export async function readProject(context: Context, userId: string, id: string): Promise<Project> {
  const [project] = await projectsOf(context, userId, { id });
  if (!project) throw notFound("Project");
  return project;
}

export async function countOwned(db: Database, userId: string): Promise<number> {
  return (await db.one<{ count: number }>`select count(*) from projects where owner_id = ${userId}`).count;
}

/** In a transaction. The limit of the user's plan, if they may own no more projects. */
export async function reachedProjectLimit(db: Database, settings: Settings, user: User): Promise<number | undefined> {
  await db.lock(`projects of ${user.id}`);
  const limit = user.plan.active_projects_limit;
  return settings.enforcePlans && (await countOwned(db, user.id)) >= limit ? limit : undefined;
}

export const readSetting = (db: Database, id: string): Promise<{ setting: Setting | null; version: number }> =>
  db.one`select setting, setting_version as version from projects where id = ${id}`;

export const touch = (projectId: string): Sql => sql`update projects set updated_at = now() where id = ${projectId}`;

/** The project's resources that this kind's links can lead to, in a fixed order, so that a seed gives the same links. */
export async function castOf(db: Database, projectId: string, kind: string): Promise<Resource[]> {
  const { has_world } = await db.one<{ has_world: boolean }>`
    select exists (select from project_resources where project_id = ${projectId} and kind = 'place') as has_world`;
  const kinds = [...new Set([...reachableFrom(kind), ...(has_world ? backdropKinds() : [])])];
  if (kinds.length === 0) return [];
  const rows = await db.rows<{ content: Resource }>`
    select newest.content from unnest(${kinds}::text[]) as kinds (kind), lateral (
      select r.content, pr.seq from project_resources pr join resources r on r.id = pr.resource_id
      where pr.project_id = ${projectId} and pr.kind = kinds.kind order by pr.seq desc 
      limit case when kinds.kind = 'place' then ${CAST_OF_PLACES}::int else ${CAST_OF_EACH_KIND}::int end
    ) newest order by newest.seq`;
  return rows.map(({ content }) => content);
}

export async function namesIn(db: Database, projectId: string): Promise<Taken[]> {
  const rows = await db.rows<Exclude<Taken, string>>`
    select r.name, r.kind, r.origin -> 'story' -> 'told' as told
    from project_resources pr join resources r on r.id = pr.resource_id
    where pr.project_id = ${projectId} order by pr.seq desc limit ${NAMES_TO_AVOID}`;
  return rows.map((row) => (row.told ? row : row.name));
}
