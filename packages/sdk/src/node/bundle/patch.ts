import { basename, extname, join } from "node:path";
import { PcgError, type Resource } from "@pcg-forge/core";
import {
  type BundleOptions,
  bundleFormatOf,
  bundleResources,
  fingerprintOf,
  isPictured,
  MANIFEST_FILE,
  manifestText,
} from "@pcg-forge/exporters";
import { assetFinder } from "../godot-project";
import { withLock } from "../lock";
import { bytesAt, earlierManifest } from "./earlier";
import { printsOf } from "./plan";
import { BUNDLE_LOCK, commit } from "./write";

export interface Replacement {
  before: readonly Resource[];
  after: readonly Resource[];
  /** What they link to in the bundle. */
  linked: readonly Resource[];
}

/**
 * For a bundle with a file for each resource: works out how to replace a few without the others, by bundling them
 * alone as they were and as they are. Nothing, where that changes a shared file, or does not give what is there.
 */
export function planPatch(
  folder: string,
  options: BundleOptions,
  { before, after, linked }: Replacement,
): (() => Promise<string[]>) | undefined {
  const earlier = /\.zip$/i.test(folder) ? undefined : earlierManifest(folder);
  if (!earlier || before.some(isPictured)) return undefined;
  const ids = [...before, ...linked].map(({ id }) => id);
  const fileNames = Object.fromEntries(ids.map((id) => [id, earlier.fileNames[id] ?? ""]));
  const [was, now] = [before, after].map((some) => {
    const given = { ...options, fileNames, hasAsset: assetFinder(folder) };
    return bundleResources([...some, ...linked], bundleFormatOf(earlier.format), given).slice(0, -1);
  });
  if (!was || was.length !== now?.length) return undefined;

  const stems = before.map(({ id }) => fileNames[id]);
  const files = now.filter((file, i) => file.path !== was[i]?.path || file.content !== was[i]?.content);
  const isOursAlone = (path: string): boolean => {
    const [old, bytes, print] = [
      was.find((file) => file.path === path),
      bytesAt(join(folder, path)),
      earlier.files[path],
    ];
    if (!old || !bytes || !stems.includes(basename(path, extname(path)))) return false;
    return fingerprintOf(old) === print && printsOf(path, bytes).includes(print);
  };
  if (!files.every(({ path }) => isOursAlone(path))) return undefined;
  if (files.length === 0) return async () => [];

  const withPrints = (printOf: (fresh: string, old: string) => string) => ({
    ...earlier,
    files: {
      ...earlier.files,
      ...Object.fromEntries(
        files.map((file) => [file.path, printOf(fingerprintOf(file), earlier.files[file.path] ?? "")]),
      ),
    },
  });
  const manifest = { path: MANIFEST_FILE, content: manifestText(withPrints((fresh) => fresh)) };
  return () =>
    withLock(folder, BUNDLE_LOCK, async () => {
      const moved = files.find(({ path }) => !isOursAlone(path));
      if (moved) throw new PcgError("busy", `${join(folder, moved.path)} changed while pcg was working. Run it again.`);
      await commit(
        folder,
        [...files, manifest],
        [],
        withPrints((fresh, old) => `${old} ${fresh}`),
      );
      return [...files, manifest].map(({ path }) => path);
    });
}
