import {
  Follower,
  isOutdated,
  KINDS,
  listed,
  nameOf,
  neighboursOf,
  type Roster,
  resourceKinds,
  shown,
  takeRenames,
  textFieldsOf,
  type Warning,
  withShared,
} from "@pcg-forge/core";
import type { Context } from "../../context";
import { type Sql, sql } from "../../database/sql";
import { may } from "../projects/access";
import { readDetails } from "./changes";
import { type Member, memberOf } from "./members";
import { remake } from "./remake";
import { type Kept, linkedIds, mentionedIn } from "./rows";
import { Rulebook } from "./rulebook";

/** A change reaches a neighbour in one round, and that neighbour's in the next. */
const MOST_ROUNDS = 8;

const idsOf = (members: Iterable<Member>): string[] => Array.from(members, ({ resource }) => resource.id);

/** The resources around some changed ones, read as they are needed, and brought up to date with those. In a transaction. */
export class Neighbourhood {
  readonly warnings: Warning[] = [];
  /** What each resource has newly brought. */
  readonly brought = new Map<Member, Kept[]>();
  readonly rulebook: Rulebook;
  /** Only what the user may read, since its facts can reach what they see. */
  private readonly visible = new Map<string, Member>();
  private readonly hidden = new Map<string, Member>();

  constructor(
    private readonly context: Pick<Context, "db" | "forge">,
    private readonly userId: string,
    members: readonly Member[],
  ) {
    this.rulebook = new Rulebook(context.db);
    for (const member of members) this.visible.set(member.resource.id, member);
  }

  get members(): Member[] {
    return [...this.visible.values(), ...this.hidden.values()];
  }

  /** A project's resource takes nothing from outside its projects. */
  rosterFor({ before: { project_ids } }: Member): Roster<Member> {
    if (project_ids.length === 0) return this.visible;
    return new Map(
      [...this.visible].filter(([, { before }]) => before.project_ids.some((id) => project_ids.includes(id))),
    );
  }

  async readTargetsOf(members: Iterable<Member>): Promise<void> {
    const ids = [...members].flatMap(({ resource, entry }) => [...linkedIds(resource), ...mentionedIn(entry)]);
    const unread = [...new Set(ids)].filter((id) => !this.visible.has(id));
    if (unread.length > 0) await this.read(sql`r.id = any(${unread})`);
  }

  /** `edits` holds each changed resource, with the fields of it that a person has just changed. */
  async carryThrough(edits: ReadonlyMap<Member, readonly string[]>): Promise<void> {
    let changed = new Set(edits.keys());
    await this.readTargetsOf(changed);
    for (const member of changed) this.takeRenames(this.visible, member);
    let due = [...changed].filter((member) => edits.get(member)?.length);
    await this.spreadRenames(changed);
    for (let round = 0; round < MOST_ROUNDS && changed.size > 0; round++) {
      await this.readTargetsOf(changed);
      const reach = withShared(this.visible, changed);
      await this.read(sql`links && ${idsOf(reach)}::text[]`);
      const beside = [...neighboursOf(this.visible, reach).keys()];
      await this.readTargetsOf(beside);
      const before = new Map([...due, ...beside].map((member) => [member, member.resource]));
      const followers = new Map<string, Follower>();
      for (const member of before.keys()) {
        const scope = member.before.project_ids.join();
        const follower = followers.get(scope) ?? new Follower(this.rosterFor(member));
        followers.set(scope, follower);
        await this.follow(follower, member, round === 0 ? (edits.get(member) ?? []) : []);
      }
      changed = new Set([...before].flatMap(([member, resource]) => (member.resource === resource ? [] : [member])));
      // A realm or a battle that is named after a town has just been renamed with it.
      await this.spreadRenames(changed);
      // What was drawn again may have changed a fact that its own prose states, such as a quest's pay.
      due = [...changed];
    }
  }

  private async read(where: Sql, into = this.visible): Promise<void> {
    const isReadable = into === this.visible;
    const details = await readDetails(
      this.context.db,
      this.userId,
      sql`(${where}) and ${may(this.userId, "read")} = ${isReadable} and r.id <> all(${[...into.keys()]})
        order by r.id for no key update of r`,
    );
    for (const detail of details) into.set(detail.content.id, memberOf(detail));
  }

  /**
   * A new name reaches the text that mentions it: that of the projects that hold it, whatever else the renamer may
   * edit, and what those projects' members keep to themselves.
   */
  private async spreadRenames(changed: ReadonlySet<Member>): Promise<void> {
    for (const source of changed) {
      const { id } = source.resource;
      const [was, now] = [nameOf(source.before.content), nameOf(source.resource)];
      const shortOf = (resource: object) => resourceKinds[source.resource.kind]?.shortName?.(resource);
      if (was === now && shortOf(source.before.content) === shortOf(source.resource)) continue;
      const holders = sql`(select project_id from project_resources where resource_id = ${id})`;
      const reached = await this.context.db.rows<{ id: string }>`
        select id from resources r
        where (mentions @> array[${id}::text] or links @> array[${id}::text]) and id <> ${id}
        and (${may(this.userId, "edit")} or coalesce(
          (select bool_or(project_id in ${holders}) from project_resources where resource_id = r.id),
          r.user_id in (select user_id from project_members where project_id in ${holders})))`;
      const ids = reached.map((row) => row.id);
      for (const into of ids.length > 0 ? [this.visible, this.hidden] : [])
        await this.read(sql`r.id = any(${ids})`, into);
      for (const member of ids.flatMap((other) => this.visible.get(other) ?? this.hidden.get(other) ?? [])) {
        const { kind } = member.resource;
        // What is only stored, such as a voice, goes by the name of what it belongs to.
        if (KINDS.includes(kind)) this.takeRenames(new Map([[id, source]]), member);
        else if (nameOf(member.resource) === was)
          member.resource = { ...member.resource, [resourceKinds[kind]?.nameField ?? ""]: now };
      }
    }
  }

  private takeRenames(roster: Roster, member: Member): void {
    for (const { was, now, left } of takeRenames(roster, member)) {
      this.warn(
        member,
        "old_name",
        left,
        `still says ${shown(was)}, who is now ${shown(now)}. Someone edited it, so it was left.`,
      );
    }
  }

  private async follow(follower: Follower, member: Member, fields: readonly string[]): Promise<void> {
    const rules = member.entry.generated && member.before.can_edit && (await this.rulebook.rulesOf(member.before));
    if (!rules) return;
    const { task, left } = follower.follow(member, fields, rules);
    // An edit costs nothing, so it calls no model, and the built-in writer must not replace a model's words.
    // It can tell a model's own story again, unless the edit changed what that story is about.
    const [{ inventor }, invented] = [rules.rules, member.entry.story?.invented];
    const isRetold = inventor && invented && !isOutdated(inventor, invented, member.resource);
    const texts = member.resource.writer === "model" && !isRetold ? textFieldsOf(member.resource) : [];
    const isModels = (field: string): boolean => texts.some(({ path, note }) => note.text && path[0] === field);
    const asked = task?.fields ?? [];
    const unwritten = [...left, ...asked.filter(isModels)];
    this.warn(member, "not_followed", unwritten, "did not follow the change. Check that it fits, or reroll it.");
    const drawn = asked.filter((field) => !isModels(field));
    if (!task || drawn.length === 0) return;
    const options = { rulebook: this.rulebook, writer: "builtin", roster: this.rosterFor(member) } as const;
    const { related, meta } = await remake(this.context, member, { ...task, fields: drawn }, options);
    this.brought.set(member, [...(this.brought.get(member) ?? []), ...related]);
    this.warnings.push(...meta.warnings.filter(({ code }) => code === "not_fitted"));
  }

  private warn({ resource }: Member, code: string, fields: readonly string[], problem: string): void {
    if (fields.length === 0 || !this.visible.has(resource.id)) return;
    const what = listed(fields.map((field) => field.replace(/[._]/g, " ")));
    const message = `The ${what} of ${shown(nameOf(resource))} ${problem}`;
    if (this.warnings.every((one) => one.message !== message))
      this.warnings.push({ code, field: fields[0] ?? "", message });
  }

  isVisible(id: string): boolean {
    return this.visible.has(id);
  }
}
