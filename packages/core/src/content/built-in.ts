import type { BaseGenre } from "../vocabulary/genres";
import type { Pack } from "./pack";

export const COMMON_PACK = "common";
export const GENRE_PACKS: Readonly<Record<BaseGenre, string>> = {
  fantasy: "fantasy",
  scifi: "sci_fi",
  horror: "horror",
  modern: "modern",
  post_apocalyptic: "post_apocalyptic",
};

/** The build writes these files from packs/. A bundler makes a chunk of each. */
const read = async (file: string): Promise<unknown> => (await import(`./built/${file}.json`)).default;

/** A pack of ours and those beneath it, the lowest first, with only the one section. */
export async function builtInStack(id: string, section: string): Promise<Pack[]> {
  const index = (await read("index")) as Record<string, { pack: Pack; sections: string[] }>;
  const entries = [];
  for (let entry = index[id]; entry; entry = index[entry.pack.extends ?? ""]) entries.unshift(entry);
  return Promise.all(
    entries.map(async ({ pack, sections }) =>
      sections.includes(section) ? { ...pack, [section]: await read(`${pack.id}.${section}`) } : pack,
    ),
  );
}
