// Keeps V8's compiled code between runs, in one file for each command. Without the file, a start is only slower.
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { crc32 } from "node:zlib";
import { cacheFolder } from "@pcg-forge/sdk/node";

/** Compiled code by the name of its chunk. */
export type Compiled = Map<string, Buffer>;

const pathOf = (command: string): string =>
  join(cacheFolder(), "compiled", `${command}-${process.version}-${process.arch}`);

/** The file is a checksum, a line of JSON with each chunk's name and size, and then their bytes. */
export function readCompiled(command: string): Compiled {
  const compiled: Compiled = new Map();
  try {
    const file = readFileSync(pathOf(command));
    const bytes = file.subarray(4);
    // V8 does not check compiled code, and would crash on a damaged file.
    if (file.readUInt32LE() !== crc32(bytes)) return compiled;
    let at = bytes.indexOf("\n") + 1;
    for (const [name, size] of JSON.parse(bytes.toString("utf8", 0, at)) as [string, number][]) {
      compiled.set(name, bytes.subarray(at, at + size));
      at += size;
    }
  } catch {}
  return compiled;
}

/** As `makeFolder`, which cannot run while the process exits. */
function makeFolderNow(path: string): void {
  if (existsSync(path) || dirname(path) === path) return;
  makeFolderNow(dirname(path));
  mkdirSync(path);
}

export function writeCompiled(command: string, compiled: Compiled): void {
  const sizes = JSON.stringify([...compiled].map(([name, { length }]) => [name, length]));
  const bytes = Buffer.concat([Buffer.from(`${sizes}\n`), ...compiled.values()]);
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32LE(crc32(bytes));
  let draft = "";
  try {
    const path = pathOf(command);
    makeFolderNow(dirname(path));
    draft = `${path}.${process.pid}`;
    writeFileSync(draft, Buffer.concat([checksum, bytes]));
    renameSync(draft, path);
  } catch {
    if (existsSync(draft)) rmSync(draft);
  }
}
