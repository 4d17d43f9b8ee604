import { GENRE_ALIASES, GENRES } from "../vocabulary/genres";
import { TONE_ALIASES, TONES, type Tone } from "../vocabulary/tones";
import { choice, integer, text } from "./builders";
import { type Field, inGroup } from "./field";

export const MAX_QUANTITY = 1_000_000;
export const EXPORT_FORMATS = ["json", "jsonl", "csv", "unity", "unreal", "godot"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export const quantityField = (start: number): Field<number, number> =>
  integer({
    label: "Quantity",
    help: "How many to make. A larger batch keeps the earlier ones.",
    min: 1,
    max: MAX_QUANTITY,
    default: start,
  });

export const genreField = (start: string, help: string): Field<(typeof GENRES)[number] | (string & {}), string> =>
  choice(GENRES, {
    label: "Genre",
    help,
    default: start,
    aliases: GENRE_ALIASES,
    labels: { scifi: "Science Fiction", post_apocalyptic: "Post-Apocalyptic" },
  });

export const toneField = choice(TONES, {
  label: "Tone",
  help: "Chooses among the stories and lines. The setting's applies when this is left out, or else a mixture.",
  whenOmitted: "draw",
  closed: true,
  aliases: TONE_ALIASES,
}) as Field<Tone, Tone | undefined>;

export const exportFormatField: Field<ExportFormat, string> = choice(EXPORT_FORMATS, {
  label: "Export Format",
  help: "The file format to write.",
  default: "json",
  closed: true,
  forExport: true,
  labels: {
    json: "JSON",
    jsonl: "JSON Lines",
    csv: "CSV",
    unity: "Unity (ScriptableObject)",
    unreal: "Unreal (DataAsset)",
    godot: "Godot (Resource)",
  },
}) as Field<ExportFormat, string>;

export const customInstructionsField: Field<string, string | undefined> = text({
  label: "Custom Instructions",
  help: "Anything else that the wording should follow.",
  needsModel: true,
});

export const languageField: Field<string, string | undefined> = text({
  label: "Language",
  help: "The language to write in. The built-in writer knows only English.",
  needsModel: true,
});

/** The end of every form. */
export const closingFields = /* @__PURE__ */ inGroup("Instructions", {
  customInstructions: customInstructionsField,
  language: languageField,
});
