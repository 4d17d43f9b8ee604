import { engines } from "@pcg-forge/core";
import { digest, guidOf } from "../fingerprint";
import { setsIn } from "../lists";
import { aboutPictures } from "../pictures";
import { plainRecord, type Spelling } from "../plain-record";
import { codeBlock, exampleIn, readme } from "../readme";
import { stringSheet } from "../strings";
import type { BundleFile, Contents } from "../types";
import { aboutTilemap, tilemapSource } from "./dungeon-tilemap";
import { importerSource } from "./importer";
import { runtimeSources, setsSource } from "./runtime";

const { camelCase, csharp, pascalCase } = engines;

// The importer sets references, from the ids and paths beside them.
const spelling: Spelling = {
  membersOf: (struct) => csharp.membersOf(struct).filter(([, { source }]) => !source),
  scalarOf: (_, value) => value,
  complete: false,
};

const hasDungeons = ({ kinds }: Contents): boolean => kinds.some(({ kind }) => kind === "dungeon");

function readmeOf(contents: Contents, model: engines.EngineModel): BundleFile {
  const { prefix, options } = contents;
  const example = exampleIn(contents, model);
  const [one] = engines.identifiersFor([example?.kind ?? "resource"], camelCase, csharp.isKeyword);
  return readme("Unity 2021.2 or later", [
    "Put this folder anywhere under `Assets`, with its `.meta` files. Once the scripts have compiled, the importer " +
      `makes an asset of each resource, and \`${prefix}Index.asset\`, which holds them all. It runs again after each ` +
      `export, or from Tools > ${prefix} > Import. Commit the assets that it makes.`,
    example &&
      codeBlock("csharp", [
        `public ${prefix}Index content; // In a MonoBehaviour. Drag ${prefix}Index.asset here.`,
        "void Start() {",
        `    ${prefix}${example.struct.name} ${one} = content.Find${example.struct.name}("${example.id}");`,
        `    Debug.Log(${one}.${engines.titleMember(example, csharp.membersOf)});`,
        "}",
      ]),
    aboutPictures(
      contents,
      "Set its Texture Type to Sprite, and raise its Max Size. `content.ResidentsOf(place)` lists who lives there.",
    ),
    hasDungeons(contents) && aboutTilemap(prefix),
    contents.kinds.some(({ kind }) => kind === "loot_table") &&
      "`content.Roll(table, random.NextDouble)` rolls a loot table, and gives its `items`, as counts by id, and its `coins`.",
    "An asset that you edit in the inspector keeps your values, and the importer warns when it holds back an update.",
    options.localise &&
      "To translate, give a copy of `Localization/strings.csv` to a translator. Make a String Table Collection with the " +
        `Localization package, select it, and choose Tools > ${prefix} > Import Strings. That takes off the apostrophe ` +
        "which keeps a spreadsheet from running a text such as `+1 Sword`. " +
        `A text's key is \`<id>.<field>\`, such as \`${one}.id + ".${example?.nameField ?? "name"}"\`.`,
  ]);
}

export function* unityBundle(contents: Contents): Iterable<BundleFile> {
  const { prefix, options, kinds } = contents;
  const model = engines.engineModelOf(contents.resources, { ...options, references: true, everyKind: true });
  const guidFor = (name: string): string => guidOf(prefix, name);
  const script = (folder: string, name: string, content: string): BundleFile[] => [
    // The .meta comes first, or an open editor would make one with a GUID of its own.
    { path: `${folder}/${name}.cs.meta`, content: `fileFormatVersion: 2\nguid: ${guidFor(name)}\n` },
    { path: `${folder}/${name}.cs`, content },
  ];

  const sources = runtimeSources(model, prefix, options);
  yield* script("Runtime", `${prefix}Sets`, setsSource(prefix, setsIn(contents)));
  for (const [name, content] of sources) yield* script("Runtime", name, content);
  if (hasDungeons(contents)) yield* script("Runtime", `${prefix}DungeonTilemap`, tilemapSource(prefix));

  const digests: string[] = [];
  for (const { kind, plural, struct } of model.kinds) {
    const entries = kinds.find((present) => present.kind === kind)?.entries ?? [];
    const lines = entries.map(({ id, stem, resource }) => {
      const place = { assetGuid: guidFor(id), assetPath: `${pascalCase(plural)}/${stem}.asset` };
      return `${JSON.stringify({ ...place, ...plainRecord(struct, resource, spelling, id) })}\n`;
    });
    const content = lines.join("");
    digests.push(digest(content));
    yield { path: `Editor/Data/${camelCase(plural)}.jsonl`, content };
  }
  const typesVersion = digest(sources.flat().join(""));
  const importer = importerSource({ prefix, kinds: model.kinds, typesVersion, guidOf: guidFor });
  yield* script("Editor", `${prefix}Importer`, importer);
  // The importer starts when this changes, so it follows the data.
  yield { path: "Editor/Data/version.txt", content: `${digest(digests.join(""))}\n` };
  if (options.localise) yield { path: "Localization/strings.csv", content: stringSheet(contents) };
  yield readmeOf(contents, model);
}
