import type { SpeakOptions, VoiceBox } from "../../speech";
import type { DerivedFiles } from "../derived";
import type { Project } from "../project";

export interface VoiceOptions {
  /** What speaks the lines of a voiced set. By default, one made from the environment. */
  voiceBox?: VoiceBox;
  /** As `onProgress`, in lines. */
  onSpeech?: SpeakOptions["onProgress"];
  signal?: AbortSignal;
}

/** Brings a project's voices and clips up to date. Nothing is loaded for a project with no voiced set. */
export async function voice(
  project: Project,
  { voiceBox, signal, onSpeech }: VoiceOptions,
  dryRun: boolean,
  derived: DerivedFiles,
) {
  if (!project.recipe.sets.some((set) => set.voice)) return undefined;
  const { Voicing } = await import("./voicing");
  const voicing = new Voicing(project, derived, { dryRun, voiceBox, signal, onProgress: onSpeech });
  await voicing.run();
  return voicing;
}
