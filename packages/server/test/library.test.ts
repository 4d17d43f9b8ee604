import { EXPORT_FORMATS, generatorOf, KINDS } from "@pcg-forge/core";
import { createForge, zipBundle } from "@pcg-forge/sdk";
import { contentOf } from "@pcg-forge/sdk/api";
import { beforeAll, describe, expect, test } from "vitest";
import { ashfall } from "../../../test/support/settings";
import { describeOnBothDatabases } from "../../../test/support/studio";
import { describeProjectRules } from "./project-rules";
import {
  all,
  edit,
  failureOf,
  idsOf,
  invite,
  makeOne,
  newProject,
  race,
  read,
  studioFor,
  usageOf,
  withoutIds,
} from "./support";
import { describeTeamwork } from "./teamwork";

const forge = createForge({ env: {} });
const list = (client, query) => client.request("GET /v1/resources", { query });
const reroll = (client, id, body) => client.request("POST /v1/resources/:id/reroll", { params: { id }, body });

describeOnBothDatabases("a studio", (database) => {
  const studio = studioFor(database);
  let ada;
  beforeAll(async () => {
    ada = await studio.signUp();
  });

  describe("packs", () => {
    const packWith = (subtype) => ({ format: 1, id: "river", items: { subtypes: [subtype] } });
    const pack = packWith({ id: "oar", type: "weapon", nouns: ["sweep"] });

    test("are stored once for many requests, serve rerolls, and go with the last thing that they made", async () => {
      const project = await newProject(ada, { setting: { packs: [pack] } });
      const made = [
        await makeOne(ada, "items", { text: "an oar" }, { projectId: project.id }),
        await makeOne(ada, "items", { text: "an oar", packs: [pack] }),
        await makeOne(ada, "items", { text: "an oar", setting: { packs: [pack] } }),
      ];
      const copies = () => studio.db.rows`
        select id from pack_sets union all select id from generations where request::text like '%sweep%'`;
      expect(await copies()).toHaveLength(1);
      for (const { id } of made) {
        const { data } = await reroll(ada, id, { force: true });
        expect(data).toMatchObject({ subtype: "oar", description: expect.stringContaining("sweep") });
        await ada.request("DELETE /v1/resources/:id", { params: { id } });
      }
      expect(await copies()).toEqual([]);
    });

    test("are refused where they are paths or unsound, and cost nothing", async () => {
      const [before, { id }] = [await usageOf(ada), await newProject(ada)];
      for (const packs of [["packs/fantasy"], [packWith({ id: "oar", type: "wepon" })]]) {
        const save = ada.request("PUT /v1/projects/:id/setting", { params: { id }, body: { setting: { packs } } });
        expect(await failureOf(save)).toMatchObject({ code: "invalid_pack", status: 400 });
        expect(await failureOf(ada.generate("items", { packs }))).toMatchObject({ code: "invalid_pack", status: 400 });
      }
      expect(await usageOf(ada)).toEqual(before);
    });
  });

  describe("generating", () => {
    test.each(KINDS)("gives the %ss of a local run, under fresh ids, and keeps them", async (kind) => {
      const { requestLimit, plural } = generatorOf(kind);
      const request = { seed: 7, config: { quantity: requestLimit } };
      const [local, first, second] = [
        await forge.generate(kind, request),
        await ada.generate(kind, request),
        await ada.generate(kind, request),
      ];
      const [stored, made] = [first, local].map(({ resources, related }) => withoutIds([...resources, ...related]));
      expect(stored).toBe(made);
      expect(first.meta).toEqual(local.meta);
      expect(new Set(idsOf([...local.resources, ...first.resources, ...second.resources])).size).toBe(3 * requestLimit);
      expect(JSON.stringify(contentOf(await read(ada, first.resources[0].id)))).toBe(
        JSON.stringify(first.resources[0]),
      );
      const body = { module: kind, config: { quantity: requestLimit + 1 } };
      const tooMany = await failureOf(ada.request("POST /v1/generate", { body }));
      expect(tooMany.message).toContain(`at most ${requestLimit} ${plural}`);
    });

    test("keeps a world and its parts together, through a rename, an export and a deletion", async () => {
      const bo = await studio.signUp();
      const { resources, related } = await bo.generate("worlds", { seed: 1, config: { size: "small" } });
      const [world] = resources;
      const realm = related.find(
        ({ kind, name, seat_id }) => kind === "faction" && name.includes(related.find(({ id }) => id === seat_id).name),
      );
      const seat = await read(bo, realm.seat_id);
      await bo.request("PATCH /v1/resources/:id", { params: seat, body: { version: 1, changes: { name: "Quern" } } });
      const exported = async (format) =>
        (await bo.request("POST /v1/export", { body: { ids: [world.id], format } })).data.content;
      const all = await exported("json");
      expect(idsOf(JSON.parse(all)).sort()).toEqual(idsOf([world, ...related]).sort());
      expect(all).not.toContain(seat.name);
      expect(await exported("svg")).toContain(">Quern</text>");
      expect((await failureOf(reroll(bo, world.id, { force: true }))).message).toContain("cannot be rerolled whole");
      await bo.request("DELETE /v1/resources/:id", { params: world });
      expect((await list(bo, { scope: "history" })).data).toEqual([]);
    });

    test("takes the specification's path and body, and counts a key's request as an API call", async () => {
      const bo = await studio.signUp();
      const response = await fetch(`${studio.url}/functions/v1/pcg-unified`, {
        method: "POST",
        headers: { "content-type": "application/json", authorization: `Bearer ${await bo.newKey()}` },
        body: JSON.stringify({
          module: "lootcrafter",
          config: { rarity: "epic" },
          export_format: "csv",
          isApiCall: false,
        }),
      });
      const reply = await response.json();
      expect(reply.data.items[0].rarity).toBe("epic");
      expect(reply.export.content).toBe(forge.export(reply.data.items, "csv").content);
      expect(reply.export.filename).toMatch(/_\d+\.csv$/);
      await bo.request("POST /v1/generate", { body: { module: "lootcrafter", isApiCall: true } });
      expect(await usageOf(bo)).toMatchObject({ total: 2, api_calls_count: 1, generations_count: 1, enforced: false });
      expect((await bo.request("GET /v1/api-keys")).data[0].last_used_at).not.toBeNull();
    });

    test("has no quota unless plans are enforced", async () => {
      expect(await race(20, () => ada.generate("items"))).toEqual({ ok: 20 });
    });

    test("runs once for each Idempotency-Key", async () => {
      const bo = await studio.signUp();
      const call = (client, rarity) => client.generate("items", { config: { rarity } }, { idempotencyKey: "once" });
      const replies = await Promise.all(Array.from({ length: 10 }, () => call(bo, "rare")));
      for (const reply of replies) expect(reply).toEqual(replies[0]);
      expect((await usageOf(bo)).total).toBe(1);
      expect(await failureOf(call(bo, "epic"))).toMatchObject({ status: 422, code: "idempotency_mismatch" });
      expect((await call(ada, "rare")).resources[0].id).not.toBe(replies[0].resources[0].id);
    });

    test("refuses the model writer where the operator has set no model", async () => {
      expect(await failureOf(ada.generate("items", { writer: "model" }))).toMatchObject({ code: "not_configured" });
    });
  });

  describe("the library", () => {
    let bo;
    let items;
    beforeAll(async () => {
      bo = await studio.signUp();
      const batch = async (kind, quantity, vary, seed) =>
        (await bo.generate(kind, { seed, vary, config: { quantity } }, { save: true })).resources;
      items = [...(await batch("items", 10, {}, 1)), ...(await batch("items", 10, {}, 1))];
      await batch("characters", 5, { level: { from: 1, to: 30 } }, 2);
      await batch("quests", 6, { difficulty: ["trivial", "medium", "legendary"] }, 3);
    });

    async function paged(query) {
      const found = [];
      let cursor;
      do {
        const { data, meta } = await list(bo, { ...query, limit: 3, cursor });
        found.push(...data);
        cursor = meta.next_cursor;
      } while (cursor);
      return found;
    }

    const rarities = ["common", "uncommon", "rare", "epic", "legendary", "artifact"];
    test.each([
      ["name", "items", 20, (a, b) => a.name.toLowerCase() <= b.name.toLowerCase()],
      ["title", "quests", 6, (a, b) => a.title.toLowerCase() <= b.title.toLowerCase()],
      ["rarity", "item", 20, (a, b) => rarities.indexOf(a.rarity) <= rarities.indexOf(b.rarity)],
      ["difficulty", "quest", 6, (a, b) => a.difficulty_rating >= b.difficulty_rating],
      ["level", undefined, 5, (a, b) => a.level >= b.level],
    ])("pages by %s with no gap or repeat, through ties", async (sort, kind, count, isInOrder) => {
      const found = await paged({ sort, kind });
      expect([found.length, new Set(idsOf(found)).size]).toEqual([count, count]);
      expect(found.slice(1).filter((next, i) => !isInOrder(found[i], next))).toEqual([]);
    });

    test("pages by time, and counts", async () => {
      expect(idsOf(await paged({ kind: "items", sort: "oldest" }))).toEqual(idsOf(items));
      expect(idsOf(await paged({ kind: "items" }))).toEqual(idsOf(items).reverse());
      expect((await list(bo, { limit: 1 })).meta.total).toBe(31);
      const { data } = await bo.request("GET /v1/library");
      expect(data).toMatchObject({ total: 31, counts: { name: 0, item: 20, quest: 6, character: 5, voice: 0 } });
      expect(data.recent.map(({ kind }) => kind[0]).join("")).toBe("qqqcccii");
      const dashboard = (await bo.request("GET /v1/dashboard")).data;
      expect(dashboard.recent_generations.map(({ kind }) => kind[0]).join("")).toBe("qqqqqc");
    });

    test("refuses a cursor of another sort, and a sort of another kind", async () => {
      const { next_cursor } = (await list(bo, { limit: 1 })).meta;
      for (const query of [
        { sort: "name", cursor: next_cursor },
        { cursor: "junk" },
        { sort: "level", kind: "item" },
      ]) {
        expect((await failureOf(list(bo, query))).status).toBe(400);
      }
    });

    test("searches parts of words, whatever their case or accents, and takes wildcards as text", async () => {
      const cy = await studio.signUp();
      const names = ["Éowyn's Longsword", "100% Proof", "Back\\slash '; drop table users; --"];
      for (const name of names) {
        const { id } = await makeOne(cy, "item", { config: { item_type: "quest_item" } }, { save: true });
        await edit(cy, id, 1, { name, description: "Plain.", subtype: "token" });
      }
      const found = async (q) => (await list(cy, { q, sort: "oldest" })).data.map(({ name }) => name);
      expect(await found("SWORD eowyn")).toEqual([names[0]]);
      expect(await found("%")).toEqual([names[1]]);
      expect(await found("k\\s '; drop")).toEqual([names[2]]);
      expect(await found("quest item")).toEqual(names);
      expect(await found("sword proof")).toEqual([]);
      expect((await list(cy, { q: "plain", limit: 1 })).meta).toMatchObject({ total: 3, total_is_capped: false });
    });

    test("puts whole words first, and filters by a kind's choices and level", async () => {
      const cy = await studio.signUp();
      const things = [
        { name: "Band", subtype: "ring", rarity: "common", level_requirement: 20 },
        { name: "Ring of Salt", subtype: "amulet", rarity: "uncommon", level_requirement: 2 },
        { name: "Bell", description: "Hear it ring.", rarity: "rare", level_requirement: 12 },
        { name: "Herring", rarity: "common", level_requirement: 21 },
      ];
      for (const thing of things) {
        const { id } = await makeOne(cy, "item", { config: { item_type: "weapon" } }, { save: true });
        await edit(cy, id, 1, { description: "Plain.", subtype: "token", ...thing });
      }
      const quest = await makeOne(cy, "quest", { seed: 1 }, { save: true });
      await edit(cy, quest.id, 1, { title: "Errand", description: "Plain.", player_level_range: [18, 20] });
      const found = async (filter) => (await all(cy.resources(filter))).map(({ name, title }) => name ?? title).join();
      expect(await found({ q: "ring" })).toBe("Band,Ring of Salt,Bell,Herring");
      expect(await found({ q: "common" })).toBe("Herring,Band");
      expect(await found({ q: "level 20" })).toBe("Errand,Band");
      expect(await found({ q: "ring lvl 10-20" })).toBe("Band,Bell");
      expect(await found({ rarity: "Common", min_level: 21 })).toBe("Herring");
      expect(await found({ kind: "quest", level: 19, type: quest.type })).toBe("Errand");
      const { meta } = await list(cy, { q: "ring", limit: 2 });
      for (const next of [{ cursor: meta.next_cursor }, { offset: 2 }]) {
        const page = await list(cy, { q: "ring", ...next });
        expect(page).toMatchObject({ data: [{ name: "Bell" }, { name: "Herring" }], meta: { total: 4 } });
      }
      expect((await failureOf(list(cy, { kind: "item", race: "elf" }))).message).toContain("items have no race");
      expect((await failureOf(list(cy, { kind: "name", level: 3 }))).message).toContain("names have no level");
    });

    test("holds only what was saved, while the history holds everything until it is deleted", async () => {
      const cy = await studio.signUp();
      const ids = idsOf((await cy.generate("items", { config: { quantity: 5 } })).resources);
      const totals = async () =>
        Promise.all(["library", "history"].map(async (scope) => (await list(cy, { scope, limit: 1 })).meta.total));
      expect(await totals()).toEqual([0, 5]);
      await cy.request("POST /v1/resources/save", { body: { ids: ids.slice(0, 4) } });
      await cy.request("POST /v1/resources/save", { body: { ids: [ids[0]], saved: false } });
      expect(await totals()).toEqual([3, 5]);
      const withStranger = cy.request("POST /v1/resources/delete", { body: { ids: [ids[1], items[0].id] } });
      expect((await failureOf(withStranger)).status).toBe(404);
      await cy.request("POST /v1/resources/delete", { body: { ids: ids.slice(0, 2) } });
      expect(await totals()).toEqual([2, 3]);
      await cy.request("POST /v1/resources/delete", { body: { ids: ids.slice(2) } });
      expect(await studio.db.rows`select id from generations where user_id = ${cy.user.id}`).toEqual([]);
    });

    test.each(EXPORT_FORMATS)("exports and bundles as %s what the SDK does", async (format) => {
      const body = { format, kind: "items", options: { includeLore: false } };
      const { data } = await bo.request("POST /v1/export", { body });
      expect(data.content).toBe(forge.export(items, format, body.options).content);
      if (format === "jsonl") return;
      const { filename, blob } = await bo.request("POST /v1/bundle", { body });
      const expected = await zipBundle(await forge.bundle(items, format, body.options));
      expect(Buffer.from(await blob.arrayBuffer()).equals(expected)).toBe(true);
      expect(filename).toMatch(/\.zip$/);
    });
  });

  describe("editing", () => {
    test("lets one of many edits of a version through", async () => {
      const { id } = await makeOne(ada, "item");
      expect(await race(10, (i) => edit(ada, id, 1, { lore: `Take ${i}` }))).toEqual({ ok: 1, stale_edit: 9 });
      expect(await failureOf(edit(ada, id, 1, { lore: "Late" }))).toMatchObject({ status: 409, version: 2 });
      expect((await failureOf(reroll(ada, id, { version: 1 }))).code).toBe("stale_edit");
    });

    test("keeps awkward text exactly", async () => {
      const { id } = await makeOne(ada, "item");
      const changes = {
        name: '=Æsa\'s "+1", ../CON?',
        lore: "刀 🔥 <b>{x}</b>\nC:\\new $1 \\",
        stats: { "2 hands": -1 },
      };
      await edit(ada, id, 1, changes);
      expect(await read(ada, id)).toMatchObject({ ...changes, version: 2 });
    });

    test.each([
      { id: "item_000000000000" },
      { kind: "quest" },
      { name: " " },
      { name: null },
      { weight: "heavy" },
      { colour: 1 },
    ])("refuses %j and changes nothing", async (changes) => {
      const { id } = await makeOne(ada, "item");
      expect(await failureOf(edit(ada, id, 1, changes))).toMatchObject({ status: 400, fields: Object.keys(changes) });
      expect((await read(ada, id)).version).toBe(1);
    });

    test("rerolls several at the price of the requests that could have made them, or else none", async () => {
      const bo = await studio.signUp();
      const { resources } = await bo.generate("characters", { seed: 7, config: { quantity: 5, race: "dwarf" } });
      const rerollAll = (ids) => bo.request("POST /v1/resources/reroll", { body: { ids } });
      expect((await failureOf(rerollAll([...idsOf(resources), (await makeOne(ada, "item")).id]))).status).toBe(404);
      const ids = idsOf(resources).reverse();
      const { data } = await rerollAll(ids);
      expect(data).toMatchObject(ids.map((id) => ({ id, race: "dwarf", version: 2 })));
      expect(new Set([...resources, ...data].map(({ name }) => name)).size).toBe(10);
      expect((await usageOf(bo)).total).toBe(2);
      await rerollAll([...ids, (await makeOne(bo, "character")).id]);
      expect((await usageOf(bo)).total).toBe(5);
    });

    test("replaces nothing that is saved or edited, unless it is told to", async () => {
      const ids = idsOf((await ada.generate("items", { seed: 3, config: { quantity: 3 } })).resources);
      await ada.request("POST /v1/resources/save", { body: { ids: [ids[0]] } });
      await edit(ada, ids[1], 1, { description: "Mine." });
      const rerollAll = (force) => ada.request("POST /v1/resources/reroll", { body: { ids, force } });
      const refusal = await failureOf(rerollAll());
      expect(refusal).toMatchObject({ status: 409, losses: [{ id: ids[0] }, { id: ids[1] }] });
      expect((await read(ada, ids[2])).version).toBe(1);
      for (const [id, fields] of [[ids[0]], [ids[1]], [ids[1], ["description"]]])
        expect((await failureOf(reroll(ada, id, { fields }))).code).toBe("would_drop_edits");

      const { data, meta } = await reroll(ada, ids[1], { fields: ["condition"] });
      expect(data).toMatchObject({ description: "Mine.", version: 3 });
      expect(meta.warnings).toMatchObject([{ code: "kept", field: "description" }]);
      expect((await rerollAll(true)).data[1].description).not.toBe("Mine.");
      await reroll(ada, ids[1], {});
    });

    test("takes an undone edit or reroll for no edit", async () => {
      const { id, lore } = await makeOne(ada, "item", { seed: 3 });
      await reroll(ada, id, { fields: ["lore"] });
      await edit(ada, id, 2, { lore: "Mine." });
      await edit(ada, id, 3, { lore });
      expect((await reroll(ada, id, {})).data.version).toBe(5);
    });

    test("charges nothing for a field that the config fixes, and changes nothing", async () => {
      const before = await makeOne(ada, "item", { config: { rarity: "epic" } });
      const { total } = await usageOf(ada);
      const { data, meta } = await reroll(ada, before.id, { fields: ["rarity"] });
      expect(data).toMatchObject({ ...before, version: 1 });
      expect(meta.warnings).toMatchObject([{ code: "unchanged" }]);
      expect((await usageOf(ada)).total).toBe(total);
    });

    test("rerolls one field or the whole, under the same id and config, for one unit each", async () => {
      const before = await makeOne(ada, "item", { seed: 3, config: { rarity: "epic" } });
      const { total } = await usageOf(ada);
      const { data } = await reroll(ada, before.id, { fields: ["lore"] });
      expect(data.lore).not.toBe(before.lore);
      expect(contentOf(data)).toEqual({ ...before, lore: data.lore });
      const whole = (await reroll(ada, before.id, {})).data;
      expect(whole).toMatchObject({ id: before.id, rarity: "epic", version: 3 });
      expect(whole.name).not.toBe(before.name);
      expect((await failureOf(reroll(ada, before.id, { fields: ["lor"] }))).message).toContain("lore");
      expect((await usageOf(ada)).total).toBe(total + 2);
    });
  });

  describe("a project", () => {
    const resourcesOf = (client, { id }) => client.request("GET /v1/projects/:id/resources", { params: { id } });
    const add = (client, { id }, ids) =>
      client.request("POST /v1/projects/:id/resources", { params: { id }, body: { ids } });

    test("lends its setting, characters and items, and a rename reaches the quests", async () => {
      const [project, writer] = [await newProject(ada, { setting: ashfall }), await studio.signUp()];
      await invite(ada, project, writer.email, "editor");
      const into = { projectId: project.id };
      const people = (await ada.generate("characters", { seed: 1, config: { quantity: 5 } }, into)).resources;
      const loot = (await ada.generate("items", { seed: 1, config: { quantity: 10 } }, into)).resources;
      const again = (await ada.generate("items", { seed: 1, config: { quantity: 10 } }, into)).resources;
      expect(loot.filter(({ rarity }) => !["scrap", "prime", "mythic"].includes(rarity))).toEqual([]);
      expect(new Set([...loot, ...again].map(({ name }) => name)).size).toBe(20);

      const quests = (await writer.generate("quests", { seed: 1, config: { quantity: 10 } }, into)).resources;
      const [giver] = quests[0].npcs;
      expect(idsOf(people)).toContain(giver.character_id);
      const rewards = quests.flatMap(({ rewards }) => rewards.flatMap(({ item_id }) => item_id || []));
      expect(rewards).not.toEqual([]);
      expect(idsOf([...loot, ...again])).toEqual(expect.arrayContaining(rewards));

      const outsider = await studio.signUp();
      const cast = people.filter(({ id }) => id === giver.character_id);
      const unrelated = await makeOne(outsider, "quest", { seed: 1, cast });
      await edit(ada, giver.character_id, 1, { name: "Wilhelmina Oxcart" });
      const followed = await read(ada, quests[0].id);
      expect(followed.npcs[0].name).toBe("Wilhelmina Oxcart");
      expect(JSON.stringify(followed)).not.toContain(giver.name);
      expect(contentOf(await read(outsider, unrelated.id))).toEqual(unrelated);
    });

    test("refuses a faulty or stale setting, and rerolls in the current one", async () => {
      const { id } = await newProject(ada);
      const item = await makeOne(ada, "item", {}, { projectId: id });
      const put = (body) => ada.request("PUT /v1/projects/:id/setting", { params: { id }, body });
      expect((await failureOf(put({ setting: { plases: [] } }))).message).toContain("places");
      expect((await put({ setting: ashfall, version: 1 })).data).toMatchObject({
        version: 2,
        setting: { name: "Ashfall" },
      });
      expect((await failureOf(put({ setting: null, version: 1 }))).code).toBe("stale_edit");
      expect(["scrap", "prime", "mythic"]).toContain((await reroll(ada, item.id, { force: true })).data.rarity);
    });

    test("holds a resource once, and shows that one was deleted", async () => {
      const [project, { id }] = [await newProject(ada), await makeOne(ada, "item")];
      await add(ada, project, [id]);
      expect(await read(ada, id)).toMatchObject({ saved: true, project_ids: [project.id] });
      expect((await failureOf(add(ada, project, [id]))).message).toBe("Resource is already in this project");
      expect(idsOf((await list(ada, { not_in_project: project.id })).data)).not.toContain(id);
      await ada.request("DELETE /v1/resources/:id", { params: { id } });
      expect(await resourcesOf(ada, project)).toMatchObject({ data: [], meta: { deleted: [{ id, kind: "item" }] } });
    });

    test("takes with it only the owner's resources that are in no other project", async () => {
      const [doomed, other, editor] = [await newProject(ada), await newProject(ada), await studio.signUp()];
      await invite(ada, doomed, editor.email, "editor");
      const [only, shared, theirs] = await Promise.all(
        [ada, ada, editor].map((maker) => makeOne(maker, "item", {}, { projectId: doomed.id })),
      );
      await add(ada, other, [shared.id]);
      const query = { delete_resources: true };
      const { data } = await ada.request("DELETE /v1/projects/:id", { params: { id: doomed.id }, query });
      expect(data.deleted_resources).toBe(1);
      expect((await failureOf(read(ada, only.id))).status).toBe(404);
      expect((await read(editor, theirs.id)).project_ids).toEqual([]);
      await ada.request("DELETE /v1/projects/:id", { params: { id: other.id } });
      expect((await read(ada, shared.id)).saved).toBe(true);
    });

    test("answers an invitation alike whether or not the account exists, and keeps it for a sign-up", async () => {
      const [project, known] = [await newProject(ada), await studio.signUp()];
      for (const email of [known.email, "later@example.com"]) {
        expect(await invite(ada, project, email.toUpperCase(), "viewer")).toEqual({
          data: { email, role: "viewer" },
          meta: { mailed: false },
        });
        expect((await failureOf(invite(ada, project, email, "editor"))).message).toBe(
          "User is already a member of this project",
        );
      }
      const members = (client) => client.request("GET /v1/projects/:id/members", { params: { id: project.id } });
      expect((await members(ada)).meta.invitations).toMatchObject([{ email: "later@example.com" }]);
      expect((await members(known)).meta.invitations).toEqual([]);
      const later = await studio.signUp("Later", "later@example.com");
      expect((await later.request("GET /v1/projects")).data).toMatchObject([{ role: "viewer", member_count: 3 }]);
    });

    test("closes to a member who is removed, and lets no viewer take a resource elsewhere", async () => {
      const [project, viewer] = [await newProject(ada), await studio.signUp()];
      await invite(ada, project, viewer.email, "viewer");
      const { id } = await makeOne(ada, "item", {}, { projectId: project.id });
      expect((await read(viewer, id)).can_edit).toBe(false);
      expect((await failureOf(add(viewer, await newProject(viewer), [id]))).status).toBe(403);
      const params = { id: project.id, user_id: viewer.user.id };
      await ada.request("PATCH /v1/projects/:id/members/:user_id", { params, body: { role: "editor" } });
      expect((await read(viewer, id)).can_edit).toBe(true);
      await ada.request("DELETE /v1/projects/:id/members/:user_id", { params });
      expect((await failureOf(read(viewer, id))).status).toBe(404);
    });
  });

  describeTeamwork(studio);
  describeProjectRules(studio);

  test("keeps presets and custom options for each user", async () => {
    const save = (request, replace) =>
      ada.request("POST /v1/presets", { body: { kind: "item", name: "Boss loot", request, replace } });
    await save({ config: { rarity: "rare" } });
    expect((await failureOf(save({ config: { rarity: "epic" } }))).code).toBe("already_exists");
    expect((await ada.request("GET /v1/presets")).data).toMatchObject([{ request: { config: { rarity: "rare" } } }]);
    await save({ config: { rarity: "epic" } }, true);
    expect((await failureOf(save({ config: { rarty: "epic" } }))).code).toBe("unknown_field");
    const body = { kind: "character", field: "race", value: "Mothfolk" };
    await race(3, () => ada.request("POST /v1/custom-options", { body }));
    expect((await ada.request("GET /v1/presets")).data).toMatchObject([{ request: { config: { rarity: "epic" } } }]);
    expect((await ada.request("GET /v1/custom-options", { query: { kind: "character" } })).data).toMatchObject([body]);
    const other = await studio.signUp();
    expect((await other.request("GET /v1/custom-options")).data).toEqual([]);
  });
});
