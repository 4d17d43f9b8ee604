import type { Random } from "../../engine/random";
import type { Facts, Storylet } from "../../engine/storylet";
import type { Table } from "../../engine/table";
import type { Land } from "../../geography/land";
import type { Kind, ResourceOf } from "../../schema/kind-table";
import { referenceKey } from "../../setting/parse";
import { TONES } from "../../vocabulary/tones";
import type { Prepared } from "./prepare";

type Facets<K extends Kind, Known extends keyof ResourceOf<K>> = Partial<ResourceOf<K>> &
  Pick<ResourceOf<K>, Known | "id">;

export type Spot = Facets<"place", "type" | "subtype" | "site" | "biome" | "position" | "routes">;
export type Power = Facets<"faction", "type" | "subtype" | "relations" | "land_ids">;
export type Happening = Facets<"event", "type" | "subtype" | "years_ago" | "faction_ids" | "cause_ids">;

export interface Surveyed {
  kind: Kind;
  key: string;
  facts: { id: string };
}

/** The user's own keep their ids when others are added. */
export const ownKey = (name: string): string => `named ${referenceKey(name)}`;

/** Everything in a world before it has a name or a word. Each step of the plan adds to it. */
export class Survey {
  readonly members: Surveyed[] = [];
  /** The places that stand on the land by themselves, which routes join. */
  readonly stops: Spot[] = [];
  /** The facts that the user gave, which nothing may change. */
  readonly given = new Set<Spot>();
  private readonly named = new Map<string, object>();
  private readonly counts = new Map<unknown, number>();

  constructor(
    readonly prepared: Prepared,
    readonly land: Land,
    readonly random: Random,
    readonly worldId: string,
    private readonly idFor: (kind: Kind, key: string) => string,
  ) {}

  add<K extends Kind, Known extends Partial<ResourceOf<K>>>(kind: K, known: Known): Known & { id: string } {
    const { name } = known as { name?: string };
    const key = name === undefined ? `${kind} ${this.turn(kind)}` : ownKey(name);
    const facts = { id: this.idFor(kind, key), ...known, ...(kind !== "character" && { world_id: this.worldId }) };
    this.members.push({ kind, key, facts });
    if (name !== undefined) this.named.set(`${kind} ${referenceKey(name)}`, facts);
    return facts;
  }

  all<Facets>(kind: Kind): Facets[] {
    return this.members.flatMap((member) => (member.kind === kind ? (member.facts as Facets) : []));
  }

  /** One of the user's own. */
  called<Facets>(kind: Kind, name: string | undefined): Facets | undefined {
    return name === undefined ? undefined : (this.named.get(`${kind} ${referenceKey(name)}`) as Facets | undefined);
  }

  /** The next storylet that is true of the facts. Each comes once before any comes again. */
  deal<S extends Storylet>(table: Table<S>, facts: Facts, fits?: (storylet: S) => boolean): S | undefined {
    const { config, world } = this.prepared;
    const all = table.deckFor({ tone: config.tone ?? TONES, ...facts });
    const allowed = world.banned && all.where(({ id }) => !world.banned?.firstIn(id));
    const deck = allowed?.cards.length ? allowed : all;
    let rarest: S | undefined;
    const start = this.random.int(0, deck.cards.length - 1);
    const used = (card: S): number => (this.counts.get(card) ?? 0) / (card.weight ?? 1);
    for (let i = 0; i < deck.cards.length; i++) {
      const card = deck.cards[(start + i) % deck.cards.length] as S;
      if ((fits?.(card) ?? true) && (!rarest || used(card) < used(rarest))) rarest = card;
    }
    if (rarest) this.turn(rarest);
    return rarest;
  }

  private turn(of: unknown): number {
    const turn = this.counts.get(of) ?? 0;
    this.counts.set(of, turn + 1);
    return turn;
  }
}
