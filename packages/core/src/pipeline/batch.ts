import { type Attempts, batchKey, Draws } from "../engine/draws";
import { Ledger, type Story } from "../engine/ledger";
import { PcgError, shown, type Warn } from "../errors";
import type { Fields } from "../fields/field";
import type { Reading } from "../reading/reading";
import { infoOf, type Kind, type Resource } from "../schema/kind-table";
import { mapTextFields } from "../schema/walk";
import type { World } from "../setting/world";
import type { BannedWords } from "../text/banned-words";
import { type MentionForm, markOf, nameIn, SELF, shortKey } from "../text/mentions";
import { listed } from "../text/words";
import { perObject } from "../util";
import { Cast, withNewcomers } from "./cast";
import { identityOf, idsFrom } from "./ids";
import { type Inventor, retell, type Words, wordsIn } from "./invention";
import type { Order, PlanInput, Problem, Rules, Wanted } from "./kind";
import { generatorOf } from "./kinds";
import type { TakenNames } from "./names";
import { type Contents, Orders } from "./orders";
import { fillMarks, type Made, namesOf, type Origin } from "./origin";
import { blamingPacks } from "./packs";
import type { ParsedRequest } from "./request";

/** Which resource of a batch to make, and what is already decided about it. */
export interface Slot {
  position: number;
  attempts?: Attempts;
  fixed?: Readonly<Record<string, unknown>>;
  /** What the fixed fields tell. */
  story?: Story;
  /** In place of the id that the request gives this position. */
  id?: string;
  /** In place of the batch's cast. */
  cast?: Cast;
  /** See `PlanInput.given`. */
  given?: unknown;
  /** The resource as it stood, for a reroll of some fields. */
  before?: Resource;
  /** A name that it took earlier, so that others could speak of it. */
  named?: { name: string };
  /** Later resources may find it by its name. */
  isShared?: boolean;
}

/** A resource as the built-in writer words it, with what another writer needs to word it again. */
export interface Draft extends Made {
  slot: Slot;
  order: Order<Fields>;
  plan: unknown;
  named: { name: string };
  related?: RelatedDraft[];
}

export type RelatedDraft = Draft & { batch: Batch };

/** A kind's rules, with the content that they read. */
export interface Loaded {
  rules: Rules<Fields, Resource>;
  contents: Contents;
}

export interface BatchOptions {
  /** The request's kind, and each that it may bring. */
  loaded: ReadonlyMap<Kind, Loaded>;
  cast: Cast;
  taken: TakenNames;
  /** Keep each origin's marked text, which a later rename needs. */
  marks: boolean;
  warn: Warn;
}

const NAME_TRIES = 2000;
const TRIES_AROUND_BANNED_WORDS = 60;
/** Of each few tries, all but one redraw only the field at fault. */
const WHOLE_REDRAW_EVERY = 4;
const TRIES_FOR_A_FRESH_STORY = 11;
const NOTHING_FIXED = {};

/** A list's default is empty, which asks for nothing. */
const withoutDefaults = perObject((order: Order<Fields>): Order<Fields> => {
  const binds = ([path, value]: [string, unknown]): boolean =>
    order.isSet(path) || (Array.isArray(value) && value.length === 0);
  return { ...order, config: Object.fromEntries(Object.entries(order.config).filter(binds)) };
});

function bringsNothing(kind: string): never {
  throw new Error(`To bring a ${kind}, list it under the kind's \`brings\`.`);
}

type Bringing = Pick<PlanInput<Resource>, "bring" | "brought" | "shared" | "idFor" | "isTaken" | "bringTogether">;

const BRINGS_NOTHING: Bringing = {
  bring: bringsNothing,
  brought: () => undefined,
  shared: () => undefined,
  idFor: bringsNothing,
  isTaken: () => false,
  bringTogether: () => bringsNothing("kind"),
};

/** Plans, writes and checks the resources of one request, in any order. */
export class Batch {
  readonly taken: TakenNames;
  readonly warn: Warn;
  readonly rules: Rules<Fields, Resource>;
  private readonly key: number;
  private readonly mayBring: boolean;
  /** The batches that its related resources come from. */
  private readonly others = new Map<string, Batch>();
  private readonly orders: Orders;
  private readonly idAt: (position: number) => string;
  private readonly nameField: string;

  constructor(
    readonly request: ParsedRequest,
    private readonly options: BatchOptions,
    reading?: Reading,
    worlds?: Orders["worlds"],
  ) {
    const { rules, contents } = options.loaded.get(request.kind) as Loaded;
    this.rules = rules;
    this.mayBring = generatorOf(request.kind).brings !== undefined;
    this.taken = options.taken;
    this.warn = options.warn;
    this.key = batchKey(request.seed, request.kind);
    this.orders = new Orders(request, rules, contents, this.key, options.warn, options.cast, reading, worlds);
    this.idAt = idsFrom(request.kind, identityOf(request));
    this.nameField = generatorOf(request.kind).nameField;
  }

  draft(slot: Slot): Draft {
    try {
      return this.checkedDraft(slot);
    } catch (error) {
      throw blamingPacks(error, this.request.setting);
    }
  }

  /** A draft that leaves its names free. */
  rehearse(slot: Slot): Draft {
    const draft = this.checkedDraft(slot);
    this.release(draft);
    return draft;
  }

  /** Frees the names that a draft took. */
  release({ named, related = [], slot }: Draft): void {
    if (!slot.named && slot.fixed?.[this.nameField] === undefined) this.taken.delete(named.name);
    for (const other of related) this.taken.delete(other.named.name);
  }

  private checkedDraft(slot: Slot): Draft {
    let draft = this.write(slot, slot.attempts);
    const { banned } = draft.order.world;
    if (banned) draft = this.withoutBannedWords(draft, slot, banned);
    const problems = this.problemsOf(draft.resource, draft);
    if (problems.length > 0) {
      const found = problems.map(({ field, message }) => `${field}: ${message}`).join(" ");
      const where = `${this.request.kind} ${slot.position + 1} of seed ${shown(this.request.seed)}`;
      throw new PcgError(
        "check_failed",
        `The rules made a faulty ${where}, which is a bug in PCG Forge. Use another seed, and please report it. ${found}`,
        { problems },
      );
    }
    for (const { named, resource, origin, slot: own } of [draft, ...(draft.related ?? [])]) {
      const shared = own.isShared ? resource : undefined;
      this.taken.add({ name: named.name, kind: resource.kind, told: origin.story?.told, shared });
    }
    return draft;
  }

  /** Takes a position's name without writing the rest, so that a batch can start in the middle. */
  skip(position: number): void {
    // Avoiding a banned word can change the plan, and the name with it.
    // A member of its own kind may be held by one resource, which the later ones must know.
    if (this.worldAt({ position }).banned || this.mayBring || this.options.cast.has(this.request.kind))
      this.draft({ position });
    else this.takeName({ position });
  }

  private takeName({ position, attempts, id = this.idAt(position), fixed = NOTHING_FIXED }: Slot): { name: string } {
    const draws = new Draws(this.key, position, attempts);
    const { order, brief } = this.orders.at(draws);
    const input = {
      id,
      draws,
      ledger: new Ledger(undefined, fixed),
      fixed,
      cast: this.options.cast,
      wasTold: this.toldBesides(),
      ...BRINGS_NOTHING,
    };
    const named = this.drawName(this.rules.plan(brief, input), draws, order.world.banned, this.nameField in fixed);
    this.taken.add({ name: named.name, kind: this.request.kind, told: input.ledger.story.told });
    return named;
  }

  /** What is wrong with a wording of the draft. With fields that were given, the config has yielded to them. */
  problemsOf(resource: Resource, { order, origin: { fixed, position } }: Draft): Problem[] {
    const problems = this.rules.check(
      resource,
      fixed ? { world: order.world } : { world: order.world, order, position },
    );
    if (problems.length === 0) return problems;
    return problems.filter(({ field, outlier }) => !outlier && !(fixed && field in fixed));
  }

  /** Where a stored resource falls short of this request. A default is for new resources, and binds none that is stored. */
  unmetBy(resource: Partial<Resource>, { position, attempts }: Slot): Problem[] {
    return this.orders.fewest(new Draws(this.key, position, attempts), (order) =>
      this.rules
        .check(resource, { world: order.world, order: withoutDefaults(order), position })
        .filter(({ outlier }) => !outlier),
    );
  }

  worldAt({ position, attempts }: Slot): World {
    return this.orders.at(new Draws(this.key, position, attempts)).order.world;
  }

  /** A resource that keeps its name is free to keep its story. */
  private toldBesides(name?: string): PlanInput<Resource>["wasTold"] {
    return (part, id) => this.taken.tells(this.request.kind, part, id, name);
  }

  private write(slot: Slot, attempts: Attempts | undefined, mayRetell = false): Draft {
    const { position, fixed, cast = this.options.cast } = slot;
    const draws = new Draws(this.key, position, attempts);
    const { inventor } = this.rules;
    const invented = inventor && slot.story?.invented;
    const words = invented && wordsIn(slot.story);
    const { order, brief } = invented?.config ? this.orders.settledAt(draws, invented.config) : this.orders.at(draws);
    const ledger = new Ledger(slot.story, fixed);
    const id = slot.id ?? this.idAt(position);
    const related: RelatedDraft[] = [];
    const { bring, brought, shared, idFor, isTaken, bringTogether } = this.mayBring
      ? this.bringer(id, slot, attempts, related)
      : BRINGS_NOTHING;
    const plan = this.rules.plan(brief, {
      id,
      draws,
      ledger,
      fixed: words ? { ...inventor.given?.(words), ...fixed } : (fixed ?? NOTHING_FIXED),
      cast,
      bring,
      brought,
      shared,
      idFor,
      isTaken,
      before: slot.before,
      given: slot.given,
      bringTogether,
      wasTold: mayRetell
        ? () => false
        : this.toldBesides(slot.named?.name ?? (fixed?.[this.nameField] as string | undefined)),
      warn: this.options.warn,
    });
    const isNamed = fixed?.[this.nameField] !== undefined;
    const offered = words && !isNamed && !slot.named ? this.offeredName(inventor, words) : undefined;
    const drawn = slot.named ?? this.drawName(plan, draws, order.world.banned, isNamed);
    const named = offered ? { ...drawn, ...offered } : drawn;
    const { name } = named;
    // This draft may be thrown away. `draft` takes the names of the one that stands.
    for (const other of related) this.taken.delete(other.named.name);

    // Marks cost time to fill, so they are left out where nothing can be linked or renamed.
    const names: Record<string, string> | undefined =
      this.options.marks || cast.size + related.length > 0 ? {} : undefined;
    const mention = (other: string, form: MentionForm = "full"): string => {
      if (!names) {
        const self = form === "short" && { ...fixed, kind: this.request.kind, [this.nameField]: name };
        return (self && namesOf(SELF, self)[shortKey(SELF)]) || nameIn(name, form);
      }
      if (other !== SELF && !(other in names)) {
        const brought = related.find(({ resource }) => resource.id === other)?.resource;
        Object.assign(names, namesOf(other, brought ?? cast.get(infoOf(other)?.id as Kind, other) ?? {}));
      }
      return markOf(other, form);
    };
    const { marker } = order.world;
    // A banned word can have the whole resource drawn again, so its prose decides its facts.
    const skipsProse = this.request.prose === false && !order.world.banned;
    const written = this.rules.write(plan, named, { draws, ledger, id, name, mention, skipsProse });
    let { story } = ledger;
    if (words) {
      const telling = { ...order, draws, cast, mention, name, fixed: fixed ?? NOTHING_FIXED };
      story = retell(inventor, slot.story as Story, Object.assign(written, fixed), {
        ...telling,
        details: story.details ?? {},
      });
    }
    const resource = marker
      ? mapTextFields(written, ({ path, value, note }) =>
          note.text && path[0] !== this.nameField ? marker.mark(value, mention) : value,
        )
      : written;
    if (fixed) Object.assign(resource, fixed, this.rules.restate?.(fixed, order.world, []));
    resource.writer ??= "builtin";

    const origin: Origin = { request: this.request, position, story };
    if (attempts) origin.attempts = attempts;
    if (fixed) origin.fixed = fixed;
    return names
      ? { slot, order, plan, named, ...fillMarks(resource, names, origin), ...(related.length > 0 && { related }) }
      : { resource, origin, slot, order, plan, named };
  }

  /** The first free name of a model's story. */
  private offeredName(inventor: Inventor, words: Words): { name: string } | undefined {
    const names = inventor.names(words);
    const name = names.find((one) => !this.taken.has(one));
    if (name !== undefined || inventor.drawsNames) return name === undefined ? undefined : { name };
    const message = `The story has no name but ${listed(names.map(shown))}, and that is already taken. It needs another.`;
    throw new PcgError("too_few_names", message, { possible: 0 });
  }

  /** Each related resource is one of an ordinary batch in the same world, so its origin can reroll it alone. */
  private bringer(
    id: string,
    { position, cast }: Slot,
    attempts: Attempts | undefined,
    related: RelatedDraft[],
  ): Bringing {
    const idFor = (kind: Kind, key: string): string => idsFrom(kind, `${id} ${key}`)(0);
    const redrawn = attempts?.all ? { attempts: { all: attempts.all } } : {};
    const make = (batch: Batch, slot: Slot): Resource => {
      const { related: further = [], ...draft } = batch.draft(slot);
      related.push({ batch, ...draft }, ...further);
      return draft.resource;
    };
    const borrowed: { resource: Resource }[] = [];
    const shared = (kind: Kind, name: string): Resource | undefined => {
      const resource = this.taken.sharedAs(name);
      if (resource?.kind !== kind) return undefined;
      borrowed.push({ resource });
      return resource;
    };
    const bring = (kind: Kind, key: string, { config = {}, fixed, isShared }: Wanted = {}): Resource => {
      const sameBatch = JSON.stringify([kind, key, config]);
      const batch = this.others.get(sameBatch) ?? this.batchFor(kind, key, config, this.options.cast);
      this.others.set(sameBatch, batch);
      return make(batch, {
        position,
        cast: fixed ? withNewcomers(cast ?? this.options.cast, [...related, ...borrowed]) : cast,
        fixed,
        isShared,
        id: idFor(kind, key),
        ...redrawn,
      });
    };
    const bringTogether: Bringing["bringTogether"] = (members) => {
      const together = new Cast();
      const kinds = new Map<Kind, { batch: Batch; count: number }>();
      const slots = members.map(({ kind, key, config = {}, fixed }): [Batch, Slot] => {
        const own = kinds.get(kind) ?? { batch: this.batchFor(kind, `${position}`, config, together), count: 0 };
        kinds.set(kind, own);
        const slot = { position: own.count++, fixed, id: idFor(kind, key), ...redrawn };
        const named = own.batch.takeName(slot);
        together.add({ ...fixed, id: slot.id, kind, [own.batch.nameField]: named.name } as Partial<Resource>);
        return [own.batch, { ...slot, named }];
      });
      return new Cast(slots.map(([batch, slot]) => make(batch, slot)));
    };
    const brought = (kind: Kind, wanted: string) =>
      related.find(({ resource }) => resource.id === wanted && resource.kind === kind)?.resource;
    return { bring, brought, shared, idFor, isTaken: (name) => this.taken.has(name), bringTogether } as Bringing;
  }

  private batchFor(kind: Kind, key: string, config: NonNullable<Wanted["config"]>, cast: Cast): Batch {
    if (!this.options.loaded.has(kind)) bringsNothing(kind);
    const { seed, writer, setting, history_seed = seed, config: own, prose } = this.request;
    const request: ParsedRequest = {
      kind,
      seed: `${seed}/${this.request.kind}/${key}`,
      writer,
      config: { ...(own.genre !== undefined && { genre: own.genre }), ...config },
      ...(setting && { setting }),
      history_seed,
      ...(prose === false && { prose }),
    };
    return new Batch(
      request,
      { ...this.options, cast },
      undefined,
      cast === this.options.cast ? this.orders.worlds : undefined,
    );
  }

  private drawName(plan: unknown, draws: Draws, banned?: BannedWords, isFixed = false): { name: string } {
    const random = draws.stream(this.nameField);
    const bannedWords = banned && new Set<string>();
    for (let retry = 0; retry < NAME_TRIES; retry++) {
      const named = this.rules.name(plan, retry === 0 ? random : random.fork(retry), retry);
      if (!named) continue;
      const word = isFixed ? undefined : banned?.firstIn(named.name);
      if (word) bannedWords?.add(word);
      else if (isFixed || !this.taken.has(named.name)) return named;
      // Where the plan itself puts the word in the name, the redraw of the whole resource deals with it.
      if (word && retry > TRIES_AROUND_BANNED_WORDS) return named;
    }
    const possible = draws.position;
    const count =
      possible === 0
        ? "No name is possible"
        : `Only ${possible} different ${possible === 1 ? "name was" : "names were"} possible`;
    const without = bannedWords?.size ? ` and without the banned words ${listed([...bannedWords].map(shown))}` : "";
    throw new PcgError("too_few_names", `${count} with this config${without}. ${this.rules.moreNames}`, { possible });
  }

  private withoutBannedWords(first: Draft, slot: Slot, banned: BannedWords): Draft {
    const words = new Set<string>();
    let draft = first;
    let attempts = slot.attempts ?? {};
    for (let tries = 1; tries <= TRIES_AROUND_BANNED_WORDS; tries++) {
      const faults = bannedFields(draft.resource, banned).filter(([field]) => !(slot.fixed && field in slot.fixed));
      if (faults.length === 0) return draft;
      for (const [, word] of faults) words.add(word);
      attempts = raised(attempts, tries % WHOLE_REDRAW_EVERY === 0 ? ["all"] : faults.map(([field]) => field));
      // The stories that are left untold may be just those with a banned word.
      draft = this.write(slot, attempts, tries > TRIES_FOR_A_FRESH_STORY);
    }
    const message = `The banned words leave too little to say: every try used ${listed([...words].slice(0, 12).map(shown), "or")}. Allow some of them, or change the config that calls for them.`;
    throw new PcgError("banned_words", message, { fields: ["setting.banned_words"], words: [...words] });
  }
}

/** Each result field that holds a banned word, with the word. */
export function bannedFields(resource: object, banned: BannedWords): [field: string, word: string][] {
  return Object.entries(resource).flatMap(([field, value]): [string, string][] => {
    const word = banned.firstIn({ [field]: value });
    return word ? [[field, word]] : [];
  });
}

export function raised(attempts: Attempts, aspects: readonly string[]): Attempts {
  return { ...attempts, ...Object.fromEntries(aspects.map((aspect) => [aspect, (attempts[aspect] ?? 0) + 1])) };
}
