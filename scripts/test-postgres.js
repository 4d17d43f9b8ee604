// A throwaway PostgreSQL server on loopback, for tests and benchmarks.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

const DEBIAN = "/usr/lib/postgresql";

/** The folder that holds initdb: PCG_POSTGRES_BIN, Debian's newest, or one on PATH. */
export function findPostgres() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  const folders = [process.env.PCG_POSTGRES_BIN, ...versions.map((version) => join(DEBIAN, version, "bin"))];
  return [...folders, ...(process.env.PATH ?? "").split(delimiter)].find(
    (folder) => folder && existsSync(join(folder, "initdb")),
  );
}

export async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await new Promise((closed) => probe.close(closed));
  return port;
}

/** PostgreSQL refuses to run as root. */
function ordinaryUser() {
  if (process.getuid?.() !== 0) return undefined;
  const [uid, gid] = ["-u", "-g"].map((flag) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" })));
  return { uid, gid };
}

/** `stop` and `start` keep the data, and `close` deletes it. `durable` keeps fsync on, as a benchmark needs. */
export async function startPostgres({ durable = false } = {}) {
  const bin = findPostgres();
  const folder = mkdtempSync(join(tmpdir(), "pcg-postgres-"));
  const user = ordinaryUser();
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: "C" } };
  const init = ["-D", folder, "-U", "postgres", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"];
  execFileSync(join(bin, "initdb"), init, { ...options, stdio: "pipe" });
  const port = await freePort();
  let child;

  function start() {
    const args = ["-D", folder, "-h", "127.0.0.1", "-p", String(port), "-k", "", ...(durable ? [] : ["-F"])];
    child = spawn(join(bin, "postgres"), args, { ...options, stdio: ["ignore", "ignore", "pipe"] });
    let log = "";
    return new Promise((resolve, reject) => {
      child.once("exit", () => reject(new Error(`PostgreSQL did not start:\n${log}`)));
      child.stderr.on("data", (chunk) => {
        log = (log + chunk).slice(-10_000);
        if (log.includes("ready to accept connections")) resolve();
      });
    });
  }

  async function stop() {
    if (child.kill("SIGINT")) await once(child, "exit");
  }

  const abandon = () => child.kill("SIGQUIT");
  process.once("exit", abandon);
  await start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    start,
    stop,
    async close() {
      process.off("exit", abandon);
      await stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
