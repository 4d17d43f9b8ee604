import { PcgError } from "@pcg-forge/core";
import type { Knex } from "knex";
import type { Database } from "./database";
import { migrations } from "./migrations";

const migrationSource: Knex.MigrationSource<string> = {
  getMigrations: async () => Object.keys(migrations),
  getMigrationName: (name) => name,
  getMigration: async (name) => ({
    up: (knex) => knex.raw(migrations[name] as string),
    down: () => Promise.reject(new Error("Migrations only run forwards. Restore a backup instead.")),
  }),
};

export const unknownAmong = (names: readonly string[]): string | undefined =>
  names.find((name) => !Object.hasOwn(migrations, name));

/** The migrations that a database has had. One from a newer version is refused. */
export async function appliedMigrations(db: Database): Promise<string[]> {
  if (!(await db.knex.schema.hasTable("migrations"))) return [];
  const names = (await db.rows<{ name: string }>`select name from migrations order by id`).map(({ name }) => name);
  const unknown = unknownAmong(names);
  if (!unknown) return names;
  throw new PcgError(
    "newer_database",
    `This database was last used by a newer version of PCG Forge (it has the migration ${unknown}). ` +
      "Upgrade PCG Forge. Nothing was changed.",
  );
}

/** All or nothing, and one server at a time, so that neither a crash nor a second server leaves half a schema. */
export async function migrate(outer: Database): Promise<void> {
  await outer.transaction(async (db) => {
    await db.lock("migrations");
    if ((await appliedMigrations(db)).length === Object.keys(migrations).length) return;
    await db.knex.migrate.latest({ migrationSource, tableName: "migrations" });
  });
}
