import { formatNames, KINDS, listed, resourceKinds } from "@pcg-forge/core";
import * as z from "zod/mini";
import { apiModels } from "../models";
import { about, component, data, done, jsonObject, line, type Routes, time } from "../route";

export function generateBody() {
  const modules = Object.values(resourceKinds).map(({ module }) => module);
  const seed = () => z.union([z.string(), z.number()]);
  const maybe = <Schema extends z.ZodMiniType>(description: string, schema: Schema) =>
    about(description, z.nullish(schema));
  return z.strictObject({
    module: about(`${listed(modules, "or")}. A kind's name works too.`, z.string()),
    config: maybe("The module's fields.", component("Config", jsonObject())),
    export_format: maybe(
      `Also return the results as a file: ${formatNames().join(", ")}, or an object with format and export options.`,
      z.union([z.string(), jsonObject()]),
    ),
    seed: maybe("One is chosen, and reported, when it is left out.", seed()),
    text: maybe("Free text, which sets fields that config leaves out.", z.string()),
    writer: maybe("builtin or model.", z.string()),
    vary: maybe("Spreads fields over the batch: by path, a list, { from, to } or weights.", jsonObject()),
    setting: maybe("Your world, as a Setting. It takes the place of the project's.", jsonObject()),
    cast: maybe("Existing resources for the new ones to link to.", z.union([z.array(z.unknown()), jsonObject()])),
    packs: maybe("Your own content as data, on top of the setting's packs.", z.array(z.unknown())),
    history_seed: maybe("Draws the shared history from another seed.", seed()),
    prose: maybe("false gives the same names, facts and numbers, with the prose fields empty.", z.boolean()),
    project_id: maybe("Adds the results to this project, and uses its setting and its resources.", z.string()),
    save: maybe("Puts the results in your library.", z.boolean()),
    isApiCall: maybe("Ignored: a request with a key is an API call.", z.boolean()),
  });
}

export function generationRoutes() {
  const { byKind, resource, file, meta, usage, warnings } = apiModels();
  const kind = z.enum(KINDS);
  const preset = component(
    "Preset",
    z.object({ id: z.string(), kind, name: z.string(), request: jsonObject(), updated_at: time() }),
  );
  const customOption = component(
    "CustomOption",
    z.object({ id: z.string(), kind, field: z.string(), value: z.string() }),
  );
  return {
    "POST /v1/generate": {
      id: "generate",
      summary: "Generate resources of any kind",
      description:
        "Costs one unit if it succeeds. The results are kept in your history, under fresh ids, at version 1.",
      access: "user",
      idempotent: true,
      aliases: ["/functions/v1/pcg-unified"],
      body: generateBody(),
      reply: z.object({
        data: byKind,
        related: z.optional(
          about(
            "What the results needed and the cast lacked. These are stored too, and cost nothing more.",
            z.array(resource),
          ),
        ),
        export: z.optional(z.extend(file, { files: z.optional(z.array(file)), warnings: z.optional(warnings) })),
        meta,
      }),
    },
    "GET /v1/usage": { id: "getUsage", summary: "This month's usage", access: "user", reply: data(usage) },
    "GET /v1/presets": {
      id: "listPresets",
      summary: "List your presets",
      access: "user",
      query: z.strictObject({ kind: z.optional(kind) }),
      reply: data(z.array(preset)),
    },
    "POST /v1/presets": {
      id: "savePreset",
      summary: "Save a form as a preset",
      description: "A name that another of your presets of this kind has is a 409.",
      access: "user",
      body: z.strictObject({
        kind,
        name: line(100),
        request: about("Any of config, vary, text, seed and writer. It is checked, then kept as given.", jsonObject()),
        replace: z.optional(about("Replaces the preset that has this name.", z.boolean())),
      }),
      status: 201,
      reply: data(preset),
    },
    "DELETE /v1/presets/:id": { id: "deletePreset", summary: "Delete a preset", access: "user", reply: done() },
    "GET /v1/custom-options": {
      id: "listCustomOptions",
      summary: "List the values that you added to choices",
      access: "user",
      query: z.strictObject({ kind: z.optional(kind) }),
      reply: data(z.array(customOption)),
    },
    "POST /v1/custom-options": {
      id: "addCustomOption",
      summary: "Add a value to a choice",
      description: "Adding it again changes nothing.",
      access: "user",
      body: z.strictObject({ kind, field: about("The config field's path.", line(100)), value: line(200) }),
      status: 201,
      reply: data(customOption),
    },
    "DELETE /v1/custom-options/:id": {
      id: "deleteCustomOption",
      summary: "Remove a value that you added",
      access: "user",
      reply: done(),
    },
  } as const satisfies Routes;
}
