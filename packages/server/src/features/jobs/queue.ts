import { EventEmitter } from "node:events";
import PgBoss from "pg-boss";
import type { Database } from "../../database/database";
import type { Settings } from "../../settings";
import type { Feature } from "../feature";
import type { JobType } from "./job-type";

/** A part that a worker has taken. It goes back to the queue unless the worker shows signs of life. */
export interface Ticket {
  id: string;
  type: JobType;
  /** How often it was taken before, and not finished. */
  failures: number;
  timeoutSeconds: number;
}

/** Each new part joins the back of the queue, so nobody waits behind more than this many of another user's. */
const PARTS_FOR_EACH_USER = 4;
/** A worker gives up long before this, and says why. */
const RETRY_LIMIT = 1_000_000;

const bossOn = (db: Database): PgBoss => new PgBoss({ db, supervise: false, schedule: false });

/** Hands out the parts of jobs through pg-boss, where each has the id of its row. Emits a type's name for new work. */
export class Queue extends EventEmitter {
  private readonly boss: PgBoss;

  constructor(
    private readonly db: Database,
    readonly types: readonly JobType[],
    readonly timeoutSeconds: number,
  ) {
    super();
    this.boss = bossOn(db);
    this.setMaxListeners(0);
  }

  typeOf({ type }: { type: string }): JobType {
    return this.types.find(({ name }) => name === type) as JobType;
  }

  /** Queues a user's next parts, a few at a time and from each of their jobs in turn. Repeating it changes nothing. */
  async fill(db: Database, userId: string, { name, inOrder }: JobType): Promise<void> {
    const parts = await db.rows<{ id: string }>`
      select next.id from jobs, lateral (
        select id, row_number() over (order by first) as turn from job_parts
        where job_id = jobs.id and not stored order by first limit ${inOrder ? 1 : PARTS_FOR_EACH_USER}) next
      where user_id = ${userId} and type = ${name} and ended_at is null
      order by turn, created_at limit ${PARTS_FOR_EACH_USER}`;
    const terms = { name, expireInSeconds: this.timeoutSeconds, retryLimit: RETRY_LIMIT, retryDelay: 1 };
    if (parts.length === 0) return;
    await this.boss.insert(
      parts.map(({ id }) => ({ id, ...terms })),
      { db },
    );
  }

  async take(type: JobType): Promise<Ticket | undefined> {
    const [taken] = await this.boss.fetch(type.name, { includeMetadata: true, batchSize: 1 });
    return taken && { id: taken.id, type, failures: taken.retryCount, timeoutSeconds: Number(taken.expireInSeconds) };
  }

  /** False where the part is no longer wanted. pg-boss 10 has no heartbeat of its own, and times a part from its start. */
  async keepAlive({ id, type }: Ticket): Promise<boolean> {
    const kept = await this.db.run`
      update pgboss.job set started_on = now() where name = ${type.name} and id = ${id}
      and exists (select from job_parts where id = ${id} and not stored)`;
    return kept > 0;
  }

  async remove(db: Database, { name }: JobType, ids: string[]): Promise<void> {
    if (ids.length > 0) await this.boss.deleteJob(name, ids, { db });
  }

  async retry({ id, type }: Ticket): Promise<void> {
    await this.boss.fail(type.name, id);
  }

  /** Takes back the parts of workers that have gone silent. */
  async reclaim(): Promise<void> {
    await this.boss.expire();
  }
}

export async function openQueue(outer: Database, features: readonly Feature[], settings: Settings): Promise<Queue> {
  const types = features.flatMap(({ jobTypes = [] }) => jobTypes);
  // This installs or upgrades pg-boss's own tables, and leaves nothing running.
  await bossOn(outer).start();
  await outer.transaction(async (db) => {
    await db.lock("migrations");
    const boss = bossOn(db);
    for (const { name } of types) await boss.createQueue(name);
  });
  return new Queue(outer, types, settings.workerTimeoutSeconds);
}
