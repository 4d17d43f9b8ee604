import { resourceKinds } from "@pcg-forge/core";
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

/**
 * These ids and then those of their parts, with the people who came with them: a world is little use without them.
 * `right` is a condition that each part `r` must meet.
 */
export async function withParts(db: Database, ids: readonly string[], right: Sql): Promise<readonly string[]> {
  if (partKindsOf(ids).length === 0) return ids;
  const parts = await db.rows<{ id: string }>`
    select id from resources r where ${isWithin(ids)} and ${right} and (${isPartOf(ids)} or (
      ${IS_RELATED} and generation_id in (select generation_id from resources where id = any(${ids}))))
    order by seq`;
  return [...new Set([...ids, ...parts.map(({ id }) => id)])];
}
