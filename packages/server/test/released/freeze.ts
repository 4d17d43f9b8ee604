// Records what this version stores, for every later version to open. It needs espeak-ng and PostgreSQL.
// Run it once for each release that adds a migration, and never again for a version that is out:
//
//     npx tsx packages/server/test/released/freeze.ts 0.1.0
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { backUpStudio, restoreStudio } from "@pcg-forge/server";
import { findPostgres, startPostgres } from "../../../../scripts/test-postgres.js";
import { embeddedDatabase, serverDatabase, startStudio } from "../../../../test/support/studio";
import { furnish, viewOf } from "../furnish";
import { packFolder } from "./folder";

const version = process.argv[2] ?? "";
if (!/^\d+\.\d+\.\d+$/.test(version)) throw new Error("Give the version, such as 0.1.0.");
const out = fileURLToPath(new URL(version, import.meta.url));
mkdirSync(out, { recursive: true });

const store = await embeddedDatabase();
const studio = await startStudio({ database: store, env: { PCG_VOICE: "espeak" } });
const { people, key } = await furnish(studio);
const seen = { key, view: await viewOf(people) };
writeFileSync(join(out, "seen.json.gz"), gzipSync(JSON.stringify(seen)));
await studio.close();
writeFileSync(join(out, "data-folder.br"), packFolder(store.dataDir));
await backUpStudio(join(out, "studio.pcgbackup"), store);
await store.remove();

const server = await startPostgres();
const database = await serverDatabase(server.url);
await restoreStudio(join(out, "studio.pcgbackup"), database);
await (await startStudio({ database })).close();
const args = ["--inserts", "--no-owner", "--no-privileges", database.env.DATABASE_URL];
const dump = execFileSync(join(findPostgres(), "pg_dump"), args, { encoding: "utf8", maxBuffer: 2 ** 28 });
// Those lines are for psql, and the test loads the dump through the driver.
writeFileSync(join(out, "postgres.sql.gz"), gzipSync(dump.replace(/^\\(un)?restrict .*$/gm, "")));
await server.close();
