import { EXPORT_FORMATS, exportResources, fromRow, readResources, streamExport, toRow } from "@pcg-forge/core";
import { describe, expect, test } from "vitest";
import { awkwardItems, everyField } from "../../../test/support/engines";

const ENGINES = ["godot", "unity", "unreal"];

describe.each(EXPORT_FORMATS)("%s", (format) => {
  test("streams the text that it gives whole", async () => {
    const [item] = awkwardItems();
    const items = Array.from({ length: 300 }, (_, i) => ({ ...item, id: `item_${String(i).padStart(12, "0")}` }));
    let streamed = "";
    for await (const chunk of streamExport(items, format)) streamed += chunk;
    expect(streamed).toBe(exportResources(items, format).content);
  });

  test("leaves out what an include switch turns off", () => {
    expect(exportResources(awkwardItems(), format).content).toContain("First line.");
    expect(exportResources(awkwardItems(), format, { includeLore: false }).content).not.toContain("First line.");
  });

  test("names each file safely, and keeps a timestamp out of the content", () => {
    const { files, content } = exportResources(awkwardItems(), format, { batchExport: true, timestamp: 1735689600 });
    expect(files).toHaveLength(2);
    for (const { filename } of files) expect(filename).toMatch(/^(?!con\.)\w+\.\w+$/i);
    expect(content).not.toContain("1735689600");
  });
});

test("json and jsonl hold the resources unchanged", () => {
  const resources = everyField();
  expect(JSON.parse(exportResources(resources, "json").content)).toEqual(resources);
  const lines = exportResources(resources, "jsonl").content.trim().split("\n");
  expect(lines.map((line) => JSON.parse(line))).toEqual(resources);
});

test("a sheet's row gives its resource back", () => {
  for (const resource of [...awkwardItems(), ...everyField()]) {
    expect(readResources(fromRow(resource.kind, toRow(resource)))).toEqual([resource]);
  }
});

test("defaults fill only what is missing: zero stays zero", () => {
  expect(awkwardItems()).toMatchObject([
    { market_value: 0, weight: 1.5 },
    { market_value: 100, weight: 1, level_requirement: 1, type: "material", rarity: "artifact" },
  ]);
});

test.each([
  [{ weight: "heavy" }, 'weight is "heavy". Make it a number.'],
  [{ wieght: 1 }, "wieght is not a field of Item"],
  [{ id: "../x" }, 'id is "../x"'],
  [{ name: "a\0b" }, "name holds a NUL"],
])("a resource with %j is refused by field", (change, message) => {
  expect(() => readResources([{ ...awkwardItems()[0], ...change }], "loot.json")).toThrow(message);
});

test.each(ENGINES)("%s refuses a prefix that is no class name", (format) => {
  expect(() => exportResources(awkwardItems(), format, { prefix: "my game" })).toThrow("cannot start a class name");
});

test("a file name that no class can have still gives a class, or says what to change", () => {
  const named = (format, filename) => exportResources(awkwardItems(), format, { filename }).content;
  expect(named("unity", "Assets/my-loot.cs")).toContain("Save this file under Assets as PcgForgeMyLoot.cs");
  expect(named("unreal", "my-loot.h")).toContain('#include "my-loot.generated.h"');
  expect(() => named("unreal", 'a"b.h')).toThrow("Use ASCII letters");
});

test("an empty file is called empty", () => {
  expect(() => readResources(undefined, "loot.json")).toThrow("There is nothing in loot.json");
});
