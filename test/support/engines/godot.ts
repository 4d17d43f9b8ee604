import { copyFileSync, cpSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "../cli";
import { godot, run, writeFiles } from "./programs";

export { godot };

// Godot shows a script's warnings only in its debugger, so those that it has on by default are made errors.
const WARNINGS =
  "unassigned_variable unused_variable unused_local_constant unused_private_class_variable unused_parameter " +
  "shadowed_variable shadowed_variable_base_class shadowed_global_identifier unreachable_code standalone_expression " +
  "incompatible_ternary static_called_on_instance integer_division narrowing_conversion confusable_identifier " +
  "confusable_local_declaration confusable_local_usage";

const PROJECT = `config_version=5
[debug]
${WARNINGS.split(" ")
  .map((name) => `gdscript/warnings/${name}=2`)
  .join("\n")}
`;

const PRESET = `[preset.0]
name="pack"
platform="Linux"
runnable=false
export_filter="all_resources"
include_filter=""
exclude_filter=""
[preset.0.options]
binary_format/embed_pck=false
`;

const fromHex = (text) => Buffer.from(text.slice(1), "hex").toString();

function decoded(value) {
  if (typeof value === "string") return fromHex(value);
  if (Array.isArray(value)) return value.map(decoded);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [fromHex(key), decoded(inner)]));
}

/** An empty Godot project that lasts for one test. Any error or warning that Godot prints fails the test. */
export function godotProject(files = []) {
  const home = scratch();
  const folder = join(home, "game");
  writeFiles(folder, [
    { path: "project.godot", content: PROJECT },
    { path: "export_presets.cfg", content: PRESET },
    ...files,
  ]);
  copyFileSync(new URL("godot/dump.gd", import.meta.url), join(folder, "dump.gd"));
  const env = { ...process.env, HOME: home, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home, XDG_CACHE_HOME: home };
  const options = { env: { ...env, GODOT_SILENCE_ROOT_WARNING: "1", LANG: "de_DE.UTF-8" }, complaint: /ERROR|WARNING/ };
  const inProject = (...args) => run(godot.path, ["--headless", "--path", folder, ...args], options);
  const dump = async (start, paths) => {
    const out = join(home, "values.json");
    await start("--script", "res://dump.gd", "--", out, ...paths);
    return decoded(JSON.parse(readFileSync(out, "utf8")));
  };
  return {
    folder,
    import: () => inProject("--import"),
    /** What a SceneTree script prints. */
    script(source, ...flags) {
      writeFiles(folder, [{ path: "check.gd", content: source }]);
      return inProject(...flags, "--script", "res://check.gd");
    },
    /** For each path, the resources in that index.tres or single .gd file. */
    load: (...paths) => dump(inProject, paths),
    /** The same, from an exported pack, with the project out of reach. */
    async loadFromPack(...paths) {
      const [pack, elsewhere] = [join(home, "game.pck"), join(home, "player")];
      await inProject("--export-pack", "pack", pack);
      mkdirSync(elsewhere);
      const inPack = (...args) =>
        run(godot.path, ["--headless", "--main-pack", pack, ...args], { ...options, cwd: elsewhere });
      return dump(inPack, paths);
    },
  };
}

/**
 * Every resource in a bundle's folder, as Godot loads it. Hold the result against the JSON with `expectSameValues`.
 * The editor's import takes some seconds, and only icons and audio need it.
 */
export async function loadGodotBundle(folder, { imported = false } = {}) {
  const project = godotProject();
  cpSync(folder, join(project.folder, "content"), { recursive: true });
  if (imported) await project.import();
  return (await project.load("res://content/index.tres"))[0];
}
