export { checkPacks, type PackCheck } from "./check";
export { createPack } from "./create";
export { readPack } from "./read";
export { type WritePackOptions, type WrittenPack, writePack } from "./write";
