// Every format by name: those that any resources have, and those that a kind declares.
import { PcgError } from "../errors";
import { choice } from "../fields/builders";
import { type ExportFormat, exportFormatField } from "../fields/common";
import { parseValue } from "../fields/parse";
import { generatorOf, KINDS } from "../pipeline/kinds";
import { listed } from "../text/words";
import { own } from "../util";
import { AUDIENCES, type Audience } from "./options";
import type { FormatInfo, RenderedFormat } from "./rendered";

/** One of the six that are always one text file, or a kind's own, such as `svg`. */
export type FormatName = ExportFormat | (string & {});

/** One with `load` is rendered from the whole list. */
const FOR_ANY_KIND: Readonly<Record<string, FormatInfo | RenderedFormat>> = {
  json: { label: "JSON", extension: "json", about: "For any engine or tool." },
  jsonl: { label: "JSON Lines", extension: "jsonl", about: "One resource a line." },
  csv: { label: "CSV", extension: "csv", about: "For a spreadsheet." },
  unity: { label: "Unity", extension: "cs", about: "A ScriptableObject in C#." },
  unreal: { label: "Unreal", extension: "h", about: "A UDataAsset in C++." },
  godot: { label: "Godot", extension: "gd", about: "A Resource in GDScript." },
};

/** The formats that resources of these kinds have, by name. */
export const formatsOf = (kinds: readonly string[] = KINDS): Record<string, FormatInfo> =>
  Object.assign(
    {},
    FOR_ANY_KIND,
    ...KINDS.filter((kind) => kinds.includes(kind)).map((kind) => generatorOf(kind).formats),
  );

export const formatNames = (): string[] => Object.keys(formatsOf());

/** A format's name as a person typed it. */
export function parseFormat(name: unknown): FormatName {
  const field = choice(formatNames(), { label: exportFormatField.label, help: "", closed: true });
  return (parseValue("format", field, name) ?? exportFormatField.default) as FormatName;
}

/** What renders a format: for each kind that declares it, or once with no kind. Nothing, for one of the six. */
export function renderersOf(name: string): { kind?: string; format: RenderedFormat }[] {
  const common = own(FOR_ANY_KIND, name);
  if (common) return "load" in common ? [{ format: common }] : [];
  return KINDS.flatMap((kind) => {
    const format = own(generatorOf(kind).formats ?? {}, name) as RenderedFormat | undefined;
    return format ? [{ kind, format }] : [];
  });
}

/** Whether it takes `renderResources`, where the others take `exportResources`. */
export const isRendered = (name: string): boolean => renderersOf(name).length > 0;

/** An audience as a person typed it. A format that would show players everything is refused. */
export function requireAudience(name: string | undefined, given: unknown): Audience | undefined {
  if (given === undefined) return undefined;
  const field = choice(AUDIENCES, { label: "Audience", help: "", closed: true });
  const audience = parseValue("audience", field, given) as Audience | undefined;
  const able = formatNames().filter((one) => renderersOf(one).some(({ format }) => format.hasAudience));
  if (audience !== "players" || able.includes(name ?? "")) return audience;
  const message = `${name ?? "This output"} holds everything, secrets too. For players, use ${listed(able, "or")}, or else leave audience out.`;
  throw new PcgError("invalid_value", message, { fields: ["audience"] });
}

/** Refuses a format that none of these kinds has. */
export function requireFormatOf(kinds: readonly string[], name: string): void {
  const theirs = formatsOf(kinds);
  if (own(theirs, name)) return;
  const plurals = (keep: (kind: (typeof KINDS)[number]) => boolean): string[] =>
    KINDS.filter(keep).map((kind) => generatorOf(kind).plural);
  const owners = plurals((kind) => name in formatsOf([kind]));
  const given = listed(
    plurals((kind) => kinds.includes(kind)),
    "and",
  );
  const message =
    `${name} is a format for ${listed(owners, "and")}, and there are none here${given && `: only ${given}`}. ` +
    `Include one, or use ${listed(Object.keys(theirs), "or")}.`;
  throw new PcgError("invalid_value", message, { fields: ["format"] });
}
