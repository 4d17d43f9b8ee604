import { PcgError, type Writer } from "@pcg-forge/core";
import type { ModelOptions } from "./options";

export function createModelWriter(_options: ModelOptions, _env: Readonly<Record<string, string | undefined>>): Writer {
  throw new PcgError("invalid_request", "This version has only the built-in writer.");
}
