import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createForge } from "@pcg-forge/sdk";
import { writeBundle } from "@pcg-forge/sdk/node";
import { expect, test } from "vitest";
import { scratch } from "../../../test/support/cli";
import {
  compileHeaders,
  countLinks,
  dotnet,
  expectSameValues,
  godot,
  godotProject,
  gpp,
  run,
  unityProject,
} from "../../../test/support/engines";
import { describeWith } from "../../../test/support/tools";

const forge = createForge({ env: {} });
const { resources, related } = await forge.generate("worlds", { seed: "engines", config: { size: "small" } });
const all = [...resources, ...related];
const people = related.filter(({ kind }) => kind === "character");
const home = people[0].home_id;
const residents = people.filter(({ home_id }) => home_id === home).map(({ id }) => id);
const rulers = people.map(({ id }) => id).reverse();
const options = { sets: { régents: rulers } };

test("a bundle's picture is drawn again when a town is renamed, and only then", async () => {
  const folder = scratch();
  const { added } = await writeBundle(folder, all, "json", options);
  const picture = added.find((path) => path.endsWith(".png"));
  expect(readFileSync(join(folder, picture)).subarray(1, 4).toString()).toBe("PNG");
  expect(JSON.parse(readFileSync(join(folder, "sets.json"), "utf8"))).toEqual(options.sets);
  const start = all.find(({ id }) => id === resources[0].start_id);
  const changing = (more) => writeBundle(folder, [{ ...start, ...more }], "json", options);
  expect((await changing({ trouble: "Rats." })).changed).not.toContain(picture);
  expect(await changing({ name: "Αθήνα Łódź Тверь" })).toMatchObject({
    changed: expect.arrayContaining([picture]),
    warnings: [],
  });
  expect((await changing({ name: "東京" })).warnings).toMatchObject([
    { code: "missing_letters", message: expect.stringContaining("東京") },
  ]);
});

describeWith(godot, "a world in Godot", () => {
  test("loads with the JSON's values and its picture, and lists a set and a place's residents", async () => {
    const project = godotProject();
    await writeBundle(join(project.folder, "content"), all, "godot", options);
    await project.import();
    const [loaded] = await project.load("res://content/index.tres");
    expect(expectSameValues(loaded, all)).toBe(countLinks(all));
    const printed = await project.script(`extends SceneTree
func _init() -> void:
	var content: PcgForgeIndex = load("res://content/index.tres")
	for some: Array in [content.residents_of(content.find_place("${home}")), content.in_set("régents")]:
		var ids := PackedStringArray()
		for one: Resource in some:
			ids.append(one.get("id"))
		print(",".join(ids))
	print(content.in_set("none").size(), " ", content.picture_of(content.worlds[0]).get_width() >= 1600)
	quit()
`);
    expect(printed).toContain(`${residents}\n${rulers}\n0 true\n`);
  });
});

describeWith(dotnet, "a world in a stand-in for Unity", () => {
  test("compiles, imports with the JSON's values, and lists a set and a place's residents", async () => {
    const project = unityProject();
    await writeBundle(join(project.assets, "Content"), all, "unity", options);
    writeFileSync(
      join(project.assets, "Content/Editor/Lister.cs"),
      `public static class Lister { public static void List() {
        var content = UnityEditor.AssetDatabase.LoadAssetAtPath<PcgForgeIndex>("Assets/Content/PcgForgeIndex.asset");
        foreach (var some in new[] { content.ResidentsOf(content.FindPlace("${home}")), content.InSet<PcgForgeCharacter>("régents") })
          UnityEngine.Debug.Log(string.Join(",", some.ConvertAll(one => one.id)));
      } }`,
    );
    await project.compile();
    await project.open();
    expect(expectSameValues((await project.load("Assets/Content/PcgForgeIndex.asset"))[0], all)).toBe(countLinks(all));
    expect(await project.call("Lister", "List")).toBe(`${residents}\n${rulers}\n`);
  });
});

describeWith(gpp, "a world in a stand-in for Unreal", () => {
  test("has headers that compile, and lists a set", async () => {
    const headers = (await forge.bundle(all, "unreal", options)).filter(({ path }) => path.endsWith(".h"));
    const main = `#include <cstdio>
      int main() {
        static_assert(sizeof(UPcgForgeCharacterAsset::ResidentsOf(nullptr, TEXT(""))));
        for (const FString& Id : PcgForgeIdsInSet(TEXT("régents"))) { for (auto Unit : Id.Units) std::putchar(Unit); std::putchar(','); }
      }`;
    const { folder } = await compileHeaders(headers, () => main, ["-o", "main"]);
    expect(await run(join(folder, "main"), [])).toBe(`${rulers},`);
  });
});
