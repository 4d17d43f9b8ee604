import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { PcgError } from "@pcg-forge/core";
import { bytesAt } from "../bundle/earlier";
import { fileError, removePatiently, writeWhole } from "../files";
import { shieldFromGodot } from "../godot-project";
import { type Edits, printOf, verdictOn } from "../ownership";
import type { Outcome } from "./changes";
import type { Project } from "./project";
import type { Stop } from "./roster";

/** A fingerprint and a path on each line. Anything else, such as git's conflict markers, is passed over. */
export const RECORD = ".pcg/written.txt";

export type Files = Pick<Outcome, "written" | "deleted">;

/** Writes a file, or with no text removes it. */
export async function putFile(path: string, text: string | Uint8Array | undefined): Promise<void> {
  if (text === undefined)
    return removePatiently(path).catch((error: unknown) => Promise.reject(fileError("write", path, error)));
  await shieldFromGodot(path);
  await writeWhole(path, text);
}

/** The plain files that a build derives and never reads back. A person's changes to one are not replaced unasked. */
export class DerivedFiles implements Files {
  readonly written: string[] = [];
  readonly deleted: string[] = [];

  constructor(
    private readonly project: Project,
    private readonly options: { dryRun: boolean; edits?: Edits | undefined },
    private readonly stop: Stop,
  ) {}

  /**
   * With no text, the file is removed. `isUnedited` judges a file by what it says, where the record cannot: after a
   * merge, or where there is none.
   */
  async put(
    file: string,
    text: string | Uint8Array | undefined,
    isUnedited: (found: string) => boolean,
  ): Promise<void> {
    const path = resolve(this.project.dir, file);
    const record = await this.record();
    const bytes = bytesAt(path);
    const wanted = text === undefined ? undefined : printOf(text);
    if (bytes) {
      const found = printOf(bytes);
      const written = record.filter((line) => line.file === file).map(({ print }) => print);
      const isUnsure = written.length !== 1 && found !== wanted;
      if (bytes.length === 0 || (isUnsure && isUnedited(bytes.toString().replace(/^\uFEFF/, "")))) written.push(found);
      // A file with no record may be ours and edited, so --keep-edits and --overwrite settle it too.
      const verdict = verdictOn({ found: [found], written: [...written, "unrecorded"], wanted }, this.options.edits);
      if (verdict === "current") return this.note(record, file, wanted);
      if (verdict === "keep") return this.project.warn("edit_kept", `${file} has been edited, and was left as it is.`);
      if (verdict !== "replace") return this.stop(refusal(file, written.length > 0));
    } else if (text === undefined) return this.note(record, file, undefined);
    (text === undefined ? this.deleted : this.written).push(file);
    if (!this.options.dryRun) await putFile(path, text);
    await this.note(record, file, wanted);
  }

  /** Every file that a build is known to have written. */
  async recorded(): Promise<string[]> {
    return (await this.record()).map(({ file }) => file);
  }

  private async record(): Promise<{ print: string; file: string }[]> {
    const text = await readFile(join(this.project.dir, RECORD), "utf8").catch(() => "");
    return [...text.matchAll(/^([0-9a-f]{32}) (.+)$/gm)].map(([, print = "", file = ""]) => ({ print, file }));
  }

  private async note(record: { print: string; file: string }[], file: string, print?: string): Promise<void> {
    const textOf = (lines: typeof record): string => lines.map((line) => `${line.print} ${line.file}\n`).join("");
    const lines = [...record.filter((line) => line.file !== file), ...(print ? [{ print, file }] : [])];
    const text = textOf(lines.sort((a, b) => (a.file < b.file ? -1 : 1)));
    if (!this.options.dryRun && text !== textOf(record)) await writeWhole(join(this.project.dir, RECORD), text);
  }
}

function refusal(file: string, isOurs: boolean): PcgError {
  const problem = isOurs ? "has been edited since a build wrote it" : "holds what no build is known to have written";
  const fix = "Move it aside, pass --keep-edits to leave it, or pass --overwrite to lose what it holds";
  return new PcgError("cannot_write", `${file} ${problem}, and was left as it is. ${fix}.`, { file, files: [file] });
}
