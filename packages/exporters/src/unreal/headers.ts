import { engines } from "@pcg-forge/core";
import { digest } from "../fingerprint";
import { residentsIn } from "../lists";
import type { BundleFile } from "../types";

const { cpp, pascalCase, spaced, textOf } = engines;
const { block, comment } = cpp;

const NOTICE = "// Written by PCG Forge. To add to these types, use a function library of your own.";

const ASSET_TYPES: Readonly<Record<string, string>> = {
  icon: "TSoftObjectPtr<UTexture2D>",
  scene: "TSoftClassPtr<AActor>",
  audio: "TSoftObjectPtr<USoundBase>",
};

export const assetClassOf = (prefix: string, kind: string): string => `${prefix}${pascalCase(kind)}Asset`;
export const structNameOf = (prefix: string, { name, role }: engines.Struct): string =>
  `${prefix}${name}${role === "resource" ? "Row" : ""}`;

function header(name: string, includes: readonly string[], blocks: readonly string[][]): BundleFile {
  const all = ["CoreMinimal.h", ...includes].map((file) => `#include "${file}"`);
  return { path: `Source/${name}.h`, content: textOf(spaced([[NOTICE, "#pragma once"], all, ...blocks])) };
}

function assetClass(
  prefix: string,
  { kind, struct }: engines.EngineModel["kinds"][number],
  version: string,
  hasHome: boolean,
): string[] {
  const row = `F${structNameOf(prefix, struct)}`;
  const found = `const ${row}* Found = Table ? Table->FindRow<${row}>(RowName, TEXT("${prefix}")) : nullptr;`;
  const forScript = (about: string, signature: string, body: string[]): string[] => [
    ...comment(`For the import script. ${about}`),
    'UFUNCTION(BlueprintCallable, Category = "PCG Forge")',
    ...block(signature, body),
  ];
  const find = block(`static const ${row}* FindInTable(const UDataTable* Table, const FString& IdOrKey)`, [
    "if (!Table || IdOrKey.IsEmpty()) return nullptr;",
    `if (const ${row}* Found = Table->FindRow<${row}>(FName(*IdOrKey), TEXT("${prefix}"), false)) return Found;`,
    `TArray<${row}*> Rows;`,
    `Table->GetAllRows<${row}>(TEXT("${prefix}"), Rows);`,
    ...block(`for (const ${row}* One : Rows)`, ["if (One->Key.Equals(IdOrKey)) return One;"]),
    "return nullptr;",
  ]);
  const residents = [
    ...comment("The rows whose HomeId is this place's id."),
    ...block(`static TArray<const ${row}*> ResidentsOf(const UDataTable* Table, const FString& PlaceId)`, [
      `TArray<${row}*> Rows;`,
      `if (Table && !PlaceId.IsEmpty()) Table->GetAllRows<${row}>(TEXT("${prefix}"), Rows);`,
      `TArray<const ${row}*> Found;`,
      ...block(`for (const ${row}* One : Rows)`, ["if (One->HomeId.Equals(PlaceId)) Found.Add(One);"]),
      "return Found;",
    ]),
  ];
  const members = spaced([
    [...comment("A copy of its row in the data table."), ...cpp.property("PCG Forge", `${row} Row`, "VisibleAnywhere")],
    [...comment("The row with this id, or with this key of your own. Null, where there is none."), ...find],
    ...(hasHome ? [residents] : []),
    forScript("Returns whether the table has the row.", "bool CopyFromTable(const UDataTable* Table, FName RowName)", [
      found,
      "if (!Found) return false;",
      "Modify();",
      "Row = *Found;",
      "return true;",
    ]),
    forScript(
      "The editor compares each text as it is shown, and not by its key.",
      "bool DiffersFromTable(const UDataTable* Table, FName RowName) const",
      [found, `return Found && !${row}::StaticStruct()->CompareScriptStruct(Found, &Row, 0);`],
    ),
    forScript("Changes whenever the row structs do.", "static FString TypesVersion()", [`return TEXT("${version}");`]),
  ]);
  return [
    ...comment(struct.description),
    "UCLASS(BlueprintType)",
    `class U${assetClassOf(prefix, kind)} : public UPrimaryDataAsset`,
    "{",
    "\tGENERATED_BODY()",
    "",
    "public:",
    ...engines.indented(members, "\t"),
    "};",
  ];
}

/** Apart from the types, since it changes with the content. */
export const setsHeader = (prefix: string, sets: readonly (readonly [string, string[]])[]): BundleFile =>
  header(
    `${prefix}Sets`,
    [],
    [
      [
        ...comment("The ids in one of the recipe's sets, in order. Empty, where there is no such set."),
        ...block(`inline TArray<FString> ${prefix}IdsInSet(const FString& Set)`, [
          "TArray<FString> Found;",
          ...sets
            .filter(([, ids]) => ids.length > 0)
            .flatMap(([name, ids]) =>
              block(`if (Set.Equals(${cpp.stringOf(name)}))`, [
                "static const TCHAR* const Ids[] = {",
                ...ids.map((id) => `\t${cpp.stringOf(id)},`),
                "};",
                "for (const TCHAR* Id : Ids) Found.Add(Id);",
              ]),
            ),
          "return Found;",
        ]),
      ],
    ],
  );

/** `version` tells the import script whether these headers are the ones that were compiled. */
export function headersOf(
  model: engines.EngineModel,
  prefix: string,
  options: engines.ModelOptions,
): { files: BundleFile[]; version: string } {
  const classOf = ({ struct, note }: engines.Member): string => {
    if (struct) return `F${structNameOf(prefix, struct)}`;
    // Soft, so that characters may refer to each other, and nothing loads before it is needed.
    if (note.link) return `TSoftObjectPtr<U${assetClassOf(prefix, note.link)}>`;
    return ASSET_TYPES[note.asset as string] ?? "TSoftObjectPtr<UObject>";
  };
  const declared = [
    "AActor",
    "USoundBase",
    "UTexture2D",
    ...model.kinds.map(({ kind }) => `U${assetClassOf(prefix, kind)}`),
  ];
  const structs = model.structs.map((struct) => {
    const base = struct.role === "resource" ? " : public FTableRowBase" : "";
    return cpp.structOf(`F${structNameOf(prefix, struct)}${base}`, struct, classOf);
  });
  const constants = header(`${prefix}Constants`, [], [cpp.constantsOf(`${prefix}Constants`, model, options)]);
  const version = digest(structs.flat().join("\n"));
  const files = [
    header(
      `${prefix}Types`,
      ["Engine/DataTable.h", `${prefix}Types.generated.h`],
      [declared.map((name) => `class ${name};`), ...structs],
    ),
    header(
      `${prefix}Assets`,
      ["Engine/DataAsset.h", `${prefix}Types.h`, `${prefix}Assets.generated.h`],
      model.kinds.map((kind) => assetClass(prefix, kind, version, kind === residentsIn(model))),
    ),
    constants,
  ];
  return { files, version };
}
