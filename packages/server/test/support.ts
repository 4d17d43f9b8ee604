import { Ajv2020 } from "ajv/dist/2020.js";
import { afterAll, beforeAll, expect } from "vitest";
import { startStudio } from "../../../test/support/studio";

let checker;

async function readDocument(url) {
  const document = await (await fetch(new URL("/v1/openapi.json", url))).json();
  const ajv = new Ajv2020({ strict: false }).addSchema(document, "api");
  const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      method,
      pattern: new RegExp(`^${path.replace(/\{\w+\}/g, "[^/]+")}$`),
      pointer: `api#/paths/${encodeURIComponent(path.replaceAll("/", "~1"))}/${method}`,
    })),
  );
  return { ajv, operations };
}

/** `fetch`, which holds each reply, and each request that succeeded, against the server's OpenAPI document. */
export async function checkedFetch(url, init = {}) {
  const response = await fetch(url, init);
  checker ??= readDocument(url);
  const { ajv, operations } = await checker;
  const [method, path] = [(init.method ?? "GET").toLowerCase(), new URL(url).pathname];
  const operation = operations.find((known) => known.method === method && known.pattern.test(path));
  const mismatch = (pointer, value) => {
    const validate = ajv.getSchema(pointer);
    if (!validate(value)) throw new Error(`${method} ${path} is not as documented: ${JSON.stringify(validate.errors)}`);
  };
  const json = "content/application~1json/schema";
  if (!response.ok) mismatch("api#/components/schemas/Error", await response.clone().json());
  else if (operation) {
    const [[type, { schema }]] = Object.entries(operation.responses[response.status].content);
    expect(response.headers.get("content-type")).toContain(type);
    if (schema) mismatch(`${operation.pointer}/responses/${response.status}/${json}`, await response.clone().json());
    if (typeof init.body === "string") mismatch(`${operation.pointer}/requestBody/${json}`, JSON.parse(init.body));
  }
  return response;
}

/** The client reports any failure of `fetch` as an unreachable server, so a mismatch is also kept for the end. */
export async function startCheckedStudio(options) {
  const mismatches = [];
  const send = (url, init) =>
    checkedFetch(url, init).catch((error) => {
      if (!["AbortError", "TypeError"].includes(error.name)) mismatches.push(error.message);
      throw error;
    });
  const studio = await startStudio({ ...options, send });
  return {
    ...studio,
    async close() {
      await studio.close();
      expect(mismatches).toEqual([]);
      expect(studio.logs.filter(({ status }) => status === 500)).toEqual([]);
    },
  };
}

/** One studio for a group of tests. The object is filled before the first runs. */
export function studioFor(database, env = {}) {
  const studio = {};
  beforeAll(async () => {
    Object.assign(studio, await startCheckedStudio({ database, env: typeof env === "function" ? env() : env }));
  });
  afterAll(() => studio.close?.());
  return studio;
}

/** The failure of a call, as `{ status, code, message, ...details }`. */
export async function failureOf(call) {
  const error = await call.then(
    () => expect.unreachable("The call succeeded."),
    (thrown) => thrown,
  );
  return { code: error.code, message: error.message, ...error.details };
}

/** How many calls made at once succeeded (`ok`), and how many failed with each code. */
export async function race(count, call) {
  const outcomes = {};
  for (const { status, reason } of await Promise.allSettled(Array.from({ length: count }, (_, i) => call(i)))) {
    const outcome = status === "fulfilled" ? "ok" : reason.code;
    outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
  }
  return outcomes;
}

export const newProject = async (owner, body = {}) =>
  (await owner.request("POST /v1/projects", { body: { name: "Ashfall", ...body } })).data;

export const invite = (owner, { id }, email, role) =>
  owner.request("POST /v1/projects/:id/members", { params: { id }, body: { email, role } });

export const makeOne = async (client, kind, request = {}, options = {}) =>
  (await client.generate(kind, { ...request, config: { quantity: 1, ...request.config } }, options)).resources[0];

export const read = async (client, id) => (await client.request("GET /v1/resources/:id", { params: { id } })).data;

export const edit = (client, id, version, changes) =>
  client.request("PATCH /v1/resources/:id", { params: { id }, body: { version, changes } });

export const usageOf = async (client) => (await client.request("GET /v1/usage")).data;

export async function all(stream) {
  const found = [];
  for await (const one of stream) found.push(one);
  return found;
}

export const idsOf = (resources) => resources.map(({ id }) => id);

/** As text, with each resource's id replaced by its position. */
export function withoutIds(resources) {
  const positions = new Map(idsOf(resources).map((id, i) => [id, `#${i}`]));
  return JSON.stringify(resources).replace(/[a-z_]+_[a-z0-9]{12}/g, (id) => positions.get(id) ?? id);
}
