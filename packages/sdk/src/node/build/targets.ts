import { posix, resolve } from "node:path";
import {
  exportResources,
  formatsOf,
  type Hashes,
  hashesOf,
  isRendered,
  own,
  PcgError,
  type Resource,
  readResources,
  renderResources,
} from "@pcg-forge/core";
import { MANIFEST_FILE } from "@pcg-forge/exporters";
import { rasteriserFor } from "../../png";
import { type WriteBundleOptions, writeBundle } from "../bundle";
import { earlierManifest } from "../bundle/earlier";
import { assetFinder } from "../godot-project";
import type { Fact } from "./cache/facts";
import { type DerivedFiles, type Files, putFile, RECORD } from "./derived";
import type { ContentSet, Member, Project } from "./project";
import type { Target } from "./recipe";
import type { Stop } from "./roster";
import { sheetKey } from "./sheets/key";
import { sheetText } from "./sheets/stamp";
import { changedMeanwhile } from "./store/journal";
import { readIfPresent } from "./store/read";
import type { Voicing } from "./voices/voicing";

type WriteOptions = Pick<WriteBundleOptions, "dryRun" | "edits" | "signal">;

export const fileOf = ({ out, format }: Target, set: string): string => posix.join(out, `${set}.${format}`);
export const holds = (target: Target, set: string): boolean => target.sets?.includes(set) ?? true;

export const bundleOptionsOf = ({ recipe: { setting } }: Project, { prefix = "PcgForge", localise }: Target) => ({
  source: false,
  prefix,
  localise,
  setting,
});

/** A checkout may change line endings, and reading drops a byte order mark. */
const isSameText = (found: string | undefined, wanted: string): boolean =>
  found !== undefined && (wanted.replace(/^\uFEFF/, "") === found || plain(found) === plain(wanted));
const plain = (text: string): string => text.replace(/^\uFEFF|\r/g, "");

/** What a build derives from the content: sheets, plain files and engine bundles. */
export class Targets {
  /** Each sheet as this build left it. */
  readonly sheets = new Map<string, string | undefined>();
  /** What else on disk the targets follow from. */
  readonly facts: Fact[] = [];
  /** Each sheet as it stood when it was found to hold no edits. */
  private readonly seen = new Map<string, string | undefined>();
  private readonly rendered = new Map<ContentSet, { from: readonly unknown[]; text: string }>();

  /** Each resource before the build, and as it was generated: what an earlier build can have written of it. */
  private readonly before = new Map<string, { resource: Member["resource"]; generated: Hashes | undefined }>();

  /** `known` has the sets from before the build, whose files go when they do. */
  constructor(
    private readonly project: Project,
    private readonly known: readonly string[],
    private readonly derived: DerivedFiles,
    members: Iterable<Member> = project.byId.values(),
  ) {
    for (const { resource, entry } of members) this.before.set(resource.id, { resource, generated: entry.generated });
  }

  /** Stops before anything is written, where a sheet has edits that nobody has imported. */
  async guardSheets(stop: Stop): Promise<void> {
    const { project } = this;
    for (const target of project.recipe.targets.filter(({ format }) => format === "csv")) {
      for (const set of project.sets.filter(({ name }) => holds(target, name))) {
        const file = fileOf(target, set.name);
        const text = await readIfPresent(resolve(project.dir, file));
        this.seen.set(file, text);
        if (!text?.trim() || isSameText(text, this.sheetOf(set))) continue;
        const { unimported } = await import("./sheets/unimported");
        const error = unimported(project, set, file, text);
        if (error) stop(error);
      }
    }
  }

  async write(
    options: WriteOptions,
    stop: Stop,
    voicing?: Voicing,
    targets = this.project.recipe.targets,
  ): Promise<Files> {
    const files: Files = { written: [], deleted: [] };
    for (const target of targets) {
      if (target.format === "csv") await this.writeSheets(target, options, files);
      else if (target.format === "jsonl") await this.writeLines(target);
      else if (isRendered(target.format)) await this.writeRendered(target, stop);
      else await this.writeFolder(target, options, files, stop, voicing);
    }
    return files;
  }

  private sheetOf(set: ContentSet): string {
    const from = set.members.map(({ resource }) => resource);
    const known = this.rendered.get(set);
    if (known?.from.length === from.length && known.from.every((one, i) => one === from[i])) return known.text;
    const text = sheetText(this.project.complete(set.members));
    this.rendered.set(set, { from, text });
    return text;
  }

  private async writeSheets(target: Target, { dryRun }: WriteOptions, files: Files): Promise<void> {
    const { project } = this;
    for (const name of this.known.filter((one) => holds(target, one))) {
      const file = fileOf(target, name);
      const path = resolve(project.dir, file);
      const set = project.find(name);
      const text = set && this.sheetOf(set);
      const found = await readIfPresent(path);
      const isCurrent = text === undefined ? found === undefined : isSameText(found, text);
      if (!isCurrent) (text === undefined ? files.deleted : files.written).push(file);
      if (dryRun) continue;
      this.sheets.set(file, isCurrent && found !== undefined ? `\uFEFF${found}` : text);
      if (!isCurrent) {
        if (found !== this.seen.get(file)) throw changedMeanwhile(file);
        await putFile(path, text);
      }
      if (set) forgetImports(set, sheetKey(project.dir, path));
    }
  }

  private async writeLines(target: Target): Promise<void> {
    const { project } = this;
    for (const name of this.known.filter((one) => holds(target, one))) {
      const set = project.find(name);
      const text = set && exportResources(project.complete(set.members), "jsonl").content;
      this.facts.push(["bytes", fileOf(target, name)], ["bytes", RECORD]);
      await this.derived.put(fileOf(target, name), text, (found) =>
        found.split("\n").every((line) => /^(?:[<=>|]{7}|\s*$)/.test(line) || this.holdsNothingNew(line)),
      );
    }
  }

  /** A file is named after its resource, so a rename or a deletion leaves an old one to remove. */
  private async writeRendered(target: Target, stop: Stop): Promise<void> {
    const { project, derived } = this;
    const resources = project.sets.flatMap(({ name, members }) =>
      holds(target, name) ? project.complete(members) : [],
    );
    const options = { setting: project.recipe.setting, audience: target.audience };
    const rendered = await renderResources(resources, target.format, options, rasteriserFor()).catch(
      (error: unknown) => {
        if (!(error instanceof PcgError)) throw error;
        return stop(new PcgError(error.code, `${target.out} was left as it is. ${error.message}`, error.details));
      },
    );
    if (!rendered) return;
    for (const { code, field, message } of rendered.warnings) project.warn(code, message, field);
    const files = new Map(
      (rendered.files ?? [rendered]).map(({ filename, content }) => [posix.join(target.out, filename), content]),
    );
    const isOurs = (file: string): boolean =>
      file === posix.join(target.out, posix.basename(file)) &&
      file.endsWith(`.${formatsOf()[target.format]?.extension}`);
    for (const file of new Set([...files.keys(), ...(await derived.recorded()).filter(isOurs)])) {
      this.facts.push(["bytes", file], ["bytes", RECORD]);
      await derived.put(file, files.get(file), () => false);
    }
  }

  /** Whether the project has, or generated, each value of the resource on this line. */
  private holdsNothingNew(line: string): boolean {
    const hashesIn = (value: unknown): Hashes =>
      hashesOf(readResources([value], undefined, { vocabulary: this.project.vocabulary })[0] as Resource);
    try {
      const given = JSON.parse(line);
      const was = this.before.get(given.id);
      if (!was) return false;
      const held = hashesIn(was.resource);
      return Object.entries(hashesIn(given)).every(
        ([field, hash]) => hash === held[field] || hash === was.generated?.[field]?.replace("!", ""),
      );
    } catch {
      return false;
    }
  }

  private async writeFolder(
    target: Target,
    options: WriteOptions,
    files: Files,
    stop: Stop,
    voicing?: Voicing,
  ): Promise<void> {
    const { project } = this;
    const [folder, isZip] = [resolve(project.dir, target.out), /\.zip$/i.test(target.out)];
    const finder = assetFinder(folder);
    const assets = new Set<string>();
    const sets = project.sets.filter(({ name }) => holds(target, name));
    const resources = [...sets.flatMap(({ members }) => project.complete(members)), ...(voicing?.voicesOf(sets) ?? [])];
    try {
      const report = await writeBundle(folder, resources, target.format as "json", {
        ...options,
        replace: true,
        sets: Object.fromEntries(sets.map(({ name, members }) => [name, members.map(({ resource }) => resource.id)])),
        ...bundleOptionsOf(project, target),
        hasAsset: finder && !isZip ? (path) => assets.add(path) && finder(path) : undefined,
        clipAt: (path) => voicing?.clipAt(path),
      });
      const inTarget = (path: string): string => (isZip ? target.out : posix.join(target.out, path));
      // An edit to one of a bundle's files matters only when that file must change, but a deletion matters at once.
      const paths = isZip || options.dryRun ? [] : Object.keys(earlierManifest(folder)?.files ?? {});
      for (const inner of new Set(paths.map(posix.dirname))) this.facts.push(["names", inTarget(inner)]);
      for (const asset of [undefined, ...assets])
        this.facts.push(asset ? ["asset", target.out, asset] : ["asset", target.out]);
      this.facts.push(["bytes", inTarget(MANIFEST_FILE)]);
      files.written = files.written.concat([...report.added, ...report.changed].map(inTarget));
      files.deleted = files.deleted.concat(report.removed.map(inTarget));
      for (const { code, field, message } of report.warnings) project.warn(code, message, field);
    } catch (error) {
      if (!(error instanceof PcgError) || !error.details.files) throw error;
      const message = error.message.replace("Nothing was changed.", `${target.out} was left as it is.`);
      stop(new PcgError(error.code, message, error.details));
    }
  }
}

/** A sheet that has been written afresh has new stamps, so what was imported from the old one no longer matters. */
function forgetImports({ members }: ContentSet, key: string): void {
  for (const { entry } of members) {
    if (!entry.imported || !own(entry.imported, key)) continue;
    const others = Object.entries(entry.imported).filter(([sheet]) => sheet !== key);
    entry.imported = others.length > 0 ? Object.fromEntries(others) : undefined;
  }
}
