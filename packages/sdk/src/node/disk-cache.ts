import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import type { ReplyCache } from "../model/options";
import { writeWhole } from "./files";

/** Where PCG Forge keeps what it can fetch or make again: `PCG_CACHE_DIR`, or the system's place for caches. */
export function cacheFolder(): string {
  const { PCG_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (PCG_CACHE_DIR) return PCG_CACHE_DIR;
  const usual = process.platform === "darwin" ? join(homedir(), "Library", "Caches") : join(homedir(), ".cache");
  return join(XDG_CACHE_HOME || LOCALAPPDATA || usual, "pcg-forge");
}

/** Keeps a model's accepted replies as one file each. A damaged one fails the checks, and is asked for again. */
export function diskCache(folder: string = join(cacheFolder(), "replies")): ReplyCache {
  const pathOf = (key: string): string => join(folder, key.slice(0, 2), `${key}.txt`);
  return {
    get: (key) => readFile(pathOf(key), "utf8").catch(() => undefined),
    set: (key, reply) => writeWhole(pathOf(key), reply, { durable: false }),
  };
}
