/**
 * The program of the child process. It runs in the runtime's folder, where its imports are found, so that nothing of
 * Kokoro or of its GPL phonemiser is part of this package.
 */
export const WORKER = `
import { readFileSync } from "node:fs";

process.on("disconnect", () => process.exit());

const STYLE = 256;
const loading = (async () => {
  const { KokoroTTS } = await import("kokoro-js");
  const { AutoTokenizer, StyleTextToSpeech2Model, Tensor, env } = await import("@huggingface/transformers");
  env.allowRemoteModels = false;
  const [folder, threads] = process.argv.slice(-2);
  const session_options = { intraOpNumThreads: Number(threads) };
  const model = await StyleTextToSpeech2Model.from_pretrained(folder, { dtype: "fp32", session_options });
  // kokoro-js keeps its reading of text private. With no model and no tokenizer, generate() gives the phonemes.
  const reader = new KokoroTTS(null, (phonemes) => ({ input_ids: phonemes }));
  reader.generate_from_ids = (phonemes) => phonemes;
  return { reader, model, Tensor, tokenizer: await AutoTokenizer.from_pretrained(folder) };
})();

const jobs = {
  read: ({ reader }, { text, british }) => reader.generate(text, { voice: british ? "bf_emma" : "af_heart" }),

  async say({ model, Tensor, tokenizer }, { phonemes, speakers, speed }) {
    const { input_ids } = tokenizer(phonemes);
    // A speaker has one style for each length of input.
    const start = (input_ids.dims.at(-1) - 2) * STYLE * 4;
    const total = speakers.reduce((sum, { weight }) => sum + weight, 0);
    const style = new Float32Array(STYLE);
    for (const { name, weight } of speakers) {
      const styles = readFileSync("node_modules/kokoro-js/voices/" + name + ".bin");
      for (let i = 0; i < STYLE; i++) style[i] += (styles.readFloatLE(start + i * 4) * weight) / total;
    }
    const { waveform } = await model({
      input_ids,
      style: new Tensor("float32", style, [1, STYLE]),
      speed: new Tensor("float32", [speed], [1]),
    });
    return waveform.data;
  },
};

process.on("message", async (job) => process.send(await jobs[job.is](await loading, job)));
`;
