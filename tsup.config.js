import { defineConfig } from "tsup";

// The installable package. Split chunks let `pcg` load only the command and the kind that it needs.
export default defineConfig({
  entry: {
    cli: "packages/cli/src/main.ts",
    index: "packages/sdk/src/index.ts",
    node: "packages/sdk/src/node/index.ts",
  },
  format: "esm",
  target: "node20",
  splitting: true,
  // The web studio is built into dist/web by a step of its own.
  clean: ["!web/**"],
  silent: true,
  minifyWhitespace: true,
  minifySyntax: true,
  removeNodeProtocol: false,
  esbuildOptions(options) {
    // jsonc-parser's main file is UMD, which cannot be bundled.
    options.mainFields = ["module", "main"];
  },
  // Bundled CommonJS libraries call require() for Node's own modules.
  banner: {
    js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
  },
});
