import { defineConfig } from "tsup";

const sdk = { index: "packages/sdk/src/index.ts", node: "packages/sdk/src/node/index.ts" };

const shared = {
  format: "esm",
  splitting: true,
  silent: true,
  minifyWhitespace: true,
  minifySyntax: true,
  // zod is a dependency only for the SDK's types. Its own hundred files would slow every start.
  noExternal: ["zod"],
  esbuildOptions(options) {
    // jsonc-parser's main file is UMD, which cannot be bundled.
    options.mainFields = ["module", "main"];
  },
};

// The installable package. Split chunks let `pcg` load only the command and the kind that it needs.
const forNode = {
  ...shared,
  entry: { cli: "packages/cli/src/main.ts", ...sdk },
  target: "node20",
  // The web studio is built into dist/web by a step of its own.
  clean: ["!web/**", "!browser/**"],
  removeNodeProtocol: false,
  // Bundled CommonJS libraries call require() for Node's own modules.
  banner: {
    js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
  },
};

const forBrowsers = {
  ...shared,
  entry: { index: sdk.index },
  outDir: "dist/browser",
  platform: "browser",
  clean: true,
};

export default defineConfig(({ dts }) => (dts ? { entry: sdk, format: "esm", silent: true } : [forNode, forBrowsers]));
