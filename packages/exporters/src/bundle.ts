import { engines, type Resource, readResources, termsOf, type Voice } from "@pcg-forge/core";
import { contentsOf } from "./contents";
import { csvBundle } from "./csv";
import { fingerprintOf } from "./fingerprint";
import { godotBundle } from "./godot";
import { jsonBundle } from "./json";
import { MANIFEST_FILE, MANIFEST_VERSION, manifestText, SOURCE_FILE } from "./manifest";
import { picturesIn } from "./pictures";
import type { BundleFile, BundleFormat, BundleOptions, Bundler } from "./types";
import { unityBundle } from "./unity";
import { unrealBundle } from "./unreal";

const bundlers: Readonly<Record<string, Bundler>> = {
  godot: godotBundle,
  unity: unityBundle,
  unreal: unrealBundle,
  json: jsonBundle,
  csv: csvBundle,
};

/** The format that a user's word names. */
export function bundleFormatOf(word: unknown): BundleFormat {
  const bundler = engines.formatIn(bundlers, word, "a bundle format");
  return Object.keys(bundlers).find((name) => bundlers[name] === bundler) as BundleFormat;
}

/**
 * Resources of any kinds as a folder for an engine. The manifest is the last file.
 *
 *     for (const { path, content } of bundleResources(resources, "godot", { localise: true })) …
 */
export function bundleResources(
  given: readonly Partial<Resource | Voice>[],
  formatName: BundleFormat,
  options: BundleOptions = {},
): BundleFile[] {
  const format = bundleFormatOf(formatName);
  const contents = contentsOf(readResources(given, undefined, termsOf(options.setting)), options);
  const audio = [...contents.clips].map(([path, content]) => ({ path, content }));
  const pictures = picturesIn(contents);
  const files: BundleFile[] = [...audio, ...pictures.files, ...(bundlers[format] as Bundler)(contents)];
  if (options.source !== false) {
    files.push({ path: SOURCE_FILE, content: contents.resources.map((one) => `${JSON.stringify(one)}\n`).join("") });
  }
  const content = manifestText({
    version: MANIFEST_VERSION,
    format,
    prefix: contents.prefix,
    localise: options.localise === true,
    fileNames: Object.fromEntries([...contents.byId].map(([id, { stem }]) => [id, stem])),
    files: Object.fromEntries(files.map((file) => [file.path, fingerprintOf(file)])),
    drawn: pictures.drawn,
  });
  return [...files, { path: MANIFEST_FILE, content }];
}
