import { existsSync, fsyncSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { pg_trgm } from "@electric-sql/pglite/contrib/pg_trgm";
import { createPgConfig } from "@electric-sql/pglite/node-postgres";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import { PcgError } from "@pcg-forge/core";
import { lockFolder } from "./folder-lock";

interface NodeStreams {
  NODEFS: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } };
}

/** PGlite's own file system ignores fsync, so a power cut could lose what was committed. */
class DurableFS extends NodeFS {
  override async init(...given: Parameters<NodeFS["init"]>): ReturnType<NodeFS["init"]> {
    const { emscriptenOpts } = await super.init(...given);
    const addFsync = (module: unknown): void => {
      (module as NodeStreams).NODEFS.stream_ops.fsync = ({ nfd }) => {
        // A folder has no descriptor here.
        if (nfd !== undefined) fsyncSync(nfd);
        return 0;
      };
    };
    return { emscriptenOpts: { ...emscriptenOpts, preRun: [addFsync, ...(emscriptenOpts.preRun ?? [])] } };
  }
}

export const embeddedFolder = (dataDir: string): string => join(dataDir, "postgres");

async function start(dataDir: string): Promise<PGlite> {
  const folder = embeddedFolder(dataDir);
  // A first start that was cut short leaves half a database, and nothing in it yet.
  const unfinished = join(dataDir, "first-start");
  if (existsSync(unfinished)) await rm(folder, { recursive: true, force: true });
  if (!existsSync(folder)) {
    await writeFile(unfinished, "");
    await mkdir(folder, { mode: 0o700 });
  }
  const pglite = await PGlite.create({
    fs: new DurableFS(folder),
    extensions: { pg_trgm },
    // -F turns fsync off, and the default method, fdatasync, does nothing in WebAssembly.
    startParams: [...PGlite.defaultStartParams.filter((flag) => flag !== "-F"), "-c", "wal_sync_method=fsync"],
  });
  await rm(unfinished, { force: true });
  return pglite;
}

export interface Embedded {
  /** For the `pg` driver. It allows one connection at a time. */
  connection(): object;
  close(): Promise<void>;
}

/** PostgreSQL in this process, on a folder that no other process may open meanwhile. */
export async function openEmbedded(dataDir: string): Promise<Embedded> {
  let unlock: (() => Promise<void>) | undefined;
  try {
    unlock = await lockFolder(dataDir);
    const pglite = await start(dataDir);
    return {
      connection: () => createPgConfig(pglite),
      async close() {
        await pglite.close();
        await unlock?.();
      },
    };
  } catch (error) {
    await unlock?.();
    if (error instanceof PcgError) throw error;
    throw new PcgError(
      "unavailable",
      `Cannot open the database in ${dataDir}: ${(error as Error).message}. The folder must be on a local disk, ` +
        "writable, and made by this version of PCG Forge or an earlier one. Choose another with --data-dir.",
    );
  }
}
