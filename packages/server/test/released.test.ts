// What released versions stored must open in this one. released/freeze.ts makes these files.
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { EXPORT_FORMATS, KINDS, nameOf } from "@pcg-forge/core";
import { contentOf } from "@pcg-forge/sdk/api";
import { restoreStudio } from "@pcg-forge/server";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { describeOnBothDatabases, startStudio } from "../../../test/support/studio";
import { signIn, viewOf } from "./furnish";
import { unpackFolder } from "./released/folder";
import { all, edit, failureOf, idsOf, makeOne, read } from "./support";

const versions = readdirSync(new URL("released", import.meta.url)).filter((name) => /^\d/.test(name));
const pathOf = (version, name) => fileURLToPath(new URL(`released/${version}/${name}`, import.meta.url));
const textOf = (version, name) => gunzipSync(readFileSync(pathOf(version, name))).toString();

async function runSql(store, text) {
  const client = new pg.Client(store.env.DATABASE_URL);
  await client.connect();
  await client.query(text).finally(() => client.end());
}

async function expectToWork(version, store) {
  const { key, view } = JSON.parse(textOf(version, "seen.json.gz"));
  const studio = await startStudio({ database: store });
  onTestFinished(studio.close);
  expect(await viewOf(await signIn(studio))).toMatchObject(view);
  expect(view.ada.clips.length).toBeGreaterThan(0);

  const ada = studio.withKey(key);
  const project_id = view.ada.projects[0].id;
  for (const format of EXPORT_FORMATS) {
    const { data } = await ada.request("POST /v1/export", { body: { format, project_id, kind: "quest" } });
    expect(data.content).toContain(view.bo.resources.find(({ kind }) => kind === "quest").id);
  }
  const people = await signIn(studio);
  const changed = view.ada.resources.find(({ version }) => version > 1);
  const rerolled = people.ada.request("POST /v1/resources/:id/reroll", {
    params: changed,
    body: { fields: ["rarity"] },
  });
  expect((await failureOf(rerolled)).code).toBe("would_drop_edits");
  const ids = idsOf(view.ada.resources.filter(({ kind }) => kind === "character"));
  expect((await people.ada.request("POST /v1/resources/links", { body: { ids } })).data).not.toEqual([]);
  const quest = view.bo.resources.find(({ npcs }) => ids.includes(npcs?.[0]?.character_id));
  const giver = await read(people.ada, quest.npcs[0].character_id);
  await edit(people.ada, giver.id, giver.version, { name: "Hilda Oxcart" });
  expect((await read(people.ada, quest.id)).npcs[0].name).toBe("Hilda Oxcart");
  for (const [name, { resources }] of Object.entries(view)) {
    const ids = resources.filter(({ kind }) => KINDS.includes(kind)).map(({ id }) => id);
    const [first] = (await people[name].request("POST /v1/resources/reroll", { body: { ids, force: true } })).data;
    const renamed = { ["title" in first ? "title" : "name"]: "Renamed" };
    expect((await edit(people[name], first.id, first.version, renamed)).data).toMatchObject(renamed);
  }
  expect((await makeOne(ada, "quest", {}, { projectId: project_id })).kind).toBe("quest");
  expect((await ada.runJob({ module: "items", config: { quantity: 11 } })).done).toBe(11);
}

test("the first release is on record", () => {
  expect(versions).toContain("0.1.0");
});

describeOnBothDatabases("what a release stored", (database, kind) => {
  async function emptyStore() {
    const store = await database();
    onTestFinished(store.remove);
    return store;
  }

  test.each(versions)("the database of %s opens", async (version) => {
    const store = await emptyStore();
    if (kind === "embedded") unpackFolder(readFileSync(pathOf(version, "data-folder.br")), store.dataDir);
    else await runSql(store, textOf(version, "postgres.sql.gz"));
    await expectToWork(version, store);
  });

  // It changes the dump with SQL before the studio opens it, which only a server allows.
  if (kind === "server")
    test("an editor whom 0.1.0 removed loses their hold on the project, and keeps a copy", async () => {
      const store = await emptyStore();
      const { view } = JSON.parse(textOf("0.1.0", "seen.json.gz"));
      await runSql(
        store,
        `${textOf("0.1.0", "postgres.sql.gz")}; delete from public.project_members where role = 'editor'`,
      );
      const studio = await startStudio({ database: store });
      onTestFinished(studio.close);
      const { ada, bo } = await signIn(studio);
      const quest = view.bo.resources.find(({ kind }) => kind === "quest");
      expect(await read(ada, quest.id)).toMatchObject({ ...contentOf(quest), user_id: null });
      expect((await failureOf(read(bo, quest.id))).status).toBe(404);
      const titles = (resources) => resources.map(nameOf).sort();
      expect(titles(await all(bo.resources({ scope: "history" })))).toEqual(titles(view.bo.resources));
      const { counts } = (await bo.request("GET /v1/library")).data;
      expect(counts).toEqual({ ...Object.fromEntries(KINDS.map((kind) => [kind, 0])), ...view.bo.counts });
    });

  test.each(versions)("a backup of %s restores", async (version) => {
    const store = await emptyStore();
    await restoreStudio(pathOf(version, "studio.pcgbackup"), store);
    await expectToWork(version, store);
  });
});
