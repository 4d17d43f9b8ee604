import { MAP_SOURCES, type MapSource, PcgError, shown } from "@pcg-forge/core";
import { type ImportOptions, importSheet, importWorld } from "@pcg-forge/sdk/node";
import { type Command, Option } from "commander";
import { addExamples, collect } from "../../command";
import { addModelOptions, forgeOptions, type ModelFlags } from "../../forge";
import { interruption, progressBar, say } from "../../terminal";
import {
  ADD_PACK,
  addProjectOptions,
  type ProjectFlags,
  printJson,
  sayChanges,
  sayEnd,
  sayFew,
  totalsOf,
} from "./outcome";

type Flags = ProjectFlags &
  ModelFlags &
  Pick<ImportOptions, "into" | "kind" | "prefer" | "deleteRows"> & { map?: string[]; from?: MapSource };

/** A heading may hold a comma or an equals sign, and a field holds neither. */
function pairsOf(given: string): [string, string][] {
  const parts = given.split(",");
  return (parts.every((part) => part.includes("=")) ? parts : [given]).map((pair) => {
    const at = pair.lastIndexOf("=");
    if (at > 0 && at < pair.length - 1) return [pair.slice(0, at).trim(), pair.slice(at + 1).trim()];
    throw new PcgError("invalid_value", `--map ${shown(pair)} needs a heading and a field, as in Cost=market_value.`);
  });
}

const shownCell = (cell: unknown): string => (cell === undefined ? "empty" : shown(cell));

async function importMap(file: string, from: MapSource, flags: Flags): Promise<void> {
  const { dir, dryRun, into } = flags;
  const stray = (["kind", "map", "prefer", "deleteRows"] as const).find((flag) => flags[flag] !== undefined);
  if (stray)
    throw new PcgError(
      "invalid_request",
      `--${stray.replace("Rows", "-rows")} is for sheets. Leave it out with --from.`,
    );
  const result = await importWorld(file, {
    ...forgeOptions(flags),
    signal: interruption(),
    dir,
    addPacks: flags.pack,
    dryRun,
    into,
    from,
  });
  if (flags.json) return printJson(result);
  say(`${dryRun ? "Would import" : "Imported"} ${file}: ${totalsOf(result)}.`);
  sayChanges(result.changes, { withEdits: false, most: 8 });
  sayEnd(result, flags);
}

export function define(command: Command): void {
  command
    .argument("<file>", "A CSV file, a map's export with --from, or - for standard input")
    .addOption(
      new Option("--from <program>", "Read the file as that program's map, into a new set").choices(MAP_SOURCES),
    )
    .option("--into <set>", "The set for your own sheet's rows. A new one is added to pcg.yaml")
    .option("--kind <kind>", "What a new set holds: such as items or creatures")
    .option(
      "--map <heading=field>",
      "The field for a column, or - to leave it out. Repeatable, and remembered",
      collect,
    )
    .addOption(new Option("--prefer <side>", "Whose value settles a conflict").choices(["sheet", "content"]))
    .option("--delete-rows", "Delete the resources whose rows were deleted")
    .option("--dry-run", "Only say what would change");
  addModelOptions(addProjectOptions(command).option(...ADD_PACK));
  addExamples(command, [
    ["pcg import sheets/loot.csv", "Bring back a designer's edits"],
    ["pcg import weapons.csv --into weapons --map Shop=market_value", "Make items of your own rows"],
    ["pcg import Ashfall.json --from azgaar", "Make a world of a map from Azgaar's generator"],
  ]);
  command.action(async (file: string, flags: Flags) => {
    if (flags.from) return importMap(file, flags.from, flags);
    const { dir, dryRun, into, kind, prefer, deleteRows } = flags;
    const map = Object.fromEntries((flags.map ?? []).flatMap(pairsOf));
    const call = { signal: interruption(), onProgress: progressBar("rows") };
    const result = await importSheet(file, {
      ...forgeOptions(flags),
      ...call,
      dir,
      addPacks: flags.pack,
      dryRun,
      into,
      kind,
      map,
      prefer,
      deleteRows,
    });
    if (result.conflicts.length > 0) process.exitCode = 1;
    if (flags.json) return printJson(result);
    const edited = new Set(result.cells.map(({ id }) => id));
    say(`${dryRun ? "Would import" : "Imported"} ${file}: ${totalsOf(result)}.`);
    sayFew(
      result.cells.map(
        ({ id, name, column, from, to }) => `~ ${id} ${name}: ${column} ${shownCell(from)} → ${shownCell(to)}`,
      ),
      50,
    );
    sayChanges(
      result.changes.filter(({ id }) => !edited.has(id)),
      { withEdits: false, most: 8 },
    );
    if (result.guessed.length > 0) {
      const pairs = result.guessed.map(({ heading, field }) => `${heading} as ${field}`);
      say(`Read ${pairs.join(", ")}. --map HEADING=FIELD chooses another.`);
    }
    if (result.things.length > 0) say("Rows with no type were read by their names:");
    sayFew(
      result.things.map(({ name, type, subtype }) => `${name}: ${type}, ${subtype}`),
      50,
    );
    if (result.custom.length > 0 && result.added.length > 0)
      say(`Kept as custom attributes: ${result.custom.join(", ")}. --map HEADING=FIELD makes one a field.`);
    sayEnd(result, flags, "Import it again with --prefer sheet or --prefer content.");
  });
}
