import type { Database } from "../database/database";
import { migrations } from "../database/migrations";
import { Sql } from "../database/sql";

export interface Column {
  name: string;
  type: string;
  sequence: string | null;
}

export interface Table {
  name: string;
  /** With its schema, ready for a statement. */
  ref: Sql;
  columns: Column[];
}

/** Counts of recent attempts, which a visit alone creates. They are neither saved nor a sign of data. */
const PASSING = ["attempts"];

export const quoted = (...names: string[]): Sql =>
  new Sql(names.map((name) => `"${name.replaceAll('"', '""')}"`).join("."));

export const listOf = (pieces: readonly Sql[]): Sql => new Sql(pieces.map(({ text }) => text).join(", "));

/** The tables of the current schema that a migration made, each after those that it refers to. */
export async function ownTables(db: Database): Promise<Table[]> {
  const made = Object.values(migrations).flatMap((text) =>
    [...text.matchAll(/(?:create table(?: if not exists)?|rename to)\s+(\w+)/gi)].map(([, name]) => name as string),
  );
  const found = await db.rows<{ schema: string; name: string; columns: Column[]; needs: string[] }>`
    select current_schema() as schema, relname as name,
      (select json_agg(json_build_object(
          'name', attname, 'type', format_type(atttypid, atttypmod),
          'sequence', pg_get_serial_sequence(t.oid::regclass::text, attname)) order by attnum)
        from pg_attribute where attrelid = t.oid and attnum > 0 and not attisdropped and attgenerated = '') as columns,
      array(select relname::text from pg_constraint join pg_class p on p.oid = confrelid
        where conrelid = t.oid and p.oid <> t.oid) as needs
    from pg_class t join pg_namespace n on n.oid = relnamespace
    where relkind = 'r' and nspname = current_schema() and relname = any(${made}) and relname <> all(${PASSING})
    order by relname`;
  const ordered: Table[] = [];
  const seen = new Set<string>();
  const add = (name: string): void => {
    const table = found.find((one) => one.name === name);
    if (!table || seen.has(name)) return;
    seen.add(name);
    table.needs.forEach(add);
    ordered.push({ name, ref: quoted(table.schema, name), columns: table.columns });
  };
  for (const { name } of found) add(name);
  return ordered;
}
