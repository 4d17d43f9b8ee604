import { posix, resolve } from "node:path";
import { columnsOf, linksIn, type Resource } from "@pcg-forge/core";
import { bytesAt } from "../../bundle/earlier";
import { planPatch } from "../../bundle/patch";
import { putFile } from "../derived";
import type { ContentSet, Project } from "../project";
import type { Target } from "../recipe";
import { sheetRow, sheetText } from "../sheets/stamp";
import { changedMeanwhile } from "../store/journal";
import { isUnchanged } from "../store/read";
import { bundleOptionsOf, fileOf, holds } from "../targets";
import { needWholeBuild, type PartialProject, type Replaced } from "./partial";

/** A change that has been worked out, and is yet to be written. It gives the files that it wrote. */
export type Patch = () => Promise<string[]>;

const completed = (project: Project, resources: readonly object[]): Resource[] =>
  project.complete(resources.map((resource) => ({ resource: resource as Resource })));

/** A set's sheet with new rows for these, or all of it anew where they call for other columns. */
function patchedSheet(project: Project, set: ContentSet, text: string, replaced: readonly Replaced[]): string {
  const [before, after] = [replaced.map((one) => one.before), replaced.map(({ member }) => member.resource)].map(
    (some) => completed(project, some),
  ) as [Resource[], Resource[]];
  const heading = text.slice(1, text.indexOf("\r\n")).split(",").slice(0, -1);
  const isPlain = text.startsWith("\uFEFFid,") && !heading.some((column) => /["\n]/.test(column));
  if (!isPlain || String(columnsOf(before)) !== String(columnsOf(after)))
    return sheetText(project.complete(set.members));
  let result = text;
  for (const [i, { index }] of replaced.entries()) {
    const above = set.members.at(index - 1)?.resource.id as string;
    const [was, now] = [before, after].map((some) => sheetRow(heading, some[i] as Resource, above)) as [string, string];
    const at = result.indexOf(was);
    if (at < 0) return sheetText(project.complete(set.members));
    result = result.slice(0, at) + now + result.slice(at + was.length);
  }
  return result;
}

/** `sheets` is given the text of each sheet that will be written. */
export function patchSheets(
  part: PartialProject,
  target: Target,
  all: readonly Replaced[],
  sheets: Map<string, string>,
) {
  const { project } = part;
  return project.sets.flatMap((set): Patch[] => {
    const replaced = all.filter(({ member }) => member.set === set);
    if (replaced.length === 0 || !holds(target, set.name)) return [];
    const file = posix.normalize(fileOf(target, set.name));
    const path = resolve(project.dir, file);
    const bytes = bytesAt(path);
    const found = bytes && part.isAsBuilt(file, bytes) ? bytes.toString() : needWholeBuild();
    const text = patchedSheet(project, set, found, replaced);
    if (text === found) return [];
    sheets.set(file, text);
    return [
      async () => {
        if (!(await isUnchanged(path, found))) throw changedMeanwhile(file);
        await putFile(path, text);
        return [file];
      },
    ];
  });
}

/** Nothing, where the bundle must be made whole. */
export function patchBundle(project: Project, target: Target, all: readonly Replaced[]): Patch | undefined {
  const replaced = all.filter(({ member }) => holds(target, member.set.name));
  if (replaced.length === 0) return async () => [];
  const changed = new Set(replaced.map(({ member }) => member));
  const linked = replaced
    .flatMap(({ before, member }) => [...linksIn(before), ...linksIn(member.resource)])
    .flatMap(({ id }) => project.byId.get(id) ?? [])
    .filter((member) => !changed.has(member) && holds(target, member.set.name));
  const write = planPatch(resolve(project.dir, target.out), bundleOptionsOf(project, target), {
    before: completed(
      project,
      replaced.map(({ before }) => before),
    ),
    after: project.complete([...changed]),
    linked: project.complete([...new Set(linked)]),
  });
  return write && (async () => (await write()).map((path) => posix.join(target.out, path)));
}
