import { PcgError, parseWriter, type WriterName } from "@pcg-forge/core";
import type { ForgeOptions } from "../types";
import { modelSettings } from "./options";

export interface ModelStatus {
  writer: WriterName;
  model: string;
  baseUrl: string;
  hasKey: boolean;
  /** What the server offers. Missing where it was not asked, or did not answer. */
  models?: string[];
  problem?: PcgError;
}

const PATIENCE_SECONDS = 10;

/** How the writer is configured, and whether its server answers. A key alone switches nothing on, so it asks no one. */
export async function modelStatus({
  writer,
  model = {},
  env = globalThis.process?.env ?? {},
}: ForgeOptions = {}): Promise<ModelStatus> {
  const settings = modelSettings({ ...model, timeoutSeconds: model.timeoutSeconds ?? PATIENCE_SECONDS }, env);
  const status: ModelStatus = {
    writer: writer ?? parseWriter(env.PCG_WRITER || "builtin"),
    model: settings.model,
    baseUrl: settings.baseUrl,
    hasKey: settings.apiKey !== undefined,
  };
  if (status.writer === "builtin" && settings.isOpenAi) return status;
  try {
    const { Connection } = await import("./connection");
    return { ...status, models: await new Connection(settings).models() };
  } catch (error) {
    if (error instanceof PcgError) return { ...status, problem: error };
    throw error;
  }
}
