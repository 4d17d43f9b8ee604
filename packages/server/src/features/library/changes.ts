import {
  API_LIMITS,
  checkVoice,
  followRenames,
  type Made,
  modelOf,
  type ParsedRequest,
  PcgError,
  type Resource,
  readResources,
  type Stored,
  shown,
  titleOf,
  type Vocabulary,
} from "@pcg-forge/core";
import type { Database } from "../../database/database";
import { type Sql, sql } from "../../database/sql";
import { apiError, notFound } from "../../http/errors";
import {
  asTable,
  type Kept,
  type OwnOrigin,
  type StoredRow,
  storedColumns,
  storedOf,
  visibleTo,
  vocabularyFor,
} from "./rows";

/** A resource with what it was made from. */
export interface Detail extends StoredRow {
  origin: OwnOrigin | null;
  generation_id: string | null;
  request: ParsedRequest | null;
  given_cast: Resource[] | null;
  setting_from: string | null;
}

export async function readDetail(db: Database, userId: string, id: string): Promise<Detail> {
  const found = await db.first<Detail>`
    select ${storedColumns(userId)}, r.origin, r.generation_id, g.request, g.given_cast, g.project_id as setting_from
    from resources r left join generations g on g.id = r.generation_id
    where r.id = ${id} and ${visibleTo(userId)}`;
  if (!found) throw notFound("Resource");
  return found;
}

function staleEdit(version?: number): Error {
  const message = "This resource was changed after you read it. Load it again, then make your change.";
  return apiError("stale_edit", message, { version });
}

export async function readForChange(db: Database, userId: string, id: string, version?: number): Promise<Detail> {
  const found = await readDetail(db, userId, id);
  if (!found.can_edit) throw apiError("forbidden", "A viewer cannot change a resource. Ask the project's owner.");
  if (version !== undefined && version !== found.version) throw staleEdit(found.version);
  return found;
}

export async function requireOwn(db: Database, userId: string, ids: readonly string[], action: string): Promise<void> {
  const seen = await db.rows<{ id: string; user_id: string }>`
    select id, user_id from resources r where id = any(${ids}) and ${visibleTo(userId)}`;
  const known = new Set(seen.map(({ id }) => id));
  const missing = ids.find((id) => !known.has(id));
  if (missing) throw notFound(`Resource ${shown(missing)}`);
  const others = seen.find(({ user_id }) => user_id !== userId);
  if (others) throw apiError("forbidden", `Only whoever made ${others.id} can ${action}.`);
}

/** In a transaction. A request is forgotten with the last thing that it made. */
export async function deleteResources(db: Database, where: Sql): Promise<number> {
  const gone = await db.rows<{
    generation_id: string | null;
  }>`delete from resources where ${where} returning generation_id`;
  await db.run`
    delete from generations g where id = any(${[...new Set(gone.map(({ generation_id }) => generation_id))]})
    and not exists (select from resources where generation_id = g.id)`;
  return gone.length;
}

const renamedIn = (kept: Kept, nameOf: (id: string) => string | undefined): Kept =>
  kept.origin ? followRenames(kept as Made, nameOf) : kept;

function refuseChange(field: string, problem: string): never {
  throw new PcgError("invalid_resource", `${field} ${problem}`, { fields: [field] });
}

/** The resource with a person's changes, checked as a file of theirs would be. */
export function edited({ content, origin, request }: Detail, changes: Record<string, unknown>): Kept {
  for (const field of ["id", "kind"] as const) {
    if (field in changes && changes[field] !== content[field]) refuseChange(field, "cannot be changed.");
  }
  const removed = modelOf(content.kind).fields.find(({ name, optional }) => !optional && changes[name] === null);
  if (removed) refuseChange(removed.name, "cannot be removed. Give it a value.");
  const vocabulary = vocabularyFor(request?.setting);
  const [resource] = readResources([{ ...content, ...changes }], undefined, { vocabulary }) as [Resource];
  if (titleOf(resource).trim() === "") refuseChange("title" in resource ? "title" : "name", "cannot be blank.");
  if ((resource.kind as string) === "voice") checkVoice(resource);
  if (Buffer.byteLength(JSON.stringify(resource)) > API_LIMITS.resourceBytes) {
    throw apiError("too_large", `A resource holds at most ${API_LIMITS.resourceBytes} bytes. Shorten its text.`);
  }
  return renamedIn({ resource, origin }, () => undefined);
}

const replacing = (all: readonly Kept[], vocabulary: Vocabulary, rank: Sql): Sql => sql`
  update resources r set content = given.content, origin = given.origin, name = given.name, rank = ${rank},
    sort_name = given.sort_name, search = given.search, mentions = given.mentions,
    version = r.version + 1, updated_at = now()
  from ${asTable(all, vocabulary)} where r.id = given.id`;

/** Carries a new name into the text that mentions it: its maker's, and that of the projects that hold it. */
async function spreadRename(db: Database, { id }: Resource, name: string, makerId: string): Promise<string[]> {
  const mentioning = await db.rows<Kept>`
    select content as resource, origin from resources r
    where mentions @> array[${id}::text] and id <> ${id} and (user_id = ${makerId} or exists (
      select from project_resources a join project_resources b using (project_id)
      where a.resource_id = r.id and b.resource_id = ${id}))
    order by id for update`;
  const followed = mentioning
    .map((kept) => renamedIn(kept, (other) => (other === id ? name : undefined)))
    .filter(({ resource }, i) => resource !== mentioning[i]?.resource);
  if (followed.length > 0) await db.run`${replacing(followed, vocabularyFor(null), sql`r.rank`)}`;
  return followed.map(({ resource }) => resource.id);
}

export interface Change {
  before: Detail;
  after: Kept;
}

/** Stores new states of resources, or none if someone else has changed one since its `before` was read. */
export function replaceResources(outer: Database, userId: string, changes: readonly Change[]): Promise<Stored[]> {
  const ids = changes.map(({ after }) => after.resource.id);
  return outer.transaction(async (db) => {
    for (const { before, after } of changes) {
      const replaced = await db.run`
        ${replacing([after], vocabularyFor(before.request?.setting), sql`given.rank`)} and r.version = ${before.version}`;
      if (!replaced) throw staleEdit((await readDetail(db, userId, after.resource.id)).version);
    }
    const touched = [...ids];
    for (const { before, after } of changes) {
      const name = titleOf(after.resource);
      if (name !== titleOf(before.content))
        touched.push(...(await spreadRename(db, after.resource, name, before.user_id)));
    }
    await db.run`
      update projects set updated_at = now()
      where id in (select project_id from project_resources where resource_id = any(${touched}))`;
    const rows = await db.rows<StoredRow>`
      select ${storedColumns(userId)} from resources r where id = any(${ids}) order by array_position(${ids}, id)`;
    return rows.map(storedOf);
  });
}

export const replaceResource = async (db: Database, userId: string, before: Detail, after: Kept): Promise<Stored> =>
  (await replaceResources(db, userId, [{ before, after }]))[0] as Stored;
