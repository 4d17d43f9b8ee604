import type { Worker } from "node:worker_threads";
import { PcgError, type Rasterise, shown } from "@pcg-forge/core";

// Through getBuiltinModule, because the browser's build of the SDK holds this file too.
const { readFile } = process.getBuiltinModule("node:fs/promises");
const { delimiter } = process.getBuiltinModule("node:path");
const packages = process.getBuiltinModule("node:module").createRequire(import.meta.url);

const PROGRAM = `
const { parentPort, workerData } = process.getBuiltinModule("node:worker_threads");
const { readFileSync } = process.getBuiltinModule("node:fs");
const { initWasm, Resvg } = process.getBuiltinModule("node:module").createRequire(workerData.wasm)(workerData.library);
const ready = initWasm(readFileSync(workerData.wasm));
parentPort.on("message", async ({ svg, fontBuffers }) => {
  await ready;
  const drawing = new Resvg(svg, { font: { fontBuffers, defaultFontFamily: "Alegreya" } });
  const picture = drawing.render();
  parentPort.postMessage(picture.asPng());
  picture.free();
  drawing.free();
});
`;
const FACES = ["400-normal", "400-italic", "700-normal"];
/** The thread never gives back the memory of its largest picture, so it ends when it has had no work for this long. */
const IDLE_MS = 5000;

let thread: Worker | undefined;
let idle: NodeJS.Timeout | undefined;
/** One picture at a time, however many are asked for. */
let queue: Promise<unknown> = Promise.resolve();

async function draw(svg: string, fontBuffers: Uint8Array[]): Promise<Uint8Array> {
  clearTimeout(idle);
  const workerData = {
    library: packages.resolve("@resvg/resvg-wasm"),
    wasm: packages.resolve("@resvg/resvg-wasm/index_bg.wasm"),
  };
  thread ??= new (process.getBuiltinModule("node:worker_threads").Worker)(PROGRAM, { eval: true, workerData });
  const worker = thread;
  const end = (): void => {
    thread = undefined;
    void worker.terminate();
  };
  worker.ref();
  worker.postMessage({ svg, fontBuffers });
  try {
    const [png] = await process.getBuiltinModule("node:events").once(worker, "message");
    worker.unref();
    idle = setTimeout(end, IDLE_MS).unref();
    return png;
  } catch (error) {
    end();
    throw new PcgError("invalid_request", `The PNG could not be drawn (${(error as Error).message}). Use svg.`);
  }
}

/** The parts of Alegreya that these texts need, and the texts that it cannot spell. */
async function letteringOf(texts: readonly string[]): Promise<{ files: string[]; beyond: string[] }> {
  const table = await readFile(packages.resolve("@fontsource/alegreya/unicode.json"), "utf8");
  const subsets = Object.entries<string>(JSON.parse(table))
    .map(([name, ranges]) => {
      const letters = ranges.replace(/(?:U\+)?([\dA-F]+),?/g, "\\u{$1}");
      return { name, letters: new RegExp(`[${letters}]`, "u") };
    })
    .reverse();
  const subsetOf = (letter: string): string | undefined => subsets.find(({ letters }) => letters.test(letter))?.name;
  const needed = new Set(["latin", ...[...new Set(texts.join(""))].flatMap((letter) => subsetOf(letter) ?? [])]);
  return {
    files: [...needed].flatMap((name) =>
      FACES.map((face) => packages.resolve(`@fontsource/alegreya/files/alegreya-${name}-${face}.woff2`)),
    ),
    beyond: texts.filter((text) => ![...text].every(subsetOf)),
  };
}

const NAMED_IN_WARNING = 3;

/** Draws on a thread of its own, so that a server goes on answering. `fonts` lists more font files, as PATH does. */
export const rasteriser =
  (fonts = ""): Rasterise =>
  async (svg, warn) => {
    const texts = [...svg.matchAll(/>([^<]+)<\/text/g)].map(([, text = ""]) => text);
    const { files, beyond } = await letteringOf(texts);
    const extra = fonts.split(delimiter).filter(Boolean);
    if (beyond.length > 0) {
      const more = beyond.length > NAMED_IN_WARNING ? ` and ${beyond.length - NAMED_IN_WARNING} more` : "";
      const names = beyond.slice(0, NAMED_IN_WARNING).map(shown).join(", ") + more;
      const outcome =
        extra.length > 0
          ? "They come from PCG_FONTS: see that it has them all"
          : "They show as boxes. Set PCG_FONTS to a font file that has them, or use svg";
      warn("missing_letters", "format", `The PNG's own font lacks letters of ${names}. ${outcome}.`);
    }
    const buffers = await Promise.all([
      ...files.map((file) => readFile(file)),
      ...extra.map((file) =>
        readFile(file).catch(() => {
          throw new PcgError("invalid_value", `PCG_FONTS names ${shown(file)}, which cannot be read. Check the path.`);
        }),
      ),
    ]);
    const drawn = queue.then(() => draw(svg, buffers));
    queue = drawn.catch(() => undefined);
    return drawn;
  };
