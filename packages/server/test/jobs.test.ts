import { createForge } from "@pcg-forge/sdk";
import { API_LIMITS, contentOf } from "@pcg-forge/sdk/api";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { failure, isModelText, modelServer } from "../../../test/support/model-server";
import { ashfall } from "../../../test/support/settings";
import { describeOnBothDatabases, startStudio } from "../../../test/support/studio";
import { all, failureOf, idsOf, invite, newProject, race, studioFor, usageOf, withoutIds } from "./support";

const forge = createForge({ env: {} });
const SOON = { timeout: 120_000, interval: 50 };

const start = async (client, body, more) => (await client.request("POST /v1/jobs", { body, ...more })).data;
const look = async (client, { id }) => (await client.request("GET /v1/jobs/:id", { params: { id } })).data;
const cancel = async (client, { id }) => (await client.request("POST /v1/jobs/:id/cancel", { params: { id } })).data;
const download = (client, { id }, format) =>
  client.request("GET /v1/jobs/:id/download", { params: { id }, query: { format } });
const when = (client, job, isReady) => vi.waitUntil(() => look(client, job).then((now) => isReady(now) && now), SOON);
const ended = (client, job) => when(client, job, ({ ended_at }) => ended_at);
const byModel = (quantity, more) => ({ module: "items", writer: "model", config: { quantity }, ...more });

describeOnBothDatabases("a job", (database) => {
  let model;
  let answer;
  beforeAll(async () => {
    model = await modelServer((...call) => answer?.(...call), { keepOpen: true });
  });
  const studio = studioFor(database, () => ({ ...model.env, PCG_ENFORCE_PLANS: "true", PCG_WORKER_TIMEOUT: "8" }));
  afterAll(() => model.close());

  async function indie() {
    const user = await studio.signUp();
    await studio.admin.grant(user.email, "indie");
    return user;
  }

  /** The model answers this many calls, and then no more until `release`. */
  function holdModelAfter(calls) {
    const [gate, first] = [{ waiting: 0 }, model.requests.length];
    const released = new Promise((release) => Object.assign(gate, { release: () => release() }));
    answer = (_body, turn) => (turn - first < calls ? undefined : ++gate.waiting && released);
    onTestFinished(() => {
      answer = undefined;
      gate.release();
    });
    return gate;
  }

  test.each([
    ["names", { config: { quantity: 1201, maxLength: 5 } }, 25],
    [
      "items",
      { text: "cursed swords", config: { quantity: 215 }, vary: { level_requirement: { from: 1, to: 9 } } },
      22,
    ],
    ["quests", { config: { quantity: 111 }, setting: ashfall }, 12],
    ["characters", { config: { quantity: 104, race: "dwarff" } }, 21],
  ])("gives the %s of a local run, at a unit for each request that it stands for", async (kind, asked, units) => {
    const [ada, request, seen] = [await indie(), { seed: 7, ...asked }, []];
    const local = await forge.generate(kind, request);
    const { resources, meta } = await ada.generate(kind, request, { onProgress: ({ done }) => seen.push(done) });
    expect(withoutIds(resources)).toBe(withoutIds(local.resources));
    expect(meta).toEqual({ ...local.meta, job_id: expect.any(String) });
    expect([seen[0], seen.at(-1)]).toEqual([0, resources.length]);
    expect((await usageOf(ada)).total).toBe(units);
    expect((await ada.request("GET /v1/jobs")).data).toMatchObject([{ id: meta.job_id, status: "completed", units }]);
  });

  test("can be downloaded, exported and rerolled", async () => {
    const ada = await indie();
    const job = await ada.runJob({ module: "items", config: { quantity: 120, rarity: "epic" }, export_format: "csv" });
    await ada.generate("items", {}, { save: true });
    const items = (await all(ada.resources({ jobId: job.id, sort: "oldest" }))).map(contentOf);
    expect(items).toHaveLength(120);
    const textOf = async (format) =>
      Buffer.from(await (await download(ada, job, format)).blob.arrayBuffer()).toString();
    expect(await textOf()).toBe(forge.export(items, "csv").content);
    expect(await textOf("godot")).toBe(forge.export(items, "godot").content);
    const body = { format: "json", job_id: job.id };
    expect(JSON.parse((await ada.request("POST /v1/export", { body })).data.content)).toEqual(items);
    const { data } = await ada.request("POST /v1/resources/:id/reroll", { params: { id: items[119].id }, body: {} });
    expect(data.rarity).toBe("epic");

    const stranger = await indie();
    expect(await all(stranger.resources({ jobId: job.id }))).toEqual([]);
    expect((await failureOf(stranger.request("POST /v1/export", { body }))).message).toContain("nothing to export");
  });

  test("goes into a project, with its cast and clear of its names", async () => {
    const ada = await indie();
    const into = { projectId: (await newProject(ada, { setting: ashfall })).id };
    const cast = idsOf((await ada.generate("characters", { config: { quantity: 5 } }, into)).resources);
    const first = await ada.generate("quests", { seed: 1, config: { quantity: 5 } }, into);
    const { resources } = await ada.generate("quests", { seed: 1, config: { quantity: 105 } }, into);
    expect(new Set([...first.resources, ...resources].map(({ title }) => title)).size).toBe(110);
    expect(resources.slice(100).some(({ npcs }) => npcs.some((npc) => cast.includes(npc.character_id)))).toBe(true);
    expect(await all(ada.resources(into))).toHaveLength(115);
  });

  test("tells no story that its project, or an earlier part, has told", async () => {
    const ada = await indie();
    const stories = Array.from({ length: 110 }, (_, i) => ({
      id: `goat_${i}`,
      title: `Goat ${i}`,
      theme: "theft",
      trouble: { text: `{Who} has lost goat number ${i}.` },
      goals: { fetch: { thing: "goat" } },
    }));
    const setting = { packs: [{ format: 1, id: "goats", quests: { stories } }] };
    const into = { projectId: (await newProject(ada, { setting })).id };
    const told = [];
    for (const quantity of [5, 105]) {
      const request = { seed: quantity, config: { quantity, story_theme: "theft" } };
      const { resources } = await ada.generate("quests", request, into);
      told.push(...resources.map(({ description }) => /goat number (\d+)/.exec(description)[1]));
    }
    expect(new Set(told).size).toBe(110);
  });

  test("is refused at once, and free, if it cannot work or cannot be paid for", async () => {
    const ada = await studio.signUp();
    const impossible = { quantity: 60, minLength: 2, maxLength: 3, phonetics: { syllableCount: { min: 6, max: 6 } } };
    for (const [body, code] of [
      [{ module: "names", config: { quantity: API_LIMITS.resourcesInJob + 1 } }, "invalid_request"],
      [{ module: "names", config: impossible }, "conflict"],
      [{ module: "spells" }, "invalid_request"],
      [{ module: "items", config: { quantity: 20 }, export_format: "godot" }, "plan_required"],
      [{ module: "items", config: { quantity: 151 } }, "quota_exceeded"],
    ]) {
      expect((await failureOf(start(ada, body))).code).toBe(code);
    }
    expect([(await usageOf(ada)).total, (await ada.request("GET /v1/jobs")).data]).toEqual([0, []]);
    expect(await race(8, () => ada.runJob({ module: "items", config: { quantity: 41 } }))).toEqual({
      ok: 3,
      quota_exceeded: 5,
    });
  });

  test("starts once for each Idempotency-Key", async () => {
    const ada = await indie();
    const call = () => ada.generate("items", { config: { quantity: 11 } }, { idempotencyKey: "once" });
    const replies = await Promise.all([call(), call(), call()]);
    expect([...replies, await call()]).toEqual(Array(4).fill(replies[0]));
    expect((await usageOf(ada)).total).toBe(2);
  });

  test("keeps what it stored when it is cancelled, refunds the rest, and stops calling the model", async () => {
    const [ada, stop] = [await indie(), new AbortController()];
    const gate = holdModelAfter(15);
    const onProgress = ({ done }) => done > 0 && gate.waiting > 0 && stop.abort();
    const { module, ...request } = byModel(100);
    const { code, job, resources } = await failureOf(
      ada.generate(module, request, { signal: stop.signal, onProgress }),
    );
    expect(job).toMatchObject({ status: "cancelled", error: null, done: 10, units: 1 });
    expect([code, resources.length]).toEqual(["cancelled", 10]);
    expect(resources.every(({ description }) => isModelText(description))).toBe(true);
    expect(await cancel(ada, job)).toEqual(job);
    gate.release();
    await ada.runJob(byModel(10));
    expect([await look(ada, job), (await usageOf(ada)).total]).toEqual([job, 2]);
  });

  test("fails with the writer's error, and costs only what it stored", async () => {
    const ada = await indie();
    const gate = holdModelAfter(15);
    const job = await start(ada, byModel(40));
    await when(ada, job, ({ done }) => done === 10);
    expect(await failureOf(download(ada, job))).toMatchObject({ status: 409, code: "job_unfinished" });
    answer = () => failure(429, "insufficient_quota", "You exceeded your current quota.");
    gate.release();
    const failed = await ended(ada, job);
    expect(failed).toMatchObject({ status: "failed", error: { code: expect.stringMatching(/^model_/) } });
    expect(failed.meta.usage.calls).toBeGreaterThanOrEqual(failed.done);
    expect([failed.units, (await usageOf(ada)).total]).toEqual([failed.done / 10, failed.done / 10]);
    expect(JSON.parse(await (await download(ada, job)).blob.text())).toHaveLength(failed.done);
  });

  test("ends when its maker may no longer edit the project", async () => {
    const [owner, editor] = [await indie(), await indie()];
    const { id } = await newProject(owner);
    await invite(owner, { id }, editor.email, "editor");
    const gate = holdModelAfter(0);
    const job = await start(editor, byModel(20, { project_id: id }));
    await owner.request("DELETE /v1/projects/:id/members/:user_id", { params: { id, user_id: editor.user.id } });
    gate.release();
    expect(await ended(editor, job)).toMatchObject({ status: "failed", done: 0, error: { code: "not_found" } });
    expect([await all(owner.resources({ projectId: id })), (await usageOf(editor)).total]).toEqual([[], 0]);
  });

  test("does not wait for another user's large ones, of which there can be only so many", async () => {
    const [ada, bo] = [await indie(), await indie()];
    const large = { module: "names", config: { quantity: 10_000 } };
    const gate = holdModelAfter(0);
    const jobs = await Promise.all([large, large, large, ...Array(7).fill(byModel(20))].map((one) => start(ada, one)));
    expect((await failureOf(start(ada, large))).code).toBe("too_many_jobs");
    await bo.runJob({ module: "names", config: { quantity: 60 } });
    const cancelled = await Promise.all(jobs.map((job) => cancel(ada, job)));
    gate.release();
    expect(new Set(cancelled.map(({ status }) => status))).toEqual(new Set(["cancelled"]));
    const stored = cancelled.reduce((sum, { done }) => sum + done, 0);
    expect((await ada.request("GET /v1/dashboard")).data.counts.name).toBe(stored);
    expect((await usageOf(ada)).total).toBe(stored / 50);
  });

  test("goes with its account", async () => {
    const ada = await indie();
    const gate = holdModelAfter(0);
    await start(ada, byModel(20));
    await vi.waitUntil(() => gate.waiting > 0, SOON);
    await ada.request("DELETE /v1/me", { body: { confirm: "Delete Account" } });
    gate.release();
    await vi.waitFor(async () => expect(await studio.db.rows`select from pgboss.job`).toEqual([]), SOON);
    expect(await studio.db.rows`select from resources where user_id = ${ada.user.id}`).toEqual([]);
  });

  test("is given up when a part keeps failing", async () => {
    const ada = await indie();
    await studio.db.run`alter table resources add constraint broken check (kind <> 'quest') not valid`;
    const { code, job } = await failureOf(ada.runJob({ module: "quests", config: { quantity: 11 } }));
    await studio.db.run`alter table resources drop constraint broken`;
    expect([code, job.done, (await usageOf(ada)).total]).toEqual(["internal", 0, 0]);
    expect(studio.logs.filter(({ jobId, msg }) => jobId === job.id && msg === "part failed")).toHaveLength(5);
  });

  test("is kept by a worker that is slow but alive, and a queue that fails is logged", async () => {
    const ada = await indie();
    await studio.db.run`alter table pgboss.job add constraint broken check (state <> 'active') not valid`;
    const gate = holdModelAfter(0);
    const job = await start(ada, byModel(1));
    await vi.waitUntil(() => studio.logs.some(({ msg }) => msg === "taking a part failed"), SOON);
    await studio.db.run`alter table pgboss.job drop constraint broken`;
    await vi.waitUntil(() => gate.waiting > 0, SOON);

    const lease = async () =>
      (await studio.db.one`select held_until from job_parts where job_id = ${job.id}`).held_until;
    const first = await lease();
    await vi.waitUntil(async () => (await lease()) > first, SOON);
    await studio.context.queue.reclaim();
    gate.release();
    expect(await ended(ada, job)).toMatchObject({ status: "completed" });
    expect(gate.waiting).toBe(1);
  });

  test("goes on after its studio is stopped and started", async () => {
    const store = await database();
    onTestFinished(store.remove);
    const gate = holdModelAfter(15);
    const first = await startStudio({ database: store, env: model.env });
    const ada = await first.signUp();
    const job = await start(ada, byModel(30));
    await when(ada, job, ({ done }) => done === 10 && gate.waiting > 0);
    await first.close();
    gate.release();
    const second = await startStudio({ database: store, env: model.env });
    onTestFinished(second.close);
    const again = Object.assign(second.visitor(), { cookie: ada.cookie });
    expect(await ended(again, job)).toMatchObject({ status: "completed", done: 30 });
    expect(new Set((await all(again.resources({ jobId: job.id }))).map(({ name }) => name)).size).toBe(30);
  });
});
