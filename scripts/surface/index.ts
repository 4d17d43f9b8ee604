// The public surface, by part. The release's copy is in test/release/fixtures/surface/.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { configJsonSchema, generators, settingJsonSchema } from "@pcg-forge/core";
import { initProject } from "@pcg-forge/sdk/node";
import { startServer } from "@pcg-forge/server";
import ts from "typescript";
import { commandFacts } from "./commands";
import { openApiFacts, schemaFacts } from "./schemas";
import { typeFacts } from "./types";

const root = fileURLToPath(new URL("../..", import.meta.url));

export const snapshotOf = (part) => join(root, "test/release/fixtures/surface", `${part}.txt`);

export const compilerOptions = () =>
  ts.parseJsonConfigFileContent(ts.readConfigFile(join(root, "tsconfig.json"), ts.sys.readFile).config, ts.sys, root)
    .options;

async function inScratch(work) {
  const folder = mkdtempSync(join(tmpdir(), "pcg-surface-"));
  return work(folder).finally(() => rmSync(folder, { recursive: true, force: true }));
}

export const surface = {
  sdk: async () =>
    typeFacts(
      { ".": join(root, "packages/sdk/src/index.ts"), "./node": join(root, "packages/sdk/src/node/index.ts") },
      compilerOptions(),
    ),

  commands: async () => [
    ...commandFacts(),
    ...Object.values(generators).flatMap(({ plural }) => commandFacts(["generate", plural])),
  ],

  inputs: () =>
    inScratch(async (dir) => {
      await initProject({ dir });
      return [
        ...Object.values(generators).flatMap(({ plural, fields }) =>
          schemaFacts(plural, configJsonSchema(fields), "input"),
        ),
        ...schemaFacts("setting", settingJsonSchema(), "input"),
        ...schemaFacts("recipe", JSON.parse(readFileSync(join(dir, ".pcg/recipe.schema.json"), "utf8")), "input"),
      ];
    }),

  openapi: () =>
    inScratch(async (dataDir) => {
      const server = await startServer({ port: 0, dataDir, env: { PCG_LOG_LEVEL: "silent" } });
      const reply = await fetch(new URL("/v1/openapi.json", server.url));
      return openApiFacts(await reply.json().finally(() => server.close()));
    }),
};
