import { type GenerateRequest, isRecord, type Kind, type Meta, type Resource, type User } from "@pcg-forge/core";
import { api, refresh } from "../../app/api";
import type { FormModel, FormRequest } from "../../form/state";
import { remember } from "../resource/changes";

/** One click's results. The resources themselves are read by id, since they may change. */
export interface Batch {
  ids: string[];
  /** Those that Reroll the Rest leaves alone. */
  kept: string[];
  meta: Meta;
  request: FormRequest;
  projectId: string;
}

export const readBatch = (stored: unknown): Batch | undefined =>
  isRecord(stored) && Array.isArray(stored.ids) ? (stored as unknown as Batch) : undefined;

export async function generate(model: FormModel, user: User, signal: AbortSignal): Promise<Batch> {
  const request = model.request();
  const { projectId } = model.state;
  // The export dialog applies these, so a locked format cannot fail the generation.
  const config = Object.fromEntries(Object.entries(request.config).filter(([path]) => !model.field(path).forExport));
  const { resources, meta } = await api.generate(model.kind, { ...request, config } as GenerateRequest, {
    projectId: projectId || undefined,
    signal,
  });
  const now = new Date().toISOString();
  const record = { created_at: now, updated_at: now, version: 1, user_id: user.id, can_edit: true };
  for (const resource of resources)
    remember({ ...resource, ...record, saved: projectId !== "", project_ids: projectId ? [projectId] : [] });
  void refresh();
  return { ids: resources.map(({ id }) => id), kept: [], meta, request, projectId };
}

/** A link's results, made in the browser, so that opening one costs nothing and stores nothing. */
export async function previewOf(kind: Kind, request: FormRequest): Promise<Resource[]> {
  const { forge } = await import("./local-forge");
  return (await forge.generate(kind, request as GenerateRequest)).resources;
}
