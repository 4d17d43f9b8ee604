#!/usr/bin/env node
// CommonJS, because starting Node's loader of ES modules would slow every command.
const { join } = require("node:path");

require("../dist/launch.cjs").launch(join(__dirname, "../dist"), "cli.cjs");
