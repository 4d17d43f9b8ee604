#!/usr/bin/env node
import module from "node:module";

// From Node 22 on, this saves compiling the same code at every start.
module.enableCompileCache?.();
await import("../dist/cli.js");
