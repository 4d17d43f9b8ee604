import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Content, linksIn, nameOf, once, PcgError, TakenNames } from "@pcg-forge/core";
import { bytesAt } from "../../bundle/earlier";
import { type Outcome, Snapshot } from "../changes";
import { type ContentSet, type Member, Project } from "../project";
import type { Recipe } from "../recipe";
import { contentPath, contentText, parseContent } from "../store/content-file";
import { commit, type FileChange } from "../store/journal";
import { type Entry, LOCK } from "../store/lock-file";
import { digestOf } from "./facts";
import { joinPieces, LockPieces, piecesOf } from "./pieces";
import { copyPath, type State } from "./state";

/** Each costs a search of the whole project. */
const MOST_IN_VIEW = 300;

/** The change is not one that a part of the project can show. Nothing has been written. */
export class NeedsWholeBuild extends Error {}

export function needWholeBuild(): never {
  throw new NeedsWholeBuild();
}

/** Read from the cache and the lock only when it is asked for. */
class LazyMember implements Member {
  /** As the last build left it. */
  readonly built: () => Content;
  /** As the content file has it. */
  found: () => Content;
  private replaced: Content | undefined;
  private read: Entry | undefined;

  constructor(
    readonly set: ContentSet,
    readonly id: string,
    readonly index: number,
    private readonly part: PartialProject,
  ) {
    this.built = once(() => JSON.parse(`{${part.copyOf(set)[index]}}`) as Content);
    this.found = this.built;
  }

  get resource(): Content {
    return this.replaced ?? this.found();
  }

  set resource(resource: Content) {
    this.replaced = resource;
  }

  get entry(): Entry {
    return this.bringIntoView();
  }

  bringIntoView(): Entry {
    this.read ??= this.part.open(this);
    return this.read;
  }
}

export interface Replaced {
  member: Member;
  /** Its place in its set. */
  index: number;
  before: Content;
}

/** A built project in which a few resources have been edited, of which only what those reach is read. */
export class PartialProject {
  readonly project: Project;
  /** By set, the text that the cache is to keep. */
  readonly copies = new Map<string, string>();
  private readonly opened = new Set<LazyMember>();
  private readonly pieces = new Map<ContentSet, string[]>();
  private readonly lockBefore: string;
  private readonly lock: LockPieces;

  constructor(
    dir: string,
    recipe: Recipe,
    private readonly state: State,
  ) {
    const bytes = readFileSync(join(dir, LOCK));
    if (!this.isAsBuilt(LOCK, bytes)) needWholeBuild();
    this.lockBefore = bytes.toString();
    this.lock = new LockPieces(this.lockBefore.replaceAll("\r\n", "\n"));
    this.project = new Project(dir, recipe, { sets: new Map() }, "sound", undefined);
    for (const [i, one] of recipe.sets.entries()) {
      const { ids, lock: known } = state.sets[i] as State["sets"][number];
      const { name, kind } = one;
      const lock = { ...known, resources: new Map() };
      const set: ContentSet = { name, kind, recipe: one, lock, members: [], text: undefined, saved: [], isNew: false };
      set.members = ids.map((id, index) => new LazyMember(set, id, index, this));
      for (const member of set.members as LazyMember[]) this.project.byId.set(member.id, member);
      this.project.sets.push(set);
      this.project.lock.sets.set(name, lock);
    }
    const { byId } = this.project;
    if (byId.size > MOST_IN_VIEW)
      this.project.bareNames = () =>
        new TakenNames(
          Array.from(byId.values(), ({ resource }) => nameOf(resource)),
          needWholeBuild,
        );
  }

  copyOf(set: ContentSet): string[] {
    const pieces = this.pieces.get(set) ?? piecesOf(bytesAt(copyPath(this.project.dir, set.name))?.toString() ?? "");
    if (pieces?.length !== this.state.sets[this.project.sets.indexOf(set)]?.ids.length || !pieces) needWholeBuild();
    this.pieces.set(set, pieces);
    return pieces;
  }

  open(member: LazyMember): Entry {
    if (this.opened.add(member).size > MOST_IN_VIEW) needWholeBuild();
    return this.lock.entryOf(member.set.name, member.id) ?? needWholeBuild();
  }

  /** Finds what has been edited in a set's file. A whole build says what is wrong with one that cannot be read. */
  async readEdits(set: ContentSet): Promise<void> {
    const file = contentPath(set.name);
    const bytes = bytesAt(join(this.project.dir, file)) ?? needWholeBuild();
    set.text = bytes.toString();
    const [pieces, copy] = [set.text.includes("\uFFFD") ? undefined : piecesOf(set.text), this.copyOf(set)];
    if (pieces?.length !== copy.length) needWholeBuild();
    for (const member of set.members as LazyMember[]) {
      const piece = pieces[member.index];
      if (piece === copy[member.index]) continue;
      const { resources } = await parseContent(file, `[{${piece}}]`, set.kind, needWholeBuild).catch(
        (error: unknown) => (error instanceof PcgError ? needWholeBuild() : Promise.reject(error)),
      );
      const [resource] = resources;
      if (resource?.id !== member.id || resources.length > 1) needWholeBuild();
      member.found = () => resource;
      member.bringIntoView();
    }
  }

  /** Those that hold an id in their content, or a mark for it. */
  referrersOf(id: string): LazyMember[] {
    const { sets, byId } = this.project;
    const linking = sets.flatMap((set) => {
      const copy = this.copyOf(set);
      return set.members.filter((_, i) => copy[i]?.includes(id));
    });
    const mentioning = this.lock.mentioning(id).flatMap((other) => byId.get(other) ?? []);
    return this.inOrder([...linking, ...mentioning, ...this.opened]);
  }

  inOrder(members: Iterable<Member> = this.opened): LazyMember[] {
    const { sets } = this.project;
    const all = [...new Set(members)] as LazyMember[];
    return all.sort((a, b) => sets.indexOf(a.set) - sets.indexOf(b.set) || a.index - b.index);
  }

  /** What differs from the last build. Anything that could change a warning, or the members, needs a whole build. */
  replaced(): Replaced[] {
    const { project, state } = this;
    const isSame = ({ members }: ContentSet, i: number): boolean =>
      members.length === state.sets[i]?.ids.length && members.every((one) => one instanceof LazyMember);
    if (!project.sets.every(isSame)) needWholeBuild();
    const hasWarnings = state.warnings.length > 0;
    const outline = (one: Content): string =>
      JSON.stringify([one.key, one.icon, one.scene, hasWarnings && [nameOf(one), linksIn(one)]]);
    const isBroken = (one: Content): boolean => !hasWarnings && linksIn(one).some(({ id }) => !project.byId.has(id));
    return this.inOrder().flatMap((member) => {
      const before = member.built();
      if (outline(before) !== outline(member.resource) || member.entry.imported || isBroken(member.resource))
        needWholeBuild();
      return member.resource === before ? [] : { member, index: member.index, before };
    });
  }

  /** As `Project.save`. It gives the text of each file that it wrote. */
  async save(replaced: readonly Replaced[]): Promise<Map<string, string>> {
    const { dir, sets } = this.project;
    const changes: FileChange[] = [];
    for (const set of sets) {
      const own = replaced.filter(({ member }) => member.set === set);
      if (own.length === 0) continue;
      const pieces = [...this.copyOf(set)];
      for (const { member, index } of own) pieces[index] = piecesOf(contentText([member.resource]))?.[0] as string;
      const after = joinPieces(pieces);
      this.copies.set(set.name, after);
      if (own.every(({ member }) => member.resource === (member as LazyMember).found())) continue;
      changes.push({ set: set.name, before: set.text ?? this.unedited(set), after });
    }
    const lock = this.lock.changedText();
    const written = new Map(changes.map(({ set, after }) => [contentPath(set), after as string]));
    const before = this.lockBefore;
    if (changes.length > 0 || lock) await commit(dir, changes, { before, after: lock ?? before });
    return lock ? written.set(LOCK, lock) : written;
  }

  /** The text of a file in which no edit was found. */
  private unedited(set: ContentSet): string {
    const text = bytesAt(join(this.project.dir, contentPath(set.name)))?.toString();
    return text !== undefined && this.isAsBuilt(contentPath(set.name), text) ? text : needWholeBuild();
  }

  isAsBuilt(file: string, content: string | Uint8Array): boolean {
    return this.state.facts.some(
      ([[sort, path], was]) => sort === "bytes" && path === file && was === digestOf(content),
    );
  }
}

/** Sees only what has been read. */
export class PartialSnapshot extends Snapshot {
  private readonly widened = new Set<Member>();

  constructor(private readonly part: PartialProject) {
    super(part.project, []);
  }

  override inView(): Member[] {
    return this.part.inOrder();
  }

  override widen(changed: Iterable<Member>): void {
    for (const member of [...changed].filter((one) => !this.widened.has(one))) {
      this.widened.add(member);
      for (const other of this.part.referrersOf(member.resource.id)) other.bringIntoView();
    }
  }

  override referrersOf(id: string): Member[] {
    return this.part.referrersOf(id);
  }

  protected override was(member: Member): Content | undefined {
    return (member as LazyMember).found();
  }

  override outcome(...given: Parameters<Snapshot["outcome"]>): Outcome {
    const outcome = super.outcome(...given);
    return { ...outcome, kept: [...this.part.project.byId.keys()].filter((id) => !outcome.changed.includes(id)) };
  }
}
