import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { failure, isModelText, modelServer } from "../../../test/support/model-server";
import { describeOnBothDatabases } from "../../../test/support/studio";
import { all, edit, failureOf, invite, makeOne, newProject, race, studioFor, usageOf } from "./support";

describeOnBothDatabases("with plans enforced", (database) => {
  let model;
  let answer;
  beforeAll(async () => {
    model = await modelServer((...given) => answer?.(...given), { keepOpen: true });
  });
  afterAll(() => model.close());
  const studio = studioFor(database, () => ({ PCG_ENFORCE_PLANS: "true", ...model.env }));

  async function indie() {
    const user = await studio.signUp();
    await studio.admin.grant(user.email, "indie");
    return user;
  }

  test("50 requests at once against a quota of 15 give exactly 15", async () => {
    const ada = await studio.signUp();
    expect(await race(50, () => ada.generate("items"))).toEqual({ ok: 15, quota_exceeded: 35 });
    expect(await usageOf(ada)).toMatchObject({ total: 15, limit: 15, generations_count: 15, enforced: true });
    const made = await all(ada.resources({ scope: "history" }));
    expect(made).toHaveLength(15);
    const reroll = ada.request("POST /v1/resources/:id/reroll", { params: { id: made[0].id }, body: {} });
    expect(await failureOf(reroll)).toMatchObject({ status: 402, code: "quota_exceeded", limit: 15 });
  });

  test("users who generate at the same moment each pay for and own their batch, and one with no quota is refused alone", async () => {
    const [spent, paying] = [await studio.signUp(), await indie()];
    await race(15, () => spent.generate("names"));
    const users = [await studio.signUp(), await studio.signUp(), await studio.signUp(), paying];
    const callers = users.with(3, studio.withKey(await paying.newKey()));
    const made = users.map(() => []);
    for (let round = 0; round < 10; round++) {
      const [refused] = await Promise.all([
        failureOf(spent.generate("names")),
        ...callers.map(async (caller, i) => {
          made[i].push(...(await caller.generate("names", { config: { quantity: i + 1 } })).resources);
        }),
      ]);
      expect(refused.code).toBe("quota_exceeded");
    }
    const idsOf = (resources) => resources.map(({ id }) => id).sort();
    for (const [i, user] of users.entries()) {
      expect(made[i]).toHaveLength(10 * (i + 1));
      expect(idsOf(await all(user.resources({ scope: "history" })))).toEqual(idsOf(made[i]));
      expect(await usageOf(user)).toMatchObject({ total: 10, api_calls_count: user === paying ? 10 : 0 });
    }
    expect((await usageOf(spent)).total).toBe(15);
  });

  test("the quota holds for the model writer, which is never called beyond it", async () => {
    const ada = await studio.signUp();
    const request = { writer: "model", seed: 1 };
    const before = model.requests.length;
    expect(isModelText((await makeOne(await studio.signUp(), "item", request)).description)).toBe(true);
    const callsForOne = model.requests.length - before;
    expect(await race(50, () => ada.generate("items", request))).toEqual({ ok: 15, quota_exceeded: 35 });
    expect(model.requests.length - before).toBe(16 * callsForOne);
  });

  test("an edit calls no model, and names the model's text that it left", async () => {
    const ada = await studio.signUp();
    const item = await makeOne(ada, "item", { writer: "model", seed: 1, config: { condition: "pristine" } });
    const calls = model.requests.length;
    const { data, meta } = await edit(ada, item.id, 1, { condition: "damaged" });
    expect([data.description, model.requests.length]).toEqual([item.description, calls]);
    expect(data.market_value).toBeLessThan(item.market_value);
    expect(meta.warnings).toMatchObject([{ code: "not_followed", message: expect.stringContaining("description") }]);
  });

  test("a model's story is stored, and told again after an edit or a reroll with no call", async () => {
    const ada = await studio.signUp();
    const quest = await makeOne(ada, "quest", { writer: "model", seed: 1 });
    const calls = model.requests.length;
    const { data, meta } = await edit(ada, quest.id, 1, { player_level_range: [60, 62] });
    expect([data.rewards[0].quantity > quest.rewards[0].quantity, meta.warnings]).toEqual([true, []]);
    expect(data.description).toBe(
      quest.description.replace(`, ${quest.rewards[0].quantity} `, `, ${data.rewards[0].quantity} `),
    );
    const { npcs, description } = (
      await ada.request("POST /v1/resources/:id/reroll", { params: { id: quest.id }, body: { fields: ["npcs"] } })
    ).data;
    expect(description).toBe(data.description.replace(quest.npcs[0].name, npcs[0].name));
    expect([npcs[0].name === quest.npcs[0].name, model.requests.length]).toEqual([false, calls]);
  });

  test("a failed generation costs nothing and stores nothing", async () => {
    const ada = await studio.signUp();
    answer = () => failure(429, "insufficient_quota", "The operator's credit has run out.");
    const failed = await failureOf(ada.generate("items", { writer: "model" }));
    answer = undefined;
    expect(failed.status).toBe(502);
    expect(failed).not.toHaveProperty("resources");
    expect((await failureOf(ada.generate("items", { config: { quantity: 10_001 } }))).status).toBe(400);
    expect((await failureOf(ada.generate("items", { config: { colour: "red" } }))).status).toBe(400);
    expect((await usageOf(ada)).total).toBe(0);
    expect(await all(ada.resources({ scope: "history" }))).toEqual([]);
  });

  test("a caller who hangs up on a slow model gets the unit back", async () => {
    const ada = await studio.signUp();
    const hangUp = new AbortController();
    answer = (_body, _turn, response) => {
      hangUp.abort();
      return new Promise((resume) => response.on("close", () => resume(undefined)));
    };
    const call = ada.request("POST /v1/generate", {
      body: { module: "items", writer: "model" },
      signal: hangUp.signal,
    });
    expect((await failureOf(call)).code).toBe("cancelled");
    answer = undefined;
    await vi.waitFor(async () => expect((await usageOf(ada)).total).toBe(0), 10_000);
    expect(await all(ada.resources({ scope: "history" }))).toEqual([]);
  });

  test("a retry with the same key is answered even when it spent the last unit", async () => {
    const ada = await studio.signUp();
    await race(14, () => ada.generate("items"));
    const last = () => ada.generate("items", {}, { idempotencyKey: "last" });
    expect(await race(5, last)).toEqual({ ok: 5 });
    expect((await usageOf(ada)).total).toBe(15);
  });

  test("usage starts again each month", async () => {
    const ada = await studio.signUp();
    await studio.db.run`insert into usage values (${ada.user.id}, '2020-01', 15, 0)`;
    await ada.generate("items");
    const { total, resets_at } = await usageOf(ada);
    expect(total).toBe(1);
    expect(resets_at).toMatch(/-01T00:00:00.000Z$/);
  });

  test("the project limit holds under a race", async () => {
    const [ada, bo] = [await studio.signUp(), await indie()];
    expect(await race(50, () => newProject(ada))).toEqual({ ok: 1, plan_limit: 49 });
    expect(await race(50, () => newProject(bo))).toEqual({ ok: 5, plan_limit: 45 });
    expect((await failureOf(newProject(ada))).message).toBe(
      "You've reached your project limit (1). Upgrade to create more projects.",
    );
  });

  test("the team limit counts the owner and pending invitations, and holds under a race", async () => {
    const [ada, bo] = [await studio.signUp(), await indie()];
    expect((await failureOf(invite(ada, await newProject(ada), bo.email, "viewer"))).code).toBe("plan_limit");
    const project = await newProject(bo);
    expect(project.team_members_limit).toBe(3);
    expect(await race(50, (i) => invite(bo, project, `new${i}@example.com`, "editor"))).toEqual({
      ok: 2,
      plan_limit: 48,
    });
  });

  test("keys and engine formats need Indie", async () => {
    const ada = await studio.signUp();
    const { id } = await makeOne(ada, "item");
    const gated = [
      () => ada.newKey(),
      () => ada.request("POST /v1/export", { body: { format: "unity", ids: [id] } }),
      () => ada.request("POST /v1/bundle", { body: { format: "godot", ids: [id] } }),
      () => ada.request("POST /v1/generate", { body: { module: "items", export_format: "unreal" } }),
      () => ada.generate("items", { config: { export_format: { format: "godot" } } }),
    ];
    for (const call of gated) expect(await failureOf(call())).toMatchObject({ status: 403, code: "plan_required" });
    await ada.request("POST /v1/export", { body: { format: "csv", ids: [id] } });
    expect((await usageOf(ada)).total).toBe(1);
    await studio.admin.grant(ada.email, "indie");
    for (const call of gated) await call();
  });

  test.each([
    ["active", "1 day", null, "indie"],
    ["active", "-1 day", null, "hobbyist"],
    ["past_due", "1 day", null, "hobbyist"],
    ["canceled", "1 day", null, "hobbyist"],
    ["trialing", "1 day", "1 day", "indie"],
    ["trialing", "1 day", "-1 day", "hobbyist"],
  ])("a subscription that is %s, ends in %s and whose trial ends in %s gives %s", async (status, ends, trial, code) => {
    const ada = await indie();
    const withKey = studio.withKey(await ada.newKey());
    await studio.db.run`
      update subscriptions set status = ${status}, current_period_ends_at = now() + ${ends}::interval,
        trial_ends_at = now() + ${trial}::interval where user_id = ${ada.user.id}`;
    const { plan, subscription } = (await ada.request("GET /v1/me")).data;
    expect([plan.code, subscription.expired]).toEqual([code, code === "hobbyist"]);
    expect(await race(1, () => withKey.generate("items"))).toEqual(code === "indie" ? { ok: 1 } : { plan_required: 1 });
  });
});
