import { apiRoutes } from "@pcg-forge/sdk/api";
import { beforeAll, expect, test } from "vitest";
import { standInKokoro } from "../../../test/support/speech";
import { describeOnBothDatabases, PASSWORD } from "../../../test/support/studio";
import { invite, makeOne, newProject, studioFor } from "./support";

/** `key` is the owner's, and `viewerKey` the viewer's: a key has its maker's role, and no more. */
const ROLES = ["anonymous", "stranger", "viewer", "editor", "owner", "key", "viewerKey"];

/** Each was an editor, and made what the request is about. They get what the role beside them gets. */
const FORMER = { removed: "stranger", demoted: "viewer", deleted: "anonymous" };
/** A viewer may still take their own work out of their library. */
const EXCEPTIONS = { "POST /v1/resources/save": { demoted: 200 } };

const anyone = (ok) => [ok, ok, ok, ok, ok, ok, ok];
const signedIn = (ok) => [401, ok, ok, ok, ok, ok, ok];
const cookieOnly = (ok) => [401, ok, ok, ok, ok, 403, 403];
const viewers = (ok) => [401, 404, ok, ok, ok, ok, ok];
const editors = (ok) => [401, 404, 403, ok, ok, ok, 403];
const ownerOnly = (ok) => [401, 404, 403, 403, ok, ok, 403];
const unshared = (ok) => [401, 404, 404, 404, ok, ok, 404];

let serial = 0;
const email = () => `guest${serial++}@example.com`;
const inProject = (more) => (world) => ({
  params: { id: world.project, ...more?.(world).params },
  body: more?.(world).body,
});
const onItem = (body) => (world) => ({ params: { id: world.item }, body });
const sending = (body) => (world) => ({ body: typeof body === "function" ? body(world) : body });
const created =
  (route, body) =>
  async ({ owner }) => ({ params: { id: (await owner.request(route, { body })).data.id } });
const onJob = async ({ owner }) => ({ params: { id: (await owner.runJob({ module: "nameforge" })).id } });

const DESIGN = { voice_description: "A slow, deep old man", preview_text: "Yes." };
const previewBy = async (client) => (await client.request("POST /v1/voices/design", { body: DESIGN })).data.previews[0];
const onPreview = async ({ owner }) => ({ params: { id: (await previewBy(owner)).clip.id } });
const voicesByProject = new Map();
const onVoice =
  (part, body) =>
  async ({ maker, project }) => {
    if (!voicesByProject.has(project)) {
      voicesByProject.set(project, await previewBy(maker));
      await maker.request("POST /v1/voices", {
        body: { preview_id: voicesByProject.get(project).voice.id, project_id: project },
      });
    }
    return { params: { id: voicesByProject.get(project)[part].id }, body };
  };

/** For each route: the status that each of ROLES gets, and what to send. Further pairs try it on other objects. */
const TABLE = {
  "GET /healthz": [anyone(200)],
  "GET /v1/server": [anyone(200)],
  "GET /v1/plans": [anyone(200)],
  "GET /v1/openapi.json": [anyone(200)],
  "POST /v1/contact": [anyone(201), sending({ name: "A", email: "a@example.com", subject: "Hi", message: "Hello" })],

  "POST /v1/auth/signup": [anyone(201), sending(() => ({ name: "New", email: email(), password: PASSWORD }))],
  "POST /v1/auth/login": [anyone(200), sending(({ guest }) => ({ email: guest.email, password: PASSWORD }))],
  "POST /v1/auth/logout": [anyone(200)],
  "GET /v1/auth/session": [anyone(200)],
  "POST /v1/auth/verify-email": [anyone(400), sending({ token: "made-up" })],
  "POST /v1/auth/resend-verification": [anyone(409), sending({ email: "a@example.com" })],
  "POST /v1/auth/forgot-password": [anyone(409), sending({ email: "a@example.com" })],
  "POST /v1/auth/reset-password": [anyone(400), sending({ token: "made-up", password: PASSWORD })],
  "GET /v1/me": [signedIn(200)],
  "PATCH /v1/me": [cookieOnly(200), sending({ name: "Renamed" })],
  "POST /v1/me/password": [cookieOnly(200), sending({ current_password: PASSWORD, password: PASSWORD })],
  "GET /v1/me/data": [cookieOnly(200)],
  "GET /v1/api-keys": [cookieOnly(200)],
  "POST /v1/api-keys": [cookieOnly(201), sending({ name: "CI" })],
  "DELETE /v1/api-keys/:id": [[401, 404, 404, 404, 200, 403, 403], created("POST /v1/api-keys", { name: "Old" })],

  "POST /v1/generate": [
    signedIn(200),
    sending({ module: "lootcrafter" }),
    editors(200),
    sending(({ project }) => ({ module: "lootcrafter", project_id: project })),
  ],
  "POST /v1/jobs": [
    signedIn(202),
    sending({ module: "lootcrafter" }),
    editors(202),
    sending(({ project }) => ({ module: "lootcrafter", project_id: project })),
  ],
  "GET /v1/jobs": [signedIn(200)],
  "GET /v1/jobs/:id": [unshared(200), onJob],
  "POST /v1/jobs/:id/cancel": [unshared(200), onJob],
  "GET /v1/jobs/:id/download": [unshared(200), onJob],
  "GET /v1/voices/engines": [signedIn(200)],
  "POST /v1/voices/setup": [cookieOnly(202)],
  "POST /v1/voices/design": [
    signedIn(200),
    sending(DESIGN),
    viewers(200),
    async (world) => ({
      body: { ...DESIGN, source_id: (await makeOne(world.owner, "name", {}, { projectId: world.project })).id },
    }),
  ],
  "POST /v1/voices/operations": [signedIn(200), sending({ action: "design-voice", ...DESIGN })],
  "POST /v1/voices": [
    unshared(201),
    async ({ owner }) => ({ body: { preview_id: (await previewBy(owner)).voice.id } }),
    editors(201),
    async ({ self, project }) => ({ body: { preview_id: (await previewBy(self)).voice.id, project_id: project } }),
  ],
  "GET /v1/voices": [signedIn(200)],
  "GET /v1/voices/:id/clips": [viewers(200), onVoice("voice")],
  "POST /v1/voices/:id/clips": [editors(201), onVoice("voice", { text: "No." })],
  "GET /v1/clips/:id/mp3": [viewers(200), onVoice("clip"), unshared(200), onPreview],
  "GET /v1/clips/:id/wav": [viewers(200), onVoice("clip")],
  "DELETE /v1/clips/:id": [editors(200), onVoice("clip"), unshared(200), onPreview],
  "GET /v1/usage": [signedIn(200)],
  "GET /v1/presets": [signedIn(200)],
  "POST /v1/presets": [signedIn(201), sending({ kind: "item", name: "Rare", request: {} })],
  "DELETE /v1/presets/:id": [unshared(200), created("POST /v1/presets", { kind: "item", name: "Old", request: {} })],
  "GET /v1/custom-options": [signedIn(200)],
  "POST /v1/custom-options": [signedIn(201), sending({ kind: "item", field: "rarity", value: "cursed" })],
  "DELETE /v1/custom-options/:id": [
    unshared(200),
    created("POST /v1/custom-options", { kind: "item", field: "rarity", value: "old" }),
  ],

  "GET /v1/projects/:id/problems": [viewers(200), inProject()],
  "POST /v1/projects/:id/import": [
    editors(200),
    async ({ owner, project }) => {
      const content = { ...(await makeOne(owner, "name")), id: `name_${String(serial++).padStart(12, "0")}` };
      return { params: { id: project }, body: { resources: [{ content }] } };
    },
  ],
  "GET /v1/dashboard": [signedIn(200)],
  "GET /v1/library": [signedIn(200)],
  "GET /v1/resources": [signedIn(200)],
  "POST /v1/resources/save": [ownerOnly(200), sending(({ item }) => ({ ids: [item] }))],
  "POST /v1/resources/delete": [ownerOnly(200), sending(({ item }) => ({ ids: [item] }))],
  "GET /v1/resources/:id": [viewers(200), onItem(), unshared(200), ({ hidden }) => ({ params: { id: hidden } })],
  "GET /v1/resources/:id/parts": [viewers(200), onItem()],
  "PATCH /v1/resources/:id": [editors(200), onItem({ version: 1, changes: { lore: "Edited." } })],
  "POST /v1/resources/:id/reroll": [editors(200), onItem({ force: true })],
  "POST /v1/resources/reroll": [editors(200), sending(({ item }) => ({ ids: [item], force: true }))],
  "POST /v1/resources/links": [signedIn(200), sending(({ item }) => ({ ids: [item] }))],
  "DELETE /v1/resources/:id": [ownerOnly(200), onItem()],
  "POST /v1/export": [
    viewers(200),
    sending(({ project }) => ({ format: "csv", project_id: project })),
    unshared(200),
    sending(({ item, hidden }) => ({ format: "csv", ids: [item, hidden] })),
  ],
  "POST /v1/export/check": [viewers(200), sending(({ item }) => ({ ids: [item] }))],
  "POST /v1/bundle": [viewers(200), sending(({ item }) => ({ format: "json", ids: [item] }))],

  "GET /v1/projects": [signedIn(200)],
  "POST /v1/projects": [signedIn(201), sending({ name: "Mine" })],
  "GET /v1/projects/:id": [viewers(200), inProject()],
  "PATCH /v1/projects/:id": [ownerOnly(200), inProject(sending({ name: "Renamed" }))],
  "DELETE /v1/projects/:id": [ownerOnly(200), inProject()],
  "GET /v1/projects/:id/setting": [viewers(200), inProject()],
  "PUT /v1/projects/:id/setting": [editors(200), inProject(sending({ setting: { name: "Ashfall" } }))],
  "GET /v1/projects/:id/resources": [viewers(200), inProject()],
  "POST /v1/projects/:id/resources": [
    editors(201),
    async ({ project, self }) => ({ params: { id: project }, body: { ids: [(await makeOne(self, "item")).id] } }),
    [401, 404, 403, 404, 201, 201, 403],
    inProject(sending(({ hidden }) => ({ ids: [hidden] }))),
    ownerOnly(201),
    async ({ self, item }) => ({ params: { id: (await newProject(self)).id }, body: { ids: [item] } }),
  ],
  "DELETE /v1/projects/:id/resources/:resource_id": [
    editors(200),
    inProject(({ item }) => ({ params: { resource_id: item } })),
  ],
  "GET /v1/projects/:id/members": [viewers(200), inProject()],
  "POST /v1/projects/:id/members": [ownerOnly(201), inProject(sending(() => ({ email: email(), role: "viewer" })))],
  "PATCH /v1/projects/:id/members/:user_id": [
    ownerOnly(200),
    inProject(({ guest }) => ({ params: { user_id: guest.user.id }, body: { role: "editor" } })),
  ],
  "DELETE /v1/projects/:id/members/:user_id": [
    ownerOnly(200),
    inProject(({ guest }) => ({ params: { user_id: guest.user.id } })),
    [401, 404, 200, 200, 403, 403, 200],
    inProject(({ self }) => ({ params: { user_id: self.user.id } })),
  ],
  "POST /v1/projects/:id/owner": [ownerOnly(200), inProject(sending(({ guest }) => ({ user_id: guest.user.id })))],
  "DELETE /v1/projects/:id/invitations/:invitation_id": [
    ownerOnly(200),
    async ({ owner, project: id }) => {
      await invite(owner, { id }, email(), "viewer");
      const { meta } = await owner.request("GET /v1/projects/:id/members", { params: { id } });
      return { params: { id, invitation_id: meta.invitations[0].id } };
    },
  ],

  // This studio sells nothing, so a 409 shows that the caller got past the door.
  "GET /v1/billing": [cookieOnly(200)],
  "POST /v1/billing/checkout": [cookieOnly(409), sending({})],
  "POST /v1/billing/switch": [cookieOnly(409), sending({ interval: "year" })],
  "POST /v1/billing/portal": [cookieOnly(409)],
  "POST /v1/billing/cancel": [cookieOnly(409), sending({})],
  "POST /v1/billing/resume": [cookieOnly(409)],
  "POST /v1/billing/downgrade": [cookieOnly(200)],
  "POST /v1/billing/sync": [cookieOnly(200)],
  "POST /v1/billing/webhook": [anyone(409)],

  "DELETE /v1/me": [cookieOnly(200), sending({ confirm: "Delete Account" })],
};

/** These end the caller's session, or their account. */
const SPENDS_THE_CALLER = ["POST /v1/auth/signup", "POST /v1/auth/login", "POST /v1/auth/logout", "DELETE /v1/me"];

test("every route has a row in the table of roles", () => {
  expect(Object.keys(TABLE).sort()).toEqual(
    apiRoutes()
      .map(({ key }) => key)
      .sort(),
  );
});

const speech = standInKokoro();

describeOnBothDatabases("every route answers each role rightly", (database) => {
  const studio = studioFor(database, () => speech.env);
  const people = {};
  const callers = {};
  let afterDeletion;
  beforeAll(async () => {
    for (const name of ["stranger", "viewer", "editor", "owner", "guest", ...Object.keys(FORMER)])
      people[name] = await studio.signUp(name);
    const [key, viewerKey] = [await people.owner.newKey(), await people.viewer.newKey()];
    Object.assign(callers, people, { key: studio.withKey(key), viewerKey: studio.withKey(viewerKey) });
    const { deleted } = people;
    afterDeletion = {
      ...(await newWorld(deleted)),
      maker: people.owner,
      self: people.stranger,
      cookie: deleted.cookie,
    };
    await deleted.request("DELETE /v1/me", { body: { confirm: "Delete Account" } });
  });

  /** A project of the owner's with one of each role, an item in it, and an item that is in no project. */
  async function newWorld(maker = people.owner) {
    const { owner, viewer, editor, guest } = people;
    const project = await newProject(owner);
    await invite(owner, project, viewer.email, "viewer");
    await invite(owner, project, editor.email, "editor");
    await invite(owner, project, guest.email, "viewer");
    if (maker !== owner) await invite(owner, project, maker.email, "editor");
    const item = (await makeOne(maker, "item", {}, { projectId: project.id })).id;
    return { ...people, maker, project: project.id, item, hidden: (await makeOne(owner, "item")).id };
  }

  async function callerFor(role, route) {
    if (role === "anonymous") return studio.visitor();
    if (role === "deleted") return Object.assign(studio.visitor(), { cookie: afterDeletion.cookie });
    if (role in people && SPENDS_THE_CALLER.includes(route)) return studio.signUp(role);
    return callers[role];
  }

  /** What a former editor sends. It is made ready before their role ends. */
  async function inputOfFormer(role, inputFor) {
    if (role === "deleted") return inputFor(afterDeletion);
    const self = people[role];
    const world = await newWorld(self);
    const input = await inputFor({ ...world, self });
    const params = { id: world.project, user_id: self.user.id };
    if (role === "removed") await world.owner.request("DELETE /v1/projects/:id/members/:user_id", { params });
    else await world.owner.request("PATCH /v1/projects/:id/members/:user_id", { params, body: { role: "viewer" } });
    return input;
  }

  test.each(Object.entries(TABLE))("%s", async (route, row) => {
    const success = apiRoutes().find(({ key }) => key === route).status ?? 200;
    const statusOf = async (role, input) =>
      (await callerFor(role, route)).request(route, input).then(
        () => success,
        (error) => error.details.status ?? error.message,
      );
    for (let i = 0; i < row.length; i += 2) {
      const [listed, inputFor = () => ({})] = row.slice(i, i + 2);
      const expected = Object.fromEntries(ROLES.map((role, at) => [role, listed[at]]));
      const isAboutAnObject = listed.includes(404);
      const statuses = {};
      let world = await newWorld();
      for (const role of ROLES) {
        const self = people[{ key: "owner", viewerKey: "viewer" }[role] ?? role] ?? people.stranger;
        statuses[role] = await statusOf(role, await inputFor({ ...world, self }));
        // A refusal must leave the world as it was, so only a success earns a new one.
        if (statuses[role] < 300 && !route.startsWith("GET") && isAboutAnObject) world = await newWorld();
      }
      for (const [role, like] of Object.entries(FORMER)) {
        expected[role] = EXCEPTIONS[route]?.[role] ?? expected[like];
        statuses[role] = await statusOf(
          role,
          await (isAboutAnObject ? inputOfFormer(role, inputFor) : inputFor(world)),
        );
      }
      expect(statuses).toEqual(expected);
    }
  });
});
