import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";
import { scratch } from "../../../test/support/cli";

const PROGRAM = `import { createForge } from "@pcg-forge/sdk";
const forge = createForge();
const { resources: [item] } = await forge.generate("items", { config: { rarity: "rare", stats: { damage: "2d6" } }, seed: 7 });
const price: number | undefined = item?.market_value;
for await (const quest of forge.stream("quest")) quest.objectives.map(({ count }) => count + 1);
await forge.generate("items", { config: { rarity: "my_own" }, vary: { level_requirement: { from: 1, to: 9 } } });
item?.title; // wrong
await forge.generate("items", { config: { raritty: "rare" } }); // wrong
await forge.generate("characters", { config: { level: "high" } }); // wrong
await forge.generate("swords"); // wrong
(await forge.export([], "svg")).filename.length;
forge.export([], "xml"); // wrong
`;

test("config and result types follow from the kind", () => {
  const file = join(scratch(), "program.mts");
  writeFileSync(file, PROGRAM);
  const root = fileURLToPath(new URL("../../..", import.meta.url));
  const { options } = ts.parseJsonConfigFileContent(
    ts.readConfigFile(join(root, "tsconfig.json"), ts.sys.readFile).config,
    ts.sys,
    root,
  );
  const program = ts.createProgram([file], { ...options, types: [] });
  const source = program.getSourceFile(file);
  const faulty = program
    .getSemanticDiagnostics(source)
    .map(({ start }) => source.getLineAndCharacterOfPosition(start).line);
  expect([...new Set(faulty)]).toEqual(
    PROGRAM.split("\n").flatMap((line, i) => (line.endsWith("// wrong") ? [i] : [])),
  );
});
