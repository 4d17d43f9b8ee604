import { mkdtemp, realpath, rm, symlink } from "node:fs/promises";
import { connect, createServer, type Server } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PcgError } from "@pcg-forge/core";
import { withLock } from "@pcg-forge/sdk/node";
import { hashOf } from "../secrets";
import { codeOf } from "./database";

const SOCKET = "in-use.sock";
const LONGEST_SOCKET_PATH = 100;

function listen(path: string): Promise<Server | undefined> {
  return new Promise((resolve, reject) => {
    const server = createServer((visitor) => visitor.destroy());
    server.on("error", (error) => (codeOf(error) === "EADDRINUSE" ? resolve(undefined) : reject(error)));
    server.listen(path, () => resolve(server.unref()));
  });
}

function isAbandoned(path: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(path, () => {
      socket.destroy();
      resolve(false);
    });
    socket.on("error", (error) => resolve(["ECONNREFUSED", "ENOENT", "ENOTSOCK"].includes(codeOf(error))));
  });
}

async function takeOver(path: string): Promise<Server | undefined> {
  const server = await listen(path);
  if (server || !(await isAbandoned(path))) return server;
  await rm(path, { force: true });
  return listen(path);
}

async function hold(folder: string): Promise<Server | undefined> {
  if (process.platform === "win32") return listen(`\\\\.\\pipe\\pcg-forge-${hashOf(folder.toLowerCase())}`);
  const path = join(folder, SOCKET);
  if (Buffer.byteLength(path) <= LONGEST_SOCKET_PATH) return takeOver(path);
  const shortcuts = await mkdtemp(join(tmpdir(), "pcg-"));
  try {
    await symlink(folder, join(shortcuts, "to"));
    return await takeOver(join(shortcuts, "to", SOCKET));
  } finally {
    await rm(shortcuts, { recursive: true });
  }
}

/**
 * Keeps other processes out of a data folder, and gives the function that lets go. The lock is a listening socket:
 * the system ends it with its process, so neither a reused process id nor a sleeping laptop can mislead it.
 */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  // Two processes that both find a dead owner must not both take its place.
  const server = await withLock(folder, "opening.lock", async () => hold(await realpath(folder)));
  if (!server) {
    throw new PcgError(
      "busy",
      `Another pcg process is using the data folder ${folder}. Stop it first, or choose another folder with --data-dir.`,
    );
  }
  return () => new Promise((closed) => server.close(() => closed()));
}
