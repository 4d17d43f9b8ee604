import { lstat, readFile } from "node:fs/promises";
import { join } from "node:path";
import {
  loadPackWriting,
  type Pack,
  type PackOutline,
  type PackPart,
  type PackProblem,
  PcgError,
  type Prompt,
  problemText,
  shown,
  throwIfCancelled,
  type Verdict,
  type WriterReport,
} from "@pcg-forge/core";
import { stringify } from "yaml";
import { type PackFile, parsePackFiles } from "../../data/pack-files";
import type { DryRun } from "../../model/dry-run";
import { modelSettings } from "../../model/options";
import type { ForgeOptions } from "../../types";
import { writeWhole } from "../files";
import { withLock } from "../lock";
import { problemsOf, problemsWith } from "./check";
import { idFor, refuseUsedFolder, SCHEMA_FILE, schemaText, withSchemaLine } from "./create";
import { packFilesIn, readPack } from "./read";

export interface WritePackOptions extends Pick<ForgeOptions, "model" | "env"> {
  /** Gives the cost, and sends and writes nothing. */
  dryRun?: boolean;
  /** Told the cost before anything is sent. Return false to stop there. */
  onCost?(cost: DryRun): boolean | Promise<boolean>;
  /** Told of each file once it is on disk. */
  onFile?(path: string, progress: { done: number; total: number }): void;
  signal?: AbortSignal;
}

export interface WrittenPack extends WriterReport {
  /** Of the parts that were still to write, if none needs repair. */
  cost: DryRun;
  /** Those that this run wrote. */
  files: string[];
  /** Every part is there, and the pack passes its check. */
  finished: boolean;
}

/** What lets a later run go on. It is hidden, so it is no part of the pack. */
interface Progress {
  description: string;
  outline: PackOutline;
}

const PROGRESS_FILE = ".pcg-write.json";
const HEADER_FILE = "pack.yaml";
const MAX_DESCRIPTION = 2000;
/** Long enough for the lock of a run that was killed to go stale. */
const LOCK_WAIT_SECONDS = 12;
/** Stands in for the outline, of about its usual length, in an estimate. */
const ANY_OUTLINE: PackOutline = { extends: "fantasy", world: "…".repeat(1200), motifs: [], absent: [] };

const isThere = (path: string): Promise<boolean> => lstat(path).then(Boolean, () => false);
const fileOf = (dir: string, { name }: PackPart): string => join(dir, `${name}.yaml`);

async function progressIn(dir: string, description: string): Promise<Progress | undefined> {
  const file = join(dir, PROGRESS_FILE);
  if (!(await isThere(file))) return refuseUsedFolder(dir).then(() => undefined);
  const { packOutlineSchema } = await loadPackWriting();
  const saved = await readFile(file, "utf8")
    .then(JSON.parse)
    .catch(() => undefined);
  if (!packOutlineSchema.safeParse(saved?.outline).success)
    throw new PcgError("invalid_file", `${file} is damaged, so this pack cannot be resumed. Name a new folder.`, {
      file,
    });
  if (saved.description === description) return saved;
  const message = `${dir} holds the pack for ${shown(saved.description)}. Give those same words to go on with it, or name a new folder.`;
  throw new PcgError("cannot_write", message, { file });
}

/** Never over a file, even one that has appeared since the run began. */
const writeNew = (file: string, text: string): Promise<void> =>
  writeWhole(file, text, {
    async beforeReplacing() {
      if (await isThere(file))
        throw new PcgError("cannot_write", `${file} has appeared, and was left as it is. Run it again to go on.`, {
          file,
        });
    },
  });

const yamlOf = (data: object): string =>
  withSchemaLine(stringify(data, { lineWidth: 0, aliasDuplicateObjects: false }));

/** The file's text, if the pack passes its check with it. */
async function checked(dir: string, file: string, data: object): Promise<Verdict<string>> {
  const text = yamlOf(data);
  const bytes = new TextEncoder().encode(text);
  const added: PackFile = { name: file.replaceAll("\\", "/"), size: bytes.length, read: async () => bytes };
  const problems: PackProblem[] = await parsePackFiles([...(await packFilesIn(dir)), added], dir).then(
    async (pack) => (await problemsWith([pack], dir)).problems,
    problemsOf,
  );
  const lines = text.split("\n");
  const reasonFor = ({ file: at, line, message }: PackProblem): string =>
    at === added.name && line ? `At \`${lines[line - 1]?.trim().slice(0, 120)}\`: ${message}` : message;
  return problems.length > 0 ? { reasons: problems.map(reasonFor) } : { value: text };
}

/** A fault that is already there is a person's edit, and no model could mend it. */
async function refuseFaulty(dir: string): Promise<void> {
  const { problems } = await problemsWith([await readPack(dir)], dir);
  if (problems.length > 0)
    throw new PcgError("invalid_pack", `${problems.map(problemText).join("\n")}\nMend that, then run it again.`, {
      problems,
    });
}

/**
 * Has a model write a pack into a new folder, a file at a time. Each is repaired until the pack passes its check. Run it
 * again with the same words to go on: it writes only the files that are missing.
 * @example
 * await writePack("cosmic horror in 1920s New England", "packs/arkham", { onCost: ({ calls }) => calls < 30 });
 */
export async function writePack(words: string, dir: string, options: WritePackOptions = {}): Promise<WrittenPack> {
  const description = typeof words === "string" ? words.replace(/\s+/g, " ").trim() : "";
  if (!/\p{L}/u.test(description) || description.length > MAX_DESCRIPTION) {
    const message = `The description is ${shown(words)}, but it must be words, of up to ${MAX_DESCRIPTION} characters, such as "cosmic horror in 1920s New England".`;
    throw new PcgError("invalid_request", message, { fields: ["description"] });
  }
  const settings = modelSettings(options.model ?? {}, options.env ?? process.env);
  const [writing, { ModelWriter }, { estimate }] = await Promise.all([
    loadPackWriting(),
    import("../../model/writer"),
    import("../../model/dry-run"),
  ]);
  const { PACK_PARTS, PartRequest, outlinePrompt, packHeader, readOutline } = writing;
  const headerFor = (outline: PackOutline): Pack => packHeader(idFor(dir), description, outline);
  const saved = await progressIn(dir, description);
  const header = join(dir, HEADER_FILE);
  const missing: PackPart[] = [];
  for (const part of PACK_PARTS) if (!(await isThere(fileOf(dir, part)))) missing.push(part);

  const { plan: cost, note } = estimate(settings);
  if (!saved) await note(outlinePrompt(description));
  const guess = saved?.outline ?? ANY_OUTLINE;
  for (const part of missing) await note((await PartRequest.of(part, headerFor(guess))).prompt(description, guess));

  const writer = new ModelWriter(settings, { spent: 0 });
  const files: string[] = [];
  const result = (finished: boolean): WrittenPack => ({ ...writer.report(), cost, files, finished });
  if (options.dryRun || (await options.onCost?.(cost)) === false) return result(false);

  const { signal } = options;
  const ask = <T>(subject: string, prompt: Prompt, judge: (reply: string) => Promise<Verdict<T>>): Promise<T> =>
    writer.settle({ subject, prompt, signal, judge });
  const save = async (file: string, text: string): Promise<void> => {
    await writeNew(file, text);
    files.push(file);
    const done = missing.filter((part) => files.includes(fileOf(dir, part))).length;
    options.onFile?.(file, { done, total: missing.length });
  };
  const start = async (): Promise<PackOutline> => {
    const outline = await ask("the outline", outlinePrompt(description), async (reply) => {
      const verdict = readOutline(reply);
      if ("reasons" in verdict) return verdict;
      const passed = await checked(dir, header, headerFor(verdict.value));
      return "reasons" in passed ? { reasons: [...passed.reasons, "List fewer words under absent."] } : verdict;
    });
    await writeNew(join(dir, PROGRESS_FILE), JSON.stringify({ description, outline } satisfies Progress, null, 2));
    return outline;
  };
  const work = async (): Promise<void> => {
    const outline = saved?.outline ?? (await start());
    if (await isThere(header)) await refuseFaulty(dir);
    else await save(header, yamlOf(headerFor(outline)));
    if (!(await isThere(join(dir, SCHEMA_FILE)))) await save(join(dir, SCHEMA_FILE), await schemaText());
    for (const part of missing) {
      throwIfCancelled(signal);
      const file = fileOf(dir, part);
      const request = await PartRequest.of(part, await readPack(dir));
      const text = await ask(`${part.name}.yaml`, request.prompt(description, outline), async (reply) => {
        const verdict = request.read(reply);
        return "reasons" in verdict ? verdict : checked(dir, file, verdict.value);
      });
      await save(file, text);
    }
  };
  await withLock(dir, ".pcg-write.lock", work, LOCK_WAIT_SECONDS).catch((error: unknown) => {
    if (error instanceof PcgError) Object.assign(error.details, result(false));
    throw error;
  });
  return result(true);
}
