import { PcgError, shown, VOICE_LIMITS, type VoiceEngine } from "@pcg-forge/core";
import type { Progress } from "@pcg-forge/sdk";
import { createVoiceBox, type SetupProgress, type VoiceBox } from "@pcg-forge/sdk/node";
import { type Env, wrongSetting } from "../../settings";

const LONGEST_SLOT_MINUTES = 10_080;

/** A server's speech engines, with the work that is under way in this process. */
export class Speech {
  /** It keeps no clips on disk: the database has the one copy. */
  readonly box: VoiceBox;
  /** A key alone switches nothing on: it may be in the environment for another program. */
  readonly engines: readonly VoiceEngine[];
  readonly slotMs: number;
  /** By the voice's id. */
  readonly speaking = new Map<string, Progress>();
  setup: { progress: SetupProgress | null; error: string | null } = { progress: null, error: null };
  private readonly closing = new AbortController();
  private readonly timers = new Set<NodeJS.Timeout>();

  constructor(env: Env) {
    this.box = createVoiceBox({ env, cache: false });
    this.engines = [...new Set<VoiceEngine>([this.box.engine, "kokoro", "espeak"])];
    const minutes = Number(env.PCG_VOICE_SLOT_MINUTES || VOICE_LIMITS.slotMinutes);
    if (!(minutes > 0 && minutes <= LONGEST_SLOT_MINUTES))
      throw wrongSetting(
        "PCG_VOICE_SLOT_MINUTES",
        shown(env.PCG_VOICE_SLOT_MINUTES),
        `above 0 and at most ${LONGEST_SLOT_MINUTES}`,
      );
    this.slotMs = minutes * 60_000;
  }

  async runSetup(bytes: number): Promise<void> {
    if (this.setup.progress) return;
    const onProgress = (progress: SetupProgress): void => {
      this.setup = { progress, error: null };
    };
    onProgress({ step: "model", done: 0, total: bytes });
    try {
      await this.box.setup({ onProgress, signal: this.closing.signal });
      this.setup = { progress: null, error: null };
    } catch (error) {
      this.setup = {
        progress: null,
        error: error instanceof PcgError ? error.message : "The set-up failed. See the server's log.",
      };
      throw error;
    }
  }

  /** A timer that a shutdown cancels. */
  after(ms: number, act: () => void): void {
    if (this.closing.signal.aborted) return;
    const timer = setTimeout(() => {
      this.timers.delete(timer);
      act();
    }, ms);
    this.timers.add(timer.unref());
  }

  close(): void {
    this.closing.abort();
    for (const timer of this.timers) clearTimeout(timer);
    this.box.close();
  }
}
