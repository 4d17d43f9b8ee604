import { join } from "node:path";
import {
  type Content,
  differing,
  frozenLinks,
  generatorOf,
  type Hashes,
  hashesOf,
  hashValue,
  inOrder,
  type Kind,
  listed,
  own,
  type Pack,
  PcgError,
  parseSetting,
  titled,
  withFields,
} from "@pcg-forge/core";
import type { Client } from "../../../client";
import { writeWhole } from "../../files";
import { carryThrough } from "../carry";
import { type Conflict, type Outcome, Snapshot } from "../changes";
import { type MakeOptions, Maker } from "../maker";
import { type ContentSet, type Member, Project, projectFolder } from "../project";
import { RECIPE } from "../recipe";
import { addSet } from "../recipe-edit";
import { takePacks } from "../recipe-packs";
import { refuseMissingFiles } from "../roster";
import { exists } from "../store/read";
import { editSetting } from "../yaml-edit";
import { pullClips } from "./clips";
import { Ids, readRemote } from "./remote";
import { checkPrefer, fieldConflict, type SyncOptions, settingConflict, winnerOf } from "./verdict";
import { VoiceSync } from "./voices";

export interface PullOptions extends Omit<MakeOptions, "addPacks">, SyncOptions {}

export interface PullResult extends Outcome {
  project: { id: string; name: string };
  conflicts: Conflict[];
  /** The parts of the setting that changed. */
  setting: string[];
  /** The characters whose voices changed. */
  voices: string[];
  /** How many clips came with the voices. */
  clips: number;
}

class Merge {
  readonly conflicts: Conflict[] = [];
  readonly setting: string[] = [];

  constructor(
    private readonly project: Project,
    private readonly source: PullResult["project"],
    private readonly options: PullOptions,
  ) {}

  async resources(remote: readonly Content[]): Promise<void> {
    const { project, source } = this;
    const deleted = new Set(project.entries.map(([id]) => id));
    const homes = new Map<Kind, ContentSet>();
    for (const resource of remote) {
      const member = project.byId.get(resource.id);
      if (member) this.fields(member, resource);
      else if (!deleted.has(resource.id)) {
        homes.set(resource.kind, homes.get(resource.kind) ?? (await this.homeOf(resource.kind)));
        project.add(homes.get(resource.kind) as ContentSet, resource, {
          project: source.id,
          pulled: hashesOf(resource),
        });
      }
    }
    const ids = new Set(remote.map(({ id }) => id));
    this.leave(
      [...project.byId.values()].filter(({ entry, resource }) => entry.project === source.id && !ids.has(resource.id)),
    );
  }

  /** The set that took this kind from the project before, or else a new one. */
  private async homeOf(kind: Kind): Promise<ContentSet> {
    const { project, source } = this;
    const sets = project.sets.filter((set) => set.recipe && set.kind === kind);
    const earlier = sets.find(({ lock }) =>
      [...lock.resources.values()].some((entry) => entry.project === source.id && !entry.generated),
    );
    const words = source.name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["studio"];
    let name = `${words.join("_").slice(0, 40)}_${generatorOf(kind).plural}`;
    const found = earlier ?? sets.find((set) => set.name === name);
    while (!found && project.sets.some((set) => set.name.toLowerCase() === name)) name += "_";
    return found ?? addSet(project, name, kind);
  }

  private fields(member: Member, remote: Content): void {
    const { entry } = member;
    const [base, ours, theirs] = [entry.pulled ?? {}, hashesOf(member.resource), hashesOf(remote)];
    const pulled = { ...theirs };
    for (const field of differing(ours, theirs)) {
      const winner = winnerOf([base[field], ours[field], theirs[field]], this.options, entry.locked);
      if (winner === "server") {
        member.resource = inOrder(withFields(member.resource, remote, [field]));
        this.project.because(member, "it changed on the server");
      }
      if (winner !== "conflict") continue;
      pulled[field] = base[field] ?? "";
      this.conflicts.push(fieldConflict(member, remote, field));
    }
    Object.assign(entry, { project: this.source.id, pulled });
  }

  /** Resources that have left the server's project leave here too, unless someone's work here would go with them. */
  private leave(gone: readonly Member[]): void {
    const { project } = this;
    const ids = new Set(gone.map(({ resource }) => resource.id));
    const local =
      gone.length > 0 ? [...project.byId.values()].filter(({ entry }) => entry.project !== this.source.id) : [];
    const linked = new Set(local.flatMap((member) => frozenLinks(member, (id) => ids.has(id))).map(({ id }) => id));
    const leaving = gone.filter((member) => {
      const { entry, resource } = member;
      const isHeld =
        [resource, ...project.complete([member])].every(
          (one) => differing(entry.pulled ?? {}, hashesOf(one)).length > 0,
        ) || linked.has(resource.id);
      const winner = winnerOf(["pulled", isHeld ? "edited" : "pulled", "gone"], this.options, entry.locked);
      if (winner === "local") Object.assign(entry, { project: undefined, pulled: undefined });
      const message = `${titled(member)} has left the server's project, but is edited, locked or linked to here.`;
      if (winner === "conflict") this.conflicts.push({ id: resource.id, message });
      return winner === "server";
    });
    project.remove(leaving);
    // One that a build made keeps its entry, so that no build makes it again.
    for (const { set, resource, entry } of leaving) {
      if (entry.generated) Object.assign(entry, { deleted: true, project: undefined, pulled: undefined });
      else set.lock.resources.delete(resource.id);
    }
  }

  /** Merges the setting part by part: its name, its places, its banned words. */
  async settingFrom(remote: Record<string, unknown>): Promise<void> {
    const { project, source } = this;
    const local: Record<string, unknown> = project.recipe.setting ?? {};
    const base = own(project.lock.settings ?? {}, source.id) ?? {};
    const pulled: Hashes = {};
    for (const part of Object.keys({ ...base, ...remote }).filter((key) => key !== "$schema")) {
      const theirs = hashValue(remote[part]);
      const winner = winnerOf([base[part], hashValue(local[part]), theirs], this.options);
      const settled = winner === "conflict" ? base[part] : theirs;
      if (settled) pulled[part] = settled;
      if (winner === "server") this.setting.push(part);
      if (winner === "conflict") this.conflicts.push(settingConflict(part, local[part], remote[part]));
    }
    try {
      parseSetting({ ...local, ...Object.fromEntries(this.setting.map((part) => [part, remote[part]])) });
    } catch (error) {
      if (!(error instanceof PcgError)) throw error;
      const parts = listed(this.setting.splice(0));
      this.conflicts.push({
        message: `The server's ${parts} would not fit the rest of your setting. ${error.message}`,
      });
      return;
    }
    if (Object.keys({ ...base, ...pulled }).length > 0)
      project.lock.settings = { ...project.lock.settings, [source.id]: pulled };
    if (this.setting.length > 0) await this.writeSetting(remote);
  }

  private async writeSetting(remote: Record<string, unknown>): Promise<void> {
    const { project } = this;
    await editSetting(project, (document, under) => {
      for (const part of this.setting) {
        if (remote[part] === undefined) document.deleteIn([...under, part]);
        else if (part === "packs") takePacks(project, document, under, remote.packs as Pack[]);
        else document.setIn([...under, part], document.createNode(remote[part]));
      }
    });
  }
}

/**
 * Merges a server project, by its id or name, with its voices and setting, into a recipe's files. What changed on one side is
 * taken. What changed on both is a conflict, and stays as it is here.
 */
export async function pull(client: Client, idOrName: string, options: PullOptions = {}): Promise<PullResult> {
  const { signal, dryRun } = options;
  checkPrefer(options);
  const remote = await readRemote(client, idOrName, signal);
  const source = remote.project;
  const dir = await projectFolder(options.dir);
  if (!dryRun && !(await exists(join(dir, RECIPE)))) {
    const recipe = `version: 1\nseed: ${JSON.stringify(source.name.slice(0, 100))}\nsets: {}\ntargets: []\n`;
    await writeWhole(join(dir, RECIPE), recipe);
  }
  return Project.use({ dir, readOnly: dryRun }, async (project) => {
    refuseMissingFiles(project);
    const snapshot = new Snapshot(project);
    const merge = new Merge(project, source, options);
    const ids = new Ids(remote, project);
    await merge.resources(remote.resources.map((resource) => ids.received(resource)));
    await merge.settingFrom(remote.setting);
    const sync = await VoiceSync.open(project, remote, ids);
    const voices = sync.pull(options, merge.conflicts);
    await carryThrough(project, new Maker(project, options), snapshot);
    const outcome = snapshot.outcome(await project.save(dryRun));
    const clips = await pullClips(client, project, sync.alike(), options);
    const written = [...outcome.written, ...clips];
    const { conflicts, setting } = merge;
    return { ...outcome, written, project: source, conflicts, setting, voices, clips: clips.length };
  });
}
