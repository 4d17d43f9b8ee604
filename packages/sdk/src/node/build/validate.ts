import { loadChecks, type Resource, readResources, shown, textFieldsOf } from "@pcg-forge/core";
import type { Content } from "./fields";
import { linksIn, prerequisitesOf } from "./links";
import { type Member, nameOfContent, Project, type ProjectOptions, some, titled } from "./project";
import { contentPath } from "./store/content-file";

export interface Finding {
  /** Warnings are suspect, not wrong. */
  severity: "error" | "warning";
  code:
    | "broken_link"
    | "duplicate_name"
    | "duplicate_key"
    | "cycle"
    | "banned_word"
    | "invalid"
    | "outlier"
    | "old_name";
  file: string;
  id: string;
  name: string;
  field: string;
  message: string;
}

export interface Validation {
  /** There are no errors. */
  ok: boolean;
  /** How many resources were checked. */
  checked: number;
  problems: Finding[];
}

type Report = (member: Member, code: Finding["code"], field: string, message: string) => void;

function findRepeats(members: readonly Member[], report: Report): void {
  const seen = new Map<string, Member>();
  for (const member of members) {
    const { resource } = member;
    const uses = [
      ["duplicate_name", "title" in resource ? "title" : "name", nameOfContent(resource).trim().toLowerCase()],
      ["duplicate_key", "key", resource.key ? `${resource.kind} ${resource.key}` : ""],
    ] as const;
    for (const [code, field, value] of uses.filter((use) => use[2] !== "")) {
      const first = seen.get(`${code} ${value}`);
      const other = first && `${first.resource.id} in ${contentPath(first.set.name)}`;
      if (first) report(member, code, field, `${shown(resource[field])} is also the ${field} of ${other}. Change one.`);
      else seen.set(`${code} ${value}`, member);
    }
  }
}

/** Depth first, without recursion: a chain may be as long as the set. */
function findCycles(project: Project, report: Report): void {
  const done = new Set<string>();
  for (const start of project.byId.keys()) {
    const trail: { id: string; left: string[] }[] = [];
    const open = new Set<string>();
    const enter = (id: string): void => {
      trail.push({ id, left: [...prerequisitesOf(project.byId.get(id)?.resource)] });
      open.add(id);
    };
    if (!done.has(start)) enter(start);
    for (let top = trail.at(-1); top; top = trail.at(-1)) {
      const next = top.left.pop();
      if (next === undefined) {
        done.add(top.id);
        open.delete(top.id);
        trail.pop();
      } else if (open.has(next)) {
        const loop = trail.slice(trail.findIndex(({ id }) => id === next)).map(({ id }) => id);
        const message = `These quests form a cycle, so none can start: ${some(loop, 10)}. Remove one prerequisite.`;
        report(project.byId.get(top.id) as Member, "cycle", "prerequisite_quest_ids", message);
      } else if (!done.has(next)) enter(next);
    }
  }
}

function findBadLinks(project: Project, member: Member, report: Report): void {
  for (const { field, id } of linksIn(member.resource)) {
    const message = `It links to ${id}, which is not in the project. Restore that, or change the link.`;
    if (!project.byId.has(id)) report(member, "broken_link", field, message);
  }
  // An entry such as an NPC holds a name beside its link.
  for (const { path, value, note } of textFieldsOf(member.resource)) {
    const target = note.link && path.length === 3 ? project.byId.get(value) : undefined;
    if (!target) continue;
    const entry = (member.resource[path[0] as string] as Content[])[path[1] as number];
    const said = entry?.name ?? entry?.item;
    if (said && said !== nameOfContent(target.resource))
      report(member, "old_name", String(path[0]), `It says ${shown(said)}, but links to ${titled(target)}.`);
  }
}

/** Finds broken links, duplicate names, cycles, banned words and balance outliers in a project's content. */
export function validate({ dir }: ProjectOptions = {}): Promise<Validation> {
  return Project.use({ dir, readOnly: true }, async (project) => {
    const problems: Finding[] = [];
    const report: Report = ({ set, resource }, code, field, message) => {
      const severity = code === "outlier" || code === "old_name" ? "warning" : "error";
      const [file, name] = [contentPath(set.name), nameOfContent(resource)];
      problems.push({ severity, code, file, id: resource.id, name, field, message });
    };
    for (const { kind, recipe, members } of project.sets) {
      const genre = recipe?.parsed.config.genre;
      const check = await loadChecks(kind, project.recipe.setting, typeof genre === "string" ? genre : undefined);
      for (const member of members) {
        const [resource] = readResources([member.resource], undefined, { fill: false, vocabulary: project.vocabulary });
        for (const { field, message, outlier } of check(resource as Resource)) {
          const code = outlier ? "outlier" : /\bbanned word\b/.test(message) ? "banned_word" : "invalid";
          report(member, code, field, message);
        }
        if (kind === "quest" || kind === "character") findBadLinks(project, member, report);
      }
    }
    findRepeats([...project.byId.values()], report);
    findCycles(project, report);
    return { ok: problems.every(({ severity }) => severity === "warning"), checked: project.byId.size, problems };
  });
}
