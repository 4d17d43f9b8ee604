import { Cast, linksOf, type Resource } from "@pcg-forge/core";
import { editedFields, markedIds, withMarks } from "./edits";
import type { Content } from "./fields";
import { type Member, nameOfContent, type Project } from "./project";

export interface Link {
  /** The top-level field that holds it. */
  field: string;
  id: string;
}

export const linksIn = (resource: Content): Link[] =>
  resource.kind === "quest" || resource.kind === "character"
    ? linksOf(resource).map(({ path, value }) => ({ field: String(path[0]), id: value }))
    : [];

export const prerequisitesOf = (resource: Content | undefined): readonly string[] =>
  (resource?.prerequisite_quest_ids as string[] | undefined) ?? [];

/** Links that no build may mend, because a person locked the resource or edited the field. */
export function frozenLinks(member: Member, isWanted: (id: string) => boolean): Link[] {
  const links = linksIn(member.resource).filter(({ id }) => isWanted(id));
  if (links.length === 0 || member.entry.locked) return links;
  const edits = editedFields(member);
  return links.filter(({ field }) => edits.includes(field));
}

/** The generated fields that link to a resource that is gone, and those that mention anyone whom they link to. */
export function fieldsToRelink(project: Project, member: Member): string[] {
  const links = linksIn(member.resource);
  const broken = links.filter(({ id }) => !project.byId.has(id));
  if (broken.length === 0) return [];
  const edits = editedFields(member);
  const holders = broken.map(({ field }) => field).filter((field) => !edits.includes(field));
  const moving = links.filter(({ field }) => holders.includes(field)).map(({ id }) => id);
  const mentions = Object.entries(withMarks(member))
    .filter(([, value]) => markedIds(value).some((id) => moving.includes(id)))
    .map(([field]) => field);
  return [...new Set([...holders, ...mentions])].filter((field) => !edits.includes(field));
}

function comesAfter(project: Project, quest: string, earlier: string): boolean {
  const reached = new Set([quest]);
  for (const id of reached) for (const next of prerequisitesOf(project.byId.get(id)?.resource)) reached.add(next);
  return reached.has(earlier);
}

type LinkedKind = Parameters<Cast["has"]>[0];
type Found<K extends LinkedKind> = ReturnType<typeof Cast.prototype.get<K>>;

/** The cast for one resource that is made again. It offers the old links first, and no quest that would close a cycle. */
export class CastAround extends Cast {
  constructor(
    private readonly project: Project,
    private readonly pool: Cast,
    private readonly self: string,
    private readonly preferred: readonly string[],
  ) {
    super();
  }

  override get size(): number {
    return this.project.byId.size;
  }

  override has(kind: LinkedKind): boolean {
    return this.pool.has(kind);
  }

  override get<K extends LinkedKind>(kind: K, id: string): Found<K> {
    const found = this.project.byId.get(id)?.resource;
    return (found?.kind === kind ? (found as Partial<Resource>) : undefined) as Found<K>;
  }

  override nameOf(id: string): string | undefined {
    const found = this.project.byId.get(id);
    return found && nameOfContent(found.resource);
  }

  override near<K extends LinkedKind>(
    ...[kind, level, random, suits, spread]: Parameters<typeof Cast.prototype.near<K>>
  ): Found<K> {
    const isFit = (member: Found<K>): boolean =>
      member !== undefined &&
      (suits?.(member) ?? true) &&
      (kind === "quest" ? !comesAfter(this.project, member.id, this.self) : member.id !== this.self);
    // The pool draws first in any case, so that later draws from the stream are as they were.
    const nearest = this.pool.near(kind, level, random, isFit, spread);
    if (!this.pool.has(kind)) return undefined;
    return this.preferred.map((id) => this.get(kind, id)).find(isFit) ?? nearest;
  }
}
