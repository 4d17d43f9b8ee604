import { engines } from "@pcg-forge/core";
import { residentsIn } from "../lists";
import { lootClass, rollMethods } from "./roll";

const { camelCase, csharp, spaced, textOf } = engines;
const { block } = csharp;

export const NOTICE = "// Written by PCG Forge. To add to these classes, use extension methods in a file of your own.";

const ASSET_TYPES: Readonly<Record<string, string>> = { icon: "Sprite", scene: "GameObject", audio: "AudioClip" };

const fileOf = (...blocks: string[][]): string =>
  textOf(spaced([[NOTICE, "using System.Collections.Generic;", "using UnityEngine;"], ...blocks]));

function baseClasses(prefix: string): string[][] {
  return [
    [
      "/// <summary>Names the field whose id or path the importer turns into this reference.</summary>",
      "[System.AttributeUsage(System.AttributeTargets.Field)]",
      ...block(`public sealed class ${prefix}FromAttribute : System.Attribute`, [
        "public readonly string Field;",
        "",
        `public ${prefix}FromAttribute(string field) => Field = field;`,
      ]),
    ],
    [
      "/// <summary>An asset that the importer makes and updates.</summary>",
      ...block(`public abstract class ${prefix}Asset : ScriptableObject`, [
        "/// <summary>What the last import left, so that the next can tell when someone has edited it.</summary>",
        '[HideInInspector] public string importState = "";',
      ]),
    ],
  ];
}

function indexClass(model: engines.EngineModel, prefix: string): string[] {
  const kinds = model.kinds.map((kind) => ({ ...kind, plural: camelCase(kind.plural) }));
  const lists = kinds.map(({ plural, struct }) => `public List<${prefix}${struct.name}> ${plural} = new();`);
  const finders = kinds.map(({ kind, plural, struct }) => [
    `Dictionary<string, ${prefix}${struct.name}> ${plural}ById;`,
    "",
    `/// <summary>The ${kind} with this id, or with this key of your own. Null, where there is none.</summary>`,
    `public ${prefix}${struct.name} Find${struct.name}(string idOrKey) =>`,
    `    Find(ref ${plural}ById, ${plural}, idOrKey, one => one.id, one => one.key);`,
  ]);
  const forget = [
    "/// <summary>Call this after changing a list.</summary>",
    ...block(
      "public void ForgetLookUps()",
      kinds.map(({ plural }) => `${plural}ById = null;`),
    ),
  ];
  const find = block(
    "static T Find<T>(ref Dictionary<string, T> table, List<T> all, string wanted, System.Func<T, string> idOf, System.Func<T, string> keyOf) where T : Object",
    [
      ...block("if (table == null)", [
        "table = new Dictionary<string, T>();",
        "foreach (var one in all) if (one != null) table[idOf(one)] = one;",
        "foreach (var one in all) if (one != null && !string.IsNullOrEmpty(keyOf(one))) table.TryAdd(keyOf(one), one);",
      ]),
      "return wanted != null && table.TryGetValue(wanted, out var found) ? found : null;",
    ],
  );
  const people = residentsIn(model);
  const residents = people && [
    "/// <summary>Those whose homeId is this place.</summary>",
    `public List<${prefix}${people.struct.name}> ResidentsOf(${prefix}Place place) =>`,
    `    ${camelCase(people.plural)}.FindAll(one => one != null && one.homeId == place.id);`,
  ];
  const anyKind = kinds.map(({ struct }) => `(${prefix}Asset)Find${struct.name}(id)`).join("\n        ?? ");
  const inSet = [
    "/// <summary>The resources of one kind in one of the recipe's sets, in order. Empty, where there is no such set.</summary>",
    ...block(`public List<T> InSet<T>(string set) where T : ${prefix}Asset`, [
      "var found = new List<T>();",
      `foreach (var id in ${prefix}Sets.IdsIn(set)) if (FindAny(id) is T one) found.Add(one);`,
      "return found;",
    ]),
    "",
    `${prefix}Asset FindAny(string id) => ${anyKind};`,
  ];
  const guids = ["[HideInInspector] public List<string> importedGuids = new();"];
  return [
    "/// <summary>Every resource in the bundle.</summary>",
    ...block(
      `public class ${prefix}Index : ${prefix}Asset`,
      spaced([[...lists, ...guids], ...finders, residents ?? [], inSet, rollMethods(prefix), forget, find]),
    ),
  ];
}

/** Apart from the types, since it changes with the content. */
export const setsSource = (prefix: string, sets: readonly (readonly [string, string[]])[]): string =>
  textOf([
    NOTICE,
    ...block(`public static class ${prefix}Sets`, [
      "/// <summary>The ids in one of the recipe's sets.</summary>",
      ...block("public static string[] IdsIn(string set)", [
        ...sets.flatMap(([name, ids]) => [
          `if (set == ${csharp.stringOf(name)}) return new string[] {`,
          ...ids.map((id) => `    ${csharp.stringOf(id)},`),
          "};",
        ]),
        "return new string[0];",
      ]),
    ]),
  ]);

/** Sources by class name. A ScriptableObject needs a file of its own, named like the class. */
export function runtimeSources(
  model: engines.EngineModel,
  prefix: string,
  options: engines.ModelOptions,
): [name: string, content: string][] {
  const classOf = ({ struct, note }: engines.Member): string => {
    const named = struct ?? model.kinds.find(({ kind }) => kind === note.link)?.struct;
    return named ? prefix + named.name : (ASSET_TYPES[note.asset as string] ?? "Object");
  };
  const bodyOf = (struct: engines.Struct): string[] =>
    csharp.bodyOf(struct, classOf, ({ source }) => {
      const from = csharp.membersOf(struct).find(([, member]) => member === source);
      return from && `${prefix}From(nameof(${from[0]}))`;
    });
  const parts = model.structs
    .filter(({ role }) => role !== "resource")
    .map((struct) => csharp.serializableClass(prefix + struct.name, struct, bodyOf(struct)));
  const resources = model.kinds.map(({ struct }): [string, string] => [
    prefix + struct.name,
    fileOf([
      csharp.summaryOf(struct),
      ...block(`public class ${prefix}${struct.name} : ${prefix}Asset`, bodyOf(struct)),
    ]),
  ]);
  const [attribute, base] = baseClasses(prefix) as [string[], string[]];
  return [
    [`${prefix}Asset`, fileOf(base)],
    [`${prefix}Types`, fileOf(attribute, lootClass(prefix), ...parts)],
    ...resources,
    [`${prefix}Index`, fileOf(indexClass(model, prefix))],
    [`${prefix}Constants`, textOf([NOTICE, ...csharp.constantsOf(`${prefix}Constants`, model, options)])],
  ];
}
