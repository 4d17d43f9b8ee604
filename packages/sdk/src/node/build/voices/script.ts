import { createHash } from "node:crypto";
import {
  type Character,
  clipStem,
  csvLine,
  type DialogueLine,
  tidyLine,
  utterancesOf,
  type Voice,
} from "@pcg-forge/core";

export interface ScriptLine extends DialogueLine {
  character: Character;
  voice: Voice;
  /** What an actor's recording of it is to be called. */
  take: string;
  /** Where its audio is kept in the project. Nothing, for a line that cannot be spoken. */
  file: string | undefined;
  isRecorded: boolean;
}

/** It holds a hash of the words, so that a recording never stands in for a line that has been reworded. */
export function takeName(characterId: string, line: DialogueLine): string {
  const hash = createHash("sha256").update(tidyLine(line.text)).digest("hex").slice(0, 6);
  return `${characterId}_${clipStem(line).replace(/\d+$/, hash)}`;
}

const HEADINGS = ["character", "character_id", "occasion", "line", "text", "pronunciation", "voice", "file", "status"];

/** Every line, for actors. */
export function scriptText(lines: readonly ScriptLine[]): string {
  const rows = lines.map(({ character, voice, type, position, text, take, file, isRecorded }) => {
    const guides = utterancesOf(text, voice.pronunciations).flatMap((part) =>
      "guide" in part ? `${part.text}: ${part.guide}` : [],
    );
    const status = isRecorded ? "recorded" : file ? "placeholder" : "silent";
    const pronunciation = [...new Set(guides)].join("; ");
    return csvLine([
      character.name,
      character.id,
      type,
      position + 1,
      text,
      pronunciation,
      voice.voice_description,
      take,
      status,
    ]);
  });
  return `\uFEFF${csvLine(HEADINGS)}${rows.join("")}`;
}
