import { existsSync } from "node:fs";
import { format as formatPath, parse as parsePath } from "node:path";
import {
  exportOptionsOf,
  type GenerateRequest,
  generatorOf,
  identityOf,
  idsFrom,
  type Kind,
  kindOf,
  PcgError,
  parseRequest,
  type Resource,
  requireFormatOf,
} from "@pcg-forge/core";
import { type CallOptions, createForge, type Meta, type ResourceStream } from "@pcg-forge/sdk";
import type { Command } from "commander";
import { addExamples, collect, PACK } from "../command";
import { addModelOptions, forgeOptions, type ModelFlags } from "../forge";
import { FarEnds } from "../generate/far-ends";
import { addFieldFlags, type FlagValues } from "../generate/field-flags";
import { noteTaker, sayUsage } from "../generate/notes";
import { type RequestFlags, requestOf } from "../generate/request";
import { kindNames } from "../kind-names";
import {
  addOutputOptions,
  type Destination,
  destinationOf,
  guardDestination,
  type OutputFlags,
  output,
} from "../output";
import { interruption, progressBar, say } from "../terminal";

type Flags = RequestFlags & OutputFlags & ModelFlags & { remote?: true; dryRun?: true; castOut?: string };

async function* noted(
  stream: ResourceStream<Resource>,
  note: (meta: Meta) => void,
  farEnds: FarEnds,
): AsyncIterable<Resource> {
  let first = true;
  for await (const resource of stream) {
    if (first) note(stream.meta);
    first = false;
    farEnds.note(resource);
    yield resource;
  }
  yield* stream.related;
  note(stream.meta);
}

/** The same for two requests that differ only in quantity, or in the descriptions that a setting gives the model. */
function batchOf(kind: Kind, request: GenerateRequest, { seed, writer }: Meta): string {
  const { setting, ...parsed } = parseRequest(kind, request, { seed: () => seed, writer });
  const world = JSON.stringify(setting ?? {}, (key, value) => (key === "description" ? undefined : value));
  return idsFrom("batch", identityOf({ ...parsed, setting: JSON.parse(world) }))(0);
}

/** A failed run's resources never take the place of a complete file. */
function besideExisting(destination: Destination): Destination {
  const { out, bundle } = destination;
  if (bundle?.bundle) return { ...destination, bundle: { ...bundle, replace: false } };
  if (out === undefined || !existsSync(out)) return destination;
  const { dir, name, ext } = parsePath(out);
  const beside = formatPath({ dir, name: `${name}_partial`, ext });
  return {
    ...destination,
    out: beside,
    bundle: bundle && { ...bundle, out: beside, force: false },
    replacing: { ...destination.replacing, force: false },
  };
}

async function generate(kind: Kind, values: FlagValues, words: readonly string[], flags: Flags): Promise<void> {
  const { fields, plural, brings = [] } = generatorOf(kind);
  const asked = await requestOf(fields, values, words, flags);
  const request = asked as GenerateRequest;
  const inputs = [flags.config, flags.setting, ...(flags.pack ?? []), ...(flags.cast ?? [])];
  const destination = destinationOf(flags, asked.setting, inputs, exportOptionsOf(asked.config));
  if (destination.format) requireFormatOf([kind, ...brings], destination.format);
  if (flags.castOut !== undefined && !flags.cast)
    throw new PcgError("invalid_request", "--cast-out writes the cast again, so it needs --cast.");
  const castOut =
    flags.castOut === undefined
      ? undefined
      : destinationOf({ out: flags.castOut, force: flags.force }, asked.setting, [...inputs, flags.out]);
  if (castOut) await guardDestination(castOut);
  const farEnds = new FarEnds(asked, castOut);
  const note = noteTaker(asked.seed !== undefined);
  const options: CallOptions = { signal: interruption(), onProgress: progressBar(plural) };

  const forge = createForge(forgeOptions(flags));
  const stream = forge.stream(kind, request, options);
  destination.batch = () => batchOf(kind, request, stream.meta);
  const isBuiltin = stream.meta.writer === "builtin";
  if (flags.dryRun) {
    if (isBuiltin || flags.remote) {
      throw new PcgError(
        "invalid_request",
        "--dry-run shows the model writer's prompts. Use it with --writer model, and without --remote.",
      );
    }
    const plan = await forge.dryRun(kind, request);
    note(plan.meta);
    return (await import("../generate/dry-run")).printDryRun(plan);
  }
  if (isBuiltin && !flags.remote) {
    await output(noted(stream, note, farEnds), destination);
    return farEnds.finish(forge);
  }

  await guardDestination(destination);
  try {
    const source = flags.remote ? (await import("../remote")).remoteForge() : forge;
    const { resources, related, meta } = await source.generate(kind, request, options);
    note(meta);
    await output([...resources, ...related], { ...destination, batch: () => batchOf(kind, request, meta) });
    for (const resource of resources) farEnds.note(resource);
    await farEnds.finish(forge);
    sayUsage(meta);
  } catch (error) {
    if (!(error instanceof PcgError) || !error.details.resources?.length) throw error;
    const { resources, related } = error.details as Record<"resources" | "related", Resource[]>;
    const { meta } = error.details as { meta: Meta };
    note(meta);
    await output([...resources, ...related], besideExisting(destination));
    sayUsage(meta);
    const goOn = flags.remote ? "" : ` The same command, with --seed ${meta.seed}, goes on from there.`;
    say(`Kept the ${resources.length} finished.${goOn}`);
    throw error;
  }
}

/** The kind decides the flags, so it is found before they are parsed: it is the first word that is no flag's value. */
const kindIn = (args: readonly string[]): string | undefined =>
  args.find(
    (arg, i) =>
      !arg.startsWith("-") &&
      !/^(?:--(?!help$|remote$|dry-run$|no-|locali[sz]e$|replace$|overwrite$|force$|keep-edits$)[^=]+|-[nfo])$/.test(
        args[i - 1] ?? "",
      ),
  );

export function define(command: Command, args: readonly string[]): void {
  command
    .argument("<kind>", kindNames())
    .argument("[text...]", 'What you want, in your own words: "a cursed frost axe, level 12"')
    .option("--seed <seed>", "The same seed and config give the same result")
    .option("--config <file>", "Fields from a JSON or YAML file, or - for standard input. Flags override it")
    .option("--vary <path=spread>", "Spread a field over the batch: 1..20, a,b,c or a:6,b:3. May be repeated", collect)
    .option("--setting <file>", "Your world: its places, people, rules and banned words")
    .option(...PACK)
    .option("--cast <file>", "Existing resources to link to. May be repeated", collect)
    .option("--cast-out <file>", "Write the cast again, with its side of each new relationship")
    .option("--writer <writer>", "builtin, or model for a language model")
    .option("--no-prose", "The same names, facts and numbers, with the prose fields empty")
    .option("--dry-run", "Print the model writer's prompts and their size, and send none")
    .option("--remote", "Generate on the server of pcg login, which keeps the results");
  addOutputOptions(command);
  addModelOptions(command);

  const word = kindIn(args);
  const values = word === undefined ? {} : addFieldFlags(command, generatorOf(kindOf(word)).fields, args);
  if (word === undefined) command.option("-n, --quantity <number>", "How many to make");
  command.addHelpText("after", "\nEach kind has its own flags: see pcg generate items --help, or pcg fields items.");
  addExamples(command, [
    ["pcg generate names -n 10 --culture.primary norse", "Ten names in a Norse style"],
    ['pcg generate items "a cursed frost axe, level 12"', "An item from free text"],
    ["pcg generate items -n 40 --vary level_requirement=1..20 --out loot.gd", "Loot for levels 1 to 20, for Godot"],
    ["pcg generate quests -n 3 --cast townsfolk.json --cast loot.json", "Quests that use your characters and items"],
  ]);
  command.action((kind: string, words: string[], flags: Flags) => generate(kindOf(kind), values, words, flags));
}
