import { join } from "node:path";
import { type Hashes, hashValue, nameOf, own, some, type Voice } from "@pcg-forge/core";
import type { Conflict } from "../changes";
import type { Project } from "../project";
import { contentText } from "../store/content-file";
import { readIfPresent } from "../store/read";
import { parseVoices, VOICES_FILE } from "../voices/cast";
import type { Ids, Remote } from "./remote";
import { type Side, type SyncOptions, winnerOf } from "./verdict";

/** A voice is one value: how it sounds. */
const soundOf = (voice: Voice | undefined): string =>
  voice ? hashValue({ ...voice, id: "", character_name: "", name_id: "", key: "", lines: [] }) : "";

/** A character's voice here and on the server, where they differ. */
export interface VoicePair {
  character: string;
  local: Voice | undefined;
  /** Under the server's own ids. */
  server: Voice | undefined;
}

/** Holds `voices.json` against a server project's voices, character by character. */
export class VoiceSync {
  private constructor(
    private readonly project: Project,
    private readonly remote: Remote,
    private readonly ids: Ids,
    private readonly text: string | undefined,
    private readonly local: Map<string, Voice>,
  ) {}

  static async open(project: Project, remote: Remote, ids: Ids): Promise<VoiceSync> {
    const text = await readIfPresent(join(project.dir, VOICES_FILE));
    return new VoiceSync(project, remote, ids, text, await parseVoices(text));
  }

  /** The voices in which `from` has won. The lock records them as sent across. */
  compare(from: Side, options: SyncOptions, conflicts: Conflict[]): VoicePair[] {
    const { project, remote, ids } = this;
    // A character with several has the newest.
    const theirs = new Map(remote.voices.map((voice) => [ids.received(voice).character_id ?? "", voice]));
    const base = own(project.lock.voices ?? {}, remote.project.id) ?? {};
    const next: Hashes = {};
    const won: VoicePair[] = [];
    for (const character of [...new Set([...theirs.keys(), ...this.local.keys()])].sort()) {
      const member = project.byId.get(character);
      if (!member) continue;
      const [local, server] = [this.local.get(character), theirs.get(character)];
      const sounds = { local: soundOf(local), server: soundOf(server && ids.received(server)) };
      const winner = winnerOf([base[character], sounds.local, sounds.server], options);
      if (winner === from) won.push({ character, local, server });
      const message = `The voice of ${nameOf(member.resource)} has changed both on the server and here.`;
      if (winner === "conflict") conflicts.push({ id: character, field: "voice", message });
      const settled = winner === "conflict" ? base[character] : sounds[from];
      if (settled) next[character] = settled;
    }
    if (Object.keys({ ...base, ...next }).length > 0)
      project.lock.voices = { ...project.lock.voices, [remote.project.id]: next };
    return won;
  }

  /** The voices that sound the same on both sides. */
  alike(): { character: string; local: Voice; server: Voice }[] {
    return this.remote.voices.flatMap((server) => {
      const received = this.ids.received(server);
      const character = received.character_id ?? "";
      const local = this.local.get(character);
      return local && soundOf(local) === soundOf(received) ? { character, local, server } : [];
    });
  }

  /** Takes the server's voices. `save` writes them. */
  pull(options: SyncOptions, conflicts: Conflict[]): string[] {
    const { project, remote, ids, local } = this;
    const before = contentText([...local.values()]);
    const taken = this.compare("server", options, conflicts);
    for (const { character, server } of taken) {
      if (server) local.set(character, { ...ids.received(server), name_id: undefined });
      else local.delete(character);
    }
    const named = [...local].map(([id, voice]) => {
      const character = project.byId.get(id)?.resource;
      return character ? { ...voice, character_name: nameOf(character) } : voice;
    });
    const after = contentText(named);
    if (after !== before) project.rewritten.set(VOICES_FILE, { before: this.text, after });

    const lone = remote.voices.filter((voice) => !project.byId.has(ids.received(voice).character_id ?? ""));
    if (lone.length > 0) {
      const names = some(lone.map((voice) => voice.character_name));
      project.warn("voices_not_pulled", `The voices of ${names} belong to no character here, and were left out.`);
    }
    const sets = taken.flatMap(({ character, server }) => (server && project.byId.get(character)?.set) || []);
    for (const { name } of sets.filter(({ recipe }) => !recipe?.voice))
      project.warn(
        "unvoiced_set",
        `${name} now has voices. Give it \`voice: true\`, and a build puts its lines in the bundles.`,
      );
    return taken.map(({ character }) => character);
  }
}
