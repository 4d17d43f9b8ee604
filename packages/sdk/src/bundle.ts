import type { Resource, Voice } from "@pcg-forge/core";
import type { BundleFile, BundleFormat, BundleOptions } from "@pcg-forge/exporters";

export type { BundleFile, BundleFormat, BundleOptions };

// The exporters load on first use, so that a plain run starts without them.

export async function bundle(
  resources: readonly Partial<Resource | Voice>[],
  format: BundleFormat,
  options?: BundleOptions,
): Promise<BundleFile[]> {
  return (await import("@pcg-forge/exporters")).bundleResources(resources, format, options);
}

/**
 * @example
 * const bytes = await zipBundle(await forge.bundle(resources, "godot"));
 */
export async function zipBundle(files: readonly BundleFile[]): Promise<Uint8Array> {
  return (await import("@pcg-forge/exporters")).zipBundle(files);
}
