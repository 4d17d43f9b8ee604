import type { Pack } from "../content/pack";
import { conflict, PcgError, shown } from "../errors";
import { type ConfigValues, parseConfig } from "../fields/parse";
import { type ParsedSpread, parseVary, type Spread } from "../fields/vary";
import type { Kind, Resource } from "../schema/kind-table";
import { withMorePacks } from "../setting/packs";
import { parseSetting } from "../setting/parse";
import { vocabularyOf } from "../setting/rules";
import type { Setting, SettingInput } from "../setting/schema";
import { suggestion } from "../text/nearest";
import { listed, tokenOf } from "../text/words";
import { isRecord } from "../util";
import { baseOf } from "../vocabulary/genres";
import { type ConfigOf, type FieldsOf, generatorOf } from "./kinds";

export const WRITERS = ["builtin", "model"] as const;
export type WriterName = (typeof WRITERS)[number];

/** A list of resources, or lists of them by kind. */
export type CastInput = readonly Partial<Resource>[] | Readonly<Record<string, readonly Partial<Resource>[]>>;

export interface GenerateRequest<K extends Kind = Kind> {
  config?: ConfigOf<K>;
  /** Text or a number: 7 and "7" are the same. One is chosen, and reported, when it is left out. */
  seed?: string | number;
  /** Free text, which sets fields that the config leaves out. */
  text?: string;
  writer?: WriterName;
  setting?: SettingInput;
  /** Your own content, on top of the setting's packs. */
  packs?: readonly Pack[];
  /** Existing characters, items and quests to link to. */
  cast?: CastInput;
  /** Spreads fields over the batch, by path. */
  vary?: { readonly [Path in keyof FieldsOf<K>]?: Spread };
  /** Draws the shared history from another seed, so that batches with different seeds live in one world. */
  history_seed?: string | number;
  /** `false` gives the same names, facts and numbers, with the prose fields empty. */
  prose?: boolean;
}

/** A request that has been checked. It is plain JSON, and has no cast, which changes as a project grows. */
export interface ParsedRequest {
  kind: Kind;
  seed: string;
  writer: WriterName;
  config: ConfigValues;
  vary?: Readonly<Record<string, ParsedSpread>>;
  text?: string;
  /** The rules build on a reading of the text, so a reroll or a job reads it again. */
  is_read?: true;
  setting?: Setting;
  history_seed?: string;
  prose?: false;
}

const KEYS = ["config", "seed", "text", "writer", "setting", "packs", "cast", "vary", "history_seed", "prose"];
const MAX_SEED = 200;
const MAX_TEXT = 4000;

const refuse = (field: string, message: string): PcgError =>
  new PcgError("invalid_request", message, { fields: [field] });

function parseSeed(field: string, seed: unknown): string | undefined {
  if (seed === undefined || seed === null || seed === "") return undefined;
  if ((typeof seed === "string" && seed.length <= MAX_SEED) || (typeof seed === "number" && Number.isFinite(seed)))
    return String(seed);
  throw refuse(field, `${field} is ${shown(seed)}, but it must be a number or text of up to ${MAX_SEED} characters.`);
}

export function parseWriter(writer: unknown): WriterName {
  const found = WRITERS.find((name) => typeof writer === "string" && name === tokenOf(writer).replace("_", ""));
  if (found) return found;
  throw refuse("writer", `writer is ${shown(writer)}, but it must be ${listed(WRITERS, "or")}.`);
}

function refuseUnknownKeys(kind: Kind, request: Record<string, unknown>): void {
  const key = Object.keys(request).find((name) => !KEYS.includes(name));
  if (key === undefined) return;
  const isField = Object.keys(generatorOf(kind).fields).some((path) => path.split(".")[0] === key);
  const hint = isField ? " Put it inside config." : suggestion(key, KEYS) || ` It takes ${listed(KEYS)}.`;
  throw new PcgError("unknown_field", `A request has no field ${shown(key)}.${hint}`, { fields: [key] });
}

export function parseRequest(
  kind: Kind,
  request: unknown,
  fallback: { seed(): string; writer: WriterName },
): ParsedRequest {
  if (!isRecord(request))
    throw refuse("request", `A request is an object such as { config: {…}, seed: 7 }, not ${shown(request)}.`);
  refuseUnknownKeys(kind, request);
  const { fields } = generatorOf(kind);
  const text = request.text ?? "";
  if (typeof text !== "string" || text.length > MAX_TEXT) {
    throw refuse("text", `text is ${shown(text)}, but it must be text of up to ${MAX_TEXT} characters.`);
  }
  const given = withMorePacks(request.setting, request.packs);
  const setting = given === undefined || given === null ? undefined : parseSetting(given);
  const vocabulary = vocabularyOf(setting, baseOf(setting?.genre ?? "fantasy"));
  const config = parseConfig(fields, request.config, vocabulary);
  const vary = parseVary(fields, request.vary, vocabulary);
  const twice = Object.keys(vary).find((path) => path in config);
  if (twice) throw conflict([twice, `vary.${twice}`], "a field is either set or varied. Remove one.");
  const historySeed = parseSeed("history_seed", request.history_seed);
  const prose = request.prose ?? true;
  if (typeof prose !== "boolean") throw refuse("prose", `prose is ${shown(prose)}, but it must be true or false.`);
  const writer = parseWriter(request.writer ?? (prose ? fallback.writer : "builtin"));
  if (!prose && writer !== "builtin")
    throw conflict(["prose", "writer"], "without prose, a model has nothing to write. Remove one.");
  return {
    kind,
    seed: parseSeed("seed", request.seed) ?? fallback.seed(),
    writer,
    config,
    ...(Object.keys(vary).length > 0 && { vary }),
    ...(text.trim() !== "" && { text: text.trim() }),
    ...(setting && { setting }),
    ...(historySeed !== undefined && { history_seed: historySeed }),
    ...(!prose && { prose }),
  };
}

export const quantityOf = ({ kind, config }: ParsedRequest): number =>
  (config.quantity ?? generatorOf(kind).fields.quantity?.default) as number;
