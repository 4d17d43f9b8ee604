import { type Rasterise, type Resource, renderResources, resourceKinds, type Warn } from "@pcg-forge/core";
import { digest, fingerprintOf } from "./fingerprint";
import type { BundleFile, BundleOptions, Contents } from "./types";

/** Whether a change to this resource can change a picture. */
export const isPictured = ({ kind }: { kind: string }): boolean => (resourceKinds[kind]?.partOf ?? kind) === "world";

/** Each world's map by its id, for `BundleOptions.pictures`. It is PNG, since no engine draws an SVG's lettering. */
export async function drawPictures(
  resources: readonly Resource[],
  rasterise: Rasterise,
  onWarning: BundleOptions["onWarning"],
): Promise<NonNullable<BundleOptions["pictures"]>> {
  const worlds = resources.filter(({ kind }) => kind === "world");
  if (worlds.length === 0) return {};
  const warn: Warn = (code, field, message) => onWarning?.({ code, field, message });
  const drawn = await renderResources(resources, "svg", {}, rasterise, "world");
  for (const warning of drawn.warnings) onWarning?.(warning);
  const pictures = (drawn.files ?? [drawn]).map(async ({ content }, i) => {
    const svg = content as string;
    return [worlds[i]?.id, { drawing: digest(svg), png: await rasterise(svg, warn) }];
  });
  return Object.fromEntries(await Promise.all(pictures));
}

/** The pictures' files, and for the manifest, each one's path and fingerprint by the digest of its drawing. */
export function picturesIn({ byId, options }: Contents): { files: BundleFile[]; drawn: Record<string, string> } {
  const drawn: Record<string, string> = {};
  const files = Object.entries(options.pictures ?? {}).map(([id, { drawing, png }]) => {
    const file = { path: `maps/${byId.get(id)?.stem}.png`, content: png };
    drawn[drawing] = `${file.path} ${fingerprintOf(file)}`;
    return file;
  });
  return { files, drawn };
}

/** Drawing takes seconds, so a picture that an earlier export left is used again where it is still right. */
export const reusing =
  (
    drawn: Readonly<Record<string, string>>,
    read: (path: string) => Uint8Array | undefined,
    draw: Rasterise,
  ): Rasterise =>
  async (svg, warn) => {
    const [, path = "", print] = /^(maps\/\w+\.png) (\w+)$/.exec(drawn[digest(svg)] ?? "") ?? [];
    const content = print && read(path);
    return content && fingerprintOf({ path, content }) === print ? content : draw(svg, warn);
  };

export const aboutPictures = ({ options }: Contents, howToLoad: string): string | false =>
  Object.keys(options.pictures ?? {}).length > 0 &&
  `\`maps\` holds each world's picture. ${howToLoad} A place lies \`(position.x + 0.5) / map.width\` of the way across ` +
    "it, and likewise down, to within a third of a cell.";
