export * from "./build";
export { type BundleReport, type WriteBundleOptions, writeBundle } from "./bundle";
export { type DataFile, readData } from "./data-file";
export { cacheFolder, diskCache } from "./disk-cache";
export { fileError, writeWhole } from "./files";
export { readResourceFile, readSetting } from "./inputs";
export { withLock } from "./lock";
export * from "./speech";
export { readText } from "./text-file";
