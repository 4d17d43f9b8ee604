// What can be told of a pack without loading any content: that it is plain data within the limits, with a sound header.
import * as z from "zod/mini";
import { shown } from "../errors";
import { toList, toText } from "../fields/normalise";
import { type Path, parseOrExplain } from "../schema/explain";
import { isRecord, once } from "../util";
import { HEADER_KEYS, PACK_FORMAT, PACK_LIMITS, type Pack, type ProblemCode } from "./pack";
import { type PlaceOf, places, refusePack } from "./problem";

type Refuse = (message: string, path: Path, code?: ProblemCode) => Error;

export const MAX_CHARACTERS = PACK_LIMITS.megabytes * 1024 * 1024;

/** Each pack that has been parsed, as JSON. They are frozen, so this stays true. */
const texts = new WeakMap<object, string>();

export const packText = (pack: Pack): string => texts.get(pack) as string;

export const headerSchema = once(() => {
  const name = () =>
    z.pipe(
      z.transform(toText),
      z.string().check(z.regex(/^[a-z0-9][a-z0-9_-]{0,59}$/, "be up to 60 small letters, digits, _ and -")),
    );
  const names = () =>
    z.optional(
      z.pipe(
        z.transform((raw) => toList(raw, toText) ?? []),
        z.array(z.string()),
      ),
    );
  return z.object({
    format: z.literal(PACK_FORMAT).check(z.describe("The version of the pack format.")),
    id: name().check(z.describe("The pack's name, by which another can extend it.")),
    description: z.optional(z.pipe(z.transform(toText), z.string())),
    extends: z.optional(name().check(z.describe("One of our genres, such as fantasy, or another pack of yours."))),
    leave_out: z.optional(
      z
        .strictObject({ ids: names(), tags: names(), keys: names(), facts: names(), words: names() })
        .check(z.describe("Entries of the packs beneath it to do without.")),
    ),
  });
});

/** A frozen copy. A key with nothing after it is left out. It stops at the limits, however much aliases repeat. */
function plainCopy(whole: unknown, refuse: Refuse): unknown {
  let room = MAX_CHARACTERS;
  const path: (string | number)[] = [];
  const tooLarge = (message: string): Error => refuse(message, [...path], "too_large");
  const inside = (step: string | number, value: unknown): unknown => {
    path.push(step);
    if (typeof step === "string" && step in Object.prototype)
      throw refuse(`${shown(step)} cannot be a key. Use another word.`, [...path]);
    const copied = copy(value, String(step).length);
    path.pop();
    return copied;
  };
  const copy = (value: unknown, keyLength = 0): unknown => {
    const length = typeof value === "string" ? value.length : 0;
    if (Math.max(length, keyLength) > PACK_LIMITS.textLength)
      throw tooLarge(`It is longer than ${PACK_LIMITS.textLength} characters. Shorten it.`);
    room -= length + keyLength + 2;
    if (room < 0) throw refuse(`It holds more than ${PACK_LIMITS.megabytes} MB. Use less.`, [], "too_large");
    if (typeof value === "string" && /[\0\p{Cs}]/u.test(value))
      throw refuse("It holds a character that is not text. Type it again.", [...path]);
    if (typeof value === "string") return value.normalize();
    if (value === null || typeof value === "boolean" || Number.isFinite(value)) return value;
    if (!Array.isArray(value) && Object.prototype.toString.call(value) !== "[object Object]")
      throw refuse("A pack holds only text, numbers, true, false, lists and groups of keys.", [...path]);
    if (path.length >= PACK_LIMITS.depth)
      throw tooLarge(`It nests more than ${PACK_LIMITS.depth} levels deep, or holds itself. Flatten it.`);
    if ((Array.isArray(value) ? value : Object.keys(value as object)).length > PACK_LIMITS.entries)
      throw tooLarge(`It has more than ${PACK_LIMITS.entries} entries. Keep fewer.`);
    if (Array.isArray(value)) return Object.freeze(Array.from(value, (entry, i) => inside(i, entry ?? null)));
    // To name a role is to declare it.
    const blank = path.at(-1) === "roles" ? {} : undefined;
    const given = Object.entries(value as object)
      .map(([key, inner]): [string, unknown] => [key, inner ?? blank])
      .filter(([, inner]) => inner !== undefined);
    return Object.freeze(Object.fromEntries(given.map(([key, inner]) => [key.normalize(), inside(key, inner)])));
  };
  return copy(whole);
}

/** A pack that later steps can trust to be plain data. `placeOf` gives every later problem with it a file and line. */
export function parsePack(value: unknown, placeOf?: PlaceOf): Pack {
  if (isRecord(value) && texts.has(value)) return value as Pack;
  const pack = isRecord(value) && typeof value.id === "string" ? value.id.slice(0, 60) : undefined;
  const refuse: Refuse = (message, path, code = "invalid") =>
    refusePack([{ code, pack, ...placeOf?.(path), path, message }]);
  if (typeof value === "string") {
    const fix = "Give the pack itself: readPack reads one from a folder, and the studio takes one under Packs";
    throw refuse(
      `${shown(value)} is a path, which is followed only in a setting file on your own machine. ${fix}.`,
      [],
    );
  }
  if (!isRecord(value)) throw refuse(`It is ${shown(value)}, but it must have keys such as format and id.`, []);
  // A newer format may break any other rule, so it is named first.
  const format = typeof value.format === "string" ? Number(value.format) : value.format;
  if (typeof format === "number" && format > PACK_FORMAT)
    throw refuse(`It has format ${format}, and this release reads ${PACK_FORMAT}. Update PCG Forge.`, ["format"]);
  const { $schema: _schema, ...data } = plainCopy(value, refuse) as Record<string, unknown>;
  const header = plainCopy(parseOrExplain(headerSchema(), { ...data, format }, refuse), refuse) as Pack;
  const sections = Object.entries(data).filter(([key]) => !HEADER_KEYS.includes(key));
  const parsed: Pack = Object.freeze({ ...header, ...Object.fromEntries(sections) });
  texts.set(parsed, JSON.stringify(parsed));
  if (placeOf) places.set(parsed, placeOf);
  return parsed;
}
