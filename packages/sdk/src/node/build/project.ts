import { copyFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import {
  baseOf,
  type Content,
  canonicalJson,
  idsFrom,
  type Kind,
  loadRules,
  nameOf,
  PcgError,
  type Resource,
  type RulesIn,
  readResources,
  type Setting,
  shown,
  some,
  suggestion,
  type TakenNames,
  titled,
  type Vocabulary,
  vocabularyOf,
  type Warning,
} from "@pcg-forge/core";
import { writeWhole } from "../files";
import { withLock } from "../lock";
import { parseRecipe, RECIPE, type Recipe, recipeText, type SetRecipe } from "./recipe";
import { withPacksNamed } from "./recipe-packs";
import { readingFor } from "./recipe-reading";
import { forgetUnused } from "./requests";
import { contentPath, contentText, parseContent } from "./store/content-file";
import { changedMeanwhile, commit, type FileChange, lockAfterCrash, readLockText, recover } from "./store/journal";
import { type Entry, LOCK, type Lock, lockText, parseLock, type SetLock, VERSION } from "./store/lock-file";
import { migrateLock } from "./store/migrate";
import { exists, readIfPresent } from "./store/read";
import type { RecipeFiles } from "./yaml-edit";

const BUSY = ".pcg-busy";
const WAIT_SECONDS = 600;

export interface ProjectOptions {
  /** The folder that holds `pcg.yaml`. By default the current one, or the nearest above it. */
  dir?: string;
  /** Folders of packs to add to the setting's `packs`. A command that writes nothing uses them for its own run. */
  addPacks?: readonly string[];
}

/** A resource is replaced, never changed in place, which is how `save` knows the sets to write. */
export interface Member {
  set: ContentSet;
  resource: Content;
  entry: Entry;
}

export interface ContentSet {
  name: string;
  kind: Kind;
  /** Nothing, for a set that has left the recipe. */
  recipe: SetRecipe | undefined;
  lock: SetLock;
  /** In the file's order. */
  members: Member[];
  /** The file as it was read. Nothing, where there is none. */
  text: string | undefined;
  saved: readonly Content[] | undefined;
  /** The lock has no record of it. */
  isNew: boolean;
}

export async function projectFolder(dir: string | undefined): Promise<string> {
  if (dir !== undefined) return resolve(dir);
  for (let folder = process.cwd(); ; folder = dirname(folder)) {
    if (await exists(join(folder, RECIPE))) return folder;
    if (dirname(folder) === folder) return process.cwd();
  }
}

type Access = ProjectOptions & { readOnly?: boolean };

/** Runs `work` while no other command changes the project. With `readOnly`, it touches nothing on disk. */
export async function holdFolder<T>({ dir: given, readOnly }: Access, work: (dir: string) => Promise<T>): Promise<T> {
  const dir = await projectFolder(given);
  if (readOnly) return work(dir);
  await recipeText(dir);
  const locked = async (): Promise<T> => {
    await recover(dir);
    return work(dir);
  };
  return withLock(dir, BUSY, locked, WAIT_SECONDS);
}

/** A project's files, in memory. Nothing is written until `save`. */
export class Project {
  /** Each set after those that it links to, and then those that have left the recipe. */
  sets: ContentSet[] = [];
  readonly byId = new Map<string, Member>();
  /** Where only a part is read, and it would cost too much to read what every member tells. */
  bareNames?: () => TakenNames;
  readonly warnings: Warning[] = [];
  /** The recipe and the setting, where a command has changed them. */
  readonly rewritten = new Map<string, { before: string | undefined; after: string }>();
  /** Why each resource has changed. */
  readonly reasons = new Map<Member, Set<string>>();
  /** The lock on disk is of an earlier version. */
  isLockOld = false;
  private readonly rules = new Map<string, Promise<RulesIn>>();
  private readonly dropped: ContentSet[] = [];
  private savedLock: string | undefined;
  private knownVocabulary: Vocabulary | undefined;

  constructor(
    readonly dir: string,
    public recipe: Recipe,
    readonly lock: Lock,
    public lockState: "sound" | "missing" | "damaged",
    public lockOnDisk: string | undefined,
  ) {
    this.savedLock = lockState === "sound" ? lockText(lock) : undefined;
  }

  static async load(dir: string, addPacks: readonly string[] = []): Promise<Project> {
    const files: RecipeFiles = { dir, recipe: await parseRecipe(dir, await recipeText(dir)), rewritten: new Map() };
    const typed = await withPacksNamed(files, addPacks);
    const text = await readLockText(dir);
    const lock = (await lockAfterCrash(dir, text)) ?? (text === undefined ? undefined : parseLock(text));
    const state = lock ? "sound" : text === undefined ? "missing" : "damaged";
    const [recipe, warning] = lock ? await readingFor(dir, typed, lock) : [typed];
    const project = new Project(dir, recipe, lock ?? { sets: new Map() }, state, text);
    for (const [file, change] of files.rewritten) project.rewritten.set(file, change);
    if (warning) project.warnings.push(warning);
    for (const set of recipe.sets) await project.open(set.name, set.kind, set);
    for (const [name, { kind }] of project.lock.sets) if (!project.find(name)) await project.open(name, kind);
    if (lock && lock.version !== VERSION) {
      migrateLock(lock, recipe, project.byId.values());
      Object.assign(project, { isLockOld: true, savedLock: lockText(lock) });
    }
    return project;
  }

  static use<T>(options: Access, work: (project: Project) => Promise<T>): Promise<T> {
    return holdFolder(options, async (dir) => work(await Project.load(dir, options.addPacks)));
  }

  get vocabulary(): Vocabulary {
    const { setting } = this.recipe;
    this.knownVocabulary ??= vocabularyOf(setting, baseOf(setting?.genre ?? "fantasy"));
    return this.knownVocabulary;
  }

  /** The rules of a resource's kind, in its set's world. */
  rulesOf({ resource, set }: Member): Promise<RulesIn> {
    const { setting, seed } = this.recipe;
    const asked = set.recipe?.parsed.config.genre;
    const genre = typeof asked === "string" ? asked : undefined;
    const key = `${resource.kind} ${genre}`;
    const rules = this.rules.get(key) ?? loadRules(resource.kind, setting, genre, seed);
    this.rules.set(key, rules);
    return rules;
  }

  because(member: Member, reason: string): void {
    this.reasons.set(member, (this.reasons.get(member) ?? new Set<string>()).add(reason));
  }

  async open(name: string, kind: Kind, recipe?: SetRecipe): Promise<ContentSet> {
    const file = contentPath(name);
    const text = await readIfPresent(join(this.dir, file));
    const found = this.lock.sets.get(name);
    const known = found?.kind === kind ? found : undefined;
    const lock: SetLock = known ?? { kind, resources: new Map() };
    const set: ContentSet = { name, kind, recipe, lock, members: [], text, saved: undefined, isNew: !known };
    this.lock.sets.set(name, lock);
    this.sets.push(set);
    if (text === undefined) return set;

    let given: Set<string> | undefined;
    const newId = (resource: object, ownKind: string): string => {
      const idAt = idsFrom(ownKind, `added ${name} ${canonicalJson(resource)}`);
      given ??= new Set(text.match(/\b[a-z_]+_[a-z0-9]{12}\b/g));
      let n = 0;
      while (given.has(idAt(n)) || lock.resources.has(idAt(n))) n++;
      given.add(idAt(n));
      return idAt(n);
    };
    const { resources, gainedIds } = await parseContent(file, text, kind, newId);
    for (const resource of resources) {
      const twin = this.byId.get(resource.id);
      if (twin) {
        const places = twin.set === set ? `twice in ${file}` : `in both ${contentPath(twin.set.name)} and ${file}`;
        const message = `The id ${resource.id} is ${places}. Remove the id from the copy, and a build gives it its own.`;
        throw new PcgError("invalid_file", message, { file, id: resource.id });
      }
      this.add(set, resource);
    }
    if (!gainedIds) set.saved = resources;
    if (this.lockState !== "sound") lock.unsure = true;
    return set;
  }

  find(name: string): ContentSet | undefined {
    return this.sets.find((set) => set.name === name);
  }

  add(set: ContentSet, resource: Content, entry = set.lock.resources.get(resource.id) ?? {}): Member {
    const member = { set, resource, entry: Object.assign(entry, this.takeDropped(resource.id)) };
    set.members.push(member);
    set.lock.resources.set(resource.id, entry);
    this.byId.set(resource.id, member);
    return member;
  }

  /** What the lock kept of a resource whose set left the recipe, which it then forgets. */
  takeDropped(id: string): Entry | undefined {
    if (!this.lock.dropped?.[id]) return undefined;
    const { [id]: entry, ...others } = this.lock.dropped;
    this.lock.dropped = Object.keys(others).length > 0 ? others : undefined;
    return entry;
  }

  /** Every entry of the lock, by id: those of deleted resources and dropped sets too. */
  get entries(): [id: string, entry: Entry][] {
    return [...this.sets.flatMap(({ lock }) => [...lock.resources]), ...Object.entries(this.lock.dropped ?? {})];
  }

  /** Takes resources out of their files. Their entries stay, which keeps them deleted. */
  remove(members: readonly Member[]): void {
    for (const { resource } of members) this.byId.delete(resource.id);
    for (const set of new Set(members.map((member) => member.set)))
      set.members = set.members.filter(({ resource }) => this.byId.has(resource.id));
  }

  /** Takes resources out of their files and the lock, so that a build may make them again. */
  forget(members: readonly Member[]): void {
    this.remove(members);
    for (const { set, resource, entry } of members) {
      // A push has still to take it out of the server's project.
      const { project, pulled } = entry;
      if (project) set.lock.resources.set(resource.id, { deleted: true, project, pulled });
      else set.lock.resources.delete(resource.id);
    }
  }

  dropSet(set: ContentSet): void {
    this.remove(set.members);
    this.sets = this.sets.filter((other) => other !== set);
    this.lock.sets.delete(set.name);
    this.dropped.push(set);
  }

  /** The resource that a person means by an id, a whole name or a key. */
  named(word: string): Member {
    const exact = this.byId.get(word);
    if (exact) return exact;
    const lower = word.trim().toLowerCase().normalize();
    const found = [...this.byId.values()].filter(
      ({ resource }) =>
        resource.key === word || resource.id === lower || nameOf(resource).toLowerCase().normalize() === lower,
    );
    if (found.length === 1) return found[0] as Member;
    const message =
      found.length > 1
        ? `${shown(word)} could be ${some(found.map(titled))}. Give the id.`
        : `No resource has the id, name or key ${shown(word)}.${suggestion(word, [...this.byId.keys()]) || " The ids are in content/."}`;
    throw new PcgError("invalid_request", message, { id: word });
  }

  /** Resources as targets get them: whole, and with their choices in our spelling. */
  complete(members: readonly Pick<Member, "resource">[]): Resource[] {
    const resources = members.map(({ resource }) => resource);
    return readResources(resources, undefined, { vocabulary: this.vocabulary });
  }

  warn(code: string, message: string, field = ""): void {
    if (!this.warnings.some((warning) => warning.message === message)) this.warnings.push({ code, field, message });
  }

  /** Whether the lock says anything new, apart from its version. */
  get isLockChanged(): boolean {
    return lockText(this.lock) !== this.savedLock;
  }

  /** Writes what has changed, and returns those files. A file whose resources are the same keeps its formatting. */
  async save(dryRun = false): Promise<{ written: string[]; deleted: string[] }> {
    const isChanged = ({ saved, members, text }: ContentSet): boolean =>
      text === undefined
        ? members.length > 0
        : saved?.length !== members.length || members.some(({ resource }, i) => resource !== saved[i]);
    const resourcesOf = (set: ContentSet): Content[] => set.members.map(({ resource }) => resource);
    const sets = this.sets.filter(isChanged);
    const gone = this.dropped.splice(0).filter(({ text }) => text !== undefined);
    forgetUnused(this.lock);
    const lock = lockText(this.lock);
    const isLockNew = lock !== this.savedLock || (this.isLockOld && !dryRun);
    const written = [
      ...this.rewritten.keys(),
      ...sets.map(({ name }) => contentPath(name)),
      ...(isLockNew ? [LOCK] : []),
    ];
    const files = { written, deleted: gone.map(({ name }) => contentPath(name)) };
    if (dryRun) return files;

    for (const [file, { before, after }] of this.rewritten) {
      if ((await readIfPresent(resolve(this.dir, file))) !== before) throw changedMeanwhile(file);
      await writeWhole(resolve(this.dir, file), before?.includes("\r\n") ? after.replace(/\r?\n/g, "\r\n") : after);
    }
    this.rewritten.clear();
    const changes: FileChange[] = [
      ...sets.map((set) => ({ set: set.name, before: set.text, after: contentText(resourcesOf(set)) })),
      ...gone.map((set) => ({ set: set.name, before: set.text, after: undefined })),
    ];
    if (changes.length === 0 && !isLockNew) return files;
    if (this.lockState === "damaged") await copyFile(join(this.dir, LOCK), join(this.dir, `${LOCK}.damaged`));
    await commit(this.dir, changes, { before: this.lockOnDisk, after: lock });
    for (const [i, set] of sets.entries()) Object.assign(set, { text: changes[i]?.after, saved: resourcesOf(set) });
    this.lockOnDisk = this.savedLock = lock;
    this.lockState = "sound";
    this.isLockOld = false;
    return files;
  }
}

export interface ProjectContent {
  dir: string;
  seed: string;
  setting: Setting | undefined;
  sets: { name: string; kind: Kind; file: string; resources: Resource[] }[];
  /** Every set's, in one list. */
  resources: Resource[];
}

/** A project's content as it stands, edits included. Nothing is generated or written. */
export async function readProject(dir?: string): Promise<ProjectContent> {
  const project = await Project.load(await projectFolder(dir));
  const sets = project.sets
    .filter(({ recipe }) => recipe)
    .map(({ name, kind, members }) => ({ name, kind, file: contentPath(name), resources: project.complete(members) }));
  const { seed, setting } = project.recipe;
  return { dir: project.dir, seed, setting, sets, resources: sets.flatMap(({ resources }) => resources) };
}
