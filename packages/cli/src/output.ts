import { statSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import {
  type ExportFormat,
  type ExportOptions,
  exportResources,
  type FormatName,
  formatNames,
  formatsOf,
  isRendered,
  listed,
  PcgError,
  parseFormat,
  type Rendered,
  type Resource,
  requireAudience,
  type Setting,
  streamExport,
  termsOf,
} from "@pcg-forge/core";
import { createForge } from "@pcg-forge/sdk";
import { guardOutput, type OutputOptions, spool, writeBundle, writeOutput } from "@pcg-forge/sdk/node";
import type { Command } from "commander";
import { addBundleOptions, type BundleFlags, outputBundle, replacingIn, wantsBundle } from "./bundle-output";
import { print, say, sayWarnings } from "./terminal";

export interface OutputFlags extends BundleFlags {
  format?: string;
  audience?: string;
}

/** Where resources go, and in what form. With no format, a terminal gets cards. */
export interface Destination {
  format: FormatName | undefined;
  out: string | undefined;
  options: ExportOptions;
  /** The flags, where they ask for a bundle. */
  bundle: BundleFlags | undefined;
  /** What may be replaced. */
  replacing: OutputOptions;
  /** Names the request, where the resources come straight from a generator. */
  batch?: () => string;
}

type Resources = AsyncIterable<Resource> | Iterable<Resource>;

const formatsByExtension = (): Record<string, FormatName> => ({
  ...Object.fromEntries(Object.entries(formatsOf()).map(([name, { extension }]) => [`.${extension}`, name])),
  ".ndjson": "jsonl",
});

export const FORCE = [
  "--force",
  "Let --out replace a file that PCG Forge did not write, or that has been edited",
] as const;

export function addOutputOptions(command: Command): void {
  command
    .option("-f, --format <format>", `${formatNames().join(", ")}. Follows the extension of --out when left out`)
    .option("-o, --out <file>", "Write to this file, or into this folder, in place of standard output")
    .option("--audience <audience>", "gm, or players for a dungeon's map without its secrets")
    .option(...FORCE);
  addBundleOptions(command);
}

/** The format that a file's extension names. One that names none is refused, unless a format was asked for. */
function formatOfFile(out: string | undefined, isAsked: boolean): FormatName | undefined {
  const extension = out === undefined || isFolder(out) ? "" : extname(out).toLowerCase();
  const formats = formatsByExtension();
  if (formats[extension] || extension === "" || isAsked) return formats[extension];
  const known = listed(
    [...Object.entries(formats).map(([ending, format]) => `${ending} (${format})`), ".zip (a bundle)"],
    "or",
  );
  const message = `--out ends in ${extension}, which is no format of PCG Forge. Use ${known}. To keep this name, pass --format, or for a folder end it with a slash.`;
  throw new PcgError("invalid_value", message, { fields: ["out"] });
}

/** `inputs` are the files that the command reads. `asked` is what the config's own export fields say. Flags win over it. */
export function destinationOf(
  flags: OutputFlags,
  setting: Setting | undefined,
  inputs: OutputOptions["inputs"],
  asked: { format?: ExportFormat | undefined; options?: ExportOptions } = {},
): Destination {
  const out = flags.out === "-" ? undefined : flags.out;
  const bundle = wantsBundle(flags) ? flags : undefined;
  const implied = formatOfFile(out, Boolean(bundle ?? flags.format ?? asked.format));
  const fallback = bundle || (out === undefined && process.stdout.isTTY) ? undefined : "json";
  const format = flags.format === undefined ? (implied ?? asked.format ?? fallback) : parseFormat(flags.format);
  return {
    format,
    out,
    options: {
      ...asked.options,
      prefix: flags.prefix,
      setting,
      audience: requireAudience(bundle ? "A bundle" : format, flags.audience),
    },
    bundle,
    replacing: { force: flags.force, inputs },
  };
}

/** Fails where the file at --out is in the way, before anything is paid for. */
export async function guardDestination({ out, bundle, replacing }: Destination): Promise<void> {
  if (out === undefined) return;
  if (bundle) await writeBundle(out, [], "json", { ...replacingIn(bundle), dryRun: true });
  else await guardOutput(out, replacing);
}

function isFolder(path: string): boolean {
  try {
    return /[\\/]$/.test(path) || statSync(path).isDirectory();
  } catch {
    return false;
  }
}

export async function gather(resources: Resources): Promise<Resource[]> {
  const all: Resource[] = [];
  for await (const resource of resources) all.push(resource);
  return all;
}

function printableOf({ content, files, filename }: Rendered, format: string): string | Uint8Array {
  const problem = files
    ? `${format} makes ${files.length} files here. Pass --out with a folder, such as --out ${format}/`
    : typeof content !== "string" && process.stdout.isTTY && `${format} is not text. Pass --out ${filename}`;
  if (problem) throw new PcgError("invalid_request", problem, { fields: ["out"] });
  return content;
}

/** Writes resources as they come, wherever the format allows that. */
export async function output(resources: Resources, destination: Destination): Promise<void> {
  const { format, out, options, bundle, replacing, batch } = destination;
  if (bundle)
    return outputBundle(await gather(resources), format, bundle, {
      ...options,
      generated: Boolean(batch),
      batch: batch?.(),
    });
  const save = async (path: string, content: string | Uint8Array | AsyncIterable<string>): Promise<void> => {
    await writeOutput(path, content, replacing);
    say(`Wrote ${path}`);
  };
  const intoFolder = out !== undefined && isFolder(out);
  if (options.batchExport && out === undefined) say("Warning: export_format.batch_export needs --out.");
  if (options.fileNamingConvention && !intoFolder) {
    say("Warning: export_format.file_naming_convention applies only when --out is a folder.");
  }
  if (format === undefined) return (await import("./cards")).printCards(resources, termsOf(options.setting).currency);
  const naming = intoFolder
    ? options.fileNamingConvention && { timestamp: Date.now() }
    : out && { filename: basename(out) };
  if (isRendered(format)) {
    const rendered = await createForge().export(await gather(resources), format, { ...options, ...naming });
    sayWarnings(rendered.warnings);
    if (out === undefined) return print(printableOf(rendered, format));
    if (!intoFolder && !rendered.files) return save(out, rendered.content);
    for (const file of rendered.files ?? [rendered])
      await save(join(intoFolder ? out : dirname(out), file.filename), file.content);
    return;
  }
  const plain = format as ExportFormat;
  if (out === undefined) {
    for await (const chunk of streamExport(resources, plain, options, spool)) await print(chunk);
    return;
  }
  if (!intoFolder && !options.batchExport) {
    return save(out, streamExport(resources, plain, { ...options, filename: basename(out) }, spool));
  }
  const { filename, content, files = [] } = exportResources(await gather(resources), plain, { ...options, ...naming });
  await save(intoFolder ? join(out, filename) : out, content);
  for (const file of files) await save(join(intoFolder ? out : dirname(out), file.filename), file.content);
}
