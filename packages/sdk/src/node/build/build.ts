import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { generatorOf, linksIn, listed, PcgError, shown, suggestion, throwIfCancelled, titled } from "@pcg-forge/core";
import type { WriteBundleOptions } from "../bundle";
import { quickBuild } from "./cache/quick-build";
import { recordBuild } from "./cache/record";
import { keyOf } from "./cache/state";
import { carryThrough } from "./carry";
import { type BuildResult, Snapshot } from "./changes";
import { DerivedFiles } from "./derived";
import { refreshSchemas } from "./init";
import { type MakeOptions, Maker } from "./maker";
import { Outdated } from "./outdated";
import { holdFolder, Project } from "./project";
import { CONTENT, RECIPE } from "./recipe";
import { dropSurplus, fillPositions, followSetRenames, noteDeletions, type Stop } from "./roster";
import { contentPath } from "./store/content-file";
import { LOCK } from "./store/lock-file";
import { Targets } from "./targets";
import { type VoiceOptions, voice } from "./voices/voice";

export interface BuildOptions extends MakeOptions, Omit<VoiceOptions, "signal"> {
  /** As `dryRun`. Read `upToDate` in the result. */
  check?: boolean;
  /** Draws these sets afresh, or with `true` all of them, around their edits. */
  refresh?: boolean | readonly string[];
  /** Lets the build drop resources that are edited or locked, and change what an edited one is. */
  force?: boolean;
  /** Where a lost lock or a missing file leaves gaps: whether to generate them, or leave them deleted. */
  fill?: boolean;
  /** What to do about a derived file that a person has changed. By default the build stops before that target. */
  edits?: WriteBundleOptions["edits"];
}

function refreshedSets({ recipe }: Project, refresh: BuildOptions["refresh"] = false): string[] {
  const names = recipe.sets.map(({ name }) => name);
  if (typeof refresh === "boolean") return refresh ? names : [];
  const asked = [refresh].flat();
  const unknown = asked.find((name) => !names.includes(name));
  if (unknown === undefined) return asked;
  const message = `There is no set ${shown(unknown)} to refresh.${suggestion(String(unknown), names)} The sets are ${listed(names)}.`;
  throw new PcgError("invalid_request", message, { fields: ["refresh"] });
}

async function warnOfLooseEnds(project: Project, known: readonly string[]): Promise<void> {
  for (const member of project.byId.values()) {
    for (const { field, id } of linksIn(member.resource).filter((link) => !project.byId.has(link.id))) {
      const where = `${contentPath(member.set.name)}: ${field} of ${titled(member)}`;
      project.warn("broken_link", `${where} links to ${id}, which is gone. It is yours to mend.`, field);
    }
  }
  for (const { name, kind, parsed } of project.recipe.sets) {
    for (const path of Object.keys(parsed.config).filter((one) => generatorOf(kind).fields[one]?.forExport))
      project.warn(
        "no_effect",
        `${name}: ${path} has no effect in a recipe. Its targets decide what is written.`,
        path,
      );
  }
  const files = await readdir(join(project.dir, CONTENT)).catch(() => []);
  for (const file of files.filter((one) => one.endsWith(".json") && !known.includes(one.slice(0, -5))))
    project.warn("stray_file", `${CONTENT}/${file} belongs to no set in ${RECIPE}, so no target holds it.`);
}

async function buildWhole(project: Project, given: BuildOptions, dryRun: boolean): Promise<BuildResult> {
  const standing = [...project.warnings];
  let wouldStop = false;
  const stop: Stop = (error) => {
    if (!dryRun) throw error;
    wouldStop = true;
    project.warn(error.code, `A build would stop. ${error.message}`);
  };
  const refreshed = refreshedSets(project, given.refresh);
  const snapshot = new Snapshot(project);
  const known = project.sets.map(({ name }) => name);
  const derived = new DerivedFiles(project, { dryRun, edits: given.edits }, stop);
  const targets = new Targets(project, known, derived);
  await targets.guardSheets(stop);
  followSetRenames(project);
  dropSurplus(project, given.force ?? false, stop);
  const added = fillPositions(project, given.fill, stop);
  noteDeletions(project);

  const maker = new Maker(project, { ...given, dryRun });
  maker.total = added.size;
  for (const set of project.sets) {
    const options = { added, isRefreshed: refreshed.includes(set.name), force: given.force ?? false, stop };
    const tasks = await new Outdated(project, maker, set, options).find();
    maker.total += [...tasks.keys()].filter((member) => !added.has(member)).length;
    await maker.make(tasks);
  }
  await carryThrough(project, maker, snapshot);
  const passing = project.warnings.length;
  await warnOfLooseEnds(project, known);

  throwIfCancelled(given.signal);
  const isOnlyMigrated = project.isLockOld && !project.isLockChanged;
  const saved = await project.save(dryRun);
  const voicing = await voice(project, given, dryRun, derived);
  const delivered = await targets.write({ dryRun, edits: given.edits, signal: given.signal }, stop, voicing);
  const after = dryRun ? saved : await project.save();
  const written = [
    ...new Set([
      ...saved.written,
      ...after.written,
      ...(voicing?.written ?? []),
      ...derived.written,
      ...delivered.written,
    ]),
  ];
  // A new release alone never makes a project out of date.
  const work = written.filter((file) => !(isOnlyMigrated && file === LOCK)).length;
  if (!dryRun && work > 0) written.push(...(await refreshSchemas(project.dir)));
  const deleted = [...saved.deleted, ...(voicing?.deleted ?? []), ...derived.deleted, ...delivered.deleted];
  if (!dryRun && (given.edits ?? "stop") === "stop") {
    standing.push(...project.warnings.slice(passing).filter(({ code }) => code !== "prefix_changed"));
    await recordBuild(project, targets, keyOf(project.recipe, given), standing);
  }
  const upToDate = !wouldStop && work + deleted.length === 0;
  return {
    ...snapshot.outcome({ written, deleted }, maker.assumed),
    upToDate,
    modelCalls: maker.calls,
    spokenLines: voicing?.spoken ?? 0,
  };
}

/** The cache knows only what a build with no such options leaves. */
const isPlain = ({ refresh, edits = "stop", addPacks = [] }: BuildOptions): boolean =>
  !refresh && edits === "stop" && addPacks.length === 0;

/**
 * Brings a project's content, lock and targets up to date with its recipe, keeping every edit.
 *
 *     const { added, changed, kept, removed } = await build({ dir: "game" });
 */
export function build(given: BuildOptions = {}): Promise<BuildResult> {
  const dryRun = Boolean(given.dryRun || given.check);
  return holdFolder({ ...given, readOnly: dryRun }, async (dir) => {
    const quick = isPlain(given) ? await quickBuild(dir, { ...given, dryRun }) : undefined;
    return quick ?? buildWhole(await Project.load(dir, given.addPacks), given, dryRun);
  });
}
