import { mkdirSync, readdirSync, renameSync, rmdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import {
  engines,
  PcgError,
  type Resource,
  readResources,
  termsOf,
  throwIfCancelled,
  type Warning,
} from "@pcg-forge/core";
import {
  type BundleFile,
  bundleFormatOf,
  bundleResources,
  drawPictures,
  MANIFEST_FILE,
  type Manifest,
  manifestText,
  mergeManifests,
  readManifest,
  refuseSharedIds,
  reusing,
} from "@pcg-forge/exporters";
import { rasteriserFor } from "../../png";
import { fileError, makeFolder, patiently, removePatiently, writeWhole } from "../files";
import { assetFinder, shieldFromGodot } from "../godot-project";
import { withLock } from "../lock";
import { bytesAt, earlierManifest, earlierResources, JOURNAL_FILE } from "./earlier";
import { mergeResources } from "./merge";
import { planChanges } from "./plan";
import type { BundleReport, Write, WriteBundleOptions } from "./types";

export const BUNDLE_LOCK = ".pcg-bundle.lock";
const STAGING_FOLDER = ".pcg-staging";
const FILES_IN_BREATH = 200;

/** Files are handled synchronously, which is several times faster. This lets the lock and signals be served. */
function breather(signal?: AbortSignal): () => Promise<void> {
  let calls = 0;
  return async () => {
    if (calls++ % FILES_IN_BREATH !== 0) return;
    await setImmediate();
    throwIfCancelled(signal);
  };
}

/**
 * Everything is written aside first, so a full disk changes nothing. Then whole files move into place, each after
 * those that it refers to, and removals come last: at any moment the folder holds a bundle that loads.
 */
export async function commit(
  folder: string,
  files: readonly BundleFile[],
  removed: readonly string[],
  journal: Manifest,
  signal?: AbortSignal,
): Promise<void> {
  const staging = join(folder, STAGING_FOLDER);
  const [cancellable, breathe] = [breather(signal), breather()];
  let at = folder;
  try {
    await removePatiently(staging);
    await patiently(() => mkdirSync(staging));
    for (const [i, { content }] of files.entries()) {
      await cancellable();
      writeFileSync(join(staging, String(i)), content);
    }
    for (const inner of new Set(files.map(({ path }) => dirname(path)))) await makeFolder(join(folder, inner));
    await writeWhole(join(folder, JOURNAL_FILE), manifestText(journal));
    for (const [i, { path }] of files.entries()) {
      await breathe();
      at = join(folder, path);
      await patiently(() => renameSync(join(staging, String(i)), at));
    }
    for (const path of removed) {
      await breathe();
      at = join(folder, path);
      await removePatiently(at);
    }
    for (const inner of new Set(removed.map((path) => dirname(path)))) {
      at = join(folder, inner);
      if (inner !== "." && readdirSync(at).length === 0) await patiently(() => rmdirSync(at));
    }
    await removePatiently(join(folder, JOURNAL_FILE));
  } catch (error) {
    throw fileError("write", at, error);
  } finally {
    // The next export removes what this one cannot.
    await removePatiently(staging).catch(() => undefined);
  }
}

/** With `replace`, they matter only for their edits, and it is also the way out of a damaged bundle. */
function heldIn(folder: string, manifest: Manifest, { replace, generated }: WriteBundleOptions): Resource[] {
  try {
    return replace && !generated ? [] : earlierResources(folder, manifest);
  } catch (error) {
    if (replace && error instanceof PcgError) return [];
    throw error;
  }
}

export const writeFolder: Write = async (folder, given, formatName, options) => {
  const asked = formatName === undefined ? undefined : bundleFormatOf(formatName);
  // Checked before the lock makes the folder.
  engines.prefixOf(options);
  const fresh = readResources(given, undefined, termsOf(options.setting));
  refuseSharedIds(fresh);

  const work = async (): Promise<BundleReport> => {
    const earlier = earlierManifest(folder);
    const format = asked ?? bundleFormatOf(earlier?.format ?? "json");
    if (earlier && earlier.format !== format && !options.replace) {
      const message = `${folder} holds a ${earlier.format} bundle, not a ${format} one. Use another folder, or pass --replace.`;
      throw new PcgError("cannot_write", message, { file: folder });
    }
    const warnings: Warning[] = [];
    if (earlier && options.prefix && options.prefix !== earlier.prefix) {
      const change = `Changing the prefix of ${folder} from ${earlier.prefix} to ${options.prefix} changes every class name and GUID.`;
      if (!options.replace) {
        throw new PcgError("cannot_write", `${change} Use another folder, or pass --replace.`, { fields: ["prefix"] });
      }
      warnings.push({ code: "prefix_changed", field: "prefix", message: `${change} Update what refers to them.` });
    }
    const held = earlier ? heldIn(folder, earlier, options) : [];
    const { resources, warnings: notes, hasEarlier, ...known } = mergeResources(held, fresh, earlier, options);
    warnings.push(...notes);
    const onWarning = (warning: Warning): number => warnings.push(warning);
    const rasterise = reusing(earlier?.drawn ?? {}, (path) => bytesAt(join(folder, path)), rasteriserFor());
    const pictures = await drawPictures(resources, rasterise, onWarning);
    const files = bundleResources(resources, format, {
      ...(hasEarlier ? { source: options.source, sets: options.sets } : options),
      setting: options.setting ?? known.setting,
      prefix: options.prefix ?? earlier?.prefix,
      localise: options.localise ?? earlier?.localise,
      fileNames: earlier?.fileNames,
      clipAt: (path) => options.clipAt?.(path) ?? bytesAt(join(folder, path)),
      hasAsset: options.hasAsset ?? assetFinder(folder),
      pictures,
      onWarning,
    });
    const next = readManifest(files.pop()?.content as string) as Manifest;
    const { owned, ...plan } = await planChanges(
      folder,
      files,
      [earlier, next],
      options.edits,
      breather(options.signal),
    );

    const manifest = { ...next, ...known, files: owned };
    const content = manifestText(manifest);
    const was = bytesAt(join(folder, MANIFEST_FILE))?.toString().replaceAll("\r", "");
    if (was === content) plan.unchanged++;
    else (was === undefined ? plan.added : plan.changed).push(MANIFEST_FILE);

    const paths = new Set([...plan.added, ...plan.changed]);
    const hasWork = paths.size + plan.removed.length > 0 || bytesAt(join(folder, JOURNAL_FILE));
    if (!options.dryRun) for (const { path } of files) await shieldFromGodot(join(folder, path));
    if (hasWork && !options.dryRun) {
      const toWrite = [...files, { path: MANIFEST_FILE, content }].filter(({ path }) => paths.has(path));
      await commit(folder, toWrite, plan.removed, mergeManifests(earlier, manifest), options.signal);
    }
    return { format, ...plan, resources: resources.length, warnings };
  };
  return options.dryRun ? work() : withLock(folder, BUNDLE_LOCK, work);
};
