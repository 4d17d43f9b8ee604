import { isUtf8 } from "node:buffer";
import { join } from "node:path";
import { PcgError } from "@pcg-forge/core";
import {
  type BundleFile,
  fingerprintOf,
  isStarter,
  type Manifest,
  README_FILE,
  SOURCE_FILE,
  someOf,
} from "@pcg-forge/exporters";
import { verdictOn } from "../ownership";
import { bytesAt } from "./earlier";
import type { BundleReport, WriteBundleOptions } from "./types";

export interface Plan extends Pick<BundleReport, "added" | "changed" | "removed" | "kept" | "unchanged"> {
  /** What the manifest is to say that we own. */
  owned: Record<string, string>;
}

function refuse(folder: string, foreign: readonly string[], edited: readonly string[]): void {
  const listOf = (paths: readonly string[]): string => someOf(paths.map((path) => join(folder, path)));
  if (foreign.length > 0) {
    const message = `The bundle would overwrite what PCG Forge did not write: ${listOf(foreign)}. Nothing was changed. Move what is there, or export to another folder.`;
    throw new PcgError("cannot_write", message, { files: foreign });
  }
  if (edited.length > 0) {
    const message = `This export would undo edits to ${listOf(edited)}. Nothing was changed. Pass --keep-edits to leave edited files as they are, or --overwrite to lose the edits.`;
    throw new PcgError("cannot_write", message, { files: edited, edited });
  }
}

/** A file's fingerprints as bytes and, where it can be, as text. */
export function printsOf(path: string, bytes: Uint8Array): string[] {
  const readings = isUtf8(bytes) ? [Buffer.from(bytes).toString(), bytes] : [bytes];
  return readings.map((content) => fingerprintOf({ path, content }));
}

/** Compares the new files with the folder, and fails where writing them would lose someone's work. */
export async function planChanges(
  folder: string,
  files: readonly BundleFile[],
  [earlier, next]: readonly [Manifest | undefined, Manifest],
  edits: WriteBundleOptions["edits"],
  breathe: () => Promise<void>,
): Promise<Plan> {
  const plan: Plan = { added: [], changed: [], removed: [], kept: [], unchanged: 0, owned: { ...next.files } };
  const [foreign, edited]: [string[], string[]] = [[], []];
  const contents = new Map(files.map(({ path, content }) => [path, content]));
  const before = new Map(Object.entries(earlier?.files ?? {}));

  for (const path of new Set([...contents.keys(), ...before.keys()])) {
    await breathe();
    const bytes = bytesAt(join(folder, path));
    const content = contents.get(path);
    if (!bytes) {
      if (content !== undefined) plan.added.push(path);
      continue;
    }
    const wanted = content === undefined ? undefined : next.files[path];
    const written = before.get(path)?.split(" ") ?? [];
    const found = printsOf(path, bytes);
    if (isStarter(path) && !found.some((print) => written.includes(print))) {
      if (wanted) plan.unchanged++;
      continue;
    }
    // An edit to the copy of the resources has been read, and is in what replaces it.
    const verdict = verdictOn({ found, written, wanted }, path === SOURCE_FILE ? "overwrite" : edits);
    if (verdict === "current") plan.unchanged++;
    else if (verdict === "replace") (wanted ? plan.changed : plan.removed).push(path);
    else if (verdict === "edited") edited.push(path);
    else if (verdict === "keep") {
      plan.kept.push(path);
      // The old fingerprint stays, so that the next export asks again. A file that we no longer need becomes theirs.
      if (wanted && !written.includes(wanted)) plan.owned[path] = written.join(" ");
    } else if (path === README_FILE) {
      // A folder's own README stays, and the bundle does without.
      delete plan.owned[path];
    } else foreign.push(path);
  }
  refuse(folder, foreign, edited);
  return plan;
}
