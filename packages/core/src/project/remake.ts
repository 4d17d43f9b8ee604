import type { Attempts } from "../engine/draws";
import type { Story } from "../engine/ledger";
import { PcgError } from "../errors";
import type { Slot } from "../pipeline/batch";
import type { Cast } from "../pipeline/cast";
import { type Made, restoreMarks } from "../pipeline/origin";
import { NEVER_DRAWN, refittedBy, reroll, storyAround, untoldProse, without } from "../pipeline/reroll";
import type { Run } from "../pipeline/run";
import { nameOf, type Resource } from "../schema/kind-table";
import { isWording } from "../schema/notes";
import { mapTextFields } from "../schema/walk";
import { fillMentions } from "../text/mentions";
import { listed } from "../text/words";
import { isRecord, own } from "../util";
import { isStoryLost } from "./drafts";
import { adopt, editedFields, withMarks } from "./edits";
import { mergeEntries, splitOf, withoutGone } from "./entries";
import { type Content, groupOf, isSame, isUnion, typeAt, valueAt, withFields, withValue } from "./fields";
import { type Graft, valueOn } from "./sparing";
import { identityFields, nameFieldOf, type Roster, type Tracked, titled } from "./tracked";

export interface Task {
  /** `new` has only what was given. `again` keeps its draws and links, and `anew` is a reroll. */
  how: "new" | "again" | "anew";
  /** Only these top-level fields, and those that cannot stand without them. */
  fields?: readonly string[];
  /** Only `fields` themselves. */
  isExact?: boolean;
  /** More fields to draw, without their dependents. */
  also?: readonly string[];
  /** Lists that keep some entries: for each place, the index of the stored entry, or nothing for a fresh one. */
  kept?: Readonly<Record<string, readonly (number | undefined)[]>>;
  /** It follows an edit, and so changes no prose whose story the packs have lost. */
  isFollowing?: boolean;
  /** The packs have lost its story, which stays on record. */
  isUntold?: boolean;
  /** In place of the resource's own. */
  attempts?: Attempts;
  /** Only these texts of `fields` change. */
  grafts?: readonly Graft[];
  /** In place of the fields that people edited. */
  edits?: readonly string[];
  /** Its name, identity and story may change beneath its edits. */
  isForced?: boolean;
}

/** Where a resource is drawn from. `fixed` is what the resource that brought it decided. */
export type Place = Pick<Slot, "position" | "fixed"> & { cast: Cast };

export function withDependents({ dependents }: { dependents: object }, fields: readonly string[]): string[] {
  const after = (field: string) => own(dependents as Record<string, readonly string[]>, field) ?? [];
  return [...new Set(fields.flatMap((field) => [field, ...after(field)]))];
}

const markedOf = ({ resource, origin }: Made): Content => ({ ...resource, ...origin.marked });

/** One resource, being made again in whole or in part around a person's edits. */
export class Remake {
  readonly edits: readonly string[];
  /** The fields and hidden aspects that are drawn. None, where all are. */
  readonly fields: readonly string[] | undefined;
  /** What stays, besides edits, because the edits lean on it. */
  readonly beneath: readonly string[];
  /** The rules could not fit the rest around the edits. */
  isUnfitted = false;
  /** Prose with no story, which should have followed. */
  private readonly spared: readonly string[];
  /** Drawn around whatever a person did there, where edits would hold another field back. */
  private readonly refitted: readonly string[];
  private readonly isUntold: boolean;
  private readonly lists: Record<string, readonly unknown[]> = {};

  constructor(
    private readonly run: Run,
    readonly tracked: Tracked,
    private readonly task: Task,
    private readonly place: Place,
  ) {
    const { kind } = tracked.resource;
    this.edits = task.edits ?? editedFields(tracked);
    const isHeld = this.edits.length > 0 && task.how !== "new" && !task.isForced;
    // Whoever rerolls something with only its numbers edited is asking for another name.
    const isNameHeld = task.how !== "anew" || this.edits.some((field) => isWording(typeAt(kind, field)));
    const held = isHeld ? identityFields(kind).filter((field) => isNameHeld || field !== nameFieldOf(kind)) : [];
    // What a person asks to have drawn takes along whatever cannot stand without it.
    const isAsked = task.how === "anew" && task.fields !== undefined;
    this.beneath = isAsked ? [] : held.filter((field) => !task.fields?.includes(field));
    const asked = task.fields && !task.isExact ? withDependents(run.batch.rules, task.fields) : task.fields;
    const fields = asked && [...new Set([...asked, ...(task.also ?? [])])];
    const stays = (field: string): boolean =>
      this.beneath.includes(field) || (this.beneath.length > 0 && field.startsWith("hidden."));
    const mayBeLost = task.isFollowing || (isAsked && !fields?.includes("hidden.story"));
    this.isUntold = task.isUntold ?? (mayBeLost && isStoryLost(run, tracked, place));
    this.refitted = isAsked ? refittedBy(run.batch.rules, task.fields) : [];
    const isHeldBack = (field: string): boolean => field in tracked.resource && !this.refitted.includes(field);
    const untold = fields ? untoldProse(kind, this.story).filter(isHeldBack) : [];
    this.spared =
      fields?.filter((field) => untold.includes(field) && (task.isFollowing || !task.fields?.includes(field))) ?? [];
    this.fields = fields?.filter((field) => !stays(field) && !this.spared.includes(field));
  }

  private get story(): Story | undefined {
    return this.isUntold ? undefined : this.tracked.entry.story;
  }

  /** What to give the run. It frees the resource's name, unless this is a reroll. */
  slot(): Slot {
    const slot = this.slotAroundEdits();
    const { kept, grafts } = this.task;
    // A model would not word what a draft supplies.
    if (!(kept || grafts) || this.isUnfitted || this.run.request.writer !== "builtin") return slot;
    const [stored, draft] = [withMarks(this.tracked), markedOf(this.rehearse(slot))];
    const spared = mapTextFields(stored, ({ path, value }) => {
      const graft = grafts?.find(({ to }) => isSame(to, path));
      return graft ? (valueOn(draft, graft.from) as string) : value;
    });
    const fields = grafts?.map(({ to }) => String(to[0])) ?? Object.keys(kept ?? {});
    const values: Content = { ...spared };
    for (const [field, places] of Object.entries(kept ?? {}))
      values[field] = (draft[field] as unknown[]).map(
        (one, at) => (stored[field] as unknown[])[places[at] ?? -1] ?? one,
      );
    for (const field of this.edits.filter((one) => fields.includes(groupOf(one)) && this.mayMerge(one))) {
      const own = (valueAt(stored, field) as unknown[]).filter((_, i) => splitOf(this.tracked, field)?.isOwn[i]);
      this.lists[field] = (valueAt(values, field) as unknown[]).filter((one) => !own.some((its) => isSame(its, one)));
    }
    return { ...slot, fixed: { ...slot.fixed, ...Object.fromEntries(fields.map((field) => [field, values[field]])) } };
  }

  private slotAroundEdits(): Slot {
    const { tracked, edits, fields, task } = this;
    const { resource, entry } = tracked;
    if (task.how !== "anew") this.run.batch.taken.delete(nameOf(resource));
    const attempts =
      task.how === "anew"
        ? { ...entry.attempts, all: (entry.attempts?.all ?? 0) + 1 }
        : (task.attempts ?? entry.attempts);
    const story = fields || this.beneath.length > 0 ? storyAround(this.story, fields ?? []) : undefined;
    const before = fields || this.beneath.length > 0 ? (withMarks(tracked) as Resource) : undefined;
    const slot = { ...this.place, id: resource.id, attempts, story, before };

    const isDrawn = (field: string): boolean => fields?.includes(groupOf(field)) ?? true;
    const inLists = edits.filter((field) => isDrawn(field) && this.mayMerge(field));
    const inGroups = edits.filter(
      (field) => isDrawn(field) && field.includes(".") && groupOf(field) !== "custom_attributes",
    );
    const others = fields ? Object.keys(without(resource, [...fields, "id", "kind", "writer"])) : this.beneath;
    const given = [...others, ...edits].filter(
      (field) => !field.includes(".") && !inLists.includes(field) && (resource[field] ?? "") !== "",
    );
    if (given.length + inGroups.length + inLists.length === 0) return slot;
    const fixed = { ...slot.fixed, ...Object.fromEntries(given.map((field) => [field, resource[field]])) };

    try {
      // The rules take a group or a list whole, so a first draft gives the rest of each that was edited.
      const draft = this.rehearse({ ...slot, fixed });
      const parts = [...new Set([...inGroups, ...inLists].map(groupOf))].filter(
        (group) => inLists.includes(group) || isRecord(draft.resource[group as keyof Resource]),
      );
      const merged = this.withLists(withFields(markedOf(draft), resource, edits), draft, inLists, slot);
      for (const group of parts)
        if (merged[group]) fixed[group] = (isUnion(resource.kind, group) ? resource : merged)[group];
      if (parts.length > 0) this.rehearse({ ...slot, fixed });
      return { ...slot, fixed };
    } catch (error) {
      if (error instanceof PcgError && error.code !== "check_failed" && error.code !== "banned_words") throw error;
      this.isUnfitted = true;
      const what = identityFields(resource.kind).filter((field) => field in fixed);
      return { ...slot, story: undefined, fixed: Object.fromEntries(what.map((field) => [field, fixed[field]])) };
    }
  }

  /** A built-in draft that leaves its names free. The old name of a reroll stays taken. */
  rehearse(slot: Slot): Made {
    const { batch } = this.run;
    const draft = batch.draft(slot);
    for (const { named } of [draft, ...(draft.related ?? [])])
      if (this.task.how !== "anew" || named.name !== nameOf(this.tracked.resource)) batch.taken.delete(named.name);
    return draft;
  }

  /** For a reroll of some fields, which searches for an attempt that changes them. */
  async redraw(): Promise<Made> {
    const { resource, entry } = this.tracked;
    const { position, fixed, cast } = this.place;
    const origin = { request: this.run.request, position, fixed, attempts: entry.attempts, story: this.story };
    const edits = this.edits.filter((field) => !this.refitted.includes(field));
    const keep = edits.filter((field) => !field.includes(".") && !this.mayMerge(field));
    const marked = withMarks(this.tracked) as Resource;
    const before = { resource: resource as Resource, origin: { ...origin, marked: {} }, marked };
    const made = await reroll(this.run, before, this.task.fields, cast, keep);
    const inLists = edits.filter((field) => this.fields?.includes(groupOf(field)) && splitOf(this.tracked, field));
    this.withLists(withFields(markedOf(made), resource, edits), made, inLists, origin);
    return made;
  }

  take(roster: Roster, made: Made): void {
    const { tracked, fields, edits, lists, refitted } = this;
    const { entry } = tracked;
    // What was fixed comes back without its marks.
    const fresh = restoreMarks(markedOf(made), entry.marks ?? [], entry.mentioned ?? {});
    const generated = fields ? withFields(withMarks(tracked), fresh, fields) : fresh;
    adopt(roster, tracked, generated, { edits, lists, refitted, names: made.origin.mentioned });
    entry.attempts = made.origin.attempts;
    // Prose that stays with no story is still a person's.
    if (this.story || !fields) entry.story = made.origin.story;
    this.run.batch.taken.add(nameOf(tracked.resource));
    if (this.spared.length > 0 && this.task.how !== "anew") {
      const kept = `The ${listed(this.spared)} of ${titled(tracked)} stayed, since ${this.isUntold ? "its story is no longer in the packs" : "no story is recorded for it"}`;
      this.run.batch.warn("kept", this.spared[0] as string, `${kept}. Check that it still fits.`);
    }
    if (!this.isUnfitted && !this.strainsAnEdit()) return;
    const advice = "They were kept, but the rest may not agree with them. `pcg validate` shows where";
    this.run.batch.warn("not_fitted", "", `The rules could not fit ${titled(tracked)} around your values. ${advice}.`);
  }

  /** Whether a story that was forced on it has left a person's entry at odds with the rest of its list. */
  private strainsAnEdit(): boolean {
    const lists = Object.keys(this.lists).map(groupOf);
    if (!this.task.isForced || lists.length === 0) return false;
    const { batch } = this.run;
    const problems = batch.rules.check(this.tracked.resource as Resource, { world: batch.worldAt(this.place) });
    return problems.some(({ field }) => lists.includes(field));
  }

  /** A model would not word the entries that a draft supplies, so it is given the list as it stands. */
  private mayMerge(field: string): boolean {
    const isDrawn = !NEVER_DRAWN.includes(field) && this.run.request.writer === "builtin";
    return isDrawn && splitOf(this.tracked, field) !== undefined;
  }

  /** Puts a draft's entries around a person's, in each list where that makes nothing wrong. */
  private withLists(marked: Content, draft: Made, fields: readonly string[], slot: Slot): Content {
    const { batch } = this.run;
    const faultsOf = (resource: Content, field: string): number => {
      const filled = fillMentions(resource, (id) => draft.origin.mentioned?.[id]) as Resource;
      const problems = batch.rules.check(filled, { world: batch.worldAt(slot) });
      return problems.filter((problem) => problem.field === groupOf(field)).length;
    };
    let result = marked;
    for (const field of fields) {
      const split = splitOf(this.tracked, field);
      if (!split) continue;
      const fresh = withoutGone(split, valueAt(markedOf(draft), field));
      const { list } = mergeEntries(split, valueAt(this.tracked.resource, field) as unknown[], fresh);
      const merged = withValue(result, field, list);
      if (faultsOf(merged, field) > faultsOf(result, field)) {
        // The old list stays whole, under what may now be another story.
        this.isUnfitted ||= this.task.isForced === true && !this.task.grafts;
        continue;
      }
      this.lists[field] = fresh;
      result = merged;
    }
    return result;
  }
}
