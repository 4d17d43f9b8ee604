import { engines, resourceKinds } from "@pcg-forge/core";
import type { Database } from "../../database/database";
import { type Sql, sql } from "../../database/sql";
import { IS_RELATED } from "./rows";

/** The kinds that are parts of these resources' kinds. */
const partKindsOf = (ids: readonly string[]): string[] =>
  Object.values(resourceKinds).flatMap(({ id, partOf }) =>
    partOf && ids.some((one) => one.startsWith(`${partOf}_`)) ? id : [],
  );

/** The resource `r` is a part of one of these, as a place is of its world. */
const isPartOf = (ids: readonly string[]): Sql =>
  sql`(r.links && ${ids}::text[] and r.kind = any(${partKindsOf(ids)}))`;

/** The resource `r` is a part of one of these, or links to such a part. */
export const isWithin = (ids: readonly string[]): Sql => sql`
  r.links && (${ids}::text[] || array(select id from resources r where ${isPartOf(ids)}))`;

/** The ids of what is in these resources, as creatures are in a dungeon and loot on them. Each `r` meets `right`. */
export async function heldBy(db: Database, ids: readonly string[], right: Sql): Promise<string[]> {
  const holders = ids.filter((id) => resourceKinds[engines.kindOfId(id) ?? ""]?.holds);
  if (holders.length === 0) return [];
  const kinds = Object.values(resourceKinds).flatMap(({ holds = [] }) => holds);
  const rows = await db.rows<{ id: string }>`
    with recursive held as (
      select id, links from resources where id = any(${holders})
      union
      select r.id, r.links from held join resources r on r.id = any(held.links) where r.kind = any(${kinds}) and ${right})
    select id from held where id <> all(${holders})`;
  return rows.map(({ id }) => id);
}

/**
 * These ids and then those of their parts, with the people who came with them: a world is little use without them.
 * `right` is a condition that each part `r` must meet.
 */
export async function withParts(db: Database, ids: readonly string[], right: Sql): Promise<readonly string[]> {
  const held = await heldBy(db, ids, sql`${IS_RELATED} and ${right}`);
  if (partKindsOf(ids).length === 0) return [...new Set([...ids, ...held])];
  const parts = await db.rows<{ id: string }>`
    select id from resources r where ${isWithin(ids)} and ${right} and (${isPartOf(ids)} or (
      ${IS_RELATED} and generation_id in (select generation_id from resources where id = any(${ids}))))
    order by seq`;
  return [...new Set([...ids, ...held, ...parts.map(({ id }) => id)])];
}
