// A format that loads when it is asked for, and may give bytes or several files: a map, a script or a workbook.
import type { Warn } from "../errors";
import type { Resource } from "../schema/kind-table";
import type { ExportOptions } from "./options";

export interface RenderedFile {
  filename: string;
  content: string | Uint8Array;
}

/** Turns SVG into PNG. Core cannot: it takes fonts and a thread. */
export type Rasterise = (svg: string, warn: Warn) => Promise<Uint8Array>;

export interface RenderContext {
  /** The whole list, of every kind. */
  resources: readonly Resource[];
  options: ExportOptions;
  /** What the files of one subject, or with none of them all, are named after. Keep it at the start of each name. */
  stemOf(subject?: { id: string }): string;
  rasterise: Rasterise;
  warn: Warn;
}

/** `subjects` are the resources of the format's kind: at least one. */
export type Render<Subject> = (
  subjects: readonly Subject[],
  context: RenderContext,
) => RenderedFile[] | Promise<RenderedFile[]>;

export interface FormatInfo {
  label: string;
  /** One sentence, for the studio. */
  about: string;
  /** Without the dot. `--out` takes the format from it. */
  extension: string;
  /** It can leave out what players should not see. */
  hasAudience?: true;
}

export interface RenderedFormat<Subject = Resource> extends FormatInfo {
  load(): Promise<Render<Subject>>;
}

/** `svg` and `png`, for a kind that can draw itself. `load` gives what writes the `.svg` files. */
export const pictureFormats = <Subject>(
  load: () => Promise<Render<Subject>>,
  more: Pick<FormatInfo, "hasAudience"> = {},
): Record<"svg" | "png", RenderedFormat<Subject>> => ({
  svg: { label: "SVG", about: "A picture that prints at any size.", extension: "svg", ...more, load },
  png: {
    label: "PNG",
    about: "A picture for an engine or a virtual tabletop.",
    extension: "png",
    ...more,
    load: async () => async (subjects, context) => {
      const files: RenderedFile[] = [];
      for (const { filename, content } of await (await load())(subjects, context))
        files.push({
          filename: filename.replace(/svg$/, "png"),
          content: await context.rasterise(content as string, context.warn),
        });
      return files;
    },
  },
});
