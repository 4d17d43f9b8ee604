import {
  Follower,
  linksIn,
  listed,
  markFollowed,
  neighboursOf,
  newEdits,
  PcgError,
  resourceKinds,
  type Task,
  takeRenames,
  titled,
  validateContent,
  withShared,
} from "@pcg-forge/core";
import type { Snapshot } from "./changes";
import type { Maker } from "./maker";
import type { Member, Project } from "./project";
import { contentPath } from "./store/content-file";

/** A change reaches a neighbour in one round, and that neighbour's in the next. */
const MOST_ROUNDS = 8;

function followRenames(project: Project, snapshot: Snapshot, changed: Iterable<Member>): void {
  snapshot.widen(changed);
  for (const member of snapshot.inView()) {
    for (const { was, now, left } of takeRenames(project.byId, member)) {
      project.because(member, was === now ? `${now} goes by another name` : `"${was}" is now "${now}"`);
      for (const field of left) {
        const where = `${contentPath(member.set.name)}: ${field} of ${titled(member)}`;
        project.warn(
          "old_name",
          `${where} still says "${was}", who is now "${now}". You edited it, so it was left.`,
          field,
        );
      }
    }
  }
}

/** An error in something that a game runs, such as a loot table, must not reach the targets. */
async function refuseBroken(project: Project, edited: readonly Member[]): Promise<void> {
  const rules = new Map<string, Awaited<ReturnType<Project["rulesOf"]>>>();
  const reached = new Map<string, Member>();
  for (const member of edited.filter(({ resource }) => resourceKinds[resource.kind]?.isRun)) {
    rules.set(member.resource.id, await project.rulesOf(member));
    reached.set(member.resource.id, member);
  }
  for (const { resource } of reached.values())
    for (const { id } of linksIn(resource)) {
      const other = project.byId.get(id);
      if (other) reached.set(id, other);
    }
  const [error] = validateContent(reached, { rulesOf: ({ resource }) => rules.get(resource.id) }).filter(
    ({ code, id }) => code === "cycle" || (rules.has(id) && (code === "invalid" || code === "broken_link")),
  );
  if (!error) return;
  const { id, field, message } = error;
  const member = reached.get(id) as Member;
  const file = contentPath(member.set.name);
  throw new PcgError("invalid_resource", `${file}: ${field} of ${titled(member)}: ${message}`, { file, id });
}

/** Brings generated fields up to date with new edits, and with whatever this command has changed. */
export async function carryThrough(project: Project, maker: Maker, snapshot: Snapshot): Promise<void> {
  const all = (): Member[] => snapshot.inView();
  const edits = new Map<Member, string[]>();
  for (const member of all()) {
    const fields = newEdits(member);
    if (fields.length > 0) edits.set(member, fields);
  }
  await refuseBroken(project, [...edits.keys()]);
  const changedSoFar = (): Member[] => all().filter((member) => edits.has(member) || snapshot.differs(member));
  followRenames(project, snapshot, changedSoFar());
  let changed = new Set(changedSoFar());
  let due = all().filter((member) => edits.has(member) || member.entry.behind);
  const touched = new Set(changed);

  for (let round = 0; round < MOST_ROUNDS && changed.size + due.length > 0; round++) {
    const reach = withShared(project.byId, changed);
    snapshot.widen(reach);
    const beside = neighboursOf(project.byId, reach, all());
    const follower = new Follower(project.byId, snapshot.referrersOf?.bind(snapshot));
    const tasks = new Map<Member, Task>();
    const members = [...new Set([...due, ...changed, ...beside.keys()])].filter(
      ({ entry, set }) => entry.generated && set.recipe,
    );
    const before = new Map(all().map((member) => [member, member.resource]));
    const moved = (): Member[] =>
      all().filter((one) => (before.has(one) ? one.resource !== before.get(one) : snapshot.differs(one)));
    for (const member of members) {
      const { entry } = member;
      entry.behind = entry.locked && (entry.behind || beside.has(member));
      if (entry.locked) continue;
      const own = round === 0 ? (edits.get(member) ?? []) : [];
      const { task, left } = follower.follow(member, own, await project.rulesOf(member));
      if (task) tasks.set(member, task);
      const other = beside.get(member);
      const cause = own.length > 0 ? `your ${listed(own)}` : other ? titled(other) : "what it is linked with";
      if (task || member.resource !== before.get(member)) project.because(member, `it follows ${cause}`);
      if (left.length === 0) continue;
      const fix = `No story is recorded for it, so check that it fits, or \`pcg reroll ${member.resource.id} --field ${left[0]}\``;
      project.warn(
        "not_followed",
        `The ${listed(left)} of ${titled(member)} did not follow ${cause}. ${fix}.`,
        left[0],
      );
    }
    maker.total += tasks.size;
    await maker.make(tasks);
    followRenames(project, snapshot, moved());
    changed = new Set(moved());
    for (const member of changed) touched.add(member);
    due = [];
  }
  for (const member of touched) if (!member.entry.locked) markFollowed(member);
}
