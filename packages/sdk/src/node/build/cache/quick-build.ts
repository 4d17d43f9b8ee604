import { isRendered, throwIfCancelled } from "@pcg-forge/core";
import { carryThrough } from "../carry";
import type { BuildResult, Outcome, Snapshot } from "../changes";
import { DerivedFiles, type Files, RECORD } from "../derived";
import { type MakeOptions, Maker } from "../maker";
import type { Project } from "../project";
import { parseRecipe, type Recipe, recipeText } from "../recipe";
import type { Stop } from "../roster";
import { contentPath } from "../store/content-file";
import { LOCK } from "../store/lock-file";
import { holds, Targets } from "../targets";
import { type VoiceOptions, voice } from "../voices/voice";
import { type Fact, observe } from "./facts";
import { NeedsWholeBuild, needWholeBuild, PartialProject, PartialSnapshot } from "./partial";
import { patchBundle, patchSheets } from "./patch-targets";
import { isAboutVoices, isHeard } from "./quick-voices";
import { bytesOf } from "./record";
import { keyOf, readState, type State, writeState } from "./state";

type QuickOptions = MakeOptions & VoiceOptions;

const stop: Stop = (error) => {
  throw error;
};

function unchanged({ sets }: Recipe, state: State): BuildResult {
  return {
    added: [],
    changed: [],
    kept: state.sets.flatMap(({ ids }) => ids),
    removed: [],
    changes: [],
    sets: sets.map(({ name, kind }, i) => ({ name, kind, count: state.sets[i]?.ids.length ?? 0 })),
    written: [],
    deleted: [],
    warnings: state.warnings,
    upToDate: true,
    modelCalls: 0,
    spokenLines: 0,
  };
}

/** Carries the edits that have been read through, and writes only what they reach. */
async function buildEdits(part: PartialProject, state: State, options: QuickOptions): Promise<BuildResult> {
  const { project } = part;
  const snapshot = new PartialSnapshot(part);
  const maker = new Maker(project, options);
  await carryThrough(project, maker, snapshot);
  const replaced = part.replaced();
  if (state.warnings.some(isAboutVoices) && replaced.length > 0) needWholeBuild();

  const texts = new Map(project.sets.flatMap(({ name, text }) => (text ? [[contentPath(name), text] as const] : [])));
  const names = project.sets.map(({ name }) => name);
  const derived = new DerivedFiles(project, { dryRun: false }, stop);
  const whole = new Targets(project, names, derived, []);
  const patches = project.recipe.targets.map((target) => {
    if (target.format === "csv") return patchSheets(part, target, replaced, texts);
    const isPlain = target.format === "jsonl" || isRendered(target.format);
    const patch = isPlain && replaced.length > 0 ? undefined : patchBundle(project, target, replaced);
    return patch && [patch];
  });

  throwIfCancelled(options.signal);
  const saved = await part.save(replaced);
  const isSpoken = replaced.some(isHeard) || patches.includes(undefined);
  const known = project.warnings.length;
  const voicing = isSpoken ? await voice(project, options, false, derived) : undefined;
  const areVoicesNew = (voicing?.written.length ?? 0) + derived.written.length > 0;
  const files: Files = { written: [...saved.keys(), ...(voicing?.written ?? [])], deleted: voicing?.deleted ?? [] };
  for (const [i, target] of project.recipe.targets.entries()) {
    const hasVoices =
      target.format !== "csv" && project.sets.some((set) => set.recipe?.voice && holds(target, set.name));
    const own = areVoicesNew && hasVoices ? undefined : patches[i];
    for (const patch of own ?? []) files.written.push(...(await patch()));
    if (own) continue;
    const { written, deleted } = await whole.write({ signal: options.signal }, stop, voicing, [target]);
    files.written = files.written.concat(written);
    files.deleted = files.deleted.concat(deleted);
  }
  files.written.push(...derived.written);
  const voiceWarnings = project.warnings.slice(known).filter(isAboutVoices);
  for (const { code, message, field } of state.warnings) project.warn(code, message, field);
  state.warnings.push(...voiceWarnings.filter(({ message }) => !state.warnings.some((one) => one.message === message)));

  const read = new Map([...texts, ...saved]);
  const isNoted = (fact: Fact): boolean => state.facts.some(([one]) => String(one) === String(fact));
  state.facts = state.facts.map(([fact, was]) => {
    const [sort, path] = fact;
    if (sort === "bytes" && read.has(path)) return bytesOf(path, read.get(path));
    const isLeft = sort === "bytes" && path !== RECORD && !files.written.includes(path);
    return [fact, isLeft ? was : observe(project.dir, fact)];
  });
  for (const fact of whole.facts) if (!isNoted(fact)) state.facts.push([fact, observe(project.dir, fact)]);
  await writeState(project.dir, state, part.copies);
  const upToDate = files.written.length + files.deleted.length === 0;
  return { ...snapshot.outcome(files), upToDate, modelCalls: maker.calls, spokenLines: voicing?.spoken ?? 0 };
}

/**
 * Does some work on only the part of a project that it reaches. Nothing, and nothing is written, where more has changed
 * since the last build than a few resources' fields.
 */
async function inPart<T>(
  dir: string,
  options: MakeOptions,
  work: (part: PartialProject, state: State) => Promise<T>,
  ifUnchanged?: (recipe: Recipe, state: State) => T,
): Promise<T | undefined> {
  const recipe = await parseRecipe(dir, await recipeText(dir));
  const state = readState(dir, keyOf(recipe, options));
  if (!state) return undefined;
  const moved = state.facts.filter(([fact, was]) => observe(dir, fact) !== was).map(([[, path]]) => path);
  if (moved.length === 0 && ifUnchanged) return ifUnchanged(recipe, state);
  const content = recipe.sets.map(({ name }) => contentPath(name));
  if (options.dryRun || !moved.every((path) => content.includes(path))) return undefined;
  try {
    const part = new PartialProject(dir, recipe, state);
    for (const set of part.project.sets) if (moved.includes(contentPath(set.name))) await part.readEdits(set);
    return await work(part, state);
  } catch (error) {
    if (error instanceof NeedsWholeBuild) return undefined;
    throw error;
  }
}

/** Builds from the cache, where nothing has changed since the last build but a few resources' fields. */
export const quickBuild = (dir: string, options: QuickOptions): Promise<BuildResult | undefined> =>
  inPart(dir, options, (part, state) => buildEdits(part, state, options), unchanged);

/** Changes a few resources from the cache. The next build finds them as it would edits, and updates their targets. */
export const quickChange = (
  dir: string,
  options: MakeOptions,
  change: (project: Project, snapshot: Snapshot) => Promise<void>,
): Promise<Outcome | undefined> =>
  inPart(dir, options, async (part, state) => {
    const snapshot = new PartialSnapshot(part);
    await change(part.project, snapshot);
    const saved = await part.save(part.replaced());
    const lock = saved.get(LOCK);
    state.facts = state.facts.map((one) => (lock && one[0][1] === LOCK ? bytesOf(LOCK, lock) : one));
    await writeState(dir, state, new Map());
    return snapshot.outcome({ written: [...saved.keys()], deleted: [] });
  });
