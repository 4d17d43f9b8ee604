import type { CastInput, Kind, ParsedRequest, Slot } from "@pcg-forge/core";
import type { Database } from "../../database/database";
import { json, NOTHING, type Sql, sql } from "../../database/sql";
import { newId } from "../../secrets";
import { asTable, type Kept, vocabularyFor } from "../library/rows";
import { touch } from "../projects/queries";

export interface Destination {
  userId: string;
  saved: boolean;
  /** The project that it goes into. */
  projectId?: string;
  /** The project whose setting it took, if it brought none of its own. */
  settingFrom?: string;
  givenCast?: CastInput;
}

export interface Batch extends Destination {
  request: ParsedRequest;
  made: readonly Kept[];
  /** For the parts of a job, which share one. */
  generationId?: string;
}

/** The payment of a batch whose units were reserved beforehand. */
export const PAID: Sql = sql`select`;

/** The same seed gives the same ids, so what is stored needs its own. Nothing links within a batch, only to its cast. */
export const freshSlot = (kind: Kind, position: number): Slot => ({ position, id: newId(kind) });

/**
 * Pays for a batch and stores it in one statement: both happen or neither, in one round trip. False where `payment`
 * gave no row. `alongside` is another statement that selects `from paid`.
 */
export async function storeBatch(db: Database, batch: Batch, payment: Sql, alongside?: Sql): Promise<boolean> {
  const { userId, request, made, saved, projectId, generationId = newId("generation") } = batch;
  const intoProject = (id: string): Sql => sql`,
    added as (
      insert into project_resources (project_id, resource_id, kind, added_by)
      select ${id}, id, kind, user_id from stored order by seq),
    touched as (${touch(id)} and exists (select from paid))`;
  const paid = await db.firstPrepared`
    with paid as (${payment}),
    generation as (
      insert into generations (id, user_id, request, given_cast, project_id)
      select ${generationId}, ${userId}, ${json(request)}, ${json(batch.givenCast)}, ${batch.settingFrom} from paid
      on conflict do nothing),
    stored as (
      insert into resources (
        id, user_id, generation_id, saved, kind, content, origin, name, sort_name, rank, search, mentions)
      select id, ${userId}, ${generationId}, ${saved}, kind, content, origin, name, sort_name, rank, search, mentions
      from paid, ${asTable(made, vocabularyFor(request.setting))} order by position
      returning id, kind, user_id, seq)
    ${projectId ? intoProject(projectId) : NOTHING}
    ${alongside ? sql`, alongside as (${alongside})` : NOTHING}
    select from paid`;
  return paid !== undefined;
}
