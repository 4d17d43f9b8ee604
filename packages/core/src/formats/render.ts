import type { Warn, Warning } from "../errors";
import type { Resource } from "../schema/kind-table";
import { renderersOf, requireAudience, requireFormatOf } from "./catalogue";
import { stemOf, stemsOf } from "./filenames";
import type { ExportOptions } from "./options";
import type { Rasterise, RenderedFile } from "./rendered";

/** The first file, and in `files` all of them where there are several. */
export interface Rendered extends RenderedFile {
  files?: RenderedFile[];
  warnings: Warning[];
}

/** A format for one kind takes that kind from the list, and may read the rest. */
export async function renderResources(
  resources: readonly Resource[],
  name: string,
  asked: ExportOptions,
  rasterise: Rasterise,
  onlyKind?: string,
): Promise<Rendered> {
  requireFormatOf([...new Set(resources.map(({ kind }) => kind))], name);
  const renderers = renderersOf(name).filter(({ kind }) => !onlyKind || kind === onlyKind);
  const options = { ...asked, audience: requireAudience(name, asked.audience) };
  const takenBy = (kind: string | undefined) => (one: Resource) => kind === undefined || one.kind === kind;
  const subjects = resources.filter((one) => renderers.some(({ kind }) => takenBy(kind)(one)));
  const whole = stemOf(subjects, {}, options);
  const own = stemsOf(subjects, {}, options).map((stem) => (options.filename ? `${whole}_${stem}` : stem));
  const stems = new Map(subjects.length > 1 ? subjects.map(({ id }, i) => [id, own[i]]) : []);
  const warnings: Warning[] = [];
  const warn: Warn = (code, field, message) => void warnings.push({ code, field, message });
  const stemFor = (subject?: { id: string }): string => (subject && stems.get(subject.id)) ?? whole;
  const files: RenderedFile[] = [];
  for (const { kind, format } of renderers) {
    const some = subjects.filter(takenBy(kind));
    if (kind !== undefined && some.length === 0) continue;
    files.push(...(await (await format.load())(some, { resources, options, stemOf: stemFor, rasterise, warn })));
  }
  return { ...(files[0] as RenderedFile), ...(files.length > 1 && { files }), warnings };
}
