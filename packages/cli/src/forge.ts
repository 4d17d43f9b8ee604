import type { ForgeOptions } from "@pcg-forge/sdk";
import type { Command } from "commander";

export type ModelFlags = Record<never, never>;

/** The flags of every command that can call a model. */
export function addModelOptions(_command: Command): void {}

/** What `createForge` needs, for these flags. */
export function forgeOptions(_flags: ModelFlags = {}): ForgeOptions {
  return {};
}
