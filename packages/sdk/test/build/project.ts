import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, importSheet, lockResources, rerollResources, validate } from "@pcg-forge/sdk/node";
import Papa from "papaparse";
import { parse, stringify } from "yaml";
import { scratch } from "../../../../test/support/cli";

export const village = () => ({
  version: 1,
  seed: "ashfall",
  sets: {
    townsfolk: { kind: "characters", quantity: 5, config: { character_type: "npc", level: 3 } },
    loot: { kind: "items", quantity: 8, vary: { level_requirement: { from: 1, to: 8 } } },
    errands: { kind: "quests", quantity: 4, cast: { characters: "townsfolk", items: "loot" } },
  },
  targets: [{ format: "csv", out: "sheets" }],
});

export const armory = (quantity = 4) => ({
  seed: "ashfall",
  sets: { loot: { kind: "items", quantity, config: { item_type: "weapon", rarity: "rare" } } },
  targets: [{ format: "csv", out: "sheets" }],
});

/** A project's folder, handled as its team would handle it: through the files and the public calls. */
export function projectIn(dir) {
  const options = { dir, env: {} };
  const path = (file) => join(dir, file);
  const read = (file) => readFileSync(path(file), "utf8");
  const write = (file, text) => writeFileSync(path(file), text);
  const content = (set) => JSON.parse(read(`content/${set}.json`));
  const sheet = (file) => Papa.parse(read(file), { header: true, skipEmptyLines: true }).data;
  return {
    dir,
    path,
    read,
    write,
    content,
    sheet,
    all: () => readdirSync(path("content")).flatMap((file) => content(file.replace(".json", ""))),
    build: (more = {}) => build({ ...options, ...more }),
    import: (file, more = {}) => importSheet(path(file), { ...options, ...more }),
    reroll: (id, more = {}) => rerollResources([id], { ...options, ...more }),
    lock: (id, locked = true) => lockResources([id], { dir, locked }),
    validate: () => validate({ dir }),
    recipe(change) {
      const recipe = parse(read("pcg.yaml"));
      change(recipe);
      write("pcg.yaml", stringify(recipe));
    },
    edit(set, change) {
      const resources = content(set);
      change(resources);
      write(`content/${set}.json`, `${JSON.stringify(resources, null, 2)}\n`);
      return resources;
    },
    editSheet(file, change, to = file) {
      const rows = sheet(file);
      change(rows);
      write(to, Papa.unparse(rows, { columns: [...new Set(rows.flatMap(Object.keys))] }));
    },
    /** Every file's text and time, to show that nothing was written. */
    files: () =>
      Object.fromEntries(
        readdirSync(dir, { recursive: true })
          .filter((file) => statSync(path(file)).isFile())
          .map((file) => [file, [read(file), statSync(path(file)).mtimeMs]]),
      ),
  };
}

export function project(recipe, dir = scratch()) {
  writeFileSync(join(dir, "pcg.yaml"), typeof recipe === "string" ? recipe : stringify(recipe));
  return projectIn(dir);
}

export async function built(recipe) {
  const made = project(recipe);
  await made.build();
  return made;
}

export const linksIn = (resource) =>
  [
    ...[...(resource.npcs ?? []), ...(resource.relationships ?? [])].map((one) => one.character_id),
    ...(resource.rewards ?? []).map((one) => one.item_id),
    ...(resource.prerequisite_quest_ids ?? []),
  ].filter(Boolean);

export function brokenLinks(resources) {
  const ids = new Set(resources.map(({ id }) => id));
  return resources.flatMap(linksIn).filter((id) => !ids.has(id));
}
