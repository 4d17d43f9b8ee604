import type { Content } from "../content/content";
import { stackOf } from "../content/stack";
import { Draws } from "../engine/draws";
import { unlessRefused, type Warn } from "../errors";
import type { Field, Fields } from "../fields/field";
import { ANY, optionsOf, warnOfValue } from "../fields/parse";
import { type Axis, axisOf, listAxis } from "../fields/vary";
import type { Reading } from "../reading/reading";
import type { Resource } from "../schema/kind-table";
import { buildWorld } from "../setting/build-world";
import { livedIn } from "../setting/lived-in";
import { vocabularyOf } from "../setting/rules";
import type { World } from "../setting/world";
import { perObject } from "../util";
import { BASE_GENRES, type BaseGenre, baseOf, GENRES, genreWords, SERVED_GENRES } from "../vocabulary/genres";
import type { Cast } from "./cast";
import type { Order, Rules } from "./kind";
import { generatorOf } from "./kinds";
import { loadWorldContent, type Pause } from "./packs";
import type { ParsedRequest } from "./request";

export interface Prepared {
  order: Order<Fields>;
  brief: unknown;
}

export type Contents = ReadonlyMap<BaseGenre, Content>;

/** The content of each genre that the request can give, with the likeliest first. */
export async function loadContents(
  { config, vary, setting }: ParsedRequest,
  rules: Rules<Fields, Resource>,
  pause?: Pause,
): Promise<Contents> {
  const first = baseOf((config.genre as string | undefined) ?? setting?.genre ?? "fantasy");
  const genres = new Set([first, ...(config.genre === ANY || vary?.genre ? BASE_GENRES : [])]);
  const contents = await Promise.all(
    [...genres].map((genre) => loadWorldContent(setting, genre, rules.sections, pause)),
  );
  return new Map(contents.map((content) => [content.genre, content]));
}

const offered = perObject((content: Content) =>
  perObject((rules: Rules<Fields, Resource>) => rules.options?.(content) ?? {}),
);

/** A field with the options that packs add to it. */
export function withPackOptions(path: string, field: Field, rules: Rules<Fields, Resource>, contents: Contents): Field {
  const more = [...contents.values()].flatMap((content) => offered(content)(rules)[path] ?? []);
  return more.length === 0 ? field : { ...field, options: [...new Set([...(field.options ?? []), ...more])] };
}

/** Enough for levels by rarities by types. Past it, the memory of prepared configs starts afresh. */
const MAX_PREPARED = 8192;

/** Copying one finished object is many times faster than building it again, and so is reading the copy. */
const defaultsOf = perObject((fields: Fields) => ({
  paths: Object.keys(fields),
  config: Object.fromEntries(Object.entries<Field>(fields).map(([path, field]) => [path, field.default])),
}));

/** Gives each position its config: the defaults, what the user set, and that position's varied values. */
export class Orders {
  private readonly shared: Record<string, unknown>;
  private readonly varied: Axis[] = [];
  /** Fields with a default that the user set to `any`. */
  private readonly drawn: Axis[] = [];
  private readonly prepared = new Map<string, Prepared>();
  private readonly only: Prepared | undefined;

  constructor(
    private readonly request: ParsedRequest,
    private readonly rules: Rules<Fields, Resource>,
    private readonly contents: Contents,
    private readonly batch: number,
    private readonly warn: Warn,
    private readonly cast: Cast,
    private readonly reading?: Reading,
    /** Batches with one setting, history and cast can share these. */
    readonly worlds = new Map<BaseGenre, World>(),
  ) {
    const { fields } = generatorOf(request.kind);
    const vocabulary = vocabularyOf(request.setting, baseOf(request.setting?.genre ?? "fantasy"));
    const context = { vocabulary, builtin: request.writer === "builtin", warn };
    const { paths, config } = defaultsOf(fields);
    this.shared = { ...config };
    for (const path of ["genre", "tone"] as const)
      if (path in config && request.setting?.[path]) this.shared[path] = request.setting[path];
    for (const path of paths) {
      const [value, spread] = [request.config[path], request.vary?.[path]];
      if (value === undefined && !spread) continue;
      const field = withPackOptions(path, fields[path] as Field, rules, contents);
      this.shared[path] = value ?? this.shared[path];
      if (spread) {
        const axis = axisOf(path, field, spread, vocabulary);
        for (const sample of axis.samples) warnOfValue(path, field, sample, context);
        this.varied.push(axis);
      } else if (value === ANY && field.type === "choice") {
        this.drawn.push(listAxis(path, path === "genre" ? BASE_GENRES : optionsOf(field, vocabulary)));
      } else if (value !== undefined) warnOfValue(path, field, value, context);
    }
    this.only = this.varied.length + this.drawn.length === 0 ? this.prepare({}) : undefined;
  }

  at(draws: Draws): Prepared {
    return this.only ?? this.preparedAt(this.indexesAt(draws));
  }

  /** As `at`, with the values that a model settled for one resource in the fields that the user left open. */
  settledAt(draws: Draws, settled: Readonly<Record<string, unknown>>): Prepared {
    const { order } = this.at(draws);
    const open = Object.entries(settled).filter(([path]) => path in order.config && !order.isSet(path));
    const isSet = (path: string): boolean => order.isSet(path) || Object.hasOwn(settled, path);
    const own = { ...order, key: undefined, config: { ...order.config, ...Object.fromEntries(open) }, isSet };
    // The user has been warned of their own values, and these are not theirs.
    return { order: own, brief: this.rules.prepare(own, () => undefined) };
  }

  /** The fewest faults that any of the varied values leave: a stored resource need not keep its turn in a spread. */
  fewest<Fault>(draws: Draws, faultsOf: (order: Order<Fields>) => Fault[]): Fault[] {
    let indexes = this.indexesAt(draws);
    let fewest = faultsOf(this.at(draws).order);
    for (const [i, { size }] of [...this.varied, ...this.drawn].entries()) {
      const before = fewest.length;
      for (let index = 0; index < Math.min(size, MAX_PREPARED) && before > 0 && fewest.length === before; index++) {
        const other = indexes.with(i, index);
        const order = unlessRefused(() => this.preparedAt(other).order);
        const faults = order ? faultsOf(order) : fewest;
        if (faults.length < before) [indexes, fewest] = [other, faults];
      }
    }
    return fewest;
  }

  private indexesAt(draws: Draws): number[] {
    // Varied values ignore attempts, so that a rerolled resource keeps its place in the spread.
    const spread = new Draws(this.batch, draws.position).stream("vary");
    const any = draws.stream("any");
    return [
      ...this.varied.map((axis) => axis.draw(spread.fork(axis.path))),
      ...this.drawn.map((axis) => axis.draw(any.fork(axis.path))),
    ];
  }

  private preparedAt(indexes: readonly number[]): Prepared {
    const key = indexes.join();
    let prepared = this.prepared.get(key);
    if (!prepared) {
      const values = [...this.varied, ...this.drawn].map((axis, i) => [axis.path, axis.valueAt(indexes[i] as number)]);
      prepared = this.prepare(Object.fromEntries(values));
      if (this.prepared.size >= MAX_PREPARED) this.prepared.clear();
      this.prepared.set(key, prepared);
    }
    return prepared;
  }

  private prepare(values: Record<string, unknown>): Prepared {
    const { config: set, vary, setting, writer } = this.request;
    const config = { ...this.shared, ...values };
    const genre = config.genre as string;
    const base = baseOf(genre);
    const known = (GENRES as readonly string[]).includes(genre) || genre === setting?.genre;
    if (writer === "builtin" && known && !SERVED_GENRES.includes(genre) && !this.rules.genres?.includes(genre)) {
      const message = `The built-in writer has no ${genre} material for this kind, so it writes from the nearest pack, ${genreWords(base)}. The model writer can serve any genre.`;
      this.warn("genre_not_served", "genre", message);
    }
    const isSet = (path: string): boolean =>
      (set[path] !== undefined && set[path] !== ANY) || vary?.[path] !== undefined;
    const { reading } = this;
    const key = setting || reading || this.cast.has("place") ? undefined : JSON.stringify([set, vary, values]);
    const order = {
      config,
      key,
      isSet,
      isDealt: (path: string) => set[path] === ANY,
      valuesOf: (path: string) => {
        const axis = this.varied.find((one) => one.path === path);
        return axis && Array.from({ length: axis.size }, (_, i) => axis.valueAt(i));
      },
      world: this.worldOf(base),
      setting,
      reading,
    };
    return { order, brief: this.rules.prepare(order, this.warn) };
  }

  private worldOf(genre: BaseGenre): World {
    const { setting, seed, history_seed = seed } = this.request;
    const known = this.worlds.get(genre);
    if (known) return known;
    const stack = setting?.packs && stackOf(setting.packs);
    for (const { id } of stack?.genre === genre ? [] : (stack?.bound ?? []))
      this.warn("pack_not_used", "packs", `The pack ${id} is for ${stack?.genre}, so ${genre} is made without it.`);
    const world = livedIn(buildWorld(setting, this.contents.get(genre) as Content, history_seed), this.cast);
    this.worlds.set(genre, world);
    return world;
  }
}
