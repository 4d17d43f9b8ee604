// Loaded on demand. Importing this by name keeps the rest of the Node SDK out of its chunk.
export { writeWhole } from "@pcg-forge/sdk/node";
