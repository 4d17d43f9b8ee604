export { bundleFormatOf, bundleResources } from "./bundle";
export { refuseSharedIds, someOf } from "./contents";
export { fingerprintOf } from "./fingerprint";
export { isStarter } from "./godot/dungeon-tiles";
export {
  MANIFEST_FILE,
  MANIFEST_VERSION,
  type Manifest,
  manifestText,
  mergeManifests,
  readManifest,
  SOURCE_FILE,
} from "./manifest";
export { drawPictures, isPictured, reusing } from "./pictures";
export { README_FILE } from "./readme";
export type { BundleFile, BundleFormat, BundleOptions } from "./types";
export { unzipBundle, zipBundle } from "./zip";
