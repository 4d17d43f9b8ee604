import { PcgError, type Utterance, type Voice } from "@pcg-forge/core";
import type { Sound } from "./signal";

export type Env = Readonly<Record<string, string | undefined>>;

/** What makes sound of words. Its output is trimmed and levelled afterwards. */
export interface Speaker {
  /** What stops it from speaking, with the fix. Nothing, where it is ready. */
  problem(): Promise<PcgError | undefined>;
  speak(voice: Voice, line: readonly Utterance[], signal?: AbortSignal): Promise<Sound>;
  close?(): void;
}

export const engineMissing = (message: string): PcgError => new PcgError("voice_engine_missing", message);
export const engineFailed = (message: string): PcgError => new PcgError("voice_engine_failed", message);

/**
 * Local engines change pitch as a tape does, which moves the formants too, as a larger or smaller throat would. So
 * they speak at a speed that the tape then brings to the voice's own.
 */
export function tapeOf({ pitch, speed }: Voice): { ratio: number; speed: number } {
  const ratio = 2 ** (pitch / 12);
  return { ratio, speed: speed / ratio };
}

/** The last thing that a failed program said, for a message. */
export function lastWords(output: string): string {
  const lines = output.split(/[\r\n]+/).filter((line) => line.trim());
  const line = lines.find((one) => /error\b/i.test(one)) ?? lines.at(-1);
  return line ? ` (${line.trim().slice(0, 200)})` : "";
}
