import type { Resource } from "../schema/kind-table";
import { nameOf, resourceKinds } from "../schema/kind-table";
import { own } from "../util";
import type { Format } from "./format";
import { pascalCase, prefixOf, safeStem } from "./names";
import type { ExportOptions } from "./options";

type Naming = Pick<Format, "namedAfterClass">;

/** The one value that all the resources give, if they agree. */
function shared(resources: readonly Resource[], field: string): string | undefined {
  const values = new Set(resources.map((resource) => (resource as Record<string, unknown>)[field]));
  return values.size > 1 ? "mixed" : ([...values][0] as string | undefined);
}

/** One resource goes by its name, and several by their kind. */
function subjectOf(resources: readonly Resource[]): string {
  const kind = shared(resources, "kind") ?? "";
  const known = own(resourceKinds, kind);
  if (!known) return "resources";
  return resources.length === 1 ? safeStem(nameOf(resources[0] as Resource), kind) : known.plural;
}

/** The name of the file for these resources, without its extension. */
export function stemOf(resources: readonly Resource[], format: Naming, options: ExportOptions): string {
  if (options.filename) return (options.filename.split(/[\\/]/).at(-1) as string).replace(/(?<=.)\.[^.]*$/, "");
  const name = subjectOf(resources);
  if (format.namedAfterClass) return prefixOf(options) + pascalCase(name);
  if (options.timestamp === undefined) return name;
  const parts = { name, rarity: safeStem(shared(resources, "rarity") ?? "", ""), timestamp: String(options.timestamp) };
  const stem = (options.fileNamingConvention || "{name}_{timestamp}")
    .replace(/\{(name|rarity|timestamp)\}/g, (_, part: keyof typeof parts) => parts[part])
    .replace(/[^\p{L}\p{N}-]+/gu, "_")
    .slice(0, 120)
    .replace(/^[_-]+|[_-]+$/g, "");
  return stem.length > 4 ? stem : safeStem(stem, name);
}

/** A name for each resource's own file. Those that would share one are told apart by their ids. */
export function stemsOf(resources: readonly Resource[], format: Naming, options: ExportOptions): string[] {
  const taken = new Set<string>();
  return resources.map((resource, i) => {
    const plain = stemOf([resource], format, { ...options, filename: undefined });
    const marked = `${plain}_${safeStem(String(resource.id).slice(-12), "")}`;
    const stem = [plain, marked].find((one) => !taken.has(one.toLowerCase())) ?? `${marked}_${i + 1}`;
    taken.add(stem.toLowerCase());
    return stem;
  });
}
