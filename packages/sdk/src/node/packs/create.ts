import { readdir } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { PACK_FORMAT, PcgError, packJsonSchema, tokenOf } from "@pcg-forge/core";
import { isPackFile } from "../../data/pack-files";
import { writeWhole } from "../files";

export const SCHEMA_FILE = "pack.schema.json";

export const withSchemaLine = (yaml: string): string => `# yaml-language-server: $schema=${SCHEMA_FILE}\n${yaml}`;
export const schemaText = async (): Promise<string> => `${JSON.stringify(await packJsonSchema())}\n`;

const headerFor = (id: string): string => `format: ${PACK_FORMAT}
id: ${JSON.stringify(id)}
description: Our game's own content.

# For one genre only, name it: fantasy, sci_fi, horror, modern or post_apocalyptic.
# extends: fantasy

# Entries of the built-in packs to do without.
# leave_out:
#   tags: [revenge]
`;

const SAMPLES = {
  "items.yaml": `items:
  subtypes:
    - id: boat_hook
      type: weapon
      like: spear
      nouns: [boat hook, gaff]
      features:
        - barbed for hauling in a line
        - "notched where it has [caught|fended off] a hull"
`,
  "characters.yaml": `characters:
  jobs:
    - id: eel_catcher
      title: eel catcher
      does: knows every channel in the marsh
`,
  "quests.yaml": `quests:
  stories:
    - id: cut_nets
      title: The Cut Nets
      theme: sabotage
      roles:
        villain: { job: fish buyer }
      trouble:
        text: "{Who} has found the nets cut three nights running. {Villain.introduced} has offered to buy the boat."
      goals:
        discovery:
          thing: gutting knife
          text: "Whoever did it dropped a knife on the way to {there}, and {villain} wants it found first."
`,
};

export async function refuseUsedFolder(dir: string): Promise<void> {
  const taken = (await readdir(dir, { recursive: true }).catch(() => [])).find(
    (name) => isPackFile(name.replaceAll("\\", "/")) || name === SCHEMA_FILE,
  );
  if (taken === undefined) return;
  const message = `${join(dir, taken)} already exists, and a pack is all the YAML in its folder. Name a new folder, such as ${join(dir, "my_pack")}.`;
  throw new PcgError("cannot_write", message, { file: join(dir, taken) });
}

/** A new pack is named after its folder. */
export const idFor = (dir: string): string =>
  tokenOf(
    basename(resolve(dir))
      .normalize("NFKD")
      .replace(/\P{ASCII}/gu, ""),
  ).slice(0, 60) || "my_pack";

/** Writes a small working pack, and gives the paths of its files. No file of yours is overwritten. */
export async function createPack(dir: string): Promise<string[]> {
  await refuseUsedFolder(dir);
  const texts = Object.entries({ "pack.yaml": headerFor(idFor(dir)), ...SAMPLES });
  const files = [
    ...texts.map(([name, text]) => [name, withSchemaLine(text)] as const),
    [SCHEMA_FILE, await schemaText()] as const,
  ];
  for (const [name, text] of files) await writeWhole(join(dir, name), text);
  return files.map(([name]) => join(dir, name));
}
