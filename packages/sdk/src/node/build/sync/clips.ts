import { join } from "node:path";
import { type Character, dialogueOf, tidyLine } from "@pcg-forge/core";
import type { Client } from "../../../client";
import { writeWhole } from "../../files";
import { clipKey } from "../../speech";
import type { Project } from "../project";
import { exists } from "../store/read";
import { CLIPS, VOICES } from "../voices/cast";
import type { VoiceSync } from "./voices";

/** Fetches the server's clip of each line that has none here, under the name that a build looks for. Gives the files. */
export async function pullClips(
  client: Client,
  project: Project,
  voices: ReturnType<VoiceSync["alike"]>,
  { dryRun, signal }: { dryRun?: boolean; signal?: AbortSignal },
): Promise<string[]> {
  const written: string[] = [];
  for (const { character, local, server } of voices) {
    const member = project.byId.get(character);
    if (!member) continue;
    const format = member.set.recipe?.voice?.format ?? "wav";
    const { data: clips } = await client.request("GET /v1/voices/:id/clips", { params: { id: server.id }, signal });
    for (const text of new Set(
      dialogueOf(project.complete([member])[0] as Character).map((one) => tidyLine(one.text)),
    )) {
      const file = `${CLIPS}/${clipKey(local, text)}.${format}`;
      // A slot at ElevenLabs comes and goes, so the server knows such a voice by its design.
      const key = clipKey({ ...local, elevenlabs_voice_id: local.generated_voice_id }, text);
      const clip = clips.findLast((one) => one.sound_key === key);
      if (!clip || (await exists(join(project.dir, file)))) continue;
      written.push(file);
      if (dryRun) continue;
      const { blob } = await client.request(`GET /v1/clips/:id/${format}`, { params: { id: clip.id }, signal });
      await writeWhole(join(project.dir, VOICES, ".gdignore"), "");
      await writeWhole(join(project.dir, file), new Uint8Array(await blob.arrayBuffer()));
    }
  }
  return written;
}
