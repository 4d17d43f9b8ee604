import { engines } from "@pcg-forge/core";
import { digest } from "../fingerprint";
import { setsIn } from "../lists";
import { aboutPictures } from "../pictures";
import { plainRecord, type Spelling } from "../plain-record";
import { codeBlock, exampleIn, readme } from "../readme";
import { poFile } from "../strings";
import type { BundleFile, Contents, Entry } from "../types";
import { assetClassOf, headersOf, setsHeader, structNameOf } from "./headers";
import { IMPORT_SCRIPT } from "./script";

const { cpp, pascalCase, pluralOf } = engines;

const NO_OBJECT = "None";

const objectPathOf = (packagePath: string): string => `${packagePath}.${packagePath.split("/").at(-1)}`;

/** `Content/Icons/Sword.png` and `/Game/Icons/Sword` both give `/Game/Icons/Sword.Sword`. A scene is a Blueprint's class. */
function assetPathOf(given: string, { note }: engines.Member): string {
  const path = given.replaceAll("\\", "/").replace(/^[\w./]+'(.*)'$/, "$1");
  const inside = path.startsWith("/") ? path : `/Game/${path.replace(/^(?:res:\/\/|Content\/|Assets\/)/, "")}`;
  return objectPathOf(inside.replace(/\.[^/]*$/, "")) + (note.asset === "scene" ? "_C" : "");
}

const macroString = (text: string): string => engines.quoted(text, /[\n\r\t]/g, (sign) => sign);

/** Unreal reads a text that looks like one of its macros as that macro. */
const LOOKS_LIKE_MACRO = /^\s*(?:NSLOCTEXT|LOCTEXT|LOCTABLE|LOCGEN_\w+|INVTEXT)\s*\(/i;

const asciiJson = (value: unknown): string => JSON.stringify(value).replace(/[^ -~]/g, engines.unicodeEscape);

function readmeOf(contents: Contents, model: engines.EngineModel, folder: string): BundleFile {
  const { prefix, options } = contents;
  const example = exampleIn(contents, model);
  const table = objectPathOf(`${folder}/DT_${pascalCase(example?.plural ?? "")}`);
  return readme("Unreal Engine 5", [
    [
      "1. Put this folder in the `Public` folder of your game's C++ module, as `Source/MyGame/Public/Forged`, and build.",
      "2. Enable the Python Editor Script Plugin. Choose Tools > Execute Python Script, and pick `import_bundle.py`.",
      `3. \`${folder}\` now holds a data table for each kind, and a data asset for each resource.`,
    ].join("\n"),
    "After each export, build again and run the script again. It stops if a table was edited in the editor, so make your edits before the export.",
    example &&
      codeBlock("cpp", [
        `#include "Forged/Source/${prefix}Assets.h"`,
        "",
        `const UDataTable* Table = LoadObject<UDataTable>(nullptr, TEXT("${table}"));`,
        `const F${structNameOf(prefix, example.struct)}* Row = U${assetClassOf(prefix, example.kind)}::FindInTable(Table, TEXT("${example.id}"));`,
        `const FText Title = Row->${engines.titleMember(example, cpp.membersOf)};`,
      ]),
    aboutPictures(
      contents,
      `Drag it into the Content Browser. \`U${assetClassOf(prefix, "character")}::ResidentsOf\` lists who lives in a place.`,
    ),
    options.localise &&
      `Each text is in the namespace \`${prefix}\`, with the key \`<id>.<field>\`. To translate, copy ` +
        "`Localization/en.po`, and import the copy in the Localization Dashboard after gathering text from the assets.",
  ]);
}

export function* unrealBundle(contents: Contents): Iterable<BundleFile> {
  const { prefix, options, kinds, byId } = contents;
  const model = engines.engineModelOf(contents.resources, { ...options, references: true, everyKind: true });
  const folder = `/Game/${prefix}`;
  const packageOf = ({ kind, stem }: Entry): string => `${folder}/${pascalCase(pluralOf(kind))}/DA_${stem}`;
  const soundOf = (clip: string): string => `${folder}/${clip.replace(/^audio/, "Audio").replace(/\.\w+$/, "")}`;
  const headers = headersOf(model, prefix, options);
  yield* headers.files;
  if (options.sets) yield setsHeader(prefix, setsIn(contents));

  const spelling: Spelling = {
    membersOf: cpp.membersOf,
    // Unreal reports each member that a row lacks.
    complete: true,
    scalarOf(member, value, key) {
      if (typeof value !== "string") return value;
      if (member.source) {
        if (member.note.asset === "audio") return contents.clips.has(value) ? objectPathOf(soundOf(value)) : NO_OBJECT;
        const linked = byId.get(value);
        const path =
          member.is === "link" ? linked && objectPathOf(packageOf(linked)) : value && assetPathOf(value, member);
        return path || (member.list ? undefined : NO_OBJECT);
      }
      if (value === "" || !cpp.isPlayerText(member)) return value;
      if (options.localise) return `NSLOCTEXT("${prefix}", "${key}", ${macroString(value)})`;
      return LOOKS_LIKE_MACRO.test(value) ? `INVTEXT(${macroString(value)})` : value;
    },
  };
  const plan = [];
  for (const { kind, plural, entries } of kinds) {
    const struct = model.kinds.find((one) => one.kind === kind)?.struct as engines.Struct;
    const rows = entries.map(({ id, resource }) =>
      asciiJson({ Name: id, ...plainRecord(struct, resource, spelling, id) }),
    );
    const data = `${pascalCase(plural)}.json`;
    yield { path: `Data/${data}`, content: `[\n${rows.join(",\n")}\n]\n` };
    plan.push({
      data,
      row: structNameOf(prefix, struct),
      asset: assetClassOf(prefix, kind),
      table: `${folder}/DT_${pascalCase(plural)}`,
      assets: Object.fromEntries(entries.map((entry) => [entry.id, packageOf(entry)])),
    });
  }
  const sounds = [...contents.clips].map(([file, bytes]) => ({ file, asset: soundOf(file), state: digest(bytes) }));
  yield {
    path: "Data/Import.json",
    content: `${JSON.stringify({ folder, types: headers.version, sounds, kinds: plan }, null, 2)}\n`,
  };
  yield { path: "import_bundle.py", content: IMPORT_SCRIPT };
  if (options.localise) yield { path: "Localization/en.po", content: poFile(contents, (key) => `${prefix},${key}`) };
  yield readmeOf(contents, model, folder);
}
