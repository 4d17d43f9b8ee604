import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { findTool, toolCache } from "../tools";

export const godot = {
  title: "Godot 4",
  path: findTool({ names: ["godot4", "godot"], variable: "GODOT", places: [join(toolCache, "godot/godot")] }),
  howToGet: "Run scripts/get-godot.sh, or set GODOT to a Godot 4 binary.",
};

export const dotnet = {
  title: "The .NET SDK",
  path: findTool({ names: ["dotnet"], variable: "DOTNET", places: [join(toolCache, "dotnet/lib/dotnet/dotnet")] }),
  howToGet: "Run scripts/get-dotnet.sh, or set DOTNET to the dotnet of a .NET 8 SDK.",
};

const fromApt = (title, name, aptPackage) => ({
  title,
  path: findTool({ names: [name] }),
  howToGet: `Install it (apt install ${aptPackage}).`,
});

export const gpp = fromApt("g++", "g++", "g++");
export const msgfmt = fromApt("gettext", "msgfmt", "gettext");
export const tiled = fromApt("Tiled", "tmxrasterizer", "tiled");
export const python = fromApt("Python 3", "python3", "python3");

const HANG_MS = 240_000;

/** Gives all that a program printed. Throws where it fails, or prints a line that matches `complaint`. */
export function run(program, args, { complaint = undefined, ...options } = {}) {
  return new Promise((resolve, reject) => {
    const child = execFile(program, args, { timeout: HANG_MS, maxBuffer: 2 ** 28, ...options }, (error, out, err) => {
      if (error || complaint?.test(out + err))
        reject(new Error(`${program} ${args.join(" ")}\n${(err + out).slice(0, 4000)}`));
      else resolve(out + err);
    });
    // Godot hangs after a script error.
    child.stderr.on("data", (text) => text.includes("SCRIPT ERROR") && setTimeout(() => child.kill(), 500));
  });
}

export function writeFiles(folder, files) {
  for (const { path, content } of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

export const filesUnder = (folder, ending = "") =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name.endsWith(ending))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
