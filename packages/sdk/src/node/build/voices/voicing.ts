import { readdir } from "node:fs/promises";
import { join } from "node:path";
import {
  type AudioFormat,
  type Character,
  clipPath,
  dialogueOf,
  lineProblem,
  type Name,
  nameOf,
  PcgError,
  type Pronunciation,
  pronunciationsOf,
  some,
  tidyLine,
  type Voice,
  type VoiceEngine,
} from "@pcg-forge/core";
import { bytesAt } from "../../bundle/earlier";
import { writeWhole } from "../../files";
import { clipKey, createVoiceBox, type SpeakOptions, type VoiceBox } from "../../speech";
import { type DerivedFiles, putFile } from "../derived";
import type { ContentSet, Project } from "../project";
import { contentText } from "../store/content-file";
import { changedMeanwhile } from "../store/journal";
import { readIfPresent } from "../store/read";
import { CLIPS, isUntouched, parseVoices, VOICES, VOICES_FILE, voiceFor } from "./cast";
import { isUneditedScript, type ScriptLine, scriptText, takeName } from "./script";

const RECORDED = `${VOICES}/recorded`;
const SCRIPT = `${VOICES}/script.csv`;
const OUR_CLIP = /^[0-9a-f]{32}\.(?:wav|mp3)$/;

export interface VoicingOptions extends SpeakOptions {
  dryRun: boolean;
  voiceBox?: VoiceBox;
}

/** The voices of a recipe's characters, and a clip of each line. A clip is named by what it sounds like. */
export class Voicing {
  readonly written: string[] = [];
  readonly deleted: string[] = [];
  /** The lines that had no clip. */
  spoken = 0;
  private readonly lines: ScriptLine[] = [];
  private readonly exported = new Map<ContentSet, Voice[]>();
  /** By a clip's path in a bundle, its file in the project. */
  private readonly sources = new Map<string, string>();
  private recordings = new Set<string>();
  private box: VoiceBox | undefined;

  constructor(
    private readonly project: Project,
    private readonly derived: DerivedFiles,
    private readonly options: VoicingOptions,
  ) {}

  async run(): Promise<void> {
    const { project } = this;
    const text = await readIfPresent(join(project.dir, VOICES_FILE));
    const before = await parseVoices(text);
    this.recordings = new Set(await this.filesIn(RECORDED));
    const voices = new Map<string, Voice>();
    const guides = this.guides();
    for (const set of project.sets) {
      const asked = set.recipe?.voice;
      for (const character of asked ? (project.complete(set.members) as Character[]) : []) {
        const voice = voiceFor(character, before.get(character.id), asked?.engine, () => this.usualEngine());
        voices.set(character.id, voice);
        this.addLines(set, character, voice, guides);
      }
    }
    const spare = [...before].filter(
      ([id, voice]) => !voices.has(id) && (!isUntouched(voice) || voice.pronunciations.length > 0),
    );
    if (spare.length > 0) {
      const names = some(spare.map(([, voice]) => voice.character_name));
      project.warn("unused_voice", `${VOICES_FILE} keeps your voices for ${names}, who are in no voiced set.`);
    }
    try {
      await this.speakMissing();
    } finally {
      if (!this.options.voiceBox) this.box?.close();
    }
    const all = [
      ...voices.values(),
      ...spare.map(([id, voice]) => ({
        ...voice,
        character_name: nameOf(project.byId.get(id)?.resource ?? {}) || voice.character_name,
      })),
    ];
    if (contentText(all) !== contentText([...before.values()])) await this.write(VOICES_FILE, contentText(all), text);
    await this.derived.put(SCRIPT, scriptText(this.lines), (found) =>
      isUneditedScript(found, [...before.values(), ...all]),
    );
    await this.tidy();
  }

  /** As a bundle holds them: with their lines, and with their character's id as key. */
  voicesOf(sets: readonly ContentSet[]): Voice[] {
    return sets.flatMap((set) => this.exported.get(set) ?? []);
  }

  clipAt(path: string): Uint8Array | undefined {
    const file = this.sources.get(path);
    // A dry run has not spoken the new lines.
    return file === undefined ? undefined : (bytesAt(join(this.project.dir, file)) ?? new Uint8Array());
  }

  private get voiceBox(): VoiceBox {
    this.box ??= this.options.voiceBox ?? createVoiceBox();
    return this.box;
  }

  private usualEngine(): VoiceEngine {
    if (this.voiceBox.engine !== "elevenlabs") return this.voiceBox.engine;
    const fix = `Give the set voice: { engine: kokoro }, and put any ElevenLabs voice of yours in ${VOICES_FILE}`;
    throw new PcgError(
      "invalid_request",
      `A build designs no voices at ElevenLabs, where each would take a slot. ${fix}.`,
    );
  }

  /** The guides of the project's own names, by word. */
  private guides(): Map<string, Pronunciation> {
    const names = [...this.project.byId.values()].filter(({ resource }) => "pronunciation_guide" in resource);
    return new Map(
      names.flatMap(({ resource }) => pronunciationsOf(resource as Partial<Name>)).map((one) => [one.word, one]),
    );
  }

  private addLines(set: ContentSet, character: Character, own: Voice, guides: Map<string, Pronunciation>): void {
    const format = set.recipe?.voice?.format as AudioFormat;
    const dialogue = dialogueOf(character);
    const words = new Set(
      dialogue.flatMap(({ text }) => text.replace(/['’]s\b/g, "").match(/[\p{L}\p{M}'’-]+/gu) ?? []),
    );
    const voice = {
      ...own,
      pronunciations: [...[...words].flatMap((word) => guides.get(word) ?? []), ...own.pronunciations],
    };
    const lines = dialogue.flatMap((line) => {
      const take = `${takeName(character.id, line)}.${format}`;
      const isRecorded = this.recordings.has(take);
      const problem = isRecorded ? undefined : lineProblem(line.text, voice.engine);
      const made = problem ? undefined : `${CLIPS}/${clipKey(voice, tidyLine(line.text))}.${format}`;
      const file = isRecorded ? `${RECORDED}/${take}` : made;
      this.lines.push({ ...line, character, voice, take, file, isRecorded });
      if (!file) {
        this.project.warn(
          "unspoken_line",
          `A ${line.type} line of ${character.id} (${character.name}) has no clip. ${problem}`,
        );
        return [];
      }
      const clip = clipPath(character.id, line, format);
      this.sources.set(clip, file);
      return { ...line, clip };
    });
    // An id of its own would change with the sound, and take the engine's references with it.
    const id = character.id.replace("character", "voice");
    if (!this.exported.has(set)) this.exported.set(set, []);
    this.exported.get(set)?.push({ ...own, id, key: character.id, name_id: undefined, lines });
  }

  private async speakMissing(): Promise<void> {
    const { dryRun, signal, onProgress } = this.options;
    const present = new Set((await this.filesIn(CLIPS)).map((name) => `${CLIPS}/${name}`));
    const missing = new Map(
      this.lines.flatMap((line) =>
        !line.file || line.isRecorded || present.has(line.file) ? [] : [[line.file, line] as const],
      ),
    );
    // Godot would import every clip a second time, where the recipe lies inside the game.
    if (missing.size > 0 && !dryRun) await writeWhole(join(this.project.dir, VOICES, ".gdignore"), "");
    for (const [file, { voice, text }] of missing) {
      if (!dryRun) {
        onProgress?.({ done: this.spoken, total: missing.size });
        const clip = await this.voiceBox.speak(voice, text, { signal });
        await writeWhole(join(this.project.dir, file), await clip.encode(file.slice(-3) as AudioFormat));
      }
      this.spoken++;
      this.written.push(file);
    }
  }

  private filesIn(folder: string): Promise<string[]> {
    return readdir(join(this.project.dir, folder)).catch(() => []);
  }

  /** A file that someone has saved since it was read is never replaced. */
  private async write(file: string, text: string, read: string | undefined): Promise<void> {
    const path = join(this.project.dir, file);
    const found = await readIfPresent(path);
    if (found !== read) throw changedMeanwhile(file);
    this.written.push(file);
    if (!this.options.dryRun) await writeWhole(path, text);
  }

  private async tidy(): Promise<void> {
    const used = new Set(this.lines.map(({ file }) => file));
    for (const name of await this.filesIn(CLIPS)) {
      if (!OUR_CLIP.test(name) || used.has(`${CLIPS}/${name}`)) continue;
      this.deleted.push(`${CLIPS}/${name}`);
      if (!this.options.dryRun) await putFile(join(this.project.dir, CLIPS, name), undefined);
    }
    const unused = [...this.recordings].filter((name) => !name.startsWith(".") && !used.has(`${RECORDED}/${name}`));
    if (unused.length === 0) return;
    const fix = `Its line may have been reworded. ${SCRIPT} has each line's file name`;
    this.project.warn("unused_recording", `No line uses ${some(unused)} in ${RECORDED}. ${fix}.`);
  }
}
