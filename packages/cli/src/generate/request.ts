import {
  baseOf,
  type Fields,
  flattenConfig,
  type GenerateRequest,
  isRecord,
  parseConfig,
  parseWriter,
  type Setting,
  vocabularyOf,
} from "@pcg-forge/core";
import { type FlagValues, jsonOrText, splitAssignment } from "./field-flags";

export interface RequestFlags {
  seed?: string;
  config?: string;
  vary?: string[];
  writer?: string;
  setting?: string;
  pack?: string[];
  cast?: string[];
  prose?: boolean;
}

export interface CommandRequest extends Omit<GenerateRequest, "config" | "setting"> {
  /** Parsed, and by path. */
  config: Readonly<Record<string, unknown>>;
  setting?: Setting;
}

/** Most runs read no file, so the readers load only when one is named. */
const readers = (): Promise<typeof import("../readers")> => import("../readers");

/** "1..20", "a,b,c", or with weights "common:6,rare:3". */
function spreadOf(text: string): unknown {
  const json = jsonOrText(text);
  if (json !== text) return json;
  const entries = text.split(",").map((entry) => entry.trim());
  const ends = text.split("..").map((end) => end.trim());
  if (entries.length === 1 && ends.length === 2) return { from: ends[0], to: ends[1] };
  const weighted = entries.map((entry) => /^(.+?)\s*[:=]\s*(-?[\d.]+)$/.exec(entry)?.slice(1));
  return weighted.every((pair) => pair !== undefined) ? Object.fromEntries(weighted) : entries;
}

function varyOf(fields: Fields, assignments: readonly string[]): Record<string, unknown> {
  const spreads = assignments.map((assignment) => {
    const [path, text] = splitAssignment("--vary", assignment, "level_requirement=1..20");
    return flattenConfig(fields, { [path]: spreadOf(text) });
  });
  return Object.assign({}, ...spreads);
}

const omit = (values: Record<string, unknown>, ...others: object[]): Record<string, unknown> =>
  Object.fromEntries(Object.entries(values).filter(([path]) => !others.some((other) => path in other)));

/** The request that a command line asks for. Flags override the config file. */
export async function requestOf(
  fields: Fields,
  values: FlagValues,
  words: readonly string[],
  flags: RequestFlags,
): Promise<CommandRequest> {
  const setting = (flags.setting ?? flags.pack) === undefined ? undefined : await (await readers()).settingOf(flags);
  const vocabulary = vocabularyOf(setting, baseOf(setting?.genre ?? "fantasy"));
  const request = {
    config: parseConfig(fields, values, vocabulary),
    vary: varyOf(fields, flags.vary ?? []),
    seed: flags.seed as unknown,
    text: (words.join(" ") || undefined) as unknown,
  };

  if (flags.config !== undefined) {
    const file = await (await readers()).readData(flags.config, { numbers: "exact" });
    // A file holds fields, and may hold a seed, free text and spreads beside them.
    const { seed, text, vary, config, ...rest } = isRecord(file.value) ? file.value : ({} as Record<string, unknown>);
    const read = (value: unknown, under: string[]): object =>
      file.explain(
        () => parseConfig(fields, omit(flattenConfig(fields, value), values, request.vary), vocabulary),
        under,
      );
    const fromFile = { ...read(isRecord(file.value) ? rest : file.value, []), ...read(config, ["config"]) };
    const spreads = file.explain(() => omit(flattenConfig(fields, vary), values), ["vary"]);
    request.config = { ...fromFile, ...request.config };
    request.vary = { ...spreads, ...request.vary };
    request.seed ??= seed;
    request.text ??= text;
  }

  const cast = [];
  for (const path of flags.cast ?? []) {
    cast.push(await (await readers()).readResourceFile(path, { fill: false, normalise: false }));
  }
  return {
    ...(request as CommandRequest),
    ...(flags.writer !== undefined && { writer: parseWriter(flags.writer) }),
    ...(setting && { setting }),
    ...(flags.prose === false && { prose: false }),
    ...(cast.length > 0 && { cast: cast.flat() }),
  };
}
