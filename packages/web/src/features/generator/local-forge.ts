import { createForge } from "@pcg-forge/sdk";

/** The built-in generators, in the browser. Import this lazily: it is large. */
export const forge = createForge();
