// What released versions stored must open in this one. released/freeze.ts makes these files.
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { EXPORT_FORMATS, KINDS } from "@pcg-forge/core";
import { restoreStudio } from "@pcg-forge/server";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { describeOnBothDatabases, startStudio } from "../../../test/support/studio";
import { signIn, viewOf } from "./furnish";
import { unpackFolder } from "./released/folder";
import { edit, makeOne } from "./support";

const versions = readdirSync(new URL("released", import.meta.url)).filter((name) => /^\d/.test(name));
const pathOf = (version, name) => fileURLToPath(new URL(`released/${version}/${name}`, import.meta.url));
const textOf = (version, name) => gunzipSync(readFileSync(pathOf(version, name))).toString();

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
  for (const [name, { resources }] of Object.entries(view)) {
    const ids = resources.filter(({ kind }) => KINDS.includes(kind)).map(({ id }) => id);
    const [first] = (await people[name].request("POST /v1/resources/reroll", { body: { ids } })).data;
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
    else {
      const client = new pg.Client(store.env.DATABASE_URL);
      await client.connect();
      await client.query(textOf(version, "postgres.sql.gz")).finally(() => client.end());
    }
    await expectToWork(version, store);
  });

  test.each(versions)("a backup of %s restores", async (version) => {
    const store = await emptyStore();
    await restoreStudio(pathOf(version, "studio.pcgbackup"), store);
    await expectToWork(version, store);
  });
});
