import {
  adopt,
  canonicalJson,
  editedFields,
  generatorOf,
  type Kind,
  linksIn,
  type Made,
  type ParsedRequest,
  titled,
} from "@pcg-forge/core";
import type { ContentSet, Member, Project } from "./project";
import type { Brought, Entry } from "./store/lock-file";

// Related resources: those that another brought with it. They live in its set, after the others.

/** The request that draws a related resource alone. */
export const requestOfRelated = ({ seed, config }: Brought, kind: Kind, set: ParsedRequest): ParsedRequest => ({
  kind,
  seed,
  config,
  writer: set.writer,
  setting: set.setting,
  history_seed: set.history_seed,
});

/** A set's related resources, by the id of what brought them. */
export function relatedIn({ kind, members }: ContentSet): Map<string, Member[]> {
  const found = new Map<string, Member[]>();
  for (const member of generatorOf(kind).brings ? members : []) {
    const by = member.entry.brought?.by;
    if (by && !found.get(by)?.push(member)) found.set(by, [member]);
  }
  return found;
}

/** Someone has edited or locked it. */
export const isHeld = (member: Member): boolean => Boolean(member.entry.locked) || editedFields(member).length > 0;

/** Those that are not shared: nothing else that would have to bring one still links to it. */
function unlinked(project: Project, spare: readonly Member[]): Member[] {
  const going = new Map(spare.map((member) => [member.resource.id, member]));
  const staying = going.size > 0 ? [...project.byId.values()].filter(({ resource }) => !going.has(resource.id)) : [];
  for (const { resource } of staying) {
    const brings = generatorOf(resource.kind)?.brings ?? [];
    for (const { id } of brings.length > 0 ? linksIn(resource) : []) {
      const kept = going.get(id);
      if (kept && brings.includes(kept.resource.kind) && going.delete(id)) staying.push(kept);
    }
  }
  return [...going.values()];
}

/**
 * Takes what a resource brought when it was made again, in place of what it `had`. Where only some of its fields were
 * drawn, what it had stays unless it now asks for something else.
 */
export function takeRelated(
  project: Project,
  owner: Member,
  { made, had, isWhole }: { made: readonly Made[]; had: readonly Member[]; isWhole: boolean },
  stamp: Pick<Entry, "from" | "draw">,
): void {
  const { set } = owner;
  for (const { resource, origin } of made) {
    const { id, kind } = resource;
    const { request, position, fixed, attempts, story, marked, mentioned } = origin;
    const brought: Brought = { by: owner.resource.id, seed: request.seed, config: request.config, position, fixed };
    const known = project.byId.get(id);
    if (!known && set.lock.resources.get(id)?.brought) continue;
    const isAskedAnew = canonicalJson(known?.entry.brought ?? null) !== canonicalJson(brought);
    if (known && isHeld(known) && isAskedAnew) {
      const cause = `${titled(known)} is edited or locked, so it stayed as it was when ${titled(owner)} was made again`;
      project.warn("kept", `${cause}. Check that it still fits.`);
    }
    if (known && (isHeld(known) || (!isWhole && !isAskedAnew))) continue;
    const member = known ?? project.add(set, { id, kind }, { generated: {} });
    adopt(project.byId, member, { ...resource, ...marked }, { names: mentioned });
    Object.assign(member.entry, stamp, { brought, attempts, story });
    project.because(member, `it comes with ${owner.resource.id}`);
  }
  const wanted = new Set(made.map(({ resource }) => resource.id));
  for (const { id } of linksIn(owner.resource)) wanted.add(id);
  project.forget(
    unlinked(
      project,
      had.filter((member) => !wanted.has(member.resource.id) && !isHeld(member)),
    ),
  );
}
