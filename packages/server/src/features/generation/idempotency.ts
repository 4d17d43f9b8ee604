import { canonicalJson } from "@pcg-forge/core";
import type { Request } from "express";
import type { Database } from "../../database/database";
import { json, type Sql, sql } from "../../database/sql";
import { apiError, badField } from "../../http/errors";
import { hashOf } from "../../secrets";

/** A statement that keeps a reply, to run alongside the one that stores what was `paid` for. */
export type Remember = (reply: unknown) => Sql;

const underWay = new Map<string, Promise<unknown>>();

/**
 * Runs `work` once for each `Idempotency-Key`. A repeat waits for the first here. Between servers, the table's key
 * lets only one store its result, and the other then gives that one's reply.
 */
export async function oncePerKey<Reply>(
  db: Database,
  { request, userId, body, scope }: { request: Request; userId: string; body: unknown; scope: string },
  work: (remember?: Remember) => Promise<Reply>,
): Promise<Reply> {
  const given = request.get("Idempotency-Key");
  if (given === undefined) return work();
  if (!/^[ -~]{1,255}$/.test(given)) {
    throw badField("Idempotency-Key", "Idempotency-Key must be 1 to 255 ASCII characters, such as a UUID.");
  }
  const key = `${scope} ${given}`;
  const hash = hashOf(canonicalJson(body));

  async function earlierReply(): Promise<Reply | undefined> {
    const earlier = await db.first<{ request_hash: string; reply: Reply }>`
      select request_hash, reply from idempotency_keys where user_id = ${userId} and key = ${key}`;
    if (!earlier || earlier.request_hash === hash) return earlier?.reply;
    throw apiError("idempotency_mismatch", "This Idempotency-Key was used for a different request. Use a new one.");
  }

  async function attempt(): Promise<Reply> {
    const earlier = await earlierReply();
    if (earlier) return earlier;
    try {
      return await work(
        (reply) => sql`insert into idempotency_keys select ${userId}, ${key}, ${hash}, ${json(reply)} from paid`,
      );
    } catch (error) {
      return (await earlierReply()) ?? Promise.reject(error);
    }
  }

  const name = `${userId} ${key}`;
  const turn = (underWay.get(name) ?? Promise.resolve()).then(attempt, attempt);
  underWay.set(name, turn);
  try {
    return await turn;
  } finally {
    if (underWay.get(name) === turn) underWay.delete(name);
  }
}

export const forgetOldKeys = (db: Database): Promise<number> =>
  db.run`delete from idempotency_keys where created_at < now() - interval '24 hours'`;
