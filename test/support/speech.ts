// Real programs that make and decode speech, and stand-ins for Kokoro's runtime and for ElevenLabs.
import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { json } from "node:stream/consumers";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { findTool } from "./tools";

const tool = (name) => ({
  title: name,
  path: findTool({ names: [name] }),
  howToGet: `Install it (apt install ${name}).`,
});
export const [espeak, ffmpeg] = [tool("espeak-ng"), tool("ffmpeg")];

/** A file's samples at 24 kHz, as ffmpeg decodes them. `format` is what the file must be. */
export function decode(bytes, format) {
  const args = ["-v", "error", "-xerror", "-f", format, "-i", "-", "-ac", "1", "-ar", "24000", "-f", "f32le", "-"];
  const raw = execFileSync(ffmpeg.path, args, { input: bytes, maxBuffer: 1e8 });
  const samples = new Float32Array(Uint8Array.from(raw).buffer);
  const level = Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length);
  return { samples, seconds: samples.length / 24_000, level };
}

export function expectSpeech(bytes, format, seconds) {
  const sound = decode(bytes, format);
  // An MP3 is padded to whole frames.
  expect(Math.abs(sound.seconds - seconds)).toBeLessThan(format === "mp3" ? 0.15 : 0.002);
  expect(sound.level).toBeGreaterThan(0.03);
}

/** In LUFS, by ffmpeg's meter. */
export function loudnessOf(wav) {
  const { stderr } = spawnSync(ffmpeg.path, ["-nostats", "-i", "-", "-af", "ebur128", "-f", "null", "-"], {
    input: wav,
  });
  return Number(/Integrated loudness:\s+I:\s+(\S+)/.exec(stderr)[1]);
}

// Text stands for its own phonemes, and each gives 20 ms of a tone. Like the real model, it drops what follows 510.
const RUNTIME = {
  "kokoro-js/package.json": '{ "type": "module", "main": "index.js" }',
  "kokoro-js/index.js": `export class KokoroTTS {
    constructor(model, tokenizer) { this.tokenizer = tokenizer; }
    async generate(text) { return this.generate_from_ids(this.tokenizer(text.trim()).input_ids); }
  }`,
  "@huggingface/transformers/package.json": '{ "type": "module", "main": "index.js" }',
  "@huggingface/transformers/index.js": `import { appendFileSync, existsSync } from "node:fs";
  export const env = {};
  export class Tensor {}
  export const AutoTokenizer = {
    from_pretrained: () => (text) => ({ input_ids: { text: text.slice(0, 510), dims: [1, 2] } }),
  };
  export const StyleTextToSpeech2Model = {
    from_pretrained: () => ({ input_ids: { text } }) => {
      appendFileSync("../../said.txt", text + "\\n");
      if (text.includes("crash")) throw new Error("out of memory");
      while (text.includes("wait") && !existsSync("../../go")) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
      const data = Float32Array.from({ length: text.length * 480 }, (_, i) => text.includes("hush") ? 0 : Math.sin(i / 20) / 4);
      return { waveform: { data } };
    },
  };`,
};

const SPEAKERS = {
  af: "heart bella aoede kore sarah alloy nova sky",
  am: "michael puck fenrir echo eric liam onyx santa",
  bf: "emma isabella alice lily",
  bm: "george fable lewis daniel",
};

/**
 * A cache folder where Kokoro seems to be set up, for the group of tests, as `{ folder, env }`. The real child process
 * runs in it. It notes each piece in said.txt, crashes on "crash", is silent on "hush", and on "wait" waits for a file `go`.
 */
export function standInKokoro() {
  const kokoro = {};
  beforeAll(() => {
    const folder = mkdtempSync(join(tmpdir(), "pcg-kokoro-"));
    const modules = "kokoro/runtime-1.2.1/node_modules";
    const styles = Object.entries(SPEAKERS).flatMap(([group, names]) =>
      names.split(" ").map((name) => [`${modules}/kokoro-js/voices/${group}_${name}.bin`, Buffer.alloc(1024)]),
    );
    const model = ["config.json", "tokenizer.json", "tokenizer_config.json", "onnx/model.onnx"].map((name) => [
      `model/${name}`,
      "{}",
    ]);
    for (const [path, content] of [
      ...Object.entries(RUNTIME).map(([name, text]) => [`${modules}/${name}`, text]),
      ...styles,
      ...model,
    ]) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
    Object.assign(kokoro, { folder, env: { PCG_CACHE_DIR: folder, PCG_KOKORO_MODEL: join(folder, "model") } });
  });
  afterAll(() => rmSync(kokoro.folder, { recursive: true, force: true, maxRetries: 5 }));
  return kokoro;
}

/** The address of a server on loopback, which closes when the test ends. */
export async function serve(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

const tone = (seconds) =>
  Buffer.from(Int16Array.from({ length: seconds * 24_000 }, (_, i) => 6000 * Math.sin(i / 20)).buffer);

/** ElevenLabs' four calls. Each entry of `failures`, `[status, detail]` or a handler, answers one request. */
export async function standInElevenLabs() {
  const key = "sk_stand_in_0123456789";
  const service = { key, calls: [], slots: new Set(), failures: [] };
  const url = await serve(async (request, response) => {
    const { pathname: path, searchParams } = new URL(request.url, "http://localhost");
    const body = request.method === "POST" ? await json(request) : undefined;
    service.calls.push({ method: request.method, path, body });
    const send = (status, value) =>
      response.writeHead(status, { "content-type": "application/json", "retry-after": "0" }).end(JSON.stringify(value));
    const failure = service.failures.shift();
    if (failure) return Array.isArray(failure) ? send(failure[0], { detail: failure[1] }) : failure(response);
    if (request.headers["xi-api-key"] !== key) return send(401, { detail: { status: "invalid_api_key" } });
    const type = searchParams.get("output_format") === "pcm_24000" ? "audio/pcm" : "audio/mpeg";
    if (path === "/v1/text-to-voice/design") {
      if (body.voice_description.length < 20 || (!body.auto_generate_text && body.text.length < 100))
        return send(422, { detail: [{ msg: "String is too short" }] });
      const previews = [1, 2, 3].map((n) => ({
        generated_voice_id: `gen${service.calls.length}x${n}`,
        audio_base_64: tone(n / 2).toString("base64"),
        media_type: type,
      }));
      return send(200, { previews, text: body.text ?? "Words of its own." });
    }
    if (path === "/v1/text-to-voice") {
      service.slots.add(`slot_${body.generated_voice_id}`);
      return send(200, { voice_id: `slot_${body.generated_voice_id}` });
    }
    const slot = path.split("/").at(-1);
    if (!service.slots.has(slot)) return send(400, { detail: { status: "voice_not_found" } });
    if (request.method === "DELETE") return send(200, { status: service.slots.delete(slot) && "ok" });
    response.writeHead(200, { "content-type": type }).end(tone(1));
  });
  return Object.assign(service, {
    env: { PCG_VOICE: "elevenlabs", ELEVENLABS_API_KEY: key, ELEVENLABS_BASE_URL: url },
  });
}
