import type { Rasterise } from "@pcg-forge/core";

async function inPage(svg: string): Promise<Uint8Array> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

/** Node draws with resvg and the font that comes with us. A browser draws with its own. */
export const rasteriserFor =
  (env: Readonly<Record<string, string | undefined>> = globalThis.process?.env ?? {}): Rasterise =>
  async (svg, warn) =>
    globalThis.process?.versions?.node ? (await import("./thread")).rasteriser(env.PCG_FONTS)(svg, warn) : inPage(svg);
