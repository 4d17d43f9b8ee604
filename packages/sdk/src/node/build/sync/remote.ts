import {
  type Content,
  idsFrom,
  KINDS,
  type Kind,
  listed,
  mapTextFields,
  PcgError,
  parseSetting,
  readResources,
  shown,
  suggestion,
  type Voice,
} from "@pcg-forge/core";
import { contentOf } from "../../../api";
import type { Client } from "../../../client";
import type { Project } from "../project";

/** A server project as it stands. */
export interface Remote {
  project: { id: string; name: string };
  setting: Record<string, unknown>;
  settingVersion: number;
  /** The oldest first. */
  resources: Content[];
  voices: Voice[];
  /** By the server's id. */
  versions: Map<string, number>;
}

async function findProject(client: Client, word: string, signal?: AbortSignal): Promise<Remote["project"]> {
  const { data } = await client.request("GET /v1/projects", { signal });
  const byId = data.filter(({ id }) => id === word);
  const found = byId.length > 0 ? byId : data.filter(({ name }) => name.toLowerCase() === word.trim().toLowerCase());
  if (found[0] && found.length === 1) return { id: found[0].id, name: found[0].name };
  const [ids, names] = [found.map(({ id }) => id), data.map(({ name }) => name)];
  const yours = names.length > 0 ? `Yours are ${listed(names.slice(0, 20).map(shown))}.` : "Create one in the studio.";
  const message =
    found.length > 1
      ? `Several projects are called ${shown(word)}. Give the id: ${listed(ids, "or")}.`
      : `You have no project ${shown(word)}.${suggestion(word, names)} ${yours}`;
  throw new PcgError("invalid_request", message);
}

export async function readRemote(client: Client, idOrName: string, signal?: AbortSignal): Promise<Remote> {
  const project = await findProject(client, idOrName, signal);
  const { data } = await client.request("GET /v1/projects/:id/setting", { params: { id: project.id }, signal });
  const stored: unknown[] = [];
  const versions = new Map<string, number>();
  for await (const one of client.resources({ projectId: project.id, sort: "oldest", signal })) {
    stored.push(contentOf(one));
    versions.set(one.id, one.version);
  }
  const all = readResources(stored, project.name, { fill: false, normalise: false }) as Content[];
  return {
    project,
    setting: parseSetting(data.setting ?? {}),
    settingVersion: data.version,
    resources: all.filter(({ kind }) => KINDS.includes(kind as Kind)),
    voices: all.filter(({ kind }) => !KINDS.includes(kind as Kind)) as unknown as Voice[],
    versions,
  };
}

/** A resource under other ids: its own, and those that it links to. */
function renumbered<R extends { id: string; kind: string }>(resource: R, idOf: (id: string) => string): R {
  return {
    ...mapTextFields(resource, ({ value, note }) => (note.link && value ? idOf(value) : value)),
    id: idOf(resource.id),
  };
}

/**
 * Two recipes with one seed have the same ids, and a server's must all differ. So what is pushed gets an id that
 * follows from its own and the project's, and a pull turns that back.
 */
export class Ids {
  private readonly locals = new Map<string, string>();

  constructor(
    private readonly remote: Remote,
    { entries }: Project,
  ) {
    for (const [id] of entries) this.locals.set(this.there(id), id);
  }

  readonly there = (id: string): string =>
    this.remote.versions.has(id) ? id : idsFrom(id.slice(0, -13), `${this.remote.project.id} ${id}`)(0);

  sent<R extends { id: string; kind: string }>(resource: R): R {
    return renumbered(resource, this.there);
  }

  received<R extends { id: string; kind: string }>(resource: R): R {
    return renumbered(resource, (id) => this.locals.get(id) ?? id);
  }
}
