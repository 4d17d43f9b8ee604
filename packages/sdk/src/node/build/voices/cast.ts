import {
  type Character,
  canonicalJson,
  checkVoice,
  designVoices,
  idsFrom,
  PcgError,
  shown,
  tidyLine,
  type Voice,
  type VoiceEngine,
  voiceBriefOf,
} from "@pcg-forge/core";
import { parseData } from "../../../data/parse-data";

export const VOICES = "voices";
export const CLIPS = `${VOICES}/clips`;
export const VOICES_FILE = `${VOICES}/voices.json`;

/** A build's own voice has an id that follows from its sound. Any other was chosen or changed by a person. */
function sealOf({ character_id, engine, speakers, accent, pitch, speed }: Voice): string {
  return idsFrom("voice", canonicalJson({ character_id, engine, speakers, accent, pitch, speed }))(0);
}

export const isUntouched = (voice: Voice): boolean => voice.id === sealOf(voice);

/** By the id of each one's character. */
export async function parseVoices(text: string | undefined): Promise<Map<string, Voice>> {
  const voices = new Map<string, Voice>();
  if (text === undefined) return voices;
  const { value, explain } = await parseData(text, VOICES_FILE);
  const refuse = (message: string): never => {
    throw new PcgError("invalid_file", message);
  };
  const entries: unknown[] = Array.isArray(value)
    ? value
    : explain(() =>
        refuse("It must be a list of voices, in [ ]. Restore it, or delete it to have them designed again."),
      );
  for (const [i, entry] of entries.entries()) {
    explain(() => {
      const voice = checkVoice(entry);
      const id = voice.character_id || refuse(`The voice of ${shown(voice.character_name)} needs a character_id.`);
      if (voices.has(id)) refuse(`${id} has two voices. Remove one.`);
      voices.set(id, voice);
    }, [i]);
  }
  return voices;
}

/**
 * The voice that a character has, unless it is the build's own and its description or the recipe's engine has changed.
 * `usualEngine` is asked only for a character with no voice yet.
 */
export function voiceFor(
  character: Character,
  had: Voice | undefined,
  asked: VoiceEngine | undefined,
  usualEngine: () => VoiceEngine,
): Voice {
  const engine = asked ?? had?.engine ?? usualEngine();
  const isCurrent =
    had?.engine === engine && had.voice_description === tidyLine(voiceBriefOf(character).voice_description);
  if (had && (isCurrent || !isUntouched(had))) return { ...had, character_name: character.name };
  try {
    const { voices } = designVoices({ source: character, engine, seed: character.id });
    // Any of the three, so that characters with like descriptions still differ.
    const voice = voices[Number.parseInt(character.id.slice(-4), 36) % voices.length] as Voice;
    return checkVoice({ ...voice, id: sealOf(voice), pronunciations: had?.pronunciations ?? [] });
  } catch (error) {
    if (!(error instanceof PcgError)) throw error;
    throw new PcgError(error.code, `voice_description_prompt of ${character.id} (${character.name}): ${error.message}`);
  }
}
