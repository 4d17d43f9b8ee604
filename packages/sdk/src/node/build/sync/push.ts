import {
  type Content,
  differing,
  editedFields,
  type Hashes,
  hashesOf,
  hashValue,
  inOrder,
  nameOf,
  originOf,
  own,
  PcgError,
  parseSetting,
  titled,
  type Warning,
  withFields,
} from "@pcg-forge/core";
import type { BodyOf } from "../../../api";
import type { Client } from "../../../client";
import type { Conflict } from "../changes";
import { type Member, Project, type ProjectOptions } from "../project";
import { refuseMissingFiles } from "../roster";
import { Ids, type Remote, readRemote } from "./remote";
import { checkPrefer, fieldConflict, type SyncOptions, settingConflict, winnerOf } from "./verdict";
import { VoiceSync } from "./voices";

export interface PushOptions extends Pick<ProjectOptions, "dir">, SyncOptions {
  /** Says what would be sent, and changes nothing on either side. */
  dryRun?: boolean;
  signal?: AbortSignal;
}

export interface PushResult {
  project: { id: string; name: string };
  /** What happened in the server's project, by the ids that the recipe has. */
  added: string[];
  changed: string[];
  removed: string[];
  /** The parts of the setting that were sent. */
  setting: string[];
  /** The characters whose voices were sent or taken out. */
  voices: string[];
  conflicts: Conflict[];
  warnings: Warning[];
}

const IN_A_REQUEST = { resources: 100, bytes: 800_000 };

interface Upload {
  body: BodyOf<"POST /v1/projects/:id/import">["resources"][number] & { content: Content };
  /** Records in the lock that the server has it. */
  settle?(): void;
}

const hasStatus = (error: unknown, status: number): boolean =>
  error instanceof PcgError && error.details.status === status;

function* inRequests(uploads: readonly Upload[]): Iterable<Upload[]> {
  let [some, bytes] = [[] as Upload[], 0];
  for (const upload of uploads) {
    const size = Buffer.byteLength(JSON.stringify(upload.body));
    if (some.length === IN_A_REQUEST.resources || (some.length > 0 && bytes + size > IN_A_REQUEST.bytes)) {
      yield some;
      [some, bytes] = [[], 0];
    }
    some.push(upload);
    bytes += size;
  }
  if (some.length > 0) yield some;
}

class Push {
  readonly result: PushResult;
  private readonly uploads: Upload[] = [];
  private readonly leaving: { id: string; settle?(): void }[] = [];
  private readonly ids: Ids;
  private readonly theirs: Map<string, Content>;

  constructor(
    private readonly client: Client,
    private readonly project: Project,
    private readonly remote: Remote,
    private readonly options: PushOptions,
  ) {
    this.ids = new Ids(remote, project);
    this.theirs = new Map(remote.resources.map((one) => this.ids.received(one)).map((one) => [one.id, one]));
    const lists = { added: [], changed: [], removed: [], setting: [], voices: [], conflicts: [] };
    this.result = { project: remote.project, ...lists, warnings: project.warnings };
  }

  async run(): Promise<void> {
    const { client, project, remote, options, uploads } = this;
    const call = { params: { id: remote.project.id }, signal: options.signal };
    await this.sendSetting();
    for (const { members } of project.sets.filter(({ recipe }) => recipe)) for (const one of members) this.compare(one);
    this.findDeleted();
    const voices = project.lock.voices;
    await this.compareVoices();
    if (options.dryRun) return;

    // The lock says what has arrived, however far this gets.
    const settledVoices = project.lock.voices;
    project.lock.voices = voices;
    for (const some of inRequests(uploads)) {
      await this.send(some).catch(async (error: unknown) => {
        if (!(await this.takeBack(some, error))) throw error;
        await this.send(some);
      });
      for (const { settle } of some) settle?.();
    }
    for (const { id, settle } of this.leaving) {
      const params = { ...call.params, resource_id: id };
      await client.request("DELETE /v1/projects/:id/resources/:resource_id", { ...call, params });
      settle?.();
    }
    project.lock.voices = settledVoices;
  }

  private send(uploads: readonly Upload[]): Promise<unknown> {
    const body = { resources: uploads.map((upload) => upload.body) };
    const call = { params: { id: this.remote.project.id }, body, signal: this.options.signal };
    return this.client.request("POST /v1/projects/:id/import", call);
  }

  /** What once left the project is still in the library, under its id. Says whether that was the trouble. */
  private async takeBack(uploads: readonly Upload[], error: unknown): Promise<boolean> {
    if (!hasStatus(error, 409)) return false;
    const { client, remote, options } = this;
    const { signal } = options;
    const ids: string[] = [];
    for (const { body } of uploads.filter((upload) => upload.body.version === undefined)) {
      const found = await client
        .request("GET /v1/resources/:id", { params: { id: body.content.id }, signal })
        .catch((missing: unknown) => (hasStatus(missing, 404) ? undefined : Promise.reject(missing)));
      body.version = found?.data.version;
      if (found) ids.push(found.data.id);
    }
    if (ids.length === 0) return false;
    await client.request("POST /v1/projects/:id/resources", {
      params: { id: remote.project.id },
      body: { ids },
      signal,
    });
    return true;
  }

  private baseOf({ entry }: Pick<Member, "entry">): Hashes | undefined {
    return entry.project === this.remote.project.id ? entry.pulled : undefined;
  }

  private compare(member: Member): void {
    const { result, remote, options } = this;
    const { id } = member.resource;
    const [whole] = this.project.complete([member]) as unknown as [Content];
    const [base, ours, server] = [this.baseOf(member), hashesOf(whole), this.theirs.get(id)];
    const settle = (pulled: Hashes) => () => void Object.assign(member.entry, { project: remote.project.id, pulled });
    if (!server) {
      const state = differing(base ?? {}, ours).length > 0 ? "edited" : "pulled";
      const winner = base ? winnerOf(["pulled", state, "gone"], options) : "local";
      const message = `${titled(member)} has left the server's project, but is edited here.`;
      if (winner === "conflict") result.conflicts.push({ id, message });
      if (winner !== "local") return;
      result.added.push(id);
      this.upload(member, whole, settle(ours));
      return;
    }
    const theirs = hashesOf(server);
    const pulled = { ...ours };
    const sent: string[] = [];
    for (const field of differing(ours, theirs)) {
      const winner = winnerOf([base?.[field], ours[field], theirs[field]], options);
      if (winner === "local") sent.push(field);
      if (winner !== "conflict") continue;
      pulled[field] = base?.[field] ?? "";
      result.conflicts.push(fieldConflict(member, server, field));
    }
    if (sent.length === 0) {
      settle(pulled)();
      return;
    }
    result.changed.push(id);
    this.upload(
      member,
      inOrder(withFields(server, whole, sent)),
      settle(pulled),
      member.entry.generated && sent.length === differing(ours, theirs).length ? undefined : sent,
    );
  }

  /**
   * With its story and marks, so that the studio can reroll it and follow renames. Where the server keeps some
   * fields of its own, `only` has those that are sent, and its story stays.
   */
  private upload(member: Member, content: Content, settle: () => void, only?: readonly string[]): void {
    const { ids, remote } = this;
    const { entry } = member;
    const sent = ids.sent(content);
    const body: Upload["body"] = { content: sent, version: remote.versions.get(sent.id) };
    if (entry.generated && !only) {
      const origin = JSON.stringify(originOf(member, { position: entry.position ?? entry.brought?.position ?? 0 }));
      body.origin = JSON.parse(
        origin.replace(/[a-z][a-z_]*_[a-z0-9]{12}\b/g, (id) => (this.project.byId.has(id) ? ids.there(id) : id)),
      );
    }
    body.edited = editedFields(member).filter((field) => body.origin || (only?.includes(field) ?? true));
    this.uploads.push({ body, settle });
  }

  /** What was deleted here leaves the server's project, unless someone has changed it there. */
  private findDeleted(): void {
    const { project, result } = this;
    for (const [id, entry] of project.entries) {
      const [base, server] = [this.baseOf({ entry }), this.theirs.get(id)];
      if (!base || project.byId.has(id)) continue;
      if (!server) {
        project.takeDropped(id);
        continue;
      }
      const state = differing(base, hashesOf(server)).length > 0 ? "edited" : "pulled";
      const winner = winnerOf(["pulled", "gone", state], this.options);
      const message = `${id} (${nameOf(server)}) was deleted here, but has changed on the server.`;
      if (winner === "conflict") result.conflicts.push({ id, message });
      const settle = (): void => void (project.takeDropped(id) ?? Object.assign(entry, { project: undefined }));
      if (winner === "server") settle();
      if (winner !== "local") continue;
      result.removed.push(id);
      const there = this.ids.there(id);
      for (const voice of this.remote.voices) if (voice.character_id === there) this.leaving.push({ id: voice.id });
      this.leaving.push({ id: there, settle });
    }
  }

  private async compareVoices(): Promise<void> {
    const { project, remote, ids, result } = this;
    const sync = await VoiceSync.open(project, remote, ids);
    for (const { character, local, server } of sync.compare("local", this.options, result.conflicts)) {
      result.voices.push(character);
      if (server && !local) this.leaving.push({ id: server.id });
      if (!local) continue;
      const content = { ...ids.sent(local), ...(server && { id: server.id }) } as unknown as Content;
      this.uploads.push({ body: { content, version: remote.versions.get(content.id) } });
    }
  }

  private async sendSetting(): Promise<void> {
    const { project, remote, result, options } = this;
    const local: Record<string, unknown> = project.recipe.setting ?? {};
    const base = own(project.lock.settings ?? {}, remote.project.id) ?? {};
    const settled: Hashes = {};
    for (const part of Object.keys({ ...base, ...local }).filter((key) => key !== "$schema")) {
      const ours = hashValue(local[part]);
      const winner = winnerOf([base[part], ours, hashValue(remote.setting[part])], options);
      const hash = winner === "conflict" ? base[part] : ours;
      if (hash) settled[part] = hash;
      if (winner === "local") result.setting.push(part);
      if (winner === "conflict") result.conflicts.push(settingConflict(part, local[part], remote.setting[part]));
    }
    const setting = { ...remote.setting, ...Object.fromEntries(result.setting.map((part) => [part, local[part]])) };
    try {
      parseSetting(setting);
    } catch (error) {
      if (!(error instanceof PcgError)) throw error;
      const parts = result.setting.splice(0).join(", ");
      result.conflicts.push({
        message: `Your ${parts} would not fit the rest of the server's setting. ${error.message}`,
      });
      return;
    }
    if (result.setting.length > 0 && !options.dryRun) {
      const body = { setting, version: remote.settingVersion };
      await this.client.request("PUT /v1/projects/:id/setting", {
        params: { id: remote.project.id },
        body,
        signal: options.signal,
      });
    }
    if (Object.keys({ ...base, ...settled }).length > 0)
      project.lock.settings = { ...project.lock.settings, [remote.project.id]: settled };
  }
}

/**
 * Sends a recipe's content, voices and setting to a server project, by its id or name. What changed only here is
 * sent. What changed on both sides is a conflict, and stays as it is on each.
 */
export async function push(client: Client, idOrName: string, options: PushOptions = {}): Promise<PushResult> {
  checkPrefer(options);
  const remote = await readRemote(client, idOrName, options.signal);
  return Project.use({ dir: options.dir, readOnly: options.dryRun }, async (project) => {
    refuseMissingFiles(project);
    const work = new Push(client, project, remote, options);
    try {
      await work.run();
    } finally {
      await project.save(options.dryRun);
    }
    return work.result;
  });
}
