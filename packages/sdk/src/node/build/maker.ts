import {
  Cast,
  CastAround,
  type Content,
  canonicalJson,
  type GenerateRequest,
  generatorOf,
  hashOf,
  linksIn,
  type Made,
  markFollowed,
  nameOf,
  type ParsedRequest,
  type Place,
  parseWriter,
  Remake,
  type Resource,
  type Run,
  reachableFrom,
  type Slot,
  TakenNames,
  type Task,
  type WriterName,
} from "@pcg-forge/core";
import { createForge, type Forge } from "../../forge";
import type { CallOptions, ForgeOptions } from "../../types";
import type { ContentSet, Member, Project, ProjectOptions } from "./project";
import { atSet, type SetRecipe } from "./recipe";
import { isHeld, relatedIn, requestOfRelated, takeRelated } from "./related";
import { recordRequest } from "./requests";
import type { Entry } from "./store/lock-file";

export interface MakeOptions
  extends ProjectOptions,
    Omit<ForgeOptions, "packs">,
    Pick<CallOptions, "signal" | "onProgress"> {
  /** Says what would change. It writes nothing, and calls no model. */
  dryRun?: boolean;
}

export type Tasks = ReadonlyMap<Member, Task>;

/** Past every position that a quantity can reach. */
const FIRST_SPARE_POSITION = 1_000_000;
/** The lock on the folder is kept alive by a timer, which long work must let through. */
const BREATHE_EVERY_MS = 100;

const positionOf = ({ entry, resource }: Member): number =>
  entry.position ?? entry.brought?.position ?? FIRST_SPARE_POSITION + Number.parseInt(hashOf(resource.id, 5), 36);

/** Its resources may link to each other. */
export const isSelfLinked = ({ kind }: ContentSet): boolean => reachableFrom(kind).has(kind);

const takenBy = ({ resource, entry }: Member) => ({
  name: nameOf(resource),
  kind: resource.kind,
  told: entry.story?.told,
  shared: entry.brought && (resource as Resource),
});

/** Members by the request that draws them: the set's, or a related resource's own. */
export function byRequest(members: Iterable<Member>, more: (member: Member) => unknown = () => ""): Member[][] {
  const groups = new Map<string, Member[]>();
  for (const member of members) {
    const { brought } = member.entry;
    const key = `${more(member)} ${brought ? canonicalJson([member.resource.kind, brought.seed, brought.config]) : ""}`;
    if (!groups.get(key)?.push(member)) groups.set(key, [member]);
  }
  return [...groups.values()];
}

export function requestOf({ set, entry, resource }: Member): ParsedRequest {
  const { parsed } = set.recipe as SetRecipe;
  return entry.brought ? requestOfRelated(entry.brought, resource.kind, parsed) : parsed;
}

/** Makes a project's resources around their edits. */
export class Maker {
  total = 0;
  /** Calls to a model so far. */
  calls = 0;
  /** Changed by a writer that a dry run does not call. */
  readonly assumed = new Set<Member>();
  private readonly forge: Forge;
  private done = 0;
  private breathed = Date.now();
  private taken: TakenNames | undefined;

  constructor(
    private readonly project: Project,
    private readonly options: MakeOptions,
  ) {
    this.forge = createForge(options);
  }

  writerOf({ recipe, lock }: ContentSet): WriterName {
    const { writer, env = process.env } = this.options;
    return recipe?.writer ?? parseWriter(writer ?? (env.PCG_WRITER || lock.writer || "builtin"));
  }

  /** What the lock records of a resource that is made now. */
  stampOf(set: ContentSet): Pick<Entry, "from" | "draw"> {
    return recordRequest(this.project.lock, this.project.recipe, set.recipe as SetRecipe, this.writerOf(set));
  }

  /** What a set's resources can link to, besides each other. */
  poolOf({ recipe, kind, members: own }: ContentSet): Cast {
    const cast = (recipe?.cast ?? []).flatMap((name) => this.project.find(name)?.members ?? []);
    // A world's places and people live in it too.
    const members = generatorOf(kind).isBackdrop ? [...own, ...cast] : cast;
    return new Cast(members.map(({ resource }) => resource as Partial<Resource>).filter(nameOf));
  }

  placeOf(member: Member, how: Task["how"], pool: Cast): Place {
    const { resource, entry } = member;
    const links = linksIn(resource).map(({ id }) => id);
    const isFree = how === "new" && links.length === 0;
    const cast = isFree ? pool : new CastAround(this.project.byId, pool, resource.id, how === "anew" ? [] : links);
    return { position: positionOf(member), fixed: entry.brought?.fixed, cast };
  }

  /** `tasks` may be for members of any sets. */
  async make(tasks: Tasks): Promise<void> {
    if (tasks.size === 0) return;
    const { project } = this;
    this.taken ??= project.bareNames?.() ?? new TakenNames(Array.from(project.byId.values(), takenBy));
    for (const set of project.sets.filter(({ recipe }) => recipe)) {
      for (const members of byRequest(set.members.filter((member) => tasks.has(member)))) {
        const present = members.filter(({ resource }) => project.byId.has(resource.id));
        if (present.length > 0)
          await this.makeTogether(set, new Map(present.map((one) => [one, tasks.get(one) as Task]))).catch((error) =>
            Promise.reject(atSet(project.recipe.file, set.name, error)),
          );
      }
    }
  }

  private async makeTogether(set: ContentSet, tasks: Tasks): Promise<void> {
    const { project, options, forge } = this;
    const [first] = tasks.keys() as unknown as [Member];
    const writer = options.dryRun ? "builtin" : this.writerOf(set);
    const given = { cast: this.poolOf(set), taken: this.taken, marks: true, signal: options.signal };
    const run = await (first.entry.brought
      ? forge.resume({ ...requestOf(first), writer }, given as Parameters<Forge["resume"]>[1])
      : forge.open(set.kind, { ...set.recipe?.written, writer } as GenerateRequest, given));
    await this.work(set, tasks, run, given.cast);
    this.calls += run.meta.usage?.calls ?? 0;
    if (writer !== this.writerOf(set)) for (const member of tasks.keys()) this.assumed.add(member);
    else for (const { code, field, message } of run.meta.warnings) project.warn(code, `${set.name}: ${message}`, field);
  }

  /** In the file's order, with each resource joining the cast of those after it. So links cannot form a cycle. */
  private async work(set: ContentSet, tasks: Tasks, run: Run, pool: Cast): Promise<void> {
    const { project } = this;
    const stamp = this.stampOf(set);
    const related = relatedIn(set);
    const isLinked = isSelfLinked(set);
    const join = (resource: Content): void => {
      if (isLinked && resource.kind === set.kind && nameOf(resource)) pool.add(resource as Partial<Resource>);
    };
    // So that what is drawn afresh gets the names that a first build would give it.
    for (const [member, { how, fields }] of tasks) {
      if (how !== "again") continue;
      for (const one of [...(fields ? [] : [member]), ...(related.get(member.resource.id) ?? [])])
        if (!isHeld(one)) run.batch.taken.delete(nameOf(one.resource));
    }
    const take = async ([member, remake]: [Member, Remake], made: Made): Promise<void> => {
      const linked = linksIn(member.resource);
      remake.take(project.byId, made);
      const isWhole = !remake.fields;
      // What stays beneath an edit has still to be held to the recipe.
      if (isWhole && (remake.beneath.length === 0 || !member.entry.from)) Object.assign(member.entry, stamp);
      if (isWhole) markFollowed(member);
      // A reroll of some fields gives only what it newly links to, and a draft around kept fields may bring only what is new.
      const bringsAgain = made.related?.some(({ resource }) => project.byId.has(resource.id));
      const isTold =
        (isWhole && remake.beneath.length === 0) || (bringsAgain && (isWhole || tasks.get(member)?.how !== "anew"));
      const had = (related.get(member.resource.id) ?? []).filter(
        ({ resource }) => isTold || linked.some(({ id }) => id === resource.id),
      );
      // What a related resource brings in its turn belongs to the one that brought it.
      const owner = member.entry.brought ? project.byId.get(member.entry.brought.by) : member;
      if (owner) takeRelated(project, owner, { made: made.related ?? [], had, isWhole }, stamp);
      for (const one of related.get(member.resource.id) ?? []) {
        const [name, { taken }] = [nameOf(one.resource), run.batch];
        if (!project.byId.has(one.resource.id)) {
          if (taken.sharedAs(name)?.id === one.resource.id) taken.delete(name);
        } else if (!taken.has(name)) taken.add(takenBy(one));
      }
      join(member.resource);
      await this.advance();
    };

    const started: [Member, Remake][] = [];
    const rerolls: typeof started = [];
    const remakeOf = (member: Member, task: Task): Remake =>
      new Remake(run, member, task, this.placeOf(member, task.how, pool));
    function* slots(): Iterable<Slot> {
      for (const member of [...set.members]) {
        const task = tasks.get(member);
        if (!task) join(member.resource);
        else if (task.how === "anew" && task.fields) rerolls.push([member, remakeOf(member, task)]);
        else {
          const remake = remakeOf(member, task);
          started.push([member, remake]);
          const slot = remake.slot();
          // A model works on several at once, so a draft stands in for each until its words are back.
          const draft = isLinked && run.request.writer !== "builtin" && remake.rehearse(slot);
          yield slot;
          if (draft) join(draft.resource);
        }
      }
    }
    let next = 0;
    for await (const made of run.makeAll(slots())) await take(started[next++] as [Member, Remake], made);
    for (const one of rerolls) await take(one, await one[1].redraw());
    if (generatorOf(set.kind).brings)
      set.members.sort((a, b) => Number(Boolean(a.entry.brought)) - Number(Boolean(b.entry.brought)));
  }

  private async advance(): Promise<void> {
    this.done++;
    this.options.onProgress?.({ done: this.done, total: Math.max(this.total, this.done) });
    await this.breathe();
  }

  async breathe(): Promise<void> {
    if (Date.now() - this.breathed < BREATHE_EVERY_MS) return;
    await new Promise((resume) => setTimeout(resume));
    this.breathed = Date.now();
  }
}
