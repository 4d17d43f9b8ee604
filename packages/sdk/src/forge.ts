import {
  castAfter,
  type Exported,
  type ExportFormat,
  type ExportOptions,
  editedWords,
  engines,
  exportResources,
  formatNames,
  type GenerateRequest,
  idsFrom,
  isRecord,
  isRendered,
  type KindName,
  type KindOf,
  kindOf,
  type Made,
  type MapSource,
  type Meta,
  type Origin,
  type ParsedRequest,
  PcgError,
  parsePack,
  parseRequest,
  parseSetting,
  parseWriter,
  type Rendered,
  type Resource,
  type ResourceOf,
  Run,
  readResources,
  refittedBy,
  renderResources,
  requireAudience,
  reroll,
  slotOfMap,
  TakenNames,
  termsOf,
  withMorePacks,
  withWords,
} from "@pcg-forge/core";
import { bundle } from "./bundle";
import { castOf } from "./cast";
import type { DryRun } from "./model/dry-run";
import { type ModelSettings, modelSettings } from "./model/options";
import { forEachMade, resourcesOf } from "./pacing";
import { rasteriserFor } from "./png";
import type {
  CallOptions,
  ForgeOptions,
  Generated,
  OpenOptions,
  Related,
  Rerolled,
  RerollOptions,
  ResourceStream,
} from "./types";

type RequestFor<Name extends KindName> = GenerateRequest<KindOf<Name>>;
type ResumeOptions = Omit<OpenOptions, "cast"> & Pick<RerollOptions, "cast">;
type ResultOf<Name extends KindName> = ResourceOf<KindOf<Name>>;

/** So that a mistyped format does not compile. One of your own kind's is passed as a `string`. */
type RenderedName = "svg" | "png" | "geojson" | "tiled" | "uvtt";

export interface Forge {
  /**
   * @example
   * const { resources } = await forge.generate("items", { config: { rarity: "rare", quantity: 5 }, seed: 7 });
   */
  generate<Name extends KindName>(
    kind: Name,
    request?: RequestFor<Name>,
    options?: CallOptions,
  ): Promise<Generated<ResultOf<Name>>>;
  /** As `generate`, for batches too large to hold. */
  stream<Name extends KindName>(
    kind: Name,
    request?: RequestFor<Name>,
    options?: CallOptions,
  ): ResourceStream<ResultOf<Name>>;
  /**
   * A world from another program's map, with its towns, realms and wars as related resources.
   * @example
   * const { resources, related } = await forge.importWorld(JSON.parse(text), "azgaar");
   */
  importWorld(data: unknown, from: MapSource, request?: RequestFor<"worlds">): Promise<Generated<ResultOf<"worlds">>>;
  /**
   * Draws a resource, or some of its fields, again under the same id.
   * @example
   * const { resource } = await forge.reroll(resources[0], { origin: origins[0], fields: ["lore"] });
   */
  reroll<R extends Resource>(resource: R, options?: RerollOptions): Promise<Rerolled<R>>;
  /**
   * The cast, with the far end of each relationship that new characters have with its members. Save it in place of the old.
   * @example
   * const everyone = [...(await forge.updateCast(townsfolk, resources)), ...resources];
   */
  updateCast<R extends Partial<Resource>>(
    cast: readonly R[],
    resources: readonly Resource[],
    options?: Pick<GenerateRequest, "setting">,
  ): Promise<R[]>;
  /** The prompts that `generate` would send with the model writer, and their size. It sends none. */
  dryRun<Name extends KindName>(kind: Name, request?: RequestFor<Name>): Promise<DryRun & { meta: Meta }>;
  /** One file's name and text. */
  export(resources: readonly Partial<Resource>[], format: ExportFormat, options?: ExportOptions): Exported;
  /**
   * A kind's own format loads first, and may give bytes or several files.
   * @example
   * const { filename, content } = await forge.export([...resources, ...related], "png");
   */
  export<Name extends string>(
    resources: readonly Partial<Resource>[],
    format: string extends Name ? Name : Name & RenderedName,
    options?: ExportOptions,
  ): Promise<Rendered>;
  /** The files of a folder for an engine: `[{ path, content }]`. */
  bundle: typeof bundle;
  /**
   * For builds and jobs, which choose positions, ids and fixed fields themselves.
   * @internal
   */
  open<Name extends KindName>(
    kind: Name,
    request?: RequestFor<Name>,
    options?: OpenOptions,
  ): Promise<Run<ResultOf<Name>>>;
  /**
   * As `open`, for the `request` of an earlier run. Its free text is not read again.
   * @internal
   */
  resume(request: ParsedRequest, options?: ResumeOptions): Promise<Run>;
}

const relatedIn = (brought: readonly Made[] = []): Related => ({
  related: brought.map(({ resource }) => resource),
  relatedOrigins: brought.map(({ origin }) => origin),
});

const randomSeed = (): string => String(Math.floor(Math.random() * 1e9));

/** Generates in this process: in Node or a browser, with no key and no account. */
export function createForge(forgeOptions: ForgeOptions = {}): Forge {
  const env = forgeOptions.env ?? globalThis.process?.env ?? {};
  const settings = (): ModelSettings => modelSettings(forgeOptions.model ?? {}, env);
  const budget = { spent: 0 };
  const packs = [forgeOptions.packs ?? []].flat().map((pack) => parsePack(pack));
  const withPacks = (request: unknown): unknown =>
    isRecord(request) && packs.length > 0 ? { ...request, setting: withMorePacks(request.setting, packs) } : request;

  const parse = (kind: unknown, request: unknown = {}): ParsedRequest =>
    parseRequest(kindOf(kind), withPacks(request), {
      seed: randomSeed,
      writer: forgeOptions.writer ?? parseWriter(env.PCG_WRITER || "builtin"),
    });

  const start = async (request: ParsedRequest, given: OpenOptions & { settled?: boolean }): Promise<Run> => {
    const options = { ...given, pause: forgeOptions.pause };
    if (request.writer === "builtin") return Run.start(request, options);
    const { ModelWriter } = await import("./model/writer");
    return Run.start(request, { ...options, writer: new ModelWriter(settings(), budget) });
  };

  const startBatch = (
    request: ParsedRequest,
    cast: GenerateRequest["cast"],
    { signal, marks, avoidNames }: CallOptions,
  ): Promise<Run> => start(request, { signal, marks, cast: castOf(cast), taken: new TakenNames(avoidNames) });

  const forge = {
    async generate(kind: KindName, request?: GenerateRequest, options: CallOptions = {}): Promise<Generated<Resource>> {
      const run = await startBatch(parse(kind, request), request?.cast, options);
      const [resources, origins, brought]: [Resource[], Origin[], Made[]] = [[], [], []];
      try {
        await forEachMade(run, options, ({ resource, origin, related }) => {
          resources.push(resource);
          origins.push(withWords({ resource, origin }));
          if (related) for (const other of related) brought.push(other);
        });
      } catch (error) {
        if (error instanceof PcgError)
          Object.assign(error.details, { resources, related: relatedIn(brought).related, meta: run.meta });
        throw error;
      }
      return { resources, meta: run.meta, origins, ...relatedIn(brought) };
    },

    stream(kind: KindName, request?: GenerateRequest, options: CallOptions = {}): ResourceStream<Resource> {
      const parsed = parse(kind, request);
      let run: Run | undefined;
      const related: Resource[] = [];
      return {
        related,
        get meta(): Meta {
          return run?.meta ?? { seed: parsed.seed, writer: parsed.writer, warnings: [] };
        },
        async *[Symbol.asyncIterator]() {
          run = await startBatch(parsed, request?.cast, options);
          related.length = 0;
          yield* resourcesOf(run, options, related);
        },
      };
    },

    async importWorld(data: unknown, from: MapSource, request: GenerateRequest = {}): Promise<Generated<Resource>> {
      const run = await startBatch(
        parse("world", { ...request, config: { size: "large", ...request.config } }),
        undefined,
        {},
      );
      const { resource, origin, related } = await run.make(await slotOfMap(data, from, "The export", run.batch.warn));
      return { resources: [resource], meta: run.meta, origins: [origin], ...relatedIn(related) };
    },

    async reroll(given: Resource, options: RerollOptions = {}): Promise<Rerolled<Resource>> {
      const [resource] = readResources([given], "the resource to reroll", { fill: false, normalise: false }) as [
        Resource,
      ];
      // With no origin, the resource's own content is the seed, so that each reroll leads on to another.
      const origin = options.origin ?? {
        request: parse(resource.kind, { seed: idsFrom(resource.kind, JSON.stringify(resource))(0) }),
        position: 0,
      };
      if (!isRecord(origin.request) || origin.request.kind !== resource.kind) {
        throw new PcgError(
          "invalid_request",
          `origin is not this ${resource.kind}'s. Pass the one that generate gave beside it.`,
          { fields: ["origin"] },
        );
      }
      const setting = withMorePacks(options.setting ?? origin.request.setting, packs);
      const request = {
        ...origin.request,
        ...(setting && setting !== origin.request.setting && { setting: parseSetting(setting) }),
        ...(options.writer && { writer: parseWriter(options.writer) }),
      };
      const run = await start(request, {
        signal: options.signal,
        cast: castOf(options.cast),
        taken: new TakenNames(options.avoidNames),
        marks: true,
        settled: true,
      });
      const { fields = [], keep = [] } = options;
      const edited = fields.length > 0 ? editedWords({ resource, origin }).filter((one) => !fields.includes(one)) : [];
      const held = edited.filter((one) => !refittedBy(run.batch.rules, fields).includes(one));
      const { related, ...made } = await reroll(run, { resource, origin }, fields, undefined, [...keep, ...held]);
      const kept = Object.entries(origin.words ?? {}).filter(([field]) => edited.includes(field));
      return { ...made, origin: withWords(made, Object.fromEntries(kept)), ...relatedIn(related), meta: run.meta };
    },

    async updateCast(cast: Resource[], resources: Resource[], options: Pick<GenerateRequest, "setting"> = {}) {
      const [members, made] = [cast, resources].map((some) =>
        readResources(some, undefined, { fill: false, normalise: false }),
      ) as [Resource[], Resource[]];
      const setting = withMorePacks(options.setting, packs);
      return castAfter(members, made, setting ? parseSetting(setting) : undefined);
    },

    async dryRun(kind: KindName, request?: GenerateRequest): Promise<DryRun & { meta: Meta }> {
      const { writer, plan } = (await import("./model/dry-run")).rehearsal(settings());
      const run = await Run.start(
        { ...parse(kind, request), writer: "model" },
        { writer, cast: castOf(request?.cast) },
      );
      await forEachMade(run, {}, () => undefined);
      return { ...plan, meta: run.meta };
    },

    export(given: readonly Partial<Resource>[], format: string, options: ExportOptions = {}) {
      const read = (): Resource[] => readResources(given, undefined, termsOf(options.setting));
      const name = engines.formatIn(
        Object.fromEntries(formatNames().map((one) => [one, one])),
        format,
        "an export format",
      );
      if (isRendered(name))
        return Promise.resolve().then(() => renderResources(read(), name, options, rasteriserFor(env)));
      requireAudience(name, options.audience);
      return exportResources(read(), name as ExportFormat, options);
    },

    bundle,

    open: async (kind: KindName, request?: GenerateRequest, options: OpenOptions = {}): Promise<Run> =>
      start(parse(kind, request), { ...options, cast: options.cast ?? castOf(request?.cast) }),

    resume: (request: ParsedRequest, options: ResumeOptions = {}): Promise<Run> =>
      start(request, { ...options, cast: castOf(options.cast), settled: true }),
  };
  return forge as Forge;
}
