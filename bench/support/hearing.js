// Whisper, run by the library that `pcg voice setup` installs, and the word error rate of what it hears.
import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { cacheFolder } from "../../dist/node.js";

export const WHISPER = "Xenova/whisper-tiny";

/** From 24 kHz to 16, through a windowed sinc. */
function forWhisper(samples) {
  return Float32Array.from({ length: Math.floor(samples.length / 1.5) }, (_, i) => {
    let sum = 0;
    for (let j = Math.ceil(i * 1.5 - 12); j <= i * 1.5 + 12; j++) {
      const x = (Math.PI * (j - i * 1.5)) / 1.5;
      sum += (samples[j] ?? 0) * (x === 0 ? 1 : (Math.sin(x) / x) * (0.5 + 0.5 * Math.cos(x / 8)));
    }
    return sum / 1.5;
  });
}

/** A function from at most 30 seconds of samples to their words. */
export async function openWhisper() {
  const home = join(cacheFolder(), "kokoro");
  const runtime = readdirSync(home).find((name) => name.startsWith("runtime-"));
  const { env, pipeline } = createRequire(join(home, runtime, "package.json"))("@huggingface/transformers");
  env.cacheDir = join(cacheFolder(), "whisper");
  const session_options = { intraOpNumThreads: 1 };
  const whisper = await pipeline("automatic-speech-recognition", WHISPER, { dtype: "fp32", session_options });
  return async (samples) => (await whisper(forWhisper(samples), { language: "en", task: "transcribe" })).text.trim();
}

const NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const plain = (word) => (/^\d+$/.test(word) && NUMBERS[word]) || word.toLowerCase().replace(/['’]/g, "");
export const wordsIn = (text) => (text.match(/[\p{L}\p{N}'’]+/gu) ?? []).map(plain).filter(Boolean);

/** Words with a capital inside a sentence, and those of `known`. */
export function namesIn(text, known) {
  const inside = text.match(/(?<=[\p{L},;] )(?!I\b)\p{Lu}[\p{L}'’]+/gu) ?? [];
  return new Set(wordsIn([...inside, known].join(" ")));
}

/** Edit distance in words. A name counts for nothing, and may be heard as up to three words. */
export function errorsIn(said, heard, names = new Set()) {
  const [wanted, got] = [wordsIn(said), wordsIn(heard)];
  let row = Array.from({ length: got.length + 1 }, (_, j) => j);
  for (const word of wanted) {
    const next = [];
    for (let j = 0; j <= got.length; j++) {
      const matched = names.has(word)
        ? Math.min(...row.slice(Math.max(0, j - 3), j + 1))
        : Math.min(row[j] + 1, j > 0 ? row[j - 1] + (word === got[j - 1] ? 0 : 1) : Infinity);
      next.push(Math.min(matched, j > 0 ? next[j - 1] + 1 : Infinity));
    }
    row = next;
  }
  return { errors: row.at(-1), words: wanted.filter((word) => !names.has(word)).length };
}
