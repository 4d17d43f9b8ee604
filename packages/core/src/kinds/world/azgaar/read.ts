// The parts of a Full JSON export of Azgaar's Fantasy Map Generator that we use.
import * as z from "zod/mini";
import { PcgError, type Warn } from "../../../errors";
import { parseOrExplain } from "../../../schema/explain";
import { isRecord } from "../../../util";

/** The newest release whose export we have read. */
const NEWEST = [1, 147] as const;
const MOST_TOWNS = 20_000;

const number = () => z.optional(z.number());
const words = () => z.optional(z.string());
/** Its lists keep a place for "none" at 0, and for whatever was removed. */
const listOf = <Shape extends z.core.$ZodLooseShape>(shape: Shape) =>
  z.pipe(
    z.transform((list: unknown) =>
      Array.isArray(list)
        ? list.map((one) => (isRecord(one) && one.i !== 0 && one.i !== undefined && !one.removed ? one : null))
        : (list ?? []),
    ),
    z.array(z.nullable(z.object({ i: z.int(), ...shape }))),
  );

const schema = z.object({
  info: z.object({ mapName: z.string(), width: z.number().check(z.gt(0)), height: z.number().check(z.gt(0)) }),
  settings: z.object({
    distanceUnit: words(),
    distanceScale: z.coerce.number().check(z.gt(0)),
    populationRate: z.coerce.number(),
    urbanization: z.coerce.number(),
    options: z.optional(z.object({ year: number() })),
  }),
  pack: z.object({
    cells: z
      .array(
        z.object({
          p: z.tuple([z.number(), z.number()]),
          h: z.number(),
          f: z.int(),
          biome: z.int(),
          province: number(),
        }),
      )
      .check(z.minLength(4)),
    features: listOf({ type: z.string() }),
    burgs: listOf({
      name: z.string(),
      x: z.number(),
      y: z.number(),
      cell: z.int(),
      state: number(),
      population: z.number(),
      capital: z.optional(z.coerce.boolean()),
      port: z.optional(z.coerce.boolean()),
    }),
    states: listOf({
      name: z.string(),
      fullName: words(),
      formName: words(),
      capital: z.int(),
      diplomacy: z.optional(z.array(z.string())),
      campaigns: z.optional(
        z.array(z.object({ name: z.string(), start: z.number(), attacker: number(), defender: number() })),
      ),
    }),
    provinces: listOf({ name: z.string(), fullName: words(), state: number() }),
    rivers: listOf({ cells: z.array(z.int()), discharge: number() }),
    routes: z.optional(
      z.array(z.object({ group: z.string(), points: z.array(z.array(z.number()).check(z.minLength(3))) })),
    ),
    markers: z.optional(z.array(z.object({ i: z.int(), type: words(), x: z.number(), y: z.number(), cell: z.int() }))),
  }),
  notes: z.optional(z.array(z.object({ id: z.string(), name: words() }))),
});

export type Azgaar = z.infer<typeof schema>;

export const present = <T>(list: readonly (T | null)[]): T[] => list.filter((one) => one !== null);

export function readAzgaar(value: unknown, source: string, warn: Warn): Azgaar {
  const refuse = (problem: string): PcgError => new PcgError("invalid_file", `${source} ${problem}`, { file: source });
  const how = "In Azgaar's generator, choose Export, then Full under JSON.";
  const { info, pack } = isRecord(value) ? value : ({} as Record<string, unknown>);
  const version = isRecord(info) ? String(info.version) : "";
  const [major = Number.NaN, minor = 0] = version.split(".").map(Number);
  if (!version || Number.isNaN(major)) throw refuse(`is not a JSON export of Azgaar's Fantasy Map Generator. ${how}`);
  const newer = `is from version ${version} of Azgaar's generator, and the newest that we know is ${NEWEST.join(".")}`;
  if (major > NEWEST[0]) throw refuse(`${newer}. Update PCG Forge.`);
  if (!isRecord(pack) || pack.cells === undefined)
    throw refuse(`has no land in it, so it is not the Full export. ${how}`);
  const isNewer = major === NEWEST[0] && minor > NEWEST[1];
  const data = parseOrExplain(schema, value, (message) =>
    refuse(isNewer ? `${newer}. ${message} Update PCG Forge.` : `is damaged. ${message} Export it again.`),
  );
  if (isNewer) warn("newer_version", "", `${source} ${newer}. All that we read is as it was, but look over the map.`);

  const { cells, burgs, rivers, markers = [] } = data.pack;
  const towns = present(burgs);
  if (towns.length === 0 || towns.length > MOST_TOWNS)
    throw refuse(`has ${towns.length} towns, and a world needs from 1 to ${MOST_TOWNS}.`);
  const named = [
    ...[...towns, ...markers].map(({ cell }) => cell),
    ...present(rivers).flatMap((river) => river.cells.filter((cell) => cell >= 0)),
  ];
  const lost = named.find((cell) => !cells[cell]);
  if (lost !== undefined)
    throw refuse(`is damaged. It names the cell ${lost}, and has only ${cells.length}. Export it again.`);
  return data;
}
