import { setImmediate } from "node:timers/promises";

export const SAMPLE_RATE = 24_000;
/** In LUFS. It leaves room for the peaks of speech. */
export const LOUDNESS = -20;

/** Mono samples from -1 to 1. */
export interface Sound {
  samples: Float32Array;
  rate: number;
}

/** Long loops stop after this many samples, so that a server's other requests get their turn. */
const SLICE = 24_000;

export async function inSlices(length: number, work: (from: number, to: number) => void): Promise<void> {
  for (let from = 0; from < length; from += SLICE) {
    work(from, Math.min(length, from + SLICE));
    await setImmediate();
  }
}

export function joined(parts: readonly Float32Array[], gap: number): Float32Array {
  const whole = new Float32Array(parts.reduce((sum, { length }) => sum + length + gap, -gap));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length + gap;
  }
  return whole;
}

export function fromPcm16(bytes: Uint8Array): Float32Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const samples = new Float32Array(bytes.length >> 1);
  for (let i = 0; i < samples.length; i++) samples[i] = view.getInt16(i * 2, true) / 32_768;
  return samples;
}

const LOBES = 12;
const STEPS = 512;

/** To `SAMPLE_RATE`, through a windowed sinc. A false `rate` moves the pitch, the formants and the pace together. */
export async function resampled({ samples, rate }: Sound): Promise<Float32Array> {
  if (rate === SAMPLE_RATE) return samples;
  const kernel = Float32Array.from({ length: LOBES * STEPS + 1 }, (_, i) => {
    const x = (Math.PI * i) / STEPS;
    return i === 0 ? 1 : (Math.sin(x) / x) * (0.5 + 0.5 * Math.cos(x / LOBES));
  });
  const step = rate / SAMPLE_RATE;
  const cutoff = 0.95 * Math.min(1, 1 / step);
  const reach = LOBES / cutoff;
  const result = new Float32Array(Math.floor(samples.length / step));
  await inSlices(result.length, (from, to) => {
    for (let i = from; i < to; i++) {
      const centre = i * step;
      const last = Math.min(samples.length - 1, Math.floor(centre + reach));
      let sum = 0;
      for (let j = Math.max(0, Math.ceil(centre - reach)); j <= last; j++)
        sum += (samples[j] as number) * (kernel[Math.round(Math.abs(j - centre) * cutoff * STEPS)] as number);
      result[i] = sum * cutoff;
    }
  });
  return result;
}

export function peakOf(samples: Float32Array): number {
  let peak = 0;
  for (let i = 0; i < samples.length; i++) peak = Math.max(peak, Math.abs(samples[i] as number));
  return peak;
}

/** 46 dB under the peak, which keeps a soft first consonant. */
const AUDIBLE = 0.005;

/** Without the silence at its ends. A short margin stays, and fades, so that nothing clicks. */
export function trimmed({ samples, rate }: Sound): Float32Array {
  const floor = peakOf(samples) * AUDIBLE;
  const isAudible = (sample: number): boolean => Math.abs(sample) > floor;
  const from = Math.max(0, samples.findIndex(isAudible) - Math.round(rate * 0.04));
  const result = samples.slice(from, samples.findLastIndex(isAudible) + Math.round(rate * 0.08));
  const fade = Math.min(Math.round(rate * 0.005), result.length >> 1);
  for (let i = 0; i < fade; i++) {
    for (const at of [i, result.length - 1 - i]) result[at] = ((result[at] as number) * i) / fade;
  }
  return result;
}

/** One of the two filters that weight sound as ears do, in ITU-R BS.1770. Without `gain` it is a high-pass. */
function weighting(frequency: number, q: number, gain?: number): (sample: number) => number {
  const k = Math.tan((Math.PI * frequency) / SAMPLE_RATE);
  const a0 = 1 + k / q + k * k;
  const [a1, a2] = [(2 * (k * k - 1)) / a0, (1 - k / q + k * k) / a0];
  const high = 10 ** ((gain ?? 0) / 20);
  const band = (Math.sqrt(high) * k) / q;
  const [b0, b1, b2] = gain
    ? [(high + band + k * k) / a0, (2 * (k * k - high)) / a0, (high - band + k * k) / a0]
    : [1, -2, 1];
  let [z1, z2] = [0, 0];
  return (x) => {
    const y = b0 * x + z1;
    z1 = b1 * x - a1 * y + z2;
    z2 = b2 * x - a2 * y;
    return y;
  };
}

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Integrated loudness in LUFS, over blocks of 400 ms, leaving out the pauses. */
async function loudnessOf(samples: Float32Array): Promise<number> {
  const [shelf, highPass] = [weighting(1681.974, 0.707175, 3.99984), weighting(38.1355, 0.500327)];
  const tenth = SAMPLE_RATE / 10;
  const tenths = new Float64Array(Math.ceil(samples.length / tenth));
  await inSlices(samples.length, (from, to) => {
    for (let i = from; i < to; i++) {
      const at = Math.floor(i / tenth);
      tenths[at] = (tenths[at] as number) + highPass(shelf(samples[i] as number)) ** 2 / tenth;
    }
  });
  const blocks = Array.from({ length: Math.max(1, tenths.length - 3) }, (_, i) => mean([...tenths.slice(i, i + 4)]));
  const gate = mean(blocks) / 10;
  return -0.691 + 10 * Math.log10(mean(blocks.filter((power) => power >= gate)));
}

const KNEE = 0.7;
const CEILING = 0.89;

/** At `LOUDNESS`. The rare peak that would pass -1 dB is rounded off. */
export async function levelled(samples: Float32Array): Promise<Float32Array> {
  const gain = 10 ** ((LOUDNESS - (await loudnessOf(samples))) / 20);
  const result = new Float32Array(samples.length);
  await inSlices(samples.length, (from, to) => {
    for (let i = from; i < to; i++) {
      const value = (samples[i] as number) * gain;
      const over = Math.abs(value) - KNEE;
      result[i] = over <= 0 ? value : Math.sign(value) * (KNEE + (CEILING - KNEE) * Math.tanh(over / (CEILING - KNEE)));
    }
  });
  return result;
}
