// Servers in processes of their own, each with a new database on a throwaway PostgreSQL server, all on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Agent, request } from "node:http";
import pg from "pg";
import { startPostgres } from "../../scripts/test-postgres.js";
import { PCG } from "./measure.js";

const agent = new Agent({ keepAlive: true });

/** Lighter than fetch, which would take a share of the machine from the server. Gives `{ status, headers, text }`. */
export function send(url, { headers, body } = {}) {
  const options = { agent, method: body ? "POST" : "GET", headers: { "content-type": "application/json", ...headers } };
  return new Promise((resolve, reject) => {
    const sent = request(url, options, (response) => {
      let text = "";
      response.setEncoding("utf8").on("error", reject);
      response.on("data", (chunk) => (text += chunk));
      response.on("end", () => resolve({ status: response.statusCode, headers: response.headers, text }));
    });
    sent.on("error", reject).end(body && JSON.stringify(body));
  });
}

export async function call(url, options) {
  const { status, headers, text } = await send(url, options);
  if (status >= 300) throw new Error(`${url} answered ${status}: ${text}`);
  return { ...JSON.parse(text), headers };
}

/** A new account's headers. */
export async function signUp({ url }, name) {
  const body = { name, email: `${name}@example.com`, password: "anvil-and-t0ngs" };
  return { cookie: (await call(`${url}/v1/auth/signup`, { body })).headers["set-cookie"][0].split(";")[0] };
}

async function query(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** Runs `work({ serve, studio })`, and then stops all that it started. */
export async function withService(work) {
  const postgres = await startPostgres({ durable: true });
  const children = [];

  async function serve(args, env) {
    const name = `bench_${children.length}`;
    await query(postgres.url, `create database ${name}`);
    const DATABASE_URL = postgres.url.replace(/\w+$/, name);
    const child = spawn(process.execPath, args, { env: { DATABASE_URL, ...env }, stdio: ["ignore", "ignore", "pipe"] });
    children.push(child);
    let said = "";
    const url = await new Promise((resolve, reject) => {
      child.once("exit", () => reject(new Error(`A server did not start: ${said}`)));
      child.stderr.on("data", function listen(chunk) {
        said += chunk;
        const found = /running at (\S+)\n/.exec(said);
        if (!found) return;
        child.stderr.off("data", listen).resume();
        resolve(found[1]);
      });
    });
    return { url, query: (text) => query(DATABASE_URL, text) };
  }

  // Every client has the same address here, so the limit on an address is raised out of the way.
  const studio = (env) => serve([PCG, "studio", "--port", "0"], { PCG_RATE_LIMIT: "100000000", ...env });
  try {
    return await work({ serve, studio });
  } finally {
    await Promise.all(children.map((child) => child.kill() && once(child, "exit")));
    await postgres.close();
  }
}
