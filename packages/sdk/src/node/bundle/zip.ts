import { PcgError, type Warning } from "@pcg-forge/core";
import { bundleFormatOf, MANIFEST_FILE, readManifest, unzipBundle, zipBundle } from "@pcg-forge/exporters";
import { bundle } from "../../bundle";
import { writeWhole } from "../files";
import { type Verdict, verdictOn } from "../ownership";
import { bytesAt } from "./earlier";
import { printsOf } from "./plan";
import type { Write, WriteBundleOptions } from "./types";

/** A zip is ours while it holds the files that its own manifest lists, as they were written, and no others. */
function inspect(zip: Uint8Array, { edits, force }: WriteBundleOptions) {
  const { [MANIFEST_FILE]: text, ...files } = unzipBundle(zip);
  const manifest = text && readManifest(Buffer.from(text).toString());
  const changed = Object.keys({ ...files, ...manifest?.files }).filter((path) => {
    const bytes = files[path];
    const written = manifest?.files[path]?.split(" ") ?? [];
    return !bytes || verdictOn({ found: printsOf(path, bytes), written }) !== "replace";
  });
  const evidence = { found: changed.length > 0 ? [] : ["whole"], written: manifest ? ["whole"] : [] };
  const verdict: Verdict = force || zip.length === 0 ? "replace" : verdictOn(evidence, edits);
  return { manifest, verdict };
}

const REFUSALS: Partial<Record<Verdict, string>> = {
  foreign: "is not a bundle that PCG Forge wrote. Nothing was changed. Move it, or use another path",
  edited: "has been changed since PCG Forge wrote it. Nothing was changed. Pass --overwrite to lose the changes",
};

/** A zip is replaced whole. An earlier one at that path still gives its file names, so that no path changes. */
export const writeZip: Write = async (path, resources, formatName, options) => {
  const before = bytesAt(path);
  const { manifest: earlier, verdict = "replace" } = before ? inspect(before, options) : {};
  if (REFUSALS[verdict]) {
    const message = `${path} ${REFUSALS[verdict]}. With --out, --force replaces any file.`;
    throw new PcgError("cannot_write", message, { files: [path] });
  }
  const format = bundleFormatOf(formatName ?? earlier?.format ?? "json");
  const warnings: Warning[] = [];
  const onWarning = (warning: Warning): number => warnings.push(warning);
  const files = await bundle(resources, format, { ...options, fileNames: earlier?.fileNames, onWarning });
  const zip = zipBundle(files);
  const kept = verdict === "keep" ? [path] : [];
  const paths = verdict === "keep" || before?.equals(zip) ? [] : files.map((file) => file.path);
  if (paths.length > 0 && !options.dryRun) await writeWhole(path, zip);
  const [added, changed] = before ? [[], paths] : [paths, []];
  const unchanged = files.length - paths.length;
  return { format, added, changed, removed: [], kept, unchanged, resources: resources.length, warnings };
};
