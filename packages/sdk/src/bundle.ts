import { type Resource, readResources, termsOf, type Voice } from "@pcg-forge/core";
import type { BundleFile, BundleFormat, BundleOptions } from "@pcg-forge/exporters";
import { rasteriserFor } from "./png";

export type { BundleFile, BundleFormat, BundleOptions };

// The exporters load on first use, so that a plain run starts without them.

export async function bundle(
  resources: readonly Partial<Resource | Voice>[],
  format: BundleFormat,
  options?: BundleOptions,
): Promise<BundleFile[]> {
  const { bundleResources, bundleFormatOf, drawPictures } = await import("@pcg-forge/exporters");
  const known = bundleFormatOf(format);
  const hasWorld = Array.isArray(resources) && resources.some((one) => one?.kind === "world");
  const drawable = hasWorld ? readResources(resources, undefined, termsOf(options?.setting)) : [];
  const pictures = await drawPictures(drawable, rasteriserFor(), options?.onWarning);
  return bundleResources(resources, known, { ...options, pictures });
}

/**
 * @example
 * const bytes = await zipBundle(await forge.bundle(resources, "godot"));
 */
export async function zipBundle(files: readonly BundleFile[]): Promise<Uint8Array> {
  return (await import("@pcg-forge/exporters")).zipBundle(files);
}
