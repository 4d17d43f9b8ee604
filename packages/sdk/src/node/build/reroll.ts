import {
  editedFields,
  groupOf,
  hashesOf,
  listed,
  modelOf,
  NEVER_DRAWN,
  nameOf,
  PcgError,
  shown,
  splitOf,
  suggestion,
  type Task,
  titled,
  tokenOf,
} from "@pcg-forge/core";
import { quickChange } from "./cache/quick-build";
import { carryThrough } from "./carry";
import { type Outcome, Snapshot } from "./changes";
import { type MakeOptions, Maker } from "./maker";
import { holdFolder, type Member, Project, type ProjectOptions } from "./project";
import { RECIPE } from "./recipe";

export interface ProjectRerollOptions extends MakeOptions {
  /** Only these fields, and those that cannot stand without them. */
  fields?: readonly string[];
  /** Draws edited fields too. */
  force?: boolean;
}

/** No rule draws these, so `force` leaves them alone. */
const UNDRAWN = [...NEVER_DRAWN, "custom_attributes"];

function fieldNamed(kind: string, word: string): string {
  const names = modelOf(kind)
    .fields.map(({ name }) => name)
    .filter((name) => !UNDRAWN.includes(name));
  const found = names.find((name) => name === tokenOf(word));
  if (found) return found;
  const hint = suggestion(groupOf(word), names) || ` Use ${listed(names, "or")}.`;
  throw new PcgError("unknown_field", `${shown(word)} is not a field of ${kind}s that can be rerolled.${hint}`, {
    fields: [word],
  });
}

function taskFor(member: Member, { fields: words = [], force }: ProjectRerollOptions): Task {
  const { set, entry, resource } = member;
  const refuse = (problem: string): PcgError =>
    new PcgError("would_drop_edits", `${titled(member)} ${problem}`, { ids: [resource.id] });
  if (!set.recipe) throw refuse(`is in ${set.name}, which is no longer in ${RECIPE}. Put the set back.`);
  if (entry.locked) throw refuse(`is locked. Run \`pcg unlock ${resource.id}\` first.`);
  const fields = words.length > 0 ? words.map((word) => fieldNamed(resource.kind, word)) : undefined;
  const edits = editedFields(member);
  const isDrawn = (field: string): boolean => fields?.includes(groupOf(field)) ?? !UNDRAWN.includes(groupOf(field));
  if (force) return { how: "anew", fields, isForced: true, edits: edits.filter((field) => !isDrawn(field)) };

  const present = Object.keys(hashesOf(resource));
  const isAllEdited = (within: (field: string) => boolean): boolean =>
    edits.some(within) &&
    present.filter(within).every((field) => edits.includes(field) && !splitOf(member, field)?.isOwn.includes(false));
  const blocked = fields?.find((name) => isAllEdited((field) => groupOf(field) === name));
  if (blocked) throw refuse(`has your own ${blocked}. Pass --force to replace it.`);
  if (!fields && isAllEdited(isDrawn)) throw refuse("holds only your own values. Pass --force to replace them.");
  return { how: "anew", fields, edits };
}

/** Draws resources, or some of their fields, again under the same ids. Edited fields stay. */
export function rerollResources(ids: readonly string[], options: ProjectRerollOptions = {}): Promise<Outcome> {
  const change = async (project: Project, snapshot: Snapshot): Promise<void> => {
    const members = ids.map((id) => project.named(id));
    const tasks = new Map(members.map((member) => [member, taskFor(member, options)]));
    const maker = new Maker(project, options);
    maker.total = tasks.size;
    for (const member of members) project.because(member, "it was rerolled");
    await maker.make(tasks);
    await carryThrough(project, maker, snapshot);
    for (const member of members.filter((one) => !snapshot.differs(one)))
      project.warn(
        "unchanged",
        `${titled(member)} came out the same: its config and its other fields leave no choice.`,
      );
  };
  return holdFolder({ ...options, readOnly: options.dryRun }, async (dir) => {
    const quick = options.addPacks?.length ? undefined : await quickChange(dir, options, change);
    if (quick) return quick;
    const project = await Project.load(dir, options.addPacks);
    const snapshot = new Snapshot(project);
    await change(project, snapshot);
    return snapshot.outcome(await project.save(options.dryRun));
  });
}

/** Freezes resources against every build, or with `locked: false` releases them. Returns those that it found. */
export function lockResources(
  ids: readonly string[],
  { locked = true, dir }: Pick<ProjectOptions, "dir"> & { locked?: boolean } = {},
): Promise<{ id: string; name: string; was: boolean }[]> {
  return Project.use({ dir }, async (project) => {
    const found = [...new Set(ids.map((id) => project.named(id)))].map(({ resource, entry }) => {
      const was = entry.locked ?? false;
      entry.locked = locked;
      return { id: resource.id, name: nameOf(resource), was };
    });
    await project.save();
    return found;
  });
}
