import {
  type ExportFormat,
  type ExportOptions,
  exportResources,
  type FormatName,
  isRendered,
  type Rendered,
  type RenderedFile,
  type Resource,
  requireAudience,
} from "@pcg-forge/core";
import { type Forge, zipBundle } from "@pcg-forge/sdk";

/** A download's name has the time in it. */
export async function exportFile(
  forge: Forge,
  resources: readonly Resource[],
  format: FormatName,
  options: ExportOptions,
): Promise<Rendered> {
  const stamped = { ...options, timestamp: Date.now() };
  if (isRendered(format)) return forge.export(resources, format, stamped);
  requireAudience(format, options.audience);
  return { ...exportResources(resources, format as ExportFormat, stamped), warnings: [] };
}

const inJson = ({ filename, content }: RenderedFile) =>
  typeof content === "string"
    ? { filename, content }
    : { filename, content: Buffer.from(content).toString("base64"), encoding: "base64" as const };

export const asReply = ({ files, warnings, ...first }: Rendered) => ({
  ...inJson(first),
  ...(files && { files: files.map(inJson) }),
  ...(warnings.length > 0 && { warnings }),
});

/** Several files of a kind's own format are zipped. */
export async function asDownload(format: FormatName, { filename, content, files }: Rendered) {
  if (!files || !isRendered(format)) return { filename, content: Buffer.from(content) };
  const zip = await zipBundle(files.map((file) => ({ path: file.filename, content: file.content })));
  return { filename: filename.replace(/\.\w+$/, ".zip"), content: zip };
}
