import { editedFields, frozenLinks, idsFrom, PcgError, some, titled } from "@pcg-forge/core";
import type { ContentSet, Member, Project } from "./project";
import { contentPath } from "./store/content-file";
import { LOCK } from "./store/lock-file";

// Which resources a project should hold: what to drop, what was deleted, and which positions are still to fill.

/** Throws, or in a dry run says that a build would. */
export type Stop = (error: PcgError) => void;

const idsOf = (project: Project, set: ContentSet): ((position: number) => string) =>
  idsFrom(set.kind, JSON.stringify([project.recipe.seed, set.name]));

/** A set that was renamed along with its file keeps its record. */
export function followSetRenames(project: Project): void {
  for (const old of project.sets.filter(({ recipe, text }) => !recipe && text === undefined)) {
    const heir = project.sets.find(
      ({ isNew, members }) => isNew && members.some(({ resource }) => old.lock.resources.has(resource.id)),
    );
    if (!heir) continue;
    const resources = heir.members.splice(0).map(({ resource }) => resource);
    Object.assign(heir, { lock: old.lock, isNew: false });
    project.lock.sets.set(heir.name, old.lock);
    // Its seed follows its name, but that is no wish for other content.
    for (const resource of resources) project.add(heir, resource).entry.draw = undefined;
    project.dropSet(old);
  }
}

/** A file that is gone is more often an accident than the deletion of all that it held. */
export function missingFile(set: ContentSet): PcgError | undefined {
  const isMissing =
    set.recipe && set.text === undefined && [...set.lock.resources.values()].some((one) => !one.deleted);
  if (!isMissing) return undefined;
  const file = contentPath(set.name);
  const choices = "run `pcg build --fill` to generate the set again, or `pcg build --no-fill` to leave it deleted";
  return new PcgError("gaps", `${file} is missing. Restore it, or ${choices}.`, { file });
}

export function refuseMissingFiles(project: Project): void {
  const error = project.sets.map(missingFile).find(Boolean);
  if (error) throw error;
}

function openPositions({ lock, recipe }: ContentSet): number[] {
  const held = new Set(Array.from(lock.resources.values(), ({ position }) => position));
  return Array.from({ length: recipe?.quantity ?? 0 }, (_, i) => i).filter((position) => !held.has(position));
}

/** Resources that the lock does not know take back the positions that their ids came from. */
function reclaimPositions(project: Project, set: ContentSet): number[] {
  const idAt = idsOf(project, set);
  const open = openPositions(set);
  const left = open.filter((position) => {
    const found = project.byId.get(idAt(position));
    if (found?.set !== set || found.entry.position !== undefined) return true;
    found.entry.position = position;
    return false;
  });
  if (set.isNew && left.length < open.length) set.lock.unsure = true;
  if (!set.lock.unsure || left.length < (set.recipe?.quantity ?? 0)) return left;
  // No id matches, so the seed or the set's name has changed since they were made.
  const unplaced = set.members.filter(
    ({ resource, entry }) =>
      resource.kind === set.kind && resource.key === undefined && !entry.generated && !entry.pulled,
  );
  for (const { entry } of unplaced.slice(0, left.length)) entry.position = left.shift();
  return left;
}

/** Adds an empty resource for each open position, and returns them. `fill` settles gaps that may be deletions. */
export function fillPositions(project: Project, fill: boolean | undefined, stop: Stop): Set<Member> {
  const added = new Set<Member>();
  const gaps: string[] = [];
  for (const set of project.sets.filter(({ recipe }) => recipe)) {
    const { kind, lock } = set;
    const missing = missingFile(set);
    if (missing && fill === undefined) stop(missing);
    if (missing && fill !== false) {
      for (const [id, { position, attempts, deleted }] of [...lock.resources]) {
        if (deleted) continue;
        lock.resources.delete(id);
        if (position !== undefined && position < (set.recipe?.quantity ?? 0) && !project.byId.has(id))
          added.add(project.add(set, { id, kind }, { position, attempts, generated: {} }));
      }
      set.members.sort((a, b) => (a.entry.position ?? 0) - (b.entry.position ?? 0));
    }
    const open = reclaimPositions(project, set);
    if (lock.unsure && open.length > 0) gaps.push(`${set.name} lacks ${open.length} of its ${set.recipe?.quantity}`);
    const idAt = idsOf(project, set);
    for (const position of open) {
      const id = idAt(position);
      if ((lock.unsure && fill === false) || project.byId.has(id)) lock.resources.set(id, { position, deleted: true });
      else added.add(project.add(set, { id, kind }, { position, generated: {} }));
    }
    if (lock.unsure && set.members.some((member) => !added.has(member))) {
      const advice = "Restore the lock from version control, or `pcg reroll --force` hands a resource back";
      project.warn(
        "lock_lost",
        `${LOCK} was missing or damaged, so all that is in content/ counts as edited. ${advice}.`,
      );
    }
    lock.unsure = undefined;
  }
  if (gaps.length > 0 && fill === undefined) {
    const choices = "Pass --fill to generate them, or --no-fill to leave them deleted";
    const message = `${some(gaps)}, and without a sound ${LOCK} nothing says whether those were deleted on purpose. ${choices}.`;
    stop(new PcgError("gaps", message));
  }
  return added;
}

/** Marks what people deleted from the files, so that it stays deleted. */
export function noteDeletions(project: Project): void {
  for (const set of project.sets) {
    for (const [id, entry] of set.lock.resources) {
      entry.deleted = project.byId.get(id)?.set !== set || undefined;
      const isOrphan = entry.brought && !project.byId.has(entry.brought.by);
      if (entry.deleted && (isOrphan || (entry.position === undefined && !entry.generated && !entry.pulled)))
        set.lock.resources.delete(id);
    }
  }
}

/** Drops what a smaller quantity or a removed set no longer asks for, and what came with anything that has gone. */
export function dropSurplus(project: Project, force: boolean, stop: Stop): void {
  const isSurplus = (member: Member | undefined): boolean => {
    if (!member?.set.recipe) return true;
    const { position = -1, brought } = member.entry;
    return brought ? isSurplus(project.byId.get(brought.by)) : position >= member.set.recipe.quantity;
  };
  const surplus = project.sets.flatMap(({ members }) => members.filter(isSurplus));
  if (!force && surplus.length > 0) {
    const ids = new Set(surplus.map(({ resource }) => resource.id));
    const linked = new Map<string, Member>();
    for (const member of project.byId.values()) {
      if (!ids.has(member.resource.id))
        for (const { id } of frozenLinks(member, (one) => ids.has(one))) linked.set(id, member);
    }
    const reasonFor = (member: Member): string | undefined => {
      const linker = linked.get(member.resource.id);
      if (member.entry.locked) return "is locked";
      if (editedFields(member).length > 0) return "has edits";
      return linker && `${titled(linker)} links to, and cannot be changed`;
    };
    const precious = surplus.filter(reasonFor);
    if (precious.length > 0) {
      const each = precious.map((member) => `${titled(member)} in ${member.set.name}, which ${reasonFor(member)}`);
      const message = `This build would drop ${some(each)}. Put back the quantity, the set or what brought it, or pass --force to drop ${precious.length > 1 ? "them" : "it"}.`;
      stop(new PcgError("would_drop_edits", message, { ids: precious.map(({ resource }) => resource.id) }));
    }
  }
  project.forget(surplus);
  for (const set of project.sets.filter(({ recipe }) => !recipe)) {
    for (const [id, { project: remote, pulled }] of set.lock.resources)
      if (remote) project.lock.dropped = { ...project.lock.dropped, [id]: { project: remote, pulled } };
    project.dropSet(set);
  }
}
