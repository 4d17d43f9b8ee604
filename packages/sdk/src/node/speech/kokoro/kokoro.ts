import { type ChildProcess, spawn } from "node:child_process";
import type { Socket } from "node:net";
import { availableParallelism } from "node:os";
import { type PcgError, throwIfCancelled, type Utterance, type Voice } from "@pcg-forge/core";
import { type Env, engineFailed, engineMissing, lastWords, type Speaker, tapeOf } from "../engine";
import { joined, SAMPLE_RATE, type Sound, trimmed } from "../signal";
import { megabytes, missingParts, type Places } from "./setup";
import { WORKER } from "./worker";

/** The model drops what follows 510 phonemes without a word, and hurries well before that. */
const LONGEST_PIECE = 260;
const PAUSE_SECONDS = 0.15;
const TIMEOUT_MS = 600_000;
/** The model takes about a gigabyte of memory, which a quiet server gives back. */
const IDLE_MS = 600_000;
const MOST_THREADS = 4;
const BREAKS = [/[.!?…]["”»]* /g, /[;:—] ?/g, /, /g, / /g];

/** Cuts after a sentence where it can, else after a clause, a word or anything. */
export function piecesOf(text: string, longest = LONGEST_PIECE): string[] {
  const pieces: string[] = [];
  let rest = text.trim();
  while (rest.length > longest) {
    const ends = BREAKS.map((pattern) => [...rest.slice(0, longest).matchAll(pattern)].at(-1));
    const found = ends.find((end) => end && end.index > longest / 4);
    const cut = found ? found.index + found[0].length : longest;
    pieces.push(rest.slice(0, cut).trim());
    rest = rest.slice(cut).trim();
  }
  return [...pieces, rest].filter((piece) => /\p{L}/u.test(piece));
}

type Job =
  | { is: "read"; text: string; british: boolean }
  | { is: "say"; phonemes: string; speakers: Voice["speakers"]; speed: number };

/** Kokoro in a child process, which starts on first use and again after a crash. */
export class Kokoro implements Speaker {
  private running: { child: ChildProcess; said: string } | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private idle: NodeJS.Timeout | undefined;

  constructor(
    private readonly places: Places,
    private readonly env: Env,
  ) {}

  async problem(): Promise<PcgError | undefined> {
    const { bytes, modelProblem } = await missingParts(this.places);
    if (modelProblem || bytes === 0) return modelProblem;
    return engineMissing(
      `Kokoro is not set up. Run \`pcg voice setup\`, which fetches about ${megabytes(bytes)} once. For instant placeholders, set PCG_VOICE=espeak.`,
    );
  }

  async speak(voice: Voice, line: readonly Utterance[], signal?: AbortSignal): Promise<Sound> {
    const problem = this.running ? undefined : await this.problem();
    if (problem) throw problem;
    const { ratio, speed } = tapeOf(voice);
    let phonemes = "";
    for (const part of line) {
      const job: Job = { is: "read", text: part.text, british: voice.accent === "en-gb" };
      const sounds = "ipa" in part ? part.ipa : await this.ask<string>(job, signal);
      phonemes += /^[,.;:!?]/.test(sounds) ? sounds : ` ${sounds}`;
    }
    const parts: Float32Array[] = [];
    for (const piece of piecesOf(phonemes)) {
      const job: Job = { is: "say", phonemes: piece, speakers: voice.speakers, speed };
      parts.push(trimmed({ samples: await this.ask<Float32Array>(job, signal), rate: SAMPLE_RATE }));
    }
    const samples = parts.length > 0 ? joined(parts, SAMPLE_RATE * PAUSE_SECONDS) : new Float32Array();
    return { samples, rate: SAMPLE_RATE * ratio };
  }

  close(): void {
    clearTimeout(this.idle);
    this.running?.child.kill("SIGKILL");
    this.running = undefined;
  }

  /** One job at a time, in turn, so that a long line does not hold up someone else's short one. */
  private ask<Reply>(job: Job, signal?: AbortSignal): Promise<Reply> {
    const reply = this.queue.then(async () => {
      throwIfCancelled(signal);
      // Ctrl-C reaches the child too, which is no crash.
      return (await this.run(job).finally(() => throwIfCancelled(signal))) as Reply;
    });
    this.queue = reply.catch(() => undefined);
    return reply;
  }

  private start(): NonNullable<Kokoro["running"]> {
    const threads = Number(this.env.PCG_KOKORO_THREADS) || Math.min(MOST_THREADS, availableParallelism());
    const child = spawn(process.execPath, ["--input-type=module", "-e", WORKER, this.places.model, String(threads)], {
      cwd: this.places.runtime,
      stdio: ["ignore", "ignore", "pipe", "ipc"],
      serialization: "advanced",
      windowsHide: true,
    });
    const running = { child, said: "" };
    const forget = (): void => {
      if (this.running === running) this.running = undefined;
    };
    child.on("error", forget).on("close", forget);
    child.stderr?.on("data", (chunk) => {
      running.said = (running.said + chunk).slice(-4000);
    });
    // Only a job's own timer keeps the program alive, so a script that never closes the box still ends.
    for (const handle of [child, child.channel, child.stderr as Socket | null]) handle?.unref();
    return running;
  }

  private run(job: Job): Promise<unknown> {
    clearTimeout(this.idle);
    this.running ??= this.start();
    const running = this.running;
    const { child } = running;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        running.said = "it gave no answer in ten minutes";
        this.close();
        crashed();
      }, TIMEOUT_MS);
      const settle = (): void => {
        clearTimeout(timer);
        child.off("message", answered).off("close", crashed).off("error", crashed);
      };
      const answered = (reply: unknown): void => {
        settle();
        this.idle = setTimeout(() => this.close(), IDLE_MS).unref();
        resolve(reply);
      };
      const crashed = (): void => {
        settle();
        const fix = "Try again. If it keeps stopping, free some memory, or run `pcg voice setup --force`";
        reject(engineFailed(`Kokoro stopped before it finished${lastWords(running.said)}. ${fix}.`));
      };
      child.on("message", answered).on("close", crashed).on("error", crashed);
      child.send(job, () => undefined);
    });
  }
}
