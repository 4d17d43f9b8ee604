import type { Meta, Resource } from "@pcg-forge/core";
import { formatNames, resourceKinds, type Setting, settingSchema, WRITERS } from "@pcg-forge/core";
import * as z from "zod/mini";
import { fromKinds, schemaNameOf, storedKinds } from "./kinds";
import { about, component, jsonObject, time } from "./route";
import { PLAN_CODES, ROLES } from "./rules";

const recordFields = () => ({
  created_at: time(),
  updated_at: time(),
  version: about("Starts at 1, and rises with each change. An edit names the version that it changes.", z.int()),
  saved: about("Whether it is in its maker's library, as well as their history.", z.boolean()),
  user_id: about("Who made it. null once they have left its project.", z.nullable(z.string())),
  project_ids: about("Those of your projects that hold it.", z.array(z.string())),
  can_edit: about("Whether you may edit and reroll it. Only its maker may save it.", z.boolean()),
});

export type Stored<R = Resource> = R & z.output<z.ZodMiniObject<ReturnType<typeof recordFields>>>;

function resourceModels() {
  const kinds = Object.entries(resourceKinds).map(([kind, { plural, schema }]) => ({
    plural,
    title: schemaNameOf(kind),
    schema: schema() as unknown as z.ZodMiniObject,
  }));
  const stored = kinds.map(({ title, schema }) => component(`Stored${title}`, z.extend(schema, recordFields())));
  const lists = kinds.map(({ plural, title, schema }) => [plural, z.optional(z.array(component(title, schema)))]);
  return {
    stored: component("StoredResource", z.union(stored)) as unknown as z.ZodMiniType<Stored>,
    resource: z.union(kinds.map(({ schema }) => schema)) as unknown as z.ZodMiniType<Resource>,
    byKind: z.object(Object.fromEntries(lists)) as unknown as z.ZodMiniType<{
      [R in Resource as `${R["kind"]}s`]?: R[];
    }>,
  };
}

function accountModels() {
  const plan = z.object({
    code: z.enum(PLAN_CODES),
    name: z.string(),
    price_monthly: about("In US dollars.", z.number()),
    price_yearly: z.number(),
    generations_limit: about("Requests in a UTC month, from the studio and with keys together.", z.int()),
    active_projects_limit: z.int(),
    team_members_limit: about("For each project, with its owner and its pending invitations.", z.int()),
    storage_limit: about("Bytes of audio.", z.int()),
    modules: z.array(z.string()),
    export_formats: z.array(z.enum(formatNames())),
    api_access: z.boolean(),
    features: z.array(z.string()),
  });
  const subscription = z.object({
    plan_code: about("The plan subscribed to, which may have expired.", z.enum(PLAN_CODES)),
    status: about("Such as active, trialing, canceled or past_due.", z.string()),
    expired: z.boolean(),
    current_period_starts_at: z.nullable(time()),
    current_period_ends_at: z.nullable(time()),
    cancel_at_period_end: z.boolean(),
    trial_ends_at: z.nullable(time()),
  });
  const user = z.object({
    id: z.string(),
    name: z.string(),
    email: z.string(),
    onboarded: about("True once the welcome was closed, or anything was generated.", z.boolean()),
    created_at: time(),
    plan: about("The plan in effect.", component("Plan", plan)),
    subscription: component("Subscription", subscription),
  });
  const usage = z.object({
    total: z.int(),
    limit: z.int(),
    generations_count: z.int(),
    api_calls_count: z.int(),
    enforced: about("Whether this server applies the limit.", z.boolean()),
    resets_at: time(),
  });
  const apiKey = z.object({
    id: z.string(),
    name: z.string(),
    prefix: about("The key's first characters.", z.string()),
    created_at: time(),
    last_used_at: z.nullable(time()),
  });
  return { plan, user: component("User", user), usage: component("Usage", usage), apiKey: component("ApiKey", apiKey) };
}

function projectModels() {
  const project = z.object({
    id: z.string(),
    name: z.string(),
    description: z.nullable(z.string()),
    owner_id: z.string(),
    role: about("Yours.", z.enum(ROLES)),
    resource_count: z.int(),
    member_count: z.int(),
    team_members_limit: about("From the owner's plan. null where plans are not enforced.", z.nullable(z.int())),
    created_at: time(),
    updated_at: time(),
  });
  const member = z.object({
    user_id: z.string(),
    name: z.string(),
    email: z.string(),
    role: z.enum(ROLES),
    invited_by: z.nullable(z.string()),
    joined_at: time(),
  });
  const invitation = z.object({ id: z.string(), email: z.string(), role: z.enum(ROLES), created_at: time() });
  const setting = component("Setting", settingSchema()) as unknown as z.ZodMiniType<Setting>;
  return {
    project: component("Project", project),
    member: component("Member", member),
    invitation: component("Invitation", invitation),
    projectSetting: z.object({
      setting: z.nullable(setting),
      version: about("Rises with each change of the setting.", z.int()),
    }),
  };
}

function runModels() {
  const warnings = z.array(z.object({ code: z.string(), field: z.string(), message: z.string() }));
  const meta = component(
    "GenerationMeta",
    z.looseObject({
      seed: z.string(),
      writer: z.enum(WRITERS),
      warnings,
      interpreted: z.optional(about("What free text was understood to mean.", jsonObject())),
    }),
  ) as unknown as z.ZodMiniType<Meta>;
  const job = z.object({
    id: z.string(),
    kind: about("What it makes, such as item.", z.string()),
    status: z.enum(["queued", "running", "completed", "failed", "cancelled"]),
    total: z.int(),
    done: about("How many are stored. They are kept even if the job fails or is cancelled.", z.int()),
    units: about("What it costs. Once it has failed or is cancelled, only the parts that were stored count.", z.int()),
    meta: z.nullable(meta),
    error: z.nullable(z.object({ code: z.string(), message: z.string(), details: jsonObject() })),
    created_at: time(),
    ended_at: z.nullable(time()),
  });
  return { warnings, meta, job: component("Job", job) };
}

/** The objects that replies are made of. */
export const apiModels = /* @__PURE__ */ fromKinds(() => ({
  ...resourceModels(),
  ...accountModels(),
  ...projectModels(),
  ...runModels(),
  counts: z.record(z.enum(storedKinds()), z.int()),
  brokenLink: component(
    "BrokenLink",
    z.object({
      id: about("The resource that holds the link.", z.string()),
      target_id: z.string(),
      message: z.string(),
    }),
  ),
  file: z.object({
    filename: z.string(),
    content: z.string(),
    encoding: z.optional(about("Set where the file is not text.", z.enum(["base64"]))),
  }),
  error: component(
    "Error",
    z.object({
      error: about("The same text as message.", z.string()),
      message: about("The cause and the fix, for a person.", z.string()),
      code: about("For a program. More codes may be added.", z.string()),
      details: about("fields names the fields at fault.", jsonObject()),
    }),
  ),
}));

type Model<Name extends keyof ReturnType<typeof apiModels>> = z.output<ReturnType<typeof apiModels>[Name]>;

export type Plan = Model<"plan">;
export type User = Model<"user">;
export type Usage = Model<"usage">;
export type ApiKey = Model<"apiKey">;
export type Project = Model<"project">;
export type Member = Model<"member">;
export type Job = Model<"job">;
export type Invitation = Model<"invitation">;
export type BrokenLink = Model<"brokenLink">;
export type ErrorReply = Model<"error">;
