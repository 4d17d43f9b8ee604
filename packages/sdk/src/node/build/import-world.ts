import {
  adopt,
  claim,
  hashesOf,
  idsFrom,
  type MapSource,
  nameOf,
  PcgError,
  slotOfMap,
  TakenNames,
  tokenOf,
} from "@pcg-forge/core";
import { createForge } from "../../forge";
import { FILE_LIMITS, readText, sourceName } from "../text-file";
import { carryThrough } from "./carry";
import { type Outcome, Snapshot } from "./changes";
import { type MakeOptions, Maker } from "./maker";
import { type ContentSet, Project } from "./project";
import { addSet } from "./recipe-edit";
import { takeRelated } from "./related";
import { refuseMissingFiles } from "./roster";

export interface ImportWorldOptions extends MakeOptions {
  from: MapSource;
  /** The set for it, which is added to the recipe. By default it is called after the map. */
  into?: string;
}

/** What the other program decided, which no build or reroll may draw again. */
const THEIRS = ["name", "landform", "climate", "map"];

function parsed(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const message = `${file} is not whole JSON: ${(error as Error).message}. Export it again as JSON, and not as a .map file.`;
    throw new PcgError("invalid_file", message, { file });
  }
}

async function emptySet(project: Project, name: string): Promise<ContentSet> {
  if (!project.find(name)?.recipe) return addSet(project, name, "world");
  const fix = "Name a new one with --into, or take that set out of pcg.yaml and build first";
  throw new PcgError("invalid_request", `There is already a set ${name}. ${fix}.`, { fields: ["into"] });
}

/** Makes a new set of another program's map. Its names stay as they are, but for repeats, and the prose is ours. */
export async function importWorld(path: string, options: ImportWorldOptions): Promise<Outcome> {
  return Project.use({ ...options, readOnly: options.dryRun }, async (project) => {
    refuseMissingFiles(project);
    const file = sourceName(path);
    const warn = (code: string, field: string, message: string): void => project.warn(code, message, field);
    const slot = await slotOfMap(parsed(await readText(path, FILE_LIMITS.resources), file), options.from, file, warn);
    const snapshot = new Snapshot(project);
    const set = await emptySet(
      project,
      options.into ?? (tokenOf(String(slot.fixed?.name)).replace(/[^a-z0-9_]/g, "") || "world"),
    );
    const maker = new Maker(project, options);
    const taken = new TakenNames(Array.from(project.byId.values(), ({ resource }) => nameOf(resource)));
    const request = { ...set.recipe?.written, writer: "builtin", config: { size: "large" } } as const;
    const run = await createForge(options).open("world", request, { taken, marks: true, signal: options.signal });
    const {
      resource,
      origin,
      related = [],
    } = await run.make({ ...slot, id: idsFrom("world", `${project.recipe.seed} ${set.name}`)(0) });

    const stamp = maker.stampOf(set);
    const member = project.add(set, { id: resource.id, kind: resource.kind }, { generated: {} });
    adopt(project.byId, member, { ...resource, ...origin.marked }, { names: origin.mentioned });
    Object.assign(member.entry, stamp, { story: origin.story });
    const hashes = Object.entries(hashesOf(member.resource));
    for (const [field, hash] of hashes)
      if (THEIRS.includes(field.split(".")[0] as string)) claim(member.entry, field, hash);
    takeRelated(project, member, { made: related, had: [], isWhole: true }, stamp);
    await carryThrough(project, maker, snapshot);
    return snapshot.outcome(await project.save(options.dryRun));
  });
}
