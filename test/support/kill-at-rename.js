// For `node --import`: kills this process, as kill -9 would, at its Nth rename of a file.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

const { renameSync } = fs;
let left = Number(process.env.KILL_AT_RENAME);
fs.renameSync = (...paths) => (--left === 0 ? process.kill(process.pid, "SIGKILL") : renameSync(...paths));
syncBuiltinESMExports();
