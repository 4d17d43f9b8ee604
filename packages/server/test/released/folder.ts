// A folder as one file: a line of JSON with each path and size, then their bytes. Brotli's wide window takes a data
// folder's three near-copies of the catalogue down to one, which gzip cannot.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";

export function packFolder(folder) {
  const entries = readdirSync(folder, { recursive: true })
    .sort()
    .map((path) => [
      path.replaceAll(sep, "/"),
      statSync(join(folder, path)).isFile() && readFileSync(join(folder, path)),
    ]);
  const sizes = JSON.stringify(entries.map(([path, bytes]) => [path, bytes ? bytes.length : null]));
  const params = { [constants.BROTLI_PARAM_LGWIN]: 24, [constants.BROTLI_PARAM_QUALITY]: 9 };
  const contents = entries.map(([, bytes]) => bytes).filter(Boolean);
  return brotliCompressSync(Buffer.concat([Buffer.from(`${sizes}\n`), ...contents]), { params });
}

export function unpackFolder(packed, folder) {
  const bytes = brotliDecompressSync(packed);
  let at = bytes.indexOf("\n") + 1;
  for (const [path, size] of JSON.parse(bytes.subarray(0, at))) {
    if (size === null) mkdirSync(join(folder, path), { mode: 0o700 });
    else writeFileSync(join(folder, path), bytes.subarray(at, at + size));
    at += size ?? 0;
  }
}
