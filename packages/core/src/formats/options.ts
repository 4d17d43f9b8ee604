import type { ExportFormat } from "../fields/common";
import type { SettingInput } from "../setting/schema";

/** What single files and bundles both take. */
export interface ContentOptions {
  /** Starts the name of every generated type. `PcgForge` by default. */
  prefix?: string;
  /** Its stats, rarities, lists and currency become types and constants, even where no resource uses them. */
  setting?: SettingInput;
  /** `false` leaves out `writer` and `key`. */
  includeMetadata?: boolean;
  includeAnalysis?: boolean;
  includeLore?: boolean;
  includeStats?: boolean;
  includeEnchantments?: boolean;
}

export const AUDIENCES = ["gm", "players"] as const;
export type Audience = (typeof AUDIENCES)[number];

export interface ExportOptions extends ContentOptions {
  /** `players` leaves out what they have yet to find. `gm`, the default, shows it all. */
  audience?: Audience;
  /** The file that you will write. Unity and Unreal need their class to be named after it. */
  filename?: string;
  /** Goes in the file's name, never in its content. Without it, names are stable. */
  timestamp?: string | number;
  /** With `{name}`, `{rarity}` and `{timestamp}`. Used only with a `timestamp`. */
  fileNamingConvention?: string;
  /** JSON without whitespace. */
  compression?: boolean;
  /** Also one file for each resource, in `files`. */
  batchExport?: boolean;
}

const SWITCHES = {
  includeMetadata: ["writer", "key"],
  includeAnalysis: ["analysis"],
  includeLore: ["lore"],
  includeStats: ["stats"],
  includeEnchantments: ["enchantments"],
} as const;

/** The fields of a resource that these options leave out. */
export const omittedBy = (options: ContentOptions): string[] =>
  Object.entries(SWITCHES).flatMap(([name, fields]) =>
    options[name as keyof typeof SWITCHES] === false ? fields : [],
  );

export function without<R extends object>(resource: R, omitted: readonly string[]): R {
  if (omitted.length === 0) return resource;
  return Object.fromEntries(Object.entries(resource).filter(([field]) => !omitted.includes(field))) as R;
}

const CONFIG_FIELDS = {
  includeMetadata: "include_metadata",
  includeAnalysis: "include_analysis",
  includeLore: "include_lore",
  includeStats: "include_stats",
  includeEnchantments: "include_enchantments",
  fileNamingConvention: "file_naming_convention",
  compression: "compression",
  batchExport: "batch_export",
} as const;

/** The format and options that a parsed config asks for. The format is missing where the config names none. */
export function exportOptionsOf(config: Readonly<Record<string, unknown>>): {
  format: ExportFormat | undefined;
  options: ExportOptions;
} {
  const given = Object.entries(CONFIG_FIELDS)
    .map(([option, field]) => [option, config[`export_format.${field}`]])
    .filter(([, value]) => value !== undefined);
  const format = config["export_format.format"] ?? config.exportFormat ?? config.export_format;
  return { format: format as ExportFormat | undefined, options: Object.fromEntries(given) };
}
