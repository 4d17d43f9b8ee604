import { Cast, type Member } from "../pipeline/cast";
import { infoOf, type Kind, nameOf } from "../schema/kind-table";
import { modelOf, type RecordType } from "../schema/model";
import { notesIn } from "../schema/notes";
import { type FieldPath, linksOf } from "../schema/walk";
import { markedIds } from "../text/mentions";
import { perObject } from "../util";
import { isOwnAt, withMarks } from "./edits";
import type { Content } from "./fields";
import type { Roster, Tracked } from "./tracked";

export interface Link {
  /** The top-level field that holds it. */
  field: string;
  path: FieldPath;
  id: string;
}

const linkingFields = perObject((model: RecordType) =>
  model.fields.filter(({ type }) => notesIn(type).some(({ link }) => link)).map(({ name }) => name),
);

export const linksIn: (resource: Content) => readonly Link[] = perObject((resource: Content) => {
  const holders = linkingFields(modelOf(resource.kind)).map((field) => [field, resource[field]]);
  const links = linksOf({ ...Object.fromEntries(holders), kind: resource.kind });
  return links.map(({ path, value }) => ({ field: String(path[0]), path, id: value }));
});

/** The resources that must come before this one. */
export function earlierThan(resource: Content | undefined): string[] {
  const field = resource && infoOf(resource.kind)?.orderedBy;
  return resource && field ? linksIn(resource).flatMap((link) => (link.field === field ? link.id : [])) : [];
}

/** Links that no build may mend, because a person locked the resource, or edited the field or the entry. */
export function frozenLinks(tracked: Tracked, isWanted: (id: string) => boolean): Link[] {
  const links = linksIn(tracked.resource).filter(({ id }) => isWanted(id));
  return tracked.entry.locked ? links : links.filter(({ path }) => isOwnAt(tracked, path));
}

/** The generated fields that link to a resource that is gone, and those that mention anyone whom they link to. */
export function fieldsToRelink(tracked: Tracked, isGone: (id: string) => boolean): string[] {
  const links = linksIn(tracked.resource);
  if (!links.some(({ id }) => isGone(id))) return [];
  const frozen = frozenLinks(tracked, isGone);
  const holders = links.filter((link) => isGone(link.id) && !frozen.includes(link)).map(({ field }) => field);
  const moving = links.filter(({ field }) => holders.includes(field)).map(({ id }) => id);
  const mentions = Object.entries(withMarks(tracked))
    .filter(([, value]) => markedIds(JSON.stringify(value ?? "")).some((id) => moving.includes(id)))
    .map(([field]) => field);
  return [...new Set([...holders, ...mentions])];
}

/** The cast for one resource that is made again. It offers the old links first, and none that would close a cycle. */
export class CastAround extends Cast {
  constructor(
    private readonly roster: Roster,
    private readonly pool: Cast,
    private readonly self: string,
    private readonly preferred: readonly string[],
  ) {
    super();
  }

  override get size(): number {
    return this.roster.size;
  }

  override has(kind: Kind): boolean {
    return this.pool.has(kind);
  }

  override all<K extends Kind>(kind: K): Member<K>[] {
    return this.pool.all(kind);
  }

  override get<K extends Kind>(kind: K, id: string): Member<K> | undefined {
    const found = this.roster.get(id)?.resource;
    return found?.kind === kind ? (found as unknown as Member<K>) : undefined;
  }

  override nameOf(id: string): string | undefined {
    const found = this.roster.get(id);
    return found && nameOf(found.resource);
  }

  override hold(id: string, holder: string): void {
    this.pool.hold(id, holder);
  }

  override holderOf(id: string): string | undefined {
    return this.pool.holderOf(id);
  }

  override linkedTo<K extends Kind>(kind: K, field: string, id: string): Member<K>[] {
    return this.pool.linkedTo(kind, field, id);
  }

  override near<K extends Kind>(
    ...[kind, level, random, suits, spread]: Parameters<typeof Cast.prototype.near<K>>
  ): Member<K> | undefined {
    const isFit = (member: Member<K> | undefined): boolean =>
      member !== undefined && (suits?.(member) ?? true) && !this.leadsHere(member.id);
    // The pool draws first in any case, so that later draws from the stream are as they were.
    const nearest = this.pool.near(kind, level, random, isFit, spread);
    if (!this.pool.has(kind)) return undefined;
    return this.preferred.map((id) => this.get(kind, id)).find(isFit) ?? nearest;
  }

  private leadsHere(from: string): boolean {
    const reached = new Set([from]);
    for (const id of reached) for (const next of earlierThan(this.roster.get(id)?.resource)) reached.add(next);
    return reached.has(this.self);
  }
}
