import { basename, isAbsolute, relative, resolve } from "node:path";

/** What the lock calls a sheet. A path far outside the project would name a person's own folders, so it is cut. */
export function sheetKey(dir: string, path: string): string {
  const inside = relative(dir, resolve(path)).replaceAll("\\", "/");
  return isAbsolute(inside) || inside.startsWith("../../") ? `.../${basename(path)}` : inside;
}
