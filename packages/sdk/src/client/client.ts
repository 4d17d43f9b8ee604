import {
  type BodyOf,
  type GenerateRequest,
  type KindName,
  type KindOf,
  type ParamsOf,
  PcgError,
  type QueryOf,
  type ReplyOf,
  type ResourceOf,
  type RouteKey,
  type RouteTable,
  type Stored,
  shown,
} from "@pcg-forge/core";
import type { CallOptions, Generated } from "../types";
import { type ClientOptions, createTransport } from "./transport";

/** What a route takes: its path's parameters, its query and its body. */
export type RouteInput<Key extends RouteKey> = { signal?: AbortSignal } & (Key extends `${string}:${string}`
  ? { params: ParamsOf<Key> }
  : unknown) &
  (RouteTable[Key] extends { query: unknown } ? { query?: QueryOf<Key> } : unknown) &
  (RouteTable[Key] extends { body: unknown } ? { body: BodyOf<Key> } : unknown) &
  (RouteTable[Key] extends { idempotent: true } ? { idempotencyKey?: string } : unknown);

export interface RemoteCallOptions extends Pick<CallOptions, "signal" | "onProgress"> {
  /** Adds the results to this project, and uses its setting, characters and items. */
  projectId?: string;
  /** Puts the results in your library. */
  save?: boolean;
  /** To make a retry of your own safe. The client's retries always are. */
  idempotencyKey?: string;
}

export interface ResourceFilter extends Pick<QueryOf<"GET /v1/resources">, "kind" | "q" | "sort" | "scope"> {
  /** This project's resources, in place of your own. */
  projectId?: string;
  signal?: AbortSignal;
}

export interface Client {
  /** As the forge's. The server keeps the results, and what they were made from. */
  generate<Name extends KindName>(
    kind: Name,
    request?: GenerateRequest<KindOf<Name>>,
    options?: RemoteCallOptions,
  ): Promise<Omit<Generated<ResourceOf<KindOf<Name>>>, "origins">>;
  /** Every match, fetched a page at a time. */
  resources(filter?: ResourceFilter): AsyncIterable<Stored>;
  /**
   * Any route, typed from the API's own table.
   * @example
   * const { data } = await studio.request("GET /v1/projects/:id", { params: { id } });
   */
  request<Key extends RouteKey>(
    route: Key,
    ...input: Record<never, never> extends RouteInput<Key> ? [RouteInput<Key>?] : [RouteInput<Key>]
  ): Promise<ReplyOf<Key>>;
}

interface AnyInput {
  params?: Record<string, string>;
  query?: Record<string, unknown>;
  body?: unknown;
  idempotencyKey?: string;
  signal?: AbortSignal;
}

const PAGE_SIZE = 200;

// randomUUID is missing from pages served over plain HTTP.
const randomKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");

function pathOf(template: string, { params = {}, query = {} }: AnyInput): string {
  const path = template.replace(/:(\w+)/g, (_, name: string) => {
    const value = params[name];
    if (value && !/^\.+$/.test(value)) return encodeURIComponent(value);
    throw new PcgError("invalid_request", `${name} is ${shown(value)}, but it must be an id.`, { fields: [name] });
  });
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null && value !== "");
  const search = String(new URLSearchParams(given.map(([name, value]) => [name, String(value)])));
  return search ? `${path}?${search}` : path;
}

/** Works on a PCG Forge server, from Node or a browser. A failure is a `PcgError`, with the status in `details`. */
export function createClient(options: ClientOptions = {}): Client {
  const send = createTransport(options);

  async function request<Key extends RouteKey>(route: Key, input: AnyInput = {}): Promise<ReplyOf<Key>> {
    const [method = "", template = ""] = route.split(" ");
    const { body, idempotencyKey, signal } = input;
    return (await send({ method, path: pathOf(template, input), body, idempotencyKey, signal })) as ReplyOf<Key>;
  }

  async function generate(kind: KindName, given: GenerateRequest = {}, call: RemoteCallOptions = {}): Promise<unknown> {
    const { data, meta } = await request("POST /v1/generate", {
      body: { ...given, module: kind, project_id: call.projectId, save: call.save },
      idempotencyKey: call.idempotencyKey ?? randomKey(),
      signal: call.signal,
    });
    const resources = Object.values(data).flat();
    call.onProgress?.({ done: resources.length, total: resources.length });
    return { resources, meta };
  }

  async function* resources({ projectId, signal, ...filter }: ResourceFilter = {}): AsyncIterable<Stored> {
    const route = projectId === undefined ? "GET /v1/resources" : "GET /v1/projects/:id/resources";
    let cursor: string | null = null;
    do {
      const query: AnyInput["query"] = { ...filter, cursor, limit: PAGE_SIZE };
      const { data, meta }: ReplyOf<"GET /v1/resources"> = await request(route, {
        params: { id: projectId ?? "" },
        query,
        signal,
      });
      yield* data;
      cursor = meta.next_cursor;
    } while (cursor);
  }

  return { request, generate, resources } as Client;
}
