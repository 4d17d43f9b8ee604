import type { Story } from "../engine/ledger";
import { unlessRefused } from "../errors";
import { raised } from "../pipeline/batch";
import type { Problem } from "../pipeline/kind";
import { infoOf, type Resource } from "../schema/kind-table";
import { fieldsHolding, isProse } from "../schema/notes";
import { type FieldPath, textFieldsOf } from "../schema/walk";
import { editedFields, hashesNow, isOwnAt } from "./edits";
import { hasEntries, splitOf } from "./entries";
import {
  type Content,
  differing,
  groupOf,
  hashesOf,
  hashValue,
  isSame,
  valueAt,
  withFields,
  withValue,
} from "./fields";
import { type Place, Remake, type Task, withDependents } from "./remake";
import type { Requirements } from "./requirements";
import { graftsFor, keyOfEntries, nameSpeaksOf, namesTheReplaced, placesKept } from "./sparing";
import { identityFields, nameFieldOf, type Tracked } from "./tracked";
import type { Fault } from "./trials";

/** Each try takes in the fields that the last left wrong. */
const WIDENINGS = 3;
/** Draws in which to look for another wording of the same thing. */
const REWORDINGS = 12;

export interface Mending {
  /** None, where it satisfies the request or is ruled out. */
  task?: Task;
  why: Problem[];
  /** The request rules out what an edited resource is. */
  isRuledOut?: boolean;
}

export interface MendOptions {
  /** What `Requirements.movedIn` found. */
  moved: readonly Fault[];
  /** All of it is drawn afresh in any case. */
  isAfresh: boolean;
  /** What an edited resource is may change: `force` lets it, and `ignore` is for one that the config does not bind. */
  identity: "keep" | "force" | "ignore";
}

/** What a task would make. */
interface Rehearsal {
  task: Task;
  made: Content;
  story: Story | undefined;
  left: Fault[];
}

const unique = (fields: readonly string[]): string[] => [...new Set(fields)];
const fieldsIn = (faults: readonly Problem[]): string[] => unique(faults.map(({ field }) => field));

/** Tries ever larger tasks on one stored resource, until one leaves nothing wrong. */
class Mender {
  private readonly edits: readonly string[];
  /** The edited fields, apart from lists that have generated entries too. */
  private readonly whole: readonly string[];
  /** What stays beneath the edits. */
  private readonly beneath: readonly string[];
  private readonly name: string;
  private readonly what: readonly string[];
  private why: Fault[] = [];
  private isForced = false;
  private isStoryLost = false;

  constructor(
    private readonly needs: Requirements,
    private readonly tracked: Tracked,
    private readonly place: Place,
    private readonly options: MendOptions,
  ) {
    const { kind } = tracked.resource;
    this.edits = editedFields(tracked);
    this.whole = this.edits.filter((field) => !splitOf(tracked, field));
    this.beneath = this.edits.length > 0 ? identityFields(kind) : [];
    this.name = nameFieldOf(kind);
    this.what = identityFields(kind).slice(1);
  }

  find(): Mending {
    const { options, beneath, edits } = this;
    const { resource, entry } = this.tracked;
    const faults = this.faultsIn(resource);
    const isBound = beneath.length > 0 && options.identity !== "ignore" && !options.isAfresh;
    const isBeneath = ({ field, isBinding }: Fault): boolean =>
      field === "hidden.story" || (isBinding === true && beneath.includes(field) && !this.whole.includes(field));
    const story = isBound ? options.moved.filter(isBeneath) : [];
    const ruledOut = [...faults.filter(({ field }) => beneath.includes(field)), ...story];
    if (ruledOut.length > 0 && options.identity === "keep") return { why: ruledOut, isRuledOut: true };
    this.isForced = ruledOut.length > 0;
    const task: Task = { how: "again", isForced: this.isForced };
    if (options.isAfresh) return { task, why: [] };
    const moved = options.moved.filter(({ field }) => !this.whole.includes(field) && !beneath.includes(field));
    const why = [...faults, ...moved];
    this.why = why;
    if (why.length === 0) return { why };
    // Prose with no story cannot be told again of something else, piece by piece.
    if (!entry.story && why.some(({ field }) => this.what.includes(field))) return { task, why };

    this.isStoryLost = this.needs.hasLostStoryOf(this.tracked, this.place);
    const found = this.reworded() ?? this.withItsStory() ?? this.widened();
    if (found) return { task: found.task, why };
    const left = this.rehearse(task)?.left;
    if (left?.length === 0) return { task, why };
    // What even a new draw falls short of is more than the config can ask of this one.
    if (edits.length === 0 || this.isForced) return left && left.length >= why.length ? { why: [] } : { task, why };
    // What is left wrong is part of the story, or cannot be mended around the edits.
    if (options.identity === "force") return { task: { how: "again", isForced: true }, why };
    return options.identity === "keep" ? { why: left ?? why, isRuledOut: true } : { why: [] };
  }

  private get slot() {
    return { ...this.place, id: this.tracked.resource.id, attempts: this.tracked.entry.attempts };
  }

  /** An edit beats the recipe, so only what was generated is judged. */
  private faultsIn(made: Content): Fault[] {
    const { needs, tracked, whole, edits, slot } = this;
    const faults = needs.faultsIn(withFields(made, tracked.resource, whole), slot);
    if (faults.length === 0) return faults;
    let generated = withFields(made, { id: made.id, kind: made.kind }, whole);
    for (const field of edits.filter((one) => !whole.includes(one))) {
      const { isOwn = [] } = splitOf(tracked, field) ?? {};
      const own = (valueAt(tracked.resource, field) as unknown[]).filter((_, i) => isOwn[i]).map(hashValue);
      const list = (valueAt(made, field) ?? []) as unknown[];
      generated = withValue(
        generated,
        field,
        list.filter((one) => !own.includes(hashValue(one))),
      );
    }
    const unedited = edits.length > 0 ? needs.faultsIn(generated, slot) : faults;
    return faults.filter(
      ({ field, message }) =>
        !whole.includes(field) &&
        !(this.options.identity === "ignore" && this.beneath.includes(field)) &&
        (!edits.some((one) => groupOf(one) === field) || unedited.some((one) => one.message === message)),
    );
  }

  /** With its story lost, prose that is not at fault stays unless a whole new story is told. */
  private aroundLostStory(task: Task): Task {
    if (!this.isStoryLost || !task.fields || task.fields.includes("hidden.story")) return task;
    const prose = fieldsHolding(this.tracked.resource.kind, isProse);
    const stays = (field: string): boolean => prose.includes(field) && !fieldsIn(this.why).includes(field);
    return { ...task, isUntold: true, fields: task.fields.filter((field) => !stays(field)) };
  }

  private rehearse(given: Task): Rehearsal | undefined {
    const task = this.aroundLostStory(given);
    return unlessRefused(() => {
      const remake = new Remake(this.needs.run, this.tracked, task, this.place);
      const { resource, origin } = remake.rehearse(remake.slot());
      if (remake.isUnfitted) return undefined;
      const made = remake.fields ? withFields(this.tracked.resource, resource, remake.fields) : resource;
      return { task, made, story: origin.story, left: this.faultsIn(made) };
    });
  }

  /** The task's result if it leaves nothing wrong, with as much of each list kept as can be. */
  private sound(task: Task): Rehearsal | undefined {
    const tried = this.rehearse(task);
    return tried?.left.length === 0 ? this.sparing(tried) : undefined;
  }

  private after(field: string): readonly string[] {
    const { rules } = this.needs.run.batch;
    return (this.what.includes(field) ? undefined : rules.decides?.[field]) ?? withDependents(rules, [field]);
  }

  private get also(): string[] {
    return fieldsIn(this.why.filter(({ isAlone }) => isAlone));
  }

  private get faulty(): string[] {
    const fields = fieldsIn(this.why.filter(({ isAlone }) => !isAlone));
    // Part of a story that is lost cannot be worded again.
    const isRetold = fields.includes("hidden.story") || (this.isStoryLost && this.why.some(({ isIn }) => isIn));
    return isRetold ? this.withStory(fields) : fields;
  }

  private withStory(fields: readonly string[]): string[] {
    return unique([...fields, "hidden.story", ...fieldsHolding(this.tracked.resource.kind, isProse)]);
  }

  /** Where only words are at fault, only the texts that hold them change, or failing that, the fewest entries. */
  private reworded(): Rehearsal | undefined {
    const { why, tracked, faulty } = this;
    const { resource, entry } = tracked;
    if (!entry.story || this.isStoryLost || !why.every(({ isIn }) => isIn)) return undefined;
    const isAtFault = (text: string, path: FieldPath): boolean =>
      !isOwnAt(tracked, path) && why.some(({ field, isIn }) => field === path[0] && isIn?.(text));
    const old = new Set(textFieldsOf(resource).map(({ value }) => value));
    const newsIn = ({ made }: Rehearsal): number => textFieldsOf(made).filter(({ value }) => !old.has(value)).length;
    const found: Rehearsal[] = [];
    for (let turn = 0, { attempts } = entry; turn < REWORDINGS; turn++, attempts = raised(attempts ?? {}, faulty)) {
      const tried = this.rehearse({ how: "again", fields: faulty, isExact: true, attempts });
      if (!tried) break;
      const isStale = namesTheReplaced(entry.story, tried.story);
      const isSound = (one?: Rehearsal): one is Rehearsal => one?.left.length === 0 && !isStale(one.made);
      const grafts = graftsFor(resource, tried.made, isAtFault);
      const grafted = grafts && this.rehearse({ ...tried.task, grafts });
      if (isSound(grafted)) return grafted;
      found.push(...[this.sparing(tried)].filter(isSound));
    }
    return found.sort((a, b) => newsIn(a) - newsIn(b))[0];
  }

  /** With its story as it is, and if it can be, its name. */
  private withItsStory(): Rehearsal | undefined {
    const { name, what, faulty, also } = this;
    const { resource, entry } = this.tracked;
    if (!entry.story || this.isForced) return undefined;
    const { decides = {} } = this.needs.run.batch.rules;
    const fields = unique([...faulty, ...faulty.flatMap((field) => this.after(field))]);
    if (!faulty.some((field) => [name, "hidden.story", ...what].includes(field))) {
      const rest = fields.filter((field) => field !== name && !field.startsWith("hidden."));
      const tried = this.withKeysFollowed({ how: "again", fields: rest, also, isExact: true });
      const facts = faulty.filter((field) => !(field in decides) && this.after(field).includes(name));
      const isUnmoved = (field: string): boolean => isSame(tried?.made[field], resource[field]);
      if (tried && !facts.some(isUnmoved) && !nameSpeaksOf(resource, tried.made, facts)) return tried;
    }
    if (!faulty.some((field) => field in decides && !what.includes(field))) return undefined;
    return this.sound({ how: "again", fields, also, isExact: true });
  }

  /** A key of a group may decide more than the group does, as a size decides the weight. */
  private withKeysFollowed(task: Task): Rehearsal | undefined {
    const first = this.sound(task);
    const keys = first ? differing(hashesNow(this.tracked.resource), hashesOf(first.made)) : [];
    const { decides = {} } = this.needs.run.batch.rules;
    const more = keys.flatMap((key) => (key.includes(".") && decides[key]) || []);
    const fields = unique([...(task.fields ?? []), ...more]);
    return fields.length === task.fields?.length ? first : (this.sound({ ...task, fields }) ?? first);
  }

  /** With more and more of its fields, then its story, and last of all a part of what it is. */
  private widened(): Rehearsal | undefined {
    const { also, isForced } = this;
    let fields = this.faulty;
    for (let tries = 0; tries < WIDENINGS; tries++) {
      const tried = this.rehearse({ how: "again", fields, also, isForced });
      if (tried?.left.length === 0) return this.sparing(tried);
      const more = fieldsIn(tried?.left ?? []).filter(
        (field) => !fields.includes(field) && (isForced || !this.beneath.includes(field)),
      );
      fields = more.length > 0 ? [...fields, ...more] : this.withStory(fields);
    }
    if (this.beneath.length > 0 && !isForced) return undefined;
    for (const more of [...this.what.toReversed().map((field) => [field]), this.what]) {
      const tried = this.sound({ how: "again", fields: unique([...fields, ...more]), also, isForced });
      if (tried) return tried;
    }
    return undefined;
  }

  /** Keeps the sound entries of each list that is made again only for a fault of its own. */
  private sparing(tried: Rehearsal): Rehearsal {
    const { why, needs, slot } = this;
    const { resource, entry } = this.tracked;
    const { rules } = needs.run.batch;
    const { task, made } = tried;
    const isStale = namesTheReplaced(entry.story, tried.story);
    const isRetold = Object.entries(entry.story?.told ?? {}).some(([part, id]) => tried.story?.told?.[part] !== id);
    const lists = fieldsIn(why).flatMap((field) => {
      const [stored, fresh] = [resource[field], made[field]];
      const follows = why.some((one) => one.field !== field && !one.isIn && this.after(one.field).includes(field));
      const isMoved = this.options.moved.some((one) => one.field === field);
      const isTold = isRetold && fieldsHolding(resource.kind, isProse).includes(field);
      const isOne = infoOf(resource.kind)?.indivisible?.includes(field);
      if (follows || isMoved || isTold || isOne || !hasEntries(stored) || !hasEntries(fresh) || isSame(stored, fresh))
        return [];
      const world = needs.run.batch.worldAt(slot);
      const faultsOf = (list: unknown[]): unknown[] => {
        const one = { ...made, [field]: list };
        return [...this.faultsIn(one), ...rules.check(one as Partial<Resource>, { world }), ...list.filter(isStale)];
      };
      const key = rules.separate?.[field] ?? keyOfEntries(resource.kind, field);
      return [[field, placesKept(stored, fresh, key, faultsOf)]];
    });
    const spared = lists.length > 0 ? this.rehearse({ ...task, kept: Object.fromEntries(lists) }) : undefined;
    return spared?.left.length === 0 ? spared : tried;
  }
}

/** The least that must be made again for a stored resource to satisfy a request. */
export const mendingOf = (needs: Requirements, tracked: Tracked, place: Place, options: MendOptions): Mending =>
  new Mender(needs, tracked, place, options).find();
