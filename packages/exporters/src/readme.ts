import type { BundleFile, Contents } from "./types";

export const README_FILE = "README.md";

/** The kind that a README's example loads: an item, where there is one. */
export const exampleKindOf = ({ kinds }: Contents): Contents["kinds"][number] | undefined =>
  kinds.find(({ kind }) => kind === "item") ?? kinds[0];

export const codeBlock = (language: string, lines: readonly string[]): string =>
  `\`\`\`${language}\n${lines.join("\n")}\n\`\`\``;

const ABOUT_EXPORTS =
  "`pcg-manifest.json` lists the files that PCG Forge owns. Exporting here again rewrites only those that changed, " +
  "and stops before overwriting one that you have edited. Commit the whole folder, hidden files too.";

export function readme(title: string, paragraphs: readonly (string | false | undefined)[]): BundleFile {
  const content = [`# PCG Forge content: ${title}`, ...paragraphs, ABOUT_EXPORTS].filter(Boolean).join("\n\n");
  return { path: README_FILE, content: `${content}\n` };
}
