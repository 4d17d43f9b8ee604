import type { ForgeOptions, ModelOptions } from "@pcg-forge/sdk";
import { diskCache } from "@pcg-forge/sdk/node";
import type { Command } from "commander";

export interface ModelFlags {
  model?: string;
  concurrency?: string;
  maxCalls?: string;
  timeout?: string;
  cache?: boolean;
}

/** The flags of every command that can call a model. */
export function addModelOptions(command: Command): void {
  command
    .optionsGroup("Model writer:")
    .option("--model <name>", "The model to ask, in place of PCG_MODEL")
    .option("--concurrency <number>", "Calls at once (default: 4)")
    .option("--max-calls <number>", "Stop after this many calls, keeping what is finished")
    .option("--timeout <seconds>", "How long one call may take (default: 180)")
    .option("--no-cache", "Ask again, and keep no replies")
    .optionsGroup("Options:");
}

/** What `createForge` needs, for these flags. The SDK reads the numbers, and refuses bad ones. */
export function forgeOptions({ model, concurrency, maxCalls, timeout, cache }: ModelFlags = {}): ForgeOptions {
  const options = {
    model,
    concurrency,
    maxCalls,
    timeoutSeconds: timeout,
    cache: cache === false ? undefined : diskCache(),
  };
  return { model: options as ModelOptions };
}
