import { isRecord, type SettingInput } from "@pcg-forge/core";

export const MANIFEST_FILE = "pcg-manifest.json";
/** Hidden, so that no engine imports it. */
export const SOURCE_FILE = ".pcg-resources.jsonl";
export const MANIFEST_VERSION = 1;

/** What a bundle owns, and what the next export must keep. */
export interface Manifest {
  version: number;
  format: string;
  prefix: string;
  localise: boolean;
  /** By id. */
  fileNames: Record<string, string>;
  /** Each path's fingerprint. Several, with spaces between, where an export or a merge was left unfinished. */
  files: Record<string, string>;
  /** By id, the fingerprint of each resource as it was generated into the bundle. One that differs has been edited. */
  generated?: Record<string, string>;
  /** The id that the bundle has for a resource that came again under another, or for a place in a generated batch. */
  aliases?: Record<string, string>;
  /** Each picture's path and fingerprint, by the digest of the drawing that it was made from. */
  drawn?: Record<string, string>;
  /** The parts of the last setting that the types follow. */
  setting?: SettingInput | undefined;
}

const sorted = (table: Record<string, string>): Record<string, string> =>
  Object.fromEntries(Object.entries(table).sort(([a], [b]) => (a < b ? -1 : 1)));

export function manifestText(manifest: Manifest): string {
  const { version, format, prefix, localise, setting, fileNames, files, generated, aliases, drawn } = manifest;
  const ifAny = (table = {}): object | undefined => (Object.keys(table).length > 0 ? sorted(table) : undefined);
  const tables = {
    fileNames: sorted(fileNames),
    files: sorted(files),
    generated: ifAny(generated),
    aliases: ifAny(aliases),
    drawn: ifAny(drawn),
  };
  return `${JSON.stringify({ version, format, prefix, localise, setting, ...tables }, null, 2)}\n`;
}

export const isFileName = (stem: unknown): stem is string => typeof stem === "string" && /^[a-z\d_]{1,80}$/.test(stem);

/** No step may be `..`, a drive, or a hidden folder such as .git. */
const isInside = (path: string): boolean => path === SOURCE_FILE || /^\w[\w.-]*(?:\/\w[\w.-]*)*$/.test(path);

function parsed(text: string): Manifest | undefined {
  let value: unknown;
  try {
    value = JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch {
    return undefined;
  }
  if (!isRecord(value) || typeof value.version !== "number") return undefined;
  const { version, format, prefix, fileNames, files, generated = {}, aliases = {} } = value;
  if (version > MANIFEST_VERSION) return { version, format: "", prefix: "", localise: false, fileNames: {}, files: {} };
  const isSound =
    typeof format === "string" &&
    typeof prefix === "string" &&
    isRecord(fileNames) &&
    Object.values(fileNames).every(isFileName) &&
    [generated, aliases].every(
      (table) => isRecord(table) && Object.values(table).every((one) => typeof one === "string"),
    ) &&
    isRecord(files) &&
    Object.entries(files).every(([path, print]) => isInside(path) && typeof print === "string");
  return isSound ? (value as unknown as Manifest) : undefined;
}

function mergePrints(earlier: Record<string, string> = {}, later: Record<string, string> = {}): Record<string, string> {
  const all = { ...earlier };
  for (const [key, prints] of Object.entries(later)) {
    all[key] = [...new Set(`${all[key] ?? ""} ${prints}`.trim().split(" "))].join(" ");
  }
  return all;
}

/** Owns what either owns. The later one's options hold. */
export function mergeManifests(earlier: Manifest | undefined, later: Manifest): Manifest {
  if (!earlier) return later;
  return {
    ...later,
    fileNames: { ...later.fileNames, ...earlier.fileNames },
    files: mergePrints(earlier.files, later.files),
    generated: mergePrints(earlier.generated, later.generated),
    aliases: { ...earlier.aliases, ...later.aliases },
  };
}

const MERGE_CONFLICT = /^<{7}.*\r?\n([\s\S]*?)(?:^\|{7}[\s\S]*?)?^={7}\r?\n([\s\S]*?)^>{7}.*\r?\n/gm;

/** Nothing, where it is damaged. Two branches' manifests with git's conflict markers between them are both read. */
export function readManifest(text: string): Manifest | undefined {
  if (!text.includes("<<<<<<<")) return parsed(text);
  const [ours, theirs] = ["$1", "$2"].map((side) => parsed(text.replace(MERGE_CONFLICT, side)));
  return ours && theirs && mergeManifests(ours, theirs);
}
