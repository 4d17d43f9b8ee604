import { formatNames } from "@pcg-forge/core";
import * as z from "zod/mini";
import { apiModels } from "../models";
import { about, data, type Routes } from "../route";
import { API_LIMITS } from "../rules";
import { generateBody } from "./generation";

export function jobRoutes() {
  const { job } = apiModels();
  return {
    "POST /v1/jobs": {
      id: "startJob",
      summary: "Start a large batch in the background",
      description:
        `Makes up to ${API_LIMITS.resourcesInJob} resources, or a batch of voice lines. It costs one unit for each ` +
        "request that it stands for. GET /v1/resources?job_id= lists the resources as they are stored.",
      access: "user",
      idempotent: true,
      body: generateBody(),
      status: 202,
      reply: data(job),
    },
    "GET /v1/jobs": { id: "listJobs", summary: "List your 100 newest jobs", access: "user", reply: data(z.array(job)) },
    "GET /v1/jobs/:id": { id: "getJob", summary: "A job's progress", access: "user", reply: data(job) },
    "POST /v1/jobs/:id/cancel": {
      id: "cancelJob",
      summary: "Cancel a job",
      description: "What it has stored is kept, and the rest is refunded. A job that has ended stays as it is.",
      access: "user",
      reply: data(job),
    },
    "GET /v1/jobs/:id/download": {
      id: "downloadJob",
      summary: "Download what an ended job made",
      access: "user",
      query: z.strictObject({
        format: z.optional(about("For resources: the job's export_format, or else json.", z.enum(formatNames()))),
      }),
      reply: { file: "application/octet-stream" },
    },
  } as const satisfies Routes;
}
