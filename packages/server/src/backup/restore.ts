import { PcgError, shown } from "@pcg-forge/core";
import { codeOf, type Database } from "../database/database";
import { migrate } from "../database/migrate";
import { migrations } from "../database/migrations";
import { Sql } from "../database/sql";
import { type BackupSummary, damaged, type Heading, type Row, readBackup } from "./file";
import { type Column, listOf, ownTables, quoted, type Table } from "./tables";

const BYTES_AT_ONCE = 2 ** 21;
const STAGE = "pcg_restoring";

const namesOf = (columns: readonly Column[]): Sql => listOf(columns.map(({ name }) => quoted(name)));

async function refuseIfUsed(db: Database, tables: readonly Table[]): Promise<void> {
  for (const { name, ref } of tables) {
    await db.run`lock table ${ref} in exclusive mode`;
    if (!(await db.first`select from ${ref} limit 1`)) continue;
    throw new PcgError(
      "invalid_value",
      `This database has data already (in ${name}). Restore into a new data folder or an empty database. ` +
        "Nothing was changed.",
    );
  }
}

/** Triggers keep counts, which the rows bring with them. Sequences go on from the highest number that came. */
async function filling(db: Database, tables: readonly Table[], fill: () => Promise<unknown>): Promise<void> {
  for (const { ref } of tables) await db.run`alter table ${ref} disable trigger user`;
  await fill();
  for (const { ref, columns } of tables) {
    await db.run`alter table ${ref} enable trigger user`;
    for (const { name, sequence } of columns) {
      if (sequence) await db.run`select setval(${sequence}, max(${quoted(name)})) from ${ref}`;
    }
  }
}

async function load(db: Database, path: string): Promise<void> {
  const tables = await ownTables(db);
  let into: Table | undefined;
  let [rows, bytes]: [string[], number] = [[], 0];

  function tableOf({ table, columns }: Heading): Table {
    const found = tables.find(({ name }) => name === table);
    const known = columns.flatMap((name) => found?.columns.find((column) => column.name === name) ?? []);
    if (!found || known.length < columns.length) throw damaged(path, `its table ${shown(table)} is unknown`);
    return { ...found, columns: known };
  }

  async function flush(): Promise<void> {
    if (!into || rows.length === 0) return;
    const values = listOf(into.columns.map(({ type }, i) => new Sql(`(line ->> ${i})::${type}`)));
    await db.run`
      insert into ${into.ref} (${namesOf(into.columns)}) overriding system value
      select ${values} from jsonb_array_elements(${`[${rows.join()}]`}::jsonb) as line`;
    [rows, bytes] = [[], 0];
  }

  async function visit(entry: Heading | Row): Promise<void> {
    if (!Array.isArray(entry) || bytes > BYTES_AT_ONCE) await flush();
    if (Array.isArray(entry)) {
      const text = JSON.stringify(entry);
      rows.push(text);
      bytes += text.length;
    } else into = tableOf(entry);
  }

  await filling(db, tables, () => readBackup(path, visit).then(flush));
}

/** An older backup's rows go into the schema of their day, and then through the migrations that came since. */
async function loadOlder(db: Database, path: string, applied: readonly string[]): Promise<void> {
  const tables = await ownTables(db);
  const { search_path: before } = await db.one<{ search_path: string }>`show search_path`;
  await db.run`create schema ${quoted(STAGE)}`;
  await db.run`select set_config('search_path', ${`${STAGE}, ${before}`}, true)`;
  for (const name of applied) await db.knex.raw(migrations[name] as string);
  await load(db, path);
  for (const [name, text] of Object.entries(migrations)) if (!applied.includes(name)) await db.knex.raw(text);
  await db.run`select set_config('search_path', ${before}, true)`;
  await filling(db, tables, async () => {
    for (const { name, ref, columns } of tables) {
      const names = namesOf(columns);
      await db.run`insert into ${ref} (${names}) overriding system value select ${names} from ${quoted(STAGE, name)}`;
    }
  });
  await db.run`drop schema ${quoted(STAGE)} cascade`;
}

/** All or nothing. `summary` is from a first reading of the file, which found it whole. */
export async function restore(outer: Database, path: string, summary: BackupSummary): Promise<void> {
  const isCurrent = Object.keys(migrations).every((name) => summary.migrations.includes(name));
  await outer.transaction(async (db) => {
    await db.lock("migrations");
    await refuseIfUsed(db, await ownTables(db));
    await migrate(db);
    await (isCurrent ? load(db, path) : loadOlder(db, path, summary.migrations)).catch((error: unknown) => {
      // PostgreSQL's classes of a bad value and a broken constraint.
      throw /^2[23]/.test(codeOf(error)) ? damaged(path, "its rows do not fit together") : error;
    });
    for (const { ref } of await ownTables(db)) await db.run`analyze ${ref}`;
  });
}
