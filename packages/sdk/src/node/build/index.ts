export type { BuildOptions } from "./build";
export type { BuildResult, Change, Conflict, Outcome } from "./changes";
export type { Engine, InitOptions, InitResult } from "./init";
export type { ProjectContent, ProjectOptions } from "./project";
export type { ProjectRerollOptions } from "./reroll";
export type { ImportOptions, ImportResult } from "./sheets/import";
export type { PullOptions, PullResult } from "./sync/pull";
export type { PushOptions, PushResult } from "./sync/push";
export type { Finding, Validation } from "./validate";

// Each loads on first use, so that a program that only reads a setting never pays for them.

/**
 * Brings a project's content, lock and targets up to date with its recipe, keeping every edit.
 * @example
 * const { added, changed, kept, removed } = await build({ dir: "game" });
 */
export const build: typeof import("./build").build = async (options) => (await import("./build")).build(options);

/** Starts a project with a small working recipe and setting. */
export const initProject: typeof import("./init").initProject = async (options) =>
  (await import("./init")).initProject(options);

/** A project's content as it stands, edits included. */
export const readProject: typeof import("./project").readProject = async (dir) =>
  (await import("./project")).readProject(dir);

/** Finds broken links, duplicate names, cycles, banned words and balance outliers. */
export const validate: typeof import("./validate").validate = async (options) =>
  (await import("./validate")).validate(options);

/** Draws resources, or some of their fields, again under the same ids. */
export const rerollResources: typeof import("./reroll").rerollResources = async (ids, options) =>
  (await import("./reroll")).rerollResources(ids, options);

/** Freezes resources against every build, or with `locked: false` releases them. */
export const lockResources: typeof import("./reroll").lockResources = async (ids, options) =>
  (await import("./reroll")).lockResources(ids, options);

/** Brings a sheet's edits into a project, or with `into`, makes resources of a team's own rows. */
export const importSheet: typeof import("./sheets/import").importSheet = async (path, options) =>
  (await import("./sheets/import")).importSheet(path, options);

/** Makes a new set of another program's map, with its towns, realms and wars. */
export const importWorld: typeof import("./import-world").importWorld = async (path, options) =>
  (await import("./import-world")).importWorld(path, options);

/** Merges a server project and its setting into a recipe's files. */
export const pull: typeof import("./sync/pull").pull = async (client, project, options) =>
  (await import("./sync/pull")).pull(client, project, options);

/** Sends a recipe's content, voices and setting to a server project. */
export const push: typeof import("./sync/push").push = async (client, project, options) =>
  (await import("./sync/push")).push(client, project, options);
