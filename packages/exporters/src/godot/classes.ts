import { engines } from "@pcg-forge/core";
import { digest } from "../fingerprint";
import { residentsIn } from "../lists";
import type { BundleFile } from "../types";
import { rollFunctions } from "./roll";

const { gdscript, reachableFrom, snakeCase, spaced, textOf } = engines;
const GAP = ["", ""];
const NOTICE = "# Written by PCG Forge. To add to this class, wrap it in a script of your own.";

export const scriptPathOf = (name: string): string => `classes/${snakeCase(name)}.gd`;

/** Godot's own form of a GUID: a 63-bit number in base 34. */
export function uidOf(prefix: string, name: string): string {
  const DIGITS = "abcdefghijklmnopqrstuvwxy012345678";
  const lowest = 34n ** 11n;
  const number = lowest + (BigInt(`0x${digest(`${prefix} ${name}`)}`) % (33n * lowest));
  return `uid://${[...number.toString(34)].map((digit) => DIGITS[Number.parseInt(digit, 34)]).join("")}`;
}

/** Two .tres files that refer to each other both fail to load, so a link that could lead back is a look-up. */
export const isLookUp = ({ is, note }: engines.Member, owner: engines.Struct): boolean =>
  is === "link" && owner.kinds.some((kind) => reachableFrom(note.link as string).has(kind));

/** A scene may hold the resource that names it, so it loads on demand. So does audio, for its size. */
export const ASSET_TYPES: Readonly<Record<string, { type: string; onDemand?: true; inBundle?: true }>> = {
  icon: { type: "Texture2D" },
  scene: { type: "PackedScene", onDemand: true },
  audio: { type: "AudioStream", onDemand: true, inBundle: true },
};

export const assetTypeOf = ({ note }: engines.Member): (typeof ASSET_TYPES)[string] =>
  ASSET_TYPES[note.asset as string] ?? { type: "Resource" };

/** The types that a script uses, each preloaded by a relative path: that works in any folder, before any import. */
class Preloads {
  private readonly names = new Set<string>();

  constructor(private readonly model: engines.EngineModel) {}

  of({ name }: engines.Struct): string {
    this.names.add(name);
    return `_${name}`;
  }

  ofMember(member: engines.Member): string {
    if (member.is === "asset") return assetTypeOf(member).type;
    const linked = this.model.kinds.find(({ kind }) => kind === member.note.link)?.struct;
    return this.of(member.struct ?? (linked as engines.Struct));
  }

  get lines(): string[] {
    return [...this.names].map((name) => `const _${name} = preload("${snakeCase(name)}.gd")`);
  }
}

const identifierOf = (struct: engines.Struct, member: engines.Member | undefined): string =>
  gdscript.membersOf(struct).find(([, one]) => one === member)?.[0] ?? "";

function onDemand(name: string, { type, inBundle }: (typeof ASSET_TYPES)[string], field: string): string[] {
  const path = inBundle ? "path" : field;
  // The script is in the bundle's classes folder, wherever the game keeps that.
  const inGame = `\t\tvar path: String = get_script().resource_path.get_base_dir().get_base_dir().path_join(${field})`;
  return [
    `## What ${field} refers to, loaded when you ask for it. Null, where there is no such file.`,
    `var ${name}: ${type}:`,
    "\tget:",
    ...(inBundle ? [inGame] : []),
    `\t\treturn load(${path}) as ${type} if ${field} and ResourceLoader.exists(${path}) else null`,
  ];
}

function classBody(struct: engines.Struct, types: Preloads): string[] {
  const members = gdscript.membersOf(struct).flatMap(([name, member]) => {
    if (isLookUp(member, struct)) return [];
    if (member.is === "asset" && assetTypeOf(member).onDemand) {
      return onDemand(name, assetTypeOf(member), identifierOf(struct, member.source));
    }
    return gdscript.declarationOf(name, member, (one) => types.ofMember(one));
  });
  return spaced([members, gdscript.methodsOf(struct)]);
}

/** One function for each name of a link. Where several classes have the link, it takes any of them. */
function lookUps(model: engines.EngineModel, types: Preloads): string[][] {
  const links = model.structs.flatMap((struct) =>
    struct.members
      .filter((member) => isLookUp(member, struct))
      .map((member) => ({ struct, member, ids: identifierOf(struct, member.source) })),
  );
  return [...new Set(links.map(({ ids }) => ids))].map((ids) => {
    const same = links.filter((link) => link.ids === ids);
    const { struct, member } = same[0] as (typeof links)[number];
    const type = same.every((link) => link.member.note.link === member.note.link) ? types.ofMember(member) : "Resource";
    const head = `func ${ids.replace(/_id(s?)$/, "$1")}_of(owner: ${same.length > 1 ? "Resource" : types.of(struct)})`;
    if (!member.list) {
      return [
        `## What ${ids} refers to. Null, where it is not in this bundle.`,
        `${head} -> ${type}:`,
        `\treturn find(owner.get("${ids}")) as ${type}`,
      ];
    }
    return [
      `## What ${ids} refers to, without any that is not in this bundle.`,
      `${head} -> Array[${type}]:`,
      `\tvar found: Array[${type}] = []`,
      `\tfor id: String in owner.get("${ids}"):`,
      "\t\tif find(id):",
      `\t\t\tfound.append(find(id) as ${type})`,
      "\treturn found",
    ];
  });
}

function worldLookUps(model: engines.EngineModel, types: Preloads): string[][] {
  const found: string[][] = [];
  const people = residentsIn(model);
  if (people) {
    const type = types.of(people.struct);
    found.push([
      "## Those whose home_id is this place.",
      `func residents_of(place: Resource) -> Array[${type}]:`,
      `\tvar found: Array[${type}] = []`,
      `\tfor one: ${type} in ${people.plural}:`,
      '\t\tif one.home_id == place.get("id"):',
      "\t\t\tfound.append(one)",
      "\treturn found",
    ]);
  }
  if (model.kinds.some(({ kind }) => kind === "world"))
    found.push([
      "## The world's map. Null, until the editor has imported it.",
      "func picture_of(world: Resource) -> Texture2D:",
      "\tvar file := world.resource_path",
      '\tvar path := file.get_base_dir().get_base_dir().path_join("maps/%s.png" % file.get_file().get_basename())',
      "\treturn load(path) as Texture2D if ResourceLoader.exists(path) else null",
    ]);
  return found;
}

function indexBody(model: engines.EngineModel, types: Preloads): string[] {
  const lists = model.kinds.map(({ plural, struct }) => `@export var ${plural}: Array[${types.of(struct)}] = []`);
  const getters = model.kinds.map(({ kind, struct }) => [
    `## The ${kind} with this id, or with this key of your own. Null, where there is none.`,
    // Resource has a get_name already.
    `func find_${kind}(id_or_key: String) -> ${types.of(struct)}:`,
    `\tvar found := find(id_or_key) as ${types.of(struct)}`,
    `\treturn found if found else _by_key.get("${kind} " + id_or_key)`,
  ]);
  const find = [
    "## The resource with this id. Null, where there is none.",
    "func find(id: String) -> Resource:",
    "\tif _by_id.is_empty():",
    `\t\tfor resources: Array in [${model.kinds.map(({ plural }) => plural).join(", ")}]:`,
    "\t\t\tfor resource: Resource in resources:",
    '\t\t\t\t_by_id[resource.get("id")] = resource',
    '\t\t\t\tif resource.get("key"):',
    '\t\t\t\t\t_by_key.get_or_add("%s %s" % [resource.get("kind"), resource.get("key")], resource)',
    "\treturn _by_id.get(id)",
  ];
  const inSet = [
    "## The resources in one of the recipe's sets, in order. Empty, where there is no such set.",
    "func in_set(set_id: String) -> Array[Resource]:",
    "\tvar found: Array[Resource] = []",
    "\tfor id: String in _sets.get(set_id, []):",
    "\t\tfound.append(find(id))",
    "\treturn found",
  ];
  const fields = spaced([
    [...lists, "@export var _sets := {}"],
    ["var _by_id := {}", "var _by_key := {}"],
  ]);
  const table = model.kinds.find(({ kind }) => kind === "loot_table");
  const roll = table ? rollFunctions(types.of(table.struct)) : [];
  return spaced(
    [fields, find, inSet, ...getters, ...roll, ...lookUps(model, types), ...worldLookUps(model, types)],
    GAP,
  );
}

export function* scriptsOf(
  model: engines.EngineModel,
  prefix: string,
  options: engines.ModelOptions,
): Iterable<BundleFile> {
  function* script(name: string, about: string, bodyOf: (types: Preloads) => string[], base = "Resource") {
    const types = new Preloads(model);
    const body = bodyOf(types);
    const head = [NOTICE, `class_name ${prefix}${name}`, `extends ${base}`, `## ${about}`];
    yield { path: `${scriptPathOf(name)}.uid`, content: `${uidOf(prefix, name)}\n` };
    yield { path: scriptPathOf(name), content: textOf(spaced([head, types.lines, body])) };
  }
  for (const struct of model.structs)
    yield* script(struct.name, struct.description, (types) => classBody(struct, types));
  yield* script("Index", "Every resource in the bundle.", (types) => indexBody(model, types));
  const about = "The known values of each choice. A field may also hold a custom one.";
  yield* script("Constants", about, () => gdscript.constantsOf(model, options), "RefCounted");
}
