import { Cast } from "../pipeline/cast";
import type { FollowInput, Following } from "../pipeline/kind";
import { fillOnly, marksIn, namesNow, restoreMarks } from "../pipeline/origin";
import { NEVER_DRAWN, untoldProse } from "../pipeline/reroll";
import type { RulesIn } from "../pipeline/validate";
import { infoOf, type Resource } from "../schema/kind-table";
import { isWording } from "../schema/notes";
import { markedIds, markOf, SELF } from "../text/mentions";
import { once } from "../util";
import { adopt, editedFields, hashesNow, withMarks } from "./edits";
import { splitOf, withoutOwn } from "./entries";
import { type Content, differing, groupOf, type Hashes, hashValue, typeAt, valueAt } from "./fields";
import { CastAround, linksIn } from "./links";
import { type Task, withDependents } from "./remake";
import { followEntryNames } from "./renamed-entries";
import { identityFields, type Roster, type Tracked } from "./tracked";

// Generated fields follow a change when it happens, and not whenever they could. So stored content stays as it is.

/** Stands for every field, in a resource that is all a person's. */
const ALL = "*";

/** A list of prose is one too, since another field may say whether it has any entries. */
function isFact(kind: string, field: string): boolean {
  const type = typeAt(kind, field);
  return ![...NEVER_DRAWN, "custom_attributes"].includes(groupOf(field)) && (type?.is === "list" || !isWording(type));
}

export const editedFacts = (tracked: Tracked): string[] =>
  editedFields(tracked).filter((field) => isFact(tracked.resource.kind, field));

function factHashes(tracked: Tracked): Hashes {
  const hashes = hashesNow(tracked.resource);
  const facts = Object.fromEntries(editedFacts(tracked).map((field) => [field, hashes[field] ?? "-"]));
  return tracked.entry.generated ? facts : { [ALL]: hashValue(facts) };
}

/** The facts that a person has changed since the rest last followed. */
export const newEdits = (tracked: Tracked): string[] => differing(tracked.entry.followed ?? {}, factHashes(tracked));

export function markFollowed(tracked: Tracked): void {
  const facts = factHashes(tracked);
  tracked.entry.followed = Object.keys(facts).length > 0 ? facts : undefined;
}

/** These, and whatever they share with peers, so that those peers are among their neighbours. */
export function withShared<T extends Tracked>(roster: Roster<T>, changed: ReadonlySet<T>): Set<T> {
  const shared = [...changed].flatMap(({ resource }) => {
    const field = infoOf(resource.kind)?.peersBy;
    return (field && roster.get(String(resource[field]))) || [];
  });
  return new Set([...changed, ...shared]);
}

/** What these link to, and what links to them, each with one of them that it is beside. */
export function neighboursOf<T extends Tracked>(
  roster: Roster<T>,
  changed: ReadonlySet<T>,
  among: Iterable<T> = roster.values(),
): Map<T, T> {
  const found = new Map<T, T>();
  for (const one of changed.size > 0 ? among : []) {
    for (const { id } of linksIn(one.resource)) {
      const other = roster.get(id);
      if (other && changed.has(other)) found.set(one, other);
      if (other && changed.has(one) && !found.has(other)) found.set(other, one);
    }
  }
  return found;
}

/** What `follow` gave, with names in place of its marks. */
export function withNamesNow<T>(value: T, self: Tracked, roster: Roster): T {
  const marks = marksIn(value);
  const names = namesNow(marks.flatMap(markedIds), {}, (id) => (id === SELF ? self : roster.get(id))?.resource);
  return fillOnly(value, new Set(marks), names);
}

/** Asks the kinds what follows from changes in a project. Make a new one once resources have been replaced. */
export class Follower {
  private readonly project: Omit<FollowInput, "world" | "story" | "changed">;

  /** `referrersOf` gives at least those that link to an id, for a roster that is costly to read whole. */
  constructor(
    private readonly roster: Roster,
    referrersOf?: (id: string) => Iterable<Tracked>,
  ) {
    const castOf = (some: Iterable<Tracked>) => new Cast(Array.from(some, (one) => one.resource as Partial<Resource>));
    const whole = once(() => castOf(roster.values()));
    const byId = new CastAround(roster, new Cast(), "", []);
    const about = <T>(id: string, read: (tracked: Tracked) => T): T | undefined => {
      const found = roster.get(id);
      return found && read(found);
    };
    this.project = {
      cast: {
        get: (kind, id) => byId.get(kind, id),
        all: (kind) => whole().all(kind),
        nameOf: (id) => byId.nameOf(id),
        linkedTo: (kind, field, id) => (referrersOf ? castOf(referrersOf(id)) : whole()).linkedTo(kind, field, id),
      },
      editsOf: (id) => about(id, editedFields) ?? [],
      isOwn: (id, field, index) =>
        about(id, (one) => editedFields(one).includes(field) && (splitOf(one, field)?.isOwn[index] ?? true)) ?? false,
      markedOf: (id) => about(id, withMarks),
      storyOf: (id) => roster.get(id)?.entry.story,
      mention: (id, form = "full") => markOf(id, form),
    };
  }

  /** What the rules would change, with no regard to edits. */
  ask(tracked: Tracked, changed: readonly string[], { rules, world }: RulesIn): Following<Content> {
    const { resource, entry } = tracked;
    if (!rules.follow) {
      // One entry of a list is too small a change to make others again for.
      const groups = changed.filter((field) => !splitOf(tracked, field)).map(groupOf);
      const stays = [...changed.map(groupOf), ...identityFields(resource.kind)];
      const rewrite = withDependents(rules, groups).filter((one) => !stays.includes(one) && !one.startsWith("hidden."));
      const values = changed.length > 0 ? rules.restate?.(resource as Partial<Resource>, world, changed) : undefined;
      return { values, rewrite };
    }
    return rules.follow(resource as Partial<Resource>, { ...this.project, world, story: entry.story, changed });
  }

  /**
   * Gives a resource the values that follow, under its edits. What only a writer can do comes back as a task, and
   * `left` is the prose that should have followed but is a person's.
   */
  follow(tracked: Tracked, changed: readonly string[], rules: RulesIn): { task?: Task; left: string[] } {
    followEntryNames(tracked, changed);
    const { resource, entry } = tracked;
    const { values = {}, rewrite = [], story } = this.ask(tracked, changed, rules);
    if (story && entry.story) entry.story = story;
    const isNew = ([field, value]: [string, unknown]): boolean =>
      value !== resource[field] && hashValue(value) !== hashValue(resource[field]);
    if (Object.entries(values).some(isNew)) this.take(tracked, { ...resource, ...values });
    const theirs = untoldProse(resource.kind, entry.story);
    const fields = rewrite.filter((field) => !theirs.includes(field));
    const left = rewrite.filter((field) => theirs.includes(field));
    return fields.length > 0 ? { task: { how: "again", fields, isExact: true, isFollowing: true }, left } : { left };
  }

  private take(tracked: Tracked, plain: Content): void {
    const { marks = [], mentioned = {} } = tracked.entry;
    const lists: Record<string, unknown[]> = {};
    const filled = (value: unknown): unknown => withNamesNow(value, tracked, this.roster);
    for (const field of editedFields(tracked)) {
      const split = splitOf(tracked, field);
      const present = valueAt(tracked.resource, field) as unknown[];
      if (split) lists[field] = withoutOwn(split, present, valueAt(plain, field), filled);
    }
    const { lists: markedLists } = restoreMarks({ kind: plain.kind, lists }, marks, mentioned);
    adopt(this.roster, tracked, restoreMarks(plain, marks, mentioned), { lists: markedLists });
  }
}
