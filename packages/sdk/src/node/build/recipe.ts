import { dirname, join, relative, resolve } from "node:path";
import {
  AUDIO_FORMATS,
  type Audience,
  type AudioFormat,
  backdropKinds,
  type FormatName,
  formatNames,
  generatorOf,
  isPerson,
  isRecord,
  isRendered,
  KINDS,
  type Kind,
  kindOf,
  listed,
  MAX_QUANTITY,
  type ParsedRequest,
  type Path,
  PcgError,
  parseRequest,
  parseSetting,
  parseVoiceEngine,
  parseWriter,
  reachableFrom,
  requireAudience,
  type Setting,
  shown,
  suggestion,
  type VoiceEngine,
  type WriterName,
} from "@pcg-forge/core";

import { type DataFile, parseData } from "../../data/parse-data";
import type { Numbers } from "../../data/parser";
import { withPacksRead } from "../packs/read";
import { readIfPresent } from "./store/read";

export const RECIPE = "pcg.yaml";
export const CONTENT = "content";
export const SET_NAME = /^(?!(?:con|prn|aux|nul|com\d|lpt\d)$)[\p{L}\p{N}_][\p{L}\p{N}_-]{0,63}$/iu;

const RECIPE_KEYS = ["version", "seed", "setting", "writer", "sets", "targets", "$schema"];
const SET_KEYS = ["kind", "quantity", "config", "vary", "text", "cast", "seed", "writer", "voice"];
const TARGET_KEYS = ["format", "out", "sets", "prefix", "localise", "audience"];

export interface SetRecipe {
  name: string;
  kind: Kind;
  quantity: number;
  /** The sets that it links to. */
  cast: string[];
  /** Nothing, where the recipe names none. */
  writer: WriterName | undefined;
  /** The request as the recipe spells it. */
  written: Record<string, unknown>;
  parsed: ParsedRequest;
  /** Its characters' lines are spoken. */
  voice?: { engine: VoiceEngine | undefined; format: AudioFormat };
}

export interface Target {
  format: FormatName;
  /** Relative to the project's folder. */
  out: string;
  /** Every set, when left out. */
  sets?: string[];
  prefix?: string;
  localise: boolean;
  audience?: Audience;
}

export interface Recipe {
  file: DataFile;
  text: string;
  numbers: Numbers;
  seed: string;
  setting: Setting | undefined;
  /** Nothing, where the setting is in the recipe itself. */
  settingPath: string | undefined;
  /** In place of that file's, while a change to it is yet to be written. */
  settingText?: string;
  sets: SetRecipe[];
  targets: Target[];
}

function refuse(file: DataFile, path: Path, message: string): never {
  return file.explain(() => {
    throw new PcgError("invalid_request", message, { path });
  });
}

function groupAt(file: DataFile, path: Path, value: unknown, keys?: readonly string[]): Record<string, unknown> {
  const subject = path.length > 0 ? path.join(".") : "A recipe";
  if (value === undefined || value === null) return {};
  if (!isRecord(value)) refuse(file, path, `${subject} is ${shown(value)}, but it must be a group of keys and values.`);
  const unknown = keys && Object.keys(value).find((key) => !keys.includes(key));
  if (keys && unknown !== undefined) {
    const hint = suggestion(unknown, keys) || ` It takes ${listed(keys.filter((key) => key !== "$schema"))}.`;
    refuse(file, [...path, unknown], `${subject} has no field ${shown(unknown)}.${hint}`);
  }
  return Object.fromEntries(Object.entries(value).filter(([, inner]) => !keys || inner !== null));
}

const holds = (value: unknown, [key, ...rest]: Path): boolean =>
  key === undefined || (isRecord(value) && Object.hasOwn(value, key) && holds(value[key], rest));

/** An error from a set's request, with the line of the field at fault. */
export function atSet(file: DataFile, name: string, error: unknown): unknown {
  if (!(error instanceof PcgError) || !error.isBadInput || error.details.file) return error;
  const set = ["sets", name];
  const places = (error.details.fields ?? []).flatMap((field) =>
    [["config"], ["vary"], []].flatMap((section) => [
      [...set, ...section, ...field.split(".")],
      [...set, ...section, field],
    ]),
  );
  const line = file.lineOf(places.find((path) => holds(file.value, path)) ?? set);
  const message = `${file.name}${line ? `, line ${line}` : ""} (set ${name}): ${error.message}`;
  return new PcgError(error.code, message, { ...error.details, file: file.name, line, set: name });
}

function seedAt(file: DataFile, path: Path, seed: unknown): string {
  if ((typeof seed === "string" && seed.length <= 100) || typeof seed === "number") return String(seed);
  return refuse(file, path, `seed is ${shown(seed)}, but it must be a number or text of up to 100 characters.`);
}

function kindOfSet(file: DataFile, name: string): Kind {
  const { sets } = file.value as { sets?: Record<string, { kind?: unknown }> };
  return file.explain(() => kindOf(sets?.[name]?.kind), ["sets", name, "kind"]);
}

function setNamesAt(file: DataFile, path: Path, value: unknown, kind?: Kind): string[] {
  const known = Object.keys((file.value as { sets?: object }).sets ?? {});
  return [value].flat().map((given) => {
    const typed = typeof given === "string" || typeof given === "number" ? String(given) : "";
    const name = known.find((one) => one.normalize() === typed.normalize()) ?? typed;
    if (!known.includes(name))
      refuse(file, path, `There is no set ${shown(given)}.${suggestion(name, known)} The sets are ${listed(known)}.`);
    const held = kindOfSet(file, name);
    if (kind && !kindsHeldBy(held).includes(kind))
      refuse(file, path, `${name} holds ${held}s. Name a set of ${kind}s here.`);
    return name;
  });
}

/** A set's own kind, and those of the resources that it may bring. */
export function kindsHeldBy(kind: Kind): Kind[] {
  const kinds = new Set([kind]);
  for (const one of kinds) for (const other of generatorOf(one).brings ?? []) kinds.add(other as Kind);
  return [...kinds];
}

/** A list of sets, or sets by kind. */
function parseCast(file: DataFile, path: Path, value: unknown, kind: Kind): string[] {
  // People are no backdrop by themselves, though a world has some.
  const isBackdrop = (other: Kind): boolean => backdropKinds().has(other) && !generatorOf(other).isPerson;
  const linked = KINDS.filter(
    (other) => isBackdrop(other) || kindsHeldBy(kind).some((one) => reachableFrom(one).has(other)),
  );
  const refuseKind = (at: Path, other: Kind): never => {
    const [own, theirs, ...rest] = [kind, other, ...linked].map((one) => generatorOf(one).plural);
    const rule = `It can link to ${rest.length > 0 ? listed(rest) : "nothing"}`;
    return refuse(file, at, `A set of ${own} cannot link to ${theirs}. ${rule}. Remove it.`);
  };
  if (Array.isArray(value) || typeof value === "string") {
    const names = setNamesAt(file, path, value);
    for (const held of names.map((name) => kindOfSet(file, name)))
      if (!kindsHeldBy(held).some((one) => linked.includes(one))) refuseKind(path, held);
    return names;
  }
  return Object.entries(groupAt(file, path, value)).flatMap(([key, names]) => {
    const other = file.explain(() => kindOf(key), [...path, key]);
    if (!linked.includes(other)) refuseKind([...path, key], other);
    return setNamesAt(file, [...path, key], names ?? [], other);
  });
}

function parseVoice(file: DataFile, path: Path, value: unknown, kind: Kind): SetRecipe["voice"] {
  if (value === undefined || value === false) return undefined;
  if (!isPerson(kind)) refuse(file, path, `Only characters speak, and this set holds ${kind}s. Remove voice.`);
  if (value !== true && !isRecord(value))
    refuse(file, path, `voice is ${shown(value)}, but it must be true, or a group such as { engine: espeak }.`);
  const { engine: word, format: ending = "wav" } = groupAt(file, path, value === true ? {} : value, [
    "engine",
    "format",
  ]);
  const engine = word === undefined ? undefined : file.explain(() => parseVoiceEngine(word), path);
  if (engine === "elevenlabs") {
    const fix = "Use kokoro or espeak, and put any ElevenLabs voice of yours in voices/voices.json";
    refuse(file, [...path, "engine"], `A build designs no voices at ElevenLabs, where each would take a slot. ${fix}.`);
  }
  const format = AUDIO_FORMATS.find((one) => one === String(ending).toLowerCase());
  if (!format) refuse(file, [...path, "format"], `format is ${shown(ending)}. Use ${listed(AUDIO_FORMATS, "or")}.`);
  return { engine, format };
}

type Shared = { seed: string; setting: unknown; writer: WriterName | undefined };

function parseSet(file: DataFile, name: string, value: unknown, shared: Shared): SetRecipe {
  const path = ["sets", name];
  if (!SET_NAME.test(name))
    refuse(file, path, `${shown(name)} cannot name a set's file. Use up to 64 letters, digits, _ and -.`);
  const set = groupAt(file, path, value, SET_KEYS);
  const plurals = KINDS.map((one) => generatorOf(one).plural);
  if (set.kind === undefined) refuse(file, path, `${name} needs a kind: ${listed(plurals, "or")}.`);
  const kind = file.explain(() => kindOf(set.kind), [...path, "kind"]);
  const { quantity: inConfig, ...config } = groupAt(file, [...path, "config"], set.config);
  if (inConfig !== undefined && set.quantity !== undefined)
    refuse(file, [...path, "config", "quantity"], "quantity is given twice. Keep the one beside kind.");
  const given = set.quantity ?? inConfig ?? generatorOf(kind).fields.quantity?.default;
  const quantity = typeof given === "string" && /^\+?\d[\d.e]*$/i.test(given) ? Number(given) : (given as number);
  if (!Number.isInteger(quantity) || quantity < 0 || quantity > MAX_QUANTITY) {
    const need = `a whole number from 0 to ${MAX_QUANTITY}`;
    refuse(file, [...path, "quantity"], `quantity is ${shown(given)}, but it must be ${need}.`);
  }
  const written = {
    config: { ...config, quantity: Math.max(1, quantity) },
    vary: set.vary,
    text: set.text,
    seed: `${set.seed === undefined ? shared.seed : seedAt(file, [...path, "seed"], set.seed)}/${name}`,
    history_seed: shared.seed,
    setting: shared.setting,
  };
  const cast = parseCast(file, [...path, "cast"], set.cast, kind).filter((other) => other !== name);
  const voice = parseVoice(file, [...path, "voice"], set.voice, kind);
  try {
    const writer = set.writer === undefined ? shared.writer : parseWriter(set.writer);
    const parsed = parseRequest(kind, written, { seed: () => written.seed, writer: "builtin" });
    return { name, kind, quantity, cast, writer, written, parsed, voice };
  } catch (error) {
    throw atSet(file, name, error);
  }
}

/** Each set after those that it links to. */
function inBuildOrder(file: DataFile, sets: readonly SetRecipe[]): SetRecipe[] {
  const ordered = new Set<SetRecipe>();
  const visit = (set: SetRecipe, trail: readonly string[]): void => {
    if (trail.includes(set.name)) {
      const loop = [...trail, set.name].join(" → ");
      refuse(file, ["sets", set.name, "cast"], `The casts form a loop: ${loop}. Remove one of them.`);
    }
    if (ordered.has(set)) return;
    for (const other of sets) if (set.cast.includes(other.name)) visit(other, [...trail, set.name]);
    ordered.add(set);
  };
  for (const set of sets) visit(set, []);
  return [...ordered];
}

function parseTargets(file: DataFile, dir: string, value: unknown): Target[] {
  if (!Array.isArray(value))
    refuse(file, ["targets"], "targets must be a list. Start each with a dash: - { format: csv, out: sheets }");
  const seen = new Set<string>();
  return value.map((entry, i) => {
    const path = ["targets", i];
    const {
      format: word,
      out,
      sets,
      prefix,
      localise = false,
      audience: shownTo,
    } = groupAt(file, path, entry, TARGET_KEYS);
    const format = formatNames().find((name) => name === String(word).toLowerCase());
    if (!format) {
      const hint = `${suggestion(String(word), formatNames())} Use ${listed(formatNames(), "or")}.`;
      refuse(file, [...path, "format"], `format is ${word === undefined ? "missing" : shown(word)}.${hint}`);
    }
    if (typeof out !== "string" || out.trim() === "")
      refuse(file, [...path, "out"], "A target needs out: the folder to write into.");
    const folder = out.replaceAll("\\", "/");
    const place = resolve(dir, folder).toLowerCase();
    if (format !== "csv" && place === resolve(dir, CONTENT).toLowerCase())
      refuse(file, [...path, "out"], `${CONTENT}/ holds the files that you edit. Give the target another folder.`);
    if (seen.has(place)) refuse(file, [...path, "out"], `Two targets write into ${folder}. Give each its own folder.`);
    seen.add(place);
    if (prefix !== undefined && !(typeof prefix === "string" && /^[A-Za-z][A-Za-z0-9]*$/.test(prefix)))
      refuse(file, [...path, "prefix"], `prefix is ${shown(prefix)}, but it must be letters and digits.`);
    if (typeof localise !== "boolean")
      refuse(file, [...path, "localise"], `localise is ${shown(localise)}, but it must be true or false.`);
    if ((localise || prefix) && (format === "csv" || format === "jsonl" || isRendered(format)))
      refuse(file, path, `A ${format} target is plain files, and takes no prefix or localise. Remove it.`);
    const only = sets === undefined ? undefined : setNamesAt(file, [...path, "sets"], sets);
    const audience = file.explain(() => requireAudience(format, shownTo), path);
    return {
      format,
      out: folder,
      localise,
      ...(audience && { audience }),
      ...(only && { sets: only }),
      ...(prefix !== undefined && { prefix }),
    };
  });
}

async function readSettingOf(
  file: DataFile,
  dir: string,
  given: unknown,
  numbers: Numbers,
  changed: string | undefined,
): Promise<[unknown, Setting | undefined]> {
  if (given === undefined) return [undefined, undefined];
  // With what each pack holds in place of its path, so that a changed pack is a changed setting.
  const read = async (value: unknown, from: DataFile, under: Path = []): Promise<[unknown, Setting]> => {
    const written = await withPacksRead(value, from, relative(".", dirname(resolve(dir, from.name))), under);
    return [written, from.explain(() => parseSetting(written), under)];
  };
  if (typeof given !== "string") return read(given, file, ["setting"]);
  const text = changed ?? (await readIfPresent(resolve(dir, given)));
  if (text === undefined) refuse(file, ["setting"], `There is no file ${given}. Check the path, or remove the line.`);
  const own = await parseData(text, given, numbers);
  return read(own.value ?? {}, own);
}

export async function recipeText(dir: string): Promise<string> {
  const text = await readIfPresent(join(dir, RECIPE));
  if (text !== undefined) return text;
  throw new PcgError("invalid_file", `There is no ${RECIPE} in ${dir}. Run \`pcg init\` to start one.`, {
    file: RECIPE,
  });
}

/** A mistake names its line. */
export async function parseRecipe(
  dir: string,
  text: string,
  numbers: Numbers = "exact",
  settingText?: string,
): Promise<Recipe> {
  const file = await parseData(text, RECIPE, numbers);
  const recipe = groupAt(file, [], file.value, RECIPE_KEYS);
  if (Number(recipe.version ?? 1) !== 1) {
    const fix = "Make it 1, or update PCG Forge";
    refuse(file, ["version"], `version is ${shown(recipe.version)}, which this release cannot read. ${fix}.`);
  }
  if (!Object.hasOwn((file.value ?? {}) as object, "sets"))
    refuse(file, [], "A recipe needs sets, such as: sets: { loot: { kind: items, quantity: 10 } }");
  const seed = seedAt(file, ["seed"], recipe.seed ?? "") || "0";
  const [written, setting] = await readSettingOf(file, dir, recipe.setting, numbers, settingText);
  const writer = recipe.writer === undefined ? undefined : file.explain(() => parseWriter(recipe.writer), ["writer"]);
  const names = new Set<string>();
  const sets = Object.entries(groupAt(file, ["sets"], recipe.sets)).map(([name, set]) => {
    if (names.has(name.toLowerCase()))
      refuse(file, ["sets", name], `Two sets differ only in letter case, and would share a file. Rename ${name}.`);
    names.add(name.toLowerCase());
    return parseSet(file, name, set, { seed, setting: written, writer });
  });
  return {
    file,
    text,
    numbers,
    seed,
    setting,
    settingPath: typeof recipe.setting === "string" ? recipe.setting : undefined,
    settingText,
    sets: inBuildOrder(file, sets),
    targets: parseTargets(file, dir, recipe.targets ?? []),
  };
}
