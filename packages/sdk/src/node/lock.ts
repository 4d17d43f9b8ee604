import { join } from "node:path";
import { PcgError } from "@pcg-forge/core";
import { errorCodeOf, fileError, makeFolder } from "./files";

/** A holder that was killed stops refreshing its lock, which is taken over after this long. */
const STALE_MS = 10_000;
const RETRY_MS = 100;

/** Runs `work` while no other process holds the lock `name` in that folder. */
export async function withLock<T>(folder: string, name: string, work: () => Promise<T>, waitSeconds = 60): Promise<T> {
  const { default: lockfile } = await import("proper-lockfile");
  const lockfilePath = join(folder, name);
  let release: () => Promise<void>;
  try {
    await makeFolder(folder);
    release = await lockfile.lock(lockfilePath, {
      lockfilePath,
      realpath: false,
      stale: STALE_MS,
      update: 1000,
      // The library's default would throw from a timer, in the middle of the work.
      onCompromised: () => undefined,
      retries: { retries: (waitSeconds * 1000) / RETRY_MS, factor: 1, minTimeout: RETRY_MS },
    });
  } catch (error) {
    if (errorCodeOf(error) !== "ELOCKED") throw fileError("write", folder, error);
    throw new PcgError("busy", `Another pcg is working in ${folder}. Wait for it to finish, then try again.`);
  }
  try {
    return await work();
  } finally {
    await release().catch(() => undefined);
  }
}
