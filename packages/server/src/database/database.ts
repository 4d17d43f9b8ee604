import { PcgError } from "@pcg-forge/core";
import type { Knex } from "knex";
import { sql } from "./sql";

export const FOREIGN_KEY_VIOLATION = "23503";
const DEADLOCK = "40P01";
const TRIES = 4;

export const codeOf = (error: unknown): string => String((error as { code?: unknown } | undefined)?.code ?? "");

/** A lost connection, a server that is starting or stopping, or one with no room. */
function isAway(error: unknown): boolean {
  if (!(error instanceof Error) || error instanceof PcgError) return false;
  return (
    /^(08|25P03|53|57P|E[A-Z_]+$)/.test(codeOf(error)) ||
    error.name === "KnexTimeoutError" ||
    /Connection (terminated|ended)|not queryable|timeout expired/i.test(error.message)
  );
}

interface Statement {
  name: string;
  text: string;
}

const statements = new Map<string, Statement>();

/**
 * Queries as tagged templates. Inside `transaction`, use only the handle that it gives: the embedded database has one
 * connection, so the outer handle would wait for ever, and a slow call would stall everyone.
 */
export class Database {
  constructor(
    readonly knex: Knex,
    /** The embedded database has one session for all connections, where statements' names would collide. */
    private readonly canPrepare = false,
  ) {}

  async rows<Row>(strings: TemplateStringsArray, ...values: unknown[]): Promise<Row[]> {
    const query = sql(strings, ...values);
    return (await this.guarded(() => this.knex.raw(query.text, query.values as Knex.Value[]))).rows;
  }

  async first<Row>(strings: TemplateStringsArray, ...values: unknown[]): Promise<Row | undefined> {
    return (await this.rows<Row>(strings, ...values))[0];
  }

  /** As `rows`, for the few statements of every request: each connection parses and plans them only once. */
  async rowsPrepared<Row>(strings: TemplateStringsArray, ...given: unknown[]): Promise<Row[]> {
    if (!this.canPrepare) return this.rows<Row>(strings, ...given);
    const { text, values } = sql(strings, ...given);
    let statement = statements.get(text);
    if (!statement) {
      statement = { name: `pcg_${statements.size}`, text: this.knex.client.positionBindings(text) };
      statements.set(text, statement);
    }
    return (await this.executeSql(statement, values as unknown[])).rows;
  }

  /** For a query that always gives a row, such as a count. */
  async one<Row>(strings: TemplateStringsArray, ...values: unknown[]): Promise<Row> {
    const row = await this.first<Row>(strings, ...values);
    if (!row) throw new PcgError("not_found", "That was deleted while the request ran.");
    return row;
  }

  /** Gives the number of rows changed. */
  async run(strings: TemplateStringsArray, ...values: unknown[]): Promise<number> {
    const query = sql(strings, ...values);
    return (await this.guarded(() => this.knex.raw(query.text, query.values as Knex.Value[]))).rowCount ?? 0;
  }

  /** SQL as the driver takes it, with `$1` for values, for a library that writes its own. */
  // biome-ignore lint/suspicious/noExplicitAny: pg-boss types its rows so.
  executeSql(text: string | Statement, values?: unknown[]): Promise<{ rows: any[] }> {
    const { client, isTransaction } = this.knex;
    return this.guarded(async () => {
      const connection = await client.acquireConnection();
      try {
        return await connection.query(typeof text === "string" ? { text, values } : { ...text, values });
      } catch (error) {
        // The text may have begun a transaction, which the connection's next user must not inherit.
        if (!isTransaction && typeof text === "string") await connection.query("rollback").catch(() => undefined);
        throw error;
      } finally {
        await client.releaseConnection(connection);
      }
    });
  }

  /** `work` runs again after a deadlock, so it must change nothing outside the database. */
  transaction<T>(work: (db: Database) => Promise<T>): Promise<T> {
    if (this.knex.isTransaction) return work(this);
    return this.guarded(() => this.knex.transaction((inner) => work(new Database(inner, this.canPrepare))));
  }

  /** Until this transaction ends, no other on any server gets past the same name. */
  async lock(name: string): Promise<void> {
    await this.run`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`;
  }

  private async guarded<T>(work: () => PromiseLike<T>): Promise<T> {
    for (let tries = 1; ; tries++) {
      try {
        return await work();
      } catch (error) {
        if (codeOf(error) === DEADLOCK && !this.knex.isTransaction && tries < TRIES) continue;
        if (!isAway(error)) throw error;
        const away = new PcgError("unavailable", "The database is not available. Try again soon.");
        throw Object.assign(away, { cause: error });
      }
    }
  }
}
