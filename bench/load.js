// A studio on a PostgreSQL server: its throughput under load, and how its library scales.
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { findPostgres } from "../scripts/test-postgres.js";
import { median, whole } from "./support/measure.js";
import { call, send, signUp, withService } from "./support/service.js";

const BARE = fileURLToPath(new URL("support/bare-server.js", import.meta.url));
const CLIENTS = 50;
const SECONDS = 30;
const WARM_UP_SECONDS = 3;
const ONE_ITEM = { module: "lootcrafter", config: { quantity: 1 }, save: true };

async function hammer({ url }, accounts, seconds) {
  const [started, times] = [performance.now(), []];
  const errors = [];
  async function client(headers) {
    for (let now = started; now - started < seconds * 1000; now = performance.now()) {
      const failed = (error) => ({ status: error.code });
      const { status } = await send(`${url}/v1/generate`, { headers, body: ONE_ITEM }).catch(failed);
      if (status === 200) times.push(performance.now() - now);
      else errors.push(status);
    }
  }
  await Promise.all(accounts.map(client));
  return { errors, times, rate: times.length / ((performance.now() - started) / 1000) };
}

export async function throughput({ serve, studio }) {
  const [bare, forge] = [await serve([BARE]), await studio({ PCG_ENFORCE_PLANS: "true" })];
  const accounts = await Promise.all(Array.from({ length: CLIENTS }, (_, i) => signUp(forge, `client${i}`)));
  await forge.query("insert into subscriptions (user_id, plan_code, status) select id, 'indie', 'active' from users");
  const warmUp = await hammer(forge, accounts, WARM_UP_SECONDS);
  await hammer(bare, accounts, WARM_UP_SECONDS);
  // Half before and half after, so that a change in the machine's load falls on both.
  const before = await hammer(bare, accounts, SECONDS / 2);
  const { rate, errors, times } = await hammer(forge, accounts, SECONDS);
  const after = await hammer(bare, accounts, SECONDS / 2);
  if (before.errors.length + after.errors.length > 0) throw new Error("The bare route failed, so it is no yardstick.");
  const bareRate = (before.rate + after.rate) / 2;
  const [{ count }] = await forge.query("select count(*) from resources where saved");
  const failures = [...warmUp.errors, ...errors];
  const faults = failures.length + Math.abs(count - times.length - warmUp.times.length);
  const slowest = times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.99)];
  return [
    { measure: "Bare Express route with one insert", value: `${whole(bareRate)} requests/s` },
    { measure: `Generate and save an item, ${CLIENTS} clients, ${SECONDS} s`, value: `${whole(rate)} requests/s` },
    { measure: "Its latency: median, 99th percentile", value: `${whole(median(times))} ms, ${whole(slowest)} ms` },
    {
      measure: "Errors and lost writes",
      value: failures.length > 0 ? `${faults} (${[...new Set(failures)]})` : faults,
      target: "0",
      met: faults === 0,
    },
    {
      measure: "Throughput against the bare route",
      value: (rate / bareRate).toFixed(2),
      target: "at least 0.3",
      met: rate / bareRate >= 0.3,
    },
  ];
}

const JOB = 10_000;
const ROUNDS = 41;
const LISTINGS = {
  "First page": "",
  "First page by name": "sort=name",
  "First page by rarity": "sort=rarity",
  'Search for "the", a common word': "q=the",
  'Search for "sword"': "q=sword",
  'Search for "frost axe"': "q=frost+axe",
  'Search for "zeppelin", with no match': "q=zeppelin",
};

async function library(studio, size) {
  const forge = await studio();
  const headers = await signUp(forge, "collector");
  const started = performance.now();
  for (let seed = 0; seed < size / JOB; seed++) {
    const body = { module: "lootcrafter", seed, save: true, config: { quantity: JOB } };
    let job = (await call(`${forge.url}/v1/jobs`, { headers, body })).data;
    while (!job.ended_at) job = (await sleep(100).then(() => call(`${forge.url}/v1/jobs/${job.id}`, { headers }))).data;
    if (job.error) throw new Error(job.error.message);
  }
  const jobSeconds = (performance.now() - started) / 1000 / (size / JOB);
  // What autovacuum would do within a minute.
  await forge.query("vacuum analyze");
  return { jobSeconds, list: (query) => call(`${forge.url}/v1/resources?kind=item&${query}`, { headers }) };
}

export async function scaling({ studio }) {
  const [small, large] = [await library(studio, 10_000), await library(studio, 100_000)];
  const rows = [{ measure: "A job of 10,000 saved items", value: `${large.jobSeconds.toFixed(1)} s` }];
  for (const [measure, query] of Object.entries(LISTINGS)) {
    const times = [[], []];
    for (let round = 0; round < ROUNDS * 2; round++) {
      const started = performance.now();
      await [small, large][round % 2].list(query);
      times[round % 2].push(performance.now() - started);
    }
    const [few, many] = times.map(median);
    rows.push({
      measure: `${measure}: 100,000 resources against 10,000`,
      value: `${(many / few).toFixed(2)} (${many.toFixed(1)} ms, ${few.toFixed(1)} ms)`,
      target: "at most 3",
      met: many / few <= 3,
    });
  }
  return rows;
}

export default async function load() {
  if (!findPostgres()) return [{ measure: "Load", value: "not run: install PostgreSQL, or set PCG_POSTGRES_BIN" }];
  return [...(await withService(throughput)), ...(await withService(scaling))];
}
