import { AUDIENCES, formatNames, listed, resourceKinds } from "@pcg-forge/core";
import * as z from "zod/mini";
import { type ChoiceField, choiceFields } from "../filters";
import { sorts } from "../kinds";
import { apiModels } from "../models";
import { about, between, data, done, jsonObject, line, type Routes } from "../route";
import { API_LIMITS } from "../rules";

export const resourceIds = () => z.array(line(40)).check(z.minLength(1), z.maxLength(API_LIMITS.idsInRequest));

const kindName = () => z.enum(Object.values(resourceKinds).flatMap(({ id, plural }) => [id, plural]));

function sortName() {
  const own = Object.values(resourceKinds).flatMap(({ rank, plural }) => (rank ? `${rank.sort} for ${plural}` : []));
  return about(`A kind's own order lists only that kind: ${listed(own)}.`, z.enum(sorts()));
}

const level = (description: string) => z.optional(about(description, between(0, 1_000_000)));

const choiceQuery = () =>
  Object.fromEntries(
    choiceFields().map((field) => [field, z.optional(about("Only those with this value.", line(200)))]),
  ) as Record<ChoiceField, z.ZodMiniOptional<z.ZodMiniString<string>>>;

/** Narrows a list by its kind's own fields. */
export const filterQuery = () => ({
  level: level("Only those at this level, or whose range of levels holds it."),
  min_level: level("Only those at this level or above."),
  max_level: level("Only those at this level or below."),
  ...choiceQuery(),
});

export const listQuery = () => ({
  kind: z.optional(kindName()),
  q: z.optional(
    about(
      'Words that the name, description, type or role must all hold, whole words first. "level 20" is a filter.',
      z.string().check(z.maxLength(200)),
    ),
  ),
  sort: z.optional(sortName()),
  cursor: z.optional(about("The next_cursor of the page before.", z.string().check(z.maxLength(2000)))),
  offset: z.optional(about("How many to skip, for numbered pages. A cursor is quicker.", between(0, 1_000_000))),
  limit: z.optional(about("50 when left out.", between(1, API_LIMITS.pageSize))),
});

export const pageMeta = () => ({
  total: z.int(),
  total_is_capped: about(`A search stops counting at ${API_LIMITS.countedMatches}.`, z.boolean()),
  next_cursor: z.nullable(z.string()),
});

const flag = () => z.optional(z.boolean());

const selection = () => ({
  ids: z.optional(about("These resources. With no ids, project_id or job_id, your library.", resourceIds())),
  project_id: z.optional(about("This project's resources, with its setting's stats and rarities.", z.string())),
  job_id: z.optional(about("What this job of yours made.", line(40))),
  kind: z.optional(about("Only this kind.", kindName())),
});

function exportRequest<Options extends z.core.$ZodShape>(ownOptions: Options) {
  return {
    ...selection(),
    options: z.optional(
      z.strictObject({
        prefix: z.optional(line(40)),
        includeMetadata: flag(),
        includeAnalysis: flag(),
        includeLore: flag(),
        includeStats: flag(),
        includeEnchantments: flag(),
        ...ownOptions,
      }),
    ),
  };
}

export function libraryRoutes() {
  const { stored, meta, warnings, counts, usage, project, file, brokenLink } = apiModels();
  const brokenLinks = about("Links to what the export does not hold.", z.array(brokenLink));
  const force = z.optional(about("Replaces saved or edited work, which is otherwise a 409.", z.boolean()));
  const version = () => about("The version that you read. If it has changed since, the reply is 409.", z.int());
  const related = z.optional(about("New resources that it needed. They are stored beside it.", z.array(stored)));
  const followed = about("The ids of the other resources that changed with it.", z.array(z.string()));
  const count = data(z.object({ count: z.int() }));
  return {
    "GET /v1/dashboard": {
      id: "getDashboard",
      summary: "Usage, counts and recent work",
      access: "user",
      reply: data(
        z.object({
          usage,
          active_projects: about("Those that you own.", z.int()),
          counts: about("Of your history.", counts),
          recent_generations: z.array(stored),
          recent_projects: z.array(project),
        }),
      ),
    },
    "GET /v1/library": {
      id: "getLibrary",
      summary: "Your library's counts and recent activity",
      access: "user",
      reply: data(z.object({ total: z.int(), counts, recent: z.array(stored) })),
    },
    "GET /v1/resources": {
      id: "listResources",
      summary: "Search your library or history",
      access: "user",
      query: z.strictObject({
        ...listQuery(),
        ...filterQuery(),
        scope: z.optional(
          about(
            "library when left out. history is all that you made, and all adds what your projects hold.",
            z.enum(["library", "history", "all"]),
          ),
        ),
        job_id: z.optional(about("Only what this job of yours made, saved or not.", line(40))),
        related: z.optional(
          about("Only what came with other resources or, if false, only what was asked for.", z.boolean()),
        ),
        not_in_project: z.optional(about("Leaves out what this project holds.", z.string())),
      }),
      reply: z.object({ data: z.array(stored), meta: z.object(pageMeta()) }),
    },
    "POST /v1/resources/save": {
      id: "saveResources",
      summary: "Put resources in your library, or take them out",
      access: "user",
      body: z.strictObject({ ids: resourceIds(), saved: z.optional(about("true when left out.", z.boolean())) }),
      reply: count,
    },
    "POST /v1/resources/delete": {
      id: "deleteResources",
      summary: "Delete several resources",
      description: "Deletes all of them, or none.",
      access: "user",
      body: z.strictObject({ ids: resourceIds() }),
      reply: count,
    },
    "POST /v1/resources/reroll": {
      id: "rerollResources",
      summary: "Draw several resources again",
      description: "All of them or none. It costs one unit for each request that could have made them.",
      access: "user",
      body: z.strictObject({
        ids: z.array(line(40)).check(z.minLength(1), z.maxLength(API_LIMITS.idsInReroll)),
        writer: z.optional(about("In place of the one that worded each.", z.string())),
        force,
      }),
      reply: z.object({ data: z.array(stored), related }),
    },
    "POST /v1/resources/links": {
      id: "listLinksTo",
      summary: "The links that deleting these resources would break",
      access: "user",
      body: z.strictObject({
        ids: resourceIds(),
        project_id: z.optional(about("Only the links from this project's resources.", z.string())),
      }),
      reply: data(z.array(brokenLink)),
    },
    "GET /v1/resources/:id": {
      id: "getResource",
      summary: "Read a resource",
      access: "user",
      reply: z.object({
        data: stored,
        meta: z.object({
          request: about(
            "What it was generated from. config is by path.",
            z.nullable(
              z.object({
                seed: z.string(),
                writer: z.string(),
                config: jsonObject(),
                text: z.optional(z.string()),
                vary: z.optional(jsonObject()),
              }),
            ),
          ),
        }),
      }),
    },
    "GET /v1/resources/:id/parts": {
      id: "listParts",
      summary: "List a world's places, factions and events, and what links to them, or what is in a dungeon",
      description:
        "Saving a world or a dungeon, adding it to a project, exporting it or deleting it takes its parts along.",
      access: "user",
      reply: data(z.array(stored)),
    },
    "PATCH /v1/resources/:id": {
      id: "editResource",
      summary: "Edit a resource",
      description:
        "Generated fields follow the edit, here and in the resources that are linked with this one. Nothing that a person edited changes. Putting back one of its last 20 states restores that state whole.",
      access: "user",
      body: z.strictObject({
        version: version(),
        changes: about("Top-level fields, each replaced whole. null removes an optional one.", jsonObject()),
      }),
      reply: z.object({ data: stored, meta: z.object({ warnings, followed }) }),
    },
    "POST /v1/resources/:id/reroll": {
      id: "rerollResource",
      summary: "Draw a resource, or some of its fields, again",
      description:
        "Costs one unit if it succeeds. With fields, other fields that someone edited stay. To undo it, edit the old fields back in.",
      access: "user",
      body: z.strictObject({
        fields: z.optional(about("The whole resource when left out.", z.array(line(100)).check(z.maxLength(100)))),
        version: z.optional(version()),
        writer: z.optional(about("In place of the one that worded it.", z.string())),
        force,
      }),
      reply: z.object({ data: stored, related, meta }),
    },
    "DELETE /v1/resources/:id": { id: "deleteResource", summary: "Delete a resource", access: "user", reply: done() },
    "POST /v1/export": {
      id: "exportResources",
      summary: "Export resources as one file",
      access: "user",
      body: z.strictObject({
        format: z.enum(formatNames()),
        ...exportRequest({
          audience: z.optional(about("players leaves the secrets off a dungeon's map.", z.enum(AUDIENCES))),
          compression: flag(),
          batchExport: flag(),
          fileNamingConvention: z.optional(line(200)),
        }),
      }),
      reply: z.object({
        data: z.extend(file, {
          files: z.optional(
            about(
              "With batchExport, one for each. Where a kind's own format makes several, all of them.",
              z.array(file),
            ),
          ),
          warnings: z.optional(warnings),
        }),
        meta: z.object({ broken_links: brokenLinks }),
      }),
    },
    "POST /v1/export/check": {
      id: "checkExport",
      summary: "What an export would hold, and which of its links would break",
      access: "user",
      body: z.strictObject(selection()),
      reply: data(
        z.object({
          count: z.int(),
          formats: about("Those that these resources have.", z.array(z.string())),
          for_players: about("Those of them that can leave out secrets.", z.array(z.string())),
          broken_links: brokenLinks,
        }),
      ),
    },
    "POST /v1/bundle": {
      id: "bundleResources",
      summary: "Export resources as a zipped folder for an engine",
      description: "BROKEN-LINKS.txt names any link to what was deleted, and in a whole project, to what it lacks.",
      access: "user",
      body: z.strictObject({
        format: z.enum(["godot", "unity", "unreal", "json", "csv"]),
        ...exportRequest({ localise: about("Adds string tables.", flag()) }),
      }),
      reply: { file: "application/zip" },
    },
  } as const satisfies Routes;
}
