import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeBundle } from "@pcg-forge/sdk/node";
import { test } from "vitest";
import { dotnet, godot, godotProject, unityProject } from "../../../test/support/engines";
import { expectStatedChances, nestedLoot, ROLLS } from "../../../test/support/loot";
import { describeWith } from "../../../test/support/tools";

const tallyIn = (printed) => JSON.parse(/^\{.*\}/m.exec(printed)[0]);

describeWith(godot, "roll in Godot", () => {
  test("100,000 rolls of a nested table match its stated chances", async () => {
    const [loot, project] = [await nestedLoot(), godotProject()];
    await writeBundle(join(project.folder, "content"), loot.resources, "godot");
    const printed = await project.script(`extends SceneTree
func _init() -> void:
	var content = load("res://content/index.tres")
	var table = content.find_loot_table("${loot.table.id}")
	assert(content.roll(table).coins >= 10)
	var random := RandomNumberGenerator.new()
	random.seed = 7
	var tally := { "hits": {}, "counts": {}, "coins": 0 }
	for _i in ${ROLLS}:
		var loot: Dictionary = content.roll(table, random.randf)
		tally.coins += loot.coins
		for id in loot.items:
			tally.hits[id] = tally.hits.get(id, 0) + 1
			tally.counts[id] = tally.counts.get(id, 0) + loot.items[id]
	print(JSON.stringify(tally))
	quit()
`);
    expectStatedChances(loot, tallyIn(printed));
  });
});

describeWith(dotnet, "Roll in compiled C#", () => {
  test("100,000 rolls of a nested table match its stated chances", async () => {
    const [loot, project] = [await nestedLoot(), unityProject()];
    await writeBundle(join(project.assets, "Content"), loot.resources, "unity");
    writeFileSync(
      join(project.assets, "Rolls.cs"),
      `using System.Collections.Generic;
using System.Linq;
public static class Rolls {
  static string Json(Dictionary<string, int> all) => "{" + string.Join(",", all.Select(one => $"\\"{one.Key}\\":{one.Value}")) + "}";
  public static void Run() {
    var content = UnityEditor.AssetDatabase.LoadAssetAtPath<PcgForgeIndex>("Assets/Content/PcgForgeIndex.asset");
    var (random, hits, counts, coins) = (new System.Random(7), new Dictionary<string, int>(), new Dictionary<string, int>(), 0L);
    for (var i = 0; i < ${ROLLS}; i++) {
      var loot = content.Roll(content.FindLootTable("${loot.table.id}"), random.NextDouble);
      coins += loot.coins;
      foreach (var (id, count) in loot.items) {
        hits[id] = hits.GetValueOrDefault(id) + 1;
        counts[id] = counts.GetValueOrDefault(id) + count;
      }
    }
    System.Console.WriteLine("{\\"hits\\":" + Json(hits) + ",\\"counts\\":" + Json(counts) + ",\\"coins\\":" + coins + "}");
  }
}`,
    );
    await project.compile();
    await project.open();
    expectStatedChances(loot, tallyIn(await project.call("Rolls", "Run")));
  });
});
