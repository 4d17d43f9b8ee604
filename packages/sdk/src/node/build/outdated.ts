import {
  type Cast,
  editedParts,
  fieldsHolding,
  fieldsToRelink,
  kindOfId,
  linksIn,
  mendingOf,
  PcgError,
  type Problem,
  Requirements,
  type Resource,
  some,
  type Task,
  titled,
} from "@pcg-forge/core";
import { byRequest, isSelfLinked, type Maker, requestOf } from "./maker";
import type { ContentSet, Member, Project } from "./project";
import { atSet } from "./recipe";
import { requestThen } from "./requests";
import type { Stop } from "./roster";
import { contentPath } from "./store/content-file";
import { LOCK, type StoredRequest } from "./store/lock-file";

export interface OutdatedOptions {
  /** Those that have yet to be made. */
  added: ReadonlySet<Member>;
  isRefreshed: boolean;
  force: boolean;
  stop: Stop;
}

/** Each cause once, with the fields that have it. */
const reasonsOf = (why: readonly Problem[]): string[] =>
  [...new Set(why.map(({ message }) => message))].map((message) => {
    const fields = new Set(why.filter((one) => one.message === message).map(({ field }) => field));
    return /^[A-Z\d"[]/.test(message) ? `${[...fields].join(", ")}: ${message.replace(/\.$/, "")}` : message;
  });

/** Finds the least that a build must make of one set. */
export class Outdated {
  private readonly tasks = new Map<Member, Task>();
  private readonly ruledOut = new Map<Member, Problem[]>();

  constructor(
    private readonly project: Project,
    private readonly maker: Maker,
    private readonly set: ContentSet,
    private readonly options: OutdatedOptions,
  ) {}

  async find(): Promise<Map<Member, Task>> {
    const { project, maker, set, tasks, options } = this;
    const stamp = maker.stampOf(set);
    for (const member of set.members) if (options.added.has(member)) tasks.set(member, { how: "new" });
    const stored = set.members.filter((one) => !tasks.has(one) && one.entry.generated && !one.entry.locked);
    const behind = stored.filter(
      ({ entry }) => entry.from !== undefined && (entry.from !== stamp.from || options.isRefreshed),
    );
    const pool = behind.length > 0 ? maker.poolOf(set) : undefined;
    if (pool && isSelfLinked(set)) for (const { resource } of stored) pool.add(resource as Partial<Resource>);
    for (const members of byRequest(behind, ({ entry }) => entry.from)) {
      await this.judge(members, pool as Cast, stamp.draw).catch((error) =>
        Promise.reject(atSet(project.recipe.file, set.name, error)),
      );
    }
    this.refuseRuledOut();
    for (const member of behind) if (!this.ruledOut.has(member)) Object.assign(member.entry, stamp);
    for (const member of stored) this.relink(member);
    return tasks;
  }

  /** All of `members` were made from one request. */
  private async judge(members: readonly Member[], pool: Cast, draw: string | undefined): Promise<void> {
    const { project, maker, set, options } = this;
    const [first] = members as [Member];
    const { from = "", brought } = first.entry;
    const now = requestOf(first);
    const stored = from === set.lock.from ? set.lock.request : set.lock.earlier?.[from];
    const then = stored && requestThen(project.lock, now, stored);
    const needs = await Requirements.of(now, then && brought ? { ...now, setting: then.setting } : then);
    const causeOf = ({ entry }: Member): string | undefined => {
      if (brought) return undefined;
      if (entry.draw === undefined || entry.draw === draw) return options.isRefreshed ? "--refresh" : undefined;
      return `the ${stored?.seed !== now.seed ? "seed" : stored.writer === maker.writerOf(set) ? "text" : "writer"} changed`;
    };
    const places = new Map(members.map((member) => [member, maker.placeOf(member, "again", pool)]));
    const isAnyKept = members.some((member) => !causeOf(member));
    if (isAnyKept) this.warnOfUnknownSetting(stored);
    const reasons: Problem[] = [];

    for (const [member, place] of places) {
      const cause = causeOf(member);
      const isBound = member.entry.position !== undefined || brought;
      const moved = cause
        ? []
        : needs.movedIn(member, { ...place, id: member.resource.id, attempts: member.entry.attempts });
      const { task, why, isRuledOut } = mendingOf(needs, member, place, {
        moved: [...moved, ...this.unlinked(member, stored)],
        isAfresh: cause !== undefined,
        identity: !isBound ? "ignore" : options.force ? "force" : "keep",
      });
      reasons.push(...why);
      for (const { field, word } of needs.retiredInEdits(member, place)) {
        const where = `${contentPath(set.name)}: ${field} of ${titled(member)}`;
        project.warn(
          "old_name",
          `${where} still says "${word}", which has left the setting. You edited it, so it was left.`,
          field,
        );
      }
      if (isRuledOut) this.ruledOut.set(member, why);
      if (task) this.tasks.set(member, task);
      if (task) for (const reason of cause ? [cause] : reasonsOf(why)) project.because(member, reason);
      await maker.breathe();
    }
    if (isAnyKept) this.warnOfNoEffect(needs.idleBeside(reasons));
  }

  /** A tendency rules out nothing that is stored, so setting it would otherwise pass in silence. */
  private warnOfNoEffect(fields: readonly string[]): void {
    if (fields.length === 0) return;
    const { name } = this.set;
    const message = `${name}: the new ${some(fields)} changed nothing that is stored. \`pcg build --refresh ${name}\` draws the set afresh.`;
    this.project.warn("no_effect", message, fields[0]);
  }

  /** The fields that could link to a kind which has joined the cast. */
  private unlinked({ resource }: Member, stored: StoredRequest | undefined): Problem[] {
    const joined = this.set.lock.request?.cast?.filter((kind) => stored?.cast && !stored.cast.includes(kind)) ?? [];
    return joined
      .filter((kind) => !linksIn(resource).some(({ id }) => kindOfId(id) === kind))
      .flatMap((kind) => fieldsHolding(resource.kind, ({ link }) => link === kind))
      .map((field) => ({ field, message: "the cast changed" }));
  }

  private warnOfUnknownSetting(stored: StoredRequest | undefined): void {
    const { lock } = this.project;
    if (!stored?.setting || lock.worlds?.[stored.setting]) return;
    const cause = `${LOCK} does not hold the setting that the content was made in, so only its banned words were applied`;
    this.project.warn("setting_unknown", `${cause}. \`pcg build --refresh\` applies all of it.`);
  }

  private refuseRuledOut(): void {
    if (this.ruledOut.size === 0) return;
    const each = [...this.ruledOut].map(
      ([member, why]) =>
        `${titled(member)}, beneath your ${some(editedParts(member), 3)} (${reasonsOf(why).slice(0, 2).join("; ")})`,
    );
    const fix = "Edit it to fit, `pcg lock` it, or pass --force to make the rest anew around your edits";
    const message = `In ${this.set.name}, the recipe rules out ${some(each)}. ${fix}.`;
    const ids = Array.from(this.ruledOut.keys(), ({ resource }) => resource.id);
    this.options.stop(new PcgError("would_drop_edits", message, { ids }));
  }

  private relink(member: Member): void {
    const { project, set, tasks } = this;
    const task = tasks.get(member);
    if (task && !task.fields) return;
    // It would only bring again what someone has deleted.
    const isGone = (id: string): boolean =>
      !project.byId.has(id) && set.lock.resources.get(id)?.brought?.by !== member.resource.id;
    const fields = fieldsToRelink(member, isGone);
    if (fields.length === 0) return;
    tasks.set(member, { ...task, how: "again", fields: [...(task?.fields ?? []), ...fields] });
    for (const { id } of linksIn(member.resource)) if (isGone(id)) project.because(member, `${id} is gone`);
  }
}
