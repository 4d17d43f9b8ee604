// Loaded on demand. Importing these by name keeps the rest of the Node SDK out of their chunk.
export { readData, readResourceFile, readSetting } from "@pcg-forge/sdk/node";
