import { statSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import {
  EXPORT_FORMATS,
  type ExportFormat,
  type ExportOptions,
  exportResources,
  parseFormat,
  type Resource,
  type Setting,
  streamExport,
  termsOf,
} from "@pcg-forge/core";
import { writeWhole } from "@pcg-forge/sdk/node";
import type { Command } from "commander";
import { addBundleOptions, type BundleFlags, outputBundle, wantsBundle } from "./bundle-output";
import { print, say } from "./terminal";

export interface OutputFlags extends BundleFlags {
  format?: string;
}

/** Where resources go, and in what form. With no format, a terminal gets cards. */
export interface Destination {
  format: ExportFormat | undefined;
  out: string | undefined;
  options: ExportOptions;
  /** The flags, where they ask for a bundle. */
  bundle: BundleFlags | undefined;
}

type Resources = AsyncIterable<Resource> | Iterable<Resource>;

const EXTENSIONS: Readonly<Record<string, ExportFormat>> = {
  ".jsonl": "jsonl",
  ".ndjson": "jsonl",
  ".csv": "csv",
  ".cs": "unity",
  ".h": "unreal",
  ".gd": "godot",
};

export function addOutputOptions(command: Command): void {
  command
    .option("-f, --format <format>", `${EXPORT_FORMATS.join(", ")}. Follows the extension of --out when left out`)
    .option("-o, --out <file>", "Write to this file, or into this folder, in place of standard output");
  addBundleOptions(command);
}

/** `asked` is what the config's own export fields say. Flags win over it. */
export function destinationOf(
  flags: OutputFlags,
  setting: Setting | undefined,
  asked: { format?: ExportFormat | undefined; options?: ExportOptions } = {},
): Destination {
  const out = flags.out === "-" ? undefined : flags.out;
  const implied = out === undefined ? undefined : EXTENSIONS[extname(out).toLowerCase()];
  const bundle = wantsBundle(flags) ? flags : undefined;
  const fallback = bundle || (out === undefined && process.stdout.isTTY) ? undefined : "json";
  const format = flags.format === undefined ? (implied ?? asked.format ?? fallback) : parseFormat(flags.format);
  return { format, out, options: { ...asked.options, prefix: flags.prefix, setting }, bundle };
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

async function save(path: string, content: string | AsyncIterable<string>): Promise<void> {
  await writeWhole(path, content);
  say(`Wrote ${path}`);
}

/** Writes resources as they come, wherever the format allows that. */
export async function output(resources: Resources, { format, out, options, bundle }: Destination): Promise<void> {
  if (bundle) return outputBundle(await gather(resources), format, bundle, options);
  const intoFolder = out !== undefined && isFolder(out);
  if (options.batchExport && out === undefined) say("Warning: export_format.batch_export needs --out.");
  if (options.fileNamingConvention && !intoFolder) {
    say("Warning: export_format.file_naming_convention applies only when --out is a folder.");
  }
  if (format === undefined) return (await import("./cards")).printCards(resources, termsOf(options.setting).currency);
  if (out === undefined) {
    for await (const chunk of streamExport(resources, format, options)) await print(chunk);
    return;
  }
  if (!intoFolder && !options.batchExport) {
    return save(out, streamExport(resources, format, { ...options, filename: basename(out) }));
  }
  const naming = intoFolder ? options.fileNamingConvention && { timestamp: Date.now() } : { filename: basename(out) };
  const { filename, content, files = [] } = exportResources(await gather(resources), format, { ...options, ...naming });
  await save(intoFolder ? join(out, filename) : out, content);
  for (const file of files) await save(join(intoFolder ? out : dirname(out), file.filename), file.content);
}
