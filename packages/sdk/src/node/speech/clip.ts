import type { AudioFormat } from "@pcg-forge/core";
import { fromPcm16, inSlices, joined, peakOf, SAMPLE_RATE } from "./signal";

export const WAV_HEADER = 44;
const MP3_KILOBITS = 64;
const PEAKS = 64;
const PAUSE_SECONDS = 0.5;

function wavHeader(dataBytes: number): Buffer {
  const header = Buffer.alloc(WAV_HEADER);
  header.write("RIFF----WAVEfmt ", "latin1");
  header.writeUInt32LE(dataBytes + WAV_HEADER - 8, 4);
  header.writeUInt32LE(16, 16);
  // Plain PCM, in one channel.
  header.writeUInt16LE(1, 20);
  header.writeUInt16LE(1, 22);
  header.writeUInt32LE(SAMPLE_RATE, 24);
  header.writeUInt32LE(SAMPLE_RATE * 2, 28);
  header.writeUInt16LE(2, 32);
  header.writeUInt16LE(16, 34);
  header.write("data", 36, "latin1");
  header.writeUInt32LE(dataBytes, 40);
  return header;
}

/** One spoken line: mono, 24 kHz, 16 bits. */
export class Clip {
  private constructor(
    readonly text: string,
    /** A whole WAV file. */
    readonly wav: Uint8Array,
    /** It came from the cache, and no engine ran. */
    readonly cached: boolean,
  ) {}

  static fromSamples(text: string, samples: Float32Array): Clip {
    const data = new DataView(new ArrayBuffer(samples.length * 2));
    for (let i = 0; i < samples.length; i++) data.setInt16(i * 2, Math.round((samples[i] as number) * 32_768), true);
    return new Clip(text, Buffer.concat([wavHeader(data.byteLength), new Uint8Array(data.buffer)]), false);
  }

  /** From an earlier clip's `wav`. Nothing, where the bytes are cut short or are another file. */
  static fromWav(text: string, wav: Uint8Array): Clip | undefined {
    const isWhole = wav.length > WAV_HEADER && wavHeader(wav.length - WAV_HEADER).equals(wav.subarray(0, WAV_HEADER));
    return isWhole ? new Clip(text, wav, true) : undefined;
  }

  /** One clip of several, with a pause between them. */
  static merge(clips: readonly Clip[]): Clip {
    const parts = clips.map((clip) => clip.samples());
    return Clip.fromSamples(clips.map(({ text }) => text).join("\n"), joined(parts, SAMPLE_RATE * PAUSE_SECONDS));
  }

  /** In seconds. */
  get duration(): number {
    return Math.round(((this.wav.length - WAV_HEADER) / 2 / SAMPLE_RATE) * 1000) / 1000;
  }

  samples(): Float32Array {
    return fromPcm16(this.wav.subarray(WAV_HEADER));
  }

  /** Its waveform, as 64 heights from 0 to 100. */
  peaks(): number[] {
    const samples = this.samples();
    const edge = (i: number): number => Math.floor((samples.length * i) / PEAKS);
    const peaks = Array.from({ length: PEAKS }, (_, i) => peakOf(samples.subarray(edge(i), edge(i + 1))));
    const highest = Math.max(...peaks) || 1;
    return peaks.map((peak) => Math.round((100 * peak) / highest));
  }

  /** A whole file. */
  async encode(format: AudioFormat): Promise<Uint8Array> {
    if (format === "wav") return this.wav;
    const encoder = await (await import("wasm-media-encoders")).createMp3Encoder();
    encoder.configure({ sampleRate: SAMPLE_RATE, outputSampleRate: SAMPLE_RATE, channels: 1, bitrate: MP3_KILOBITS });
    const samples = this.samples();
    // The encoder reuses its buffer, so each part is copied.
    const parts: Uint8Array[] = [];
    await inSlices(samples.length, (from, to) => parts.push(encoder.encode([samples.subarray(from, to)]).slice()));
    return Buffer.concat([...parts, encoder.finalize()]);
  }
}
