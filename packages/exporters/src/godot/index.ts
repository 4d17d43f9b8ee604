import { engines, nameOf, shown } from "@pcg-forge/core";
import { someOf } from "../contents";
import { setsIn } from "../lists";
import { aboutPictures } from "../pictures";
import { codeBlock, exampleIn, readme } from "../readme";
import { poFile } from "../strings";
import type { BundleFile, Contents, Entry } from "../types";
import { scriptsOf, uidOf } from "./classes";
import { aboutScenes, dungeonScenes } from "./dungeon-scenes";
import { type Locate, stringOf, Tres } from "./tres";

const pathOf = ({ kind, stem }: Entry): string => `${engines.pluralOf(kind)}/${stem}.tres`;

/** A path with no scheme starts at the project's root, as it does for load(). */
const projectPathOf = (path: string): string =>
  /^(?:res|uid):\/\//.test(path) ? path : `res://${path.replaceAll("\\", "/").replace(/^\.?\/+/, "")}`;

function readmeOf(contents: Contents, model: engines.EngineModel): BundleFile {
  const { prefix, options } = contents;
  const where = "Put this folder anywhere in your project, such as `res://content`, and open the editor once.";
  const example = exampleIn(contents, model);
  if (!example) return readme("Godot 4", [where]);
  const { kind, plural, nameField, struct, id } = example;
  const [type, title] = [prefix + struct.name, engines.titleMember(example, engines.gdscript.membersOf)];
  return readme("Godot 4", [
    `${where} Each \`.tres\` is a resource that you can drag into an \`@export var ${kind}: ${type}\`. ` +
      "`index.tres` holds them all.",
    codeBlock("gdscript", [
      `var content: ${prefix}Index = load("res://content/index.tres")`,
      `var ${kind}: ${type} = content.find_${kind}("${id}")`,
      `print(${kind}.${title})`,
      `for other in content.${plural}:`,
      `\tprint(other.id, " ", other.${title})`,
    ]),
    aboutPictures(
      contents,
      "`content.picture_of(world)` loads it, and `content.residents_of(place)` lists who lives there.",
    ),
    aboutScenes(contents),
    contents.kinds.some(({ kind }) => kind === "loot_table") &&
      "`content.roll(table)` rolls a loot table, and gives its `items`, as counts by id, and its `coins`.",
    options.localise &&
      "To translate, copy `locale/en.po`, set its language, and add it under Project Settings > Localization. " +
        `A text's context is its key: \`tr(${kind}.${title}, ${kind}.id + ".${nameField}")\`.`,
  ]);
}

export function* godotBundle(contents: Contents): Iterable<BundleFile> {
  const { prefix, options, byId, kinds, warn } = contents;
  const model = engines.engineModelOf(contents.resources, { ...options, references: true });
  yield* scriptsOf(model, prefix, options);

  yield* dungeonScenes(contents);

  const unfound = new Set<string>();
  const locate: Locate = (member, value) => {
    const linked = byId.get(value);
    if (member.is === "link") return linked && `../${pathOf(linked)}`;
    const exists = options.hasAsset?.(projectPathOf(value));
    if (!exists) unfound.add(shown(projectPathOf(value)));
    return exists === false ? undefined : projectPathOf(value);
  };
  const index = new Tres("", model, locate);
  const lists = [`script = ${index.script("Index")}`];
  for (const [i, { plural, entries }] of kinds.entries()) {
    const struct = model.kinds[i]?.struct as engines.Struct;
    for (const entry of entries) {
      const tres = new Tres("../", model, locate);
      const fields = tres.fieldsOf(struct, entry.resource);
      const content = tres.text(prefix + struct.name, uidOf(prefix, entry.id), nameOf(entry.resource), fields);
      yield { path: pathOf(entry), content };
    }
    const type = index.script(struct.name);
    // One a line, so that two branches that each add a resource differ in few lines.
    const all = entries.map((entry) => index.refer("Resource", pathOf(entry), entry.id));
    lists.push(`${plural} = Array[${type}]([\n${all.join(",\n")}\n])`);
  }
  const sets = setsIn(contents).map(([name, ids]) => `${stringOf(name)}: [\n${ids.map(stringOf).join(",\n")}\n]`);
  if (sets.length > 0) lists.push(`_sets = {\n${sets.join(",\n")}\n}`);
  yield { path: "index.tres", content: index.text(`${prefix}Index`, uidOf(prefix, "index.tres"), prefix, lists) };
  const assets = someOf([...unfound]);
  if (assets && options.hasAsset) {
    const message = `The project has no ${assets}, so only the path is exported. Export again once the file is there.`;
    warn("missing_asset", "icon", message);
  } else if (assets) {
    warn("unchecked_asset", "icon", `Godot will load this bundle only in a project that has ${assets}.`);
  }
  if (options.localise) yield { path: "locale/en.po", content: poFile(contents) };
  yield readmeOf(contents, model);
}
