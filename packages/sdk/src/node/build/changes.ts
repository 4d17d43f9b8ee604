import type { Kind, Warning } from "@pcg-forge/core";
import { editedFields } from "./edits";
import { type Content, differing, hashesOf } from "./fields";
import { type Member, nameOfContent, type Project } from "./project";

export interface Change {
  action: "added" | "changed" | "removed";
  set: string;
  id: string;
  name: string;
  /** For `changed`: the fields that differ. */
  fields?: string[];
  /** For `changed`: the fields that hold a person's values. */
  edits?: string[];
}

/** What a command did to a project, or would do. */
export interface Outcome {
  /** Ids. */
  added: string[];
  changed: string[];
  kept: string[];
  removed: string[];
  /** One for each of `added`, `changed` and `removed`. */
  changes: Change[];
  sets: { name: string; kind: Kind; count: number }[];
  /** Files, relative to the project's folder. */
  written: string[];
  deleted: string[];
  warnings: Warning[];
}

/** Two people changed one thing in different ways. The project's value stays. */
export interface Conflict {
  /** Nothing, for a part of the setting. */
  id?: string;
  field?: string;
  message: string;
}

/** Notes how a project stands, to say later what has changed. */
export class Snapshot {
  /** Changed by a writer that a dry run does not call. */
  readonly assumed = new Set<Member>();
  private readonly before = new Map<Member, Content>();

  constructor(private readonly project: Project) {
    for (const member of project.byId.values()) this.before.set(member, member.resource);
  }

  outcome(files: Pick<Outcome, "written" | "deleted">): Outcome {
    const { byId, sets, warnings } = this.project;
    const changes: Change[] = [];
    const kept: string[] = [];
    const note = (action: Change["action"], { set, resource }: Member, more = {}): unknown =>
      changes.push({ action, set: set.name, id: resource.id, name: nameOfContent(resource), ...more });
    for (const member of sets.flatMap(({ members }) => members)) {
      const was = this.before.get(member);
      const fields = !was || was === member.resource ? [] : differing(hashesOf(was), hashesOf(member.resource));
      if (!was) note("added", member);
      else if (fields.length === 0 && !this.assumed.has(member)) kept.push(was.id);
      else note("changed", member, { fields, edits: editedFields(member) });
    }
    for (const member of this.before.keys()) if (!byId.has(member.resource.id)) note("removed", member);
    const idsOf = (action: string): string[] => changes.filter((one) => one.action === action).map(({ id }) => id);
    return {
      added: idsOf("added"),
      changed: idsOf("changed"),
      kept,
      removed: idsOf("removed"),
      changes,
      sets: sets.map(({ name, kind, members }) => ({ name, kind, count: members.length })),
      ...files,
      warnings,
    };
  }
}
