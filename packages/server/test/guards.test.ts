import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { API_LIMITS, apiRoutes } from "@pcg-forge/sdk/api";
import { startServer } from "@pcg-forge/server";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { describeOnBothDatabases } from "../../../test/support/studio";
import { failureOf, makeOne, newProject, race, startCheckedStudio } from "./support";

const JSON_TYPE = { "content-type": "application/json" };

/** `fetch` will not set Host, or leave a path as it is. */
const rawGet = (url, path, headers = {}) =>
  new Promise((resolve, reject) =>
    get(url, { path, headers }, async (response) =>
      resolve({ status: response.statusCode, body: await text(response) }),
    ).on("error", reject),
  );

describeOnBothDatabases("guards", (database) => {
  const webDir = mkdtempSync(join(tmpdir(), "pcg-web-"));
  let store;
  let studio;
  let ada;
  beforeAll(async () => {
    mkdirSync(join(webDir, "assets"));
    writeFileSync(join(webDir, "index.html"), "<title>Studio</title>");
    writeFileSync(join(webDir, "assets", "app-1a2b.js"), "export {};");
    store = await database();
  });
  afterAll(async () => {
    await store.remove();
    rmSync(webDir, { recursive: true });
  });

  function running(env) {
    beforeAll(async () => {
      studio = await startCheckedStudio({ database: store, webDir, env });
      ada = await studio.signUp();
    });
    afterAll(() => studio.close());
  }

  async function outcome(path, init) {
    const response = await ada.fetch(path, init);
    return [response.status, (await response.json()).code];
  }
  const generating = (body, headers) =>
    outcome("/v1/generate", { method: "POST", headers: { ...JSON_TYPE, ...headers }, body });

  describe("of a local studio", () => {
    running({});

    test.each([
      ["broken JSON", '{"module": ', 400, "invalid_request"],
      ["no body", "", 400, "invalid_request"],
      ["a list", "[]", 400, "invalid_request"],
      ["null", "null", 400, "invalid_request"],
      ["bytes that are not UTF-8", Buffer.from('{"module":"items","text":"\xff"}', "latin1"), 400, "invalid_request"],
      ["a NUL", '{"module":"items","seed":"\\u0000"}', 400, "invalid_request"],
      ["half a surrogate pair in a key", '{"module":"items","vary":{"\\ud800":[1]}}', 400, "invalid_request"],
      [
        "deep nesting",
        `{"module":"items","config":{"a":${"[".repeat(50_000)}${"]".repeat(50_000)}}}`,
        400,
        "invalid_request",
      ],
      ["too much", `{"module":"items","text":"${"x".repeat(API_LIMITS.bodyBytes)}"}`, 413, "too_large"],
      ["an unknown module", '{"module":"spells"}', 400, "invalid_request"],
      ["a model server's address", '{"module":"items","baseUrl":"http://localhost"}', 400, "unknown_field"],
      ["a path for a setting", '{"module":"items","setting":"setting.yaml"}', 400, "invalid_request"],
      ["a path for a cast", '{"module":"quests","cast":"people.json"}', 400, "invalid_request"],
      ["an unknown format", '{"module":"items","export_format":"pdf"}', 400, "invalid_value"],
      ["an empty project id", '{"module":"items","project_id":""}', 404, "not_found"],
    ])("a body with %s is refused", async (_, body, status, code) => {
      expect(await generating(body)).toEqual([status, code]);
    });

    test("a wrong type, path, method or query is refused in the usual shape", async () => {
      expect(await generating("module=items", { "content-type": "text/plain" })).toEqual([
        415,
        "unsupported_media_type",
      ]);
      expect(await generating("{}", { "content-encoding": "gzip" })).toEqual([400, "invalid_request"]);
      expect(await outcome("/v1/nothing")).toEqual([404, "not_found"]);
      expect(await outcome("/v1/generate")).toEqual([405, "method_not_allowed"]);
      expect(await outcome(`/v1/resources?q=${"x".repeat(20_000)}`)).toEqual([413, "too_large"]);
      for (const rest of ["/%E0%A4", "/%00", "?limit=0", "?limit=1e9", "?limit=1&limit=2", "?q=%00", "?kind=axe"]) {
        expect([rest, ...(await outcome(`/v1/resources${rest}`))]).toEqual([rest, 400, "invalid_request"]);
      }
      expect((await failureOf(ada.request("GET /v1/resources", { query: { limt: 1 } }))).message).toContain('"limit"');
    });

    test("no value in any field of any route gives a server error", async () => {
      const project = await newProject(ada);
      const item = await makeOne(ada, "item", {}, { projectId: project.id });
      const good = {
        ...{ module: "items", name: "A", email: "a@example.com", role: "viewer", kind: "item", format: "json" },
        ...{ ids: [item.id], version: 1, changes: {}, request: {}, field: "rarity", value: "x", setting: null },
        ...{ subject: "S", message: "M", token: "t", password: "x", current_password: 1 },
      };
      const awkward = [
        null,
        "",
        "?",
        "__proto__",
        "x".repeat(3000),
        -1,
        2 ** 40,
        1e308,
        [],
        [null],
        { constructor: 1 },
      ];
      const values = [
        ...awkward,
        { toString: 1, kind: { toString: 1 } },
        ...fc.sample(fc.jsonValue(), { seed: 7, numRuns: 4 }),
      ];
      const routes = apiRoutes().filter(
        ({ key, body }) => body && !["DELETE /v1/me", "POST /v1/auth/login"].includes(key),
      );
      const faults = [];
      for (const { key, body: schema } of routes) {
        const fields = Object.entries(schema.shape);
        const base = Object.fromEntries(
          fields.flatMap(([name, { type }]) => (type === "optional" ? [] : [[name, good[name]]])),
        );
        const params = { id: key.includes("/resources/:id") ? item.id : project.id, user_id: "nobody" };
        for (const body of fields.flatMap(([name]) => values.map((value) => ({ ...base, [name]: value })))) {
          if ("password" in body) body.password = typeof body.password === "string" ? "x" : body.password;
          await ada.request(key, { params, body }).catch(({ details }) => {
            if (!(details.status < 500)) faults.push(`${key} ${JSON.stringify(body).slice(0, 200)}`);
          });
        }
      }
      expect(faults).toEqual([]);
    });

    test("another site's page cannot use the cookie, or sign someone up", async () => {
      const body = '{"module":"items"}';
      const { port } = new URL(studio.url);
      for (const origin of ["https://games.example", "null", `http://127.0.0.1:${Number(port) + 1}`]) {
        expect(await generating(body, { origin })).toEqual([403, "wrong_origin"]);
      }
      expect(await outcome("/v1/me", { headers: { "sec-fetch-site": "same-site" } })).toEqual([403, "wrong_origin"]);
      const signUp = {
        method: "POST",
        headers: { ...JSON_TYPE, origin: "https://games.example", cookie: "" },
        body: "{}",
      };
      expect(await outcome("/v1/auth/signup", signUp)).toEqual([403, "wrong_origin"]);
      expect(await generating(body, { origin: studio.url })).toEqual([200, undefined]);
      expect(await generating(body, { origin: "null", authorization: "Bearer pf_wrong" })).toEqual([
        401,
        "unauthenticated",
      ]);
    });

    test("an unknown host is refused", async () => {
      const statusFor = async (host) => (await rawGet(studio.url, "/", { host })).status;
      for (const host of ["games.example", "localhost.games.example", "127.0.0.1.games.example:80"]) {
        expect(await statusFor(host)).toBe(421);
      }
      for (const host of ["localhost:4747", "127.0.0.1", "[::1]:4747"]) expect(await statusFor(host)).toBe(200);
    });

    test("the studio's page answers any of its routes, under a policy that allows no other site", async () => {
      const page = await fetch(`${studio.url}/projects/anything`);
      expect(await page.text()).toBe("<title>Studio</title>");
      expect(page.headers.get("content-security-policy")).toMatch(/^default-src 'self';/);
      expect(page.headers.get("content-security-policy")).not.toMatch(/https?:|\*|script-src/);
      expect(studio.logs.map(({ requestId }) => requestId)).toContain(page.headers.get("x-request-id"));
      expect((await fetch(`${studio.url}/assets/app-1a2b.js`)).headers.get("cache-control")).toContain("immutable");
      expect((await rawGet(studio.url, "/assets/missing.js")).status).toBe(404);
      expect((await rawGet(studio.url, "/assets/../assets/%2e%2e/%2e%2e/missing.json")).status).toBe(404);
    });
  });

  describe("behind a proxy", () => {
    running({
      PCG_PUBLIC_URL: "https://forge.example.com",
      PCG_SIGNUP: "open",
      PCG_TRUST_PROXY: "1",
      PCG_RATE_LIMIT: "20",
    });

    test("the public name and origin are known", async () => {
      expect((await rawGet(studio.url, "/healthz", { host: "forge.example.com" })).status).toBe(200);
      expect(await generating('{"module":"items"}', { origin: "https://forge.example.com" })).toEqual([200, undefined]);
    });

    test("each address has its own rate", async () => {
      async function from(address) {
        const response = await ada.fetch("/v1/plans", { headers: { "x-forwarded-for": address } });
        if (!response.ok) throw { ...(await response.json()), wait: Number(response.headers.get("retry-after")) };
      }
      expect(await race(25, () => from("192.0.2.1"))).toEqual({ ok: 20, rate_limited: 5 });
      expect(await from("192.0.2.1").catch(({ wait }) => wait)).toBeGreaterThan(0);
      await from("192.0.2.2");
    });
  });
});

test.each([
  ["PORT", "eighty"],
  ["PCG_ENFORCE_PLANS", "yes please"],
  ["PCG_SIGNUP", "sometimes"],
  ["PCG_WRITER", "poet"],
  ["PCG_RATE_LIMIT", "-1"],
  ["PCG_PUBLIC_URL", "forge.example.com"],
  ["DATABASE_URL", "mysql://root:hunter2@localhost/forge"],
  ["SMTP_URL", "root:hunter2@localhost"],
])("a wrong %s stops the start, with its name and no password", async (name, value) => {
  const { message } = await failureOf(startServer({ env: { [name]: value } }));
  expect(message).toContain(name);
  expect(message).not.toContain("hunter2");
});
