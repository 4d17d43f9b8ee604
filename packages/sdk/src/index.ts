export {
  type CastInput,
  type Character,
  type ConfigOf,
  designVoices,
  type ErrorCode,
  type Exported,
  type ExportFormat,
  type ExportOptions,
  followRenames,
  type GenerateRequest,
  type Interpretation,
  type Item,
  type Kind,
  type KindName,
  type Loot,
  type Meta,
  type Name,
  type Origin,
  type Pack,
  type PackProblem,
  PcgError,
  type Quest,
  type Rendered,
  type RenderedFile,
  type Resource,
  type ResourceOf,
  roll,
  type SettingInput,
  type Spread,
  type Voice,
  type VoiceEngine,
  type Warning,
  type WriterName,
} from "@pcg-forge/core";
export { type BundleFile, type BundleFormat, type BundleOptions, zipBundle } from "./bundle";
export * from "./client";
/** @internal */
export { isPackFile, parsePackFiles } from "./data/pack-files";
export { parseSettingFile } from "./data/setting-file";
export { createForge, type Forge } from "./forge";
export type { DryRun } from "./model/dry-run";
export type { ModelOptions, ReplyCache } from "./model/options";
export { type ModelStatus, modelStatus } from "./model/status";
export type {
  CallOptions,
  ForgeOptions,
  Generated,
  Progress,
  Related,
  Rerolled,
  RerollOptions,
  ResourceStream,
} from "./types";
