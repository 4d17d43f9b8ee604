// A studio with some of everything in it, and how its users see it.
import { createHash } from "node:crypto";
import { ashfall } from "../../../test/support/settings";
import { PASSWORD } from "../../../test/support/studio";
import { all, edit, invite, makeOne, newProject } from "./support";

const AWKWARD = 'Éowyn\'s "blade" \\N \\x00 ? $1 \t\r\n\u2028 🗡️ {a,b} null';

/** The studio needs a voice engine. */
export async function furnish(studio) {
  const ada = await studio.signUp("Ada", "ada@example.com");
  const bo = await studio.signUp("Bo", "bo@example.com");
  await studio.admin.grant(ada.email, "indie");
  const project = await newProject(ada, { description: AWKWARD, setting: ashfall });
  await invite(ada, project, bo.email, "editor");
  await invite(ada, project, "cy@example.com", "viewer");
  const into = { projectId: project.id };
  await ada.generate("characters", { seed: 1, config: { quantity: 2 } }, into);
  await edit(bo, (await makeOne(ada, "item", { seed: 2 }, into)).id, 1, { lore: AWKWARD });
  await bo.generate("quests", { seed: 3, config: { quantity: 2 } }, into);
  await bo.generate("names", { seed: 4, config: { quantity: 2 } });
  await ada.runJob({ module: "items", seed: 5, save: true, config: { quantity: 2 } });
  await ada.request("POST /v1/presets", {
    body: { kind: "item", name: "Rare", request: { config: { rarity: "rare" } } },
  });
  await ada.request("POST /v1/custom-options", { body: { kind: "item", field: "rarity", value: "cursed" } });
  await bo.request("POST /v1/contact", { body: { name: "Bo", email: bo.email, subject: "Hi", message: AWKWARD } });
  const design = {
    voice_description: "A slow, deep old man",
    character_name: "Old Tom",
    preview_text: "Halt.",
    seed: 6,
  };
  const [preview] = (await ada.request("POST /v1/voices/design", { body: design })).data.previews;
  const choice = { preview_id: preview.voice.id, project_id: project.id };
  const voice = (await ada.request("POST /v1/voices", { body: choice })).data;
  await ada.request("POST /v1/voices/:id/clips", { params: voice, body: { text: "Go round." } });
  return { people: { ada, bo }, key: await ada.newKey() };
}

export async function signIn(studio) {
  const people = { ada: studio.visitor(), bo: studio.visitor() };
  for (const [name, visitor] of Object.entries(people)) {
    await visitor.request("POST /v1/auth/login", { body: { email: `${name}@example.com`, password: PASSWORD } });
  }
  return people;
}

async function seenBy(person) {
  const get = async (path, params) => (await person.request(`GET /v1/${path}`, { params })).data;
  const { id, name, email, plan } = await get("me");
  const projects = [];
  for (const project of await get("projects")) {
    projects.push({
      ...project,
      setting: await get("projects/:id/setting", project),
      members: await get("projects/:id/members", project),
      resources: (await all(person.resources({ projectId: project.id }))).map((resource) => resource.id),
    });
  }
  const clips = [];
  for (const voice of await get("voices")) {
    for (const clip of await get("voices/:id/clips", voice)) {
      const sums = {};
      for (const format of ["mp3", "wav"]) {
        const { blob } = await person.request(`GET /v1/clips/:id/${format}`, { params: clip });
        sums[format] = createHash("sha256")
          .update(Buffer.from(await blob.arrayBuffer()))
          .digest("hex");
      }
      clips.push({ id: clip.id, text: clip.text, duration: clip.duration, ...sums });
    }
  }
  return {
    clips,
    account: { id, name, email, plan: plan.code },
    projects,
    resources: await all(person.resources({ scope: "history" })),
    counts: (await get("library")).counts,
    presets: await get("presets"),
  };
}

export const viewOf = async ({ ada, bo }) => ({ ada: await seenBy(ada), bo: await seenBy(bo) });
