import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { compilerOptions, snapshotOf, surface } from "../../scripts/surface";
import { brokenFacts } from "../../scripts/surface/facts";
import { schemaFacts } from "../../scripts/surface/schemas";
import { typeFacts } from "../../scripts/surface/types";
import { scratch } from "../support/cli";

test.each(Object.keys(surface))("nothing released is removed or narrowed: %s", async (part) => {
  const released = readFileSync(snapshotOf(part), "utf8").trimEnd().split("\n");
  expect(brokenFacts(released, await surface[part]())).toEqual([]);
});

test("the check of types tells a break from an addition", () => {
  const source = `export interface Options { mode?: "a" | "b"; size?: number }
export declare function make(kind: string, options?: Options): Promise<{ id: string; tags: string[] }>;`;
  const factsOf = (text) => {
    const file = join(scratch(), "module.ts");
    writeFileSync(file, text);
    return typeFacts({ ".": file }, { ...compilerOptions(), types: [], lib: ["lib.es5.d.ts"] });
  };
  const released = factsOf(source);
  const breaks = ([from, to]) => brokenFacts(released, factsOf(source.replace(from, to))).length > 0;

  const harmful = [
    ["function make", "function create"],
    [' | "b"', ""],
    ["size?", "size"],
    ["size?: number", "size?: number; more: number"],
    ["options?", "options"],
    ["kind: string", 'kind: "item"'],
    ["id: string", "id?: string"],
    ["string[]", "number[]"],
  ];
  const harmless = [
    ['"b"', '"b" | "c"'],
    ["size?: number", "size?: number | string; more?: number"],
    ["Options)", "Options, more?: number)"],
    ["id: string", "id: string; more: number"],
  ];
  expect(harmful.filter((change) => !breaks(change))).toEqual([]);
  expect(harmless.filter(breaks)).toEqual([]);
});

test("the check of schemas tells a narrower input from a wider one", () => {
  const factsOf = (level, required = []) =>
    schemaFacts("body", { type: "object", properties: { level }, required }, "input");
  const level = { type: "integer", maximum: 100 };
  const released = factsOf(level);
  expect(brokenFacts(released, factsOf({ ...level, maximum: 200 }))).toEqual([]);
  expect(brokenFacts(released, factsOf({ ...level, maximum: 99 }))).toEqual(["body.level integer ≤ 100"]);
  expect(brokenFacts(released, factsOf({ ...level, minimum: 1 }))).toEqual(["body.level integer ≥ -Infinity"]);
  expect(brokenFacts(released, factsOf(level, ["level"]))).toEqual(["body requires ⊆"]);
});
